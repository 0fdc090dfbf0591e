"""Other browsers and systems, as stand-ins in Chromium that behave as their documentation says."""

from playwright.sync_api import expect

from tests.browser.lobby_checks import assert_usable, button, new_table

SPEAK = """async (voices) => {
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () =>
        voices.map(([name, lang, usual]) => ({ name, lang, default: usual, localService: true }));
    let spoken;
    speechSynthesis.speak = ({ voice, lang }) => { spoken = [voice.name, lang]; };
    (await import("/static/panels/voice.js")).speak("A frog");
    return spoken;
}"""


def test_an_old_browser_gets_a_sentence_and_no_script_error_is_silent(server, open_page):
    page = open_page("/join", "phone", allow=["Uncaught"])
    page.evaluate("setTimeout(() => { throw new Error('first mishap') })")
    expect(page.get_by_role("alert").filter(has_text="first mishap")).to_be_visible()
    page.evaluate("import('/static/lib/dialog.js').then(({ openDialog }) => void openDialog('On top'))")
    page.evaluate("void Promise.reject(new Error('second mishap'))")
    expect(page.get_by_role("dialog")).to_contain_text("second mishap")
    with page.expect_navigation():
        button(page, "Reload").click()

    page.add_init_script("CSS.supports = (condition) => !condition.includes('&')")
    for path in ("/", "/join", f"/table/{new_table(server)['id']}", "/workshop"):
        page.goto(path)
        expect(page.locator("body")).to_contain_text(
            "needs Safari 16.5 (iOS 16.5), Chrome 112 or Firefox 121"
        )


def test_speech_is_woken_in_a_tap_and_finds_a_plain_english_voice(server, open_page):
    page = open_page(f"/#key={server.key}")
    page.evaluate("""async () => {
        window.inTap = [];
        speechSynthesis.speak = () => inTap.push(window.event?.type);
        await import("/static/panels/voice.js");
    }""")
    for _ in range(2):
        page.get_by_role("heading", name="Tabletale").click()
    assert page.evaluate("inTap") == ["click"]

    safari = [
        ["Albert", "en-US", True],
        ["Amélie", "fr-CA", True],
        ["Daniel", "en-GB", True],
        ["Samantha", "en-US", True],
    ]
    chosen = [["Samantha", "en-US", False], ["Daniel", "en-GB", True]]
    android = [["India", "en_in", False], ["United States", "en_us", False]]
    samsung = [["Spanish", "spa-ES-f000", True], ["English", "eng-US-f000", False]]
    assert [page.evaluate(SPEAK, voices) for voices in (safari, chosen, android, samsung)] == [
        ["Samantha", "en-US"],
        ["Daniel", "en-GB"],
        ["United States", "en-US"],
        ["English", "en-US"],
    ]


def test_the_host_picks_the_address_that_the_code_leads_to(server, open_page):
    server.lan_addresses = "127.0.0.2 127.0.0.3"
    server.stop()
    server.start()
    new_table(server)
    page = open_page(f"/#key={server.key}")
    page.get_by_role("switch").click()
    expect(page.locator(".ticket")).to_contain_text("127.0.0.2")
    button(page, "Can’t connect?").click()
    expect(page.get_by_role("dialog")).to_contain_text("Windows Firewall")
    page.get_by_role("radio", name="127.0.0.3").check()
    expect(page.locator(".ticket")).to_contain_text("127.0.0.3")
    assert_usable(page)
