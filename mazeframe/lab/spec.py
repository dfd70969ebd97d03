"""Reading the lab's one argument, such as `3_4_SNLAC_F_F_F_3`."""

import re
import time
from dataclasses import dataclass

from mazeframe import limits
from mazeframe.errors import OptionError, unknown

METHODS = ("A", "S", "SNL", "SNLAC")
FORM = "ROWS_COLS_METHOD_SMART_PATH_DEBUG_SEED"


@dataclass(frozen=True)
class Spec:
    """The settings for one run of the lab. `smart` is union by size."""

    rows: int
    columns: int
    method: str
    smart: bool
    compress: bool
    debug: bool
    seed: int

    @classmethod
    def parse(cls, text: str) -> "Spec":
        """Read a spec, in upper or lower case."""
        parts = text.strip().upper().split("_")
        if len(parts) != len(FORM.split("_")):
            raise OptionError(f"the spec {text!r} must be {FORM}, as in 3_4_SNLAC_F_F_F_3")
        rows, columns, method, smart, compress, debug, seed = parts
        row_count, column_count = _parse_count("ROWS", rows), _parse_count("COLS", columns)
        limits.LAB_CELLS.check(row_count * column_count)
        if method not in METHODS:
            raise unknown("METHOD", method, METHODS)
        return cls(
            rows=row_count,
            columns=column_count,
            method=method,
            smart=_parse_switch("SMART", smart),
            compress=_parse_switch("PATH", compress),
            debug=_parse_switch("DEBUG", debug),
            seed=_parse_seed(seed),
        )


def _parse_count(name: str, text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,17}", text):
        raise OptionError(f"{name} must be a whole number of at least 1, not {text!r:.40}")
    return int(text)


def _parse_switch(name: str, text: str) -> bool:
    if text not in ("T", "F"):
        raise OptionError(f"{name} must be T or F, not {text!r}")
    return text == "T"


def _parse_seed(text: str) -> int:
    if not re.fullmatch(r"C|[-+]?[0-9]{1,30}", text):
        raise OptionError(f"SEED must be a whole number, or C for the clock, not {text!r:.40}")
    seed = time.time_ns() if text == "C" else int(text)
    return seed % 2**32  # C++ wraps a seed to 32 bits in the same way.
