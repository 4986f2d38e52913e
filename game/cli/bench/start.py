"""From the start of a process to the title's first frame, and on to the board of a saved game."""

import shutil
import time
from collections.abc import Iterator
from functools import partial

from game import rulesets
from game.bots.roster import BOTS
from game.cli.bench.reading import Peer, Reading
from game.cli.bench.sampling import in_a_process, in_turn
from game.core.folders import cache_folder
from game.packs.library import load
from game.saves import in_play, slots
from game.saves.sitting import Sitting

_BARE = """
import os, sys, time, pygame
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface()
window.flip()
print(time.time() - float(sys.argv[1]), flush=True)
os._exit(0)
"""

# The real command, with someone looking at each frame.
_WATCHED = """
import functools, os, sys, time, pygame, game.cli, game.ui.app
def done(since):
    print(time.time() - since, flush=True)
    os._exit(0)
{}
game.ui.app.run = functools.partial(game.ui.app.run, shown=shown)
game.cli.main([])
"""

_TITLE = _WATCHED.format("shown = lambda stage: done(float(sys.argv[1]))")

_FIRST_TITLE = _WATCHED.format("""
def shown(stage):
    assert type(stage.screen).__name__ == "Title", "The title did not open."
    print(time.time() - float(sys.argv[1]))
    stage.errands.wait()
    stage.quit()
""")

_CONTINUING = """
seen = pressed = None
def shown(stage):
    global seen, pressed
    seen, pieces = seen or time.time(), getattr(stage.screen, "pieces", None)
    if not pressed and time.time() >= seen + float(sys.argv[2]):
        pressed = time.time()
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
    elif pieces and pieces.ground.is_painted:
        {}
    elif pressed and time.time() > pressed + 60:
        sys.exit("The saved game did not open.")
"""
_BOARD = _WATCHED.format(_CONTINUING.format("done(pressed)"))
_LAST_EVENING = _WATCHED.format(_CONTINUING.format("print(0); stage.quit()"))

# The engine is loaded behind the title, so it matters how soon Continue is pressed.
_GLANCE = 1


def measure(quick: bool) -> Iterator[Reading]:
    _milliseconds(_BARE)
    _milliseconds(_FIRST_TITLE)
    shutil.rmtree(cache_folder(), ignore_errors=True)
    first = _milliseconds(_FIRST_TITLE)
    _save_a_fight()
    # A player's save was left in the window, which keeps that table's sprites as it closes.
    _milliseconds(_LAST_EVENING)
    rivals = [(_BARE, 0), (_TITLE, 0), (_BOARD, _GLANCE), (_BOARD, 0)]
    bare, title, board, hasty = in_turn(
        1 if quick else 7, *(partial(_milliseconds, *each) for each in rivals)
    )
    peer = Peer("pygame opening a display", bare)
    yield Reading("title", "Process start to the title's first frame", title, "ms", peer, at_most=3)
    yield Reading("first_title", "The same, with nothing in the cache", first, "ms", peer)
    yield Reading("continue", "Continue to a drawn board", board, "ms", peer, at_most=8)
    yield Reading(
        "hasty_continue", "The same, pressed on the title's first frame", hasty, "ms", peer, at_most=8
    )


def _save_a_fight() -> None:
    """The campaign's first, in its second round."""
    table = rulesets.set_table(load().box, 1, campaign=next(iter(load().box.campaigns)))
    sitting, bot = Sitting.start(table, slots.new_path()), BOTS["brawler"](1)
    while not ((combat := table.view().combat) and combat.round > 1):
        sitting.answer(bot.choose(sitting.game).id)
    in_play.leave()


def _milliseconds(code: str, pause: float = 0) -> float:
    return 1000 * float(in_a_process(code, time.time(), pause))
