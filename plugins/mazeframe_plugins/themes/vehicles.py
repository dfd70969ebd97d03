"""The vehicles theme."""

from pathlib import Path

from mazeframe import hookimpl
from mazeframe.kit import Pairing, Palette, Register, Theme

PAIRINGS = (
    Pairing("automobile", "house-with-garden", "Drive the car home"),
    Pairing("automobile", "fuel-pump", "Help the car find some fuel"),
    Pairing("automobile", "umbrella-on-ground", "Drive the car to the beach"),
    Pairing("fire-engine", "fire", "Rush the fire engine to the fire"),
    Pairing("fire-engine", "cat", "Help the fire engine rescue the cat"),
    Pairing("ambulance", "hospital", "Drive the ambulance to the hospital"),
    Pairing("police-car", "money-bag", "Help the police find the stolen money"),
    Pairing("bus", "school", "Drive the bus to school"),
    Pairing("bus", "circus-tent", "Take the bus to the circus"),
    Pairing("taxi", "hotel", "Drive the taxi to the hotel"),
    Pairing("taxi", "airplane", "Help the taxi catch the plane"),
    Pairing("tractor", "sheaf-of-rice", "Drive the tractor to the field"),
    Pairing("tractor", "ewe", "Help the tractor find the lost sheep"),
    Pairing("delivery-truck", "package", "Help the truck pick up the parcel"),
    Pairing("articulated-lorry", "factory", "Drive the big truck to the factory"),
    Pairing("pickup-truck", "wood", "Help the truck fetch the log"),
    Pairing("pickup-truck", "wheel", "Help the truck find its spare wheel"),
    Pairing("racing-car", "chequered-flag", "Race the car to the flag"),
    Pairing("racing-car", "trophy", "Help the racing car win the cup"),
    Pairing("motorcycle", "tent", "Ride the motorbike to the camp"),
    Pairing("motor-scooter", "pizza", "Help the scooter fetch the pizza"),
    Pairing("bicycle", "soft-ice-cream", "Ride the bike to the ice cream"),
    Pairing("bicycle", "deciduous-tree", "Ride the bike to the park"),
    Pairing("kick-scooter", "ferris-wheel", "Ride the scooter to the fair"),
    Pairing("locomotive", "station", "Drive the train to the station"),
    Pairing("locomotive", "snow-capped-mountain", "Take the train up the mountain"),
    Pairing("tram", "stadium", "Take the tram to the big game"),
    Pairing("airplane", "desert-island", "Fly the plane to the island"),
    Pairing("small-airplane", "rainbow", "Fly the plane to the rainbow"),
    Pairing("helicopter", "hospital", "Fly the helicopter to the hospital"),
    Pairing("speedboat", "ring-buoy", "Steer the boat to the life ring"),
    Pairing("sailboat", "anchor", "Help the boat find its anchor"),
)


def vehicles() -> Theme:
    """Cars, trucks, trains, boats and planes."""
    return Theme(
        pairings=PAIRINGS,
        shapes=("delivery-truck", "ship", "automobile", "tractor", "house", "locomotive", "taxi"),
        scenery=(
            "vertical-traffic-light",
            "cloud",
            "construction",
            "deciduous-tree",
            "wheel",
            "sun",
        ),
        frame="road",
        palette=Palette(background="#ffd447", accent="#ff7f66", dark="#22303c", light="#fffdf3"),
        languages=Path(__file__).parent / "languages" / "vehicles",
    )


@hookimpl
def register_themes(register: Register) -> None:
    register(vehicles)
