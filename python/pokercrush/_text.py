"""Plain text, for results, pictures and terminals alike."""

import unicodedata
from typing import TextIO

# Control characters, and the marks that reverse the direction of writing.
_UNSAFE = {*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A)}
_ESCAPES = {code: ascii(chr(code))[1:-1] for code in _UNSAFE}


def harmless(text: str) -> str:
    """A user's text with its control characters spelled out, so that a terminal obeys none."""
    return text.translate(_ESCAPES)


def encodable(text: str, file: TextIO) -> str:
    """`text` in the letters that `file` can take: without accents, if need be."""
    if text.isascii():
        return text
    encoding = getattr(file, "encoding", None) or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        letters = unicodedata.normalize("NFKD", text)
        bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
        return bare.encode(encoding, "replace").decode(encoding)
    return text


def shortened(words: object, limit: int = 40) -> str:
    """At most `limit` characters of plain text, with control characters spelled out."""
    whole = str(words)
    return harmless(whole if len(whole) <= limit else whole[: limit - 1] + "…")
