"""Weapons, armor, shields and gear, and the coins that they cost."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game.core.language import tr
from game.d20.cards import Card
from game.d20.dice import Notation
from game.d20.features import DamageType, Feet, ItemId
from game.effects.effect import Effects
from game.effects.terms import ANY_CASE, Change, Count, Positive, Term, Word

COPPER = {"gp": 100, "sp": 10, "cp": 1}


def _coins(written: Any) -> Any:
    text = str(written).casefold().strip()
    if isinstance(written, int) or text == "0":
        return written
    if dollars := re.fullmatch(r"\$ ?(\d{1,6})(?:\.(\d\d))?", text, re.ASCII):
        return 100 * int(dollars[1]) + int(dollars[2] or 0)
    if not re.fullmatch(r"(\d{1,6} *[gsc]p[ ,]*)+", text, re.ASCII):
        raise ValueError("Write coins as in '2 gp' or '1 gp 5 sp', or dollars as in '$12.50'.")
    return sum(int(count) * COPPER[coin] for count, coin in re.findall(r"(\d+) *([gsc]p)", text))


Coins = Annotated[int, BeforeValidator(_coins, json_schema_input_type=str | Literal[0])]
"""In copper, or in cents."""


def in_coins(copper: int) -> str:
    counts = (copper // 100, copper // 10 % 10, copper % 10)
    names = (tr("{n} gp", n=counts[0]), tr("{n} sp", n=counts[1]), tr("{n} cp", n=counts[2]))
    return " ".join(name for name, count in zip(names, counts, strict=True) if count) or names[0]


class Weapon(Term):
    """What makes an item a weapon. Its card's `traits` may be `agile`, `finesse`, `forceful`, `shove`,
    `sweep` and `nonlethal`."""

    group: Word
    """The proficiency that it uses, such as `simple` or `martial`."""
    damage: Notation
    """Its dice."""
    type: DamageType
    """Of its damage."""
    range: Feet = 0
    """Makes it a ranged weapon, with this increment."""
    thrown: Feet = 0
    """The increment at which it can be thrown. With `range` too, it can only be thrown."""
    reload: Count = 0
    """The actions that it takes to load."""
    ammunition: ItemId | None = None
    """What each shot uses up."""
    off_hand: bool = False
    """Shooting it needs the other hand free."""
    deadly: Notation | None = None
    """The die that a critical hit adds."""
    versatile: DamageType | None = None
    """Another type that it can deal. Whichever would hurt more is used."""
    volley: Feet = 0
    """It takes −2 against a target this near."""
    parry: Count | None = None
    """In the guard game, makes it fit to Parry with, and is what it adds."""
    potency: Change = 0
    """Its item bonus to attacks, which may be a penalty."""
    hit: Effects = ()
    """Played on a hit."""


class Armor(Term):
    """What makes an item armor. Its card's `traits` may be `flexible`, `noisy` and `metal`."""

    group: Word
    """The proficiency that it uses: `light`, `medium` or `heavy`."""
    ac: Count
    """Its item bonus."""
    dex_cap: Count = 9
    """The most Dexterity that counts for AC."""
    strength: Count = 0
    """From this modifier up, there is no check penalty and 5 feet less of the Speed penalty."""
    check_penalty: Count = 0
    """To Strength and Dexterity skills."""
    speed_penalty: Feet = 0
    """To Speed."""


class Shield(Term):
    """What makes an item a shield."""

    hardness: Count = 5
    """The damage that a block prevents."""
    block: Count = 0
    """In the guard game, what it adds to Block."""
    hp: Positive = 20
    """It is broken at half of these, and destroyed at none."""


class Item(Card):
    """Something to carry. Gear is in force while carried, armor while worn, and the rest while in hand."""

    deck = "item"

    price: Coins = 0
    """As in `2 gp`. It sells for half."""
    bundle: Positive = 1
    """How many the price buys."""
    hands: Annotated[int, Field(ge=0, le=2)] = 0
    """The hands that it fills when it is held."""
    weapon: Weapon | None = None
    """Makes it a weapon."""
    armor: Armor | None = None
    """Makes it armor."""
    shield: Shield | None = None
    """Makes it a shield."""
    consumed: bool = False
    """Using it uses it up."""
    contains: dict[ItemId, Positive] = Field(default_factory=dict)
    """It is unpacked into these as it is gained."""
    counts_as: ItemId | None = None
    """A plainer item, for which this one serves."""
    sold: Annotated[Literal["always", "never"], ANY_CASE] = "always"
    """Whether an ordinary shop has it."""

    @property
    def is_wielded(self) -> bool:
        return bool(self.weapon or self.shield or self.light)
