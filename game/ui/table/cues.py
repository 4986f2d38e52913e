"""The sound that each event makes."""

from game.core.events import Event
from game.quest import events as quest
from game.story import events as story

_PLAIN: dict[type[Event], str] = {
    quest.DiceRolled: "dice",
    quest.Moved: "step",
    quest.EnemyArrived: "step",
    quest.CardUsed: "card",
    quest.ItemFound: "card",
    quest.Healed: "heal",
    quest.ShieldHeld: "shield",
    quest.Intercepted: "shield",
    quest.KnockedOut: "fall",
    quest.CombatBegan: "drum",
    quest.PhaseBegan: "drum",
    quest.TimerRanOut: "time",
    story.TimePassed: "time",
}


def sound_of(event: Event) -> str | None:
    match event:
        case quest.AttackResolved(kind=kind):
            return "spell" if kind == "spell" else "swing"
        case quest.Damaged(amount=amount):
            return "blow" if amount else "shield"
        case quest.EnemyLeft(defeated=True):
            return "fall"
        case story.AdventureEnded(result=result):
            return "victory" if result == "won" else "defeat"
    return _PLAIN.get(type(event))
