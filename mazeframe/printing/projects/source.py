"""A document's options, from the user and from any project, as one."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

from mazeframe.errors import OptionError
from mazeframe.pipeline.spec import MAZE_GROUPS
from mazeframe.printing.dressing.theme import Pairing
from mazeframe.printing.dressing.theme_folders import ThemeFolder
from mazeframe.printing.projects.project import Project
from mazeframe.printing.projects.volumes import Earlier
from mazeframe.registry.discovery import registry
from mazeframe.registry.groups import OptionGroup
from mazeframe.registry.option_sets import shortest_keyword
from mazeframe.registry.parsing import ParsedOptions

GOAL_KEYS = ("age", "minutes", "difficulty")

RIVALS = (GOAL_KEYS, ("size", "rooms"), ("rule", "labels"), ("shape", "text"))
"""An option overrides the others of its kind too."""


@dataclass(frozen=True)
class Source:
    """`given` has the document's keywords, and `pages` those of each page that a project has."""

    group: OptionGroup[Any]
    given: dict[str, Any]
    pages: list[dict[str, Any]]
    project: Project | None
    earlier: Earlier
    theme_folder: ThemeFolder | None

    @classmethod
    def of(cls, options: Mapping[str, Any], group: OptionGroup[Any]) -> "Source":
        """The user's options win over a project's, on every page."""
        given = {key: value for key, value in options.items() if value is not None}
        project, earlier, pages = None, Earlier(), []
        opened, followed = (_own_value(name, given, group) for name in ("project", "after"))
        if opened is not None and followed is not None:
            raise OptionError("give `project` or `after`, not both")
        if opened is not None:
            project = Project.opened(opened, group)
            earlier = Earlier.before(project)
            pages = [_without_overridden(page, given) for page in project.pages]
            given = _with_inherited(given, project, pages)
        elif followed is not None:
            last = Project.opened(followed, group)
            earlier = Earlier.up_to(last)
            given = _with_inherited(_next_volume(last) | given, last, last.pages)
        return cls(group, given, pages, project, earlier, ThemeFolder.named(given.get("theme")))

    def parsed(self) -> ParsedOptions:
        """The options, divided among the document and its mazes."""
        theme = {"theme": self.theme_folder.as_function()} if self.theme_folder else {}
        return ParsedOptions(self.given | theme, self.group, *MAZE_GROUPS)

    def blaming(self, index: int | None = None) -> AbstractContextManager[None]:
        """Give a refusal its place in the project, if it has one."""
        is_ours = self.project and (index is None or index < len(self.pages))
        return self.project.blaming(index) if self.project and is_ours else nullcontext()


def _own_value(name: str, given: Mapping[str, Any], group: OptionGroup[Any]) -> Any:
    """The value of one of the group's options, whose short name a third party may have taken."""
    theirs = [plugin for plugin in registry().plugins if plugin.is_third_party]
    return given.get(group.long_keyword(name), given.get(shortest_keyword(group, name, theirs)))


def _with_inherited(
    given: dict[str, Any], project: Project, pages: list[dict[str, Any]]
) -> dict[str, Any]:
    inherited = _without_rivals(project.options, given)
    if "names" not in given and pages:
        inherited["count"] = len(pages)
        if any("name" in page for page in pages):
            inherited["names"] = [page.get("name", "") for page in pages][
                : int(given.get("count", len(pages)))
            ]
    return inherited | given


def _next_volume(last: Project) -> dict[str, Any]:
    with last.blaming():
        options = ParsedOptions(
            {key: last.options[key] for key in ("seed", "volume") if key in last.options},
            last.group,
        ).build(last.group)
    following: dict[str, Any] = {"seed": (options.seed or 0) + 1}
    if hasattr(options, "volume"):
        following |= {"volume": (options.volume or 1) + 1, "isbn": None}
    return following


def _without_overridden(page: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """A page less what the user's options replace. A new theme or cast replaces its captions."""
    replaced = {*given}
    if replaced & {"theme", "character", "goal"}:
        replaced |= {*Pairing._fields} if "theme" in replaced else {"caption"}
    if "names" in replaced:
        replaced |= {"name", *(["text"] if "name" in page else [])}
    for plugin in registry().plugins:
        if plugin.kind in given:
            names = [parameter.name for parameter in plugin.parameters]
            replaced |= {
                *map(plugin.long_keyword, names),
                *([] if plugin.has("shortcut") else names),
            }
    return _without_rivals({k: v for k, v in page.items() if k not in replaced}, given)


def _without_rivals(table: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    rivals = {key for keys in RIVALS if given.keys() & keys for key in keys}
    return {key: value for key, value in table.items() if key not in rivals}
