"""The tab's memory in the phone profile, over games reviewed in a row without a reload."""

import argparse

import psutil
from playwright.sync_api import Browser, Page

from bench.long_game import endless_game
from bench.stopwatch import app_in_chromium, new_device, seconds_to_ready, time_review
from bench.tables import print_table
from e2e.support.pages import PHONE

_PLIES = 80


def tab_megabytes(browser: Browser) -> float:
    """The largest renderer, which holds the page and its workers: its proportional set size."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    sizes = [renderer.memory_full_info() for renderer in renderers]
    return max(getattr(size, "pss", size.uss) for size in sizes) / 1e6


def collected_megabytes(browser: Browser, page: Page) -> float:
    """Without the page's garbage, which the browser collects when it sees fit."""
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    page.wait_for_timeout(1_000)
    return tab_megabytes(browser)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    count = parser.parse_args().games
    sizes, collected = {}, {}
    with app_in_chromium() as (browser, address), new_device(browser, address, 8, PHONE) as page:
        seconds_to_ready(page)
        for number in range(1, count + 1):
            time_review(page, endless_game(_PLIES, seed=number))
            sizes[number] = tab_megabytes(browser)
            if number in (1, count):
                collected[number] = f"{collected_megabytes(browser, page):.0f} MB"
            page.goto("#/")
    shown = sorted({1, count // 3, 2 * count // 3, count} - {0})
    print_table(
        ["Games reviewed", *shown, "Highest (target 450 MB)"],
        ["Memory", *(f"{size:.0f} MB" for size in [*map(sizes.get, shown), max(sizes.values())])],
        ["After a garbage collection", *(collected.get(number, "") for number in shown), ""],
    )


if __name__ == "__main__":
    main()
