"""The effects and conditions of the story itself, open to every rule set."""

from typing import Annotated, Literal

from pydantic import Field

from game.core import words
from game.core.events import Named
from game.effects.conditions import Condition
from game.effects.context import Context, Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE, Change, Positive, Several
from game.story.adventure import (
    LAST_TIME,
    Arrival,
    ChallengeId,
    EncounterId,
    EntryId,
    FlagId,
    RecordId,
    Time,
)
from game.story.events import ChallengeAdded, ChallengeRemoved, Flagged, Recorded
from game.story.state import Task
from game.story.table import Table


class Read(Effect):
    read: EntryId

    def apply(self, context: Context[Table]) -> None:
        hero = context.you if context.you in context.table.hero_ids() else None
        context.table.plan(Task("entry", self.read, hero, context.successes))


class Go(Effect):
    go: EncounterId

    def apply(self, context: Context[Table]) -> None:
        context.table.plan(Task("encounter", self.go))


class Finish(Effect):
    finish: Annotated[Literal["won", "lost"], ANY_CASE]

    def apply(self, context: Context[Table]) -> None:
        context.table.plan(Task("end", self.finish))


class WriteRecord(Effect):
    record: RecordId

    def apply(self, context: Context[Table]) -> None:
        table = context.table
        table.state.records[self.record] = table.state.records.get(self.record, 0) + 1
        table.emit(Recorded(Named(self.record, table.title_of("record", self.record))))


class SetFlag(Effect):
    flag: FlagId
    by: Change = 1

    def apply(self, context: Context[Table]) -> None:
        table = context.table
        flag, before = table.adventure.flags[self.flag], table.state.flags.get(self.flag, 0)
        count = max(0, min(before + self.by, flag.of or before + self.by))
        table.state.flags[self.flag] = count
        if count != before and (count or flag.of):
            table.emit(Flagged(Named(self.flag, flag.text), count, flag.of))

    def words(self, voice: Voice) -> str:
        return f"{words.signed(self.by)} to “{voice.name('flag', self.flag)}”"


class AdvanceTime(Effect):
    advance_time: Annotated[int, Field(ge=1, le=LAST_TIME)]

    def apply(self, context: Context[Table]) -> None:
        for _ in range(self.advance_time):
            context.table.advance_time()

    def words(self, voice: Voice) -> str:
        return f"advance Time by {self.advance_time}"


class AddChallenge(Effect):
    add_challenge: ChallengeId

    def apply(self, context: Context[Table]) -> None:
        table, key = context.table, self.add_challenge
        if key in table.encounter.challenges and key not in table.state.challenges:
            table.state.challenges += (key,)
            table.emit(ChallengeAdded(Named(key, table.encounter.challenges[key].name)))


class RemoveChallenge(Effect):
    remove_challenge: ChallengeId

    def apply(self, context: Context[Table]) -> None:
        table, key = context.table, self.remove_challenge
        if key in table.state.challenges:
            table.state.challenges = tuple(each for each in table.state.challenges if each != key)
            table.emit(ChallengeRemoved(Named(key, table.encounter.challenges[key].name)))


class Spawn(Effect):
    spawn: Several[Arrival]

    def apply(self, context: Context[Table]) -> None:
        for arrival in self.spawn:
            if context.table.in_combat and arrival.applies(context):
                context.table.arrive(arrival)

    def words(self, voice: Voice) -> str:
        def placing(arrival: Arrival) -> str:
            # An author's name for an enemy has no plural that we could know.
            name = voice.name("enemy", arrival.enemy)
            enemies = words.a(name) if arrival.count == 1 else f"{arrival.count} × {name}"
            return f"place {enemies} at the {words.spoken(arrival.at)}"

        return words.listed(map(placing, self.spawn))


class IsRecorded(Condition):
    recorded: RecordId
    at_least: Positive = 1

    def holds(self, context: Context[Table]) -> bool:
        return context.table.state.records.get(self.recorded, 0) >= self.at_least

    def words(self, voice: Voice) -> str:
        return f"the campaign sheet says “{voice.name('record', self.recorded)}”"


class IsFlagged(Condition):
    flagged: FlagId
    at_least: Positive = 1

    def holds(self, context: Context[Table]) -> bool:
        return context.table.state.flags.get(self.flagged, 0) >= self.at_least

    def words(self, voice: Voice) -> str:
        text = voice.name("flag", self.flagged)
        return text if self.at_least == 1 else f"“{text}” has reached {self.at_least}"


class TimeReached(Condition):
    time_reached: Time

    def holds(self, context: Context[Table]) -> bool:
        return context.table.state.time >= self.time_reached

    def words(self, voice: Voice) -> str:
        return f"Time has reached {self.time_reached}"


EFFECTS = (Read, Go, Finish, WriteRecord, SetFlag, AdvanceTime, AddChallenge, RemoveChallenge, Spawn)
CONDITIONS = (IsRecorded, IsFlagged, TimeReached)
