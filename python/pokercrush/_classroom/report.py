"""What a check found."""

from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass
from types import MappingProxyType
from typing import Any, Self

from .._core.classroom import _exercise
from .._hooks import Shown
from .._stored import reduce
from .._words import Words


@dataclass(frozen=True)
class Failure:
    """The simplest case that went wrong. `got` is None where no answer came."""

    request: str
    expected: str
    got: str | None
    hint: str


@dataclass(frozen=True)
class Step:
    """How a program did in one step.

    `problem` says what went wrong with the program as a whole, and `stderr` is then the end of its
    standard error. A `note` tells of something that does not fail the step.
    """

    right: int
    total: int
    skipped: bool
    failure: Failure | None
    problem: str = ""
    stderr: str = ""
    note: str = ""

    @property
    def passed(self) -> bool:
        """Whether every answer is right, and the program ended well."""
        return self.right == self.total and self.failure is None


class Report(Shown):
    """What `check` found, step by step. It prints and draws itself in the language of the check."""

    __module__ = "pokercrush"

    def __init__(self, exercise: str, steps: Mapping[str, Step], seed: int, lang: str) -> None:
        self._exercise, self._steps = _exercise(exercise), dict(steps)
        self._seed, self._lang = seed, Words(lang).lang

    @property
    def exercise(self) -> str:
        """The name of the exercise."""
        return self._exercise

    @property
    def steps(self) -> Mapping[str, Step]:
        """By name, each step's `right`, `total`, `skipped`, `passed` and `failure`."""
        return MappingProxyType(self._steps)

    @property
    def passed(self) -> bool:
        """Whether every step passed. A skipped step does not."""
        return all(step.passed for step in self._steps.values())

    @property
    def seed(self) -> int:
        """The seed of the cases."""
        return self._seed

    @property
    def lang(self) -> str:
        """The code of its language."""
        return self._lang

    def to_dict(self) -> dict[str, Any]:
        """The report as plain values, fit for JSON."""
        steps = {name: {"passed": it.passed, **asdict(it)} for name, it in self._steps.items()}
        about = {"exercise": self.exercise, "seed": self.seed, "lang": self.lang}
        return {**about, "passed": self.passed, "steps": steps}

    def _state(self) -> tuple[Any, ...]:
        steps = tuple((name, *astuple(step)) for name, step in self._steps.items())
        return self.exercise, steps, self.seed, self.lang

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and self._state() == other._state()

    def __hash__(self) -> int:
        return hash(self._state())

    def __repr__(self) -> str:
        passed = sum(step.passed for step in self._steps.values())
        return f"<Report: {self.exercise}, {passed} of {len(self._steps)} steps passed>"

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce("Report", self._state())

    @classmethod
    def _from_state(cls, exercise: str, stored: Any, seed: int, lang: str) -> Self:
        steps = {}
        for name, right, total, skipped, case, *texts in stored:
            failure = None if case is None else Failure(*case)
            if not 0 <= right <= total or not all(isinstance(it, str) for it in (name, *texts)):
                raise ValueError("a step has no count of right answers, or no name")
            if failure and not all(
                isinstance(it, str) for it in (*case[:2], case[2] or "", case[3])
            ):
                raise TypeError("a failure is not text")
            steps[name] = Step(int(right), int(total), bool(skipped), failure, *texts)
        report = cls(exercise, steps, int(seed), lang)
        str(report)  # Drawing reads each failure's request, and refuses one that is none.
        return report
