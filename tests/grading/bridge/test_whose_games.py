from plyproof.bridge.players import (
    CommonName,
    common_names,
    distinct_names,
    find_player,
    sides_played,
)


def test_a_side_is_known_only_if_one_side_alone_has_one_of_the_names():
    pairs = [("ANN ", "Bob"), ("Bob", "a1"), ("Ann", "A1"), ("Bob", "")]
    games = [{"White": white, "Black": black} for white, black in pairs]
    assert sides_played(["Ann", "A1"], games) == ["white", "black", None, None]


def test_spellings_of_one_name_count_as_one():
    names = ["Bob", " Réti,  R", "", "?", "re\u0301ti, r", "Cy", "Cy", "Cy"]
    assert distinct_names(names) == ["Bob", "Réti,  R", "?", "Cy"]
    assert common_names(names, ["cy"]) == [CommonName("Réti,  R", 2), CommonName("Bob", 1)]
    players = {"1": ["Bob"], "2": ["Ann", "A1"]}
    assert [find_player(name, players) for name in ("a1", "Cy")] == ["2", None]
