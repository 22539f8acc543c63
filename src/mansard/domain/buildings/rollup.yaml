# For a city's rollup: the metric that ranks buildings with the same verdict, and those that may be added up.
room_census: {more_is_better: room_area_m2, totals: [rooms, doors, room_area_m2]}
