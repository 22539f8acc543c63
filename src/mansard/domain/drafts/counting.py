"""How many different key features a draft has."""

from collections.abc import Collection
from functools import lru_cache

from mansard.domain.catalogue.vocabulary import find_features
from mansard.domain.drafts.acts import extra_features


def count_features(features: Collection[str]) -> int:
    """ "Allocated parking" is kept beside "parking", and the two count as one."""
    return sum(not _repeats_another(feature, features) for feature in features)


def _repeats_another(feature: str, features: Collection[str]) -> bool:
    is_own_wording = feature[:1].isupper()
    return is_own_wording and not _named_in(feature).isdisjoint(features)


@lru_cache(maxsize=1024)
def _named_in(wording: str) -> frozenset[str]:
    return frozenset([*find_features(wording), *(found.name for found in extra_features(wording))])
