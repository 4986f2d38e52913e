"""Writes the kept files of a release: python -m tests.compatibility.keep tests/compatibility/VERSION

The folder must hold the pack `toll` and `hero.yaml`. Those of a release that is out are never written again.
"""

import json
import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from game import rulesets
from game.bots.roster import BOTS
from game.packs.library import load
from game.saves import reports
from game.saves.sitting import Sitting
from game.sharing.zipping import wrap
from game.ui.settings import Settings
from tests.compatibility.toll import RULES, facts

PACKS = {"toll": Path("/packs/toll")}
"""No such folder, so that the saves must find the installed pack."""


def moments(sitting):
    """Plays the first adventure, and yields the name of each moment as it is reached."""
    game, bot = sitting.game, BOTS["brawler"](1)

    def until(reached):
        while not reached():
            sitting.answer(bot.choose(game).id)

    def attempts():
        return [option for option in game.decision.options if option.kind == "attempt"]

    until(lambda: game.decision.kind == "turn" and any(map(game.table.damage, game.table.enemy_ids())))
    yield "combat"
    until(lambda: game.decision.kind == "explore")
    options = game.table.state.options
    sitting.set_options(replace(options, real_dice="heroes"))
    while not attempts():
        sitting.answer("spend-time")
    sitting.answer(attempts()[0].id)
    assert game.decision.kind == "dice"
    yield "challenge"
    sitting.answer("roll")
    until(lambda: game.decision.kind == "victory")
    sitting.answer(game.decision.options[0].id)
    yield "between"


def start(box, rules, path, seed=7):
    party = rulesets.named(rules).suggested(box, f"toll:{rules}-out")
    return Sitting.start(
        rulesets.set_table(box, seed, campaign=f"toll:{rules}-road", party=party), path, PACKS
    )


def keep(folder, home):
    box, expected = load(folder / "toll").box, {}
    (folder / "saves").mkdir(exist_ok=True)
    for rules in RULES:
        sitting = start(box, rules, path := home / f"{rules}.json")
        for moment in moments(sitting):
            shutil.copy(path, kept := folder / "saves" / f"{rules}-{moment}.json")
            expected[kept.stem] = json.loads(json.dumps(facts(sitting.game)))
            if moment == "combat":
                shutil.copy(f"{path}.journal", f"{kept}.journal")
                expected[f"{kept.stem} log"] = [len(sitting.log()), sitting.log()[-1].text]
    report = json.loads(reports.deal_with(ValueError("an example")).report.read_bytes())
    report |= {"system": "Linux", "command": []}
    report["game"]["save"] = None
    (folder / "report.json").write_text(json.dumps(report) + "\n", encoding="utf-8")
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in expected.items())
    (folder / "expected.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
    Settings(pace="brisk", text_size=125, effects=3, language="fr", auto_stars=True).save()
    shutil.copy(home / "settings.json", folder)
    wrap(folder / "toll").write(folder / "toll.zip")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["LANTERNS_HOME"] = scratch
        keep(Path(sys.argv[1]), Path(scratch))
