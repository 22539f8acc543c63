import pytest

from mansard.language.gibberish import is_gibberish

NAMES = """Knightsbridge, Liberty Park, Schwerte, KPHB, BTM Layout, Jhajjar, Dum Dum, Ynysybwl, Cwmbrân, Crymych,
    Reykjavik, Bergschlösschen, Schifffahrtsweg, Hauz Khas, Dadar, Kalkaji, Rijswijk, Salzgitter,
    Phase III, अंधेरी, Химки"""


@pytest.mark.parametrize(
    "text", ["asdfgh", "qwerty", "asdkjh sdfkj", "jhgjhg", "xxxxx", "asdasd", "kdjfkdjf", "lalala"]
)
def test_a_hand_on_the_keyboard(text):
    assert is_gibberish(text)


def test_names_that_are_hard_to_say_are_names():
    assert [name for name in NAMES.split(",") if is_gibberish(name)] == []
