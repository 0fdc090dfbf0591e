"""Each case is a story, and then a route through it: what is read, what is offered, and what is chosen."""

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
    "storylets": (
        "(link-storylet: 1) (link-storylet: 'Or', 2, 'No more.')\n"
        ":: Fair\n(storylet: when $n is 0)[[Start]]\n"
        ":: Storm\n(storylet: when visits is 0)(urgency: 2)Rain. [[Start]] [[Pond]]",
        "[Storm] [Or] | > Storm | > Start | No more. [Fair]",
    ),
    "a list of storylets": (
        "(for: each _s, ...(open-storylets: where its tags contains 'day'))[(link-goto: _s's name)\n]\n"
        ":: Tea [day]\n(storylet: when true)Sip.\n:: Bed\n(storylet: when true)Zzz.\n"
        ":: Bell [day]\n(storylet: when visits is 0)(exclusivity: 1)[[Start]]",
        "[Bell] | > Bell | > Start | [Tea] | > Tea | Sip.",
    ),
    "more, once no link is left": (
        '(link: "Knock")[Nobody.] (more:)[Go. [[Pond]]]',
        "[Knock] | > Knock | Nobody. [Wait] | > Wait | Nobody. Go. [Pond]",
    ),
    "a macro that gives a value": (
        '(set: $way to (macro: num-type _n, [unseen (if: _n > 0)[(output-data: "up")](output-data: "down")]))'
        "(set: _n to 7)($way: 1) ($way: -1) _n",
        "up down 7",
    ),
    "a macro that shows a hook": (
        '(set: $hi to (macro: str-type _who, [(output:)[Hi, _who. [[Pond]]\n]]))($hi: "Al")',
        "Hi, Al. [Pond]",
    ),
    "an item is set, and one moved": (
        "(set: $a to (a: 1, 2, 3))(set: $a's last to 9)(move: $a's 1st into $b)$b; $a",
        "1; 2, 9",
    ),
    "going through a list": (
        '(set: $a to (a: 1, 2, 2))(count: $a, 2); (joined: " and ", ...(find: _n where _n > 1, ...$a))'
        "(if: all of $a > 1)[ all](if: (some-pass: _n where _n < 2, ...$a))[ some]",
        "2; 2 and 2 some",
    ),
    "a set and a map grow": (
        '(set: $s to (ds: 1), $m to (dm: "a", 1))(set: $s to it + (ds: 1, 2), $m to it + (dm: "b", 5))'
        "$s; (print: $m's a + $m's b)",
        "1, 2; 6",
    ),
    "a range up to a variable": (
        "(set: $n to 3)(for: each _i, ...(range: 2, $n))[_i;](trunc: -1.5)",
        "2;3;-1",
    ),
    "elided before variables": (
        "(set: $a to 1, $b to 5, $key to true)(if: $a and $b > 3)[a](if: $key and $b > 3)[b]"
        "(if: $b is 2 or $a)[c](if: $b is 2 or $key)[d]",
        "bd",
    ),
    "else goes by the last hook": (
        "(set: $b to true)$b[a](else:)[b](else:)[c] (if: false)[d](color: red)[e](else:)[f]",
        "ac e",
    ),
    "a hook that an if hid is shown": ('(if: false)|x>[Boo.] (link: "Look")[(show: ?x)]', "> Look | Boo."),
    "undo in a link": (
        'Hall. [[Pit]] [[Pond]]\n:: Pit\n(link: "Oops")[(undo:)]',
        "> Pit | > Oops | Hall. [Pit] [Pond]",
    ),
    "capitals, and JavaScript's signs": (
        "(set: $n TO 2)(if: $n IS 2 && !false)[a](if: $n < 1 || $n > 1)[b]",
        "ab",
    ),
    "a link that saves": (
        '(link: "Save")[(if: (save-game: "A"))[Saved.](else:)[Failed.]]\n[[Pond]]',
        "[Pond]",
    ),
    "tags count, and SugarCube's names do not": (
        "$n\n:: StoryInit [startup]\n(set: $n to 4)\n:: PassageHeader\nNo.",
        "4",
    ),
    "a sequence ends": ('Go (seq-link: "up", "down").', "Go up. [Up] | > Up | Go down."),
    "unseen": ('A&nbsp b(css: "display: none")[ c] <i hidden>[[Pond]]</i>(append-with: "e")[d]', "A b de"),
    "an ending with a word that cannot be worked out": ("Done on (weekday:).", "Done on ."),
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
    "redo": (
        "<<set $n to 0>>$n <<do>>now $n<<if $n + 1 gt 2>> [[Pond]]<</if>><</do>>.\n"
        '<<link "Up">><<set $n++>><<redo>><</link>>',
        "0 now 0. [Up] | > Up | 0 now 1. [Up] | > Up | > Pond | Splash.",
    ),
    "redo by a tag": (
        '<<set $n to 0>><<button "Up">><<set $n++>><<redo "b">><</button>>\n'
        '<<do tag "a">>a$n<</do>> <<do tag "b c">>b$n<</do>>',
        "> Up | a0 b1 [Up] [Close the book]",
    ),
    "break and continue": (
        "<<for _i to 0; _i lt 9; _i++>><<if _i is 1>><<continue>><<elseif _i is 3>><<break>><</if>>"
        "<<for _j range 5>><<if _j>><<break>><</if>>_i<</for>>;<</for>> at _i",
        "0;2; at 3",
    ),
    "a loop that counts down": (
        "<<set $a to ['x', 'y']>><<for _i to $a.length - 1; _i gte 0; _i-->>$a[_i]<</for>>",
        "yx",
    ),
    "an item is set": ("<<set $a to [1, 2], $i to 1>><<set $a[$i] to 5, $a[0]++, $a[2] to 7>>$a", "2, 5, 7"),
    "items are taken out": (
        "<<set $a to [1, 2, 3, 4, 3]>><<set $b to $a.shift()>><<run $a.splice($a.indexOf(3), 1)>>"
        "<<run $a.unshift(0)>><<set $a to $a.concat([8])>>$b; <<= $a.join('-')>>",
        "1; 0-2-4-3-8",
    ),
    "a second name for a record, and a clone": (
        "<<set $elf to {hp: 3}, _foe to $elf, $twin to clone($elf)>><<set _foe.hp -= 1>>$elf.hp $twin.hp",
        "2 3",
    ),
    "records in a list are told apart": (
        "<<set $axe to {n: 1}, $bow to {n: 2}, $bag to []>><<run $bag.push($axe)>>"
        "<<if $bag.includes($axe)>>axe<</if>><<if $bag.includes($bow)>>bow<</if>>",
        "axe",
    ),
    "unset": ("<<set $a to 0>><<= $a ?? 5>> <<if typeof $b === 'undefined'>>none<</if>>", "0 none"),
    "a button that plays a passage": (
        "<button onclick=\"SugarCube.Engine.play('Pond')\">Go</button><<done>>unseen<</done>>",
        "[Go] | > Go | Splash.",
    ),
    "a prompt": ("<<set $n to prompt('Who?', 'Bo')>>Hi, $n.", "[Who?] | > Who? = Al | Hi, Al."),
    "Harlowe's tags do not count": ("[[Den]]\n:: Den [footer]\nDark.", "[Den] | > Den | Dark."),
    "a prompt at the start, and one in a link": (
        "Hi, $n. <<link 'Go' End>><<set $pet to prompt('Pet?')>><</link>>\n"
        ":: StoryInit\n<<set $n to prompt('Who?')>>\n:: End\n$n and $pet",
        "[Who?] | > Who? = Al | Hi, Al. [Go] | > Go | > Pet? = Bo | Al and Bo",
    ),
    "a second name moves on to another record": (
        "<<set $a to {n: 2}, $b to {n: 3}, _c to $a, _c to $b, _c.n to 1>>$a.n $b.n",
        "2 1",
    ),
    "nobr drops its ends": ("a<<nobr>>\nb\n<</nobr>>c", "abc"),
}

CHAPBOOK = {
    "a spread, and the title": ("a: ['x']\na: [...a, 'y']\n--\n{a} in {story.name}", "x, y in T"),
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
