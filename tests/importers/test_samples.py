"""Files by other people, in the folder that TABLETALE_SAMPLES names. Without it these are not collected."""

import os
from pathlib import Path

import pytest

SAMPLES = Path(os.environ["TABLETALE_SAMPLES"])


@pytest.fixture
def sample(bring):
    def run(name):
        result = bring((SAMPLES / name).read_bytes())
        assert not result.report.errors
        return result

    return run


@pytest.mark.parametrize(
    ("name", "pages", "start", "warning"),
    [
        ("stories/baloney-detectives.twee", 22, "Untitled Passage", "remote image"),
        ("stories/baloney-detectives.html", 22, "Untitled Passage", "remote image"),
        ("stories/learning-path.twee", 9, "Start", "All endings win alike"),
        ("stories/spy-short.twee", 4, "Start", "empty link"),
        ("stories/cloak-of-darkness.twee", 14, "Start", "web link"),
        ("stories/extwee-archive.html", 2, "Untitled Passage", "of 1 page"),
        ("typed/links.twee", 6, "Hall", "“Shed [locked]”: It is unreachable"),
    ],
)
def test_stories(sample, name, pages, start, warning):
    result = sample(name)
    assert (result.facts["pages"], len(result.content.pages), result.content.start) == (pages, pages, start)
    assert result.warned(warning)


@pytest.mark.parametrize(
    ("name", "rows", "quantity"),
    [
        ("cards/squib-sample.xlsx", [3, 3, 3], 12),
        ("cards/cardmaker-sample.csv", [4], 18),
        *((f"typed/{path.name}", [3], 4) for path in sorted(SAMPLES.glob("typed/cards-*"))),
    ],
)
def test_sheets(sample, name, rows, quantity):
    facts = sample(name).facts
    assert ([sheet["rows"] for sheet in facts["sheets"]], facts["quantity"]) == (rows, quantity)
    if name.startswith("typed"):
        assert facts["cards"] == sample("typed/cards-clean.csv").facts["cards"]


def test_formulas_are_read_as_their_values(sample):
    deck = sample("cards/squib-spider-monkey.xlsx").content.decks["Deck"]
    assert (len(deck), deck[-1].details["VP"]) == (52, "9")
