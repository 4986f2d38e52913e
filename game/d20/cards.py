"""What an author writes for the d20 rules: anything that changes numbers, reacts, or can be done."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.d20.dice import Notation
from game.effects.conditions import AnyCondition, Conditional
from game.effects.effect import Effects
from game.effects.terms import (
    ANY_CASE,
    Change,
    Colour,
    Count,
    Positive,
    Several,
    Some,
    Term,
    Text,
    Word,
    refers_to,
)

ROLLS = ("check", "attack", "save", "fortitude", "reflex", "will", "perception", "skill", "initiative")
STATS = (
    *ROLLS,
    *("dc", "ac", "spell-attack", "spell-dc", "speed", "damage", "weapon-dice", "healing-die", "reach"),
    *("range", "size", "actions", "fall", "dying-limit", "rounds", "value", "degree", "advantage"),
)
"""What a bonus can change, besides each skill."""

PHYSICAL = ("bludgeoning", "piercing", "slashing")
DamageType = Annotated[
    Literal[
        "bludgeoning",
        "piercing",
        "slashing",
        "acid",
        "cold",
        "electricity",
        "fire",
        "sonic",
        "force",
        "mental",
        "poison",
        "bleed",
        "positive",
        "negative",
    ],
    ANY_CASE,
]
Knack = Annotated[
    Literal[
        "darkvision",
        "low-light",
        "sees-invisible",
        "invisible",
        "concealed",
        "blinded",
        "helpless",
        "immobile",
        "no-reactions",
        "swims",
        "climbs",
        "flies",
        "walks-on-water",
        "mobility",
        "deny-advantage",
        "surprise-attack",
        "sneaks-in",
        "quiet-allies",
        "slow-going",
        "hurries",
        "no-items",
        "rerolls-ones",
        "hides-behind",
        "off-guard",
        "dodges-anything",
        "held-off",
    ],
    ANY_CASE,
]
When = Annotated[
    Literal[
        "arrives",
        "combat-starts",
        "turn-starts",
        "turn-ends",
        "provokes",
        "rolls",
        "targeted",
        "is-hit",
        "defends",
        "casts",
        "struck",
        "blocks",
        "hurt",
        "hits",
        "fells",
        "overwhelms",
        "acts",
        "falls",
        "dies",
    ],
    ANY_CASE,
]
Ability = Annotated[Literal["str", "dex", "con", "int", "wis", "cha"], ANY_CASE]
Stat = Annotated[str, refers_to("stat")]
AnyCard = Annotated[str, refers_to("card")]
ActionId = Annotated[str, refers_to("action")]
StatusId = Annotated[str, refers_to("status")]
ItemId = Annotated[str, refers_to("item")]
SpellId = Annotated[str, refers_to("spell")]
SkillId = Annotated[str, refers_to("skill")]
Proficiency = Annotated[Word, refers_to("proficiency")]
Feet = Annotated[int, Field(ge=0, le=1000, multiple_of=5)]
BonusType = Annotated[Literal["circumstance", "status", "item", "ability"], ANY_CASE]


def _range(value: Any) -> Any:
    return value.casefold() if isinstance(value, str) else value


Range = Annotated[Feet | Literal["reach", "weapon"], BeforeValidator(_range)]


class Bonus(Conditional):
    """A bonus or a penalty. Example: `{to: ac, add: 2, type: circumstance}`"""

    to: Some[Stat]
    """What it changes: a skill, a save, or one of these.

    - `check`: Every roll of a d20, apart from flat checks. Also `attack`, `save`, `skill` and `initiative`.
    - `dc`: Every DC, AC included.
    - `ac`: Armor Class. Likewise `perception`, `speed`, `spell-attack` and `spell-dc`.
    - `damage`: Damage dealt.
    - `weapon-dice`: How many dice a Strike's weapon rolls.
    - `healing-die`: The sides of the dice that heal.
    - `reach`: The feet that a melee Strike reaches.
    - `range`: The feet that a card reaches.
    - `size`: The squares to a side.
    - `actions`: Those regained as a turn starts.
    - `fall`: The feet that a fall counts as.
    - `dying-limit`: The dying value that kills.
    - `rounds`: The length of a condition that is gained for 2 rounds or more.
    - `value`: The value of a condition that is gained.
    - `degree`: Above 0, a successful save is a critical success.
    - `advantage`: Above 0, the better of two d20 counts; below, the worse.
    """
    add: Change = 0
    """How much."""
    type: BonusType | None = None
    """Of one type, only the highest bonus and the worst penalty count. `ability` replaces the modifier."""
    per: Annotated[Literal["value", "level", "odd-level"], ANY_CASE] | None = None
    """`add` and `dice` are multiplied by the condition's value, the figure's level, or its odd levels."""
    becomes: Count | None = None
    """Replaces the sheet's number."""
    dice: Notation | None = None
    """Dice that are added to damage."""
    damage_type: DamageType | None = None
    """Of those dice, if not that of the rest."""
    involving: Several[Word] = Field((), alias="with")
    """Only where one of these traits, cards or damage types is involved."""
    once: bool = False
    """The condition that gives it ends once it has counted."""
    aura: Feet = 0
    """It is for you and each ally this near. On a condition with a value, that many times as far."""


class Trigger(Conditional):
    """Something that happens in answer to a moment. Its `target` is the other figure in that moment.

    Example: `{when: struck, with: physical, reaction: true, do: {prevent: 5}}`
    """

    when: When
    """The moment.

    - `arrives`: The party comes to an encounter.
    - `combat-starts`: Initiative is about to be rolled.
    - `turn-starts`: Its actions have been regained.
    - `turn-ends`: Its turn is ending.
    - `provokes`: It leaves a square, shoots, or takes a `move` or `manipulate` action.
    - `rolls`: It is about to roll a check.
    - `targeted`: It is about to be attacked.
    - `is-hit`: A Strike has hit it, and damage is yet to be rolled. A save is against the attack's result.
    - `defends`: In the guard game, its `block`, `dodge` or `parry` has held.
    - `casts`: It has begun a spell.
    - `struck`: It is about to take damage, after weakness and resistance.
    - `blocks`: Its shield has taken a blow.
    - `hurt`: It has taken damage.
    - `hits`: Its Strike has dealt damage. A critical hit involves `critical`.
    - `fells`: It has brought a foe to 0 Hit Points.
    - `overwhelms`: Another has critically failed a save against it.
    - `acts`: It has finished an action or a reaction, which may involve `spell` or `hostile`.
    - `falls`: It is falling.
    - `dies`: A monster is at 0 Hit Points, and about to leave the map.
    """
    who: Annotated[Literal["you", "ally", "friend", "foe", "anyone"], ANY_CASE] = "you"
    """Whose moment it is. A `friend` is you or an ally."""
    range: Range | None = None
    """How near they must be: feet, or `reach`."""
    involving: Several[Word] = Field((), alias="with")
    """Only where one of these traits, cards or damage types is involved."""
    reaction: bool = False
    """It costs your reaction. A hero is asked, and a monster always takes it."""
    optional: bool = False
    """A hero is asked, though it costs nothing."""
    do: Effects
    """What happens."""


class Aim(Conditional):
    """What a card is aimed at: a `creature`, or one area. Its `if` is asked of each creature.

    Example: `{creature: foe, range: 30}`, `{burst: 5, range: 30}`
    """

    creature: Annotated[Literal["foe", "ally", "friend", "any"], ANY_CASE] | None = None
    """One creature; with an area, those in it that are touched. A `friend` is you or an ally."""
    range: Range = "reach"
    """Feet; `reach` for a touch; or `weapon`, which offers the card once for each Strike that you have."""
    farther: Feet = 0
    """Is added to a weapon's reach."""
    weapon: Several[Word] = ()
    """The traits that the Strike must have, such as `melee`, `two-handed`, or `weapon` for no fist."""
    sheathed: bool = False
    """The weapon is one that is carried, and is drawn for this."""
    burst: Feet | None = None
    """A burst of this radius, around a corner in range. With 0, one square."""
    cone: Feet | None = None
    """A cone of this length."""
    line: Feet | None = None
    """A line of this length."""
    emanation: Feet | None = None
    """Everything this near, and you."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        areas = sum(each is not None for each in (self.burst, self.cone, self.line, self.emanation))
        if areas > 1 or not (areas or self.creature):
            raise ValueError("A target is a 'creature', or one of 'burst', 'cone', 'line' and 'emanation'.")
        if self.range == "weapon" and areas:
            raise ValueError("An area's range is in feet.")
        return self

    @property
    def is_area(self) -> bool:
        return (self.burst, self.cone, self.line, self.emanation) != (None,) * 4


class Way(Term):
    """One way to use a card."""

    actions: Annotated[int, Field(ge=0, le=3)] | None = None
    """Its cost in combat. Without one, it cannot be used there."""
    target: Aim | None = None
    """What it is aimed at."""
    times: Annotated[int, Field(ge=1, le=3)] = 1
    """How many creatures are chosen, which may be the same one. Bonuses to damage count for the first."""
    before: Effects = ()
    """Played once, before `do`. The card cannot be used unless the first of these would do something."""
    do: Effects = ()
    """Played for each creature that it touches, or once if it is not aimed."""


class StandIn(Term):
    """A skill that serves for another's action. Example: `{skill: society, for: gather-information}`"""

    skill: SkillId
    """What may be rolled."""
    action: ActionId = Field(alias="for")
    """The action of the challenge."""


class Betterment(Conditional):
    """A degree that counts as the next better one. Example: `{degree: failure, skill: religion}`"""

    degree: Annotated[Literal["critical-failure", "failure", "success"], ANY_CASE]
    """The one that was rolled."""
    skill: Stat
    """The skill or save that was rolled."""
    involving: Several[Word] = Field((), alias="with")
    """Only where one of these traits or cards is involved."""


class Light(Term):
    """The light that something sheds."""

    bright: Feet = 0
    """The radius of bright light."""
    dim: Feet = 0
    """How much farther the dim light goes."""


class Feature(Term):
    """Anything that a figure has or is."""

    name: Text
    """What the players see it called."""
    flavour: str = ""
    """A line in italics, which means nothing to the rules."""
    traits: Several[Word] = ()
    """Such as `fire`, `mental` or `undead`. The rules know `attack`, `move`, `manipulate`, `secret`,
    `nonlethal`; `quiet`, which does not end hiding; and `plain`, which the log does not name."""
    always: Several[Bonus] = ()
    """Its bonuses and penalties."""
    triggers: Several[Trigger] = ()
    """What it answers."""
    knacks: Several[Knack] = ()
    """Rules that it switches on.

    - `darkvision`: Sees in the dark. With `low-light`, in dim light.
    - `sees-invisible`: The invisible are only concealed from it.
    - `invisible`: Cannot be seen. Likewise `concealed` and `blinded`.
    - `helpless`: Cannot act or react. Likewise `immobile` and `no-reactions`.
    - `swims`: Strides through deep water. Likewise `climbs`, `flies` and `walks-on-water`.
    - `mobility`: A Stride of half its Speed provokes nothing.
    - `deny-advantage`: Is not flat-footed to flankers or unseen foes of its level or lower.
    - `surprise-attack`: Having sneaked in, finds foes flat-footed until they have acted.
    - `sneaks-in`: Rolls Stealth for initiative, and starts hidden from those whom that beats.
    - `quiet-allies`: If the whole party sneaks in, the least stealthy rolls for all.
    - `slow-going`: Doubles the Time of a `travel`. If all have `hurries`, it is halved.
    - `no-items`: Cannot use items or gain item bonuses.
    - `rerolls-ones`: A damage die that shows 1 is rolled again, until it does not.
    - `hides-behind`: A creature beside it, and nearer to the onlooker, is standard cover.
    - `off-guard`: In the guard game, cannot Block, Dodge or Parry.
    - `dodges-anything`: In the guard game, can Dodge an attack that has advantage.
    - `held-off`: On a condition: cannot move nearer to whoever gave it.
    """
    stands_in: Several[StandIn] = ()
    """Skills that can be rolled in place of a challenge's own."""
    betters: Several[Betterment] = ()
    """Degrees that count as better ones."""
    hastens: Several[ActionId] = ()
    """Actions that need no Time, alone or as a challenge's."""
    forbids: Several[Word] = ()
    """Actions with these traits cannot be taken. Given `against` a figure, `attack` spares only that one."""
    allows: Several[Word] = ()
    """Traits or cards that `forbids` lets by."""
    suspends: Several[Word] = ()
    """Its bearer's other cards that have one of these traits do nothing."""
    spells_need: AnyCondition | None = None
    """No spell can be cast unless this holds."""
    immune: Several[Word] = ()
    """Damage types, traits and conditions that do nothing to it."""
    resistances: dict[Word, Positive] = Field(default_factory=dict)
    """By damage type, or `physical`. On a condition, `chosen` is the type that it was given with."""
    weaknesses: dict[Word, Positive] = Field(default_factory=dict)
    """By damage type, or `physical`."""
    light: Light | None = None
    """What it sheds. An item must be in hand."""


class Card(Feature, Way):
    """A feature that may also be something to do."""

    deck: ClassVar[str] = "card"
    """What a reference to this kind of card calls it."""

    icon: Annotated[str, refers_to("icon")] = "diamond"
    """Its picture."""
    colour: Colour | None = None
    """Of its face."""
    note: str = ""
    """What it does that its effects do not say, as when challenges name it."""
    requires: AnyCondition | None = None
    """It can be used only while this holds."""
    trained: SkillId | None = None
    """It can be used only by somebody who is trained in this."""
    limit: Annotated[Literal["round", "combat", "encounter", "day"], ANY_CASE] | None = None
    """It can be used once in each of these."""
    exploring: Annotated[Literal["free", "time"], ANY_CASE] | None = None
    """It can be used outside combat: at any moment, or as a hero's turn in a Time."""
    ways: Several[Way] = ()
    """In place of `actions`, `target` and `do`, for a card with a choice of costs."""

    @model_validator(mode="after")
    def _ways_differ(self) -> Self:
        if self.ways and (self.do or self.actions is not None):
            raise ValueError("A card has either 'ways', or its own 'actions' and 'do'.")
        if len({way.actions for way in self.ways}) < len(self.ways):
            raise ValueError("Each of a card's 'ways' costs a different number of 'actions'.")
        return self

    @property
    def every_way(self) -> tuple[Way, ...]:
        return self.ways or ((self,) if self.do or self.before else ())


class Action(Card):
    """Something that anybody can do."""

    deck = "action"

    skill: Several[SkillId] = ()
    """The skills that it is an action of."""
    tools: Several[ItemId] = ()
    """A hero needs one of these for it, in a challenge too."""
    untrained: bool = True
    """If false, it needs training in the skill that is rolled."""
    botched: Effects = ()
    """Played after a critical failure in a challenge."""
    instinct: Annotated[Literal["first", "last"], ANY_CASE] | None = None
    """A monster tries it before its own lines, or when none of them is possible."""


class Activity(Card):
    """What a hero keeps doing while the party travels. Its bonuses and triggers are in force meanwhile."""

    deck = "activity"


class Skill(Card):
    """A skill."""

    deck = "skill"

    ability: Ability
    """The modifier that it adds."""


class StatusCard(Card):
    """A condition, or what a spell leaves on a figure. If it has something to `do`, its bearer can do it."""

    deck = "status"

    harmful: bool = False
    """It is bad to have."""
    noun: bool = False
    """Its name is of something that one has, as "Ward" is, and not of something that one is."""
    valued: bool = False
    """It has a value. Of two, the higher is kept."""
    fades: bool = False
    """Its value drops by 1 as each of its bearer's turns ends."""
    implies: Several[StatusId] = ()
    """The conditions that come with it."""
    lasting: bool = False
    """Unless it is given for a time, it stays until it is ended. Any other ends with the combat or Time."""
    permanent: bool = False
    """A lasting one that stays from one adventure to the next."""
    bound: bool = False
    """It ends when its giver moves, falls or is parted from its bearer."""
    sole: bool = False
    """A giver keeps only one going: the next that they give ends it."""
    unlisted: bool = False
    """It only keeps count, and is not shown."""
    zone: Annotated[Literal["plain", "concealing", "difficult"], ANY_CASE] | None = None
    """It lies on the squares that its card was aimed at, and this is what it makes of them."""


class Spell(Card):
    """A spell."""

    deck = "spell"

    level: Annotated[int, Field(ge=0, le=10)]
    """0 for a cantrip, which is never used up."""
    lists: Several[Word] = ()
    """The classes that can prepare it. Any other needs to be granted it."""
