# The fields that a message can state, by the kind of value. Names follow the Listing model where it has one.
# Amounts are Decimals. Rents and charges are monthly; `advertised_amount` and `advertised_period` keep another period.
money: [price, advertised_amount, rate, deposit, service_charge, heating_cost, total_rent, rental_income]
# In m². `area_m2` is the carpet or living area where several are given, and the plot only for land.
area: [area_m2, plot_m2, carpet_m2, built_up_m2, super_built_up_m2]
# In metres. `height_m` is the ceiling or clear height.
length: [frontage_m, height_m, road_width_m]
number: [bedrooms, rooms, bathrooms, deposit_months, power_kw, energy_value]
count: [floor, total_floors, balconies, parking, washrooms, seats, cabins, docks, open_sides, lock_in_months, year_built]
flag: [negotiable, price_on_request, pantry, pre_leased, corner, boundary_wall, rera_exempt, energy_exempt]
choice:
  family: [home, office, retail, land, industrial]
  offer_type: [sale, rent]
  subtype: [studio, apartment, duplex, penthouse, jodi, independent_floor, independent_house, villa, holiday_home, row_house,
    office, coworking, shop, showroom, restaurant, plot, farmland, warehouse, factory, workshop]
  advertised_period: [day, week, month, quarter, year]
  area_basis: [carpet, built_up, super_built_up, living, usable, plot]
  furnishing: [furnished, semi_furnished, unfurnished]
  tenure: [freehold, leasehold, share_of_freehold, cooperative_society, power_of_attorney]
  fit_out: [bare_shell, warm_shell, fitted]
  retail_location: [mall, street]
  land_use: [residential, commercial, industrial, agricultural, non_agricultural, mixed]
  facing: [north, north_east, east, south_east, south, south_west, west, north_west]
  pets: ["yes", "no", on_request]
  energy_certificate: [consumption, demand]
date: [available_from]
list: [features, lacks, suitable_trades]
# `property_type` and `features` use the catalogue's names. `rate_unit` is an area unit such as sqft.
# `availability` is "immediately", "under construction" or the broker's words. `heating` is the main fuel.
text: [property_type, currency, rate_unit, availability, flooring, view, dimensions, project, tower, unit, locality, city,
  country, postcode, address, rera_number, rera_agent_number, energy_class, heating, council_tax_band, commission,
  owner_name, owner_contact, brokerage]
