"""The space theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("rocket", "crescent-moon", "Fly the rocket to the moon"),
    Pairing("rocket", "ringed-planet", "Fly the rocket to Saturn"),
    Pairing("rocket", "globe-showing-americas", "Bring the rocket home to Earth"),
    Pairing("rocket", "glowing-star", "Fly the rocket to the bright star"),
    Pairing("rocket", "comet", "Help the rocket catch the comet"),
    Pairing("rocket", "satellite", "Steer the rocket to the space station"),
    Pairing("rocket", "fuel-pump", "Help the rocket find more fuel"),
    Pairing("astronaut", "rocket", "Help the astronaut get back to the rocket"),
    Pairing("astronaut", "triangular-flag", "Lead the astronaut to the flag"),
    Pairing("astronaut", "alien", "Take the astronaut to meet the alien"),
    Pairing("astronaut", "rock", "Help the astronaut find a moon rock"),
    Pairing("astronaut", "sandwich", "Help the astronaut catch his lunch"),
    Pairing("woman-astronaut", "satellite", "Help the astronaut mend the satellite"),
    Pairing("woman-astronaut", "telescope", "Lead the astronaut to the telescope"),
    Pairing("woman-astronaut", "full-moon-face", "Take the astronaut to the moon"),
    Pairing("woman-astronaut", "robot", "Help the astronaut find her robot"),
    Pairing("woman-astronaut", "wrench", "Help the astronaut find her lost tool"),
    Pairing("alien", "flying-saucer", "Help the alien find its spaceship"),
    Pairing("alien", "gem-stone", "Lead the alien to the space crystal"),
    Pairing("alien", "soft-ice-cream", "Help the alien try an ice cream"),
    Pairing("alien", "satellite-antenna", "Help the alien send a message home"),
    Pairing("flying-saucer", "globe-showing-europe-africa", "Fly the saucer to Earth"),
    Pairing("flying-saucer", "ringed-planet", "Fly the saucer home to its planet"),
    Pairing("flying-saucer", "cow", "Take the saucer to visit the cow"),
    Pairing("flying-saucer", "sun-with-face", "Fly the saucer to the sun"),
    Pairing("robot", "battery", "Help the robot find a new battery"),
    Pairing("robot", "gear", "Help the robot find its missing part"),
    Pairing("robot", "rocket", "Lead the robot to the rocket"),
    Pairing("robot", "light-bulb", "Help the robot find a bright idea"),
    Pairing("satellite", "satellite-antenna", "Send the signal down to the dish"),
    Pairing("telescope", "comet", "Help the telescope spot the comet"),
    Pairing("comet", "sun", "Guide the comet to the sun"),
)


def space() -> Theme:
    """Rockets, astronauts, aliens and robots."""
    return Theme(
        pairings=PAIRINGS,
        shapes=("rocket", "alien", "star", "flying-saucer", "moon", "robot", "sun"),
        scenery=("star", "sparkles", "crescent-moon", "ringed-planet", "comet", "dizzy"),
        frame="dotted",
        palette=Palette(background="#a9b8ff", accent="#ffd84d", dark="#191a4a", light="#f6f6ff"),
        languages=Path(__file__).parent / "languages" / "space",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(space)
