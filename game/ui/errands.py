"""Slow work, done on a thread so that no frame waits for it. Until it is switched on, it is done at once."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

T = TypeVar("T")

# A frame that lets go of the interpreter, as numpy often does, waits this long to get it back.
_SWITCH_SECONDS = 0.0005


class Errands:
    def __init__(self) -> None:
        self._runner: ThreadPoolExecutor | None = None
        self._latest: Future[Any] | None = None
        self._usual_switch = sys.getswitchinterval()

    @property
    def under_way(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def switch_on(self) -> None:
        """One thread, so that no two errands ever run at once."""
        self._runner = ThreadPoolExecutor(1, "errands")
        sys.setswitchinterval(_SWITCH_SECONDS)

    def switch_off(self) -> None:
        if self._runner:
            self._runner.shutdown(cancel_futures=True)
            self._runner = None
            sys.setswitchinterval(self._usual_switch)

    def wait(self) -> None:
        """Until all are done. The title does this before it uses the engine, which an errand is importing."""
        if self._latest:
            wait([self._latest])

    def run(self, work: Callable[[], T]) -> Future[T]:
        if self._runner:
            self._latest = self._runner.submit(work)
            return self._latest
        done: Future[T] = Future()
        done.set_result(work())
        return done
