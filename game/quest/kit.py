"""What a figure brings to the table, sorted once so that the rules need not search it at every step."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.quest.abilities import Ability, Bonus, Stat, When
from game.quest.box import QuestBox
from game.quest.cards import Card
from game.quest.enemies import CompanionCard, EnemyCard
from game.quest.state import Hero

SLOTS = ("weapon", "armor")


class Kit:
    """Some abilities, by the numbers that they change and the moments that they answer."""

    def __init__(self, abilities: Iterable[tuple[str, Ability]]) -> None:
        self.bonuses: dict[Stat, list[Bonus]] = {}
        self.auras: dict[Stat, list[Bonus]] = {}
        self.answers: dict[When, list[tuple[str, Ability, bool]]] = {}
        """Each with its key, and whether it answers only the moments of its owner."""
        for key, ability in abilities:
            for bonus in ability.always:
                for stat, _ in bonus.changes:
                    (self.auras if bonus.to else self.bonuses).setdefault(stat, []).append(bonus)
            for when in dict.fromkeys(trigger.when for trigger in ability.triggers):
                own_only = all(each.who.who == "you" for each in ability.triggers if each.when == when)
                self.answers.setdefault(when, []).append((key, ability, own_only))
        self.is_at_work = bool(self.bonuses or self.auras or self.answers)


class HeroKit(Kit):
    def __init__(self, box: QuestBox, sheet: Hero) -> None:
        self.sheet = sheet
        self.level = box.classes[sheet.hero_class].at(sheet.level)
        self.hp = self.level.hp
        items = [item for item in sheet.items if item == sheet.armor or box.cards[item].kind not in SLOTS]
        keys = (sheet.weapon, self.level.special, *sheet.cards, *items, self.level.star, sheet.ancestry)
        self.hand: Sequence[tuple[str, Card]] = tuple((key, box.cards[key]) for key in keys if key)
        super().__init__(self.hand)


class EnemyKit(Kit):
    def __init__(self, card: EnemyCard) -> None:
        self.card = card
        super().__init__((each.name, each) for each in card.specials)


class Kits:
    """Those of one game. Each is made when it is first wanted, and the table's copies share them."""

    def __init__(self, box: QuestBox) -> None:
        self._box = box
        self._heroes: dict[Hero, HeroKit] = {}
        self._latest: dict[str, tuple[Hero, HeroKit]] = {}
        self._enemies: dict[tuple[str, int], EnemyKit] = {}
        self._others: dict[tuple[str, ...], Kit] = {}

    def of_hero(self, sheet: Hero) -> HeroKit:
        latest = self._latest.get(sheet.name)
        # A sheet is frozen, so the same sheet has the same cards. It is also slow to hash.
        if latest is None or latest[0] is not sheet:
            if sheet not in self._heroes:
                self._heroes[sheet] = HeroKit(self._box, sheet)
            latest = self._latest[sheet.name] = (sheet, self._heroes[sheet])
        return latest[1]

    def of_enemy(self, card: str, phase: int) -> EnemyKit:
        if (card, phase) not in self._enemies:
            self._enemies[card, phase] = EnemyKit(self._box.enemies[card].in_phase(phase))
        return self._enemies[card, phase]

    def of_companion(self, adventure: str, key: str) -> Kit:
        card = self._box.adventures[adventure].companions[key]
        assert isinstance(card, CompanionCard)
        return self._other(("companion", adventure, key), ((each.name, each) for each in card.specials))

    def of_status(self, key: str) -> Kit:
        return self._other(("status", key), [(key, self._box.statuses[key])])

    def of_token(self, key: str) -> Kit:
        return self._other(("token", key), [(key, self._box.tokens[key])])

    def _other(self, key: tuple[str, ...], abilities: Iterable[tuple[str, Ability]]) -> Kit:
        if key not in self._others:
            self._others[key] = Kit(abilities)
        return self._others[key]


class Lineup:
    """Every kit in play, each with the figure that has it, sorted in the same way."""

    def __init__(self, kits: tuple[tuple[str, Kit], ...]) -> None:
        self.bonuses: dict[tuple[str, Stat], list[Bonus]] = {}
        self.auras: dict[Stat, list[tuple[str, Bonus]]] = {}
        self.answers: dict[When, list[tuple[str, str, Ability, bool]]] = {}
        for owner, kit in kits:
            for stat, bonuses in kit.bonuses.items():
                self.bonuses.setdefault((owner, stat), []).extend(bonuses)
            for stat, auras in kit.auras.items():
                self.auras.setdefault(stat, []).extend((owner, aura) for aura in auras)
            for when, answers in kit.answers.items():
                self.answers.setdefault(when, []).extend([(owner, *answer) for answer in answers])
        self.stats = {*self.auras, *[stat for _, stat in self.bonuses]}


line_up = lru_cache(maxsize=256)(Lineup)
"""Most changes to a game leave the same kits in play."""
