"""Reading the body of a request."""

import json
from typing import Any

from mazeframe.errors import OptionError


def json_object(body: bytes) -> dict[str, Any]:
    """The object that a request holds."""
    try:
        values = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise OptionError("the request is not JSON") from error
    if not isinstance(values, dict):
        raise OptionError("the request must be a JSON object")
    return values


def plain_values(group: object) -> dict[str, Any]:
    """An object of words, numbers and booleans. An empty value is the same as none."""
    if not isinstance(group, dict) or any(isinstance(v, dict | list) for v in group.values()):
        raise OptionError("a setting must be a word, a number, true or false")
    return {name: value for name, value in group.items() if value not in (None, "")}
