"""How soon a brush stroke shows in the Maker, on a map of ours and on much larger ones.

python benchmarks/painting.py

Both figures are the page's own CPU time. A stroke has shown once Chromium has drawn the next frame, with the
brush's swatch on the square, and the mark for that is 100 ms. It has dried once the game's own drawing has
taken the swatch's place, which on a large map waits for a pause.
"""

import shutil
from statistics import median
from tempfile import TemporaryDirectory

from loading import BROWSERS, LOOPBACK_ONLY
from maker import GAME, largest_chapter
from msgspec import json
from playwright.sync_api import sync_playwright
from serving import serve

TAPS = 7
PAINT_A_SQUARE = """(number) => {
  document.querySelectorAll('.map-surface .square:not([aria-label*=","])')[number * 3].click();
  return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}"""


def measure(browser, server, side):
    order = {"game": GAME, "adventure": largest_chapter().id}
    folder = json.decode(server.ask("POST", "/api/workshop/copies", order))["folder"]
    path = f"/api/workshop/packs/{folder}"
    place = [
        "sections",
        next(iter(json.decode(server.ask("GET", f"{path}/draft"))["doc"]["sections"])),
        "map",
    ]
    if side:
        rows = "".join(
            " ".join("T.~~.:.."[(x // 2 + y // 3) % 8] for x in range(side)) + "\n" for y in range(side)
        )
        server.ask(
            "POST", f"{path}/edits", {"id": "1", "edits": [{"op": "set", "place": place, "value": rows}]}
        )
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.set_default_timeout(120_000)
    page.route("**/hardness", lambda route: route.abort())
    page.goto(f"http://127.0.0.1:{server.port}/workshop#key={server.key}&pack={folder}")
    page.locator(".map-brushes [data-key=fold]").click()
    page.locator(".map-brushes [data-key=Crate]").click()
    page.wait_for_selector(".map-surface .backdrop img[src]")
    page.wait_for_timeout(2000)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(one["value"] for one in metrics if one["name"] == "TaskDuration")

    shown, dried = [], []
    for number in range(TAPS):
        before = spent()
        page.evaluate(PAINT_A_SQUARE, number)
        shown.append(spent() - before)
        page.wait_for_function("() => !document.querySelector('.map-ink image')", polling=200)
        dried.append(spent() - before)
    page.close()
    return median(shown), median(dried)


def main():
    with TemporaryDirectory() as data, serve(data) as server, sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, BROWSERS)))
        browser = playwright.chromium.launch(executable_path=path, args=LOOPBACK_ONLY)
        for name, side in (("our largest chapter", 0), ("30 by 30", 30), ("100 by 100", 100)):
            shown, dried = measure(browser, server, side)
            print(f"{name}: a stroke shows in {shown:.0f} ms, and dries in {dried:.0f} ms")
        browser.close()


if __name__ == "__main__":
    main()
