"""A hero whom a child drew and named dies by the rules. The death stands, and the drawing is not lost."""

from playwright.sync_api import expect

from tests.browser.lobby_checks import AT_A_TABLE, button
from tests.browser.tabletop import Tabletop, asked, gold, settle
from tests.browser.test_drawing import drag


def draw_zoe(page):
    """Gives the name of her picture."""
    form = page.locator(".is-maker")
    button(form, "Draw it").tap()
    drag(page, (0.2, 0.2), (0.8, 0.3), (0.5, 0.8), (0.2, 0.2))
    button(page, "That’s it!").tap()
    portrait = form.locator('.portrait [data-art^="picture:"]').get_attribute("data-art")
    form.get_by_role("textbox").first.fill("Zoë")
    button(form, "Done").tap()
    expect(page.locator(f'#party [aria-label="Zoë"] [data-art="{portrait}"]')).to_be_visible()
    return portrait


def roll_ones_until(has_fallen, table, reckless):
    """With real dice, so that no seed matters. `reckless` picks an action, or leaves it to a hint."""
    table.act("p1", "table.real_dice", seat="p1", on=True)
    while True:
        update = table.look("p1")
        if dice := update["table"].get("dice"):
            table.act("p1", "table.faces", faces=[1] * len(dice["dice"]))
        elif has_fallen(update["view"]):
            return table.act("p1", "table.real_dice", seat="p1", on=False)
        else:
            assert not update["outcome"], "She lived."
            action = reckless([offer["action"] for offer in update["offers"]]) or table.hint("p1")
            table.act("p1", action.pop("type"), **action)


def give_the_drawing_to_max(page, portrait):
    form = page.locator(".is-maker")
    form.locator(f'label:has([data-art="{portrait}"]), [role=radio]:has([data-art="{portrait}"])').first.tap()
    form.get_by_role("textbox").first.fill("Max")
    button(form, "Done").tap()
    face = page.locator(f'#party [aria-label="Max"] [data-art="{portrait}"]')
    expect(face).not_to_have_js_property("naturalWidth", 0)
    expect(page.locator('#party [aria-label="Zoë"]')).to_have_count(0)


def test_in_ten_rounds(server, open_page):
    table = Tabletop(server, open_page, game="ten-rounds", players=1, settings={"party": 2, "escape": "jump"})
    page = table.open(size="phone")
    page.get_by_role("button", name="Make my own").tap()
    page.locator(".is-making .action").first.tap()
    portrait = draw_zoe(page)
    button(page, "Let’s play").tap()

    visited = []

    def push_her(actions):
        """On every roll, and each new tile has two."""
        pushes = (
            one for one in actions if one["type"] == "roll" and one["hero"] == "hero1" and one.get("push")
        )
        steps = [
            one
            for one in actions
            if one["type"] in ("camp", "move", "wait", "choose") and not one.get("ahead")
        ]
        step = min(steps, key=lambda one: visited.count(one.get("at")), default={})
        visited.append(step.get("at"))
        return next(pushes, step)

    roll_ones_until(lambda view: view["party"][0].get("tag", {}).get("text") == "Fallen", table, push_her)
    page.reload()
    expect(page.locator('#party [aria-label="Zoë"]')).to_contain_text("Fallen")
    table.play_out()
    expect(page.locator(".certificate .line", has_text="Zoë")).to_contain_text("Fallen")
    button(page, "Play again").tap()
    with page.expect_navigation(url=AT_A_TABLE):
        page.get_by_role("dialog").get_by_role("button", name="Uncharted").tap()
    settle(page)
    button(page, "Change party").tap()
    page.locator("#bar .others .action").nth(1).tap()
    gold(page).tap()
    give_the_drawing_to_max(page, portrait)


def test_in_pocket_odyssey(server, open_page):
    table = Tabletop(server, open_page, game="pocket-odyssey", players=1)
    page = table.open(size="phone")
    page.get_by_role("button", name="Make my own").tap()
    portrait = draw_zoe(page)

    def provoke(actions):
        by_type = {one["type"]: one for one in actions}
        return next((by_type[kind] for kind in ("melee", "end_turn") if kind in by_type), None)

    roll_ones_until(lambda view: view["party"][0]["title"] != "Zoë", table, provoke)
    page.reload()
    settle(page)
    expect(asked(page)).to_contain_text("Zoë has fallen")
    assert any("wounded Zoë, whose tale ends here" in line for line in table.story())
    button(page, "Name your hero and gear").tap()
    gold(page).tap()
    give_the_drawing_to_max(page, portrait)
