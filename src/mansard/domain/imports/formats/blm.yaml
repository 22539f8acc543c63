# Rightmove's BLM, version 3: its fields under Mansard's column names, and what its codes mean.
columns: {AGENT_REF: id, SUMMARY: summary, DESCRIPTION: description, BEDROOMS: bedrooms, PRICE: price, DISPLAY_ADDRESS: address,
  PUBLISHED_FLAG: published, LET_DATE_AVAILABLE: available_from, COUNCIL_TAX_BAND: council_tax_band,
  ADMINISTRATION_FEE: commission, MEDIA_VIRTUAL_TOUR_00: virtual_tour, COUNTRY_CODE: country, OS_TOWN_CITY: city,
  OS_REGION: region, ZIPCODE: postcode, ADDRESS_1: private.first_address_line, HOUSE_NAME_NUMBER: private.first_address_line,
  EXACT_LATITUDE: private.latitude, EXACT_LONGITUDE: private.longitude}
figures: {LET_BOND: deposit, BATHROOMS: bathrooms, LIVING_ROOMS: reception_rooms, LET_CONTRACT_IN_MONTHS: contract_months,
  ANNUAL_GROUND_RENT: annual_ground_rent, ANNUAL_SERVICE_CHARGE: annual_service_charge, MIN_SIZE_ENTERED: area,
  MAX_SIZE_ENTERED: area, TENURE_UNEXPIRED_YEARS: lease_years_remaining, SHARED_OWNERSHIP_PERCENTAGE: shared_ownership_percent}
flags: {LET_BILL_INC_WATER: water_included, LET_BILL_INC_GAS: gas_included, LET_BILL_INC_ELECTRICITY: electricity_included,
  LET_BILL_INC_TV_LICENCE: tv_licence_included, LET_BILL_INC_INTERNET: internet_included, COUNCIL_TAX_INCLUDED: council_tax_included,
  COUNCIL_TAX_EXEMPT: council_tax_exempt}
features: {LET_WASHING_MACHINE_FLAG: washing machine, LET_DISHWASHER_FLAG: dishwasher, LET_BURGLAR_ALARM_FLAG: alarm}
lettings_only: [LET_DATE_AVAILABLE, LET_BOND, LET_FURN_ID, LET_RENT_FREQUENCY, LET_CONTRACT_IN_MONTHS, LET_TYPE_ID]
strict: [TRANS_TYPE_ID, STATUS_ID, LET_RENT_FREQUENCY]
codes:
  TRANS_TYPE_ID: {offer_type: {1: sale, 2: rent}}
  STATUS_ID: {status: {0: available, 1: sold subject to contract, 2: sold subject to contract, 3: under offer, 4: reserved,
    5: let agreed, 6: sold, 7: let}}
  LET_RENT_FREQUENCY: {price_period: {0: week, 1: month, 2: quarter, 3: year, 5: per person per week}}
  LET_FURN_ID: {furnishing: {0: furnished, 1: part furnished, 2: unfurnished, 4: furnished or unfurnished}}
  LET_TYPE_ID: {let_type: {1: long term, 2: student, 3: short term, 4: commercial}}
  TENURE_TYPE_ID: {tenure: {1: freehold, 2: leasehold, 3: feudal, 4: commonhold, 5: share of freehold}}
  AREA_SIZE_UNIT_ID: {area_unit: {1: sqft, 2: m2, 3: acre, 4: hectare}}
  NEW_HOME_FLAG: {new_build: {"Y": "yes"}}
  PRICE_QUALIFIER:
    price_on_request: {1: "yes"}
    price_qualifier: {2: guide price, 3: fixed price, 4: offers in excess of, 5: offers in the region of, 6: sale by tender,
      7: from, 9: shared ownership, 10: offers over, 11: "part buy, part rent", 12: shared equity}
  PROP_SUB_ID:
    property_type: {1: terraced house, 2: terraced house, 3: semi-detached house, 4: detached house, 5: mews, 6: house,
      7: apartment, 8: apartment, 9: studio, 10: maisonette, 11: maisonette, 12: bungalow, 13: bungalow, 14: bungalow,
      15: bungalow, 16: mobile home, 20: plot, 21: detached house, 22: town house, 23: cottage, 24: chalet, 26: house, 27: villa,
      28: apartment, 29: penthouse, 43: barn conversion, 44: apartment, 48: house share, 49: flat share, 50: park home,
      30: house, 45: parking space, 46: sheltered housing, 47: retirement property, 51: garage, 52: house, 53: house, 56: maisonette,
      59: apartment, 62: house, 65: house, 68: barn, 71: house, 74: house, 77: house, 80: restaurant, 83: restaurant, 86: factory,
      92: house, 95: house, 101: apartment, 107: farmland, 110: house, 113: house, 116: house, 117: mobile home, 118: cottage,
      119: cottage, 120: house, 121: house, 125: house, 128: detached house, 131: semi-detached house, 134: restaurant, 137: shop,
      140: house, 141: houseboat, 142: hotel room, 178: office, 184: office, 187: shop,
      190: shop, 238: warehouse}
# Features such as "Tenure: leasehold" that fill a field.
labelled_features: {tenure: tenure, council tax band: council_tax_band, epc rating: energy_class}
street_words: [road, street, lane, way, close, avenue, drive, crescent, court, place, gardens, terrace, square, north, south, east, west]
