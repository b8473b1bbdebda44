import json
import os
import signal
import time

import pandas as pd
import pytest

import pokercrush as pc

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, links and limits")


@pytest.mark.parametrize(
    ("flags", "strategy", "options"),
    [
        ("crush --strategy random --size 4x5 --moves 3", "random", {"size": (4, 5), "moves": 3}),
        ("draw --strategy stand,keep,keep", ["stand", "keep", "keep"], {}),
        ("holdem --players 6 --rules omaha", None, {"players": 6, "rules": "omaha"}),
    ],
)
def test_rows_and_summary_are_those_of_the_library(run, tmp_path, flags, strategy, options):
    path = tmp_path / "games.csv"
    result = run("simulate", *flags.split(), "--games", 3000, "--seed", 9, "--out", path, "--json")
    expected = pc.simulate(flags.split()[0], strategy, 3000, seed=9, **options)
    assert json.loads(result.out) == expected.summary().to_dict()
    pd.testing.assert_frame_equal(pd.read_csv(path), pd.DataFrame(expected), check_dtype=False)
    assert os.listdir(tmp_path) == ["games.csv"]


def test_the_summary_tells_the_seed_that_repeats_it(run):
    first = run("simulate", "holdem", "--games", 50)
    assert run("simulate", "holdem", "--games", 50, "--seed", first.out.split()[-1]) == first


def test_rows_on_standard_output_come_alone(run):
    lines = run("simulate", "crush", "--games", 2, "--out", "-").lines
    assert (lines[0], len(lines)) == ("seed,score,moves,cleared", 3)
    assert run("simulate", "crush", "--games", 0, "--out", "-").lines == lines[:1]


@pytest.mark.parametrize("name", ["missing/games.csv", ".", "new/"])
def test_a_place_that_cannot_be_written_is_refused_before_any_game(run, tmp_path, name):
    path = f"{tmp_path}/{name}"
    result = run("simulate", "crush", "--games", 10**12, "--out", path)
    assert result.status == 2 and result.err.startswith(f"pokercrush: {path}: ")
    assert os.listdir(tmp_path) == []


@pytest.fixture
def earlier(tmp_path):
    """A file of earlier results, which must be alone and whole when the test ends."""
    path = tmp_path / "games.csv"
    path.write_text("earlier results")
    yield path
    assert (path.read_text(), os.listdir(tmp_path)) == ("earlier results", [path.name])


def test_a_refused_run_leaves_the_file_whole(run, earlier):
    assert run("simulate", "crush", "--strategy", "best", "--out", earlier).status == 2


def endless_run(start, out, ignoring=()):
    """A run that has begun to write its draft."""

    def set_signals():
        for number in (signal.SIGHUP, signal.SIGQUIT):
            signal.signal(number, signal.SIG_IGN if number in ignoring else signal.SIG_DFL)

    flags = ("--games", 10**12, "--threads", 1, "--out", out)
    process, deadline = (
        start("simulate", "holdem", *flags, preexec_fn=set_signals),
        time.time() + 60,
    )
    while not any(path.stat().st_size > 1000 for path in out.parent.iterdir()):
        assert process.poll() is None and time.time() < deadline
        time.sleep(0.01)
    return process


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGXCPU", "SIGUSR1"])
def test_a_stopped_run_leaves_the_file_whole(start, earlier, name):
    process, stop = endless_run(start, earlier), getattr(signal, name)
    process.send_signal(stop)
    assert process.communicate(timeout=60) == (b"", b"")
    assert process.returncode == 128 + stop


@posix
def test_a_run_under_nohup_outlives_a_hang_up(start, earlier):
    process = endless_run(start, earlier, ignoring=[signal.SIGHUP])
    process.send_signal(signal.SIGHUP)
    process.send_signal(signal.SIGTERM)
    assert process.wait(60) == 128 + signal.SIGTERM


@posix
@pytest.mark.parametrize(
    ("name", "mode"),
    [("/dev/stdout", "a"), ("/dev/stdout", "r+"), ("/dev/fd/1", "a"), ("link", "a")],
)
def test_rows_on_an_open_file_follow_what_it_holds(run, start, tmp_path, name, mode):
    arguments = ("simulate", "holdem", "--games", 2, "--seed", 1)
    log = tmp_path / "log"
    log.write_text("earlier\n")
    (tmp_path / "link").symlink_to("/dev/stdout")
    with log.open(mode) as file:
        file.seek(0, os.SEEK_END)
        assert start(*arguments, "--out", name, stdout=file, cwd=tmp_path).wait(60) == 0
    assert log.read_text() == "earlier\n" + run(*arguments, "--out", "-").out + run(*arguments).out


@posix
def test_a_file_that_is_open_for_reading_is_not_replaced(start, earlier):
    with earlier.open() as file:
        process = start("simulate", "holdem", "--out", "/dev/stdin", stdin=file)
    assert process.communicate(timeout=60)[1] == b"pokercrush: /dev/stdin: Bad file descriptor\n"


@posix
def test_a_full_disk_leaves_the_file_whole(start, earlier):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    process = start("simulate", "holdem", "--out", earlier, preexec_fn=limit)
    assert process.communicate(timeout=60)[1].decode() == f"pokercrush: {earlier}: File too large\n"
    assert process.returncode == 2


@posix
def test_a_link_and_its_file_s_permissions_are_kept(run, tmp_path):
    target, link = tmp_path / "target.csv", tmp_path / "link.csv"
    target.touch(0o600)
    link.symlink_to(target)
    run("simulate", "crush", "--games", 1, "--out", link)
    assert link.is_symlink() and target.stat().st_mode & 0o777 == 0o600
    assert target.read_text().startswith("seed,")
