"""Hints and reviews. The screen asks a child process, so that Numba can never hold it up."""

import pickle
import sys
from pathlib import Path

import wordle_static
from wordle_static import analysis
from wordle_static.analysis.result import page_of
from wordle_static.core.errors import InputError
from wordle_static.core.letters import upper
from wordle_static.core.prose import sentence
from wordle_static.puzzle import Wordle
from wordle_static.render import text


def hint(game: Wordle) -> str:
    """The best guess while the game goes on, and afterwards its review."""
    try:
        if game.status != "ongoing":
            return "\n".join(text.draw(page_of(analysis.review(game)), text.Look(palette=None)))
        best = analysis.best(game)
    except InputError as error:
        return f"{sentence(str(error))}."
    return f"Best guess{'' if best.exact else ' found'}: {upper(best.word)}"


async def hint_elsewhere(game: Wordle) -> str:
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
    sys.stdout.buffer.write(hint(pickle.load(sys.stdin.buffer)).encode())
