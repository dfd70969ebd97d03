"""HTTP on the loopback interface, for our own page alone."""

import mimetypes
import os
import re
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import orjson
import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from mazeframe import limits
from mazeframe.errors import LimitError, MazeframeError, unknown
from mazeframe.io.images import encoded
from mazeframe.io.pdf_pages import page_picture
from mazeframe.printing.book.plan import BOOK
from mazeframe.printing.sheet.plan import SHEET
from mazeframe.studio import (
    class_lists,
    controls,
    projects,
    replies,
    solving,
    thumbnails,
)
from mazeframe.studio.bodies import json_object
from mazeframe.studio.jobs import Jobs
from mazeframe.studio.settings import Settings

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8765
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
PREVIEW_PIXELS = {"small": 700, "large": 1800}
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def application() -> Starlette:
    """The studio, as an ASGI application."""
    # Python takes media types from the operating system, where they can be wrong. A browser
    # refuses a script or a style sheet that comes with the wrong type.
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    routes = [
        Route("/api/catalogue", lambda _: JSONResponse(replies.catalogue())),
        _post_route("/api/maze", replies.maze),
        _post_route("/api/picture", replies.picture),
        _post_route("/api/solution", replies.solution),
        _post_route("/api/command", replies.command),
        _post_route("/api/export", replies.export),
        _post_route("/api/worksheet", replies.worksheet),
        _post_route("/api/printable", replies.printable_rooms),
        _post_route("/api/conflicts", replies.conflicts),
        _post_route("/api/solve", solving.solve, parse=json_object),
        _get_route("/api/thumbnails/cover/{name}", thumbnails.of_cover),
        _get_route("/api/thumbnails/theme/{name}", thumbnails.of_theme),
        _get_route("/api/thumbnails/{question}/{index:int}", thumbnails.of_answer),
        *_document_routes(Jobs()),
        Mount("/player", StaticFiles(packages=[("mazeframe.player", "static")])),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
    ]
    return Starlette(routes=routes, middleware=[Middleware(BaseHTTPMiddleware, dispatch=_guard)])


def listen(port: int | None) -> socket.socket:
    """A socket on this port. With none asked for, the usual one if it is free, or else any."""
    try:
        return socket.create_server((LOOPBACK, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)  # 0 asks the system for any free port.
        cause = os.strerror(error.errno or 0).lower()
        raise MazeframeError(f"cannot use port {port} ({cause}); try another `port`") from error


def serve(listener: socket.socket) -> None:
    """Answer until Ctrl-C."""
    config = uvicorn.Config(application(), log_level="warning", timeout_graceful_shutdown=2)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


async def _guard(request: Request, respond: Callable[[Request], Awaitable[Response]]) -> Response:
    """Refuse other sites, which can make a browser call us by their name or from their pages."""
    host = request.headers.get("host", "")
    if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", host):
        return _refusal("the studio answers only at 127.0.0.1 or localhost", 403)
    origin = request.headers.get("origin")  # Only a browser sends one.
    if origin not in (None, f"http://{host}"):
        return _refusal("the studio answers only its own page", 403)
    response = await respond(request)
    response.headers.update(HEADERS)
    return response


def _document_routes(jobs: Jobs) -> list[Route]:
    """The routes of Class set and Book."""

    def download(job_id: str, name: str) -> replies.Download:
        files = jobs.find(job_id).made.files
        if name not in files:
            raise unknown("file", name, files)
        return replies.Download(name, files[name])

    def preview(job_id: str, name: str, size: str, page: int) -> bytes:
        if size not in PREVIEW_PIXELS or not name.endswith(".pdf"):
            raise unknown("picture", f"{name}/{size}", PREVIEW_PIXELS)
        picture = page_picture(download(job_id, name).content, page, PREVIEW_PIXELS[size])
        return encoded(picture, compress_level=1)

    actions: dict[str, Callable[[dict[str, Any]], Any]] = {
        "class-list": class_lists.read,
        "class-set": lambda body: jobs.start("class-set", body).status(),
        "book": lambda body: jobs.start("book", body).status(),
        "open-class-set": lambda body: projects.opened(body.get("project"), SHEET),
        "open-book": lambda body: projects.opened(body.get("project"), BOOK),
        "cancel": lambda body: jobs.find(str(body.get("id"))).cancel(),
    }
    return [
        *(
            _post_route(f"/api/{name}", action, parse=json_object, in_document=True)
            for name, action in actions.items()
        ),
        _get_route("/api/jobs/{job_id}", lambda job_id: jobs.find(job_id).status()),
        _get_route("/api/jobs/{job_id}/{name}", download),
        _get_route("/api/jobs/{job_id}/{name}/{size}/{page:int}", preview),
    ]


def _get_route(path: str, answer: Callable[..., Any]) -> Route:
    """A route whose answer takes the parts of the path as its keywords."""

    def endpoint(request: Request) -> Response:
        try:
            return _response(answer(**request.path_params))
        except MazeframeError as error:
            return JSONResponse(controls.refusal(error), 404)

    return Route(path, endpoint)


def _post_route(
    path: str,
    answer: Callable[[Any], Any],
    *,
    parse: Callable[[bytes], Any] = Settings.parse,
    in_document: bool = False,
) -> Route:
    """A route that reads the page's settings, and replies with an answer or a refusal."""

    async def endpoint(request: Request) -> Response:
        if not request.headers.get("content-type", "").startswith("application/json"):
            return _refusal("the request must be application/json", 415)
        try:
            settings = parse(await _body(request))
            return await run_in_threadpool(lambda: _response(answer(settings)))
        except MazeframeError as error:
            status = 413 if isinstance(error, LimitError) else 400
            return JSONResponse(controls.refusal(error, in_document=in_document), status)

    return Route(path, endpoint, methods=["POST"])


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        limits.REQUEST_BYTES.check(len(body), "use a smaller file")
    return bytes(body)


def _response(reply: Any) -> Response:
    """A picture for bytes, a file to save for a download, and JSON for anything else."""
    if isinstance(reply, bytes):
        return Response(reply, media_type="image/png")
    if not isinstance(reply, replies.Download):
        # A large maze is a million numbers, which orjson writes five times faster than json does.
        content = orjson.dumps(reply, option=orjson.OPT_SERIALIZE_NUMPY)
        return Response(content, media_type="application/json")
    disposition = f'attachment; filename="{quote(reply.name)}"'
    headers = {"Content-Disposition": disposition, "X-Note": quote(reply.note)}
    return Response(reply.content, media_type="application/octet-stream", headers=headers)


def _refusal(message: str, status: int) -> Response:
    return JSONResponse({"error": message, "option": None}, status)
