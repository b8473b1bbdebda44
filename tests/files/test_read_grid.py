import io
import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokercrush as pc

GRID = [[2, 4, 4], [4, 3, 3], [4, 0, 1]]


def read(text):
    return pc.read_grid(io.StringIO(text, newline="")).to_list()


@pytest.mark.parametrize(
    "text",
    [
        "244\n433\n401",
        "244/433/4.1",
        str(GRID),
        str(np.array(GRID)),
        "[\n  [2, 4, 4],\n  [4, 3, 3],\n  [4, 0, 1]\n]",
        "2,4,4;\n4,3,3;\n4,,1;",
        "2,4,4/4,3,3/4,0,1",
        "grid = [[2, 4, 4],\n [4, 3, 3],\n [4, 0, 1]]",
        "grid = [\n  [2, 4, 4],  # top\n\n  [4, 3, 3],\n  [4, 0, 1],\n]",
        repr(np.array(GRID, np.int8)),
        json.dumps(GRID, indent=2),
        "  A B C\n1 2 4 4\n2 4 3 3\n3 4 0 1",
        "row,a,b,c\n1,2,4,4\n2,4,3,3\n3,4,0,1",
        "２４４\n４３３\n４０１",
        " 2 4  4 \n\n4 3 3\n4 . 1  # thinned\n",
        "2,4,4\n4,3,3\n4,,1",
        "2, 4, 4,,\n,,,,\n4, 3, 3,,\n4, 0, 1,,\n,,,,",
        "sep=;\n2,0;4,0;4,0\n4,0;3,0;3,0\n4,0;;1,0",
        "2\t4\t4\t\n4\t3\t3\t\n4\t\t1\t",
        "2 4\t4\n4\t 3 3\n4 . 1\t",
        "2,0\t4,0\t4,0\n4,0\t3,0\t3,0\n4,0\t\t1,0",
        "2,\t4,\t4\n4,\t3,\t3\n4,\t0,\t1",
        '"2","4","4"\n"4","3","3"\n"4","","1"',
        '"244",,\n"4 3 3",,\n401,,',
        "2.0 4.0 4.0\n4.0 3.0 3.0\n4.0 NaN 1.0",
        "2\xa04\xa04\n4 3 3\n4 0 1",
        "Grid 12, saved 2024-03-05\n2024-03-05\n# 1 2 3\n244\n433\n401",
        "a,b,c\n2,4,4\n4,3,3\n4,0,1",
        "c1,c2,c3\n2,4,4\n4,3,3\n4,0,1",
        "row,0,1,2\n0,2,4,4\n1,4,3,3\n2,4,0,1",
        '"","V1","V2","V3"\n"1",2,4,4\n"2",4,3,3\n"3",4,0,1',
        "0 1 2\n0  2 4 4\n1  4 3 3\n2  4   1",
    ],
)
def test_each_way_of_writing_a_grid_reads_alike(text):
    assert read(text) == pc.Grid(text).to_list() == GRID


@st.composite
def grids(draw):
    rows, cols = draw(st.integers(1, 13)), draw(st.integers(1, 13))
    cells = np.random.default_rng(draw(st.integers(0, 99))).integers(1, 10, (rows, cols))
    for col in range(cols):
        cells[draw(st.integers(0, rows)) :, col] = 0
    return cells


@given(grids())
def test_what_the_package_prints_reads_back(cells):
    grid = pc.Grid(cells)
    assert read(str(grid)) == read(str(pc.Crush(grid=grid))) == cells.tolist()


@given(grids(), st.sampled_from(",;\t"))
def test_what_pandas_writes_reads_back(cells, separator):
    frame = pd.DataFrame(cells)
    assert read(frame.to_csv(sep=separator)) == read(frame.to_string()) == cells.tolist()
    assert read(frame.replace(0, np.nan).to_csv(sep=separator)) == cells.tolist()


def test_pandas_without_its_index_or_its_header():
    frame = pd.DataFrame(GRID)
    assert read(frame.to_csv(index=False)) == read(frame.to_csv(header=False)) == GRID
    assert read("0,1,2\n1,2,3\n2,3,1\n3,1,2") == [[1, 2, 3], [2, 3, 1], [3, 1, 2]]


@pytest.mark.parametrize("cells", [GRID, [[1], [2]]])
def test_what_numpy_writes_reads_back(cells):
    file = io.StringIO()
    np.savetxt(file, cells)
    assert read(file.getvalue()) == cells


def test_the_largest_grid_reads_back_with_its_numbers():
    game = pc.Crush(64, seed=1)
    assert read(str(game)) == game.grid.to_list()


def test_numpy_wraps_long_rows():
    cells = np.random.default_rng(1).integers(1, 10, (3, 60))
    assert read(str(cells)) == read(repr(cells)) == cells.tolist()


def test_a_stray_blank_line_leaves_a_square_grid_whole():
    assert read("1234\n2341\n\n3412\n4123") == read("1234/2341/3412/4123")


def test_grid_takes_an_ambiguous_first_line_as_a_row():
    assert pc.Grid("0 1 2\n0 3 1").to_list() == [[0, 1, 2], [0, 3, 1]]
    assert pc.Grid(",2,4\n,3,1").to_list() == [[0, 2, 4], [0, 3, 1]]


def test_grid_text_may_be_indented_with_tabs():
    assert pc.Grid("\t2\t4\n\t3\t1").to_list() == [[2, 4], [3, 1]]


def test_a_first_row_from_one_is_a_row():
    assert read("1 2 3\n2 3 1") == [[1, 2, 3], [2, 3, 1]]
    assert read(". 1 2\n. 3 1") == [[0, 1, 2], [0, 3, 1]]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("0,1,2\n0,3,1\n0,2,2", 1, "ambiguous"),
        ("# empty first column\n0 1 2\n0 3 1", 2, "ambiguous"),
        ("123\n12\n123", 2, "2 cells"),
        ("1,2,3\n1,2,3,4\n1,2,3", 2, "4 cells"),
        ("1 2\n1 2 3\n1 2 3", 1, "2 cells"),
        ("1 2 3\n1 10 3", 2, "'10'"),
        ("1,2,3\n1,2.5,3", 2, "'2.5'"),
        ("1,2,3\n1,-2,3", 2, "'-2'"),
        ("1 x 3\n1 2 3", 1, "'x'"),
        ("12x45\n12345", 1, "'x'"),
        ("1,n/a,3\n1,2,3", 1, "'n/a'"),
        ("123\n123\nThe end", 3, "'The'"),
        ("1.3\n123", 2, "under an empty cell"),
        (",2,4\n,3,1", 1, "first column is blank"),
        (",0,1\n0,1,2\n2,1,2", 3, "numbered"),
        (",0,1", 1, "no grid"),
        ("   0 1 2\n0  1 2 3\n1   1 2", 3, "line up"),
        ("Top: 244\n433\n412", 1, "first row with a label"),
        ("the first row is 2 4 4\n4 3 3\n4 1 2", 1, "first row with a label"),
        ("244\n433\n412\n\n123\n231\n312", 5, "second grid"),
        ("# one\n244\n433\n# two\n123\n231", 5, "second grid"),
        ("244/433/412\n123/231/312", 2, "second grid"),
        ("[[1, 2], [2, 1]]\n[[3, 4], [4, 3]]", 2, "second grid"),
        ("Just some words", 1, "no grid"),
    ],
)
def test_a_wrong_file_names_itself_the_line_and_the_cause(tmp_path, text, line, cause):
    path = tmp_path / "grid.txt"
    path.write_text(text)
    with pytest.raises(pc.ParseError) as caught:
        pc.read_grid(path)
    assert str(caught.value).startswith(f"{path}, line {line}: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize("text", ["123\n" * 65, "123\n" * 10**6, "1" * 65, "1," * 30_000])
def test_a_side_past_64_is_a_limit(text):
    with pytest.raises(pc.LimitError, match=r"line \d+: .*64"):
        read(text)


@given(st.text('0012.,;\t \n"#/x', max_size=30) | st.text())
def test_any_text_is_read_or_refused_in_one_line(text):
    try:
        rows = read(text)
    except pc.PokerCrushError as error:
        assert str(error).startswith("<file>") and "\n" not in str(error)
    else:
        assert pc.Grid(rows).to_list() == rows
