"""The questions that an action asks once it has begun: where, whom, which, and whether to react."""

from game.bots.d20 import reading
from game.bots.d20.appraisal import Appraiser, Stance
from game.bots.d20.field import Field
from game.bots.d20.fighting import NEVER, HeroTurn
from game.bots.d20.ground import Ground
from game.bots.d20.prices import price
from game.bots.d20.repertoire import placed, worth_in_area
from game.core import words
from game.core.decisions import Decision, Odds, Option
from game.d20 import offers, plays
from game.d20.cards import Spell
from game.d20.deeds import deed_of
from game.d20.degrees import Degree
from game.d20.kit import Source
from game.d20.plays import Play
from game.d20.verbs.harming import Damage, Heal
from game.d20.verbs.striking import MakeStrike
from game.effects.branching import Choose

_MERITS = (-1.0, 0.0, 1.0, 1.5)
_FEW = 24


def squares(field: Field, decision: Decision) -> dict[str, float]:
    table, hero = field.table, decision.who
    if not any(option.kind == "move" for option in decision.options):
        return _areas(field, decision)
    here, ground = table.square_of(hero), Ground(field, hero)
    many = len(decision.options) > _FEW
    turn = HeroTurn(field) if table.turn_of(hero) else None
    striking = bool(
        table.at_work and reading.found(table.at_work[1], MakeStrike) and not deed_of(table.at_work[0]).strike
    )

    def value(option: Option) -> float:
        square = option.square or here
        if option.kind == "waypoint" or (turn and many and not turn.would_consider(square, option.cost)):
            return NEVER
        if turn:
            return turn.walk(option, table.turn.actions, striking)
        return -ground.danger(square, ground.bearings(square, field.foes)) - ground.toll(
            option.squares, option.risks
        )

    return {option.id: value(option) for option in decision.options}


def _areas(field: Field, decision: Decision) -> dict[str, float]:
    table, caught = field.table, dict[str, float]()
    if table.at_work:
        context, effects = table.at_work
        for source in offers.playable(table, decision.who):
            for way in plays.ways(source) if source.key == deed_of(context).key else ():
                if way.target and (*way.before, *way.do) == tuple(effects):
                    caught = worth_in_area(Appraiser(field), Play(decision.who, source, way), way.target)
    # Of options that it cannot tell apart, such as facings, the rules list the best first.
    options = enumerate(decision.options)
    return {option.id: placed(field, caught, option.squares) - place / 1e6 for place, option in options}


def _promise(odds: Odds) -> float:
    return sum(band.chance * merit for band, merit in zip(odds.bands, _MERITS, strict=False))


def reactions(field: Field, decision: Decision) -> dict[str, float]:
    table, options = field.table, decision.options
    if sure := next((each for each in options if each.kind == "assure"), None):
        merit = next((_MERITS[each] for each in Degree if words.sentence(each.words()) == sure.detail), 0)
        return {each.id: _promise(each.odds) if each.odds else merit for each in options}
    if not any(each.odds or each.card for each in options):
        # It is asked to spend Time by the hour, which is never worth it.
        return {each.id: float(each.kind == "decline") for each in options}
    if not table.at_work or not any(
        each.card and each.card == deed_of(table.at_work[0]).key for each in options
    ):
        return {each.id: _defense(each) for each in options}
    context, effects = table.at_work
    source = Source(key := deed_of(context).key or "", table.card(key))
    turn = table.turn_of(decision.who)
    worth = Appraiser(field).worth(effects, context, Stance(turn.attacks if turn else 0))
    # What cannot be judged was still written to help.
    worth = (worth or 0.1) - price(field, decision.who, source)
    return {each.id: worth * (each.kind == "react") for each in options}


def _defense(option: Option) -> float:
    if not option.odds:
        return -2.0
    # Odds are worst first for whoever is asked, unless they are the attacker's own.
    is_attack = option.odds.bands[-1].name == Degree.CRITICAL_SUCCESS.words(attack=True)
    return -_promise(option.odds) if is_attack else _promise(option.odds)


def targets(field: Field, decision: Decision) -> dict[str, float]:
    table, judge = field.table, Appraiser(field)
    context, effects = table.at_work or (None, ())
    modes = {mode.name: mode for each in reading.found(effects, Choose) for mode in each.choose}

    def value(option: Option) -> float:
        if context and option.label in modes:
            return judge.worth(modes[option.label].do, context)
        if option.figure in field.foes:
            return field.harm(option.figure, option.odds.damage if option.odds else field.hard_hit / 2)
        if option.figure in field.friends:
            return field.healing(option.figure, field.hard_hit)
        if option.card and isinstance(spell := table.card(option.card), Spell):
            do = [effect for way in spell.every_way for effect in way.do]
            return spell.level + bool(reading.found(do, Damage) or reading.found(do, Heal)) / 2
        return 0

    return {option.id: value(option) for option in decision.options}
