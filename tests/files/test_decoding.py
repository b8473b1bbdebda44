"""What both readers share: encodings, line ends, sources and limits."""

import codecs
import gzip
import io
import tempfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokercrush as pc


def deals(source):
    return [(deal.line, str(deal)) for deal in pc.read_deals(source)]


def grid(source):
    return pc.read_grid(source).to_list()


SAMPLES = {
    deals: (
        "Soirée d’été\nhands;board\nAsKd\xa0QhQd;2c7d9h\nas de cœur, 2 de trèfle | 3c 4c;\n",
        [(3, "As Kd | Qh Qd board: 2c 7d 9h"), (4, "Ah 2c | 3c 4c")],
    ),
    grid: ("Grille d’été\n1\xa02\xa03\n3 1 2\n", [[1, 2, 3], [3, 1, 2]]),
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]

both = pytest.mark.parametrize("read", SAMPLES)


class Trickle(io.RawIOBase):
    """A pipe that hands over one byte at a time."""

    def __init__(self, data):
        self.data = io.BytesIO(data)

    def read(self, size):
        return self.data.read(1)


@both
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings_and_line_ends_read_alike(tmp_path, read, encoding, end):
    text, expected = SAMPLES[read]
    data = text.replace("\n", end).encode(encoding)
    (tmp_path / "file").write_bytes(data)
    assert read(tmp_path / "file") == read(Trickle(data)) == expected


@both
def test_paths_and_open_files_read_alike_and_stay_open(tmp_path, read):
    text, expected = SAMPLES[read]
    path = tmp_path / "file"
    path.write_bytes(codecs.BOM_UTF8 + text.encode())
    with path.open("rb") as binary, path.open(encoding="utf-8") as decoded:
        unzipped = gzip.open(io.BytesIO(gzip.compress(text.encode())))  # noqa: SIM115
        for source in (path, str(path), bytes(path), binary, decoded, unzipped):
            assert read(source) == expected
        assert not binary.closed and not decoded.closed


@both
@pytest.mark.parametrize("size", [1, 10_000])
def test_a_spooled_file_reads_as_text_or_bytes(read, size):
    text, expected = SAMPLES[read]
    for content, mode, encoding in ((text, "w+", "utf-8"), (text.encode(), "w+b", None)):
        with tempfile.SpooledTemporaryFile(size, mode, encoding=encoding) as file:
            file.write(content)
            file.seek(0)
            assert read(file) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    text = "AsKd | QhQd\n" * 20_000 + "as de cœur, 2 de trèfle | 3c 4c\n\x1a"
    assert deals(io.BytesIO(text.encode(encoding)))[-1] == (20_001, "Ah 2c | 3c 4c")


def test_plain_ascii_needs_no_detector(fresh_python):
    fresh_python("""
        import io, sys, pokercrush as pc
        assert pc.read_grid(io.BytesIO(b"123")).shape == (1, 3) and "chardet" not in sys.modules
    """)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_needs_no_letters(encoding):
    assert pc.read_grid(io.BytesIO("1,2,3\r\n3,1,2\r\n".encode(encoding))) == pc.Grid("123/312")
    for line in ("A♠ K♦ | Q♥ Q♣ board: 2♣ 7♦ 9♥", "hands\n🂡🃎 | 🂽🃝"):
        (deal,) = pc.read_deals(io.BytesIO(line.encode(encoding)))
        assert deal.hands == (pc.Cards("AsKd"), pc.Cards("QhQc"))


@both
def test_a_file_opened_in_the_wrong_encoding_says_so(tmp_path, read):
    path = tmp_path / "file"
    path.write_bytes(SAMPLES[read][0].encode("utf-16"))
    for encoding in ("utf-8", "latin-1"):
        with path.open(encoding=encoding) as file, pytest.raises(pc.ParseError, match=r"open"):
            read(file)


@both
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\0", "save the sheet as CSV"),
        (gzip.compress(b"123", mtime=0), "compressed"),
    ],
)
def test_what_is_not_text_is_named(read, data, cause):
    with pytest.raises(pc.ParseError, match=cause):
        read(io.BytesIO(data))


@both
def test_a_line_is_limited_to_64_kib(read):
    text, expected = SAMPLES[read]
    title, rest = text.split("\n", 1)
    assert read(io.StringIO(f"{'#' * 65_536}\n{rest}")) == expected
    for long in ("#" * 65_537, "é" * 32_769):
        with pytest.raises(pc.LimitError, match=r"line 2: .*64 KiB"):
            read(io.StringIO(f"{title}\n{long}\n{rest}"))


@both
def test_an_endless_line_is_refused(read):
    class Endless:
        def read(self, size):
            return b"1" * size

    with pytest.raises(pc.LimitError):
        read(Endless())


@both
def test_another_kind_of_file_is_refused_without_reading_it_all(read):
    text, expected = SAMPLES[read]
    assert len(read(io.StringIO("Some words\n" * 50 + text))) == len(expected)
    file = io.StringIO("Some words\n" * 100_000 + text)
    with pytest.raises(pc.ParseError, match="line 1: 'Some words'"):
        read(file)
    assert file.read()


@both
@pytest.mark.parametrize("piece", ["x de tr", "x de c", "board ", "hand ", "A", "---|", "[1", '"'])
def test_a_long_line_of_near_misses_is_refused(read, piece):
    with pytest.raises(pc.PokerCrushError):
        read(io.StringIO(piece * (60_000 // len(piece)) + "x"))


@pytest.mark.parametrize("reader", [pc.read_deals, pc.read_grid])
def test_a_bad_source_is_refused_by_the_call_itself(tmp_path, reader):
    with pytest.raises(FileNotFoundError):
        reader(tmp_path / "missing")
    for source in (0, None, ["123"]):
        with pytest.raises(TypeError, match="a path or an open file"):
            reader(source)


@both
@given(data=st.binary(), mark=st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0"]))
def test_any_bytes_are_read_or_refused(read, mark, data):
    try:
        assert isinstance(read(io.BytesIO(mark + data)), list)
    except pc.PokerCrushError as error:
        assert str(error).isprintable()
