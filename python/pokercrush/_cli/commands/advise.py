"""Print every way to draw, the best first."""

from argparse import Namespace

from ..._core.odds import advise_draw
from ..parser import given
from ..streams import write_result


def run(options: Namespace) -> None:
    advice = advise_draw(options.hand, **given(options, "opponents max_discard rules"))
    write_result(advice, options)
