"""Between fights: who does what with a Time, and whether the Time is worth spending."""

from collections.abc import Sequence

from game.bots.d20 import reading, stakes
from game.bots.d20.appraisal import Appraiser
from game.bots.d20.field import Field
from game.bots.d20.prices import price
from game.bots.d20.repertoire import worth_in_area
from game.core.decisions import Option
from game.d20 import bonuses, exploring, offers, plays
from game.d20.plays import Play
from game.d20.sums import total
from game.d20.verbs.looking import Discover
from game.effects.context import Context
from game.story import challenges

# Below this a turn is not worth taking. It is what ends the tries at a free challenge.
_TRIFLE = 0.4


def values(field: Field, options: Sequence[Option]) -> dict[str, float]:
    """Leaving for the first time, and passing, are worth 0."""
    table, jobs = field.table, _Jobs(field)
    found = {option.id: jobs.gain(option) for option in options}
    if not any(way.applies(Context(table)) for way in table.encounter.exits):
        # There is no way on yet, so something here must open one.
        for option in options:
            if option.challenge or option.kind == "spend-time":
                tries = field.memory.times(table, option.challenge or option.id)
                found[option.id] = max(found[option.id], _TRIFLE / (2 + tries))
    time = max((found[each.id] for each in options if each.kind == "spend-time"), default=0)
    if time > 0 or table.state.waiting:
        for option in options:
            if found[option.id] > 0 and option.hero and jobs.is_free(option):
                # What a free challenge tells comes first. Potions and spells wait for the bandages.
                found[option.id] = found[option.id] + time if option.challenge else -_TRIFLE
    return found


class _Jobs:
    def __init__(self, field: Field) -> None:
        self._field, self._table, self._judge = field, field.table, Appraiser(field)

    def is_free(self, option: Option) -> bool:
        if option.challenge:
            return self._table.encounter.challenges[option.challenge].free
        card = option.card or ""
        return (
            self._table.card(card).exploring == "free" or card in self._table.kit(option.hero or "").hastened
        )

    def gain(self, option: Option) -> float:
        field = self._field
        if option.challenge and option.kind != "claim":
            return stakes.attempt(field, option.challenge, option) - _TRIFLE
        if option.kind == "leave":
            return -field.memory.times(self._table, option.id) / 1000
        if option.kind == "spend-time":
            return self._in_a_time() - stakes.price_of_time(field)
        if option.kind == "play":
            play = offers.play_of(self._table, option)
            tired = _TRIFLE * (1 + field.memory.times(self._table, option.id))
            return self._card(play) + self._looking(play) - price(field, play.figure, play.source) - tired
        return 0 if option.kind == "pass-all" else -1

    def _card(self, play: Play) -> float:
        judge, way, context = self._judge, play.way, plays.context_of(self._table, play)
        if way.target and way.target.is_area:
            return sum(worth_in_area(judge, play, way.target).values()) * bool(way.target.emanation)
        return judge.worth((*way.before, *way.do), context)

    def _looking(self, play: Play) -> float:
        """Nobody knows whether there is anything to find, so each looks once in each way."""
        if not reading.found(play.way.do, Discover):
            return 0
        looks = self._field.memory.times(self._table, play.source.key)
        eyes = total(bonuses.printed(self._table, play.figure, "perception"))
        searching = any(each.discover == "search" for each in reading.found(play.way.do, Discover))
        return (1.4 if searching else 0.9) * (1 + eyes / 50) * 0.6**looks

    def _in_a_time(self) -> float:
        """What the heroes could do with a turn each, if the best job is handed out first."""
        table, options = self._table, list[Option]()
        for hero in table.hero_ids():
            options += exploring.turn(table, hero)[0]
            options += [
                challenges.option(table, hero, key)
                for key, challenge in table.challenges()
                if not (challenge.free or challenges.unmet(table, hero, challenge))
            ]
        busy, done, worth = set[str | None](), set[object](), 0.0
        for gain, option in sorted(((self.gain(each), each) for each in options), key=lambda job: -job[0]):
            job = option.challenge or (option.card, option.figure)
            tracked = option.challenge and table.encounter.challenges[option.challenge].track
            if gain > 0 and option.hero not in busy and (tracked or job not in done):
                busy.add(option.hero)
                done.add(job)
                worth += gain
        return worth
