# What a wheelchair needs, in metres. The figures come from secondary sources: check them against the standard's own
# text before relying on one in a dispute. Those marked "unconfirmed" were confirmed by no source.
standards:
  ada:
    title: ADA 2010
    source: 2010 ADA Standards for Accessible Design, 303, 304, 403, 404, 405 and 408
    date: 2010-09
    also_called: [ada standards]
    door_m: 0.815
    entrance_m: 0.815
    corridor_m: 0.915
    turning: {form: circle, size_m: 1.525}
    threshold_m: 0.013
    ramp_percent: 8.34  # 1:12
    ramp_width_m: 0.915  # unconfirmed
    lift: {door_m: 0.815, car_m: [1.065, 1.37]}  # a limited-use lift; unconfirmed
  din_18040_2:
    title: DIN 18040-2
    source: DIN 18040-2, Barrierefreies Bauen, Wohnungen; the basic level
    date: 2011-09
    also_called: [din, din 18040, barrierefrei]
    door_m: 0.80
    entrance_m: 0.90
    corridor_m: 1.20
    turning: {form: square, size_m: 1.20}
    threshold_m: 0.02  # none is wanted; this much where it cannot be avoided
    ramp_percent: 6
    ramp_width_m: 1.20  # unconfirmed
    lift: {door_m: 0.90, car_m: [1.10, 1.40]}  # type 2 of EN 81-70; unconfirmed
  din_18040_2_r:
    title: DIN 18040-2 R
    source: DIN 18040-2, Barrierefreies Bauen, Wohnungen; level R, for unrestricted use with a wheelchair
    date: 2011-09
    also_called: [din r, din 18040 r, din wheelchair, din 18040-2 wheelchair, rollstuhlgerecht]
    door_m: 0.90
    entrance_m: 0.90
    corridor_m: 1.20
    turning: {form: square, size_m: 1.50}
    threshold_m: 0.02
    ramp_percent: 6
    ramp_width_m: 1.20  # unconfirmed
    lift: {door_m: 0.90, car_m: [1.10, 1.40]}  # unconfirmed
  part_m:
    title: Part M
    source: Approved Document M, volume 1, category M4(1), England
    date: 2016-03
    also_called: [approved document m, m4(1)]
    door_m: 0.75
    entrance_m: 0.775
    corridor_m: 0.90
    turning: {form: circle, size_m: 1.50}  # unconfirmed
    threshold_m: 0.015  # unconfirmed
    ramp_percent: 8.34  # 1:12; unconfirmed
    ramp_width_m: 0.90  # unconfirmed
    lift: {door_m: 0.80, car_m: [0.90, 1.25]}  # unconfirmed

by_country: {US: ada, DE: din_18040_2, AT: din_18040_2, CH: din_18040_2, GB: part_m, IE: part_m}
elsewhere: ada
# The level that a claim such as "wheelchair accessible" is held to, where a standard has a stricter one.
for_wheelchairs: {din_18040_2: din_18040_2_r}

# A person's own chair: our rules of thumb. It turns in a circle as wide as its diagonal.
chair:
  usual_m: {width: 0.70, length: 1.20}
  spare_m: {door: 0.05, corridor: 0.15, turning: 0.10, lift: 0.10}

# A cupboard is reached into, not entered.
largest_cupboard_m2: 1.5
# What a row of fixtures along one wall takes from a bathroom or kitchen.
fixtures_depth_m: 0.6
