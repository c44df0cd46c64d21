"""The share page: the app's own page, with the tags that chat apps turn into a preview."""

import re
from html import escape

from plyproof.model.report import Move
from plyproof.review.document import Review
from plyproof.rulebooks import rulebook_named
from plyproof_server.http.body import AnyRequest
from plyproof_server.site.routes import index_html
from plyproof_server.storage.shares import Share

_HEAD = re.compile(r"<head[^>]*>\s*(<meta charset[^>]*>)?", re.IGNORECASE)
_OWN_TAGS = re.compile(
    r'<title>.*?</title>|<meta\s+(name="description"|property="og:)[^>]*>', re.DOTALL
)
_LONGEST_NAME = 60


def share_page(share: Share | None, request: AnyRequest) -> str:
    title, description = _summary(share, request.query_params.get("ply", ""))
    # Not `request.url`, which fails on a malformed Host and forgets a closing slash.
    origin = f"{request.scope['scheme']}://{request.headers.get('host', '')}"
    ends_in_slash = request.scope["raw_path"].partition(b"?")[0].endswith(b"/")
    properties = {
        "og:site_name": "Plyproof",
        "og:type": "website",
        "og:title": title,
        "og:description": description,
        "og:image": f"{origin}/icon-512.png",
    }
    tags = [
        # The page's addresses are relative to the app, so that it runs under any path.
        f'<base href="{"../../" if ends_in_slash else "../"}">',
        f"<title>{escape(title)} · Plyproof</title>",
        f'<meta name="description" content="{escape(description)}">',
        '<meta name="twitter:card" content="summary">',
        *(f'<meta property="{key}" content="{escape(text)}">' for key, text in properties.items()),
    ]
    page = _OWN_TAGS.sub("", index_html())
    return _HEAD.sub(lambda head: "\n".join([head[0], *tags]), page, count=1)


def _summary(share: Share | None, ply: str) -> tuple[str, str]:
    if share is None:
        return "No such review", "This review has been deleted, or the link is incomplete."
    review = share.review()
    title = f"{_name(review, 'White')} vs {_name(review, 'Black')}"
    if share.standing.status == "rejected":
        return title, "This review was rejected: the engine does not give the results in it."
    if not share.standing.regraded:
        return title, "This review is unproven: no published rulebook gave its grades."
    report = review.report
    sides = {"White": report.white.accuracy, "Black": report.black.accuracy}
    accuracies = ", ".join(f"{side} {value}%" for side, value in sides.items() if value is not None)
    move = next((move for move in report.moves if str(move.ply) == ply), None)
    lead = _about(review, move) if move else report.story.headline
    return title, f"{lead} Accuracy: {accuracies}." if accuracies else lead


def _about(review: Review, move: Move) -> str:
    played = f"{move.number}{'.' if move.color == 'white' else '...'}{move.san}"
    rulebook = rulebook_named(review.rulebook.id, review.rulebook.version)
    names = {label.id: label.name for label in rulebook.labels}
    label = "" if move.kind == "none" else f": {names.get(move.label, move.label)}"
    return f"{played}{label}. {move.explanation}".strip()


def _name(review: Review, side: str) -> str:
    words = review.game.tags.get(side, "").split()
    name = "".join(filter(str.isprintable, " ".join(words)[:_LONGEST_NAME]))
    return name if name.strip("? ") else side
