# What a listing of each family holds, on top of `every`.
#   required: must be given.  asked: asked until given or skipped.
#   offered: asked once beside other questions, never on its own.  optional: taken when stated.
# `defaults` fill what is still empty when the card is shown; a market may add its own.
every:
  required: [family, offer_type, city, price, currency, area_m2]
  asked: [locality]
  offered: [project, area_basis, availability]
  optional: [subtype, property_type, tower, unit, address, postcode, country, price_on_request, negotiable, rate, rate_unit, rate_period,
    advertised_amount, advertised_period, deposit, deposit_months, service_charge, commission, available_from, tenure, facing,
    plot_m2, features, lacks, amenities, remarks, rera_number, rera_website, rera_agent_number, rera_exempt, owner_name,
    owner_contact, brokerage, onboarding_type, is_custom_unit]
  defaults: {availability: immediately}

buildings: &buildings [floor, total_floors, carpet_m2, built_up_m2, super_built_up_m2, furnishing, parking, lifts, flooring, view,
  exit_facing, height_m, year_built, heating_cost, total_rent, pre_leased, rental_income, energy_certificate, energy_value,
  energy_class, heating, energy_exempt]

families:
  home:
    subtypes: [apartment, studio, duplex, penthouse, jodi, independent_floor, independent_house, villa, holiday_home, row_house]
    required: [bedrooms, features]
    asked: [bathrooms, floor, total_floors, deposit, tenure]
    offered: [subtype, furnishing]
    optional: [*buildings, rooms, balconies, pets, council_tax_band, lock_in_months, corner]
    defaults: {subtype: apartment}
    least_features: 5
  office:
    subtypes: [office, coworking]
    asked: [floor, fit_out, washrooms]
    offered: [deposit, features]
    optional: [*buildings, rooms, seats, cabins, pantry, lock_in_months]
    defaults: {subtype: office}
  retail:
    subtypes: [shop, showroom, restaurant]
    asked: [floor, retail_location]
    offered: [deposit, features]
    optional: [*buildings, frontage_m, corner, suitable_trades, washrooms, fit_out, lock_in_months, power_kw]
    defaults: {subtype: shop}
  land:
    subtypes: [plot, farmland]
    asked: [land_use, tenure]
    optional: [dimensions, road_width_m, frontage_m, open_sides, boundary_wall, corner]
    defaults: {subtype: plot, area_basis: plot}
    never_asked: [project, area_basis]
  industrial:
    subtypes: [warehouse, factory, workshop]
    asked: [tenure]
    offered: [deposit, features]
    optional: [*buildings, power_kw, docks, washrooms, road_width_m, lock_in_months, boundary_wall]
    defaults: {subtype: warehouse}
    never_asked: [project, area_basis]

# The catalogue's name for a subtype, where it differs.
property_types: {duplex: maisonette, jodi: apartment, independent_floor: apartment, independent_house: house,
  holiday_home: house, row_house: terraced_house, coworking: office, showroom: shop}
