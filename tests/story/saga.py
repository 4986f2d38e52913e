"""A pack with a campaign of eight levels, whose adventures are won by walking out of them."""

import yaml

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table

PARTY = ["brannoc", "ysolde", "tamsa", "orrin"]
_STOPS = {"one": 1, "two": 2, "hill": 3, "dale": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_CAMPAIGN = """
records: {heard: you heard of the dale}
items:
  spoon: {name: Spoon, number: 1, icon: key, always: {skill_dice: 1, skill: nature}}
campaigns:
  saga:
    title: The Saga
    start: one
    next:
      one: two
      two: [{adventure: hill, text: Steep.}, {adventure: dale, text: Wet., if: {recorded: heard}}]
      hill: four
      dale: four
      four: five
      five: six
      six: seven
      seven: eight
    map:
      scene: title
      stops:
        {one: [9, 58], two: [21, 48], hill: [33, 26], dale: [33, 76], four: [45, 50], five: [57, 24],
         six: [69, 26], seven: [81, 24], eight: [92, 52]}
    endings:
      wise: {title: The Wise End, text: You listened., scene: beacon-lit, if: {recorded: heard}}
      plain: {title: The Plain End, text: You got there.}
    epilogue:
      bruised: {title: Bruises, text: It was not easy., if: {recorded: defeated}}
      home: {title: Home, text: The kettle is on.}
"""
_ROOM = """
encounters:
  room:
    title: The Room
    map: lamp-yard
    start: start
    text: It is bare.
    goal: Leave.
    spend_time: false
    exits:
      - {label: Win, do: {finish: won}}
      - {label: Lose, do: {finish: lost}}
      - {label: Listen, do: [{record: heard}, {take: spoon}, {finish: won}]}
"""


def write(parent):
    folder = parent / "saga"
    folder.mkdir()
    (folder / "pack.yaml").write_text("{format: 1, id: saga, title: The Saga}")
    (folder / "campaign.yaml").write_text(_CAMPAIGN)
    for key, level in _STOPS.items():
        outline = {"id": key, "title": key.title(), "level": level, "text": "Off you go.", "start": "room"}
        (folder / key).mkdir()
        (folder / key / "adventure.yaml").write_text(yaml.safe_dump({"adventure": outline}) + _ROOM)
    return folder


def begin(parent, party=PARTY):
    return Game(set_table(load(write(parent)).box, 1, campaign="saga:saga", party=party))


def answer(game, *answers):
    for each in answers:
        game.answer(each)
    return game


def leave(game, way="win"):
    """Plays an adventure from its first page. A find goes to the first hero."""
    answer(game, "set-out", "continue", f"leave {way}")
    while game.decision and game.decision.kind not in ("victory", "defeat"):
        game.answer(game.decision.options[0].id)
    return game


def go_on(game, pick=0):
    """To the first page of the next adventure, with this option at every choice of cards."""
    while game.decision.kind != "read":
        game.answer(game.decision.options[pick if game.decision.kind == "level" else 0].id)
    return game
