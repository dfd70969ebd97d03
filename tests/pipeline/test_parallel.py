import itertools
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import mazeframe as mf
from mazeframe.pipeline import parallel
from mazeframe.pipeline.parallel import in_parallel
from mazeframe.remarks import collecting_remarks, remark


@pytest.mark.parametrize(("seconds_each", "process_count"), [(0.01, 1), (1, 2)])
def test_only_long_work_goes_to_workers(monkeypatch, seconds_each, process_count):
    monkeypatch.setattr(parallel, "perf_counter", itertools.count(0, seconds_each).__next__)
    monkeypatch.setattr(parallel, "_core_count", lambda: 2)
    results = list(in_parallel(lambda item: (item, os.getpid()), range(20), None))
    items, processes = zip(*results, strict=True)
    assert (items, len(set(processes))) == (tuple(range(20)), process_count)


def test_remarks_come_back_in_order():
    with collecting_remarks() as remarks:
        list(in_parallel(lambda item: remark(item), "abcd", 2))
    assert list(map(str, remarks)) == list("abcd")


def test_workers_do_not_run_far_ahead():
    results = in_parallel(lambda item: Path(str(item)).touch(), range(1000), 2)
    list(itertools.islice(results, 2))
    results.close()
    assert 2 <= len(list(Path().iterdir())) <= 2 + 2 * parallel.ITEMS_AHEAD_PER_WORKER


def test_two_threads_keep_their_work_apart():
    def multiples(factor):
        return list(in_parallel(lambda item: factor * item, range(4), 2))

    with ThreadPoolExecutor() as threads:
        assert list(threads.map(multiples, [2, 3])) == [[0, 2, 4, 6], [0, 3, 6, 9]]


def test_an_error_in_a_worker_is_raised_here():
    with pytest.raises(mf.OptionError, match="nothing"):
        list(in_parallel(lambda name: mf.generate(name), ["prim", "prim", "nothing"], 2))


def test_a_worker_that_dies_is_reported():
    with pytest.raises(mf.MazeframeError, match=r"died.*jobs=1"):
        list(in_parallel(lambda item: item and os._exit(1), range(3), 2))


def test_work_that_cannot_be_sent_is_refused():
    lock = threading.Lock()
    with pytest.raises(mf.MazeframeError, match=r"cannot be sent.*jobs=1"):
        list(in_parallel(lambda _: lock.locked(), range(3), 2))
