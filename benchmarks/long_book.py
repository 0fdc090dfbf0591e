"""How the Maker keeps up with a long book, in Chromium. The mark is a tenth of a second for an edit to show.

python benchmarks/long_book.py [--pages N ...]

Each figure is the median of the page's own CPU time: script, style and layout, by Chromium's thread clock.
The last is the server's, which holds nothing up.
"""

import argparse
import shutil
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import yaml
from loading import BROWSERS, LOOPBACK_ONLY
from playwright.sync_api import sync_playwright
from serving import serve

TRIES = 9


def write_book(folder, length):
    """Every page forks onward, one in ten can lead back, and one in twenty needs the key."""
    rng, pages = Random(1), {}
    for n in range(1, length + 1):
        ways = {min(length, n + step) for step in (1, rng.randint(2, 30))} if n < length else set()
        choices = [{"text": f"Take door {to}", "page": f"room-{to}"} for to in sorted(ways)]
        if choices and n % 10 == 0:
            choices.append({"text": "Go back", "page": f"room-{n - 5}"} | ({"if": "key"} if n % 20 else {}))
        pages[f"room-{n}"] = {"title": f"Room {n}", "text": "It is very like the last one. " * 8}
        pages[f"room-{n}"] |= {"choices": choices} if choices else {}
    pages["room-2"]["do"] = [{"change": "key", "to": True}]
    folder.mkdir(parents=True)
    manifest = {"game": "robit-riddle", "id": folder.name, "name": folder.name, "uses": ["box"]}
    (folder / "pack.yaml").write_text(yaml.safe_dump(manifest))
    book = {"memory": {"key": {"starts": False}}, "pages": pages}
    (folder / "book.yaml").write_text(yaml.safe_dump(book, sort_keys=False))


def measure(server, device, url):
    page = device.new_page()
    devtools = device.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(one["value"] for one in metrics if one["name"] == "TaskDuration")

    def cost(act):
        before = spent()
        act()
        return spent() - before

    def each(script):
        return median(cost(lambda: page.evaluate(script)) for _ in range(TRIES))

    page.goto(url)
    page.wait_for_selector(".graph-node", timeout=120_000)
    figures = {}
    page.locator(".page-words textarea").focus()
    figures["type a letter"] = median(cost(lambda: page.keyboard.insert_text("a")) for _ in range(TRIES))
    figures["scroll"] = each("document.querySelector('.graph').scrollBy(0, 400)")
    figures["turn a page"] = each("document.querySelector('.page-to').click()")
    figures["add a choice"] = each("document.querySelector('.add[data-key=choice]').click()")

    def save():
        before = server.cpu_seconds
        page.keyboard.insert_text("a")
        page.get_by_role("status").filter(has_text="Saved").wait_for(timeout=120_000)
        return 1000 * (server.cpu_seconds - before)

    figures["the server saves"] = median(save() for _ in range(3))
    page.close()
    return figures


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--pages", type=int, nargs="+", default=[100, 1000])
    lengths = parser.parse_args().pages
    with TemporaryDirectory() as folder, serve(folder) as server, sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, BROWSERS)), None)
        browser = playwright.chromium.launch(executable_path=program, args=LOOPBACK_ONLY)
        device = browser.new_context(viewport={"width": 1280, "height": 800})
        for length in lengths:
            write_book(Path(folder, "packs", f"rooms-{length}"), length)
            url = f"http://127.0.0.1:{server.port}/workshop#key={server.key}&pack=rooms-{length}&tab=pages"
            figures = ", ".join(
                f"{name} {spent:.0f} ms" for name, spent in measure(server, device, url).items()
            )
            print(f"{length:>6} pages: {figures}")


if __name__ == "__main__":
    main()
