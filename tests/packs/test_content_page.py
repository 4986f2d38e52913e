"""docs/content.md and docs/vocabulary.md are all that an author has to go on."""

import re
from pathlib import Path
from typing import get_args

from game.bots.roster import BOTS
from game.core.driver import Game
from game.effects.terms import Term
from game.packs.files import IN_ADVENTURE, SHARED
from game.packs.library import load
from game.quest.box import SKILLS, When
from game.quest.party.recruits import suggested
from game.quest.rules import set_table
from game.quest.verbs import TOPICS

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("content.md", "vocabulary.md"))


def keys_of(model):
    yield from model.written_keys()
    for kind in model.__subclasses__():
        if kind.__module__.startswith("game."):
            yield from keys_of(kind)


def test_the_example_has_no_problems_and_can_be_won(tmp_path):
    for name, text in re.findall(r"`cellar/(\S+)`:\n\n```yaml\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).write_text(text, encoding="utf-8")
    library, bot = load(tmp_path), BOTS["brawler"](1)
    assert library.problems == ()
    game = Game(set_table(library.box, 1, adventure="cellar:rats", party=suggested(library.box)))
    while game.decision:
        game.answer(bot.choose(game).id)
    assert game.result == "won"


def test_every_section_key_skill_and_topic_is_on_the_page():
    vocabulary = {*SHARED, *IN_ADVENTURE, *keys_of(Term), *SKILLS, *TOPICS, *get_args(When)}
    assert {word for word in vocabulary if f"`{word}`" not in PAGE} == set()
