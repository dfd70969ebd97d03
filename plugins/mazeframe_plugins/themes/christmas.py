"""The Christmas theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("santa-claus", "christmas-tree", "Help Santa find the Christmas tree"),
    Pairing("santa-claus", "sled", "Where did Santa park his sleigh?"),
    Pairing("santa-claus", "cookie", "Someone left a cookie for Santa!"),
    Pairing("santa-claus", "glass-of-milk", "Lead Santa to his glass of milk"),
    Pairing("santa-claus", "house", "Santa has one more house to visit"),
    Pairing("santa-claus", "socks", "Help Santa fill the stockings"),
    Pairing("santa-claus", "deer", "Help Santa find his reindeer"),
    Pairing("santa-claus", "scroll", "Oh no! Santa has lost his list"),
    Pairing("mrs-claus", "glasses", "Where are Mrs Claus's glasses?"),
    Pairing("mrs-claus", "pie", "Hurry, Mrs Claus, the pie is ready!"),
    Pairing("mrs-claus", "santa-claus", "Help Mrs Claus find Santa"),
    Pairing("mrs-claus", "yarn", "Mrs Claus needs wool for her knitting"),
    Pairing("elf", "wrapped-gift", "Help the elf find the last present"),
    Pairing("elf", "hammer", "The elf needs a hammer to make toys"),
    Pairing("elf", "ribbon", "Help the elf find a bow for the gift"),
    Pairing("elf", "locomotive", "Lead the elf to the toy train"),
    Pairing("elf", "envelope", "Help the elf fetch a letter for Santa"),
    Pairing("elf", "paintbrush", "Where did the elf put the paintbrush?"),
    Pairing("deer", "carrot", "The hungry reindeer wants a carrot"),
    Pairing("deer", "sled", "Lead the reindeer to the sleigh"),
    Pairing("deer", "bell", "Jingle, jingle! Find the reindeer's bell"),
    Pairing("deer", "crescent-moon", "Fly the reindeer up to the moon"),
    Pairing("snowman-without-snow", "christmas-tree", "Take the snowman to see the tree"),
    Pairing("snowman-without-snow", "scarf", "The snowman wishes for a new scarf"),
    Pairing("snowman-without-snow", "gloves", "Find some gloves for the snowman"),
    Pairing("baby-angel", "glowing-star", "Fly the angel to the shining star"),
    Pairing("baby-angel", "trumpet", "Help the angel find the trumpet"),
    Pairing("baby-angel", "christmas-tree", "Fly the angel to the top of the tree"),
    Pairing("baby-angel", "candle", "Help the angel light the candle"),
    Pairing("penguin", "wrapped-gift", "Waddle to the present, little penguin!"),
    Pairing("penguin", "ice-skate", "Help the penguin find its new skate"),
    Pairing("penguin", "postbox", "Help the penguin post a Christmas card"),
    Pairing("polar-bear", "hot-beverage", "Warm up the polar bear with cocoa"),
    Pairing("polar-bear", "evergreen-tree", "Help the polar bear choose a tree"),
    Pairing("teddy-bear", "drum", "March the teddy to the toy drum"),
    Pairing("teddy-bear", "bed", "Tuck Teddy in before Santa comes"),
    Pairing("mouse", "chestnut", "The mouse can smell a roast chestnut"),
    Pairing("mouse", "candy", "Tiptoe with the mouse to the candy"),
    Pairing("cat", "ribbon", "The kitten wants to play with the bow"),
    Pairing("cat", "socks", "What is in the kitten's stockings?"),
    Pairing("dog", "bone", "Help the puppy find its Christmas bone"),
    Pairing("dog", "snowman", "Take the puppy to meet the snowman"),
    Pairing("bird", "musical-notes", "Help the robin join in the carols"),
    Pairing("bird", "pear", "Fly the partridge to the pear"),
    Pairing("camel", "glowing-star", "Help the camel follow the star"),
    Pairing("girl", "wrapped-gift", "Wake up! It's time to open the present"),
    Pairing("girl", "snowflake", "Can the girl catch the snowflake?"),
    Pairing("boy", "tangerine", "Help the boy find the sweet tangerine"),
)


def christmas() -> Theme:
    """Santa, elves, reindeer and presents."""
    return Theme(
        pairings=PAIRINGS,
        shapes=(
            "christmas-tree",
            "bell",
            "star",
            "snowman-without-snow",
            "teddy-bear",
            "house",
            "wrapped-gift",
            "heart",
        ),
        scenery=("snowflake", "star", "bell", "wrapped-gift", "evergreen-tree", "sparkles"),
        frame="zigzag",
        palette=Palette(background="#9bdcae", accent="#ff8f85", dark="#12351f", light="#fffaf0"),
        languages=Path(__file__).parent / "languages" / "christmas",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(christmas)
