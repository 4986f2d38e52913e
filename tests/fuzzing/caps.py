"""Caps on what one input may cost, so that a hang or a flood is a failure with a traceback."""

import signal
import sys
from contextlib import contextmanager
from pathlib import Path

CPU_SECONDS = 20
MORE_MEMORY = 2**30


class OutOfTime(BaseException):
    """Not an Exception, which a reader might take for a fault in its file."""


def _ring(number, frame):
    raise OutOfTime


@contextmanager
def capped():
    """Only Linux enforces a cap on memory, so elsewhere the inputs are read with none."""
    if sys.platform != "linux":
        yield
        return
    import resource

    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    soft, hard = resource.getrlimit(resource.RLIMIT_AS)
    handler = signal.signal(signal.SIGPROF, _ring)
    if soft == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_AS, (in_use + MORE_MEMORY, hard))
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        resource.setrlimit(resource.RLIMIT_AS, (soft, hard))
        signal.signal(signal.SIGPROF, handler)
