"""What a tap costs a slow phone in the largest fight of each game. The mark is 100 ms until the tap shows.

python benchmarks/tapping.py [--game GAME] [--taps 10] [--busy]

The largest party follows its hints through the game's last adventure, up to the decision with the most pieces
and cards in view. From there one player picks a move and confirms one by turns, with Chromium's CPU slowed
four times and nothing acted out. Times are the CPU time of the page's thread in Chromium's trace, from the
finger's lifting to the frame that shows the tap, and to the frame that shows the server's answer.

Chromium slows down by spinning for three times as long as has passed, other programs' turns included. So on
a busy machine give --busy, which leaves it at full speed and multiplies the times by four.
"""

import argparse
import shutil
from itertools import islice
from statistics import median
from tempfile import TemporaryDirectory

from loading import BROWSERS, LOOPBACK_ONLY, PHONE
from msgspec import json
from playwright.sync_api import sync_playwright
from serving import serve

from tabletale.engine.registry import games
from tabletale.table.keys import new_id

SLOWER = 4
WATCHED = 15
"""The decisions before the largest for which the page is open, as a page in play is not new."""
WATCH_FOR = """(selector) => {
  window.painted = new Promise((done) => new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(done));
  }).observe(document.body, { attributes: true, childList: true, subtree: true }));
}"""


class Table:
    def __init__(self, server, box):
        order = {"game": box["id"], "adventure": box["adventures"][-1]["id"], "players": box["most_players"]}
        self.server = server
        self.made = json.decode(server.ask("POST", "/api/tables", order | {"seed": 1}))

    def ask(self, route, seat, body=None):
        path = f"/api/tables/{self.made['id']}{route}?seat={seat}"
        return json.decode(self.server.ask("POST" if body else "GET", path, body))

    def decisions(self):
        """Each seat that is to decide, with its update and its hint. It is played unless the caller has."""
        while not (shared := self.ask("", "screen"))["outcome"]:
            chairs = sorted(shared["table"]["chairs"], key=lambda chair: not chair["awaited"])
            hints = ((chair["seat"], self.ask("/hint", chair["seat"])["action"]) for chair in chairs)
            seat, hint = next((seat, hint) for seat, hint in hints if hint)
            update = self.ask("", seat)
            yield seat, update, hint
            if self.ask("", "screen")["revision"] == update["revision"]:
                self.ask("/actions", seat, {"id": new_id(), "prompt": update["prompt"], "action": hint})


def size(view):
    widgets = [widget for region in ("party", "stage", "side", "hand") for widget in view.get(region, [])]
    return sum(len(one.get("pieces", one.get("cards", []))) for one in widgets), len(json.encode(view))


def traced_tap(page, thing, until):
    """The events of the page's thread, from a tap until `until` has been painted."""
    thing.scroll_into_view_if_needed()
    box, browser = thing.bounding_box(), page.context.browser
    page.evaluate(WATCH_FOR, until)
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    page.wait_for_timeout(300)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.evaluate("painted")
    events = json.decode(browser.stop_tracing())["traceEvents"]
    finger = next(one for one in events if kind(one) == "pointerup")
    mine = (
        one for one in events if (one["pid"], one["tid"]) == (finger["pid"], finger["tid"]) and "tts" in one
    )
    return sorted((one for one in mine if one["ts"] >= finger["ts"]), key=lambda one: one["ts"])


def kind(event):
    return event["args"]["data"]["type"] if event["name"] == "EventDispatch" else event["name"]


def milliseconds(events):
    """Until the first frame after the click, and until the last frame."""
    click = next(place for place, one in enumerate(events) if kind(one) == "click")
    frames = [one for one in events[click:] if one["name"] == "Commit"]
    return [(one["tts"] + one.get("tdur", 0) - events[0]["tts"]) / 1000 for one in (frames[0], frames[-1])]


def take(page, update, hint):
    """Pick a move by its thing, and then make the hinted one. Gives the times of the taps."""
    shown, yes, times = f'[data-revision="{update["revision"]}"]', "#bar [data-key=confirm]:enabled", []
    page.wait_for_selector(f"body{shown}[data-settled=true]")
    plain = [one for one in update["offers"] if not one.get("fields") and not one.get("warning")]
    for offer in (one for one in plain if one.get("on") and not one.get("at_once")):
        if (thing := page.locator(f'[data-id="{offer["on"][0]}"]:visible').first).count():
            times.append(milliseconds(traced_tap(page, thing, f"{yes}, #bar .refusal, [data-key=wiser]")))
            page.keyboard.press("Escape")
            break
    if any(hint.items() <= offer["action"].items() for offer in plain):
        page.get_by_role("button", name="Hint").tap()
        answered = f"body[data-settled=true]:not({shown})"
        times.append(milliseconds(traced_tap(page, page.locator(yes), answered)))
    return times


def measure(browser, server, box, taps, rate):
    seats, sizes = zip(
        *((seat, size(update["view"])) for seat, update, _ in Table(server, box).decisions()), strict=True
    )
    table, times = Table(server, box), []
    largest = sizes.index(max(sizes))
    decisions = islice(table.decisions(), max(0, largest - WATCHED), None)
    next(decisions)
    with browser.new_context(**PHONE) as device:
        device.add_init_script('localStorage.setItem("tabletale.pace", "0")')
        page = device.new_page()
        page.goto(next(seat["url"] for seat in table.made["seats"] if seat["id"] == seats[largest]))
        page.wait_for_selector("body[data-settled=true]")
        page.keyboard.press("Escape")
        for seat, update, hint in islice(decisions, max(0, min(largest, WATCHED) - 1)):
            if seat == seats[largest]:
                take(page, update, hint)
        device.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})
        for seat, update, hint in decisions:
            times += take(page, update, hint) if seat == seats[largest] else []
            if len(times) >= taps:
                break
    return max(sizes)[0], *zip(*times, strict=True)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", action="append", choices=games(), help="the default is every game")
    parser.add_argument("--taps", type=int, default=10)
    parser.add_argument("--busy", action="store_true")
    asked = parser.parse_args()
    rate, scale = (1, SLOWER) if asked.busy else (SLOWER, 1)
    with TemporaryDirectory() as data, serve(data) as server, sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, BROWSERS)))
        browser = playwright.chromium.launch(executable_path=path, args=LOOPBACK_ONLY)
        print("| game | pieces and cards | the tap: median | worst | with its answer: median | worst |")
        for box in json.decode(server.ask("GET", "/api/games")):
            if box["id"] in (asked.game or games()):
                things, *times = measure(browser, server, box, asked.taps, rate)
                figures = " | ".join(f"{scale * median(ms):.0f} | {scale * max(ms):.0f}" for ms in times)
                print(f"| {box['name']} | {things} | {figures} |", flush=True)
        browser.close()


if __name__ == "__main__":
    main()
