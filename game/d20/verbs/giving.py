"""The effect that gives a condition."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from game.core import words
from game.core.decisions import Flow, Option, settle
from game.core.language import tr
from game.d20 import checks, footing, holding, named, passive_text, phrases, statuses
from game.d20.cards import StatusCard
from game.d20.deeds import D20Context, deed_of
from game.d20.features import DamageType, StatusId
from game.d20.phrases import Speech
from game.d20.state import Status
from game.d20.sums import total
from game.d20.table import D20Table
from game.d20.verbs.aimed import Aimed, actor
from game.effects.context import Voice
from game.effects.terms import ANY_CASE, Count, Positive, Several, Word

_UNTIL = {
    "end-of-turn": "until the end of this turn",
    "your-next-turn": "until {your} next turn",
    "end-of-your-next-turn": "through {your} next turn",
    "its-next-turn": "until {its} next turn",
    "end-of-its-next-turn": "through {its} next turn",
    "next-action": "on {its} next action",
    "tomorrow": "for the day",
    "scene": "for the scene",
}
_WEAPONS = ("weapon", "mundane-weapon")
ROUNDS_A_MINUTE = 10


def _is_only_bonuses(card: StatusCard) -> bool:
    written = card.model_fields_set - {"name", "icon", "traits", "harmful", "noun", "unlisted"}
    return written == {"always"} and len(card.always) <= 2 and "common" not in card.traits


class Give(Aimed):
    """Gives a condition. Example: `{give: frightened, value: 2}`, `{give: warded, rounds: 10}`"""

    give: StatusId
    value: Count = 0
    """Its value, for one that has one."""
    adds: bool = False
    """`value` is added to what it has already."""
    until: (
        Annotated[
            Literal[
                "end-of-turn",
                "your-next-turn",
                "end-of-your-next-turn",
                "its-next-turn",
                "end-of-its-next-turn",
                "next-action",
                "tomorrow",
                "scene",
            ],
            ANY_CASE,
        ]
        | None
    ) = None
    """When it ends. With no `until`, `rounds` or `minutes`, that is up to the condition."""
    rounds: Positive | None = None
    """It ends as that many of your turns have started."""
    minutes: Annotated[int, Field(ge=1, le=1440)] | None = None
    """Each ten last through one more Time or combat. Fewer last for this combat."""
    against: Annotated[Literal["you", "target"], ANY_CASE] | None = None
    """It counts only against this figure."""
    involving: Word | None = Field(None, alias="with")
    """It counts only where this is involved. `weapon` and `mundane-weapon` are one in its bearer's hand."""
    type: DamageType | None = None
    """The damage type that it is `chosen` for."""
    choice: Several[Word] = ()
    """In place of `type`: you pick one of these, and a monster takes the first."""
    dc: Count = 0
    """To escape it or be rid of it. If left out, your spell DC."""

    def _status(self, context: D20Context, figure: str) -> Status | None:
        table, deed, giver = context.table, deed_of(context), actor(context)
        involving = next(iter(self._scopes(table, figure)), None)
        if self.involving and not involving:
            return None
        status = Status(
            figure,
            self.give,
            self.value + table.value(figure, self.give) * self.adds,
            giver,
            {"you": context.you, "target": context.target, None: None}[self.against],
            involving,
            began=table.state.combat.round if table.state.combat else 0,
            type=self.type,
            squares=deed.area if table.status_card(self.give).zone else (),
            source=deed.key if deed.key in table.shelf.cards else None,
        )
        return self._timed(table, status, giver or figure)

    def _scopes(self, table: D20Table, figure: str) -> list[str]:
        """What it could be given `with`."""
        if self.involving not in _WEAPONS:
            return [self.involving] if self.involving else []
        taken = {status.involving for status in table.statuses(figure, self.give)}
        return [
            key
            for key in dict.fromkeys(holding.held(table, figure))
            if (weapon := table.item(key).weapon)
            and key not in taken
            and not (weapon.potency and self.involving != "weapon")
        ]

    def _pick(self, context: D20Context, among: Sequence[str]) -> Flow[str | None]:
        table = context.table
        if len(among) < 2 or context.you not in table.state.heroes:
            return next(iter(among), None)
        options = [
            Option(f"choose {each}", words.capital(table.title_of("card", each)), "choose", subject=each)
            for each in among
        ]
        prompt = tr("{card}: choose one.", card=context.source)
        return (yield from settle("target", context.chooser, prompt, options)).subject

    def _timed(self, table: D20Table, status: Status, giver: str) -> Status:
        if self.until == "scene":
            return statuses.for_the_scene(table, status)
        if self.until == "tomorrow" or (self.minutes or 0) >= ROUNDS_A_MINUTE:
            return replace(
                status, lapses=table.state.clock + (self.minutes // 10 if self.minutes else statuses.A_DAY)
            )
        if rounds := self.rounds or (self.minutes or 0) * ROUNDS_A_MINUTE:
            return replace(status, timer=giver, turns=rounds)
        if self.until == "next-action":
            return replace(status, timer=status.figure, ends="action")
        if self.until == "end-of-turn":
            return replace(status, timer=table.state.turn.figure if table.state.turn else giver, ends="end")
        if self.until:
            timer = status.figure if "its" in self.until else giver
            return replace(
                status, timer=timer, turns=1, ends="end" if self.until.startswith("end") else "start"
            )
        return status

    def hindrance(self, context: D20Context) -> str | None:
        table = context.table
        for figure in self.found(context):
            if not (new := self._status(context, figure)) or not footing.has_room(
                table, figure, self._growth(table)
            ):
                continue
            same = [
                each
                for each in table.statuses(figure, self.give)
                if (each.against, each.involving, each.type) == (new.against, new.involving, new.type)
            ]
            # Whatever is about to run out is worth renewing.
            if table.status_card(self.give).zone or not any(
                each.value >= new.value and (each.turns or not each.timer or not new.turns) for each in same
            ):
                return None
        return "It would change nothing."

    def apply(self, context: D20Context) -> Flow[None]:
        table, giver = context.table, actor(context)
        dc = self.dc or (total(checks.difficulty(table, giver, "spell-dc")) if giver else 0)
        for figure in (yield from self.chosen(context)):
            if status := self._status(context, figure):
                involving = yield from self._pick(context, self._scopes(table, figure))
                kind = (yield from self._pick(context, self.choice)) or self.type
                statuses.give(
                    table, replace(status, dc=dc, involving=involving, type=kind), deed_of(context).tags
                )
                if self._growth(table) and table.in_combat:
                    footing.make_room(table, figure)

    def _growth(self, table: D20Table) -> int:
        return sum(bonus.add for bonus in table.status_card(self.give).always if "size" in bonus.to)

    def _span(self, voice: Voice, whom: str) -> str:
        if self.until:
            on_itself, by_a_monster = whom == voice.you, voice.you != "you"
            your = "this creature’s" if by_a_monster and whom.startswith("the target") else voice.your
            its = voice.your if on_itself else "their" if by_a_monster else "its"
            return _UNTIL[self.until].format(your=your, its=its)
        if self.minutes and self.minutes % 60 == 0:
            return f"for {words.counted(self.minutes // 60, 'hour')}"
        count, unit = (self.rounds, "round") if self.rounds else (self.minutes, "minute")
        return f"for {words.counted(count, unit)}" if count else ""

    def _as_bonuses(self, card: StatusCard, voice: Voice, whom: str) -> str:
        bearer = replace(voice, you="you" if whom == "you" else "it")
        told = (passive_text.bonus_words(bonus, bearer) for bonus in card.always)
        gains = phrases.joined(
            "a " * bool(bonus.type) + each for bonus, each in zip(card.always, told, strict=True)
        )
        if self.involving in _WEAPONS:
            whom = f"one {words.spoken(self.involving)} held by {whom}"
        return f"{phrases.does(whom, 'take' if card.harmful else 'gain')} {gains}"

    def _by_name(self, card: StatusCard, voice: Voice, whom: str) -> str:
        if self.give == named.PRONE:
            return f"{phrases.does(whom, 'fall')} prone"
        if self.adds:
            owner = {"you": "your", "it": "its"}.get(whom, f"{whom}’s")
            return f"{owner} {phrases.state(card)} value rises by {self.value}"
        if isinstance(voice, Speech) and "common" not in card.traits and not card.unlisted:
            voice.mentioned[self.give] = whom == voice.you
        verb = ("make",) if card.zone else ("gain",) if card.noun else ("are", "is")
        choices = self.type or words.listed(map(words.spoken, self.choice), "or")
        name = phrases.state(card) + f" {self.value}" * bool(self.value) + f" ({choices})" * bool(choices)
        return f"{phrases.does(whom, *verb)} {name}"

    def words(self, voice: Voice) -> str:
        """One that is only a bonus or two is told as those. Any other is named, and explained later."""
        whom, card = self.whom(voice), phrases.status(voice, self.give)
        plain, span = _is_only_bonuses(card), self._span(voice, whom)
        text = (self._as_bonuses if plain else self._by_name)(card, voice, whom)
        if self.against:
            other = voice.you if self.against == "you" else voice.the_target()
            text += f" {phrases.toward(card, other)}"
        if self.involving and self.involving not in _WEAPONS:
            text += phrases.involved((self.involving,), voice)
        return text if not span else f"{span}, {text}" if plain else f"{text} {span}"

    def gist(self, voice: Voice) -> str:
        card = phrases.status(voice, self.give)
        if card.unlisted:
            return ""
        bonus = passive_text.bonus_gist(card.always[0], voice) if _is_only_bonuses(card) else ""
        return bonus or card.name.lower() + f" {self.value}" * bool(self.value and not self.choice)


EFFECTS = (Give,)
