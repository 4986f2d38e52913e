"""`lanterns simulate --report`, and the figures for each encounter."""

import re
from html.parser import HTMLParser
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import simulation
from game.cli.measures.samples import Rate
from game.cli.report import layout
from game.cli.report.graph import Graph, Node
from game.cli.report.story import StoryGraphs
from game.cli.tally import Tally
from game.packs.library import load
from tests.story import saga

MARKUP = "<script>&$x^$ {{ 7 }} 李"
# The brawler takes the only exits and tries no challenge, so every game is the same.
STAIRS = f"""
adventure:
  id: stairs
  title: "{MARKUP}"
  text: Down you go.
  start: top
  deadlines: {{time: 9, read: late}}
flags: {{key: you have the key}}
encounters:
  top:
    title: "{MARKUP}"
    map: lamp-yard
    start: start
    text: It is steep.
    goal: Go down.
    spend_time: false
    challenges:
      peer: {{name: Peer, at: start, text: Dark., free: true,
             roll: {{skill: nature, results: {{0: dim, 3: clear}}}}}}
    exits: {{label: Fall, do: {{read: tumble}}}}
  foot:
    title: The Foot
    map: lamp-yard
    start: start
    text: It is hard.
    goal: Leave.
    setup: [{{damage: 1, to: party}}, {{advance_time: 1}}, {{if: {{flagged: key}}, then: {{read: locked}}}}]
    exits: {{label: Give up, do: {{finish: lost}}}}
    watchers: {{dawn: {{if: {{time_reached: 15}}, do: {{finish: won}}}}}}
entries:
  tumble: {{title: "{MARKUP}", text: Ow., do: [{{damage: 2, to: party}}, {{advance_time: 3}}, {{go: foot}}]}}
  dim: {{title: Dim, text: Nothing.}}
  clear: {{title: Clear, text: Stairs.}}
  late: {{title: Late, text: Too late.}}
  locked: {{title: Locked, text: No key.}}
  stray: {{title: Stray, text: Nobody reads this.}}
"""
QUICKLY = ("--bot", "brawler", "--jobs", 1, "--seed", 1, "--games", 2)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.source, self.tags, self.texts = path.read_text(encoding="utf-8"), [], []
        self.feed(self.source)
        self.prose = " ".join(" ".join(self.texts).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)

    def nodes(self, kind):
        classes = ((each["data-id"], each["class"].split()) for _, each in self.tags if "data-id" in each)
        return {name: standing for name, (_, its, standing) in classes if its == kind}

    @property
    def plots(self):
        return [each["aria-label"] for _, each in self.tags if each.get("class") == "plot"]


@pytest.fixture
def stairs(tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()
    (folder / "pack.yaml").write_text("{format: 1, id: test, title: Test}")
    (folder / "stairs.yaml").write_text(STAIRS, encoding="utf-8")
    return folder


@pytest.fixture
def report(lanterns, tmp_path):
    def write(*arguments):
        run = lanterns("simulate", *QUICKLY, *arguments, "--report", tmp_path / "report.html")
        assert run.status == 0, run.err
        return Page(tmp_path / "report.html")

    return write


def test_time_and_damage_are_charged_to_the_encounter_where_they_are_taken(lanterns, stairs):
    assert lanterns("simulate", *QUICKLY, "--pack", stairs, "--json").json["by_encounter"] == {
        "test:stairs/top": {"visits": 2, "won": 2, "time": 6, "damage": 16, "knockouts": 0, "rounds": 0},
        "test:stairs/foot": {"visits": 2, "won": 0, "time": 2, "damage": 8, "knockouts": 0, "rounds": 0},
    }


def test_a_challenge_is_counted_once_a_game(lanterns, stairs):
    run = lanterns("simulate", *QUICKLY, "--pack", stairs, "--json", "--bot", "tactician")
    assert run.json["challenges"] == {"test:stairs/top/peer": 2}


def test_an_adventures_page_marks_what_was_not_reached(report, stairs):
    page = report("--pack", stairs)
    assert page.nodes("entry") == {
        "tumble": "reached",
        **dict.fromkeys(("dim", "clear", "late"), "unreached"),
        **dict.fromkeys(("locked", "stray"), "dead"),
    }
    assert page.nodes("challenge") == {"peer": "unreached"}
    for said in (
        "The Foot stopped the party most often: 2 of 2 times.",
        "No game went past Time 4, so the deadline at Time 9 never came.",
        "No game can ever read ‘locked’ or ‘stray’.",
        "3 entries went unread.",
    ):
        assert said in page.prose


def test_the_page_stands_alone_and_an_authors_words_stay_words(report, stairs):
    page = report("--pack", stairs)
    addresses = [each[key] for _, each in page.tags for key in each if key.endswith(("src", "href"))]
    addresses += re.findall(r"url\(['\"]?(.{5})", page.source)
    assert addresses
    assert [address for address in addresses if not address.startswith(("data:", "#"))] == []
    assert "script" not in dict(page.tags)
    assert f"Wins, Time and damage in each encounter of {MARKUP}" in page.plots
    # The heading, a plot's row, the table's row, and the encounter and entry in the graphs.
    assert page.texts.count(MARKUP) >= 5


def test_the_same_games_give_the_same_page_over_the_old_one(report, stairs):
    assert report("--pack", stairs).source == report("--pack", stairs).source


def test_a_fights_page_compares_its_enemy(report):
    page = report("--fight", "mudlark,mudlark")
    assert page.plots == [
        "Won",
        "Damage that the party took",
        "Rounds that it lasted",
        "Mudlark beside the built-in enemies of level 1",
    ]
    assert "Too few skirmishes to judge Mudlark." in page.prose
    assert "Story graph" not in page.prose


def test_a_campaigns_page_has_the_branch_not_taken(report, tmp_path):
    folder = saga.write(tmp_path)
    (folder / "campaign.yaml").write_text(
        "records: {heard: you heard}\nitems: {spoon: {name: Spoon, number: 1, icon: key}}\n"
        "campaigns: {saga: {title: Saga, start: one, next: {one: [hill, dale]}, endings: "
        "{end: {title: The End, text: Done.}}}}"
    )
    page = report("--pack", folder, "--campaign", "saga:saga", "--route", "a")
    assert page.nodes("adventure") == {
        "saga:one": "reached",
        "saga:hill": "reached",
        "saga:dale": "unreached",
    }
    assert "No game came to Dale." in page.prose
    assert "Endings of the campaigns won" in page.plots


def test_games_that_never_begin_still_have_a_page(report, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_DECISIONS", 0)
    assert "2 games got stuck or crashed." in report("--fight", "mudlark").prose


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [("notes.yaml", 2, "ends in .html"), ("mine.html", 1, "is not a report"), ("no/r.html", 1, "no folder")],
)
def test_a_bad_destination_is_refused_before_any_game(lanterns, tmp_path, name, status, cause):
    (tmp_path / "mine.html").write_text("<p>Mine</p>")
    run = lanterns("simulate", *QUICKLY, "--json", "--report", tmp_path / name)
    assert (run.status, cause in run.json["error"], "Playing" in run.err) == (status, True, False)
    assert (tmp_path / "mine.html").read_text() == "<p>Mine</p>"


def test_a_graph_follows_what_is_written(stairs):
    top, foot, any_time, strays = StoryGraphs(load(stairs).box, "test:stairs", Tally()).parts
    assert {(source[1], target[1]): label for (source, target), label in top.links.items()} == {
        ("top", "peer"): "",
        ("peer", "dim"): "0+",
        ("peer", "clear"): "3+",
        ("top", "tumble"): "",
        ("tumble", "foot"): "",
    }
    assert {name for _, name in foot.nodes} == {"foot", "locked", "won", "lost"}
    assert (list(any_time.links.values()), list(strays.nodes)) == (["Time 9"], [("entry", "stray")])


def assert_is_drawn_whole(graph):
    drawings = layout.draw(graph)
    drawn = [box.node for each in drawings for box in each.boxes if box.node.games]
    assert sorted(map(str, drawn)) == sorted(str(node) for node in graph.nodes.values() if node.games)
    assert sum(len(each.arrows) for each in drawings) == sum(start != end for start, end in graph.links)
    for each in drawings:
        for box in each.boxes:
            assert 0 <= box.x <= each.width - each.box_width
            assert 0 <= box.y <= each.height - each.box_height
        for one, other in combinations(each.boxes, 2):
            assert abs(one.x - other.x) >= each.box_width or abs(one.y - other.y) >= each.box_height


def test_every_built_in_entry_is_drawn_and_no_box_hides_another():
    box = load().box
    for key, adventure in box.adventures.items():
        story = StoryGraphs(box, key, Tally())
        assert {node.id for graph in story.parts for node in graph.missed} == set(adventure.entries)
        for graph in (story.overview, *story.parts):
            assert_is_drawn_whole(graph)


def test_any_tangle_of_links_can_be_drawn(size):
    @settings(max_examples=size(60, 3000), deadline=None, derandomize=True)
    @given(st.lists(st.tuples(st.integers(0, 13), st.integers(0, 13)), max_size=40))
    def draw(links):
        nodes = {("entry", str(n)): Node("entry", str(n), "An entry", Rate(1, 1)) for n in range(14)}
        keys = list(nodes)
        assert_is_drawn_whole(Graph("Tangle", nodes, {(keys[a], keys[b]): "" for a, b in links}))

    draw()
