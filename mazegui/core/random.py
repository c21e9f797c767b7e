"""Seeded random numbers that are the same on every platform, compiled or not."""

from typing import Final, final

from mypy_extensions import i64

# The modulus is a safe prime, which gives a period of about 2^62, and no product reaches 2^63.
_MULTIPLIER: Final = 2_083_801_278
_MODULUS: Final = (_MULTIPLIER << 32) - 1
_LOW: Final = 0xFFFF_FFFF
_TURN_BITS: Final = 12


@final
class Random:
    """Marsaglia's multiply-with-carry generator. The seed is any whole number."""

    def __init__(self, seed: int) -> None:
        # The power sends neighbouring seeds to unrelated states, and never to 0, where the generator would stay.
        self._state: i64 = pow((seed + _MULTIPLIER) % (_MODULUS - 1) + 1, 65_537, _MODULUS)

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1, for a limit of up to 2^31."""
        state = self._state
        self._state = (state & _LOW) * _MULTIPLIER + (state >> 32)
        return ((state ^ state >> 32) & _LOW) * limit >> 32

    def chance(self, percent: i64) -> bool:
        return self.below(100) < percent


@final
class Shuffle:
    """The numbers below `count` in a random order, in constant memory.

    A counter runs through a one-to-one scramble of its bits, and results that are too large are passed over. Each block
    of 65,536 numbers is scrambled apart, and the blocks take turns to give a sixteenth, which suits the cache.
    """

    def __init__(self, count: i64, random: Random) -> None:
        self._count: Final = count
        self._bits: Final[i64] = min(max(int(count - 1).bit_length(), 6), 16)
        self._blocks: Final = ((count - 1) >> self._bits) + 1
        self._keys: Final = (random.below(1 << 31), random.below(1 << 31), random.below(1 << 31))
        self._counter: i64 = 0

    def next(self) -> i64:
        first, second, third = self._keys
        while True:
            turn, place = self._counter >> _TURN_BITS, self._counter & ((1 << _TURN_BITS) - 1)
            self._counter += 1
            block = turn % self._blocks
            number = self._mix(turn // self._blocks << _TURN_BITS | place, first * (2 * block + 1))
            number = block << self._bits | self._mix(self._mix(number, second), third)
            if number < self._count:
                return number

    def _mix(self, number: i64, key: i64) -> i64:
        number = (number * (key | 1) + (key >> 16)) & ((1 << self._bits) - 1)
        return number ^ number >> (self._bits >> 1)
