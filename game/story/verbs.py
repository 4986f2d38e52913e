"""The effects and conditions of the story itself, open to every rule set."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from game.core import words
from game.core.events import Named
from game.effects.amounts import Amount
from game.effects.conditions import Condition, Counting
from game.effects.context import Context, Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE, Change, Some
from game.story.adventure import LAST_TIME, Time
from game.story.events import ChallengeAdded, ChallengeRemoved, Flagged, Recorded
from game.story.fight import Arrival
from game.story.ids import ChallengeId, EncounterId, EntryId, FlagId, RecordId
from game.story.state import Task
from game.story.table import Table

Shift = Annotated[
    Annotated[Change, Tag("number")] | Annotated[Amount, Tag("amount")],
    Discriminator(lambda value: "amount" if isinstance(value, dict | Amount) else "number"),
]
"""A number, which may be negative, or an amount."""


class Read(Effect):
    """Reads an entry, once this action is over. Example: `{read: the-nest}`"""

    read: EntryId

    def apply(self, context: Context[Table]) -> None:
        hero = context.you if context.you in context.table.hero_ids() else None
        context.table.plan(Task("entry", self.read, hero, context.successes))


class Go(Effect):
    """Goes to an encounter, once this action is over. Example: `{go: cellar}`"""

    go: EncounterId

    def apply(self, context: Context[Table]) -> None:
        context.table.plan(Task("encounter", self.go))


class Finish(Effect):
    """Ends the adventure, once this action is over. Example: `{finish: won}`"""

    finish: Annotated[Literal["won", "lost"], ANY_CASE]

    def apply(self, context: Context[Table]) -> None:
        context.table.plan(Task("end", self.finish))


class WriteRecord(Effect):
    """Raises a record on the campaign sheet. Example: `{record: jars-saved, by: 2}`"""

    record: RecordId
    by: Amount = Amount.model_construct(fixed=1)
    """How much."""

    def apply(self, context: Context[Table]) -> None:
        table, record, more = context.table, context.table.box.records[self.record], self.by.of(context)
        # That none were saved is worth a line too.
        if more or record.counted:
            count = table.state.records[self.record] = table.state.records.get(self.record, 0) + more
            table.emit(Recorded(Named(self.record, record.line(count))))


class SetFlag(Effect):
    """Raises, lowers or sets a flag. Example: `{flag: alarm, by: -1}`"""

    flag: FlagId
    by: Shift = 1
    """How much it goes up, or with a negative number down."""
    becomes: Amount | None = None
    """What it is set to, in place of `by`."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if self.becomes and "by" in self.model_fields_set:
            raise ValueError("A flag either changes 'by' an amount or 'becomes' one.")
        return self

    def _wanted(self, context: Context[Table], before: int) -> int:
        if self.becomes:
            return self.becomes.of(context)
        return before + (self.by if isinstance(self.by, int) else self.by.of(context))

    def apply(self, context: Context[Table]) -> None:
        table = context.table
        flag, before = table.adventure.flags[self.flag], table.state.flags.get(self.flag, 0)
        wanted = self._wanted(context, before)
        count = max(0, min(wanted, flag.of or wanted))
        table.state.flags[self.flag] = count
        shown = self.flag in table.encounter.tracks
        if count != before and (count or flag.of or shown):
            name = f"{flag.text}: {count}" if shown and not flag.of else flag.text
            table.emit(Flagged(Named(self.flag, name), count, flag.of))

    def words(self, voice: Voice) -> str:
        name = f"“{voice.name('flag', self.flag)}”"
        if self.becomes:
            return f"set {name} to {' '.join(self.becomes.words(voice, '').split())}"
        if isinstance(self.by, int):
            return f"{words.signed(self.by)} to {name}"
        return f"+{self.by.words(voice, f'to {name}')}"


class AdvanceTime(Effect):
    """Moves Time on, and brings its deadlines. Example: `{advance_time: 1}`"""

    advance_time: Annotated[int, Field(ge=1, le=LAST_TIME)]

    def apply(self, context: Context[Table]) -> None:
        for _ in range(self.advance_time):
            context.table.advance_time()

    def words(self, voice: Voice) -> str:
        return f"advance Time by {self.advance_time}"


class AddChallenge(Effect):
    """Puts a challenge of this encounter on the map. Example: `{add_challenge: trapdoor}`"""

    add_challenge: ChallengeId

    def apply(self, context: Context[Table]) -> None:
        table, key = context.table, self.add_challenge
        challenge = table.encounter.challenges.get(key)
        if challenge and key not in table.state.challenges and table.has_room_for(challenge):
            table.state.challenges += (key,)
            table.emit(ChallengeAdded(Named(key, challenge.name)))


class RemoveChallenge(Effect):
    """Takes a challenge of this encounter off the map. Example: `{remove_challenge: trapdoor}`"""

    remove_challenge: ChallengeId

    def apply(self, context: Context[Table]) -> None:
        table, key = context.table, self.remove_challenge
        if key in table.state.challenges:
            table.state.challenges = tuple(each for each in table.state.challenges if each != key)
            table.emit(ChallengeRemoved(Named(key, table.encounter.challenges[key].name)))


class Spawn(Effect):
    """Enemies join the combat. Example: `{spawn: {enemy: bog-hound, at: gate, count: 2}}`"""

    spawn: Some[Arrival]

    def apply(self, context: Context[Table]) -> None:
        for arrival in self.spawn:
            if context.table.in_combat and context.table.knows(arrival.at) and arrival.applies(context):
                context.table.arrive(arrival)

    def words(self, voice: Voice) -> str:
        def placing(arrival: Arrival) -> str:
            # An author's name for an enemy has no plural that we could know.
            name = voice.name("enemy", arrival.enemy)
            enemies = words.a(name) if arrival.count == 1 else f"{arrival.count} × {name}"
            return f"place {enemies} at {words.the(words.spoken(arrival.at))}"

        return words.listed(map(placing, self.spawn))


class IsRecorded(Counting):
    """The campaign sheet has this record. Example: `{recorded: jars-saved, at_least: 3}`"""

    recorded: RecordId

    def holds(self, context: Context[Table]) -> bool:
        return self.admits(context.table.state.records.get(self.recorded, 0))

    def words(self, voice: Voice) -> str:
        text = voice.name("record", self.recorded)
        if self.at_most == 0:
            return f"the campaign sheet does not say “{text}”"
        if self.at_most is None and self.at_least == 1:
            return f"the campaign sheet says “{text}”"
        return f"“{text}” is {self.bounds} on the campaign sheet"


class IsFlagged(Counting):
    """This flag is raised. Example: `{flagged: alarm, at_least: 2}`"""

    flagged: FlagId

    def holds(self, context: Context[Table]) -> bool:
        return self.admits(context.table.state.flags.get(self.flagged, 0))

    def words(self, voice: Voice) -> str:
        text = voice.name("flag", self.flagged)
        if self.at_most is not None:
            return f"“{text}” is {self.bounds}"
        return text if self.at_least == 1 else f"“{text}” has reached {self.at_least}"


class TimeReached(Condition):
    """Time is this or later. Example: `{time_reached: 7}`"""

    time_reached: Time

    def holds(self, context: Context[Table]) -> bool:
        return context.table.state.time >= self.time_reached

    def words(self, voice: Voice) -> str:
        return f"Time has reached {self.time_reached}"


EFFECTS = (Read, Go, Finish, WriteRecord, SetFlag, AdvanceTime, AddChallenge, RemoveChallenge, Spawn)
CONDITIONS = (IsRecorded, IsFlagged, TimeReached)
