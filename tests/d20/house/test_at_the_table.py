"""Making a hero and gaining a level at the table, in each house game."""

import pytest

from game.d20.roster import RULES
from game.d20.rules import set_skirmish, set_table
from tests.d20.example import box
from tests.d20.heroes.camping import Camp


def after_a_skirmish(rules, level):
    game = Camp(set_skirmish(box(), 1, RULES[rules], level=level)).on_to("turn")
    game.table.combat.won = True
    return game.choose("end-turn").on_to("victory").choose("climb")


@pytest.mark.parametrize(
    ("adventure", "seat", "step", "people"),
    [("the-villains-walk", "grusha", "race", "half-orc"), ("the-only-well", "ulf", "species", "orc")],
)
def test_a_new_hero_is_offered_a_face_of_their_own_people(adventure, seat, step, people):
    game = Camp(set_table(box(), 1, adventure=adventure))
    game.choose(f"drop {seat}", "create", f"step {step}", f"choose {people}")
    assert box().portraits[game.page.sheet.picture].ancestry == "orc"


def test_the_villains_walk_leads_to_level_2_with_health_taken_or_rolled_and_a_wizards_new_spell():
    game = Camp(set_table(box(), 1, campaign="the-villains-benefit"))
    while game.decision.kind != "victory":
        if game.table.in_combat:
            game.table.combat.won = True
        ways = [each.id for each in game.decision.options if each.kind in ("leave", "end-turn")]
        game.answer((ways or game.options)[0])
    game.choose("onward the-last-act").on_to("level").choose("choose half", "done")
    assert game.table.hp("grusha") == 10 + 5 + 2 * 3
    game.choose("choose roll", "roll", "done")
    face = int(game.heroes["vesh"].build.one("health_roll_2"))
    assert game.table.hp("vesh") == 8 + face + 2 * 3
    game.choose("done", "choose gate-fiend", "done").on_to("turn")
    assert (game.table.state.adventure, len(game.heroes["barnaby"].build.all("spells"))) == (
        "the-last-act",
        11,
    )


def test_a_rolled_hero_gains_a_rank_and_at_level_3_a_feat():
    game = after_a_skirmish("rolled", 2).choose("raise wrestle", "step feat_3", "choose hardy", "done")
    ulf = game.table.sheet("ulf")
    assert (ulf.level, ulf.number("wrestle"), ulf.number("hp")) == (3, 3 + 6, 12 + 2 * 6 + 3 * 2 + 3)


def test_a_guard_hero_raises_a_score_and_takes_a_feat():
    game = after_a_skirmish("guard", 1).choose("choose con", "choose cleave", "done")
    brannoc = game.table.sheet("brannoc")
    assert (brannoc.level, brannoc.scores["con"], brannoc.number("hp")) == (2, 19, 19 + 4 + 4 + 3 + 3)
