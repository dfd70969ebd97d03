"""From the page's names for options to keywords. No value from a page can name a file."""

from collections.abc import Mapping
from typing import Any

from mazeframe.errors import OptionError
from mazeframe.io.files import NoFile
from mazeframe.pipeline.mixture import LEFT_OUT
from mazeframe.pipeline.spec import MAZE_GROUPS
from mazeframe.registry.discovery import registry
from mazeframe.registry.option_sets import OptionSet, meanings_in, shortest_keyword
from mazeframe.shapes.names import shape_name


def keywords_of(group: OptionSet, values: Mapping[str, Any]) -> dict[str, Any]:
    """A group's options, by the keywords that set them whichever plugins are in use."""
    theirs = [plugin for plugin in registry().plugins if plugin.is_third_party]
    return {shortest_keyword(group, name, theirs): value for name, value in values.items()}


def without_files(options: Mapping[str, Any], *, as_lists: bool = False) -> dict[str, Any]:
    """The options with each shape as a name that is never taken for a file. A file is refused."""
    safe = {key: NoFile(each) if type(each) is str else each for key, each in options.items()}
    for meaning in meanings_in([*MAZE_GROUPS, *registry().plugins]):
        name, option = meaning.parameter.name, meaning.parameter.option
        for keyword in (
            {name, meaning.long_keyword} & options.keys() if option.may_name_a_file else ()
        ):
            if option.metavar != "SHAPE":
                raise OptionError(f"{keyword!r} names a file, so it needs the command line")
            text = str(options[keyword])
            safe[keyword] = _shape_names(text, name) if as_lists else shape_name(text, name)
    return safe


def _shape_names(text: str, option: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    return [name if name == LEFT_OUT else shape_name(name, option) for name in names]
