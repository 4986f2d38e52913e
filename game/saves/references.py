"""The content that a saved state names, and cannot be played without."""

from collections.abc import Container, Iterable, Iterator

from game.quest.box import QuestBox
from game.quest.state import QuestState
from game.story.arena import lay_out

_Need = tuple[str, Iterable[str | None], Container[str]]


def missing(box: QuestBox, state: QuestState) -> list[tuple[str, str]]:
    """The kind and id of each thing that is not in the box. Flags and challenges may go unmissed."""
    needs = [*_from_the_decks(box, state), *_from_the_adventure(box, state)]
    lost = ((kind, key) for kind, keys, known in needs for key in keys if key and key not in known)
    return list(dict.fromkeys(lost))


def _from_the_decks(box: QuestBox, state: QuestState) -> Iterator[_Need]:
    yield "campaign", [state.campaign], box.campaigns
    yield "adventure", [None if state.skirmish else state.adventure, *state.route], box.adventures
    if state.skirmish:
        yield "map", [state.skirmish.map], box.boards
        yield "enemy", state.skirmish.enemies, box.enemies
    yield "record", [*state.records, *state.records_before], box.records
    for hero in (*state.heroes.values(), *state.heroes_before.values()):
        yield "class", [hero.hero_class], box.classes
        yield "card", [hero.ancestry, *hero.cards, *hero.items], box.cards
    yield "card", [*state.uses, *state.unclaimed], box.cards
    yield "enemy", [enemy.card for enemy in state.enemies.values()], box.enemies
    yield "status", [status.card for status in state.statuses], box.statuses
    yield "token", [token for _, token in state.tokens], box.tokens


def _from_the_adventure(box: QuestBox, state: QuestState) -> Iterator[_Need]:
    adventure = box.adventures.get(state.adventure)
    if state.skirmish and state.skirmish.map in box.boards:
        adventure = lay_out(state.skirmish, box.boards[state.skirmish.map])
    if adventure is None:
        return
    yield "encounter", [state.encounter, state.head_start.encounter], adventure.encounters
    yield "companion", [each.card for each in state.companions.values()], adventure.companions
    for kind, known in (("encounter", adventure.encounters), ("entry", adventure.entries)):
        yield kind, [task.subject for task in state.agenda if task.kind == kind], known
    if encounter := adventure.encounters.get(state.encounter or adventure.outline.start):
        spaces = [*state.spaces.values(), *(space for space, _ in state.tokens)]
        board = encounter.board(box.boards)
        yield "space", [*spaces, *state.vanished], board.spaces
        yield "door", state.open_doors, board.doors
        if state.combat or any(task.kind in ("combat", "deal") for task in state.agenda):
            yield "combat in", [None if encounter.combat else state.encounter], ()
