"""What an author wrote and no game will ever show. Only `lanterns check` looks for it."""

from collections import defaultdict
from collections.abc import Iterator

from game.core.problems import Problem
from game.d20.encounters import secrets_of
from game.packs.document import Steps
from game.packs.proof import campaigns
from game.packs.proof.references import Reference, take_apart
from game.packs.proof.sources import Sources
from game.packs.proof.standing import misfits
from game.packs.proof.walk import Story, Walk
from game.quest.box import QuestBox
from game.story.box import Campaign
from game.story.verbs import Finish

Finding = tuple[Steps, str]


def dead_content(box: QuestBox, sources: Sources) -> Iterator[Problem]:
    """The pack has no errors."""
    sheets: dict[str, set[str]] = defaultdict(set)
    stranded: set[str] = set()
    of_cards = campaigns.records_of_cards(box)
    for key, written in sources.campaigns.items():
        campaign = box.campaigns[key]
        walks = campaigns.walks(box, campaign, of_cards)
        for adventure, walk in walks.items():
            sheets[adventure] |= walk.records
        stranded |= {*campaigns.adventures_of(campaign), *campaign.next} - walks.keys()
        for steps, cause in _in_campaign(campaign, walks):
            yield written.problem(cause, *steps, severity="warning")
    for key in sources.adventures:
        # An adventure that its campaign never reaches has one fault, and its records are not to blame.
        earlier = sheets.get(key) or (None if key in stranded else of_cards)
        walk = Walk(Story(box.adventures[key], box), earlier)
        story = (*_unreached(walk), *_never_set(walk), *_idle_secrets(walk))
        for steps, cause in (*story, *_adrift(walk.story), *misfits(key, walk)):
            yield sources.problem(key, steps, cause, "warning")


def _in_campaign(campaign: Campaign, walks: dict[str, Walk]) -> Iterator[Finding]:
    blamed = set(walks)
    for reference, steps in take_apart(campaign, ()).all_references():
        if reference.kind == "adventure" and reference.id not in blamed:
            blamed.add(reference.id)
            yield steps, f"The adventure '{reference.id}' cannot be reached from the campaign's start."
        elif (
            reference.kind == "record"
            and (walk := walks.get(str(steps[1])))
            and not walk.may_be_recorded(reference.id)
        ):
            yield steps, f"The record '{reference.id}' is never written in '{steps[1]}' or before it."


def _references(story: Story) -> list[tuple[Reference, Steps]]:
    return [each for part in (story.outline, *story.parts.values()) for each in part.all_references()]


def _unreached(walk: Walk) -> Iterator[Finding]:
    story = walk.story
    named = {(reference.kind, reference.id) for reference, _ in _references(story)}
    reached = {(visit.kind, visit.id) for visit in walk.visits}
    for kind, key in (*story.parts, *(("flag", key) for key in story.adventure.flags)):
        if (kind, key) in reached:
            continue
        if (kind, key) not in named:
            yield (kind, key), f"Nothing leads to the {kind} '{key}'."
        elif kind != "flag":
            yield (kind, key), f"The {kind} '{key}' cannot be reached from the adventure's start."
    for key in walk.reached("encounter"):
        for challenge in story.adventure.encounters[key].challenges:
            if not walk.shows(key, challenge):
                cause = f"The challenge '{challenge}' is hidden, and nothing in reach adds it here."
                yield ("encounter", key, "challenges", challenge), cause
    for part in (story.outline, *(part for key, part in story.parts.items() if key in reached)):
        for each in part.everything():
            if isinstance(each.term, Finish) and each.steps not in walk.finishes:
                yield each.steps, "This 'finish' cannot be reached."


def _idle_secrets(walk: Walk) -> Iterator[Finding]:
    for key in sorted(walk.reached("encounter")):
        for name, secret in secrets_of(walk.story.adventure.encounters[key]).items():
            if secret.sprung and not walk.springs(key, name):
                cause = "can never go off: its encounter has no combat, and no 'spring' in reach names it."
                yield ("encounter", key, "secrets", name, "sprung"), f"The trap '{name}' {cause}"


def _never_set(walk: Walk) -> Iterator[Finding]:
    """What is set only in dead content has been warned of there."""
    references = _references(walk.story)
    written = {(each.kind, each.id) for each, _ in references if each.key in ("flag", "record")}
    for each, steps in references:
        if (each.kind, each.id) in written:
            continue
        if each.kind == "flag":
            yield steps, f"The flag '{each.id}' is read here, but nothing sets it."
        elif each.kind == "record" and not walk.may_be_recorded(each.id):
            cause = "is read here, but neither this adventure nor one that can come before it writes it."
            yield steps, f"The record '{each.id}' {cause}"


def _adrift(story: Story) -> Iterator[Finding]:
    for key, encounter in story.adventure.encounters.items():
        board = encounter.board(story.box.boards)
        joined = {
            tile
            for space, tile in board.tile_of.items()
            for near in board.adjacent(space)
            if board.tile_of[near] != tile
        }
        for number, beside in enumerate(encounter.beside):
            if number + 1 not in joined:
                cause = f"No space of the tile '{beside.tile.name}' is adjacent to another tile."
                yield ("encounter", key, "beside", number), f"{cause} Check its 'x' and 'y', and the walls."
