"""A game's `rules.md`, as sections that the browser can search."""

from msgspec import Struct


class Section(Struct):
    title: str
    html: str


def sections(markdown: str) -> list[Section]:
    """Split at headings. HTML in the text stays text, and no picture is ever fetched.

    >>> sections("# Dice\\nRoll <b>high</b>.")
    [Section(title='Dice', html='<p>Roll &lt;b&gt;high&lt;/b&gt;.</p>\\n')]
    """
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default").disable("image")
    tokens = parser.parse(markdown)
    found = [Section("", "")]
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    for token in tokens:
        # A table's alignment comes as a style attribute, which the content security policy forbids.
        token.attrs.pop("style", None)
    found[0].html = parser.renderer.render(tokens[: starts[0] if starts else None], parser.options, {})
    for start, end in zip(starts, [*starts[1:], len(tokens)], strict=False):
        title = "".join(part.content for part in tokens[start + 1].children or ())
        found.append(Section(title, parser.renderer.render(tokens[start + 3 : end], parser.options, {})))
    return [section for section in found if section.html]
