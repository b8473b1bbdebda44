"""The script that gives the stubs their docstrings."""

import ast
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from pokercrush import _core

ROOT = Path(__file__).parents[2]

STUB = '''\
class Game:
    # About play.
    @final
    def play(self, suit: str = "♠") -> None: ...  # noqa
    def undo(self) -> None:
        """Stale."""
    def _hidden(self) -> None: ...
'''


@pytest.fixture(scope="module")
def with_docstrings():
    return runpy.run_path(str(ROOT / "scripts/copy_docstrings.py"))["with_docstrings"]


def docs_of(stub):
    nodes = ast.walk(ast.parse(stub))
    kinds = ast.ClassDef | ast.FunctionDef
    return {node.name: ast.get_docstring(node) for node in nodes if isinstance(node, kinds)}


@pytest.mark.parametrize("doc", ["One line.", "Two\n\nparts.", 'A \\n, """ and "this" too.'])
def test_docstrings_are_added_and_dropped_and_comments_stay(with_docstrings, doc):
    members = {"play": SimpleNamespace(__doc__=doc), "undo": SimpleNamespace(__doc__=None)}
    module = SimpleNamespace(Game=SimpleNamespace(__doc__="A game.", **members))
    stub = with_docstrings(STUB, module)
    assert docs_of(stub) == {"Game": "A game.", "play": doc, "undo": None, "_hidden": None}
    assert "# About play.\n    @final" in stub and "-> None:  # noqa\n" in stub
    assert with_docstrings(stub, module) == stub


def test_the_real_stubs_get_the_help_of_the_core(with_docstrings):
    stub = (ROOT / "python/pokercrush/_core/cards.pyi").read_text("utf-8")
    docs = docs_of(with_docstrings(stub, _core.cards))
    assert docs["Deck"] == _core.cards.Deck.__doc__.strip()
    assert docs["shuffle"] == "Shuffle the cards that are left."
