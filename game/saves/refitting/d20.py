"""Fitting a d20 game's cards, squares and heroes."""

from collections import Counter
from dataclasses import replace

from game.core.language import tr
from game.d20 import footing, named
from game.d20.encounters import secrets_of
from game.d20.geometry import measure
from game.d20.party import packing, recruits
from game.d20.party.building import Builder
from game.d20.rules import D20
from game.d20.shelf import ability_id
from game.d20.state import Build, Hero, Status
from game.saves.refitting.story import Fitting, followed


class D20Fitting(Fitting[D20]):
    def fit_decks(self) -> None:
        state, card = self.new.state, self._card
        state.heroes = {key: self._hero(hero) for key, hero in state.heroes.items()}
        state.heroes_before = {key: self._hero(hero) for key, hero in state.heroes_before.items()}
        state.vacated = tuple(map(self._hero, state.vacated))
        state.statuses, state.statuses_before = map(self._statuses, (state.statuses, state.statuses_before))
        state.dropped = tuple(
            replace(each, item=item)
            for each in state.dropped
            if (item := self.missed("card", card)(each.item))
        )
        state.used = tuple((figure, card(key) or key) for figure, key in state.used)
        state.met = tuple(card(key) or key for key in state.met)
        state.recalled = followed(state.recalled, self.enemy())
        for key, creature in state.creatures.copy().items():
            if heir := self.missed("monster", self.enemy())(creature.card):
                state.creatures[key] = replace(creature, card=heir, cast=followed(creature.cast, card))
            elif not self.was:
                self._dismiss(key)

    def _card(self, key: str) -> str | None:
        shelf = self.new.shelf
        if heir := self.heirs.of(key, shelf.cards, self.old.shelf.cards if self.old else None):
            return heir
        owner, _, ability = key.rpartition("/")
        if owner and (monster := self.enemy()(owner)):
            heir = self.heirs.of(ability, shelf.monsters[monster].abilities, owner=monster)
            return heir and ability_id(monster, heir)
        return None

    def _statuses(self, statuses: tuple[Status, ...]) -> tuple[Status, ...]:
        return tuple(
            replace(
                each,
                card=card,
                source=each.source and (self._card(each.source) or each.source),
                involving=each.involving and (self._card(each.involving) or each.involving),
            )
            for each in statuses
            if (card := self.missed("condition", self._card)(each.card))
        )

    def _hero(self, hero: Hero) -> Hero:
        card = self._card
        self.held(hero.name, (*dict(hero.items), *hero.book, *hero.prepared), card)
        items: Counter[str] = Counter()
        for key, count in hero.items:
            items.update(dict.fromkeys(followed([key], card), count))
        return replace(
            hero,
            build=self._build(hero),
            items=tuple(items.items()),
            armor=hero.armor and card(hero.armor),
            activity=hero.activity and card(hero.activity),
            hands=followed(hero.hands, card),
            book=followed(hero.book, card),
            prepared=followed(hero.prepared, card),
            cast=followed(hero.cast, card),
        )

    def _build(self, hero: Hero) -> Build:
        """A choice that has gone is made again as the builder suggests, unless it is the class."""
        choices = tuple((step, tuple(map(self._chosen, keys))) for step, keys in hero.build.choices)
        build, shelf = Build(hero.build.level, choices), self.new.shelf
        if recruits.hero_class(replace(hero, build=build)) not in shelf.cards:
            return build
        builder = Builder(self.new.rules.maker, shelf)
        while gone := self._gone_from(build):
            self.notes.append(
                tr(
                    "The choice '{key}' is gone, so {hero} has another in its place.",
                    key=gone,
                    hero=hero.name,
                )
            )
            left = ((step, tuple(key for key in keys if key != gone)) for step, keys in build.choices)
            build = Build(build.level, tuple(left))
        return build if build.choices == choices else builder.completed(builder.lawful(build), build)

    def _gone_from(self, build: Build) -> str | None:
        """Only the first, since the later steps are worked out from it. Not every choice is a card."""
        shelf = self.new.shelf
        for step in self.new.rules.maker.steps(shelf, build):
            for key in build.all(step.key) if step.kind == "pick" else ():
                if key not in shelf.cards and not step.choice(key):
                    return key
        return None

    def _chosen(self, key: str) -> str:
        was = self.old.shelf.cards if self.old and key in self.old.shelf.cards else None
        return self.heirs.of(key, self.new.shelf.cards, was) or key

    def _dismiss(self, figure: str) -> None:
        """Not by the table's own way, which reads the figure's card."""
        state = self.new.state
        for by_figure in (state.creatures, state.squares, state.facings, state.damage):
            by_figure.pop(figure, None)
        state.statuses = tuple(
            each
            for each in state.statuses
            if figure not in (each.figure, each.against, each.timer, each.giver)
        )
        if state.combat:
            state.combat.order = tuple(each for each in state.combat.order if each != figure)
        if state.turn and state.turn.figure == figure:
            state.turn = None

    def fit_company(self) -> None:
        state = self.new.state
        card = self.own(self.new.adventure.companions, self.old.adventure.companions if self.old else None)
        for key, creature in state.creatures.copy().items():
            if creature.companion and (heir := self.missed("companion", card)(creature.companion)):
                state.creatures[key] = replace(creature, companion=heir)
            elif creature.companion and not self.was:
                self._dismiss(key)
        state.found, state.disarmed = (followed(each, self._secret) for each in (state.found, state.disarmed))

    def _secret(self, name: str) -> str | None:
        (place, _, secret), encounters = name.partition(" "), self.new.adventure.encounters
        scene = encounters.get(place := self.own(encounters)(place) or place)
        heir = self.own(secrets_of(scene))(secret) if scene else None
        return heir and f"{place} {heir}"

    def fit_figures(self) -> None:
        table = self.new
        for figure in table.figures() if table.state.encounter else ():
            square = table.square_of(figure)
            # It may be swimming or climbing, or have been saved where it shared a square.
            taken = footing.taken(table, figure) if self.old else ()
            if not footing.fits(table, square, table.size(figure), (), taken):
                near = min(table.board.squares, key=lambda each: (measure.feet((square,), (each,)), each))
                footing.place(table, figure, near)
                self.notes.append(
                    tr(
                        "{figure} no longer has room there, and has moved aside.",
                        figure=table.name_of(figure),
                    )
                )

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

    def clear_the_figures(self) -> None:
        state = self.new.state
        for figure in tuple(state.creatures):
            self._dismiss(figure)
        state.squares, state.facings, state.combat, state.turn = {}, {}, None, None

    def seems_up(self, hero: str) -> bool:
        return not (self.new.has(hero, named.UNCONSCIOUS) or self.new.has(hero, named.DEAD))

    def damage(self) -> dict[str, int]:
        return self.new.state.damage
