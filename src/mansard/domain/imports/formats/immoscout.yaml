# ImmoScout24's CSV: positions, counted from 0, under Mansard's column names. What is not listed is not read.
columns: {36: title, 37: commission, 38: currency, 40: commission_terms, 52: postcode, 53: city, 54: country, 67: year_built,
  3: private.scout_id, 17: private.contact_first_name, 18: private.contact_name, 24: private.contact_phone,
  26: private.contact_mobile, 27: private.contact_email}
figures: {61: living_area, 62: usable_area, 63: rooms, 64: bathrooms, 66: total_floors, 85: energy_value, 90: price}
flags: {86: energy_value_includes_hot_water}
strict: [1]
codes:
  1: {status: {0: inactive, 1: active}}
# By the property type at position 2, on which most positions from 60 on depend.
kinds:
  "0":
    fixed: {offer_type: rent, property_type: apartment}
    columns: {65: floor, 79: availability, 88: last_modernised, 94: deposit}
    figures: {77: parking_spaces, 81: bedrooms, 91: service_charge, 92: total_rent, 93: parking_rent, 96: heating_cost}
    flags: {72: balcony_or_terrace, 75: wbs_required, 97: heating_included_in_service_charge}
    features: {70: Aufzug, 73: Gartennutzung, 74: Einbauküche, 82: barrierefrei, 87: Gäste-WC, 89: Keller}
    codes:
      71: {pets: {J: "yes", "N": "no", V: on request}}
  "1":
    fixed: {offer_type: rent, property_type: house}
    columns: {94: deposit}
    figures: {65: plot, 91: service_charge, 92: total_rent}
  "2":
    fixed: {offer_type: sale, property_type: apartment}
    columns: {65: floor}
  "3":
    fixed: {offer_type: sale, property_type: house}
    columns: {74: availability, 80: last_modernised}
    figures: {65: plot, 76: bedrooms, 92: rental_income, 93: parking_price}
    features: {77: barrierefrei, 87: Gäste-WC, 89: Keller}
