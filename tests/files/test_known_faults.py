"""Files that readers are known to have misread."""

import io
import json

import pytest

import pokercrush as pc


def only_deal(case):
    (deal,) = pc.read_deals(io.StringIO(case["text"]))
    found = {"board": str(deal.board), "players": len(deal.hands)}
    return {key: found[key] for key in found if key in case}


def grid(case):
    found = pc.read_grid(io.StringIO(case["text"]))
    assert found == pc.Grid(case["text"])
    return {"grid": "/".join("".join(map(str, row)) for row in found.to_list())}


@pytest.mark.parametrize(("kind", "read"), [("deals", only_deal), ("grid", grid)])
def test_each_is_read_rightly_or_refused_where_it_may_be(reference_data, kind, read):
    cases = json.loads((reference_data / "notation-faults.json").read_text())
    cases = [case for case in cases if case["kind"] == kind]
    assert cases
    for case in cases:
        try:
            found = read(case)
        except pc.ParseError:
            assert case.get("or_refuse"), case["fault"]
        else:
            assert found and found == {key: case[key] for key in found}, case["fault"]
