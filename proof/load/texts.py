"""What people write. Hardly any two messages are alike, so a cache without a bound grows with every turn."""

from random import Random

_ABOUT_A_LISTING = (
    "What is the rent for {listing}?",
    "Does {listing} have a balcony?",
    "Is heating included at {listing}?",
    "Gibt es bei {listing} einen Aufzug?",
    "How far is the station from {listing}?",
    "Wie groß ist die Küche in {listing}?",
)
_FOLLOWING = (
    "Can I bring a dog?",
    "When do I get my deposit back?",
    "Which documents do I need to apply?",
    "Wer zahlt kleine Reparaturen?",
    "Is there a cellar at {listing}?",
    "I would like a viewing of {listing}.",
)
_ASIDES = ("I work at {word} Ltd.", "I saw it on {word}.", "Thanks, {word}", "My reference is {word}{number}.")
_LOCALITIES = ("Bandra West", "Andheri East", "Powai", "Worli", "Juhu")
_QUESTIONS = ("Show price statistics for {word}", "What is the median price? It is for {word}")


def inquiries(random: Random, listing: str) -> list[str]:
    questions = [random.choice(_ABOUT_A_LISTING), *random.sample(_FOLLOWING, 2)]
    return [_filled(f"{question} {random.choice(_ASIDES)}", random, listing=listing) for question in questions]


def broker_messages(random: Random) -> list[str]:
    between = random.randint
    return [
        f"{between(1, 4)}bhk for rent in {random.choice(_LOCALITIES)}, {between(500, 1500)} carpet, {between(50, 99)}k",
        f"deposit {between(2, 6)} lakh, semi furnished, floor {between(1, 9)} of {between(10, 40)}",
        f"{between(1, 3)} bathrooms, lift, gym, parking",
    ]


def market_questions(random: Random) -> list[str]:
    return [_filled(question, random) for question in _QUESTIONS]


def need(random: Random) -> str:
    return _filled("Are the doors wide enough for my wheelchair? Thanks, {word}", random)


def _filled(template: str, random: Random, **values: str) -> str:
    word = "".join(random.choice("bdfgklmnprstvz") + random.choice("aeiou") for _ in range(4))
    return template.format(word=word.title(), number=random.randrange(10**4), **values)
