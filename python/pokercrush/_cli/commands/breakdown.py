"""Print how a range meets a board."""

from argparse import Namespace

from ..._core.odds import breakdown
from ..parser import given
from ..streams import write_result


def run(options: Namespace) -> None:
    write_result(breakdown(options.range, options.board, **given(options, "dead rules")), options)
