import json

import pytest

import mazeframe as mf
from tests.support import process

OPTIONS = '''
def spiral(
    topology,
    rng,
    *,
    share: Annotated[float, Option("How much to open.", min=0, max=1)] = 0.5,
    way: Literal["left", "right"] = "left",
    shut: bool = False,
    size: int = 0,
):
    """Round and round."""
    walls = range(size, 0 if shut else int(share * topology.wall_count))
    return list(walls if way == "left" else reversed(walls))

def note(drawing, *, share: int = 1):
    return f"{len(drawing.maze.opened)} {share}"

@hookimpl
def register_generators(register):
    register(spiral)

@hookimpl
def register_exporters(register):
    register(note, terminal=True)
'''


def plugin(kind, signature, body):
    hook = "topologies" if kind == "topology" else f"{kind}s"
    function = f"def odd({signature}):\n    {body}\n"
    return f"{function}@hookimpl\ndef register_{hook}(register):\n    register(odd)"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_module", "No module named 'no_such_module'"),
        ("import sys; sys.exit(3)", "SystemExit"),
        ("def broken(:", "SyntaxError"),
        ("@hookimpl\ndef register_generator(register): pass", "did you mean 'register_generators'"),
        ("def register_generators(register): pass", "@hookimpl"),
        ("@hookimpl\ndef register_generators(register): return [len]", "registered nothing"),
        (plugin("generator", "t, r, n: Annotated[int, Option()] = 1", "pass"), "then * and"),
        (plugin("generator", "t", "pass"), "must take (topology, rng)"),
        (plugin("generator", "t, r, *, bare", "pass"), "needs a default"),
        (plugin("generator", "t, r", "pass").replace("(odd)", "(odd, perfekt=True)"), "'perfect'"),
    ],
)
def test_a_broken_plugin_is_named_and_stops_no_other(cli, install, source, cause):
    expected = mf.generate(seed=1)
    install("bad", source)
    install("good", OPTIONS)
    assert mf.generate(seed=1) == expected
    assert cli("generate --generator spiral").code == 0
    (broken,) = json.loads(cli("plugins --json").out)["broken"]
    assert broken["package"] == "stranger-bad"
    assert cause in broken["error"]
    assert cause in cli("plugins").out


@pytest.mark.parametrize(
    ("kind", "signature", "body", "cause"),
    [
        ("generator", "t, r", "return 1 / 0", "ZeroDivisionError"),
        ("generator", "t, r", "raise SystemExit", "SystemExit"),
        ("generator", "t, r", "return [10**6]", "no wall 1000000"),
        ("generator", "t, r", "return None", "nonsense"),
        ("generator", "t, r", "return [(0, 1)]", "nonsense"),
        ("generator", "t, r", "while True: yield 0", "without end"),
        ("solver", "maze", "return [maze.start, maze.finish]", "no door"),
        ("solver", "maze", "return None", "though there is one"),
        ("topology", "e, r", "return 7", "not a Topology"),
        ("exporter", "drawing", "return 7", "not text or bytes"),
    ],
)
def test_one_that_raises_or_returns_nonsense_is_named(cli, install, kind, signature, body, cause):
    install("odd", plugin(kind, signature, body))
    code, _, err = cli(f"generate --{kind.removesuffix('er') if kind == 'exporter' else kind} odd")
    assert (code, err.count("\n")) == (1, 1)
    assert f"the {kind} 'odd' (from stranger-odd)" in err
    assert cause in err


def test_the_two_switches(cli, install):
    install("odd", plugin("generator", "t, r", "return 1 / 0"))
    with pytest.raises(mf.PluginError) as failure:
        cli("generate --generator odd --traceback")
    assert isinstance(failure.value.__cause__, ZeroDivisionError)
    assert "stranger-odd" in cli("plugins").out
    assert "stranger-odd" not in cli("--builtins-only plugins").out


def test_options_become_flags_and_keywords(cli, install):
    install("good", OPTIONS)
    assert "How much to open." in " ".join(cli("generate --help").out.split())
    maze = mf.generate("spiral", maze_size=(1, 5), share=1, way="right", size=1)
    assert maze.opened.tolist() == [3, 2, 1]
    line = "generate --generator spiral --maze-size 1x5 --export note"
    assert cli(f"{line} --spiral-share 1 --note-share 7 --spiral-size 1").out == "3 7"
    assert cli(f"{line} --shut").out == "0 1"
    assert "--note-share or --spiral-share" in cli(f"{line} --share 1").err
    with pytest.raises(mf.OptionError, match="`size` and `spiral_size` are the same option"):
        mf.generate("spiral", size=(1, 5), spiral_size=1)


def test_a_strangers_plugin_keeps_its_name_and_ours_gets_a_longer_one(cli, install):
    ours = mf.generate("kruskal", seed=1)
    install("rival", plugin("generator", "t, r", "return [0]").replace("odd", "kruskal"))
    assert mf.generate("kruskal", seed=1).opened.tolist() == [0]
    assert mf.generate("mazeframe-kruskal", seed=1).opened.tolist() == ours.opened.tolist()
    assert "mazeframe-kruskal" in cli("plugins").out


@pytest.mark.parametrize("value", ["nan", "inf", "2", "-0.1", "half"])
def test_options_are_validated_alike(cli, value):
    with pytest.raises(mf.OptionError, match="`keep` must be a number from 0 to 1") as failure:
        mf.generate("random-delete", keep=value)
    assert cli("generate --generator random-delete --keep", value) == (
        2,
        "",
        f"Error: {failure.value}\n".replace("`keep`", "--keep"),
    )


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("--kee", "--keep"), ("--generator wi", "wilson"), ("--selection ne", "newest")],
)
def test_shell_completion(monkeypatch, typed, offered):
    monkeypatch.setenv("_MAZEFRAME_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"mazeframe generate {typed}")
    monkeypatch.setenv("COMP_CWORD", str(1 + len(typed.split())))
    assert process(text=True).stdout.split() == [f"plain,{offered}"]


def test_a_plugin_not_in_use_takes_no_flag_from_another(cli, install):
    line = "generate --generator random-delete --keep 0.3 --no-solution --width 5cm --seed 1"
    before = cli(line)
    install(
        "odd", plugin("generator", "t, r, *, keep=True, solution=True, width=False", "return []")
    )
    assert cli(line) == before
    assert cli("generate --generator odd --no-odd-keep --not-solution").code == 0


def test_a_faulty_reader_keeps_no_file_from_the_others(cli, install):
    install("odd", plugin("reader", "data", "raise ValueError"))
    cli("generate -o maze.txt")
    assert cli("solve maze.txt").code == 0
    assert "the reader 'odd'" in cli("solve maze.txt --reader odd").err


def test_a_plain_function_serves_as_a_plugin():
    def open_all(topology, rng):
        return range(topology.wall_count)

    (row,) = mf.compare([open_all], "bfs", count=1, size=(3, 3))
    assert (row.generator, row.solution_length) == ("open-all", 4)
