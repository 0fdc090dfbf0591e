"""SugarCube's markup and macros."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Final, TypeAlias
from zlib import crc32

from lark import Token, Tree, UnexpectedInput
from msgspec.structs import replace

from tabletale.importers.twine import syntax
from tabletale.importers.twine.formats import javascript, parsing, tags
from tabletale.importers.twine.formats.javascript import expression, statements
from tabletale.importers.twine.syntax import (
    HEADING,
    Call,
    Expr,
    Foreign,
    Goto,
    If,
    Include,
    Link,
    Loop,
    Node,
    Nodes,
    Note,
    Op,
    Picture,
    Redo,
    Redoable,
    Revise,
    Set,
    Show,
    Silent,
    Var,
    Widget,
    op,
)
from tabletale.packs.problems import quote

_CLAUSES: Final = {
    "if": ("elseif", "else"), "switch": ("case", "default"), "timed": ("next",),
    "cycle": ("option", "optionsfrom"), "listbox": ("option", "optionsfrom"),
}  # fmt: skip
_FOR_SHOW: Final = re.compile(r"\w*(audio|audiogroup|playlist)|track|(add|remove|toggle)class|forget")
_BACKWARD: Final = ("Engine.backward()", "Engine.backward();")
_WRAPPERS: Final = ("nobr", "capture", "type")
_WORDS: Final = {"HEADING": HEADING, "BULLET": "• ", "DOLLAR": "$"}
_UNSEEN: Final = ("HIDDEN", "EMPHASIS", "RULE", "CONTINUED", "COMMENT", "QUOTE", "UNDERLINE")


@dataclass
class _Macro:
    source: str
    name: str
    code: str
    inside: "list[_Item]" = field(default_factory=list)
    closed: bool = False
    caption: str = ""
    """The words straight after it, which say what a box to tick is for."""

    @cached_property
    def words(self) -> list[str]:
        """Its arguments as they are written."""
        try:
            return [str(one) for one in javascript.parse(self.code, "arguments").children]
        except UnexpectedInput:
            return self.code.split()

    @property
    def args(self) -> list[Expr]:
        return [*map(_argument, self.words)]


_Item: TypeAlias = Token | Tree[Token] | _Macro


def parse(text: str, *, one_line: bool = False) -> Nodes:
    tree = parsing.parser("sugarcube", "passage").parse(text)
    return _Reader(one_line).nodes(_paired(tree.children))


def _paired(items: list[Token | Tree[Token]]) -> list[_Item]:
    """Each closing tag takes all that came since the last open macro of its name."""
    found: list[_Item] = []
    for item in items:
        if isinstance(item, Token) and item.type == "MACRO":
            name, code = re.findall(r"(?s)<<([=-]|[\w-]+)(.*)>>", item)[0]
            found.append(_Macro(str(item), name, code.strip()))
        elif isinstance(item, Token) and item.type == "MACRO_END":
            name = re.sub(r"^<<(/|end)|\s*>>$", "", item)
            for place in reversed(range(len(found))):
                if isinstance(macro := found[place], _Macro) and macro.name == name and not macro.closed:
                    macro.inside, macro.closed, found[place + 1 :] = found[place + 1 :], True, []
                    break
        else:
            if found and isinstance(found[-1], _Macro) and getattr(item, "type", "") == "TEXT":
                found[-1].caption = str(item).strip()
            found.append(item)
    return found


def _argument(word: str) -> Expr:
    if word.startswith("`"):
        return expression(word[1:-1])
    is_code = re.match(
        r"""["'\ue000]|[$_][a-zA-Z]|(setup|settings)[.\[]|(-?[0-9.]+|true|false|null)$""", word
    )
    return expression(word) if is_code else word


def _text_or_code(written: str) -> Expr:
    """A part of a link is code if it can be nothing else."""
    is_code = re.match(
        r"""\s*(?:[$_][a-zA-Z]|setup\.|[\w.]+\(.*\)\s*$|".*"\s*$|'.*'\s*$|["'].*["']\s*\+)""", written
    )
    value = expression(written) if is_code else written
    if isinstance(value, Op) and value.name == "unknown" and "$" not in written:
        return written
    return op("named", written.strip(), value) if value != written else written


def _link(parts: list[str]) -> Link:
    label, target = parsing.link_parts(parts[0])
    shown = _text_or_code(label)
    words = (
        parse(label) if isinstance(shown, str) else [Show(shown.args[1] if isinstance(shown, Op) else shown)]
    )
    return Link(words, target=_text_or_code(target), body=statements(parts[1]) if parts[1:] else ())


def _image(parts: list[str]) -> Link | Picture:
    title, source = parsing.link_parts(parts[0])
    picture = Picture(_text_or_code(source), alt=title if title != source else "")
    if not parts[1:]:
        return picture
    return Link([picture], target=_text_or_code(parts[1]), body=statements(parts[2]) if parts[2:] else ())


def _as_link(word: str) -> Link | None:
    """An argument that is written as a link or as a picture."""
    match parse(word) if word.startswith(("[[", "[img[")) else ():
        case [Link() as link]:
            return link
        case [Picture() as picture]:
            return Link([picture])
    return None


def _passage(word: str) -> Expr:
    link = _as_link(word)
    return link.target if link and link.target is not None else _argument(word)


def _receiver(word: str) -> Expr:
    """The variable that a macro names in quotes."""
    return expression(word.strip("\"'"))


class _Reader:
    def __init__(self, one_line: bool, loop: _Macro | None = None) -> None:
        self._one_line, self._loop = one_line, loop

    def nodes(self, items: list[_Item]) -> list[Node]:
        return tags.nest(self._flat(items), expression, statements)

    def _flat(self, items: list[_Item]) -> Iterator[Node | tags.Tag]:
        styled = False
        for item in items:
            if isinstance(item, _Macro):
                yield from self._macro(item)
            elif isinstance(item, Tree):
                yield (_link if item.data == "link" else _image)([*map(str, item.children)])
            elif item.type == "STYLE":
                styled = item != "@@" or not styled
                named = {"#": "id", ".": "class"}
                given = {named[sign]: name for sign, name in re.findall(r"(?:@@|;)\s*([#.])([\w-]+)", item)}
                yield tags.Tag("@@", given, closes=not styled)
            elif item.type not in _UNSEEN:
                yield from self._token(item)

    def _token(self, token: Token) -> Iterator[Node | tags.Tag]:
        match token.type:
            case "TAG":
                yield tags.tag(token)
            case "SCRIPT":
                yield tags.script(token)
            case "CODE":
                code = statements(re.sub(r"^<<script[^>]*>>|<</script>>$", "", token))
                yield from [tags.script(token)] if any(isinstance(one, Foreign) for one in code) else code
            case "VARIABLE":
                yield Show(expression(token), written=str(token))
            case "VERBATIM":
                yield re.sub(r'^("""|<nowiki>|\{\{\{)|("""|</nowiki>|\}\}\})$', "", token)
            case kind:
                yield " " if token == "\n" and self._one_line else _WORDS.get(kind, str(token))

    def _clauses(self, macro: _Macro) -> list[tuple[_Macro, list[Node]]]:
        """It and the tags that divide it, such as `<<else>>`, each with what follows."""
        parts: list[tuple[_Macro, list[_Item]]] = [(macro, [])]
        for item in macro.inside:
            if isinstance(item, _Macro) and item.name in _CLAUSES.get(macro.name, ()):
                parts.append((item, []))
            else:
                parts[-1][1].append(item)
        if macro.name == "nobr":
            parts = [(macro, _trimmed(macro.inside))]
        reader = _Reader(self._one_line or macro.name == "nobr", macro if macro.name == "for" else self._loop)
        return [(head, reader.nodes(items)) for head, items in parts]

    def _macro(self, macro: _Macro) -> Nodes:
        clauses = self._clauses(macro)
        name, code, body = macro.name, macro.code, clauses[0][1]
        match name:
            case "set" | "run" | "remember":
                return statements(code)
            case "unset":
                return [Set(expression(one), "") for one in re.findall(r"[$_][\w.]+", code)]
            case "print" | "=" | "-":
                return [Show(expression(code))]
            case "if" if macro.closed:
                return _chain([(*_test(head), nodes) for head, nodes in clauses])
            case "switch" if macro.closed:
                cases = [((), _case(head), nodes) for head, nodes in clauses[1:]]
                return [Set(Var("_switch"), expression(code)), *_chain(cases)]
            case "silently" | "silent" | "done":
                return [Silent(body)]
            case "for":
                return _loop(macro, body)
            case "break" | "continue" if self._loop:
                skipped, left = _jumps(self._loop)
                return [*[Set(left, True)] * (name == "break"), Set(skipped, True)]
            case "do" | "redo":
                words = ["tag", *macro.words] if name == "redo" else macro.words
                marks = str(_argument(dict(pairwise(words)).get("tag", ""))).split()
                return [Redoable(tuple(marks), body) if name == "do" else Redo(tuple(marks))]
            case "timed" | "repeat":
                return syntax.later([one for _, nodes in clauses for one in nodes], code * (name == "repeat"))
            case "stop":
                return [syntax.STOP]
            case "cycle" | "listbox" if macro.words:
                return _menu(macro, [head for head, _ in clauses[1:]])
            case "back" | "return":
                return [_way_back(macro)]
            case _ if name in _WRAPPERS:
                return body
            case _ if _FOR_SHOW.fullmatch(name):
                return [Foreign(macro.source, harmless=True)]
        found = (_link_macro(macro, body) or _input(macro) or _other(macro, body)) if macro.words else None
        return found or [Call(name, tuple(map(_passage, macro.words)), body, macro.source)]


def _trimmed(items: list[_Item]) -> list[_Item]:
    kept = [place for place, item in enumerate(items) if item != "\n"]
    return items[kept[0] : kept[-1] + 1] if kept else []


def _test(clause: _Macro) -> tuple[Nodes, Expr]:
    """What it does, and then what it tests."""
    code = re.sub(r"^if\b", "", clause.code) if clause.name == "else" else clause.code
    match statements(code) if re.match(r"[$_][\w.]+\s*(=(?!=)|to\b)", code) else ():
        case [Set(target) as slip]:
            return [slip, Note(f"{quote(clause.source)} sets a value. To compare one, use “is”.")], target
    return (), expression(code) if code or clause.name != "else" else True


def _case(clause: _Macro) -> Expr:
    return op("or", False, *(op("is", Var("_switch"), one) for one in clause.args)) if clause.words else True


def _chain(arms: Sequence[tuple[Nodes, Expr, list[Node]]]) -> Nodes:
    nodes: Nodes = ()
    for does, test, body in reversed(arms):
        nodes = body if test is True else [*does, If(test, body, otherwise=nodes)]
    return nodes


def _jumps(loop: _Macro) -> tuple[Var, Var]:
    """Whether the rest of this round is skipped, and whether the loop is left."""
    number = crc32(repr(loop.inside).encode()) % 10000
    return Var(f"_skipped{number}"), Var(f"_left{number}")


def _loop(macro: _Macro, body: Nodes) -> Nodes:
    loop, (skipped, left) = _rounds(macro, body), _jumps(macro)
    if not isinstance(loop, Loop) or Set(skipped, True) not in syntax.walk(body, into_links=False):
        return [loop]
    body = [*syntax.until(skipped, body), Set(skipped, False)]
    return [Set(left, False), replace(loop, body=body, left=left)]


def _rounds(macro: _Macro, body: Nodes) -> Loop | Foreign:
    if over := re.fullmatch(r"(?s)(?:\$?(\w+)\s*,\s*)?\$?(\w+)\s+range\s(.+)", macro.code):
        return Loop(body, item=over[2], items=expression(over[3]), counter=over[1] or "")
    match [
        statements(part) if place != 1 else expression(part)
        for place, part in enumerate(macro.code.split(";"))
    ]:
        case [[Set(counter, start)], Op() as test, [Set(_, Op("add" | "take" as sign, (_, step)))]]:
            name = counter.name if isinstance(counter, Var) else str(getattr(counter, "args", "?")[0])
            return Loop(body, counter=name, start=start, step=op(sign, 0, step), test=test)
    return Foreign(macro.source) if ";" in macro.code else Loop(body, test=expression(macro.code or "true"))


def _way_back(macro: _Macro) -> Link:
    undo = macro.name == "back"
    link = next(filter(None, map(_as_link, macro.words)), None)
    label = link.label if link else [Show(macro.args[0] if macro.words else macro.name.title())]
    target = link.target if link else next(map(_passage, macro.words[1:]), None)
    return Link(label, target=op("previous"), undo=undo) if target is None else Link(label, target=target)


def _link_macro(macro: _Macro, body: Nodes) -> Nodes | None:
    first, *more = macro.words
    written = _as_link(first)
    match macro.name:
        case "link" | "button" if any(getattr(one, "source", "").endswith(_BACKWARD) for one in body):
            return [
                Link(written.label if written else [Show(macro.args[0])], target=op("previous"), undo=True)
            ]
        case "link" | "button" | "click":
            link = written or Link([Show(macro.args[0])], target=_passage(more[0]) if more else None)
            return [Link(link.label, target=link.target, body=[*link.body, Silent(body)], leaves="link")]
        case "linkreplace" | "linkappend" | "linkprepend" as name:
            label = [Show(macro.args[0])]
            after = {"linkappend": [*label, *body], "linkprepend": [*body, *label]}
            return [Link(label, body=after.get(name, body))]
        case "choice":
            link = written or Link([Show(macro.args[bool(more)])], target=macro.args[0])
            return [_once(link, op("field", Var("chose at"), op("passage")), link.label)]
        case "actions":
            links = [
                _as_link(word) or Link([Show(_argument(word))], target=_argument(word))
                for word in macro.words
            ]
            used = [_once(one, op("field", Var("took"), one.target or ""), ()) for one in links]
            return [part for one in used for part in ("\n", one, "\n")]
        case "goto":
            return [Goto(_passage(first))]
    return None


def _once(link: Link, used: Op, otherwise: Nodes) -> If:
    return If(
        used, otherwise, otherwise=[Link(link.label, target=link.target, body=[Set(used, True), *link.body])]
    )


def _input(macro: _Macro) -> Nodes | None:
    first, *more = macro.words
    args, variable = macro.args[1:], _receiver(first)
    match macro.name, args:
        case "textbox" | "textarea" | "numberbox", [default, *_]:
            onward = [_passage(word) for word in more[1:] if word != "autofocus"]
            return syntax.text_box(variable, default, onward[0] if onward else None)
        case "radiobutton", [value, *rest]:
            pick = Link([macro.caption or Show(value)], body=[Set(variable, value)], leaves="link", on="")
            marked = If(op("is", variable, value), ["◉ "], otherwise=["○ ", pick], live=True)
            return [Set(variable, value), marked] if "checked" in rest else [marked]
        case "checkbox", [off, on, *rest]:
            box = syntax.checkbox(variable, off, on, macro.caption or first.strip("\"'$_"))
            return box if "autocheck" in rest else [Set(variable, on if "checked" in rest else off), *box]
    return None


def _menu(macro: _Macro, clauses: list[_Macro]) -> Nodes:
    variable = _receiver(macro.words[0])
    options: list[tuple[Expr, Expr]] = []
    picked = 0
    for clause in clauses:
        args = [one for one in clause.args if one != "selected"]
        listed = expression(clause.code)
        if clause.name == "option" and args:
            picked = len(options) if "selected" in clause.words else picked
            options.append((args[0], args[-1]))
        elif isinstance(listed, Op) and listed.name == "list":
            options += [(one, one) for one in listed.args]
        else:
            return [Foreign(clause.source)]
    if not options:
        return [Foreign(macro.source)]
    first = Set(variable, options[picked][1])
    known = op("includes", op("list", *(value for _, value in options)), variable)
    start = If(known, (), otherwise=[first]) if "autoselect" in macro.words else first
    return [start, *syntax.menu(variable, options, cycles=macro.name == "cycle")]


def _other(macro: _Macro, body: Nodes) -> Nodes | None:
    first = _passage(macro.words[0])
    match macro.name, first:
        case "include" | "display", _:
            return [Include(first)]
        case "widget", str():
            return [Widget(first, body)]
        case "replace" | "append" | "prepend" | "remove" as how, str():
            hooks = [hook.strip() for hook in first.split(",")]
            return [Revise(hook, "replace" if how == "remove" else how, body) for hook in hooks]
    return None
