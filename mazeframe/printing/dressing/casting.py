"""The order in which a theme's pairings appear."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from mazeframe.printing.dressing.theme import Pairing


def running_order(pairings: Sequence[Pairing], rng: np.random.Generator) -> list[Pairing]:
    """Each pairing once, at random. Neighbours share no picture, where that can be helped."""
    by_character = defaultdict(list)
    for index in rng.permutation(len(pairings)):
        by_character[pairings[index].character].append(pairings[index])

    # Spread each character's pages evenly, so that no character is left over at the end.
    position: dict[Pairing, float] = {}
    for parts in by_character.values():
        offset = rng.random()
        position |= {pairing: (n + offset) / len(parts) for n, pairing in enumerate(parts)}
    waiting = sorted(position, key=position.__getitem__)

    order: list[Pairing] = []
    while waiting:
        last_pictures = {order[-1].character, order[-1].goal} if order else set()
        fresh = (each for each in waiting if not last_pictures & {each.character, each.goal})
        order.append(next(fresh, waiting[0]))
        waiting.remove(order[-1])
    return order
