"""The `showdown` command."""

from argparse import Namespace

from .._core import poker
from .._core.poker import Holdem
from .._errors import PokerCrushError
from .._files.deals import Written, checked_deal, written_deals
from .._files.lines import Lines
from .._text import text_table
from .streams import source, write

_BATCH = 4096


def showdown(options: Namespace) -> None:
    """Print the winners of each deal as the file is read, then a tally."""
    judge = _Judge(options)
    lines, batch = judge.lines, list[Written]()
    try:
        for deal in written_deals(lines):
            batch.append(deal)
            if deal[0] == lines.at_hand or len(batch) == _BATCH:
                full, batch = batch, []
                judge.print_verdicts(full)
    except PokerCrushError:
        # The deals above a bad line come first, and one of them may be bad too.
        judge.print_verdicts(batch)
        raise
    judge.print_verdicts(batch)
    if not judge.deals:
        raise lines.error(None, "there are no deals")
    if not options.json:
        judge.print_tally()


class _Judge:
    """Prints verdicts, and counts each seat's wins, ties and losses."""

    def __init__(self, options: Namespace) -> None:
        # Checks the name before any input is awaited.
        self._rules = Holdem(rules=options.rules).rules
        self._style = "json" if options.json else options.lang
        self._records: list[list[int]] = []
        self.lines = Lines(source(options.file))
        self.deals = 0

    def print_verdicts(self, batch: list[Written]) -> None:
        text, records, judged = poker._verdicts(batch, self._rules, self._style)
        write(text, end="")
        self.deals += judged
        self._records += ([0, 0, 0] for _ in records[len(self._records) :])
        for total, record in zip(self._records, records, strict=False):
            total[:] = map(sum, zip(total, record, strict=True))
        if judged < len(batch):
            self._refuse(batch[judged])

    def _refuse(self, written: Written) -> None:
        """Raise what the public functions say about a bad deal."""
        deal = checked_deal(written, self.lines)
        if len(deal.hands[0]) < 5 and not deal.board:
            cause = "these hands need a board: put it after 'board:', or in a column 'board'"
            raise self.lines.error(deal.line, cause)
        try:
            poker.showdown(deal.hands, deal.board, rules=self._rules)
        except PokerCrushError as error:
            is_omaha = len(deal.hands[0]) == 4 and self._rules.value != "omaha"
            cause = f"{error}{' (for Omaha, add --rules omaha)' * is_omaha}"
            raise self.lines.error(deal.line, cause, type(error)) from None
        raise self.lines.error(deal.line, "this deal cannot be judged")

    def print_tally(self) -> None:
        deal, player, *header = (
            ["donne", "Joueur", "victoires", "égalités", "défaites"]
            if self._style == "fr"
            else ["deal", "Player", "wins", "ties", "losses"]
        )
        count = f"{self.deals} {deal}{'s' * (self.deals > 1)}"
        rows = ((f"{player} {seat}", *record) for seat, record in enumerate(self._records, 1))
        write("\n" + text_table([count, *header], rows))
