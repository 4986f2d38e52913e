from tests.quest.example import fight

WAVE = "combat: {waves: {round: 3, enemies: {enemy: rat, at: a1}, do: {flag: horn}}}"
BURST = "{hp: 1, specials: {name: Burst, triggers: {when: falls, do: {damage: 1, to: party}}}}"


def test_combat_ends_when_the_last_enemy_falls_though_actions_are_left():
    game = fight("[fighter rat-A]", "combat: {won: {read: cheers}}").choose("play sword rat-A", roll="3")
    assert (game.state.phase, game.entries_read) == ("explore", ["cheers"])


def test_the_rest_of_the_winning_card_never_happens():
    reckless = "{actions: 1, do: [{damage: 1, to: enemies}, {damage: 5, to: you}]}"
    game = fight("[fighter rat-A]", trick=reckless).choose("play trick")
    assert (game.state.phase, game.damage("fighter")) == ("explore", 0)


def test_an_item_that_is_lost_by_using_it_is_lost_even_on_the_winning_blow():
    book = "items: {bomb: {actions: 1, do: [{damage: 1, to: enemies}, {lose: bomb}]}}"
    game = fight("[fighter rat-A]", book, holding={"fighter": "bomb"}).choose("play bomb")
    assert game.table.holder("bomb") is None


def test_combat_can_be_won_in_an_enemys_turn():
    game = fight("[fighter] | [rat-A ~fire]", first="enemies")
    assert (game.state.phase, game.turns_taken) == ("explore", ["rat-A"])


def test_combat_ends_in_mid_attack_when_the_last_hero_falls():
    gloat = "skulls: {name: Gloat, do: {flag: gloated}}"
    game = fight("[fighter goblin-A]", goblin=gloat, first="enemies", damage={"fighter": 9}, roll="3 skull")
    assert (game.result, game.state.flags, game.dice_rolled) == ("lost", {}, [4])


def test_what_the_last_enemy_does_as_it_falls_still_happens():
    game = fight("[fighter goblin-A]", goblin=BURST).choose("play sword goblin-A", roll="3")
    assert (game.state.phase, game.damage("fighter")) == ("explore", 1)


def test_if_both_sides_fall_together_the_adventure_is_lost():
    game = fight("[fighter goblin-A]", goblin=BURST, damage={"fighter": 9})
    assert game.choose("play sword goblin-A", roll="3").result == "lost"


def test_an_enemy_that_splits_as_it_falls_keeps_the_combat_going():
    split = "{hp: 1, specials: {name: Split, triggers: {when: falls, do: {spawn: {enemy: rat, at: a1}}}}}"
    game = fight("[fighter goblin-A]", goblin=split).choose("play sword goblin-A", roll="3")
    assert (list(game.state.enemies), game.actions) == (["rat-B"], 2)


def test_combat_goes_on_while_a_wave_is_still_to_come():
    game = fight("[fighter rat-A]", WAVE).choose("play sword rat-A", roll="3").next_turn_of("fighter")
    assert (game.state.phase, game.state.enemies) == ("combat", {})
    game.next_turn_of("fighter")
    assert (list(game.state.enemies), game.state.flags) == (["rat-B"], {"horn": 1})
    assert game.choose("play sword rat-B", roll="3").state.phase == "explore"


def test_combat_does_not_wait_for_a_wave_that_would_bring_nobody():
    late = "combat: {waves: {round: 5, enemies: {enemy: rat, at: a1, if: {flagged: noisy}}}}"
    assert fight("[fighter rat-A]", late).choose("play sword rat-A", roll="3").state.phase == "explore"


def test_a_combat_to_which_no_enemy_comes_is_won_at_once():
    game = fight("[fighter]", "combat: {enemies: {enemy: rat, at: a1, if: {flagged: noisy}}}")
    assert (game.state.phase, game.turns_taken) == ("explore", [])


def test_an_entry_that_ends_the_combat_is_read_to_its_end():
    book = """
    challenges: {bell: {actions: 1, read: flee}}
    entries: {flee: {do: [{rout: enemies}, {flag: rung}]}}
    """
    game = fight("[fighter dummy-A]", book).choose("attempt bell fighter", "continue")
    assert (game.state.phase, game.state.flags) == ("explore", {"rung": 1})


def test_the_party_can_leave_an_encounter_in_the_middle_of_its_combat():
    book = """
    challenges: {door: {actions: 1, read: escape}}
    entries: {escape: {do: [{give: {defense: 1}}, {go: next}]}}
    combat: {won: {flag: victorious}}
    """
    game = fight("[fighter dummy-A ~fire]", book).choose("attempt door fighter", "continue", "continue")
    state = game.state
    assert (state.encounter, state.phase, state.combat, state.turn) == ("next", "explore", None, None)
    assert not any([state.enemies, state.tokens, state.statuses, state.flags])


def test_a_set_up_that_leads_elsewhere_leaves_its_combat_unfought():
    game = fight("[fighter dummy-A]", "encounter: {setup: {go: next}}").choose("continue")
    assert (game.state.encounter, game.decision.kind, game.state.time) == ("next", "explore", 0)


def test_a_deadline_that_leads_elsewhere_as_combat_starts_leaves_it_unfought():
    book = "{adventure: {deadlines: {time: 1, read: flood}}, entries: {flood: {do: {go: next}}}}"
    game = fight("[fighter dummy-A]", book).choose("continue", "continue")
    assert (game.state.encounter, game.decision.kind) == ("next", "explore")
