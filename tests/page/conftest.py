import shutil

import pytest

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
]


@pytest.fixture
def phones():
    """Makes phones in one Chromium. A fault in any page's scripts fails the test."""
    from playwright.sync_api import sync_playwright

    from tests.page.phone import Phone

    made = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)

        def make(**options):
            made.append(Phone(browser, **options))
            return made[-1]

        yield make
        browser.close()
    assert [fault for phone in made for fault in phone.faults] == []


@pytest.fixture
def phone(phones):
    return phones()
