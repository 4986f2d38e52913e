"""Every step of docs/tutorial.md, in order."""

import re
import shlex
from pathlib import Path

import pygame as pg

from game.art import gallery
from game.ui import app
from tests.ui.player import Player

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"(?:`(night-shift/\S+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def patched(text, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != dropped) for dropped in "+-")
    assert text.count(old) == 1
    return text.replace(old, new)


def test_every_step_does_what_the_page_says(lanterns, tmp_path, monkeypatch, size):
    windows = []

    def open_window(opening):
        player = Player()
        windows.append(player.sit_at(opening(player.stage)).game.table.state)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(app, "run", open_window)
    if size(True, False):
        monkeypatch.setattr(gallery, "map_picture", lambda *arguments: pg.Surface((8, 8)))
    for file, kind, body in BLOCK.findall(PAGE):
        if kind != "console":
            text = body if kind == "yaml" else patched(Path(file).read_text(encoding="utf-8"), body)
            Path(file).write_text(text, encoding="utf-8")
            continue
        for command, said in re.findall(r"\$ lanterns (.*)\n((?:[^$].*\n)*)", body):
            run = lanterns(*shlex.split(command))
            assert run.status == (1 if "error:" in said else 0), (command, run.out, run.err)
            assert said.strip() in (run.out + run.err).replace("\\", "/"), command

    _, fight, late = windows
    assert fight.skirmish.enemies == ("night-shift:sourdough",) * 2
    assert (late.head_start.encounter, late.head_start.time) == ("flour-store", 4)
    assert "The Flour Store" in Path("night-shift.html").read_text(encoding="utf-8")
    assert Path("night-shift.pdf").read_bytes().startswith(b"%PDF")
