"""The built app, which `make build` puts here and the wheel carries."""

from pathlib import Path

from plyproof.engine.nnue import ENGINE_SHA256
from plyproof.model.errors import PlyproofError

APP = Path(__file__).parent / "app"
ENGINE_FILE = APP / "assets" / f"stockfish-{ENGINE_SHA256[:12]}.wasm"
"""One file serves the browser and wasmtime."""


class SiteError(PlyproofError):
    """The app is not built, or cannot be exported."""


def built_app() -> Path:
    if not (APP / "index.html").is_file():
        raise SiteError("The app is not built. Run `make setup` in the checkout.")
    return APP
