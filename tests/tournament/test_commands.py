"""The commands `icm` and `push-fold`."""

import json
import shlex

import pytest

import pokercrush as pc
from pokercrush._cli import main


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("icm --stacks 5000,300,0 --payouts 0.7,0.3", pc.icm([5000, 300, 0], [0.7, 0.3])),
        ("icm --stacks 'Ann=3, Bo B=1' --payouts 70/30", pc.icm({"Ann": 3, "Bo B": 1}, [70, 30])),
        ("push-fold 10", pc.push_fold(10)),
        ("push-fold --ante 0.125 7.5", pc.push_fold(7.5, ante=0.125)),
    ],
)
def test_a_command_prints_what_its_function_gives(line, result, capsys):
    assert main([*shlex.split(line), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == result.to_dict()
    assert main([*shlex.split(line), "--lang", "en"]) == 0
    assert capsys.readouterr().out.split() == str(result).split()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("icm --stacks 5,000,3,000 --payouts 1", "without commas"),
        ("icm --stacks 1,2 --payouts '1,500, 2,500'", "without commas"),
        ("icm --stacks 1,500/2,500 --payouts 1", "without commas"),
        ("icm --stacks 1,,2 --payouts 1", "--stacks: expected numbers"),
        ("icm --stacks 1,2 --payouts 70%", "--payouts: expected numbers"),
        ("icm --stacks Ann=1,2 --payouts 1", "'2' needs a name"),
        ("icm --stacks Ann=1,Ann=2 --payouts 1", "'Ann=2' needs a name"),
        ("icm --stacks 1,nan --payouts 1", "stack 2 must be"),
        ("push-fold 0", "above 0"),
        ("push-fold 10 --ante -1", "the ante must be"),
    ],
)
def test_bad_input_gives_one_line(line, words, capsys):
    assert main(shlex.split(line)) == 2
    out, err = capsys.readouterr()
    assert not out and words in err and err.count("\n") == 1
