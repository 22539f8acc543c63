# Rightmove's BLM, version 3: its fields under Mansard's column names, and what its codes mean.
columns: {AGENT_REF: id, SUMMARY: summary, DESCRIPTION: description, BEDROOMS: bedrooms, BATHROOMS: bathrooms, PRICE: price,
  DISPLAY_ADDRESS: address, PUBLISHED_FLAG: published, LET_DATE_AVAILABLE: available_from, LET_BOND: deposit,
  COUNCIL_TAX_BAND: council_tax_band, LIVING_ROOMS: reception_rooms, LET_CONTRACT_IN_MONTHS: contract_months,
  ADMINISTRATION_FEE: commission, ANNUAL_GROUND_RENT: annual_ground_rent, ANNUAL_SERVICE_CHARGE: annual_service_charge,
  TENURE_UNEXPIRED_YEARS: lease_years_remaining, MIN_SIZE_ENTERED: area, MEDIA_VIRTUAL_TOUR_00: virtual_tour}
zero_is_absent: [LET_BOND, BATHROOMS, LIVING_ROOMS, LET_CONTRACT_IN_MONTHS, TENURE_UNEXPIRED_YEARS, MIN_SIZE_ENTERED]
lettings_only: [LET_DATE_AVAILABLE, LET_BOND, LET_FURN_ID, LET_RENT_FREQUENCY, LET_CONTRACT_IN_MONTHS]
# A code that is not listed passes through in these, so that the row is reported instead of misread.
strict: [TRANS_TYPE_ID, STATUS_ID]
codes:
  TRANS_TYPE_ID: {offer_type: {1: sale, 2: rent}}
  STATUS_ID: {status: {0: available, 1: sold subject to contract, 2: sold subject to contract, 3: under offer, 4: reserved,
    5: let agreed, 6: sold, 7: let}}
  LET_RENT_FREQUENCY: {price_period: {0: week, 1: month, 2: quarter, 3: year, 5: per person per week}}
  LET_FURN_ID: {furnishing: {0: furnished, 1: part furnished, 2: unfurnished, 4: furnished or unfurnished}}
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
      52: house, 56: maisonette, 80: restaurant, 83: restaurant, 86: factory, 137: shop, 178: office, 184: office, 187: shop,
      190: shop, 238: warehouse}
# Features such as "Tenure: leasehold" that fill a field.
labelled_features: {tenure: tenure, council tax band: council_tax_band, epc rating: energy_class}
street_words: [road, street, lane, way, close, avenue, drive, crescent, court, place, gardens, terrace, square, north, south, east, west]
