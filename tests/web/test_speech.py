"""The host's voice, with a stand-in for Piper's process that answers with what it was asked."""

import sys

import pytest

from tabletale.speech.speaker import Speaker, SpeechError

STAND_IN = """
import json, sys
from pathlib import Path
for number, line in enumerate(sys.stdin.buffer):
    voice, text = json.loads(line)
    if text == "crash":
        sys.exit(1)
    said = f"{number} {Path(voice).stem} {text}".encode()
    sys.stdout.buffer.write(len(said).to_bytes(4) + said)
    sys.stdout.buffer.flush()
"""


@pytest.fixture
def say(tmp_path):
    (tmp_path / "voices").mkdir()
    for name in ("en_GB-ada", "en_GB-bob", "de_DE-carla"):
        (tmp_path / "voices" / f"{name}.onnx").touch()
    speaker = Speaker(tmp_path, (sys.executable, "-c", STAND_IN))

    def say(text, language="en", character=False, audience=""):
        return speaker.say(text, language, character=character, audience=audience).decode()

    yield say
    with pytest.raises(SpeechError):
        say("crash")


def test_the_language_picks_the_voice_and_characters_get_another(say):
    said = [say("Hi"), say("Hi", character=True), say("Hi", "de-AT"), say("Hi", "de", character=True)]
    assert [one.split()[1] for one in said] == ["en_GB-ada", "en_GB-bob", "de_DE-carla", "de_DE-carla"]
    with pytest.raises(SpeechError, match="no voice for that language"):
        say("Hi", "fr")


def test_a_sentence_is_made_once_for_each_audience(say):
    assert [say("Shh 🐸", audience=seat) for seat in ("p1", "p1", "p2")] == [
        "0 en_GB-ada shush",
        "0 en_GB-ada shush",
        "1 en_GB-ada shush",
    ]
    assert say("🐸…") == ""


def test_a_voice_that_dies_is_started_again(say):
    with pytest.raises(SpeechError, match="could not be run"):
        say("crash")
    assert say("Hello") == "0 en_GB-ada Hello"


def test_with_no_voice_downloaded_the_table_says_so(server):
    table = server.api("POST", "/api/tables", {"game": "ten-rounds"})["id"]
    assert server.api("GET", f"/api/tables/{table}/speech") == {
        "language": "en",
        "available": False,
        "far": False,
    }
