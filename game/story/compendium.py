"""What the players may look up: the rules, and those cards that are no secret or have been met."""

from dataclasses import dataclass

from game.story.table import Table
from game.story.view import CardView, EnemyView


@dataclass(frozen=True, slots=True)
class Compendium:
    rules: tuple[tuple[str, str], ...]
    """Each title, and its text."""
    cards: tuple[CardView, ...]
    enemies: tuple[EnemyView, ...]


def compile_for(table: Table) -> Compendium:
    """A card that has left the packs since it was met is left out."""
    state, cards = table.state, table.card_ids()
    foes = {foe.id for foe in table.bestiary()}
    return Compendium(
        tuple((rule.title, rule.text) for rule in table.compendium.values()),
        tuple(
            table.card_view(card) for card in cards if card in state.met or table.is_common_knowledge(card)
        ),
        tuple(table.enemy_view(enemy) for enemy in state.enemies_met if enemy in foes),
    )
