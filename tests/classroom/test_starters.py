"""Starters build and skip every step, and solutions that are grown from them pass."""

import shutil
import subprocess
import sys

import pytest
from classroom.grown import solution

import pokercrush as pc
from pokercrush._cli import main

pytestmark = pytest.mark.once

EXERCISES = ["draw", "holdem", "crush"]


def built(folder, language):
    if language == "python":
        return [sys.executable, folder / "protocol.py"]
    compiler = {"java": "javac", "cpp": "g++"}[language]
    if shutil.which(compiler) is None:
        pytest.skip(f"there is no {compiler}")
    output = ["-o", "program"] if language == "cpp" else []
    subprocess.run([compiler, *folder.glob(f"*.{language}"), *output], cwd=folder, check=True)
    return [folder / "program"] if output else ["java", "-cp", folder, "Protocol"]


@pytest.mark.parametrize("language", ["python", "java", "cpp"])
@pytest.mark.parametrize(("exercise", "lang"), [("draw", "fr"), ("holdem", "id"), ("crush", "en")])
def test_a_starter_builds_and_skips_every_step(exercise, lang, language, tmp_path):
    assert main(["starter", exercise, "--language", language, "--lang", lang, str(tmp_path)]) == 0
    report = pc.check(exercise, built(tmp_path, language), cases=5)
    assert all(step.skipped for step in report.steps.values()), report
    assert not report.passed and "still to do" in str(report)


@pytest.mark.parametrize(
    ("exercise", "language"),
    [("draw", "java"), ("holdem", "java"), ("crush", "cpp"), *((it, "python") for it in EXERCISES)],
)
def test_a_grown_solution_passes(exercise, language, tmp_path):
    for name, text in solution(exercise, language).items():
        (tmp_path / name).write_text(text, "utf-8")
    assert main(["check", exercise, "--", *map(str, built(tmp_path, language))]) == 0


def test_no_file_is_overwritten(tmp_path):
    (tmp_path / "protocol.py").write_text("mine")
    assert main(["starter", "crush", "--language", "python", str(tmp_path)]) == 2
    assert [it.read_text() for it in tmp_path.iterdir()] == ["mine"]
