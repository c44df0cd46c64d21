from itertools import islice

import chess

from tools.build.tuning import stock_engine, tuned_engine
from tools.compare_engines import first_difference, varied_searches

SEARCHES = list(islice(varied_searches(10_000), 60))


def test_the_tuned_engine_prints_what_the_published_one_prints_with_every_stack_of_layers():
    men = {chess.Board(search.fen, chess960=True).occupied.bit_count() for search in SEARCHES}
    assert {(count - 1) // 4 for count in men} == set(range(8))
    assert first_difference(stock_engine(), tuned_engine(), SEARCHES) is None


def test_a_changed_weight_of_the_evaluation_is_found():
    bypass, other = b"\x41\x80\xcb\x00", b"\x41\x81\xcb\x00"  # i32.const 9600, and 9601
    changed = tuned_engine().replace(bypass, other)
    assert "info depth" in first_difference(stock_engine(), changed, SEARCHES)
