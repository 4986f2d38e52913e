"""What anything under the d20 rules does without being played: bonuses, triggers and knacks."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game.d20.dice import Notation
from game.effects.conditions import AnyCondition, Conditional
from game.effects.effect import Effects
from game.effects.terms import ANY_CASE, Change, Count, Positive, Several, Some, Term, Text, Word, refers_to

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
