"""Check one program against an exercise."""

from argparse import Namespace

from ..._classroom import check
from ..._errors import ParseError
from ..parser import given
from ..streams import write_result


def run(options: Namespace) -> int:
    if not options.program:
        raise ParseError(f"name the program after --, as in: check {options.exercise} -- ./program")
    keywords = given(options, "steps cases seed timeout lang")
    report = check(options.exercise, options.program, **keywords)
    write_result(report, options)
    return 0 if report.passed else 1
