"""A story’s code plays as it does in its own format, or is marked."""

import pytest

from tabletale.games.robit_riddle.pages import Turn
from tabletale.importers.files import UnusableFileError
from tests.games.robit_riddle.rig import Rig
from tests.importers.story_routes import CHAPBOOK, HARLOWE, SUGARCUBE

PLACES = "\n:: Pond\nSplash.\n:: Hill\nPuff.\n"


def twee(story_format, passages):
    return f':: StoryTitle\nT\n:: StoryData\n{{"format": "{story_format}"}}\n:: Start\n{passages}{PLACES}'


def seen(rig):
    book = rig.view().stage[0]
    ways = {row.title: int(row.id[4:]) for row in book.blocks if getattr(row, "id", "").startswith("way:")}
    return " ".join([*book.text.split(), *(f"[{label}]" for label in ways)]), ways


def follow(result, route):
    """A route is what each page shows, with "> label" or "> label = typed" between them."""
    assert not result.report.errors
    rig = Rig(result.content, players=1)
    for step in route.split(" | "):
        shown, ways = seen(rig)
        if step.startswith("> "):
            label, _, typed = step[2:].partition(" = ")
            rig.lead(Turn(ways[label], typed))
        else:
            assert shown == step
    return rig


CASES = [
    pytest.param(story_format, *case, id=f"{story_format}: {name}")
    for story_format, cases in (("Harlowe", HARLOWE), ("SugarCube", SUGARCUBE), ("Chapbook", CHAPBOOK))
    for name, case in cases.items()
]


@pytest.mark.parametrize(("story_format", "passages", "route"), CASES)
def test_a_story_plays_as_in_its_own_format(bring, story_format, passages, route):
    follow(bring(twee(story_format, passages)), route)


def test_searches_within_searches_are_refused_before_they_fill_the_memory(bring):
    search = "$a"
    for _ in range(5):
        search = f"(find: where (count: {search}, 1) > 0, ...$a)"
    with pytest.raises(UnusableFileError, match="loops in loops"):
        bring(twee("Harlowe", f"(set: $a to (a: 1))(print: {search})"))


@pytest.mark.parametrize("passages", [HARLOWE["a key and a door"], SUGARCUBE["setters"], CHAPBOOK["links"]])
def test_a_story_that_names_no_format_is_known_by_its_code(bring, passages):
    follow(bring(twee("", passages[0])), passages[1])


@pytest.mark.parametrize(
    ("story_format", "passages"),
    [
        ("Harlowe", '(goto: (either: "Pond", "Hill"))'),
        ("Harlowe", '(set: $a to (shuffled: "Pond", "Hill"))(goto: $a\'s 1st)'),
        ("Harlowe", '(goto: (random: 1, 2) of (a: "Pond", "Hill"))'),
        ("Harlowe", "(if: (random: 1, 2) is 1)[Splash.](else:)[Puff.]"),
        ("SugarCube", "<<include $way>>\n:: StoryInit\n<<set $way to either('Pond', 'Hill')>>"),
        ("SugarCube", "<<if Math.floor(Math.random() * 2)>>Splash.<<else>>Puff.<</if>>"),
        ("SugarCube", "<<set $a to ['Splash.', 'Puff.']>><<set $b to $a.pluck()>>$a"),
        ("SugarCube", "<<set $a to {s: 'Splash.'}, $b to {s: 'Puff.'}, $c to either($a, $b)>>$c.s"),
        ("SugarCube", "<<set $a to [{s: 'Splash.'}, {s: 'Puff.'}], $c to $a.random()>>$c.s"),
        ("SugarCube", "<<set $a to [{s: 'Splash.'}, {s: 'Puff.'}], $i to random(1), $c to $a[$i]>>$c.s"),
        ("SugarCube", "<<if randomFloat(1, 3) lt 2>>Splash.<<else>>Puff.<</if>>"),
        ("Chapbook", "wet: random.coinFlip\n--\n[if wet]\nSplash.\n[else]\nPuff."),
    ],
)
def test_chance_goes_both_ways(bring, story_format, passages):
    book = bring(twee(story_format, passages)).content
    assert {seen(Rig(book, players=1, seed=seed))[0] for seed in range(8)} == {"Splash.", "Puff."}


@pytest.mark.parametrize(
    ("story_format", "passages", "passage", "cause"),
    [
        (
            "SugarCube",
            "[[Den]]\n:: Den\n<<script>>Engine.play(pick())<</script>>[[Pond]]",
            "Den",
            "Engine.play",
        ),
        ("SugarCube", "[[Den]]\n:: Den\n<<dice 3>>[[Pond]]", "Den", "<<dice 3>>"),
        ("SugarCube", "[[Pond]]\n:: Code [script]\nState.variables.key = true", "Start", "State.variables"),
        (
            "SugarCube",
            "<<set $n to setup.roll()>>[[Den]]\n:: Den\n<<if $n>>[[Pond]]<</if>>",
            "Start",
            "setup.roll",
        ),
        ("SugarCube", "<<if $a>>[[Pond]]", "Start", "<<if $a>>"),
        ("SugarCube", "[[Den]]\n:: Den\nWait.<<script>>go()<</script>>", "Den", "go()"),
        ("SugarCube", "On. <<= setup.ways()>>", "Start", "setup.ways"),
        ("SugarCube", "<<set $a to 1>>", "Start", "no words and no links"),
        ("SugarCube", "[[Go|$next]]", "Start", "never a passage"),
        ("SugarCube", "<<include 'Start'>>", "Start", "within itself"),
        ("Harlowe", "[[Den]] [[Pond]]\n:: Den\nOn! [[Moon]]", "Den", "“Moon”"),
        ("Harlowe", "(if: (current-time:) is 3)[[[Pond]]] [[Hill]]", "Start", "current-time"),
        ("Harlowe", 'Go on.(click: "go in")[(goto: "Pond")]', "Start", "go in"),
        ("Harlowe", "Go on. [[Pond", "Start", "[[Pond"),
        ("Harlowe", '(set: $way to (link-goto: "Hill"))$way [[Pond]]', "Start", "link-goto"),
        ("Harlowe", "(set: $a to (folded: 1))(if: $a's size > 1)[[[Hill]]] [[Pond]]", "Start", "folded"),
        ("SugarCube", "<<set $a to [{n: 1}]>><<run $a.push({n: 2})>>[[Pond]]", "Start", "a list"),
        ("SugarCube", "<<set $a to [1, 2], $b to 0>><<set $b to $a.sort()>>[[Pond]]", "Start", "sort"),
        ("SugarCube", "<<break>>[[Pond]]", "Start", "<<break>>"),
        ("Harlowe", "(Set: $a too 3) [[Pond]]", "Start", "too 3"),
        ("Harlowe", "(if: " * 300, "Start", "cannot follow"),
        ("Chapbook", "[JavaScript]\nengine.state.set('a', 1)\n[continue]\n[[Pond]]", "Start", "engine.state"),
        ("Snowman", "<% s.a = 1 %>[[Pond]]", "Start", "s.a = 1"),
    ],
    ids=lambda value: value[:20],
)
def test_what_would_change_the_way_through_is_an_error_at_its_passage(
    bring, story_format, passages, passage, cause
):
    result = bring(twee(story_format, passages))
    [error] = result.report.errors
    assert error.message.startswith(f"Passage “{passage}”")
    assert cause in error.message


@pytest.mark.parametrize(
    ("story_format", "passages", "warning"),
    [
        ("Harlowe", "It is (current-time:). [[Pond]]", "cannot work out “(current-time:)”"),
        ("Harlowe", '(link: "Us")[(goto-url: "https://a.example")][[Pond]]', "web link"),
        ("Harlowe", "(set: key to true)[[Pond]]", "lacks a “$”"),
        ("Harlowe", "(if: true)[(set: $n to 5](if: false)[(goto: 'Hill')]\n[[Pond]]", "lacks its “)”"),
        ("SugarCube", "<<if $key = 1>>[[Pond]]<</if>>", "sets a value"),
        ("SugarCube", "<button onclick='bell.play()'>Ring</button> [[Pond]]", "leaves out"),
        ("SugarCube", "<<set $key is true>>[[Pond]]", "only compares"),
        ("SugarCube", "<<audio 'rain' play>>[[Pond]]", "leaves out “<<audio"),
        ("SugarCube", "[[Pond]]\n:: Code [script]\n// No State.\nUIBar.destroy()", "leaves out"),
        ("SugarCube", "[[Pond]]\n:: StoryMenu\n[[By]]\n:: By\nMe. <<return>>", "no sidebar"),
        ("SugarCube", "[[Pond]]\n:: Attic\n<<dice>>", "“Attic”: A book cannot follow"),
    ],
)
def test_what_would_not_is_a_warning(bring, story_format, passages, warning):
    result = bring(twee(story_format, passages))
    assert result.warned(warning)
    follow(result, "> Pond | Splash.")
