"""How soon an edit in the Maker shows and is saved, in our largest chapter and in a book of 1,000 pages.

python benchmarks/maker.py

An edit has shown once Chromium has drawn the next frame. The mark for that is 100 ms.
"""

import shutil
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from loading import BROWSERS, LOOPBACK_ONLY
from msgspec import json
from playwright.sync_api import sync_playwright
from serving import serve

from tabletale.engine.registry import find_game
from tabletale.packs import adventures

EDITS = 15
TYPE_A_LETTER = """async () => {
  const box = [...document.querySelectorAll(".workspace-stage textarea")].at(-1);
  const began = performance.now();
  box.focus();
  box.value += "a";
  box.dispatchEvent(new Event("input"));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}"""


def book(server, data, pages):
    folder = json.decode(server.ask("POST", "/api/workshop/packs", {"game": "robit-riddle"}))["folder"]
    words = "The corridor goes on, past a great many doors that are all pretending to be asleep. " * 3
    lines = ["pages:"]
    for n in range(1, pages + 1):
        choices = "".join(
            f"\n      - {{text: Door {to}, page: p{to}}}" for to in (n + 1, n + 7) if to <= pages
        )
        lines.append(f"  p{n}:\n    title: Room {n}\n    text: {words}\n    choices:{choices}")
    (data / "packs" / folder / "book.yaml").write_text("\n".join(lines), encoding="utf-8")
    return folder


def largest_chapter(server):
    chapters = adventures(find_game("squishy-eggs"))
    largest = max(chapters, key=lambda chapter: sum(map(len, chapter.files.values())))
    wanted = {"game": "squishy-eggs", "adventure": largest.id}
    return json.decode(server.ask("POST", "/api/workshop/copies", wanted))["folder"]


def measure(browser, server, folder):
    """Seconds to open it, milliseconds for each edit to show, and the server's CPU seconds for one edit."""
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.set_default_timeout(120_000)
    page.route("**/hardness", lambda route: route.abort())
    began = time.perf_counter()
    page.goto(f"http://127.0.0.1:{server.port}/workshop#key={server.key}&pack={folder}")
    page.wait_for_selector(".workspace-stage textarea", state="attached")
    opened = time.perf_counter() - began
    page.wait_for_timeout(2000)
    before = server.cpu_seconds
    with page.expect_response("**/draft"):
        page.evaluate(TYPE_A_LETTER)
    work = server.cpu_seconds - before
    shown = [page.evaluate(TYPE_A_LETTER) for _ in range(EDITS)]
    page.close()
    return opened, shown, work


def main():
    with TemporaryDirectory() as data, serve(data) as server, sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, BROWSERS)))
        browser = playwright.chromium.launch(executable_path=path, args=LOOPBACK_ONLY)
        subjects = {"largest chapter": largest_chapter(server)}
        subjects |= {f"{pages:,} pages": book(server, Path(data), pages) for pages in (100, 1000)}
        for name, folder in subjects.items():
            opened, shown, work = measure(browser, server, folder)
            print(
                f"{name}: opens in {opened:.1f} s; an edit shows in {median(shown):.0f} ms, "
                f"{max(shown):.0f} at worst; saving and checking it take {work:.2f} CPU s"
            )
        browser.close()


if __name__ == "__main__":
    main()
