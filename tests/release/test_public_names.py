"""The public names, signatures and flags, which stay for good.

Run this file to print them. A line may be added to `public_names.txt`, or gain an optional
argument; nothing in it may go.
"""

import enum
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pokercrush as pc
import pokercrush.gym


def signature(function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return ""
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name not in ("self", "cls")]
    return str(inspect.Signature(bare))


def members(name, kind):
    is_ours = [base for base in kind.__mro__ if base.__module__.startswith("pokercrush")]
    # What a class takes from private bases is its own.
    owners = [kind, *(base for base in is_ours[1:] if base.__name__ not in pc.__all__)]
    bases = [base.__name__ for base in kind.__mro__[1:] if base.__name__ in pc.__all__]
    is_enum = issubclass(kind, enum.Enum)
    is_made_for_us = name in ("Results", "Run") or is_enum or issubclass(kind, Exception)
    call = signature(kind) if "__new__" in vars(kind) or "__init__" in vars(kind) else ""
    yield f"class {name}{call * (not is_made_for_us)}" + "".join(f" < {b}" for b in bases)
    if is_enum:
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
    names = {member for owner in owners for member in vars(owner) if not member.startswith("_")}
    for member in sorted(names - set(getattr(kind, "__members__", ()))):
        value = inspect.getattr_static(kind, member)
        is_method = callable(value) or isinstance(value, classmethod)
        yield f"{name}.{member}{signature(getattr(kind, member)) if is_method else ''}"


def flags():
    def help_of(*command):
        call = [sys.executable, "-m", "pokercrush", *command, "--help"]
        return subprocess.check_output(call, text=True)

    for command in sorted(re.findall(r"^  (\w[\w-]*)  ", help_of(), re.M)):
        found = re.findall(r"^  (--[\w-]+)", help_of(command), re.M)
        yield " ".join(["pokercrush", command, *sorted(found)])


def public_names():
    for name in pc.__all__:
        value = getattr(pc, name)
        yield from members(name, value) if isinstance(value, type) else [name + signature(value)]
    for name in pokercrush.gym.__all__:
        yield from members(f"gym.{name}", getattr(pokercrush.gym, name))
    yield from flags()


def test_the_public_names_and_signatures_are_the_pinned_ones():
    pinned = Path(__file__).with_name("public_names.txt").read_text().splitlines()
    assert list(public_names()) == pinned


def test_nothing_else_is_public():
    # pytest adds names with an @ to a package that brings a plugin.
    names = {name for name in dir(pc) if not name.startswith(("_", "@"))}
    assert names - {"zoo"} == {*pc.__all__, "gym"}  # zoo is there once a test has imported it


def test_every_public_name_has_help():
    for name in pc.__all__:
        value = getattr(pc, name)
        assert value.__doc__, name
        for member in vars(value) if isinstance(value, type) else ():
            assert member.startswith("_") or getattr(vars(value)[member], "__doc__", ""), member


def test_the_help_opens_with_a_map_of_every_name_on_one_screen():
    lines = pc.__doc__.splitlines()
    assert len(lines) <= 40 and max(map(len, lines)) <= 76
    assert set(pc.__all__) <= set(re.findall(r"\w+", pc.__doc__))


def test_the_import_is_light(fresh_python):
    code = """
        import sys
        before = set(sys.modules)
        import pokercrush as pc
        pc.Hand("AsKsQsJsTs").extract(), pc.equity(["AsKs", "QQ"]), pc.Crush().hint()
        print(*{name.partition(".")[0] for name in set(sys.modules) - before})
    """
    loaded = set(fresh_python(code).stdout.split())
    assert "pokercrush" in loaded
    assert not loaded & {"numpy", "rich", "tqdm", "typing", "dataclasses", "importlib_metadata"}


if __name__ == "__main__":
    print(*public_names(), sep="\n")
