"""The steps of a tactical build, with the rule behind each choice that is closed."""

from collections.abc import Iterator, Mapping, Sequence

from game.core import language, words
from game.core.language import tr
from game.d20.cards import Card, Skill, Spell
from game.d20.sheet import ABILITIES, EXPERT, rank_name, stat_name
from game.d20.steps import ANCESTRY, CLASS, Choice, Step
from game.d20.tactical import casting, granting
from game.d20.tactical.career import HIGHEST_MODIFIER, Career
from game.d20.tactical.origins import (
    Ancestry,
    Background,
    ClassOption,
    Feat,
    Grants,
    Heritage,
    HeroClass,
    Learning,
    Level,
)

CLASS_BOOSTS = 3
_KEEN = 8
"""The merit of what plainly suits a hero, against 1 for anything else."""


def steps(career: Career) -> Iterator[Step]:
    yield from _origins(career)
    if career.hero_class and career.ancestry:
        yield from _boosts(career, career.hero_class, career.ancestry)
        yield from _extra_skills(career.before("extra_skills", "skill_increase"))
    for number, level in career.levels.items():
        yield from _level(career, number, level)


def _cards(cards: Mapping[str, Card], merits: Mapping[str, int] | None = None) -> tuple[Choice, ...]:
    return tuple(
        Choice(key, card.name, merit=(merits or {}).get(key, 1), brings=_brought(card))
        for key, card in cards.items()
    )


def _brought(card: Card) -> tuple[str, ...]:
    return (*card.feats, *card.focus) if isinstance(card, Grants) else ()


def _liking(liked: Sequence[str], key: str) -> int:
    return _KEEN * (len(liked) - liked.index(key)) if key in liked else 1


def _origins(career: Career) -> Iterator[Step]:
    shelf, build, hero_class = career.shelf, career.build, career.hero_class
    yield Step(
        key=CLASS,
        title=tr("Class"),
        prompt=tr("Choose a class."),
        choices=_cards(shelf.deck(HeroClass)),
    )
    if hero_class:
        options = {
            key: each for key, each in shelf.deck(ClassOption).items() if each.hero_class == build.one(CLASS)
        }
        prompt = tr(
            "Choose the {hero_class}’s {option}.",
            hero_class=hero_class.name.lower(),
            option=hero_class.option.lower(),
        )
        yield Step(key="class_option", title=hero_class.option, prompt=prompt, choices=_cards(options))
    if career.option and len(career.option.gear) > 1:
        kits = tuple(
            Choice(key, gear.name or key, granting.arms(shelf, gear))
            for key, gear in career.option.gear.items()
        )
        yield Step(
            key="kit",
            title=tr("Weapons"),
            prompt=tr("Choose what to fight with."),
            choices=kits,
            assumed=True,
        )
    ability, peoples = hero_class.ability if hero_class else None, shelf.deck(Ancestry)
    apt = {key: 3 for key, each in peoples.items() if each.free_boosts or ability in each.boosts}
    yield Step(
        key=ANCESTRY,
        title=tr("Ancestry"),
        prompt=tr("Choose an ancestry."),
        choices=_cards(peoples, apt),
    )
    if career.ancestry:
        lines = {
            key: each for key, each in shelf.deck(Heritage).items() if each.ancestry == build.one(ANCESTRY)
        }
        yield Step(
            key="heritage",
            title=tr("Heritage"),
            prompt=tr("Choose a heritage."),
            choices=_cards(lines),
        )
    if career.heritage and career.heritage.choice:
        plain = career.before("heritage_choice")
        benefits = tuple(
            Choice(key, each.name, granting.words(shelf, each), merit=int(_adds_to(plain, each)))
            for key, each in career.heritage.choice.items()
        )
        prompt = tr("Choose one benefit of the heritage.")
        yield Step(key="heritage_choice", title=tr("Benefit"), prompt=prompt, choices=benefits)
    pasts = tuple(
        Choice(
            key,
            each.name,
            granting.past(shelf, each, own),
            merit=_KEEN if ability in own.boosts else 1,
            brings=_brought(each),
        )
        for key, each in shelf.deck(Background).items()
        if (own := career.upbringing(each))
    )
    yield Step(key="background", title=tr("Background"), prompt=tr("Choose a background."), choices=pasts)


def _adds_to(career: Career, benefit: Grants) -> bool:
    known = all(map(career.rank, benefit.trains)) and all(
        career.rank(each) == EXPERT for each in benefit.expert
    )
    return bool(benefit.hp) or not known


def _boosts(career: Career, hero_class: HeroClass, ancestry: Ancestry) -> Iterator[Step]:
    liked = (hero_class.ability, *hero_class.favours)

    def choices(so_far: Career, own: str | None) -> Iterator[Choice]:
        for ability in ABILITIES:
            name, rule = stat_name(ability), ""
            if ability == own:
                rule = tr("{ability} is the class’s own. These boosts go to three others.", ability=name)
            elif so_far.modifier(ability) >= HIGHEST_MODIFIER:
                rule = tr("{ability} is at +4 already, and no modifier can be higher.", ability=name)
            value = words.signed(career.modifier(ability))
            yield Choice(
                ability, name, granting.use_of(ability), rule, _liking(liked, ability) ** 2, value=value
            )

    if count := ancestry.free_boosts:
        yield Step(
            key="ancestry_boosts",
            title=tr("Ancestry boosts"),
            prompt=tr("Add +1 to {count} different ability modifiers.", count=count),
            choices=tuple(choices(career.before("ancestry_boosts", "class_boosts"), None)),
            take=count,
        )
    yield Step(
        key="class_boosts",
        title=tr("Class boosts"),
        prompt=tr(
            "Add +1 to three ability modifiers other than {ability}.", ability=stat_name(hero_class.ability)
        ),
        choices=tuple(choices(career.before("class_boosts"), hero_class.ability)),
        take=CLASS_BOOSTS,
    )


def _skills(career: Career, closed: Mapping[int, str]) -> tuple[Choice, ...]:
    """`closed` has the rule against each rank that cannot be chosen."""
    liked = career.hero_class.suggests if career.hero_class else ()
    return tuple(
        Choice(
            key,
            skill.name,
            hindrance=closed.get(career.rank(key), ""),
            merit=_liking(liked, key) + career.modifier(skill.ability),
            value=rank_name(career.rank(key)) * bool(career.rank(key)),
        )
        for key, skill in career.shelf.deck(Skill).items()
    )


def _extra_skills(career: Career) -> Iterator[Step]:
    rule = tr("The hero is trained in this skill already.")
    choices = _skills(career, dict.fromkeys(range(1, EXPERT + 1), rule))
    if count := min(career.free_skills, sum(not choice.hindrance for choice in choices)):
        prompt = tr(
            "Intelligence, heritage and any skill granted twice give training in {skills}.",
            skills=language.counted(count, "more skill"),
        )
        yield Step(key="extra_skills", title=tr("Skills"), prompt=prompt, choices=choices, take=count)


def _level(career: Career, number: int, level: Level) -> Iterator[Step]:
    offers = {
        "class_feat": (tr("Class feat"), tr("Choose a class feat."), level.class_feats),
        "general_feat": (tr("General feat"), tr("Choose a general feat."), level.general_feats),
        "skill_feat": (tr("Skill feat"), tr("Choose a skill feat."), level.skill_feats),
    }
    if level.skill_increase:
        closed = {EXPERT: tr("The hero is an expert in this skill already, and no rank is higher.")}
        prompt = tr("Become trained in a skill, or an expert in a trained one.")
        choices = _skills(career.before("skill_increase"), closed)
        yield Step(
            key="skill_increase", title=tr("Skill increase"), prompt=prompt, choices=choices, level=number
        )
    for key, (title, prompt, offered) in offers.items():
        if choices := _feats(career.before(key), offered):
            yield Step(key=key, title=title, prompt=prompt, choices=choices, level=number)
            if any(career.feats[feat].assures_one for feat in career.build.all(key)):
                choices = _skills(career, {0: tr("Assurance needs a skill that the hero is trained in.")})
                prompt = tr("Choose the trained skill to be assured in.")
                yield Step(
                    key="assurance", title=tr("Assurance"), prompt=prompt, choices=choices, level=number
                )
    if level.learns:
        yield _new_spells(career, number, level.learns)


def _feats(career: Career, offered: Sequence[str]) -> tuple[Choice, ...]:
    deck, liked = career.shelf.deck(Feat), career.hero_class.suggests if career.hero_class else ()
    return tuple(
        Choice(key, deck[key].name, merit=0, value=tr("known"))
        if key in career.feats
        else Choice(key, deck[key].name, merit=_liking(liked, key))
        for key in offered
    )


def _new_spells(career: Career, number: int, learning: Learning) -> Step:
    key, deck, school = casting.learning_step(number), career.shelf.deck(Spell), casting.school(career)
    known, picked = casting.book(career.before(key)), career.build.all(key)
    liked = career.hero_class.suggests if career.hero_class else ()
    offered = casting.listed(career, learning.level)
    owed = learning.of_school and not any(school in deck[spell].traits for spell in picked)
    choices = []
    for spell in offered:
        rule = ""
        if spell in known:
            rule = tr("This is in the spellbook already.")
        elif owed and len(picked) == learning.count - 1 and school not in deck[spell].traits:
            rule = tr("One of these spells must be of the hero’s school, {school}.", school=school)
        choices.append(Choice(spell, deck[spell].name, hindrance=rule, merit=_liking(liked, spell)))
    return Step(
        key=key,
        title=tr("Level {level} spells", level=learning.level),
        prompt=tr("Add {spells} to the spellbook.", spells=language.counted(learning.count, "spell")),
        choices=tuple(choices),
        take=learning.count,
        level=number,
        assumed=True,
    )
