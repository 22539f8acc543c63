title: Step-free route
summaries:
  all:
    pass: Yes, all {rooms} rooms can be reached without steps, and the way is wide enough for {whom}. {narrowest}
    warn: Mostly. All {rooms} rooms can be reached without steps, but some places may be difficult for {whom}. {narrowest}
    unknown: The plan cannot tell for sure. It shows nothing that would stop {whom}, but some things must be measured on site. {narrowest}
    steps: No, not every room can be reached without steps. For {whom}, the way to {barred} of the {rooms} rooms is blocked by {barriers}. {narrowest}
    narrow: Not wide enough everywhere. The plan shows no steps, but for {whom} the way to {barred} of the {rooms} rooms is blocked by {barriers}. {narrowest}
  one:
    pass: Yes, {the_room} can be reached without steps, and the way is wide enough for {whom}. {narrowest}
    warn: Probably. The way to {the_room} has no steps, but some places may be difficult for {whom}. {narrowest}
    unknown: The plan cannot tell for sure. It shows nothing that would stop {whom} on the way to {the_room}, but some things must be measured on site. {narrowest}
    steps: No, {the_room} cannot be reached without steps. For {whom}, even the best way is blocked by {barriers}. {narrowest}
    narrow: Not wide enough. The plan shows no steps on the way to {the_room}, but for {whom} it is blocked by {barriers}. {narrowest}
  none:
    steps: No, it is not step-free. For {whom}, the way to every room is blocked; the plan shows {barriers}. {narrowest}
    narrow: Not wide enough. The plan shows no steps, but for {whom} the way to every room is blocked; it shows {barriers}. {narrowest}
  no_route: The plan cannot tell, as it shows no way there from an entrance.
by_standard: a wheelchair ({standard})
narrowest:
  measured: The narrowest point is {width}, at {what}.
  ample: Nothing narrows the way.
metrics:
  rooms_checked: Rooms checked
  rooms_without_barrier: Rooms with no known barrier on the way
  rooms_barred: Rooms behind a barrier
  barriers: Barriers
  narrowest_m: Narrowest point, at least
  length_m: Length of the route
  narrowest_at: Where it is narrowest
findings:
  reached_pass: The way to {what} is step-free and wide enough.
  reached_warn: The way to {what} is step-free, but may be tight.
  reached_unknown: The plan shows no barrier on the way to {what}, but does not rule one out.
  steps_within: "Part of a room may be out of reach: {what} lead to another level of it."
  no_way: The plan shows no way to {what}.
  no_entrance: The plan shows no door that is known to lead outside, so the way in is not checked.
  other_way_in: "Another way in has no known barrier: {what} leads to {rooms}."
methods:
  search: A search of every way through doors, ramps and lifts for the one with the fewest barriers, then the widest
assumptions:
  entrances: Routes start at {what}.
  from_room: Routes start in the middle of {room}.
  bare_and_straight: Rooms are empty and doors are open. Bends in corridors are checked for their width only, and the path outside is not in the plan.
to_measure:
  entrance: "The way in from the street: steps, threshold and the door's clear width"
  way_to: The way to {what}
every_room: The way to each room
lines:
  free: "{room}: no known barrier, at least {width_m} wide"
  barred: "{room}: {barriers}"
  no_way: "{room}: no way in the plan"
