"""Effects on the party's fortunes: finds, coins, XP, spells, rest, travel and who else is on the map."""

from typing import Annotated, Literal

from pydantic import Field

from game.core import words
from game.core.decisions import Flow, Option, settle
from game.core.language import tr
from game.d20 import exploring, holding, ranks, rewards
from game.d20.cards import Spell
from game.d20.deeds import D20Context
from game.d20.events import Happened
from game.d20.features import ItemId, SpellId
from game.d20.items import Coins
from game.d20.table import D20Table
from game.d20.verbs.aimed import Aimed
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE, Positive, Some, Word, refers_to
from game.story.adventure import LAST_TIME, Joining


class Take(Effect):
    """The party finds an item, and says who carries it. Example: `{take: torch, count: 3}`"""

    take: ItemId
    count: Positive = 1
    """How many."""

    def apply(self, context: D20Context) -> Flow[None]:
        yield from rewards.find(context.table, self.take, self.count)


class Lose(Effect):
    """You lose one of an item; or if you have none, whoever has. Example: `{lose: rope}`"""

    lose: ItemId

    def apply(self, context: D20Context) -> None:
        heroes = context.table.state.heroes
        owners = (hero for hero in (context.you, *heroes) if hero in heroes and heroes[hero].count(self.lose))
        if owner := next(owners, None):
            holding.lose(context.table, owner, self.lose, quietly=False)

    def words(self, voice: Voice) -> str:
        return f"lose one {voice.name('card', self.lose).lower()}"


class Drop(Effect):
    """You drop a held item that has this trait. Example: `{drop: shove}`"""

    drop: Word

    def _held(self, context: D20Context) -> str | None:
        table = context.table
        return next(
            (
                key
                for key in holding.held(table, context.you or "")
                if self.drop in (key, *table.item(key).traits)
            ),
            None,
        )

    def hindrance(self, context: D20Context) -> str | None:
        return None if self._held(context) else tr("Nothing of the kind is in hand.")

    def apply(self, context: D20Context) -> None:
        table, you = context.table, context.you or ""
        if item := self._held(context):
            holding.drop(table, you, item, table.square_of(you))
            news = tr("{hero} drops: {item}.", hero=table.name_of(you), item=table.item(item).name)
            table.emit(Happened("drop", news, table.named(you)))

    def words(self, voice: Voice) -> str:
        return f"drop {words.a(words.spoken(self.drop))} weapon"


class Earn(Effect):
    """The party's purse gains coins. Example: `{earn: 4 gp 5 sp}`"""

    earn: Coins

    def apply(self, context: D20Context) -> None:
        rewards.coins(context.table, self.earn)


class Pay(Effect):
    """The party pays coins, or all that it has. Example: `{pay: 2 gp}`"""

    pay: Coins

    def apply(self, context: D20Context) -> None:
        rewards.coins(context.table, -self.pay)

    def words(self, voice: Voice) -> str:
        return f"pay {voice.name('coins', str(self.pay))}"


class Experience(Effect):
    """Each living hero gains XP, besides what monsters are worth. Example: `{xp: 80}`"""

    xp: Annotated[int, Field(ge=1, le=1000)]

    def apply(self, context: D20Context) -> None:
        rewards.experience(context.table, self.xp)


class Learn(Aimed):
    """A spell goes in the spellbook of each who has one. Example: `{learn: sleep, to: party}`"""

    learn: SpellId

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for key in (yield from self.chosen(context)):
            if (hero := table.state.heroes.get(key)) and hero.book and self.learn not in hero.book:
                table.change(key, book=(*hero.book, self.learn))
                news = tr("{hero} learns {spell}.", hero=hero.name, spell=table.card(self.learn).name)
                table.emit(Happened("learned", news, table.named(key)))


def _pick(context: D20Context, prompt: str, cards: list[str]) -> Flow[str]:
    options = [
        Option(f"choose {key}", context.table.card(key).name, "choose", card=key)
        for key in dict.fromkeys(cards)
    ]
    return (yield from settle("target", context.you or "", f"{context.source}: {prompt}", options)).card or ""


def _less(cards: tuple[str, ...], one: str) -> tuple[str, ...]:
    return (*cards[: cards.index(one)], *cards[cards.index(one) + 1 :])


class Regain(Effect):
    """You can use a spell again. Example: `{regain: cast}`"""

    regain: Annotated[Literal["cast", "school"], ANY_CASE]
    """One that you have `cast` from a slot today, or one that takes no slot but has a `limit`."""

    def _spent(self, context: D20Context) -> list[str]:
        table, you = context.table, context.you or ""
        if self.regain == "cast":
            return list(table.record(you).cast)
        return [key for user, key in table.state.used if user == you and isinstance(table.card(key), Spell)]

    def hindrance(self, context: D20Context) -> str | None:
        return None if self._spent(context) else tr("There is no spell to regain.")

    def apply(self, context: D20Context) -> Flow[None]:
        table, you = context.table, context.you or ""
        if spent := self._spent(context):
            key = yield from _pick(context, tr("regain which spell?"), spent)
            if self.regain == "cast":
                table.change(you, cast=_less(table.record(you).cast, key))
            else:
                table.state.used = tuple(use for use in table.state.used if use != (you, key))
            table.emit(
                Happened(
                    "regained",
                    tr("{hero} regains {spell}.", hero=table.name_of(you), spell=table.card(key).name),
                )
            )

    def words(self, voice: Voice) -> str:
        return (
            "regain a spell that you have cast today" if self.regain == "cast" else "regain your school spell"
        )

    def gist(self, voice: Voice) -> str:
        return "regain a spell"


class Substitute(Effect):
    """You swap a prepared spell for one of its level from your spellbook. Example: `{substitute: spell}`"""

    substitute: Annotated[Literal["spell"], ANY_CASE]

    def _swaps(self, table: D20Table, you: str) -> dict[str, list[str]]:
        hero, spells = table.state.heroes[you], table.shelf.deck(Spell)
        uncast = (key for key in hero.prepared if hero.prepared.count(key) > hero.cast.count(key))
        swaps = {
            key: [
                new
                for new in hero.book
                if new != key
                and spells[new].level == spells[key].level
                and (spells[new].level or new not in hero.prepared)
            ]
            for key in uncast
        }
        return {key: others for key, others in swaps.items() if others}

    def hindrance(self, context: D20Context) -> str | None:
        return None if self._swaps(context.table, context.you or "") else tr("There is no spell to swap.")

    def apply(self, context: D20Context) -> Flow[None]:
        table, you = context.table, context.you or ""
        swaps = self._swaps(table, you)
        old = yield from _pick(context, tr("give up which spell?"), list(swaps))
        new = yield from _pick(context, tr("prepare which in its place?"), swaps[old])
        table.change(you, prepared=(*_less(table.state.heroes[you].prepared, old), new))
        news = tr(
            "{hero} prepares {new} in place of {old}.",
            hero=table.name_of(you),
            new=table.card(new).name,
            old=table.card(old).name,
        )
        table.emit(Happened("prepared", news, table.named(you)))

    def words(self, voice: Voice) -> str:
        return "swap a prepared spell for another of its level from your spellbook"

    def gist(self, voice: Voice) -> str:
        return "swap a spell"


class Rest(Effect):
    """The party sleeps, heals and prepares its spells. Time goes back to 0. Example: `{rest: night}`"""

    rest: Annotated[Literal["night"], ANY_CASE]

    def apply(self, context: D20Context) -> None:
        if not context.table.in_combat:
            context.table.emit(Happened("rested", tr("The party rests for the night, and a new day begins.")))
            exploring.rest(context.table)


class Travel(Effect):
    """A journey of this many Times, at the pace that the heroes' activities allow. Example: `{travel: 2}`"""

    travel: Annotated[int, Field(ge=1, le=LAST_TIME)]

    def _times(self, table: D20Table) -> int:
        heroes = rewards.living(table)
        if any("slow-going" in table.kit(hero).knacks for hero in heroes):
            return 2 * self.travel
        if all("hurries" in table.kit(hero).knacks for hero in heroes):
            # Each point of the weakest Constitution is ten minutes at double speed.
            wind = min(table.sheet(hero).abilities.get("con", 0) for hero in heroes)
            return self.travel - max(0, min(wind, (self.travel + 1) // 2))
        return self.travel

    def apply(self, context: D20Context) -> None:
        for _ in range(self._times(context.table)):
            context.table.advance_time()
            context.table.refresh("time")

    def words(self, voice: Voice) -> str:
        return f"travel for {self.travel} Time"


class Summon(Effect):
    """A monster appears beside you, on your side, for this combat. Example: `{summon: weir-rat}`"""

    summon: Annotated[str, refers_to("enemy")]
    up_to: Positive = 12
    """It comes only while fewer than this many are on the map."""

    def hindrance(self, context: D20Context) -> str | None:
        table = context.table
        if not table.in_combat or not table.present(context.you):
            return tr("Only in combat.")
        many = sum(each.card == self.summon for each in table.state.creatures.values())
        return None if many < self.up_to else tr("No more can come.")

    def apply(self, context: D20Context) -> None:
        if not self.hindrance(context):
            call = ranks.bring if context.table.is_enemy(context.you) else ranks.befriend
            call(context.table, self.summon, context.table.square_of(context.you or ""))

    def words(self, voice: Voice) -> str:
        return f"call {words.a(voice.name('enemy', self.summon))} to {voice.your} side"

    def gist(self, voice: Voice) -> str:
        return "call an ally"


class Bring(Effect):
    """Puts companions on the map. Example: `{bring: {companion: mule, at: gate}}`"""

    bring: Some[Joining]

    def apply(self, context: D20Context) -> None:
        for joining in self.bring if context.table.state.encounter else ():
            context.table.join(joining, context)


class EndCombat(Effect):
    """Once this action and its entries are over, the enemies leave and the combat is won.

    Example: `{end_combat: won}`
    """

    end_combat: Annotated[Literal["won"], ANY_CASE]

    def apply(self, context: D20Context) -> None:
        if combat := context.table.state.combat:
            combat.won = True

    def words(self, voice: Voice) -> str:
        return "the combat is won"


EFFECTS = (
    Take,
    Lose,
    Drop,
    Earn,
    Pay,
    Experience,
    Learn,
    Regain,
    Substitute,
    Rest,
    Travel,
    Summon,
    Bring,
    EndCombat,
)
