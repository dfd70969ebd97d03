"""The fairy-tale theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("princess", "castle", "Help the princess get to the castle"),
    Pairing("princess", "high-heeled-shoe", "Help the princess find her glass slipper"),
    Pairing("princess", "frog", "Lead the princess to the frog"),
    Pairing("princess", "dragon", "Take the princess to her pet dragon"),
    Pairing("prince", "crown", "Help the prince find his crown"),
    Pairing("prince", "rose", "Help the prince find the rose"),
    Pairing("prince", "horse", "Lead the prince to his horse"),
    Pairing("mage", "magic-wand", "Help the wizard find his wand"),
    Pairing("mage", "open-book", "Lead the wizard to the book of spells"),
    Pairing("mage", "crystal-ball", "Help the wizard find the crystal ball"),
    Pairing("fairy", "tooth", "Help the tooth fairy find the tooth"),
    Pairing("fairy", "mushroom", "Fly the fairy home to the toadstool"),
    Pairing("fairy", "jack-o-lantern", "Fly the fairy to the magic pumpkin"),
    Pairing("unicorn", "rainbow", "Lead the unicorn to the rainbow"),
    Pairing("unicorn", "glowing-star", "Help the unicorn reach the wishing star"),
    Pairing("unicorn", "castle", "Take the unicorn to the castle"),
    Pairing("dragon", "gem-stone", "Help the dragon find the treasure"),
    Pairing("dragon", "egg", "Help the dragon find her egg"),
    Pairing("dragon", "volcano", "Fly the dragon home to the volcano"),
    Pairing("elf", "bow-and-arrow", "Help the elf find the bow"),
    Pairing("elf", "ring", "Lead the elf to the magic ring"),
    Pairing("genie", "amphora", "Help the genie get back to the jar"),
    Pairing("troll", "old-key", "Help the troll find the golden key"),
    Pairing("frog", "crown", "Help the frog become a prince"),
    Pairing("pig", "house", "Help the little pig reach the brick house"),
    Pairing("wolf", "basket", "Can the wolf sniff out the basket?"),
    Pairing("teddy-bear", "bowl-with-spoon", "Help the bear find his porridge"),
    Pairing("goose", "egg", "Lead the goose to the golden egg"),
    Pairing("duck", "swan", "Help the ugly duckling become a swan"),
    Pairing("cat", "hiking-boot", "Help Puss find his boots"),
    Pairing("cow", "beans", "Take the cow to the magic beans"),
    Pairing("mermaid", "spiral-shell", "Help the mermaid find the singing shell"),
)


def fairy_tale() -> Theme:
    """Princesses, wizards, dragons and castles."""
    return Theme(
        pairings=PAIRINGS,
        shapes=("castle", "heart", "unicorn", "mushroom", "star", "crown", "shield", "gem-stone"),
        scenery=("sparkles", "star", "rose", "mushroom", "cloud", "butterfly"),
        frame="scalloped",
        palette=Palette(background="#f6b8e0", accent="#ffd966", dark="#43205c", light="#fff7fc"),
        languages=Path(__file__).parent / "languages" / "fairy-tale",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(fairy_tale)
