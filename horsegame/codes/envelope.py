"""The outside of a code: its version, its checksum and its alphabet, around some bytes."""

import base64
import re
import zlib

from horsegame.content.text import shown
from horsegame.engine.model.refusal import Refusal

VERSION = 1
START = f"HG{VERSION}-"
LONGEST = 200
CHECKSUM_BYTES = 4
BARE = -zlib.MAX_WBITS
"""Asks zlib for no header and no checksum of its own."""
PICKED_UP = re.compile("[\\s>\u00ad\u200b-\u200f\u2060\ufeff]")
"""What mail and chat put inside a code: white space, marks of quotation and invisible breaks."""
AROUND = "\"'`\u2018\u2019\u201c\u201d<()"
MISTYPED = "That code is mistyped, or part of it is missing"


def sealed(content: bytes) -> str:
    """The code that holds these bytes, however long it comes out."""
    packed = zlib.compress(content, level=9, wbits=BARE)
    return START + _spelt(packed + _checksum(packed))


def opened(text: str) -> bytes:
    """The bytes in a code, as it was typed or pasted. Refuses one that is not whole."""
    letters = _after_the_start(tidied(text))
    if stray := re.search("[^A-Za-z0-9+/]", letters):
        raise Refusal("bad-code", f"That code is mistyped: no code has '{shown(stray[0])}' in it.")
    try:
        whole = base64.b64decode(letters + "==")
        packed = whole[:-CHECKSUM_BYTES]
        # It is spelt again because decoding overlooks the spare bits of the last letter.
        if _spelt(packed + _checksum(packed)) == letters:
            return zlib.decompress(packed, wbits=BARE)
    except (ValueError, zlib.error):
        pass
    raise Refusal("bad-code", f"{MISTYPED}: its checksum does not match.")


def tidied(text: str) -> str:
    """A code without its wrapping, its quotation marks, or the stop that ended its sentence."""
    return PICKED_UP.sub("", text).lstrip(AROUND).rstrip(AROUND + ".,")


def looks_like_a_code(text: str) -> bool:
    """Whether some text was meant as a code, sound or not."""
    return bool(re.match(r"HG\d+-", tidied(text), re.IGNORECASE))


def _after_the_start(code: str) -> str:
    """The letters after a code's version. Refuses another version, and a code that is too long."""
    start = re.match("HG([1-9][0-9]{0,3})-", code)
    if not start:
        raise Refusal("bad-code", f"That is not a champion code, which starts with {START}.")
    if int(start[1]) > VERSION:
        reason = f"That code is from a later release, which writes version {start[1]}."
        raise Refusal("later-code", f"{reason} Upgrade horsegame to read it.")
    if START in code[start.end() :] and len(code) <= LONGEST:
        raise Refusal("bad-code", "That is more than one code. Paste them one at a time.")
    if len(code) > LONGEST:
        reason = f"That is too long for a code: it has {len(code):,} characters, of {LONGEST}"
        raise Refusal("bad-code", f"{reason} at most. Paste one code, and nothing else.")
    return code[start.end() :]


def _checksum(packed: bytes) -> bytes:
    return zlib.crc32(START.encode() + packed).to_bytes(CHECKSUM_BYTES, "little")


def _spelt(whole: bytes) -> str:
    """Bytes as letters. The URL-safe alphabet has underscores, which chat turns into italics."""
    return base64.b64encode(whole).decode().rstrip("=")
