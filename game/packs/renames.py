"""The ids that a pack used to have, so that saved games can follow them."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from game.core.problems import Problem, did_you_mean
from game.d20.encounters import secrets_of
from game.d20.shelf import D20Shelf
from game.effects.spelling import loose_id, plain_id
from game.packs.files import PackFiles
from game.quest.box import QuestBox


def added_to(box: QuestBox, pack: PackFiles, prefix: str, problems: list[Problem]) -> QuestBox:
    if not pack.renamed:
        return box
    renamed = {prefix + plain_id(old): plain_id(new) for old, new in pack.renamed.items()}
    # What is broken may be just what a name leads to.
    if not any(problem.severity == "error" for problem in problems):
        problems += _leading_nowhere(box, pack, prefix, renamed)
    return replace(box, renamed={**box.renamed, **renamed})


def _leading_nowhere(
    box: QuestBox, pack: PackFiles, prefix: str, renamed: dict[str, str]
) -> Iterator[Problem]:
    assert pack.manifest
    for old, written in pack.renamed.items():
        owner, slash, _ = (prefix + plain_id(old)).rpartition("/")
        known, scope = (_own_ids(box, owner), f"{owner}/") if slash else (_shared_ids(box), prefix)
        if not known:
            cause = f"'{old}' must begin with the id that an adventure, a campaign or a monster has now."
            yield pack.manifest.problem(("renamed", old), cause, at_key=True, severity="warning")
            continue
        name, seen, ids = plain_id(written), set(), set(map(loose_id, known))
        while not (found := {loose_id(scope + name), loose_id(name)} & ids) and name not in seen:
            seen.add(name)
            name = renamed.get(scope + name, name)
        if not found:
            hint = did_you_mean(name, sorted({each.removeprefix(prefix) for each in known}))
            if not slash and (home := _home_of(box, prefix, name)):
                hint = f" An adventure's own id is written with the adventure's, as in '{home}/{old}'."
            cause = f"Nothing is called '{name}', so a saved game would lose its '{old}'.{hint}"
            yield pack.manifest.problem(("renamed", old), cause, severity="warning")


def _home_of(box: QuestBox, prefix: str, name: str) -> str | None:
    ours = (key for key in box.adventures if key.startswith(prefix))
    return next((key.removeprefix(prefix) for key in ours if name in _own_ids(box, key)), None)


def _shelves(box: QuestBox) -> list[D20Shelf]:
    return [shelf for shelf in box.shelves.values() if isinstance(shelf, D20Shelf)]


def _shared_ids(box: QuestBox) -> list[str]:
    decks: list[Collection[str]] = [box.campaigns, box.adventures, box.records, box.boards]
    decks += [box.classes, box.cards, box.enemies, box.tokens, box.statuses]
    decks += [deck for shelf in _shelves(box) for deck in (shelf.cards, shelf.monsters)]
    return [key for deck in decks for key in deck]


def _own_ids(box: QuestBox, owner: str) -> list[str]:
    decks: list[Collection[str]] = [
        shelf.monsters[owner].abilities for shelf in _shelves(box) if owner in shelf.monsters
    ]
    if campaign := box.campaigns.get(owner):
        decks += [campaign.endings, campaign.epilogue]
    if adventure := box.adventures.get(owner):
        decks += [adventure.encounters, adventure.entries, adventure.flags, adventure.companions]
        for each in adventure.encounters.values():
            board = each.board(box.boards)
            decks += [each.challenges, each.watchers, board.spaces, board.doors, secrets_of(each)]
    return [key for deck in decks for key in deck]
