title: Ways out
exit: Exit
line: "{room}: {length_m}"
sections:
  distances: From the farthest point of each room to an exit
ways:
  stair: the stair from {start}
  exit: the exit from {start}
  door: the way from {start} to {end}
goals: {outside: out, stairwell: to the shared stairwell or an exit}
summaries:
  within: The longest way {goal} is {length_m}, from {room}, within the limit of {limit_m}. {also}
  too_far: The longest way {goal} is {length_m}, from {room}, over the limit of {limit_m}. {also}
  no_exit: The plan shows no way out on foot, so no distance can be measured.
also:
  lift_only: Some rooms can be left only by lift.
  no_route: For some rooms the plan shows no way out.
  one_way: Not every room has a second way out.
  dead_end: There is a long dead-end corridor.
  two_ways: Beyond its own door, every room has a second way out.
metrics:
  longest_route_m: Longest way out
  limit_m: Longest way allowed
  exits: Exits
  longest_dead_end_m: Longest dead end
  dead_ends: Corridors with a dead end over the limit
  rooms_over_limit: Rooms over the limit
  rooms_with_one_way_out: Rooms with one way out
  rooms_without_route: Rooms with no way out on foot
findings:
  farthest: On {storey}, the longest way out is {length_m}, from {room}.
  too_far: From {room} it is {length_m} to an exit. The limit is {limit_m}.
  far_unless_protected: From {room} it is {length_m} to an exit. That meets the limit of {limit_m} only if the stairwell is protected from fire.
  more_too_far: "Also over the limit: {rooms}."
  lift_only: "Only a lift leads out from {rooms}. A lift is no way out in a fire."
  no_route: "The plan shows no way out from {rooms}."
  dead_end: "{room} has a dead end of {length_m}. Where two exits are required, the limit is {limit_m}."
  more_dead_ends: "More dead ends over the limit: {rooms}."
  one_way: "If {way} is blocked, there is no other way from {rooms}. It is up to {length_m} to get past it."
methods:
  walk: Shortest walk round corners and through doors, from the farthest point; stairs along their slope
  limit: As given, or from the standard by use and sprinklers
  exits: Doors and stairs that lead out at ground level; doors side by side count once
  dead_end: Walk from a corridor's end to where two ways part, or to the corridor's only way out
  second_way: Each door and stair is blocked in turn
assumptions:
  standard: "The limits are those of {standard} (use: {use}; sprinklers: {sprinklers}). They are a benchmark; local rules may differ."
  walking: Rooms are empty of furniture and every door can be opened. Lifts and windows are not ways out. Every door to the outside at ground level is an exit; for a plan of one flat, the way on through the block is not counted.
  ends_at_stairwell: Under {standard}, the door of the shared stairwell counts as an exit, so the stairs are not measured. The stairwell is taken to be protected from fire.
  balcony_doors: Outer doors on upper floors with no stair down are not exits ({count}).
to_measure:
  doors: Whether each door on the way out opens without a key, and which way it swings
  no_route: "The way out from {rooms}"
  stair_enclosure: Whether the stairwell has fire-resisting walls and self-closing doors
