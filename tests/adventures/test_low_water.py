"""The Low Water as a whole: its shape, its endings, and whole games of its two later adventures."""

import pytest

from game.core.driver import Game
from game.d20.events import ExperienceGained
from game.d20.rules import set_table
from game.packs.library import load
from game.story.events import PassageRead
from game.story.state import HeadStart
from tests.adventures.test_first_ventures import results
from tests.adventures.upriver import PARTY, leave, visit, win_the_fight
from tests.adventures.visiting import settle, wait

CAMPAIGN = "the-low-water"
LATER = ["nethering", "the-last-sluice"]


@pytest.fixture(scope="module")
def box():
    return load().box


def test_it_is_three_adventures_of_rising_level(box):
    campaign = box.campaigns[CAMPAIGN]
    route = [campaign.start]
    while ways := campaign.next.get(route[-1]):
        route += [way.adventure for way in ways]
    assert route == ["the-dry-mill", *LATER]
    assert [box.adventures[key].outline.level for key in route] == [1, 2, 3]


@pytest.mark.parametrize("key", LATER)
def test_an_adventure_has_three_fights_a_trap_darkness_and_a_deadline(box, key):
    adventure = box.adventures[key]
    scenes = adventure.encounters.values()
    assert len(adventure.entries) >= 40
    assert sum(bool(each.combat) for each in scenes) == 3
    assert any(secret.sprung for each in scenes for secret in each.secrets.values())
    assert any(each.light == "dark" for each in scenes)
    assert any(deadline.warning for deadline in adventure.outline.deadlines)


def test_every_page_is_short_enough_to_read_aloud_and_is_its_own(box):
    campaign = box.campaigns[CAMPAIGN]
    pages = [(name, each.text) for key in LATER for name, each in box.adventures[key].entries.items()]
    pages += [(name, each.text) for name, each in (campaign.endings | campaign.epilogue).items()]
    assert [name for name, text in pages if not 25 <= len(text.split()) <= 90] == []
    assert len({text for _, text in pages}) == len(pages)


@pytest.mark.parametrize(
    ("key", "start", "flags"),
    [
        ("nethering", "the-hard", ["dabb-called-off"]),
        ("the-last-sluice", "the-porter", ["unannounced", "one-watchman-down"]),
    ],
)
def test_the_barest_way_through_earns_a_level(key, start, flags):
    game = visit(key, start, flags, d20=2)
    while game.decision:
        game = win_the_fight(game) if game.table.in_combat else leave(game, "")
    assert game.result == "won"
    assert 1000 <= sum(each.xp for each in game.log if isinstance(each, ExperienceGained)) < 2000


@pytest.mark.parametrize(
    ("flags", "ending"),
    [
        ({}, "by-main-force"),
        ({"proofs": 3}, "a-quarter-turn"),
        ({"overtopped": 1}, "the-spill"),
        ({"proofs": 3, "overtopped": 1}, "the-spill"),
    ],
)
def test_the_crest_decides_the_ending_and_everybody_has_one_epilogue(box, flags, ending):
    start, log = HeadStart("the-crest", flags=tuple(flags.items())), []
    table = set_table(box, 1, campaign=CAMPAIGN, adventure="the-last-sluice", party=PARTY, head_start=start)
    game = settle(Game(table, watch=log.append))
    leave(win_the_fight(game) if table.in_combat else game, "Go down")
    wait(game, lambda: game.decision is None)
    assert (game.result, table.state.ending) == ("won", ending)
    told = [event.passage.name for event in log if isinstance(event, PassageRead)]
    assert [told.count(name) for name in ("Odile Tench", "Nethering", "Wick")] == [1, 1, 1]


@pytest.mark.parametrize("key", LATER)
def test_random_games_neither_crash_nor_stick(key, size):
    assert len(results(key, "random", size(3, 300), random_party=True)) == size(3, 300)


@pytest.mark.parametrize("key", LATER)
def test_the_tactician_wins_most_games_but_not_all(key, size):
    if not size(False, True):
        pytest.skip("takes minutes, and runs with --full")
    assert 180 <= results(key, "tactician", 300).count("won") <= 270
