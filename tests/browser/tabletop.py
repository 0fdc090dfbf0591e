"""A table to test the page at: a blank map with one frog on it, so that no test leans on a story."""

from itertools import count

from playwright.sync_api import expect

from tests.browser.lobby_checks import new_table
from tests.games.squishy_eggs.rig import made_up

_ids = count()


class Tabletop:
    """Drives a table from outside the browser, as the host."""

    def __init__(self, server, open_page, **order):
        self.server, self._open_page = server, open_page
        self.made = new_table(server, **order)
        self.path = f"/api/tables/{self.made['id']}"

    def open(self, seat=None, size="desktop", **how):
        """The page of one seat's own device, or of the host's."""
        tokens = {one["id"]: one["token"] for one in self.made["seats"]} | {
            "screen": self.made["screen_token"]
        }
        secret = f"token={tokens[seat]}" if seat else f"key={self.server.key}"
        page = self._open_page(f"{self.server.named_url}/table/{self.made['id']}#{secret}", size, **how)
        settle(page)
        return page

    def look(self, seat="screen"):
        return self.server.api("GET", f"{self.path}?seat={seat}")

    def act(self, seat, kind, /, **fields):
        body = {
            "id": f"test-{next(_ids)}",
            "prompt": self.look(seat)["prompt"],
            "action": {"type": kind, **fields},
        }
        self.server.api("POST", f"{self.path}/actions?seat={seat}", body)

    def hint(self, seat):
        return self.server.api("GET", f"{self.path}/hint?seat={seat}")["action"]

    def play_out(self, until=lambda update, action: False):
        """Follow the hints to the end, or until that holds of the next one. Gives the seat that it is for."""
        while not (update := self.look())["outcome"]:
            chairs = sorted(update["table"]["chairs"], key=lambda chair: not chair["awaited"])
            hints = ((chair["seat"], self.hint(chair["seat"])) for chair in chairs)
            seat, action = next((seat, action) for seat, action in hints if action)
            if until(update, action):
                return seat
            self.act(seat, action.pop("type"), **action)
        return None

    def piece(self, name, seat="gm"):
        """By its id, or by how its description begins."""
        pieces = self.look(seat)["view"]["stage"][0]["pieces"]
        return next(one for one in pieces if one["id"] == name or one["label"].startswith(name))

    def story(self):
        return [
            line["event"]["text"] for line in self.server.api("GET", f"{self.path}/log?seat=screen")["lines"]
        ]

    def stage_a_fight(self, turn):
        """A warrior at B2, a rogue at B5 and a wizard at D7, against a frog at E5."""
        self.act("gm", "blank_map", name="The Lawn", columns=12, rows=10)
        for seat, square in {"p1": "B2", "p2": "B5", "p3": "D7"}.items():
            self.move(seat, square)
        self.act("gm", "invent_monster", at="E5", card=made_up(health=40, defense=6))
        if self.look("gm")["view"]["acting"] != turn:
            self.act("gm", "hand_turn", hero=turn)
        return self

    def move(self, piece, square):
        if self.piece(piece)["at"] != square:
            self.act("gm", "move_piece", piece=self.piece(piece)["id"], at=square)


def fight(server, open_page, turn="p2"):
    return Tabletop(server, open_page, players=3, gm="human").stage_a_fight(turn)


def settle(page):
    """Wait until nothing is being sent or acted out, and taps count."""
    page.wait_for_selector("body[data-settled=true]:not([data-guarded])")


def square(page, name):
    return page.locator(f'.square[data-id="{name}"]')


def asked(page):
    """The words of the prompt bar."""
    return page.locator("#asked")


def gold(page):
    return page.locator("#bar .go")


def confirm(page):
    page.locator("#bar [data-key=confirm], #bar .go").first.click()
    expect(page.locator("#bar [data-key=confirm]")).to_have_count(0)
    settle(page)
