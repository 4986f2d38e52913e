"""Examples with the built-in enemies. A plain hero has 10 Hit Points and defense 3. A dummy never acts."""

from tests.quest.example import fight


def settled(game):
    """The group takes the first of every tie."""
    while game.decision and game.decision.kind in ("enemy", "order", "target"):
        game.choose(game.options[0])
    return game


def after_its_turn(drawing, roll="", **more):
    return settled(fight(drawing, first="enemies", roll=roll, **more))


def next_round(game, roll=""):
    """Every hero passes, until the enemies have had another turn."""
    game.choose(roll=roll)
    turns = len(game.turns_taken)
    while all(figure in game.state.heroes for figure in game.turns_taken[turns:]):
        settled(game.choose("end-turn"))
    return game


def lines(game, enemy):
    """The numbers of the lines that it has taken, from 1."""
    return [event.number for event in game.happened("line-taken") if event.enemy.id == enemy]


def held(game, figure):
    """What it has been given: {"defense": -1, "burning": -1}."""
    return {each.card or each.stat: each.amount for each in game.state.statuses if each.figure == figure}


def tokens(game):
    return sorted(f"{key} {space}" for space, key in game.state.tokens)


def foes(game):
    return sorted(record.card for record in game.state.enemies.values())


def defenses(game, enemy):
    return [number for each in game.table.view().enemies if each.id == enemy for _, number in each.defenses]


def bolt(amount, kind=None):
    """A trick that deals this damage to any enemy, with no roll."""
    return {"actions": 1, "target": {"one": "enemy"}, "do": {"damage": amount, "type": kind}}


def struck(drawing, enemy, amount, kind=None, **more):
    return settled(fight(drawing, trick=bolt(amount, kind), **more).choose(f"play trick {enemy}"))


BLESSING = "{triggers: {when: combat-starts, do: {give: {healing: 1}}}}"
"""A trick that starts its hero with a bonus to lose."""
