"""The winter theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("snowman-without-snow", "top-hat", "Help the snowman find a new hat"),
    Pairing("snowman-without-snow", "carrot", "Help the snowman find a spare nose"),
    Pairing("snowman-without-snow", "scarf", "Help the snowman find his scarf"),
    Pairing("snowman-without-snow", "broom", "Lead the snowman to his broom"),
    Pairing("snowman", "sled", "Take the snowman to the sled"),
    Pairing("snowman", "cloud-with-snow", "Lead the snowman to the snow cloud"),
    Pairing("penguin", "fish", "Help the penguin catch the fish"),
    Pairing("penguin", "egg", "Help the penguin get back to its egg"),
    Pairing("penguin", "ice-skate", "Help the penguin find its skate"),
    Pairing("penguin", "ice", "Slide the penguin to the ice"),
    Pairing("polar-bear", "fish", "Help the polar bear find a fish"),
    Pairing("polar-bear", "snowflake", "Help the polar bear catch the snowflake"),
    Pairing("polar-bear", "hot-beverage", "Lead the polar bear to the hot chocolate"),
    Pairing("deer", "evergreen-tree", "Lead the deer to the forest"),
    Pairing("deer", "bell", "Help the reindeer find its bell"),
    Pairing("deer", "wrapped-gift", "Lead the reindeer to the present"),
    Pairing("seal", "water-wave", "Help the seal slide to the sea"),
    Pairing("seal", "penguin", "Take the seal to visit the penguin"),
    Pairing("fox", "gloves", "Help the fox find the lost gloves"),
    Pairing("rabbit", "snowman", "Help the rabbit hop to the snowman"),
    Pairing("owl", "crescent-moon", "Fly the snowy owl to the moon"),
    Pairing("chipmunk", "chestnut", "Help the chipmunk find its buried nut"),
    Pairing("hedgehog", "fallen-leaf", "Help the hedgehog find a bed of leaves"),
    Pairing("teddy-bear", "bed", "Take the sleepy bear to bed"),
    Pairing("bird", "bread", "Help the robin find some crumbs"),
    Pairing("dog", "sled", "Lead the dog to the sled"),
    Pairing("cat", "socks", "Help the cat find the warm socks"),
    Pairing("mouse", "cookie", "Lead the mouse to the cookie"),
    Pairing("skier", "chequered-flag", "Help the skier race to the flag"),
    Pairing("snowboarder", "house-with-garden", "Help the snowboarder get home"),
    Pairing("mountain-cableway", "snow-capped-mountain", "Take the cable car to the top"),
    Pairing("ice-hockey", "goal-net", "Shoot the puck into the goal"),
)


def winter() -> Theme:
    """Snowmen, polar animals and warm things."""
    return Theme(
        pairings=PAIRINGS,
        shapes=(
            "evergreen-tree",
            "bell",
            "snowman-without-snow",
            "top-hat",
            "star",
            "penguin",
            "house",
            "teapot",
        ),
        scenery=("snowflake", "evergreen-tree", "snowflake", "cloud-with-snow", "sparkles"),
        frame="dotted",
        palette=Palette(background="#b5e0f7", accent="#ff8f85", dark="#16355c", light="#ffffff"),
        languages=Path(__file__).parent / "languages" / "winter",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(winter)
