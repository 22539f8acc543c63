# For a city's rollup: the metric that ranks buildings with the same verdict, and those that may be added up.
room_census: {more_is_better: room_area_m2, totals: [rooms, doors, room_area_m2]}
door_widths: {less_is_better: doors_too_narrow, totals: [doors, doors_too_narrow, doors_in_doubt]}
turning_space: {less_is_better: rooms_too_small, totals: [rooms_checked, rooms_too_small]}
step_free_route: {less_is_better: barriers, totals: [rooms_checked, rooms_without_barrier, barriers]}
furniture_fit: {more_is_better: spare_m}
egress_routes: {less_is_better: longest_route_m, totals: [dead_ends, rooms_over_limit, rooms_with_one_way_out]}
escape_windows: {less_is_better: failing, totals: [checked, failing, unproven]}
fire_preplan: {less_is_better: fire_flow_gpm, totals: [floor_area_m2, sleeping_rooms]}
smoke_simulation: {more_is_better: least_spare_s, totals: [rooms_cut_off]}
storm_refuge: {more_is_better: capacity, totals: [candidate_rooms, capacity, glazing_m2]}
flood_exposure: {less_is_better: flooded_area_m2, totals: [flooded_rooms, flooded_area_m2]}
