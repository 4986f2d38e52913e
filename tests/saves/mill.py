"""A pack of one room, one hero and one rat, for tests to play and to break."""

import os
import shutil
from pathlib import Path

from game.packs.library import load
from game.quest.party import recruits
from game.quest.rules import set_table
from game.saves.sitting import Sitting

SAMPLE = Path(__file__).parent / "sample"


class Mill:
    def __init__(self, parent):
        self.folder = Path(shutil.copytree(SAMPLE / "mill", parent / "mill"))

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def rename(self, old, new):
        """In every file, as an author would."""
        paths = [path for path in self.folder.iterdir() if old in path.read_text(encoding="utf-8")]
        assert paths
        for path in paths:
            self.edit(path.name, old, new)

    def start(self, path, seed=1, watch=None):
        """Wren goes in alone, so that the game owes nothing to the built-in heroes."""
        library = load(self.folder)
        table = set_table(library.box, seed, adventure="mill:rats", party=recruits.suggested(library.box))
        table.state.heroes = recruits.party(library.box, ["mill:wren"], 1)
        return Sitting.start(table, path, library.packs, watch)

    def resume(self, path, watch=None):
        return Sitting.resume(load(self.folder).box, path, watch)


def play_to(sitting, kind):
    """The first option is always the way on, and in a fight it is the attack."""
    while sitting.game.decision.kind != kind:
        sitting.answer(sitting.game.decision.options[0].id)
    return sitting


def play_out(sitting):
    while decision := sitting.game.decision:
        leaving = [option for option in decision.options if option.kind == "leave"]
        sitting.answer((leaving or decision.options)[0].id)
    return sitting


def refuse(monkeypatch, owner, name, code):
    def fail(*arguments, **keywords):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(owner, name, fail)
