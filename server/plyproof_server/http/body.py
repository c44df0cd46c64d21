"""Reads what a client sends, within the limits."""

import asyncio
import re
import secrets
from typing import Any, TypeAlias

from litestar import Request
from litestar.datastructures import State

from plyproof.review.sharing import Keys, keys_of
from plyproof_server.http.problems import Refusal
from plyproof_server.settings import BODY_SECONDS

AnyRequest: TypeAlias = Request[Any, Any, State]

KEY_PATTERN = "[!-~]{16,255}"


async def read_json(request: AnyRequest, limit: int) -> bytes:
    """Stops at the limit, and reads nothing when the declared size is over it."""
    # No form on another site can send this type, so none can submit through a visitor's browser.
    if request.headers.get("content-type", "").split(";")[0].strip().lower() != "application/json":
        raise Refusal(415, "media_type", "Send the body with Content-Type: application/json.")
    too_large = Refusal(413, "size", f"The body may have at most {limit:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while (message := await request.receive())["type"] == "http.request":
                body += message["body"]
                if len(body) > limit:
                    raise too_large
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise Refusal(408, "timeout", f"The body must arrive within {BODY_SECONDS} s.") from None
    raise Refusal(400, "request", "The connection closed before the body's end.")


def read_keys(request: AnyRequest) -> Keys:
    """Those of the request's Idempotency-Key, or new ones."""
    key = request.headers.get("idempotency-key")
    if key is not None and not re.fullmatch(KEY_PATTERN, key):
        detail = "An Idempotency-Key is a secret of 16 to 255 random characters, such as a UUID."
        raise Refusal(400, "key", detail)
    return keys_of(key or secrets.token_urlsafe())
