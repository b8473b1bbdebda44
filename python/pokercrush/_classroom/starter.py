"""The starters. A template holds several files, and quotes the catalogues for its comments."""

import errno
import os
import re
import textwrap
import unicodedata
from pathlib import Path

from .._words import Words

_TEMPLATES = Path(__file__).with_name("starters")

#: How to build each language's starter in its folder, if at all, and how to run it.
COMMANDS = {
    "java": ("javac *.java", "java Protocol"),
    "cpp": ("g++ *.cpp -o {exercise}", "./{exercise}"),
    "python": ("", "python3 protocol.py"),
}


def starter_files(exercise: str, language: str, say: Words) -> dict[str, str]:
    """Each file's text, by its name. A comment `@key` becomes that message."""

    def comment(found: re.Match[str]) -> str:
        words = " ".join(say(key) for key in found[2].replace("@", "").split())
        if language == "java":
            # Before Java 18, javac reads a file in the system's encoding.
            quoted = words.replace("« ", '"').replace(" »", '"')
            words = unicodedata.normalize("NFKD", quoted).encode("ascii", "ignore").decode()
        return textwrap.fill(words, 96, initial_indent=found[1], subsequent_indent=found[1])

    template = (_TEMPLATES / f"{exercise}.{language}.txt").read_text("utf-8")
    text = re.sub(r"^( *(?://|#) )(@.*)$", comment, template, flags=re.M)
    _, *parts = re.split(r"^=== (.*)\n", text, flags=re.M)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def write_starter(folder: str, files: dict[str, str]) -> None:
    """Write all the files or, if one exists, none."""
    for path in (os.path.join(folder, name) for name in files):
        if os.path.lexists(path):
            raise OSError(errno.EEXIST, "it exists already, so no file was written", path)
    os.makedirs(folder, exist_ok=True)
    for name, text in files.items():
        with open(os.path.join(folder, name), "x", encoding="utf-8") as file:
            file.write(text)
