from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.policies import Policy
from mansard.domain.knowledge.entries import listing_entries, policy_entries, statement_texts
from mansard.domain.knowledge.passages import listing_passages, policy_passages


def described(text):
    return Listing(id="A-1", title="House", offer_type="sale", currency="GBP", description=text)


def texts(description):
    return {passage.chunk_id: passage.text for passage in listing_passages(described(description))}


def test_a_heading_joins_its_sentences_and_keeps_its_number():
    assert texts("Kitchen\nA range cooker stands by the window. Tiled floor.\nGarage\nPower and light.") == {
        "A-1#s2": "Kitchen: A range cooker stands by the window.",
        "A-1#s3": "Kitchen: Tiled floor.",
        "A-1#s5": "Garage: Power and light.",
    }


def test_a_heading_with_nothing_under_it_is_no_part_of_the_room_before():
    found = texts("Kitchen\nA range cooker.\nBathroom\nA corner bath.\nShared Garden\nVisitor Parking")
    assert list(found.values())[-3:] == ["Bathroom: A corner bath.", "Shared Garden", "Visitor Parking"]


def test_a_run_on_list_is_cut_at_commas_outside_brackets():
    items = [f"fitted oak cupboard number {number} (tall, deep)" for number in range(9)]
    pieces = list(texts(", ".join(items) + ".").values())
    assert len(pieces) == 3
    assert ", ".join(pieces) == ", ".join(items) + "."
    assert all(piece.count("(") == piece.count(")") for piece in pieces)


def test_a_sentence_that_refers_back_is_read_with_the_one_before():
    entries = listing_entries(described("There is a balcony. It faces south."))
    assert entries[1].passage.text == "It faces south."
    assert statement_texts(entries)[1] == "There is a balcony. It faces south."


def test_a_policy_is_cited_by_section_and_weighed_by_sentence():
    policy = Policy(slug="pets", title="Pets", markdown="## Dogs and cats\nAsk **first**. Tell us the\nbreed.")
    assert [passage.chunk_id for passage in policy_passages(policy)] == ["policy:pets#dogs-and-cats"]
    assert statement_texts(policy_entries(policy)) == [
        "Pets, Dogs and cats: Ask first.",
        "Pets, Dogs and cats: Tell us the breed.",
    ]
