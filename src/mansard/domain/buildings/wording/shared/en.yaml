values:
  more: "{count} more"
  is_true: "yes"
  is_false: "no"
  is_none: not known
uses: {residential: residential, business: business}
the_room:
  living: the living room
  dining: the dining room
  bedroom: the bedroom
  kitchen: the kitchen
  bathroom: the bathroom
  hall: the hall
  named: "{room}"

# What the access checks have in common.
access:
  door: door
  opening: opening
  stair: stairs
  ramp: ramp
  lift: the lift
  between: the {thing} between {one} and {other}
  from_outside: the {thing} from outside to {room}
  at: the {thing} at {room}
  doors: "{count} doors ({rooms})"
  stairs: "{count} flights of stairs"
  on_the_way: "{what}, on the way to {rooms}"
  range: "{least_m} to {most_m}"
  own_size: a size of {width_m} by {length_m}
barriers:
  stairs: stairs
  step: a step
  threshold: a high threshold
  ramp: an unsuitable ramp
  door: a narrow door
  corridor: a narrow corridor
  lift: a narrow lift door
  car: a small lift
findings:
  door_narrow: "Too narrow: {what}. The clear width is {width_m}, and {needed_m} is needed."
  door_narrow_estimated: "Too narrow: {what}. The clear width is about {least_m} to {most_m}, and {needed_m} is needed."
  door_doubtful: "May be too narrow: {what}. The clear width is about {least_m} to {most_m}, and {needed_m} is needed."
  door_tight: "Tight: {what}. Its {width_m} is just enough, but {needed_m} would leave room for hands."
  corridor_narrow: "Too narrow: {what}. The way through narrows to {width_m}, and {needed_m} is needed."
  corridor_tight: "Tight: {what}. It narrows to {width_m}, which is just enough, but {needed_m} would leave room to steer."
  turn_tight: "A tight turn: {what}. With {depth_m} of floor in front of it, something {length_m} long may have to shunt, or may not get round."
  ramp_narrow: "Too narrow: {what}. It is {width_m} wide, and {needed_m} is needed."
  ramp_tight: "Tight: {what}. Its {width_m} is just enough, but {needed_m} would leave room to steer."
  ramp_steep: "Too steep: {what}. It rises by {slope_percent}; at the {allowed_percent} allowed it would be {needed_m} long."
  ramp_width_unknown: The plan does not give the width of {what}.
  slope_unknown: The plan does not give the slope of {what}.
  stairs: "Not step-free: {what}."
  step: "A step of {height_m}: {what}. At most {allowed_m} is allowed."
  threshold: "A threshold of {height_m}: {what}. At most {allowed_m} is allowed."
  step_unknown: The plan does not say whether there is a step up to {what}.
  threshold_unknown: The plan does not say whether there is a threshold at {what}.
  lift_door_narrow: "Lift door too narrow: {what}. The clear width is {width_m}, and {needed_m} is needed."
  lift_door_narrow_estimated: "Lift door too narrow: {what}. The clear width is about {least_m} to {most_m}, and {needed_m} is needed."
  lift_door_doubtful: "Lift door may be too narrow: {what}. The clear width is about {least_m} to {most_m}, and {needed_m} is needed."
  lift_door_tight: "Tight lift door: {what}. Its {width_m} is just enough, but {needed_m} would leave room for hands."
  lift_door_unknown: The plan does not give the door width of {what}.
  car_narrow: "Lift car too small: {what}. It measures {short_m} by {long_m}, and {needed_short_m} by {needed_long_m} is needed."
  car_narrow_estimated: "Lift car too small: {what}. Its shaft holds at most {short_m} by {long_m}, and {needed_short_m} by {needed_long_m} is needed."
  car_doubtful: "Lift car may be too small: {what}. Its shaft holds at most {short_m} by {long_m}, and {needed_short_m} by {needed_long_m} is needed."
  car_tight: "Tight lift car: {what}. At {short_m} by {long_m} there is little to spare."
  car_unknown: The plan does not give the size of the car of {what}.
methods:
  counted: Counted in the plan
  needed: What the standard, or the size checked, calls for
  stated_in_plan: As the plan states it
  not_in_plan: The plan does not hold this
  from_nominal: Estimated from the door's nominal width, less what its frame and open leaf take
  from_shaft: Estimated from the shaft, less what guides and doors take
  floor_levels: The difference between the two rooms' floor levels
  corner_formula: The longest box of the width checked that turns a right angle into the doorway
  widest_disc: The largest circle that can move across the room, to 5 mm
assumptions:
  standard: The limits are those of {standard}.
  default_standard: The limits are those of {standard}, as none was chosen. They serve as a yardstick, and may not be the law for this building.
  chair: The wheelchair, walking frame or pram is taken to measure {width_m} by {length_m}. It should have {door_m} to spare in a door and {corridor_m} in a corridor.
  usual_chair: Only one side was given; the other is that of a usual wheelchair.
to_measure:
  clear_width: The clear width of {what}, at the narrowest point with any door fully open
  slope: The length and rise of {what}
  threshold: The height of the threshold at {what}
  entrance_step: Any step between the street and {what}
  car: The inside width and depth of the car of {what}
