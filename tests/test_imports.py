"""No files import each other in a circle, counting imports in functions and for type checking."""

import ast
from collections.abc import Collection, Iterator
from importlib.util import resolve_name
from pathlib import Path

import networkx as nx

import mazeframe
import mazeframe_plugins
from tests.support import ROOT, built_in


def modules_in(folder: Path) -> dict[str, Path]:
    """The source files of a package, by their dotted names."""
    files = {}
    for path in folder.rglob("*.py"):
        parts = path.relative_to(folder.parent).with_suffix("").parts
        files[".".join(parts).removesuffix(".__init__")] = path
    return files


def imported_by(module: str, path: Path, modules: Collection[str]) -> Iterator[str]:
    """The module that each import in a file names, wherever in the file it stands."""
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                submodule = f"{source}.{alias.name}"
                yield submodule if submodule in modules else source


def import_graph(*folders: Path) -> nx.DiGraph:
    files = {name: path for folder in folders for name, path in modules_in(folder).items()}
    return nx.DiGraph(
        (module, imported)
        for module, path in files.items()
        for imported in imported_by(module, path, files)
        if imported in files
    )


def circles(graph: nx.DiGraph) -> list[list[str]]:
    """Each group of modules in which every one leads to every other."""
    return [sorted(group) for group in nx.strongly_connected_components(graph) if len(group) > 1]


def test_no_files_import_each_other_in_a_circle():
    folders = [Path(package.__file__).parent for package in (mazeframe, mazeframe_plugins)]
    graph = import_graph(*folders)
    assert graph.has_edge("mazeframe_plugins.exporters.svg", "mazeframe.kit")
    assert circles(graph) == []


def test_a_circle_is_found_however_its_imports_are_written(tmp_path):
    sources = {
        "__init__": "import shop.first",
        "first": "def late():\n    from shop import second",
        "second": "if TYPE_CHECKING:\n    from .third import Thing",
        "third": "from shop import a_name",
        "outside": "import shop.first",
    }
    folder = tmp_path / "shop"
    folder.mkdir()
    for name, source in sources.items():
        (folder / f"{name}.py").write_text(source)
    assert circles(import_graph(folder)) == [["shop", "shop.first", "shop.second", "shop.third"]]


def test_the_core_names_no_plugin():
    core = "model", "graphs", "geometry", "registry", "pipeline", "drawing", "analysis", "io"
    kinds = "generator", "topology", "modifier", "transform", "solver", "look", "theme", "exporter"
    names = {name for kind in kinds for name in built_in(kind)}
    names -= {
        "shape",
        "text",
        "labels",
        "walls",
        "none",
        "triangle",
    }  # These are also ordinary words.
    for path in (path for folder in core for path in (ROOT / "mazeframe" / folder).glob("*.py")):
        if path.name != "__init__.py":  # Its `__all__` lists functions such as `kruskal`.
            nodes = ast.walk(ast.parse(path.read_text("utf-8")))
            assert not names & {it.value for it in nodes if isinstance(it, ast.Constant)}, path
