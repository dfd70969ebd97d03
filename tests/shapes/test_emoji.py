"""Emoji as shapes."""

import json
import random

import pytest
import shapely

import mazeframe
from mazeframe.drawing.emoji import emoji_names, emoji_silhouette, find_emoji, line_art
from mazeframe.studio.settings import Settings


def maze_of(shape):
    return mazeframe.generate(shape=shape, rooms=150, seed=1)


@pytest.mark.parametrize(
    "spellings",
    [
        ("🦄", "unicorn", "Unicorn", ":unicorn:", "🦄\ufe0f"),
        ("❤", "❤\ufe0f", "❤\ufe0e", "red heart", "red_heart"),
        ("👍", "👍🏽", "thumbs-up", "+1"),
        ("🐻\u200d❄\ufe0f", "🐻\u200d❄", "polar bear"),
        ("🪅", "piñata", "pinata"),
    ],
)
def test_every_spelling_finds_the_same_emoji(spellings):
    assert len({find_emoji(spelling) for spelling in spellings} - {None}) == 1
    assert all(map(find_emoji, spellings))


def test_built_in_shapes_and_files_come_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert maze_of("unicorn") == maze_of("🦄")
    assert maze_of("cat") != maze_of("🐈")
    (tmp_path / "unicorn").write_text("....\n....\n")
    assert maze_of("unicorn") == maze_of(b"....\n....\n")

    # The studio never opens a file, whatever its name.
    settings = Settings.parse(json.dumps({"shape": "unicorn", "rooms": 150, "seed": 1}).encode())
    assert settings.maze() == maze_of("🦄")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("unicron", "did you mean 'unicorn'"),
        ("hart", "did you mean 'heart'"),
        ("teddy baer", "did you mean 'teddy-bear'"),
        ("🦄🦄", "no drawing"),
        ("qqq", "choose an emoji"),
    ],
)
def test_an_unknown_name_gets_advice(name, message):
    with pytest.raises(mazeframe.OptionError, match=message):
        maze_of(name)


def test_silhouettes_are_solid():
    names = random.Random(1).sample(emoji_names(), 100)
    figures = [emoji_silhouette(find_emoji(name)) for name in names]
    assert shapely.is_valid(figures).all()
    shares_of_hull = shapely.area(figures) / shapely.area(shapely.convex_hull(figures))
    assert (shares_of_hull < 0.45).sum() <= 2  # A few, such as the sun, are rightly sparse.


@pytest.mark.parametrize("name", ["sleeping face", "ear", "dashing away", "dotted line face"])
def test_an_open_outline_is_closed(name):
    ink = line_art(find_emoji(name))
    outer_contours = shapely.union_all(
        [shapely.Polygon(p.exterior) for p in shapely.get_parts(ink)]
    )
    assert emoji_silhouette(find_emoji(name)).area > 1.5 * outer_contours.area
