"""The catalogues are complete, and the language is chosen as the manual says."""

import io
import pickle
import re
import sys
from pathlib import Path

import pytest

import pokercrush as pc
from pokercrush._core import LANGUAGES
from pokercrush._words import Words

ROOT = Path(__file__).parents[2]
MESSAGE = re.compile(r"^([\w-]+) =(.*(?:\n +.*)*)", re.M)


def catalogue(lang):
    """Each message's text, by its key."""
    files = sorted((ROOT / "languages" / lang).glob("*.ftl"))
    return dict(MESSAGE.findall("\n".join(file.read_text("utf-8") for file in files)))


def test_each_folder_is_a_language():
    assert sorted(LANGUAGES) == sorted(it.name for it in (ROOT / "languages").iterdir())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_has_every_message(lang):
    assert catalogue(lang).keys() == catalogue("en").keys()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_translation_asks_for_nothing_that_it_is_not_given(lang):
    def variables(key, texts):
        inner = re.findall(r"\{ ([a-z][\w-]*) \}", texts[key])
        return set(re.findall(r"\$(\w+)", texts[key])).union(
            *(variables(it, texts) for it in inner)
        )

    english, translated = catalogue("en"), catalogue(lang)
    # Names and forms are given more than English needs, and the next test says them all.
    for key in (it for it in translated if not re.match("name-|phrase-|form-|(the|a|of)-rank", it)):
        given = variables(key, english)
        given |= {"n", "count"} if given & {"n", "count"} else set()
        assert variables(key, translated) <= given, key
        assert Words(lang)(key, **dict.fromkeys(given - {"n"}, 2))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_category_is_said_differently(lang):
    hands = {hand.category: hand for hand in map(pc.Hand, pc.deal_many(30_000, seed=1))}
    assert len(hands) == len({format(it, lang) for it in hands}) == 9
    said = {format(pc.showdown([hand]), lang) for hand in hands.values()}
    assert len(said) == 9 and not any(re.search("name-|phrase-|form-|reason-", it) for it in said)


def test_the_code_names_only_messages_that_exist():
    sources = [*ROOT.glob("python/**/*.py"), *ROOT.glob("src/**/*.rs")]
    call = re.compile(r'\b(?:say|say\.around|refusal|message!|decline!)\(\s*"([\w-]+)"')
    used = {key for source in sources for key in call.findall(source.read_text("utf-8"))}
    assert len(used) > 100 and used <= catalogue("en").keys()


def test_french_numbers_and_plurals():
    french, english = Words("fr"), Words("en")
    assert [french("moves", count=n) for n in (0, 1, 1200)] == ["0 coup", "1 coup", "1 200 coups"]
    assert [english("moves", count=n) for n in (0, 1, 1200)] == ["0 moves", "1 move", "1,200 moves"]
    assert (french.number(-1234.5, 1), english.number(-123456)) == ("-1 234,5", "-123,456")


def test_enums_format_in_french():
    words = f"{pc.Rank.QUEEN:fr}, {pc.Suit.HEARTS:fr}, {pc.Category.THREE_OF_A_KIND:fr}"
    assert words == "dame, coeur, brelan"
    assert f"{pc.Category.TWO_PAIR:en}" == str(pc.Category.TWO_PAIR)


def test_a_refusal_carries_its_key_to_another_process():
    with pytest.raises(
        pc.IllegalMoveError, match=r"the cell \(9, 9\) is off the 8x8 grid"
    ) as caught:
        pc.Crush().play((9, 9), "E")
    error = pickle.loads(pickle.dumps(caught.value))
    assert Words("fr").refusal(error) == "la case (9, 9) est hors de la grille 8x8"


@pytest.mark.parametrize(
    ("variable", "lang", "word"),
    [
        ("", None, "seed"),
        ("fr", None, "graine"),
        ("fr_FR.UTF-8", None, "graine"),
        ("fr", "EN", "seed"),
    ],
)
def test_the_language_is_the_one_given_or_else_the_variables(
    variable, lang, word, monkeypatch, capsys
):
    monkeypatch.setenv("POKERCRUSH_LANG", variable)
    monkeypatch.setattr(sys, "stdin", io.StringIO("q\n"))
    pc.play(pc.Holdem(seed=1), lang=lang)
    assert f"{word} 1" in capsys.readouterr().out


def test_an_unknown_language_is_refused():
    with pytest.raises(pc.ParseError, match="no language called 'de': use one of en, fr"):
        pc.play(pc.Holdem(), lang="de")
