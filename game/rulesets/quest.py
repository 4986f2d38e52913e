"""The Quest rules, as the rest of the game sees them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from game.core.decisions import Decision
from game.core.language import later
from game.core.luck import Luck
from game.effects.terms import Term
from game.quest import foresight, rules
from game.quest.box import QuestBox
from game.quest.cards import Item
from game.quest.party import outfit, recruits
from game.quest.rules import Quest
from game.quest.state import Hero, QuestState
from game.rulesets.rulebook import Member, Need, Opponent, Party, Rulebook
from game.story.adventure import LAST_LEVEL
from game.story.previews import Intent
from game.story.table import Table


class QuestRulebook(Rulebook[QuestState]):
    id = QuestState.rules
    title = later("Quest")
    state_type = QuestState
    top_level = LAST_LEVEL
    set_table = staticmethod(rules.set_table)

    def open(self, box: QuestBox, state: QuestState) -> Quest:
        return Quest(box, state)

    def set_skirmish(
        self,
        box: QuestBox,
        seed: int,
        *,
        level: int = 1,
        enemies: Sequence[str] = (),
        map: str | None = None,
        party: Party | None = None,
    ) -> Quest:
        return rules.set_skirmish(box, seed, level=level, enemies=enemies, map=map, party=party)

    def intent(self, table: Table, decision: Decision, enemy: str) -> Intent | None:
        assert isinstance(table, Quest)
        return foresight.intent(table, enemy)

    def suggested(self, box: QuestBox, adventure: str | None = None) -> list[str]:
        return recruits.suggested(box)

    def by_lot(self, box: QuestBox, luck: Luck, level: int, adventure: str | None = None) -> dict[str, Hero]:
        return recruits.by_lot(box, luck, level)

    def party(self, state: QuestState) -> dict[str, Hero]:
        return state.heroes

    def members(self, state: QuestState) -> list[Member]:
        return [Member(hero.hero_class, hero.level, hero.picture) for hero in state.heroes.values()]

    def hand_out(self, box: QuestBox, state: QuestState, items: Iterable[str]) -> None:
        state.heroes = outfit.hand_out(box, state.heroes, items)

    def held(self, box: QuestBox, state: QuestState) -> set[str]:
        table = Quest(box, state)
        in_hand = {card for key in state.heroes for card, _ in table.hand(key)}
        return in_hand.union(*(hero.items for hero in state.heroes.values()))

    def cards(self, box: QuestBox) -> Collection[str]:
        return box.cards

    def class_name(self, box: QuestBox, key: str) -> str:
        return box.classes[key].name

    def items(self, box: QuestBox) -> Collection[str]:
        return [key for key, card in box.cards.items() if isinstance(card, Item)]

    def enemies(self, box: QuestBox) -> Mapping[str, Opponent]:
        return box.enemies

    def decks(self, box: QuestBox) -> Mapping[str, Mapping[str, Term]]:
        return {"enemy": box.enemies, "item": box.cards, "token": box.tokens, "status": box.statuses}

    def needs(self, box: QuestBox, state: QuestState) -> Iterator[Need]:
        for hero in (*state.heroes.values(), *state.heroes_before.values()):
            yield "class", [hero.hero_class], box.classes
            yield "card", [hero.ancestry, *hero.cards, *hero.items], box.cards
        yield "card", [*state.uses, *state.unclaimed], box.cards
        yield "enemy", [enemy.card for enemy in state.enemies.values()], box.enemies
        yield "status", [status.card for status in state.statuses], box.statuses
        yield "token", [token for _, token in state.tokens], box.tokens

    def needs_on_the_map(self, table: Table) -> Iterator[Need]:
        assert isinstance(table, Quest)
        state = table.state
        yield "companion", [each.card for each in state.companions.values()], table.adventure.companions
        spaces = [*state.spaces.values(), *(space for space, _ in state.tokens)]
        yield "space", spaces, table.whole_board.spaces
