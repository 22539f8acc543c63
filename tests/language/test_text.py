import pytest

from mansard.language.detect import detect_language
from mansard.language.text import decode, fold, html_to_text, sentences, words
from mansard.language.wording import Wording


def test_folding_keeps_what_other_scripts_need():
    assert fold("Größe Łódź Новый ёж") == "grosse lodz новый еж"
    assert words("किराया, 2-Zi.") == ["किराया", "2", "zi"]


@pytest.mark.parametrize(
    "expected",
    [
        ["Sie liegt im 3. OG und hat ca. 80,5 m².", "Frei ab 1. März, z. B. für Paare."],
        ["rent is 1.200.", "pets ok?", "thanks"],
        ["It has 900 sq. ft. of space near St. Paul's.", "Built in 1990.", "Ask Mr. Lee."],
    ],
)
def test_sentences_survive_abbreviations(expected):
    assert sentences(" ".join(expected)) == expected
    assert sentences("\n- ".join(expected)) == expected


def test_html_becomes_lines():
    assert html_to_text("<p>Big &amp; <b>bright</b><br>2 < 3</p><script>x()</script>") == "Big & bright\n2 < 3"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Größe 80 m², 900 €", "cp1252"),
        ("Mieszkanie, Łódź Śródmieście, 2 500 zł", "cp1250"),
        ("Сдаётся квартира в Москве", "cp1251"),
        ("Сдаётся квартира в Москве", "koi8_r"),
        ("賃料 8万円 マンション", "cp932"),
        ("賃料 8万円 マンション", "euc_jp"),
        ("매매 5억 아파트", "cp949"),
        ("两室一厅 500万", "gbk"),
        ("台北市 套房 租金", "big5"),
        ("Köln", "utf-16"),
        ("Köln", "utf-8-sig"),
    ],
)
@pytest.mark.parametrize("declared", [None, "utf-8", "iso-8859-1"])
def test_decodes_whatever_is_declared(text, encoding, declared):
    if (encoding, declared) != ("cp1250", "iso-8859-1"):
        assert decode(text.encode(encoding), [declared]) == text
    else:
        assert decode(text.encode(encoding), ["windows-1250"]) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("kaution?", "de"),
        ("pets ok?", "en"),
        ("hund ok?", "de"),
        ("was kostet HH-1001", "de"),
        ("Is the Kaution refundable in München?", "en"),
        ("nebenkostenabrechnung", "de"),
        ("2bhk flat rent pe dena hai", "hi"),
        ("किराया २८ हज़ार", "hi"),
        ("квартиры дешевле 2000 usd", "ru"),
        ("HH-1001?", "none"),
        ("ok", "none"),
        ("Jürgen Müller, mail@example.org", "none"),
    ],
)
def test_detects_short_messages(text, expected):
    assert detect_language(text, ("en", "de", "ru", "hi"), default="none") == expected


def test_wording_falls_back_to_english(tmp_path):
    (tmp_path / "en.yaml").write_text("rent: {known: 'It is {price}.'}\nbye: Goodbye")
    (tmp_path / "de.yaml").write_text("rent: {known: 'Es sind {price}.'}")
    wording = Wording(tmp_path)
    assert wording.say("de", "rent.known", price="{9} €") == "Es sind {9} €."
    assert wording.say("de", "bye") == "Goodbye"
    assert wording.join("de", ["a", "b", "c"]) == "a, b und c"
