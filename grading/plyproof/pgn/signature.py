"""Tells what an export added to a move from what the game's author wrote.

`[%plyproof 1a2b3c4d ...]` ends our comment, with a checksum for its words, our NAG and our line.
Whatever has been edited since no longer fits its checksum, and so stays as the author's.
"""

import re
from hashlib import sha256

COMMAND = re.compile(r"\[%[^\[\]]*\]|\[#\]")
_SIGNATURE = re.compile(r"\[%plyproof\s([0-9a-f\s]*)\]")


def signed(comment: str, others: list[str]) -> str:
    """`others` are the NAG and the line that come with the comment, as movetext."""
    return f"{comment} [%plyproof {' '.join(map(checksum, [comment, *others]))}]"


def unsigned(comment: str) -> tuple[str, list[str]]:
    """The author's share of a comment, and the checksums of what was added with it."""
    if not (signature := _SIGNATURE.search(comment)):
        return comment, []
    checksums = signature[1].split()
    before, after = comment[: signature.start()], comment[signature.end() :]
    if checksum(before) in checksums:
        # Other programs join a move's comments, and put their clocks and arrows anywhere.
        before = " ".join(each for each in COMMAND.findall(before) if not each.startswith("[%eval"))
    return f"{before.strip()} {after.strip()}".strip(), checksums


def checksum(text: str) -> str:
    """Of the words alone, as other programs move commands and wrap lines."""
    words = " ".join(COMMAND.sub(" ", text).split())
    return sha256(words.encode(errors="replace")).hexdigest()[:8]
