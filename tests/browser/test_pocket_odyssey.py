"""Pocket Odyssey by real taps: a whole quest on a phone, and a Storyteller who bends the rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import Hand
from tests.browser.lobby_checks import BROKEN_WORDS
from tests.browser.tabletop import Tabletop, confirm, gold, settle

MARKERS = ("red octagon", "red cube", "blue octagon", "blue cube")


class Device(Hand):
    def __init__(self, server, open_page, size, **order):
        self.table = Tabletop(server, open_page, game="pocket-odyssey", **order)
        super().__init__(server, self.table.made["id"], self.table.open(size=size))


def test_a_lone_hero_plays_a_whole_quest_on_a_phone(server, open_page):
    device = Device(server, open_page, "phone", players=1, seed=4)
    outcome = device.play()["outcome"]
    expect(device.page.get_by_role("heading", name=outcome["title"]).first).to_be_visible()
    story = " ".join(device.table.story())
    assert all(words in story for words in ("The beginning", "slays", "is the MVP", "The end"))


def test_a_phone_folds_the_cards_into_a_tile_and_each_is_as_wide_as_its_longest_word(server, open_page):
    table = Tabletop(server, open_page, game="pocket-odyssey", players=1, seed=4)
    table.play_out(until=lambda update, _: update["view"]["stage"][0]["type"] == "chart")
    page = table.open(size="phone")
    expect(page.locator("#hand")).to_be_hidden()
    page.get_by_role("button", name="Cards").click()
    page.locator("#hand .band span").first.evaluate("(title) => title.append(' Wallflowers')")
    assert page.evaluate(BROKEN_WORDS, "#hand") == []


def test_a_baddy_too_far_for_a_short_phone_waits_at_the_edge_to_be_tapped(server, open_page):
    table = Tabletop(server, open_page, game="pocket-odyssey", players=1, seed=4)
    table.play_out(until=lambda update, _: update["view"]["stage"][0]["type"] == "chart")
    page = table.open(size="phone")
    page.set_viewport_size({"width": 390, "height": 520})
    baddy = page.locator(".beacon").get_attribute("data-key")
    page.locator(".beacon").tap()
    expect(page.locator(f'.target[data-id="{baddy}"]')).to_be_in_viewport()
    expect(page.locator("#bar [data-key=confirm]")).to_be_visible()


def test_all_five_heroes_are_in_sight_on_a_phone_when_it_is_time_to_vote(server, open_page):
    table = Tabletop(server, open_page, game="pocket-odyssey", players=5)
    page = table.open(table.play_out(until=lambda _, action: action["type"] == "vote"), "phone")
    expect(page.locator("#stage .card")).to_have_count(5)
    expect(page.locator("#stage .card .band").last).to_be_in_viewport(ratio=1)


def test_five_heroes_leave_room_for_the_last_roll_and_each_shows_their_dp(server, open_page):
    table = Tabletop(server, open_page, game="pocket-odyssey", players=5, seed=3)
    page = table.open(table.play_out(until=lambda update, _: "round 2" in update["view"]["subtitle"]))
    expect(page.locator("#side tt-log .tag").last).to_be_in_viewport(ratio=1)
    expect(page.locator("#party .badge:visible")).to_have_count(4)


def test_a_storytellers_phone_returns_to_the_map_hears_of_a_limit_and_has_no_confetti_for_nobody(
    server, open_page
):
    table = Tabletop(server, open_page, game="pocket-odyssey", players=1, gm="human")
    table.play_out(until=lambda _, action: action["type"] == "begin")
    page = table.open("gm", "phone")
    page.get_by_role("button", name="Baddies", exact=True).click()
    expect(page.locator("body")).to_have_attribute("data-lead", "side")
    table.act("gm", "begin")
    expect(page.locator("body")).to_have_attribute("data-lead", "stage")
    settle(page)
    page.locator('.target[data-id="b1"]').press("Enter")
    Hand(server, table.made["id"], page)._prefer(
        next(
            one["label"]
            for one in table.look("gm")["offers"]
            if one["label"].startswith("Change") and one["on"] == ["b1"]
        )
    )
    gold(page).click()
    page.get_by_role("spinbutton", name="Buffer").fill("99")
    page.get_by_role("spinbutton", name="Attack").focus()
    expect(page.get_by_role("dialog")).to_contain_text("The most is 20.")
    table.act("gm", "end_quest", won=True)
    expect(page.locator(".outcome")).to_contain_text("nobody wins")
    expect(page.locator(".confetti")).to_have_count(0)


class Storyteller(Device):
    """One screen, from which the Storyteller also plays for both heroes and enters their real dice."""

    @property
    def chart(self):
        return self.look()["view"]["stage"][0]

    def press(self, name, **answers):
        self.look()
        button = self.page.locator("#bar").get_by_role("button", name=name, exact=True)
        if not button.count():
            self.page.get_by_role("button", name="Tools").click()
            button = self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True)
        button.click()
        self.answer(answers)

    def answer(self, answers):
        """Fill in a form by its labels. None is a choice to tap."""
        form = self.page.locator("dialog:has(#asked-fields)")
        for label, value in answers.items():
            if value is None:
                form.get_by_role("radio", name=label).first.check()
            else:
                form.get_by_label(label).and_(form.locator("input, textarea")).fill(value)
        if answers:
            form.locator(".go").click()

    def on(self, thing, deed=None, at=None, **answers):
        """Tap a thing, pick what to do with it, and say yes."""
        offers = self.look()["offers"]
        self._thing(thing).click()
        if deed:
            self._prefer(
                next(o["label"] for o in offers if o.get("on") == [thing] and o.get("short") == deed)
            )
        if at:
            self.point({"default": at})
        before = self.page.locator("body").get_attribute("data-revision")
        gold(self.page).click()
        self.answer(answers)
        expect(self.page.locator("body")).not_to_have_attribute("data-revision", before)

    def run(self, x, y):
        self.point({"default": (x, y)})
        confirm(self.page)

    def roll(self, *faces):
        for face in faces:
            settle(self.page)
            self.page.locator(".real-dice .faces").get_by_role("button", name=str(face), exact=True).click()
            if (done := self.page.locator(".real-dice .go")).is_enabled():
                done.click()

    def as_player(self, seat, kind, **fields):
        """What the other player does on a device of their own."""
        self.look()
        self.table.act(seat, kind, **fields)

    def told(self, words):
        self.look()
        return any(words in line for line in self.table.story())

    def piece(self, label):
        return next(piece for piece in self.chart["pieces"] if label in piece["label"])


@pytest.mark.rule("PO-1")
def test_the_rulebooks_example_of_play_can_be_followed(server, open_page):
    """Its prisoners are dealt heroes here, its guards imps and raccoons, and its spells our own."""
    teller = Storyteller(server, open_page, "desktop", players=2, gm="human", seed=1)
    strong, sly = "p1", "p2"
    teller.take(teller.advice(teller.look()))
    for seat, numbers in (
        (strong, {"DP": "3", "Defense": "0", "Special": "2"}),
        (sly, {"DP": "4", "Defense": "1", "Special": "1"}),
    ):
        teller.press("Deal me a hero")
        teller.on(seat, "Change", **numbers)
        teller.table.act("gm", "table.real_dice", seat=seat, on=True)
    for chair, card in zip(teller.look()["view"]["party"], ("Frost Bloom", "Shadow Puppets"), strict=True):
        teller.press("Give a card", **{chair["title"]: None, card: None})
    teller.press("Narrate", **{"What happens?": "You wake up in chains."})

    # Breaking the chains is impossible, a skill makes it a roll, and a 2 fails.
    teller.as_player(strong, "propose", what="Break the chains")
    teller.press("Impossible")
    teller.press("Argue for a skill", **{"Because…": "I am very large"})
    teller.press("It counts as a skill")
    teller.press("Face the challenge")
    teller.roll(2)
    assert teller.told("“Break the chains” (a skill counts), and fails")

    # A power gets the other out, and a skill is let slip by, so that sneaking needs no roll.
    teller.as_player(sly, "use", card="power:shadow-puppets")
    teller.press("Allow it")
    teller.press("Hard challenge", **{"Neither": None})
    teller.press("Argue for a skill", **{"Because…": "I know how guards look about"})
    teller.press("It counts as a skill")
    teller.press("Face the challenge")
    assert teller.told("(a skill counts), and succeeds")

    # Six levels of guards, and the heroes' gear two normal moves away.
    teller.press("Set up a fight")
    teller.press("Maps")
    wanted = ["cells", "taproom", "kitchen"]
    for card in wanted:
        teller.on(f"map:{card}")
    teller.on(f"map:{teller.chart['backdrop'].removeprefix('scene:').split('+')[0]}")
    assert teller.chart["backdrop"] == f"scene:{'+'.join(wanted)}"
    teller.page.locator("#cover").get_by_role("button", name="Close").click()
    for baddy in [piece["id"] for piece in teller.chart["pieces"] if piece["id"] not in (strong, sly)]:
        teller.on(baddy, "Remove")
    teller.press("Add baddy")
    for kind in ("tantrum-imp", "tantrum-imp", "raccoon", "raccoon"):
        teller.on(f"add:baddy:{kind}")
    teller.page.locator("#cover").get_by_role("button", name="Close").click()
    expect(teller.page.locator("#bar")).to_contain_text("6 levels of baddies, for a budget of 6")
    imp, slinger, blue_imp, blue_slinger = (teller.piece(marker)["id"] for marker in MARKERS)
    for piece, at in (
        (sly, (110, 63)),
        (imp, (165, 63)),
        (slinger, (140, 10)),
        (blue_imp, (235, 55)),
        (blue_slinger, (235, 70)),
    ):
        teller.on(piece, "Move", at)
    teller.on(slinger, "Change", Attack="5")
    teller.on(strong, "Take gear", (130, 112))
    teller.on(sly, "Take gear", (250, 112))
    teller.press("Begin the fight")
    teller.roll(5, 2)

    # One runs for the gear. A guard comes up to the other, and a second turns invisible.
    teller.run(72, 68)
    teller.run(121, 63)
    teller.press("End the turn")
    teller.on("baddy:raccoon", None)
    assert slinger not in [piece["id"] for piece in teller.table.look(sly)["view"]["stage"][0]["pieces"]]

    # The Storyteller forgets that the illusion is spent. It is sure to fool them, so nothing is rolled.
    teller.on(sly, "Rest")
    teller.on("power:shadow-puppets", None, (240, 63))
    teller.press("Allow it")
    assert "scared" in teller.piece(MARKERS[2])["label"]
    teller.run(252, 40)
    teller.run(252, 78)
    teller.run(123, 103)
    assert teller.told("picks up the")

    # Two attacks on the hero without armor: 1 + 4 DP, then the lower of 5 and 2 + 3 DP. Both are dodged.
    teller.on(sly, "Melee")
    teller.roll(1, 4)
    teller.on(slinger, "Move", (110, 52))
    teller.on(sly, "Melee")
    teller.roll(5, 2)
    assert teller.piece("2 DP")["id"] == sly
    assert not teller.told("wounds")

    # Out of turn and with advantage for the distraction, 3 and 5 + 2 slays two.
    teller.on(blue_imp, "Move", (175, 118))
    teller.on(blue_slinger, "Move", (163, 118))
    teller.on(strong, "Extra action")
    teller.on(strong, "Next roll", Advantage=None)
    teller.on("power:frost-bloom", None, (172, 112))
    teller.roll(3, 5)
    assert teller.told("slays Tantrum Imp")
    assert teller.told("slays Raccoon Cutpurse")


def try_idea(page, words):
    page.locator("[data-key=my-idea]").click()
    page.locator(".words-box").fill(words)
    page.keyboard.press("Enter")
    expect(page.locator(".move").first).to_be_visible()


@pytest.mark.rule("PO-44")
def test_a_hero_tries_ideas_by_words_and_by_tapping_the_terrain_on_a_phone(server, open_page):
    table = Tabletop(server, open_page, game="pocket-odyssey", players=1, seed=4)
    table.play_out(until=lambda update, _: update["view"]["stage"][0]["type"] == "chart")
    page = table.open(size="phone")
    settle(page)
    page.locator('.target[data-id^="terrain:"]').first.press("Enter")
    page.get_by_role("button", name="My idea").first.click()
    page.locator(".deeds").get_by_role("button", name="Look").click()
    expect(page.locator(".move").first).to_contain_text("the ")
    page.get_by_role("button", name="Something else").click()
    page.get_by_role("button", name="Not now").click()
    try_idea(page, "i sing them a sea shanty")
    expect(page.locator(".move").first).to_contain_text("Sing them a sea shanty")
    page.locator(".idea [data-key=confirm]").click()
    expect(page.locator(".idea")).to_have_count(0)
    settle(page)
    assert any(line.startswith("“i sing them a sea shanty”") for line in table.story())
