# Rules of thumb of the removal trade and usual catalogue sizes, as of 2026. No standard confirms them.

# Metres, as the item stands in use. `keep_upright` is the default for that item.
items:
  upright_piano: {length_m: 1.50, width_m: 0.60, height_m: 1.25}
  # A 1.8 m grand travels on its long side, without legs and lyre.
  grand_piano: {length_m: 1.85, width_m: 0.50, height_m: 1.55}
  sofa: {length_m: 2.20, width_m: 0.95, height_m: 0.75}
  two_seat_sofa: {length_m: 1.60, width_m: 0.90, height_m: 0.75}
  armchair: {length_m: 0.90, width_m: 0.85, height_m: 0.75}
  bed: {length_m: 2.00, width_m: 1.60, height_m: 0.35}
  single_bed: {length_m: 2.00, width_m: 0.90, height_m: 0.35}
  care_bed: {length_m: 2.15, width_m: 1.02, height_m: 0.80}
  wardrobe: {length_m: 1.20, width_m: 0.60, height_m: 2.00}
  dining_table: {length_m: 1.80, width_m: 0.90, height_m: 0.75}
  desk: {length_m: 1.60, width_m: 0.80, height_m: 0.74}
  fridge: {length_m: 0.65, width_m: 0.60, height_m: 1.85, keep_upright: true}
  washing_machine: {length_m: 0.60, width_m: 0.60, height_m: 0.85, keep_upright: true}
  # Carried level, with a person on it.
  stretcher: {length_m: 2.00, width_m: 0.58, height_m: 1.00, keep_upright: true}

other_names: {piano: upright_piano, couch: sofa, double_bed: bed, hospital_bed: care_bed, refrigerator: fridge}

# Where an item goes when nobody says: the largest room of the first of these kinds that the plan has.
room_for:
  bed: [bedroom]
  single_bed: [bedroom]
  care_bed: [bedroom]
  wardrobe: [bedroom]
  stretcher: [bedroom]
  dining_table: [dining]
  desk: [office]
  fridge: [kitchen]
  washing_machine: [utility, bathroom, kitchen]
usual_rooms: [living, dining, bedroom, office, meeting]

# What the plan gives only roughly, as [least, most]. A result that hangs on one of these is a warning.
estimates:
  door_frame_takes_height_m: [0.0, 0.05]
  shaft_wider_than_car_m: [0.40, 0.70]
  shaft_deeper_than_car_m: [0.30, 0.60]

# What the plan does not give at all, as [least, most]. A result that hangs on one of these is unknown.
unknowns:
  door_height_m: [1.90, 2.50]
  ceiling_m: [2.10, 4.00]
  # The least is what any stair that people walk up must have.
  stair_headroom_m: [1.90, 3.20]
  stair_width_m: [0.60, 1.50]
  car_width_m: [0.80, 1.60]
  car_depth_m: [0.80, 2.40]
  car_height_m: [2.00, 2.40]
  lift_door_width_m: [0.70, 1.30]
  lift_door_height_m: [1.95, 2.30]

stair_pitch_degrees: 35
