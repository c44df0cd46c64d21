"""Finds the browsers that tests and benchmarks drive. `python -m tools.browsers` gets Chromium."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

_FEATURES_OFF = (
    # Chromium draws its own toolbar as web pages, for over a CPU-second in each new window.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton",
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
    # A second --disable-features replaces Playwright's, so these repeat it.
    "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,PaintHolding",
    "DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay",
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
)
CHROMIUM_FLAGS = [
    "--disable-quic",
    "--disable-gpu",
    f"--disable-features={','.join(_FEATURES_OFF)}",
]
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_NO_CHROMIUM = (
    "No Chromium was found. Install Chromium or Chrome, or set PLYPROOF_CHROMIUM to its program."
)


def find_chromium(playwright: Playwright) -> str | None:
    """The setting, else one on the path, else Playwright's own."""
    if setting := os.environ.get("PLYPROOF_CHROMIUM"):
        if not shutil.which(setting):
            raise SystemExit(f"PLYPROOF_CHROMIUM is {setting}, which is not a program.")
        return shutil.which(setting)
    names = (*_CHROMIUM_NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


def chromium(playwright: Playwright) -> str:
    if found := find_chromium(playwright):
        return found
    raise SystemExit(_NO_CHROMIUM)


def find_firefox(playwright: Playwright) -> str | None:
    names = (playwright.firefox.executable_path, "firefox-esr", "firefox")
    return next(filter(None, map(shutil.which, names)), None)


def find_webkit(playwright: Playwright) -> str | None:
    """Playwright's build, else WebKitGTK's MiniBrowser."""
    packaged = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    names = (playwright.webkit.executable_path, *map(str, packaged))
    return next(filter(None, map(shutil.which, names)), None)


def main() -> None:
    installers = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        installers.append(["sh", "-c", "apt-get update -qq && apt-get install -y -qq chromium"])
    with sync_playwright() as playwright:
        while not find_chromium(playwright) and installers:
            subprocess.run(installers.pop(0), check=False)
        print(f"Browser tests use {chromium(playwright)}")


if __name__ == "__main__":
    main()
