import os
import shutil

import pytest

from tests.web.running import PATIENCE, Server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    names = [os.environ.get("CSPUZ_BROWSER"), "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, filter(None, names))), None)
    if path is None:
        pytest.skip("the page's tests need Chromium on PATH, or its path in CSPUZ_BROWSER")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def context(browser, server):
    """Shared, for the sake of its cache."""
    return browser.new_context(base_url=server.address, locale="en-GB", has_touch=True)


@pytest.fixture
def page(context, server):
    """Fails the test if a script fails, the security policy objects, or another host is asked."""
    page, faults = context.new_page(), []
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", faults.append)
    page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
    own = (server.address, "data:", "blob:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield page
    if not page.is_closed():
        page.evaluate("localStorage.clear()")
        page.close()
    assert faults == []
