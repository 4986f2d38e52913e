"""From one adventure to the next: the way on, the second chance and the levels."""

import pytest

from game.core.problems import BrokenFileError
from game.packs.library import load
from tests.story.saga import answer, begin, go_on, leave, write


@pytest.fixture
def game(tmp_path):
    return begin(tmp_path)


def offered(game):
    return [option.id for option in game.decision.options]


def numbers(game, hero):
    return [game.table.box.cards[card].number for card in game.table.state.heroes[hero].cards]


@pytest.mark.parametrize(("way", "ways_on"), [("win", ["hill"]), ("listen", ["hill", "dale"])])
def test_a_record_can_open_a_second_way(game, way, ways_on):
    leave(go_on(leave(game, way)))
    assert offered(game) == [f"onward saga:{key}" for key in ways_on]


def test_the_party_can_be_changed_after_the_first_adventure_and_never_again(game):
    answer(leave(game), "onward saga:two")
    assert game.decision.kind == "muster"
    answer(leave(go_on(game)), "onward saga:hill")
    assert game.decision.kind == "level"


def test_a_find_stays_with_the_party_when_its_holder_leaves(game):
    answer(leave(game, "listen"), "onward saga:two")
    assert "saga:spoon" in game.table.state.heroes["brannoc"].items
    answer(game, "drop brannoc", "pick vesh")
    assert game.table.state.heroes["vesh"].items == ("paired-daggers", "oiled-leathers", "saga:spoon")


def test_a_change_of_class_swaps_the_starting_items_and_keeps_the_finds(game):
    answer(leave(game, "listen"), "onward saga:two", "edit brannoc", "class oracle", "done")
    assert game.table.state.heroes["brannoc"].items == ("ash-spear", "saga:spoon")


def test_a_defeat_brings_no_level(game):
    answer(leave(game, "lose"), "replay")
    assert ({hero.level for hero in game.table.state.heroes.values()}, game.table.state.route) == ({1}, ())


@pytest.mark.parametrize(
    ("pick", "fighter", "wizard"),
    [
        (0, "1 2 3a 4a 5 6a 7a 8 9a 10 11 12a", "1 2 3c 3d 4a 5a 5b 6a 7a 7b 8a 9a 9b 10a"),
        (-1, "1 2 3a 4b 5 6b 7b 8 9b 10 11 12b", "1 2 3c 3d 4b 5c 5d 6b 7b 7c 8b 9b 9c 10b"),
    ],
)
def test_a_campaign_takes_its_heroes_from_level_1_to_8(game, pick, fighter, wizard):
    for level in range(1, 8):
        assert {hero.level for hero in game.table.state.heroes.values()} == {level}
        go_on(leave(game), pick)
    assert (numbers(game, "brannoc"), numbers(game, "orrin")) == (fighter.split(), wizard.split())
    assert game.table.view().figures["brannoc"].hp == game.table.box.classes["fighter"].levels[8].hp
    assert leave(game).result == "won"


def test_the_sheet_keeps_the_route_the_records_and_the_defeats(game):
    answer(leave(go_on(leave(game, "listen")), "lose"), "replay")
    view = go_on(leave(game)).table.view()
    assert (view.sheet.campaign, view.sheet.route, view.sheet.defeats) == ("The Saga", ("One", "Two"), 1)
    assert view.records == ("You heard of the dale", "Defeated 1")


@pytest.mark.parametrize(
    ("first", "pages"),
    [(["listen"], ["The Wise End", "Home"]), (["lose", "win"], ["The Plain End", "Bruises", "Home"])],
)
def test_the_ending_and_the_epilogue_are_built_from_the_sheet(game, first, pages):
    for way in (*first, *["win"] * 6):
        go_on(leave(game, way))
    answer(game, "set-out", "continue", "leave win")
    read = []
    while game.decision:
        read.append(game.table.view().page.title)
        game.answer("continue")
    assert (read, game.result, game.table.view().sheet.ending) == (pages, "won", pages[0])


def test_the_map_names_only_the_places_that_the_party_has_heard_of(game):
    chart = leave(go_on(leave(game))).table.view().sheet.chart
    assert [(stop.title, stop.won) for stop in chart.stops.values() if stop.title] == [
        ("One", True),
        ("Two", True),
        ("Hill", False),
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("You got there.}", "You got there., if: {recorded: heard}}", "might reach none"),
        (", if: {recorded: heard}}\n      plain", "}\n      plain", "none after it could be reached"),
        ("two: [21, 48], ", "", "no place for 'saga:two'"),
        ("[21, 48]", "[21, 480]", "100"),
    ],
)
def test_a_campaign_that_could_not_be_ended_or_drawn_is_refused(tmp_path, old, new, cause):
    path = write(tmp_path) / "campaign.yaml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(BrokenFileError, match=cause):
        load(path.parent)
