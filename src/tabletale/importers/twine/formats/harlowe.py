"""Harlowe's markup and macros."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Final

from lark import Token, Tree

from tabletale.importers.twine import syntax
from tabletale.importers.twine.formats import parsing, tags
from tabletale.importers.twine.formats.harlowe_code import (
    RESULT,
    STEERS,
    STYLES,
    Expressions,
    storylet,
)
from tabletale.importers.twine.formats.harlowe_tree import (
    Code,
    args_of,
    hook_name,
    kind,
    macro_name,
    name_of,
    restored,
    tree_of,
)
from tabletale.importers.twine.syntax import (
    HEADING,
    Ask,
    Expr,
    Foreign,
    Goto,
    Hook,
    If,
    Include,
    Link,
    Loop,
    Node,
    Nodes,
    Note,
    Op,
    Revise,
    Set,
    Show,
    Silent,
    Var,
    Widget,
    op,
)

_UNSEEN: Final = ("HIDDEN", "EMPHASIS", "RULE", "CONTINUED", "LAYOUT", "OPEN_ENDED")
_WORDS: Final = {"HEADING": HEADING, "BULLET": "• "}

_CLICK: Final = re.compile(r"(?:click|mouseover|mouseout)(replace|append|prepend|rerun|goto|undo)?")
_CHANGERS: Final = re.compile(
    r"if|unless|else|elseif|for|loop|hidden|hook|live|after|event|more|replace|append|prepend"
    r"|(?:append|prepend)with|out|output"
    r"|link|linkreplace|linkreveal|linkappend|linkrepeat|linkrerun|linkrevealgoto"
    rf"|(?:click|mouseover|mouseout)(?:replace|append|prepend|rerun)?|{STYLES.pattern}"
)
_SAVES: Final = re.compile(r"(?i)\[[\s{]*\(if:\s*\(save-?game:")
"""A hook that saves the game, and says whether that worked."""
_GIVEN: Final = Var("_result given")
_UNDO: Final = Link(["Go back"], target=op("last"), undo=True, on="")
_ONLY_WORDS: Final = re.compile(
    r"current(date|time)|(week|month)day|plural|source|sorted|reversed|str\w+|sqrt|pow|count|data\w+"
)
_FOR_SHOW: Final = re.compile(
    r"enchant(in)?|change|animate|scroll|icon(undo|redo|restart|fullscreen)|linkfullscreen"
    r"|restart|reload|savegame|loadgame|forgetundos|seed|debug|ignore|iconcounter|checkboxfullscreen"
    r"|track|masteraudio|playlist|group|meter"
)


def parse(text: str, *, one_line: bool = False, outputs: list[Nodes] | None = None) -> Nodes:
    """In a macro of the story's own, what each `(output:)` shows is added to `outputs`."""
    text, tree = tree_of(text)
    reader = _Reader(text, outputs)
    for hook in tree.find_data("hook"):
        if name := hook_name(hook):
            reader.hooks[name] = hook.children[1:-1]
    return reader.nodes(tree.children, one_line)


@dataclass
class _Arm:
    """One hook of a chain of `(if:)` and `(else:)`, and what stands between it and the next."""

    test: Expr
    body: Nodes
    unshown: Nodes = ()
    after: list[Node | tags.Tag] = field(default_factory=list)


class _Reader:
    def __init__(self, text: str, outputs: list[Nodes] | None) -> None:
        self._text, self._outputs = text, outputs
        self.hooks: dict[str, list[Code]] = {}
        self._showing: set[str] = set()
        self._elses = count(1)

    def nodes(self, items: list[Code], one_line: bool) -> list[Node]:
        done: list[Node | tags.Tag] = []
        chain: list[_Arm] = []
        last = ""
        for name, found in self._pieces(items, one_line):
            if isinstance(found, _Arm):
                if name not in ("else", "elseif"):
                    done += _chained(chain)
                    chain = []
                elif last == "else":  # One more after that looks only at whether it was shown.
                    shown = Var(f"_else{next(self._elses)}")
                    chain[-1].body = [Set(shown, True), *chain[-1].body]
                    done += [Set(shown, False), *_chained(chain)]
                    chain = [_Arm(shown, ())]
                chain.append(found)
                last = name
            else:
                (chain[-1].after if chain else done).append(found)
        return tags.nest([*done, *_chained(chain)])

    def _pieces(self, items: list[Code], one_line: bool) -> Iterator[tuple[str, Node | tags.Tag | _Arm]]:
        place = 0
        while place < len(items):
            changers, at = _changers(items, place)
            item = items[at]
            place = len(items) if kind(item) == "OPEN_ENDED" else at + 1
            if kind(item) == "OPEN_ENDED":
                body: Nodes = self.nodes(items[at + 1 :], one_line or "{" in str(item))
            elif changers:
                body = self.nodes([item], one_line)
            else:
                yield from (("", node) for node in self._item(item, one_line))
                continue
            if _SAVES.match(self._source(item)) and not any(
                isinstance(one, Goto | Link) for one in syntax.walk(body)
            ):
                body = []
            tests = []
            for changer in reversed(changers):
                code = Expressions(self._source(changer))
                if (name := name_of(changer)) in ("if", "elseif", "unless", "else"):
                    test = next(map(code.value, args_of(changer)), True)
                    tests.append((name, op("not", test) if name == "unless" else test))
                elif isinstance(changer, Token):
                    tests.append(("if", Var(changer.removeprefix("$"))))
                else:
                    body = self._changed(changer, code, body)
                yield from (("", node) for node in code.before)
            if tests:
                unshown = [
                    Hook(one.name, ()) for one in body[:1] if isinstance(one, Hook) and hook_name(item)
                ]
                yield tests[-1][0], _Arm(op("and", *(test for _, test in tests)), body, unshown=unshown)
            elif kind(item) == "hook" and all(STYLES.fullmatch(name_of(one)) for one in changers):
                yield "if", _Arm(True, body)  # To an `(else:)`, it is the last hook that was shown.
            else:
                yield from (("", node) for node in body)

    def _source(self, item: Code) -> str:
        if isinstance(item, Token):
            return str(item)
        first, *_, last = parsing.tokens(item)
        return restored(self._text[first.start_pos : last.end_pos])

    def _item(self, item: Code, one_line: bool) -> list[Node | tags.Tag]:
        if isinstance(item, Tree):
            if item.data == "macro":
                code = Expressions(self._source(item))
                made = self._command(item, code)
                return [*code.before, *made]
            hidden = str(item.children[0]).endswith(")[") or str(item.children[-1]).startswith("](")
            body = [] if hidden else self.nodes(item.children[1:-1], one_line or item.data == "collapsed")
            return [Hook(name, body)] if (name := hook_name(item)) else [*body]
        text = restored(item)
        match item.type:
            case "LINK":
                label, target = parsing.link_parts(text[2:-2])
                computed = re.search(r"\$[a-zA-Z]|^_[a-zA-Z]|\([\w-]+:", target)
                named = op("named", target, syntax.as_value(parse(target))) if computed else target
                return [Link(parse(label), target=named)]
            case "VARIABLE":
                return [Show(Var(text.removeprefix("$")), written="" if text.startswith("$") else text)]
            case "VERBATIM":
                return [text.strip("`")]
            case "TAG":
                return [tags.tag(text)]
            case "SCRIPT":
                return [tags.script(text)]
            case "UNCLOSED" if STEERS.fullmatch(macro_name(text)):
                return [
                    text,
                    Note(f"“{text}” lacks its “)”, so it is only words, in Harlowe and in the book."),
                ]
            case "FAULTY":
                return self._unknown(text)
        return (
            []
            if item.type in _UNSEEN
            else [" " if text == "\n" and one_line else _WORDS.get(item.type, text)]
        )

    def _unknown(self, source: str) -> list[Node | tags.Tag]:
        """Code that cannot be followed, unless it is an aside in brackets."""
        name, _, rest = source.partition(":")
        if STYLES.fullmatch(macro_name(name)) or _FOR_SHOW.fullmatch(macro_name(name)):
            return []
        is_code = re.match(r"""\s*(?:["'$_?()]|\.\.\.|2?bind\b)""", rest) or re.search("[-$_]|storylet", name)
        steers = STEERS.fullmatch(macro_name(name)) and (is_code or re.search(r"\$|^\s*to\b", rest))
        return [Foreign(source)] if steers or (is_code and not name[1].isupper()) else [source]

    def _command(self, macro: Tree[Token], code: Expressions) -> list[Node | tags.Tag]:
        name, given = name_of(macro), args_of(macro)
        if name in ("set", "put", "move"):
            return [
                node
                for one in given
                for node in _definition(one) or code.assignment(one, moves=name == "move")
            ]
        if name in ("storylet", "urgency", "exclusivity", "metadata", "linkstorylet"):
            return [*storylet(name, given, code)]
        if name in ("outdata", "outputdata") and given:
            return [Set(RESULT, code.value(given[0])), Set(_GIVEN, True)]
        if _FOR_SHOW.fullmatch(name) or (_CHANGERS.fullmatch(name) and name != "linkrevealgoto"):
            return []
        args = [*map(code.value, given)]
        bound = args.pop(0) if given and kind(given[0]) == "bind" else None
        if (found := self._link(name, args) or self._input(name, bound, args, macro)) is not None:
            return [*found]
        code.before.clear()
        value = code.value(macro)
        if isinstance(value, Op) and value.name == "unknown" and not _ONLY_WORDS.fullmatch(name):
            code.before.clear()
            return self._unknown(self._source(macro))
        return [Show(value)]

    def _link(self, name: str, args: list[Expr]) -> Nodes | None:
        clicked = _CLICK.fullmatch(name)
        match name, args:
            case "goto" | "redirect", [target]:
                return [Goto(target)]
            case "undo", _:
                return [_UNDO]
            case "stop", _:
                return [syntax.STOP]
            case "gotourl" | "openurl", [address]:
                return [tags.web_link(str(address))]
            case "display", [passage]:
                return [Include(passage)]
            case "linkgoto" | "linkrevealgoto", [label, *target]:
                return [Link([Show(label)], target=target[0] if target else label)]
            case "linkundo", [label, *_]:
                return [Link([Show(label)], target=op("last"), undo=True)]
            case "linkshow", [label, *hooks]:
                return [Link([Show(label)], body=self._link("show", hooks) or (), leaves="words")]
            case "show" | "rerun" | "hide", _:
                names = [str(one.args[0]) for one in args if isinstance(one, Op) and one.name == "hook"]
                return [
                    Revise(one, "replace", () if name == "hide" else self._hook(one)) for one in names
                ] or [""]
            case _, [on, *target] if clicked and clicked[1] in ("goto", "undo"):
                hook, words = self._target(on)
                return [Link(words, target=target[0] if target else op("last"), on=hook, undo=not target)]
        return None

    def _input(self, name: str, bound: Expr | None, args: list[Expr], macro: Tree[Token]) -> Nodes | None:
        variable = bound or Var(f"_option{parsing.tokens(macro)[0].start_pos}")
        two_way = "2bind" in self._source(macro)
        match name, args:
            case "input" | "inputbox" | "forceinput" | "forceinputbox", _:
                texts = [
                    one
                    for one in args
                    if isinstance(one, str) and not re.fullmatch("=*[^=]*=+|[Xx]+|=+[^=]+", one)
                ]
                box = syntax.text_box(variable, None if two_way else texts[-1] if texts else "")
                # One that was never set is 0, and a book would take what is typed there for a number.
                return [If(op("is", variable, 0), [Set(variable, "")]), *box] if two_way else box
            case "cyclinglink" | "seqlink" | "dropdown", [first, *_]:
                options = [(one, one) for one in args]
                ends = name == "seqlink" or (name == "cyclinglink" and args[-1] == "")
                options = options if ends else [one for one in options if one[0] != ""]
                known = op("includes", op("list", *args), variable) if two_way else False
                start = If(known, (), otherwise=[Set(variable, first)])
                return [start, *syntax.menu(variable, options, cycles=name != "dropdown", ends=ends)]
            case "checkbox", [label]:
                box = [*syntax.checkbox(variable, False, True, label), Show(label)]
                return box if two_way else [Set(variable, False), *box]
            case "dialog" | "alert", [words, *buttons]:
                if bound and buttons:
                    return [Ask(words, bound, options=tuple((one, one) for one in buttons))]
                return ["\n", Show(words), "\n"]
        return None

    def _hook(self, name: str) -> Nodes:
        """What a named hook holds. One that runs itself again has no end."""
        if name in self._showing:
            return [Foreign(f"(rerun: ?{name})")]
        self._showing.add(name)
        body = self.nodes(self.hooks.get(name, []), one_line=False)
        self._showing.remove(name)
        return body

    def _target(self, on: Expr) -> tuple[str, Nodes]:
        """The name by which a hook or some words are revised, and their label as a link."""
        if not (isinstance(on, Op) and on.name == "hook"):
            return f'"{on}', [Show(on)]
        name = str(on.args[0])
        if name in ("page", "passage"):
            return "", ["Read on"]
        return name, [name] if name in self._showing else self._hook(name)

    def _changed(self, changer: Code, code: Expressions, body: Nodes) -> Nodes:
        name, given = name_of(changer), args_of(changer)
        if name == "css" and tags.UNSHOWN.search(self._source(changer)):
            return [Silent(body)]
        if STYLES.fullmatch(name):
            return ["\n", *body, "\n"] if name in ("align", "box", "floatbox") else body
        args = [code.value(one) for one in given if kind(one) != "lambda_"]
        lambda_ = [one.children for one in given if isinstance(one, Tree) and one.data == "lambda_"]
        clicked = _CLICK.fullmatch(name)
        match name, args, lambda_:
            case _, [label, *_], _ if name.startswith("link") and _UNDO in body:
                return [Link([Show(label)], target=op("last"), undo=True)]
            case "more", _, _:
                return [syntax.wait(body, last=True)]
            case "appendwith" | "prependwith", [more], _:
                return [*body, Show(more)] if name == "appendwith" else [Show(more), *body]
            case "out" | "output", _, _ if self._outputs is not None:
                self._outputs.append(body)
                return [Set(Var("_output"), len(self._outputs)), Set(RESULT, ""), Set(_GIVEN, True)]
            case "link" | "linkreplace", [label, *_], _:
                return [Link([Show(label)], body=body)]
            case "linkreveal" | "linkappend" | "linkrepeat" | "linkrerun", [label, *_], _:
                return [
                    Link(
                        [Show(label)],
                        body=body,
                        leaves="link" if name[4:] in ("repeat", "rerun") else "words",
                    )
                ]
            case "linkrevealgoto", [label, *target], _:
                return [Link([Show(label)], body=[*body, Goto(target[0] if target else label)])]
            case "replace" | "append" | "prepend", _, _:
                return [Revise(self._target(one)[0] or "passage", name, body) for one in args]
            case _, [on, *_], _ if clicked:
                hook, words = self._target(on)
                revises = clicked[1] in ("replace", "append", "prepend")
                body = [Revise(hook, clicked[1], body)] if revises else body
                return [
                    Link(words, body=body, on=hook, leaves="link" if clicked[1] == "rerun" else "nothing")
                ]
            case "live" | "after", _, _:
                return syntax.later(body, self._source(changer) if name == "live" else "")
            case "event", _, [[_, test]]:
                timed = re.search(r"\btime\b", self._source(changer))
                waits = If(code.value(test), [syntax.wait(body)], live=True)
                return syntax.later(body) if timed else [waits]
            case "hidden", _, _:
                return [Hook(node.name, ()) for node in body if isinstance(node, Hook)]
            case "hook", [str(named)], _:
                return [Hook(named.lower(), body)]
            case "for" | "loop", _, [[Token() as item, *clauses]]:
                tested = [If(code.value(clauses[1]), body)] if clauses else body
                items = args[0] if len(args) == 1 and kind(given[-1]) == "spread" else op("list", *args)
                return [Loop(tested, item=item.strip(), items=items)]
        return [Foreign(self._source(changer)), *body]


def _definition(assignment: Code) -> Nodes:
    """A macro of the story's own, as a widget. It has temporary variables of its own."""
    match assignment:
        case Tree(
            children=[
                Token() as name,
                _,
                Tree(data="call", children=[head, *given, Token(type="CODE_HOOK") as code, _]),
            ]
        ) if macro_name(str(head)) == "macro" and all(kind(one) == "NAME" for one in given):
            own = partial(re.sub, r"(?<![\w$])_(?=[a-zA-Z])", f"_{name.strip().strip('$_')}_")
            takes = [
                Set(Var(own(str(one).split("-type")[-1].strip())), op("index", Var("args"), place))
                for place, one in enumerate(given)
            ]
            outputs: list[Nodes] = []
            body = syntax.until(_GIVEN, parse(own(code.strip()[1:-1]), outputs=outputs))
            shows = (
                If(op("is", Var("_output"), number), [Set(Var("_output"), 0), *one])
                for number, one in enumerate(outputs, 1)
            )
            return [Widget(name.strip(), [*takes, Silent(body), Set(_GIVEN, False), *shows])]
    return ()


def _changers(items: list[Code], place: int) -> tuple[list[Code], int]:
    """Those that start here, joined by `+`, and the place of what they are attached to."""
    changers: list[Code] = []
    at = place
    while _CHANGERS.fullmatch(name_of(items[at])) or kind(items[at]) == "VARIABLE":
        changers.append(items[at])
        start = at = at + 1
        while (
            at < len(items) and isinstance(items[at], Token) and not str(items[at]).replace("+", "").strip()
        ):
            at += 1
        if at == len(items):
            break
        gap = "".join(map(str, items[start:at]))
        is_value = kind(changers[-1]) == "VARIABLE"
        attached = kind(items[at]) in ("hook", "OPEN_ENDED") and not (is_value and gap)
        command = kind(items[at]) == "LINK" or (
            name_of(items[at]) and not _CHANGERS.fullmatch(name_of(items[at]))
        )
        lone_style = len(changers) == 1 and STYLES.fullmatch(name_of(changers[0]))
        if attached or (command and not (is_value or "+" in gap or lone_style)):
            return changers, at
        if "+" not in gap and (is_value or not name_of(items[at])):
            break
    return [], place


def _chained(chain: list[_Arm]) -> list[Node | tags.Tag]:
    """What stands between two arms is shown whichever is taken."""
    if not chain:
        return []
    *arms, last = chain
    if not arms and last.test is True:
        return [*last.body, *last.after]
    node: Node = If(last.test, last.body, otherwise=last.unshown)
    between: list[Node] = []
    for arm in reversed(arms):
        after = tags.nest(arm.after)
        between = [*after, *between]
        node = If(arm.test, [*arm.body, *between], otherwise=[*arm.unshown, *after, node])
    return [node, *last.after]
