"""The three games, with their input piped in."""

import io
import json
import re
import string
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import pokercrush as pc

ARCADE = ("crush", "--mode", "arcade", "--seed", 1)


@pytest.fixture
def crush(run, tmp_path):
    """A game in which taking (1, 1) to the left lines up three 2s, and leaves the 3s."""
    (tmp_path / "grid").write_text("213\n324\n243\n")
    return lambda typed, *flags: run(
        "crush", "--grid", tmp_path / "grid", "--moves", 2, *flags, typed=typed
    )


def state(result):
    game = json.loads(result.out)
    return game["score"], game["moves_left"]


@pytest.mark.parametrize(
    "typed",
    ["1 1 A", "1,1 a\r\n", "(1, 1) left", "1;1 Gauche", "11a", "1 1\nA", "1\n1\n\na", "e 1 0"],
)
def test_a_move_may_be_typed_in_several_ways(crush, typed):
    assert state(crush(typed, "--json")) == (6, 1)


@pytest.mark.parametrize(
    ("typed", "english", "french"),
    [
        ("1 1 X", "'x' is not a key", "'x' n'est pas une touche"),
        ("1 1\nw", "'w' is not a key", "'w' n'est pas une touche"),
        ("7 1 A", "off the 3x3 grid", "hors de la grille 3x3"),
        ("-1 1 A", "off the grid", "hors de la grille"),
        ("0 0 Z", "off the 3x3 grid", "hors de la grille 3x3"),
        ("9" * 5000 + " 1 A", "off the grid", "hors de la grille"),
        ("E", "Cannot read 'e'", "'e' est illisible"),
        ("1 1 1 A", "Cannot read", "illisible"),
        ("[bold]\x1b[2J", "Cannot read", "illisible"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_mistyped_move_is_explained_and_costs_nothing(crush, typed, english, french):
    for lang, explanation in (("en", english), ("fr", french)):
        result = crush(f"{typed}\n1 1 A\n", "--json", "--lang", lang)
        assert state(result) == (6, 1)
        assert explanation in result.err and "\x1b" not in result.err


def test_the_loop_shows_grid_menu_blanks_and_scores(crush):
    result = crush("1 1 A\n0 0 E\n")
    assert "   0 1 2\n0  2 1 3\n1  3 2 4\n2  2 4 3\n" in result.out
    assert "A: left   Z: up   E: right   S: down" in result.out
    assert "   0 1 2\n0    1 3\n1    3 4\n2    4 3\n" in result.out
    assert "the cell (0, 0) is empty" in result.out
    # The second move lines up the three 3s.
    assert result.lines[-2].startswith("The solver would have scored 15 points in 2 moves")
    assert (result.lines[-1], result.status, result.err) == ("Final score: 6", 0, "")


def test_hint_undo_solution_and_quit(crush):
    assert state(crush("h\n\nh\n\n", "--json")) == (15, 0)
    assert state(crush("1 1 A\nu\n", "--json")) == (0, 2)
    assert state(crush("h\nsolution\n?\n\nq\n1 1 A\n", "--json")) == (0, 2)
    line = crush("solution\n").out.split("15 points in 2 moves (proven best)\n")[1].split("\n")[0]
    assert state(crush(line.replace(",", "\n"), "--json")) == (15, 0)


def test_undo_works_in_the_middle_of_a_move_and_after_the_last(crush):
    assert state(crush("1 1 A\n1 1\nu\n", "--json")) == (0, 2)
    assert state(crush("h\n\nh\n\nu\n", "--json")) == (6, 1)
    assert "The game is over: the grid" not in (over := crush("1 1 A\n0 1 E\n").out)
    assert "The game is over: the moves are used up.\n\nU: undo   Enter: quit" in over
    assert (
        "no move to undo" in crush("u\n").out and "aucun coup" in crush("r\n", "--lang", "fr").out
    )


def test_a_half_typed_move_can_be_cancelled(crush):
    result = crush("1 1\nc\na\n", "--json")
    assert state(result) == (0, 2) and "C: cancel" in result.err and "Cannot read 'a'" in result.err


def test_in_french_h_is_no_hint(crush):
    for typed in ("1 1\nh\n\n", "h\n\n", "u\n"):
        result = crush(typed, "--json", "--lang", "fr")
        assert state(result) == (0, 2) and "Indice" not in result.err


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", ["crush", "draw", "holdem"])
def test_the_menus_keys_act_and_no_others(game, lang):
    def played(typed):
        new = {"crush": lambda: pc.Crush(4, 3, 3, seed=1), "draw": lambda: pc.FiveCardDraw(seed=1)}
        subject = new.get(game, lambda: pc.Holdem(seed=1))()
        if game == "crush":
            subject.play(subject.hint())
        screen = io.StringIO()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "stdin", io.StringIO(f"{typed}\nq\n"))
            patch.setattr(sys, "stdout", screen)
            patch.setattr("pokercrush._play.crush.CrushController.farewell", lambda *_, **__: [])
            pc.play(subject, lang=lang)
        return screen.getvalue()

    menu = played("q").split("> ")[0]
    offered = {key.lower() for key in re.findall(r"(?:^|   )([A-Z?]) ?: ", menu, re.M)}
    offered -= set("azes") if game == "crush" else set()
    assert "q" in offered and len(offered) > 1 and ("solution" in menu) == (game == "crush")
    for key in [*string.ascii_lowercase, "?", "-", "exit", "solve"]:
        assert (f"'{key}'" not in played(key).split("> ", 1)[1]) == (key in offered), key


def test_arcade_mode_refuses_a_swap_that_makes_no_run(run):
    game = pc.Crush(seed=1, mode="arcade")
    col = next(col for col in range(7) if pc.Move(0, col, "E") not in game.legal_moves())
    result = run(*ARCADE, "--json", "--lang", "fr", typed=f"0 {col} E\nsolution\n")
    assert state(result) == (0, 20) and "doit aligner" in result.err


@pytest.mark.parametrize("mode", ["classic", "arcade"])
def test_auto_plays_a_game_that_replays(run, mode):
    flags = ("crush", "--auto", "--seed", 3, "--size", 5, "--moves", 3, "--mode", mode)
    played, game = json.loads(run(*flags, "--json").out), pc.Crush(5, moves=3, seed=3, mode=mode)
    for move in played["history"]:
        game.play(pc.Move(**move))
    assert game.is_over and (game.score, game.grid.to_list()) == (played["score"], played["grid"])
    assert run(*flags).lines[-1] == f"Final score: {game.score}"


@pytest.mark.parametrize("typed", ["4 5", "45", "5,4", "{3} {4}", "h\n9\n1234\nZz\n4 4\n{3}{4}"])
def test_draw_throws_the_chosen_cards(run, typed):
    game = pc.FiveCardDraw(seed=2)
    cards = game.hands[0].cards
    game.discard(cards[3:])
    while not game.is_over:
        game.discard(pc.strategy("draw", "keep")(game.hands[game.turn]))
    result = run("draw", "--seed", 2, "--json", typed=typed.format(*cards))
    assert json.loads(result.out) == game.showdown().to_dict()


def test_draw_hides_the_other_hands_and_offers_advice(run):
    hands = pc.FiveCardDraw(seed=2).hands
    out = run("draw", "--seed", 2, typed="h\nq\n").out
    assert set(re.findall(r"\b[2-9TJQKA][scdh]\b", out)) == set(map(str, hands[0]))
    assert f"{pc.advise_draw(hands[0], opponents=3)[0].value:.2%}" in out


@pytest.mark.parametrize("typed", ["", "\n", b"\xff\n"])
def test_draw_keeps_all_five_without_an_answer(run, typed):
    out = run("draw", "--seed", 2, typed=typed).out
    assert "You keep all five." in out and " with " in out.splitlines()[-1]


def test_people_at_one_keyboard_see_their_cards_only_when_ready(run):
    hands = pc.FiveCardDraw(3, seed=2).hands
    typed = "\n5\n\n\nq\n"
    screens = run("draw", "--players", 3, "--humans", 2, "--seed", 2, typed=typed).out.split("> ")
    assert "At the keyboard: Player 1, Player 2. The computer plays: Player 3." in screens[0]
    seen = [set(re.findall(r"\b[2-9TJQKA][scdh]\b", screen)) for screen in screens]
    first, second, _ = (set(map(str, hand)) for hand in hands)
    # Ready? Then the first hand, what it drew, ready again, and the second hand.
    assert (seen[0], seen[1], seen[3], seen[4]) == (set(), first, set(), second)
    assert len(seen[2] - first) == 1 and not seen[2] & second


def test_the_computer_plays_the_seats_before_and_after_a_person(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("1\n"))
    game = pc.FiveCardDraw(seed=2)
    hands, keep = game.hands, pc.strategy("draw", "keep")
    pc.play(game, seat=2, ui="terminal")
    assert game.discards == (keep(hands[0]), keep(hands[1]), hands[2].cards[:1], keep(hands[3]))
    assert "Player 3 (you)" in capsys.readouterr().out


@pytest.mark.parametrize("spare", [0, 1, 2])
def test_a_draw_game_with_a_short_deck_can_end(spare, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("h\n1 2 3\n\n"))
    game = pc.FiveCardDraw(3, deck=pc.Cards(pc.Deck(seed=1))[: 15 + spare])
    pc.play(game)
    assert game.is_over and [len(cards) for cards in game.discards] == [0, spare, spare]
    assert f"this deck has only {spare} left" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("game", "options", "error", "cause"),
    [
        (pc.FiveCardDraw, {"seat": 4}, pc.PokerCrushError, "seats 0 to 3, not 4"),
        (pc.FiveCardDraw, {"seat": [1, 1]}, pc.PokerCrushError, "each once"),
        (pc.FiveCardDraw, {"seat": []}, pc.PokerCrushError, "one seat or more"),
        (pc.FiveCardDraw, {"seat": "1"}, TypeError, "seat is a number"),
        (pc.FiveCardDraw, {"seat": 1, "ui": "gui"}, pc.PokerCrushError, "'widget', 'terminal'"),
        (pc.Holdem, {"seat": [0, 1]}, pc.PokerCrushError, "hides no cards"),
        (pc.Crush, {"seat": 1}, pc.PokerCrushError, "not 1"),
    ],
)
def test_a_refused_play_changes_nothing(game, options, error, cause):
    subject = game(seed=1)
    with pytest.raises(error, match=cause):
        pc.play(subject, **options)
    assert subject.__reduce__() == game(seed=1).__reduce__()


def test_a_title_shows_only_a_seed_that_replays_the_game(crush, monkeypatch, capsys):
    assert crush("q\n", "--seed", 1).lines[0] == "Number Crush  (classic)"
    monkeypatch.setattr(sys, "stdin", io.StringIO("q\n"))
    pc.play(pc.Holdem(seed=1, deck=pc.Deck(seed=2)))
    assert capsys.readouterr().out.startswith("Texas Hold'em\n")


@pytest.mark.parametrize("typed", ["", "\n\n\n", "what\n\na\n"])
def test_holdem_ends_with_the_hands_the_board_and_the_winner(run, typed):
    game = pc.Holdem(3, seed=5)
    result, shown = game.showdown(), run("holdem", "--players", 3, "--seed", 5, typed=typed)
    assert all(str(cards) in shown.out for cards in (*game.hands, game.board))
    assert shown.lines[-1] == result.reason
    streets = pc.equity_by_street(game.hands, game.board).values()
    row = ["Player", "1", *str(game.hands[0]).split(), *(f"{it.equity[0]:.1%}" for it in streets)]
    assert row in [line.split() for line in shown.lines]


@pytest.mark.parametrize("flags", [["--no-equity"], ["--players", 23]])
def test_holdem_without_equity(run, flags):
    result = run("holdem", *flags, typed="\n")
    assert result.status == 0 and "%" not in result.out and " with " in result.lines[-1]


@pytest.mark.parametrize(
    ("game", "typed"), [("holdem", "\n\n\n"), ("draw", "9\nc\n1\n"), ("crush", "?\ni\n\nr\nx\n")]
)
def test_french_games_have_no_english(run, game, typed):
    out = run(
        game, "--lang", "fr", "--seed", 1, *["--moves", 2] * (game == "crush"), typed=typed
    ).out
    english = r"\b(the|with|and|you|your|player|seed|wins|moves?|board|keep|pair|high|left|quit)\b"
    assert "graine 1" in out and not re.findall(english, out, re.IGNORECASE)


@pytest.mark.parametrize("game", ["holdem", "draw"])
def test_names_stay_text(run, game):
    names = "[bold],<img src=x onerror=alert(1)>,:smile:\x1b[2J"
    out = run(game, "--auto", "--players", names).out
    assert all(name in out for name in names.replace("\x1b", "\\x1b").split(","))
    assert "\x1b" not in out


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("0123 ,-aeszhu?٣²") | st.text(), max_size=6).map("\n".join))
def test_any_typing_ends_well(run, typed):
    assert run(*ARCADE, typed=typed).lines[-1].startswith("Final score: ")
    assert run("draw", typed=typed).status == 0


def test_play_drives_the_given_game(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("1 1 A\nq\n\nq\n"))
    crush, holdem = pc.Crush(grid="213/324/243", moves=2), pc.Holdem()
    assert pc.play(crush) is None and pc.play(holdem) is None
    assert (crush.score, len(holdem.board)) == (6, 3)
    draw = pc.FiveCardDraw()
    draw.discard()
    pc.play(draw)
    assert capsys.readouterr().out.splitlines()[-1] == draw.showdown().reason


@pytest.mark.parametrize("wrong", [pc.Crush, "crush", None, pc.Grid("123")])
def test_play_takes_only_games(wrong):
    with pytest.raises(TypeError, match="play takes a game"):
        pc.play(wrong)
