"""The Final Examination: marks for theory, an ambush, and a last fight that is won by defending."""

from functools import partial

import pytest

from game.bots.roster import BOTS
from game.d20 import statuses
from game.d20.rules import set_table
from game.d20.state import Status
from game.packs.library import load
from game.saves.sitting import Sitting
from tests.adventures.upriver import attempt, leave, visit, win_the_fight

ADVENTURE, PARTY = "the-final-examination", ("brannoc", "kasimir", "ketta", "ilume")
arrive = partial(visit, ADVENTURE, party=PARTY)


def marks(game):
    return game.table.state.flags.get("marks", 0)


def end_the_round(game):
    began = game.table.combat.round
    while game.table.in_combat and game.table.combat.round == began:
        options = [each.id for each in game.decision.options]
        game.answer("end-turn" if "end-turn" in options else options[0])
    return game


def test_everyone_begins_a_fight_with_a_facing():
    table = arrive("forecourt").table
    assert set(table.state.facings) == set(table.figures())


def test_a_question_is_worth_one_mark_once():
    game = attempt(arrive("written-paper"), "geometry")
    assert (marks(game), "geometry" in game.table.state.challenges) == (1, False)


@pytest.mark.parametrize(("flags", "caught", "earned"), [([], True, 0), (["warned"], False, 1)])
def test_question_nine_catches_the_unwarned_off_guard(flags, caught, earned):
    game = arrive("question-nine", flags=flags)
    assert (any(game.table.has(hero, "off-guard") for hero in PARTY), marks(game)) == (caught, earned)


def test_a_round_earns_one_mark_for_each_kind_of_defense_that_held():
    game = arrive("salle")
    for hero, shown in (("brannoc", "good-block"), ("kasimir", "good-block"), ("ketta", "good-dodge")):
        statuses.give(game.table, Status(hero, shown))
    assert marks(end_the_round(game)) == 2
    assert marks(end_the_round(game)) == 2


def test_the_twelfth_mark_ends_the_fight_with_a_diploma():
    game = arrive("salle", flags=["marks"] * 11)
    statuses.give(game.table, Status("kasimir", "good-parry"))
    leave(end_the_round(game), "result")
    assert (game.entries[-1], game.result) == ("diploma", "won")


def test_the_flood_overwinds_the_examiners_at_time_nine():
    table = leave(arrive("winding-room", time=8), "Salle").table
    assert {table.has(each, "overwound") for each in table.enemy_ids()} == {True}


def test_the_barest_win_has_no_diploma_but_is_worth_a_level():
    game = leave(leave(win_the_fight(arrive("forecourt")), "written"), "last page")
    leave(win_the_fight(leave(leave(win_the_fight(game), "cellar"), "Salle")), "result")
    assert game.entries[-1] == "no-examiner"
    assert min(hero.xp for hero in game.table.state.heroes.values()) >= 1000


def test_a_game_saved_in_a_fight_goes_on_from_there(tmp_path):
    box, path, bot = load().box, tmp_path / "exam.save", BOTS["random"](1)
    sitting = Sitting.start(set_table(box, 1, adventure=ADVENTURE, party=PARTY), path)
    while not (sitting.game.table.in_combat and sitting.game.table.state.damage):
        sitting.answer(bot.choose(sitting.game).id)
    resumed = Sitting.resume(box, path).game
    assert (resumed.decision, resumed.table.state) == (sitting.game.decision, sitting.game.table.state)
