"""Precision and recall of each motif against Lichess's puzzle themes.

    python -m bench.motifs DATA

The rules were tuned on one half of the puzzles, split by a hash of their ids.
"""

import argparse
import csv
import sys
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import get_args

import chess

from plyproof.board.motifs import MotifName, find_motifs, step_of, walk

PRECISION, RECALL = 0.85, 0.75
Puzzle = Mapping[str, str]


def detected(puzzle: Puzzle) -> set[str]:
    error = step_of(chess.Board(puzzle["PreFlawFEN"]), chess.Move.from_uci(puzzle["FirstMove"]))
    line = walk(error.after, map(chess.Move.from_uci, puzzle["PV"].split()))
    return {motif.name for motif in find_motifs(line, error)}


def scores(puzzles: Iterable[Puzzle]) -> dict[str, tuple[int, float, float]]:
    """For each motif: the puzzles tagged with it, precision and recall."""
    tagged, found, agreed = Counter[str](), Counter[str](), Counter[str]()
    for puzzle in puzzles:
        themes, motifs = set(puzzle["Themes"].split()), detected(puzzle)
        tagged.update(themes)
        found.update(motifs)
        agreed.update(themes & motifs)
    return {
        name: (tagged[name], agreed[name] / (found[name] or 1), agreed[name] / (tagged[name] or 1))
        for name in get_args(MotifName)
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds puzzles/themes.csv")
    with (parser.parse_args().data / "puzzles/themes.csv").open(encoding="utf-8") as file:
        puzzles = list(csv.DictReader(file))
    tuning, held_out = (
        scores(row for row in puzzles if zlib.crc32(row["PuzzleId"].encode()) % 2 == half)
        for half in (0, 1)
    )
    print("| Motif | Tuning half | Precision | Recall | Held-out half | Precision | Recall |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    short = []
    for name in tuning:
        halves = (tuning[name], held_out[name])
        cells = (f"{count} | {right:.1%} | {recall:.1%}" for count, right, recall in halves)
        print(f"| {name} | {' | '.join(cells)} |")
        if any(right < PRECISION or recall < RECALL for _, right, recall in halves):
            short.append(name)
    if short:
        print(f"Under {PRECISION:.0%} or {RECALL:.0%}: {', '.join(short)}.", file=sys.stderr)
    return 1 if short else 0


if __name__ == "__main__":
    sys.exit(main())
