import pytest

from mansard.domain.imports.policies import read_page, unread_documents
from mansard.domain.knowledge.passages import policy_passages
from mansard.errors import BadInputError

DOGS = "Dogs need the landlord’s written consent, which we ask for within two working days."
SMALL = "Fish need no consent."
WRAPPED = DOGS.replace("which we ", "which we\n")
PAGES = {
    "Notepad": f"Pets\n\nDogs and cats\n\n{DOGS}\n\nSmall animals\n\n{SMALL}\n",
    "Word": f"Pets\nDogs and cats\n{DOGS}\nSmall animals\n{SMALL}\n",
    "numbered": f"Pets\n1.\tDogs and cats\n{DOGS}\n2.\tSmall animals\n{SMALL}\n",
    "capitals": f"PETS\n\nDOGS AND CATS\n{DOGS}\n\nPage 1 of 2\n\nSMALL ANIMALS\n{SMALL}\n",
    "underlined": f"Pets\n====\nDogs and cats\n-------\n{DOGS}\n\nSmall animals\n-----\n{SMALL}\n",
    "colons": f"Pets\n\nDogs and cats:\n{DOGS}\n\nSmall animals:\n{SMALL}\n",
    "wrapped": f"Pets\nDogs and cats\n{WRAPPED}\nSmall animals\n{SMALL}\n",
    "pasted Markdown": f"# Pets\n##\u00a0Dogs and cats\n{DOGS}\n## Small animals\n{SMALL}\n",
}


def sections(content):
    return {one.chunk_id.partition("#")[2]: one.text for one in policy_passages(read_page("pets.txt", content))}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
@pytest.mark.parametrize("name", PAGES)
def test_headings_are_told_by_their_shape(name, encoding):
    content = PAGES[name].replace("\n", "\r\n").encode(encoding)
    assert read_page("pets.txt", content).title == "Pets"
    assert sections(content) == {"dogs-and-cats": DOGS, "small-animals": SMALL}


@pytest.mark.parametrize("marks", [("•\t", "•\t"), ("1. ", "2. "), ("", "")])
def test_a_list_holds_no_headings(marks):
    page = (
        f"Pets\nApplying\nPlease send us these:\n{marks[0]}A photo\n{marks[1]}Proof of insurance\nWe reply in a week.\n"
    )
    found = sections(f"{page}Can I keep a snake?\nNo.\n".encode())
    assert list(found) == ["applying", "can-i-keep-a-snake"]
    assert all(part in found["applying"] for part in ("A photo", "Proof of insurance", "a week"))


@pytest.mark.parametrize(("content", "message"), [(b"\r\n", "is empty"), (b"{\\rtf1 Pets}", "plain text")])
def test_a_page_that_is_none(content, message):
    with pytest.raises(BadInputError, match=message):
        read_page("pets.txt", content)


def test_documents_that_were_not_read_are_named(tmp_path):
    for name in ("pets.txt", "pets.docx", "fees.docx", "~$fees.docx"):
        (tmp_path / name).touch()
    assert unread_documents(tmp_path) == [tmp_path / "fees.docx"]
