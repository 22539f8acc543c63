# What each label accepts. `takes`: money, area, ordinal, a measure of vocabulary.yaml, or bare for a figure without one.
# `range` limits bare figures. `before` and `after` say how strongly a label there claims a figure; 0 is never.
rent: {takes: [money, bare], before: 5, after: 3}
offered: {takes: [money, bare], before: 1, after: 1}
price: {takes: [money, bare], before: 4, after: 2}
sale_price: {takes: [money, bare], before: 5, after: 3}
rate: {takes: [money, bare], before: 3, after: 0}
deposit: {takes: [money, bare, months, weeks, m], before: 5, after: 4}
service_charge: {takes: [money, bare], before: 5, after: 3.5}
heating_cost: {takes: [money, bare], before: 5, after: 3}
total_rent: {takes: [money, bare], before: 5, after: 4}
rental_income: {takes: [money, bare], range: [200, 1000000000], before: 5, after: 2}
other_cost: {takes: [money, bare], range: [20, 1000000000], before: 4, after: 2}
brokerage: {takes: [money, bare, months, weeks], before: 5, after: 3}
carpet_m2: &area {takes: [area, bare], range: [10, 2000000], before: 5, after: 5}
built_up_m2: *area
super_built_up_m2: *area
living: *area
usable: *area
plot_m2: {takes: [area], before: 3, after: 4}
size: {takes: [area, bare], range: [10, 2000000], before: 3, after: 2}
other_area: {takes: [area], before: 1, after: 3}
bedrooms: {takes: [bare], range: [0, 20], before: 3, after: 7}
rk: {takes: [bare], range: [1, 1], before: 0, after: 7}
rooms: {takes: [bare], range: [1, 40], before: 3, after: 6}
bathrooms: {takes: [bare], range: [0, 20], before: 3, after: 6}
floor: {takes: [bare, ordinal], range: [0, 130], before: 4, after: 5}
total_floors: {takes: [bare], range: [1, 130], before: 3, after: 5}
balconies: {takes: [bare], range: [0, 9], before: 3, after: 6}
parking: {takes: [bare], range: [0, 40], before: 3, after: 6}
seats: {takes: [bare], range: [1, 5000], before: 3, after: 6}
cabins: {takes: [bare], range: [0, 99], before: 3, after: 6}
docks: {takes: [bare], range: [0, 99], before: 3, after: 6}
open_sides: {takes: [bare], range: [1, 4], before: 3, after: 6}
lock_in_months: {takes: [months, years], before: 5, after: 4}
year_built: {takes: [bare], range: [1500, 2100], before: 6, after: 4}
frontage_m: &length {takes: [ft, m], before: 4, after: 4}
height_m: *length
road_width_m: *length
power_kw: {takes: [hp, kw], before: 4, after: 4}
energy_value: {takes: [kwh, bare], range: [1, 600], before: 5, after: 0}
