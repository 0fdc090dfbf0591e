"""Turns parsed passages into pages that remember, in the vocabulary of `engine.memory`."""
