"""Seeds, and randomness that depends as little as it can on the release of NumPy.

NumPy promises only a bit generator's raw stream, and none of `Generator`'s methods. mazeframe
uses raw bits and `random()`, which is the top 53 bits of one raw draw. A test notices if that
changes. It avoids `shuffle`, `choice` and `integers`, whose algorithms are more likely to change.
"""

import hashlib
import secrets

import numpy as np

from mazeframe.arrays import Ints


def fresh_seed() -> int:
    """A seed that is short enough to copy from a printed page."""
    return secrets.randbelow(1_000_000_000)


def derived_seed(seed: int, *path: int) -> int:
    """A new seed, made from a seed and some numbers, such as a maze's position in a series.

    It has 48 bits, so a JavaScript number can hold it exactly.
    """
    text = " ".join(str(number) for number in (seed, *path))
    digest = hashlib.blake2b(text.encode(), digest_size=6).digest()
    return int.from_bytes(digest, "big")


def random_stream(seed: int) -> np.random.Generator:
    """The random number generator for a seed."""
    return np.random.Generator(np.random.PCG64(seed))


def random_weights(rng: np.random.Generator, count: int) -> Ints:
    """`count` random 32-bit weights."""
    # Each raw draw has 64 bits, so it makes two weights. "<" fixes the byte order on any machine.
    draws = rng.bit_generator.random_raw((count + 1) // 2)
    return np.asarray(draws, dtype="<u8").view("<u4")[:count]
