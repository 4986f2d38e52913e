"""The banners that cross the board at the turning points of a fight."""

from game.core import language
from game.core.language import tr
from game.d20 import events as d20
from game.quest import events as quest
from game.story import combat_events
from game.story import events as story
from game.ui.table import flourishes
from game.ui.table.flourishes import Flourish
from game.ui.table.playback import Beat


class Herald:
    def __init__(self) -> None:
        self.banner: Flourish | None = None
        self.caller = ""
        """The enemy whose deed is being played. Whoever arrives during it was summoned."""
        self._newcomers: list[str] = []

    def hear(self, beat: Beat, now: float) -> None:
        if not isinstance(beat.event, combat_events.EnemyArrived):
            self._newcomers = []
        self._note_caller(beat)
        match beat.event:
            case combat_events.CombatBegan():
                self.banner = Flourish(flourishes.banner(tr("To Arms"), beat.view.goal), now, 1.5)
            case combat_events.CombatWon(outlasted=outlasted):
                title = tr("The Fight Is Over") if outlasted else tr("The Fight Is Won")
                self.banner = Flourish(flourishes.banner(title), now, 1.3)
            case combat_events.TimerRanOut(round=number, warning=warning):
                self.banner = Flourish(
                    flourishes.banner(tr("Round {number} Ends", number=number), warning or ""), now, 2
                )
            case story.WatcherSprang() as news:
                self.banner = Flourish(flourishes.banner(tr("A Turn of Events"), news.text), now, 2)
            case combat_events.RoundBegan(round=number) if number > 1:
                self.banner = Flourish(flourishes.banner(tr("Round {number}", number=number)), now, 0.8)
            case quest.PhaseBegan(enemy=enemy, phase=phase, flavour=flavour):
                self.banner = Flourish(
                    flourishes.banner(phase, flavour or tr("{enemy} changes.", enemy=enemy)), now, 2.6
                )
            case d20.Happened(what="trap", news=news):
                self.banner = Flourish(flourishes.banner(tr("A Trap"), news), now, 1.6)
            case d20.Happened(what="died", news=news):
                self.banner = Flourish(flourishes.banner(tr("A Lantern Goes Out"), news), now, 2.4)
            case combat_events.EnemyArrived(enemy=enemy) if beat.reinforces:
                self._announce(enemy.name, beat, now)

    def _note_caller(self, beat: Beat) -> None:
        match beat.event:
            case (
                combat_events.LineTaken(enemy=enemy)
                | quest.SkullsSpent(enemy=enemy)
                | quest.PhaseBegan(enemy=enemy)
            ):
                self.caller = enemy.id
            case combat_events.CardUsed(figure=figure) if any(
                enemy.id == figure.id for enemy in beat.view.enemies
            ):
                self.caller = figure.id
            case (
                combat_events.RoundBegan()
                | combat_events.TurnBegan()
                | story.ChallengeAttempted()
                | story.EntryRead()
            ):
                self.caller = ""

    def _announce(self, newcomer: str, beat: Beat, now: float) -> None:
        """Enemies that arrive together share a banner, which stays up as it gains their names."""
        began = self.banner.began if self.banner and self._newcomers else now
        self._newcomers.append(newcomer)
        names, caller = language.listed(self._newcomers), beat.view.figures.get(self.caller)
        title, text = (
            (tr("Summoned"), tr("{caller} brings {names}", caller=caller.name, names=names))
            if caller
            else (tr("Reinforcements"), names)
        )
        self.banner = Flourish(flourishes.banner(title, text), began, now - began + 1.2)
