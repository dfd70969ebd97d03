"""The birthday theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("teddy-bear", "birthday-cake", "Help Teddy find the birthday cake"),
    Pairing("teddy-bear", "balloon", "Catch Teddy's balloon before it's gone!"),
    Pairing("teddy-bear", "honey-pot", "Teddy's present is a pot of honey"),
    Pairing("teddy-bear", "teapot", "Take Teddy to the tea party"),
    Pairing("girl", "wrapped-gift", "What is in the birthday girl's present?"),
    Pairing("girl", "birthday-cake", "Help the girl blow out the candles"),
    Pairing("girl", "bicycle", "Lead the girl to her new bike"),
    Pairing("girl", "crown", "Find a crown for the birthday girl"),
    Pairing("girl", "dog", "Surprise! A puppy is waiting"),
    Pairing("boy", "pinata", "Help the boy find the piñata"),
    Pairing("boy", "pizza", "Hurry, the party pizza is here!"),
    Pairing("boy", "kite", "Lead the boy to his new kite"),
    Pairing("boy", "envelope", "A birthday card has come for the boy"),
    Pairing("boy", "shooting-star", "Help the boy make a birthday wish"),
    Pairing("clown-face", "balloon", "The clown needs one more balloon"),
    Pairing("clown-face", "circus-tent", "Get the clown to the show on time"),
    Pairing("clown-face", "running-shoe", "Where is the clown's big shoe?"),
    Pairing("partying-face", "party-popper", "Pop! Get the party started"),
    Pairing("partying-face", "house-with-garden", "Find the way to the birthday party"),
    Pairing("partying-face", "musical-notes", "Follow the music and join the dance"),
    Pairing("cook", "egg", "The baker needs an egg for the cake"),
    Pairing("cook", "cherries", "Find cherries to go on top of the cake"),
    Pairing("cook", "candle", "Help the baker find the last candle"),
    Pairing("mage", "top-hat", "Help the magician find his hat"),
    Pairing("mage", "rabbit", "The magician's rabbit has hopped off!"),
    Pairing("dog", "wrapped-gift", "Can the puppy sniff out the present?"),
    Pairing("dog", "soccer-ball", "Fetch the new ball, puppy!"),
    Pairing("dog", "hot-dog", "Lead the puppy to the party snack"),
    Pairing("cat", "ribbon", "Help the kitten dress up for the party"),
    Pairing("cat", "package", "The kitten likes the box best of all"),
    Pairing("cat", "confetti-ball", "Help the kitten chase the confetti"),
    Pairing("monkey", "drum", "Let the monkey bang the party drum"),
    Pairing("monkey", "ice-cream", "Swing with the monkey to the sundae"),
    Pairing("monkey", "camera", "Say cheese! Find the monkey's camera"),
    Pairing("elephant", "trumpet", "Help the elephant toot a birthday tune"),
    Pairing("elephant", "cup-with-straw", "The thirsty elephant wants lemonade"),
    Pairing("mouse", "shortcake", "Save a slice of cake for the mouse"),
    Pairing("mouse", "popcorn", "Scamper with the mouse to the popcorn"),
    Pairing("unicorn", "cupcake", "Gallop with the unicorn to the cupcake"),
    Pairing("unicorn", "carousel-horse", "Take the unicorn to the merry-go-round"),
    Pairing("penguin", "soft-ice-cream", "Quick, penguin, the ice cream is melting!"),
    Pairing("penguin", "postbox", "Help the penguin post the invitations"),
    Pairing("t-rex", "birthday-cake", "Roar! The dinosaur wants some cake"),
    Pairing("t-rex", "microphone", "Help the dinosaur sing Happy Birthday"),
    Pairing("robot", "game-die", "The robot wants to play a party game"),
    Pairing("pig", "chair", "Musical chairs! Find the pig a seat"),
    Pairing("turtle", "trophy", "Help the turtle win the party race"),
    Pairing("old-woman", "bouquet", "Take Grandma to her birthday flowers"),
)


def birthday() -> Theme:
    """Cakes, balloons, presents and party games."""
    return Theme(
        pairings=PAIRINGS,
        shapes=(
            "birthday-cake",
            "balloon",
            "cupcake",
            "wrapped-gift",
            "star",
            "crown",
            "heart",
            "teddy-bear",
        ),
        scenery=("balloon", "party-popper", "wrapped-gift", "candy", "sparkles", "musical-notes"),
        frame="dotted",
        palette=Palette(background="#8fe3dc", accent="#ffa3c4", dark="#272459", light="#fffbf2"),
        languages=Path(__file__).parent / "languages" / "birthday",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(birthday)
