"""The same maze gives the same bytes in every run of Python."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.support import built_in

EXPORT_ALL = """
import hashlib, json, sys
import mazeframe as mf

digests = {}
for topology in ("grid", "hex"):
    maze = mf.generate(topology=topology, rooms=12, seed=1)
    for exporter in sys.argv[1:]:
        if topology == "grid" or exporter != "tiled":
            data = mf.render(maze, exporter, route=mf.solve(maze), width="100px")
            digests[f"{topology} {exporter}"] = hashlib.sha256(data).hexdigest()
print(json.dumps(digests))
"""


def digests(exporters, hash_seed):
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    command = [sys.executable, "-c", EXPORT_ALL, *exporters]
    return json.loads(subprocess.check_output(command, env=environment))


@pytest.mark.slow
def test_no_exporter_depends_on_the_hash_seed():
    exporters = [name for name in built_in("exporter") if name != "dxf" or find_spec("ezdxf")]
    # These two seeds put the set of DXF classes in different orders.
    first, second = digests(exporters, "0"), digests(exporters, "4")
    assert len(first) == 2 * len(exporters) - 1
    assert first == second
