"""What counts in favour of the tactician's choice, in a d20 game."""

from game.board.grid import Square
from game.bots.d20 import outfitting, reading, stakes
from game.bots.d20.field import Field
from game.bots.d20.fighting import HeroTurn
from game.bots.d20.ground import Ground
from game.bots.d20.memory import Memory
from game.bots.d20.repertoire import moves
from game.core import language, words
from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.core.language import later, tr
from game.d20 import named, offers, openings
from game.d20.geometry import measure
from game.d20.rules import D20
from game.d20.verbs.harming import Heal, Steady
from game.d20.verbs.looking import Discover

_PLAIN = {
    "end-turn": later("Nothing that is left would do more good than it costs."),
    "decline": later("It would change too little to be worth what it uses up."),
    "continue": later("What is suggested will serve well enough."),
    "assure": later("The sure result is better than the roll would be on average."),
    "pass": later("There is nothing useful for this hero to do."),
    "pass-all": later("There is nothing useful left to do in this Time."),
    "leave": later("Nothing that is left here is worth more Time. Which way to go is only a guess."),
    "draw": later("It will do more in hand than an action would now."),
    "pick-up": later("It will do more in hand than an action would now."),
    "drop": later("That frees a hand for something of more use."),
    "reload": later("The next shot is worth more than anything else that this action could do."),
    "give": later("That hero can make the most of it."),
}
_WISHES = {
    "wear": later("{hero} would be safer wearing {card}."),
    "hold": later("{hero} would do better with {card} in hand."),
    "put-away": later("{hero} would do better without {card} in hand."),
    "buy": later("{hero} may need {card} before the next shop."),
    "activity": later("{hero} has no activity yet, and {card} would help most."),
}


def reason_for(game: Game[D20], decision: Decision, option: Option) -> str:
    if option.kind == "gear" or decision.kind == "gear":
        return _gear(Field(game.table, Memory()))
    if option.kind in _PLAIN and decision.kind != "square":
        return tr(_PLAIN[option.kind])
    if option.kind == "spend-time":
        return _time(Field(game.table, Memory()))
    if option.challenge:
        reason = tr("It needs no roll.") if option.card else tr("It is the most that this turn can gain.")
        return _with_odds(reason, option)
    if option.kind == "aim" and option.detail:
        return tr("It does the most good there: {caught}", caught=option.detail)
    if option.kind == "move" and option.square:
        return _square(Field(game.table, Memory()), decision.who, option.square)
    if option.kind == "play":
        return _card(Field(game.table, Memory()), option)
    if option.kind == "react" and option.detail:
        return _with_odds(tr("It is worth using now: {what}", what=option.detail), option)
    return _with_odds(tr("That leaves the party best off."), option)


def _with_odds(reason: str, option: Option) -> str:
    return f"{reason} {words.sentence(option.odds.summary)}" if option.odds else reason


def _gear(field: Field) -> str:
    if not (wish := outfitting.wish(field)):
        return tr("Everybody is as ready as the party’s gear and purse allow.")
    card = field.table.card(wish.card).name
    card = card if wish.kind == "activity" else words.the(card)
    return tr(_WISHES[wish.kind], hero=field.table.name_of(wish.hero), card=card)


def _time(field: Field) -> str:
    table = field.table
    tries, hurt = len(table.challenges()), sum(bool(table.damage(hero)) for hero in field.friends)
    jobs = [tr("{challenges} to try", challenges=language.counted(tries, "challenge"))] * bool(tries)
    jobs += [tr("{heroes} to heal", heroes=language.counted(hurt, "hero", "heroes"))] * bool(hurt)
    work = language.listed(jobs) or tr("this place to search")
    if (left := stakes.next_deadline(field)) is None:
        return tr("You have {work}, and there is no deadline on the dial.", work=work)
    return tr("You have {work}, and the next deadline is {left} Time away.", work=work, left=left)


def _square(field: Field, hero: str, square: Square) -> str:
    table, ground = field.table, Ground(field, hero)
    here, reach = table.square_of(hero), openings.reach(table, hero)
    was, now = ground.bearings(here, field.foes), ground.bearings(square, field.foes)
    near = [foe for foe in field.foes if now[foe].feet <= reach and now[foe].cover is not None]
    if flanked := [foe for foe in near if now[foe].flanking and not was[foe].flanking]:
        return tr("From there {hero} flanks {foe}.", hero=table.name_of(hero), foe=table.name_of(flanked[0]))
    if gained := [table.name_of(foe) for foe in near if was[foe].feet > reach]:
        return tr("It brings {names} within reach.", names=language.listed(gained))
    for _, challenge in table.challenges():
        if challenge.actions and measure.feet((square,), (table.square_at(challenge.at),)) <= 5:
            return tr("“{challenge}” is there.", challenge=challenge.name)
    closer = min((each.feet for each in now.values()), default=0) < min(
        (each.feet for each in was.values()), default=0
    )
    if not closer and ground.danger(square, now) < ground.danger(here, was):
        return tr("{hero} is safer there.", hero=table.name_of(hero))
    return tr("It is the way to where {hero} can do the most.", hero=table.name_of(hero))


def _card(field: Field, option: Option) -> str:
    table, target = field.table, option.figure
    play = offers.play_of(table, option)
    if table.in_combat and moves(play.source, play.way):
        turn = HeroTurn(field)
        turn.values([option])
        return _square(field, play.figure, turn.destinations.get(option.id, table.square_of(play.figure)))
    if reading.found(play.way.do, Discover):
        return tr("Something may be hidden here, and this hero has nothing better to do.")
    heals, steadies = reading.found(play.way.do, Heal), reading.found(play.way.do, Steady)
    if target in field.friends and (heals or steadies):
        if table.has(target, named.DYING):
            return tr("{hero} is dying.", hero=table.name_of(target))
        return tr(
            "{hero} is down to {health} of {hp} {points}.",
            hero=table.name_of(target),
            health=table.health(target),
            hp=table.hp(target),
            points=table.rules.maker.stat_name("hp"),
        )
    if target in field.foes and option.odds and option.odds.damage:
        reason = words.sentence(option.odds.summary)
        if option.odds.damage >= field.health[target]:
            return tr("{reason} A hit would fell it.", reason=reason)
        if len(field.foes) > 1 and target == max(field.foes, key=field.rate):
            return tr("{reason} No foe does more harm for what it takes to fell it.", reason=reason)
        return tr("{reason} No other action gains as much.", reason=reason)
    gist = words.sentence(table.card_view(option.card or "").gist)
    return _with_odds(tr("It does the most for the fight to come: {gist}", gist=gist), option)
