from tests.quest.example import Example, explore, fight


def chest(item):
    return (
        f"{{challenges: {{chest: {{free: true, read: loot}}}}, entries: {{loot: {{do: {{take: {item}}}}}}}}}"
    )


def in_use(game, hero):
    sheet = game.state.heroes[hero]
    return sheet.weapon, sheet.armor


def test_only_one_weapon_and_one_armor_are_in_use():
    game = fight("[fighter goblin-A]", holding={"fighter": "axe mail plate"})
    assert [option for option in game.options if option.startswith("play")] == ["play axe goblin-A"]
    game.choose("end-turn")
    assert game.happened("attack-resolved")[0].defense == 3 + 1


def test_gear_is_chosen_and_items_are_traded_as_the_adventure_starts():
    game = Example("[fighter rogue]", holding={"fighter": "axe mail plate potion"})
    game.choose("gear", "equip sword", "equip plate", "give potion rogue", "done", "set-out")
    assert (in_use(game, "fighter"), game.table.holder("potion")) == (("sword", "plate"), "rogue")


def test_a_hero_may_go_without_armor():
    game = Example("[fighter]", holding={"fighter": "mail"}).choose("gear", "stow mail")
    assert in_use(game, "fighter") == ("sword", None)


def test_trading_is_free_while_time_is_being_spent_and_closed_otherwise():
    game = explore("[fighter rogue]", holding={"fighter": "axe mail"})
    assert "gear" not in game.options
    game.choose("spend-time", "gear", "give mail rogue", "give axe rogue", "equip axe", "done")
    assert (in_use(game, "fighter"), in_use(game, "rogue")) == (("sword", None), ("axe", "mail"))
    assert game.state.waiting == ("fighter", "rogue")


def test_one_action_switches_a_weapon():
    game = fight("[fighter dummy-A]", holding={"fighter": "axe"}).choose("equip sword")
    assert game.actions == 2
    assert game.choose("play sword dummy-A", roll="3").damage("dummy-A") == 2


def test_one_action_gives_or_takes_an_item_within_a_space():
    game = fight("[fighter rogue] [cleric dummy-A]", holding={"rogue": "potion"}).choose(
        "give potion fighter"
    )
    assert (game.table.holder("potion"), game.actions) == ("fighter", 2)
    assert "give potion cleric" not in game.options
    assert game.choose("give potion rogue").actions == 1


def test_armor_cannot_be_switched_in_combat():
    game = fight("[fighter rogue] [dummy-A]", holding={"fighter": "mail plate"})
    assert [option for option in game.options if "mail" in option or "plate" in option] == [
        "give plate rogue"
    ]
    assert in_use(game.choose("give plate rogue"), "rogue") == ("knife", None)


def test_an_item_is_hidden_until_it_is_found():
    book = "challenges: {chest: {roll: {skill: thievery, results: {0: shut}, star: {take: axe}}}}"
    game = explore("[fighter]", book).choose("spend-time")
    assert "axe" not in repr((game.table.view(), game.decision)).lower()
    assert game.choose("attempt chest fighter", roll="star").happened("item-found")[0].item.id == "axe"


def test_the_group_picks_who_gets_a_find():
    game = explore("[fighter rogue]", chest("potion")).choose("attempt chest fighter")
    assert (game.decision.who, game.options) == ("group", ["give potion fighter", "give potion rogue"])
    assert game.choose("give potion rogue").table.holder("potion") == "rogue"


def test_a_weapon_that_is_found_may_be_equipped_at_once_or_kept():
    for answer, weapon in (("equip axe", "axe"), ("later", "sword")):
        game = explore("[fighter]", chest("axe")).choose("attempt chest fighter", "give axe fighter", answer)
        assert in_use(game, "fighter") == (weapon, None)


def test_there_is_only_one_of_each_item_to_find():
    game = explore("[fighter]", chest("potion"), holding={"fighter": "potion"})
    assert game.choose("attempt chest fighter").options == ["continue"]


def test_an_items_limit_does_not_reset_when_it_changes_hands():
    game = fight(
        "[fighter rogue] [dummy-A]", holding={"fighter": "potion"}, damage={"fighter": 5, "rogue": 5}
    )
    game.choose("play potion", "give potion rogue", "end-turn")
    assert game.why_not("potion") == "Used up for this adventure."


def test_a_potion_stays_with_its_holder_after_it_is_drunk():
    game = explore("[fighter]", holding={"fighter": "potion"}, damage={"fighter": 5})
    assert game.choose("spend-time", "play potion").table.holder("potion") == "fighter"


def test_a_bonus_follows_its_item_from_hand_to_hand():
    book = "items: {whetstone: {always: {damage: 1}}}"
    game = fight("[fighter rogue dummy-A]", book, holding={"fighter": "whetstone"})
    assert game.odds("play sword dummy-A").damage == 3
    assert game.choose("give whetstone rogue").odds("play sword dummy-A").damage == 2
    assert game.choose("end-turn").odds("play knife dummy-A").damage == 2
