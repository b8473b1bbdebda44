"""Sum up, audit or convert hand histories."""

import difflib
import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from typing import Any, TextIO

from ..._columns import length
from ..._core.history import Bookkeeper
from ..._errors import ParseError, PokerCrushError
from ..._files.lines import in_file
from ..._histories.booking import book, ledger_of
from ..._histories.columns import Ledger
from ..._histories.listing import File, files_of
from ..._histories.reading import Found, hands_in, texts_of
from ..._text import harmless, shortened
from .. import tell
from ..spreadsheet import as_text, in_utf_8, quoting_writer
from ..streams import source, write, write_json, write_result
from ..whole_file import replacing

_ROWS_AT_ONCE = 8192
_DEPARTS = 1


def run(options: Namespace) -> int:
    """With --check the status is 1 if a hand departs from the rules."""
    kind = os.path.splitext(options.out or "")[1].lower()
    if options.out is not None and kind not in (".csv", ".phhs"):
        raise PokerCrushError(f"--out takes a name that ends in .csv or .phhs, not {options.out!r}")
    job = _Job(options, kind)
    with nullcontext() if options.out is None else replacing(options.out) as out:
        if options.check or kind == ".phhs":
            job.go_hand_by_hand(out if kind == ".phhs" else None)
        else:
            book(job.keeper, job.files, job.leave_out, progress=None)
        rows = job.rows() if job.is_booking else None
        if rows is not None and out is not None:
            _write_rows(rows, out)
    if rows is not None and not options.check:
        write_result(rows.summary(), options)
    if not options.json:
        write(job.counts())
    return _DEPARTS if job.faulty else 0


class _Job:
    """One pass over the files."""

    def __init__(self, options: Namespace, kind: str) -> None:
        self.options, self.keeper = options, Bookkeeper(options.threads)
        self.is_booking = kind == ".csv" or not (kind or options.check)
        self.hands = self.left_out = self.faulty = self.written = 0
        files = (file for it in options.paths for file in files_of(source(it), self.leave_out))
        self.files = [file for file in files if not self._is_output(file, kind)]

    def _is_output(self, file: File, kind: str) -> bool:
        """Whether `file` is the rows of an earlier run. Hands are never written over."""
        out = self.options.out
        if not (file.size and out and os.path.exists(out) and os.path.samefile(file.name, out)):
            return False
        if kind == ".csv" and file.is_found:
            return True
        raise PokerCrushError(f"--out would replace {out}, which is being read: give another name")

    def leave_out(self, error: PokerCrushError) -> None:
        self.left_out += 1
        tell(str(error))

    def go_hand_by_hand(self, out: TextIO | None) -> None:
        with closing(texts_of(self.files, self.leave_out, progress=None)) as texts:
            for found in self._of_player(hands_in(texts, self.leave_out)):
                self.hands += 1
                if self.options.check:
                    self._audit(found)
                if self.is_booking:
                    self.keeper.add([found.history])
                elif out is not None:
                    self._convert(found, out)
        if out is not None and not self.written:
            raise PokerCrushError("PHH can express none of these hands, so nothing is written")

    def _of_player(self, hands: Iterable[Found]) -> Iterator[Found]:
        player, names = self.options.player, set[str]()
        for found in hands:
            names.update(found.history.names)
            if player is None or player in found.history.names:
                yield found
        self._check_player(names)

    def _check_player(self, names: set[str]) -> None:
        if not names:
            raise ParseError("there are no hands")
        if (player := self.options.player) is not None and player not in names:
            by_lower = {name.lower(): name for name in sorted(names)}
            matches = difflib.get_close_matches(player.lower(), by_lower)
            hint = f": try {' or '.join(repr(by_lower[it]) for it in matches)}" if matches else ""
            raise PokerCrushError(f"no player is called {player!r}{hint}")

    def _audit(self, found: Found) -> None:
        faults = found.history.check()
        self.faulty += bool(faults)
        if faults and self.options.json:
            place = {"file": in_utf_8(found.file), "line": found.line, "id": found.history.id}
            write_json({**place, "faults": faults})
        else:
            for fault in faults:
                write(harmless(_about(found, fault)))

    def _convert(self, found: Found, out: TextIO) -> None:
        try:
            text = found.history.to_phh()
        except PokerCrushError as error:
            self.leave_out(PokerCrushError(_about(found, str(error))))
        else:
            self.written += 1
            out.write(f"[{self.written}]\n{text}\n")

    def rows(self) -> Ledger:
        rows, player = ledger_of(self.keeper), self.options.player
        self._check_player(set(rows["player"]))
        if player is not None:
            rows = rows._only(rows["player"] == player)
        self.hands = self.keeper.counts[0] if player is None else length(rows)
        return rows

    def counts(self) -> str:
        say, repeats = self.options.say, self.keeper.counts[1]
        told = [say("ledger-count", count=self.hands)]
        told += [say("ledger-repeats", count=repeats)] * bool(repeats)
        told += [say("history-faulty", count=self.faulty)] * self.options.check
        told += [say("history-written", count=self.written)] * bool(self.written)
        told += [say("history-left-out", count=self.left_out)] * bool(self.left_out)
        return "; ".join(told) + "."


def _about(found: Found, words: str) -> str:
    hand = f"hand {shortened(found.history.id)}: " if found.history.id else ""
    return str(in_file(found.file, PokerCrushError(f"line {found.line}: {hand}{words}")))


def _write_rows(rows: Ledger, out: TextIO) -> None:
    def cells(column: Any) -> list[object]:
        if column.dtype.kind in "OM":
            return ["" if it is None else as_text(str(it)) for it in column.tolist()]
        return list(column.tolist())

    writer = quoting_writer(out)
    writer.writerow(rows)
    for start in range(0, length(rows), _ROWS_AT_ONCE):
        columns = (cells(column[start : start + _ROWS_AT_ONCE]) for column in rows.values())
        writer.writerows(zip(*columns, strict=True))
