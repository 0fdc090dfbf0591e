"""A long job as one request, whose answer is a stream of events. Whoever hangs up ends the job."""

import time
from collections.abc import AsyncIterator, Callable
from threading import Thread
from typing import Any

import anyio
from msgspec import json
from starlette.concurrency import run_in_threadpool
from starlette.responses import StreamingResponse

from tabletale.table.errors import NotFoundError, RateLimitedError
from tabletale.table.keys import new_id
from tabletale.table.wire import Json
from tabletale.web.calls import ApiCall
from tabletale.web.errors import explain
from tabletale.workshop.jobs import SECONDS_TO_STOP, Job

MOST_JOBS = 4

_SECONDS_BETWEEN = 0.2
_running: dict[str, Job] = {}


def watched(job: Job, arguments: list[str], finish: Callable[[Any], Any] | None = None) -> StreamingResponse:
    """Run a command. `finish` makes the answer of the JSON that it printed, while its folder is there."""
    if len(_running) >= MOST_JOBS:
        raise RateLimitedError("The Workshop is busy with other jobs. Try again when one has finished.")

    def answer() -> Json:
        result = job.result()
        return {"result": finish(result) if finish and result is not None else result}

    async def events() -> AsyncIterator[bytes]:
        job_id, patience = new_id(), float("inf")
        _running[job_id] = job
        try:
            job.start(arguments)
            while job.running:
                yield _event({"job": job_id, **job.progress()})
                await anyio.sleep(_SECONDS_BETWEEN)
                if job.stopped:
                    patience = min(patience, time.monotonic() + SECONDS_TO_STOP)
                if time.monotonic() > patience:
                    job.kill()
            yield _event(await run_in_threadpool(answer))
        except Exception as error:
            yield _event({"error": explain(error)[1]})
        finally:
            del _running[job_id]
            Thread(target=job.close).start()

    # The second keeps nginx from holding the progress back.
    headers = {"cache-control": "no-store", "x-accel-buffering": "no"}
    return StreamingResponse(events(), headers=headers, media_type="text/event-stream")


def stop_job(call: ApiCall) -> Json:
    job = _running.get(call.path("job"))
    if job is None:
        raise NotFoundError("That job is not running here.")
    job.stop()
    return {}


def _event(value: Json) -> bytes:
    return b"data: " + json.encode(value) + b"\n\n"
