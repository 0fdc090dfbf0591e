"""Fuzzing of the parsers that are ours. `python -m fuzz TARGET` runs one under atheris."""
