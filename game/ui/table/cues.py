"""The sound that each event makes."""

from game.core.events import Event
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
}


def sound_of(event: Event) -> str | None:
    match event:
        case quest.AttackResolved(kind=kind):
            return "spell" if kind == "spell" else "swing"
        case combat_events.Damaged(amount=amount):
            return "blow" if amount else "shield"
        case combat_events.EnemyLeft(defeated=True):
            return "fall"
        case story.AdventureEnded(result=result):
            return "victory" if result == "won" else "defeat"
    return _PLAIN.get(type(event))
