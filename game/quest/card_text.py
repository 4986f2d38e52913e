"""A card's rules, put into words from its effects so that the two cannot disagree."""

from dataclasses import replace

from game.core import words
from game.effects.context import Voice
from game.effects.effect import clauses, in_one_breath
from game.effects.targets import Target
from game.quest import bonus_text
from game.quest.abilities import Ability, Bonus, Limit, StarAbility, Trigger
from game.quest.cards import Card, Item, Token, Weapon
from game.quest.enemies import EnemyCard, SkullAbility, Special

# For you, and for anyone else.
_MOMENTS = {
    "combat-starts": ("combat starts", "combat starts"),
    "round-starts": ("a round starts", "a round starts"),
    "turn-starts": ("your turn starts", "{} starts a turn"),
    "turn-ends": ("your turn ends", "{} ends a turn"),
    "attacked": ("you are attacked", "{} is attacked"),
    "rolled-against": ("an attack is rolled against you", "an attack is rolled against {}"),
    "missed": ("an attack misses you", "an attack misses {}"),
    "hurt": ("you would take damage", "{} would take damage"),
    "falls": ("you fall", "{} falls"),
    "falls-short": ("your roll falls short", "the roll of {} falls short"),
    "hits": ("you hit", "{} hits"),
    "fells": ("you fell a foe", "{} fells a foe"),
    "heals": ("you heal someone", "{} heals someone"),
    "enters": ("you enter a space", "{} enters a space"),
    "leaves": ("you are about to move", "{} is about to move"),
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
        *(_trigger(trigger, voice, optional and not trigger.automatic) for trigger in ability.triggers),
    ]
    return " ".join(map(words.sentence, parts))


def gist(card: Card, voice: Voice) -> str:
    if isinstance(card, Item) and card.weapon:
        parts = [f"{card.weapon.damage} damage", _range(card.weapon.range)]
    else:
        answers = [effect for answer in (*card.triggers, *card.stars) for effect in answer.do]  # type: ignore[attr-defined]
        parts = [effect.gist(replace(voice)) for effect in card.do or answers]
        parts = parts or [_always_gist(bonus) for bonus in card.always]
        if card.target and card.target.range and not card.target.needs_weapon:
            parts.append(_range(card.target.range))
    return words.capital(", ".join(part for part in parts if part))


def _always_gist(bonus: Bonus) -> str:
    stat, amount = bonus.changes[0]
    if bonus.to or not bonus_text.is_plain(bonus):
        return "aura: " * bool(bonus.to) + bonus_text.gist(stat, amount)
    return bonus_text.change(stat, amount, bonus)


def limit(card: Card, level: int) -> str:
    return _how_often(card.limit, level) if card.limit else ""


def _how_often(printed: Limit, level: int) -> str:
    uses = printed.uses.at_level(level)
    return f"{ {1: 'Once', 2: 'Twice'}.get(uses, f'{uses} times') } {words.a(printed.per)}"


def special(ability: Special, voice: Voice) -> str:
    often = f" ({_how_often(ability.limit, voice.level).lower()})" if ability.limit else ""
    return f"{ability.name}{often}: {passive(ability, voice)}"


def next_phase(card: EnemyCard, phase: int, voice: Voice) -> list[str]:
    """A warning of the change to come, if one is left."""
    if phase >= len(card.phases):
        return []
    coming = card.phases[phase]
    deed = words.sentence(in_one_breath(coming.do, replace(voice)))
    return [f"At {coming.at_damage} damage: {coming.name}. {deed}".strip()]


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
    if bonus.to or not bonus_text.is_plain(bonus):
        changes = bonus_text.clause(
            bonus.to.words(replace(voice)) if bonus.to else voice.you, bonus, giver=voice.you
        )
    else:
        changes = words.listed(bonus_text.change(stat, amount, bonus) for stat, amount in bonus.changes)
    return changes + bonus.proviso(replace(voice, target="the target", again="the target"))


def _trigger(trigger: Trigger, voice: Voice, optional: bool) -> str:
    who = trigger.who
    again = "" if who.who == "you" else who.addressed(replace(voice)).again
    again = {"hits": "the target", "heals": "the one healed"}.get(trigger.when, again)
    spoken = replace(voice, target=again, again=again)
    moment = _moment(trigger.when, who, replace(voice))
    if trigger.condition:
        moment += f" and {trigger.condition.words(replace(spoken))}"
    deed = in_one_breath(trigger.do, spoken)
    if optional and _is_an_order(deed):
        deed = f"you may {deed.removeprefix('you ')}"
    elif optional:
        deed = f"you may use this card. If you do, {deed}"
    return f"when {moment}, {deed}"


def _moment(when: str, who: Target, voice: Voice) -> str:
    if when in ("enters", "leaves") and who.range == 0 and who.around == "you":
        mover = who.model_copy(update={"range": None}).words(voice)
        return f"{mover} {'enters' if when == 'enters' else 'is about to leave'} {voice.your} space"
    own, other = _MOMENTS[when]
    subject = who.words(voice)
    if when == "enters" and who.range is not None:
        return f"{subject} has moved"
    return own if subject == "you" else other.format(subject)


def _is_an_order(deed: str) -> bool:
    openings = (
        "it ",
        "that ",
        "the ",
        "each ",
        "an ",
        "another ",
        "a ",
        "if ",
        "unless ",
        "for ",
        "you are ",
        "you cannot ",
    )
    return not deed.startswith(openings)


def _star(star: StarAbility, voice: Voice) -> str:
    spoken = replace(voice, target="the target", again="the target")
    kind = {"any": "any roll", "skill": "a skill roll"}.get(star.roll)
    kind = kind or words.a(f"{star.roll} ".replace("attack ", "") + ("hit" if star.on_hit else "attack"))
    cost = words.counted(star.cost, "star")
    return f"spend {cost} on {kind}{star.proviso(spoken)}: {in_one_breath(star.do, spoken)}"
