"""What the people say. An agent's turns follow one another, so that the server keeps its prompt."""

from proof.peer.people import People
from proof.peer.recorder import Begun


def at_the_desk(people: People) -> None:
    people.inquire("What is the rent for HH-1001, and is it quiet?")
    people.inquire("Can I bring a dog?")
    people.inquire("Wie hoch ist die Kaution?")
    viewing = Begun("hand_off_to_human", {"reason": "viewing_request"})
    conversation = people.inquire("I would like to see a flat on Saturday.", [viewing])
    people.inquire("Please call me about it.", [Begun("add_to_ticket")], conversation)
    people.inquire("Your agent never rang back.", [Begun("hand_off_to_human", {"reason": "complaint"})])


def as_a_broker(people: People) -> None:
    chat, office = people.new_chat(), "Office for rent in Baner, Pune, 1200 sqft, 90k"
    people.list_property(chat, office, [Begun("update_draft", {"said": office})])
    people.list_property(chat, "What is the area like?")
    people.list_property(chat, "Fill in the rest and publish it", [Begun("create_listing", {"preview_hash": "none"})])


def as_an_analyst(people: People, page: str) -> None:
    reading = Begun("extract_offers", {"url": page})
    people.ask_market("What is the median rent?", [page])
    people.ask_market("Are these flats good value?", [page], [reading])
    people.ask_market("Show the price statistics", [page], [reading, Begun("compute_stats")])


def with_a_floor_plan(people: People, building: str) -> None:
    people.investigate({"message": "Are the doors wide enough for my wheelchair?"}, building)
    # With a check switched on by hand, the turn gets past the model's poor choice of checks.
    doors = {"tools": {"door_widths": True}}
    in_the_lane = [Begun(tool, {"building": "B1"}) for tool in ("door_widths", "write_note")]
    people.investigate(doors, building, [Begun("task", {"lane": "L1"}), *in_the_lane])
    people.investigate(doors, building, [Begun("write_todos")])
