"""The decision loop, on a game far smaller than Quest: count up to three, by steps or by a roll."""

from dataclasses import dataclass, replace

import pytest

from game.core.decisions import GROUP, Decision, Option, settle
from game.core.driver import Game, NotAnOptionError
from game.core.events import Event
from game.core.problems import RefusalError


@dataclass
class Tally:
    count: int = 0
    stuck: bool = False

    def copy(self):
        return replace(self)


@dataclass(frozen=True)
class CountedUp(Event):
    count: int

    @property
    def text(self):
        return f"Now {self.count}."


@dataclass(frozen=True)
class Rolled(Event):
    reveals = True


def options(*ids):
    return [Option(each, each, each) for each in ids]


class Counting:
    forgiving = False

    effects_in_a_row = 0

    def __init__(self, state=None):
        self.state = state or Tally()

    @property
    def result(self):
        return "won" if self.state.count >= 3 else None

    def step(self):
        if self.state.stuck:
            return
        chosen = yield Decision("turn", GROUP, "What now?", options("step", "roll", "stick"))
        self.state.stuck = chosen.id == "stick"
        if chosen.id == "roll":
            self.listener(Rolled())
            chosen = yield Decision("stars", GROUP, "Keep it?", options("step", "drop"))
        if chosen.id == "step":
            self.state.count += 1
            self.listener(CountedUp(self.state.count))


def played(*answers, watch=None):
    game = Game(Counting(), watch=watch)
    for answer in answers:
        game.answer(answer)
    return game


def test_an_answer_returns_what_happened_up_to_the_next_decision():
    game = played("step")
    assert game.answer("step") == [CountedUp(2)]
    assert (game.decision.prompt, game.result) == ("What now?", None)


def test_a_finished_game_has_a_result_and_takes_no_answer():
    game = played("step", "step", "step")
    assert (game.decision, game.result) == (None, "won")
    with pytest.raises(NotAnOptionError):
        game.answer("step")


def test_an_answer_that_is_not_an_option_changes_nothing():
    game = played()
    with pytest.raises(NotAnOptionError, match="'drop' is not one of the options"):
        game.answer("drop")
    assert not game.can_undo


def test_a_bookmark_resumes_in_the_middle_of_an_action():
    bookmark = played("step", "roll").bookmark
    assert (bookmark.state, bookmark.answers) == (Tally(1), ("roll",))
    resumed = Game(Counting(bookmark.state), bookmark.answers)
    assert resumed.answer("step") == [CountedUp(2)]
    assert bookmark.state == Tally(1)


def test_undo_goes_back_as_far_as_the_last_roll_and_is_not_heard():
    heard = []
    game = played("step", "roll", "step", "step", watch=heard.append)
    game.undo()
    game.undo()
    assert (game.table.state, game.decision.kind, game.can_undo) == (Tally(1), "stars", False)
    game.answer("step")
    assert heard == [CountedUp(1), Rolled(), CountedUp(2), CountedUp(3), CountedUp(2)]


def test_rules_that_never_come_to_a_decision_are_refused_and_play_can_go_on():
    game = played("step")
    with pytest.raises(RefusalError, match="10,000 actions with no decision"):
        game.answer("stick")
    game.undo()
    assert (game.table.state, game.can_undo) == (Tally(0), False)


def test_a_single_option_is_taken_without_asking():
    with pytest.raises(StopIteration) as stop:
        next(settle("target", GROUP, "Whom?", options("only")))
    assert stop.value.value.id == "only"
    assert next(settle("target", GROUP, "Whom?", options("this", "that"))).prompt == "Whom?"


def test_an_event_is_named_after_its_class_and_can_be_written_as_json():
    assert CountedUp(2).as_json() == {"type": "counted-up", "text": "Now 2.", "count": 2}
