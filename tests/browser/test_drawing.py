"""The panels: drawing, photographs, tiles and steppers, and then the voice and the sounds."""

import re
from io import BytesIO
from typing import get_args
from urllib.parse import quote

import pytest
from PIL import Image
from playwright.sync_api import expect

from tabletale.engine.events import Sound
from tests.browser.lobby_checks import assert_usable, button, new_table
from tests.table.photographs import cat, photograph, saved

ACTION = {"type": "invent", "action": {"name": "Blob", "art": "🐸", "faces": [1, 6], "temper": "shy"}}
FIELDS = [
    {"type": "text", "key": "action.name", "label": "Name"},
    {"type": "picture", "key": "action.art", "label": "Picture", "gallery": ["🐸", "🐌"]},
    {"type": "number", "key": "action.faces.1", "label": "Second die", "least": 1, "most": 6},
    {
        "type": "choice",
        "key": "action.temper",
        "label": "Temper",
        "options": [
            {"value": "shy", "label": "Shy", "art": "🙈"},
            {"value": "bold", "label": "Bold", "art": "🦁"},
        ],
    },
]
ASK = """async (form) => {
    const { askFields } = await import("/static/panels/form.js");
    window.answer = askFields({ title: "Invent a monster", confirm: "Make it", ...form });
}"""


@pytest.fixture
def source(server):
    table = new_table(server, players=1)
    return {"table": table["id"], "token": table["seats"][0]["token"], "seat": "p1"}


@pytest.fixture
def page(server, open_page, source):
    page = open_page(f"{server.named_url}/join", "phone", allow=["422"])
    ask(page, source)
    return page


def ask(page, source):
    page.evaluate(ASK, {"fields": FIELDS, "action": ACTION, "source": source})


def answer(page):
    button(page, "Make it").tap()
    return page.evaluate("window.answer")["action"]


def stored(server, source, art):
    headers = {"Authorization": f"Bearer {source['token']}"}
    reply = server.http.get(f"/api/tables/{source['table']}/art/{quote(art)}", headers=headers)
    return Image.open(BytesIO(reply.content)).convert("RGBA")


def drag(page, *points):
    """A finger on the pad, through points given as shares of its side."""
    paper = page.get_by_role("img", name="Drawing paper")
    paper.hover()
    box, screen = paper.bounding_box(), page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        finger = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
        screen.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if index else "touchStart", "touchPoints": [finger]},
        )
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_left_alone_a_form_gives_its_action_back(page):
    page.set_viewport_size({"width": 360, "height": 740})
    assert_usable(page)
    assert answer(page) == ACTION["action"]


def test_each_field_fills_in_its_own_path_and_numbers_stay_in_range(page):
    page.get_by_role("textbox", name="Name").fill("<u>Sir Slime</u>")
    expect(page.locator(".nameplate")).to_have_text("<u>Sir Slime</u>")
    page.get_by_role("radio", name="🐌").tap()
    expect(page.locator(".portrait img")).to_have_attribute("src", "/art/1F40C.svg")
    page.get_by_role("radio", name="Bold").tap()
    page.get_by_role("spinbutton").fill("99")
    button(page, "Second die: one less").tap()
    assert answer(page) == {"name": "<u>Sir Slime</u>", "art": "🐌", "faces": [1, 5], "temper": "bold"}


def test_a_form_closed_by_mistake_gives_nothing_and_loses_nothing(page, source):
    page.get_by_role("textbox", name="Name").fill("Half done")
    page.keyboard.press("Escape")
    assert page.evaluate("window.answer") is None
    ask(page, source)
    assert answer(page)["name"] == "Half done"


@pytest.mark.rule("SE-2")
def test_a_finger_drawing_becomes_the_picture_without_what_was_undone_or_rubbed_out(server, page, source):
    button(page, "Draw it").tap()
    assert_usable(page)
    button(page, "That’s it!").tap()
    expect(page.get_by_role("dialog", name="Draw it").get_by_role("alert")).to_contain_text("looks blank")

    page.get_by_role("radio", name="Red").tap()
    drag(page, (0.2, 0.2), (0.8, 0.2), (0.8, 0.5), (0.2, 0.5), (0.2, 0.2))
    drag(page, (0.5, 0.9))
    drag(page, (0.1, 0.7), (0.9, 0.7))
    button(page, "Undo").tap()
    button(page, "Start again").tap()
    button(page, "Undo").tap()
    page.get_by_role("radio", name="Eraser").tap()
    page.get_by_role("radio", name="Huge").tap()
    drag(page, (0.5, 0.9))
    button(page, "That’s it!").tap()

    piece = stored(server, source, answer(page)["art"])
    assert piece.width / piece.height == pytest.approx(0.65 / 0.35, abs=0.1)
    assert piece.getpixel((piece.width // 2, 18)) == pytest.approx((221, 51, 39, 255), abs=15)
    assert min(piece.getpixel((piece.width // 2, piece.height // 2))) > 250


@pytest.mark.rule("SE-2")
def test_a_photograph_becomes_the_picture_and_a_letter_does_not(server, page, source):
    chooser = page.get_by_label("Use a photo")
    chooser.set_input_files({"name": "letter.jpg", "mimeType": "image/jpeg", "buffer": b"Dear Granny"})
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not a picture")
    photo = saved(photograph(cat(), table=(150, 95, 50)))
    chooser.set_input_files({"name": "cat.jpg", "mimeType": "image/jpeg", "buffer": photo})
    expect(page.get_by_role("radio", name="Picture 1")).to_be_checked()
    piece = stored(server, source, answer(page)["art"])
    assert piece.height > piece.width
    assert piece.getpixel((0, 0))[3] == 0


@pytest.mark.rule("SE-2")
def test_a_child_makes_a_hero_at_the_table_and_guests_see_the_drawing(server, open_page):
    table = new_table(server, players=1)
    page = open_page(f"{server.named_url}/table/{table['id']}#token={table['seats'][0]['token']}", "phone")
    page.get_by_role("button", name="your own").tap()
    folded = page.get_by_role("radio").count()
    button(page, "More pictures").tap()
    assert page.get_by_role("radio").count() > folded
    button(page, "Draw it").tap()
    drag(page, (0.5, 0.2), (0.8, 0.8), (0.2, 0.8), (0.5, 0.2))
    button(page, "That’s it!").tap()
    expect(page.get_by_role("radio", name="Picture 1")).to_be_checked()
    page.get_by_role("textbox", name="Name").fill("Pointy")
    page.get_by_role("radio", name="Wizard").tap()
    button(page, "Done").tap()
    expect(page.get_by_role("button", name="Make Pointy your own")).to_be_visible()

    code = server.api("GET", f"/api/tables/{table['id']}/invite")["code"]
    hero = open_page(f"/join#code={code}").locator(".pick", has_text="Pointy")
    expect(hero.locator("img")).to_have_attribute("src", re.compile("^data:image/webp"))


def test_only_a_voice_of_the_devices_own_reads_aloud(open_page):
    spoken = open_page("/join").evaluate("""async () => {
        const voices = [{ name: "Cloud", lang: "en-GB", localService: false, default: true }];
        const spoken = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => voices;
        speechSynthesis.speak = ({ voice, text }) => spoken.push([voice.name, text]);
        const { speak, hasVoice } = await import("/static/panels/voice.js");
        spoken.push(hasVoice());
        speak("A secret");
        voices.push({ name: "Home", lang: "en-US", localService: true });
        speak("A frog");
        return spoken;
    }""")
    assert spoken == [False, ["Home", "A frog"]]


def test_every_sound_plays_until_muted(open_page):
    page = open_page("/join")
    page.evaluate("""async () => {
        window.sounds = await import("/static/panels/sounds.js");
        const stop = AudioScheduledSourceNode.prototype.stop;
        AudioScheduledSourceNode.prototype.stop = function (when) { window.notes++; stop.call(this, when); };
        window.heard = (name) => { window.notes = 0; sounds.playSound(name); return window.notes > 0; };
    }""")
    page.get_by_role("textbox").click()
    page.wait_for_function("() => heard('roll')")
    names = [name for name in get_args(Sound) if name]
    assert page.evaluate("(names) => names.filter(heard)", names) == names
    assert page.evaluate("(names) => (sounds.setMuted(true), names.filter(heard))", names) == []
