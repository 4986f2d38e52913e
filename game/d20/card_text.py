"""A card's rules, in words that are generated from what it does."""

from dataclasses import replace

from game.core import words
from game.d20.cards import Action, Aim, Bonus, Card, Feature, StatusCard, Trigger, Way
from game.d20.items import Item
from game.d20.monsters import Monster
from game.d20.sheet import SAVES
from game.d20.shelf import D20Shelf
from game.effects.context import Voice
from game.effects.effect import clauses, in_one_breath

_STATS = {
    "check": "checks",
    "attack": "attack rolls",
    "save": "saves",
    "skill": "skill checks",
    "dc": "DCs",
    "ac": "AC",
    "spell-attack": "spell attacks",
    "spell-dc": "spell DC",
    "weapon-dice": "weapon dice",
    "healing-die": "the sides of healing dice",
    "actions": "actions each turn",
    "fall": "the length of a fall",
    "dying-limit": "the dying value that kills",
    "rounds": "the rounds that a condition lasts",
    "value": "the value of a condition",
    **{stat: stat for stat in ("damage", "reach", "range", "size", "initiative")},
}
_IN_FEET = {"speed", "reach", "range", "fall"}
_KNACKS = {
    "darkvision": "darkvision",
    "low-light": "low-light vision",
    "sees-invisible": "the invisible are only concealed",
    "invisible": "cannot be seen",
    "concealed": "targeting this figure needs a DC 5 flat check",
    "blinded": "cannot see",
    "helpless": "cannot act",
    "immobile": "cannot move",
    "no-reactions": "cannot react",
    "swims": "swims at full Speed",
    "climbs": "climbs at full Speed",
    "flies": "flies",
    "walks-on-water": "walks on water",
    "mobility": "a Stride of up to half Speed provokes no reaction",
    "deny-advantage": "not flat-footed to flanking or unseen foes of the same level or lower",
    "surprise-attack": "after rolling Stealth for initiative, foes are flat-footed until they have acted",
    "sneaks-in": "rolls Stealth for initiative, and starts hidden from those whom that beats",
    "quiet-allies": "when the whole party sneaks in, the least stealthy hero rolls for all",
    "slow-going": "travel takes twice the Time",
    "hurries": "travel takes half the Time, if everybody does this",
    "rerolls-ones": "rerolls every 1 on damage dice",
    "off-guard": "cannot Block, Dodge or Parry",
    "dodges-anything": "can Dodge attacks that have advantage",
    "no-items": "no use of items",
    "held-off": "cannot move nearer to whoever caused this",
}
_MOMENTS = {
    "arrives": ("come to", "comes to", " a new place"),
    "combat-starts": ("enter", "enters", " a combat"),
    "turn-starts": ("start", "starts", " a turn"),
    "turn-ends": ("end", "ends", " a turn"),
    "provokes": ("move, shoot or handle", "moves, shoots or handles", " something"),
    "rolls": ("are", "is", " about to roll"),
    "targeted": ("are", "is", " attacked"),
    "is-hit": ("are", "is", " hit"),
    "defends": ("hold", "holds", " off an attack"),
    "casts": ("cast", "casts", " a spell"),
    "struck": ("would take", "would take", " damage"),
    "blocks": ("block", "blocks", " with a shield"),
    "hurt": ("take", "takes", " damage"),
    "hits": ("hit", "hits", " with a Strike"),
    "fells": ("fell", "fells", " a foe"),
    "overwhelms": ("make", "makes", " a creature critically fail a save"),
    "acts": ("finish", "finishes", " an action"),
    "falls": ("fall", "falls", ""),
    "dies": ("die", "dies", ""),
}
_WITH_ANOTHER = ("is-hit", "defends", "targeted", "struck", "blocks", "hurt", "hits", "dies")
_SIDES = {"foe": "foe", "ally": "ally", "friend": "willing creature", "any": "creature", None: "creature"}


def stat_words(stat: str, voice: Voice) -> str:
    return _STATS.get(stat) or words.capital(voice.name("card", stat))


def involved(things: tuple[str, ...], voice: Voice) -> str:
    return f" ({words.listed((voice.name('card', each).lower() for each in things), 'or')})" * bool(things)


def bonus_words(bonus: Bonus, voice: Voice) -> str:
    stats = words.listed(stat_words(stat, voice) for stat in bonus.to)
    if bonus.to == ("degree",):
        change = "a successful save is a critical success"
    elif bonus.to == ("advantage",):
        change = "advantage" if bonus.add > 0 else "disadvantage"
    elif bonus.dice:
        change = " ".join(filter(None, (f"+{bonus.dice}", bonus.damage_type, "damage")))
    elif bonus.becomes is not None:
        change = f"{stats} is {bonus.becomes}" + " + level" * bool(bonus.per)
    elif bonus.type == "ability":
        change = f"{words.signed(bonus.add)} to {stats} in place of the ability"
    else:
        amount = words.signed(bonus.add) + " feet" * _IN_FEET.issuperset(bonus.to)
        change = " ".join(
            filter(
                None,
                (amount, bonus.type, bonus.per and f"per {bonus.per.replace('value', 'point')}", "to", stats),
            )
        )
    change += involved(bonus.involving, voice) + bonus.proviso(
        replace(voice, target="the target", again="the target")
    )
    return change + ", once" * bonus.once + f", for allies within {bonus.aura} feet too" * bool(bonus.aura)


def trigger_words(trigger: Trigger, voice: Voice) -> str:
    plain, third, rest = _MOMENTS[trigger.when]
    near = (
        f" within {trigger.range} feet"
        if isinstance(trigger.range, int)
        else " in reach" * bool(trigger.range)
    )
    if trigger.who == "you":
        when = voice.you_do(plain, third) + rest + f" against a foe{near}" * bool(near)
    else:
        when = f"{'anybody' if trigger.who == 'anyone' else words.a(trigger.who)}{near} {third}{rest}"
    other = "it" if trigger.who != "you" else "the other" * (trigger.when in _WITH_ANOTHER)
    voice = replace(voice, target=other, again=other)
    when += involved(trigger.involving, voice) + trigger.proviso(voice).replace(" if ", " and ", 1)
    return f"{'reaction, ' * trigger.reaction}when {when}: {in_one_breath(trigger.do, voice)}"


def aim_words(aim: Aim, voice: Voice) -> str:
    side, proviso = _SIDES[aim.creature], aim.proviso(replace(voice, target="it", again="it"))
    near = f"within {aim.range} feet" if isinstance(aim.range, int) else "in reach"
    if aim.range == "weapon":
        kinds = (words.spoken(trait) for trait in aim.weapon if trait != "weapon")
        weapon = " ".join((*kinds, "sheathed " * aim.sheathed + "weapon"))
        near = f"in reach of {words.a(weapon)}" + f" +{aim.farther} feet" * bool(aim.farther)
    elif aim.burst is not None:
        near = (f"in a {aim.burst}-foot burst " if aim.burst else "in a square ") + near
    elif aim.emanation is not None:
        near = f"within {aim.emanation} feet"
    elif aim.is_area:
        near = f"in a {aim.cone or aim.line}-foot {'cone' if aim.cone else 'line'}"
    return f"{f'each {side}' if aim.is_area else words.a(side)} {near}" + f",{proviso}" * bool(proviso)


def way_words(way: Way, voice: Voice) -> list[str]:
    aimed = replace(voice, target="it", again="it") if way.target else voice
    lines = [f"target: {aim_words(way.target, voice)}"] if way.target else []
    return lines + clauses((*way.before, *way.do), aimed)


def _passive(feature: Feature, voice: Voice) -> list[str]:
    lines = [bonus_words(bonus, voice) for bonus in feature.always] + [
        _KNACKS[knack] for knack in feature.knacks
    ]
    if feature.forbids:
        but = f", except {words.listed(voice.name('card', each) for each in feature.allows)}" * bool(
            feature.allows
        )
        lines.append(f"no {words.listed(map(words.spoken, feature.forbids), 'or')} actions{but}")
    if feature.light:
        glow = (
            f"bright light for {feature.light.bright} feet" * bool(feature.light.bright),
            f"dim light for {feature.light.dim} more" * bool(feature.light.dim),
        )
        lines.append(words.listed(filter(None, glow)))
    return lines + [trigger_words(trigger, voice) for trigger in feature.triggers]


def defenses(feature: Feature) -> list[str]:
    lines = [f"immune to {words.listed(map(words.spoken, feature.immune))}"] * bool(feature.immune)
    for word, amounts in (("resists", feature.resistances), ("weak to", feature.weaknesses)):
        named = (
            f"{'the chosen type' if kind == 'chosen' else kind} {amount}" for kind, amount in amounts.items()
        )
        lines += [f"{word} {words.listed(named)}"] * bool(amounts)
    return lines


def _of_an_item(item: Item) -> list[str]:
    lines = []
    if weapon := item.weapon:
        notes = (
            f"{weapon.group} weapon: {weapon.damage} {weapon.type}",
            f"{words.signed(weapon.potency)} to hit" * bool(weapon.potency),
            f"range {weapon.range} feet" * bool(weapon.range),
            f"thrown {weapon.thrown} feet" * bool(weapon.thrown),
            f"reload {weapon.reload}" * bool(weapon.reload),
            f"deadly d{weapon.deadly.sides}" if weapon.deadly else "",
            f"versatile {weapon.versatile}" * bool(weapon.versatile),
            f"volley {weapon.volley} feet" * bool(weapon.volley),
            "two hands" * (item.hands == 2),
        )
        lines.append(", ".join(filter(None, (*notes, *item.traits))))
    if armor := item.armor:
        lines.append(f"{armor.group} armor: +{armor.ac} AC, Dexterity up to +{armor.dex_cap}")
        lines += [
            f"below Strength +{armor.strength}, −{armor.check_penalty} to Strength and Dexterity skills"
        ] * bool(armor.check_penalty and armor.strength)
        lines += [f"−{armor.speed_penalty} feet of Speed, or 5 less if strong enough"] * bool(
            armor.speed_penalty
        )
    if shield := item.shield:
        lines.append(f"Hardness {shield.hardness}, {shield.hp} Hit Points")
    return lines


def lines_of(feature: Feature, voice: Voice) -> list[str]:
    """Without its immunities, resistances and weaknesses."""
    lines = _of_an_item(feature) if isinstance(feature, Item) else []
    if isinstance(feature, StatusCard) and feature.implies:
        lines.append(f"also {words.listed(voice.name('card', each).lower() for each in feature.implies)}")
    lines += _passive(feature, voice)
    if isinstance(feature, Card):
        lines += [f"only if {feature.requires.words(voice)}"] if feature.requires else []
        lines += (
            [f"needs {voice.name('card', feature.tools[0]).lower()}"]
            if isinstance(feature, Action) and feature.tools
            else []
        )
        for way in feature.every_way:
            told = way_words(way, voice)
            if feature.ways and told:
                told[0] = f"with {words.counted(way.actions or 0, 'action')}, {told[0]}"
            lines += told
        lines += [f"once {words.a(feature.limit)}"] if feature.limit else []
        lines += (
            ["its value drops by 1 after each turn"]
            if isinstance(feature, StatusCard) and feature.fades
            else []
        )
        lines += [feature.note] * bool(feature.note)
    return lines


def rules(feature: Feature, voice: Voice) -> str:
    return " ".join(map(words.sentence, (*lines_of(feature, voice), *defenses(feature))))


def reminding(shelf: D20Shelf, plain: Voice) -> Voice:
    """It reminds the reader of what a spell's own condition does."""

    def reminder(key: str) -> str:
        card = shelf.deck(StatusCard)[key]
        return "" if "common" in card.traits or card.unlisted else rules(card, plain).rstrip(".")

    return replace(plain, reminder=reminder)


def gist(card: Card, voice: Voice) -> str:
    if isinstance(card, Item) and card.weapon:
        return f"{card.weapon.damage} {card.weapon.type}"
    effects = [each for way in card.every_way[:1] for each in (*way.do, *way.before)]
    effects += [each for trigger in card.triggers for each in trigger.do]
    briefs = [each.gist(replace(voice, target="it", again="it")) for each in effects[:1]]
    return next(iter(briefs or [bonus_words(bonus, voice) for bonus in card.always]), "")


def saves(monster: Monster) -> str:
    return ", ".join(f"{save.title()} {words.signed(getattr(monster, save))}" for save in SAVES)
