"""The flags --save, --deck and --grid."""

import json
import os

import pytest

import pokercrush as pc

GRID = "2131/3243/2412"
DECK = "AsKs QdQc Qs 7s 2d 9h 3s"
NEW = {
    "crush": ["--size", "4x5", "--candies", 4, "--moves", 3, "--mode", "arcade", "--seed", 1],
    "holdem": ["--players", "North,South", "--rules", "FRENCH", "--deck", DECK, "--seed", 1],
    "draw": ["--players", 3, "--seed", 1],
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


@pytest.mark.parametrize(
    ("game", "flags", "first", "then"),
    [
        ("crush", [], "h\n\n", "u\nh\n\nh\n\nh\n\n"),
        ("holdem", [], "\n", "\n\n"),
        ("draw", ["--humans", 2], "\n4 5\n", "\n1 2\n"),
    ],
)
def test_a_game_in_two_sittings_ends_as_in_one(run, file, game, flags, first, then):
    # In one sitting, a person who has drawn presses Enter to hide their cards.
    between = "\n" if game == "draw" else ""
    whole = run(game, *NEW[game], *flags, "--json", typed=first + between + then)
    left = run(game, *NEW[game], *flags, "--save", file, typed=first + "q\n")
    assert left.lines[-1] == f"The game is saved in {file}. The same command resumes it."
    halfway = file.read_text()
    resumed = run(game, *flags, "--save", file, "--json", typed=then)
    assert whole.out and (resumed.status, resumed.out) == (0, whole.out)
    assert file.read_text() != halfway


def test_each_move_is_written_before_the_next_is_asked(start, file):
    process = start("crush", "--grid", GRID, "--seed", 1, "--save", file, text=True)
    process.stdin.write("1 0 E\n?\n")
    process.stdin.flush()
    assert any(line.rstrip().endswith("> ?") for line in process.stdout)
    game = pc.Crush(grid=GRID, seed=1)
    game.play("1 0 E")
    assert json.loads(file.read_text()) == game.to_dict()


@pytest.mark.parametrize("game", NEW)
@pytest.mark.parametrize("output", [[], ["--json"]])
def test_a_finished_game_shows_its_result_and_asks_nothing(run, file, game, output):
    played = run(game, *NEW[game], "--auto", "--save", file, *output)
    before = file.stat()
    for flags in [], NEW[game]:
        shown = run(game, *flags, "--save", file, *output, typed="u\n")
        assert (shown.status, shown.lines[-1]) == (0, played.lines[-1])
    assert (file.stat().st_ino, file.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


@pytest.mark.parametrize(
    ("game", "flag", "value"),
    [
        *[("crush", flag, 5) for flag in ("--size", "--candies", "--moves", "--seed")],
        ("crush", "--mode", "classic"),
        ("crush", "--grid", GRID),
        ("holdem", "--players", 3),
        ("holdem", "--players", "South,North"),
        ("holdem", "--rules", "standard"),
        ("holdem", "--deck", f"{DECK} 4s"),
        ("draw", "--seed", 0),
    ],
)
def test_a_flag_that_conflicts_with_the_file_is_refused(run, file, game, flag, value):
    run(game, *NEW[game], "--save", file, typed="q\n")
    before = file.read_bytes()
    done = run(game, flag, value, "--save", file, "--auto")
    assert (done.status, done.out) == (2, "") and f"leave out {flag}" in done.err
    assert file.read_bytes() == before


SAVED = pc.Crush(4, moves=2, seed=1).to_dict()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        (json.dumps(SAVED)[:-9], "damaged"),
        ("[" * 100_000, "damaged"),
        ("[1]", "not a saved game"),
        (json.dumps({**SAVED, "score": 1}), "'score' does not agree"),
        (json.dumps({**SAVED, "format": 99}), "upgrade pokercrush"),
        (json.dumps(pc.Holdem(seed=1).to_dict()), "a saved 'holdem'"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_resumed_is_left_alone(run, file, text, cause):
    file.write_text(text)
    done = run("crush", "--save", file, "--auto")
    assert (done.status, done.out) == (2, "") and cause in done.err and file.name in done.err
    assert file.read_text() == text and os.listdir(file.parent) == [file.name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_again_resumes(run, file, encoding):
    game = pc.Holdem(["Zoé", "François"], seed=1)
    text = json.dumps(game.to_dict(), ensure_ascii=False, indent=2, sort_keys=True)
    file.write_text(text, encoding=encoding, newline="\r\n")
    shown = json.loads(run("holdem", "--save", file, "--auto", "--json").out)
    assert shown == game.showdown().to_dict()


def test_a_place_that_cannot_hold_a_game_is_refused_before_play(run, tmp_path):
    for place in tmp_path, tmp_path / "missing" / "game.json", "-", "":
        done = run("crush", "--save", place)
        assert (done.status, done.out) == (2, "") and str(place) in done.err


def test_deck_is_dealt_as_it_lies(run):
    wanted = pc.showdown(["AsKs", "QdQc"], "Qs 7s 2d 9h 3s").to_dict()
    for deck in [DECK], [str(card) for card in pc.Cards(DECK)]:
        assert json.loads(run("holdem", "--deck", *deck, "--auto", "--json").out) == wanted
    assert "the deck has 9" in run("draw", "--deck", DECK).err


def test_grid_takes_text_where_no_file_has_that_name(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def grid(argument):
        return json.loads(run("crush", "--grid", argument, "--json").out)["grid"]

    assert grid("12/34") == [[1, 2], [3, 4]] and grid("123") == [[1, 2, 3]]
    (tmp_path / "123").write_text("45\n67\n")
    assert grid("123") == [[4, 5], [6, 7]]
    assert "names no file, and is no grid" in run("crush", "--grid", "12/3").err
    assert "No such file" in run("crush", "--grid", "grid.csv").err
    means = run("simulate", "crush", "--grid", GRID, "--games", 2, "--seed", 1, "--json").out
    assert json.loads(means) == pc.simulate("crush", None, 2, grid=GRID, seed=1).summary().to_dict()
