"""Four people around one screen: gamepads, seats, real dice, and the map seen from afar."""

import pygame as pg
import pytest

from game.ui.kit import hints
from tests.quest.example import fight
from tests.ui.player import Player

X = pg.CONTROLLER_BUTTON_X


def tilt(player, axis, value):
    player.stage.handle(pg.Event(pg.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value))


def test_four_pads_can_come_and_go_at_any_time():
    player = Player()
    for number in range(5):
        player.plug_in(number)
    assert "Four gamepads are already connected." in player.reads()
    player.stage.handle(pg.Event(pg.CONTROLLERDEVICEREMOVED, instance_id=1))
    assert "Gamepad 2 is disconnected." in player.reads()
    assert "Gamepad 2 is connected." in player.plug_in(9).reads()


def test_a_held_stick_moves_the_focus_again_and_a_trembling_one_does_not():
    player = Player().plug_in()
    player.push(pg.CONTROLLER_BUTTON_DPAD_UP)
    for value in (21000, 18000, 21000, 17000, 22000):
        tilt(player, pg.CONTROLLER_AXIS_LEFTY, value)
    assert player.stage.controls.hot.id == "saved games"
    player.look(0.5)
    assert player.stage.controls.hot.id == "packs"
    tilt(player, pg.CONTROLLER_AXIS_LEFTY, 0)
    player.look(5)
    assert player.stage.controls.hot.id == "packs"


@pytest.mark.parametrize(
    ("name", "legends"),
    [
        ("Xbox One Controller", {"X", "Y", "Menu"}),
        ("PS5 Controller", {"square", "triangle", "Options"}),
        (None, {"E", "H"}),
    ],
)
def test_the_hints_are_those_of_what_was_touched_last(joined, monkeypatch, name, legends):
    player, shown, cap = joined(fight("[fighter] [dummy-A]")).plug_in(name=name), set(), hints.cap
    monkeypatch.setattr(hints, "cap", lambda legend, *look: shown.add(legend) or cap(legend, *look))
    player.push(pg.CONTROLLER_BUTTON_DPAD_UP) if name else player.press(pg.K_TAB)
    assert legends <= shown
    assert ("E" in shown) == (name is None)

    shown.clear()
    player.point("menu")
    player.look()
    assert shown == set()


@pytest.fixture
def seated_with_pads(joined):
    player = joined(fight("[fighter rogue goblin-A]")).plug_in(0).plug_in(1)
    for name in ("menu", "menu:players", "pad:fighter", "pad:rogue", "pad:rogue", "player:fighter"):
        player.click(name)
    player.type("Ada {0}")
    for name in ("answer:Sit down", "answer:Close", "answer:Back"):
        player.click(name)
    return player


def test_a_player_is_called_by_name(seated_with_pads):
    assert any(line.startswith("Ada {0}: Fighter has 3 actions") for line in seated_with_pads.reads())


def test_a_pad_plays_only_its_own_hero_but_any_answers_for_the_group(seated_with_pads):
    player = seated_with_pads
    player.push(X, pad=1)
    assert (player.play.decision.who, "This is for gamepad 1 to decide." in player.reads()) == (
        "fighter",
        True,
    )
    player.push(X, pad=0)
    player.push(X, pad=1)
    assert player.play.decision.who == "group"
    player.push(pg.CONTROLLER_BUTTON_A, pad=1)
    assert len(player.game.targets_of("goblin-A")) == 3


def test_a_hero_whose_pad_is_unplugged_is_anyones(seated_with_pads):
    seated_with_pads.stage.handle(pg.Event(pg.CONTROLLERDEVICEREMOVED, instance_id=0))
    seated_with_pads.push(X, pad=1)
    assert seated_with_pads.play.decision.who == "rogue"


def test_real_dice_are_given_by_the_numbers_on_ordinary_ones_and_can_be_corrected(joined):
    player = joined(fight("[fighter goblin-A]"))
    for name in (
        "menu",
        "menu:options",
        "real_dice: heroes",
        "answer:Close",
        "answer:Back",
        "figure:goblin-A",
    ):
        player.click(name)
    for key in (pg.K_4, pg.K_5, pg.K_3, pg.K_BACKSPACE, pg.K_6):
        player.press(key)
    assert player.spots["faces-done"].action is None
    for name in ("menu", "menu:options"):
        player.click(name)
    assert player.spots["difficulty: gentle"].action is None
    for name in ("answer:Close", "answer:Back", "face:2", "faces-done"):
        player.click(name)
    assert player.game.happened("dice-rolled")[0].faces == ("1", "star", "skull", "2")


def test_the_wheel_zooms_and_a_drag_moves_the_map_without_a_click(joined):
    player = joined(fight("[fighter] [] [dummy-A]"))
    before, at = player.spots["figure:fighter"].rect, player.point("space:b1")
    for _ in range(2):
        player.stage.handle(pg.Event(pg.MOUSEWHEEL, y=1))
        player.look()
    near = player.spots["figure:fighter"].rect
    assert near.width == pytest.approx(2 * before.width, rel=0.03)

    player.stage.handle(pg.Event(pg.MOUSEBUTTONDOWN, pos=at, button=pg.BUTTON_LEFT))
    player.stage.handle(pg.Event(pg.MOUSEMOTION, pos=(at[0], at[1] - 40)))
    player.stage.handle(pg.Event(pg.MOUSEBUTTONUP, pos=(at[0], at[1] - 40), button=pg.BUTTON_LEFT))
    player.look()
    assert player.spots["figure:fighter"].rect.top == pytest.approx(near.top - 60, abs=1)
    assert player.game.space("fighter") == "a1"


def test_the_map_follows_the_focus(joined):
    player = joined(fight("[fighter] [] [] [] [] [] [] [] [] [dummy-A]")).plug_in()
    for value in (32767, 0, 32767, 0):
        tilt(player, pg.CONTROLLER_AXIS_TRIGGERRIGHT, value)
        player.look()
    player.look()
    assert not player.spots["map"].rect.colliderect(player.spots["figure:dummy-A"].rect)
    while not player.stage.controls.hot or player.stage.controls.hot.id != "figure:dummy-A":
        player.push(pg.CONTROLLER_BUTTON_RIGHTSHOULDER)
    player.look()
    assert player.spots["map"].rect.collidepoint(player.spots["figure:dummy-A"].rect.center)


@pytest.mark.parametrize("calm", [True, False])
def test_with_reduced_motion_a_waiting_table_holds_still_and_a_pawn_does_not_hop(joined, calm):
    player = joined(fight("[fighter] [] [~fire dummy-A]"), blind=False, reduced_motion=calm, pace="steady")
    player.look(5)
    first = pg.image.tobytes(player.surface, "RGB")
    player.look(0.3)
    assert (pg.image.tobytes(player.surface, "RGB") == first) == calm

    player.play.choose(player.play.option(kind="move"))
    player.look(0.01)
    setting_out = player.spots["figure:fighter"].rect
    player.look(5)
    assert (player.spots["figure:fighter"].rect == setting_out) == calm
