"""The pack that `lanterns new --rules tactical` makes, for tests to play and to break."""

from game import rulesets
from game.bots.roster import BOTS
from game.packs.library import inspect, load
from game.packs.new_pack import create
from game.saves.sitting import Sitting
from tests.saves.mill import Mill

ADVENTURE = "bake:leaven"
OUTLINE, ROOM = "adventures/leaven/adventure.yaml", "adventures/leaven/1-bakehouse.yaml"


class Bakehouse(Mill):
    def __init__(self, parent):
        self.folder = parent / "bake"
        create(self.folder, "tactical")

    def rename(self, old, new):
        for path in self.folder.rglob("*.yaml"):
            path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    @property
    def box(self):
        return load(self.folder).box

    @property
    def problems(self):
        return [(each.severity, each.message) for each in inspect(self.folder).problems]

    def table(self, seed=1):
        box = self.box
        party = rulesets.named("tactical").suggested(box, ADVENTURE)
        return rulesets.set_table(box, seed, adventure=ADVENTURE, party=party)

    def start(self, path, seed=1, watch=None):
        return Sitting.start(self.table(seed), path, load(self.folder).packs, watch)


def play_until(sitting, reached=lambda game: False, bot="brawler"):
    player = BOTS[bot](1)
    while sitting.game.decision and not reached(sitting.game):
        sitting.answer(player.choose(sitting.game).id)
    return sitting


def a_turn(game):
    return game.decision.kind == "turn"
