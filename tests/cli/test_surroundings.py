"""Whole processes, in the conditions that they really meet."""

import errno
import os
import pty
import resource
import signal
import subprocess
import sys
import textwrap
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import mazeframe as mf
from tests.support import MAZEFRAME, process, with_default_signals

HEAVY = {"numba", "shapely", "reportlab", "starlette", "uvicorn", "scipy", "PIL", "ezdxf", "loky"}

SECONDS_TO_STOP = 20


def capped(kind, most):
    return lambda: resource.setrlimit(kind, (most, most))


@contextmanager
def started(line):
    """The command's process. Whatever is left of its group at the end is killed."""
    with subprocess.Popen(
        [*MAZEFRAME, *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=with_default_signals,
    ) as run:
        try:
            yield run
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)


@pytest.mark.parametrize(
    ("line", "allowed"),
    [
        ("--help", set()),
        ("generate --help", set()),
        ("generate --generator kruskal --export svg", set()),
        ("generate --difficulty expert --topology voronoi --export png", {"shapely", "PIL"}),
    ],
)
def test_small_jobs_load_nothing_heavy(line, allowed):
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules))\n"
    script += "from mazeframe.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", script, *line.split()], capture_output=True, text=True
    )
    assert done.returncode == 0
    assert HEAVY & set(done.stdout.splitlines()[-1].split()) == allowed


def test_the_printing_code_is_imported_when_it_is_first_used():
    script = """
import sys, mazeframe as mf
mf.generate()
assert "mazeframe.printing.book" not in sys.modules
assert {*mf.__all__} <= {*dir(mf)} and not hasattr(mf, "pamphlet")
assert mf.book is sys.modules["mazeframe.printing.book.plan"].book
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def stopped(jobs, send, number):
    """Signal a long run while it works. Returns its exit code and what it printed after that."""
    with started(f"generate --count 999999 --size 4x4 --jobs {jobs} -o set.jsonl") as run:
        reports = (line for line in run.stderr if not line.startswith(b"Compiling"))
        for _ in range(jobs):  # The first report of progress may come before any worker starts.
            assert b"maze" in next(reports)
        send(run.pid, number)
        # A worker that lived on would hold the pipe open.
        _, err = run.communicate(timeout=SECONDS_TO_STOP)
    return run.returncode, err


@pytest.mark.parametrize(
    ("jobs", "send", "number"),
    [
        (1, os.killpg, signal.SIGINT),
        (2, os.killpg, signal.SIGINT),
        (2, os.killpg, signal.SIGHUP),
        (2, os.kill, signal.SIGTERM),
    ],
)
@pytest.mark.sampled(1)
def test_a_signal_leaves_the_old_file_and_no_traceback(jobs, send, number):
    Path("set.jsonl").write_text("old")
    code, err = stopped(jobs, send, number)
    assert (code, b"Traceback" in err, b"Warning" in err) == (128 + number, False, False)
    assert [path.read_text() for path in Path().iterdir()] == ["old"]


@pytest.mark.slow
def test_workers_end_with_a_parent_that_is_killed():
    code, err = stopped(2, os.kill, signal.SIGKILL)
    assert (code, b"Traceback" in err) == (-signal.SIGKILL, False)


@pytest.mark.slow
def test_a_script_with_its_own_generator_needs_no_main_guard():
    script = """
        import os
        import mazeframe as mf
        from mazeframe.graphs import kruskal
        from mazeframe.kernels import kernel

        PARENT = os.getpid()

        @kernel
        def doubled(weights):
            return 2 * weights

        def own(topology, rng):
            if os.getpid() != PARENT:
                print("in a worker")
            weights = doubled(rng.random(topology.wall_count))
            return kruskal(topology.room_count, topology.wall_rooms, weights)

        print("ran")
        mf.sheet("shared.pdf", count=8, jobs=2, seed=1, generator=own)
        mf.sheet("alone.pdf", count=8, jobs=1, seed=1, generator=own)
    """
    Path("script.py").write_text(textwrap.dedent(script))
    done = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "ran\n"), done.stderr
    assert "in a worker" in done.stderr
    assert Path("shared.pdf").read_bytes() == Path("alone.pdf").read_bytes()


@pytest.mark.parametrize(
    ("line", "closed", "code", "message"),
    [
        ("generate", 1, 1, b"Error: cannot write to standard output: it is closed\n"),
        ("lab 3_4_A_F_F_F_3", 1, 1, b"Error: cannot write to standard output: it is closed\n"),
        ("solve -", 0, 1, b"Error: cannot read standard input: it is closed\n"),
        ("generate --seed 1 -o maze.svg", 1, 0, b"Seed 1\nWrote maze.svg\n"),
        ("generate -o maze.svg", 2, 0, b""),
    ],
)
def test_a_closed_stream(line, closed, code, message):
    done = process(*line.split(), preexec_fn=lambda: os.close(closed))
    assert (done.returncode, done.stdout, done.stderr) == (code, b"", message)


def test_a_closed_pipe_is_quiet():
    with started("generate --size 200x200") as run:
        run.stdout.close()
        assert run.stderr.read() == b""


def test_a_full_disk_leaves_the_old_file():
    Path("maze.svg").write_text("old")
    done = process("generate", "-o", "maze.svg", preexec_fn=capped(resource.RLIMIT_FSIZE, 500))
    assert (done.returncode, done.stderr) == (1, b"Error: cannot write maze.svg: File too large\n")
    assert [path.read_text() for path in Path().iterdir()] == ["old"]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize("line", ["generate", "lab 3_4_A_F_F_F_3"])
def test_a_full_standard_output(line):
    with open("/dev/full", "w") as full:
        done = subprocess.run([*MAZEFRAME, *line.split()], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"No space left" in done.stderr


def test_a_read_only_folder(cli, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setattr(Path, "open", refuse)  # Permissions would not stop a test run by root.
    assert cli("generate -o maze.svg") == (
        1,
        "",
        "Error: cannot write maze.svg: Read-only file system\n",
    )


def test_spaces_and_accents_in_a_path_on_an_ascii_terminal():
    Path("mes élèves").mkdir()
    ascii_only = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = process("generate", "--seed=1", "-o", "mes élèves/Łucja 1.json", env=ascii_only)
    assert (done.returncode, done.stderr.isascii()) == (0, True)
    assert mf.load("mes élèves/Łucja 1.json") == mf.generate(seed=1)


@pytest.mark.parametrize(("format", "code"), [("ascii", 0), ("box", 1)])
def test_an_ascii_terminal(format, code):
    screen, terminal = pty.openpty()
    command = [*MAZEFRAME, "generate", "--size=3x3", "--export", format]
    ascii_only = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, stdout=terminal, stderr=subprocess.PIPE, env=ascii_only)
    os.close(screen)
    os.close(terminal)
    assert (done.returncode, b"leave out --export" in done.stderr) == (code, bool(code))


@pytest.mark.parametrize(
    "line",
    [
        "generate --size 100000x100000",
        "generate --rooms 99999999999999999999999 --topology voronoi",
        "generate --size 3000x3000 --export svg",
        "generate --rooms 4000000 --topology voronoi",
        "generate --rooms 4000000 --topology voronoi --export html",
        "generate --export png --width 90000px",
        "generate --seed 1 --first 99999999999999999999 -o set.npz",
        "generate --rooms 5000000 --shape heart",
        "generate --rooms 5000000 --difficulty 9",
        "generate --count 999999999999",
        "generate --count 9999999 -o set.npz",
        f"generate --text {'a' * 61}",
        "generate --shape huge",
        "solve huge",
        "sheet --names huge -o sheet.pdf",
        "sheet --count 999999999999 -o sheet.pdf",
        "book --count 999999999999 -o book.pdf",
    ],
)
def test_a_limit_refuses_before_the_work_begins(line):
    with open("huge", "wb") as file:
        file.truncate(5 * 2**30)

    def cap():
        capped(resource.RLIMIT_AS, 4 * 2**30)()
        capped(resource.RLIMIT_CPU, 20)()

    done = process(*line.split(), preexec_fn=cap)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"past the limit" in done.stderr
