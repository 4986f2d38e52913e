"""A pack's decks for the d20 rule sets, each of which has a shelf of its own in the box."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.core.problems import Problem, did_you_mean
from game.d20.cards import Action, Card, StatusCard
from game.d20.features import STATS
from game.d20.items import Item
from game.d20.monsters import Monster
from game.d20.parts import Rules
from game.d20.party.building import Builder
from game.d20.party.written import faults
from game.d20.shelf import SECTIONS, D20Shelf, ability_id
from game.d20.steps import Premade
from game.d20.verbs import vocabulary_of
from game.d20.verbs.lines import StrikeLine, Use
from game.effects.terms import Reading, as_list, indexed, plain_id, plain_word
from game.packs.definitions import Written, check, check_all, index
from game.packs.document import Document, Steps, Value
from game.packs.files import PackFiles
from game.story.box import Box, Rule


class Shelving:
    def __init__(self, pack: PackFiles, rules: Rules, box: Box, prefix: str, problems: list[Problem]) -> None:
        before = box.shelves.get(rules.id)
        self._rules, self._problems = rules, problems
        self._before = before if isinstance(before, D20Shelf) else D20Shelf()
        self._models = {**SECTIONS, **rules.maker.sections}
        sections = [section for name in self._models for section in pack.named(name, rules.id)]
        self._cards = index(sections, problems, prefix)
        self._monsters = index(pack.named("monsters", rules.id), problems, prefix)
        self._pages = index(pack.named("compendium", rules.id), problems, prefix)
        self.heroes = index(pack.named("heroes", rules.id), problems, prefix)

    def reading(self, shared: Reading) -> Reading:
        """With these rules' words and cards in place of the Quest game's."""
        decks = {key: type(card) for key, card in self._before.cards.items()}
        decks |= {key: self._models[written.section.name] for key, written in self._cards.items()}
        known: dict[str, list[str]] = {model.deck: [] for model in self._models.values()}
        for key, model in decks.items():
            known.setdefault(model.deck, []).append(key)
        known |= {"card": list(decks), "stat": [*STATS, *self._rules.stats, *known["skill"]], "token": []}
        known["enemy"] = [*self._before.monsters, *self._monsters]
        known["proficiency"] = [*known["skill"], *self._proficiencies(known["item"])]
        unsure = shared.unsure | {*known, "secret"} if "card" in shared.unsure else shared.unsure
        sections = {**shared.sections, "enemy": "monsters"} | {
            model.deck: name for name, model in self._models.items()
        }
        return replace(
            shared,
            vocabulary=vocabulary_of(self._rules),
            known=shared.known | indexed(known),
            unsure=unsure,
            sections=sections,
        )

    def _proficiencies(self, items: list[str]) -> list[str]:
        """An item may bring a group of its own, and this pack's items have not been read yet."""
        before = self._before.deck(Item).values()
        groups = [kind.group for item in before for kind in (item.weapon, item.armor) if kind]
        traits = [trait for item in before for trait in item.traits]
        for written in filter(None, map(self._cards.get, items)):
            groups += _words(written.peek("weapon", "group")) + _words(written.peek("armor", "group"))
            traits += _words(written.peek("traits"))
        return list(dict.fromkeys([*groups, *self._rules.maker.proficiencies(items, traits)]))

    def shelf(self, reading: Reading) -> D20Shelf:
        before, problems = self._before, self._problems
        cards: dict[str, Card] = dict(before.cards)
        for key, written in self._cards.items():
            if card := check(written, self._models[written.section.name], reading, problems):
                cards[key] = card
        monsters = dict(self._read_monsters(reading, cards))
        for key, monster in monsters.items():
            cards |= {ability_id(key, name): ability for name, ability in monster.abilities.items()}
        heroes = check_all(self.heroes, self._rules.maker.premade, reading, problems)
        pages = {**before.compendium, **check_all(self._pages, Rule, reading, problems)}
        shelf = D20Shelf(cards, {**before.monsters, **monsters}, {**before.heroes, **heroes}, pages)
        # A build cannot be judged while a card that it may name is broken. Ours are judged by a test.
        sound = all(key in cards for key in self._cards) and not ("card" in reading.unsure or reading.unread)
        if sound and reading.pack:
            for key, hero in heroes.items():
                place = self.heroes[key]
                problems += broken_rules(
                    Builder(self._rules.maker, shelf), hero, place.section.document, place.steps
                )
        return shelf

    def _read_monsters(self, reading: Reading, cards: Mapping[str, Card]) -> Iterator[tuple[str, Monster]]:
        every_card = dict.fromkeys(reading.known["card"])
        for key, written in self._monsters.items():
            own = written.peek("abilities")
            abilities = [*map(plain_id, own if isinstance(own, Mapping) else ())]
            names = dict.fromkeys(abilities) | every_card
            # Its own ability comes before a card of the pack that has the same id.
            for ability in abilities if reading.pack else ():
                names.pop(reading.pack + ability, None)
            its = replace(reading, known=reading.known | {"card": names})
            if monster := check(written, Monster, its, self._problems):
                self._problems.extend(_idle_lines(monster, written, cards))
                pictured = not monster.picture and key in reading.known["picture"]
                yield key, monster.model_copy(update={"picture": key}) if pictured else monster


def _words(written: Value) -> list[str]:
    return [plain_word(each) for each in as_list(written) if isinstance(each, str)]


def broken_rules(builder: Builder, hero: Premade, document: Document, at: Steps = ()) -> Iterator[Problem]:
    for key, message, place in faults(builder, hero):
        path = (*at, key) if place is None else (*at, key, place)
        yield document.problem(path, f"'{key}': {message}", at_key=place is None)


def _idle_lines(monster: Monster, written: Written, cards: Mapping[str, Card]) -> Iterator[Problem]:
    has = (*monster.abilities, *monster.knows, *monster.spells)
    for number, line in enumerate(monster.actions):
        if isinstance(line, StrikeLine) and line.strike not in monster.strikes:
            hint = did_you_mean(line.strike, monster.strikes)
            cause = f"This monster has no Strike called '{line.strike}'.{hint}"
            yield written.problem(cause, "actions", number, "strike")
        # Anybody can take an action, and a condition brings its own.
        unheld = cards.get(line.use) if isinstance(line, Use) and line.use not in has else None
        if unheld and not isinstance(unheld, Action | StatusCard):
            cause = f"This line is never taken: {unheld.name} is not in the monster's 'spells' or 'knows'."
            yield written.problem(cause, "actions", number, "use", severity="warning")
