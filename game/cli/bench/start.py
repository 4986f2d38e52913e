"""From the start of a process to the title's first frame."""

import time
from collections.abc import Iterator
from functools import partial

from game.cli.bench.reading import Peer, Reading
from game.cli.bench.sampling import in_a_process, in_turn

_BARE = """
import os, time, pygame
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface()
window.flip()
print(time.time(), flush=True)
os._exit(0)
"""

_TITLE = """
import os, time, game.cli, game.ui.app
def shown(stage):
    print(time.time(), flush=True)
    os._exit(0)
game.ui.app.run(shown=shown)
"""


def measure(quick: bool) -> Iterator[Reading]:
    rivals = [partial(_milliseconds, code) for code in (_BARE, _TITLE)]
    in_turn(1, *rivals)
    bare, title = in_turn(1 if quick else 9, *rivals)
    peer = Peer("pygame opening a display", bare)
    yield Reading("title", "Process start to the title's first frame", title, "ms", peer, at_most=3)


def _milliseconds(code: str) -> float:
    began = time.time()
    return 1000 * (float(in_a_process(code)) - began)
