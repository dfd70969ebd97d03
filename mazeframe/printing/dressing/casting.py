"""Which of a theme's pairings each page gets."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import cycle

import numpy as np

from mazeframe.printing.dressing.theme import Pairing, Theme
from mazeframe.printing.words import LANGUAGES, translation

USUAL_PAIRING = Pairing("cat", "house-with-garden", "")


def pairings_for(
    theme: Theme,
    wishes: Sequence[Mapping[str, str]],
    used: Collection[str],
    rng: np.random.Generator,
) -> list[Pairing]:
    """A pairing for each page, with whichever fields the user wishes for.

    Those whose keys are `used`, or that another page has, come last. A caption is left empty
    unless it is the user's own, so that it is printed in the document's language.
    """
    order = running_order(theme.pairings, rng) or [USUAL_PAIRING]
    taken = {(wish.get("character"), wish.get("goal")) for wish in wishes}
    order.sort(key=lambda each: (each[:2] in taken, each.key in used))
    stock = [theme.captions, *(translation(theme.languages, each) for each in LANGUAGES)]
    turns = cycle(order)
    pairings: list[Pairing] = []
    for wish in wishes:
        pictures = {key: name for key, name in wish.items() if key != "caption"}
        matches = [each for each in order if pictures and each._replace(**pictures) == each]
        pairing = matches[len(pairings) % len(matches)] if matches else next(turns)
        pairing = pairing._replace(**pictures)
        caption = wish.get("caption", "")
        is_stock = any(texts.get(pairing.key) == caption for texts in stock)
        pairings.append(pairing._replace(caption="" if is_stock else caption))
    return pairings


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
