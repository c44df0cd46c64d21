"""Builds what the page sends away, and reads links that carry a game."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from plyproof.bridge import exposed
from plyproof.bridge._links import MOST_BYTES, packed, unpacked
from plyproof.grade.turns import turns_of
from plyproof.model.errors import DocumentError
from plyproof.model.game import Game, replay, without_names
from plyproof.pgn.remarks import cut_off_notes
from plyproof.review.document import Review, RulebookVersion, encode_review
from plyproof.review.sharing import Disagreement, keys_of
from plyproof.review.verify import verify_share


class PreparedShare(Struct, frozen=True):
    """Its id and token are known before it is sent, so it can be linked and deleted offline."""

    id: str
    delete_token: str
    body: str


class LinkedGame(Struct, frozen=True):
    game: Game
    rulebook: RulebookVersion
    digest: str
    """The sharer's, to compare with the visitor's."""


@exposed
def prepare_share(review: Review, key: str, names: bool, comments: bool) -> PreparedShare:
    # The report is made again, as its wording may quote what is left out.
    shared = verify_share(replace(review, game=_reduced(review.game, names, comments)))
    keys = keys_of(key)
    return PreparedShare(keys.id, keys.delete_token, encode_review(shared).decode())


@exposed
def prepare_disagreement(review: Review, ply: int, expected: str, comment: str) -> str:
    turns = turns_of(review.game)[max(0, ply - 2) : ply]
    disputed = turns[-1]
    around = {(each.root, each.since) for turn in turns for each in (turn.before, turn.after)}
    dispute = Disagreement(
        fen=disputed.before.fen,
        chess960=review.game.chess960,
        move=disputed.uci,
        label=review.report.moves[ply - 1].label,
        expected=expected,
        comment=comment.strip(),
        rulebook=review.rulebook,
        engine=review.engine,
        evidence=tuple(each for each in review.evidence if (each.fen, each.moves) in around),
    )
    return msgspec.json.encode(dispute).decode()


@exposed
def make_game_link(review: Review, names: bool, comments: bool) -> str:
    game = _reduced(review.game, names, comments)
    linked = msgspec.json.encode(LinkedGame(game, review.rulebook, review.report.digest))
    if len(linked) > MOST_BYTES:
        raise DocumentError("This game's comments are too long for a link. Leave them out.")
    return packed(linked)


@exposed
def read_game_link(text: str) -> LinkedGame:
    linked = unpacked(text, LinkedGame)
    replay(linked.game)
    return linked


def _reduced(game: Game, names: bool, comments: bool) -> Game:
    """Comments can name the players, so they leave with the names."""
    if not names:
        return replace(without_names(game), notes=cut_off_notes(game))
    return game if comments else replace(game, notes=cut_off_notes(game))
