"""The rule of each code that is on by default. `core.rules` and the walk find these faults."""

from wordle_static.core.diagnostics import Code

RULES = {
    Code.WRONG_LENGTH: """
        A word has too few or too many letters.

        A game's words all have one length. The guess adds no row, and costs no try.
        `--unsafe-fixes` corrects it where exactly one word is nearest.

        - game = Wordle("ELECT").guess("PLAATE")
        + game = Wordle("ELECT").guess("PLATE")
        """,
    Code.UNKNOWN_WORD: """
        A word is not in the list.

        Only accepted words can be played, and `words=` chooses the list. The guess adds no row,
        and costs no try. `--unsafe-fixes` corrects it where exactly one word is nearest.

        - game = Wordle("ELECT").guess("ELCET")
        + game = Wordle("ELECT").guess("ELECT")
        """,
    Code.GAME_OVER: """
        A guess comes after the win or the last try.

        The guess adds no row. Remove it, or give a game that was lost more `tries=`.

        - game = Wordle("ELECT").guess("ELECT").guess("PLATE")
        + game = Wordle("ELECT").guess("ELECT")
        """,
    Code.HARD_MODE: """
        A guess breaks the hard or ultra rule.

        In hard mode, greens stay in place and every revealed letter is used again. In ultra
        mode, a guess must fit all the feedback so far. The row stays, so later guesses are
        still checked. In a sealed game it gets no colours and costs no try.

        - game = Wordle("ELECT", mode="hard").guess("PLATE").guess("MOUND")
        + game = Wordle("ELECT", mode="hard").guess("PLATE").guess("FLEET")
        """,
    Code.BAD_FEEDBACK: """
        Feedback is unreadable, or missing in a game without a target.

        Feedback has a mark for each tile: g for green, y for yellow and b for grey, or the
        squares of the share text. The guess adds no row.

        - game = Wordle().guess("PLATE", "bgby")
        + game = Wordle().guess("PLATE", "bgbyy")
        """,
    Code.WRONG_FEEDBACK: """
        A claim is not what the target gives.

        A game with a target scores its own guesses, so feedback there is a claim. The row
        stays, with the true feedback. `--fix` corrects the claim. In a sealed game it removes
        the claim instead, so that the file tells nothing about the target.

        - game = Wordle("ELECT").guess("PLATE", "bgbbb")
        + game = Wordle("ELECT").guess("PLATE", "bgbyy")
        """,
    Code.CONTRADICTION: """
        No string of letters could give this feedback.

        A tile was copied wrongly. The first row that cannot be true is reported, with the tiles
        that clash and every smallest repair, and it stays. `--unsafe-fixes` makes the repair if
        there is only one.

        - game = Wordle().guess("CRANE", "ggggb").guess("CRANK", "gggbg")
        + game = Wordle().guess("CRANE", "ggggb").guess("CRANK", "ggggg")
        """,
    Code.NO_CANDIDATES: """
        The feedback is coherent, but no accepted word fits.

        A tile was copied wrongly, or the list lacks the game's word. The first row that leaves
        no word is reported, with every smallest repair, and it stays. `--unsafe-fixes` makes
        the repair if there is only one.

        - game = Wordle().guess("FJORD", "ggggb")
        + game = Wordle().guess("FJORD", "ggggg")
        """,
    Code.HOLE: """
        A guess is left open. The message says what fits.

        `...`, or `_` in place of a letter, asks which words could stand there. An editor offers
        each filling as a quick fix. `--fix` leaves the choice to you.

        - game = Wordle("ELECT").guess("PL___", "bgbyy")
        + game = Wordle("ELECT").guess("PLATE", "bgbyy")
        """,
    Code.BAD_SETUP: """
        An option, word list, token or call is bad.

        A bad option gives way to its default, so that the guesses can still be checked. An
        editor also shows a mistake in the project's settings under this code.

        - game = Wordle("ELECT", mode="expert")
        + game = Wordle("ELECT", mode="hard")
        """,
    Code.NOT_LITERAL: """
        A guess is left to run time.

        The checker runs nothing, so it cannot score a guess whose word or game it does not know.
        That is no fault, and importing the file still checks the guess. Each `.guess` gets the
        note once, and `--quiet` leaves it out.

        - game = Wordle("ELECT").guess(input())
        + game = Wordle("ELECT").guess("PLATE")
        """,
    Code.NOT_FOLLOWED: """
        A guess is probably wrong.

        Either a word that the default list lacks is played on a game that the checker does not
        know, or a guess is sure to fail, but the program may catch the error or avoid the line.

          try:
        -     game = Wordle("ELECT").guess("ELCET")
        +     game = Wordle("ELECT").guess("ELECT")
          except Exception:
              pass
        """,
    Code.UNUSED_GUESS: """
        The result of `.guess()` is thrown away.

        A game never changes, and `.guess()` returns a new one. `--unsafe-fixes` assigns it to
        the variable that held the old game, if that belongs to the same scope and the file has no
        sealed game.

          game = Wordle("ELECT")
        - game.guess("PLATE")
        + game = game.guess("PLATE")
        """,
    Code.SYNTAX: """
        The file is not Python.

        No guess in it is checked, so this code cannot be ignored. In a notebook it stands for one
        cell that has a `.guess`, and the others are checked. The message says if the file only
        needs a newer Python.

        - game = Wordle("ELECT").guess("PLATE"
        + game = Wordle("ELECT").guess("PLATE")
        """,
}
