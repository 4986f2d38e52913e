"""Keeping the C library's heap from filling with holes."""

import ctypes
import sys

# The settings of mallopt(3).
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def keep_tidy() -> None:
    """Left to itself, glibc soon puts whole maps and scenes in its heaps, and never gives their room back.

    That wastes over 100 MB within two adventures.
    """
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_MMAP_THRESHOLD, 2 * 2**20)
        mallopt(_TRIM_THRESHOLD, 16 * 2**20)
        mallopt(_ARENA_MAX, 1)
