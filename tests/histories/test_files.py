"""Files as they really come."""

import gzip
import io
import os
import re
import sys
import time
import warnings
import zipfile

import pytest
from histories.rooms import one, random_hand, read, scripted
from hypothesis import given, settings
from hypothesis import strategies as st

import pokercrush as pc

NAMES = ["Zoë", "François", "Müller"]
TEXTS = [
    random_hand(it, room, names=NAMES)[0] for it, room in enumerate(["stars", "winamax", "gg"])
]
TEXTS.append(one(scripted([], seed=9)).to_phh())
HANDS = list(map(one, TEXTS))


def told(source):
    """The hands of `source`, and its warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        return list(pc.read_histories(source)), [str(it.message) for it in caught]


def zipped(**files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", " \n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_any_encoding_and_line_ending_and_files_joined(encoding, ending):
    files = [text.replace("\n", ending).encode(encoding) for text in TEXTS]
    for file, hand in zip(files, HANDS, strict=True):
        assert told(io.BytesIO(file)) == ([hand], [])
    assert told(io.BytesIO(b"".join(files))) == (HANDS, [])


@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_files_joined_without_their_last_line_breaks(mark):
    assert read("".join(mark + text.rstrip() for text in TEXTS[:3])) == HANDS[:3]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_the_zeros_that_a_crash_leaves_in_a_file(encoding):
    text = f"{TEXTS[0]}{chr(0) * 5000}{TEXTS[1].rstrip()}{chr(0) * 9}"
    assert told(io.BytesIO(text.encode(encoding))) == (HANDS[:2], [])


@pytest.mark.parametrize("place", range(3))
def test_a_hand_that_is_cut_off_anywhere_is_named_or_is_whole(place):
    text = TEXTS[place].rstrip()
    for end in range(1, len(text)):
        for after in "", "\n" + TEXTS[2]:
            hands, messages = told(io.StringIO(TEXTS[0] + text[:end] + after))
            nets, others = [it.net for it in hands], [HANDS[2].net] * bool(after)
            assert nets == [HANDS[0].net, *[HANDS[place].net] * (not messages), *others], text[:end]


def test_a_folder_with_all_that_folders_hold(tmp_path):
    files = {
        "a/hands.txt": TEXTS[0].encode(),
        "a/summary.txt": b"PokerStars Tournament #1, No Limit Hold'em\nBuy-In: $1\n9 players\n",
        "b.zip": zipped(**{"x/1.txt": TEXTS[1].encode("cp1252"), "__MACOSX/._1.txt": "\0"}),
        "c.PHH": TEXTS[3].encode("utf-16"),
        "empty.txt": b"",
        ".DS_Store": b"\0\0\0\1Bud1",
        "picture.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
        "book.xlsx": zipped(**{"[Content_Types].xml": "<a/>"}),
        "broken.zip": zipped(a=TEXTS[2])[:-30],
        "nested.zip": zipped(**{"inner.zip": zipped(a=TEXTS[2])}),
        "old.txt.gz": gzip.compress(TEXTS[2].encode()),
    }
    (tmp_path / "a").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    causes = ["book.xlsx: .*workbook", "broken.zip: ", "inner.zip: .*within a zip", "gz: .*unpack"]
    causes += ["picture.png", "summary.txt, line 1: .*tournament summary"]
    # Reading again warns again.
    for _ in range(2):
        hands, messages = told(tmp_path)
        assert hands == [HANDS[1], HANDS[3], HANDS[0]]
        for message, cause in zip(messages, causes, strict=True):
            assert re.search(cause, message)
    assert len(list(tmp_path.rglob("*"))) == len(files) + 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")
def test_links_and_pipes_in_a_folder(tmp_path):
    (tmp_path / "hands.txt").write_text(TEXTS[0], "utf-8")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "gone").symlink_to("nowhere")
    os.mkfifo(tmp_path / "pipe")
    hands, messages = told(tmp_path)
    assert hands == HANDS[:1] and ["no regular file" in it for it in messages] == [True, True]


def test_an_open_zip_with_a_damaged_file_keeps_the_others():
    data = bytearray(zipped(a=TEXTS[0], b=TEXTS[1]))
    data[60:70] = bytes(10)
    hands, [message, *_] = told(io.BytesIO(data))
    assert hands == HANDS[1:2] and message.startswith("<file>/a")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "Full Tilt Poker Game #1: Table A - $1/$2 - No Limit Hold'em\nSeat 1: a ($9)",
            "Full Tilt",
        ),
        ("#Game No : 1\n***** 888poker Hand History for Game 1 *****\n$1/$2", "888poker"),
        ("***** Hand History for Game 1 *****\n$100 USD NL Texas Hold'em", "partypoker"),
        (
            "Main PokerStars n°123456789012 : Hold'em No Limit (1 €/2 €) - 01/03/2024 20:00:00\n"
            "Table 'A' 6-max\nSiège 1 : a (9 € en jetons)",
            "another language",
        ),
        (
            TEXTS[0].replace("Seat ", "Platz ").replace("Total pot", "Gesamter Pot"),
            "another language",
        ),
        (TEXTS[0].partition("\n")[2].partition("\n")[2], "without its first line"),
        ("name,score\na,1\n", "no hand history"),
    ],
)
def test_another_room_or_language_is_named_as_such(text, cause):
    hands, [message] = told(io.StringIO(f"{TEXTS[1]}{text}\n\n{TEXTS[2]}"))
    assert hands == HANDS[1:3] and cause in message


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (scripted([]).replace("Left: checks", 'Left said, "no"\n' * 70_000, 1), "1 MiB"),
        (scripted([]).replace("Left: checks", "x" * 3_000_000, 1), "1 MiB"),
        (scripted([]).replace("Left: checks", "Left: checks\n" * 10_000, 1), "10,000 actions"),
        (scripted([]).replace("Left ($2", f"Left (${10**15 + 1}"), r"10\*\*15"),
        (TEXTS[3].replace("starting_stacks = [2", "starting_stacks = [2e300"), r"10\*\*15"),
    ],
    ids=range(5),
)
def test_the_limits(text, limit):
    with pytest.raises(pc.LimitError, match=limit):
        read(text)
    assert told(io.StringIO(text + TEXTS[0]))[0] == HANDS[:1]


@settings(max_examples=400)
@given(st.sampled_from(TEXTS), st.data())
def test_a_damaged_hand_is_named_or_is_sound(text, data):
    words = text.replace("\n", " \n ").split(" ")
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.integers(0, len(words) - 1))
        words[place] = data.draw(st.sampled_from(words) | st.text(max_size=3))
    damaged = " ".join(words).replace(" \n ", "\n")
    (*hands, last), messages = told(io.StringIO(f"{damaged}\n{TEXTS[0]}"))
    assert last == HANDS[0] and (hands or messages)
    for hand in hands:
        assert sum(hand.net) <= 0 and str(hand) and hand._repr_html_()
        assert all(it.endswith(".") for it in hand.check())


class Endless(io.RawIOBase):
    def __init__(self, text):
        self.data = text.encode()

    def read(self, size=-1):
        return self.data * 50 if size else b""


def test_ctrl_c_stops_a_ledger(ctrl_c):
    pressed = ctrl_c(0.3)
    with pytest.raises(KeyboardInterrupt):
        pc.ledger(Endless(scripted(["all-in"])))
    assert time.monotonic() - pressed[0] < 2


def test_a_ledger_shows_its_progress(tmp_path, capsys):
    (tmp_path / "hands.txt").write_text(TEXTS[0], "utf-16")
    pc.ledger(tmp_path, progress=True)
    assert "100%" in capsys.readouterr().err


@pytest.mark.once
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak as Linux gives it")
def test_memory_stays_flat(fresh_python):
    done = fresh_python(f"""
        import itertools, re, pokercrush as pc

        class Endless:
            def read(self, size):
                return {TEXTS[2].encode()!r} * 100 if size else b""

        hands = pc.read_histories(Endless())
        for count in 5_000, 100_000:
            assert sum(1 for _ in itertools.islice(hands, count)) == count
            print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
    """)
    early, late = map(int, done.stdout.split())
    assert late < min(early + 5_000, 100_000)
