"""A long job runs at low priority, tells how far it has got, and ends when it is no longer wanted."""

import json
import os

import anyio
import pytest

from tabletale.table.errors import RateLimitedError
from tabletale.web import workshop_jobs
from tabletale.workshop.jobs import Job

ENDLESS = ["sim", "robit-riddle", "--games", "1000000", "--workers", "1", "--json"]


def watch(job, arguments, on_progress):
    """The events of its stream. `on_progress` is given a function that hangs up."""
    events = []

    async def listen():
        gone = anyio.Event()

        async def receive():
            await gone.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            if message.get("body"):
                events.append(json.loads(message["body"].removeprefix(b"data:")))
                if events[-1].get("done"):
                    on_progress(gone.set)

        await workshop_jobs.watched(job, arguments)({"type": "http"}, receive, send)

    anyio.run(listen)
    return events


def test_a_stopped_job_hands_over_what_it_has():
    job = Job()
    *progress, last = watch(job, ENDLESS, lambda hang_up: job.stop())
    assert progress[-1]["of"] == 1_000_000
    assert 0 < last["result"]["games"] < 1_000_000


def test_a_job_gives_way_to_the_tables_and_ends_when_its_page_hangs_up(monkeypatch):
    monkeypatch.setattr(workshop_jobs, "MOST_JOBS", 1)
    job, priorities = Job(), []

    def look_and_leave(hang_up):
        priorities.append(os.getpriority(os.PRIO_PROCESS, job._process.pid))
        with pytest.raises(RateLimitedError):
            workshop_jobs.watched(job, ENDLESS)
        hang_up()

    watch(job, ENDLESS, look_and_leave)
    job._process.wait(timeout=60)
    assert priorities[0] == min(19, os.nice(0) + 15)
    workshop_jobs.watched(Job(), ENDLESS)
