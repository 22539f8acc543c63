title: Smoke spread (screening estimate)
fire: Fire
growths: {slow: slow, medium: medium, fast: fast, ultrafast: ultrafast}
scenarios:
  open: a fire in {room} and the inner doors open
  closed: a fire in {room} and the inner doors closed
  fire_room_open: a fire in {room} and only its doors open
summaries:
  fail: "With {scenario}, smoke or heat closes the way out too soon for {rooms}. {also}"
  warn: "With {scenario}, there is time to get out, but little to spare from {rooms}. {also}"
  pass: With {scenario}, there is time to get out. {also}
  unknown: "With {scenario}, it cannot be said whether there is time to get out of {rooms}. {also}"
  unproven: With {scenario}, there would be time to get out, but that rests on assumed ceiling heights. {also}
also:
  screening: This is a screening estimate.
  no_route: This is a screening estimate, and leaves out rooms for which the plan shows no way out.
sections:
  times: Time until untenable, against the time to get out
lines:
  smoke: "{room}: untenable from smoke after {time_s}; time to be outside: {out_s}"
  heat: "{room}: untenable from heat after {time_s}; time to be outside: {out_s}"
  lasts: "{room}: still tenable after {time_s}; time to be outside: {out_s}"
metrics:
  fire_room: Room on fire
  fire_room_untenable_s: Room on fire untenable after
  alarm_s: Alarm after
  everyone_out_s: Last person outside after
  least_spare_s: Least time to spare
  rooms_untenable: Rooms that become untenable
  rooms_cut_off: Rooms not left in time
  peak_temperature_c: Hottest smoke
  peak_heat_release_kw: Greatest heat release
findings:
  cut_off: "From {room}, one is clear of {tightest} after {leaves_s}, but it is untenable after {lost_s}."
  narrow: "From {room}, one is clear of {tightest} after {leaves_s}, and it is untenable after {lost_s}. The margin is narrow."
  in_time: "From {room}, one is outside after {out_s}. The way stays tenable long enough; {tightest} lasts {lost_s}."
  rooms_cut_off: "The way out is also lost too soon for {rooms}."
  rooms_narrow: "The margin is narrow for {rooms}."
  rooms_in_time: "There is time to get out from {rooms}."
  rooms_stays_clear: "The way out stays tenable to the end of the run for {rooms}."
  rooms_no_route: "The plan shows no way out on foot from {rooms}."
  rooms_run_too_short: "The run ends before people are out of {rooms}. Choose a longer duration."
  no_heights: "A ceiling of {height_m} was assumed for {rooms}."
methods:
  model: Two-zone model of smoke over air in each room; a screening estimate
  escape: Alarm, reaction and the walk from the farthest point, against the two-zone model's times for each room on the way
assumptions:
  screening: This is a screening estimate for comparing cases, such as doors open and closed. It is no fire safety design and no proof of safety.
  validated: The model's smoke temperature and layer height were compared with 14 steady fires in one room with an open door (Steckler and others, 1982), and its plume was chosen with those fires in view.
  not_validated: It has not been validated for growing fires, soot and visibility, lack of oxygen, closed doors, spread between rooms, long corridors or stairs. It leaves out toxic gases, sprinklers, ventilation, wind and the spread of flames.
  fire: The fire starts with a flame in the middle of {room} and grows at a {growth} rate up to {peak_kw}.
  exits_open: The outer doors stand open. Windows stay shut and unbroken.
  exits_closed: Outer doors and windows stay shut and unbroken.
  building: Rooms are lined with plasterboard. Closed doors leak at their edges, do not burn through and are not opened by those who leave. Smoke that passes the edge of the plan is gone.
  tenable: A room is untenable once the smoke is hotter than {overhead_c}, or once at a height of {head_m} it is hotter than {immersed_c} or one sees less than {small_room_visibility_m} ({visibility_m} in rooms over {small_room_m2}).
  alarm: A working smoke alarm in the room on fire is heard everywhere. Without one, people set off much later.
  people: People set off {reaction_s} after the alarm, or at once if they can see the fire. They walk {pace_m} a second, slower on stairs, take the best exit and do not queue.
  starved: After {time_s} the fire runs short of oxygen. A broken window or an opened door would make it grow again.
  flashover: After {time_s} the smoke passes {limit_c} and the whole room may ignite. Later figures understate the danger.
to_measure:
  heights: "The ceiling height of {rooms}"
  no_route: "The way out from {rooms}"
  alarms: Where smoke alarms are fitted, and whether the doors close tightly
