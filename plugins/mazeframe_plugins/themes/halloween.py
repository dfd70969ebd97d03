"""The Halloween theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("ghost", "jack-o-lantern", "Help the little ghost find the pumpkin"),
    Pairing("ghost", "castle", "Float the ghost home to the castle"),
    Pairing("ghost", "candle", "The ghost needs a candle to see by"),
    Pairing("ghost", "old-key", "Where did the ghost drop the old key?"),
    Pairing("ghost", "bed", "It's bedtime for the sleepy ghost"),
    Pairing("ghost", "soft-ice-cream", "Boo! The ghost wants an ice cream"),
    Pairing("woman-mage", "broom", "Help the witch find her broom"),
    Pairing("woman-mage", "black-cat", "Where is the witch's cat hiding?"),
    Pairing("woman-mage", "pot-of-food", "Quick! The witch's stew is bubbling"),
    Pairing("woman-mage", "mushroom", "The witch needs one more toadstool"),
    Pairing("woman-mage", "crystal-ball", "Lead the witch to her crystal ball"),
    Pairing("man-mage", "magic-wand", "Abracadabra! Find the wizard's wand"),
    Pairing("man-mage", "open-book", "Help the wizard look up a spell"),
    Pairing("man-mage", "test-tube", "Lead the wizard to the fizzy potion"),
    Pairing("vampire", "toothbrush", "Help the vampire brush his fangs"),
    Pairing("vampire", "tomato", "This vampire only eats tomatoes!"),
    Pairing("vampire", "bat", "Take the vampire to his pet bat"),
    Pairing("vampire", "sunglasses", "Sunrise! Find the vampire's sunglasses"),
    Pairing("bat", "crescent-moon", "Flap with the bat up to the moon"),
    Pairing("bat", "derelict-house", "Fly the bat to the creaky old house"),
    Pairing("bat", "grapes", "Help the bat find a midnight snack"),
    Pairing("black-cat", "jack-o-lantern", "Creep with the cat to the pumpkin"),
    Pairing("black-cat", "broom", "The cat wants a ride on the broom"),
    Pairing("black-cat", "glass-of-milk", "Lead the witch's cat to the milk"),
    Pairing("black-cat", "fallen-leaf", "Help the cat pounce on the leaves"),
    Pairing("spider", "spider-web", "Scuttle back to your web, spider!"),
    Pairing("spider", "socks", "The spider needs lots more socks"),
    Pairing("spider", "thread", "The spider has run out of thread"),
    Pairing("owl", "deciduous-tree", "Hoo, hoo! Fly the owl to the old tree"),
    Pairing("owl", "scroll", "Help the owl fetch the secret spell"),
    Pairing("owl", "ghost", "Take the owl to visit the ghost"),
    Pairing("skull", "bone", "The skeleton has lost his funny bone"),
    Pairing("skull", "top-hat", "Find the skeleton a hat for the party"),
    Pairing("skull", "violin", "Help the skeleton play a jolly tune"),
    Pairing("wolf", "full-moon-face", "Take the wolf to howl at the moon"),
    Pairing("wolf", "doughnut", "Can the wolf sniff out the doughnut?"),
    Pairing("alien-monster", "cookie", "Feed the friendly monster a cookie"),
    Pairing("alien-monster", "teddy-bear", "The shy monster wants its teddy"),
    Pairing("alien-monster", "balloon", "Lead the monster to the party balloon"),
    Pairing("jack-o-lantern", "candle", "Help the pumpkin find its candle"),
    Pairing("jack-o-lantern", "door", "Roll the pumpkin to the front door"),
    Pairing("frog", "magic-wand", "Hop to the magic wand, little frog!"),
    Pairing("frog", "woman-mage", "Help the frog find the kind witch"),
    Pairing("girl", "candy", "Trick or treat! Find the candy"),
    Pairing("girl", "red-apple", "Take the girl to bob for apples"),
    Pairing("boy", "flashlight", "It's dark! Help the boy find a light"),
    Pairing("boy", "performing-arts", "Help the boy pick a mask"),
    Pairing("superhero", "lollipop", "Zoom to the lollipop, little hero!"),
)


def halloween() -> Theme:
    """Pumpkins, friendly ghosts, witches and treats."""
    return Theme(
        pairings=PAIRINGS,
        shapes=(
            "jack-o-lantern",
            "ghost",
            "cat-face",
            "bat",
            "castle",
            "red-apple",
            "top-hat",
            "mushroom",
        ),
        scenery=("bat", "spider-web", "candy", "crescent-moon", "fallen-leaf", "star"),
        frame="zigzag",
        palette=Palette(background="#ffa94d", accent="#cdb0f7", dark="#2b1740", light="#fff7ea"),
        languages=Path(__file__).parent / "languages" / "halloween",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(halloween)
