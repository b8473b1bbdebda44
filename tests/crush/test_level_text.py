"""A level as a value, and as people type or save it."""

import csv
import io
import pickle

import pytest

import pokercrush as pc

TEXT = """name: Behind the crates
moves: 20
candies: 5
score: 300
collect: 3 x 20, 5 x 10

#  ?   ?   ?   #
?  ~?  ~3- ~?  ?
?  X   *   X   ?
?  ?   2+  ?   ?
"""
ROWS = [line.split() for line in TEXT.splitlines()[6:]]
LEVEL = pc.Level(ROWS, score=300, collect={3: 20, 5: 10}, name="Behind the crates")


def sheet(split, **dialect):
    rows = [*map(split, TEXT.splitlines()[:6]), *ROWS]
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(row + [""] * (6 - len(row)) for row in rows)
    return out.getvalue()


FORMS = {
    "as written": TEXT,
    "other case": TEXT.swapcase().replace("bEHIND THE CRATES", "Behind the crates"),
    "tabs": TEXT.replace("  ", "\t").replace(": ", ":\t"),
    "commas": "\n".join([*TEXT.splitlines()[:6], *map(", ".join, ROWS)]),
    "side by side": "\n".join([*TEXT.splitlines()[:5], *map("".join, ROWS)]),
    "equals and signs": TEXT.replace(":", " =").replace(" x ", "×").replace("3-", "3–"),
    "notes": "My first level\n# A note, on line 2\n"
    + TEXT.replace("300", "300 # hard")
    + "# The end",
    "settings last": "\n".join(TEXT.splitlines()[6:] + TEXT.splitlines()[:5]),
    "sheet": sheet(lambda line: [line]),
    "sheet of keys and values": sheet(lambda line: line.split(": "), delimiter=";"),
    "sheet in quotes": sheet(lambda line: line.replace(": ", ":\0").split("\0"), quoting=1),
    "sheet with tabs": sheet(lambda line: line.split(", "), delimiter="\t", quoting=1),
    "sheet with a margin": "".join(f",{line}\n" for line in sheet(lambda it: [it]).splitlines()),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_as_people_save_it(form, encoding, tmp_path):
    (tmp_path / "level.csv").write_bytes(FORMS[form].encode(encoding))
    assert pc.read_level(tmp_path / "level.csv") == LEVEL


def test_its_parts():
    assert (LEVEL.name, LEVEL.moves, LEVEL.candies) == ("Behind the crates", 20, 5)
    assert (LEVEL.score, LEVEL.collect, LEVEL.layout.to_list()) == (300, {3: 20, 5: 10}, ROWS)
    assert pc.Level(TEXT, moves=7).moves == 7 and pc.Level(TEXT, moves=7) != LEVEL
    game = pc.Crush(level=LEVEL)
    assert pc.Level(str(game)).layout == game.grid


@pytest.mark.parametrize("name", [None, "a, b,", '"Hi"', "# 1", ": x", "é <b> 'q'", "? ?", "a/b"])
def test_it_is_a_value(name):
    for level in (pc.Level(TEXT[24:], name=name), *pc.levels()[:: 1 if name is None else 99]):
        copies = (
            pc.Level(str(level)),
            eval(repr(level), vars(pc)),
            pickle.loads(pickle.dumps(level)),
        )
        assert {level, *copies} == {level}
    assert pc.Level(TEXT[24:], name=name).name == name


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("~3-", "~3=", "line 8, cell 3: cannot read '~3='"),
        ("X   *", "~X  *", "line 9, cell 2: '~X' has jelly"),
        ("2+", "7+", "line 10, cell 3: the 7 is past"),
        ("2+", "bomb", "line 10, cell 3: cannot read 'bomb'"),
        ("#  ?   ?", "#  wall ?", "line 7, cell 2: cannot read 'wall'"),
        ("#  ?   ?", "#N/A ? ?", "line 7, cell 1: cannot read '#N/A'"),
        ("?   2+  ?", "2 2+ 2", "line 10, cell 2: a layout must hold no run"),
        ("2+  ?   ?", "2+  ?", "line 10, cell 5: this row has 4 cells"),
        ("?  X   *   X   ?", "?,X,,X,?", "line 9, cell 3: the cell is empty"),
        ("?  X   *   X   ?", ",X,*,X,?", "line 9, cell 1: the cell is empty"),
        ("moves: 20", "mvoes: 20", "line 2: 'mvoes: 20' is neither a row nor a setting"),
        ("moves: 20", "moves: lots", "line 2: moves takes a whole number"),
        ("moves: 20", "moves: 0", "line 2: a level's moves must be at least 1"),
        ("score: 300", "score: 1.500", "line 4: score takes a whole number"),
        ("score: 300", "moves: 3", "line 4: moves is given already, on line 2"),
        ("3 x 20", "20 x 3", "line 5: cannot collect 20s"),
        ("3 x 20", "5 x 20", "line 5: collect names the 5 twice"),
        ("3 x 20", "3 20", "line 5: cannot read"),
    ],
)
def test_a_mistake_is_named_by_line_and_cell(old, new, message):
    with pytest.raises(pc.PokerCrushError) as caught:
        pc.read_level(io.StringIO(TEXT.replace(old, new)))
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "layout",
    ["1 2 3 4", "? ? ?", "? ? # ? ?", "* X 1", ""],
)
def test_a_layout_that_cannot_be_played_is_refused(layout):
    with pytest.raises(pc.PokerCrushError, match=r"no start with a legal swap|no layout"):
        pc.Level(layout)


def test_a_cell_that_no_number_fits_is_refused():
    rows = ["# # 1 # # *", "# # 1 # # *", "2 2 ? 3 3 #"]
    assert pc.Crush(level=pc.Level(rows, candies=4)).grid[2, 2] == "4"
    with pytest.raises(pc.PokerCrushError, match="no start"):
        pc.Level(rows, candies=3)


def test_limits_and_types():
    for layout in (["?" * 65] * 3, ["???"] * 65, "?" * 70_000, iter(lambda: "????", None)):
        with pytest.raises(pc.LimitError):
            pc.Level(layout)
    for wrong in ({"layout": 3}, {"moves": None}, {"collect": [3]}, {"name": 1}, {"score": 1.5}):
        with pytest.raises(TypeError):
            pc.Level(**{"layout": "????", **wrong})
