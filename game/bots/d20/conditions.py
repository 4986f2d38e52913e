"""What a condition is worth, from the bonuses, knacks and triggers on its card."""

from collections.abc import Iterator

from game.bots.d20 import reading
from game.bots.d20.field import Field
from game.d20 import holding, named, senses
from game.d20.cards import StatusCard
from game.d20.features import Bonus
from game.d20.verbs.ending import End
from game.d20.verbs.giving import Give
from game.d20.verbs.jumping import Compel
from game.d20.verbs.moments import Block, Foil, Prevent

# For each point of a bonus, the share that it adds to the damage dealt, and takes from the damage taken.
_SWAY = {
    "check": (0.11, 0.01),
    "attack": (0.11, 0),
    "spell-attack": (0.04, 0),
    "ac": (0, 0.1),
    **dict.fromkeys(("block", "dodge", "parry"), (0, 0.03)),
    "dc": (0.01, 0.1),
    "save": (0, 0.015),
    "damage": (0.12, 0),
    "weapon-dice": (0.55, 0),
    "actions": (0.2, 0),
    "advantage": (0.35, 0),
    "reach": (0.01, 0),
    "speed": (0.002, 0),
}
_KNACKS = {
    "helpless": (-1, 0),
    "blinded": (-0.45, -0.15),
    "invisible": (0.1, 0.45),
    "concealed": (0, 0.2),
    "immobile": (-0.08, 0),
    "no-items": (-0.8, 0),
}
_FORBIDDEN = {"attack": -0.8, "strike": -0.7, "move": -0.08}
_LOST_ACTION = 0.27
_USUAL = frozenset(("melee", "strike", "attack"))
_CLAWS = 0.5
_OPENING = 0.3
"""The more that a figure takes for being flat-footed, where that gives advantage and is no penalty."""
_NARROW = 0.3
"""What is left of a bonus that counts only now and then."""


def cards(field: Field, key: str) -> list[StatusCard]:
    """With those that it implies."""
    card = field.table.status_card(key)
    return [card, *map(field.table.status_card, card.implies)]


def _points(bonus: Bonus, value: int, usual: frozenset[str]) -> float:
    points = bonus.add * (max(1, value) if bonus.per == "value" else 1) + (
        bonus.dice.mean if bonus.dice else 0
    )
    general = not bonus.involving or not usual.isdisjoint(bonus.involving)
    return points * (1 if general else _NARROW) * (0.5 if bonus.once else 1) * (1.5 if bonus.aura else 1)


def _sways(card: StatusCard, value: int) -> Iterator[tuple[float, float]]:
    # A shape that takes away weapons may give better ones.
    clawed = any("natural" in bonus.involving for bonus in card.always)
    for bonus in card.always:
        points = _points(bonus, value, _USUAL | {"natural"} if clawed else _USUAL)
        yield from ((points * _SWAY[stat][0], points * _SWAY[stat][1]) for stat in bonus.to if stat in _SWAY)
    yield _CLAWS * clawed, 0
    yield from (_KNACKS[knack] for knack in card.knacks if knack in _KNACKS)
    yield from ((_FORBIDDEN[trait], 0) for trait in card.forbids if trait in _FORBIDDEN)
    for trigger in card.triggers:
        for compel in reading.found(trigger.do, Compel)[:1]:
            yield -_LOST_ACTION * (value or compel.actions) * (1.3 if compel.compel == "flee" else 1), 0
        if any(isinstance(each, Prevent | Block | Foil) for each in trigger.do):
            yield 0, 0.1


def a_round(field: Field, figure: str, key: str, value: int = 0) -> float:
    """To the party, for each round that the figure has it."""
    deals = spared = 0.0
    for card in cards(field, key):
        for more, less in _sways(card, value):
            deals, spared = deals + more, spared + less
    opening = field.table.status_card(named.FLAT_FOOTED)
    if not opening.always and opening in cards(field, key):
        spared -= _OPENING
    dealt = max(-1, deals) * field.might[figure].damage
    taken = spared and spared * field.incoming(figure)
    if figure in field.foes:
        return -dealt - taken * field.pace
    return dealt * field.pace + taken * field.frailty(figure)


def rounds(field: Field, figure: str, give: Give) -> float:
    """That it will count for."""
    card, life = field.table.status_card(give.give), field.life(figure)
    if give.until and "turn" in give.until:
        lasts = {"end-of-turn": 0.3, "its-next-turn": 0.5}.get(give.until, 1.0)
    elif any(give.give in each.end for trigger in card.triggers for each in reading.found(trigger.do, End)):
        lasts = 1
    elif card.fades:
        lasts = 0.4 + 0.35 * give.value
    elif give.give == named.PRONE or card.bound or any(bonus.once for bonus in card.always):
        lasts = 0.7
    else:
        lasts = give.rounds or life
    if figure in field.foes:
        # It is wasted on one that is about to fall.
        lasts = min(lasts, 3 * (life - 0.5))
    # What is given to one side counts for less if it counts against only one of the other.
    return min(lasts, max(life, 1)) * (0.4 if give.against else 1)


def _light(field: Field, card: StatusCard) -> float:
    table = field.table
    if not card.light or any(table.kit(each).lights for each in field.friends):
        return 0
    if not table.in_combat:
        return field.hard_hit / 2
    return gloom(field) * field.rounds


def gloom(field: Field) -> float:
    """What the party loses in a round for want of a light."""
    table = field.table
    if table.scene.light == "bright" or not field.foes:
        return 0
    lost = (
        field.might[friend].damage * min(senses.plain_sight(table, friend, foe).flat_dc for foe in field.foes)
        for friend in field.friends
        if table.can_act(friend)
    )
    return sum(lost) / 20


def given(field: Field, figure: str, give: Give) -> float:
    table, card = field.table, field.table.status_card(give.give)
    if card.unlisted:
        # It marks a remedy that cannot be had again today.
        return -3.0 * (give.until == "tomorrow" and figure in field.friends)
    if figure not in field.health or field.shrugs_off(figure, give.give, card.name.lower(), *card.traits):
        return 0
    if give.give == named.DYING:
        return -field.peril(figure)
    if table.has(figure, give.give) and table.value(figure, give.give) >= give.value and not give.adds:
        return 0
    if not table.in_combat:
        # Only what will still be there in the next fight.
        if give.until != "tomorrow" and (give.minutes or 0) < 60:
            return 0
        armor = sum(
            bonus.add for bonus in card.always if "ac" in bonus.to and not _outdone(field, figure, bonus)
        )
        return _light(field, card) + 0.6 * field.hard_hit * armor
    if field.health[figure] < 1 or ("weapon" in (give.involving or "") and not _is_armed(field, figure)):
        return 0
    if card.always and all(_outdone(field, figure, bonus) for bonus in card.always):
        return 0
    return a_round(field, figure, give.give, give.value) * rounds(field, figure, give) + _light(field, card)


def _outdone(field: Field, figure: str, bonus: Bonus) -> bool:
    """It has as good a bonus of that type already."""
    held, stats = field.table.kit(figure).bonuses, field.table.sheet(figure).stats
    return bool(bonus.type) and all(
        any(each.type == bonus.type and each.add / (bonus.add or 1) >= 1 for each, _ in held.get(stat, ()))
        or any(part.type == bonus.type and part.amount >= bonus.add > 0 for part in stats.get(stat, ()))
        for stat in bonus.to
    )


def _is_armed(field: Field, figure: str) -> bool:
    """With something that it will swing every round."""
    weapons = (field.table.item(item).weapon for item in holding.held(field.table, figure))
    return any(weapon and not weapon.reload for weapon in weapons)


def ended(field: Field, figure: str, key: str) -> float:
    if figure not in field.health or not field.table.has(figure, key):
        return 0
    if key == named.WOUNDED:
        return field.hard_hit / 2
    worth = -a_round(field, figure, key, field.table.value(figure, key)) * min(2, field.rounds)
    # Nothing else gets a hero anywhere.
    held = figure in field.friends and any("move" in card.forbids for card in cards(field, key))
    return worth + held * field.hard_hit / (1.5 if key == named.PRONE else 4)
