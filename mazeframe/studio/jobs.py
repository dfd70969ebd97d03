"""Documents that are made in the background, while the page asks how far they are."""

import hashlib
import json
import threading
import time
from typing import Any, Literal

from mazeframe.errors import MazeframeError, OptionError
from mazeframe.io.pdf_pages import page_sizes
from mazeframe.remarks import MazeframeWarning, collecting_remarks
from mazeframe.studio import controls
from mazeframe.studio.documents import Made, Order

JOBS_KEPT = 6

PRINTING = threading.Lock()
"""Held by the one thread that may print a PDF. All documents share the same font objects."""


class CancelledError(Exception):
    """Raised in a job's thread to stop it."""


class Job:
    """One document. It is `made` once its state is "done"."""

    def __init__(
        self, job_id: str, order: Order, remarks: list[MazeframeWarning], earlier: Made
    ) -> None:
        self.id = job_id
        self.state: Literal["working", "done", "failed", "cancelled"] = "working"
        self.made = Made()
        self._order = order
        self._remarks = remarks
        self._mazes_made = 0
        self._page_sizes: dict[str, list[tuple[float, float]]] = {}
        self._refusal: dict[str, str | None] = {}
        threading.Thread(target=self._run, args=[earlier], daemon=True).start()

    def cancel(self) -> None:
        """Stop after the maze that is being made. A finished job stays as it is."""
        if self.state == "working":
            self.state = "cancelled"

    def status(self) -> dict[str, Any]:
        """What the page shows of it."""
        return {
            "id": self.id,
            "state": self.state,
            "made": self._mazes_made,
            "total": self._order.maze_count,
            "command": self._order.command,
            "remarks": [controls.in_page_words(each, in_document=True) for each in self._remarks],
            "files": [
                {"name": name, "pages": self._page_sizes.get(name, [])} for name in self.made.files
            ],
            "mazes": self.made.pages,
            "cast": self.made.cast,
            "pageNumbers": self.made.numbers,
            **self._refusal,
        }

    def _run(self, earlier: Made) -> None:
        try:
            with PRINTING, collecting_remarks() as remarks:
                self._advance(0)
                made = self._order.build(self._advance, earlier)
            pdf_names = [name for name in made.files if name.endswith(".pdf")]
            self._page_sizes = {name: page_sizes(made.files[name]) for name in pdf_names}
            self._remarks += remarks
            self.made = made
            self.state = "done"
        except CancelledError:
            pass
        except MazeframeError as error:
            self._refusal = controls.refusal(error, in_document=True)
            self.state = "failed"
        except Exception:
            self._refusal = {"error": "the server failed; its terminal says why", "option": None}
            self.state = "failed"
            raise

    def _advance(self, mazes: int) -> None:
        self._mazes_made += mazes
        # Let others print between two mazes, so that a long book holds up no worksheet.
        PRINTING.release()
        time.sleep(0.001)
        PRINTING.acquire()
        if self.state == "cancelled":
            raise CancelledError


class Jobs:
    """The last few jobs. The same request finds the same job, so a reload loses no work."""

    def __init__(self) -> None:
        self._by_id: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(self, kind: str, body: dict[str, Any]) -> Job:
        """The job for a request. A request that is refused starts none."""
        with collecting_remarks() as remarks:
            order = Order.of(kind, body)
            _ = order.maze_count  # This checks it.
        job_id = hashlib.sha256(json.dumps([order.command, body]).encode()).hexdigest()[:16]
        with self._lock:
            job = self._by_id.pop(job_id, None)
            if not job or job.state in ("failed", "cancelled"):
                done = [each.made for each in self._by_id.values() if each.state == "done"]
                job = Job(job_id, order, remarks, done[-1] if done else Made())
            self._by_id[job_id] = job
            for old_id in list(self._by_id)[:-JOBS_KEPT]:
                self._by_id.pop(old_id).cancel()
        return job

    def find(self, job_id: str) -> Job:
        """The job with this id."""
        with self._lock:
            job = self._by_id.get(job_id)
        if not job:
            raise OptionError("the studio no longer has these pages")
        return job
