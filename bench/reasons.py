"""How many moves of club games get a reason, and whether an independent checker refutes any.

With --sample, it also writes explanations for a reader to judge.
"""

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import chess
from msgspec.structs import replace

from bench.checker import refutation
from bench.reviewed import SIDES, arguments, game_of, judged_games, reviews
from bench.tables import print_table
from plyproof import Move, Review
from plyproof.model.report import Reason, Variation
from plyproof_server import Reviewer

DEVELOPED_ON, CLUB_RATING = 40, 1800
READ_IN_EARLIER_ROUNDS = 200
"""Club games whose explanations a reader judged, and that led to changes."""


class Case(NamedTuple):
    board: chess.Board
    move: Move


def cases_of(review: Review) -> Iterator[Case]:
    board = chess.Board(review.game.fen, chess960=review.game.chess960)
    for move in review.report.moves:
        yield Case(board.copy(), move)
        board.push_uci(move.uci)


def has_reason(move: Move) -> bool:
    return any(reason.text in move.explanation for reason in move.reasons)


def share(moves: Sequence[Move]) -> str:
    return f"{sum(map(has_reason, moves)) / len(moves):.1%} of {len(moves):,}"


def inflated(reason: Reason, _: Reason) -> Reason | None:
    return replace(reason, gain=reason.gain + 12) if reason.gain and reason.line[1:] else None


def misnamed(reason: Reason, _: Reason) -> Reason | None:
    if not reason.pieces:
        return None
    letter = "q" if reason.pieces[0][0] != "q" else "R"
    return replace(reason, pieces=(letter + reason.pieces[0][1:], *reason.pieces[1:]))


def misplaced(reason: Reason, other: Reason) -> Reason | None:
    """Another move's claim, on this move's line. By chance, a few of these are true."""
    return (
        replace(other, about=reason.about, line=reason.line) if other.kind != reason.kind else None
    )


PLANTS: dict[str, Callable[[Reason, Reason], Reason | None]] = {
    "more material than the line wins": inflated,
    "the wrong piece": misnamed,
    "another move's claim": misplaced,
}


def print_checks(cases: Sequence[Case]) -> int:
    claims = [(case, reason) for case in cases for reason in case.move.reasons]
    refuted = [(case, r, why) for case, r in claims if (why := refutation(*case, r))]
    for case, reason, why in refuted:
        print(
            f"{case.board.fen()} {reason.form} {reason.line} {reason.text} ({why})", file=sys.stderr
        )
    rows = [("Claims refuted", f"{len(refuted)} of {len(claims):,}")]
    others = random.Random(1).sample([reason for _, reason in claims], len(claims))
    for name, plant in PLANTS.items():
        planted = [(case, plant(r, other)) for (case, r), other in zip(claims, others, strict=True)]
        caught = [bool(refutation(*case, false)) for case, false in planted if false]
        rows.append((f"Caught when planted: {name}", f"{sum(caught):,} of {len(caught):,}"))
    print_table(("The checker", "Result"), *rows)
    return len(refuted)


def sample_text(cases: Sequence[Case], seed: int, size: int = 200) -> str:
    """Half are errors. Moves without a reason are counted by the coverage, and left out here."""
    dice, told = random.Random(seed), [case for case in cases if has_reason(case.move)]
    errors = [case for case in told if case.move.loss >= 5]
    others = [case for case in told if case.move.loss < 5 and case.move.kind != "book"]
    drawn = dice.sample(errors, size // 2) + dice.sample(others, size // 2)
    dice.shuffle(drawn)
    return "\n".join(_for_a_reader(number, *case) for number, case in enumerate(drawn, 1))


def _for_a_reader(number: int, board: chess.Board, move: Move) -> str:
    def line(variation: Variation | None) -> str:
        return f"{variation.evaluation.text} {' '.join(variation.san)}" if variation else "none"

    earlier = board.copy()
    last = earlier.san(earlier.pop()) if board.move_stack else "none"
    return (
        f"#{number} {board.fen()}\n{board}\n"
        f"Previous move: {last}. {move.color.title()} played {move.san}: {move.label}, "
        f"losing {move.loss} Win%.\nEngine before it: {line(move.best)}\n"
        f"Engine after it: {line(move.reply)}\nExplanation: {move.explanation}\n"
    )


def main() -> int:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--skip", type=int, default=READ_IN_EARLIER_ROUNDS)
    parser.add_argument("--sample", type=Path, help="the file to write")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rows = judged_games(options.data)[DEVELOPED_ON:]
    club = [row for row in rows if all(row[side]["rating"] < CLUB_RATING for side in SIDES)]
    games = [game_of(row) for row in club[options.skip :][: options.games]]
    with Reviewer(options.jobs, options.cache) as reviewer:
        done = list(reviews(reviewer, games, "plyproof"))
    cases = [case for review in done for case in cases_of(review)]
    if options.sample:
        options.sample.write_text(sample_text(cases, options.seed), encoding="utf-8")
    moves = [case.move for case in cases]
    rest = [move for move in moves if move.loss < 5 and move.kind not in ("book", "forced")]
    added = [sum(p.nodes for p in r.probes) / sum(e.nodes for e in r.evidence) for r in done]
    print_table(
        (f"{len(done)} games of players under {CLUB_RATING}", "Result"),
        ("Moves that lose 5 or more, with a reason", share([m for m in moves if m.loss >= 5])),
        ("Moves that lose 10 or more", share([m for m in moves if m.loss >= 10])),
        ("Other moves out of book", share(rest)),
        ("Nodes that probes add", f"{sum(added) / len(added):.1%}, at most {max(added):.1%}"),
    )
    kinds = Counter(reason.kind for move in moves for reason in move.reasons)
    print_table(("Kind", "Reasons"), *kinds.most_common())
    return 1 if print_checks(cases) else 0


if __name__ == "__main__":
    sys.exit(main())
