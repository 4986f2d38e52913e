"""What an author should know first, in plain words."""

from collections.abc import Iterator, Sequence

from game.cli.measures.encounters import Visits
from game.cli.measures.run import Run
from game.cli.report.graph import Node
from game.core import words

BOTS = {
    "tactician": "The tactician fights and explores as a thoughtful group would, but cannot read: it picks "
    "at random between exits, and between choices in the book.",
    "brawler": "The brawler only walks, swings and rests. It casts no spells and tries no challenges, so it "
    "loses more often than the tactician and leaves most entries unread.",
    "random": "The random bot picks any option. It finds crashes, and says little of difficulty.",
}
_WIDEST_USEFUL_RANGE = 0.25
_MOST_NAMED = 5


def findings(run: Run, entries: Sequence[Node]) -> Iterator[str]:
    tally = run.tally
    if tally.failures:
        yield f"{words.counted(len(tally.failures), 'game')} got stuck or crashed. See the seeds below."
    low, high = tally.wins.likely
    vague = " That is a wide range: more games would narrow it." * (high - low > _WIDEST_USEFUL_RANGE)
    yield (
        f"The {run.trial.bot.replace('random', 'random bot')} won {tally.wins.count:,} of {tally.wins.of:,}. "
        f"Over many more games it would likely win {tally.wins.likely_words}.{vague}"
    )
    if not run.trial.wanted.fight:
        yield from _dangers(run)
        yield from _deadlines(run)
        yield from _unvisited(run)
        yield from _unread(entries)


def _dangers(run: Run) -> Iterator[str]:
    def defeats(visits: Visits) -> int:
        return visits.wins.of - visits.won

    places = run.tally.encounters
    if total := sum(map(defeats, places.values())):
        worst = max(places, key=lambda place: defeats(places[place]))
        share = f"{defeats(places[worst]):,} of {total:,} times"
        yield f"{_title(run, worst)} stopped the party most often: {share}."
    if any(visits.damage.sum for visits in places.values()):
        worst = max(places, key=lambda place: places[place].damage.mean)
        damage, knockouts = places[worst].damage.mean, places[worst].knockouts.mean
        yield f"{_title(run, worst)} hurts most: {damage:.1f} damage and {knockouts:.1f} knockouts a visit."


def _title(run: Run, place: str) -> str:
    key, _, encounter = place.partition("/")
    adventure = run.box.adventures[key]
    return adventure.encounters[encounter].title + (
        f", in {adventure.outline.title}," * bool(run.trial.wanted.campaign)
    )


def _deadlines(run: Run) -> Iterator[str]:
    key = run.trial.wanted.adventure
    if key and (times := run.tally.time_in(key)):
        deadlines = sorted({each.time for each in run.box.adventures[key].outline.deadlines})
        if idle := [str(time) for time in deadlines if time > max(times)]:
            which = f"deadline{'s' * (len(idle) > 1)} at Time {words.listed(idle)}"
            yield f"No game went past Time {max(times)}, so the {which} never came."


def _unvisited(run: Run) -> Iterator[str]:
    box, wanted = run.box, run.trial.wanted
    if wanted.campaign:
        titles = {key: box.adventures[key].outline.title for key in box.campaigns[wanted.campaign].adventures}
    else:
        encounters = box.adventures[wanted.adventure or ""].encounters
        titles = {f"{wanted.adventure}/{key}": each.title for key, each in encounters.items()}
    if missed := [title for place, title in titles.items() if not run.tally.reached[place]]:
        yield f"No game came to {_any_of(missed)}."


def _any_of(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return words.listed([*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names, "or")


def _unread(entries: Sequence[Node]) -> Iterator[str]:
    if dead := [f"‘{node.id}’" for node in entries if node.standing == "dead"]:
        yield f"No game can ever read {_any_of(dead)}. ‘lanterns check’ says why."
    if unread := sum(node.standing == "unreached" for node in entries):
        yield (
            f"{words.counted(unread, 'entry', 'entries')} went unread. "
            "The story graph shows the way to each, so that you can try it yourself."
        )
