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

from bench.tables import print_table
from plyproof.board.motifs import MotifName, find_motifs, step_of, walk

PRECISION, RECALL = 0.85, 0.75
UNBARRED = ("capturingDefender", "deflection", "intermezzo")
"""Lichess tags these more narrowly than players use the words, so they are only reported."""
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


def puzzles_in(file: Path) -> list[Puzzle]:
    with file.open(encoding="utf-8") as text:
        return list(csv.DictReader(text))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds puzzles/")
    folder = parser.parse_args().data / "puzzles"
    puzzles = puzzles_in(folder / "themes.csv")
    tuning, held_out = (
        scores(row for row in puzzles if zlib.crc32(row["PuzzleId"].encode()) % 2 == half)
        for half in (0, 1)
    )
    sets = {
        "Tuning half": tuning,
        "Held-out half": held_out,
        "Quiet and endgame": scores(puzzles_in(folder / "quiet-and-endgame.csv")),
    }
    print_table(
        ("Motif", *(f"{name}: puzzles, precision, recall" for name in sets)),
        *(
            (name, *("{}, {:.0%}, {:.0%}".format(*s[name]) for s in sets.values()))
            for name in tuning
        ),
    )
    short = [
        name
        for name in tuning
        if name not in UNBARRED
        and any(half[name][1] < PRECISION or half[name][2] < RECALL for half in (tuning, held_out))
    ]
    if short:
        print(f"Under {PRECISION:.0%} or {RECALL:.0%}: {', '.join(short)}.", file=sys.stderr)
    return 1 if short else 0


if __name__ == "__main__":
    sys.exit(main())
