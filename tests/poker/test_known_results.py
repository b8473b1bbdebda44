"""Results from outside, and the kinds of mistake that other programs have made."""

import json

import pytest

import pokercrush as pc


def ranks(cards):
    return "".join(str(card)[0] for card in cards)


def test_the_exercism_cases(reference_data):
    cases = json.loads((reference_data / "exercism-poker.json").read_text())
    assert len(cases) == 39
    for case in cases:
        hands = case["hands"]
        best = max(map(pc.Hand, hands))
        assert [hand for hand in hands if pc.Hand(hand) == best] == case["winners"]
        if case.get("shared_cards"):
            with pytest.raises(pc.DuplicateCardError):
                pc.showdown(hands)
        else:
            assert [hands[seat] for seat in pc.showdown(hands).winners] == case["winners"]


@pytest.mark.parametrize(
    ("name", "rules", "count"),
    [("pluribus", "standard", 837), ("omaha", "omaha", 400), ("short-deck", "short_deck", 400)],
)
def test_recorded_showdowns(reference_rows, name, rules, count):
    rows = reference_rows(f"{name}-showdowns.csv")
    assert len(rows) == count
    for row in rows:
        result = pc.showdown(row["hands"].split(), row["board"], rules=rules)
        assert result.winners == tuple(map(int, row["winners"].split())), row


def test_known_faults_in_showdowns(known_faults):
    for case in known_faults("showdown"):
        result = pc.showdown(case["hands"], case["board"], rules=case["rules"])
        assert list(result.winners) == case["winners"], case["fault"]


def test_known_faults_in_categories(known_faults):
    for case in known_faults("category"):
        hand = pc.Hand(case["cards"], case.get("board"), rules=case["rules"])
        found = (hand.category.name.lower(), ranks(hand.best))
        assert found == (case["category"], case["ranks"]), case["fault"]


def test_known_faults_in_refusing(known_faults):
    for case in known_faults("refuse"):
        with pytest.raises(pc.DuplicateCardError):
            pc.showdown(case["hands"], case["board"])


def test_the_known_fault_with_a_ten_written_as_10(known_faults):
    (case,) = [case for case in known_faults("other") if "10s" in case["fault"]]
    board, verdict = case["expect"].split("'")[1:]
    winner, _, loser = verdict.strip(",. ").split()
    assert pc.showdown([loser, winner], board).winners == (1,)


@pytest.mark.parametrize(
    ("hands", "board", "rules", "winners"),
    [
        pytest.param(
            "3cKs 4c2h", "AcJc8c6c9d", "standard", (1,), id="a flush counts to its last card"
        ),
        pytest.param("AhAd 2s3s", "6d7c8h9dTc", "standard", (0, 1), id="unused cards break no tie"),
        pytest.param("9h2c Ah2d", "KhQhJhTh3s", "standard", (1,), id="the royal flush is highest"),
        pytest.param("4s4d 9c2h", "KsKd8h8cJs", "standard", (0, 1), id="a third pair is no kicker"),
        pytest.param(
            "Jd2c Ad2h", "7s7d9c5h3s", "standard", (1,), id="kickers count by a board pair"
        ),
        pytest.param("TsTd9s9d2c JsJd3s3d2h", "", "standard", (1,), id="pairs are not summed"),
        pytest.param("7d6s Ac2c", "3c4c5cJhQd", "standard", (1,), id="the lowest straight flush"),
        pytest.param("QdQh 7s6s", "QsJsJd9sAc", "short_deck", (1,), id="a short-deck flush"),
        pytest.param("AsAd 9c7d", "10h Jc 8s 2d 3h", "standard", (1,), id="a ten written as 10"),
    ],
)
def test_showdowns_that_are_often_misjudged(hands, board, rules, winners):
    assert pc.showdown(hands.split(), board, rules=rules).winners == winners


@pytest.mark.parametrize(
    ("cards", "rules", "category", "best"),
    [
        ("3s 3d 9h 9c Js Jd 2c", "standard", pc.Category.TWO_PAIR, "JJ993"),
        ("3h Ad 5c 2c 4s Kd Kh", "standard", pc.Category.STRAIGHT, "5432A"),
        ("2s 2d 2c Qh Qs Qd Ah", "standard", pc.Category.FULL_HOUSE, "QQQ22"),
        ("8d Ah 6c 9c 7s Ad As", "short_deck", pc.Category.STRAIGHT, "9876A"),
    ],
)
def test_categories_that_are_often_missed(cards, rules, category, best):
    hand = pc.Hand(cards, rules=rules)
    assert (hand.category, ranks(hand.best)) == (category, best)


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        ("KdKd 2s3s", "9c8c4h"),
        ("KdQd Kd3s", "9c8c4h"),
        ("KdQd 2s3s", "9c8cKd"),
        ("KdQd 2s3s", "9c9c4h"),
    ],
)
def test_a_card_used_twice_is_refused_wherever_it_lies(hands, board):
    with pytest.raises(pc.DuplicateCardError):
        pc.showdown(hands.split(), board)
