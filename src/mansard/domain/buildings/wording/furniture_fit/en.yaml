title: Furniture fit
items:
  box: the item
  upright_piano: the piano
  grand_piano: the grand piano
  sofa: the sofa
  two_seat_sofa: the sofa
  armchair: the armchair
  bed: the bed
  single_bed: the bed
  care_bed: the care bed
  wardrobe: the wardrobe
  dining_table: the table
  desk: the desk
  fridge: the fridge
  washing_machine: the washing machine
  stretcher: the stretcher
sides:
  upright: upright
  on_side: on its side
  on_end: on end
spots:
  door: the door between {one} and {other}
  opening: the opening between {one} and {other}
  outer_door: the door into {one}
  outer_opening: the opening into {one}
  stair: the stair from {room}
  spiral: the spiral stair from {room}
  ramp: the ramp from {room}
  lift: the lift
  corner: a corner or narrow stretch of {room}
  room: "{room}"
reasons:
  narrow_as_stated: "{spot} is {clear_m} wide, and it needs {needed_m}"
  narrow: "{spot} is at most {clear_m} wide inside its frame, and it needs {needed_m}"
  low: "{spot} is at most {clear_m} high, and to be slim enough it must be carried {needed_m} high"
  ceiling: the ceiling in {spot} is at most {clear_m} high, and it needs {needed_m}
  doorway: there is not enough room to turn it through {spot}
  corner: it does not get past {spot}
  stair: "{spot} is too narrow or too low for it, or turns too tightly"
  onto_stair: there is not enough room to turn it onto or off {spot}
  lift: it does not go into {spot}, and no stair takes it
  into_lift: there is not enough room to turn it into or out of {spot}
  room: "{spot} is too small to hold it"
doubts:
  width: the clear width of {spot}, which is estimated at {least_m} to {most_m}
  height: the clear height at {spot}
  car: the size of the car and the door of {spot}
  stair: the headroom and the room to turn on {spot}
  banister: whether it can be lifted over the banister of {spot}
  headroom: the headroom for tipping it at {spot}
  room: the exact width and headroom at {spot}
spare:
  exact: The tightest spot is {spot}, with {spare_m} to spare.
  at_least: The tightest spot is {spot}, with at least {spare_m} to spare.
  at_best: The tightest spot is {spot}, with {spare_m} to spare at best.
  next_to_none: The tightest spot is {spot}, with next to nothing to spare.
  plenty: There is {spare_m} or more to spare all the way.
  plenty_and_door: There is {spare_m} or more to spare all the way, even at {spot}.
steps:
  title: The route
  start: Start with it {side}.
  way: Take {spot}, with it {side}.
  tip: Tip it, so that it is {side}.
  arrive: Set it down in {room}.
summaries:
  fits: Yes, {item} fits. It can be carried into {the_room} {how}. {tightest}
  stays_down: Only lying down. You can carry {item} into {the_room} {how}, but the ceiling there is too low to stand it up.
  unscanned: Indoors, yes. You can carry {item} into {the_room} {how}, but the plan does not show the way in from the street.
  hangs_on_estimate: It will be close. Whether {item} can be carried into {the_room} depends on {reason}.
  hangs_on_unknown: The plan cannot tell. Whether {item} can be carried into {the_room} depends on {reason}.
  jams: "No, {item} cannot be carried into {the_room}: {reason}."
  no_way: The plan cannot tell, as it shows no door, stair or lift that leads to {the_room}.
metrics:
  to_room: To the room
  fits: Gets there
  spare_m: Room to spare
  tightest_spot: Tightest spot
  jams_at: Jams at
  route_length_m: Length of the route
  carried: Carried
findings:
  jams: "It jams here: {reason}."
  hangs_on_estimate: It fits only if an estimate turns out well. That depends on {reason}.
  hangs_on_unknown: It depends on {reason}, which the plan does not give.
  tightest: "{text}"
  tip: Tip it here, so that it is {side}.
  stays_down: To be stood up it needs a ceiling of {needed_m}, and this one is {ceiling_m}.
  unscanned: The route starts at the edge of the plan, since no door in it is known to lead outside.
  no_way: The plan shows no way to {room}.
methods:
  room: The rooms of the plan and what joins them
  search: A search over position, angle and the side that the item lies on, against the walls and clear openings
  growing: How much longer and wider the item could be on this route, to 1 cm and up to 30 cm
  level_length: The path of the item's centre, without stairs and lifts
  diagonal: The diagonal of the item's smaller upright side, against the ceiling
assumptions:
  usual_room: No room was named, so it goes to {room}.
  rigid_box: The item is a rigid box of {length_m} by {width_m}, {height_m} high. Nothing bends or comes off.
  preset:
    usual: Sizes that were not given are those of a usual model. Measure your own.
    grand_piano: Sizes that were not given are those of a 1.8 m grand as it travels, on its side and without legs.
    stretcher: Sizes that were not given are those of a usual stretcher with a person on it, without the bearers.
  kept_upright: It stays upright all the way.
  three_sides: It is carried upright, on its side or on end, and tipped where there is room. Skilled movers may gain more by holding it at a slant.
  empty_rooms: Rooms are empty, doors stand wide open, and the ground outside is clear. Skirting, handles, radiators and the movers themselves take no room.
  door_frames: Where the plan gives no clear width, frame and leaf take 10 to 15 cm of a door. Taking the leaf off gains about 4 cm.
  door_heights: A door whose height the plan does not give is at least {least_m} high.
  ceilings: A ceiling whose height the plan does not give is at least {least_m} high.
  stairs: Plans do not give the headroom of stairs; it is at least {least_m}, since people walk up them. Landings are as deep as the flights are wide.
  between_rails: On a stair it stays between the wall and the banister. Lifting it over an open well may still work.
  lift_load: The lift can bear the item's weight.
to_measure:
  spot: The clear width and height at {spot}
  clear_width: The clear width of {spot}, which must be more than {needed_m}
  clear_height: The clear height of {spot}, which must be more than {needed_m}
  headroom: The headroom over {spot}, which must be more than {needed_m}
  stair: The clear width, turns and landings of {spot}
  car: The inside of the car of {spot}, and its door's width and height
  way: The doors, corridors and stairs from the street to {room}
