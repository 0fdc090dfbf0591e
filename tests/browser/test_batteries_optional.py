"""Batteries' optional rules by real taps, each with all the others on."""

import pytest
from playwright.sync_api import expect

from tabletale.games.batteries.state import Settings
from tests.browser.clicking import Hand
from tests.browser.conftest import NO_PACING
from tests.browser.lobby_checks import BROKEN_WORDS, button
from tests.browser.tabletop import Tabletop, confirm

ALL_ON = dict.fromkeys(Settings.__struct_fields__, True)


class Kettle(Hand):
    """The first of two bots, on its own device. The referee sets each scene from another."""

    def __init__(self, server, open_page, size, **order):
        order = {"game": "batteries", "players": 2, "gm": "human", "settings": ALL_ON} | order
        self.table = Tabletop(server, open_page, **order)
        super().__init__(server, self.table.made["id"], self.table.open("p1", size))

    def set_out(self, *kinds):
        for seat in ("p1", "p2"):
            self.table.act(seat, "pass")
        for kind in kinds:
            self.table.act("gm", "add_module", kind=kind, to="p1")

    def offer(self, words):
        return next(offer for offer in self.look()["offers"] if words in offer["label"])

    def tool(self, name):
        self.look()
        button(self.page, "Menu").click()
        self.page.get_by_role("dialog").get_by_role("button", name=name).click()

    def told(self, words):
        self.look()
        return [line for line in self.table.story() if words in line]

    def card(self, name):
        return self.page.locator("#hand .slot", has_text=name)

    def assert_in_view(self, modules):
        cards = self.page.locator("#hand .slot .card")
        expect(cards).to_have_count(modules)
        for card in cards.all():
            expect(card).to_be_in_viewport(ratio=0.95)
        assert self.page.evaluate(BROKEN_WORDS, "#hand") == []


@pytest.fixture(params=["desktop", "phone"])
def seated(server, open_page, request):
    return lambda **order: Kettle(server, open_page, request.param, **order)


@pytest.mark.rule("BN-24")
def test_a_bot_digs_in_a_heap_once(seated):
    kettle = seated()
    kettle.set_out()
    kettle.take(kettle.offer("Crawl to the Junk Slope"))
    kettle.choose(kettle.offer("Dig for Manipulation"))
    expect(kettle.page.locator("#bar")).to_contain_text("%")
    confirm(kettle.page)
    assert kettle.told("Kettle digs")
    assert not any("Dig for" in offer["label"] for offer in kettle.look()["offers"])


@pytest.mark.rule("BN-25")
def test_the_oracle_is_asked_a_question_and_settles_a_plan(seated):
    kettle = seated(gm="auto")
    kettle.set_out()
    kettle.tool("Ask the Oracle")
    # Its answer is a page of the story, which shows only with the pacing on.
    kettle.page.evaluate('localStorage.removeItem("tabletale.pace")')
    kettle.page.get_by_label("What do you ask?").fill("Is the fridge friendly?")
    button(kettle.page, "Done").click()
    story = kettle.page.get_by_role("region", name="The story", exact=True)
    expect(story).to_contain_text("The Oracle draws")
    kettle.page.evaluate(NO_PACING)
    button(story, "Next").click()
    assert kettle.told("Is the fridge friendly?")

    kettle.page.locator("#bar .verbs [data-key=plans]").click()
    button(kettle.page, "Invent").click()
    kettle.page.get_by_label("What do you try?").fill("Dazzle it.")
    button(kettle.page, "Done").click()
    button(kettle.page, "Let the Oracle decide").click()
    expect(button(kettle.page, "Let the Oracle decide")).to_be_hidden()
    assert len(kettle.told("The Oracle draws")) == 2


@pytest.mark.rule("BN-26")
def test_two_sets_of_wheels_together_go_further_than_both(seated):
    kettle = seated()
    kettle.set_out("trolley-wheels", "trolley-wheels")
    kettle.choose(next(one for one in kettle.look()["offers"] if one.get("short", "").startswith("Both: Go")))
    expect(kettle.page.locator("#bar")).to_contain_text("Synergy! Together: move 3")
    confirm(kettle.page)
    assert "in the Rusty Skip" not in kettle.table.piece("p1")["label"]


@pytest.mark.rule("BN-27")
def test_two_bots_join_and_part(seated):
    kettle = seated()
    kettle.set_out()
    kettle.take(kettle.offer("Combine with Dibble"))
    assert kettle.told("Kettle and Dibble are one machine")
    kettle.take(kettle.offer("Split up"))
    assert kettle.told("Kettle unclips")


@pytest.mark.rule("BN-28")
def test_a_bot_spars_with_its_reflection_and_comes_back_whole(seated):
    kettle = seated(gm="auto")
    kettle.set_out()
    before = kettle.look()["view"]["hand"]
    kettle.tool("Spar in the simulator")
    button(kettle.page, "Done").click()
    button(kettle.page.locator(".is-warning"), "Spar in the simulator").click()
    expect(kettle.page.locator('tt-chart .target[aria-label^="Mirror Kettle"]')).to_be_attached()
    after = kettle.play(until=lambda update: "Simulator" not in update["view"]["stage"][0]["label"])
    assert kettle.told("Mirror Kettle")
    assert after["view"]["hand"] == before
    expect(kettle.page.locator("tt-log .label")).to_have_text("Just now")


@pytest.mark.rule("BN-30")
def test_a_firework_catches_every_foe_in_an_area(seated):
    kettle = seated()
    kettle.set_out("firework-rack")
    for _ in range(2):
        kettle.table.act("gm", "add_foe", kind="sweeper", area="hut")
    blasts = [
        offer for offer in kettle.look()["offers"] if offer["label"].startswith("Aim the Firework Rack")
    ]
    assert [offer["label"].partition(" at ")[2] for offer in blasts] == ["Sweeper", "Sweeper 2"]
    kettle.choose(blasts[0])
    expect(kettle.page.locator("#bar")).to_contain_text("Everyone in the Tool Hut places 2 damage")
    expect(kettle.page.locator("tt-chart .piece.is-hit")).to_have_count(2)
    confirm(kettle.page)
    kettle.table.play_out(until=lambda _, action: action["type"] == "use")
    assert (len(kettle.told("taps Sweeper’s")), len(kettle.told("taps Sweeper 2’s"))) == (2, 2)


@pytest.mark.rule("BN-31")
def test_a_loadout_is_chosen_from_the_store(seated):
    kettle = seated(adventure="high-tide")
    stow = kettle.offer("Stow the")
    name = stow["label"].removeprefix("Stow the ")
    kettle.take(stow)
    expect(kettle.card(name)).to_have_count(0)
    kettle.take(kettle.offer(f"Fit the {name}"))
    expect(kettle.card(name)).to_have_count(1)


@pytest.mark.rule("BN-32")
def test_a_mech_carries_eight_modules_but_no_third_of_a_type(seated):
    # It is dealt nothing that moves, and nothing to use on the area beneath the legs.
    kettle = seated(seed=31)
    kettle.set_out("trolley-wheels", "stilts")
    for kind in ("grab-claw", "spring-legs"):
        kettle.table.act("gm", "add_module", kind=kind, to="skip")
    legs = kettle.table.piece("Spring Legs")["id"]
    kettle.take(kettle.offer("Pick up the Grab Claw"))
    expect(kettle.card("Grab Claw")).to_have_count(1)
    kettle.assert_in_view(6)
    kettle.page.locator(f'tt-chart [data-id="{legs}"]').click()
    expect(kettle.page.locator("#bar")).to_contain_text("no free Locomotion slot")
    button(kettle.page, "OK").click()
    for kind in ("garden-spade", "frying-pan"):
        kettle.table.act("gm", "add_module", kind=kind, to="p1")
    kettle.assert_in_view(8)
