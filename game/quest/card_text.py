"""A card's rules, put into words from its effects so that the two cannot disagree."""

from dataclasses import replace

from game.core import words
from game.effects.context import Voice
from game.effects.effect import clauses, in_one_breath
from game.effects.targets import Target
from game.quest import bonuses
from game.quest.box import Ability, Bonus, Card, Item, SkullAbility, StarAbility, Token, Trigger, Weapon

# For you, and for anyone else.
_MOMENTS = {
    "combat-starts": ("combat starts", "combat starts"),
    "turn-starts": ("your turn starts", "{} starts a turn"),
    "turn-ends": ("your turn ends", "{} ends a turn"),
    "attacked": ("you are attacked", "{} is attacked"),
    "missed": ("an attack misses you", "an attack misses {}"),
    "hurt": ("you would take damage", "{} would take damage"),
    "falls": ("you fall", "{} falls"),
    "falls-short": ("your roll falls short", "the roll of {} falls short"),
    "hits": ("you hit", "{} hits"),
}


def rules(card: Card, voice: Voice) -> str:
    played = clauses(card.do, card.target.addressed(replace(voice)) if card.target else replace(voice))
    parts = [
        *([_weapon(card.weapon)] if isinstance(card, Item) and card.weapon else []),
        *played,
        passive(card, voice, optional=card.limit is not None),
        *(_star(star, voice) for star in card.stars),
    ]
    return " ".join(words.sentence(part) for part in parts if part)


def passive(ability: Ability, voice: Voice, optional: bool = False) -> str:
    parts = [
        *(_always(bonus, voice) for bonus in ability.always),
        *(_trigger(trigger, voice, optional) for trigger in ability.triggers),
    ]
    return " ".join(map(words.sentence, parts))


def gist(card: Card, voice: Voice) -> str:
    if isinstance(card, Item) and card.weapon:
        parts = [f"{card.weapon.damage} damage", _range(card.weapon.range)]
    else:
        answers = [effect for answer in (*card.triggers, *card.stars) for effect in answer.do]  # type: ignore[attr-defined]
        parts = [effect.gist(replace(voice)) for effect in card.do or answers]
        parts = parts or [bonuses.change_words(*bonus.changes[0], bonus) for bonus in card.always]
        if card.target and card.target.range and not card.target.needs_weapon:
            parts.append(_range(card.target.range))
    return words.capital(", ".join(part for part in parts if part))


def limit(card: Card, level: int) -> str:
    if not card.limit:
        return ""
    uses = card.limit.uses.at_level(level)
    return f"{ {1: 'Once', 2: 'Twice'}.get(uses, f'{uses} times') } {words.a(card.limit.per)}"


def skull(ability: SkullAbility, voice: Voice) -> str:
    spoken = replace(voice, target="the hero", again="the hero")
    return f"{ability.name}: {'on a hit, ' * ability.on_hit}{in_one_breath(ability.do, spoken)}."


def token(lying: Token, voice: Voice) -> str:
    """As a hero who stands on it would meet it."""
    entering = in_one_breath(lying.on_entering, replace(voice))
    parts = [
        f"moving here costs {words.counted(lying.slow, 'more action')}" * bool(lying.slow),
        f"when you enter, {entering}" * bool(entering),
        passive(lying, voice),
        *(f"it clears {voice.name('token', other).lower()}" for other in lying.removes),
    ]
    return " ".join(words.sentence(part) for part in parts if part)


def _range(reach: int) -> str:
    return f"range {reach}" if reach else ""


def _weapon(weapon: Weapon) -> str:
    damage = f"{weapon.damage} {weapon.type + ' ' if weapon.type else ''}damage"
    return f"attack an enemy in {_range(weapon.range) or 'your space'} for {damage}"


def _always(bonus: Bonus, voice: Voice) -> str:
    changes = words.listed(bonuses.change_words(stat, amount, bonus) for stat, amount in bonus.changes)
    return changes + bonus.proviso(replace(voice, target="the target", again="the target"))


def _trigger(trigger: Trigger, voice: Voice, optional: bool) -> str:
    who: Target = trigger.who
    own, other = _MOMENTS[trigger.when]
    subject = who.words(replace(voice))
    moment = own if subject == "you" else other.format(subject)
    again = "" if who.who == "you" else who.pronoun
    spoken = replace(voice, target=again, again=again)
    moment += trigger.proviso(replace(spoken)).replace(" if ", " and ", 1)
    deed = in_one_breath(trigger.do, spoken)
    if optional:
        deed = (
            f"you may {deed.removeprefix('you ')}"
            if _is_an_order(deed, again)
            else f"you may declare: {deed}"
        )
    return f"when {moment}, {deed}"


def _is_an_order(deed: str, pronoun: str) -> bool:
    return not deed.startswith((pronoun or "it ", "the ", "each ", "an ", "a "))


def _star(star: StarAbility, voice: Voice) -> str:
    spoken = replace(voice, target="the target", again="the target")
    kind = {"any": "any roll", "skill": "a skill roll"}.get(star.roll)
    kind = kind or words.a(f"{star.roll} ".replace("attack ", "") + ("hit" if star.on_hit else "attack"))
    cost = words.counted(star.cost, "star")
    return f"spend {cost} on {kind}{star.proviso(spoken)}: {in_one_breath(star.do, spoken)}"
