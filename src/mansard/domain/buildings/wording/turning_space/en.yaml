title: Turning space
summaries:
  pass: There is room to turn in {places}. For {standard} that takes {space}.
  warn: Turning may be hard in {places}. For {standard} it takes {space} of free floor.
  fail: There is not enough room in {places}. For {standard}, turning takes {space} of free floor.
  unknown: No room is too small to turn in for {standard}, but the plan does not give the size of {places}.
  nothing: The plan shows no floor to turn on.
forms:
  circle: a circle of {size_m}
  square: a square of {size_m}
metrics:
  rooms_checked: Rooms checked
  rooms_too_small: Rooms too small to turn in
  needed_m: Turning space needed
  smallest_space_m: Smallest turning space
  best_bathroom_space_m: Turning space in the roomiest bathroom or toilet
findings:
  too_small: "No room to turn in {what}: the bare floor holds {size}, and {needed_m} is needed."
  small_minor_room: "No room to turn in {what}: the floor holds {size} of the {needed_m} needed. One has to go on, or back out."
  tight: "Turning is tight in {what}: the bare floor holds {size}, and {needed_m} would be comfortable."
  only_if_bare: In {what} the bare floor holds {size}, and {needed_m} is needed. Fixtures are not in the plan, and could well take the difference.
  fits: "There is room to turn in {what}: the bare floor holds {size}."
  car_turns: "There is room to turn in {what}: its car measures at least {short_m} by {long_m}."
  car_no_turn: The car of {what} is large enough to ride in, at least {short_m} by {long_m}, but one may have to back out of it.
methods:
  circle: The diameter of the largest circle on the floor, clear of walls, pillars, stairs and low ceilings
  square: The side of the largest square on the floor, clear of walls, pillars, stairs and low ceilings
assumptions:
  bare: The plan holds no fixtures, furniture or door swings, so these are the sizes of the bare floor.
to_measure:
  between_fixtures: The free floor between the fixtures in {rooms}
every_room: The largest turning space in each room
