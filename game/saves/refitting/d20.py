"""Fitting a d20 game's cards, squares and heroes."""

from collections.abc import Iterable
from dataclasses import replace

from game.d20 import footing
from game.d20.geometry import measure
from game.d20.party import packing, recruits
from game.d20.party.building import Builder
from game.d20.rules import D20
from game.d20.state import Build, Hero
from game.saves.refitting.story import Fitting, successor


class D20Fitting(Fitting[D20]):
    def fit_decks(self) -> None:
        state, was, shelf = self.new.state, self.old.shelf, self.new.shelf
        state.heroes = {key: self._hero(hero) for key, hero in state.heroes.items()}
        state.heroes_before = {key: self._hero(hero) for key, hero in state.heroes_before.items()}
        state.statuses = tuple(
            replace(each, card=card) for each in state.statuses for card in self._kept([each.card])
        )
        state.dropped = tuple(
            replace(each, item=item) for each in state.dropped for item in self._kept([each.item])
        )
        for key, creature in state.creatures.items():
            if card := successor(creature.card, was.monsters, shelf.monsters):
                state.creatures[key] = replace(creature, card=card, cast=self._kept(creature.cast))

    def _kept(self, keys: Iterable[str | None]) -> tuple[str, ...]:
        was, now = self.old.shelf.cards, self.new.shelf.cards
        return tuple(filter(None, (successor(key, was, now) for key in keys if key)))

    def _hero(self, hero: Hero) -> Hero:
        self.notes += [
            f"The card '{key}' is gone, so {hero.name} no longer has it."
            for key in (*dict(hero.items), *hero.book, *hero.prepared)
            if not self._kept([key])
        ]
        choices = ((step, tuple(map(self._chosen, keys))) for step, keys in hero.build.choices)
        return replace(
            hero,
            build=Build(hero.build.level, tuple(choices)),
            items=tuple((item, count) for key, count in hero.items for item in self._kept([key])),
            armor=next(iter(self._kept([hero.armor])), None),
            activity=next(iter(self._kept([hero.activity])), None),
            hands=self._kept(hero.hands),
            book=self._kept(hero.book),
            prepared=self._kept(hero.prepared),
            cast=self._kept(hero.cast),
        )

    def _chosen(self, key: str) -> str:
        """Not every choice is a card. One that has gone is kept, to be named as missing."""
        return next(iter(self._kept([key])), key) if key in self.old.shelf.cards else key

    def fit_figures(self) -> None:
        table = self.new
        for figure in table.figures() if table.state.encounter else ():
            square = table.square_of(figure)
            # It may be swimming or climbing, so only what nobody can stand on counts.
            if not footing.fits(table, square, table.size(figure), (), footing.taken(table, figure)):
                near = min(table.board.squares, key=lambda each: (measure.feet((square,), (each,)), each))
                footing.place(table, figure, near)
                self.notes.append(f"{table.name_of(figure)} no longer has room there, and has moved aside.")

    def fit_level(self) -> None:
        state = self.new.state
        state.heroes, state.heroes_before = (
            {key: self._at_level(key, hero) for key, hero in party.items()}
            for party in (state.heroes, state.heroes_before)
        )

    def _at_level(self, key: str, hero: Hero) -> Hero:
        """With gear for that level, and still with what they have found."""
        table = self.new
        builder = Builder(table.rules.maker, table.shelf)
        finds = packing.beyond(hero, recruits.outfit_of(builder, key, hero.build))
        fresh = recruits.at_level(table.shelf, table.rules, key, hero, table.level)
        return packing.wearing(fresh, recruits.outfit_of(builder, key, fresh.build), finds)

    def clear_the_map(self) -> None:
        self.new.state.squares = {}

    def damage(self) -> dict[str, int]:
        return self.new.state.damage
