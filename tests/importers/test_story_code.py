"""Each case is a story, and then a route through it: what is read, what is offered, and what is chosen."""

import pytest

from tabletale.games.robit_riddle.pages import Turn
from tests.games.robit_riddle.rig import Rig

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


HARLOWE = {
    "a key and a door": (
        "Locked. [[Look->Pot]] (if: $key)[[[Unlock->Pond]]]\n:: S [startup]\n(set: $key to false)\n"
        ":: Pot\n(set: $key to true)A key!\n[[Back->Start]]",
        "Locked. [Look] | > Look | > Back | Locked. [Look] [Unlock] | > Unlock | Splash.",
    ),
    "links that set": (
        '(link: "Doze")[(set: $late to true)(goto: "Stop")] (link: "Rise")[(go-to: "Stop")]\n'
        ":: Stop\n(if: $late)[Gone. [[On->Pond]]]\n(else:)[Here. [[On->Hill]]]",
        "[Doze] [Rise] | > Rise | Here. [On] | > On | Puff.",
    ),
    "read before it changes": (
        "(set: $n to 2)$n, (if: $n is 2)[two(set: $n to it * 3 + 1)](else:)[never], $n, (print: -$n % 4).",
        "2, two, 7, -3.",
    ),
    "words between the arms": ("(if: 1 > 2)[a] and (else-if: visits is 1)[b] or (else:)[c].", "and b or ."),
    "elided": (
        "(put: 3 into $n)(if: $n > 1 and < 5)[a](if: $n is 1 or 3)[b](unless: $n is >= 3)[c]"
        "(if: $n is 1 or 2)[d]",
        "ab",
    ),
    "unset is 0": ("$x(if: $x is false)[ no]", "0"),
    "lists and maps": (
        '(set: $bag to (a: "jam"), $me to (dm: "hp", 3))(set: $bag to it + (a: "rope"), $me\'s hp to it - 1)'
        "(if: $bag contains \"rope\")[(print: $me's hp) (print: $bag's length) (print: last of $bag)]"
        "(for: each _it, ...$bag)[ <_it>]",
        "2 2 rope <jam> <rope>",
    ),
    "history": (
        '(if: (history:) contains "Cave")[Again.](else:)[New.] [[Cave]] [[Pond]]\n'
        ":: Cave\n(nth: visits, 'One', 'Two') (print: (history:)'s last).\n[[Start]] [[Cave]]",
        "New. [Cave] [Pond] | > Cave | One Start. [Start] [Cave] | > Cave | Two Cave. [Start] "
        "[Cave] | > Start"
        " | Again. [Cave] [Pond]",
    ),
    "computed": (
        '(set: $pony to "Bo", $to to "Hill")(link-goto: "Ride " + $pony, $to) (print: "[[Swim, '
        '" + $pony + "->Pond]]")',
        "[Ride Bo] [Swim, Bo] | > Ride Bo | Puff.",
    ),
    "header and footer": (
        'Hall.\n:: H [header]\nTop.\n:: F [footer]\n(if: (passage:)\'s name is not "Pond")[ '
        "[[Leave->Pond]] ]",
        "Top. Hall. [Leave] | > Leave | Top. Splash.",
    ),
    "glued": ("Ask [[the cook ->Pond]]about it.", "Ask the cook about it. [The cook]"),
    "reveals": (
        'A (link: "box")[hat(set: $n to 1)(link-reveal: "!")[ [[Pond]]]] lies here. $n',
        "A box lies here. 0 [Box] | > Box | A hat! lies here. 0 [!] | > ! | A hat! Pond lies here. 0 [Pond]",
    ),
    "hooks": (
        '|a>[Dark. [[Hill]]] |b)[Boo!] (click: "Dark")[(replace: ?a)[Light.](show: ?b)]',
        "Dark. [Hill] [Dark] | > Dark | Light. Boo!",
    ),
    "words that replace themselves": (
        'On(click-replace: "On")[Far. On(click-replace: "On")[On we go. [[Pond]]]]',
        "On [On] | > On | Far. On [On] | > On | Far. On we go. [Pond]",
    ),
    "a goto stops the rest": (
        '(set: $n to 1)(if: $n is 1)[(goto: "End")](set: $n to 2)(goto: "Pond")\n:: End\n$n',
        "1",
    ),
    "a prompt": (
        '(set: $name to (prompt: "Who?", "Bo"))Hi, $name.(if: (lowercase: $name) is "al")[ [[Pond]]]',
        "[Who?] | > Who? = AL | Hi, AL. [Pond]",
    ),
    "a confirm": (
        '(if: (confirm: "Sure?"))[Yes.](else:)[No.] Bye.',
        "Sure? [OK] [Cancel] | > Cancel | Sure? No. Bye.",
    ),
    "a confirm and a goto": ('(set: $a to (confirm: "Go?"))(goto: "Pond")', "> OK | Splash."),
    "undo": (
        '(set: $n to it + 1)$n\n[[Pit]] [[Pond]]\n:: Pit\n(set: $n to 50)(link-undo: "Oops")',
        "1 [Pit] [Pond] | > Pit | > Oops | 1 [Pit] [Pond]",
    ),
    "a timer": ('Hm.(after: 2s)[ So.](live: 5s)[(goto: "Pond")]', "Hm. So. [Wait] | > Wait | Splash."),
    "a cycling link": (
        '(cycling-link: bind $hat, "Red", "Blue")\n[[End]]\n:: End\n$hat',
        "[Red] [End] | > Red | [Blue] [End] | > End | Blue",
    ),
    "only for show": (
        '{(text-style: "bold")+(color: red)[Loud]\n} (Hint: don\'t go) ] (note: cheap) `[x]` '
        '(set: $s to (font: "a"))$s[ok] [',
        "Loud (Hint: don't go) ] (note: cheap) [x] ok [",
    ),
    "a tab before a hook": ("(if: false)\n\t[[[Pond]]]\n(else:)\t[Shut.]", "Shut."),
    "an apostrophe after a variable": ('(set: $n to "Al")$n\'s hat', "Al's hat"),
    "an item by a variable": (
        "(set: $a to (shuffled: 4, 4, 4), $i to 3)(if: any of $a is 4)[(print: $a's $i)]",
        "4",
    ),
    "a quotation mark too few": ('<img alt="a style="b" />Hi <a target="_top x</a>\n<p id="c">you', "Hi you"),
    "unfinished": ('<img src="a.png"\nHi.\n[[Pond->]]\n<style> img {width: 9px}', "Hi. [Pond]"),
    "JavaScript's join": ('(set: $a to (a: "x", "y"))(print: $a.join(", ")) (print: $a.length)', "x, y 2"),
    "typed and styled": (
        '(set: num-type $n to 2)$n (color: red)+(font: "a")[[Pond]] (color: red)+(if: $n is 3)[[Hill]]up.',
        "2 Pond up. [Pond]",
    ),
    "back by a variable, which Twine made a passage of": (
        "(set: $back to (passage:)'s name)Home. [[Bag]] [[Pond]]\n:: Bag\n[[Shut|$back]]\n:: $back\n",
        "> Bag | > Shut | Home. [Bag] [Pond]",
    ),
    "a change in a link's words": ("[[Go(set: $n to 3)->End]]\n:: End\n$n", "> Go | 3"),
    "a click on a sentence": ('Go on!(click: "Go on!")[(goto: "Pond")]', "> Go on! | Splash."),
    "words that run on": ('(set: $n to 2)$n个(box: "X")[a](box: "X")[b]', "2个 a b"),
    "a box bound both ways": (
        '(input-box: 2bind $n, "=X=")[[End]]\n:: End\n$n',
        "> Type in: n = Al | > End | Al",
    ),
    "a bracket in a link": ("[[(color: red)[Go->Pond]]", "> [Go | Splash."),
    "a typewriter": (
        '(set: $t to "Hello", $p to 1)|out>[](live: 20ms)[(append: ?out)[(print: $t\'s $p)]'
        "(set: $p to it + 1)(if: $p > $t's length)[(stop:) [[Pond]]]]",
        "Hello Pond [Pond]",
    ),
    "a timer that stops": (
        "(live: 1s)[(set: $n to it + 1)(if: $n is 2)[(stop:)]]\n[[Pond]]",
        "[Wait] [Pond] | > Wait | [Wait] [Pond] | > Wait | [Pond]",
    ),
    "display and a restart": ('(display: "Hill") (link: "Again")[(restart:)]', "Puff."),
}

SUGARCUBE = {
    "StoryInit": (
        "You have $gold gold, $$5 and $nothing.\n:: StoryInit\n<<set $gold to 50>>",
        "You have 50 gold, $5 and $nothing.",
    ),
    "a bare name": ("<<goto Pond>>", "Splash."),
    "html": (
        '<a data-passage="End" data-setter="$n to 2"><b>Wood</b></a>\n<button '
        'data-passage="Hill">Up</button>\n:: End\n$n',
        "[Wood] [Up] | > Wood | 2",
    ),
    "choice": (
        '<<choice "Ride" "Wheel">>\n<<choice [[Throw|Ride]]>>\n[[Pond]]\n:: Ride\n<<return>>',
        "[Wheel] [Throw] [Pond] | > Wheel | [Return] | > Return | Wheel Throw [Pond]",
    ),
    "return": (
        "[[Bag]] [[Den]]\n:: Den\nDen.\n[[Bag]] [[Pond]]\n:: Bag\n<<return 'Shut'>>",
        "> Den | > Bag | > Shut | Den. [Bag] [Pond]",
    ),
    "setters": (
        "[[Buy|End][$n to 5; $n -= 2, $n++]] <<link 'Beg' End>><<set $n = 1>><</link>>\n"
        ":: End\n<<switch $n>><<case 1 2>>few<<case 4>>four<<default>>many<</switch>>",
        "> Buy | four",
    ),
    "expressions": (
        "<<set $p = {hp: 7, bag: ['jam']}, _x to 2>><<run $p.bag.push('rope')>>"
        "<<if $p.hp gte 8 or ndef $p.hp>>a<<elseif $p.bag.includes('rope') && !$dead>>b<<else>>c<</if>> "
        "<<= Math.max(Math.floor($p.hp / _x), 1)>> <<print $p.hp > 5 ? 'big' : 'small'>> $p.bag[1]",
        "b 3 big rope",
    ),
    "widgets": (
        "<<pay 3 'Pond'>><<loud>>$n<</loud>>\n:: W [widget]\n<<widget 'pay'>><<set $n to 10 - _args[0]>>"
        "<<link 'Go' $args[1]>><</link>>\n<</widget>><<widget 'loud' container>>_contents!<</widget>>",
        "7! [Go] | > Go | Splash.",
    ),
    "headers and visits": (
        "<<if visited() is 1>>New.<</if>> [[Start]] [[Pond]]\n:: PassageHeader\nTurn <<= turns()>>.\n"
        ":: PassageFooter\n<<if hasVisited('Pond')>>Wet.<</if>>",
        "Turn 1. New. [Start] [Pond] | > Start | Turn 2. [Start] [Pond] | > Pond | Turn 3. Splash. Wet.",
    ),
    "a text box": (
        '<<textbox "$word" "">>\n<<button "Say">><<if $word.toLowerCase() is "open">><<goto "Pond">>'
        '<<else>><<replace "#no">>Not $word.<</replace>><</if>><</button>>\n<span id="no"></span>',
        "[Type in: word] [Say] | > Type in: word = Shut | > Say | Not Shut. [Type in: word] [Say]"
        " | > Type in: word = OPEN | > Say | Splash.",
    ),
    "computed": (
        '<<set $n to 2, $who to "Bo">>[["Ride " + $who|"Room" + $n]] <<print "[[Swim|Po" + "nd]]">>\n'
        ":: Room1\nOne.\n:: Room2\nTwo.",
        "[Ride Bo] [Swim] | > Ride Bo | Two.",
    ),
    "a loop": (
        "<<set $ways to ['Pond', 'Hill']>><<for _i to 0; _i lt $ways.length; _i++>>\n"
        "<<link $ways[_i] $ways[_i]>><</link>><</for>>",
        "[Pond] [Hill] | > Hill | Puff.",
    ),
    "a list to pick from": (
        '<<listbox "$pet">><<option "Cat" 1>><<option "Dog" 2>><</listbox>>\n[[End]]\n:: End\n$pet',
        "Cat [Dog] [End] | > Dog | > End | 2",
    ),
    "a sidebar that it is played from": (
        "Hm.\n:: StoryMenu\n[[Map]]\n:: Map\n[[Pond]]",
        "Hm. [Map] [Close the book] | > Map | > Pond | Splash. [Map] [Close the book]",
    ),
    "loose equality": (
        "<<set $a to $b to 1, $c to [], $d to '3'>><<if $a eq true and $c and $d == 3 and $b isnot true>>"
        "Yes.<</if>>",
        "Yes.",
    ),
    "a button to pick": (
        '<<radiobutton "$n" 1 checked>> Tea\n<<radiobutton "$n" 2>> Milk\n[[End]]\n:: End\n$n',
        "> Milk | > End | 2",
    ),
    "markup": (
        "/* hush */@@color:red;Red@@ [sic] ''bold'' //so// <<nobr>>a\nb<</nobr>> <<silently>>no<</silently>>"
        '<<linkappend "c">>d<</linkappend>>. """$x""" <<include [[Hill]]>>',
        "Red [sic] bold so a b c. $x Puff. [C] | > C | Red [sic] bold so a b cd. $x Puff.",
    ),
}

CHAPBOOK = {
    "vars and modifiers": (
        "pet: 'Newt'\nwet: 2 > 1\nlegs (wet): 4\nconfig.style.page.color: 'red'\n--\n[if !wet]"
        "\nDry.\n[else]\n"
        "Hi, *{pet}* of {legs} {toes}.\n[note]\nRedo.\n[unless wet; append]\nNo.\n[continue]\nBye.",
        "Hi, Newt of 4 {toes}. Bye.",
    ),
    "links": (
        "> [[Den]]\n> {link to: 'Pond', label: 'Dive'}\n:: Den\nSeen {passage.visits}. {embed "
        "passage: 'Hill'}\n\n"
        "{back link}",
        "[Den] [Dive] | > Den | Seen 1. Puff. [Back] | > Back | > Den | Seen 2. Puff. [Back]",
    ),
    "a footer": (
        "config.header.left: '{story.name}'\nconfig.footer.center: '{n} {link to: \"Hill\"}'\nn: 2\n--\n"
        "[[Den]]\n:: Den\nn: 3\n--\n[[Den2]]\n:: Den2\nconfig.footer.center: ''\n--\nDark.",
        "2 Hill [Den] [Hill] | > Den | 3 Hill [Den2] [Hill] | > Den2 | Dark.",
    ),
    "a box that nothing reads": ("{text input}\n\n[[Pond]]", "> Pond | Splash."),
    "inputs": (
        "A {reveal link: 'box', text: 'hat'} here.\n\n{text input for: 'name'}\n\n[[End]]\n:: "
        "End\nHi, {name}.",
        "A box here. [Box] [Type in: name] [End] | > Box | > Type in: name = Al | > End | Hi, Al.",
    ),
}

CASES = [
    pytest.param(story_format, *case, id=f"{story_format}: {name}")
    for story_format, cases in (("Harlowe", HARLOWE), ("SugarCube", SUGARCUBE), ("Chapbook", CHAPBOOK))
    for name, case in cases.items()
]


@pytest.mark.parametrize(("story_format", "passages", "route"), CASES)
def test_a_story_plays_as_in_its_own_format(bring, story_format, passages, route):
    follow(bring(twee(story_format, passages)), route)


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
        ("Harlowe", "(link-storylet: 1) [[Pond]]", "Start", "link-storylet"),
        ("Harlowe", "(set: $a to (a: 1))(if: all of $a > 1)[[[Hill]]] [[Pond]]", "Start", "all"),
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
