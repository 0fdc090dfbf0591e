"""Plays published Twine stories in their own pages and as imported books, and compares words and choices.

    python benchmarks/stories.py STORY.html...

It needs Playwright and Chromium. Every request but the one for the file is refused.
"""

import html
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace
from playwright.sync_api import Browser, Page, sync_playwright

from tabletale import packs
from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle.authoring.routes import every_chance
from tabletale.games.robit_riddle.content import Choice, Pack
from tabletale.games.robit_riddle.memory import arrive, choose, open_choices
from tabletale.importers import import_file
from tabletale.kit.memory import Memory

ROUTES, TURNS, MOST_OUTCOMES, MOST_KEPT = 6, 25, 5000, 500
WAITS = (60, 600, 6000, 20000)
"""In ms. A page that differs is looked at again after each, for its timers may not have run out."""
TYPED = "42"
FLAGS = ["--disable-gpu", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
NO_ANIMATION = "* { animation-duration: 1ms !important; transition-duration: 1ms !important }"
LEAVES_THE_STORY = re.compile(
    r"""(?i)(?:\((?:link|click)[\w-]*:|<<(?:link|button))\s*["'](.+?)["']\s*(?:\)\s*\[|>>)[^\[\]]{0,80}?"""
    r"(?:\((?:go-?to-?url|open-?url|restart|reload|debug|save-?game|load-?game):|\.restart\(|UI\.saves|window\.open)"
)
"""A link to the web, or one that saves or restarts, is no choice of a book's."""
READ = """() => {
  const root = [...document.querySelectorAll("tw-passage, #passages .passage, #page article")].at(-1);
  const LINK = "tw-link, .enchantment-link, .enchantment-mouseover, .link-internal, passage-link, " +
    "reveal-link, [data-cb-go], " +
    "[data-cb-reveal-text], [data-cb-reveal-passage], cycling-link, [data-cb-cycle-set], .macro-cycle";
  const APART = "tw-sidebar, tw-error, tw-backdrop, .error-view, style, script, textarea, " +
    "audio, video, restart-link, [data-cb-restart]";
  let text = "";
  window.links = [];
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) text += node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(APART)) return;
    if (node.matches("[type=checkbox], [type=radio]:not(:checked)")) links.push(node);
    if (node.matches("select")) {
      links.push(...[...node.options].filter((option) => !option.selected));
      text += node.selectedOptions[0]?.text;
      return;
    }
    const { display } = getComputedStyle(node);
    if (display === "none") return;
    const gap = node.matches("br, button") || !/^inline|contents/.test(display) ? " " : "";
    const link = node.matches(LINK);
    if (link) links.push(node);
    const optional = link || node.matches("tw-broken-link, .link-broken");
    text += gap + (optional ? "\\u0001" : "");
    node.childNodes.forEach(visit);
    text += (optional ? "\\u0002" : "") + gap;
  };
  if (root) visit(root);
  const aside = [...document.querySelectorAll("#story-caption, #menu-story, tw-sidebar")];
  const sidebar = aside.flatMap((one) => [...one.querySelectorAll(LINK)]).map((link) => link.textContent);
  const caption = (box) => box.nextSibling?.textContent ?? "";
  const labels = links.map((link) => (link.matches("input") ? caption(link) : link.innerText));
  if (document.querySelector(".enchantment-clickblock")) {
    links.push(root);
    labels.push("Read on");
  }
  const fails = !!root?.querySelector("tw-error, .error-view");
  const asks = !!document.querySelector("tw-dialog");
  return { text, labels, sidebar, fails, asks, alerts: alerts.splice(0) };
}"""

CLICK = """(place) => {
  const link = links[place];
  const hovers = link.matches(".enchantment-mouseover");
  if (hovers) return link.dispatchEvent(new MouseEvent("mouseover", { bubbles: true }));
  if (!link.matches("option")) return link.click();
  link.selected = true;
  link.parentNode.dispatchEvent(new Event("change", { bubbles: true }));
}"""
TYPE = """(typed) => {
  const BOX = ":is(tw-passage, .passage, #page article) :is([type=text], [type=number], textarea)";
  for (const box of document.querySelectorAll(BOX)) {
    box.value = typed;
    for (const event of ["input", "change"]) box.dispatchEvent(new Event(event, { bubbles: true }));
  }
}"""
BROWSER_DIALOGS = f"alerts = []; alert = (words) => void alerts.push(String(words)); prompt = () => '{TYPED}'"

DISMISS = """() => {
  const dialog = document.querySelector("tw-dialog").cloneNode(true);
  dialog.querySelector("tw-dialog-links").remove();
  document.querySelector("tw-dialog-links tw-link").click();
  return dialog.textContent;
}"""


class Reading(NamedTuple):
    page: str
    memory: Memory


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def same_words(theirs: str, ours: str) -> bool:
    """A link's words may be left out of ours, for they are a choice, and so may an "or" between two."""
    wanted, places, in_link = words(ours), {0}, False
    for token in re.findall(r"(?:[^\W_]|[\x01\x02])+", theirs.casefold()):
        optional = in_link or "\x01" in token or token == "or"
        in_link = token.rfind("\x01") > token.rfind("\x02") or (in_link and "\x02" not in token)
        if word := re.sub("[\x01\x02]", "", token):
            found = {place + 1 for place in places if wanted[place : place + 1] == [word]}
            places = found | places if optional else found
    return len(wanted) in places


def offered(pack: Pack, at: Reading) -> list[Choice]:
    page = pack.pages[at.page]
    choices = (page.choices[way] for way in open_choices(page, at.memory))
    return [choice for choice in choices if choice.text != "Close the book"]


def outcomes(pack: Pack, at: Reading | None, choice: Choice | None) -> Iterator[Reading]:
    """Each that chance allows, for the story's own page cannot be told what to roll."""
    for pick in islice(every_chance(), MOST_OUTCOMES):
        memory = Memory(pack.memory, dict(at.memory.values) if at else {})
        onward = choose(pack.pages[at.page], choice, TYPED, memory, pick) if at and choice else pack.start
        yield Reading(arrive(pack, onward, memory, pick)[-1] if onward else at.page if at else "", memory)


def label(at: Reading, choice: Choice) -> str:
    return " ".join(words(re.sub("^(Tick|Untick): ", "", at.memory.fill(choice.text))))


def difference(pack: Pack, at: Reading, seen: dict[str, Any], restarts: set[str]) -> str:
    page = pack.pages[at.page]
    theirs = {" ".join(words(one)) for one in seen["labels"]}
    ours = {label(at, choice) for choice in offered(pack, at) if not choice.write}
    ours -= {"wait", *(" ".join(words(one)) for one in seen["sidebar"])} - theirs
    # A picture has no words to be a choice's, so there ours is named after its passage.
    named = theirs - {""} <= ours and len(ours) <= len(seen["labels"]) and "" in theirs
    if ours != theirs and not named and at.page not in restarts:
        return f"“{at.page}” offers {sorted(ours)}, and not {sorted(theirs)}"
    text = " ".join(words(at.memory.words(page.text)))
    for told in seen["told"]:
        text = text.replace(" ".join(words(told)), "", 1)
    if not same_words(seen["text"], f"{at.memory.fill(page.title)} {text}") and not same_words(
        seen["text"], text
    ):
        return f"“{at.page}” reads {text!r}, and not {' '.join(seen['text'].split())!r}"
    return ""


def after_waiting(pack: Pack, at: Reading, times: int = 30) -> Iterator[Reading]:
    """A timer in the story's own page is "Wait" in ours, and the browser's prompt a lone question."""
    yield at
    choices = offered(pack, at) if times else []
    for choice in choices:
        if choice.text == "Wait" or (choice.write and choice.if_ and len(choices) == 1):
            yield from after_waiting(pack, next(outcomes(pack, at, choice)), times - 1)
            return


def look(tab: Page, told: list[str], outside: set[str]) -> dict[str, Any]:
    """A dialog that only tells something is closed, and its words are added to `told`."""
    while tab.locator("tw-dialog").count() and not tab.locator("tw-dialog input").count():
        told.append(tab.evaluate(DISMISS))
        tab.wait_for_timeout(300)
    seen = tab.evaluate(READ)
    told += seen["alerts"]
    places = [place for place, one in enumerate(seen["labels"]) if " ".join(words(one)) not in outside]
    return {**seen, "labels": [seen["labels"][place] for place in places], "places": places, "told": told}


def route(tab: Page, pack: Pack, restarts: set[str], outside: set[str], rng: Random) -> Iterator[str]:
    """For each page of a random route, how ours differs. It stops at the first that does."""
    before: list[tuple[Reading | None, Choice | None]] = [(None, None)]
    told: list[str] = []
    too_many = False
    for _ in range(TURNS):
        arrived = (after for at, one in before for after in outcomes(pack, at, one))
        possible = [*islice((later for at in arrived for later in after_waiting(pack, at)), MOST_OUTCOMES)]
        for wait in WAITS:
            tab.wait_for_timeout(wait)
            seen = look(tab, told, outside)
            matching = [
                *islice((at for at in possible if not difference(pack, at, seen, restarts)), MOST_KEPT)
            ]
            if matching or seen["asks"] or seen["fails"]:
                break
        if seen["fails"] and not matching:
            return  # Its own page shows an error, and so cannot tell what its author meant.
        if seen["asks"] and (boxes := [choice for choice in offered(pack, possible[0]) if choice.write]):
            tab.locator("tw-dialog input").fill(TYPED)
            tab.locator("tw-dialog tw-link").first.dispatch_event("click")
            before = [(at, boxes[0]) for at in possible]
            continue
        too_many |= len(possible) == MOST_OUTCOMES or len(matching) == MOST_KEPT
        if not matching and too_many:
            yield "not judged: chance has more outcomes than are followed"
        yield "" if matching else f"DIFFERS: {difference(pack, possible[0], seen, restarts)}"
        if not matching or not seen["labels"] or matching[0].page in restarts:
            return
        tab.evaluate(TYPE, TYPED)
        for way in [one for one in offered(pack, matching[0]) if one.write]:
            matching = [next(outcomes(pack, at, replace(way, page=None))) for at in matching]
        place = rng.randrange(len(seen["labels"]))
        tab.evaluate(CLICK, seen["places"][place])
        wanted = " ".join(words(seen["labels"][place]))
        before = [(at, one) for at in matching for one in offered(pack, at) if wanted in ("", label(at, one))]
        told = [] if before and before[0][1] and before[0][1].page else told


def compare(browser: Browser, story: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        imported = import_file(story, Path(folder) / "book")
        if imported.report.errors:
            return f"marked: {min(imported.report.errors).message}"
        pack = packs.load(RobitRiddle, packs.open_adventure(Path(folder) / "book")[1].files)
    restarts = {one.passage for one in imported.warnings if "only starts it again" in one.message}
    source = html.unescape(story.read_text(encoding="utf-8").partition("<tw-storydata")[2])
    outside = {" ".join(words(one)) for one in LEAVES_THE_STORY.findall(source)} - {""}
    pages = 0
    for seed in range(ROUTES):
        with browser.new_context(reduced_motion="reduce") as context:
            context.route(
                "**", lambda way: way.continue_() if way.request.url == story.as_uri() else way.abort()
            )
            tab = context.new_page()
            tab.add_init_script(BROWSER_DIALOGS)
            tab.goto(story.as_uri())
            tab.add_style_tag(content=NO_ANIMATION)
            for found in route(tab, pack, restarts, outside, Random(seed)):
                pages += 1
                if found:
                    return found
    return f"same on {pages} pages" if pages else "not judged: its own first page shows an error"


def main() -> None:
    with sync_playwright() as playwright:
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        for story in sys.argv[1:]:
            print(Path(story).name, compare(browser, Path(story).resolve()), flush=True)
        browser.close()


if __name__ == "__main__":
    main()
