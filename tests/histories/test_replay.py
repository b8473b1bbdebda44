"""The replayer and the pictures, without a browser."""

import base64
import io
import re

import pytest
from histories.rooms import one, random_hand, scripted
from notebook.gallery import HOSTILE, Read
from table.playing import VARIANTS

import pokercrush as pc
from pokercrush._core import LANGUAGES
from pokercrush._play.replay import ReplayController
from pokercrush._words import ENGLISH, Words


def sights(history, say=ENGLISH):
    controller = ReplayController(history, say)
    yield controller.view().sight
    while not controller.is_finished:
        controller.do("next")
        yield controller.view().sight


def typed(monkeypatch, capsys, history, *lines, **options):
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
    pc.play(history, ui="terminal", **options)
    return capsys.readouterr().out


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_step_keeps_the_chips_and_hides_what_is_not_yet_shown(variant):
    for seed, lang in enumerate(LANGUAGES):
        text, table = random_hand(seed, variant=variant, limit="pot")
        history = one(text)
        steps = list(sights(history, Words(lang)))
        for sight in steps:
            assert sight.pot + sum(seat.stack for seat in sight.seats) == sum(history.stacks)
        assert [it.turn for it in steps if it.turn is not None] == [it.seat for it in table.actions]
        assert all(seat.cards == seat.up for seat in steps[0].seats[1:])
        assert [100 * seat.stack for seat in steps[-1].seats] == list(table.stacks)


def test_the_keys_of_a_terminal(monkeypatch, capsys):
    history = one(scripted(["raise 35", "fold", "call", "check", "bet 40", "fold"], rake=3))
    out = typed(monkeypatch, capsys, history, "u", "", "t", "u", "s", "e", "")
    assert re.findall(r"step (\d) of 8", out) == [*"014308"]
    for words in "the start of the hand", "Right raises to 0.35", "takes back 0.40", "rake 0.03":
        assert words in out
    assert "Right remporte 0,72" in typed(monkeypatch, capsys, history, lang="fr")


def test_there_is_no_seat_to_choose():
    with pytest.raises(pc.PokerCrushError, match="leave out seat"):
        pc.play(one(scripted([])), seat=1)


def test_names_stay_text_in_every_picture():
    history = one(scripted(["all-in"], [200] * 4, HOSTILE))
    scene = pc.play(history, ui="widget")._scene
    rows = pc.ledger(history)
    for shown in history, rows, rows.summary(), scene["table"] + scene["story"]:
        read = Read(shown)
        assert HOSTILE[0][:20] in read.text
        assert not any(tag == "script" or "onerror" in known for tag, known in read.tags)


def test_the_chart_follows_the_hero_in_the_order_of_time():
    lose, win = ["fold", "fold"], ["fold", "raise 30", "fold"]
    hands = [one(scripted(it, seed=seed)) for seed, it in enumerate([lose, lose, win, win])]
    (image,) = Read(pc.ledger(hands[::-1])).images
    drawing = base64.b64decode(image["src"].partition(",")[2]).decode()
    net, expected = re.findall(r'<polyline points="([^"]*)"', drawing)
    heights = [float(point.split(",")[1]) for point in net.split()]
    cents = [round(5 * (heights[0] - it) / (heights[1] - heights[0])) for it in heights]
    assert cents == [0, -5, -10, 0, 10] and expected == net and "+0.10" in image["alt"]
