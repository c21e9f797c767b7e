from collections import Counter

import pytest

from mazegui.core.random import Random, Shuffle


def test_pairs_of_numbers_come_up_evenly():
    random = Random(0)
    counts = Counter((random.below(5), random.below(6)) for _ in range(30_000))
    assert set(counts) == {(first, second) for first in range(5) for second in range(6)}
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 58  # chi-squared, 29 degrees, p = 0.001


@pytest.mark.parametrize("count", [1, 2, 63, 64, 65, 1000, 70_000])
def test_a_shuffle_gives_every_number_once(count):
    shuffle = Shuffle(count, Random(count))
    assert sorted(shuffle.next() for _ in range(count)) == list(range(count))


def test_in_a_shuffle_no_number_tends_to_precede_another():
    for seed in range(10):
        shuffle = Shuffle(4096, Random(seed))
        turn = {shuffle.next(): turn for turn in range(4096)}
        for gap in (1, 2, 64, 128):
            assert sum(turn[number] < turn[number + gap] for number in range(3900)) == pytest.approx(1950, abs=150)
