"""Whether a figure is flat-footed to an attack, and why."""

from game.core.language import tr
from game.d20 import bonuses, named, senses
from game.d20.deeds import Tags
from game.d20.geometry import measure
from game.d20.table import D20Table
from game.story.stillness import kept_while_still


@kept_while_still
def reach(table: D20Table, figure: str) -> int:
    """Of its longest melee Strike; 0 if it has none."""
    longest = max(
        (strike.reach for strike in table.sheet(figure).strikes if "melee" in strike.traits), default=0
    )
    return longest and longest + bonuses.number(table, figure, "reach")


def forbidding(table: D20Table, figure: str, tags: Tags) -> str | None:
    """The name of whatever keeps it from an action with these traits."""
    for feature in table.kit(figure).forbidding:
        if not tags.isdisjoint(feature.forbids) and tags.isdisjoint(feature.allows):
            return feature.name
    return None


@kept_while_still
def threatens(table: D20Table, figure: str, target: str) -> bool:
    return (
        measure.reaches(table.body(figure), table.body(target), reach(table, figure) or -1)
        and table.can_act(figure)
        and not forbidding(table, figure, frozenset(("attack", "strike")))
        and senses.screened(table, figure, target) is not None
    )


def flanks(table: D20Table, attacker: str, target: str) -> bool:
    ours, theirs = table.body(attacker), table.body(target)
    return any(
        measure.flanks(ours, table.body(ally), theirs) and threatens(table, ally, target)
        for ally in table.allies(attacker)
    ) and threatens(table, attacker, target)


def flat_footed(
    table: D20Table, target: str, attacker: str | None, tags: Tags, flanking: bool = True
) -> str | None:
    """The reason, if it is. Without `flanking`, only one that holds wherever the attacker stands."""
    kit = table.kit(target)
    if named.FLAT_FOOTED in kit.immune:
        return None
    for key, _, status in kit.borne:
        if (
            status
            and key == named.FLAT_FOOTED
            and status.against in (None, attacker)
            and status.involving in (None, *tags)
        ):
            return table.status_card(status.card).name
    if named.FLAT_FOOTED in tags:
        return tr("wrong-footed")
    ground = table.board.terrain.get(table.square_of(target))
    if ground and ground.kind in ("steep", "narrow") and kit.knacks.isdisjoint(("climbs", "flies")):
        return tr("poor footing")
    if attacker is None or attacker not in table.state.squares:
        return None
    if _surprises(table, attacker, target):
        return tr("surprised")
    if "deny-advantage" in kit.knacks and table.sheet(attacker).level <= table.sheet(target).level:
        return None
    if senses.sight(table, target, attacker) >= senses.Sight.UNSEEN:
        return tr("attacker unseen")
    return tr("flanked") if flanking and "melee" in tags and flanks(table, attacker, target) else None


def _surprises(table: D20Table, attacker: str, target: str) -> bool:
    combat = table.state.combat
    if not combat or combat.round != 1 or attacker not in combat.sneaked:
        return False
    return "surprise-attack" in table.kit(attacker).knacks and target not in combat.played
