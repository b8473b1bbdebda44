"""What users stored with any release opens whole."""

import base64
import copy
import json
import pickle
import pickletools
from datetime import date
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from release.samples import FIXTURES, samples, seen
from release.values import OBJECTS, spoiled, with_each_part_replaced

import pokercrush as pc
from pokercrush._stored import _HOMES, FORMAT_VERSION, restore

SAMPLES = samples()
STORED = {
    f"{path.stem} {entry['name']}": entry
    for path in sorted(FIXTURES.glob("*.jsonl"))
    for entry in map(json.loads, path.read_text().splitlines())
}


def part_of(old, new):
    """A later release may add properties, but must keep the old ones."""
    if isinstance(old, dict) and "class" in old:
        return {name: part_of(value, new[name]) for name, value in old.items()}
    if isinstance(old, list):
        return [part_of(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize("entry", STORED.values(), ids=STORED)
def test_stored_bytes_open_whole_and_games_go_on_as_they_did(entry):
    opened = pickle.loads(base64.b64decode(entry["pickle"]))
    assert part_of(entry["seen"], seen(opened)) == entry["seen"]


def test_every_class_has_a_sample_and_every_sample_a_fixture():
    exported = {it for it in (getattr(pc, name) for name in pc.__all__) if isinstance(it, type)}
    found = (it for home in _HOMES for it in vars(import_module(home)).values())
    restored = {it for it in found if isinstance(it, type) and hasattr(it, "_from_state")}
    assert len(restored - exported) > 15
    # A level's game is stored under a name of its own, and environments have their own fixture.
    names = {sample.__reduce_ex__(4)[1][1] for sample in SAMPLES.values()} | {"_Episodes"}
    for kind in exported | restored:
        if not issubclass(kind, Exception) and kind.__name__ not in names:
            assert any(isinstance(sample, kind) for sample in SAMPLES.values()), kind
    assert {f"format-{FORMAT_VERSION} {name}" for name in SAMPLES} <= set(STORED)


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_copies_and_pickles_of_any_protocol_are_like_the_original(sample):
    pickles = [pickle.dumps(sample, protocol) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    for clone in (copy.copy(sample), copy.deepcopy(sample), *map(pickle.loads, pickles)):
        assert (type(clone), seen(clone), str(clone)) == (type(sample), seen(sample), str(sample))


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_a_pickle_names_only_the_function_that_never_moves(sample):
    steps = pickletools.genops(pickle.dumps(sample, protocol=3))
    assert {name for step, name, _ in steps if step.name == "GLOBAL"} == {
        "pokercrush._stored restore"
    }


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_a_newer_format_is_refused_clearly(sample):
    version, *rest = sample.__reduce_ex__(4)[1]
    with pytest.raises(pc.PokerCrushError, match=f"format {version + 1}.*upgrade"):
        restore(version + 1, *rest)


def check_refused_or_sound(version, kind, state):
    try:
        opened = restore(version, kind, *(state if type(state) is list else [state]))
    except pc.PokerCrushError:
        return
    # A column of objects keeps whatever it was given, even what is too large to store again.
    if not isinstance(opened, pc.Results):
        assert repr(seen(pickle.loads(pickle.dumps(opened)))) == repr(seen(opened))
    assert isinstance(str(opened) + repr(opened) + getattr(opened, "_repr_html_", str)(), str)


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
@settings(max_examples=60)
@given(st.data())
def test_a_damaged_pickle_is_refused_or_gives_a_sound_object(sample, data):
    version, kind, *state = sample.__reduce_ex__(4)[1]
    check_refused_or_sound(version, kind, spoiled(state, data))


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_every_part_of_a_pickle_is_checked(sample):
    version, kind, *state = sample.__reduce_ex__(4)[1]
    for odd in (*OBJECTS, None, -1, 2**70, float("nan"), "", []):
        for damaged in with_each_part_replaced(state, odd):
            check_refused_or_sound(version, kind, damaged)


def test_a_column_that_a_user_added_is_stored_too():
    results = pc.simulate("crush", games=2, seed=1)
    results["day"] = [date(2000, 1, 1), date(2000, 1, 2)]
    assert list(pickle.loads(pickle.dumps(results))["day"]) == results["day"]


@pytest.mark.parametrize("kind", [pc.ParseError, pc.DuplicateCardError, pc.LimitError])
def test_errors_cross_between_processes(kind):
    error = pickle.loads(pickle.dumps(kind("why")))
    assert (type(error), str(error)) == (kind, "why")
