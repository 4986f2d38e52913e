from collections import Counter

import pytest

from game.core.luck import Luck


def test_the_generator_is_splitmix64_so_that_a_seed_gives_the_same_game_for_ever():
    luck = Luck(0)
    assert [luck.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_copy_has_the_same_future_and_does_not_use_up_the_originals():
    luck = Luck(5)
    twin = luck.copy()
    assert twin.shuffled("abcdefgh") == luck.shuffled("abcdefgh")


def test_every_order_of_a_shuffle_is_as_likely_as_any_other():
    luck = Luck(1)
    orders = Counter("".join(luck.shuffled("abc")) for _ in range(6000))
    assert list(orders.values()) == pytest.approx([1000] * 6, rel=0.1)
