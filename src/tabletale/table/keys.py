"""Making secrets, and hashing them for keeping."""

import secrets
from hashlib import sha256

# No vowels, so that no code spells a word, and nothing that can be mistaken for something else.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_code() -> str:
    """Six characters, short enough to call across a room."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(6))


def normalize_code(typed: str) -> str:
    """
    >>> normalize_code(" bcd-346 ")
    'BCD346'
    """
    return "".join(filter(str.isalnum, typed)).upper()


def hashed(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
