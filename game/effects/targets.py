"""Whom an effect touches: `you`, `party`, `{one: enemy, range: 2}`, `{each: hero, range: 0}`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from game.core import words
from game.core.decisions import Flow, Option, settle
from game.effects.context import Context, Stage, Voice
from game.effects.terms import ANY_CASE, Count, Reading, Several, Term, Word, refers_to

Kind = Annotated[Literal["hero", "ally", "companion", "enemy", "space"], ANY_CASE]

Places = Several[Annotated[str, refers_to("space or marker")]]

Pick = Literal["nearest", "farthest", "weakest", "most-damaged"]

_WEAPON = -1
_SIDES = ("party", "enemies")
_PLURALS = {
    "hero": "heroes",
    "ally": "allies",
    "companion": "companions",
    "enemy": "enemies",
    "space": "spaces",
}


def least(values: dict[str, int]) -> list[str]:
    lowest = min(values.values(), default=0)
    return [key for key, value in values.items() if value == lowest]


def picked(table: Stage, pick: Pick, chooser: str | None, figures: Sequence[str]) -> list[str]:
    """Those that tie for being the nearest, the weakest and so on."""
    if pick == "weakest":
        return least({each: table.health(each) for each in figures})
    if pick == "most-damaged":
        return least({each: -table.damage(each) for each in figures if table.damage(each)})
    if chooser is None:
        return list(figures)
    here, sign = table.space_of(chooser), 1 if pick == "nearest" else -1
    moves = {each: table.board.moves(here, table.space_of(each)) for each in figures}
    return least({each: sign * far for each, far in moves.items() if far is not None})


def at_half(table: Stage, figure: str) -> bool:
    return table.damage(figure) >= table.health(figure)


def the_places(places: Sequence[str], last: str = "or") -> str:
    return words.listed((words.the(words.spoken(place)) for place in places), last)


def _range(value: Any) -> Any:
    if str(value).strip().startswith("-"):
        raise ValueError("A range is 0 or more, or 'weapon'.")
    return _WEAPON if str(value).casefold() == "weapon" else value


Range = Annotated[int, BeforeValidator(_range, json_schema_input_type=Count | Literal["weapon"])]


class Target(Term):
    """Whom something touches. It has one of `who`, `one` and `each`, and the other keys narrow it down.

    They also narrow `party` and `enemies`. Heroes and enemies use the same words: an `ally` is another figure
    on your side, and `hero` and `enemy` mean the same to both sides. A companion counts as a `hero` and an
    `ally`, so that cards, enemies and tokens treat it as one. `party` is only the four, and so is `hero` on a
    companion's own card.

    Example: `{who: party, at: vault}`
    """

    shorthand = "who"

    who: Annotated[Literal["you", "target", "attacker", "party", "enemies"], ANY_CASE] | None = None
    """A figure or a side, by its part in what is happening.

    - `you`: The card's owner, or the hero who led to the entry. With no such hero, the party.
    - `target`: The target of the card, trigger or line.
    - `attacker`: Whoever attacked or hurt it. In an enemy's lines, the hero who last attacked it.
    - `party`: The four heroes.
    - `enemies`: Every enemy.
    """
    one: Kind | None = None
    """One of these, which is chosen. Example: `{one: ally}`"""
    each: Kind | None = None
    """Every one of these. It cannot be `space`. Example: `{each: enemy}`"""
    range: Range | None = None
    """Within this range, or your `weapon`'s. Anywhere if left out, and outside combat.

    The d20 rules count it in feet.

    Example: `{one: enemy, range: 2}`
    """
    farther: Count = 0
    """Is added to the range. Example: `{one: enemy, range: weapon, farther: 1}`"""
    around: Annotated[Literal["you", "target"], ANY_CASE] = "you"
    """Where range is counted from. Those around the target never include it.

    Example: `{each: enemy, range: 1, around: target}`
    """
    type: Word | None = None
    """Only enemies of this type. Example: `{each: enemy, type: beast}`"""
    kind: str | None = None
    """Only enemies, or companions, of this card. Example: `{each: enemy, kind: bog-hound}`"""
    state: (
        Annotated[Literal["damaged", "undamaged", "at-half", "conscious", "unconscious"], ANY_CASE] | None
    ) = Field(None, alias="is")
    """Only those in this state. `at-half` is half their Hit Points or less.

    Example: `{one: hero, is: damaged}`
    """
    standing_in: Several[Annotated[str, refers_to("token")]] = ()
    """Only those in a space with any of these tokens. Example: `{each: enemy, standing_in: water}`"""
    at: Places = ()
    """Only those at any of these places. Example: `{each: hero, at: vault}`"""
    not_at: Places = ()
    """Only those elsewhere. Example: `{each: hero, not_at: vault}`"""
    other: bool = False
    """Not the target. Example: `{one: enemy, other: true}`"""
    pick: Annotated[Pick, ANY_CASE] | None = None
    """With `one`, which it must be. The `weakest` has the fewest Hit Points left.

    Example: `{one: hero, pick: weakest}`
    """

    @field_validator("kind")
    @classmethod
    def _is_a_card(cls, kind: str | None, info: ValidationInfo) -> str | None:
        deck = "companion" if "companion" in (info.data.get("one"), info.data.get("each")) else "enemy"
        assert isinstance(info.context, Reading)
        return kind and info.context.resolve(deck, kind)

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if sum(way is not None for way in (self.who, self.one, self.each)) != 1:
            raise ValueError("A target is a word such as 'you' or 'party', or has either 'one' or 'each'.")
        if self.each == "space":
            raise ValueError("Only one space can be chosen: write 'one: space'.")
        if self._is_narrowed and (self.who not in (None, *_SIDES) or self.one == "space"):
            raise ValueError("Only 'party', 'enemies', or 'one' or 'each' figure can be narrowed down.")
        if self.pick and self.one == "space":
            raise ValueError("'pick' chooses among figures, not spaces.")
        if self.pick and not self.one:
            raise ValueError("'pick' goes with 'one'.")
        return self

    @property
    def _is_narrowed(self) -> bool:
        return bool(
            self.type or self.kind or self.state or self.standing_in or self.at or self.not_at or self.other
        )

    @property
    def _is_some(self) -> bool:
        """It is part of a side that is named as a whole."""
        return self.who in _SIDES and (self._is_narrowed or self.range is not None)

    @property
    def needs_weapon(self) -> bool:
        return self.range == _WEAPON

    def reach(self, context: Context[Any]) -> int | None:
        if self.range is None:
            return None
        if self.range == _WEAPON:
            return int(context.table.weapon_range(context.you)) + self.farther
        lengthened = self.one and self.range and self.around == "you"
        return max(0, self.range + self.farther + (context.farther if lengthened else 0))

    def candidates(self, context: Context[Any]) -> list[str]:
        """What it may be aimed at: ids of figures, or names of spaces."""
        table, found = context.table, self._fitting(context)
        if len(found) > 1 and context.you and self.one:
            foes = ("hero", "companion") if table.is_enemy(context.you) else ("enemy",)
            found = table.pickable(found) if self.one in foes else found
        return picked(table, self.pick, context.you, found) if self.pick else found

    def matching(self, context: Context[Any]) -> list[str]:
        """What it describes, for a question or a count. Taunting and hiding make no difference."""
        found = self._fitting(context)
        return picked(context.table, self.pick, context.you, found) if self.pick else found

    def _fitting(self, context: Context[Any]) -> list[str]:
        if self.who:
            return self._named(context)
        table = context.table
        if self.one == "space":
            return self._in_range(context, {space: space for space in table.board.spaces})
        # Only friends take notice of an unconscious hero, and nobody of an enemy that is falling.
        noticed = () if table.is_enemy(context.you) else table.hero_ids()
        return [
            figure
            for figure in self._near(context, self._side(context))
            if figure in noticed or table.is_up(figure)
        ]

    def includes(self, context: Context[Any], figure: str) -> bool:
        """Whether it describes this figure, standing or fallen."""
        if self.who:
            return figure in self._named(context)
        return figure in self._side(context) and bool(self._near(context, (figure,)))

    def _side(self, context: Context[Any]) -> Sequence[str]:
        table: Stage = context.table
        kind, companions = self.one or self.each, table.companion_ids()
        if kind == "enemy" or (kind == "ally" and table.is_enemy(context.you)):
            return table.enemy_ids()
        if kind == "companion":
            return companions
        # Cards treat a companion as a hero, but it does not take itself for one.
        if kind == "hero" and context.you in companions:
            return table.hero_ids()
        return (*table.hero_ids(), *companions)

    def _near(self, context: Context[Any], figures: Sequence[str]) -> list[str]:
        table, narrowed = context.table, self._is_narrowed
        left_out = (
            context.you if "ally" in (self.one, self.each) else None,
            context.target if self.other or self.around == "target" else None,
        )
        spaces = {
            figure: table.space_of(figure)
            for figure in figures
            if figure not in left_out and (not narrowed or self._is_such(table, figure))
        }
        return self._in_range(context, spaces) if spaces else []

    def _is_such(self, table: Stage, figure: str) -> bool:
        if (self.type or self.kind) and not table.is_a(figure, self.type, self.kind):
            return False
        if self.standing_in and not any(
            table.space_of(figure) in table.spaces_with(token) for token in self.standing_in
        ):
            return False
        if self.at and table.space_of(figure) not in table.spaces_at(self.at):
            return False
        if self.not_at and table.space_of(figure) in table.spaces_at(self.not_at):
            return False
        match self.state:
            case "damaged" | "undamaged":
                return bool(table.damage(figure)) == (self.state == "damaged")
            case "conscious" | "unconscious":
                return table.is_up(figure) == (self.state == "conscious")
        return self.state is None or at_half(table, figure)

    def _named(self, context: Context[Any]) -> list[str]:
        table, who = context.table, self.who
        if who in _SIDES:
            side = table.hero_ids() if who == "party" else table.enemy_ids()
            return self._near(context, side) if self._is_some else list(side)
        if who == "you" and context.you is None:
            return list(table.hero_ids())
        figure = context.you if who == "you" else context.target if who == "target" else context.attacker
        return [figure] if figure and table.present(figure) else []

    def _in_range(self, context: Context[Any], spaces: Mapping[str, str]) -> list[str]:
        """`spaces` says where each thing is."""
        table = context.table
        centre, origin = (context.target, context.space) if self.around == "target" else (context.you, None)
        if not table.in_combat or not (origin or centre) or (reach := self.reach(context)) is None:
            return list(spaces)
        near: list[str] = table.within(centre, origin, spaces, reach)
        return near

    def choose(self, context: Context[Any], among: list[str] | None = None) -> Flow[list[str]]:
        found = self.candidates(context) if among is None else among
        if not self.one or not found:
            return found
        options = [self.option(context, each) for each in found]
        chosen = yield from settle("target", context.chooser, self._question(context), options)
        return [found[options.index(chosen)]]

    def _question(self, context: Context[Any]) -> str:
        if context.you not in context.table.enemy_ids():
            return f"{context.source}: choose {self.noun}."
        noun = "one of its allies" if self.one == "ally" else self.noun
        return f"{context.table.name_of(context.you or '')} uses {context.source}. The group chooses {noun}."

    def option(self, context: Context[Any], found: str) -> Option:
        if self.one == "space":
            return Option(f"choose {found}", words.capital(words.spoken(found)), "choose", space=found)
        return Option(f"choose {found}", context.table.name_of(found), "choose", figure=found)

    def aim(self, context: Context[Any], found: str) -> Context[Any]:
        if self.one == "space":
            return context.aimed(context.target, found)
        return context.aimed(found, context.space)

    def addressed(self, voice: Voice) -> Voice:
        """A voice in which "the target" is this one."""
        again = "the target" if voice.you != "you" and self.one == "enemy" else self.pronoun
        return replace(voice, target=self.words(voice), again=again)

    def absence(self, voice: Voice) -> str:
        if self.who and not self._is_some:
            return "It has no target."
        voice.target = voice.again = "the target"
        return f"No {self.sort(voice)}."

    @property
    def noun(self) -> str:
        return words.a(self.one or "hero")

    @property
    def pronoun(self) -> str:
        return {"enemy": "it", "space": "that space", "companion": "that companion"}.get(
            self.one or "", "that hero"
        )

    def words(self, voice: Voice) -> str:
        if self.who == "target":
            return voice.the_target()
        if self.each or self._is_some:
            return f"each {self.sort(voice)}"
        if self.who:
            return {"attacker": "the attacker", "party": "each hero", "enemies": "each enemy"}.get(
                self.who, voice.you
            )
        if self.pick:
            return f"{words.the(words.spoken(self.pick))} {self.sort(voice)}"
        return words.a(self.sort(voice)).replace("an other ", "another ", 1)

    def sort(self, voice: Voice, plural: bool = False) -> str:
        """With no article: "other damaged enemy in range 2"."""
        side = self.one or self.each or ("enemy" if self.who == "enemies" else "hero")
        noun = _PLURALS[side] if plural else side
        if self.kind:
            # An author's name for an enemy has no plural that we could know.
            noun = (
                voice.name("companion" if side == "companion" else "enemy", self.kind) + f" {noun}" * plural
            )
        halved = self.state == "at-half"
        before = ("other" * self.other, "" if halved else self.state, words.spoken(self.type or ""), noun)
        ground = words.listed((voice.name("token", token).lower() for token in self.standing_in), "or")
        after = f" standing in {ground}" * bool(ground) + self._where(voice)
        after += f" at {the_places(self.at)}" * bool(self.at)
        after += f" away from {the_places(self.not_at, 'and')}" * bool(self.not_at)
        return " ".join(filter(None, before)) + after + " at half Hit Points or less" * halved

    def plainly(self, voice: Voice) -> str:
        """As the subject of a question, where "it" could be either of two figures."""
        subject = self.words(voice)
        if subject != "it":
            return subject
        owner = "this enemy" if voice.foe == "hero" else "this companion"
        return owner if self.who == "you" else "the target"

    def _where(self, voice: Voice) -> str:
        if self.range is None:
            return ""
        if self.needs_weapon:
            return " in weapon range" + (f" +{self.farther}" if self.farther else "")
        reach = self.range + self.farther
        if voice.in_feet:
            return f" within {reach} feet" + (f" of {voice.the_target()}" if self.around == "target" else "")
        if self.around == "you":
            return f" in range {reach}" if reach else f" in {voice.your} space"
        if reach:
            return f" within {reach} of {voice.the_target()}"
        return f" in {voice.the_target() if voice.again == 'that space' else voice.the_targets('space')}"


YOU = Target.model_construct(who="you")
TARGET = Target.model_construct(who="target")
