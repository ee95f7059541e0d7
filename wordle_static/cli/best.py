"""The part of `solve` that `--best` adds."""

from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted
from wordle_static.render.text import bold
from wordle_static.strategy.advice import Advice, Option, best_guesses

_OPTIONS = 4


def best_guess(game: Game, budget: float) -> tuple[dict[str, object] | None, list[str]]:
    """As JSON and as text."""
    if game.status != "ongoing":
        return None, [f"There is no next guess: the game is {game.status}."]
    if (advice := best_guesses(game, budget, _OPTIONS)) is None:
        return None, []
    best, *others = advice.options
    runners_up = [_as_json(option, advice) for option in others]
    document = _as_json(best, advice) | {"exact": advice.exact, "runners_up": runners_up}
    claim = "exact" if advice.exact else f"not exact: the best found in {budget:g} s"
    lines = [f"  {upper(option.word)}  {_outlook(option, advice)}" for option in advice.options]
    return document, [bold(f"Best guess: {upper(best.word)}") + f" ({claim})", *lines]


def _as_json(option: Option, advice: Advice) -> dict[str, object]:
    return option._asdict() | {"expected": option.total and option.total / advice.answers}


def _outlook(option: Option, advice: Advice) -> str:
    if option.total is None:
        bound = "" if option.exact else "at least "
        return f"wins {bound}{option.wins:,} of {counted(advice.answers, 'answer')}"
    bound = "" if option.exact else "at most "
    return f"{bound}{option.total / advice.answers:.3f} guesses expected"
