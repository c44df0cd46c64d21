"""Who a client is, and how often it may ask."""

import ipaddress
from collections import OrderedDict
from functools import lru_cache

from litestar.types import Scope

_REMEMBERED_CLIENTS = 100_000


def client_of(scope: Scope) -> str:
    """Uvicorn has already applied X-Forwarded-For, if it came from a trusted proxy."""
    peer = scope.get("client")
    return network_of(peer[0]) if peer else "unknown"


@lru_cache(maxsize=4096)
def network_of(host: str) -> str:
    """An IPv4 address, or an IPv6 /64: one household has a whole /64 to choose from."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class RateLimit:
    """A token bucket a client, holding a minute's requests.

    Litestar's own limiter decodes and encodes a list of all recent requests on each one, which
    at this server's read rates costs more than the read.
    """

    def __init__(self, per_minute: int) -> None:
        self.per_minute = per_minute
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def wait(self, client: str, now: float) -> float:
        """0 if this request may go ahead, else the seconds until one may."""
        per_second = self.per_minute / 60
        tokens, then = self._buckets.pop(client, (self.per_minute, now))
        tokens = min(self.per_minute, tokens + (now - then) * per_second)
        allowed = tokens >= 1
        self._buckets[client] = (tokens - allowed, now)
        if len(self._buckets) > _REMEMBERED_CLIENTS:
            self._buckets.popitem(last=False)
        return 0 if allowed else (1 - tokens) / per_second
