"""What content can ask about a figure under the d20 rules."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from game.core import words
from game.d20 import footing, holding, named, openings, phrases, senses
from game.d20.deeds import D20Context
from game.d20.features import AnyCard, SkillId, StatusId
from game.d20.sheet import EXPERT, TRAINED
from game.effects.conditions import Condition
from game.effects.context import Voice
from game.effects.targets import TARGET, YOU, Target, at_half
from game.effects.terms import ANY_CASE, Count, Positive, Some, Word

_ADJECTIVES = ("undead", "less", "ing", "ic", "ed")


class AboutFigure(Condition):
    """It holds if it is true of any figure of its subject."""

    @property
    def subject(self) -> Target:
        return YOU

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        raise NotImplementedError

    def predicate(self, voice: Voice) -> tuple[str, str]:
        """ "is" or "has", and the rest."""
        raise NotImplementedError

    def holds(self, context: D20Context) -> bool:
        return any(map(partial(self.is_true_of, context), self.subject.matching(context)))

    def words(self, voice: Voice, denied: bool = False) -> str:
        subject, (verb, rest) = self.subject.words(voice), self.predicate(voice)
        subject = "a hero" if subject == "each hero" else subject
        if subject == "you":
            verb = {"is": "are", "has": "have"}[verb]
        if denied:
            verb = (
                f"{verb} not"
                if verb in ("is", "are") or rest.startswith(("attacked", "chosen"))
                else {"has": "does not have", "have": "do not have"}[verb]
            )
        return f"{subject} {verb} {rest}"

    def denial(self, voice: Voice) -> str:
        return self.words(voice, denied=True)


class OfSomebody(AboutFigure):
    """It asks about the target, unless it says who."""

    who: Target = TARGET
    """Whom it asks about. If left out, the target."""

    @property
    def subject(self) -> Target:
        return self.who


class Has(AboutFigure):
    """You have this item, class, ancestry, background or feat, or this spell ready. Example: `{has: rope}`"""

    has: AnyCard

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        return context.table.holds(figure, self.has)

    def predicate(self, voice: Voice) -> tuple[str, str]:
        card, name = phrases.card(voice, self.has), voice.name("card", self.has)
        deck = card.deck if card else ""
        if deck in ("class", "ancestry", "heritage", "background", "race"):
            return "is", words.a(name.lower())
        if deck == "language":
            return "is", f"a speaker of {name}"
        return "has", phrases.some(name) if deck == "item" else "chosen " * (deck == "class-option") + name


class PartyHas(Condition):
    """Any hero has this. Example: `{party_has: crowbar}`"""

    party_has: AnyCard

    def holds(self, context: D20Context) -> bool:
        return any(context.table.holds(hero, self.party_has) for hero in context.table.hero_ids())

    def words(self, voice: Voice) -> str:
        return f"any hero has {voice.name('card', self.party_has)}"


class Trained(AboutFigure):
    """You are trained in this skill. Example: `{trained: medicine, expert: true}`"""

    trained: SkillId
    expert: bool = False
    """You are an expert in it."""

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        return context.table.sheet(figure).ranks.get(self.trained, 0) >= (EXPERT if self.expert else TRAINED)

    def predicate(self, voice: Voice) -> tuple[str, str]:
        return "is", f"{'an expert' if self.expert else 'trained'} in {voice.name('card', self.trained)}"


class Wields(AboutFigure):
    """You hold an item with these traits. Example: `{wields: melee, count: 2}`"""

    wields: Some[Word]
    """Its own, its id, or `weapon`, `melee`, `two-handed` or `shield`, which a broken one is not."""
    count: Positive = 1
    """How many such."""
    one_is: Word | None = None
    """A trait that one of the held items must have."""

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        table, many = context.table, 0
        for key in holding.held(table, figure):
            item = table.item(key)
            kinds = {
                "weapon": item.weapon,
                "melee": item.weapon and not item.weapon.range,
                "two-handed": item.hands == 2,
                "shield": item.shield and not table.has(figure, named.BROKEN),
            }
            many += all(kinds.get(each, each in (key, *item.traits)) for each in self.wields)
        traits = {trait for key in holding.held(table, figure) for trait in table.item(key).traits}
        return many >= self.count and self.one_is in (None, *traits)

    def predicate(self, voice: Voice) -> tuple[str, str]:
        thing = " ".join(self.wields) + " weapon" * {"shield", "weapon", "torch"}.isdisjoint(self.wields)
        return (
            "is",
            f"holding {words.a(thing) if self.count == 1 else f'two {thing}s'}"
            + f", one of them {self.one_is}" * bool(self.one_is),
        )


class FreeHands(AboutFigure):
    """You have this many hands free. Example: `{free_hands: 1}`"""

    free_hands: Annotated[int, Field(ge=1, le=2)]

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        return not context.table.in_combat or holding.free_hands(context.table, figure) >= self.free_hands

    def predicate(self, voice: Voice) -> tuple[str, str]:
        return "has", "a hand free" if self.free_hands == 1 else "both hands free"


class Beside(AboutFigure):
    """Ground that you need a check to cross is under you, or a step away. Example: `{beside: water}`"""

    beside: Annotated[footing.Ground, ANY_CASE]

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        return context.table.in_combat and footing.beside(context.table, figure, self.beside) is not None

    def predicate(self, voice: Voice) -> tuple[str, str]:
        return "is", {"water": "at deep water", "steep": "at a climb", "narrow": "at narrow footing"}[
            self.beside
        ]


class Attacked(AboutFigure):
    """You have made this many attacks in this turn, or more. Example: `{attacked: 1}`"""

    attacked: Positive

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        return bool((turn := context.table.turn_of(figure)) and turn.attacks >= self.attacked)

    def predicate(self, voice: Voice) -> tuple[str, str]:
        return "has", "attacked" + f" {self.attacked} times" * (self.attacked > 1) + " this turn"


class IsA(OfSomebody):
    """It has one of these traits, or its armor has. Example: `{is_a: undead}`"""

    is_a: Some[Word]

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        return not context.table.traits(figure).isdisjoint(self.is_a)

    def predicate(self, voice: Voice) -> tuple[str, str]:
        kinds = (
            "made of metal or armored in it"
            if each == "metal"
            else each
            if each.endswith(_ADJECTIVES)
            else words.a(each)
            for each in map(words.spoken, self.is_a)
        )
        return "is", words.listed(kinds, "or")


class Bears(OfSomebody):
    """It has one of these conditions. Example: `{bears: prone, who: you}`"""

    bears: Some[StatusId]
    yours: bool = False
    """One that you gave it, or that counts against you."""

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        return any(
            key in self.bears and status and (not self.yours or context.you in (status.giver, status.against))
            for key, _, status in context.table.kit(figure).borne
        )

    def predicate(self, voice: Voice) -> tuple[str, str]:
        cards = [phrases.status(voice, each) for each in self.bears]
        names = words.listed(map(phrases.state, cards), "or")
        if self.yours and self.who.who == "you":
            names += f" by {voice.your} own doing"
        elif self.yours and cards[0].unlisted:
            names += f" {phrases.toward(cards[0], voice.you)}"
        elif self.yours:
            names += " by you" if voice.you == "you" else " by this creature"
        return "has" if cards[0].noun else "is", names


class LevelAtMost(OfSomebody):
    """Its level is this or lower. Example: `{level_at_most: yours}`"""

    level_at_most: Count | Annotated[Literal["yours"], ANY_CASE]

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        table, most = context.table, self.level_at_most
        return table.sheet(figure).level <= (
            most if isinstance(most, int) else table.sheet(context.you or figure).level
        )

    def predicate(self, voice: Voice) -> tuple[str, str]:
        level = f"{voice.your} level" if self.level_at_most == "yours" else f"level {self.level_at_most}"
        return "is", f"of {level} or lower"


class Is(OfSomebody):
    """It is in this state. Example: `{is: at-half, who: you}`"""

    state: Annotated[
        Literal[
            "damaged",
            "at-half",
            "standing",
            "no-larger",
            "flat-footed",
            "unseen",
            "engaged",
            "flying",
            "friendly",
            "you",
        ],
        ANY_CASE,
    ] = Field(alias="is")
    """One of these.

    - `damaged`: It has lost Hit Points; with `at-half`, half of them or more.
    - `standing`: It has Hit Points left.
    - `no-larger`: It is your size or smaller.
    - `flat-footed`: To your melee attacks, for any reason.
    - `unseen`: You cannot see it.
    - `engaged`: One of its foes has it in reach.
    - `flying`: It flies, and is not prone.
    - `friendly`: It is on your side.
    - `you`: It is you.
    """

    def is_true_of(self, context: D20Context, figure: str) -> bool:
        table, you = context.table, context.you or figure
        match self.state:
            case "damaged":
                return bool(table.damage(figure))
            case "at-half":
                return at_half(table, figure)
            case "standing":
                return table.is_up(figure)
            case "no-larger":
                return table.size(figure) <= table.size(you)
            case "flat-footed":
                return bool(openings.flat_footed(table, figure, you, frozenset(("melee",))))
            case "unseen":
                return senses.sight(table, you, figure) >= senses.Sight.UNSEEN
            case "engaged":
                return any(openings.threatens(table, foe, figure) for foe in table.foes(figure))
            case "flying":
                return "flies" in table.kit(figure).knacks and not table.has(figure, named.PRONE)
            case "friendly":
                return table.is_enemy(figure) == table.is_enemy(you)
        return figure == you

    def predicate(self, voice: Voice) -> tuple[str, str]:
        if self.state == "standing":
            return "has", f"{voice.name('card', 'hp')} left"
        said = {
            "damaged": "hurt",
            "at-half": f"at half {voice.name('card', 'hp')} or less",
            "no-larger": f"{voice.your} size or smaller",
            "engaged": "in a foe’s reach",
            "friendly": f"on {voice.your} side",
        }
        return "is", said.get(self.state, self.state)

    def denial(self, voice: Voice) -> str:
        return (
            self.words(voice).replace("unseen", "visible")
            if self.state == "unseen"
            else super().denial(voice)
        )


CONDITIONS = (Has, PartyHas, Trained, Wields, FreeHands, Beside, Attacked, IsA, Bears, LevelAtMost, Is)
