"""The least that a Starlette and SQLAlchemy site can be: one table, one query and one page."""

import argparse

import uvicorn
from sqlalchemy import Column, Integer, MetaData, Table, create_engine, select
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int, required=True)
parser.add_argument("--data", required=True)
asked = parser.parse_args()

engine, metadata = create_engine(f"sqlite:///{asked.data}/bare.db"), MetaData()
things = Table("things", metadata, Column("id", Integer, primary_key=True))
metadata.create_all(engine)


def page(_request):
    with engine.connect() as connection:
        return JSONResponse(list(connection.scalars(select(things))))


uvicorn.run(Starlette(routes=[Route("/{path:path}", page)]), host="127.0.0.1", port=asked.port)
