"""The docs' examples run, and their lists are complete."""

import ast
import re

import pytest

import mazeframe
from mazeframe import graphs, kit, limits, testing
from mazeframe.kit import areas, covers
from mazeframe.registry import hookspecs
from mazeframe.registry.kinds import KINDS
from tests.examples import BLOCK, run_examples
from tests.support import ROOT, SHAPES, built_in

PAGES = {it.name: it for it in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
TEXT = {name: path.read_text("utf-8") for name, path in PAGES.items()}


@pytest.mark.parametrize("page", [name for name in PAGES if BLOCK.search(TEXT[name])])
def test_the_examples_run(page, shell):
    run_examples(TEXT[page], shell)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", TEXT[page]):
        target = PAGES[page].parent / file
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.+)", TEXT[target.name], re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_hook_reference_is_complete():
    hooks = {name for name in vars(hookspecs) if name.startswith("register_")}
    assert hooks == {kind.hook for kind in KINDS.values()}
    for kind in KINDS.values():
        section = TEXT["hooks.md"].split(f"\n## {kind.hook}\n")[1].split("\n## ")[0]
        assert f"({', '.join(kind.arguments)})`" in section
        for trait in kind.traits:
            assert f"`{trait}`" in section
            assert f"`{trait}`" in getattr(hookspecs, kind.hook).__doc__


def test_every_public_name_is_documented():
    names = [
        name
        for module in (mazeframe, graphs, kit, areas, covers, testing)
        for name in module.__all__
    ]
    manual = "".join(TEXT.values())
    assert [name for name in names if not re.search(rf"[`.@]{name}\b", manual)] == []


def test_every_built_in_is_shown():
    kinds = "generator", "solver", "topology", "look", "transform"
    for name in [*(name for kind in kinds for name in built_in(kind)), *SHAPES]:
        assert f"| `{name}` |" in TEXT["gallery.md"]
    for name in built_in("exporter") + built_in("reader"):
        assert f"`{name}`" in TEXT["formats.md"]


def test_the_limits_are_the_documented_ones():
    real = [it for it in vars(limits).values() if isinstance(it, limits.Limit)]
    rows = re.findall(r"^\| ([\d,]+) \| (.+) \|$", TEXT["limits.md"], re.MULTILINE)
    assert rows == [(f"{limit.most:,}", limit.what) for limit in real]


def test_built_in_plugins_import_only_what_a_stranger_may():
    public = {module.__name__: module.__all__ for module in (mazeframe, graphs, kit, areas, covers)}
    for path in ROOT.glob("plugins/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "mazeframe":
                assert {it.name for it in node.names} <= {*public[node.module], "graphs"}, path
