"""The dinosaurs theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("sauropod", "palm-tree", "Help the dinosaur reach the tall tree"),
    Pairing("sauropod", "egg", "Help the dinosaur find her egg"),
    Pairing("sauropod", "herb", "Lead the dinosaur to the tasty leaves"),
    Pairing("sauropod", "droplet", "Help the thirsty dinosaur find water"),
    Pairing("sauropod", "mountain", "Take the dinosaur up the mountain"),
    Pairing("sauropod", "desert-island", "Help the dinosaur wade to the island"),
    Pairing("sauropod", "t-rex", "Help the dinosaur find her friend"),
    Pairing("sauropod", "coconut", "Help the dinosaur find the coconut"),
    Pairing("sauropod", "sun-with-face", "Lead the dinosaur into the sunshine"),
    Pairing("sauropod", "rainbow", "Take the dinosaur to see the rainbow"),
    Pairing("sauropod", "nest-with-eggs", "Help the dinosaur get back to her nest"),
    Pairing("sauropod", "evergreen-tree", "Lead the dinosaur to the forest"),
    Pairing("t-rex", "meat-on-bone", "Help the T. rex find his dinner"),
    Pairing("t-rex", "bone", "Where did the T. rex leave his bone?"),
    Pairing("t-rex", "volcano", "Take the T. rex to see the volcano"),
    Pairing("t-rex", "egg", "Help the T. rex find the lost egg"),
    Pairing("t-rex", "comet", "Help the T. rex chase the comet"),
    Pairing("t-rex", "rock", "Lead the T. rex to the big rock"),
    Pairing("t-rex", "tooth", "Help the T. rex find his lost tooth"),
    Pairing("t-rex", "fish", "Help the T. rex catch a fish"),
    Pairing("t-rex", "butterfly", "Help the T. rex follow the butterfly"),
    Pairing("t-rex", "crown", "Help the king of the dinosaurs find his crown"),
    Pairing("t-rex", "crescent-moon", "Take the T. rex to roar at the moon"),
    Pairing("mammoth", "snow-capped-mountain", "Lead the mammoth to the snowy peak"),
    Pairing("mammoth", "sheaf-of-rice", "Help the mammoth find the long grass"),
    Pairing("mammoth", "ice", "Take the hot mammoth to the ice"),
    Pairing("dodo", "nest-with-eggs", "Help the dodo get back to its nest"),
    Pairing("dodo", "mango", "Help the dodo find the fruit"),
    Pairing("crocodile", "water-wave", "Lead the crocodile to the water"),
    Pairing("lizard", "rock", "Help the lizard find a warm rock"),
    Pairing("turtle", "spiral-shell", "Lead the turtle to the fossil shell"),
    Pairing("pick", "bone", "Dig down to the dinosaur bone"),
)


def dinosaurs() -> Theme:
    """Dinosaurs, and other creatures of long ago."""
    return Theme(
        pairings=PAIRINGS,
        shapes=("sauropod", "egg", "t-rex", "mountain", "turtle", "sun", "mammoth"),
        scenery=("herb", "palm-tree", "cloud", "rock", "bone", "seedling"),
        frame="zigzag",
        palette=Palette(background="#f7b955", accent="#7cc65b", dark="#3b2a14", light="#fff8e7"),
        languages=Path(__file__).parent / "languages" / "dinosaurs",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(dinosaurs)
