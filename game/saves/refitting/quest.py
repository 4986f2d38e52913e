"""Fitting the Quest game's cards, spaces and heroes."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.board.board import Board
from game.quest.box import Item, QuestBox
from game.quest.party import outfit, recruits
from game.quest.rules import Quest
from game.quest.state import Hero
from game.saves.refitting.story import Fitting, followed, successor


class QuestFitting(Fitting[Quest]):
    def fit_decks(self) -> None:
        state, was, box = self.new.state, self.was, self.box
        state.heroes = {key: self._hero(hero) for key, hero in state.heroes.items()}
        state.heroes_before = {key: self._hero(hero) for key, hero in state.heroes_before.items()}
        state.uses = followed(state.uses, was.cards, box.cards)
        state.statuses = tuple(each for each in state.statuses if not each.card or each.card in box.statuses)
        state.tokens = tuple(each for each in state.tokens if each[1] in box.tokens)
        for key, enemy in state.enemies.items():
            if card := successor(enemy.card, was.enemies, box.enemies):
                phase = min(enemy.phase, len(box.enemies[card].phases))
                state.enemies[key] = replace(enemy, card=card, phase=phase)

    def _hero(self, hero: Hero) -> Hero:
        def kept(*keys: str | None) -> tuple[str, ...]:
            found = (successor(key, self.was.cards, self.box.cards) for key in keys if key)
            return tuple(filter(None, found))

        self.notes += [
            f"The card '{key}' is gone, so {hero.name} no longer has it."
            for key in (*hero.cards, *hero.items)
            if not kept(key)
        ]
        weapon, armor = (next(iter(kept(key)), None) for key in (hero.weapon, hero.armor))
        return replace(hero, cards=kept(*hero.cards), items=kept(*hero.items), weapon=weapon, armor=armor)

    def fit_figures(self) -> None:
        state, was, board = self.new.state, self.old.whole_board, self.new.whole_board
        left = [space for space in board.spaces if space not in state.vanished]
        heirs = {space: space for space in left}
        for space in (*state.spaces.values(), *(space for space, _ in state.tokens)):
            if space not in heirs:
                heirs[space] = _heir(was, space, board, left)
                # Before the first encounter the party is on no map that anyone can see.
                if state.encounter:
                    self.notes.append(
                        f"The space '{space}' is gone, so all in it is now in '{heirs[space]}'."
                    )
        state.spaces = {figure: heirs[space] for figure, space in state.spaces.items()}
        state.tokens = tuple(dict.fromkeys((heirs[space], token) for space, token in state.tokens))

    def fit_level(self) -> None:
        state = self.new.state
        state.heroes, state.heroes_before = (
            _at_level(self.box, party, self.new.level) for party in (state.heroes, state.heroes_before)
        )

    def clear_the_map(self) -> None:
        self.new.state.spaces = {}

    def damage(self) -> dict[str, int]:
        return self.new.state.damage


def _heir(was: Board, space: str, board: Board, among: Iterable[str]) -> str:
    """The space that has most of its squares, or else the nearest."""
    squares = was.spaces[space]

    def remoteness(other: str) -> tuple[int, float]:
        shared = sum(board.space_of(square) == other for square in squares)
        return -shared, math.dist(was.middle(space), board.middle(other))

    return min(among, key=remoteness)


def _at_level(box: QuestBox, party: Mapping[str, Hero], level: int) -> dict[str, Hero]:
    """With gear for that level, and still with what only a story could have given them."""
    held = {item: box.cards[item] for hero in party.values() for item in hero.items}
    finds = [key for key, card in held.items() if isinstance(card, Item) and not card.suits]
    return outfit.hand_out(box, recruits.at_level(box, party, level), finds)
