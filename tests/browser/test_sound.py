from typing import get_args

from playwright.sync_api import expect

from tabletale.engine.events import Ambience
from tests.browser.lobby_checks import button
from tests.browser.tabletop import Tabletop

OWN_VOICE = """() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ name: "Home", lang: "en-US", localService: true }];
    speechSynthesis.speak = ({ text, pitch }) =>
        text && spoken.push([text, pitch === 1 ? "narrator" : "character"]);
}"""


def test_one_device_in_a_room_reads_aloud_and_characters_sound_different(server, open_page):
    table = Tabletop(server, open_page, players=2, gm="human")
    first, second = table.open("p1"), table.open("p2")
    for page in (first, second):
        page.evaluate(OWN_VOICE)
        button(page, "Menu").click()
        with page.expect_response("**/narrator*"):
            button(page, "Read everything aloud").click()
    table.act("gm", "table.show", art="🐸", caption="The frog stops. “Hello! Is it lunch?” it asks.")
    for page in (first, second):
        expect(page.locator("#announcements")).to_contain_text("Is it lunch")
    assert first.evaluate("spoken") == []
    assert second.evaluate("spoken") == [
        ["The frog stops.", "narrator"],
        ["“Hello!", "character"],
        ["Is it lunch?”", "character"],
        ["it asks.", "narrator"],
    ]


def test_each_kind_of_place_has_a_sound_and_one_switch_ends_it(open_page):
    page = open_page("/join")
    page.evaluate("""async () => {
        window.sounds = await import("/static/panels/sounds.js");
        window.ambience = await import("/static/panels/ambience.js");
        window.loops = 0;
        for (const [method, change] of [["start", 1], ["stop", -1]]) {
            const real = AudioBufferSourceNode.prototype[method];
            AudioBufferSourceNode.prototype[method] = function (at) {
                loops += this.loop * change;
                real.call(this, at);
            };
        }
    }""")
    page.get_by_role("textbox").click()
    page.wait_for_function("() => sounds.audioContext()")
    playing = page.evaluate(
        "(all) => all.map((one) => (ambience.setAmbience(one), loops))", get_args(Ambience)
    )
    assert playing == [0] + [1] * (len(playing) - 1)
    assert page.evaluate("() => (sounds.setMuted(true), loops)") == 0
