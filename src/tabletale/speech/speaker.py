"""Chooses a voice, makes words sayable, and keeps what has been said."""

import json
import re
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from tabletale.models.catalogue import VOICE

LONGEST_TEXT = 400
MOST_WAITING = 6
_SENTENCES_KEPT = 200
"""About 30 MB."""
_WORKER = (sys.executable, "-m", "tabletale.speech.worker")

# Piper names each emoji, and spells out a word with no vowel.
_UNSAYABLE = re.compile(r"[^\w\s.,;:!?'’%+-]")
_NOISES = {
    r"sh{2,}": "shush",
    r"z{3,}": "snore",
    r"h+m{2,}": "hum",
    r"m{3,}": "yum",
    r"gr{2,}": "growl",
    r"ps+t": "pist",
}


class SpeechError(Exception):
    """Why nothing was said, in a sentence."""


def sayable(text: str) -> str:
    """
    >>> sayable("“Shh!” 🐸 Zzz… −2")
    'shush! snore... minus 2'
    """
    text = _UNSAYABLE.sub(" ", text.replace("…", "...").replace("−", " minus "))
    for noise, word in _NOISES.items():
        text = re.sub(rf"\b{noise}\b", word, text, flags=re.IGNORECASE)
    return " ".join(text.split())


class Speaker:
    """Any thread may call it. Its process ends with the server's, whose pipe it reads."""

    def __init__(self, data_folder: Path, worker: tuple[str, ...] = _WORKER) -> None:
        self._data_folder, self._worker = data_folder, worker
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._waiting = threading.Semaphore(MOST_WAITING)
        self._kept = lru_cache(_SENTENCES_KEPT)(self._synthesize)

    def voices(self, language: str) -> list[Path]:
        """The narrator's first. A Piper voice is named for its language: `de_DE-thorsten-medium.onnx`."""
        if self._worker is _WORKER and not VOICE.extra.is_installed():
            return []
        ours = [
            VOICE.folder(self._data_folder) / file.name for file in VOICE.files if file.name.endswith(".onnx")
        ]
        prefix = f"{language.partition('-')[0].lower()}_"
        own = sorted((self._data_folder / "voices").glob("*.onnx"))
        return [voice for voice in (*own, *ours) if voice.name.startswith(prefix) and voice.exists()]

    def say(self, text: str, language: str, *, character: bool, audience: str) -> bytes:
        """A WAV file, or nothing for words with no sound. Each `audience` has a cache of its own, or how
        soon an answer came would tell what another seat had heard."""
        voices, words = self.voices(language), sayable(text)
        if not voices:
            raise SpeechError("This computer has no voice for that language.")
        return (
            self._kept(voices[character % len(voices)], words, audience)
            if re.search(r"[^\W_]", words)
            else b""
        )

    def warm_up(self, language: str) -> None:
        """Load the voices now, so that the first sentence need not wait for them."""

        def load() -> None:
            with suppress(SpeechError):
                for character in (False, True):
                    self.say("Ready.", language, character=character, audience="")

        threading.Thread(target=load, daemon=True).start()

    def _synthesize(self, voice: Path, words: str, _audience: str) -> bytes:
        if not self._waiting.acquire(blocking=False):
            raise SpeechError("The voice is busy reading to others. Try again in a moment.")
        try:
            with self._lock:
                return self._ask_worker(voice, words)
        finally:
            self._waiting.release()

    def _ask_worker(self, voice: Path, words: str) -> bytes:
        if self._process is None:
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(self._worker, stdin=pipe, stdout=pipe, start_new_session=True)
        process = self._process
        assert process.stdin
        assert process.stdout
        with suppress(OSError):
            process.stdin.write(json.dumps([str(voice), words]).encode() + b"\n")
            process.stdin.flush()
            if (size := int.from_bytes(process.stdout.read(4))) and len(
                sound := process.stdout.read(size)
            ) == size:
                return sound
        self._process = None
        process.kill()
        process.communicate()
        raise SpeechError(
            f"The voice {voice.stem} could not be run. Switch it off and on in the lobby’s Settings."
        )


@cache
def speaker_for(data_folder: Path) -> Speaker:
    return Speaker(data_folder)
