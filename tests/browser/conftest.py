import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.serving import HOST_NAME

SIZES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "tablet": {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
}
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""
NO_PACING = 'if (location.protocol === "http:") localStorage.setItem("tabletale.pace", "0")'

# Only a failing test waits this long, and a busy machine must not be what fails it.
PATIENCE_MILLISECONDS = 40_000
expect.set_options(timeout=PATIENCE_MILLISECONDS)


@pytest.fixture(scope="module")
def browser():
    """One for each module: while Playwright runs, no other test in this thread can start an event loop."""
    # The headless shell is the same Chromium without its windows and toolbars, and opens pages much faster.
    wanted = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = [wanted, "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("This test needs Chromium. Put it on the PATH, or set CHROMIUM to where it is.")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def complaints():
    heard = []
    yield heard
    assert heard == []


@pytest.fixture
def open_page(browser, server, complaints):
    """Opens a page as a device of its own. Any console error, breach of the content security policy or
    request off this machine fails the test, unless it contains one of the texts in `allow`.

    It asks for `server` so that its pages close before the server stops.
    """
    contexts = []

    def open_page(url, size="desktop", pace=False, allow=()):
        def complain(text):
            if not any(expected in text for expected in allow):
                complaints.append(text)

        def heard(message):
            if message.type == "error":
                complain(f"{message.text} ({message.location['url']})")

        def asked(request):
            if urlsplit(request.url).hostname not in (None, "127.0.0.1", "localhost", HOST_NAME):
                complain(f"A request left the machine: {request.url}")

        context = browser.new_context(base_url=server.url, **SIZES[size])
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.add_init_script(REPORT_VIOLATIONS)
        if not pace:
            context.add_init_script(NO_PACING)
        context.on("console", heard)
        context.on("weberror", lambda event: complain(f"Uncaught: {event.error.stack or event.error}"))
        context.on("request", asked)
        page = context.new_page()
        page.on("websocket", asked)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
