"""Runs the app under Uvicorn until SIGINT or SIGTERM."""

import contextlib
import signal
import socket

import uvicorn

from plyproof.model.errors import PlyproofError
from plyproof_server.app import create_app
from plyproof_server.logs import log_as_json
from plyproof_server.settings import Settings


def serve(host: str, port: int, settings: Settings) -> None:
    log_as_json()
    with _listen(host, port) as listener:
        config = uvicorn.Config(
            create_app(settings),
            http="h11",  # bounds the size of a request's headers
            ws="none",
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=10,
        )
        # Uvicorn raises the stopping signal again when it has shut down. That is a clean exit.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with contextlib.suppress(KeyboardInterrupt):
            _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started and sockets:
            host, port = sockets[0].getsockname()[:2]
            name = f"[{host}]" if ":" in host else host
            with contextlib.suppress(OSError):  # A full disk must not keep shares offline.
                print(f"Plyproof is running at http://{name}:{port}/", flush=True)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise PlyproofError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. "
            "Choose another with --host or --port."
        ) from error
    # Accepted sockets inherit this. Without it, a small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
