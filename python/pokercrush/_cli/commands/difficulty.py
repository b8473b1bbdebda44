"""Rate a level."""

from argparse import Namespace

from ..._simulate.rating import difficulty
from ..levels import level_from
from ..parser import given
from ..streams import write_result


def run(options: Namespace) -> None:
    rating = difficulty(level_from(options.level), **given(options, "games seed threads"))
    write_result(rating, options)
