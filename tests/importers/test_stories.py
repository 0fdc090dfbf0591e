import base64
import html

import pytest
from PIL import Image

from tabletale.importers import UnusableFileError, import_file
from tabletale.lab import play_game
from tabletale.workshop.uploads import Dropped, main_files
from tests.games.robit_riddle.rig import Rig

DOORS = r""":: StoryTitle
The Biscuit Tin

:: StoryData
{"start": "Kitchen"}

:: StoryAuthor
by Zoë

:: Looks [stylesheet]
body { color: red }

:: Shelf \[top\] [dusty] {"position":"10,10"}
Crumbs.

:: Kitchen
The tin is empty. Who ate the crème biscuits?
\:: Not a heading.
* [[Climb up -> Shelf [top]]]
[[Larder <- Follow the crumbs]] | [[Ask|Room 2: the den]]
[[Garden]]

:: Larder
A mouse!

:: Room 2: the den
Dad looks guilty.

:: Garden
Only sparrows.

:: Attic
Nobody comes here.
"""


def published(*stories):
    parts = []
    for title, passages in stories:
        inside = "".join(
            f'<tw-passagedata pid="{pid}" name="{html.escape(name)}">{html.escape(text)}</tw-passagedata>'
            for pid, (name, text) in enumerate(passages.items(), 1)
        )
        parts.append(f'<tw-storydata name="{title}" startnode="{len(passages)}">{inside}</tw-storydata>')
    return f"<html><script>'<tw-storydata name=\"decoy\">'</script>{''.join(parts)}</html>"


def start(bring, text, story_format=""):
    data = f':: StoryData\n{{"format": "{story_format}"}}\n:: StoryTitle\nT\n'
    result = bring(f"{data}:: Start\n{text}\n:: Pond\nSplash.\n:: Hill\nPuff.\n[[Pond]]\n")
    assert not result.report.errors
    page = result.content.pages["Start"]
    return result, page.text, [(choice.text, choice.page) for choice in page.choices]


@pytest.mark.parametrize(
    "data",
    [DOORS, DOORS.replace("\n", "\r\n").encode("utf-8-sig"), DOORS.encode("utf-16"), DOORS.encode("cp1252")],
    ids=["clean", "windows", "utf-16", "cp1252"],
)
def test_a_story_becomes_a_book_that_plays(bring, data):
    result = bring(data, "story.csv")
    assert [result.facts[key] for key in ("title", "start", "pages")] == ["The Biscuit Tin", "Kitchen", 6]
    kitchen = result.content.pages["Kitchen"]
    assert kitchen.text == "The tin is empty. Who ate the crème biscuits?\n:: Not a heading."
    assert [(choice.text, choice.page) for choice in kitchen.choices] == [
        ("Climb up", "Shelf [top]"),
        ("Follow the crumbs", "Larder"),
        ("Ask", "Room 2: the den"),
        ("Garden", "Garden"),
    ]
    assert result.warnings[-1:] == ["passage “Attic”: It is unreachable: no link leads here from the start."]
    assert not result.report.errors
    assert "blurb: By Zoë" in (result.out / "pack.yaml").read_text(encoding="utf-8")
    game = result.game(result.content)
    assert game.outcome(play_game(game, players=2, seed=1)).won


def test_an_archive_gives_its_first_story_and_tells_of_the_others(bring):
    archive = published(
        ("Tea", {"Cup": "Sip <b>tea</b> & go.", "It's hot": "[[Blow->Cup]]"}), ("Cake", {"A": "Yum."})
    )
    result = bring(archive)
    assert result.facts["start"] == "It's hot"
    assert result.facts["stories"] == [{"title": "Tea", "pages": 2}, {"title": "Cake", "pages": 1}]
    assert result.content.pages["Cup"].text == "Sip tea & go."
    assert result.warned("Story 2, “Cake”")
    assert bring(archive, only="2").facts["title"] == bring(archive, only="cake").facts["title"] == "Cake"
    with pytest.raises(UnusableFileError, match="no story called “Pie”"):
        bring(archive, only="Pie")


@pytest.mark.parametrize(
    ("written", "text"),
    [
        (
            "''Bold'', //slanted//, **strong**, *soft*, _low_, ~~gone~~",
            "Bold, slanted, strong, soft, low, gone",
        ),
        ("2 * 3 * 4 at http://a.example/x_y_z, for $5 (note: cheap) [sic] {actor}", None),
        ("<p>One<br>Two &amp; <span class='x'>three</span></p>\n---\n> Said", "One\nTwo & three\nSaid"),
        ("* Eggs\n- Milk\nJoined \\\nup, <nowiki>**raw**</nowiki>", "• Eggs\n- Milk\nJoined up, **raw**"),
        ("You see a [[**pond**->Pond]] here.", "You see a pond here."),
        ("What now? [[Pond]] or [[Hill]]", "What now?"),
    ],
)
def test_pages_are_plain_words(bring, written, text):
    assert start(bring, written)[1] == (text or written)


def test_pictures_and_links_that_lead_nowhere_are_reported(bring):
    written = '<img src="https://a.example/frog.png">[img[toad.png]]\n'
    written += "See [[this->https://a.example]]. [[|]] [[Moon]] [[pond]]"
    result, text, choices = start(bring, written)
    assert (text, choices) == ("See this. Moon pond", [("Pond", "Pond")])
    for words in (
        "frog.png” is not loaded",
        "toad.png",
        "web link",
        "empty link",
        "“Moon”",
        "to mean “Pond”",
    ):
        assert result.warned("passage “Start”", words)


def test_tags_add_encounters_cards_and_points(bring):
    result = bring(
        ":: Start [meet-gull Location:sea battery-4 scanner-2 light-fog]\nOw\n[[Win]] [[Half]] [[Lose]]\n"
        ":: Win [gain cue-3 points-12]\nYes.\n"
        ":: Half [points-lots meet-gul encouter]\nSo so.\n:: Lose\nNo.\n"
    )
    pages = result.content.pages
    first = pages["Start"]
    assert (first.meet, first.location, first.light, first.encounter.failure) == (
        "gull",
        "sea",
        "fog",
        "Lose",
    )
    rows = [(row.page, row.battery, row.processor, row.scanner) for row in first.encounter.rows]
    assert rows == [("Win", 4, 0, 2), ("Half", 3, 0, 1)]
    assert (pages["Win"].gain, pages["Win"].cues, pages["Win"].points, pages["Lose"].points) == (
        True,
        ("3",),
        12,
        0,
    )
    assert all(result.warned("“Half”", words) for words in ("from 0 to 99", "“gull”", "“encounter-3”"))
    assert not result.report.errors


@pytest.mark.parametrize(
    ("story", "ending"),
    [
        (":: Start\n[[B]]\n:: B\nBye.\n[[Again->Start]]\n", "B"),
        (":: Start\n[[B]]\n:: B\n[[C]]\n:: C\n[[B]]\n", "The end"),
    ],
)
def test_a_story_that_never_ends_is_given_an_ending(bring, story, ending):
    result = bring(story)
    assert result.content.endings == [ending]
    assert not result.report.errors


def test_a_link_back_and_a_repeated_name(bring):
    result = bring(":: Start\n[[Look]] [[End]]\n:: Look\nNice.\n<<back>>\n:: End\nOne.\n:: End\nTwo.\n")
    pages = result.content.pages
    assert [(choice.text, choice.page) for choice in pages["Look"].choices] == [("Back", "Start")]
    assert (pages["End"].text, pages["End (4)"].text) == ("One.", "Two.")


@pytest.mark.parametrize(
    "data",
    [
        DOORS[: DOORS.index(":: Kitchen")],
        DOORS[: DOORS.index("Follow")],
        DOORS[: DOORS.index("position")],
        DOORS[:50],
        published(("Tea", {"A": "Sip.", "B": "Slurp."}))[:-50],
        ":: Start\n" + "".join(f'<<include "{n}">>' * 30 + f"\n:: {n}\n" for n in range(8)) + "x" * 999,
    ],
    ids=["no start", "in a link", "in a heading", "in its data", "html", "includes"],
)
def test_a_story_that_is_cut_off_or_endless_is_refused(bring, tmp_path, data):
    with pytest.raises(UnusableFileError, match=r"mine\.txt .*(cut off|too many times)"):
        bring(data)
    assert not (tmp_path / "out").exists()


def test_a_storys_own_pictures_come_in_with_it(bring, tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (8, 8), "green").save(tmp_path / "art/my frog.png")
    Image.new("RGB", (8, 8), "red").save(tmp_path / "toad.png")
    held = base64.b64encode((tmp_path / "toad.png").read_bytes()).decode()
    result = bring(
        ':: Start\n<img src="art/my%20frog.png">\n[[Wet|B][$wet to true]] [img[toad][B]]\n'
        ":: B\n<<if $wet>>[img[toad]]<</if>>Bye.\n"
        f":: toad [Twine.image]\ndata:image/png;base64,{held}\n"
    )
    assert not result.report.errors
    assert (result.out / "pictures/toad.png").read_bytes() == (tmp_path / "toad.png").read_bytes()
    rig = Rig(result.content, players=1)
    assert rig.view().stage[0].picture == "pack:out/pictures/my-frog.png"
    assert rig.turn(0).view().stage[0].picture == "pack:out/pictures/toad.png"
    assert Rig(result.content, players=1).turn(1).view().stage[0].picture.startswith("scene:")


def test_a_folder_of_twee_files_is_one_story(tmp_path):
    folder = tmp_path / "orchard"
    (folder / "parts").mkdir(parents=True)
    with pytest.raises(UnusableFileError, match="no Twee files"):
        import_file(folder, tmp_path / "out")
    files = {
        "main.twee": ':: StoryTitle\nOrchard\n:: StoryData\n{"start": "Stile"}\n',
        "parts/a.tw": ":: Stile\n[[Bite]] [[Moon]]\n",
        "parts/b.twee": ":: Bite\nCrunch.\n",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    imported = import_file(folder, tmp_path / "out")
    assert [imported.facts[key] for key in ("title", "start", "pages")] == ["Orchard", "Stile", 2]
    assert "passage “Stile” in parts/a.tw" in [remark.place for remark in imported.warnings]
    dropped = [Dropped(f"orchard/{name}", text.encode()) for name, text in files.items()]
    assert main_files(dropped) == dropped[:1]
    (folder / "other.twee").write_text(":: StoryTitle\nMeadow\n")
    with pytest.raises(UnusableFileError, match="two stories"):
        import_file(folder, tmp_path / "out")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("goose.ink", "A goose, a bridge.\nHonk, honk.\n"),
        ("goose.txt", "A goose.\n* [Bow] It bows. -> END\n"),
        ("goose.txt", "-> bridge\n=== bridge ===\nA goose.\n"),
        ("goose.json", '{"inkVersion":21,"root":[]}'),
    ],
)
def test_ink_is_refused_by_name(bring, name, data):
    with pytest.raises(UnusableFileError, match="a story in ink"):
        bring(data, name)


def test_a_published_storys_own_script_is_an_error(bring):
    script = '<script role="script" id="twine-user-script">Engine.play("B")</script><tw-passagedata'
    [error] = bring(published(("Tea", {"A": "Sip."})).replace("<tw-passagedata", script)).report.errors
    assert "Engine.play" in error.message


def test_passages_that_only_spaces_tell_apart_stay_apart(bring):
    result = bring(published(("Tea", {"Cup": "One.", "Cup ": "Two.", "Go": "[[a->Cup]] [[b->Cup ]]"})))
    pages = result.content.pages
    assert [pages[name].text for name in pages["Go"].exits] == ["One.", "Two."]
