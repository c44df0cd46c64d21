"""Checks that the tuned engine prints every line as the published one does."""

import argparse
import random
from collections.abc import Iterable, Iterator
from itertools import count, islice, zip_longest

import chess

from plyproof.engine.search import Search, search_key, search_of, uci_commands
from plyproof_server.engine.host import Stockfish
from tools.build.tuning import stock_engine, tuned_engine


def varied_searches(nodes: int) -> Iterator[Search]:
    """From seeded random games: a position for each number of men, as that picks the layers.

    Lopsided positions drive the network's sums to their limits.
    """
    dice = random.Random(1)
    for game in count():
        board = chess.Board.from_chess960_pos(dice.randrange(960)) if game % 2 else chess.Board()
        men = 0
        while not board.is_game_over():
            if men != (men := board.occupied.bit_count()):
                yield search_of(board, nodes, dice.randint(1, 3))
            board.push(dice.choice(sorted(board.legal_moves, key=chess.Move.uci)))


def first_difference(one: bytes, other: bytes, searches: Iterable[Search]) -> str | None:
    engines = Stockfish(one), Stockfish(other)
    for search in searches:
        for ours, theirs in zip_longest(*(each.run(uci_commands(search)) for each in engines)):
            if ours != theirs:
                return f"{search_key(search)}\n  {ours}\n  {theirs}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--searches", type=int, default=1_000)
    parser.add_argument("--nodes", type=int, default=50_000)
    options = parser.parse_args()
    searches = islice(varied_searches(options.nodes), options.searches)
    if difference := first_difference(stock_engine(), tuned_engine(), searches):
        raise SystemExit(f"The engines differ in {difference}")
    print(f"{options.searches:,} searches of {options.nodes:,} nodes printed the same lines.")


if __name__ == "__main__":
    main()
