"""The words for what is always in force: bonuses, knacks, defenses and triggers."""

from dataclasses import replace

from game.core import words
from game.d20 import phrases
from game.d20.cards import Action, Skill, Spell
from game.d20.features import ROLLS, Betterment, Bonus, Feature, Trigger
from game.d20.phrases import involved, stat_words
from game.d20.sheet import SAVES
from game.effects.context import Voice

_DEFENSES = {*SAVES, "save", "ac", "degree", "rounds"}
_IN_FEET = {"speed", "reach", "range"}
_PER = {
    "value": ", for each point of its value",
    "level": " for each level",
    "odd-level": " for each odd level",
    None: "",
}
_KNACKS = {
    "darkvision": "darkvision",
    "low-light": "low-light vision",
    "sees-invisible": "invisible creatures are only concealed to {you}",
    "invisible": "{you} cannot be seen",
    "concealed": "targeting {you} needs a DC 5 flat check",
    "blinded": "{you} cannot see",
    "helpless": "{you} cannot act",
    "immobile": "{you} cannot move",
    "no-reactions": "{you} cannot react",
    "swims": "swims at full Speed",
    "climbs": "climbs at full Speed",
    "flies": "{you} can fly",
    "walks-on-water": "{you} can walk on water",
    "mobility": "a Stride of up to half {your} Speed provokes no reaction",
    "deny-advantage": "flanking or unseen foes of {your} level or lower do not make {you} flat-footed",
    "surprise-attack": "if {your} initiative was Stealth, foes are flat-footed to {you} until they act",
    "sneaks-in": "{your} initiative is Stealth, which also hides {you} from the foes that it beats",
    "quiet-allies": "when the whole party sneaks in, the least stealthy hero rolls for all",
    "slow-going": "travel takes twice the Time",
    "hurries": "travel takes half the Time, if everybody does this",
    "rerolls-ones": "every 1 on {your} damage dice is rolled again",
    "hides-behind": "a creature beside {you}, if it is nearer to a foe, is cover from that foe, even to Hide",
    "off-guard": "{you} cannot Block, Dodge or Parry",
    "dodges-anything": "{you} can Dodge attacks that have advantage",
    "no-items": "{you} cannot use items",
    "held-off": "{you} cannot move nearer to whoever caused this",
}
_MOMENTS = {
    "arrives": ("come to a new place", "comes to a new place"),
    "combat-starts": ("enter a combat", "enters a combat"),
    "turn-starts": ("start a turn", "starts a turn"),
    "turn-ends": ("end a turn", "ends a turn"),
    "provokes": ("move, shoot, cast or handle an item", "moves, shoots, casts or handles an item"),
    "provokes move": ("move", "moves"),
    "provokes manipulate": ("handle an item or cast a spell", "handles an item or casts a spell"),
    "rolls": ("are about to roll", "is about to roll"),
    "rolls attack skill": ("roll an attack or a skill check", "rolls an attack or a skill check"),
    "targeted": ("are attacked", "is attacked"),
    "is-hit": ("are hit", "is hit"),
    "is-hit strike": ("are hit by a Strike", "is hit by a Strike"),
    "defends": ("hold off an attack", "holds off an attack"),
    "casts": ("cast a spell", "casts a spell"),
    "struck": ("would take {with}damage", "would take {with}damage"),
    "struck attack": ("would take damage from an attack", "would take damage from an attack"),
    "blocks": ("block with a shield", "blocks with a shield"),
    "hurt": ("take {with}damage", "takes {with}damage"),
    "hurt flat-footed": ("are hurt through an opening", "is hurt through an opening"),
    "hits": ("deal damage with a Strike", "deals damage with a Strike"),
    "hits critical": ("deal damage with a critical hit", "deals damage with a critical hit"),
    "fells": ("fell a foe", "fells a foe"),
    "overwhelms": ("make a creature critically fail a save", "makes a creature critically fail a save"),
    "acts": ("take {a}action", "takes {a}action"),
    "acts spell": ("cast a spell", "casts a spell"),
    "falls": ("fall", "falls"),
    "dies": ("die", "dies"),
}
_OTHER = {
    **dict.fromkeys(("targeted", "is-hit", "defends", "struck", "blocks", "hurt", "dies"), "the attacker"),
    **dict.fromkeys(("hits", "overwhelms"), "the target"),
}
_WHO = {"anyone": "anybody", "friend": "a willing creature", "ally": "an ally", "foe": "a foe"}


def _swing(bonus: Bonus, voice: Voice) -> str:
    swing, scope = "advantage" if bonus.add > 0 else "disadvantage", bonus.involving
    if not all(each in ROLLS or isinstance(phrases.card(voice, each), Skill) for each in scope):
        return swing + involved(scope, voice, defending=phrases.card(voice, scope[0]) is None)
    rolls = words.listed((stat_words(each, voice) + " saves" * (each in SAVES) for each in scope), "or")
    if bonus.once:
        return f"{swing} on one roll" if not rolls else f"{swing} on {rolls}, once"
    return swing + f" on {rolls}" * bool(rolls)


def _rule_changed(bonus: Bonus, voice: Voice) -> str:
    """For the stats that are not simply added to; otherwise nothing."""
    size, way = abs(bonus.add), "more" if bonus.add > 0 else "fewer"
    against = involved(bonus.involving, voice, defending=True)
    things = phrases.names(bonus.involving, voice)
    if bonus.once and not (bonus.add or bonus.dice) and bonus.to == ("ac",):
        return "this ends after one attack"
    changes: dict[tuple[str, ...], str] = {
        ("degree",): f"a successful save{against} is a critical success",
        ("advantage",): _swing(bonus, voice),
        ("weapon-dice",): f"{size} {way} damage {'die' if size == 1 else 'dice'}",
        ("healing-die",): f"the dice of {things or 'healing'} have {size} {way} sides",
        ("size",): "Large size" if bonus.add > 0 else "a smaller size",
        ("actions",): f"{size} {way} action{'s' * (size > 1)} each turn"
        + ", for each point of its value" * bool(bonus.per),
        ("fall",): f"a fall counts as {'another ' * bool(bonus.condition)}{size} feet "
        + ("longer" if bonus.add > 0 else "shorter"),
        ("dying-limit",): f"{voice.you_do('die')} at dying {4 + bonus.add}, not 4",
        ("rounds",): f"harmful {things + ' ' * bool(things)}conditions of 2 rounds or more last {size} {way}",
        ("value",): f"when {voice.you_do('become')} {things or 'affected'}, the value is {size} "
        + ("higher" if bonus.add > 0 else "lower"),
    }
    return changes.get(bonus.to, "")


def _is_its_own(bonus: Bonus, voice: Voice) -> bool:
    """It is for the very card that it is written on."""
    return (
        len(bonus.involving) == 1
        and phrases.is_own(voice, bonus.involving[0])
        and bonus in getattr(phrases.own(voice), "always", ())
    )


def _change(bonus: Bonus, voice: Voice) -> str:
    each = [stat_words(stat, voice) for stat in bonus.to]
    stats, in_feet = words.listed(each), _IN_FEET.issuperset(bonus.to)
    if bonus.dice:
        dice = " ".join(filter(None, (f"+{bonus.dice}", bonus.damage_type, "damage")))
        return dice + _PER[bonus.per] + " on the next hit" * bonus.once
    if bonus.becomes is not None:
        amount = f"{'+' * (bonus.to[0] not in ('ac', 'speed'))}{bonus.becomes}"
        amount += f" + {voice.your} level" * bool(bonus.per) + " feet" * in_feet
        return f"{voice.your} {stats} {'is' if len(each) == 1 else 'are'} {amount}"
    if bonus.once and not bonus.add:
        return "this ends after one attack" if bonus.to == ("ac",) else "this ends after one roll"
    amount = words.signed(bonus.add)
    if bonus.type == "ability":
        return f"{amount} in place of {voice.your} ability modifier to {stats}"
    if bonus.once:
        stats = (
            f"{stats}, for one attack" if bonus.to == ("ac",) else f"the next {words.listed(each, 'or')} roll"
        )
    stats = "this roll" if _is_its_own(bonus, voice) and bonus.to != ("damage",) else stats
    kind = f" {bonus.type} {'bonus' if bonus.add > 0 else 'penalty'}" * bool(bonus.type)
    return f"{amount}{('-foot' if kind else ' feet') * in_feet}{kind} to {stats}{_PER[bonus.per]}"


def _scope(bonus: Bonus, voice: Voice) -> str:
    if not bonus.involving or _is_its_own(bonus, voice):
        return ""
    action = phrases.card(voice, bonus.involving[0])
    opposing = isinstance(action, Action) and bool(action.skill) and bonus.to == ("perception",)
    return involved(bonus.involving, voice, opposing or _DEFENSES.issuperset(bonus.to))


def bonus_words(bonus: Bonus, voice: Voice) -> str:
    change = _rule_changed(bonus, voice) or _change(bonus, voice) + _scope(bonus, voice)
    other = "their source" if bonus.involving == ("save",) else "the target"
    change += bonus.proviso(replace(voice, target=other, again=other))
    return change + f", for {voice.you} and each ally within {bonus.aura} feet" * bool(bonus.aura)


def bonus_gist(bonus: Bonus, voice: Voice) -> str:
    if bonus.dice:
        return f"+{bonus.dice} damage"
    if bonus.to == ("advantage",):
        return "advantage" if bonus.add > 0 else "disadvantage"
    plain = bonus.add and bonus.becomes is None and not _rule_changed(bonus, voice)
    return (
        f"{words.signed(bonus.add)} {stat_words(bonus.to[0], voice).removesuffix(' rolls')}" if plain else ""
    )


def _moment(trigger: Trigger, voice: Voice, third_person: bool) -> str:
    if exact := _MOMENTS.get(" ".join((trigger.when, *trigger.involving))):
        return exact[third_person].format_map({"with": "", "a": "an "})
    moment, things = _MOMENTS[trigger.when][third_person], phrases.names(trigger.involving, voice)
    if trigger.when == "acts" and isinstance(phrases.card(voice, trigger.involving[0]), Spell):
        return f"cast{'s' * third_person} {things}"
    if "{" in moment:
        return moment.format_map({"with": f"{things} ", "a": f"{words.a(things)} "})
    return moment + involved(trigger.involving, voice, defending=trigger.when == "overwhelms")


def trigger_words(trigger: Trigger, voice: Voice) -> str:
    near = (
        f" within {trigger.range} feet"
        if isinstance(trigger.range, int)
        else " in reach" * bool(trigger.range)
    )
    if trigger.who == "you":
        when = f"{voice.you} {_moment(trigger, voice, voice.you != 'you')}" + f" against a foe{near}" * bool(
            near
        )
        other = "it" if (trigger.when, voice.you) == ("overwhelms", "you") else _OTHER.get(trigger.when, "")
    else:
        when = f"{_WHO[trigger.who]}{near} {_moment(trigger, voice, True)}"
        other = "it" if voice.you == "you" else "that creature"
    voice = replace(voice, target=other, again=other)
    proviso, deed = trigger.proviso(voice), phrases.breath(trigger.do, voice)
    if deed == "this ends":
        return f"this ends when {when}{proviso}"
    if trigger.when == "turn-starts" and not proviso and deed.endswith(" and this ends"):
        return (
            f"on {voice.your} next turn {deed.removesuffix(' and this ends').rstrip(',')}, and then this ends"
        )
    lead = "as a reaction when" if trigger.reaction else "if you wish, when" if trigger.optional else "when"
    return f"{lead} {when},{proviso + ',' * bool(proviso)} {deed}"


def _bettered(each: Betterment, voice: Voice) -> str:
    better = {"critical-failure": "a failure", "failure": "a success", "success": "a critical success"}
    roll = f"{stat_words(each.skill, voice)}{involved(each.involving, voice)}"
    return f"a {words.spoken(each.degree)} with {roll} counts as {better[each.degree]}{each.proviso(voice)}"


def _forbidden(feature: Feature, voice: Voice) -> str:
    verbs = {"spell": "cast spells", "manipulate": "handle anything"}
    deeds = words.listed((verbs.get(each) or phrases.names((each,), voice) for each in feature.forbids), "or")
    return f"{voice.you} cannot {deeds}" + f", except to {phrases.names(feature.allows, voice)}" * bool(
        feature.allows
    )


def _glow(bright: int, dim: int) -> str:
    if not bright:
        return f"sheds dim light for {dim} feet"
    return f"sheds bright light for {bright} feet" + f", and dim light for {dim} more" * bool(dim)


def lines(feature: Feature, voice: Voice) -> list[str]:
    told = [bonus_words(bonus, voice) for bonus in feature.always if not _is_its_own(bonus, voice)]
    knacks = (each for each in feature.knacks if not (each == "immobile" and "move" in feature.forbids))
    told += [_KNACKS[knack].format(you=voice.you, your=voice.your) for knack in knacks]
    told += [_forbidden(feature, voice)] if feature.forbids else []
    if feature.suspends:
        told.append(f"{voice.your} {phrases.names(feature.suspends, voice)} abilities do nothing")
    if feature.spells_need:
        told.append(f"{voice.you} can cast spells only if {feature.spells_need.words(voice)}")
    told += [_glow(feature.light.bright, feature.light.dim)] if feature.light else []
    told += [
        f"{voice.you} can roll {stat_words(each.skill, voice)} to {voice.name('card', each.action)}"
        for each in feature.stands_in
    ]
    told += [_bettered(each, voice) for each in feature.betters]
    told += [f"{voice.name('card', action)} takes {voice.you} no Time" for action in feature.hastens]
    told += [trigger_words(trigger, voice) for trigger in feature.triggers]
    return told + [bonus_words(bonus, voice) for bonus in feature.always if _is_its_own(bonus, voice)]


def defenses(feature: Feature) -> list[str]:
    told = [f"immune to {words.listed(map(words.spoken, feature.immune))}"] * bool(feature.immune)
    for word, amounts in (("resistance", feature.resistances), ("weakness", feature.weaknesses)):
        for amount in dict.fromkeys(amounts.values()):
            kinds = (
                "the chosen type of" if kind == "chosen" else kind
                for kind in amounts
                if amounts[kind] == amount
            )
            told.append(f"{word} {amount} to {words.listed(kinds)} damage")
    return told
