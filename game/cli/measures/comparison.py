"""An enemy beside the built-in ones of its level, in skirmishes that differ in nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from game.cli.simulation import Trial
from game.cli.wanted import Wanted
from game.quest.box import QuestBox
from game.quest.enemies import EnemyCard
from game.rulesets import QUEST
from game.story.adventure import LAST_LEVEL
from game.story.skirmish import is_a_boss

NUMBERS: Mapping[str, Callable[[EnemyCard], int]] = {
    "Hit Points": lambda card: card.hp,
    "weapon defense": lambda card: card.defense.weapon,
    "spell defense": lambda card: card.defense.spell,
    "dice in three attacks": lambda card: sum(card.attack.dice),
    "damage a hit": lambda card: card.attack.damage,
}

# Enough to hurt this bot's party and too few to beat it: a beaten party takes the same damage from anyone.
_COPIES = {"brawler": 2, "tactician": 4}


@dataclass(frozen=True)
class Comparison:
    enemy: str
    rivals: tuple[str, ...]
    level: int
    """Of the party, and of the rivals."""
    boss: bool
    copies: int
    trials: Mapping[str, Trial]
    """For the enemy and for each rival."""

    @property
    def bot(self) -> str:
        return self.trials[self.enemy].bot


def is_new(key: str) -> bool:
    return ":" in key


def built_in(box: QuestBox, level: int) -> dict[str, EnemyCard]:
    return {key: card for key, card in box.enemies.items() if card.level == level and not is_new(key)}


def ordinary(cards: Mapping[str, EnemyCard]) -> dict[str, EnemyCard]:
    peers = [card.hp for card in cards.values()]
    return {key: card for key, card in cards.items() if not is_a_boss(card.hp, peers)}


def covers(box: QuestBox, wanted: Wanted) -> bool:
    """Only a Quest enemy has the few numbers that a verdict weighs."""
    return wanted.rulebook(box) is QUEST


def subjects(box: QuestBox, wanted: Wanted) -> list[str]:
    """The new enemies of a fight, or all of them if none is new. With no fight, every new one."""
    if not covers(box, wanted):
        return []
    if named := list(dict.fromkeys(wanted.enemies)):
        return list(filter(is_new, named)) or named
    return list(filter(is_new, box.enemies))


def plan(box: QuestBox, enemy: str, like: Trial) -> Comparison:
    """With the bot, the kind of party and the map of another trial."""
    card = box.enemies[enemy]
    level = min(LAST_LEVEL, max(1, card.level))
    peers = built_in(box, level)
    boss = is_a_boss(card.hp, [peer.hp for peer in peers.values()])
    rivals = tuple(key for key in (peers if boss else ordinary(peers)) if key != enemy)
    # Random play loses to anything, so it tells no enemy from another.
    bot = like.bot if like.bot in _COPIES else "brawler"
    copies = _COPIES[bot] // (2 if boss else 1)
    fights = {
        key: Wanted(
            fight=",".join([key] * copies),
            level=level,
            arena=like.wanted.arena,
            difficulty=like.wanted.difficulty,
        )
        for key in (enemy, *rivals)
    }
    trials = {key: replace(like, bot=bot, wanted=fight, route=()) for key, fight in fights.items()}
    return Comparison(enemy, rivals, level, boss, copies, trials)
