"""The words to print: ours, or the user's own from a file of `key = text` lines."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from mazeframe import limits
from mazeframe.errors import FileError, OptionError, unknown
from mazeframe.io.files import PathLike, decode, read_bytes, reading
from mazeframe.io.fonts import REGULAR, Font
from mazeframe.printing.english import ENGLISH, SECTIONS
from mazeframe.printing.layout.text import Text, typeset

WordsSource: TypeAlias = PathLike | Mapping[str, str]

LANGUAGES = ("es", "de", "fr")
OUR_LANGUAGES = Path(__file__).parent / "languages"

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True)
class Words:
    """The text for each key. The user's `own` texts win, and are set in the user's `font`.

    >>> words = Words({"maze": "Labyrinthe {number}"})
    >>> words.say("maze", number=3), words.say("start")
    ('Labyrinthe 3', 'Start')
    """

    own: Mapping[str, str] = field(default_factory=dict)
    font: str | None = None
    defaults: Mapping[str, str] = field(default_factory=lambda: ENGLISH)
    used: set[str] = field(default_factory=set, compare=False)
    """The keys that have been asked for."""

    @classmethod
    def chosen(
        cls, source: WordsSource | None, font: str | None, defaults: Mapping[str, str] = ENGLISH
    ) -> "Words":
        """The words in a file or a dict, checked. `defaults` may have more keys than `ENGLISH`."""
        own: dict[str, str] = {}
        for place, spelling, text in _entries(source):
            key = re.sub(r"[\s-]+", "_", spelling.strip().lower())
            try:
                if key in own:
                    raise OptionError(f"{key!r} is given twice")
                own[key] = _checked(key, text, font, defaults)
            except OptionError as error:
                error.option = "words"
                raise error.within(place) from None
        return cls(own, font, defaults)

    def template(self, key: str) -> str:
        """The text for a key, with its placeholders still in it."""
        return self.own.get(key, self.defaults[key])

    def say(self, key: str, **values: object) -> str:
        """The text for a key, filled in."""
        self.used.add(key)
        return PLACEHOLDER.sub(lambda name: str(values[name[1]]), self.template(key))

    def text(self, key: str, font: Font = REGULAR, /, **values: object) -> Text:
        """The same, ready for a page."""
        return typeset(self.say(key, **values), font, self.font if key in self.own else None)

    def left_in_english(self) -> list[str]:
        """The keys that have been used, and have words in them that are still ours."""
        return [
            key
            for key, text in self.defaults.items()
            if key in self.used
            and key not in self.own
            and re.search("[a-z]", PLACEHOLDER.sub("", text))
        ]

    def number(self, value: float) -> str:
        """A number that may have a fraction."""
        return f"{value:g}".replace(".", self.say("decimal_point"))


DEFAULT_WORDS = Words()


def translation(folder: Path | None, language: str) -> dict[str, str]:
    """The texts of a folder's words file for a language, if it has one."""
    if not (folder and (path := folder / f"{language}.txt").is_file()):
        return {}
    return {key.strip(): str(text).strip() for _, key, text in _entries(path)}


def words_source(value: Any) -> WordsSource:
    """Validate the option `words`."""
    if isinstance(value, str | os.PathLike | Mapping):
        return value
    raise OptionError(f"`words` must be a file or a dict, not {value!r:.40}")


def words_file(sections: Mapping[str, Mapping[str, str]] = SECTIONS) -> str:
    """Our own words, as a file for the user to edit."""
    lines = [
        "# Change the text after each = sign, and save the file as UTF-8.",
        "# A name in braces is filled in for you. A line that you delete stays in English.",
    ]
    for heading, section in sections.items():
        lines += ["", f"# {heading}", *(f"{key} = {text}" for key, text in section.items())]
    return "\n".join(lines) + "\n"


def _entries(source: WordsSource | None) -> Iterator[tuple[str, str, object]]:
    """Where each entry stands, its key and its text."""
    if isinstance(source, Mapping):
        yield from (("`words`", str(key), text) for key, text in source.items())
    elif source is not None:
        data = read_bytes(source, limits.WORDS_BYTES)
        with reading(source):
            lines = LINE_END.split(decode(data))
        for number, line in enumerate(map(str.strip, lines), 1):
            if not line or line.startswith("#"):
                continue
            key, equals_sign, text = line.partition("=")
            if not equals_sign:
                raise FileError(
                    f"{source}: line {number} has no = sign: {line[:40]!r}",
                    advice=["write each entry on one line, as key = text"],
                )
            yield f"{source}: line {number}", key, text


def _checked(key: str, text: object, font: str | None, defaults: Mapping[str, str]) -> str:
    """The user's text for a key, tidied."""
    if key not in defaults:
        raise unknown("key", key, defaults, "the command mazeframe words lists the keys")
    if not isinstance(text, str):
        raise OptionError(f"{key!r} must be text, not {text!r:.40}")
    allowed = [f"{{{name}}}" for name in PLACEHOLDER.findall(defaults[key])]
    for found in re.findall(r"\{[^{}]*\}|[{}]", text):
        if found not in allowed:
            advice = f"use {' and '.join(allowed)}, in English" if allowed else "remove it"
            raise OptionError(f"{key!r} cannot have {found:.40} in its text", advice=[advice])
    return typeset(text, REGULAR, font).text  # This refuses a letter that no font has.
