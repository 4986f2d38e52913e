"""Under the Chandlery: molten glass steered toward enemies, away from the jars and into the fires."""

from functools import partial

import pytest

from tests.adventures.visiting import in_round, visit, wait

arrive = partial(visit, "under-the-chandlery", face=3)


def offered(game):
    return {each.challenge: each.id for each in game.decision.options if each.challenge}


def attempt(game, space, challenge):
    """The acting hero steps into a space next to the party's, and tries its challenge."""
    game.answer(f"move {space}")
    wait(game, lambda: game.decision.kind == "turn")
    game.answer(offered(game)[challenge])
    wait(game, lambda: game.decision.kind == "turn")


def lava(game):
    return set(game.table.spaces_with("lava"))


def test_the_sluice_floods_the_dry_side_once_a_round():
    game = arrive("casting-floor")
    in_round(game, 1)
    state = game.table.state
    stoker = next(
        each
        for each in state.enemies
        if state.spaces[each] == "slag-pit" and game.table.enemy_card(each).name == "Stoker"
    )
    attempt(game, "sluice-deck", "sluice")
    assert lava(game) == {"east-gutter", "slag-pit"}
    # Its leather apron takes 1 off the 8.
    assert game.table.damage(stoker) == 7
    assert "sluice" not in offered(game)


def test_melt_in_the_racks_costs_jars_each_round_and_pressers_open_more():
    game = arrive("jar-vault")
    in_round(game, 3)
    assert game.table.state.flags["jars"] == 9 - 2
    assert lava(game) == {"north-racks", "south-racks"}


def test_a_furnace_takes_a_whole_cistern_to_choke():
    game = arrive("furnace-hall")
    in_round(game, 1)
    first = game.decision.who
    game.answer("move prudence")
    wait(game, lambda: game.decision.kind == "turn")
    assert "prudence" not in offered(game)

    in_round(game, 2)
    wait(game, lambda: game.decision.kind == "turn" and game.decision.who == first)
    assert lava(game) == {"cistern"}
    game.answer(offered(game)["prudence"])
    wait(game, lambda: game.decision.kind == "turn")
    assert lava(game) == {"prudence"}
    assert (game.table.state.flags["choked"], game.table.state.flags.get("cistern-full", 0)) == (1, 0)


@pytest.mark.parametrize(
    ("promised", "barges", "jars", "returned", "kept"),
    [(1, 3, 1, 1, 1), (0, 3, 1, 1, 0), (1, 2, 9, 0, 0), (1, 3, 0, 0, 0)],
)
def test_jars_go_home_if_some_are_left_and_all_are_sorted(promised, barges, jars, returned, kept):
    game = arrive("old-nan")
    state = game.table.state
    wait(game, lambda: any("Climb" in each.label for each in game.decision.options))
    state.records["promised-the-jars"] = promised
    state.flags.update(sorted=barges, jars=jars)
    game.answer(next(each.id for each in game.decision.options if "Climb" in each.label))
    wait(game, lambda: game.result)
    assert (state.records.get("jars-returned", 0), state.records.get("promises-kept", 0)) == (returned, kept)


@pytest.mark.parametrize(("healer", "sacking"), [("tamsa", 0), ("vesh", 1)])
def test_maud_gives_wet_sacking_to_a_party_with_no_cleric(healer, sacking):
    game = arrive("wharf", party=("brannoc", "ysolde", "orrin", healer))
    assert game.table.state.flags.get("in-wet-sacking", 0) == sacking


def test_wet_sacking_takes_one_from_the_heat_of_each_of_the_three_furnaces():
    bare, wrapped = (
        in_round(arrive("furnace-hall", flags=flags), 2).table.view().heroes
        for flags in ([], ["in-wet-sacking"])
    )
    assert [one.damage - other.damage for one, other in zip(bare, wrapped, strict=True)] == [3] * 4
