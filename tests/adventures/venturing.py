"""Dropping a d20 party into a built-in adventure, with dice that do as they are told."""

from dataclasses import replace

from game.d20.rules import set_table
from game.story.events import EntryRead
from game.story.state import HeadStart
from tests.adventures.visiting import settle, wait
from tests.d20.example import Example, Loaded, box

PARTY = ("jun", "hildy", "corvin", "rafi")


def venture(key, encounter, *, party=PARTY, time=None, flags=(), idle=True):
    """A d20 shows 10 and any other die 1, unless a roll is given. Idle monsters do nothing."""
    whole = box()
    shelf = whole.shelves["tactical"]
    if idle:
        monsters = {name: card.model_copy(update={"actions": ()}) for name, card in shelf.monsters.items()}
        whole = replace(whole, shelves={"tactical": replace(shelf, monsters=monsters)})
    head_start = HeadStart(encounter, time, flags=tuple((flag, 1) for flag in flags))
    table = set_table(whole, 1, adventure=key, party=party, head_start=head_start)
    return settle(Example(Loaded(whole, table.state)))


def attempt(game, challenge, hero, natural=None):
    """In a combat, on the hero's next turn and from the challenge's own square; otherwise in a fresh Time."""
    table = game.table
    if table.in_combat:
        table.state.squares[hero] = table.square_at(table.encounter.challenges[challenge].at)
        # The options were listed before the hero was moved.
        game.answer("end-turn")
    wanted = f"attempt {challenge} {hero}"
    wait(game, lambda: wanted in game.options, ("continue", "decline", "end-turn", "pass-all", "spend-time"))
    table.dice.extend([natural] if natural else ())
    game.answer(wanted)
    # A hero with Assurance is asked whether to roll.
    return wait(game, lambda: not table.dice and is_settled(game), wanted=lambda each: each.id == "roll")


def is_settled(game):
    return game.decision is None or game.decision.kind in ("turn", "explore")


def leave(game, words):
    def ways():
        return [each for each in game.decision.options if each.kind == "leave" and words in each.label]

    wait(game, ways, ("continue", "decline", "pass-all"))
    game.answer(ways()[0].id)
    return settle(game)


def win_the_fight(game):
    game.table.combat.won = True
    game.answer("end-turn")
    return settle(game)


def entries(game):
    return [event.entry.id for event in game.log if isinstance(event, EntryRead)]
