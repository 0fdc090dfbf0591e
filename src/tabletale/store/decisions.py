"""The positions that a table can be wound back to.

Each has a row of its own at first. Every so often the latest are packed into one row, where they compress
well, being so alike. A packed row is `{"packed": {NUMBER: DECISION}}`, under its highest number.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import groupby

from msgspec import DecodeError, Raw, Struct, json
from sqlalchemy import ColumnElement, Connection, delete, insert, select

from tabletale.store.schema import decisions

SPAN = 32
"""How many revisions one packed row covers."""


class _Row(Struct):
    packed: dict[int, Raw] | None = None


def read(connection: Connection, table: str, numbers: Collection[int]) -> dict[int, bytes]:
    """In order, and without any that are missing or damaged."""
    if not numbers:
        return {}
    spans = _in_spans(min(numbers), max(numbers))
    query = select(decisions.c.number, decisions.c.body).filter_by(table_id=table).where(spans)
    found: dict[int, bytes] = {}
    for number, body in connection.execute(query):
        with suppress(DecodeError):
            packed = json.decode(body, type=_Row).packed or {number: body}
            found |= {each: bytes(one) for each, one in packed.items()}
    return {number: found[number] for number in sorted(found.keys() & numbers)}


def add_packed(connection: Connection, table: str, bodies: Mapping[int, bytes]) -> None:
    for _, span in groupby(sorted(bodies), lambda number: number // SPAN):
        packed = {number: Raw(bodies[number]) for number in span}
        row = {"table_id": table, "number": max(packed), "body": json.encode(_Row(packed=packed))}
        connection.execute(insert(decisions), row)


def tidy(connection: Connection, table: str, revision: int, kept: Collection[int]) -> None:
    """Pack this revision's span, and drop the spans that hold no decision which is `kept`."""
    latest = read(connection, table, [number for number in kept if number // SPAN == revision // SPAN])
    older = {number // SPAN for number in kept} - {revision // SPAN}
    spent = (decisions.c.number // SPAN).not_in(older)
    connection.execute(delete(decisions).filter_by(table_id=table).where(spent))
    add_packed(connection, table, latest)


def _in_spans(first: int, last: int) -> ColumnElement[bool]:
    return decisions.c.number.between(first // SPAN * SPAN, last // SPAN * SPAN + SPAN - 1)
