from dataclasses import replace

import pytest

from game.bots.roster import BOTS
from game.core.driver import Game
from game.packs.library import load
from game.quest.party import making
from game.quest.party.outfit import carrying
from game.quest.party.recruits import recruit
from game.quest.rules import set_skirmish
from game.story.compendium import compile_for
from tests.saves.mill import Mill
from tests.story.saga import answer


@pytest.fixture
def game():
    return Game(set_skirmish(load().box, 1))


def fought_out(game):
    bot = BOTS["brawler"](1)
    while game.decision and game.decision.kind not in ("victory", "defeat"):
        game.answer(bot.choose(game).id)
    return game


def against(game, *enemies):
    answer(game, *(f"remove {enemy}" for enemy in game.table.state.skirmish.enemies))
    return answer(game, *(f"add {enemy}" for enemy in enemies))


def test_the_fight_is_the_one_that_was_set_up(game):
    answer(against(game, "bailiff", "bailiff", "echo"), "level 5", "map sunken-chapel", "begin", "set-out")
    view = game.table.view()
    assert sorted(enemy.kind for enemy in view.enemies) == ["Bailiff", "Bailiff", "Echo"]
    assert (view.map, view.figures["brannoc"].title) == ("sunken-chapel", "Fighter 5")


def test_it_needs_between_one_and_twelve_enemies(game):
    assert not against(game).decision.option("begin")
    assert not against(game, *["mudlark"] * 12).decision.option("add mudlark")


@pytest.mark.parametrize("level", range(1, 9))
def test_a_level_brings_its_own_enemies_and_gear_and_can_be_taken_back(game, level):
    before, box = game.table.state.heroes, game.table.box
    answer(game, "level 3" if level == 2 else "level 2", f"level {level}")
    state = game.table.state
    assert {box.enemies[enemy].level for enemy in state.skirmish.enemies} == {level}
    items = [item for hero in state.heroes.values() for item in hero.items]
    assert len(items) == len(set(items))
    assert max(box.cards[item].level for item in items) == level
    assert (state.heroes == before) == (level == 1)


def test_any_item_can_be_tried(game):
    answer(game, "party", "edit brannoc", "step items")
    assert sum(option.kind in ("item", "put-back") for option in game.decision.options) == 112 - 4
    answer(game, "item ash-spear")
    assert game.table.state.heroes["brannoc"].weapon == "ash-spear"


def test_a_won_skirmish_leads_up_a_level_with_the_same_heroes(game):
    answer(fought_out(answer(against(game, "mudlark"), "begin")), "climb")
    while game.decision.kind == "level":
        game.answer(game.decision.options[-1].id)
    cards, brannoc = game.table.box.cards, game.table.state.heroes["brannoc"]
    assert (game.decision.kind, brannoc.level, cards[brannoc.cards[-1]].number) == ("skirmish", 2, "4b")


def test_a_single_fight_ends_the_game():
    assert fought_out(Game(set_skirmish(load().box, 1, level=8, enemies=["mudlark"]))).result == "won"


@pytest.mark.parametrize("map_id", load().box.boards)
def test_the_sides_start_apart_and_can_reach_each_other_on_every_map(map_id):
    game = Game(set_skirmish(load().box, 1, level=8, enemies=["hollow-walker"] * 2, map=map_id))
    encounter = game.table.encounter
    assert encounter.start not in [arrival.at for arrival in encounter.combat.enemies]
    assert fought_out(game).table.state.enemies == {}


def test_the_compendium_has_an_enemy_only_once_it_has_been_met(game):
    assert compile_for(game.table).enemies == ()
    answer(against(game, "echo"), "begin", "set-out")
    assert [enemy.name for enemy in compile_for(game.table).enemies] == ["Echo"]


@pytest.mark.parametrize(("seat", "hero"), list(enumerate(load().box.heroes)))
def test_a_hero_can_be_looked_at_before_there_is_a_map_whatever_they_hold(game, seat, hero):
    box = game.table.box
    everything = tuple(
        key
        for key, card in box.cards.items()
        if getattr(card, "hero_class", "") == box.heroes[hero].hero_class
    )
    for item in making.stock(game.table)[seat::6]:
        held = replace(recruit(box, hero, 8), cards=everything, weapon=None, armor=None)
        game.table.state.heroes = {hero: carrying(box, held, [item])}
        assert item in [card.id for card in game.table.view().heroes[0].cards]


@pytest.mark.parametrize(
    "line",
    [
        "{move: toward, place: door}",
        "{move: to-range, range: 1, place: door}",
        "{use: Spill, once: turn, do: {place_token: flour, at: door}}",
        "{use: Squeak, once: turn, do: {spawn: {enemy: rat, at: door}}}",
        "{use: Chase, once: turn, do: {send: door, to: party}}",
        "{use: Nip, once: turn, do: {damage: 9, to: {who: party, at: door}}}",
        "{use: Gnaw, once: turn, do: {vanish: door}}",
    ],
)
def test_a_line_that_names_a_place_which_the_map_lacks_does_nothing(tmp_path, line):
    mill = Mill(tmp_path)
    mill.edit("decks.yaml", "- {move: toward, place: door}", f"- {line}")
    mill.edit("decks.yaml", "- attack: any", "")
    game = Game(set_skirmish(load(mill.folder).box, 1))
    answer(against(game, "mill:rat"), "begin", "set-out")
    state = game.table.state
    began = (state.spaces.copy(), state.tokens, state.vanished)
    while state.combat.round < 3:
        # The last option ends a turn, or declines a reaction.
        game.answer(game.decision.options[-1].id)
    assert (state.spaces, state.tokens, state.vanished) == began
    assert not any(state.damage.values())
