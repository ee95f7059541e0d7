"""Sealed targets: hidden from a glance, not from anyone who reads this file.

A version 1 token is `v1.` and then, in URL-safe base64 without padding, four bytes of salt followed
by the target's UTF-8 and its big-endian CRC-32, both XORed with SHAKE-128 of the salt.
The targets of several boards have `/` between them.
"""

import base64
import binascii
import hashlib
import os
import re

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.codes import as_text
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import BETWEEN_BOARDS
from wordle_static.core.letters import is_letters

VERSION = 1
SALT_SIZE = 4
_CHECKSUM_SIZE = 4


def seal(target: str, salt: bytes | None = None) -> str:
    """A target's token. The salt keeps one that you have seen before from giving its word away."""
    salt = salt or os.urandom(SALT_SIZE)
    text = as_text(target).encode(errors="replace")
    body = salt + _mask(text + binascii.crc32(text).to_bytes(_CHECKSUM_SIZE), salt)
    return f"v{VERSION}." + base64.urlsafe_b64encode(body).decode().rstrip("=")


def unseal(token: str, alphabet: Alphabet = PLAIN) -> str:
    """The target as text, since only its game knows how many boards that is for."""
    token = token.strip()
    match = re.fullmatch(r"v([1-9][0-9]{0,3})\.(.*)", token)
    if match is None:
        raise InputError("this is not a sealed token; `wordle-static new` writes one")
    if int(match[1]) > VERSION:
        raise InputError(f"this token has the newer format {match[1]}; upgrade wordle_static")
    try:
        body = base64.urlsafe_b64decode(match[2] + "==")
        salt = body[:SALT_SIZE]
        target = _mask(body[SALT_SIZE:], salt)[:-_CHECKSUM_SIZE].decode()
    except ValueError:
        salt, target = b"", ""
    if not target or seal(target, salt) != token:
        raise InputError("this sealed token is damaged; copy it again, whole")
    if not all(map(is_letters, alphabet.read(target).split(BETWEEN_BOARDS))):
        raise InputError("this sealed token is damaged, or was made with another alphabet")
    return as_text(alphabet.read(target))


def targets_in(token: str, alphabet: Alphabet, boards: int) -> tuple[str, ...]:
    """The words of a token, for a game of that many boards. There may be more or fewer."""
    parts = map(alphabet.read, alphabet.split(unseal(token, alphabet), boards))
    return tuple(word for part in parts for word in part.split(BETWEEN_BOARDS))


def _mask(data: bytes, salt: bytes) -> bytes:
    pad = hashlib.shake_128(salt).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, pad, strict=True))
