"""What the earlier volumes of a series have used."""

import json
from dataclasses import dataclass

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.io.files import decode, read_bytes, reading
from mazeframe.pipeline.load import load
from mazeframe.pipeline.series import layout_key
from mazeframe.printing.dressing.theme import Pairing
from mazeframe.printing.folders import within
from mazeframe.printing.projects.project import Project
from mazeframe.printing.projects.store import MAZES

EARLIER_FILE = "earlier.json"


@dataclass(frozen=True)
class Earlier:
    """The keys of their mazes, and of their captions."""

    mazes: frozenset[int] = frozenset()
    captions: frozenset[str] = frozenset()

    @classmethod
    def before(cls, project: Project) -> "Earlier":
        """Those of the volumes before a project."""
        path = within(project.folder, EARLIER_FILE)
        if not path.exists():
            return cls()
        with reading(path):
            try:
                table = json.loads(decode(read_bytes(path, limits.SHAPE_BYTES)))
                return cls(frozenset(table["mazes"]), frozenset(table["captions"]))
            except (ValueError, LookupError, TypeError) as error:
                raise FileError("it is damaged") from error

    @classmethod
    def up_to(cls, project: Project) -> "Earlier":
        """Those, and the project's own."""
        before, folder = cls.before(project), project.folder
        files = [within(folder, f"{MAZES}/{path.name}") for path in folder.glob(f"{MAZES}/*.json")]
        files += [page["maze"] for page in project.pages if "maze" in page]
        pairings = [
            Pairing(str(page.get("character")), str(page.get("goal")), "") for page in project.pages
        ]
        return cls(
            before.mazes | {layout_key(load(file)) for file in files},
            before.captions | {pairing.key for pairing in pairings},
        )

    def as_json(self) -> bytes:
        """The file that keeps them."""
        return json.dumps({"mazes": sorted(self.mazes), "captions": sorted(self.captions)}).encode()
