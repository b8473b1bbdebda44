"""Check every sub-folder of a folder, and write a row for each."""

import os
import sys
from argparse import Namespace
from contextlib import ExitStack
from functools import partial

from ..._classroom.checking import Examiner
from ..._classroom.programs import run_command
from ..._classroom.report import Report
from ..._errors import PokerCrushError
from ..._text import harmless, shortened
from ..._words import Words
from ..parser import given
from ..spreadsheet import as_text, in_utf_8, quoting_writer
from ..streams import write, write_json
from ..whole_file import replacing

# A build may take this many times a step's timeout.
_BUILD_TIME = 6
_MADE_BY_TOOLS = {".git", ".ipynb_checkpoints", "__MACOSX", "__pycache__"}


def run(options: Namespace) -> None:
    if options.out == "-" and options.json:
        raise PokerCrushError("--json and '--out -' cannot share standard output")
    examiner = Examiner(options.exercise, **given(options, "steps cases seed timeout lang"))
    steps, total = [it.step for it in examiner.cases], len(examiner.cases[0].requests)
    names = sorted(set(os.listdir(options.folder)) - _MADE_BY_TOOLS)
    names = [name for name in names if os.path.isdir(os.path.join(options.folder, name))]
    if not names:
        raise PokerCrushError(f"{options.folder} has no sub-folder: put each program in its own")
    with ExitStack() as stack:
        writer = None
        if options.out is not None:
            file = sys.stdout if options.out == "-" else stack.enter_context(replacing(options.out))
            writer = quoting_writer(file)
            writer.writerow(["folder", *steps, "cases", "passed", "reason"])
        for name in names:
            report, reason = _graded(os.path.join(options.folder, name), examiner, options)
            right = {step: report.steps[step].right if report else 0 for step in steps}
            passed = report is not None and report.passed
            if writer is not None:
                verdict = str(passed).lower()
                writer.writerow([as_text(name), *right.values(), total, verdict, as_text(reason)])
            if options.json:
                told = report and report.to_dict()
                write_json({"folder": name, "passed": passed, "reason": reason, "report": told})
            elif options.out != "-":
                counts = "  ".join(f"{step} {count}/{total}" for step, count in right.items())
                write(f"{harmless(in_utf_8(name))}  {counts}")
                write(f"  {harmless(in_utf_8(reason)) or examiner.say('report-passed')}")


def _graded(folder: str, examiner: Examiner, options: Namespace) -> tuple[Report | None, str]:
    """The report, unless the build fails, and why the folder does not pass."""
    say = examiner.say
    if options.build:
        seconds = _BUILD_TIME * examiner.timeout
        built = run_command(options.build, [], seconds, folder, is_build=True)
        if built.ending is not None:
            lines = built.output.decode(errors="replace").strip().splitlines()
            telling = [line for line in lines if "error" in line.lower()] or lines[-1:]
            cause = telling[0] if telling else built.cause
            if built.ending == "timeout":
                cause = say("grade-build-timeout", seconds=f"{seconds:g}")
            cause = cause or say("trouble-status", status=str(built.status))
            return None, say("grade-no-build", cause=shortened(cause, 300))
    report = examiner.report(partial(run_command, options.run, folder=folder))
    return report, _reason(report, say)


def _reason(report: Report, say: Words) -> str:
    steps_by_reason: dict[str, list[str]] = {}
    for name, step in report.steps.items():
        if not step.passed:
            reason = step.problem or (step.failure.hint if step.failure else say("report-to-do"))
            steps_by_reason.setdefault(reason, []).append(name)
    told = steps_by_reason.items()
    return " | ".join(say("labelled", label=", ".join(names), value=why) for why, names in told)
