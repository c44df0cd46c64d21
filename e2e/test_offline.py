"""One visit, then no network; updates; static hosts; plain http://."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from e2e.support import faults
from e2e.support.board import assert_accessible_in_both_themes
from e2e.support.pages import (
    DESKTOP,
    PHONE,
    TIMEOUT_MS,
    final_digest,
    review,
    start_review,
)
from e2e.support.serving import PLYPROOF, served
from e2e.support.static import static_host
from plyproof_server.site import APP
from tests.support.recorded import PGN, recorded_review
from tools.browsers import CHROMIUM_FLAGS, chromium

DIGEST = recorded_review("fools-mate").report.digest


@pytest.fixture
def same_profile(playwright, tmp_path, prepare):
    """Starts the browser anew each time, on one profile."""

    @contextmanager
    def launch(*flags):
        with playwright.chromium.launch_persistent_context(
            tmp_path / "profile",
            executable_path=chromium(playwright),
            args=[*CHROMIUM_FLAGS, *flags],
            **PHONE,
        ) as context:
            prepare(context)
            yield context.pages[0]

    return launch


def offline_stage(page, address, stage):
    page.goto(f"{address}#/settings")
    expect(page.get_by_test_id("offline")).to_have_attribute(
        "data-stage", stage, timeout=TIMEOUT_MS
    )


def test_after_one_visit_a_restarted_browser_reviews_without_the_server(same_profile, tmp_path):
    with served(tmp_path) as address, same_profile() as page:
        offline_stage(page, address, "ready")
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        session.send("Network.clearBrowserCache")

    with same_profile() as page:
        page.goto(address)
        assert review(page, PGN["fools-mate"]) == DIGEST

        target = json.loads((APP / "manifest.webmanifest").read_text())["share_target"]
        page.goto(f"{address}{target['action']}?{target['params']['text']}=1.+e4+e5+2.+Qh5")
        expect(page.get_by_role("main")).to_be_visible()


def test_an_export_works_under_a_sub_path_and_asks_no_other_origin(new_page, tmp_path):
    subprocess.run([PLYPROOF, "export-site", tmp_path / "club" / "chess"], check=True)
    with static_host(tmp_path) as host:
        address = f"{host.address}club/chess/"
        page = new_page(DESKTOP, seeded=False, base_url=address, service_workers="allow")
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        offline_stage(page, address, "ready")
    page.goto(address)
    assert review(page, PGN["fools-mate"]) == DIGEST
    assert [url for url in asked if not url.startswith((address, "data:", "blob:"))] == []


@pytest.mark.thorough
def test_plain_http_on_a_local_network_reviews_and_asks_for_https(same_profile, host):
    address = f"http://laptop.test:{host.server_port}/"
    with same_profile(
        "--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"
    ) as page:
        page.goto(address)
        assert page.evaluate("[isSecureContext, !!crypto.subtle]") == [False, False]
        assert review(page, PGN["fools-mate"]) == DIGEST
        offline_stage(page, address, "insecure")
        expect(page.get_by_test_id("offline")).to_contain_text("Offline use needs HTTPS")


def publish_a_new_version(site):
    """Renames the page's script, as a build after any change would."""
    old = re.search(r"assets/index-[\w-]+\.js", (site / "index.html").read_text())[0]
    (site / old).rename(site / "assets" / "index-new.js")
    for name in ("index.html", "sw.js"):
        text = (site / name).read_text().replace(old, "assets/index-new.js")
        (site / name).write_text(text.replace('"revision": "', '"revision": "new'))
    return old


def script_of(page):
    return page.locator("script[type=module]").get_attribute("src")


def look_for_updates(page):
    """Returns when the browser has installed or refused what it found, and says which."""
    return page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    }""")


@pytest.fixture
def installed(new_page, tmp_path):
    site = shutil.copytree(APP, tmp_path / "site", ignore=shutil.ignore_patterns("*.br", "*.gz"))
    with static_host(site) as host:
        page = new_page(DESKTOP, seeded=False, base_url=host.address, service_workers="allow")
        faults.hold_searches(page)
        offline_stage(page, host.address, "ready")
        yield page, host


def test_an_update_waits_for_the_review_and_for_the_other_tab(installed):
    page, host = installed
    page.goto("#/")
    start_review(page, PGN["fools-mate"])
    page.evaluate("searchHeld")
    old = publish_a_new_version(host.folder)
    assert look_for_updates(page) == "installed"

    other = page.context.new_page()
    other.goto("#/settings")
    other.get_by_role("button", name="Update now").click()
    expect(other.get_by_text("Close Plyproof's other tabs")).to_be_visible()
    assert script_of(other).endswith(old)
    other.close()

    update = page.get_by_role("button", name="Update", exact=True)
    expect(update).to_have_count(0)
    page.evaluate("releaseSearches()")
    assert final_digest(page) == DIGEST
    with page.expect_event("load"):
        update.click()
    assert script_of(page).endswith("index-new.js")
    assert final_digest(page) == DIGEST


def test_a_half_published_version_is_not_kept(installed, console):
    console.allow("different versions|integrity|Failed to fetch|ERR_FAILED")
    page, host = installed
    stale = (host.folder / "index.html").read_bytes()
    old = publish_a_new_version(host.folder)

    host.changes = {"index-new.js": lambda script: script[:-9]}
    assert look_for_updates(page) == "redundant"
    host.changes = {"index.html": lambda _: stale}
    assert look_for_updates(page) == "redundant"
    host.changes = {}
    page.reload()
    assert script_of(page).endswith(old)
    expect(page.get_by_role("button", name="Update now")).to_be_visible()


def test_a_player_checks_a_device(new_page):
    page = new_page(PHONE)
    page.goto("#/settings")
    page.get_by_role("link", name="Check this device").click()
    page.get_by_role("button", name="Quick check").click()
    expect(page.get_by_test_id("verdict")).to_contain_text(
        "gives the same grades", timeout=4 * TIMEOUT_MS
    )
    expect(page.get_by_role("cell", name="Same")).to_have_count(2)
    assert_accessible_in_both_themes(page)
    page.set_viewport_size(DESKTOP["viewport"])
    assert_accessible_in_both_themes(page)
