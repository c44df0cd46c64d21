"""Tag pairs, as programs write them and as people damage them."""

import re

_KNOWN = {
    name.lower(): name
    for name in (
        *("Event", "Site", "Date", "Round", "White", "Black", "Result", "WhiteElo", "BlackElo"),
        *("FEN", "SetUp", "Variant", "TimeControl", "Termination", "ECO"),
    )
}
_GAP = r"[^\S\n]{0,40}"
_OPEN = rf"\[{_GAP}[A-Za-z][\w?+#=:-]{{0,80}}\s{{0,40}}"
_QUOTE = "[\"“”„‟«»″'‘’]"
_INSIDE = r'(?:(?!\[\w+ ["“„]|\]\n|\n\n)[\s\S]){0,2000}?'
_UNQUOTED = rf"\[(?i:{'|'.join(_KNOWN)}) [^\[\]\n]{{1,200}}\](?={_GAP}(?:[\n\[]|\Z))"

FEN = (
    r"(?<!\w)(?<![1-8pnbrqkPNBRQK]/)(?:[1-8pnbrqkPNBRQK]{1,8}/){7}[1-8pnbrqkPNBRQK]{1,8}(?![^\W_]|/)"
    r"(?:[\s_]+[wbWB](?![^\W_])(?:[\s_]+(?:[-–—]|[KQkqA-Ha-h]{1,4})(?![^\W_])"
    r"(?:[\s_]+(?:[-–—]|[a-h][36])(?![^\W_])"
    r"(?:[^\S\n]+\d+[^\S\n]+\d+(?![\w.])|_\d+_\d+|[^\S\n]+\d+(?![\w./-]))?)?)?)?"
)
TAG_START = rf"{_OPEN}{_QUOTE}|{_UNQUOTED}"

_NAME = re.compile(_OPEN)
_VALUES = (
    re.compile(rf'"([^"\\\n]*(?:\\.[^"\\\n]*)*)"{_GAP}\]'),
    # Unescaped or smart quotes, a last backslash, or a line wrapped by a mail program.
    re.compile(rf"{_QUOTE}({_INSIDE}){_QUOTE}{_GAP}\]"),
    # A quote or the bracket is missing.
    re.compile(rf"{_QUOTE}?([^\[\]\n]{{0,2000}}?){_QUOTE}?{_GAP}(?:\]|$)", re.MULTILINE),
    re.compile(rf"{_QUOTE}?(.*)"),
)
_TAG_START = re.compile(TAG_START)
_CLEAN_TAG = r'\[([A-Za-z]\w*) "([^"\\\n]*)"\]\n'
_CLEAN_TAGS = re.compile(f"(?:{_CLEAN_TAG}){{1,100}}")
_EACH_CLEAN_TAG = re.compile(_CLEAN_TAG)


def known_name(name: str) -> str:
    """`fen` means `FEN`: to pass over it would be to play the moves on the wrong board."""
    return _KNOWN.get(name.lower(), name)


def is_known(name: str) -> bool:
    return name.lower() in _KNOWN


def starts_tag(text: str, at: int) -> bool:
    return bool(_TAG_START.match(text, at))


def read_tag(text: str, at: int) -> tuple[str, str, int] | None:
    """The name and value of the tag at `at`, and where it ends."""
    opening = _NAME.match(text, at)
    if not opening or not starts_tag(text, at):
        return None
    name = opening[0][1:].strip().rstrip(":=")
    for pattern in _VALUES:
        if value := pattern.match(text, opening.end()):
            unescaped = re.sub(r'\\(["\\])', r"\1", value[1]).replace("\n", " ")
            return known_name(name), unescaped, value.end()
    return None


def read_clean_tags(text: str, at: int) -> tuple[dict[str, str], int]:
    """A block of faultless tags at once, which is what makes a large file quick to list."""
    if block := _CLEAN_TAGS.match(text, at):
        pairs = _EACH_CLEAN_TAG.findall(block[0])
        tags = {_KNOWN.get(name.lower(), name): value for name, value in pairs}
        if len(tags) == len(pairs):
            return tags, block.end()
    return {}, at
