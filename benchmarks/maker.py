"""How soon an edit shows in the Maker, in our largest chapter and in a new one. The mark is 100 ms.

python benchmarks/maker.py

Each figure is the page's own CPU time up to the next frame, by Chromium's thread clock, in the chapter's
slowest place. The last is the server's, which holds nothing up. long_book.py does the same for a book.
"""

import shutil
from statistics import median
from tempfile import TemporaryDirectory

from loading import BROWSERS, LOOPBACK_ONLY
from msgspec import json
from playwright.sync_api import sync_playwright
from serving import serve

from tabletale.engine.registry import find_game
from tabletale.packs import adventures

GAME, TRIES = "squishy-eggs", 5


def measure(server, page, folder):
    page.goto(f"http://127.0.0.1:{server.port}/workshop#key={server.key}&pack={folder}")
    page.wait_for_selector(".graph-node")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(one["value"] for one in metrics if one["name"] == "TaskDuration")

    def type_a_letter():
        before = spent()
        page.keyboard.insert_text("a")
        return spent() - before

    shown, saved = [], []
    for place in page.locator(".graph-node").all():
        place.dispatch_event("click")
        page.locator(".stage-story textarea").nth(1).focus()
        before = server.cpu_seconds
        with page.expect_response("**/draft"):
            page.keyboard.insert_text("a")
        saved.append(1000 * (server.cpu_seconds - before))
        page.wait_for_timeout(500)
        with page.expect_response("**/draft"):
            shown.append(median(type_a_letter() for _ in range(TRIES)))
    return f"a typed letter {max(shown):.0f} ms, the server's saving and checking {median(saved):.0f} ms"


def largest_chapter():
    return max(adventures(find_game(GAME)), key=lambda chapter: sum(map(len, chapter.files.values())))


def main():
    largest = largest_chapter()
    orders = {
        "a new chapter": ("/api/workshop/packs", {"game": GAME}),
        largest.name: ("/api/workshop/copies", {"game": GAME, "adventure": largest.id}),
    }
    with TemporaryDirectory() as data, serve(data) as server, sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, BROWSERS)), None)
        browser = playwright.chromium.launch(executable_path=program, args=LOOPBACK_ONLY)
        for name, order in orders.items():
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.set_default_timeout(120_000)
            page.route("**/hardness", lambda route: route.abort())
            print(f"{name}: {measure(server, page, json.decode(server.ask('POST', *order))['folder'])}")
            page.close()


if __name__ == "__main__":
    main()
