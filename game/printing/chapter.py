"""An adventure's numbers on paper: those of its encounters, challenges, flags and entries."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from itertools import combinations
from typing import Literal, NamedTuple

from game.core import words
from game.effects.effect import Effect, If
from game.effects.terms import Term
from game.packs.proof.references import take_apart
from game.packs.proof.walk import Story, Walk
from game.quest.box import QuestBox
from game.story.adventure import Encounter
from game.story.verbs import Read


class Leaf(NamedTuple):
    """Something in the Challenge Book: an entry, or a part of an encounter that would spoil it."""

    kind: Literal["entry", "challenge", "wave", "timer", "watcher"]
    name: str
    encounter: str = ""


def only_reads(effects: Iterable[Effect]) -> bool:
    """Whether they can be printed without giving anything away."""
    return all(
        isinstance(each, Read) or (isinstance(each, If) and only_reads((*each.then, *each.otherwise)))
        for each in effects
    )


class Chapter:
    """Its numbers depend on the adventure alone, so that parts printed on different days agree."""

    def __init__(self, box: QuestBox, key: str) -> None:
        self.key, self.adventure = key, box.adventures[key]
        self.outline = self.adventure.outline
        self.walk = Walk(Story(self.adventure, box))
        self.encounters = _numbered(dict.fromkeys([self.outline.start, *self.adventure.encounters]))
        self.flags = _numbered(self.adventure.flags)
        self.leaves: dict[Leaf, Term] = {
            Leaf("entry", name): entry for name, entry in self.adventure.entries.items()
        }
        for name, encounter in self.adventure.encounters.items():
            self.leaves |= _secrets(name, encounter)
        self.numbers = {leaf: number for number, leaf in enumerate(_shuffled(self._kin()), 1)}

    def entry(self, name: str) -> int:
        return self.numbers[Leaf("entry", name)]

    def challenge(self, encounter: str, name: str) -> int:
        return list(self.adventure.encounters[encounter].challenges).index(name) + 1

    def space_at(self, encounter: str, place: str) -> str:
        """In words. A marker's name is for its author, and seldom reads well after "the"."""
        board = self.adventure.encounters[encounter].board(self.walk.story.box.boards)
        return words.the(words.spoken(board.space_at(place) or place))

    def played_in(self, kind: str, name: str) -> tuple[str, ...]:
        """The encounters in which an entry or a companion can come up. For one that cannot, all of them."""
        found = {visit.encounter for visit in self.walk.visits if (visit.kind, visit.id) == (kind, name)}
        return tuple(key for key in self.encounters if key in found or not found)

    def anchor(self, reference: str) -> str:
        """For one such as "entry 12"."""
        return f"{self.key}/{reference.lower()}"

    def _kin(self) -> dict[Leaf, set[Leaf]]:
        """What each would spoil if they lay side by side: what it leads to, and its alternatives."""
        families = [[leaf, *_led_to(term)] for leaf, term in self.leaves.items()]
        for encounter in self.adventure.encounters.values():
            families += map(_led_to, encounter.challenges.values())
        kin: dict[Leaf, set[Leaf]] = defaultdict(set)
        for family in families:
            for one, other in combinations(family, 2):
                kin[one].add(other)
                kin[other].add(one)
        return {leaf: kin[leaf] for leaf in self.leaves}


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names, 1)}


def _secrets(key: str, encounter: Encounter) -> dict[Leaf, Term]:
    def each() -> Iterator[tuple[Leaf, Term]]:
        for name, challenge in encounter.challenges.items():
            if challenge.hidden:
                yield Leaf("challenge", name, key), challenge
        for name, watcher in encounter.watchers.items():
            if watcher.text or not only_reads(watcher.do):
                yield Leaf("watcher", name, key), watcher
        for place, wave in enumerate(encounter.combat.waves if encounter.combat else ()):
            yield Leaf("wave", str(place), key), wave
        for place, timer in enumerate(encounter.combat.timers if encounter.combat else ()):
            if not only_reads(timer.do):
                yield Leaf("timer", str(place), key), timer

    return dict(each())


def _led_to(term: Term) -> list[Leaf]:
    references = (reference for reference, _ in take_apart(term, ()).all_references())
    return [Leaf("entry", reference.id) for reference in references if reference.kind == "entry"]


def _shuffled(kin: Mapping[Leaf, set[Leaf]]) -> list[Leaf]:
    """By a hash of the ids, and then with each moved up until it lies beside none of its kin."""
    waiting = deque(sorted(kin, key=lambda leaf: sha256("/".join(leaf).encode()).digest()))
    order: list[Leaf] = []
    refused = 0
    while waiting:
        leaf = waiting.popleft()
        gaps = range(len(order), -1, -1)
        gap = next((at for at in gaps if kin[leaf].isdisjoint(order[max(0, at - 1) : at + 1])), None)
        if gap is None and refused < len(waiting):
            waiting.append(leaf)
            refused += 1
        else:
            order.insert(len(order) if gap is None else gap, leaf)
            refused = 0
    return order
