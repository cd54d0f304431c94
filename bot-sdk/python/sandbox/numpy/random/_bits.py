"""The two streams of random bits behind numpy's generators."""

from __future__ import annotations

import os
import random

_MASK32 = (1 << 32) - 1
_MASK64 = (1 << 64) - 1
_MASK128 = (1 << 128) - 1


def _entropy() -> int:
    return int.from_bytes(os.urandom(16), "little")


class MersenneTwister:
    """Python's own generator is MT19937 too; only the seeding differs."""

    def __init__(self, seed: int | None) -> None:
        # Given bytes, `random` would import a hash module that the sandbox's snapshot may lack.
        self._source = random.Random(_entropy() if seed is None else 0)
        if seed is not None:
            words = [seed]
            for i in range(1, 624):
                words.append((1812433253 * (words[-1] ^ words[-1] >> 30) + i) & _MASK32)
            self._source.setstate((3, (*words, len(words)), None))

    def next32(self) -> int:
        return self._source.getrandbits(32)

    def next64(self) -> int:
        return self.next32() << 32 | self.next32()

    def next_float(self) -> float:
        return self._source.random()


class _Hash:
    """A 32-bit hash whose multiplier changes at each use."""

    def __init__(self, multiplier: int, step: int) -> None:
        self._multiplier, self._step = multiplier, step

    def __call__(self, word: int) -> int:
        word ^= self._multiplier
        self._multiplier = self._multiplier * self._step & _MASK32
        word = word * self._multiplier & _MASK32
        return word ^ word >> 16


def _mix(a: int, b: int) -> int:
    word = (0xCA01F9DD * a - 0x4973F715 * b) & _MASK32
    return word ^ word >> 16


def _expand_seed(seed: int) -> list[int]:
    """Four 64-bit words, as numpy's SeedSequence derives them."""
    entropy = [seed >> shift & _MASK32 for shift in range(0, max(seed.bit_length(), 128), 32)]
    absorb = _Hash(0x43B0D7E5, 0x931E8875)
    pool = [absorb(word) for word in entropy[:4]]
    for source in range(4):
        for target in range(4):
            if source != target:
                pool[target] = _mix(pool[target], absorb(pool[source]))
    for word in entropy[4:]:
        pool = [_mix(kept, absorb(word)) for kept in pool]
    emit = _Hash(0x8B51F9DD, 0x58F38DED)
    halves = [emit(word) for word in pool * 2]
    return [low | high << 32 for low, high in zip(halves[::2], halves[1::2])]


class Pcg64:
    """PCG's 128-bit generator with the XSL-RR output."""

    def __init__(self, seed: int | None) -> None:
        words = _expand_seed(_entropy() if seed is None else seed)
        self._increment = ((words[2] << 64 | words[3]) << 1 | 1) & _MASK128
        self._state = self._increment + (words[0] << 64 | words[1])
        self._spare: int | None = None
        self.next64()

    def next32(self) -> int:
        word, self._spare = self._spare, None
        if word is None:
            self._spare, word = divmod(self.next64(), 1 << 32)
        return word

    def next64(self) -> int:
        state = (self._state * 0x2360ED051FC65DA44385DF649FCCF645 + self._increment) & _MASK128
        self._state = state
        word, turn = (state >> 64 ^ state) & _MASK64, state >> 122
        return (word >> turn | word << 64 - turn) & _MASK64

    def next_float(self) -> float:
        return (self.next64() >> 11) / (1 << 53)
