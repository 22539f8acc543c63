# What differs between countries. `other` serves those not listed and fills what a country leaves out.
other:
  locale: en
  area_unit: m2
  rooms_field: bedrooms
  deposit_months: [1, 2, 3]
  choices: {tenure: [freehold, leasehold], area_basis: [living, usable, built_up]}
  # Offered for a home, unless the agency has imported a list of its own.
  features: [balcony, garden, terrace, parking, lift, fitted_kitchen, dishwasher, washing_machine, bathtub, shower,
    central_heating, double_glazing, wooden_floors, natural_light, quiet_location, near_transport]
IN:
  currency: INR
  locale: en_IN
  area_unit: sqft
  says_bhk: true
  rate_period: month
  short_money: {Cr: 10000000, L: 100000}
  deposit_months: [2, 3, 6]
  choices: {tenure: [freehold, leasehold, cooperative_society, power_of_attorney], area_basis: [carpet, built_up, super_built_up]}
  defaults: {home: {furnishing: semi_furnished}}
  plausible: {sale: [300000, 20000000000], rent: [2000, 10000000]}
  features: null
DE:
  currency: EUR
  rate_period: month
  rooms_field: rooms
  defaults: {home: {area_basis: living}}
  plausible: {sale: [10000, 200000000], rent: [100, 200000]}
  features: [balcony, terrace, garden, fitted_kitchen, lift, cellar, parking, bathtub, shower, guest_toilet, wooden_floors,
    underfloor_heating, step_free, natural_light, quiet_location, near_transport]
GB:
  currency: GBP
  locale: en_GB
  area_unit: sqft
  deposit_months: [1]
  deposit_weeks: [5]
  choices: {tenure: [freehold, leasehold, share_of_freehold]}
  plausible: {sale: [10000, 200000000], rent: [200, 200000]}
US:
  currency: USD
  locale: en_US
  area_unit: sqft
  deposit_months: [1, 2]
  plausible: {sale: [10000, 200000000], rent: [200, 200000]}
  features: [air_conditioning, garage, parking, garden, balcony, terrace, pool, gym, dishwasher, washing_machine, fireplace,
    wooden_floors, lift, natural_light, quiet_location, near_transport]
