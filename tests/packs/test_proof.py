"""What `lanterns check` proves of a story. Each test breaks a sound pack in one way."""

import pytest

from game.core.problems import BrokenFileError
from game.packs import library
from game.packs.library import inspect, load
from game.packs.proof.campaigns import contents
from tests.saves.mill import Mill

STORY = """\
adventure: {id: rats, title: Rats, text: Rats., start: inside}
encounters:
  inside:
    title: Inside
    map: floor
    start: door
    text: Dust.
    goal: Leave.
    challenges:
      sacks: {name: Sacks, at: loft, text: Heavy., roll: {skill: athletics, results: {0: shifted}}}
    exits: {label: Out, do: {go: outside}}
  outside:
    title: Outside
    map: yard
    start: gate
    text: Mud.
    goal: Go home.
    exits: {label: Home, do: {read: home}}
entries:
  shifted: {title: Shifted, text: Dust., do: []}
  home: {title: Home, text: Bed., do: {finish: won}}
flags: {}
"""
SEQUEL = """\
adventure: {id: %s, title: More, text: More., start: here, setup: %s}
encounters:
  here: {title: Here, map: floor, start: door, text: Dust., goal: Go., exits: {label: Go, do: {finish: won}}}
"""
HATCH = '<objectgroup name="doors"><object name="hatch" x="64"><polyline points="0,0 0,64"/></object>'
LATE = "  late: {title: Late, text: Late., do: %s}\nflags:"
READS, WRITES = "{if: {recorded: warned}, then: {heal: 1}}", "{record: warned}"


class Story(Mill):
    def __init__(self, parent):
        super().__init__(parent)
        for name in ("story.yaml", "book.yaml"):
            (self.folder / name).unlink()
        floor = (self.folder / "floor.tmx").read_text()
        self.write("yard.tmx", floor.replace("door", "gate").replace("loft", "pond"))
        self.edit("floor.tmx", "</map>", f"{HATCH}</objectgroup></map>")
        self.write("rats/story.yaml", STORY)

    def change(self, old, new):
        self.edit("rats/story.yaml", old, new)
        return self

    def shifting(self, effects):
        return self.change("do: []", f"do: {effects}")

    def campaign(self, ways, **setups):
        self.write(
            "campaign.yaml", f"campaigns:\n  run:\n    title: Run\n    start: rats\n    next: {ways}\n"
        )
        for key, setup in setups.items():
            self.write(f"{key}/story.yaml", SEQUEL % (key, setup))
        return self

    @property
    def found(self):
        problems = inspect(self.folder).problems
        return [str(each).removeprefix(str(self.folder))[1:].replace("\\", "/") for each in problems]


@pytest.fixture
def story(tmp_path):
    return Story(tmp_path)


def test_the_pack_is_sound_until_it_is_broken(story):
    assert story.found == []


@pytest.mark.parametrize(
    ("effect", "column", "missing"),
    [
        ("{place_token: fire, at: loft}", 64, "space or marker called 'loft'"),
        ("{spawn: {enemy: bog-hound, at: loft}}", 71, "space or marker called 'loft'"),
        ("{drift: water, along: [pond, loft]}", 69, "space or marker called 'loft'"),
        ("{heal: 1, to: {who: party, at: loft}}", 71, "space or marker called 'loft'"),
        ("{if: {not: {is_open: hatch}}}", 61, "door called 'hatch'"),
        ("{Remove-Challenge: sacks}", 59, "challenge called 'sacks'"),
    ],
)
def test_what_an_entry_names_is_in_every_encounter_where_it_can_be_read(story, effect, column, missing):
    story.shifting("{read: home}").change("do: {finish: won}", f"do: [{effect}, {{finish: won}}]")
    cause = f"This entry can be read in the encounter 'outside', which has no {missing}."
    assert f"rats/story.yaml:21:{column}: error: {cause}" in story.found
    with pytest.raises(BrokenFileError):
        load(story.folder)


@pytest.mark.parametrize("leaving", ["{go: outside}", "{read: leave}"])
def test_an_entry_that_follows_a_go_is_read_in_the_next_encounter(story, leaving):
    story.shifting(f"[{leaving}, {{place_token: fire, at: loft}}, {{read: late}}]")
    story.change("do: {go: outside}", "do: {read: leave}")
    story.change("flags:", "  leave: {title: Off, text: Off., do: {go: outside}}\nflags:")
    assert story.change("flags:", LATE % "{place_token: fire, at: pond}").found == []
    (problem,) = story.change("at: pond", "at: door").found
    assert problem.endswith("in the encounter 'outside', which has no space or marker called 'door'.")


def test_a_deadline_may_end_a_challenge_of_one_encounter_but_not_name_its_places(story):
    story.change("start: inside}", "start: inside, deadlines: {time: 5, read: late}}")
    assert story.change("flags:", LATE % "[{remove_challenge: sacks}, {shut: hatch}]").found == []
    (problem,) = story.change("{shut: hatch}", "{place_token: fire, at: loft}").found
    assert problem.endswith("for one map, use a watcher in its encounter.")
    assert story.change("goal: Go home.", "goal: Go home.\n    spend_time: false").found == []


def test_an_enemy_that_goes_by_a_place_needs_it_on_its_map(story):
    story.change("goal: Go home.", "goal: Go home.\n    combat: {enemies: {enemy: rat, at: pond}}")
    cause = "The enemy 'mill:rat' needs a space or marker called 'door', and 'outside' has none."
    assert story.found == [f"rats/story.yaml:18:31: error: {cause}"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{0: shifted}", "{1: shifted}", "'results' needs an entry for 0 successes."),
        ("{0: shifted}", "{0: shifted, 3: lifted}", "There is no entry called 'lifted'."),
        ("at: loft", "at: pond", "There is no space or marker called 'pond'."),
        ("goal: Leave.", "goal: Leave.\n    setup: {place_token: fire, at: pond}", "called 'pond'."),
        ("goal: Leave.", "goal: Leave.\n    combat: {enemies: {enemy: rat, at: pond}}", "called 'pond'."),
        ("finish: won", "finish: lost", "This adventure cannot be won"),
    ],
)
def test_a_gap_in_a_roll_a_thing_off_the_map_and_a_hopeless_adventure_are_errors(story, old, new, cause):
    (problem,) = story.change(old, new).found
    assert "error: " in problem
    assert cause in problem


@pytest.mark.parametrize(
    "home",
    [
        "do: {heal: 1}",
        "do: {read: home}",
        "do: {if: {time_reached: 3}, then: {finish: won}}",
        "choices: [{label: Knock, if: {has: shovel}, do: {finish: won}}, {label: Wait}]",
    ],
)
def test_an_encounter_with_no_sure_way_out_is_blamed_and_not_those_before_it(story, home):
    (problem,) = story.change("do: {finish: won}", home).found
    assert problem.startswith("rats/story.yaml:18:12: error: No exit is sure to lead out of 'outside'")


@pytest.mark.parametrize(
    "home",
    [
        "do: {if: {time_reached: 3}, then: {finish: won}, else: {finish: lost}}",
        "choices: [{label: Back, do: {go: inside}}, {label: Sleep, do: {finish: won}}]",
    ],
)
def test_a_way_out_may_branch(story, home):
    assert story.change("do: {finish: won}", home).found == []


def test_encounters_that_only_lead_to_each_other_are_a_trap(story):
    found = story.shifting("{finish: won}").change("Bed., do: {finish: won}", "Bed., do: {go: inside}").found
    assert [each.partition(" in a circle")[0] for each in found] == [
        "rats/story.yaml:11:12: error: The exits that are always open lead from 'inside'",
        "rats/story.yaml:18:12: error: The exits that are always open lead from 'outside'",
    ]


@pytest.mark.parametrize(
    ("shifting", "late"),
    [
        ("[]", "{read: late}"),
        ("[{finish: won}, {read: late}]", "[]"),
        ("{if: {flagged: dusty}, then: {read: late}}", "{flag: dusty}"),
        ("{if: {not: {flagged: dusty}}, else: {read: late}}", "{flag: dusty}"),
    ],
)
def test_an_entry_that_is_mentioned_may_still_be_out_of_reach(story, shifting, late):
    story.shifting(shifting).change("flags:", LATE % late)
    story.change("flags: {}", "flags: {dusty: Dust}" if "dusty" in late else "")
    cause = "The entry 'late' cannot be reached from the adventure's start."
    assert story.found == [f"rats/story.yaml:22:3: warning: {cause}"]
    assert "mill:rats" in load(story.folder).box.adventures


def test_a_flag_that_is_set_later_opens_what_was_passed_earlier(story):
    story.shifting("{if: {flagged: dusty}, then: {read: late}}").change("flags:", LATE % "[]")
    story.change("flags: {}", "flags: {dusty: Dust}").change(
        "goal: Go home.", "goal: Go.\n    setup: {flag: dusty}"
    )
    assert story.found == []


@pytest.mark.parametrize(
    "more",
    [
        "watchers: {dusk: {if: {time_reached: 3}, do: {read: late}}}",
        "combat: {enemies: {enemy: rat, at: loft}, timers: {round: 2, do: {read: late}}}",
        "companions: pim",
    ],
)
def test_watchers_timers_and_companions_lead_to_entries(story, more):
    story.change("goal: Leave.", f"goal: Leave.\n    {more}").change("flags:", LATE % "[]")
    if "pim" in more:
        pim = "{name: Pim, picture: pim, hp: 3, defense: 2, fallen: {read: late}}"
        story.write("rats/pim.yaml", f"companions: {{pim: {pim}}}")
    assert story.found == []


def test_an_encounter_and_a_finish_behind_a_flag_that_nothing_sets(story):
    story.change("{label: Out, do: {go: outside}}", "{label: Out, do: {finish: won}}")
    story.shifting("{if: {flagged: dusty}, then: [{go: outside}, {finish: lost}]}")
    assert [
        each.partition("story.yaml:")[2] for each in story.change("flags: {}", "flags: {dusty: Dust}").found
    ] == [
        "12:3: warning: The encounter 'outside' cannot be reached from the adventure's start.",
        "20:61: warning: The flag 'dusty' is read here, but nothing sets it.",
        "20:91: warning: This 'finish' cannot be reached.",
        "21:3: warning: The entry 'home' cannot be reached from the adventure's start.",
    ]


def test_a_hidden_challenge_needs_something_in_reach_to_add_it(story):
    story.change("Heavy.,", "Heavy., hidden: true,").shifting("{add_challenge: sacks}")
    assert "warning: The challenge 'sacks' is hidden, and nothing in reach adds it here." in story.found[0]
    assert story.change("goal: Leave.", "goal: Leave.\n    setup: {add_challenge: sacks}").found == []


def test_a_tile_that_joins_no_other_is_a_warning(story):
    assert story.change("map: floor", "map: floor\n    beside: {map: yard, x: 4}").found == []
    (problem,) = story.change("x: 4", "x: 5").found
    assert "6:13: warning: No space of the tile 'yard' is adjacent to another tile." in problem


def test_a_record_is_written_before_it_is_read_and_not_on_another_branch(story):
    assert story.campaign("{rats: [a, b], a: c, b: c}", a=WRITES, b="[]", c=READS).found == []
    cause = "is read here, but neither this adventure nor one that can come before it writes it."
    story.campaign("{rats: [a, b], a: c, b: c}", b=READS)
    assert story.found == [f"b/story.yaml:1:82: warning: The record 'mill:warned' {cause}"]


def test_an_adventure_outside_any_campaign_starts_with_an_empty_sheet(story):
    (problem,) = story.shifting(READS).found
    assert "warning: The record 'mill:warned' is read here" in problem
    assert story.change("recorded: warned", "recorded: defeated").found == []


def test_every_adventure_of_a_campaign_can_be_reached(story):
    (problem,) = story.campaign("{rats: a, b: a}", a="[]", b=READS).found
    assert (
        problem
        == "campaign.yaml:5:24: warning: The adventure 'mill:b' cannot be reached from the campaign's start."
    )
    found = story.campaign("{rats: [a, {adventure: b, if: {recorded: warned}}]}").found
    assert [each.partition("warning: ")[2] for each in found] == [
        "The adventure 'mill:b' cannot be reached from the campaign's start.",
        "The record 'mill:warned' is never written in 'mill:rats' or before it.",
    ]
    assert story.shifting(WRITES).found == []


def test_the_built_in_pack_is_proved_when_it_is_checked(story, monkeypatch):
    story.change("do: {finish: won}", "do: {heal: 1}")
    monkeypatch.setattr(library, "CONTENT", story.folder)
    monkeypatch.setattr(library, "BUILT_IN_MAPS", story.folder)
    monkeypatch.setattr(library, "_read_built_in", library._read_built_in.__wrapped__)
    (problem,) = inspect().problems
    assert problem.message.startswith("No exit is sure to lead out of 'outside'")


def test_a_campaign_has_no_cycle(story):
    (problem,) = story.campaign("{rats: a, a: rats}", a="[]").found
    cause = "This campaign can go round for ever: 'mill:rats' leads to 'mill:a' leads to 'mill:rats'."
    assert problem == f"campaign.yaml:5:24: error: {cause}"


def test_a_campaigns_contents_are_what_can_be_taken_and_met_in_it(story):
    story.edit("decks.yaml", "      - attack: any", "      - {use: Squeak, do: {summon: moth-swarm}}")
    story.change("goal: Leave.", "goal: Leave.\n    combat: {enemies: {enemy: rat, at: loft}}")
    story.shifting("[{lose: jar-of-oil}, {rout: enemies, kind: mudlark}]")
    story.campaign("{rats: a, b: a}", a="{take: shovel}", b="{take: jar-of-oil}")
    found = contents(load(story.folder).box, "mill:run")
    assert (found.items, found.enemies) == ({"mill:shovel"}, {"mill:rat", "moth-swarm"})
