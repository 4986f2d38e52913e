"""A d20 game is saved, undone, watched again and refitted as a Quest game is."""

import json
from dataclasses import replace

import pytest

from game import rulesets
from game.bots.roster import BOTS
from game.packs.library import load
from game.printing import chronicle
from game.saves import snapshots
from game.saves.reopening import met_in
from game.saves.rerun import Rerun, reels
from game.saves.sitting import Sitting
from game.saves.trial import Trial
from tests.saves.bakehouse import OUTLINE, ROOM, Bakehouse, a_turn, play_until

LOAF = "bake:runaway-loaf"


@pytest.fixture
def bake(tmp_path):
    return Bakehouse(tmp_path)


def unwatched(table, event):
    pass


def exploring(game):
    return game.decision.kind == "explore"


def test_a_campaign_resumes_at_every_decision_from_the_muster_on(path, size):
    box, kinds = load().box, set()
    sitting, bot = (
        Sitting.start(rulesets.set_table(box, 2, campaign="the-low-water"), path),
        BOTS["random"](2),
    )
    for number in range(size(150, 3000)):
        if not sitting.game.decision:
            break
        if number % size(5, 1) == 0 or sitting.game.decision.kind not in kinds:
            resumed = Sitting.resume(box, path)
            assert (resumed.notices, resumed.game.decision) == ([], sitting.game.decision)
            assert resumed.game.table.state == sitting.game.table.state
            kinds.add(sitting.game.decision.kind)
        sitting.answer(bot.choose(sitting.game).id)
    assert kinds >= {"muster", "turn", "square"}


def test_a_game_resumed_in_the_middle_of_a_stride_ends_as_the_first_does(bake, path):
    sitting = play_until(bake.start(path), a_turn)
    sitting.answer("play stride")
    resumed = bake.resume(path)
    assert resumed.game.decision.kind == "square"
    assert json.loads(path.read_text(encoding="utf-8"))["rules"] == "tactical"
    assert snapshots.digest(play_until(resumed).game) == snapshots.digest(play_until(sitting).game)


def test_a_game_resumes_between_choosing_a_challenge_and_its_roll(bake, path):
    sitting = play_until(bake.start(path), exploring)
    sitting.set_options(replace(sitting.game.table.state.options, real_dice="heroes"))
    while not (attempts := [each for each in sitting.game.decision.options if each.kind == "attempt"]):
        sitting.answer("spend-time")
    sitting.answer(attempts[0].id)
    resumed = bake.resume(path)
    assert snapshots.digest(resumed.game) == snapshots.digest(sitting.game)
    assert "A Trail of Sugar" in [event.text.partition("\n")[0] for event in resumed.answer("20")]


def test_a_stride_can_be_taken_back_but_not_a_strike(bake, path):
    sitting = play_until(bake.start(path), a_turn)
    before = sitting.game.table.state.copy()
    sitting.answer("play stride")
    sitting.answer(sitting.game.decision.options[0].id)
    assert sitting.game.table.state.squares != before.squares
    sitting.undo()
    sitting.undo()
    assert sitting.game.table.state == bake.resume(path).game.table.state == before

    def strikes(game):
        return [each for each in game.decision.options if each.card == "strike"]

    sitting.answer(strikes(play_until(sitting, strikes).game)[0].id)
    assert not sitting.game.can_undo


def test_each_rule_set_remembers_only_its_own_enemies(bake, path):
    play_until(bake.start(path), a_turn)
    assert met_in([path], "tactical")[1] == (LOAF,)
    assert met_in([path], "quest") == ((), ())


def test_a_finished_adventure_is_watched_again_and_chronicled(bake, path):
    sitting = play_until(bake.start(path))
    rerun = Rerun(bake.box, reels(sitting.history())[0], unwatched)
    while rerun.progress < 1:
        assert rerun.step()
    assert rerun.game.table.state == sitting.game.table.state
    page = chronicle.page(sitting)
    assert "Left to Rise" in page
    assert "Runaway Loaf A" in page


@pytest.fixture
def trial(bake):
    return play_until(Trial(bake.table(), unwatched), a_turn)


def reloaded(bake, trial):
    return trial.reload(bake.box, bake.table)


def test_a_trial_takes_up_new_numbers_at_the_same_decision(bake, trial):
    who, squares = trial.game.decision.who, trial.game.table.state.squares
    bake.edit("monsters.yaml", "hp: 18", "hp: 30")
    assert reloaded(bake, trial) == []
    assert (trial.game.decision.who, trial.game.table.state.squares) == (who, squares)
    assert {enemy.hp for enemy in trial.game.table.view().enemies} == {30}


def test_a_trial_follows_a_renamed_monster(bake, trial):
    bake.rename("runaway-loaf", "bloomer")
    reloaded(bake, trial)
    assert {each.card for each in trial.game.table.state.creatures.values()} == {"bake:bloomer"}
    assert play_until(trial).game.result


def test_a_hurt_monster_does_not_fall_because_its_card_was_changed(bake, trial):
    play_until(trial, lambda game: a_turn(game) and any(map(game.table.damage, game.table.enemy_ids())))
    bake.edit("monsters.yaml", "hp: 18", "hp: 1")
    reloaded(bake, trial)
    assert {enemy.health for enemy in trial.game.table.view().enemies} == {1}


def test_heroes_whose_squares_have_left_the_map_move_aside(bake, trial):
    bake.edit(
        "maps/bakehouse.tmx",
        'name="lane" x="0" y="256" width="192"',
        'name="lane" x="128" y="256" width="64"',
    )
    bake.edit("maps/bakehouse.tmx", 'name="start" x="96"', 'name="start" x="160"')
    notes, table = reloaded(bake, trial), trial.game.table
    assert any("moved aside" in note for note in notes)
    squares = list(table.state.squares.values())
    assert len(set(squares)) == len(squares)
    assert all(map(table.board.space_of, squares))


def test_a_trial_follows_the_adventures_level(bake, trial):
    bake.edit(OUTLINE, "level: 1", "level: 2")
    assert reloaded(bake, trial) == ["The party is now of level 2, as the adventure is."]
    assert {hero.build.level for hero in trial.game.table.state.heroes.values()} == {2}


def test_restarting_an_encounter_brings_its_new_monsters(bake, trial):
    bake.edit(ROOM, "count: 2", "count: 4")
    assert reloaded(bake, trial) == ["How this encounter begins has changed. Restart it to see."]
    trial.restart_encounter(bake.table)
    assert len(play_until(trial, a_turn).game.table.enemy_ids()) == 5
