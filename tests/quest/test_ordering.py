"""Things that happen together."""

from tests.quest.example import fight

FESTER = "skulls: {name: Fester, do: {if: {damaged: target}, then: {damage: 1}}}"


def bitten(goblin, drawing="[fighter goblin-A]", **more):
    return fight(drawing, goblin=goblin, first="enemies", roll="3 skull", **more)


def test_the_group_orders_effects_whose_order_matters():
    decision = bitten(FESTER).decision
    assert (decision.kind, decision.who, len(decision.options)) == ("order", "group", 2)


def test_nobody_is_asked_when_every_order_comes_to_the_same():
    game = bitten(FESTER, damage={"fighter": 1})
    assert (game.decision.kind, game.damage("fighter")) == ("turn", 4)


def test_trying_out_the_orders_leaves_no_trace():
    game = bitten(FESTER)
    assert (game.damage("fighter"), game.happened("damaged"), game.happened("skulls-spent")) == (0, [], [])


def test_the_order_matters_if_it_takes_a_hero_out_of_reach_of_help():
    ward = "{limit: combat, triggers: {when: hurt, who: {one: ally, range: 0}, do: {prevent: 2}}}"
    game = bitten("skulls: {name: Shove, do: {push: 1}}", "[cleric fighter goblin-A] []", trick=ward)
    assert game.choose("attack fighter").decision.kind == "order"


def test_an_order_that_hangs_on_dice_is_asked_without_rolling_them():
    counter = "triggers: {when: hurt, do: {attack: weapon, to: attacker}}"
    game = bitten("skulls: {name: Trip, do: {lose_actions: 1}}", trick=counter)
    assert (game.decision.kind, game.dice_rolled) == ("order", [4])


def test_the_group_orders_abilities_that_answer_the_same_moment():
    regrow = "triggers: {when: turn-ends, do: {heal: 1}}"
    for first, damage in (("first trick fighter", 1), ("first fire fighter", 0)):
        game = fight("[fighter ~fire] | [dummy-A]", trick=regrow).choose("end-turn", first)
        assert game.damage("fighter") == damage


def test_the_same_ability_on_two_figures_is_told_apart_by_its_owner():
    specials = """
    specials: {name: Pounce, triggers: {when: turn-ends, who: {one: hero}, do: {push: 3}}}
    """
    game = fight("[goblin-A] [] [] [fighter] [] [goblin-B]", goblin=specials)
    game.choose("end-turn")
    assert [option.label for option in game.decision.options] == [
        "Goblin A: Pounce first",
        "Goblin B: Pounce first",
    ]


def test_a_tried_order_does_not_change_the_blow_in_the_air():
    book = "items: {charm: {triggers: {when: hurt, do: {prevent: 1}}}}"
    game = fight(
        "[fighter goblin-A]",
        book,
        trick="triggers: {when: hurt, do: {prevent: 1}}",
        goblin="attack: {dice: [1, 1, 1], damage: 5}",
        holding={"fighter": "charm"},
        first="enemies",
        roll="3",
    )
    assert game.damage("fighter") == 3
