"""Solutions that are grown from the starters: each file in solutions/ holds the missing bodies."""

import re
import sys
import textwrap
import types
from pathlib import Path
from unittest import mock

from pokercrush._classroom.starter import starter_files
from pokercrush._words import ENGLISH

GAP = re.compile(r'^( *)(?:throw|raise) .*Not(?:Written|ImplementedError).."?([\w.]+)"?.*$', re.M)


def solution(exercise, language, *changes):
    """The files of a solution, in whose text each (old, new) of `changes` is replaced."""
    text = (Path(__file__).with_name("solutions") / f"{exercise}.{language}.txt").read_text()
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    _, *parts = re.split(r"^=== (.*)\n", text, flags=re.M)
    bodies = dict(zip(parts[::2], parts[1::2], strict=True))

    def filled(gap):
        body, start, helper = bodies.get(gap[2], gap[0].strip()).partition("\ndef ")
        return textwrap.indent(body, gap[1]) + textwrap.indent(start + helper, gap[1][4:])

    files = starter_files(exercise, language, ENGLISH)
    return {name: GAP.sub(filled, text) for name, text in files.items()}


def as_function(exercise, *changes):
    """The Python solution's protocol, in this process."""
    files, module, protocol = solution(exercise, "python", *changes), types.ModuleType(exercise), {}
    with mock.patch.dict(sys.modules, {exercise: module}):
        exec(files[f"{exercise}.py"], vars(module))
        exec(files["protocol.py"], protocol)
    return protocol["answer"]
