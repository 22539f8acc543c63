import pytest

from mansard.language.length import find_lengths, parse_length


@pytest.mark.parametrize(
    ("text", "metres"),
    [
        ("a 90 cm piano", [0.9]),
        ("90cm", [0.9]),
        ("1,20 m breit", [1.2]),
        ("1.5M WIDE", [1.5]),
        ("1.125 m", [1.125]),
        ("1,250 mm", [1.25]),
        (".9 m", [0.9]),
        ("1m80", [1.8]),
        ("1 Meter 80 hoch", [1.8]),
        ("a 2 m 3 seater", [2]),
        ("36in", [0.9144]),
        ("a 36-inch door", [0.9144]),
        ("it is 36 in wide", [0.9144]),
        ('32 1/2"', [0.8255]),
        ("32½ inches", [0.8255]),
        ("3/4 in", [0.01905]),
        ("5'6\"", [1.6764]),
        ("5′ 6″", [1.6764]),
        ("5'2", [1.5748]),
        ("5 ft 6 in", [1.6764]),
        ("6 feet 2 long", [1.8796]),
        ("5'6\" x 2'", [1.6764, 0.6096]),
        ("28 Zoll", [0.7112]),
        ("150 x 60 x 120 cm", [1.5, 0.6, 1.2]),
        ("150x60x120cm", [1.5, 0.6, 1.2]),
        ("150cmx60cm", [1.5, 0.6]),
        ("2 m × 90 cm", [2, 0.9]),
        ("L150 x B60 x H120 cm", [1.5, 0.6, 1.2]),
        ("150 (W) x 60 (D) cm", [1.5, 0.6]),
        ("2 mal 1,6 Meter", [2, 1.6]),
        ("84 by 36 inches", [2.1336, 0.9144]),
        ("80-90 cm", [0.8, 0.9]),
        ("widen door 2 to 90 cm", [0.9]),
        ("ninety centimetres", [0.9]),
        ("neunzig Zentimeter", [0.9]),
        ("half a metre of water", [0.5]),
        ("einen halben Meter", [0.5]),
        ("a metre deep", [1]),
        ("flat 3 in Berlin has 80 m², or 80 m2, or 860 sq ft", []),
        ('the door of "room 5" in the 1990\'s', []),
        ("3 m/s for 5 minutes", []),
        ("", []),
    ],
)
def test_lengths_are_found(text, metres):
    assert [float(length.metres) for length in find_lengths(text)] == pytest.approx(metres)


def test_a_length_knows_its_place():
    text = "a 70 cm chair and a sofa of 210 x 95 cm"
    found = [(text[length.start : length.end], length.side) for length in find_lengths(text)]
    assert found == [("70 cm", 0), ("210", 0), ("95 cm", 1)]


def test_the_locale_settles_a_long_distance():
    assert find_lengths("1.200 m", "de")[0].metres == 1200
    assert float(find_lengths("1.200 mm", "en")[0].metres) == 1.2


@pytest.mark.parametrize(
    ("text", "metres"),
    [(" 3 ft. ", "0.9144"), ("-50cm", "-0.50"), ("90", "None"), ("2 m x 1 m", "None"), ("room 2 m", "None")],
)
def test_a_value_must_be_one_length(text, metres):
    assert str(parse_length(text)) == metres
