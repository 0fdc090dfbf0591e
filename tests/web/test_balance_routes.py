import pytest

from tests.web.client import bearer, refusal


@pytest.fixture(scope="module")
def path(site):
    copy = site.api("POST", "/api/workshop/copies", {"game": "robit-riddle", "adventure": "clock-tower"})
    yield f"/api/workshop/packs/{copy['folder']}/balance"
    site.api("DELETE", f"/api/workshop/packs/{copy['folder']}")


def test_the_choices_are_the_games_difficulties_and_the_packs_numbers(site, path):
    choices = site.api("GET", path)
    assert [(one["name"], one["usual"]) for one in choices["difficulties"]] == [
        ("Gentle", False),
        ("Usual", True),
        ("Tricky", False),
    ]
    addresses = {number["address"]: number["names"] for number in choices["numbers"]}
    assert addresses["characters.dinket.battery"] == ["Characters", "Dinket", "Battery"]


@pytest.mark.parametrize(
    ("order", "status"),
    [
        ({"games": 10**6}, 422),
        ({"sweep": "a\0b=1"}, 422),
        ({"against": "../elsewhere"}, 422),
        ({"report": "elsewhere.html"}, 422),
        ({"against": 99}, 404),
    ],
)
def test_a_wrong_order_starts_no_job(site, path, order, status):
    assert refusal(site.http.post(path, json=order, headers=bearer(site.key))) == status
