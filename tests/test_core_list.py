import pytest

from tests.core import CORE, TOO_SLOW
from tests.support import ROOT


@pytest.mark.parametrize("entry", CORE + TOO_SLOW)
def test_an_entry_of_the_core_list_has_not_been_renamed(entry):
    path, _, test = entry.partition("::")
    assert (ROOT / path).exists()
    if test:
        assert f"def {test}" in (ROOT / path).read_text("utf-8")
