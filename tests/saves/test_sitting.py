import json
import random

import pytest

from game.core.driver import Game, NotAnOptionError
from game.core.problems import RefusalError
from game.packs.library import load
from game.quest.rules import set_table
from game.saves.sitting import Sitting
from tests.saves.mill import play_out, play_to


def place(game):
    return game.table.state, game.decision, game.table.view(), game.result


def test_saving_and_loading_at_any_decision_changes_nothing(tmp_path, size):
    """One game is never saved. Its twin is thrown away and loaded again before every answer."""
    box, kinds = load().box, set()
    for seed in range(size(1, 25)):
        whim, path = random.Random(seed), tmp_path / f"{seed}.json"
        plain = Game(set_table(box, seed, campaign="the-long-dusk"))
        Sitting.start(set_table(box, seed, campaign="the-long-dusk"), path)
        told = list(plain.events)
        for _ in range(size(200, 2000)):
            twin = Sitting.resume(box, path)
            assert (place(twin.game), twin.notices) == (place(plain), [])
            if plain.decision is None:
                break
            kinds.add(plain.decision.kind)
            answer = whim.choice(plain.decision.options).id
            told += plain.answer(answer)
            assert twin.answer(answer) == plain.events
        assert [(line.type, line.text) for line in twin.log()] == [(each.type, each.text) for each in told]
    assert kinds >= {"muster", "read", "explore", "turn", "stars"}


def test_a_game_resumes_between_a_roll_and_its_stars(mill, path):
    before = play_to(mill.start(path), "stars").game
    after = mill.resume(path).game
    assert "star" in after.table.view().roll.faces
    assert place(after) == place(before)


def test_a_finished_game_resumes_at_its_result(mill, path):
    play_out(mill.start(path))
    assert mill.resume(path).game.result == "won"


def test_an_undo_is_saved_and_leaves_the_log(mill, path):
    sitting = play_to(mill.start(path), "turn")
    decision, log = sitting.game.decision, sitting.log()
    sitting.answer("play mill:brace")
    assert len(sitting.log()) > len(log)
    sitting.undo()
    for each in (sitting, mill.resume(path)):
        assert (each.game.decision, each.log()) == (decision, log)


def test_undo_after_undo_takes_back_one_answer_each(mill, path):
    sitting = play_to(mill.start(path), "turn")
    log = sitting.log()
    sitting.answer("play mill:brace")
    sitting.answer("move loft")
    sitting.undo()
    sitting.answer("move loft")
    sitting.undo()
    sitting.undo()
    assert sitting.log() == mill.resume(path).log() == log


def test_a_wrong_answer_changes_no_file(mill, path):
    sitting = mill.start(path)
    files = {file: file.read_bytes() for file in path.parent.iterdir()}
    with pytest.raises(NotAnOptionError):
        sitting.answer("dance")
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == files


def test_the_watcher_hears_new_events_but_not_the_replay(mill, path):
    heard = []
    started = mill.start(path, watch=lambda table, event: heard.append(event.text))
    assert heard == [line.text for line in started.log()] != []
    play_to(started, "stars")
    heard.clear()
    resumed = mill.resume(path, lambda table, event: heard.append((table, event)))
    assert heard == resumed.game.events == []
    events = resumed.answer("no-stars")
    assert heard == [(resumed.game.table, event) for event in events] != []


def test_a_game_with_no_path_is_played_and_logged_but_not_saved(mill, home):
    sitting = play_out(mill.start(None))
    assert sitting.log()[-1].type == "adventure-ended"
    assert (sitting.saved, sitting.notices, (home / "saves").exists()) == (False, [], False)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name: Wallop", "name: Clout"),
        ("A tail vanishes", "A whisker vanishes"),
        ("enemies:\n  rat:", "  # Nobody has seen it.\nenemies:\n  rat:"),
    ],
)
def test_an_edit_that_does_not_touch_the_action_goes_unnoticed(mill, path, old, new):
    before = play_to(mill.start(path), "stars").game.decision
    mill.rename(old, new)
    after = mill.resume(path)
    assert [option.id for option in after.game.decision.options] == [option.id for option in before.options]
    assert after.notices == []


@pytest.mark.parametrize(
    ("old", "new"),
    [("[8, 6, 4]", "[9, 7, 5]"), ("weapon: {damage: 1, range: 1}", "type: tool")],
    ids=["the answers lead elsewhere", "an answer is no longer an option"],
)
def test_an_edit_that_changes_the_action_restarts_it_and_says_so_once(mill, path, old, new):
    play_to(mill.start(path), "stars")
    mill.edit("decks.yaml", old, new)
    sitting = mill.resume(path)
    assert sitting.game.decision.kind == "turn"
    assert "the last action starts again" in sitting.notices[0]
    assert sitting.log()[-1].type == "turn-began"
    again = mill.resume(path)
    assert (again.notices, again.log()) == ([], sitting.log())


def test_a_missing_pack_is_named_with_the_folder_that_it_was_in(mill, path):
    mill.start(path)
    with pytest.raises(RefusalError) as refusal:
        Sitting.resume(load().box, path)
    assert f"the pack 'mill', from {mill.folder}" in str(refusal.value)


def test_a_pack_that_has_moved_is_remembered_in_its_new_place(mill, path):
    mill.start(path)
    library = load(moved := mill.folder.rename(mill.folder.with_name("elsewhere")))
    Sitting.resume(library.box, path, packs=library.packs).answer("set-out")
    assert json.loads(path.read_bytes())["header"]["packs"] == {"mill": str(moved)}
