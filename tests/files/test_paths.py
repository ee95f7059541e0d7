"""Paths that are written into files and messages, on Windows too."""

import ntpath
import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from support import run, write
from wordle_static.files import reading


@pytest.mark.parametrize(
    ("folder", "expected"),
    [(r"C:\games", r"..\lists\list.txt"), (r"D:\games", r"C:\lists\list.txt")],
)
def test_a_path_is_relative_only_on_its_own_drive(monkeypatch, folder, expected):
    monkeypatch.setattr(reading, "os", SimpleNamespace(path=ntpath))
    assert reading.relative_path(r"C:\lists\list.txt", folder) == expected


def test_a_new_puzzle_on_another_drive_finds_its_list(monkeypatch):
    write("list.txt", "light\nmight\n")
    os.mkdir("other")
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", lambda *_: ntpath.relpath(r"C:\list.txt", "D:\\"))
        assert run("new", "other/x.py", "--words", "list.txt").code == 0
    assert f'words="{Path("list.txt").resolve().as_posix()}"' in Path("other/x.py").read_text()
    assert run("check", "other/x.py").code == 0
