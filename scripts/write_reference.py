"""Write docs/reference.md from the stubs and the docstrings.

Its sections are those of the map in the package's own docstring. It reads only the source.
"""

import argparse
import ast
import re
import sys
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "python/pokercrush"
PAGE = ROOT / "docs/reference.md"

Definition = ast.ClassDef | ast.FunctionDef

INTRODUCTION = """\
# API reference

This page lists every public name with its help. `scripts/write_reference.py` generates it from the
type stubs and the docstrings, so change those and not this page. The signatures leave out the types
of the arguments, which your editor shows. The [other pages](../README.md#the-manual) have examples.
"""
RETURNED = "Returned objects"
ABOUT_RETURNED = "Calls return objects of these classes. You never make one, so none is exported."

# A name is sought in these files, in this order.
SOURCES: tuple[str, ...] = ("_core/*.pyi", "_*.py", "_play/__init__.py")
SOURCES += tuple(f"_{name}/*.py" for name in ("classroom", "files", "histories", "simulate"))
# What is no value of ours: a widget, or a base that only draws.
LEFT_OUT = {"GameWidget", "Shown"}
# Only calls make these, though their constructors are written in Python.
MADE_FOR_YOU = {"Report", "Results"}
ALIASES = {
    "AnyGrid": "Grid | LevelGrid",
    "Flags": "NDArray[np.bool_]",
    "Info": "dict",
    "Observation": "dict",
    "Size": "float | str",
}


def parsed(path: Path) -> ast.Module:
    return ast.parse(path.read_text(encoding="utf-8"))


def top_level(module: ast.Module) -> Iterator[ast.stmt]:
    """A module's statements, with those that only a type checker sees."""
    for node in module.body:
        yield from node.body if isinstance(node, ast.If) else [node]


def definitions(*paths: Path) -> dict[str, Definition]:
    """What these files define, by name. Of a function's overloads, the one with help counts."""
    found: dict[str, Definition] = {}
    for node in (node for path in paths for node in top_level(parsed(path))):
        if isinstance(node, Definition) and not (
            node.name in found and ast.get_docstring(found[node.name])
        ):
            found[node.name] = node
    return found


def sections() -> Iterator[tuple[str, list[str]]]:
    """Each row of the map: its title, and the words in it."""
    text = ast.get_docstring(parsed(PACKAGE / "__init__.py")) or ""
    for title, names in re.findall(r"^(\w.*?)  +(.*(?:\n .*)*)", text, re.M):
        yield title, re.findall(r"[\w.]+", names)


def signature(name: str, function: ast.FunctionDef) -> str:
    arguments = deepcopy(function.args)
    for group in (arguments.posonlyargs, arguments.args):
        group[:] = [it for it in group if it.arg not in ("self", "cls")]
    for argument in ast.walk(arguments):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return f"{name}({ast.unparse(arguments)})"


def type_name(annotation: ast.expr | None) -> str:
    text = ast.unparse(annotation).strip("'") if annotation else ""
    # The stubs write `Any` for a `None` that callers should not have to rule out.
    text = re.sub(r"Union\[(.*), Any\]", r"\1 | None", text)
    return re.sub(r"\b_([A-Z]\w*)", lambda found: ALIASES.get(found[1], found[1]), text)


def with_result(name: str, function: ast.FunctionDef) -> str:
    result = type_name(function.returns)
    return signature(name, function) + (f" -> {result}" if result not in ("", "None") else "")


def help_of(node: Definition) -> list[str]:
    """The paragraphs of a docstring. An example becomes a block that the tests run."""
    paragraphs = (ast.get_docstring(node) or "").split("\n\n")
    return [f"```pycon\n{it}\n```" if it.startswith(">>>") else it for it in paragraphs if it]


def body_of(kind: ast.ClassDef, known: dict[str, Definition], public: set[str]) -> list[ast.stmt]:
    """A class's own statements, then those of its private bases."""
    names = (ast.unparse(base) for base in kind.bases)
    bases = (known.get(name) for name in names if name not in public | LEFT_OUT)
    inherited = (body_of(base, known, public) for base in bases if isinstance(base, ast.ClassDef))
    return [*kind.body, *(node for body in inherited for node in body)]


def members(owner: str, body: list[ast.stmt]) -> Iterator[str]:
    """A line for each public attribute and method."""
    seen = set()
    for node in body:
        if isinstance(node, ast.FunctionDef):
            name, told = node.name, " ".join((ast.get_docstring(node) or "").split())
            marks = {ast.unparse(it) for it in node.decorator_list}
            if marks & {"property", "cached_property"}:
                shown = f"{name}: {type_name(node.returns)}"
            else:
                is_of_class = marks & {"classmethod", "staticmethod"}
                shown = with_result(f"{owner}.{name}" if is_of_class else name, node)
        elif isinstance(node, ast.AnnAssign):
            name, told = ast.unparse(node.target), ""
            shown = f"{name}: {type_name(node.annotation)}"
        else:
            continue
        if not name.startswith("_") and name not in seen:
            seen.add(name)
            yield f"- `{shown.replace('Self', owner)}`" + (f": {told}" if told else "")


def entry(name: str, node: Definition, known: dict[str, Definition], public: set[str]) -> list[str]:
    """The paragraphs about one name."""
    if isinstance(node, ast.FunctionDef):
        return [f"### {name}", f"`{with_result(name, node)}`", *help_of(node)]
    body = body_of(node, known, public)
    makers = (it for it in body if getattr(it, "name", "") in ("__new__", "__init__"))
    calls = [signature(name, it) for it in makers if isinstance(it, ast.FunctionDef)]
    bases = [it for it in map(ast.unparse, node.bases) if it in public]
    constants = [ast.unparse(it.targets[0]) for it in node.body if isinstance(it, ast.Assign)]
    constants = [f"`{it}`" for it in constants if re.fullmatch(r"[A-Z][A-Z\d_]*", it)]
    can_be_made = name in public - MADE_FOR_YOU or "." in name
    containers = (it for it in map(type_name, node.bases) if re.match(r"(dict|list|tuple)\[", it))
    paragraphs = [
        f"### {name}",
        " or ".join(f"`{it}`" for it in dict.fromkeys(calls)) * can_be_made,
        *help_of(node),
        *(f"It is a kind of [`{base}`](#{base.lower()})." for base in bases),
        *(f"It is a `{container}`." for container in containers),
        f"Its members are {', '.join(constants)}." * bool(constants),
        "\n".join(members(name, body)),
    ]
    return [it for it in paragraphs if it]


def exported(path: Path) -> list[str]:
    lists = (it for it in parsed(path).body if isinstance(it, ast.Assign))
    names = next(it.value for it in lists if ast.unparse(it.targets[0]) == "__all__")
    return list(ast.literal_eval(names))


def types_in(parts: dict[str, list[str]]) -> set[str]:
    """The names in the types that the page shows."""
    text = "\n".join(paragraph for paragraphs in parts.values() for paragraph in paragraphs)
    types = re.findall(r"^(?:- `\w+: |(?:- )?`[^`]* -> |It is a `)([^`]*)`", text, re.M)
    return set(re.findall(r"\w+", " ".join(types)))


def page() -> str:
    known = definitions(*(it for glob in SOURCES for it in sorted(PACKAGE.glob(glob))))
    public = set(exported(PACKAGE / "__init__.py"))
    parts: dict[str, list[str]] = {}
    for title, words in sections():
        parts[title] = []
        for word in dict.fromkeys(words):
            if word in public:
                parts[title] += entry(word, known[word], known, public)
            elif word.startswith("pokercrush."):
                module = word.removeprefix("pokercrush.")
                own = definitions(path := PACKAGE / f"{module}.py")
                for name in exported(path):
                    parts[title] += entry(f"{module}.{name}", own[name], own, public)
    parts[RETURNED] = [ABOUT_RETURNED]
    hidden = {
        name.lstrip("_"): node
        for name, node in known.items()
        if isinstance(node, ast.ClassDef) and name not in public | LEFT_OUT
    }
    # What one of them returns is listed in turn.
    while found := sorted(types_in(parts) & set(hidden)):
        for name in found:
            parts[RETURNED] += entry(name, hidden.pop(name), known, public)
    links = (f"[{title}](#{title.lower().replace(' ', '-')})" for title in parts)
    bodies = ("\n\n".join([f"## {title}", *paragraphs]) for title, paragraphs in parts.items())
    return "\n\n".join([INTRODUCTION.rstrip(), " ·\n".join(links), *bodies]) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if it is stale")
    if not parser.parse_args().check:
        PAGE.write_text(page(), encoding="utf-8", newline="\n")
    elif PAGE.read_text(encoding="utf-8") != page():
        print(f"{PAGE} is out of date: run scripts/write_reference.py")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
