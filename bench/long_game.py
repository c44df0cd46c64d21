"""Time per ply for a 600-ply game against its first 60 plies."""

import argparse
import random

import chess

from bench.stopwatch import app_in_chromium, new_device, seconds_to_ready, time_review
from bench.tables import print_table
from plyproof import Game

_FIFTY_MOVE_MARGIN = 40


def endless_game(plies: int, seed: int = 1) -> Game:
    """Seeded random moves that keep the pieces on the board and the game undecided."""
    dice, board = random.Random(seed), chess.Board()
    while len(board.move_stack) < plies:
        moves = sorted(board.legal_moves, key=chess.Move.uci)
        dice.shuffle(moves)
        due = board.halfmove_clock > _FIFTY_MOVE_MARGIN
        board.push(
            min(
                moves,
                key=lambda m: (
                    board.gives_check(m),
                    board.is_zeroing(m) != due,
                    board.is_capture(m),
                ),
            )
        )
    return Game(moves=tuple(move.uci() for move in board.move_stack))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plies", type=int, default=600)
    plies = parser.parse_args().plies
    cold, cached = [], []
    with app_in_chromium() as (browser, address):
        for length in (plies // 10, plies):
            with new_device(browser, address) as page:
                seconds_to_ready(page)
                cold.append(1_000 * time_review(page, endless_game(length)).final / length)
                # One ply less is another game to the library, with its searches in the cache.
                seconds_to_ready(page)
                again = time_review(page, endless_game(length - 1))
                cached.append(1_000 * again.provisional / (length - 1))
    rows = [
        (title, f"{short:.1f} ms", f"{long:.1f} ms", f"{long / short:.2f}×")
        for title, (short, long) in (("Whole review", cold), ("Quick pass from the cache", cached))
    ]
    print_table(["Per ply", f"{plies // 10} plies", f"{plies} plies", "Ratio, at most 1.3×"], *rows)


if __name__ == "__main__":
    main()
