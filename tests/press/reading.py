"""A PDF read back as a printer would put it on paper, in millimetres from the top left."""

import re
from io import BytesIO

from pypdf import PdfReader

from tabletale.press.document import Document
from tabletale.press.printing import print_document

MM = 25.4 / 72


def printed(paper, size="a4", files=None, **options):
    return print_document(Document("Trial", paper, files or {}), size, **options)


def pages(result):
    return PdfReader(BytesIO(result if isinstance(result, bytes) else result.pdf)).pages


def words(page):
    return " ".join(page.extract_text().split())


def _on_paper(page, matrix, x, y):
    a, b, c, d, e, f = matrix
    return (a * x + c * y + e) * MM, (float(page.mediabox.height) - (b * x + d * y + f)) * MM


def spots(page, pattern):
    """Where each piece of text that matches begins, and its size in points."""
    found = []

    def visit(text, matrix, text_matrix, font, size):
        if re.fullmatch(pattern, text.strip()):
            found.append((text.strip(), *_on_paper(page, matrix, *text_matrix[4:]), size))

    page.extract_text(visitor_text=visit)
    return found


def outlines(page):
    """Each path that is stroked, as a list of its pen-down runs of points."""
    paths, runs = [], []

    def visit(operator, operands, matrix, _):
        if operator == b"m":
            runs.append([])
        if operator in (b"m", b"l", b"c"):
            runs[-1].append(_on_paper(page, matrix, *map(float, operands[-2:])))
        elif operator in (b"S", b"B", b"B*", b"f", b"f*", b"n"):
            if runs and operator in (b"S", b"B", b"B*"):
                paths.append(list(runs))
            runs.clear()

    page.extract_text(visitor_operand_before=visit)
    return paths


def bounds(path):
    """Left, top, width and height."""
    xs, ys = zip(*(point for run in path for point in run), strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
