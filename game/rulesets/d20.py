"""One of the d20 rule sets, as the rest of the game sees it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle

from game.core.decisions import Decision
from game.core.luck import Luck
from game.d20 import foresight, rules
from game.d20.cards import Card, Spell
from game.d20.encounters import party_size
from game.d20.items import Item
from game.d20.parts import Rules
from game.d20.party import recruits
from game.d20.rules import D20
from game.d20.shelf import D20Shelf
from game.d20.state import D20State, Hero
from game.effects.terms import Term
from game.quest.box import QuestBox
from game.rulesets.rulebook import Member, Need, Opponent, Party, Rulebook
from game.story.box import Box
from game.story.previews import Intent
from game.story.table import Table


class D20Rulebook(Rulebook[D20State]):
    state_type = D20State
    set_table = staticmethod(rules.set_table)

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.id, self.title, self.top_level = rules.id, rules.title, rules.maker.top_level

    def shelf(self, box: Box) -> D20Shelf:
        shelf = box.shelves[self.id]
        assert isinstance(shelf, D20Shelf)
        return shelf

    def open(self, box: QuestBox, state: D20State) -> D20:
        return D20(box, state)

    def set_skirmish(
        self,
        box: QuestBox,
        seed: int,
        *,
        level: int = 1,
        enemies: Sequence[str] = (),
        map: str | None = None,
        party: Party | None = None,
    ) -> D20:
        return rules.set_skirmish(box, seed, self.rules, level=level, enemies=enemies, map=map, party=party)

    def intent(self, table: Table, decision: Decision, enemy: str) -> Intent | None:
        assert isinstance(table, D20)
        # In the middle of an action, the state is not one that a turn could start from.
        return foresight.intent(table, enemy) if decision.kind == "turn" else None

    def suggested(self, box: QuestBox, adventure: str | None = None) -> list[str]:
        return recruits.suggested(self.shelf(box), self.rules, _size(box, adventure))

    def by_lot(self, box: QuestBox, luck: Luck, level: int, adventure: str | None = None) -> dict[str, Hero]:
        return recruits.by_lot(self.shelf(box), self.rules, luck, level, _size(box, adventure), box.portraits)

    def party(self, state: D20State) -> dict[str, Hero]:
        return {key: replace(hero, cast=()) for key, hero in state.heroes.items()}

    def members(self, state: D20State) -> list[Member]:
        heroes = state.heroes.values()
        return [Member(recruits.hero_class(hero), hero.build.level, hero.picture) for hero in heroes]

    def hand_out(self, box: QuestBox, state: D20State, items: Iterable[str]) -> None:
        for item, key in zip(items, cycle(state.heroes)):
            pack = Counter(dict(state.heroes[key].items)) + Counter([item])
            state.heroes[key] = replace(state.heroes[key], items=tuple(pack.items()))

    def held(self, box: QuestBox, state: D20State) -> set[str]:
        table = D20(box, state)
        return {
            card
            for key, hero in state.heroes.items()
            for card in (*table.sheet(key).cards, *dict(hero.items), *hero.prepared)
        }

    def cards(self, box: QuestBox) -> Collection[str]:
        kinds: tuple[type[Card], ...] = (Spell, Item, *self.rules.maker.sections.values())
        return [key for key, card in self.shelf(box).cards.items() if isinstance(card, kinds)]

    def class_name(self, box: QuestBox, key: str) -> str:
        return self.shelf(box).cards[key].name

    def items(self, box: QuestBox) -> Collection[str]:
        return self.shelf(box).deck(Item)

    def enemies(self, box: QuestBox) -> Mapping[str, Opponent]:
        return self.shelf(box).monsters

    def decks(self, box: QuestBox) -> Mapping[str, Mapping[str, Term]]:
        shelf = self.shelf(box)
        return {"enemy": shelf.monsters, **dict.fromkeys(("item", "status", "spell", "card"), shelf.cards)}

    def needs(self, box: QuestBox, state: D20State) -> Iterator[Need]:
        shelf = self.shelf(box)
        for hero in (*state.heroes.values(), *state.heroes_before.values(), *state.vacated):
            # A choice that is not a card is an ability or a word, and only a pack's ids have a colon.
            chosen = [key for _, keys in hero.build.choices for key in keys if ":" in key]
            yield "class", [recruits.hero_class(hero)], shelf.cards
            yield "card", [*chosen, hero.activity], shelf.cards
            yield "item", dict(hero.items), shelf.cards
            yield "spell", [*hero.book, *hero.prepared], shelf.cards
        yield "item", [each.item for each in state.dropped], shelf.cards
        yield "monster", [each.card for each in state.creatures.values()], shelf.monsters
        yield "condition", [status.card for status in state.statuses], shelf.cards

    def needs_on_the_map(self, table: Table) -> Iterator[Need]:
        assert isinstance(table, D20)
        state, board = table.state, table.whole_board
        yield "companion", [each.companion for each in state.creatures.values()], table.adventure.companions
        if state.encounter:
            lost = [f"{x},{y}" for x, y in state.squares.values() if board.space_of((x, y)) is None]
            yield "square", lost, ()


def _size(box: Box, adventure: str | None) -> int:
    return party_size(box.adventures[adventure].outline if adventure else None)
