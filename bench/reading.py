"""The reader's moves against pgn-extract's, for every PGN file under DATA/pgn."""

import argparse
import os
import shutil
import subprocess
from collections import Counter
from pathlib import Path

from bench.tables import print_table
from plyproof.model.game import Game, replay
from plyproof.pgn import Refusal, read_games

_MOVES_ONLY = ("-s", "-C", "-N", "-V", "--notags", "--nomovenumbers", "--noresults", "--nochecks")


def san_of(game: Game) -> str:
    steps = zip(replay(game), game.moves, strict=False)
    return " ".join(board.san(board.parse_uci(uci)).rstrip("+#") for board, uci in steps)


def read_by_pgn_extract(file: Path) -> Counter[str]:
    program = shutil.which("pgn-extract", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not program:
        raise SystemExit("This benchmark needs pgn-extract.")
    output = subprocess.run([program, *_MOVES_ONLY, file], capture_output=True, check=False).stdout
    games = (" ".join(game.split()) for game in output.decode("latin-1").split("\n\n"))
    return Counter(game for game in games if game not in ("", "*", "1-0", "0-1", "1/2-1/2"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of benchmark data")
    folder = parser.parse_args().data / "pgn"
    files = sorted(folder.rglob("*.pgn"))
    same, rows = 0, []
    causes: Counter[str] = Counter()
    for file in files:
        games = list(read_games(file.read_bytes()))
        causes.update(game.cause for game in games if isinstance(game, Refusal))
        ours = Counter(san_of(game) for game in games if isinstance(game, Game))
        theirs = read_by_pgn_extract(file)
        same += (ours & theirs).total()
        if ours != theirs:
            rows.append(
                [file.relative_to(folder), (ours - theirs).total(), (theirs - ours).total()]
            )
    print_table(["Files", "Games with the same moves in both"], [len(files), same])
    print_table(["File", "Games read only by Plyproof", "Only by pgn-extract"], *rows)
    print_table(["Refused for", "Games"], *causes.most_common())


if __name__ == "__main__":
    main()
