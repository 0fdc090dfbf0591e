"""Runs `tabletale` in a process of its own, forked from one that has done the importing already.

Importing is most of what a server's start costs, and the tests start well over a hundred. `multiprocessing`
has such a fork server, but its children would run the script that asked for them all over again.
"""

import atexit
import gc
import json
import os
import signal
import subprocess
import sys
from functools import cache
from importlib import import_module
from threading import Lock

_HEAVY = ("alembic.command", "alembic.config", "sqlalchemy.dialects.sqlite", "tabletale.web.server")
_one_at_a_time = Lock()


class Forked:
    """As much of a `Popen` as a `Server` needs."""

    def __init__(self, arguments, log, environment, folder):
        self.pid = _ask("start", arguments, str(log), environment, str(folder))
        self.returncode = None

    def poll(self):
        return self.wait(os.WNOHANG)

    def wait(self, how=0):
        if self.returncode is None:
            self.returncode = _ask("wait", self.pid, how)
        return self.returncode

    def kill(self):
        if self.returncode is None:
            os.kill(self.pid, signal.SIGKILL)


def _ask(*request):
    with _one_at_a_time:
        print(json.dumps(request), file=_parent().stdin, flush=True)
        return json.loads(_parent().stdout.readline())


@cache
def _parent():
    """It ends when its stdin does."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    parent = subprocess.Popen([sys.executable, "-P", __file__], **pipes)
    atexit.register(parent.communicate)
    return parent


def _answer_until_forked():
    """Only a child returns, with what it is to run."""
    for line in sys.stdin:
        match json.loads(line):
            case ["start", *how]:
                if (answer := os.fork()) == 0:
                    return how
            case ["wait", pid, how]:
                ended, status = os.waitpid(pid, how)
                answer = os.waitstatus_to_exitcode(status) if ended else None
        print(json.dumps(answer), flush=True)
    sys.exit()


def main():
    from tabletale import cli, packs
    from tabletale.engine.registry import games

    for module in _HEAVY:
        import_module(module)
    for game in games().values():
        packs.load(game, packs.find_adventure(game, None).files)
    # Or each child's first collection would copy every page.
    gc.freeze()

    arguments, log, environment, folder = _answer_until_forked()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), 1)
    os.dup2(1, 2)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    sys.argv[1:] = arguments
    cli.main()


if __name__ == "__main__":
    main()
