"""What a hero can do with an action in combat, and with a turn in exploration."""

from game.core import language
from game.core.decisions import Blocked, Decision, Flow, Option
from game.core.language import tr
from game.quest import bonuses, gear, harm, movement, plays
from game.quest.state import Status
from game.quest.table import QuestTable
from game.story import challenges
from game.story.table import Offer

_TOPICS = ("actions", "attacks", "combat-challenges", "range")


def act(table: QuestTable) -> Flow[None]:
    turn, hero = table.turn, table.turn.figure
    options, blocked = _combat_offer(table, hero, turn.actions)
    _teach(table, options)
    prompt = tr(
        "{hero} has {actions} left.",
        hero=table.name_of(hero),
        actions=language.counted(turn.actions, "action"),
    )
    chosen = yield Decision(
        "turn", hero, prompt, [*options, Option("end-turn", tr("End turn"), "end-turn")], blocked
    )
    turn.actions -= chosen.cost
    match chosen.kind:
        case "end-turn":
            turn.over = True
        case "move":
            yield from movement.move(table, hero, chosen.space or "")
        case "play":
            yield from plays.play(table, chosen)
        case "claim":
            challenges.claim(table, chosen)
        case "attempt":
            yield from challenges.attempt(table, hero, chosen.challenge or "")
        case _:
            gear.carry_out(table, chosen)
    # A last action that can still be undone waits for the player's word.
    turn.over |= turn.actions == 0 and (table.roll is not None or bool(table.state.agenda))


def _combat_offer(table: QuestTable, hero: str, actions: int) -> Offer:
    options, blocked = plays.offer(table, hero)
    for key, challenge in table.challenges():
        reason = challenges.unmet(table, hero, challenge)
        if not reason and (challenge.actions or 0) > actions:
            reason = tr("Needs {actions}.", actions=language.counted(challenge.actions or 0, "action"))
        if reason:
            blocked.append(Blocked("attempt", reason, hero, challenge=key))
        else:
            options += [challenges.option(table, hero, key), *challenges.claims(table, hero, key)]
    if movement.is_rooted(table, hero):
        blocked.append(Blocked("move", tr("{hero} cannot move.", hero=table.name_of(hero)), hero))
    options += [
        movement.option(space, movement.cost(table, space), hero=hero)
        for space in movement.steps(table, hero, actions)
    ]
    return options + (gear.in_combat(table, hero) if actions else []), blocked


def _teach(table: QuestTable, options: list[Option]) -> None:
    """One note a decision, or a first turn would be nothing but reading."""
    notes, taught = table.adventure.notes, table.state.taught
    if not (untaught := [topic for topic in _TOPICS if topic in notes and topic not in taught]):
        return
    here = table.space_of(table.turn.figure)
    targets = [option.figure for option in options if option.odds and option.figure]
    wanted = {
        "actions": True,
        "attacks": bool(targets),
        "combat-challenges": any(challenge.actions for _, challenge in table.challenges()),
        "range": any(table.space_of(target) != here for target in targets),
    }
    if topic := next((topic for topic in untaught if wanted[topic]), None):
        table.teach(topic)


def exploration_offer(table: QuestTable, hero: str) -> Offer:
    options, blocked = plays.offer(table, hero)
    name = table.name_of(hero)
    others = [other for other in table.state.waiting if other != hero and table.is_up(other)]
    if not table.is_up(hero):
        blocked.append(Blocked("aid", tr("{name} is unconscious.", name=name), hero))
    elif not others:
        blocked.append(Blocked("aid", tr("Nobody else has a turn left in this Time."), hero))
    else:
        detail = tr("+{dice} on their next skill roll in this Time.", dice=language.dice(aid(table, hero)))
        options += [
            Option(
                f"aid {hero} {o}",
                tr("{name}: Aid {other_name}", name=name, other_name=table.name_of(o)),
                "aid",
                hero,
                figure=o,
                detail=detail,
            )
            for o in others
        ]
        if len(table.state.waiting) < len(table.state.heroes):
            table.teach("aid")
    if table.damage(hero):
        detail = tr("Heal {hero} damage.", hero=recovery(table, hero))
        options.append(
            Option(f"recover {hero}", tr("{name}: Recover", name=name), "recover", hero, detail=detail)
        )
        table.teach("recover")
    else:
        blocked.append(Blocked("recover", tr("{name} is not hurt.", name=name), hero))
    return options, blocked


def aid(table: QuestTable, hero: str) -> int:
    return max(0, table.level_card(hero).aid + bonuses.total(table, hero, "aid"))


def recovery(table: QuestTable, hero: str) -> int:
    return max(0, table.level_card(hero).recover + bonuses.total(table, hero, "recover"))


def explore(table: QuestTable, option: Option) -> Flow[None]:
    hero = option.hero or ""
    if option.kind == "aid":
        dice = aid(table, hero)
        bonuses.use_up(table, hero, "aid")
        bonuses.give(table, Status(option.figure or "", "Aid", "skill_dice", dice, "time", hero, once=True))
    elif option.kind == "recover":
        harm.heal(table, hero, recovery(table, hero))
        bonuses.use_up(table, hero, "recover")
    else:
        yield from plays.play(table, option)
