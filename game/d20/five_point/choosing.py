"""The steps of a five-point build."""

from collections.abc import Iterator
from dataclasses import replace

from game.core import words
from game.core.language import later, tr
from game.d20.cards import Skill
from game.d20.dice import Dice
from game.d20.five_point.life import COSTS, HIGHEST, POINTS, RACE, Life
from game.d20.five_point.origins import Calling, Language, Race
from game.d20.items import Item
from game.d20.party.picking import among
from game.d20.sheet import ABILITIES, stat_name
from game.d20.shelf import D20Shelf
from game.d20.steps import CLASS, Choice, Step

PIECES = 3
HALF, ROLL, NONE = "half", "roll", "none"
SAVES = {"fortitude": "con", "reflex": "dex", "will": "wis"}

WEAPONS = ("simple", "martial", "heavy", "finesse", "archery", "throwing", "arcane", "natural")
_USES = {
    "str": later("Melee attacks and their damage, Athletics, shoving and grabbing."),
    "dex": later("Defense, Reflex, initiative, ranged and finesse attacks, Stealth and Thievery."),
    "con": later("Health at every level, and Fortitude."),
    "int": later("One language for each point, a wizard’s spells, and Learning."),
    "wis": later("Will, Perception, and a druid’s spells."),
    "cha": later("All dealings with people, and a bard’s or a paladin’s spells."),
}


def steps(life: Life) -> Iterator[Step]:
    callings = life.shelf.deck(Calling)
    classes = tuple(replace(each, brings=callings[each.id].powers.get(1, ())) for each in among(callings))
    yield Step(key=CLASS, title=tr("Class"), prompt=tr("Choose a class."), choices=classes)
    yield Step(key=RACE, title=tr("Race"), prompt=tr("Choose a race."), choices=among(life.shelf.deck(Race)))
    if life.race:
        yield from _of_the_race(life, life.race)
    yield _attributes(life)
    if "attributes" in dict(life.build.choices) and life.spent < POINTS:
        yield _leftover(life)
    yield _languages(life)
    if life.calling:
        yield _equipment(life, life.calling)
        if life.spells_known(life.level):
            yield _spells(life, life.calling)
        for level in range(2, life.level + 1):
            yield from _health(life, life.calling, level)


def _liking(life: Life, attribute: str) -> int:
    favours = life.calling.favours if life.calling else ()
    return 3 * (len(favours) - favours.index(attribute)) + 1 if attribute in favours else 1


def _of_the_race(life: Life, race: Race) -> Iterator[Step]:
    boosts = tuple(
        Choice(each, stat_name(each), tr(_USES[each]), merit=_liking(life, each)) for each in race.boost
    )
    yield Step(
        key="boost", title=tr("Boost"), prompt=tr("Your race adds 1 to one attribute."), choices=boosts
    )
    if race.one_of:
        had = tr("You are proficient with this already, and it would count only once.")
        gain = tr("You add your whole level to these rolls, in place of half.")
        others = tuple(
            Choice(each, words.capital(spoken(life.shelf, each)), gain, hindrance=had * (each in life.given))
            for each in race.one_of
        )
        yield Step(
            key="proficiency",
            title=tr("Proficiency"),
            prompt=tr("Choose a group of weapons, or a save."),
            choices=others,
        )


def spoken(shelf: D20Shelf, proficiency: str) -> str:
    if skill := shelf.deck(Skill).get(proficiency):
        return skill.name
    if proficiency in SAVES:
        return tr("{save} saves", save=stat_name(proficiency))
    name = words.spoken(proficiency)
    return tr("{group} weapons", group=name) if proficiency in WEAPONS else name


def _attributes(life: Life) -> Step:
    def next_point(attribute: str) -> Choice:
        bought, full = life.bought(attribute), life.boosted(attribute) >= HIGHEST
        cost = 0 if full else COSTS[bought] - COSTS[bought - 1]
        return Choice(
            attribute,
            stat_name(attribute),
            tr(_USES[attribute]),
            hindrance=tr("No attribute starts above 5, the race’s +1 included.") * full,
            merit=max(1, 6 * _liking(life, attribute) // max(1, cost) ** 2),
            cost=cost,
            value=str(life.boosted(attribute)),
        )

    return Step(
        key="attributes",
        title=tr("Attributes"),
        prompt=tr("To reach 2, 3, 4 or 5 costs 1, 3, 6 or 10 points in all."),
        kind="points",
        choices=tuple(map(next_point, ABILITIES)),
        take=POINTS,
        spent=life.spent,
        thrifty=True,
        summary=", ".join(str(life.boosted(each)) for each in ABILITIES),
    )


def _leftover(life: Life) -> Step:
    lowest, rule = (
        min(map(life.boosted, ABILITIES)),
        tr("Leftover points can raise only your lowest attribute."),
    )
    raised = (
        Choice(
            each,
            stat_name(each),
            tr(_USES[each]),
            hindrance=rule * (life.boosted(each) > lowest),
            merit=1 + _liking(life, each),
        )
        for each in ABILITIES
    )
    return Step(
        key="leftover",
        title=tr("Leftover"),
        prompt=tr("All your leftover points can be traded for +1 to your lowest attribute."),
        choices=(*raised, Choice(NONE, tr("None"), tr("The points go unspent."), merit=0)),
        assumed=True,
    )


def _languages(life: Life) -> Step:
    def choice(key: str, card: Language) -> Choice:
        barred = card.only not in (None, life.build.one(CLASS))
        owner = life.shelf.cards[card.only or key].name.lower()
        return Choice(
            key, card.name, hindrance=tr("Only {calling} can learn this.", calling=words.a(owner)) * barred
        )

    return Step(
        key="languages",
        title=tr("Languages"),
        prompt=tr("You speak one language for each point of Intelligence."),
        choices=tuple(choice(key, card) for key, card in life.shelf.deck(Language).items() if not card.free),
        take=life.value("int") + (life.race.languages if life.race else 0),
        assumed=True,
    )


def needs(item: Item) -> tuple[str, ...]:
    """The proficiencies that it is related to."""
    kinds = (item.weapon and item.weapon.group, item.armor and item.armor.group, item.shield and "shields")
    return (*(kind for kind in kinds if isinstance(kind, str)), *item.traits)


def _equipment(life: Life, calling: Calling) -> Step:
    deck, rule = life.shelf.deck(Item), tr("Starting equipment must be related to your proficiencies.")
    offered = among(
        deck, [key for key, item in deck.items() if item.sold == "always" and needs(item)], calling.gear
    )
    return Step(
        key="equipment",
        title=tr("Equipment"),
        prompt=tr("Take three pieces of equipment."),
        choices=tuple(
            Choice(
                each.id,
                each.name,
                hindrance=rule * (not life.is_proficient(*needs(deck[each.id]))),
                merit=each.merit**2,
            )
            for each in offered
        ),
        take=PIECES,
        assumed=True,
    )


def _spells(life: Life, calling: Calling) -> Step:
    known = life.spells_known(life.level)
    return Step(
        key="spells",
        title=tr("Spells"),
        prompt=tr("You know {count} of your class’s spells.", count=known),
        choices=among(life.shelf.cards, calling.spells, calling.spells),
        take=known,
        level=next(level for level in range(1, life.level + 1) if life.spells_known(level) == known),
        assumed=True,
    )


def _health(life: Life, calling: Calling, level: int) -> Iterator[Step]:
    die, title = Dice(1, calling.health), tr("Health {level}", level=level)
    added = tr("Your Constitution of {constitution} is added.", constitution=life.value("con"))
    ways = (
        Choice(HALF, tr("Take {half}", half=die.sides // 2), added, merit=2),
        Choice(ROLL, tr("Roll {die}", die=die), f"{added} {tr('A roll cannot be taken back.')}"),
    )
    thrown = bool(life.build.all(f"health_roll_{level}"))
    yield Step(
        key=f"health_{level}",
        title=title,
        prompt=tr("Take half your health die, or roll it."),
        choices=ways[thrown:],
        level=level,
        assumed=True,
    )
    if life.build.one(f"health_{level}") == ROLL:
        yield Step(
            key=f"health_roll_{level}",
            title=tr("Health roll"),
            prompt=tr("Roll for health."),
            kind="roll",
            dice=(die,),
            readings=(added,),
            level=level,
        )
