"""The sound that each event makes."""

from game.core.events import Event
from game.d20 import events as d20
from game.quest import events as quest
from game.story import combat_events
from game.story import events as story

_PLAIN: dict[type[Event], str] = {
    quest.DiceRolled: "dice",
    quest.Moved: "step",
    combat_events.EnemyArrived: "step",
    combat_events.CardUsed: "card",
    combat_events.ItemFound: "card",
    combat_events.Healed: "heal",
    combat_events.ShieldHeld: "shield",
    quest.Intercepted: "shield",
    combat_events.KnockedOut: "fall",
    combat_events.CombatBegan: "drum",
    quest.PhaseBegan: "drum",
    combat_events.TimerRanOut: "time",
    story.TimePassed: "time",
    d20.Walked: "step",
    d20.AreaFilled: "spell",
    d20.CoinsChanged: "card",
}


def sound_of(event: Event) -> str | None:
    match event:
        case quest.AttackResolved(kind=kind):
            return "spell" if kind == "spell" else "swing"
        case d20.CheckRolled(degree=degree, faces=faces):
            return "dice" if faces and degree is not None else None
        case d20.ConditionGained(harmful=harmful):
            return "swing" if harmful else "shield"
        case d20.Happened(what="trap" | "died" | "fell"):
            return "fall"
        case combat_events.Damaged(amount=amount):
            return "blow" if amount else "shield"
        case combat_events.EnemyLeft(defeated=True):
            return "fall"
        case story.AdventureEnded(result=result):
            return "victory" if result == "won" else "defeat"
    return _PLAIN.get(type(event))
