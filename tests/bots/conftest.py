from itertools import count

import pytest
import yaml

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table

HEROES_FIRST = [{"initiative": "last", "to": "enemies"}]
PARTY = ("brannoc", "ysolde", "tamsa", "orrin")
ENEMY = {
    "name": "Brute",
    "level": 1,
    "type": "beast",
    "hp": 30,
    "defense": {"weapon": 3, "spell": 3},
    "attack": {"dice": [5, 4, 3], "damage": 2},
    "actions": [{"attack": "any"}, {"move": "toward"}],
}


@pytest.fixture
def scene(tmp_path):
    """A game of one encounter on the causeway's map, where the party stands on the bank.

    `foes` maps the space of each enemy to how it differs from ENEMY. The enemies act last.
    """
    numbers = count()

    def build(foes=(), *, encounter=None, outline=None, damage=None, seed=0, party=PARTY, **sections):
        kinds = {f"foe{place}": (space, ENEMY | own) for place, (space, own) in enumerate(foes)}
        here = {"title": "Here", "map": "causeway", "start": "bank", "text": "Mud.", "goal": "Go."}
        here["exits"] = {"label": "Leave", "do": {"finish": "won"}}
        if foes:
            arrivals = [{"enemy": kind, "at": space} for kind, (space, _) in kinds.items()]
            here["combat"] = {"enemies": arrivals, "setup": HEROES_FIRST}
            sections["enemies"] = {kind: card for kind, (_, card) in kinds.items()}
        sections["adventure"] = {"id": "scene", "title": "Scene", "text": "So.", "start": "here"}
        sections["adventure"] |= outline or {}
        sections["encounters"] = {"here": here | (encounter or {})}
        folder = tmp_path / f"pack{next(numbers)}"
        folder.mkdir()
        (folder / "pack.yaml").write_text("{format: 1, id: test, title: Test}")
        (folder / "scene.yaml").write_text(yaml.safe_dump(sections))
        table = set_table(load(folder).box, seed, adventure="test:scene", party=party)
        game = Game(table)
        game.answer("set-out")
        table.state.damage.update(damage or {})
        while game.decision.kind == "read":
            game.answer("continue")
        return game

    return build
