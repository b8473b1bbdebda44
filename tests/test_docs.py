"""The examples in the README and the docs run, print what they show, and pass `mypy --strict`."""

import doctest
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import pokercrush

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

pytestmark = pytest.mark.once


def blocks(page):
    """Each fenced block: its language, its text and its first line's number."""
    text = page.read_text(encoding="utf-8")
    for found in re.finditer(r"^```(\w*)\n(.*?)^```$", text, re.M | re.S):
        yield found[1], found[2], text.count("\n", 0, found.start(2))


def run_commands(session):
    """Runs each `$` line in a shell. Where the page shows its output, that must match."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    prelude = f'pokercrush() {{ "{sys.executable}" -m pokercrush "$@"; }}\n'
    for entry in re.split(r"^\$ ", session, flags=re.M)[1:]:
        command, _, shown = entry.partition("\n")
        done = subprocess.run(
            prelude + command,
            shell=True,
            env={**os.environ, "PATH": path, "PYTHONUTF8": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        if shown.strip():
            assert doctest.OutputChecker().check_output(shown, done.stdout, FLAGS), done.stdout
        assert done.returncode == (2 if shown.startswith("pokercrush:") else 0), done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for language, text, line in blocks(page):
        if language == "python":
            exec(compile("\n" * line + text, page, "exec"), names)
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), line)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(session, clear_globs=False)[0]
            names.update(session.globs)
        elif language == "console":
            run_commands(text)


def test_the_example_in_the_package_help_runs():
    outcome = doctest.DocTestRunner().run(doctest.DocTestFinder(recurse=False).find(pokercrush)[0])
    assert outcome.attempted and not outcome.failed


def test_the_reference_has_every_public_name():
    page = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    entries = dict(re.findall(r"^### (\S+)\n(.*?)(?=^#|\Z)", page, re.M | re.S))
    for name in pokercrush.__all__:
        value = getattr(pokercrush, name)
        assert value.__doc__.strip().splitlines()[0] in entries[name]
        for member in vars(value) if isinstance(value, type) else ():
            assert member.startswith("_") or re.search(rf"[`.]{member}[`(:]", entries[name]), member


def python_of(page):
    for language, text, _ in blocks(page):
        if language == "python":
            yield text
        elif language == "pycon":
            examples = doctest.DocTestParser().get_examples(text)
            yield from (example.source for example in examples if not example.exc_msg)


def test_strict_mypy_accepts_every_example(tmp_path):
    programs = {page.name: "".join(python_of(page)) for page in PAGES}
    for notebook in ROOT.glob("examples/*.ipynb"):
        cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
        code = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        programs[notebook.name] = "\n".join(code)
    programs |= {script.name: script.read_text() for script in ROOT.glob("examples/*.py")}
    for name, program in programs.items():
        (tmp_path / f"{re.sub('[.-]', '_', name)}.py").write_text(program, encoding="utf-8")
    # Dask's own functions have few annotations.
    command = [sys.executable, "-m", "mypy", "--strict", "--untyped-calls-exclude=distributed", "."]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
