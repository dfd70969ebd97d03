"""Runs the `sh`, `python` and `toml` blocks of a page of the docs."""

import re
from pathlib import Path

BLOCK = re.compile(r'^```(sh|python|toml)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def run_examples(text, shell):
    """Run a page's blocks in order, in the current folder.

    A block with a title is saved as that file. If the file is a test, it must pass at the end.
    """
    blocks, scope = BLOCK.findall(text), {}
    assert blocks
    for language, title, code in blocks:
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(code, "utf-8")
        elif language == "sh":
            shell(code)
        else:
            exec(code, scope)
    for _, title, _ in blocks:
        if Path(title).name.startswith("test_"):
            assert " passed" in shell(f"pytest {title}")
