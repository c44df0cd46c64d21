from plyproof.pgn.scoresheet import Written, playable_steps


def sans(*moves):
    return [step.san for step in playable_steps([Written(*move.split()) for move in moves])]


def test_later_moves_stop_where_they_no_longer_fit():
    assert sans("d4 d2d4", "e5 e7e5", "Bc4 f1c4", "Nc6 b8c6") == ["d4", "e5"]


def test_a_move_keeps_its_meaning_on_paper_when_its_piece_stands_elsewhere():
    steps = playable_steps([Written("Nh3", "g1h3"), Written("a6", "a7a6"), Written("Ng5", "f3g5")])
    assert steps[-1].uci == "h3g5"


def test_a_move_that_has_become_ambiguous_keeps_the_piece_that_was_moved():
    assert sans("d4 d2d4", "d5 d7d5", "Nf3 g1f3", "a6 a7a6", "Nd2 b1d2")[-1] == "Nbd2"


def test_a_pawns_capture_does_not_become_the_bishops():
    opening = ("b3 b2b3", "e5 e7e5", "Bb2 c1b2", "Bb4 f8b4", "a3 a2a3", "Bc3 b4c3")
    assert len(sans(*opening, "Bxc3 b2c3")) == 7
    assert len(sans(*opening, "bxc3 b2c3")) == 6
