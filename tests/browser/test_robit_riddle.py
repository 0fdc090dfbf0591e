from playwright.sync_api import expect

from tests.browser.clicking import Hand
from tests.browser.lobby_checks import button
from tests.browser.tabletop import Tabletop, asked, confirm, gold


def sit_down(server, open_page, size, **order):
    table = Tabletop(server, open_page, game="robit-riddle", seed=3, **order)
    return Hand(server, table.made["id"], table.open(size=size))


def tell(page, words):
    page.locator("[data-key=my-idea]").click()
    page.locator(".words-box").fill(words)
    page.keyboard.press("Enter")


def test_a_whole_book_by_real_clicks_and_the_tracker_in_the_next_game(server, open_page):
    hand = sit_down(server, open_page, "desktop", players=2)
    page = hand.page
    hand.play(until=lambda update: "to help" in update["view"]["prompt"]["title"])
    expect(asked(page)).to_contain_text("Dinket, what do you do to help?")
    tell(page, "I sit on the <hose>.")
    page.locator(".idea [data-key=confirm]").click()
    expect(page.locator(".idea")).to_have_count(0)

    ending = hand.play()["outcome"]

    expect(page.locator(".certificate h2")).to_have_text(ending["title"])
    page.locator(".outcome").get_by_role("button", name="Our story").click()
    expect(page.get_by_role("dialog")).to_contain_text("I sit on the <hose>.")
    page.keyboard.press("Escape")
    button(page, "Every roll").click()
    expect(page.get_by_role("dialog")).to_contain_text("on the dice")
    page.keyboard.press("Escape")
    button(page, "Play again").click()
    page.get_by_role("button", name="The Night Ferry").click()
    expect(asked(page)).to_contain_text("say hello")
    button(page, "Endings").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 found · 21 left")
    expect(page.get_by_role("dialog")).to_contain_text(ending["rows"][0]["title"])


def test_the_story_die_goes_round_one_phone_for_consent(server, open_page):
    hand = sit_down(server, open_page, "phone", players=2)
    page = hand.page
    update = hand.play(until=lambda update: "tell us how" in update["view"]["prompt"]["title"])
    hand.choose(next(offer for offer in update["offers"] if offer.get("on") == ["story-die"]))
    confirm(page)
    expect(asked(page)).to_contain_text("Dinket, shall we roll the story die?")
    gold(page).click()
    expect(asked(page)).to_contain_text("Wumble, tell us how")
    lines = server.api("GET", f"{hand.path}/log?seat=screen")["lines"]
    assert lines[-1]["event"]["text"].startswith("The story die shows")


def test_two_phones_and_a_shared_screen_tell_in_turn_and_a_cue_is_taken_back(server, open_page):
    table = Tabletop(server, open_page, game="robit-riddle", seed=3, players=2)
    table.act(table.play_out(until=lambda update, action: action["type"] == "roll"), "roll")
    teller, leader, screen = table.open("p1", "phone"), table.open("p2", "phone"), table.open("screen")
    for page in (teller, screen):
        expect(asked(page)).to_contain_text("Dinket, what do you do to help?")
    expect(asked(leader)).to_contain_text("Dinket is telling the story")

    for wanted in (teller.locator("#side .dice"), teller.get_by_text("tokens left")):
        expect(wanted).to_be_in_viewport()

    hand = Hand(server, table.made["id"], teller)
    hand.take(next(offer for offer in hand.look()["offers"] if "Never gives up" in offer["label"]))
    expect(asked(screen)).to_contain_text("Wumble, how does it turn out?")
    teller.locator("[data-key=undo]").tap()
    expect(asked(screen)).to_contain_text("Dinket, what do you do to help?")

    hand.take(next(offer for offer in hand.look()["offers"] if offer.get("on") == ["story-die"]))
    expect(leader.get_by_text("Anything less")).to_be_in_viewport()
    button(leader, "No, save it").tap()
    expect(asked(teller)).to_contain_text("Dinket, what do you do to help?")
    assert table.story()[-1] == "Wumble would rather save the story die."


def test_a_phone_shows_the_way_to_the_bookmark(server, open_page):
    hand = sit_down(server, open_page, "phone", players=1)
    hand.play(until=lambda update: "bookmark" in update["view"]["prompt"].get("lesson", ""))
    button(hand.page, "Story tokens").tap()
    hand.page.locator('[data-id="bookmark"]').tap()
    confirm(hand.page)
    assert hand.look()["view"]["side"][0]["note"] == "10 in the supply · 0 on cues"


def test_a_sum_with_the_teams_help_stays_on_one_line_on_a_phone(server, open_page):
    table = Tabletop(server, open_page, game="robit-riddle", players=3, seed=2)
    page = table.open(table.play_out(until=lambda update, _: "from the team" in str(update["view"])), "phone")
    terms = [term.bounding_box() for term in page.locator(".is-throw .term").all()]
    assert len(terms) >= 5
    assert max(term["y"] for term in terms) < min(term["y"] + term["height"] for term in terms)


def test_a_shared_phone_lights_a_tellings_cues_and_takes_one_after_its_players_turn(server, open_page):
    table = Tabletop(server, open_page, game="robit-riddle", seed=3, players=2)
    table.act(table.play_out(until=lambda update, action: action["type"] == "roll"), "roll")
    page = table.open(size="phone")
    tell(page, "I whistle, and it echoes")
    expect(page.locator(".idea .lit li")).to_have_text(["Loud whistle", "Echoes"])
    for cue in page.locator(".idea .lit li").all():
        expect(cue).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    button(page, "I have told my part").tap()
    expect(asked(page)).to_contain_text("Wumble, how does it turn out?")
    page.locator(".cue", has_text="Never gives up").tap()
    confirm(page)
    expect(asked(page)).to_contain_text("Wumble, how does it turn out?")
    assert table.story()[-1] == "Dinket helps: Never gives up."
    page.locator("[data-key=undo]").tap()
    expect(page.locator(".cue.is-open", has_text="Never gives up")).to_be_visible()


def test_a_printed_book_on_a_phone_and_then_one_of_ours(server, open_page):
    table = Tabletop(server, open_page, game="robit-riddle", players=1, settings={"printed": True})
    page = table.open(size="phone")
    button(page, "Enter my own character").tap()
    page.get_by_role("textbox", name="Name").fill("Zap")
    page.keyboard.press("Enter")
    expect(page.get_by_role("spinbutton", name="Battery")).to_be_focused()
    page.locator("dialog .go").tap()

    button(page, "An encounter’s targets, with 0 for none").tap()
    expect(page.get_by_role("spinbutton")).to_have_count(9)
    boxes = page.get_by_role("spinbutton").evaluate_all(
        "all => all.map((box) => box.getBoundingClientRect().y)"
    )
    assert [boxes.index(y) for y in boxes] == [0, 0, 0, 3, 3, 3, 6, 6, 6]
    page.keyboard.press("Escape")

    table.act("p1", "enter_ending")
    table.act("p1", "count_score")
    button(page, "Play again").tap()
    expect(page.get_by_role("button", name="A printed book")).to_be_visible()
    page.get_by_role("button", name="The Night Ferry").tap()
    expect(button(page, "I am Dinket!")).to_be_visible()
    expect(button(page, "Enter my own character")).to_have_count(0)


def test_narration_that_sounds_like_a_wish_gets_a_funny_answer_and_can_still_be_told(server, open_page):
    hand = sit_down(server, open_page, "phone", players=1)
    page, words = hand.page, "The wind blew and everybody shivered"
    hand.play(until=lambda update: any(offer["action"]["type"] == "turn" for offer in update["offers"]))
    for wish in ("I win the game", words):
        tell(page, wish)
        expect(page.get_by_role("button", name="It’s in our story!")).to_be_in_viewport(ratio=1)
        expect(page.locator(".idea .move")).to_have_count(0)
        page.locator(".idea [data-key=insist]" if wish == words else ".idea [data-key=no]").click()
    expect(page.locator(".idea .move")).to_contain_text("Add it to our story")
    page.locator(".idea [data-key=confirm]").click()
    expect(page.locator(".idea")).to_have_count(0)
    assert server.api("GET", f"{hand.path}/log?seat=screen")["lines"][-1]["event"]["quote"] == words
