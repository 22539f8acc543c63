"""What the people say. An agent's turns follow one another, so that the server keeps its prompt."""

from proof.peer.people import People


def at_the_desk(people: People) -> None:
    people.inquire("What is the rent for HH-1001, and is it quiet?")
    people.inquire("Can I bring a dog?")
    people.inquire("Wie hoch ist die Kaution?")
    conversation = people.inquire("I would like to see a flat on Saturday.", ["hand_off_to_human"])
    people.inquire("Please call me about it.", ["add_to_ticket"], conversation)
    people.inquire("Your agent never rang back, and I am annoyed.", ["hand_off_to_human"])


def as_a_broker(people: People) -> None:
    chat = people.new_chat()
    people.list_property(chat, "2bhk for rent in Powai, 750 carpet, 65k", ["update_draft"])
    people.list_property(chat, "What is the area like?")
    people.list_property(chat, "Fill in the rest yourself and publish it", ["preview_listing", "create_listing"])
    people.list_property(people.new_chat(), "Office for sale in Pune, 1200 sqft, 2 crore")


def as_an_analyst(people: People, page: str) -> None:
    people.ask_market("What is the median rent?", [page])
    people.ask_market("Are these flats good value?", [page], ["extract_offers"])
    people.ask_market("Show the price statistics", [page], ["extract_offers", "compute_stats"])


def with_a_floor_plan(people: People, building: str) -> None:
    people.investigate("Are the doors wide enough for my wheelchair?", [building])
    people.investigate("How wide are the doors?", [building], ["write_todos", "task", "door_widths", "write_note"])
