"""The sea theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("tropical-fish", "coral", "Help the fish swim home to the coral"),
    Pairing("tropical-fish", "fish", "Help the fish find its friend"),
    Pairing("fish", "bubbles", "Help the fish chase the bubbles"),
    Pairing("fish", "anchor", "Lead the fish to the old anchor"),
    Pairing("dolphin", "ring-buoy", "Help the dolphin jump through the ring"),
    Pairing("dolphin", "water-wave", "Lead the dolphin to the big wave"),
    Pairing("dolphin", "sailboat", "Help the dolphin catch up with the boat"),
    Pairing("whale", "shrimp", "Help the whale find a snack"),
    Pairing("whale", "spouting-whale", "Help the little whale find its mother"),
    Pairing("spouting-whale", "desert-island", "Lead the whale to the island"),
    Pairing("octopus", "gem-stone", "Help the octopus find the jewel"),
    Pairing("octopus", "amphora", "Help the octopus hide in the jar"),
    Pairing("octopus", "old-key", "Help the octopus find the lost key"),
    Pairing("crab", "spiral-shell", "Help the crab find a new shell"),
    Pairing("crab", "umbrella-on-ground", "Lead the crab to the beach"),
    Pairing("crab", "coconut", "Help the crab reach the coconut"),
    Pairing("turtle", "water-wave", "Help the turtle reach the sea"),
    Pairing("turtle", "jellyfish", "Lead the turtle to the jellyfish"),
    Pairing("seal", "fish", "Help the seal catch the fish"),
    Pairing("seal", "volleyball", "Help the seal find the ball"),
    Pairing("shark", "tooth", "Help the shark find its lost tooth"),
    Pairing("shark", "ship", "Lead the shark to the ship"),
    Pairing("otter", "oyster", "Help the otter find the oyster"),
    Pairing("lobster", "rock", "Help the lobster hide under the rock"),
    Pairing("blowfish", "coral", "Lead the pufferfish to the reef"),
    Pairing("squid", "crown", "Help the squid find the sunken crown"),
    Pairing("mermaid", "oyster", "Help the mermaid find the pearl"),
    Pairing("mermaid", "dolphin", "Take the mermaid to the dolphin"),
    Pairing("sailboat", "desert-island", "Sail the boat to the island"),
    Pairing("ship", "anchor", "Help the ship find its anchor"),
    Pairing("parrot", "world-map", "Fly the parrot to the treasure map"),
    Pairing("penguin", "ice", "Help the penguin swim to the ice"),
)


def sea() -> Theme:
    """Fish, whales, boats and sunken treasure."""
    return Theme(
        pairings=PAIRINGS,
        shapes=("whale", "ship", "star", "fish", "sailboat", "dolphin"),
        scenery=("bubbles", "spiral-shell", "tropical-fish", "coral", "jellyfish", "star"),
        frame="waves",
        palette=Palette(background="#6fd0ea", accent="#ffcf56", dark="#0b3350", light="#f2fcff"),
        languages=Path(__file__).parent / "languages" / "sea",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(sea)
