"""Random content, played at random: whatever an author may write, the engine plays it or refuses it."""

import random
from contextlib import suppress

from game.core.problems import RefusalError
from tests.quest.example import Example

FIELD = """
    [fighter vesh goblin-A] [~odd] !gate [rat-B ~water]
    [ilume ~fire]           [goblin-C ~odd] | [orrin]
"""
TARGETS = [
    *("you", "target", "attacker", "party", "enemies"),
    *({"one": "enemy", "range": 1}, {"one": "hero"}, {"one": "ally", "range": "weapon"}),
    *({"each": "enemy", "range": 1, "around": "target"}, {"each": "ally"}, {"each": "hero", "range": 0}),
    *({"one": "companion"}, {"each": "companion", "not_at": "b1"}, {"who": "party", "at": "a1"}),
]
AIMED = [
    *({"damage": 1}, {"damage": 3}, {"damage": 6}, {"heal": 2}, {"push": 1}, {"move": 2}),
    *({"lose_actions": 1}, {"initiative": "first"}, {"attack": "weapon"}),
    {"attack": "spell", "damage": 2, "hit": {"push": 1}, "miss": {"place_token": "odd"}},
    {"give": {"defense": -1, "from_you": True}, "until": "your-next-turn"},
    {"give": {"actions": 1}, "once": True},
    *({"send": "b2"}, {"send": "c1", "by": 2}),
]
OTHERS = [
    *({"spread": "odd", "count": 1}, {"drift": "odd", "along": ["b1", "a1", "b2", "b1"], "carrying": True}),
    *({"bring": "pim"}, {"dismiss": {"one": "companion"}}, {"grant_attack": {"one": "ally"}}),
    *({"flag": "alarm", "by": {"per_token": "odd"}}, {"end_combat": "won"}),
    *({"open": "gate"}, {"shut": "gate"}, {"vanish": "a1"}, {"vanish": "b1"}, {"restore": "a1"}),
    *({"place_token": "lava"}, {"remove_token": "odd"}, {"gain_actions": 1}, {"advance_time": 1}),
    *({"take": "axe"}, {"lose": "sword"}, {"read": "aside"}, {"rout": {"one": "enemy"}}),
    *({"spawn": {"enemy": "rat", "at": "b1"}}, {"add_challenge": "lever"}, {"remove_challenge": "lever"}),
    {"if": {"there_is": {"one": "ally", "range": 1, "around": "target"}}, "then": {"go": "next"}},
]
CHANGES = {
    "attacked": [{"intercept": "attack"}],
    "hurt": [{"prevent": 1}],
    "falls-short": [{"reroll": "blanks"}, {"add_successes": 1}],
    "hits": [{"add_damage": 1}],
    **{when: [] for when in ("combat-starts", "turn-starts", "turn-ends", "missed", "falls")},
}


def effects(luck):
    def effect():
        return (
            luck.choice(AIMED) | {"to": luck.choice(TARGETS)} if luck.random() < 0.7 else luck.choice(OTHERS)
        )

    return [effect() for _ in range(luck.randint(1, 2))]


def triggers(luck):
    return [
        {"when": when, "who": luck.choice(TARGETS), "do": CHANGES[when][: luck.randint(0, 2)] + effects(luck)}
        for when in luck.choices(list(CHANGES), k=3)
    ]


def adventure(luck):
    roll = {"skill": "nature", "results": {0: "aside", 3: "fork"}, "skull": effects(luck)}
    book = {
        "adventure": {"defeat": "aside", "deadlines": {"time": luck.randint(1, 3), "read": "fork"}},
        "challenges": {
            "lever": {"actions": 1, "roll": roll, "cards": {"trick": "fork"}},
            "pool": {"roll": roll},
        },
        "entries": {"fork": {"do": effects(luck), "choices": {"label": "On", "do": effects(luck)}}},
        "combat": {
            **{when: effects(luck) for when in ("setup", "each_round", "won")},
            "timers": {"round": 1, "warning": "Soon", "do": effects(luck)},
            **luck.choice([{}, {"goal": "Last.", "last_round": 3}]),
        },
        "encounter": {
            "tracks": "alarm",
            "companions": {"companion": "pim", "count": 2},
            "watchers": {"hurt": {"if": {"damaged": luck.choice(TARGETS)}, "do": effects(luck)}},
        },
        "companions": {
            "pim": {
                "attack": {"dice": [4, 3, 2], "damage": 2},
                "actions": [{"use": "Fuss", "once": "combat", "do": effects(luck)}, {"attack": "any"}],
                "specials": {"name": "Odd", "triggers": triggers(luck)[:1]},
                "fallen": effects(luck),
            }
        },
        "tokens": {"odd": {"on_entering": effects(luck), "triggers": triggers(luck)[:1]}},
        "items": {"charm": {"limit": "round", "triggers": triggers(luck), "stars": {"do": effects(luck)}}},
    }
    trick = {"actions": 1, "time": True, "do": effects(luck), "triggers": triggers(luck)}
    goblin = {
        "actions": [
            {"use": "Hex", "once": "turn", "do": effects(luck)},
            {"attack": "any"},
            {"move": "toward"},
        ],
        "skulls": {"name": "Spite", "do": effects(luck)},
        "specials": {"name": "Odd", "triggers": triggers(luck)},
    }
    more = {"trick": trick, "goblin": goblin, "holding": {"fighter": "charm"}, "campaign": "saga"}
    return Example(FIELD, book, fighting=True, seed=luck.getrandbits(64), **more)


def test_random_content_is_played_or_refused_and_never_breaks_the_game(size):
    for seed in range(size(15, 400)):
        luck = random.Random(seed)
        game = adventure(luck)
        for _ in range(80):
            if not game.decision:
                break
            before, options = (game.state.copy(), game.decision), game.options
            assert len(set(options)) == len(options) > 0, seed
            assert all(0 <= figure.damage <= figure.hp for figure in game.table.view().figures.values()), seed
            answer = luck.choice(options)
            with suppress(RefusalError):
                game.answer(answer)
                if game.can_undo:
                    game.undo()
                    assert (game.state, game.decision) == before, seed
                    game.answer(answer)
