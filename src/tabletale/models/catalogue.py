"""The models that can be downloaded. Each is pinned to a revision on its hub, and each file to its hash."""

import hashlib
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path, PurePosixPath


@dataclass(frozen=True)
class ModelFile:
    path: str
    """Within the model's repository."""
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


@dataclass(frozen=True)
class Extra:
    """What runs a model. It is an extra in pyproject.toml."""

    name: str
    requirement: str
    module: str
    megabytes: int
    """About how much there is to download."""

    def is_installed(self) -> bool:
        return find_spec(self.module) is not None


@dataclass(frozen=True)
class Model:
    name: str
    art: str
    title: str
    purpose: str
    extra: Extra
    repository: str
    revision: str
    files: tuple[ModelFile, ...]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    def folder(self, data_folder: Path) -> Path:
        """It appears whole or not at all."""
        return data_folder / "models" / f"{self.name}-{self.revision[:8]}"

    def is_intact(self, data_folder: Path) -> bool:
        folder = self.folder(data_folder)
        try:
            return all(
                hashlib.sha256((folder / file.name).read_bytes()).hexdigest() == file.sha256
                for file in self.files
            )
        except OSError:
            return False


LISTENER = Model(
    name="listener",
    art="👂",
    title="A better listener",
    purpose="It understands more of what players type into My idea. Their words never leave this computer.",
    extra=Extra("listen", "onnxruntime>=1.20,<2", "onnxruntime", megabytes=28),
    repository="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    files=(
        ModelFile(
            "onnx/model_quantized.onnx",
            22_972_370,
            "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        ),
        ModelFile("vocab.txt", 231_508, "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"),
    ),
)

_NARRATOR, _CHARACTERS = (f"en/en_US/{name}/medium/en_US-{name}-medium.onnx" for name in ("ljspeech", "john"))
VOICE = Model(
    name="voice",
    art="🗣️",
    title="A voice that reads aloud",
    purpose="This computer reads the story to any device, even one with no voice of its own.",
    extra=Extra("voice", "piper-tts>=1.8,<2", "piper", megabytes=62),
    repository="rhasspy/piper-voices",
    revision="787e2bde51f316fdd6727dbe37b765f37c766413",
    files=(
        ModelFile(_NARRATOR, 63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        ModelFile(
            f"{_NARRATOR}.json", 4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"
        ),
        ModelFile(
            _CHARACTERS, 63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"
        ),
        ModelFile(
            f"{_CHARACTERS}.json", 4965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"
        ),
    ),
)

MODELS = {model.name: model for model in (LISTENER, VOICE)}
