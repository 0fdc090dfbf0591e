import csv
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tabletale.engine.registry import find_game, games
from tabletale.lab import simulation

GAME = "robit-riddle"
NASTY = "=1+1 <img src=x>"


@pytest.fixture
def sim(tabletale):
    def run(*arguments):
        ran = tabletale("sim", *arguments, "--json")
        assert (ran.exit_code, ran.stderr) == (0, "")
        return json.loads(ran.stdout)

    return run


@pytest.fixture
def my_map(tmp_path):
    return shutil.copytree(find_game("ten-rounds").folder / "packs" / "sallow-fen", tmp_path / "my map")


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_every_figure_is_the_same_for_any_workers(sim):
    one, three = (sim(GAME, "--games", 13, "--players", "1,2", "--census", "--workers", n) for n in (1, 3))
    assert min(one.pop("cpu_seconds"), three.pop("cpu_seconds")) > 0
    assert one == three
    assert [one[key] for key in ("games", "finished", "stuck", "crashed", "capped")] == [26, 26, 0, 0, 0]
    assert (
        one["wins"]
        == sum(case["wins"] for case in one["cases"])
        == 26 - sum(f["games"] for f in one["falls"])
    )


def test_a_case_is_the_same_alone_as_among_others_and_with_a_census_as_without(sim):
    (alone,) = sim(GAME, "--games", 30)["cases"]
    gentle, usual, tricky = sim(GAME, "--games", 30, "--difficulty", "all", "--census")["cases"]
    assert usual | {"figures": {}} == alone
    assert (gentle["difficulty"], tricky["difficulty"]) == ("Gentle", "Tricky")
    assert gentle["won"]["low"] > tricky["won"]["high"]


def test_plain_sim_takes_no_census(sim, monkeypatch):
    monkeypatch.setattr(find_game(GAME), "census", lambda _: 1 / 0)
    assert sim(GAME, "--games", 2)["things"] == []


def test_a_game_with_no_census_still_has_a_report(sim, monkeypatch, tmp_path):
    monkeypatch.setattr(find_game(GAME), "census", lambda _: None)
    found = sim(GAME, "--games", 6, "--difficulty", "tricky", "--report", tmp_path / "report.html")
    assert "keeps no census" in found["notes"][0]
    assert found["falls"]


def test_capped_games_are_counted_and_a_game_with_no_difficulty_says_so(sim):
    found = sim("squishy-eggs", "--games", 3, "--limit", 40, "--difficulty", "all")
    assert (found["capped"], found["finished"], found["decisions"]) == (3, 0, 120)
    assert "The Squishy Eggs has no difficulty setting." in found["notes"]


@pytest.mark.parametrize("game", games())
def test_each_games_census_sees_something_of_every_kind(sim, game):
    # A trip is short, and few random ones come across their thread.
    found = sim(
        game, "--games", 60 if game == "ten-rounds" else 3, "--bot", "random", "--players", 1, "--census"
    )
    kinds = {thing["kind"] for thing in found["things"]}
    assert len(kinds) >= 3
    assert {thing["kind"] for thing in found["things"] if thing["seen"]} >= kinds - {"loot"}
    assert sum(fall["games"] for fall in found["falls"]) == found["finished"] - found["wins"]


@pytest.mark.parametrize(
    ("game", "here", "elsewhere"),
    [("squishy-eggs", "Frying Pan", "Thunder Guitar"), ("ten-rounds", "Fen Adder", "Cinder Wyrm")],
)
def test_what_only_other_adventures_hold_is_not_missed(sim, game, here, elsewhere):
    names = {thing["name"] for thing in sim(game, "--games", 1, "--players", 1, "--census")["things"]}
    assert (here in names, elsewhere in names) == (True, False)


def test_a_pack_against_its_original_is_the_same_until_it_is_changed(sim, tabletale, my_map):
    compare = ("--against", "sallow-fen", "--games", 6)
    assert "No difference at all" in tabletale("sim", my_map / "map.yaml", *compare).stdout
    edit(my_map / "map.yaml", "{harm: -1}", "{harm: 0}")
    assert "Within the noise" in tabletale("sim", my_map, *compare).stdout
    before, now = sim(my_map, *compare)["cases"]
    assert now["change"]["score"]["value"] == pytest.approx(now["score"]["value"] - before["score"]["value"])
    swept = sim("ten-rounds", "--sweep", "map.creatures.harm=0", "--games", 6)["cases"]
    assert swept[1]["change"] == now["change"]


def test_a_sweep_is_in_order_and_says_which_way_it_went(sim):
    cases = sim("ten-rounds", "--sweep", "rules.limit=11,1", "--games", 12)["cases"]
    assert [case["version"] for case in cases] == ["Limit 1", "Limit 10 (as it is)", "Limit 11"]
    assert [case["change"] and case["change"]["verdict"] for case in cases] == ["harder", None, "noise"]


def test_the_report_stands_alone_and_a_packs_words_stay_text(sim, my_map, tmp_path):
    edit(my_map / "pack.yaml", "name: Sallow Fen", f"name: {NASTY}")
    page, rows = tmp_path / "report.html", tmp_path / "games.csv"
    found = sim(my_map, "--against", "kings-ruin", "--games", 5, "--report", page, "--csv", rows)
    html = page.read_text(encoding="utf-8")
    assert not re.search(r"<(script|link|img)|\b(href|style)=|url\(|@import", html)
    body = ElementTree.fromstring(html[html.index("<main>") : html.index("</body>")])
    assert body.findtext(".//h1") == NASTY
    assert {"Wins", "Scores", "Game length", "What matters"} < {h2.text for h2 in body.iter("h2")}
    assert {li.text for li in body.iter("li")} == {
        thing["name"] for thing in found["things"] if not thing["seen"]
    }
    played = list(csv.DictReader(rows.read_text(encoding="utf-8-sig").splitlines()))
    assert [row["version"] for row in played] == ["King’s Ruin", f"'{NASTY}"] * 5
    assert sum(int(row["won"]) for row in played) == found["wins"]
    assert "The Commons" in played[1]["regions"]


def test_a_crash_gives_the_command_that_replays_it_with_its_log(tabletale, monkeypatch, my_map):
    game_type = find_game("ten-rounds")
    advise = game_type.advise

    def fragile(game, state, seat, rng):
        return 1 / 0 if game.content.rules.rounds == 9 and state.fight else advise(game, state, seat, rng)

    monkeypatch.setattr(game_type, "advise", fragile)
    # A worker would see that patch only where it is forked, which from Python 3.14 it is not.
    monkeypatch.setattr(simulation, "ordered_map", lambda work, tasks, *_: (work(task) for task in tasks))
    choices = ("--sweep", "rules.rounds=9", "--difficulty", "jump", "--set", "party=2", "--players", 2)
    run = tabletale("sim", my_map, *choices, "--games", 3, "--json")
    fault = json.loads(run.stdout)["faults"][-1]
    assert run.exit_code == 1
    assert fault["replay"] in run.stderr
    again = tabletale(*shlex.split(fault["replay"])[1:], "--json")
    assert json.loads(again.stdout)["faults"] == [fault]
    assert re.search(r"   1 p1  \w+\(.*Crashed.*Traceback.*ZeroDivisionError", again.stderr, re.DOTALL)


def test_a_broken_pack_is_refused_with_its_file_and_line(tabletale, my_map):
    edit(my_map / "map.yaml", "F: fen", "F: fenn")
    run = tabletale("sim", my_map)
    assert run.exit_code == 1
    assert "map.yaml:4: Nothing under “regions” is called “fenn”" in run.stderr


@pytest.mark.parametrize(
    ("call", "code", "message"),
    [
        ("ten-rounds --players two", 2, "“two” is not one"),
        ("ten-rounds --players 1,7", 2, "1 to 6 players, not 7"),
        ("ten-rounds --difficulty jumps", 2, "Did you mean “jump”?"),
        ("squishy-eggs --difficulty hard", 2, "no difficulty setting"),
        ("ten-rounds --sweep rules.rounds", 2, "rules.rounds is 10. Add the values"),
        ("ten-rounds --sweep rules.rounds=10", 2, "is 10 already"),
        ("ten-rounds --sweep rules.rounds=1..999999999", 2, "at most 25"),
        ("ten-rounds --sweep rules.rounds=9 --against uncharted", 2, "not both"),
        ("ten-rounds --against kings-run", 2, "Did you mean “kings-ruin”?"),
        ("ten-rounds --report nowhere/report.html", 1, "cannot be written"),
        ("ten-rounds --csv .", 1, "cannot be written"),
        ("ten-rounds --csv same --report same", 2, "a file each"),
    ],
)
def test_a_mistake_is_refused_before_any_game(tabletale, call, code, message):
    run = tabletale("sim", *call.split())
    assert (run.exit_code, run.stdout) == (code, "")
    assert message in run.stderr


@pytest.fixture
def endless_run(tmp_path):
    """Its pipes close only when it and all its workers have ended."""
    command = [
        sys.executable,
        "-m",
        "tabletale",
        "sim",
        GAME,
        "--games",
        "1000000000",
        "--workers",
        "2",
        "--json",
    ]
    with subprocess.Popen(
        [*command, "--report", tmp_path / "report.html"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"TABLETALE_PROGRESS": "json"},
        start_new_session=True,
    ) as run:
        try:
            assert json.loads(run.stderr.readline()) == {"done": 1, "of": 10**9}
            yield run
        finally:
            run.kill()


def test_ctrl_c_gives_what_there_is_so_far(endless_run, tmp_path):
    os.killpg(endless_run.pid, signal.SIGINT)
    out, errors = endless_run.communicate(timeout=120)
    found = json.loads(out)
    assert (endless_run.returncode, b"Traceback" in errors) == (130, False)
    assert 0 < found["games"] == found["finished"] < found["planned"]
    assert "Stopped after" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_workers_do_not_outlive_a_run_that_is_killed(endless_run):
    endless_run.kill()
    assert endless_run.communicate(timeout=120)[0] == b""
