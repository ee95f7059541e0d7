"""The words that fit, why another does not, and what went wrong if none does."""

from collections.abc import Iterable, Sequence

from wordle_static.analysis.doubts import Doubts, Place, doubts_about, place_of
from wordle_static.analysis.filling import LIMIT, MOST_FILLINGS, as_asked, fillings_of
from wordle_static.analysis.pooling import targets_allowing
from wordle_static.analysis.result import as_made
from wordle_static.analysis.searching import require_count
from wordle_static.analysis.solution import Explanation, Solution
from wordle_static.core import blame, rules
from wordle_static.core.arguments import any_word, require_classic, several_words
from wordle_static.core.diagnostics import Code
from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.puzzle import AnyWordle, unwrap, unwrap_with_holes, wrap


def solve(
    game: AnyWordle,
    *,
    exclude: Iterable[str] = (),
    holes: Iterable[Sequence[str | None]] = (),
    limit: int = LIMIT,
) -> Solution:
    """The words that fit, as Z3 finds them. It uses the feedback, and never the target.

    The words in `exclude` are past answers. They stop being likely, and are still candidates.

    `holes` are further rows, each a word or a pattern such as "_" or "C___E" with its feedback. Up
    to `limit` ways to fill them all are found. For that, a target does count.
    """
    whole = _with_rows(unwrap_with_holes(game), holes)
    past = set(several_words("exclude", exclude, whole.alphabet))
    require_count("limit", limit, MOST_FILLINGS)
    if whole.holes:
        return _filled(whole.excluding(past), limit)
    return _solved(whole.without_target(), past)


def _solved(whole: Game, past: set[str]) -> Solution:
    from wordle_static.smt.solve import candidates, certain_tiles

    known, boards = whole.excluding(past), tuple[Solution, ...]()
    if whole.setup.boards > 1:
        boards = tuple(_solved(board, past) for board in whole.boards)
    found = known.candidates() if boards else candidates(known)
    # Answers do come round again, so feedback that fits a past one casts no doubt on a tile.
    doubts = doubts_about(whole if whole.likely_fitting or not known.words.likely else known)
    certain = certain_tiles(known.rows, found) if known.setup.variant.lies else {}
    return Solution(
        candidates=found,
        likely=tuple(filter(known.words.is_likely, found)),
        excluded=tuple(word for word in found if word in past) if past else None,
        conflict=doubts.conflict(),
        repairs=doubts.corrections(),
        fillings=None,
        exhaustive=False,
        boards=boards,
        true_tiles=tuple(place_of(tile) for tile, is_true in certain.items() if is_true),
        false_tiles=tuple(place_of(tile) for tile, is_true in certain.items() if not is_true),
        _filled=None,
        _game=known,
        _doubts=doubts,
    )


def _with_rows(game: Game, rows: object) -> Game:
    shape = 'holes must be a list of pairs, such as [("_", "bgbyy"), ("C___E", "ygbby")]'
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise InputError(shape)
    for row in rows:
        if not isinstance(row, tuple | list) or len(row) != 2:
            raise InputError(shape)
        number = len(game.rows) + len(game.holes) + 1
        game, problems = rules.move(game, *row)
        if faults := [problem for problem in problems if problem.code is not Code.HOLE]:
            raise InputError(f"row {number}: {faults[0].message}")
    return game


def _filled(game: Game, limit: int) -> Solution:
    filled = fillings_of(game, limit)
    asked = filled.game
    earned = [hole.feedback for hole in asked.holes if hole.feedback]
    targets = [asked.target] if asked.target else asked.candidates()
    found = tuple(targets_allowing(asked.words, earned, targets))
    likely, doubts = tuple(filter(asked.words.is_likely, found)), Doubts(asked.rows)
    return Solution(
        candidates=found,
        likely=likely,
        excluded=None,
        conflict=tuple(Place(r + 1, 0) for r in filled.clash),
        repairs=(),
        fillings=filled.found,
        exhaustive=filled.exhaustive,
        boards=(),
        true_tiles=(),
        false_tiles=(),
        _filled=filled,
        _game=asked,
        _doubts=doubts,
    )


def why(game: AnyWordle, word: str, *, exclude: Iterable[str] = ()) -> Explanation:
    """Which tiles rule a word out. It need not be in the list."""
    known = unwrap(game)
    if known.rows and not known.plain_rows:
        raise InputError(f"no single tile rules a word out in {known.setup.title}")
    word = any_word(word, known.alphabet, [known.words.length])
    tiles = tuple(place_of(tile) for tile, _ in blame.misfits(known.rows, word))
    accepted = word in known.words
    solution = as_made(solve(wrap(known), exclude=exclude))
    return Explanation(**vars(solution), ruled_out_by=tiles, accepted=accepted, _word=word)


def smtlib(game: AnyWordle) -> tuple[str, bool]:
    """The position in standard SMT-LIB, and whether it is known to have a model."""
    from wordle_static.smt import script

    known = unwrap_with_holes(game)
    require_classic(known, "SMT-LIB is written")
    if known.holes:
        has_model = bool(fillings_of(known, 1).found)
        return script.of_holes(as_asked(known), has_model=has_model), has_model
    has_model = bool(known.fitting)
    return script.of_rows(known.words, known.rows, has_model=has_model), has_model
