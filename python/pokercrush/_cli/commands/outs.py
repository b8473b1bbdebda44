"""Print the cards that help a hand, by what they make."""

from argparse import Namespace

from ..._core.odds import outs
from ..parser import given
from ..streams import write_result


def run(options: Namespace) -> None:
    write_result(outs(options.hand, options.board, **given(options, "against dead rules")), options)
