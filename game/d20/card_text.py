"""A card's rules, in words that are generated from what it does."""

from dataclasses import replace

from game.core import words
from game.d20 import passive_text, phrases
from game.d20.cards import Action, Aim, Card, StatusCard, Way
from game.d20.features import Feature
from game.d20.items import Armor, Item, Weapon
from game.d20.monsters import Monster
from game.d20.passive_text import defenses as defenses
from game.d20.phrases import Speech
from game.d20.sheet import SAVES
from game.effects.context import Voice
from game.effects.effect import clauses

_SIDES = {"foe": "foe", "ally": "ally", "friend": "willing creature", "any": "creature", None: "creature"}
_TIMES = {2: "twice", 3: "three times"}
_LONGEST_SUBJECT, _LONGEST_GIST = 60, 24


def _place(aim: Aim) -> str:
    near = f"within {aim.range} feet" if isinstance(aim.range, int) else "in reach"
    if aim.range == "weapon":
        return f"up to {aim.farther} feet beyond reach" * bool(aim.farther)
    if aim.burst is not None:
        return (f"in a {aim.burst}-foot burst " if aim.burst else "in a square ") + near
    if aim.emanation is not None:
        return f"within {aim.emanation} feet"
    return f"in a {aim.cone or aim.line}-foot {'cone' if aim.cone else 'line'}" if aim.is_area else near


def _aim(aim: Aim, voice: Voice) -> tuple[str, str]:
    """Whom it is aimed at, and whatever else must be so."""
    side = _SIDES[aim.creature]
    whom = f"{f'each {side}' if aim.is_area else words.a(side)} {_place(aim)}".strip()
    asked = aim.condition.words(replace(voice, target="@", again="@")) if aim.condition else ""
    if asked.startswith("@ ") and voice.you not in asked.split()[:2]:
        return f"{whom} that {asked[2:].replace('@ ', '')}", ""
    return whom, asked.replace("@", "the target")


def way_words(way: Way, voice: Voice) -> list[str]:
    aim, lines = way.target, list[str]()
    if not aim:
        told = clauses((*way.before, *way.do), voice)
    elif not way.do:
        told = [f"choose {_place(aim).removeprefix('in ')}", *clauses(way.before, voice)]
    else:
        whom, needs = _aim(aim, voice)
        lines += [f"only if {needs}"] * bool(needs)
        before = clauses(way.before, voice)
        told = clauses(way.do, phrases.about(voice, whom))
        # The target is named where it first comes up, unless that is deep in a sentence or hard to read.
        lead = told[0].partition(whom)[0] if told and whom in told[0] else ":"
        if ":" in lead or lead.startswith(("if", "choose")) or (not lead and len(whom) > _LONGEST_SUBJECT):
            told = clauses(way.do, phrases.about(voice))
            told[:1] = [f"for {whom}: {told[0]}"] if aim.is_area and told else [f"choose {whom}", *told[:1]]
        told = (
            [*before, *told]
            if isinstance(phrases.own(voice), StatusCard)
            else [*told, *(f"also, {each}" for each in before)]
        )
    for earlier, clause in zip(["", *told], told, strict=False):
        opening = "either way, " * (". " in earlier and not clause.startswith("also, "))
        lines.append(opening + clause + " again" * bool(earlier and clause.endswith(earlier)))
    return lines + [f"do this {_TIMES.get(way.times)}, choosing each target"] * (way.times > 1)


def _one_of_several(card: Card, way: Way, voice: Voice) -> list[str]:
    cost, first = words.counted(way.actions or 0, "action"), card.ways[0]
    if way is not first and way.do == first.do and way.target:
        again = f"{_TIMES.get(way.times)}, choosing each target"
        but = again if way.times > 1 else f"for {_aim(way.target, voice)[0]}"
        return [f"{cost}: as with {first.actions}, but {but}"]
    opening, *rest = way_words(way, voice) or [""]
    return [f"{cost}: {opening}", *rest]


def _deeds(card: Card, voice: Voice) -> list[str]:
    if card.ways:
        return [line for way in card.ways for line in _one_of_several(card, way, voice)]
    told = way_words(card, voice) if card.every_way else []
    if isinstance(card, StatusCard) and told:
        cost, first = (
            words.counted(card.actions, "action") if card.actions else "no action",
            told[0].replace("this ends", "end this"),
        )
        opening = (
            f"spend {cost} to {first}" if first.startswith(("end ", "keep ")) else f"for {cost}, {first}"
        )
        return [opening, *(f"then {each}" for each in told[1:2]), *told[2:]]
    return told


def _group(group: str, noun: str) -> str:
    kind = "" if group == "any" else words.spoken(group).removesuffix(noun)
    return f"{kind.strip()} {noun}".strip()


def _weapon(item: Item, weapon: Weapon, voice: Voice) -> list[str]:
    notes = (
        f"{_group(weapon.group, 'weapon')}: {weapon.damage} {weapon.type}"
        + f" or {weapon.versatile}" * bool(weapon.versatile),
        f"{words.signed(weapon.potency)} to hit" * bool(weapon.potency),
        f"range {weapon.range} feet" * bool(weapon.range and not weapon.thrown),
        f"thrown {'only, ' * bool(weapon.range)}{weapon.thrown} feet" * bool(weapon.thrown),
        f"reload {weapon.reload}" * bool(weapon.reload),
        f"deadly d{weapon.deadly.sides}" if weapon.deadly else "",
        f"volley {weapon.volley} feet" * bool(weapon.volley),
        "two hands" * (item.hands == 2),
    )
    hit = phrases.breath(weapon.hit, phrases.about(voice, "the target"))
    return [", ".join(filter(None, (*notes, *item.traits)))] + [f"on a hit, {hit}"] * bool(hit)


def _armor(armor: Armor, voice: Voice) -> list[str]:
    dexterity = f", with Dexterity up to +{armor.dex_cap}" if armor.dex_cap else ", with no Dexterity"
    weak = [f"−{armor.check_penalty} to Strength and Dexterity skills"] * bool(armor.check_penalty)
    weak += [f"{'another ' * (armor.speed_penalty > 5)}−5 feet of Speed"] * bool(armor.speed_penalty)
    return [
        f"{_group(armor.group, 'armor')}: +{armor.ac} {voice.name('card', 'ac')}"
        + dexterity * ("dex_cap" in armor.model_fields_set),
        *[f"−{armor.speed_penalty - 5} feet of Speed"] * (armor.speed_penalty > 5),
        *[f"below Strength +{armor.strength}, {words.listed(weak, 'and')}"] * bool(weak),
    ]


def _guarding(item: Item) -> list[str]:
    if item.weapon and item.weapon.parry is not None:
        return [f"it can Parry, at +{item.weapon.parry}"]
    if not (shield := item.shield) or not shield.hardness:
        return []
    if shield.block:
        return [f"it can Block, at +{shield.block}, and stops {shield.hardness} damage"]
    return [f"Hardness {shield.hardness}, {shield.hp} Hit Points"]


def _of_its_kind(feature: Feature, voice: Voice) -> list[str]:
    if isinstance(feature, Item):
        return [
            *(_weapon(feature, feature.weapon, voice) if feature.weapon else ()),
            *(_armor(feature.armor, voice) if feature.armor else ()),
            *_guarding(feature),
        ]
    if isinstance(feature, StatusCard):
        implied = words.listed(phrases.state(phrases.status(voice, each)) for each in feature.implies)
        zone = {
            "concealing": "whoever is in it is concealed, and so is everybody to them",
            "difficult": "it is difficult ground",
        }
        return [f"{voice.you_do('are', 'is')} {implied}"] * bool(implied) + [zone.get(feature.zone or "", "")]
    if isinstance(feature, Monster):
        return [
            f"on a {kind} with {attack.name}, {phrases.breath(effects, phrases.about(voice))}"
            for attack in feature.strikes.values()
            for kind, effects in (("hit", attack.hit), ("critical hit", attack.critical))
            if effects
        ]
    return []


def _needs(card: Card, voice: Voice) -> list[str]:
    asked = card.requires.words(voice) if card.requires else ""
    tools = card.tools if isinstance(card, Action) else ()
    # That somebody needs it only keeps it out of the hand until then, and its target says as much.
    lines = [f"only if {asked}"] * bool(asked and not (card.target and asked.startswith("a hero ")))
    needed = ["training"] * (isinstance(card, Action) and not card.untrained)
    needed += [phrases.some(voice.name("card", tool)) for tool in tools[:1]]
    return lines + [f"needs {words.listed(needed)}"] * bool(needed)


def _lines(feature: Feature, voice: Voice) -> list[str]:
    if not isinstance(feature, Card):
        return [*_of_its_kind(feature, voice), *passive_text.lines(feature, voice)]
    first, passive = _needs(feature, voice), passive_text.lines(feature, voice)
    deeds, status = _deeds(feature, voice), feature if isinstance(feature, StatusCard) else None
    return [
        *first,
        *_of_its_kind(feature, voice),
        *((*passive, *deeds) if status else (*deeds, *passive)),
        "its value drops by 1 after each turn" * bool(status and status.fades),
        "a caster keeps only one going" * bool(status and status.sole),
        f"once {words.a(feature.limit)}" if feature.limit else "",
        feature.note,
    ]


def _explained(voice: Voice) -> list[str]:
    """The conditions that the card has named, unless everybody knows them."""
    if not isinstance(voice, Speech):
        return []
    told = []
    for key, yours in voice.mentioned.items():
        status = phrases.status(voice, key)
        bearer = phrases.reading(replace(voice, you=voice.you if yours else "it"), status)
        if text := " ".join(map(words.sentence, filter(None, (*_lines(status, bearer), *defenses(status))))):
            told.append(f"{status.name}: {text}")
    return told


def lines_of(feature: Feature, voice: Voice) -> list[str]:
    """Without its immunities, resistances and weaknesses."""
    voice = phrases.reading(voice, feature)
    return [*filter(None, _lines(feature, voice)), *_explained(voice)]


def rules(feature: Feature, voice: Voice) -> str:
    return " ".join(map(words.sentence, (*defenses(feature), *lines_of(feature, voice))))


def gist(card: Card, voice: Voice) -> str:
    if isinstance(card, Item) and card.weapon:
        return f"{card.weapon.damage} {card.weapon.type}"
    if isinstance(card, Item) and card.armor:
        return f"+{card.armor.ac} {voice.name('card', 'ac')}"
    voice = phrases.about(phrases.reading(voice, card))
    effects = [each for way in card.every_way[:1] for each in (*way.do, *way.before)]
    effects += [each for trigger in card.triggers for each in trigger.do]
    # What a card rolls says more than the conditions that it keeps count with.
    briefs = [each.gist(voice) for each in sorted(effects, key=lambda each: hasattr(each, "give"))]
    briefs += [
        passive_text.bonus_gist(bonus, voice) for bonus in card.always if bonus.add >= 0 or not card.note
    ]
    return next((each for each in briefs if 0 < len(each) <= _LONGEST_GIST), "")


def saves(monster: Monster) -> str:
    return ", ".join(f"{save.title()} {words.signed(getattr(monster, save))}" for save in SAVES)
