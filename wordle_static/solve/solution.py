"""`solve` and `why`: the words that fit, why another does not, and what to doubt if none does."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, Unpack

from wordle_static.core import knowledge, rules
from wordle_static.core.codes import as_text
from wordle_static.core.diagnostics import Code, InputError
from wordle_static.core.feedback import COLOUR_NAMES
from wordle_static.core.frozen import FrozenMap
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import faces, upper
from wordle_static.core.prose import counted, percent, times
from wordle_static.core.validation import (
    any_word,
    require_classic,
    require_count,
)
from wordle_static.odds.chances import Odds
from wordle_static.odds.request import OddsOptions, odds_of
from wordle_static.puzzle import AnyWordle, unwrap, unwrap_with_holes
from wordle_static.render.page import Board, Line, Page, Paragraph, Words
from wordle_static.render.result import Result, as_made
from wordle_static.render.text import width
from wordle_static.solve.holes import (
    LIMIT,
    MOST_FILLINGS,
    Fillings,
    as_asked,
    fillings_of,
    shown_rows,
    targets_allowing,
)
from wordle_static.solve.repairs import Correction, Doubts, Place, doubts_about, place_of

_ROOM_FOR_WORDS = 78
_BESIDE_ADVICE = 10
LINES_FOR_WORDS = 11
"""What a screen of 24 lines has left for them and for the rows."""
_LIKELY, _PAST, _OTHER = "likely answer", "past answer", "other accepted word"


@dataclass(frozen=True)
class Solution(Result):
    """The words that fit a game, or the ways to fill its holes."""

    candidates: tuple[str, ...]
    """Every accepted word that fits, likely answers first."""
    likely: tuple[str, ...]
    excluded: tuple[str, ...] | None
    """The candidates that are past answers, if any such words were given."""
    conflict: tuple[Place, ...]
    """A minimal set of tiles that no string satisfies, or of rows that no filling does.

    A whole row has column 0 here, and none in JSON.
    """
    repairs: tuple[tuple[Correction, ...], ...]
    """Where no likely word fits, each smallest change of tiles that would let one."""
    fillings: tuple[tuple[str, ...], ...] | None
    """Each a word for every row. None without holes, or if Z3 could not tell whether one exists."""
    exhaustive: bool
    """There provably is no other filling."""
    boards: tuple["Solution", ...]
    """If there are several, each one's own. `candidates` are then those of any that is open."""
    true_tiles: tuple[Place, ...]
    """Where tiles lie: those that are true whichever candidate is the target."""
    false_tiles: tuple[Place, ...]
    _filled: Fillings | None = field(repr=False, compare=False)
    _game: Game = field(repr=False, compare=False)
    _doubts: Doubts = field(repr=False, compare=False)
    odds: Mapping[str, float] | None = field(default=None, kw_only=True)
    """The chance of each candidate, likeliest first. None if the odds are even, as is `past`."""
    past: Mapping[str, int] | None = field(default=None, kw_only=True)
    """For each candidate that was an answer before, the last puzzle that had it."""
    _weighed: tuple[str, ...] = field(default=(), kw_only=True, repr=False, compare=False)
    """The candidates that the odds make likely, whatever the list says."""

    def to_json(self) -> dict[str, Any]:
        document = super().to_json()
        if self._filled:
            document["conflict"] = self._filled.conflict_as_json()
        else:
            del document["fillings"], document["exhaustive"]
        if self.fillings != () and (self.likely or self._filled):
            del document["conflict"], document["repairs"]
        if self.excluded is None:
            del document["excluded"]
        if self.odds is None:
            del document["odds"], document["past"]
        document["boards"] = [board.to_json() for board in self.boards]
        if not self.boards:
            del document["boards"]
        if not self._game.setup.variant.lies:
            del document["true_tiles"], document["false_tiles"]
        return document

    def _page(self) -> Page:
        return self._laid_out(Solution._by_chance if self.odds else Solution._by_kind)

    def _laid_out(self, list_words: Callable[["Solution"], Page]) -> Page:
        if self._filled:
            return [[Board(shown_rows(self._game))], *self._filled.page()]
        if self.boards:
            page: Page = []
            for number, board in enumerate(self.boards, 1):
                page += [[Line(lead=f"Board {number}")], *as_made(board)._laid_out(list_words)]
            return page
        rows = Board(self._game.rows, self._doubts.clash)
        return [[rows], self._certainties(), *list_words(self), *self._doubts.page()]

    def _kinds(self) -> dict[str, list[str]]:
        """The candidates by kind, each likeliest first."""
        past, likely = {*(self.excluded or ()), *(self.past or ())}, {*self.likely, *self._weighed}
        kinds: dict[str, list[str]] = {_LIKELY: [], _PAST: [], _OTHER: []}
        for word in self._likeliest_first():
            kinds[_PAST if word in past else _LIKELY if word in likely else _OTHER].append(word)
        return kinds

    def _likeliest_first(self) -> list[str]:
        if odds := self.odds:
            return sorted(self.candidates, key=lambda word: -odds[as_text(word)])
        return list(dict.fromkeys([*self.likely, *(self.excluded or ()), *self.candidates]))

    def _by_kind(self, lines: int | None = None) -> Page:
        new = f"new {_LIKELY}" if self.past else _LIKELY
        kinds = {new if kind == _LIKELY else kind: words for kind, words in self._kinds().items()}
        if self._game.rows:
            return listing(kinds, lines)
        return [[Line(f"Any of {counted(len(w), noun)} fits.")] for noun, w in kinds.items() if w]

    def _by_chance(self) -> Page:
        """A line for each chance, with its words."""
        odds, past = self.odds or {}, self.past or {}
        if not self._game.rows:
            return self._by_kind()
        heading = f"{counted(len(self.candidates), 'word')}, with the chance of each:"
        lines: Paragraph = [Line(lead=heading)]
        for chance, words in groupby(self._likeliest_first(), lambda w: percent(odds[as_text(w)])):
            cells = [f"{upper(w)} {f'#{past[w]}':5}" if w in past else upper(w) for w in words]
            across = (_ROOM_FOR_WORDS - 8) // (max(map(len, cells)) + 1)
            for i in range(0, len(cells), across):
                row = " ".join(cells[i : i + across]).rstrip()
                lines.append(Line(f"  {'' if i else chance:>5}  {row}"))
        if past:
            lines.append(Line("  # marks a past answer, with the number of its puzzle."))
        return [lines]

    def _likeliest(self) -> Paragraph:
        """The ten likeliest words, and a count of the rest."""
        words, past = self._likeliest_first(), {*self._kinds()[_PAST]}
        shown, rest, odds = words[:_BESIDE_ADVICE], words[_BESIDE_ADVICE:], self.odds
        if not (shown and self._game.rows):
            return []
        signs = {word: f" {percent(odds[as_text(word)]):6}" if odds else "" for word in shown}
        cells = [f"{upper(word)}{'*' if word in past else ' '}{signs[word]}" for word in shown]
        across = min(_ROOM_FOR_WORDS // (max(map(width, cells)) + 1), _BESIDE_ADVICE)
        rows = (" ".join(cells[i : i + across]).rstrip() for i in range(0, len(cells), across))
        used = f", with {counted(n, _PAST)}" if (n := len(past.intersection(rest))) else ""
        notes = [f"{len(rest):,} more fit{used}."] * bool(rest)
        notes += ["* was an answer before."] * (not past.isdisjoint(shown))
        heading = f"The likeliest of the {counted(len(words), 'word')}:" if rest else "What fits:"
        return [Line(lead=heading), *(Line(f"  {row}") for row in [*rows, " ".join(notes)] if row)]

    def _certainties(self) -> Paragraph:
        if not self._game.setup.variant.lies:
            return [] if self.conflict else [_known_letters(self._game)]

        signs = dict.fromkeys(self.true_tiles, ".") | dict.fromkeys(self.false_tiles, "x")
        lines: Paragraph = [Line("Tiles that must be false (x) or true (.), or are in doubt (?):")]
        for r, (word, _) in enumerate(self._game.rows, 1):
            verdicts = (signs.get(Place(r, c), "?") for c in range(1, len(word) + 1))
            lines.append(Line(f"  {''.join(faces(word))} {''.join(verdicts)}"))
        return lines if self.candidates and self._game.rows else []


@dataclass(frozen=True)
class Explanation(Solution):
    """A solution, and how one word stands in it."""

    ruled_out_by: tuple[Place, ...]
    """The tiles that would have had another colour. Without any, the word fits."""
    accepted: bool
    _word: str = field(repr=False)

    def _laid_out(self, list_words: Callable[[Solution], Page]) -> Page:
        return [*super()._laid_out(list_words), self._verdict()]

    def _verdict(self) -> Paragraph:
        rows, word, ruled_out = self._game.rows, upper(self._word), bool(self.ruled_out_by)
        verdict = "is ruled out" if ruled_out else "fits"
        if not self.accepted:
            verdict += f", {'and' if ruled_out else 'but'} is not in the word list"
        reasons = (
            Line(
                f"  {knowledge.tile_claim(rows, tile)} "
                f"({word} would make that tile {COLOUR_NAMES[m]})"
            )
            for tile, m in knowledge.misfits(rows, self._word)
        )
        heading = Line(lead=f"{word} {verdict}{':' if ruled_out else '.'}")
        return [heading, *reasons]


def solve(
    game: AnyWordle,
    *,
    exclude: Iterable[str] = (),
    holes: Iterable[Sequence[str | None]] = (),
    limit: int = LIMIT,
    **options: Unpack[OddsOptions],
) -> Solution:
    """The words that fit, as Z3 finds them. It uses the feedback, and never the target.

    The words in `exclude` are past answers. They stop being likely, and are still candidates.

    `holes` are further rows, each a word or a pattern such as "_" or "C___E" with its feedback. Up
    to `limit` ways to fill them all are found. For that, a target does count.

    `odds` is "even", "real", the path of a file of weights, or a mapping from words to weights.
    `on` is the day of real odds, and `history` adds to their past answers. Without any of these,
    the odds are even. `suggest` is "any", or "familiar" to advise only likely words and past
    answers while one of them fits, which is the default with real odds.
    """
    whole = _with_rows(unwrap_with_holes(game), holes)
    odds = odds_of(whole, options, exclude)
    require_count("limit", limit, MOST_FILLINGS)
    found = _filled(whole, odds, limit) if whole.holes else _solved(whole, odds)
    return found if odds.is_even else _with_odds(as_made(found), odds)


def _with_odds(found: Solution, odds: Odds) -> Solution:
    words = odds.likeliest_first(found.candidates)
    return replace(
        found,
        odds=FrozenMap((as_text(word), chance) for word, chance in odds.chances(words).items()),
        past=FrozenMap((word, odds.past[word]) for word in words if word in odds.past),
        _weighed=tuple(word for word in words if word in odds.expected),
    )


def _solved(whole: Game, odds: Odds) -> Solution:
    from wordle_static.smt.solve import candidates, certain_tiles

    past = odds.excluded
    known, boards = whole.without_target().excluding(past), tuple[Solution, ...]()
    if whole.setup.boards > 1:
        boards = tuple(_solved(board, odds) for board in whole.boards)
    found = known.candidates() if boards else candidates(known)
    # Answers do come round again, so feedback that fits a past one casts no doubt on a tile.
    is_kept = whole.likely_candidate_bits or not known.words.likely
    judged = whole if is_kept else whole.excluding(past)
    doubts = doubts_about(odds.applied_to(judged))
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


def _filled(game: Game, odds: Odds, limit: int) -> Solution:
    filled = fillings_of(game.excluding(odds.excluded), limit)
    asked = filled.game
    earned = [hole.feedback for hole in asked.holes if hole.feedback]
    targets = [asked.target] if asked.target else asked.candidates()
    found = tuple(targets_allowing(asked.words, earned, targets))
    return Solution(
        candidates=found,
        likely=tuple(filter(asked.words.is_likely, found)),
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
        _doubts=Doubts(asked.rows),
    )


def why(
    game: AnyWordle,
    word: str,
    *,
    exclude: Iterable[str] = (),
    **options: Unpack[OddsOptions],
) -> Explanation:
    """Which tiles rule a word out. It need not be in the list."""
    known = unwrap(game)
    if known.rows and not known.plain_rows:
        raise InputError(f"no single tile rules a word out in {known.setup.title}")
    word = any_word(word, known.alphabet, [known.words.length])
    tiles = tuple(place_of(tile) for tile, _ in knowledge.misfits(known.rows, word))
    accepted = word in known.words
    solution = as_made(solve(game, exclude=exclude, **options))
    return Explanation(**vars(solution), ruled_out_by=tiles, accepted=accepted, _word=word)


def smtlib(game: AnyWordle) -> tuple[str, bool]:
    """The position in standard SMT-LIB, and whether it is known to have a model."""
    from wordle_static.smt import script

    known = unwrap_with_holes(game)
    require_classic(known, "SMT-LIB is written")
    asked = as_asked(known) if known.holes else known.without_target()
    has_model = bool(fillings_of(known, 1).found if known.holes else known.candidate_bits)
    return script.of_game(asked, has_model=has_model), has_model


def listing(kinds: Mapping[str, Sequence[str]], lines: int | None) -> Page:
    """Words under the names of their kinds. Of so many `lines`, each but the first gets one."""
    page: Page = []
    kinds = {noun: words for noun, words in kinds.items() if words}
    for noun, words in kinds.items():
        across = _ROOM_FOR_WORDS // (width(upper(words[0])) + 1)
        room = None if lines is None else across * (1 if page else max(lines - len(kinds), 1))
        some = f", of which {room} are shown" if words[room:] and room else ""
        page.append([Line(lead=f"{counted(len(words), noun)}{some}:"), Words(words[:room])])
    return page


def on_one_screen(found: Solution, *, beside_advice: bool) -> Page:
    """A solution without the words that would not fit, or would bury the advice."""
    found = as_made(found)
    if beside_advice and not found.boards:
        verdict = found._verdict() if isinstance(found, Explanation) else []
        lies = found._certainties() if found._game.setup.variant.lies else []
        return [found._likeliest(), lies, *found._doubts.page(), verdict]
    lines = 1 if found.boards else LINES_FOR_WORDS - len(found._game.rows)
    return found._laid_out(lambda each: each._by_kind(lines))


def is_solved(found: Solution) -> bool:
    """Whether it has a candidate, or a filling if the game has holes."""
    return bool(found.fillings if found._filled else found.candidates)


def _known_letters(game: Game) -> Line:
    known = Knowledge(game.rows, game.words.length)
    has = [
        upper(letter) + (f" {times(known.least[letter])}" if known.least[letter] > 1 else "")
        for letter in known.present
    ]
    facts = [("has", ", ".join(has)), ("lacks", upper(", ".join(known.absent)))]
    return Line("   ".join([f"  {known.pattern}", *(f"{v} {what}" for v, what in facts if what)]))
