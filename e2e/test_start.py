"""The start screen: the box, files, the clipboard and what other apps share."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from e2e.sites import FOOLS_MATE, SCHOLARS_MATE
from e2e.starting import MARKUP, NARROW, assert_usable, digest, home
from e2e.support.pages import (
    DESKTOP,
    PHONE,
    final_digest,
    review,
    start_review,
)

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
}"""


def pgn_file(name, text, encoding="utf-8"):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode(encoding)}


@pytest.mark.parametrize("device", [NARROW, DESKTOP], ids=["phone", "desktop"])
def test_every_way_in_leads_to_the_same_review(new_page, device):
    page = new_page(device, permissions=["clipboard-read", "clipboard-write"])
    page.goto("./")
    assert_usable(page)
    assert review(page, "Hi!\n1. e4 e5 2. Lc4 Sc6\n\n3. Dh5 Sf6 4. Dxf7#") == digest(
        "scholars-mate"
    )

    home(page)
    expect(page.get_by_role("textbox", name="Game")).to_be_empty()
    page.get_by_role("button", name="Try a sample").click()
    assert final_digest(page) == digest("opera")

    home(page)
    page.evaluate("(text) => navigator.clipboard.writeText(text)", FOOLS_MATE)
    page.get_by_role("button", name="Paste").click()
    assert final_digest(page) == digest("fools-mate")

    home(page)
    page.evaluate(DROP, ["game.pgn", SCHOLARS_MATE])
    assert final_digest(page) == digest("scholars-mate")

    home(page)
    page.get_by_role("link", name=re.compile("Morphy")).click()
    assert final_digest(page) == digest("opera")


def test_what_cannot_be_reviewed_says_why_and_nothing_is_lost(new_page):
    page = new_page(NARROW)
    page.goto("./")
    for text, words in [
        ("", "The box is empty"),
        ("Dear Anna, see you", "This is not PGN"),
        ("https://example.org/game/12", "leads to no game or player"),
        ("https://www.chess.com/game/computer/12", "games against bots"),
        ("https://lichess.org/study/abcdefgh", "a study or a broadcast"),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "a king is missing"),
        ('[Variant "Atomic"] 1. e4', "Its variant is Atomic"),
    ]:
        start_review(page, text)
        expect(page.get_by_role("alert")).to_contain_text(words)
    page.get_by_role("button", name="Paste").click()
    expect(page.get_by_role("alert")).to_contain_text("Paste into the box instead")

    overlong = f'[White "{MARKUP}"] 1. f3 e5 2. g4 Qh4# 3. Kf2'
    start_review(page, overlong)
    expect(page.get_by_role("alert")).to_contain_text("Game 1 (<img src=x onerror")
    expect(page.get_by_role("alert")).to_contain_text("3. Kf2 is illegal")
    assert_usable(page)
    page.get_by_role("button", name="Review up to that move").click()
    assert final_digest(page) == digest("fools-mate")
    page.go_back()
    expect(page.get_by_role("textbox", name="Game")).to_have_value(overlong)

    start_review(page, "FEN: k7/8/8/8/8/8/8/KR6 w KQ -")
    expect(page).to_have_url(re.compile("#/explore"))
    expect(page.get_by_test_id("board")).to_have_attribute(
        "data-fen", "k7/8/8/8/8/8/8/KR6 w - - 0 1"
    )


@pytest.mark.parametrize("device", [NARROW, DESKTOP], ids=["phone", "desktop"])
def test_a_game_is_picked_from_files_by_searching(new_page, device):
    page = new_page(device)
    page.goto("./")
    club = [f'[White "Player {n}"]\n[Black "{MARKUP}"]\n\n{FOOLS_MATE}\n' for n in range(120)]
    club += [f'[White "Zoë Müller"]\n\n{SCHOLARS_MATE}\n', '[White "Slip"]\n\n1. e4 e5 2. Ke3 *\n']
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(
        [pgn_file("club.pgn", "".join(club), "utf-16"), pgn_file("a.txt", "Hi")]
    )

    rows = page.get_by_role("list", name="Games").get_by_role("listitem")
    expect(page.get_by_role("heading", name="122 games")).to_be_visible()
    expect(page.get_by_text("a.txt: This is not PGN")).to_be_visible()
    expect(rows).to_have_count(50)
    expect(rows.first).to_contain_text(MARKUP)
    page.get_by_role("button", name="Show more").click()
    expect(rows).to_have_count(122)

    page.get_by_role("searchbox").fill("slip")
    page.get_by_role("button", name="Slip").click()
    expect(page.get_by_role("alert")).to_contain_text("Game 122 (Slip – ?): Move 2. Ke3 is illegal")
    page.get_by_role("searchbox").fill("player 11")
    assert_usable(page)

    page.get_by_role("searchbox").fill("muller, zoe")
    expect(rows).to_have_count(1)
    rows.get_by_role("button").click()
    assert final_digest(page) == digest("scholars-mate")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("muller, zoe")


def test_a_shared_game_opens_once_the_download_has_shown_its_progress(new_page):
    page = new_page(PHONE)
    held = []
    page.context.route(re.compile(r"stockfish.*\.wasm"), lambda route: held.append(route))
    with page.expect_request(re.compile(r"stockfish.*\.wasm")):
        page.goto("./")
    bar = page.get_by_role("progressbar", name="Start-up")
    expect(bar).to_have_attribute("aria-valuenow", re.compile(r"^[1-9]\d?$"))
    held[0].continue_()
    page.context.unroute_all()
    expect(page.get_by_text("The engine is ready.")).to_be_visible()

    page.goto(f"./?{urlencode({'title': 'My game with 1. f3', 'text': FOOLS_MATE, 'url': ''})}")
    assert final_digest(page) == digest("fools-mate")
    assert "?" not in page.url
