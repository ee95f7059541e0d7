"""Hints and reviews. The screen asks a child process, so that Numba can never hold it up."""

import pickle
import sys
from pathlib import Path

import wordle_static
from wordle_static.core.errors import InputError
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.strategy.advice import BEST_BUDGET, best_guesses
from wordle_static.strategy.verdicts import REVIEW_BUDGET, verdict_table


def analysis(game: Game) -> str:
    """The best guess while the game goes on, and afterwards its review."""
    try:
        if game.status != "ongoing":
            from wordle_static.strategy.skill import review

            return "\n".join(verdict_table(review(game, REVIEW_BUDGET), None))
        advice = best_guesses(game._replace(target=None), BEST_BUDGET, 1)
    except InputError as error:
        return f"No analysis: {error}"
    if advice is None:
        return "No word in the list fits."
    return f"Best guess{'' if advice.exact else ' found'}: {upper(advice.options[0].word)}"


async def analysis_elsewhere(game: Game) -> str:
    import asyncio
    from asyncio.subprocess import DEVNULL, PIPE

    above_package = Path(wordle_static.__file__).parent.parent
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=above_package
    )
    try:
        output, _ = await child.communicate(pickle.dumps(game))
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    return output.decode() or "The search failed. `wordle-static review` will say why."


if __name__ == "__main__":
    sys.stdout.buffer.write(analysis(pickle.load(sys.stdin.buffer)).encode())
