from collections import defaultdict

from hypothesis import given, settings
from hypothesis import strategies as st
from pyroaring import BitMap

from mansard.domain.catalogue.scales import Scale, digit_names, newest_page, page

numbers = st.one_of(st.integers(0, 6), st.integers(0, 10**12).map(lambda cents: cents / 100))
values = st.lists(st.none() | numbers, max_size=25)
seeded = settings(derandomize=True, deadline=None, max_examples=80, database=None)


def scale_of(values):
    sets = defaultdict(BitMap)
    for position, value in enumerate(values):
        for name in digit_names(value) if value is not None else ():
            sets[name].add(position)
    return Scale(sets), BitMap(range(len(values)))


@seeded
@given(values, st.none() | numbers, st.none() | numbers)
def test_a_range_holds_its_limits_and_no_unknown_value(values, low, high):
    scale, everyone = scale_of(values)
    known = {at: value for at, value in enumerate(values) if value is not None}
    within = [at for at, value in known.items() if (low is None or low <= value) and (high is None or value <= high)]
    assert list(scale.between(everyone, low, high)) == within


@seeded
@given(values, st.booleans(), st.integers(0, 12), st.integers(1, 12))
def test_a_page_is_in_order_with_ties_by_position_and_unknown_values_last(values, descending, offset, limit):
    scale, everyone = scale_of(values)
    sign = -1 if descending else 1
    ordered = sorted(everyone, key=lambda at: (values[at] is None, sign * (values[at] or 0)))
    assert page(everyone, scale.order(everyone, descending=descending), offset, limit) == ordered[offset:][:limit]


def test_newest_pages_run_on_from_the_preferred_listings_to_the_others():
    everyone, preferred = BitMap(range(1, 8)), BitMap([2, 5, 99])
    assert [newest_page(everyone, preferred, offset, 3) for offset in (0, 3, 6, 9)] == [[5, 2, 7], [6, 4, 3], [1], []]


def test_a_limit_beyond_any_price_still_works():
    scale, everyone = scale_of([-1, 5, 1e300])
    assert list(scale.between(everyone, None, float("inf"))) == [0, 1, 2]
    assert list(scale.between(everyone, 1e200, None)) == [2]
