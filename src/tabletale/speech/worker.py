"""The process that runs Piper, which is GPL and slow to import, and so is kept out of the server.

For each line of JSON on its input, `[voice file, text]`, it writes a four-byte length and then a WAV file.
"""

import json
import os
import sys
import wave
from functools import cache
from io import BytesIO


def main() -> None:
    # onnxruntime reads this as it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    if sys.platform != "win32":
        os.nice(5)
    from piper import PiperVoice

    load = cache(PiperVoice.load)
    for line in sys.stdin.buffer:
        voice, text = json.loads(line)
        sound = BytesIO()
        with wave.open(sound, "wb") as file:
            load(voice).synthesize_wav(text, file)
        sys.stdout.buffer.write(sound.tell().to_bytes(4) + sound.getvalue())
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
