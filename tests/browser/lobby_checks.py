"""What the tests of the lobby, the join page and the panels share."""

import re

from axe_playwright_python.sync_playwright import Axe

GAME = "squishy-eggs"
AT_A_TABLE = re.compile(r"/table/")
TOO_SMALL = """() => [...document.querySelectorAll("button, a, input, textarea")]
    .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => one.outerHTML)"""
SCROLLS_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll(".dialog-body")]
    .some((one) => one.scrollWidth > one.clientWidth)"""
BROKEN_WORDS = """(selector) => {
    const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
    const [range, broken] = [new Range(), []];
    while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
        }
    }
    return broken;
}"""


def assert_usable(page):
    """Nothing for axe to report, nothing too small to tap, and nothing off to the side."""
    page.evaluate("Promise.allSettled(document.getAnimations().map((one) => one.finished))")
    # Preloading would have axe fetch each imported stylesheet again, from the wrong folder.
    found = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]})
    assert found.violations_count == 0, found.generate_report()
    assert page.evaluate(TOO_SMALL) == []
    assert not page.evaluate(SCROLLS_SIDEWAYS)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def new_table(server, name=None, **order):
    table = server.api("POST", "/api/tables", {"game": GAME, "seed": 1, **order})
    if name:
        server.api("PATCH", f"/api/tables/{table['id']}", {"name": name})
    return table
