"""The command `table`, and what may be typed at it."""

import json

import pytest

import pokercrush as pc
from pokercrush._core import LANGUAGES
from pokercrush._core.table import _VARIANTS

# The first seat has the button, and opens.
OPENING = ["table", "--players", 3, "--button", 0, "--seed", 1, "--opponents", "call"]


def saved(path):
    return pc.Table.from_dict(json.loads(path.read_text()))


@pytest.mark.parametrize(
    ("typed", "lang", "action"),
    [
        ("f", "en", "fold"),
        ("C", "en", "call"),
        ("call 100", "en", "call"),
        ("r", "en", "raise 200"),
        ("250", "en", "raise 250"),
        ("r250", "en", "raise 250"),
        ("Raise  to 1,200", "en", "raise 1200"),
        ("bet 1 200", "en", "raise 1200"),
        ("pot", "en", "raise 350"),
        ("half pot", "en", "raise 225"),
        ("raise 4/5", "en", "raise 300"),
        ("60%", "en", "raise 250"),
        ("2 pot", "en", "raise 600"),
        ("2.5bb", "en", "raise 250"),
        ("3x", "en", "raise 300"),
        ("all in", "en", "raise 5000"),
        ("a", "en", "raise 5000"),
        ("p", "fr", "fold"),
        ("relancer à 1 200", "fr", "raise 1200"),
        ("2,5 bb", "fr", "raise 250"),
        ("tapis", "fr", "raise 5000"),
        ("fold", "fr", "fold"),
        ("raise jadi 1.200", "id", "raise 1200"),
        ("setengah", "id", "raise 225"),
    ],
)
def test_a_bet_as_people_type_it(run, tmp_path, typed, lang, action):
    file, terms = tmp_path / "game", ["--blinds", "50,100", "--stacks", 5000, "--lang", lang]
    run(*OPENING, *terms, "--save", file, typed=f"{typed}\n")
    assert str(saved(file).actions[0]) == action


@pytest.mark.parametrize(
    "typed", ["", "check", "3", "201", "4.5", "1.200", "-6", "0", "1/0", "call 9", "r x", "9" * 99]
)
def test_a_bad_bet_is_answered_with_what_is_allowed(run, tmp_path, typed):
    done = run(*OPENING, "--save", tmp_path / "game", typed=f"{typed}\n")
    assert "may fold, call 2 or raise to between 4 and 200" in done.out
    assert done.status == 0 and not saved(tmp_path / "game").actions


@pytest.mark.parametrize(("typed", "places"), [("1 4", [0, 3]), ("discard 2", [1]), ("", [])])
def test_a_discard_by_places(run, tmp_path, typed, places):
    held = pc.Table("badugi", 3, button=0, seed=1).hands[0]
    done = run(*OPENING, "badugi", "--save", tmp_path / "game", typed=f"c\n5\n{typed}\n")
    assert "places from 1 to 4" in done.out
    own = [it for it in saved(tmp_path / "game").actions if (it.seat, it.kind) == (0, "discard")]
    assert list(own[0].cards) == [held[place] for place in places]


def test_a_hand_in_play_shows_no_hidden_card_and_no_seed(run):
    hands = pc.Table(players=3, seed=987654321).hands
    out = run("table", "--players", 3, "--seed", 987654321, typed="h\n").out
    assert str(hands[0]) in out and "Advice: " in out and "987654321" not in out
    assert not {str(card) for card in hands[1] + hands[2]} & set(out.split())


@pytest.mark.parametrize(("number", "variant"), list(enumerate(_VARIANTS)))
def test_auto_plays_one_hand_of_each_variant(run, number, variant):
    lang = LANGUAGES[number % len(LANGUAGES)]
    done = run("table", variant, "--auto", "--seed", 1, "--lang", lang)
    assert done.status == 0 and "felt-" not in done.out
    (line,) = run("table", variant, "--auto", "--seed", 1, "--json").lines
    assert pc.Table.from_dict(json.loads(line)).is_over


def test_the_running_total_is_the_sum_of_the_hands(run):
    flags = ["table", "--players", "Ann,Bo,Cy", "--auto", "--hands", 6, "--seed", 2]
    totals = dict.fromkeys(["Ann", "Bo", "Cy"], 0)
    for line in run(*flags, "--json").lines:
        hand = pc.Table.from_dict(json.loads(line))
        for name, payoff in zip(hand.names, hand.payoffs, strict=True):
            totals[name] += payoff
    rows = run(*flags).out.partition("After 6 hands\n")[2].splitlines()[:3]
    assert {row.split()[0]: int(row.split()[-1]) for row in rows} == totals


def test_the_same_command_resumes_across_hands_and_departures(run, tmp_path):
    flags = ["table", "--players", 4, "--stacks", "3,400,400,6", "--blinds", "1,2,4", "--seed", 3]
    flags += ["--button", 1, "--opponents", "call", "--auto", "--json"]
    whole = run(*flags, "--hands", 12).lines
    parts = [run(*flags, "--hands", 3, "--save", tmp_path / "game").lines for _ in range(4)]
    assert [line for part in parts for line in part] == whole
    assert len(whole) == 12 and len(saved(tmp_path / "game").names) < 4


def test_a_saved_hand_that_is_over_offers_the_next(run, tmp_path):
    run(*OPENING, "--save", tmp_path / "game", typed="f\n")
    assert "hand 2" in run(*OPENING, "--save", tmp_path / "game", typed="\n").out
    assert not saved(tmp_path / "game").is_over


@pytest.mark.parametrize(
    "flags",
    [["stud"], ["--players", 4], ["--blinds", "2,4"], ["--limit", "pot"], ["--seed", 2]],
)
def test_flags_that_contradict_the_file_are_refused(run, tmp_path, flags):
    run(*OPENING, "--save", tmp_path / "game")
    before = (tmp_path / "game").read_text()
    done = run("table", *flags, "--save", tmp_path / "game")
    assert done.status == 2 and "leave out" in done.err
    assert (tmp_path / "game").read_text() == before
    agreeing = ["Holdem", "--limit", "no", "--stacks", "200,200,200", "--blinds", "1,2"]
    assert run(*OPENING, *agreeing, "--save", tmp_path / "game").status == 0


def test_auto_ends_when_one_player_has_all_the_chips(run, tmp_path):
    flags = ["table", "--auto", "--hands", 10**9, "--save", tmp_path / "game"]
    done = run(*flags, "--players", 3, "--stacks", 6, "--seed", 1)
    assert "has won all the chips" in done.out and "has won all the chips" in run(*flags).out
    assert len(run(*flags, "--json").lines) == 1


def test_two_people_take_turns_at_the_keyboard(run):
    hands = pc.Table(players=3, button=0, seed=1).hands
    screens = run(*OPENING, "--humans", 2, typed="\nc\n\n").out.split("\n> ")
    shown = [[seat for seat in range(3) if str(hands[seat]) in it] for it in screens[:4]]
    assert shown == [[], [0], [], [1]]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--hands", 0], "at least 1"),
        (["--humans", 7], "1 to the 6"),
        (["--opponents", "x"], "solid"),
    ],
)
def test_a_bad_flag_is_named(run, tmp_path, flags, cause):
    done = run("table", *flags, "--save", tmp_path / "game")
    assert done.status == 2 and cause in done.err and not (tmp_path / "game").exists()
