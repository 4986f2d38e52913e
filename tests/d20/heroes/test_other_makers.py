"""The builder with a rule set that rolls dice and spends points, as the tactical one never does."""

from dataclasses import replace

from game.core.luck import Luck
from game.d20.dice import Dice
from game.d20.parts import Maker
from game.d20.party.building import Builder
from game.d20.rules import D20, set_table
from game.d20.sheet import Sheet
from game.d20.state import Build
from game.d20.steps import Choice, Outfit, Premade, Step
from game.d20.sums import Part
from tests.d20.heroes.camping import TACTICAL, Camp, builder, library


class Toy(Maker):
    """Hit Points are 2d6. Each point of a score costs as much as the score then is, from a purse of 4."""

    premade = Premade

    def steps(self, shelf, build):
        yield Step(key="hp", title="Health", prompt="Roll.", kind="roll", dice=(Dice(2, 6),))
        scores = {key: build.all("scores").count(key) for key in ("str", "dex")}
        choices = tuple(Choice(key, key, cost=score + 1, value=str(score)) for key, score in scores.items())
        spent = sum(score * (score + 1) // 2 for score in scores.values())
        yield Step(
            key="scores",
            title="Scores",
            prompt="Spend.",
            kind="points",
            choices=choices,
            take=4,
            spent=spent,
            start=("str",),
        )

    def sheet(self, shelf, build, armor, items):
        hp = sum(map(int, (build.one("hp") or "").split()))
        return Sheet(level=build.level, title="Toy", stats={"hp": (Part("dice", hp),)}, strikes=())

    def outfit(self, shelf, build):
        return Outfit()


def toy_game():
    shelves = {"tactical": replace(builder().shelf, heroes={})}
    state = set_table(library().box, 1, adventure="camp:one").state
    state.heroes = {}
    return Camp(D20(replace(library().box, shelves=shelves), state, replace(TACTICAL, maker=Toy()))).choose(
        "create"
    )


def test_a_roll_is_made_once_and_cannot_be_undone():
    game = toy_game().choose("roll")
    assert 2 <= game.table.hp("hero-1") <= 12
    assert "roll" not in game.options
    assert not game.can_undo


def test_points_are_spent_and_taken_back_one_at_a_time():
    game = toy_game().choose("step scores", "raise str")
    assert game.reason("str") == "That costs 3 points, with 1 left."
    game.choose("lower str", "lower str", "raise dex")
    assert game.heroes["hero-1"].build.all("scores") == ("dex",)
    assert game.decision.prompt == "Spend. 3 points left."


def test_what_is_left_open_is_rolled_and_spent():
    game = toy_game().choose("done", "set-out")
    assert len(game.heroes) == 4
    assert all(len(hero.build.all("scores")) == 3 and hero.build.one("hp") for hero in game.heroes.values())


def test_a_written_build_is_held_to_its_dice_and_its_points():
    toy = Builder(Toy(), builder().shelf)
    _, faults = toy.judged(Build(1, (("hp", ("7 1",)), ("scores", ("str",) * 3))))
    assert [(fault.key, fault.place) for fault in faults] == [("hp", None), ("scores", 2)]
    assert not toy.judged(toy.completed(Build(), lot=Luck(1)))[1]
