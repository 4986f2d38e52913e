"""Every way through an adventure: what can be reached, and in which encounter.

A roll may have any result and a condition may go either way, unless it needs a flag or a record that nothing
in reach sets. So what the walk does not reach, no game does.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game import rulesets
from game.d20.verbs.fortunes import Travel
from game.effects.conditions import AllOf, AnyOf, Condition, Not
from game.effects.effect import Effect, If
from game.effects.terms import Term
from game.packs.document import Steps
from game.packs.proof.references import Part, Reference, take_apart
from game.quest.box import QuestBox
from game.story.adventure import Adventure, Challenge
from game.story.verbs import AdvanceTime, Finish, Go, IsFlagged, IsRecorded, Read

# The keys that bring a card into play, and with it whatever the card does.
BRINGING = (
    *("enemy", "summon", "take", "place_token", "status", "companion"),
    *("monster", "wares", "learn", "give", "knows", "spells"),
)
_CARDS = ("enemy", "item", "token", "status", "spell", "card")
# The keys that change something of the encounter in which they are played.
_LOCAL = ("add_challenge", "spring")


class Story:
    """An adventure taken apart, with the cards that it may bring into play."""

    def __init__(self, adventure: Adventure, box: QuestBox) -> None:
        self.adventure, self.box = adventure, box
        self.outline = take_apart(adventure.outline, ("adventure",))
        self.parts = {
            (kind, key): take_apart(term, (kind, key))
            for kind, terms in self._sections().items()
            for key, term in terms.items()
        }
        """By kind and id."""
        self._decks = rulesets.named(adventure.outline.rules).decks(box)
        self._cards: dict[tuple[str, str], Part] = {}

    def _sections(self) -> dict[str, Mapping[str, Term]]:
        adventure = self.adventure
        return {
            "encounter": adventure.encounters,
            "entry": adventure.entries,
            "companion": adventure.companions,
        }

    def part(self, kind: str, key: str) -> Part | None:
        """None for a card that has a fault of its own."""
        if kind not in self._decks:
            return self.parts.get((kind, key))
        if (kind, key) not in self._cards and (card := self._decks[kind].get(key)):
            self._cards[kind, key] = take_apart(card, (kind, key))
        return self._cards.get((kind, key))


class Visit(NamedTuple):
    """An encounter, entry or card, played in one encounter."""

    kind: str
    id: str
    encounter: str
    roving: bool = False
    """It comes wherever the party happens to be, as a deadline does."""


@dataclass(frozen=True, slots=True)
class Use:
    """A reference that can be played, or asked about, on a visit."""

    reference: Reference
    steps: Steps
    visit: Visit


Whereabouts = frozenset[str]
"""The encounters in which the next entry may be read: none, if the adventure is sure to have ended."""


class Walk:
    def __init__(self, story: Story, records: Collection[str] | None = None) -> None:
        """`records` are those that may be on the sheet as the adventure begins. By default, any."""
        self.story, self._earlier = story, records
        self.visits: dict[Visit, Whereabouts] = {}
        """With where each may leave the party."""
        self.uses: set[Use] = set()
        self.finishes: dict[Steps, str] = {}
        self.brought_by: dict[Visit, Steps] = {}
        self._done: set[tuple[str, str]] = set()
        """The key and id of each reference that can be played, such as ("flag", "alarm")."""
        self._added: set[tuple[str, str, str]] = set()
        """Each challenge that can be added, and each trap that can be set off: key, encounter and id."""
        self._queue: list[Visit] = []
        # Each pass can only learn more, so the walk ends when one learns nothing.
        known = None
        while (learnt := (dict(self.visits), len(self._done), len(self._added))) != known:
            known = learnt
            self._pass()

    def reached(self, kind: str) -> set[str]:
        return {visit.id for visit in self.visits if visit.kind == kind}

    @property
    def records(self) -> set[str]:
        """Those that may be on the sheet as the adventure ends."""
        return {*(self._earlier or ()), *(name for key, name in self._done if key == "record")}

    def shows(self, encounter: str, challenge: str) -> bool:
        hidden = self.story.adventure.encounters[encounter].challenges[challenge].hidden
        return not hidden or ("add_challenge", encounter, challenge) in self._added

    def springs(self, encounter: str, secret: str) -> bool:
        """Nobody steps on a square outside a combat."""
        fought = self.story.adventure.encounters[encounter].combat is not None
        return fought or ("spring", encounter, secret) in self._added

    def may_be(self, truth: bool, condition: Condition | None) -> bool:
        match condition:
            case None:
                return truth
            case Not():
                return self.may_be(not truth, condition.negated)
            case AllOf():
                return (all if truth else any)(self.may_be(truth, each) for each in condition.all)
            case AnyOf():
                return (any if truth else all)(self.may_be(truth, each) for each in condition.any)
            case IsFlagged() if ("flag", condition.flagged) not in self._done:
                return condition.admits(0) == truth
            case IsRecorded() if not self.may_be_recorded(condition.recorded):
                return condition.admits(0) == truth
        return True

    def may_be_recorded(self, record: str) -> bool:
        return self._earlier is None or record in self._earlier or ("record", record) in self._done

    def _pass(self) -> None:
        outline, start = self.story.outline, self.story.adventure.outline.start
        self._queue = list(self.visits)
        self._reach(Visit("encounter", start, start), outline.steps)
        self._in_turn(outline.under("setup"), Visit("adventure", "", start), frozenset([start]))
        for visit in self._queue:
            here = frozenset([visit.encounter])
            if part := self.story.part(visit.kind, visit.id):
                play = self._read if visit.kind == "entry" else self._play
                self.visits[visit] |= play(part, visit, here)
            if visit.kind == "encounter":
                self._interrupt(Visit("adventure", "", visit.encounter, roving=True))

    def _interrupt(self, visit: Visit) -> None:
        """A deadline can come wherever Time can pass, and a defeat anywhere."""
        outline, encounter = self.story.outline, self.story.adventure.encounters[visit.encounter]
        here = frozenset([visit.encounter])
        if encounter.spend_time or encounter.combat or ("advance_time", visit.encounter) in self._done:
            for deadline in outline.under("deadlines"):
                self._play(deadline, visit, here)
        for reference, steps in outline.references:
            if reference.key == "defeat":
                self._follow(reference, steps, visit, here)

    def _reach(self, visit: Visit, steps: Steps) -> Whereabouts:
        if visit not in self.visits:
            self.visits[visit], self.brought_by[visit] = frozenset(), steps
            self._queue.append(visit)
        return self.visits[visit]

    def _read(self, entry: Part, visit: Visit, here: Whereabouts) -> Whereabouts:
        after = self._in_turn(entry.under("do"), visit, here)
        ends = [self._choose(choice, visit, after) for choice in entry.under("choices")]
        obliged = any(not choice.under("if") for choice in entry.under("choices"))
        return frozenset().union(*ends, () if obliged else after)

    def _choose(self, choice: Part, visit: Visit, then: Whereabouts) -> Whereabouts:
        return self._in_turn(choice.under("do"), visit, then) if self._open(choice, visit) else frozenset()

    def _open(self, part: Part, visit: Visit) -> bool:
        """Whether its `if`, which is asked in any case, can hold."""
        for condition in part.under("if"):
            self.uses.update(Use(*each, visit) for each in condition.all_references())
        return self.may_be(True, getattr(part.term, "condition", None))

    def _in_turn(self, effects: Iterable[Part], visit: Visit, then: Whereabouts) -> Whereabouts:
        """Effects are played here and now, but `read` waits for any `go` or `finish` that came before it."""
        for effect in effects:
            then = self._play(effect, visit, then)
        return then

    def _play(self, part: Part, visit: Visit, then: Whereabouts) -> Whereabouts:
        term, is_open = part.term, self._open(part, visit)
        if isinstance(term, If):
            branches = ["then"] * is_open + ["else"] * self.may_be(False, term.condition)
            return frozenset().union(*(self._in_turn(part.under(key), visit, then) for key in branches))
        if isinstance(term, Finish):
            if then:
                self.finishes[part.steps] = term.finish
            return frozenset()
        if not is_open or (isinstance(term, Challenge) and not self.shows(visit.id, str(part.steps[-1]))):
            return then
        if isinstance(term, AdvanceTime | Travel):
            self._done.add(("advance_time", visit.encounter))
        ends = [self._follow(reference, steps, visit, then) for reference, steps in part.references]
        for key, parts in part.inside.items():
            if key == "sprung" and not self.springs(visit.id, str(part.steps[-1])):
                continue
            if isinstance(parts[0].term, Effect):
                ends.append(self._in_turn(parts, visit, then))
            elif key != "if":
                ends += [self._play(each, visit, then) for each in parts]
        return frozenset().union(*ends, () if isinstance(term, Read | Go) else then)

    def _follow(self, reference: Reference, steps: Steps, visit: Visit, then: Whereabouts) -> Whereabouts:
        kind, name = reference.kind, reference.id
        self.uses.add(Use(reference, steps, visit))
        self._done.add((reference.key, name))
        if kind == "entry":
            return frozenset().union(
                *(self._reach(Visit(kind, name, at, visit.roving), steps) for at in sorted(then))
            )
        if kind == "encounter" and then:
            self._reach(Visit(kind, name, name), steps)
            return frozenset([name])
        if reference.key in _LOCAL:
            self._added.add((reference.key, visit.encounter, name))
        elif reference.key in BRINGING:
            # A card's faults are reported where the adventure brings it in.
            origin = self.brought_by[visit] if visit.kind in _CARDS else steps
            self._reach(Visit(kind, name, visit.encounter, visit.roving), origin)
        return then

    def written_at(self, use: Use) -> Steps:
        """Where in the adventure's own files a use is to be blamed."""
        return self.brought_by[use.visit] if use.visit.kind in _CARDS else use.steps
