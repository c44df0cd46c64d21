"""A served app, and pages in Chromium that fail their test on a console error."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.support.pages import DESKTOP, PHONE, TIMEOUT_MS, seed_search_cache
from e2e.support.serving import served
from e2e.support.static import static_host
from tools.browsers import CHROMIUM_FLAGS, chromium

expect.set_options(timeout=TIMEOUT_MS / 2)

# V8 would spend 3 CPU-seconds on optimising Pyodide for each page, which is closed before that
# pays. The engine still gets optimised. test_determinism.py runs without these flags.
_OPTIMISE_LESS = (
    "--js-flags=--wasm-tiering-budget=100000000 "
    "--no-wasm-inlining --no-wasm-loop-unrolling --no-wasm-loop-peeling"
)
# With the searches cached, a second engine would only be started. `report_hardware` overrides it.
_ONE_CORE = "Object.defineProperty(Navigator.prototype, 'hardwareConcurrency', {value: 1})"


class Console:
    """Collects the errors of every page and worker in a test."""

    def __init__(self):
        self._errors = []
        self._allowed = []

    def watch(self, context):
        context.on("console", self._hear)
        context.on("weberror", lambda error: self._errors.append(f"uncaught: {error.error}"))

    def allow(self, pattern):
        """For an error that the test provokes. The pattern sees the text and the address."""
        self._allowed.append(pattern)

    def unexpected(self):
        return [e for e in self._errors if not any(re.search(p, e) for p in self._allowed)]

    def _hear(self, message):
        # Only the image on which a cache is seeded has no icon; the browser asks for one later.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self._errors.append(f"{message.text} ({message.location['url']})")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(
        executable_path=chromium(playwright), args=[*CHROMIUM_FLAGS, _OPTIMISE_LESS]
    ) as launched:
        yield launched


@pytest.fixture(scope="session")
def app_url(tmp_path_factory):
    """The address of `plyproof serve`, with its closing slash."""
    with served(tmp_path_factory.mktemp("server")) as address:
        yield address


@pytest.fixture
def host():
    """The built app on a plain static host, whose answers the test can change.

    Ask for a host before `new_page`: then it outlives the pages, and cuts off no download.
    """
    with static_host() as started:
        yield started


@pytest.fixture
def console():
    watcher = Console()
    yield watcher
    assert not watcher.unexpected()


@pytest.fixture
def rulebook():
    """The rulebook that the player has chosen, and whose labels and digests the tests expect.

    Such a player has turned the guide off too.
    For the app's own defaults, use `@pytest.mark.parametrize("rulebook", [None])`.
    """
    return "chessgrader"


@pytest.fixture
def prepare(console, rulebook):
    """Sets a new browser context up for a test."""

    def set_up(context):
        context.set_default_timeout(TIMEOUT_MS)
        console.watch(context)
        if rulebook:
            # A blank page has no storage, and a choice that the test makes must outlast a reload.
            choice = f"localStorage['plyproof.v1.rulebook'] ??= JSON.stringify('{rulebook}')"
            choice += "; localStorage['plyproof.v1.guided'] ??= 'false'"
            context.add_init_script(f"try {{ {choice} }} catch {{}}")

    return set_up


@pytest.fixture
def new_page(request, browser, prepare):
    """Makes a page on a new device, not yet at the app. `page.goto("#/library")` is relative.

    Options are those of Playwright's `new_context`. The search cache holds the recorded results
    unless `seeded` is false. Service workers are off unless `service_workers="allow"`.
    """
    contexts = []

    def make(device=DESKTOP, *, seeded=True, **options):
        options = {"service_workers": "block"} | device | options
        address = options.pop("base_url", None) or request.getfixturevalue("app_url")
        contexts.append(context := browser.new_context(base_url=address, **options))
        prepare(context)
        page = context.new_page()
        if seeded:
            context.add_init_script(_ONE_CORE)
            seed_search_cache(page, address)
        return page

    yield make
    for context in contexts:
        context.close()


def _at_start(page):
    page.goto("./")
    return page


@pytest.fixture
def phone(new_page):
    return _at_start(new_page(PHONE))


@pytest.fixture
def desktop(new_page):
    return _at_start(new_page(DESKTOP))


@pytest.fixture(params=["phone", "desktop"])
def page(request):
    """Runs the test at both sizes."""
    return request.getfixturevalue(request.param)
