"""No game is lost to its file's encoding, and a doubtful one is named."""

import codecs
from itertools import permutations

import pytest

from plyproof.model.errors import GameError
from plyproof.pgn import read_game, read_games
from plyproof.pgn.index import index_games

MOVES = "1. e4 e5 2. Nf3 1-0\n\n"


def game_of(name):
    return f'[White "{name}"]\n\n{MOVES}'


@pytest.mark.parametrize(
    ("name", "encoding"), [("Łukasz Świerk", "windows-1250"), ("Иванов", "windows-1251")]
)
def test_a_named_encoding_is_used_and_an_assumed_one_is_told(name, encoding):
    data = game_of(name).encode(encoding)
    (assumed,), (named,) = index_games(data), index_games(data, encoding)
    assert (assumed.windows_1252, named.windows_1252) == (True, False)
    assert named.tags["White"] == name != assumed.tags["White"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
@pytest.mark.parametrize("name", ["Иванов", "丁立人", "はぶ よしはる"])
def test_unicode_needs_no_name(name, encoding):
    (entry,) = index_games(game_of(name).encode(encoding))
    assert (entry.tags["White"], entry.windows_1252) == (name, False)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("utf-8", "not in utf-8: line 2"),
        *((name, "no known encoding") for name in ("klingon", "hex", "", "a\0")),
    ],
)
def test_an_encoding_that_does_not_fit_is_refused(encoding, words):
    with pytest.raises(GameError, match=words):
        read_game(("\n" + game_of("Zoë")).encode("cp1252"), encoding)


@pytest.mark.parametrize("text", [game_of("Zoë"), game_of("Иванов") + " ", MOVES])
@pytest.mark.parametrize(("first", "second"), list(permutations(range(4), 2)))
def test_a_file_joined_from_narrow_and_wide_parts_is_refused_by_name(text, first, second):
    big_endian = codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    parts = [text.encode(), text.encode("utf-16"), big_endian, text.encode("utf-32")]
    with pytest.raises(GameError, match="joins parts in different encodings"):
        list(read_games(parts[first] + parts[second]))


def test_parts_in_one_encoding_may_be_joined():
    assert len(list(read_games(game_of("Zoë").encode("utf-16") * 2))) == 2


def test_a_nul_spoils_one_game_at_most():
    text = game_of("A") * 3
    for at in range(len(game_of("A")), 2 * len(game_of("A"))):
        first, *_, last = read_games(f"{text[:at]}\0{text[at:]}".encode())
        assert first == last == read_game(game_of("A"))
