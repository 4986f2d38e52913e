"""The screens of d20 heroes."""

from dataclasses import replace

import pygame as pg
import pytest

from game.bots.roster import BOTS
from game.d20.rules import set_table
from game.packs import translations
from game.ui import openings
from game.ui.screens.builder import reading
from tests.d20.heroes.camping import library
from tests.ui.player import Player
from tests.ui.test_text_fits import faults


def seated(*answers, adventure="camp:one", xp=0, **settings):
    player, table = Player(**settings), set_table(library().box, 1, adventure=adventure)
    table.state.heroes = {key: replace(hero, xp=xp) for key, hero in table.state.heroes.items()}
    player.sit_at(openings.sit_down(player.stage, library(), table))
    for answer in answers:
        player.play.answer(answer)
        player.look()
    return player


@pytest.mark.parametrize("hands", ["click", "tab_and_enter", "steer_and_push"])
def test_a_hero_is_built_and_outfitted_with_the_mouse_the_keys_or_a_gamepad(hands):
    player = seated().plug_in()
    building = (
        "drop rafi",
        "create",
        "choose fighter",
        "choose brute",
        "choose greataxe",
        "choose dwarf",
        "done",
    )
    for answer in (*building, "set-out", "hero hero-1", "page buy-weapons", "buy mace", "hold mace"):
        player.choose(player.play.option(id=answer), getattr(player, hands))
    hero = player.game.table.state.heroes["hero-1"]
    assert (hero.build.one("ancestry"), hero.count("greataxe"), hero.hands) == ("dwarf", 1, ("mace",))


def test_a_number_shows_its_working_under_the_pointer():
    player = seated()
    player.point("number:ac")
    assert {"AC 18", "+4 Breastplate", "+3 trained"} <= set(player.reads())


def test_the_sheet_shows_what_a_choice_would_do_before_it_is_made():
    player = seated("edit jun", "step heritage_choice")
    assert "24" in player.reads()
    player.point("row:1")
    assert "20" in player.reads()
    assert player.game.table.hp("jun") == 24


def test_enter_on_a_purchase_that_emptied_the_purse_does_not_set_out():
    player = seated("set-out", "hero rafi")
    player.choose(player.play.option(id="page buy-armor"))
    player.choose(player.play.option(id="buy breastplate"), player.tab_and_enter)
    player.press(pg.K_RETURN)
    assert (player.play.asking, player.game.table.state.heroes["rafi"].armor) == ("gear", "breastplate")


def test_a_typed_name_is_kept_though_another_page_is_opened():
    player = seated("edit jun", "step name")
    player.type("Wick")
    player.click("step:portrait")
    player.click("option:done")
    assert (player.play.asking, player.game.table.name_of("jun")) == ("muster", "Wick")


def test_any_heros_sheet_can_be_read_in_play():
    player = seated("set-out", "done")
    reading.opener(player.play)()
    player.look()
    player.click("sheet: hildy")
    assert "Forge Dwarf · Warrior · Old Rivet" in player.reads()
    player.press(pg.K_ESCAPE)
    assert not player.stage.dialogs


@pytest.mark.parametrize("text_size", [100, 150])
def test_whatever_is_offered_can_be_clicked(text_size, size):
    for seed in range(size(1, 10)):
        player, bot = seated("edit rafi", adventure="camp:three", text_size=text_size), BOTS["random"](seed)
        for _ in range(size(25, 120)):
            if player.play.view.worksheet:
                player.choose(bot.choose(player.game))


PAGES = [
    (),
    ("drop jun", "create"),
    ("edit jun", "step background"),
    ("edit rafi", "step extra_skills"),
    ("edit rafi", "step spells_3"),
    ("edit hildy", "step class_boosts"),
    ("edit corvin", "step portrait"),
    ("edit corvin", "step name"),
    ("set-out",),
    ("set-out", "page pack"),
    ("set-out", "page pack", "offer arrows"),
    ("set-out", "page buy-gear"),
    ("set-out", "hero hildy", "page preparing"),
]


@pytest.mark.parametrize("answers", PAGES, ids=" > ".join)
def test_all_text_fits_on_each_page(answers):
    stage, found = seated(*answers, adventure="camp:three").stage, set()
    for stage.settings.text_size in (150, 125, 100):
        found |= {(fault, stage.settings.text_size) for fault in faults(stage, (1280, 720))}
    translations.choose(translations.PSEUDO)
    assert not found | faults(stage, (1280, 720))
