"""Where we keep the user's files, and writing them whole or not at all, destroying none.

The data goes into a draft beside its place, and takes its name only once it is all on the disk.
"""

import os
import stat
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import quoted
from wordle_static.files.reading import read_bytes

_HOME = "WORDLE_STATIC_HOME"


def data_folder() -> Path:
    # Absolute, because some builds of SQLite read any name that begins with `file:` as a URI.
    return Path(os.environ.get(_HOME) or _usual("user_data_dir")).absolute()


def cache_folder() -> Path:
    home = os.environ.get(_HOME)
    return Path(home, "cache") if home else _usual("user_cache_dir")


def _usual(folder: str) -> Path:
    from platformdirs import PlatformDirs

    try:
        return Path(getattr(PlatformDirs("wordle-static", appauthor=False), folder))
    except RuntimeError:
        raise InputError(f"you have no home folder; set {_HOME} to a folder of yours") from None


def refuse_to_overwrite(path: str) -> None:
    if os.path.basename(path) in ("", "-"):
        raise InputError(f"{quoted(path)} is not a name for a file")
    if os.path.basename(path) == "wordle_static.py":
        raise InputError("a file of that name would hide the package; choose another name")
    if os.path.lexists(path):
        raise InputError(f"{path} already exists; choose another name")


def prepare(path: str, replaceable: Callable[[bytes], bool] | None = None) -> None:
    """Find out before any long work that writing will succeed, and will destroy nothing."""
    if not (replaceable and os.path.isfile(path) and replaceable(read_bytes(path))):
        refuse_to_overwrite(path)
    folder = os.path.dirname(path) or os.curdir
    if not os.path.isdir(folder):
        raise InputError(f"cannot write {path}: {folder} is not a folder that you can write to")
    with _blaming(path), ExitStack() as undo:
        _draft(os.path.realpath(path), b"trial", undo)


def replace(path: str, text: str) -> None:
    """Write a file, whether or not it is there. It keeps its mode, its owner and its links."""
    replace_bytes(path, _encoded(text))


def replace_bytes(path: str, data: bytes) -> None:
    with _blaming(path), ExitStack() as undo:
        real = os.path.realpath(path)
        if os.path.exists(real) and not os.path.isfile(real):
            raise InputError(f"cannot write {path}: it is not a regular file")
        draft = _draft(real, data, undo)
        if not os.path.exists(real) or _can_stand_for(draft, real):
            os.replace(draft, real)
            undo.pop_all()
            return
        with open(real, "r+b") as file:
            undo.pop_all()  # should this be broken off, the draft still has the whole text
            _write(file, data)
        os.unlink(draft)


def _can_stand_for(draft: Path, path: str) -> bool:
    """Whether a file would lose nothing by being replaced: no other name, and not its owner."""
    old, new = os.stat(path), draft.stat()
    return (old.st_nlink, old.st_uid, old.st_gid) == (1, new.st_uid, new.st_gid)


def create(path: str, text: str) -> None:
    """Write a new file, and the folders on the way. It never overwrites."""
    create_all({path: text})


def create_all(texts: Mapping[str, str]) -> None:
    """Write all of these new files, or none."""
    for path in texts:
        refuse_to_overwrite(path)
    with ExitStack() as undo:
        drafts = {}
        for path, text in texts.items():
            with _blaming(path):
                drafts[path] = _draft(path, _encoded(text), undo)
        for path, draft in drafts.items():
            with _blaming(path):
                # Renaming would overwrite a file that has appeared since, so the name is claimed
                # first. A hard link would do both at once, but not every file system has those.
                Path(path).touch(exist_ok=False)
                undo.callback(_remove, os.unlink, path)
                os.replace(draft, path)
        undo.pop_all()


def _draft(path: str, data: bytes, undo: ExitStack) -> Path:
    """Write a draft beside its place.

    `undo` is told how to remove it, and the folders that were made for it.
    """
    folder = Path(path).parent
    for each in reversed([folder, *folder.parents]):
        if not os.path.lexists(each):
            each.mkdir(exist_ok=True)
            undo.callback(_remove, os.rmdir, each)
    draft = folder / f".{os.urandom(8).hex()}.tmp"  # the file's own name may be as long as can be
    undo.callback(_remove, os.unlink, draft)
    with open(draft, "xb") as file:
        with suppress(OSError):  # there is no earlier file, or the file system has no modes
            os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
        _write(file, data)
    return draft


def _write(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.truncate()
    file.flush()
    os.fsync(file.fileno())


def _encoded(text: str) -> bytes:
    return text.replace("\n", os.linesep).encode()


def _remove(remove: Callable[[str | Path], None], path: str | Path) -> None:
    with suppress(OSError):  # it is the failure to write that the user must hear of
        remove(path)


@contextmanager
def _blaming(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {(error.strerror or '').lower()}") from None
