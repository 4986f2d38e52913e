"""The content that a saved state names, and cannot be played without."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game import rulesets
from game.core import language
from game.core.problems import RefusalError
from game.quest.box import QuestBox
from game.rulesets.rulebook import Need
from game.story.state import StoryState


def missing(box: QuestBox, state: StoryState) -> list[tuple[str, str]]:
    """The kind and id of each thing that is not in the box. Flags and challenges may go unmissed."""
    needs = [*_from_the_decks(box, state), *_from_the_adventure(box, state)]
    lost = ((kind, key) for kind, keys, known in needs for key in keys if key and key not in known)
    return list(dict.fromkeys(lost))


def require(box: QuestBox, state: StoryState, packs: Mapping[str, Path]) -> None:
    """Raises RefusalError, whose message is a clause that names what is missing."""
    if lost := missing(box, state):
        things = language.listed(f"the {kind} '{key}'" for kind, key in lost)
        sources = "".join(
            f". The game was saved with the pack '{name}', from {folder}"
            for name, folder in packs.items()
            if any(key.startswith(f"{name}:") for _, key in lost)
        )
        raise RefusalError(f"it needs {things}, which cannot be found{sources}")


def _from_the_decks(box: QuestBox, state: StoryState) -> Iterator[Need]:
    rulebook = rulesets.of(state)
    adventures = [key for key, each in box.adventures.items() if each.outline.rules == state.rules]
    yield "campaign", [state.campaign], box.campaigns
    yield "adventure", [None if state.skirmish else state.adventure, *state.route], adventures
    if state.skirmish:
        yield "map", [state.skirmish.map], box.boards
        yield "enemy", state.skirmish.enemies, rulebook.enemies(box)
    yield "record", [*state.records, *state.records_before], box.records
    yield from rulebook.needs(box, state)


def _from_the_adventure(box: QuestBox, state: StoryState) -> Iterator[Need]:
    if not (state.skirmish.map in box.boards if state.skirmish else state.adventure in box.adventures):
        return
    table = rulesets.reopen(box, state)
    adventure = table.adventure
    yield "encounter", [state.encounter, state.head_start.encounter], adventure.encounters
    for kind, known in (("encounter", adventure.encounters), ("entry", adventure.entries)):
        yield kind, [task.subject for task in state.agenda if task.kind == kind], known
    if (state.encounter or adventure.outline.start) in adventure.encounters:
        yield from rulesets.of(state).needs_on_the_map(table)
        yield "space", state.vanished, table.whole_board.spaces
        yield "door", state.open_doors, table.whole_board.doors
        if table.in_combat or any(task.kind in ("combat", "deal") for task in state.agenda):
            yield "combat in", [None if table.encounter.combat else state.encounter], ()
