"""The cost of a plan or of advice, in one form: the weight and the number lost, and the total."""

from wordle_static.search.trees.verifier import total_of

NEVER = float("inf")


def outcome_of(plan):
    return len(plan.lost), len(plan.lost), NEVER if plan.lost else total_of(plan.lengths)


def outcome_in(advice, cost):
    return advice.cases - cost.wins, cost.lost, cost.total or NEVER
