"""The `showdown` command."""

from argparse import Namespace

from .._core.files import Judge
from .._errors import ParseError
from .._files.lines import TextFile
from .._text import text_table
from .streams import source, write


def showdown(options: Namespace) -> None:
    """Print the winners of each deal as the file is read, then a tally."""
    judge = Judge(options.rules, "json" if options.json else options.lang)
    file = TextFile(source(options.file))
    for verdicts in file.through(judge.read):
        write(verdicts, end="")
    if not (tally := judge.tally()):
        with file.named_in_errors():
            raise ParseError("there are no deals")
    if not options.json:
        write("\n" + _tally_table(tally, options.lang))


def _tally_table(tally: list[tuple[int, list[int]]], lang: str) -> str:
    deal, player, *header = (
        ["donne", "Joueur", "victoires", "égalités", "défaites"]
        if lang == "fr"
        else ["deal", "Player", "wins", "ties", "losses"]
    )
    # The first seat is in every deal.
    deals = sum(tally[0][1])
    rows = ((f"{player} {number}", *record) for number, record in tally)
    return text_table([f"{deals} {deal}{'s' if deals > 1 else ''}", *header], rows)
