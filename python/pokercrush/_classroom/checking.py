"""`check`: run a program on each step's cases, and word what the core makes of its answers."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from numbers import Real
from typing import SupportsIndex

from .._core.classroom import _Cases, _cases
from .._errors import PokerCrushError
from .._words import Words
from .programs import Outcome, run_command, run_function
from .report import Failure, Report, Step

Runner = Callable[[Sequence[str], float], Outcome]

_LONGEST_TIMEOUT = 86_400
_KEPT_ANSWER = 400
_KEPT_ERROR_LINES = 8


def check(
    exercise: str,
    program: Sequence[str | os.PathLike[str]] | Callable[[str], object],
    *,
    steps: Iterable[str] | str | None = None,
    cases: SupportsIndex = 200,
    seed: SupportsIndex | None = 0,
    timeout: float = 10,
    lang: str | None = None,
) -> Report:
    """Check a program against the exercise "draw", "holdem" or "crush", and return a `Report`.

    `program` is a command, as a list of words, or a function from a request to an answer. A command
    starts once for each of the `steps`. `cases` and `timeout`, in seconds, are for each step.
    The program runs with the caller's rights: this is no sandbox.
    """
    runner = _runner(program)
    return Examiner(exercise, steps, cases, seed, timeout, lang).report(runner)


def _runner(program: object) -> Runner:
    if callable(program):
        return partial(run_function, program)
    if not isinstance(program, list | tuple):
        raise TypeError(
            "a program is a list of words, like ['java', 'Protocol'], or a function, "
            f"not {type(program).__name__}"
        )
    words = [str.__str__(os.fsdecode(word)) for word in program]
    if not words or not words[0] or any("\0" in word for word in words):
        raise PokerCrushError("a command needs the name of a program, and holds no NUL character")
    return partial(run_command, words)


class Examiner:
    """The cases of one check, which serve for any number of programs."""

    def __init__(
        self,
        exercise: str,
        steps: Iterable[str] | str | None = None,
        cases: SupportsIndex = 200,
        seed: SupportsIndex | None = 0,
        timeout: float = 10,
        lang: str | None = None,
    ) -> None:
        if isinstance(timeout, bool) or not isinstance(timeout, Real | float):
            raise TypeError(f"timeout is a number of seconds, not {type(timeout).__name__}")
        if not 0 < timeout <= _LONGEST_TIMEOUT:
            raise PokerCrushError(
                f"timeout must be above 0, and at most {_LONGEST_TIMEOUT} seconds"
            )
        names = steps.replace(",", " ").split() if isinstance(steps, str) else steps
        self.exercise, self.timeout, self.say = exercise, float(timeout), Words.chosen(lang)
        self.seed, self.cases = _cases(exercise, None if names is None else [*names], cases, seed)

    def report(self, run: Runner) -> Report:
        """Start the program once for each step."""
        steps = {it.step: self._step(it, run(it.requests, self.timeout)) for it in self.cases}
        return Report(self.exercise, steps, self.seed, self.say.lang)

    def _step(self, cases: _Cases, outcome: Outcome) -> Step:
        say, requests = self.say, cases.requests
        text = outcome.output.decode("utf-8-sig", "replace")
        answers = _answers(cases, text, is_cut=outcome.ending is not None)
        right, skipped, case, stray = cases.mark(answers)
        is_foreign = "\ufffd" in text or "\0" in text
        if is_foreign and stray is not None and outcome.ending is None:
            problem = say("trouble-encoding")
        else:
            problem = self._problem(outcome, len(answers), len(requests))
        notes = [
            say("trouble-children") if outcome.left_children else "",
            say("trouble-encoding") if is_foreign and stray is None else "",
        ]
        note = " ".join(filter(None, notes))
        if case is None and not problem:
            return Step(right, len(requests), skipped, None, note=note)

        # Where no answer is wrong, the last case stands for the failure.
        place, expected, keys = case or (len(requests) - 1, cases.last_answer, [])
        got = answers[place] if place < len(answers) else None
        if len(answers) > len(requests) or (problem and is_foreign and stray is not None):
            # The lines no longer match the requests, so no rule of the game is to blame.
            keys = ["hint-prompt"] if len(answers) > len(requests) and not is_foreign else []
            if stray is not None or case is None:
                got = answers[len(requests) if stray is None else stray]
        elif case is None:
            keys = ["trouble-at-the-end"] if len(answers) == len(requests) else []
        elif got is None:
            has_begun = outcome.ending in ("crashed", "timeout") and outcome.has_read
            keys = ["trouble-unanswered", *keys] if has_begun else []
        said = [problem, *map(say, keys)]
        # A step's whole rule may quote the hint before it.
        hint = " ".join(it for it in said if it and (it is said[-1] or it not in said[-1]))
        failure = Failure(requests[place], expected, got and got.strip()[:_KEPT_ANSWER], hint)
        errors = outcome.errors.decode(errors="replace").strip().splitlines()[-_KEPT_ERROR_LINES:]
        stderr = "\n".join(line[:_KEPT_ANSWER] for line in errors) if problem else ""
        return Step(right, len(requests), False, failure, problem, stderr, note)

    def _problem(self, outcome: Outcome, answers: int, requests: int) -> str:
        """What went wrong with the program as a whole, if anything did."""
        say, ending = self.say, outcome.ending
        if ending is None and answers == requests:
            return ""
        problem = say(
            f"trouble-{ending or ('few' if answers < requests else 'many')}",
            cause=outcome.cause or say("trouble-status", status=str(outcome.status)),
            seconds=f"{self.timeout:g}",
            answers=answers,
            requests=requests,
        )
        is_deaf = ending in (None, "timeout") and not outcome.has_read and answers < requests
        return f"{problem} {say('trouble-never-read')}" if is_deaf else problem


def _answers(cases: _Cases, text: str, is_cut: bool) -> list[str]:
    """The lines of `text`. Blank ones are spacing, unless they fit better as answers."""
    *lines, rest = re.split(r"\r*\n|\r", text)
    count = len(cases.requests)
    filled = [line for line in lines if line.strip()]
    # A program that was cut short may have written half of its last line.
    if rest.strip() and not (is_cut and lines and len(filled) < count - 1):
        lines, filled = [*lines, rest], [*filled, rest]
    if len(filled) >= count or len(lines) > count:
        return filled
    return max(lines, filled, key=lambda answers: cases.mark(answers)[0])
