"""An aarch64 Python with Plyproof's libraries, under qemu-user."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from tools.build.pyodide import pinned
from tools.build.workspace import ROOT, BuildError, cached, fingerprint, run

_QEMU = "qemu-aarch64-static"
_SYSTEM = Path("/usr/aarch64-linux-gnu")
_PYTHON = "3.11"
_LIBRARIES = ("chess", "msgspec", "platformdirs", "wasmtime")


def run_module(module: str) -> bytes:
    """What `python -m module` prints."""
    if platform.machine() != "x86_64":
        raise BuildError(f"This check needs x86-64 Linux, not {platform.machine()}.")
    if missing := _missing_tools():
        raise BuildError(f"Install these first: {', '.join(missing)}.")
    python = cached("arm-python", fingerprint(_PYTHON), _fetch_python) / "bin" / "python"
    libraries = cached("arm-libraries", fingerprint(*pinned(*_LIBRARIES)), _fetch_libraries)
    path = os.pathsep.join(map(str, (libraries, ROOT / "grading", ROOT / "server")))
    command = [_QEMU, "-L", str(_SYSTEM), str(python), "-s", "-m", module]
    env = os.environ | {"PYTHONPATH": path}
    done = subprocess.run(command, cwd=ROOT, env=env, stdout=subprocess.PIPE)
    if done.returncode:
        raise BuildError(f"{module} ended with status {done.returncode} on aarch64.")
    return done.stdout


def _missing_tools() -> list[str]:
    found = {
        "micromamba": shutil.which("micromamba"),
        "Debian's qemu-user-static": shutil.which(_QEMU),
        "Debian's libc6-arm64-cross": (_SYSTEM / "lib" / "libc.so.6").exists(),
        "Debian's libstdc++6-arm64-cross": (_SYSTEM / "lib" / "libstdc++.so.6").exists(),
    }
    return [name for name, there in found.items() if not there]


def _fetch_python(scratch: Path) -> Path:
    print(f"Fetching Python {_PYTHON} for aarch64")
    source = ["--platform", "linux-aarch64", "--override-channels", "--channel", "conda-forge"]
    options = ["--quiet", "--yes", "--no-pyc", "--prefix", str(scratch / "python")]
    run(["micromamba", "create", *options, *source, f"python={_PYTHON}"])
    return scratch / "python"


def _fetch_libraries(scratch: Path) -> Path:
    print(f"Fetching for aarch64: {', '.join(_LIBRARIES)}")
    options = ["--quiet", "--quiet", "--no-deps", "--no-compile", "--only-binary", ":all:"]
    platforms = [f"--platform=manylinux{tag}_aarch64" for tag in ("2014", "_2_28")]
    target = ["--python-version", _PYTHON, *platforms, "--target", str(scratch / "lib")]
    run([sys.executable, "-m", "pip", "install", *options, *target, *pinned(*_LIBRARIES)])
    return scratch / "lib"
