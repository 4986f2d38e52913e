"""The Tallow Barns: jars that must be carried out of a spreading fire, and a gate to lead it to."""

from functools import partial

from tests.adventures.visiting import in_round, visit, wait

arrive = partial(visit, "tallow-barns")


def take(game, *deeds):
    """Attempts each challenge, or moves to each space, on the turn of the hero who is acting."""
    hero = game.decision.who
    for deed in deeds:
        wait(game, lambda: game.decision.kind == "turn" and game.decision.who == hero)
        offers = game.decision.options
        game.answer(next(each for each in offers if each.challenge == deed or each.id == f"move {deed}").id)
    wait(game, lambda: game.decision.kind == "turn")


def lay(game, **tokens):
    game.table.state.tokens = tuple((space.replace("_", "-"), token) for space, token in tokens.items())


def is_laden(game):
    return any(status.card == "laden" for status in game.table.state.statuses)


def test_a_jar_is_saved_only_once_it_is_on_the_cart():
    game = arrive("rendering-shed")
    take(game, "dipping-floor", "packing-bench", "mother")
    assert is_laden(game)
    assert not game.table.state.flags.get("jars")

    carrier = next(status.figure for status in game.table.state.statuses if status.card == "laden")
    wait(game, lambda: game.decision.kind == "turn" and game.decision.who == carrier)
    take(game, "dipping-floor", "cart-porch", "cart")
    assert not is_laden(game)
    assert game.table.state.flags["jars"] == 1


def test_a_jar_bursts_the_round_after_the_fire_reaches_it():
    game = arrive("great-barn")
    # The fire takes two spaces a round, and the water leaves it only two to take.
    lay(game, back_doors="fire", threshing_floor="water")
    in_round(game, 2)
    assert set(game.table.spaces_with("fire")) == {"back-doors", "weddings", "hayloft"}
    assert {"wedding", "praise"} <= dict(game.table.challenges()).keys()

    in_round(game, 3)
    assert dict(game.table.challenges()).keys() == {"dog", "winter", "cart"}


def test_fire_burns_down_the_gate_but_costs_a_jar_at_the_cart():
    game = arrive("chained-gate", {"jars": 5, "gate-burned": 6})
    lay(game, gate="fire", cart_stand="fire")
    wait(game, lambda: game.result)
    # Nobody led the horse out, so Ned went back for her.
    assert game.table.state.records["ned-burned"] == 1
    assert game.table.state.records["jars-saved"] == 4
