"""The figures behind `lanterns simulate`, and its verdict on a new enemy."""

import pytest
import yaml

from game.cli.measures import comparison
from game.cli.measures.encounters import Visit
from game.cli.measures.samples import Rate, Sample
from game.cli.measures.verdict import Verdict
from game.cli.simulation import Trial
from game.cli.tally import Outcome, Tally
from game.cli.wanted import Wanted
from game.packs.library import CONTENT, load

RAT = {
    "name": "Rat",
    "level": 1,
    "type": "beast",
    "hp": 7,
    "defense": {"weapon": 2, "spell": 3},
    "attack": {"dice": [5, 3, 2], "damage": 1},
    "actions": [{"attack": "any"}, {"move": "toward"}],
}
# What the party takes from each of the built-in enemies of level 1.
RIVALS = {"bog-hound": 10, "mudlark": 12, "moth-swarm": 14, "hollow-walker": 20}
QUICKLY = ("--bot", "brawler", "--jobs", 1, "--seed", 1)


@pytest.fixture
def den(tmp_path):
    """A pack that holds one enemy and nothing else."""

    def write(**changes):
        folder = tmp_path / "den"
        folder.mkdir(exist_ok=True)
        (folder / "pack.yaml").write_text("{format: 1, id: den, title: The Den}")
        (folder / "rat.yaml").write_text(yaml.safe_dump({"enemies": {"rat": RAT | changes}}))
        return folder

    return write


def plan(folder, bot="brawler"):
    box = load(folder).box
    return box, comparison.plan(box, "den:rat", Trial(bot, Wanted("first-light")))


def skirmishes(damages):
    tally = Tally()
    for seed, damage in enumerate(damages):
        tally.add(Outcome(seed, (), "won", visits=[Visit("skirmish/skirmish", True, damage=damage)]))
    return tally


def judge(folder, damages):
    tallies = {key: skirmishes([damage] * len(damages)) for key, damage in RIVALS.items()}
    return Verdict(*plan(folder), {"den:rat": skirmishes(damages), **tallies})


@pytest.mark.parametrize(
    ("won", "games", "low", "high"),
    # With no wins, Wilson's interval ends at z² / (n + z²).
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 3.8415 / 13.8415), (20, 20, 20 / 23.8415, 1), (0, 0, 0, 1)],
)
def test_a_rate_has_wilsons_interval(won, games, low, high):
    assert Rate(won, games).likely == pytest.approx((low, high), abs=1e-4)


def test_a_sample_has_a_mean_a_margin_and_a_usual_range():
    sample = Sample([0, 2, 2, 3, 3, 3, 3, 4, 4, 6])
    assert (sample.sum, sample.mean, sample.usual) == (30, 3, (2, 4))
    assert sample.margin == pytest.approx(1.96 * (22 / 9 / 10) ** 0.5, abs=1e-3)
    assert (Sample().mean, Sample([7]).margin, Sample([7]).usual_words) == (0, 0, "usually 7")


@pytest.mark.parametrize(
    ("damages", "standing"),
    [
        ([15] * 10, "fits"),
        ([24] * 10, "fits"),
        ([25] * 10, "stronger"),
        ([8] * 10, "fits"),
        ([7] * 10, "weaker"),
        ([90] * 9, "unsure"),
        ([0, 52] * 5, "unsure"),
    ],
)
def test_an_enemy_is_judged_by_the_damage_that_it_deals(den, damages, standing):
    assert judge(den(), damages).standing == standing


@pytest.mark.parametrize(
    ("changes", "damage", "advice"),
    [
        ({"hp": 12}, 40, "lower its Hit Points from 12 to 9."),
        ({"hp": 2}, 1, "raise its Hit Points from 2 to 5."),
        ({"hp": 13, "attack": {"dice": [8, 6, 4], "damage": 2}}, 40, "Or make it level 3"),
        ({}, 40, "look at its actions, skulls and specials"),
        ({}, 0, "It never hurt a hero"),
        ({"defense": {"weapon": 2, "spell": 9}}, 15, "the brawler casts no spells"),
    ],
)
def test_the_verdict_says_what_to_change(den, changes, damage, advice):
    assert advice in " ".join(judge(den(**changes), [damage] * 10).advice)


def test_built_in_bosses_are_rivals_only_for_a_boss(den):
    _, ordinary = plan(den(level=8, hp=40), "tactician")
    _, boss = plan(den(level=8, hp=100), "tactician")
    assert set(boss.rivals) - set(ordinary.rivals) == {"the-unremembered"}
    assert (ordinary.copies, boss.copies) == (4, 2)


@pytest.mark.parametrize(("written", "fought"), [(0, 1), (12, 8)])
def test_an_enemy_beyond_the_levels_is_compared_at_the_nearest(den, written, fought):
    _, planned = plan(den(level=written), "random")
    assert {(trial.wanted.level, trial.bot) for trial in planned.trials.values()} == {(fought, "brawler")}


def test_a_copy_of_a_built_in_enemy_measures_exactly_the_same(lanterns, den):
    twin = den(**_as_written("bog-hound"))
    report = lanterns("simulate", "--pack", twin, "--fight", "den:rat", "--games", 3, "--json", *QUICKLY).json
    fights = report["comparisons"]["den:rat"]["by_enemy"]
    assert set(fights) == {"den:rat", *RIVALS}
    assert fights["den:rat"] == fights["bog-hound"] != fights["mudlark"]
    assert report["games"] == report["by_encounter"]["skirmish/skirmish"]["visits"] == 3


def _as_written(enemy):
    files = (yaml.safe_load(path.read_bytes()) for path in (CONTENT / "enemies").glob("*.yaml"))
    return next(file["enemies"][enemy] for file in files if enemy in file["enemies"])


def test_a_lone_card_is_measured_in_the_terminal(lanterns, den):
    brute = den(hp=12, attack={"dice": [9, 9, 9], "damage": 3})
    run = lanterns("simulate", "--pack", brute, "--fight", "den:rat", "--games", 1, "--compare", 10, *QUICKLY)
    for said in (
        "den:rat at level 1",
        "Rat is strong for level 1.",
        "> den:rat 12 2/3 9/9/9 for 3",
        "mudlark",
    ):
        assert said in run.prose


def test_a_lone_card_is_fought_in_the_terminal(lanterns, den):
    run = lanterns("text", "--json", "--pack", den(), "--fight", "den:rat", "--seed", 1, typed=["set-out"])
    assert [enemy["hp"] for enemy in run.lines[-1]["state"]["enemies"]] == [7]


def test_nothing_is_compared_unasked(lanterns, den):
    for fight in (["mudlark"], ["den:rat", "--compare", 0]):
        run = lanterns("simulate", "--pack", den(), "--games", 1, "--json", *QUICKLY, "--fight", *fight)
        assert run.json["comparisons"] == {}
