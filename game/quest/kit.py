"""What a figure brings to the table, sorted once so that the rules need not search it at every step."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.quest.abilities import Ability, Bonus, Stat, When
from game.quest.box import QuestBox
from game.quest.cards import Card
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
