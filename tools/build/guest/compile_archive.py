"""Inside Pyodide, as bytecode belongs to one Python version: compiles a zip's sources in place."""

import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from types import CodeType

_NO_SOURCE = bytes(12)
# An entry of `co_linetable`: so many code units, on the same line as before and with no columns.
_SAME_LINE = 0b1110_1000


def without_positions(code: CodeType) -> CodeType:
    """A traceback then names each function's first line. The table is a third of the download."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    table = bytes([_SAME_LINE + 7, 0] * eights + [_SAME_LINE + rest - 1, 0] * bool(rest))
    inner = (without_positions(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def bytecode(name: str, source: bytes) -> bytes:
    # Our own assertions stay. Other people's go, with their docstrings.
    optimize = 0 if name.startswith("plyproof/") else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + _NO_SOURCE + marshal.dumps(without_positions(code))


with zipfile.ZipFile(sys.argv[1]) as archive:
    members = {name: archive.read(name) for name in archive.namelist()}
with zipfile.ZipFile(sys.argv[1], "w") as archive:
    for name, content in members.items():
        is_source = name.endswith(".py")
        entry = zipfile.ZipInfo(f"{name}c" if is_source else name)
        archive.writestr(entry, bytecode(name, content) if is_source else content)
