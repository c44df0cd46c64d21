"""A player is taken through a lost game."""

import chess
import pytest
from playwright.sync_api import expect

from e2e.support.board import (
    assert_accessible_in_both_themes,
    button,
    expect_position,
    hold_back_python,
    move_piece,
    open_saved,
)
from e2e.support.pages import PHONE, review
from tests.support.recorded import PGN, recorded_review

pytestmark = pytest.mark.parametrize("rulebook", [None])

LOST = recorded_review("elephant-trap", "plyproof")
GUIDE = LOST.report.guides["white"]
DECIDING = LOST.report.moves[LOST.report.story.decisive_ply - 1]
BEFORE = LOST.report.moves[DECIDING.ply - 2].fen
PAGE = [stop.ply for stop in GUIDE.stops].index(DECIDING.ply) + 1


def arrows(page):
    return page.locator(".cg-shapes line")


def test_a_lost_game_from_paste_to_practice(phone):
    assert review(phone, PGN["elephant-trap"]) == LOST.report.digest
    button(phone, "White").tap()
    expect(phone.get_by_test_id("headline")).to_contain_text("your 6.Nxd5")
    button(phone, "Go through the key moments").tap()
    for _ in range(PAGE - 1):
        button(phone, "Next").tap()

    stop = phone.get_by_test_id("stop")
    expect(stop).to_contain_text("You played 6.Nxd5 here")
    expect_position(phone, BEFORE)
    expect(arrows(phone)).to_have_count(0)
    move_piece(phone, "e2e4")
    expect(stop).to_contain_text("Not this one")
    button(phone, "Retry").tap()
    button(phone, "Hint").tap()
    expect(stop).to_contain_text(GUIDE.stops[PAGE - 1].hints[0].text)
    expect(arrows(phone)).to_have_count(0)
    move_piece(phone, DECIDING.best.uci[0])
    expect(stop).to_contain_text("That’s it")

    button(phone, "Show why").tap()
    expect(stop).to_contain_text(GUIDE.stops[PAGE - 1].text)
    expect(arrows(phone)).not_to_have_count(0)
    assert_accessible_in_both_themes(phone)
    for _ in GUIDE.stops[PAGE - 1 :]:
        button(phone, "Next").tap()

    takeaways = phone.get_by_test_id("takeaways")
    expect(takeaways.get_by_role("heading", level=3)).to_have_text(
        [each.title for each in GUIDE.takeaways]
    )
    takeaways.get_by_role("link", name="Practise").first.tap()
    expect_position(phone, BEFORE)
    move_piece(phone, DECIDING.best.uci[0])
    expect(phone.get_by_role("heading", name="Solved")).to_be_visible()
    phone.go_back()
    expect(takeaways).to_be_visible()


def test_the_guide_outlasts_a_reload_and_yields_to_one_tap_or_the_setting(new_page):
    page = new_page(PHONE, seeded=False)
    hold_back_python(page)
    open_saved(page, LOST, side="white")
    page.goto(f"./#/game/saved?stop={PAGE}")
    page.reload()
    expect_position(page, BEFORE)
    button(page, "All moves").tap()
    expect(page.get_by_test_id("move-card")).to_contain_text(DECIDING.explanation)

    button(page, "Options").tap()
    page.get_by_role("dialog").get_by_text("All moves").tap()
    page.goto("./#/game/saved")
    page.reload()
    button(page, "Guided review").tap()
    expect(page.get_by_test_id("headline")).to_have_text(GUIDE.opening)


def test_a_named_move_plays_on_the_board_before_python_has_started(new_page):
    page = new_page(PHONE, seeded=False)
    hold_back_python(page)
    open_saved(page, LOST, DECIDING.ply)
    cited = DECIDING.citations[0]
    button(page.get_by_test_id("explanation"), cited.text.split()[0]).first.tap()
    board = chess.Board(cited.fen)
    board.push_san(cited.text.split()[0].rpartition(".")[2])
    expect_position(page, board.fen())
    page.go_back()
    expect_position(page, DECIDING.fen)

    button(page, "Why").tap()
    expect(page.get_by_test_id("reasons")).to_contain_text(DECIDING.reasons[-1].text)


def test_the_side_of_a_saved_player_is_not_asked_for(phone):
    phone.goto("./#/game/none")
    expect(phone.get_by_role("alert")).to_contain_text("not in this device")
    phone.evaluate("""() => new Promise((done) => {
      indexedDB.open("plyproof-library").onsuccess = ({target: {result}}) => {
        const saving = result.transaction("players", "readwrite");
        saving.objectStore("players").put({id: "1", name: "Ann", aliases: ["annak"]});
        saving.oncomplete = () => done(result.close());
      };
    })""")
    phone.goto("./#/")
    review(phone, '[White "AnnaK"]\n' + PGN["elephant-trap"].replace('[White "?"]\n', ""))
    expect(phone.get_by_test_id("headline")).to_have_text(GUIDE.opening)
