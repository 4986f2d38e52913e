"""Effects and conditions as instructions to people who have no computer to keep count.

On a screen the game turns the pages and remembers the flags, so those words of the vocabulary say little or
nothing. Here they are swapped for ones that give numbers, and everything else keeps its usual wording.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from game.core import words
from game.effects.amounts import Amount
from game.effects.conditions import AllOf, AnyOf, Condition, Conditional, Counting, Not
from game.effects.context import Voice
from game.effects.effect import Effect, If
from game.effects.targets import the_places
from game.effects.terms import Term
from game.packs.proof.references import take_apart
from game.printing.chapter import Chapter, Leaf
from game.printing.stand_ins import Asked, EveryOne, Growing, Said, SomeOne, Tallied, opposite
from game.quest.box import QuestBox
from game.quest.cards import Item
from game.quest.verbs.asking import Has, PartyHas
from game.quest.verbs.company import Bring
from game.quest.verbs.hazards import Drift, TokenLies
from game.quest.verbs.holding import Take
from game.story import verbs
from game.story.adventure import Joining
from game.story.fight import Arrival

T = TypeVar("T", bound=Term)

_TURNS = (verbs.Read, verbs.Go, verbs.Finish)


class Step(NamedTuple):
    text: str
    depth: int = 0


def record_number(box: QuestBox, key: str) -> int:
    return list(box.records).index(key) + 1


@dataclass(frozen=True)
class Wording:
    box: QuestBox
    chapter: Chapter | None = None
    """None for a card, which may be played in any adventure and at any level."""
    encounters: tuple[str, ...] = ()
    """Those in which the words may be read."""
    _early: bool = False
    """Other steps follow, and come before any page is turned."""

    @property
    def voice(self) -> Voice:
        return Voice(self._name, self.chapter.outline.level if self.chapter else 1)

    def on_paper(self, term: T) -> T:
        """A copy for its words alone, which cannot be played."""
        reworded: T = self._reworded(term)
        return reworded

    def asked(self, condition: Condition) -> str:
        return self.on_paper(condition).words(self.voice)

    def proviso(self, term: Conditional) -> str:
        return f" if {self.asked(term.condition)}" if term.condition else ""

    def steps(self, effects: Sequence[Effect], more_to_do: bool = False) -> list[Step]:
        return list(replace(self, _early=more_to_do)._steps(effects, 0))

    def arrival(self, arrival: Arrival) -> str:
        return verbs.Spawn.model_construct(spawn=(arrival,)).words(self.voice) + self.proviso(arrival)

    def joining(self, joining: Joining) -> str:
        coming = Bring.model_construct(bring=(self.on_paper(joining),)).words(self.voice)
        return coming + " where the party started" * (not joining.at) + self.proviso(joining)

    def _steps(self, effects: Sequence[Effect], depth: int) -> Iterator[Step]:
        for number, effect in enumerate(effects, 1):
            here = replace(self, _early=self._early or not all(map(_only_turns, effects[number:])))
            if isinstance(effect, If):
                yield from here._branches(effect, depth)
            elif isinstance(effect, verbs.Spawn):
                yield from (Step(words.sentence(self.arrival(each)), depth) for each in effect.spawn)
            elif text := here.on_paper(effect).words(self.voice):
                yield Step(words.sentence(text), depth)

    def _branches(self, effect: If, depth: int) -> Iterator[Step]:
        condition = self.on_paper(effect.condition)
        first = f"If {condition.words(self.voice)}"
        second = "Otherwise" if effect.then else f"If {condition.denial(self.voice)}"
        for opening, effects in (first, effect.then), (second, effect.otherwise):
            steps = list(self._steps(effects, depth + 1))
            if len(steps) == len(effects) == 1 and not isinstance(effects[0], If):
                deed = self.on_paper(effects[0]).words(self.voice)
                yield Step(words.sentence(f"{opening}, {deed}"), depth)
            elif steps:
                yield Step(f"{opening}:", depth)
                yield from steps

    def _reworded(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._reworded, value))
        if not isinstance(value, Term):
            return value
        if isinstance(value, Effect) and (text := self._instruction(value)):
            return Said.model_construct(text=text)
        if isinstance(value, Condition) and (answers := self._question(value)):
            return Asked.model_construct(yes=answers[0], no=answers[1])
        if isinstance(value, Amount) and value.by_level and not self.chapter:
            return Growing.model_construct(by_level=value.by_level)
        if isinstance(value, Amount) and (value.per_flag or value.per_record):
            return Tallied.model_construct(**dict(value))
        if isinstance(value, AllOf):
            return EveryOne.model_construct(parts=self._reworded(value.all))
        if isinstance(value, AnyOf):
            return SomeOne.model_construct(parts=self._reworded(value.any))
        if isinstance(value, Not):
            return opposite(self._reworded(value.negated))
        return value.model_copy(update={key: self._reworded(each) for key, each in value})

    def _instruction(self, effect: Effect) -> str:
        later = " once the other steps are done" * self._early
        match effect:
            case verbs.Finish():
                return f"the adventure is {effect.finish}{later}"
            case verbs.WriteRecord():
                record = f"record {record_number(self.box, effect.record)}"
                return self._marking(effect.by, record, self.box.records[effect.record].text)
            case verbs.Spawn():
                return "; ".join(map(self.arrival, effect.spawn))
            case Bring():
                return "; ".join(map(self.joining, effect.bring))
            case Take() if isinstance(item := self.box.cards[effect.take], Item):
                return f"take item {item.number}, {item.name}"
            case Drift():
                route = ", then ".join(the_places([place]) for place in effect.along)
                token, load = self._name("token", effect.drift).lower(), " with everyone in its space"
                moves = f"{words.the(token)} moves{load * effect.carrying}"
                return f"{moves} to the next place on its route ({route})"
        return self._in_the_book(effect, self.chapter, later) if self.chapter else ""

    def _in_the_book(self, effect: Effect, chapter: Chapter, later: str) -> str:
        match effect:
            case verbs.Read():
                return f"read entry {chapter.entry(effect.read)}{later}"
            case verbs.Go():
                return f"go to encounter {chapter.encounters[effect.go]}{later}"
            case verbs.SetFlag():
                flag, name = chapter.adventure.flags[effect.flag], self._name("flag", effect.flag)
                if effect.becomes and effect.becomes.fixed == 0:
                    return f"rub out all of {name} (“{flag.text}”)"
                if effect.becomes:
                    return f"set {name} to {self._marks(effect.becomes)} (“{flag.text}”)"
                if isinstance(effect.by, int) and effect.by < 0:
                    return f"rub out {words.counted(-effect.by, 'mark')} from {name} (“{flag.text}”)"
                by = Amount.model_construct(fixed=effect.by) if isinstance(effect.by, int) else effect.by
                return self._marking(by, name, flag.text)
            case verbs.AddChallenge(add_challenge=name) | verbs.RemoveChallenge(remove_challenge=name):
                return self._token_moved(chapter, name, isinstance(effect, verbs.AddChallenge))
        return ""

    def _token_moved(self, chapter: Chapter, name: str, added: bool) -> str:
        """A deadline can come anywhere, and does nothing to the token of another encounter."""
        encounters, deeds = chapter.adventure.encounters, []
        having = [key for key in chapter.encounters if name in encounters[key].challenges]
        for key in [key for key in having if key in self.encounters] or having:
            token = f"challenge {chapter.challenge(key, name)}"
            deed = f"put {token} in {chapter.space_at(key, encounters[key].challenges[name].at)}"
            if number := chapter.numbers.get(Leaf("challenge", name, key)):
                deed += f" (see entry {number})"
            where = f"in encounter {chapter.encounters[key]}, " * (self.encounters != (key,))
            deeds.append(where + (deed if added else f"take {token} off the map"))
        return "; ".join(deeds)

    def _marks(self, amount: Amount) -> str:
        first = amount.at_level(self.voice.level) if amount.is_printed else amount.plus or amount.times
        return self.on_paper(amount).words(self.voice, "mark" if first == 1 else "marks")

    def _marking(self, amount: Amount, name: str, text: str) -> str:
        if amount.fixed == 1:
            return f"mark {name} (“{text}”)"
        if amount.is_printed:
            return f"add {self._marks(amount)} to {name} (“{text}”)"
        return f"give {name} (“{text}”) {self._marks(amount)}"

    def _question(self, condition: Condition) -> tuple[str, str] | None:
        match condition:
            case verbs.IsFlagged():
                return _counted(self._name("flag", condition.flagged), condition)
            case verbs.IsRecorded():
                return _counted(self._name("record", condition.recorded), condition)
            case verbs.TimeReached():
                return condition.words(self.voice), f"Time is under {condition.time_reached}"
            case TokenLies(at_most=None, at_least=1):
                absent = condition.model_copy(update={"at_most": 0})
                return condition.words(self.voice), absent.words(self.voice)
            case Has():
                return condition.words(self.voice), f"you do not have {self._name('card', condition.has)}"
            case PartyHas():
                return condition.words(self.voice), f"no hero has {self._name('card', condition.party_has)}"
        return None

    def _name(self, kind: str, key: str) -> str:
        """Flags and records go by number alone, since their text tells what might have happened."""
        box = self.box
        if kind == "record":
            return f"record {record_number(box, key)}"
        if self.chapter and kind == "flag":
            return f"flag {self.chapter.flags[key]}"
        decks: dict[str, Any] = {
            "card": box.cards,
            "class": box.classes,
            "enemy": box.enemies,
            "token": box.tokens,
            "status": box.statuses,
            "companion": self.chapter.adventure.companions if self.chapter else {},
        }
        return str(decks[kind][key].name) if key in decks.get(kind, ()) else words.spoken(key)


def _only_turns(effect: Effect) -> bool:
    inside = (part.term for part in take_apart(effect, ()).everything())
    return all(isinstance(each, (If, *_TURNS)) for each in inside if isinstance(each, Effect))


def _counted(name: str, count: Counting) -> tuple[str, str]:
    marked, blank = f"{name} is marked", f"{name} is not marked"
    if count.at_most == 0:
        return blank, marked
    if count.at_most is None:
        many = f"{name} has {count.bounds} marks", f"{name} has fewer than {count.least} marks"
        return (marked, blank) if count.least == 1 else many
    marks = f"{count.bounds} mark{'s' * (count.at_most > 1)}"
    if not count.least:
        return f"{name} has {marks}", f"{name} has {count.at_most + 1} or more marks"
    return f"{name} has {marks}", f"{name} does not have {marks}"
