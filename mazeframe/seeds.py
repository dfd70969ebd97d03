"""Randomness that comes out the same in every release of NumPy.

NumPy may change what `shuffle`, `choice` and `integers` return, so mazeframe draws only on raw
bits and on `random()`.
"""

import hashlib
import secrets

import numpy as np

from mazeframe.arrays import Ints


def fresh_seed() -> int:
    """A seed that is short enough to copy from a printed page."""
    return secrets.randbelow(1_000_000_000)


def derived_seed(seed: int, *path: int) -> int:
    """The seed of one member of a series. It has 48 bits, so it survives JavaScript."""
    digest = hashlib.blake2b(" ".join(map(str, (seed, *path))).encode(), digest_size=6).digest()
    return int.from_bytes(digest, "big")


def random_stream(seed: int) -> np.random.Generator:
    """The stream that a seed names."""
    return np.random.Generator(np.random.PCG64(seed))


def random_weights(rng: np.random.Generator, count: int) -> Ints:
    """`count` random 32-bit weights."""
    bits = np.asarray(rng.bit_generator.random_raw((count + 1) // 2), dtype="<u8")
    return bits.view("<u4")[:count]
