"""The Long Dusk as a whole: its shape, its balance and its endings."""

import os
from itertools import product

import pytest

from game.cli.simulation import Trial, play_all
from game.cli.tally import Tally
from game.cli.wanted import Wanted
from game.packs.library import load
from game.packs.proof.campaigns import contents
from game.quest.cards import Item
from game.story.events import PassageRead
from tests.adventures import recording

CAMPAIGN = "the-long-dusk"
STAGES = [
    ["first-light"],
    ["otter-light"],
    ["fourpence-fair", "tallow-barns"],
    ["hare-light"],
    ["pressing-house", "long-walk-home"],
    ["schoolhouse", "under-the-chandlery"],
    ["owl-light", "village-that-was"],
    ["long-dusk"],
]
ADVENTURES = [key for stage in STAGES for key in stage]
# The games of docs/balance.md.
SEEDS = range(1, 301)
ROUTES = list(product(*STAGES))


@pytest.fixture(scope="module")
def box():
    return load().box


def tally(box, trial, seeds, jobs=1):
    total = Tally()
    for outcome in play_all(box, trial, seeds, jobs):
        total.add(outcome)
    assert [(each.seed, each.cause) for each in total.failures] == []
    return total


def test_a_run_is_eight_adventures_of_rising_level_with_four_choices(box):
    campaign = box.campaigns[CAMPAIGN]
    assert [campaign.start] == STAGES[0]
    for level, (stage, following) in enumerate(zip(STAGES, [*STAGES[1:], []], strict=True), 1):
        for key in stage:
            ways = campaign.next.get(key, ())
            assert box.adventures[key].outline.level == level
            assert [way.adventure for way in ways] == following
            assert len(ways) < 2 or all(way.text for way in ways)


def test_the_book_and_the_maps_are_as_large_as_the_boxed_game_s(box):
    adventures = [box.adventures[key] for key in ADVENTURES]
    assert sum(len(each.entries) for each in adventures) >= 400
    assert len({encounter.map for each in adventures for encounter in each.encounters.values()}) >= 34


def test_every_enemy_is_met_and_every_item_can_be_had(box):
    found = contents(box, CAMPAIGN)
    starting = {item for each in box.classes.values() for item in each.items}
    assert found.enemies == set(box.enemies)
    assert found.items | starting == {key for key, card in box.cards.items() if isinstance(card, Item)}


@pytest.mark.parametrize("key", ADVENTURES)
def test_an_adventure_fits_an_evening_and_has_a_deadline(box, key):
    adventure = box.adventures[key]
    assert 4 <= len(adventure.encounters) <= 6
    assert 2 <= sum(bool(each.combat) for each in adventure.encounters.values()) <= 3
    assert any(deadline.warning for deadline in adventure.outline.deadlines)


def test_every_page_is_short_enough_to_read_aloud_and_is_its_own(box):
    campaign = box.campaigns[CAMPAIGN]
    pages = [(name, each.text) for key in ADVENTURES for name, each in box.adventures[key].entries.items()]
    pages += [(name, each.text) for name, each in (campaign.endings | campaign.epilogue).items()]
    assert [name for name, text in pages if not 25 <= len(text.split()) <= 90] == []
    assert len({text for _, text in pages}) == len(pages)


@pytest.mark.parametrize("key", ADVENTURES[1:])
def test_careless_play_neither_crashes_nor_gets_stuck(box, size, key):
    for bot, games in (("random", size(3, 300)), ("brawler", size(2, 300))):
        results = tally(box, Trial(bot, Wanted(key), random_party=True), range(games)).results
        assert results["won"] + results["lost"] == games


@pytest.fixture(scope="module")
def at_the_brazier():
    return recording.replay()


@pytest.mark.parametrize(
    ("choice", "ending"),
    [("Burn the oil", "the-old-price"), ("Burn nothing", "the-dark-valley"), ("Sit down", "the-telling")],
)
def test_a_whole_campaign_reaches_each_ending(at_the_brazier, choice, ending):
    game = recording.copied(at_the_brazier)
    (chosen,) = (each for each in game.decision.options if each.label.startswith(choice))
    events = list(game.answer(chosen.id))
    while game.decision:
        events += game.answer(game.decision.options[0].id)

    state = game.table.state
    assert (game.result, state.ending, len(state.route)) == ("won", ending, 8)
    assert {hero.level for hero in state.heroes.values()} == {8}
    first, *epilogue = (event.passage for event in events if isinstance(event, PassageRead))
    assert first.id == ending
    for person in ("Pim", "Sal Gudgeon", "Ned Harrow", "Clemency Vane", "Lucan Crale", "Maud Tolliver"):
        assert [passage.name for passage in epilogue].count(person) == 1, person


@pytest.fixture(scope="module")
def full(request):
    if not request.config.getoption("--full"):
        pytest.skip("takes hours, and runs with --full")


@pytest.fixture(scope="module")
def alone(full, box):
    """The tally of each bot in each adventure."""
    return {
        (bot, key): tally(box, Trial(bot, Wanted(key), random_party=True), SEEDS, os.cpu_count())
        for bot, key in product(("tactician", "brawler", "random"), ADVENTURES)
    }


@pytest.fixture(scope="module")
def campaigns(full, box):
    """The tally of each route, which parties play until one finishes it or three have failed."""
    totals = {route: Tally() for route in ROUTES}
    for number, (route, total) in enumerate(totals.items(), 1):
        trial = Trial("tactician", Wanted(campaign=CAMPAIGN), random_party=True, route=route)
        for outcome in play_all(box, trial, range(number, 3 * len(ROUTES) + 1, len(ROUTES))):
            total.add(outcome)
            assert not outcome.cause
            if outcome.result == "won":
                break
    return totals


def percent_won(total):
    return 100 * total.results["won"] / total.results.total()


def test_the_tactician_finishes_every_route(campaigns):
    assert [route for route, total in campaigns.items() if not total.routes[",".join(route)]] == []


@pytest.mark.parametrize("key", ADVENTURES)
def test_thought_wins_most_games_and_brawling_far_fewer(alone, key):
    tactician, brawler = (percent_won(alone[bot, key]) for bot in ("tactician", "brawler"))
    if key == "first-light":
        assert tactician >= 90
        assert brawler >= 50
    else:
        least, most, lead = (50, 75, 30) if key == "long-dusk" else (65, 90, 20)
        assert least <= tactician <= most
        assert tactician - brawler >= lead


def test_no_class_decides_whether_a_party_wins(box, alone):
    # Nearly every party wins the first adventure, which would only water the gaps down.
    totals = [alone["tactician", key] for key in ADVENTURES[1:]]
    won, games = sum(each.results["won"] for each in totals), len(totals) * len(SEEDS)
    for name in box.classes:
        won_with = sum(each.wins_with[name] for each in totals)
        games_with = sum(each.games_with[name] for each in totals)
        assert abs(won_with / games_with - (won - won_with) / (games - games_with)) <= 0.1, name


def test_nearly_every_entry_is_read(box, alone, campaigns):
    written = {f"{key}/{entry}" for key in ADVENTURES for entry in box.adventures[key].entries}
    read = {entry for total in (*alone.values(), *campaigns.values()) for entry in total.entries}
    assert len(written & read) >= 0.95 * len(written)
