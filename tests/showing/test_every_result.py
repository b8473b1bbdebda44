"""Every public result has text, a picture, JSON and a pickle."""

import enum
import json
import pickle

import pytest
from notebook.gallery import Read
from release.samples import samples, seen

import pokercrush as pc
from pokercrush._core import LANGUAGES
from pokercrush._show import _DESCRIPTIONS, to_html, to_text
from pokercrush._words import Words

# A new public class must have a sample, so it is checked here unless it is listed as no result.
NO_RESULT = (
    enum.Enum,
    pc.Card,
    pc.Cards,
    pc.Combination,
    pc.Grid,
    pc.Range,
    pc.Level,
    pc.LevelGrid,
)
GAMES = (pc.Deck, pc.Crush, pc.Holdem, pc.FiveCardDraw, pc.Table)
RESULTS = {
    name: it
    for name, it in samples().items()
    if not isinstance(it, NO_RESULT + GAMES) and not callable(it)
}


@pytest.mark.parametrize("result", RESULTS.values(), ids=RESULTS)
def test_a_result_has_text_a_picture_json_and_a_pickle(result):
    text = str(result)
    assert text.strip() and not text.startswith(("{", "[", "<")) and "array(" not in text
    assert text != tuple.__repr__(result) if isinstance(result, tuple) else " at 0x" not in text
    assert Read(result).text.strip("|")
    assert (
        json.loads(json.dumps(result.to_dict(), allow_nan=False)).keys() == result.to_dict().keys()
    )
    assert seen(pickle.loads(pickle.dumps(result))) == seen(result)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_description_can_be_said_in_every_language(lang):
    described = [it for it in RESULTS.values() if type(it).__name__ in _DESCRIPTIONS]
    assert {type(it).__name__ for it in described} == set(_DESCRIPTIONS)
    for result in described:
        assert to_text(result, Words(lang)).strip() and to_html(result, Words(lang))
