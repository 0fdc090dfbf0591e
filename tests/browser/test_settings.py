"""The lobby's switch for the better listener."""

import pytest
from playwright.sync_api import expect

from tests.serving import Server
from tests.understanding.hub import running_hub


@pytest.fixture
def hub(monkeypatch):
    with running_hub(monkeypatch) as hub:
        yield hub


@pytest.fixture
def server(hub, tmp_path):
    with Server(tmp_path / "server") as running:
        yield running


def test_the_switch_states_the_size_shows_progress_and_fails_cleanly(hub, server, open_page):
    hub.files["model_quantized.onnx"] = bytes(5_000_000)
    hub.second_half.clear()
    page = open_page(f"/#key={server.key}", "phone")
    page.get_by_role("button", name="Settings").tap()
    switch = page.get_by_role("switch", name="A better listener")
    expect(page.locator(".model[data-key=listener]")).to_contain_text("MB, once")

    switch.tap()
    expect(switch).to_be_checked()
    expect(page.get_by_role("progressbar")).to_have_js_property("value", 2_500_000 / 23_203_878)
    hub.second_half.set()
    expect(page.locator(".model .problem")).to_contain_text("is not the right file")
    expect(switch).not_to_be_checked()
    assert list(server.data.glob("models/*")) == []
    assert (
        server.http.put(
            "/api/host/models/nose", headers={"Authorization": f"Bearer {server.key}"}
        ).status_code
        == 404
    )
