title: Step-free route
summaries:
  all:
    pass: All {rooms} rooms can be reached without a barrier for {standard}. {narrowest}
    warn: All {rooms} rooms can be reached without steps, but the way may be tight for {standard}. {narrowest}
    unknown: The plan shows no barrier for {standard} on the way to {free} of {rooms} rooms, but leaves things out that must be measured on site. {narrowest}
    fail: The plan shows a way without a barrier for {standard} to {free} of {rooms} rooms; the way to others has {barriers}. {narrowest}
  one:
    pass: "{room} can be reached without a barrier for {standard}. {narrowest}"
    warn: "{room} can be reached without steps, but the way may be tight for {standard}. {narrowest}"
    unknown: The plan shows no barrier for {standard} on the way to {room}, but leaves things out that must be measured on site. {narrowest}
    fail: "{room} cannot be reached without a barrier for {standard}: the best way has {barriers}. {narrowest}"
  none:
    fail: "No room can be reached without a barrier for {standard}: the way has {barriers}. {narrowest}"
  no_route: The plan shows no way there from an entrance, so it cannot tell whether the way is step-free.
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
