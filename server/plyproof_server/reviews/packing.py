"""A JSON object as gzip, packed so that fields can be added without compressing it again.

A review never changes but its status does, and compressing it costs more than the rest of a
read. So the closing brace gets a deflate block of its own, and a reply swaps that block.
"""

import gzip
import struct
import zlib

_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
_TRAILER = struct.Struct("<II")  # CRC-32, length
_LAST_BLOCK = struct.Struct("<BHH")  # final and uncompressed, length, its complement
_ENDING_BYTES = _LAST_BLOCK.size + len(b"}") + _TRAILER.size


def pack(document: bytes) -> bytes:
    """An ordinary gzip file."""
    body = document.removesuffix(b"}")
    deflate = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    blocks = deflate.compress(body) + deflate.flush(zlib.Z_SYNC_FLUSH)
    return _HEADER + blocks + _ending(b"}", zlib.crc32(document), len(document))


def unpack(packed: bytes) -> bytes:
    return gzip.decompress(packed)


def extend(packed: bytes, fields: bytes) -> bytes:
    """The packed object, with the members of the JSON object `fields` added."""
    crc, length = _TRAILER.unpack(packed[-_TRAILER.size :])
    members = fields.removeprefix(b"{")
    # A CRC is linear, so this turns the last byte's `}` into a comma.
    crc ^= zlib.crc32(b"}") ^ zlib.crc32(b",")
    ending = _ending(b"," + members, zlib.crc32(members, crc), length + len(members))
    return packed[:-_ENDING_BYTES] + ending


def _ending(text: bytes, crc: int, length: int) -> bytes:
    return _LAST_BLOCK.pack(1, len(text), len(text) ^ 0xFFFF) + text + _TRAILER.pack(crc, length)
