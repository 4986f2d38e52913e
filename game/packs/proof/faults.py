"""Faults of a story that would break a game. An author's pack does not load with one."""

from collections.abc import Iterator

from game import rulesets
from game.core.problems import Problem
from game.d20.encounters import secrets_of
from game.packs.adventures import DOOR, PLACE, names_on
from game.packs.document import Steps
from game.packs.proof import campaigns
from game.packs.proof.references import take_apart
from game.packs.proof.sources import Sources
from game.packs.proof.traps import traps
from game.packs.proof.walk import Story, Use, Walk
from game.quest.box import QuestBox
from game.story.adventure import LAST_TIME
from game.story.box import Campaign

_TRAP = f"so a party at Time {LAST_TIME} could be trapped"


def faults(box: QuestBox, sources: Sources) -> Iterator[Problem]:
    for key in sources.adventures:
        walk = Walk(Story(box.adventures[key], box))
        for steps, cause in (*_misplaced(walk), *_endless(walk), *_too_high(walk)):
            yield sources.problem(key, steps, cause, "error")
    for key, written in sources.campaigns.items():
        if key in box.campaigns and (circle := campaigns.cycle(box.campaigns[key])):
            cause = f"This campaign can go round for ever: {' leads to '.join(map(repr, circle))}."
            yield written.problem(cause, "next", circle[-2])
        for steps, cause in _mixed(box, box.campaigns[key]) if key in box.campaigns else ():
            yield written.problem(cause, *steps)


def _mixed(box: QuestBox, campaign: Campaign) -> Iterator[tuple[Steps, str]]:
    """One party plays a whole campaign, and a hero is of one rule set."""
    rules = {key: box.adventures[key].outline.rules for key in campaign.adventures if key in box.adventures}
    for reference, steps in take_apart(campaign, ()).all_references() if campaign.start in rules else ():
        first = rules[campaign.start]
        if reference.key == "adventure" and (its := rules.get(reference.id, first)) != first:
            yield (
                steps,
                f"'{reference.id}' is for the {its} rules, but the campaign starts under the {first} rules.",
            )


def _too_high(walk: Walk) -> Iterator[tuple[Steps, str]]:
    outline = walk.story.adventure.outline
    if outline.level > (top := rulesets.named(outline.rules).top_level):
        yield ("adventure", "level"), f"Heroes of the {outline.rules} rules go up to level {top}."


def _misplaced(walk: Walk) -> Iterator[tuple[Steps, str]]:
    names = {
        key: {
            **names_on(encounter.board(walk.story.box.boards)),
            "challenge": list(encounter.challenges),
            "secret": list(secrets_of(encounter)),
        }
        for key, encounter in walk.story.adventure.encounters.items()
    }
    for use in walk.uses:
        kind, here = use.reference.kind, names[use.visit.encounter]
        # A deadline may shut a door or end a challenge, if the party is where that is.
        harmless = use.visit.roving and kind in (DOOR, "challenge", "secret")
        if kind in here and use.reference.id not in here[kind] and not harmless:
            yield walk.written_at(use), _not_there(use)


def _not_there(use: Use) -> str:
    visit, missing = use.visit, f"{use.reference.kind} called '{use.reference.id}'"
    if visit.kind == "adventure":
        cause = f"This can happen in the encounter '{visit.encounter}', which has no {missing}."
    elif visit.kind == "entry":
        cause = f"This entry can be read in the encounter '{visit.encounter}', which has no {missing}."
    else:
        cause = f"The {visit.kind} '{visit.id}' needs a {missing}, and '{visit.encounter}' has none."
    if visit.roving and use.reference.kind == PLACE:
        cause += " A deadline or a defeat can come anywhere: for one map, use a watcher in its encounter."
    return cause


def _endless(walk: Walk) -> Iterator[tuple[Steps, str]]:
    dead_ends, circling = traps(walk.story.adventure, walk.reached("encounter"))
    for key in dead_ends:
        cause = f"No exit is sure to lead out of '{key}', {_TRAP}."
        remedy = (
            "One with no 'if' must come to a 'go' or a 'finish', "
            "through choices with no 'if' and through both 'then' and 'else'."
        )
        yield ("encounter", key, "exits"), f"{cause} {remedy}"
    for key in circling:
        cause = f"The exits that are always open lead from '{key}' in a circle and to no 'finish', {_TRAP}."
        yield ("encounter", key, "exits"), cause
    if not (dead_ends or circling) and "won" not in walk.finishes.values():
        yield ("adventure",), "This adventure cannot be won: no 'finish: won' can be reached from its start."
