"""Making a party, levelling it and keeping it, through the real screens."""

import pygame as pg
import pytest

from game.packs.library import load
from game.quest.rules import set_table
from game.saves import slots
from game.story.state import TableOptions
from game.ui import openings
from tests.quest.example import explore, fight
from tests.story import saga
from tests.story.test_table_options import DOOR
from tests.ui.player import Player


def click(player, *names):
    for name in names:
        player.click(name)
    return player


def fate(player):
    return next(line.text for line in player.play.sitting.log() if line.type == "fate-chose").rstrip(".")


def hero(player, key):
    return player.game.table.state.heroes[key]


@pytest.fixture
def player():
    return Player().start_a_campaign()


@pytest.fixture
def on_the_road(tmp_path):
    player, library = Player(), load(saga.write(tmp_path))
    table = set_table(library.box, 1, campaign="saga:saga", party=saga.PARTY)
    return player.sit_at(openings.sit_down(player.stage, library, table))


def win(player, way="win"):
    for option_id in ("set-out", "continue", f"leave {way}"):
        player.choose(player.game.decision.option(option_id))
    player.play_until(lambda play: play.asking == "victory" or play.view.result)


def test_a_hero_is_made_with_the_mouse_and_named_in_another_script(player):
    click(player, "recruit:ysolde", "option:create", "class:rogue", "shelf:orc-miller", "portrait:ketta")
    picks = []
    while player.play.view.making.step != "name":
        picks.append(player.play.view.making.offered[-1])
        player.click(f"offer:{picks[-1]}")
    player.stage.handle(pg.Event(pg.TEXTEDITING, text="けった", start=0, length=0))
    assert "けった" in player.reads()
    player.press(pg.K_RETURN)
    player.type("ケッタ e\u0301")
    for key in (pg.K_BACKSPACE, pg.K_u, pg.K_s, pg.K_SPACE, pg.K_RETURN):
        player.press(key)
    made = hero(player, "hero-1")
    assert (made.name, made.hero_class, made.ancestry, made.picture) == (
        "ケッタ",
        "rogue",
        "orc-miller",
        "ketta",
    )
    assert set(picks) < set(made.cards)
    assert "recruit:hero-1" in player.spots


def test_a_typed_name_is_kept_if_another_step_is_opened(player):
    click(player, "edit:brannoc", "step:name").type("Bo")
    click(player, "step:portrait", "portrait:osk", "option:done")
    assert (hero(player, "brannoc").name, player.play.asking) == ("Bo", "muster")


def test_a_name_that_is_taken_says_so_and_cannot_be_given(player):
    click(player, "edit:brannoc", "step:name").type("tamsa")
    player.press(pg.K_RETURN)
    assert "The name tamsa is already taken." in player.reads()


def test_a_party_gains_its_levels_by_clicks(on_the_road, size):
    level, cards = size((3, [6, 6, 7, 7]), (8, [12, 12, 14, 14]))
    for _ in range(level - 1):
        win(on_the_road)
        on_the_road.play_until(lambda play: play.asking == "read", "brawler")
    heroes = on_the_road.game.table.state.heroes.values()
    assert [(each.level, len(each.cards)) for each in heroes] == [(level, count) for count in cards]


def test_enter_does_not_hurry_past_a_victory(on_the_road):
    click(on_the_road, "option:set-out", "option:continue", "option:leave win")
    on_the_road.press(pg.K_RETURN)
    assert "Victory" in on_the_road.reads(2)
    on_the_road.press(pg.K_RETURN)
    assert "Two" in on_the_road.reads()


def test_the_campaign_sheet_shows_the_route_the_records_and_the_finds(on_the_road):
    win(on_the_road, "listen")
    on_the_road.play_until(lambda play: play.asking == "read")
    on_the_road.press(pg.K_s)
    assert {"One", "Two", "You heard of the dale.", "Spoon", "Fighter 2"} <= set(on_the_road.reads())
    click(on_the_road, "answer:Rename").type("Tuesdays")
    on_the_road.press(pg.K_RETURN)
    assert [game.name for game in slots.games()] == ["Tuesdays"]


def test_games_are_named_and_deleting_one_asks_first():
    player = Player().start_a_campaign()
    click(player, "menu", "menu:leave", "new").type("Solo")
    click(player, "answer:Begin").wait_for_the_table()
    click(player, "menu", "menu:leave", "saved games", "delete:Solo").press(pg.K_RETURN)
    assert [game.name for game in slots.games()] == ["Solo", "The Long Dusk"]
    click(player, "delete:Solo", "answer:Delete")
    assert [game.name for game in slots.games()] == ["The Long Dusk"]
    assert "open:Solo" not in player.spots


def test_a_skirmish_borrows_a_party_and_leaves_its_campaign_alone(player):
    click(player, "recruit:ysolde", "recruit:vesh", "menu", "menu:leave", "saved games")
    before = slots.games()[0].path.read_bytes()
    click(player, "borrow:The Long Dusk").wait_for_the_table()
    click(player, "level: 6", "foe:stoker", "maps", "option:map beacon", "option:begin", "option:set-out")
    view = player.play.view
    assert (view.figures["vesh"].title, view.map, len(view.enemies)) == ("Rogue 6", "beacon", 5)
    assert slots.named("The Long Dusk").path.read_bytes() == before


def test_a_party_that_is_not_yet_four_cannot_be_borrowed(player):
    click(player, "recruit:ysolde", "menu", "menu:leave", "saved games")
    assert player.spots["borrow:The Long Dusk"].action is None


def test_the_title_screens_compendium_holds_what_the_saved_games_have_met():
    player = click(Player(), "compendium", "tab: enemies")
    assert not any(name.startswith("enemy:") for name in player.spots)
    click(player, "answer:Close", "skirmish").wait_for_the_table()
    click(player, "option:begin")
    player.play_until(lambda play: play.asking == "turn", "brawler")
    click(player, "menu", "menu:leave", "compendium", "tab: enemies")
    assert sum(name.startswith("enemy:") for name in player.spots) == 4


def test_the_rule_of_fun_puts_a_claim_on_the_challenges_sheet(joined):
    player = joined(explore("[fighter rogue]", DOOR).choose("spend-time"))
    before = player.game.odds("attempt door fighter").dice
    click(player, "menu", "menu:options", "rule_of_fun: True", "answer:Close", "answer:Back")
    assert player.play.view.options == TableOptions(rule_of_fun=True)
    player.choose(player.play.option(kind="claim", hero="fighter"))
    assert player.game.odds("attempt door fighter").dice == before + 2


def test_the_darkness_answers_as_soon_as_it_is_let_in(joined):
    player = joined(fight("[goblin-A fighter rogue]", first="enemies", damage={"rogue": 9}))
    click(player, "menu", "menu:options", "darkness: worst")
    assert fate(player).endswith("Rogue")


def test_a_coin_settles_a_tie_and_says_how_it_fell(joined):
    player = joined(fight("[goblin-A fighter rogue cleric]", first="enemies"))
    click(player, "coin", "tick:attack fighter", "answer:Flip")
    assert fate(player).endswith(("Rogue", "Cleric"))
    assert "The Coin Says" in player.reads()


def test_the_next_adventure_is_picked_on_the_map(on_the_road):
    win(on_the_road, "listen")
    on_the_road.play_until(lambda play: play.asking == "read")
    win(on_the_road)
    assert {"Hill", "Dale", "Steep.", "Wet."} < set(click(on_the_road, "onward").reads())
    assert "Four" not in on_the_road.reads()
    assert click(on_the_road, "stop:saga:dale").play.view.title == "Dale"
