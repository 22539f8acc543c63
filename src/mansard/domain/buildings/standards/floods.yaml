# Rules of thumb, as of 2026. The margin is the one foot of freeboard that is usual in US flood codes.
margin_m: 0.30
# From this depth, the water's pressure can keep a door from opening.
traps_from_m: 0.30
services_in: [plant, utility]
no_storage_in: [balcony, stair, bathroom, toilet, plant]
