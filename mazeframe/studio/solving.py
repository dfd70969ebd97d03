"""The Solve screen: a route on the user's own picture."""

import base64
import io
from typing import Any

from mazeframe.errors import MENTION, FileError, MazeframeError
from mazeframe.io.images import encoded
from mazeframe.pipeline.load import opening
from mazeframe.pipeline.tracing import trace_of
from mazeframe.remarks import collecting_remarks
from mazeframe.studio.bodies import plain_values
from mazeframe.studio.uploads import upload_bytes

ENDS = ("start", "finish")
SHOWN_PIXELS = 1600


def solve(body: dict[str, Any]) -> dict[str, Any]:
    """The painted picture, or else a `problem`, with the plain picture to tap the ends on."""
    upload = plain_values(body.get("upload", {}))
    content = upload_bytes(upload.get("data", ""))
    file = io.BytesIO(content)
    file.name = name = str(upload.get("name", "the picture"))
    suffix = "jpg" if name.lower().endswith((".jpg", ".jpeg", ".heic")) else "png"
    reply: dict[str, Any] = {}
    try:
        with collecting_remarks() as remarks, opening(file, _hints(body)) as opened:
            if not (picture := opened.found.picture):
                raise FileError("it is not a picture", advice=["choose a photograph, SVG or PDF"])
            shown = picture.reduce(max(picture.size) // SHOWN_PIXELS or 1)
            reply = {"size": picture.size, "plain": _as_text(encoded(shown, "JPEG", quality=90))}
            trace = trace_of(opened)
    except MazeframeError as error:
        cause = error.cause.removeprefix(f"{name}: ")
        needs_ends = bool(reply) and error.option in ENDS
        return reply | {"problem": cause, "needsEnds": needs_ends, "answers": _answers(error)}
    return reply | {
        "painted": _as_text(trace.file_for(f"solved.{suffix}")),
        "name": f"solved.{suffix}",
        "moves": trace.moves,
        "doubts": [remark.cause for remark in remarks],
    }


def _hints(body: dict[str, Any]) -> dict[str, Any]:
    """The ends, and the answers that were given. No reader has an option that names a file."""
    hints = plain_values(body.get("hints", {}))
    return {name: value for name, value in hints.items() if "reader" not in name}


def _answers(error: MazeframeError) -> list[dict[str, str]]:
    """Advice such as "give `wall_shade=dark` if the walls are dark", as buttons."""
    answers = []
    for advice in error.advice:
        _, _, condition = advice.partition(" if ")
        if (mention := MENTION.search(advice)) and mention[2] and condition:
            answers.append({"option": mention[1], "value": mention[2], "caption": condition})
    return answers


def _as_text(content: bytes) -> str:
    return base64.b64encode(content).decode()
