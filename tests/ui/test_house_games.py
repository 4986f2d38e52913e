"""The house games through the real screens, from the title."""

import pytest

from game.d20.roster import RULES
from game.packs.library import load
from tests.ui.grid_player import GridPlayer
from tests.ui.test_text_fits import faults

HOUSE_RULES = [rules for rules in RULES if rules != "tactical"]


def at_the_muster(rules, **settings):
    outlines = {key: each.outline for key, each in load().box.adventures.items()}
    first = min((outline.level, key) for key, outline in outlines.items() if outline.rules == rules)[1]
    return GridPlayer(intent=False, **settings).open_adventure(first, rules)


def offered(player, start):
    return [option for option in player.game.decision.options if option.id.startswith(start)]


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_every_step_of_the_builder_explains_its_choices_and_its_text_fits(rules):
    player, seen = at_the_muster(rules), set()
    player.choose(offered(player, "edit ")[0])
    while steps := [option for option in offered(player, "step ") if option.id not in seen]:
        seen.add(steps[0].id)
        player.choose(steps[0])
        page = player.play.view.worksheet
        assert page.page == "portrait" or all(row.text or row.flavour for row in page.rows), page.page
        assert not faults(player.stage, (1280, 720)), steps[0].id
    assert len(seen) >= 4


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_a_first_fight_is_played_with_the_mouse_alone(rules, size):
    player = at_the_muster(rules)
    player.play_until(lambda play: play.asking == "turn")
    last_round, log = size(1, 99), player.play.sitting.log
    player.play_until(
        lambda play: play.view.result or not play.view.combat or play.view.combat.round > last_round
    )
    assert "damaged" in {line.type for line in log()}


@pytest.mark.parametrize("rules", RULES)
def test_a_skirmish_is_set_up_from_the_title_with_the_rules_own_levels_and_enemies(rules):
    player = GridPlayer(intent=False).open_rules(rules)
    player.click("skirmish")
    player.wait_for_the_table()
    assert sum(name.startswith("level:") for name in player.spots) == (10 if rules == "five-point" else 3)
    player.choose(offered(player, "add ")[0])
    assert len(player.play.view.skirmish.enemies) == 4 + 1


@pytest.mark.parametrize(("rules", "has_spells"), [("five-point", True), ("rolled", False)])
def test_the_compendium_has_a_shelf_of_spells_only_in_a_game_with_spells(rules, has_spells):
    player = GridPlayer(intent=False).open_rules(rules)
    player.click("compendium")
    assert "tab: items" in player.spots
    assert ("tab: spells" in player.spots) == has_spells
