"""The steps of a build in the rolled game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.core import language, words
from game.core.language import later, tr
from game.d20.cards import Skill
from game.d20.dice import Dice
from game.d20.party.picking import among
from game.d20.rolled.origins import Feat, Nationality, Occupation, Species
from game.d20.rolled.record import COIN, NATIONALITY, SPECIES, Record, modifier, skills_key
from game.d20.sheet import ABILITIES, stat_name
from game.d20.steps import CLASS, Choice, Step

FEAT_LEVEL = 3

_USES = {
    "str": later("It counts for melee attacks and their damage, Athletics and Wrestle."),
    "dex": later("It counts for Armor Points, initiative, guns, Acrobatics, Sleight and Stealth."),
    "con": later("It counts for Hit Points at every level, and for clinging to life."),
    "int": later("It counts for skill points, starting money, Learning and Tinker."),
    "wis": later("It counts for Animals, Insight, Medicine, Notice and Survival."),
    "cha": later("It counts for Bluff, Intimidate and Persuade."),
}


def steps(record: Record) -> Iterator[Step]:
    shelf, jobs = record.shelf, record.shelf.deck(Occupation)
    yield Step(
        key="scores",
        title=tr("Scores"),
        prompt=tr("Roll four dice six times. The lowest die of each throw is ignored."),
        kind="roll",
        dice=(Dice(4, 6),) * len(ABILITIES),
        readings=tuple(tr("The best three make {score}.", score=score) for score in record.throws),
        summary=" ".join(map(str, record.throws)),
    )
    yield Step(
        key=CLASS,
        title=tr("Occupation"),
        prompt=tr("Choose an occupation."),
        choices=tuple(replace(each, brings=jobs[each.id].feats) for each in among(jobs)),
    )
    yield Step(
        key=SPECIES, title=tr("Species"), prompt=tr("Choose a species."), choices=among(shelf.deck(Species))
    )
    if record.throws:
        favours = record.occupation.favours if record.occupation else ()
        order = list(dict.fromkeys((*favours, *ABILITIES)))
        yield from (_placing(record, ability, order[:place]) for place, ability in enumerate(order))
    yield Step(
        key=NATIONALITY,
        title=tr("Nationality"),
        prompt=tr("Choose a nationality."),
        choices=among(shelf.deck(Nationality)),
    )
    if nation := record.nationality:
        prompt = tr("Your nationality offers {feats}.", feats=language.counted(nation.take, "feat"))
        had = record.occupation.feats if record.occupation else ()
        yield Step(
            key="feats",
            title=tr("Feats"),
            prompt=prompt,
            choices=_feats(record, nation.feats, had),
            take=nation.take,
        )
    yield _skills(record, 1)
    money = tr("Roll a d20. Add your Intelligence modifier and double it, for your ten-dollar coins.")
    yield Step(
        key="money",
        title=tr("Money"),
        prompt=money,
        kind="roll",
        dice=(Dice(1, 20),),
        readings=(
            tr(
                "With Intelligence {modifier}, that makes {coins} coins, or ${dollars}.",
                modifier=words.signed(record.modifier("int")),
                coins=record.money // COIN,
                dollars=record.money // 100,
            ),
        ),
        assumed=True,
        summary=f"${record.money // 100}" * bool(record.build.one("money")),
    )
    yield from (_skills(record, level) for level in range(2, record.level + 1))
    if record.level >= FEAT_LEVEL:
        had = tuple(feat for feat in record.feats if feat not in record.build.all("feat_3"))
        choices = _feats(record, shelf.deck(Feat), had)
        yield Step(
            key="feat_3", title=tr("Feat"), prompt=tr("Choose any feat."), choices=choices, level=FEAT_LEVEL
        )


def _placing(record: Record, ability: str, earlier: list[str]) -> Step:
    """A throw that is taken from a later ability leaves that one to be chosen again."""
    holders = {record.build.one(f"score_{each}"): each for each in earlier}
    inborn = record.score(ability) - record.placed(ability)

    def choice(place: int, score: int) -> Choice:
        holder = holders.get(str(place))
        taken = tr("This throw is your {ability}.", ability=stat_name(holder)) if holder else ""
        worth = tr(
            "{ability} {score} gives {modifier}.",
            ability=stat_name(ability),
            score=score + inborn,
            modifier=words.signed(modifier(score + inborn)),
        )
        return Choice(str(place), str(score), f"{worth} {tr(_USES[ability])}", taken, merit=score**4)

    return Step(
        key=f"score_{ability}",
        title=stat_name(ability),
        prompt=tr("Which throw is your {ability}?", ability=stat_name(ability)),
        choices=tuple(choice(place, score) for place, score in enumerate(record.throws, 1)),
    )


def _feats(record: Record, keys: Iterable[str], had: tuple[str, ...]) -> tuple[Choice, ...]:
    def unmet(key: str, feat: Feat) -> str:
        if key in had:
            return tr("You have this feat already.")
        short = (
            f"{stat_name(ability)} {score}"
            for ability, score in feat.needs.items()
            if record.score(ability) < score
        )
        return (
            tr("{feat} needs {scores}.", feat=feat.name, scores=scores)
            if (scores := language.listed(short))
            else ""
        )

    deck = record.shelf.deck(Feat)
    return tuple(Choice(key, deck[key].name, hindrance=unmet(key, deck[key])) for key in keys)


def _skills(record: Record, level: int) -> Step:
    own = record.occupation.skills if record.occupation else ()

    def next_rank(key: str, skill: Skill) -> Choice:
        ranks, most = record.ranks(key, level), record.most_ranks(key, level)
        if key in own:
            full = tr(
                "An occupation skill has at most {most} ranks at level {level}.", most=most, level=level
            )
        else:
            full = tr(
                "A skill outside your occupation has at most {most} ranks at level {level}.",
                most=most,
                level=level,
            )
        return Choice(
            key,
            skill.name,
            text=tr("An occupation skill.") * (key in own),
            hindrance=full * (ranks >= most),
            merit=20 - own.index(key) if key in own else 1 + bool(ranks),
            cost=record.price(key, ranks + 1, level),
            value=str(ranks),
        )

    prompt = tr("A rank costs 1 point in an occupation skill, or else 2 points.")
    return Step(
        key=skills_key(level),
        title=tr("Skills") if level == 1 else tr("Skills {level}", level=level),
        prompt=prompt
        if level == 1
        else f"{prompt} {tr('The first rank of a new skill now costs 4 points.')}",
        kind="points",
        choices=tuple(next_rank(key, skill) for key, skill in record.shelf.deck(Skill).items()),
        take=record.points(level),
        spent=record.spent(level),
        thrifty=True,
        level=level,
        assumed=True,
    )
