"""The table of a game on squares: what it shows, and what a click on it does."""

from dataclasses import replace

import pygame as pg
import pytest

from game.d20.state import Status
from game.story.state import TableOptions
from game.ui.table import ground
from tests.d20.example import BRAWLS, Example, fight, hero, monster
from tests.ui.grid_player import GridPlayer
from tests.ui.test_events import watch
from tests.ui.test_text_fits import faults

SWORD = {"F": hero(hands=["longsword"])}
GUARD = monster(knows=["attack-of-opportunity"])


@pytest.fixture
def at(monkeypatch):
    monkeypatch.setattr(ground, "flames", lambda map_file: ())
    monkeypatch.setattr(ground.gallery, "map_picture", lambda map_file, progress: pg.Surface((8, 8)))
    return lambda example, **settings: GridPlayer(**settings).join(example)


def where(game, figure="F"):
    return game.table.square_of(figure), game.table.turn.actions


def test_a_square_tells_its_cost_and_a_click_strides_there(at):
    player = at(game := fight("F.:......g"))
    assert player.caption("square:2,0") == "Stride 15 feet: 1 action. Difficult ground: 5 more feet to enter."
    assert "15 ft" in player.reads()
    player.click("square:2,0")
    assert where(game) == ((2, 0), 2)


def test_a_far_square_takes_two_strides_and_each_is_undone_whole(at):
    player = at(game := fight("F...........g"))
    assert player.caption("square:8,0") == "Stride 40 feet: 2 actions."
    player.click("square:8,0")
    assert where(game) == ((8, 0), 1)
    player.click("undo")
    assert (where(game), game.decision.kind) == (((5, 0), 2), "turn")


def test_the_next_square_is_stepped_to_where_a_stride_would_provoke(at):
    player = at(game := fight("...Fg", monsters={"g": GUARD}))
    assert "It provokes a reaction." in player.caption("square:1,0")
    assert player.caption("square:2,0") == "Step 5 feet: 1 action."
    player.click("square:2,0")
    assert (where(game), game.rolls) == (((2, 0), 2), [])


def test_a_foe_shows_the_four_degrees_and_a_click_strikes_with_the_best_weapon(at):
    player = at(game := fight("Fg", SWORD))
    player.point("figure:g-A")
    # At +7 against AC 15, 8 to 17 hit, 18 to 20 are critical, and only the 1 misses by a degree more.
    assert {"65%", "Critical miss 5%", "Miss 30%", "Hit 50%", "Critical hit 15%"} <= set(player.reads())
    player.click("figure:g-A")
    assert [roll.purpose for roll in game.rolls] == ["Longsword"]
    assert "Longsword −5" in " ".join(player.reads())


def test_a_far_foe_is_walked_to_by_the_square_that_flanks_it(at):
    player = at(game := fight("F...\n.Ag.\n....", SWORD))
    assert "You would flank from here." in player.caption("square:3,1")
    player.click("figure:g-A")
    assert where(game) == ((3, 1), 1)
    assert "flanked −2" in game.said
    assert [mark.name for mark in player.play.view.enemies[0].marks] == ["Flanked"]


def test_cover_is_named_with_the_odds(at):
    player = at(fight("F.%g", {"F": hero(hands=["shortbow"], items=["arrows"])}))
    player.point("figure:g-A")
    assert "Cover +2 AC" in player.reads()


def test_an_area_names_whom_it_catches_and_escape_takes_the_spell_back(at):
    player = at(game := fight(".....\nF.gA.\n.....", {"F": hero(spells=["burning-hands"])}))
    player.click("card:burning-hands")
    assert player.caption("square:1,1") == "It catches: A and Thing A."
    player.press(pg.K_ESCAPE)
    assert (game.decision.kind, where(game), player.stage.dialogs) == ("turn", ((0, 1), 3), [])


def test_a_spell_of_several_ways_is_cast_with_the_one_that_is_chosen(at):
    player = at(game := fight("FA..g", {"F": hero(spells=["heal"])}, damage={"A": 15}))
    for name in ("card:heal", "way:1 None", "figure:A"):
        player.click(name)
    assert game.table.turn.actions == 2
    assert game.damage("A") < 15


def test_the_keys_move_a_cursor_over_the_squares(at):
    player = at(game := fight("F....\n....g"))
    player.tab_and_enter("card:stride")
    start = player.stage.controls.hot.id
    for key in (pg.K_RIGHT, pg.K_RIGHT, pg.K_RETURN):
        player.press(key)
    x, y = map(int, start.removeprefix("square:").split(","))
    assert where(game) == ((x + 2, y), 2)


def test_a_roll_shows_its_arithmetic_in_the_tray(at):
    player = at(game := fight("Fg", SWORD), pace="steady")
    game.table.dice.extend([12, 3])
    seen = watch(player, "play strike longsword g-A")
    assert {"12 + 7 = 19 against AC 15", "Hit", "Damage: 1d8 [3] +4 Strength = 7.", "−7"} <= seen


def test_a_pawn_walks_round_what_is_in_its_way(at):
    player = at(fight("F#.\n.#.\n...\n##g", {"F": hero(speed=30)}), pace="steady")
    pieces, lowest = player.stage.screen.pieces, 0
    player.play.choose(player.play.option(card="stride"))
    player.play.choose(player.play.option(id="to 2,0"))
    for _ in range(30):
        player.look(0.05)
        lowest = max(lowest, pieces.rect("F", player.now).centery)
    assert lowest > pieces.ground.square_rect((1, 2)).top
    assert pieces.ground.square_rect((2, 0)).collidepoint(pieces.rect("F", player.now).center)


def test_a_real_d20_is_typed_digit_by_digit(at):
    player = at(game := fight("Fg", SWORD, options=TableOptions(real_dice="heroes")))
    player.click("figure:g-A")
    assert not faults(player.stage, (1280, 720))
    for key in (pg.K_1, pg.K_7, pg.K_RETURN):
        player.press(key)
    player.click("face:8")
    player.click("faces-done")
    assert (game.rolls[0].natural, game.damage("g-A")) == (17, 12)


def test_a_foe_in_the_dark_is_only_a_mark_until_it_is_lit(at):
    unlit = at(fight("F..g", light="dark")).play.view
    assert (unlit.enemies[0].unseen, unlit.enemies[0].picture, len(unlit.grid.dark)) == (True, "unknown", 4)
    lit = at(fight("F..g......", {"F": hero(hands=["torch"])}, light="dark")).play.view
    # A torch is bright for 20 feet, and dim for 20 more.
    assert (lit.enemies[0].unseen, min(lit.grid.dim), lit.grid.dark) == (False, (5, 0), {(9, 0)})


def lurking(drawing, **card):
    game = fight(drawing, monsters={"g": monster(name="Lurker", knacks="darkvision", **card)}, light="dark")
    game.table.state.statuses += (Status("g-A", "hidden", 2, against="F"),)
    return Example(game.table)


def test_a_foe_that_nobody_has_noticed_is_nowhere_to_be_seen_or_read_of(at):
    player = at(game := lurking("F.g.......", actions=[{"move": "away", "within": 30, "step": True}]))
    assert player.spots["square:2,0"].action
    assert "figure:g-A" not in player.spots
    player.click("option:end-turn")
    assert game.table.square_of("g-A") != (2, 0)
    assert "Lurker" not in game.said + " ".join(player.reads())


def test_a_hero_who_walks_into_such_a_foe_stops_short_and_finds_it(at):
    player = at(game := lurking("F.g."))
    player.click("square:2,0")
    assert game.table.square_of("F") == (1, 0)
    assert "F walks into Lurker A." in game.said
    assert "figure:g-A" in player.spots


def test_a_monster_tells_what_it_would_do(at):
    player = at(fight("F..g", monsters={"g": monster(actions=list(BRAWLS))}))
    assert player.spots["listed-enemy:g-A"].tip.endswith("Move, then attack F ×2.")


def test_a_reaction_is_offered_with_its_odds(at):
    guard = {"F": hero(hands=["longsword"], cards=["attack-of-opportunity"])}
    player = at(game := fight("Fg....", guard, {"g": monster(actions=[{"move": "away"}])}, order=["g-A"]))
    assert {"Thing A drops their guard. React?", "65%"} <= set(player.reads())
    player.click("option:react attack-of-opportunity")
    assert game.rolls[0].roller.id == "F"


def test_only_rules_that_ask_for_facing_show_it():
    table = fight("F..g").table
    assert table.view().enemies[0].facing is None
    table.rules = replace(table.rules, facing=True)
    assert table.view().enemies[0].facing == (-1, 0)


def test_sixteen_figures_fit_the_smallest_window_at_the_largest_text(at):
    player = at(fight("ABCD....\ngggggg..\ngggggg.."), text_size=150)
    assert sum(name.startswith("initiative:") for name in player.spots) == 16
    assert not faults(player.stage, (1280, 720))
