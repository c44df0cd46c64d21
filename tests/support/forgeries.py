"""Reviews that someone has tampered with, each as carefully as the forger can."""

from msgspec.structs import replace

from plyproof import Analysis
from plyproof.review.digest import digest_of


def resealed(review, **changes):
    """The changed review, with a digest that fits it."""
    review = replace(review, **changes)
    return replace(review, report=replace(review.report, digest=digest_of(review)))


def with_first_move(review, **changes):
    first, *rest = review.report.moves
    return replace(review, report=replace(review.report, moves=(replace(first, **changes), *rest)))


def with_first_line(review, **changes):
    first, *rest = review.evidence
    lines = (replace(first.lines[0], **changes), *first.lines[1:])
    return replace(review, evidence=(replace(first, lines=lines), *rest))


def changed_label(review):
    return resealed(with_first_move(review, label="brilliant"))


def illegal_line(review):
    return resealed(with_first_line(review, pv=(review.evidence[0].lines[0].pv[0], "a1h8")))


def missing_search(review):
    return resealed(review, evidence=review.evidence[1:])


def extra_search(review):
    return resealed(review, evidence=(*review.evidence, replace(review.evidence[0], nodes=50_000)))


def another_engine(review):
    return resealed(review, engine=replace(review.engine, id="stockfish-16/nn-5af11540bbfe"))


def one_centipawn_off(review):
    """Regraded from the false score, so that nothing but the engine can tell."""
    analysis = Analysis(review.game, review.rulebook.id)
    # Any search that has no mate will do: it is brought to the front.
    evidence = sorted(review.evidence, key=lambda result: result.lines[0].cp is None)
    wrong = with_first_line(replace(review, evidence=evidence), cp=evidence[0].lines[0].cp + 1)
    for result in wrong.evidence:
        analysis.add(result)
    return analysis.review(review.engine)


def version_zero(review):
    """A version that never was, with one search and every move Brilliant."""
    moves = tuple(replace(move, label="brilliant") for move in review.report.moves)
    return resealed(
        review,
        rulebook=replace(review.rulebook, version=0),
        evidence=review.evidence[:1],
        report=replace(review.report, moves=moves),
    )


def with_tags(review, **tags):
    return replace(review, game=replace(review.game, tags=review.game.tags | tags))


def absurd_multipv(review):
    first, *rest = review.evidence
    return resealed(review, evidence=(replace(first, multipv=10**30), *rest))


CAUGHT_ON_SUBMISSION = [
    (absurd_multipv, "evidence"),
    (changed_label, "digest"),
    (illegal_line, "evidence"),
    (missing_search, "plan"),
    (extra_search, "plan"),
    (another_engine, "engine"),
    (version_zero, "rulebook"),
]
