"""Copy the compiled core's docstrings into its stubs, where editors look for help.

Run it with the package and ruff installed, after changing a doc comment in src/python.
"""

import argparse
import ast
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

Definition = ast.ClassDef | ast.FunctionDef


def documented(node: ast.Module | ast.ClassDef, owner: object) -> Iterator[tuple[Definition, str]]:
    """Each public definition under `node`, in order, with the docstring of its twin in `owner`."""
    for child in node.body:
        # A turn's waves reach users, though their class is not exported.
        if isinstance(child, Definition) and (child.name[0] != "_" or child.name == "_Wave"):
            twin = getattr(owner, child.name)
            yield child, (twin.__doc__ or "").strip()
            if isinstance(child, ast.ClassDef):
                yield from documented(child, twin)


def literal(doc: str, indent: str) -> list[str]:
    """The lines of a docstring that reads as `doc`."""
    text = doc.replace("\\", "\\\\").replace('"""', r"\"\"\"")
    end = "\n" if "\n" in text else " " if text.endswith('"') else ""
    return textwrap.indent(f'"""{text}{end}"""', indent).split("\n")


def put(lines: list[str], node: Definition, doc: str) -> None:
    """Make `doc` the docstring of `node`. The lines above its body keep their numbers."""
    first, indent = node.body[0], " " * (node.col_offset + 4)
    new = literal(doc, indent) if doc else []
    start = min(part.lineno for part in [first, *getattr(first, "decorator_list", [])]) - 1
    if ast.get_docstring(node) is not None:
        lines[start : first.end_lineno] = new or ([] if node.body[1:] else [f"{indent}..."])
    elif doc and isinstance(first, ast.Expr):
        # A comment after the dots, such as a noqa, stays on the line that it is about.
        line = lines[start].encode()
        kept = (line[: first.col_offset].rstrip() + line[first.end_col_offset :]).decode()
        lines[start : start + 1] = [kept, *new] if kept else new
    else:
        while lines[start - 1].lstrip().startswith("#"):
            start -= 1
        lines[start:start] = new


def with_docstrings(stub: str, module: object) -> str:
    """The text of a stub, with the docstrings of `module` in place of its own."""
    lines = stub.split("\n")
    for node, doc in reversed(list(documented(ast.parse(stub), module))):
        put(lines, node, doc)
    return "\n".join(lines)


def formatted(stub: str) -> str:
    """A stub as the project's ruff lays it out."""
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", "stub.pyi"]
    return subprocess.check_output(command, input=stub, cwd=ROOT, encoding="utf-8")


def main() -> int:
    from pokercrush import _core

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "python/pokercrush/_core")
    parser.add_argument("--check", action="store_true", help="change nothing; fail if one is stale")
    options = parser.parse_args()
    paths, is_stale = sorted(options.folder.glob("*.pyi")), False
    if not paths:
        parser.error(f"there are no stubs in {options.folder}")
    for path in paths:
        module = _core if path.stem == "__init__" else getattr(_core, path.stem)
        old = path.read_text(encoding="utf-8")
        if (new := formatted(with_docstrings(old, module))) == old:
            continue
        if options.check:
            is_stale = True
            print(f"{path} is out of date: run scripts/copy_docstrings.py")
        else:
            path.write_text(new, encoding="utf-8", newline="\n")
            print(f"updated {path}")
    return int(is_stale)


if __name__ == "__main__":
    sys.exit(main())
