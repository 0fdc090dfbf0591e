"""Plays as a person does: the bot only says what to do, and the doing is all taps on the things."""

import copy

from playwright.sync_api import expect

from tabletale.lab.forms import slot
from tests.browser.tabletop import confirm, settle


def point_field(offer):
    """The offer's one blank, if that is a point on a chart."""
    match offer.get("fields"):
        case [{"type": "point", "default": [_, _]} as field]:
            return field
    return None


def aimed(offers, wanted):
    """The offer that becomes this action when its point is filled in, with that point as its default."""
    for offer in offers if wanted else []:
        if field := point_field(offer):
            action = copy.deepcopy(offer["action"])
            (ours, key), theirs = slot(action, field["key"]), wanted.get("action", wanted)
            ours[key] = theirs.get(key)
            if ours[key] and theirs.items() <= ours.items():
                return offer | {"fields": [field | {"default": ours[key]}]}
    return None


class Hand:
    """One device at a table. It looks over the host's shoulder to know what to tap."""

    def __init__(self, server, table, page):
        self.server, self.path, self.page = server, f"/api/tables/{table}", page

    @property
    def seat(self):
        return self.page.locator("body").get_attribute("data-seat")

    def look(self):
        """The update that is on screen, once the screen has caught up."""
        body = self.page.locator("body")
        # A tap may still be on its way, so the server's revision can move on while the page is awaited.
        settle(self.page)
        while (shown := body.get_attribute("data-revision")) != self._revision():
            expect(body).not_to_have_attribute("data-revision", shown)
        settle(self.page)
        return self.server.api("GET", f"{self.path}?seat={self.seat}")

    def _revision(self):
        return str(self.server.api("GET", f"{self.path}?seat=screen")["revision"])

    def advice(self, update):
        """The offer that the smart bot would take here. A game master also plays for whoever is acting."""
        seat, acting = update["table"]["seat"], update["view"].get("acting")
        wanted = self._hint(seat)
        if wanted is None and seat == "gm" and acting:
            wanted = {"type": "table.play", "action": self._hint(acting)}
        alike = (offer for offer in update["offers"] if wanted and wanted.items() <= offer["action"].items())
        return next(alike, None) or aimed(update["offers"], wanted)

    def _hint(self, seat):
        return self.server.api("GET", f"{self.path}/hint?seat={seat}")["action"]

    def choose(self, offer):
        """Tap until the offer is waiting for its yes. False if it was a button, and so is already taken."""
        page = self.page
        verb = page.locator(f'#bar .verbs [data-key="{offer.get("verb")}"]')
        if not offer.get("on") and (offer.get("main") or not verb.count()):
            page.locator("#bar").get_by_role("button", name=offer["label"], exact=True).click()
            return False
        if verb.count() and verb.get_attribute("aria-pressed") != "true":
            verb.click()
        elif (
            not verb.count() and (close := page.locator("#cover").get_by_role("button", name="Close")).count()
        ):
            close.click()
        if offer.get("on"):
            first_on_its_thing = offer.get("at_once") and offer == next(
                one for one in self.look()["offers"] if offer["on"][0] in one.get("on", [])
            )
            self._thing(offer["on"][0]).click()
            if not first_on_its_thing:
                self._prefer(offer["label"])
        return not offer.get("at_once")

    def _prefer(self, label):
        """Among the offers on what was tapped, from its tile or else from behind More."""
        others = self.page.locator("#bar .others")
        tile, more = others.get_by_role("button", name=label, exact=True), others.locator("[data-key=more]")
        if tile.count() and tile.get_attribute("aria-pressed") != "true":
            tile.click()
        elif more.count() and not tile.count():
            more.click()
            self.page.get_by_role("dialog").get_by_role("button", name=label, exact=True).click()

    def _thing(self, name):
        """A small screen has room for one region at a time, and a tile turns to each of the others."""
        thing = self.page.locator(f'[data-id="{name}"]:visible')
        for region in reversed(self.page.locator(f'main > section:has([data-id="{name}"])').all()):
            tile = self.page.locator(f"#bar .swap.to-{region.get_attribute('id')}:visible")
            if not thing.count() and tile.count():
                tile.click()
        return thing.last

    def point(self, field):
        """Tap the offer's point on the chart. Where a pixel is too coarse for it, take a named place."""
        page, world = self.page, self.page.locator("tt-chart .world")
        chart = next(one for one in self.look()["view"]["stage"] if one["type"] == "chart")
        (x, y), across = field["default"], chart["width"]
        if page.locator("tt-chart.is-upright").count():
            x, y, across = y, across - x, chart["height"]
        scale = world.bounding_box()["width"] / across
        world.click(position={"x": x * scale, "y": y * scale})
        confirming, refusal = page.locator("#bar [data-key=confirm]:enabled"), page.locator("#bar .refusal")
        expect(confirming.or_(refusal)).to_be_visible()
        if refusal.count():
            page.locator(".target.for-place").first.press("Enter")

    def take(self, offer):
        before = self.page.locator("body").get_attribute("data-revision")
        picked = self.choose(offer)
        if field := point_field(offer):
            self.point(field)
        if picked or field:
            confirm(self.page)
        if offer.get("warning"):
            self.page.get_by_role("dialog").get_by_role("button", name=offer["label"]).click()
        expect(self.page.locator("body")).not_to_have_attribute("data-revision", before)

    def play(self, until=lambda update: False):
        """Play until that holds, the game ends, or this device has nothing to do. Gives the last update."""
        while True:
            update = self.look()
            if update["outcome"] or until(update) or not (offer := self.advice(update)):
                return update
            self.take(offer)
