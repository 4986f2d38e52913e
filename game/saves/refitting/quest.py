"""Fitting the Quest game's cards, spaces and heroes."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.board.board import Board
from game.core.language import tr
from game.quest.box import QuestBox
from game.quest.cards import Item
from game.quest.party import outfit, recruits
from game.quest.rules import Quest
from game.quest.state import Hero
from game.saves.refitting.story import Fitting, Heir, followed, followed_counts


class QuestFitting(Fitting[Quest]):
    def fit_decks(self) -> None:
        state, was, box = self.new.state, self.was, self.box
        card = self.heir(box.cards, was.cards if was else None)
        state.heroes = {key: self._hero(hero, card) for key, hero in state.heroes.items()}
        state.heroes_before = {key: self._hero(hero, card) for key, hero in state.heroes_before.items()}
        state.uses = followed_counts(state.uses, card)
        state.unclaimed = followed(state.unclaimed, self.missed("card", card))
        state.met = tuple(card(key) or key for key in state.met)
        if state.making:
            state.making = replace(state.making, picked=followed(state.making.picked, card))
        status = self.missed("status", self.heir(box.statuses, was.statuses if was else None))
        state.statuses = tuple(
            replace(each, card=heir)
            for each in state.statuses
            for heir in (followed([each.card], status) if each.card else [None])
        )
        token = self.missed("token", self.heir(box.tokens, was.tokens if was else None))
        state.tokens = tuple((space, heir) for space, key in state.tokens if (heir := token(key)))
        for key, enemy in state.enemies.copy().items():
            if heir := self.missed("enemy", self.enemy())(enemy.card):
                phase = min(enemy.phase, len(box.enemies[heir].phases))
                state.enemies[key] = replace(enemy, card=heir, phase=phase)
            elif not was:
                self._dismiss(key)

    def _hero(self, hero: Hero, card: Heir) -> Hero:
        self.held(hero.name, (*hero.cards, *hero.items), card)
        return replace(
            hero,
            hero_class=self.heir(self.box.classes)(hero.hero_class) or hero.hero_class,
            ancestry=card(hero.ancestry) or hero.ancestry,
            cards=followed(hero.cards, card),
            items=followed(hero.items, card),
            weapon=hero.weapon and card(hero.weapon),
            armor=hero.armor and card(hero.armor),
        )

    def _dismiss(self, figure: str) -> None:
        """Not by the table's own way, which reads the figure's card."""
        state = self.new.state
        for by_figure in (state.enemies, state.companions, state.spaces, state.damage):
            by_figure.pop(figure, None)
        state.statuses = tuple(each for each in state.statuses if each.figure != figure)
        if state.turn and state.turn.figure == figure:
            state.turn = None

    def fit_company(self) -> None:
        state = self.new.state
        card = self.own(self.new.adventure.companions, self.old.adventure.companions if self.old else None)
        for key, companion in state.companions.copy().items():
            if heir := self.missed("companion", card)(companion.card):
                state.companions[key] = replace(companion, card=heir)
            elif not self.was:
                self._dismiss(key)

    def fit_figures(self) -> None:
        state, board = self.new.state, self.new.whole_board
        left = [space for space in board.spaces if space not in state.vanished]

        def heir(space: str) -> str:
            if found := self.own(board.spaces if self.old is None else left)(space):
                return found
            start = self.new.encounter.start
            found = (
                _nearest(self.old.whole_board, space, board, left) if self.old else self.new.space_at(start)
            )
            # Before the first encounter the party is on no map that anyone can see.
            if state.encounter:
                self.notes.append(
                    tr(
                        "The space '{space}' is gone, so all in it is now in '{heir}'.",
                        space=space,
                        heir=found,
                    )
                )
            return found

        state.spaces = {figure: heir(space) for figure, space in state.spaces.items()}
        state.tokens = tuple(dict.fromkeys((heir(space), token) for space, token in state.tokens))

    def fit_level(self) -> None:
        state = self.new.state
        state.heroes, state.heroes_before = (
            _at_level(self.box, party, self.new.level) for party in (state.heroes, state.heroes_before)
        )

    def clear_the_figures(self) -> None:
        state = self.new.state
        for figure in (*state.enemies, *state.companions):
            self._dismiss(figure)
        state.spaces, state.tokens, state.combat, state.turn = {}, (), None, None

    def seems_up(self, hero: str) -> bool:
        return self.new.health(hero) < 0

    def damage(self) -> dict[str, int]:
        return self.new.state.damage


def _nearest(was: Board, space: str, board: Board, among: Iterable[str]) -> str:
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
