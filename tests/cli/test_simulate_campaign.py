import pytest

from tests.story import saga


@pytest.fixture
def simulate(lanterns, tmp_path):
    folder = saga.write(tmp_path)
    campaign = folder / "campaign.yaml"
    campaign.write_text(campaign.read_text().replace(", text: Wet., if: {recorded: heard}", ""))
    start = (
        "simulate",
        "--pack",
        folder,
        "--campaign",
        "saga:saga",
        "--bot",
        "random",
        "--seed",
        1,
        "--jobs",
        1,
        "--games",
        4,
    )
    return lambda *more: lanterns(*start, *more)


@pytest.mark.parametrize(("route", "taken", "left"), [("a", "hill", "dale"), ("saga:dale", "dale", "hill")])
def test_a_route_fixes_the_branches(simulate, route, taken, left):
    report = simulate("--route", route, "--json").json
    assert f"saga:{left}" not in report["by_adventure"]
    assert [way.split(",")[2] for way in report["routes"]] == [f"saga:{taken}"]


def test_a_lost_adventure_is_played_again_and_counted_each_time(simulate):
    report = simulate("--json").json
    attempts = report["by_adventure"].values()
    assert report["by_adventure"]["saga:eight"]["won"] == report["won"] == sum(report["endings"].values()) > 0
    assert sum(each["games"] for each in attempts) > sum(each["won"] for each in attempts)
    assert all(sum(n["games"] for n in each["by_class"].values()) == 4 * each["games"] for each in attempts)


def test_it_names_what_no_game_reached(simulate):
    unreached = simulate("--json").json["unreached"]
    assert ("saga:saga/home" in unreached["entries"], "saga:spoon" in unreached["cards"]) == (False, False)
    assert ("gilt-plate" in unreached["cards"], len(unreached["enemies"])) == (True, 35)
    assert "Enemies that no game reached (35)" in simulate().prose


@pytest.mark.parametrize(
    ("route", "cause"),
    [("c", "no branch"), ("dale", "Did you mean 'saga:dale'?"), ("saga:hill,saga:dale", "only one of")],
)
def test_a_route_that_cannot_be_taken_is_wrong_usage(simulate, route, cause):
    run = simulate("--route", route)
    assert (run.status, cause in run.err) == (2, True)
