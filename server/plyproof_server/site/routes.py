"""Serves the built app, precompressed."""

import hashlib
from pathlib import Path
from typing import Any

from litestar import HttpMethod, Request, Response, route
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler

from plyproof_server.site import built_app

__all__ = ["index_html", "site_routes"]

# Not `mimetypes`: its answers depend on the machine, and a wrong one stops a module worker.
_MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".xz": "application/x-xz",
    ".zip": "application/zip",
}
_ENCODINGS = {"br": ".br", "gzip": ".gz"}
_FOR_EVER = "public, max-age=31536000, immutable"

_AnyRequest = Request[Any, Any, Any]


def index_html() -> str:
    return (built_app() / "index.html").read_text(encoding="utf-8")


def site_routes(app: Path | None = None) -> list[HTTPRouteHandler]:
    """Handlers for `/`, the files beside it, and `/assets`, whose names carry their hashes."""
    options: dict[str, Any] = {
        "http_method": [HttpMethod.GET, HttpMethod.HEAD],
        "include_in_schema": False,
        "sync_to_thread": True,
    }

    def page_file(request: _AnyRequest) -> Response[bytes]:
        return _serve(request, app or built_app(), "no-cache")

    def hashed_file(request: _AnyRequest) -> Response[bytes]:
        return _serve(request, (app or built_app()) / "assets", _FOR_EVER)

    # One handler for each path: Litestar wraps a threaded handler again for every path it has.
    handlers = {"/": page_file, "/{name:str}": page_file, "/assets/{name:str}": hashed_file}
    return [route(path, **options)(handler) for path, handler in handlers.items()]


def _serve(request: _AnyRequest, folder: Path, caching: str) -> Response[bytes]:
    # A name is only ever looked up in the folder's listing, so none can lead out of it.
    files = {path.name: path for path in folder.iterdir()}
    name = request.path_params.get("name", "index.html")
    if name not in files or files[name].suffix not in _MEDIA_TYPES:
        raise NotFoundException
    path, media_type = files[name], _MEDIA_TYPES[files[name].suffix]
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    accepted = _accepted(request.headers.get("Accept-Encoding", ""))
    for encoding, suffix in _ENCODINGS.items():
        if encoding in accepted and name + suffix in files:
            path, headers["Content-Encoding"] = files[name + suffix], encoding
            break
    content = path.read_bytes()
    if caching != _FOR_EVER:
        headers["ETag"] = f'"{hashlib.sha256(content).hexdigest()[:32]}"'
        if headers["ETag"] in request.headers.get("If-None-Match", ""):
            return Response(b"", status_code=304, headers=headers, media_type=media_type)
    if request.method == HttpMethod.HEAD:
        content, headers["Content-Length"] = b"", str(len(content))
    return Response(content, headers=headers, media_type=media_type)


def _accepted(header: str) -> set[str]:
    """The encodings that a header names, except those with a quality of zero."""
    offers = (offer.lower().replace(" ", "").partition(";q=") for offer in header.split(","))
    return {name for name, _, quality in offers if not quality or quality.strip("0.")}
