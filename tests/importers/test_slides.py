"""Reading PowerPoint slides, and playing the chapter that they become."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_CONNECTOR, MSO_SHAPE
from pptx.oxml import parse_xml
from pptx.util import Inches, Pt

from tabletale.engine.bots import smart_bot
from tabletale.games.squishy_eggs.content import Note
from tabletale.importers import UnusableFileError, import_file
from tabletale.lab.match import Match
from tests.importers.mapmaking import (
    BLUE,
    GOLD,
    GREEN,
    RED,
    colour_at,
    imported,
    moss,
    nearest_colour,
    plain,
    read,
)


class Deck:
    """Ten inches by five."""

    def __init__(self, folder):
        self.path, self.deck = folder / "picnic.pptx", Presentation()
        self.deck.slide_width, self.deck.slide_height = Inches(10), Inches(5)

    def slide(self, title=None):
        slide = self.deck.slides.add_slide(self.deck.slide_layouts[5 if title else 6])
        if title:
            slide.shapes.title.text = title
        return slide

    def save(self):
        self.deck.save(self.path)
        return self.path

    def maps(self):
        return [slide.map for slide in read(self.save())[0].slides]

    def rewritten(self, change):
        with ZipFile(self.save()) as before:
            parts = {name: change(name, before.read(name)) for name in before.namelist()}
        with ZipFile(self.path, "w") as after:
            for name, data in parts.items():
                after.writestr(name, data)
        return self.path


@pytest.fixture
def deck(tmp_path):
    return Deck(tmp_path)


def box(*inches):
    return [Inches(each) for each in inches]


def put(shapes, data, x, y, name="", size=(1, 1)):
    picture = shapes.add_picture(BytesIO(data), *box(x, y, *size))
    picture.name = name or picture.name
    return picture


def standing(plan):
    return {token.name: token.at for token in plan.tokens}


def test_sprites_stand_on_their_squares_even_in_a_moved_and_mirrored_group(deck):
    shapes = deck.slide("The Lawn").shapes
    put(shapes, plain(GREEN, kind="TIFF"), 0, 0, size=(10, 5))
    put(shapes, plain(RED, kind="BMP"), 2.2, 3.1, "Basket")
    put(shapes, plain(GOLD, kind="GIF"), 12, 0)
    put(shapes, plain(BLUE), 9, 4, "Start")
    shapes.add_textbox(*box(4, 4, 1, 1)).text = "🐜"
    group = shapes.add_group_shape()
    put(group.shapes, plain(BLUE), 0, 0, "Left")
    put(group.shapes, plain(BLUE), 2, 1, "Right")
    group.left = Inches(5)
    group.element.grpSpPr.xfrm.set("flipH", "1")
    (plan,) = deck.maps()
    assert (plan.title, plan.width, plan.height, plan.start) == ("The Lawn", 10, 5, (9, 4))
    assert standing(plan) == {
        "Basket": (2, 3),
        "Thing 1": None,
        "Ant": (4, 4),
        "Left": (7, 0),
        "Right": (5, 1),
    }
    assert colour_at(plan, 2.5, 3.5) == GREEN


def test_a_table_or_ruled_lines_are_the_grid(deck):
    tabled, ruled = deck.slide().shapes, deck.slide().shapes
    cell = tabled.add_table(8, 12, *box(2, 1, 6, 4)).table.cell(0, 1)
    cell.fill.solid()
    cell.fill.fore_color.rgb = RGBColor(*BLUE)
    for step in range(1, 20):
        ruled.add_connector(MSO_CONNECTOR.STRAIGHT, *box(step / 2, 0, step / 2, 5))
    for step in range(1, 10):
        ruled.add_connector(MSO_CONNECTOR.STRAIGHT, *box(0, step / 2, 10, step / 2))
    for shapes in (tabled, ruled):
        put(shapes, plain(RED), 3, 2, "Jam", (0.4, 0.4))
    first, second = deck.maps()
    assert (first.width, first.height, standing(first)) == (12, 8, {"Jam": (2, 2)})
    assert (second.width, second.height, standing(second)) == (20, 10, {"Jam": (6, 4)})
    assert colour_at(first, 1.5, 0.5) == BLUE


def test_the_ground_has_the_layouts_background_shapes_and_cropped_pictures(deck):
    slide = deck.slide()
    slide.slide_layout.background.fill.solid()
    slide.slide_layout.background.fill.fore_color.rgb = RGBColor(*GOLD)
    ground = put(slide.shapes, moss(), 0, 0, size=(5, 5))
    sprite = put(slide.shapes, moss(), 6, 0)
    ground.crop_left, ground.crop_right, sprite.crop_right = 1 / 3, 1 / 3, 2 / 3
    pond = slide.shapes.add_shape(MSO_SHAPE.OVAL, *box(7, 2, 3, 3))
    pond.fill.solid()
    pond.fill.fore_color.rgb = RGBColor(*RED)
    (plan,) = deck.maps()
    assert [colour_at(plan, *spot) for spot in ((0.2, 1), (4.8, 1), (7.1, 2.1), (8.5, 3.5))] == [
        BLUE,
        BLUE,
        GOLD,
        RED,
    ]
    assert nearest_colour(Image.open(BytesIO(plan.tokens[0].picture)).getpixel((240, 10))) == GREEN


def test_a_picture_that_cannot_be_read_is_a_warning_by_slide(deck):
    put(deck.slide().shapes, plain(RED), 0, 0)
    slides, warnings = read(deck.rewritten(lambda name, data: b"\1\0\0\0 EMF" if "media" in name else data))
    assert slides.slides[0].map.tokens == ()
    assert "“image1.png” is not a PNG" in warnings[-1]


def test_a_slide_show_is_read_like_a_presentation(deck):
    deck.slide("The Lawn")
    path = deck.rewritten(lambda _, data: data.replace(b"presentation.main+xml", b"slideshow.main+xml"))
    assert read(path)[0].slides[0].map.title == "The Lawn"


@pytest.mark.parametrize("human_gm", [False, True])
def test_a_deck_plays_as_a_chapter_that_passes_over_hidden_slides(deck, human_gm):
    lawn, shed, shop = deck.slide("The Lawn"), deck.slide("The Shed"), deck.slide()
    put(lawn.shapes, plain(RED), 8, 1, "Grumpy Grub")
    put(lawn.shapes, plain(BLUE), 1, 1, "Basket")
    lawn.shapes.add_textbox(*box(0, 4, 9, 1)).text = "Somebody has been at the sandwiches."
    lawn.notes_slide.notes_text_frame.text = "It was the grub.\nRead aloud: Crumbs everywhere!"
    shed.element.set("show", "0")
    shop.shapes.add_shape(MSO_SHAPE.RECTANGLE, *box(0, 0, 3, 1)).text = "Corner Shop"
    game = imported(deck.save())
    sections = game.content.sections
    first = sections["the-lawn"]
    assert [read.text for read in first.reads] == [
        "Somebody has been at the sandwiches.",
        "Crumbs everywhere!",
    ]
    assert Note("It was the grub.") in first.guide
    assert [(one.monster, one.at) for one in first.monsters] == [("grub", "I2")]
    assert [(game.content.sprites[one.sprite].name, one.at) for one in first.sprites] == [("Basket", "B2")]
    assert [key for key, section in sections.items() if section.store] == ["corner-shop"]
    match, visited = Match(game, human_gm=human_gm), set()
    assert match.run(smart_bot, look=lambda state: visited.add(state.place.section)) == "finished"
    assert sections.keys() - visited == {"the-shed"}


def shape(slide, kind, *inches, name=None, text="", colour=None):
    added = slide.shapes.add_shape(kind, *box(*inches))
    added.name, added.text = name or added.name, text
    if colour:
        added.fill.solid()
        added.fill.fore_color.rgb = RGBColor(*colour)
    return added


def test_walls_block_and_labelled_shapes_are_painted(deck, tmp_path):
    slide = deck.slide("The Great Wall")
    cell = slide.shapes.add_table(5, 10, *box(0, 0, 10, 5)).table.cell(4, 9)
    cell.fill.solid()
    cell.fill.fore_color.rgb = RGBColor(0, 0, 0)
    shape(slide, MSO_SHAPE.RECTANGLE, 5, 0, 1, 2, name="Wall 2")
    shape(slide, MSO_SHAPE.RECTANGLE, 7, 0, 1, 1, text="Stone wall")
    shape(slide, MSO_SHAPE.RECTANGLE, 8, 2, 1, 1, text="Wall clock")
    shape(slide, MSO_SHAPE.OVAL, 0, 2, 3, 3, text="Pond", colour=BLUE)
    slide.shapes.add_connector(MSO_CONNECTOR.STRAIGHT, *box(4, 3, 4, 4)).line.width = Pt(6)
    slide.shapes.add_connector(MSO_CONNECTOR.STRAIGHT, *box(6, 3, 6, 4))
    deck.slide("The Lawn")
    plan, _ = deck.maps()
    assert (plan.solid, plan.walls) == ({(5, 0), (5, 1), (7, 0), (9, 4)}, {((3, 3), (4, 3))})
    assert (colour_at(plan, 1.5, 2.5), standing(plan)) == (BLUE, {"Wall clock": (8, 2), "Pond": (1, 3)})
    assert imported(deck.path).content.sections["the-great-wall"].rows[0] == ".....#.#.."
    warnings = import_file(deck.path, tmp_path / "out").warnings
    assert [remark.place for remark in warnings if "no walls" in remark.message] == ["slide 2"]


def test_a_box_with_an_equation_keeps_its_words(deck):
    words = deck.slide("The Bridge").shapes.add_textbox(*box(1, 2, 5, 1))
    words.text = "The troll asks for "
    run = "<m:r><m:t>{}</m:t></m:r>".format
    half = f"<m:f><m:num>{run('𝑥+1')}</m:num><m:den>{run(2)}</m:den></m:f>"
    square = f"<m:sSup><m:e>{run(3)}</m:e><m:sup>{run(2)}</m:sup></m:sSup>"
    math = "http://schemas.openxmlformats.org/officeDocument/2006/math"
    words.text_frame.paragraphs[0]._p.append(
        parse_xml(f'<m:oMath xmlns:m="{math}">{half}{run("=")}{square}</m:oMath>')
    )
    both = parse_xml(
        '<AlternateContent xmlns="http://schemas.openxmlformats.org/markup-compatibility/2006">'
        "<Choice/><Fallback/></AlternateContent>"
    )
    words.element.addprevious(both)
    both[0].append(words.element)
    assert read(deck.save())[0].slides[0].text == ("The troll asks for (x+1)/2=3^2",)


def test_buttons_make_forks_and_every_branch_ends(deck):
    fork, wrong, wet, bright, end, secret = map(
        deck.slide, ("Fork", "Oops", "Wet", "Bright", "End", "Secret")
    )
    secret.element.set("show", "0")
    fork.shapes.add_textbox(*box(0, 2, 9, 1)).text = "Which way?"
    for x, (label, target) in enumerate([("Start digging", wrong), ("Go left", wet), ("", bright)]):
        shape(fork, MSO_SHAPE.RECTANGLE, 3 * x, 4, 2, 1, text=label).click_action.target_slide = target
    shape(wrong, MSO_SHAPE.RECTANGLE, 0, 4, 2, 1).click_action.target_slide = fork
    wrong.shapes.add_textbox(*box(0, 4, 2, 1)).text = "Try again"
    shape(end, MSO_SHAPE.OVAL, 0, 4, 2, 1, name="Loose brick").click_action.target_slide = secret
    game = imported(deck.save())
    sections = game.content.sections
    assert {
        key: [(one.label, one.then.go) for one in each.ideas.values()] for key, each in sections.items()
    } == {
        "fork": [("Start digging", "oops"), ("Go left", "wet"), ("Go to Bright", "bright")],
        "oops": [("Try again", "fork")],
        "wet": [("Head for home", None)],
        "bright": [("See what comes next", "end")],
        "end": [("Loose brick", "secret")],
        "secret": [("Head for home", None)],
    }
    assert [read.text for each in sections.values() for read in each.reads] == ["Which way?"]
    assert all(Match(game, seed=seed).run(smart_bot) == "finished" for seed in range(3))


def test_a_return_button_goes_back_and_a_layout_has_buttons_too(deck):
    menu, quiz, hint = map(deck.slide, ("Menu", "Quiz", "Hint \uf04c"))
    shape(quiz, MSO_SHAPE.OVAL, 0, 4, 2, 1, name="Pfeil nach links 5").click_action.target_slide = hint
    back, leave = (
        shape(hint, MSO_SHAPE.OVAL, x, 4, 2, 1, text=text) for x, text in [(0, "Back"), (5, "Quit")]
    )
    for button, jump in [(back, "lastslideviewed"), (leave, "endshow")]:
        link = button.element.xpath("*/p:cNvPr")[0].get_or_add_hlinkClick()
        link.action = f"ppaction://hlinkshowjump?jump={jump}"
    menu.slide_layout.shapes.element.append(leave.element)
    sections = imported(deck.save()).content.sections
    assert {
        each.name: [(one.label, one.then.go) for one in each.ideas.values()] for each in sections.values()
    } == {
        "Menu": [("Quit", None), ("See what comes next", "quiz")],
        "Quiz": [("Go to Hint", "hint"), ("Quit", None)],
        "Hint": [("Quit", None), ("Back", "quiz")],
    }


def test_a_deck_that_will_not_do(deck):
    with pytest.raises(UnusableFileError, match=r"picnic\.pptx has 0 slides"):
        read(deck.save())
    deck.slide()
    with pytest.raises(UnusableFileError, match=r"picnic\.pptx is damaged"):
        read(deck.rewritten(lambda name, data: data[:99] if name.endswith("slide1.xml") else data))
    deck.path.write_bytes(deck.save().read_bytes()[:-99])
    with pytest.raises(UnusableFileError, match=r"picnic\.pptx is cut off"):
        read(deck.path)
