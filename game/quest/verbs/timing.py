"""Effects on when things can be done: actions, initiative and used cards."""

from typing import Annotated, Literal

from game.core import words
from game.core.decisions import Flow, Option, settle
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE, Positive
from game.quest.cards import Item
from game.quest.events import BonusGiven, CardReadied, InitiativeChanged
from game.quest.state import Combat
from game.quest.triggers import QuestContext
from game.quest.verbs.fighting import Aimed


class GainActions(Effect):
    """Adds actions to your turn. Example: `{gain_actions: 1}`"""

    gain_actions: Positive

    def hindrance(self, context: QuestContext) -> str | None:
        acting = context.table.turn_of(context.you) and context.table.is_up(context.you or "")
        return None if acting else "Only on your own turn."

    def apply(self, context: QuestContext) -> None:
        table = context.table
        if not self.hindrance(context):
            turn = table.turn
            turn.actions, turn.over = turn.actions + self.gain_actions, False
            table.emit(BonusGiven(table.named(turn.figure), context.source, self.gist(table.voice())))

    def words(self, voice: Voice) -> str:
        return f"{voice.you_do('gain')} {words.counted(self.gain_actions, 'action')}"

    def gist(self, voice: Voice) -> str:
        return f"+{words.counted(self.gain_actions, 'action')}"


class Initiative(Aimed):
    """Moves a figure's card in the initiative row. No card is played twice in a round.

    Example: `{initiative: later, by: 2, to: target}`
    """

    initiative: Annotated[Literal["first", "last", "earlier", "later", "next"], ANY_CASE]
    by: Positive = 1
    """With `earlier` or `later`, how many places."""

    def _row(self, combat: Combat, cards: list[str]) -> tuple[str, ...]:
        """The row once these cards have moved. A card that has been played is not played again."""
        moved = [card for card in combat.row if card in cards]
        if self.initiative == "next":
            moved = [card for card in moved if card not in combat.played]
        rest = [card for card in combat.row if card not in moved]
        if self.initiative in ("earlier", "later"):
            shift = self.by if self.initiative == "later" else -self.by
            # Each keeps its place among the others that move.
            passed = {
                card: sum(each in rest for each in combat.row[: combat.row.index(card)]) for card in moved
            }
            for count, card in enumerate(moved):
                rest.insert(max(0, passed[card] + shift) + count, card)
            return tuple(rest)
        waiting = next((place for place, card in enumerate(rest) if card not in combat.played), len(rest))
        place = {"first": 0, "last": len(rest), "next": waiting}[self.initiative]
        return (*rest[:place], *moved, *rest[place:])

    def hindrance(self, context: QuestContext) -> str | None:
        table, combat = context.table, context.table.state.combat
        if not combat:
            return "Only in combat."
        cards = [table.initiative_card(figure) for figure in self.found(context)]
        if cards and all(self._row(combat, [card]) == combat.row for card in cards):
            return "Initiative would not change."
        return super().hindrance(context)

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        if table.state.combat:
            cards = [table.initiative_card(figure) for figure in (yield from self.chosen(context))]
            before, table.combat.row = table.combat.row, self._row(table.combat, cards)
            for card in before if before != table.combat.row else ():
                if card in cards:
                    table.emit(InitiativeChanged(table.named(card), self.initiative))

    def words(self, voice: Voice) -> str:
        subject = self.subject(voice)
        places = f"{words.counted(self.by, 'place')} " * (self.initiative in ("earlier", "later"))
        return f"{subject} {'go' if subject == 'you' else 'goes'} {places}{self.initiative} in initiative"

    def gist(self, voice: Voice) -> str:
        return f"goes {self.initiative}"


class Ready(Aimed):
    """A hero regains one use of another card of this kind, but not of one limited by the adventure.

    Example: `{ready: spell}`
    """

    ready: Annotated[Literal["card", "feat", "spell", "item"], ANY_CASE]

    def _used(self, context: QuestContext, hero: str) -> list[str]:
        table = context.table
        return [
            key
            for key, card in (table.hand(hero) if hero in table.state.heroes else ())
            if table.state.uses.get(key)
            and card.limit
            and card.limit.per != "adventure"
            and card.name != context.source
            and self.ready in ("card", "item" if isinstance(card, Item) else card.kind)
        ]

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in super().found(context) if self._used(context, each)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self.found(context) else f"There is no used {self.ready} that it could ready."

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        for hero in (yield from self.chosen(context)):
            used = self._used(context, hero)
            options = [
                Option(f"ready {key}", table.title_of("card", key), "choose", card=key) for key in used
            ]
            chosen = yield from settle("target", hero, f"{context.source}: ready which card?", options)
            key = used[options.index(chosen)]
            if left := table.state.uses.pop(key) - 1:
                table.state.uses[key] = left
            table.emit(CardReadied(table.named(hero), table.card_named(key)))

    def words(self, voice: Voice) -> str:
        subject = self.subject(voice)
        regains = "regain" if subject == "you" else "regains"
        return f"{subject} {regains} a use of another {self.ready} (not one limited by the adventure)"

    def gist(self, voice: Voice) -> str:
        return f"ready {words.a(self.ready)}"


EFFECTS = (GainActions, Initiative, Ready)
