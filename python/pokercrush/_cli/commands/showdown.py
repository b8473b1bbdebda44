"""Print the winners of each deal as the file is read, then a tally."""

from argparse import Namespace

from ..._core.files import Judge
from ..._errors import ParseError
from ..._files.lines import TextFile
from ..._show.as_text import AsText, plain
from ..._show.parts import Table
from ..._words import Words
from ..streams import source, write


def run(options: Namespace) -> None:
    judge = Judge(options.rules, None if options.json else options.say.lang)
    file = TextFile(source(options.file))
    for verdicts in file.through(judge.read):
        write(verdicts, end="")
    if not (tally := judge.tally()):
        with file.named_in_errors():
            raise ParseError("there are no deals")
    if not options.json:
        write("\n".join(["", *map(plain, AsText(options.say).table(_table(tally, options.say)))]))


def _table(tally: list[tuple[int, list[int]]], say: Words) -> Table:
    # The first seat is in every deal.
    deals = say("tally-deals", count=sum(tally[0][1]))
    rows = [[say("player", number=number), *map(str, record)] for number, record in tally]
    return Table([deals, say("tally-wins"), say("tally-ties"), say("tally-losses")], rows, "lrrr")
