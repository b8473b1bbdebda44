"""Print what the small blind moves all in with, and what the big blind calls with."""

from argparse import Namespace

from ..._core.tournament import push_fold
from ..parser import given
from ..streams import write_result


def run(options: Namespace) -> None:
    write_result(push_fold(options.stack, **given(options, "ante")), options)
