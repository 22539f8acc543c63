# How fields behave. Their kinds and choices are in broker_messages/data/fields.yaml, their names in wording/.

# The order of questions and of the card.
order: [family, subtype, offer_type, project, tower, unit, address, locality, city, postcode, bedrooms, rooms, price,
  price_on_request, rate, advertised_amount, negotiable, deposit, service_charge, heating_cost, total_rent, area_m2, area_basis,
  bathrooms, floor, total_floors, fit_out, washrooms, retail_location, land_use, tenure, furnishing, availability, available_from]
last: [features, lacks, amenities, remarks, owner_name, owner_contact, brokerage, onboarding_type, is_custom_unit]

more_kinds: {amenities: list, lifts: count, rate_period: text, exit_facing: text, remarks: text, rera_website: text, onboarding_type: text,
  is_custom_unit: flag}

# A field exists only where its conditions hold.
only:
  deposit: &rent {offer_type: [rent]}
  deposit_months: *rent
  total_rent: *rent
  rate_period: *rent
  lock_in_months: *rent
  advertised_amount: *rent
  advertised_period: *rent
not_asked:
  - {fields: [tenure], when: {offer_type: [rent]}}
  - {fields: [floor, total_floors, project], when: {subtype: [independent_house, villa, holiday_home, row_house]}}
  - {fields: [area_basis, project], when: {market: [DE, GB, US]}}
  - {fields: [locality], when: {market: [US]}}
  - {fields: [tenure], when: {market: [DE, US]}}
  - {fields: [furnishing], when: {market: [DE, GB, US], offer_type: [sale]}}
answered_by:
  bedrooms: [rooms]
  price: [price_on_request, rate]
  availability: [available_from]
  locality: [address]
  fit_out: [furnishing]
  washrooms: [bathrooms]
  subtype: [bedrooms, rooms]
# What the master's unit will tell, so that it is not asked before the unit is known.
known_from_unit: [subtype, bedrooms, area_m2, area_basis, bathrooms, washrooms, floor, total_floors]

# Stating a field anew drops these, unless the same message restates them.
replaces:
  price: [rate, rate_unit, advertised_amount, advertised_period, price_on_request, total_rent]
  price_on_request: [price, rate, advertised_amount, advertised_period]
  rate: [price, price_on_request, rate_period]
  deposit: [deposit_months]
  deposit_months: [deposit]
  availability: [available_from]
  available_from: [availability]
  subtype: [property_type, family]
  family: [subtype, property_type]
  city: [country, postcode]

# These say what the listing is. A later mention ("near the office") changes them only as a correction.
identity: [family, subtype, property_type, offer_type]
private: [unit, owner_name, owner_contact, brokerage, onboarding_type, is_custom_unit]
# Shown as part of another field.
unshown: [family, property_type, currency, country, area_basis, rate_unit, rate_period, advertised_period, deposit_months]
# Inputs of formulas, which the listing does not keep.
unstored: [rate, rate_unit, rate_period, deposit_months, advertised_amount, advertised_period]
# May be given as "Label: any words".
free_text: [remarks, project, tower, unit, locality, city, address, owner_name, brokerage, rera_website, rera_number,
  rera_agent_number, flooring, view]
counts: {bedrooms: [1, 2, 3, 4, 5], rooms: [1, 2, 3, 4, 5], bathrooms: [1, 2, 3, 4], washrooms: [0, 1, 2, 3]}
# A figure outside its bounds is a slip, and is refused.
bounds: {price: [1, 1.0e+12], deposit: [0, 1.0e+12], area_m2: [1, 1.0e+8], plot_m2: [1, 1.0e+8], bedrooms: [0, 50], rooms: [0, 200],
  bathrooms: [0, 50], washrooms: [0, 200], floor: [-5, 200], total_floors: [0, 200], deposit_months: [0, 60], year_built: [1000, 2200]}
