"""What the server says about itself."""

from typing import Literal

from litestar import get, route
from litestar.datastructures import CacheControlHeader
from msgspec import Struct

from plyproof_server.http.body import AnyRequest
from plyproof_server.services import services_of
from plyproof_server.storage import backlog


class Health(Struct, frozen=True):
    status: Literal["ok"]
    audits_waiting: int
    """With those that are running."""


@route(
    "/health",
    http_method=["GET", "HEAD"],
    sync_to_thread=True,
    cache_control=CacheControlHeader(no_store=True),
)
def health(request: AnyRequest) -> Health:
    database = services_of(request).database
    database.check_writable()
    with database.read() as connection:
        return Health("ok", backlog.length(connection))


@get("/host.json", cache_control=CacheControlHeader(no_cache=True))
async def host() -> dict[str, bool]:
    """Tells the page that it can share. On a static host, the file of this name says false."""
    return {"server": True}
