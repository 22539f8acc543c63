# Invented listings. `shared` holds what all in this file have in common.
shared: {country: GB, currency: GBP}
listings:
  - {id: LON-1101, title: Two-bedroom garden flat in Islington, property_type: apartment, offer_type: rent, price: 2600,
     advertised: {amount: 600, period: week}, deposit: 3000, city: London, locality: Islington, postcode: N1, area_m2: 68,
     bedrooms: 2, bathrooms: 1, floor: 0, furnishing: furnished, energy_class: D, council_tax_band: E, pets: on_request,
     available_from: 2027-02-08, features: [garden, dishwasher, washing machine], lacks: [parking], description: "
       The flat takes up the ground floor of a Victorian terrace and has its own front door. The rent is £600 per week. Bills and
       council tax are not included. French doors lead to a private walled garden. The landlord will consider a pet on request.
       Highbury & Islington station is seven minutes away on foot."}
  - {id: LON-1102, title: One-bedroom riverside apartment in Canary Wharf, property_type: apartment, offer_type: sale,
     price: 525000, advertised: {amount: 525000, qualifier: offers in excess of}, city: London, locality: Canary Wharf,
     postcode: E14, area_m2: 52, bedrooms: 1, bathrooms: 1, floor: 18, total_floors: 32, year_built: 2016, tenure: leasehold,
     energy_class: B, council_tax_band: E, features: [balcony, lift, concierge, gym, river view, no onward chain], description: "
       The apartment looks west along the Thames. The lease has 988 years remaining. Ground rent is £450 a year. The service
       charge is estimated at £4,300 a year. The building has an EWS1 certificate with an A1 rating. Residents have the use of a
       gym and a 24-hour concierge."}
  - {id: LON-1103, title: Corner shop unit in Hackney, family: retail, property_type: shop, offer_type: rent, price: 3500,
     advertised: {amount: 42000, period: year, qualifier: plus VAT}, city: London, locality: Hackney, postcode: E8, area_m2: 74,
     floor: 0, energy_class: C, availability: immediately, features: [shop window, cellar], description: "
       The unit has windows on two streets. The rent is £42,000 a year plus VAT. Business rates are estimated at £14,500 a year.
       A new ten-year lease is offered with a break in year five. There is no extraction, so hot food cannot be cooked here."}
  - {id: MAN-1201, title: Two-bedroom mill conversion in Ancoats, property_type: apartment, offer_type: rent, price: 1450,
     deposit: 1670, city: Manchester, locality: Ancoats, postcode: M4, area_m2: 75, bedrooms: 2, bathrooms: 2, floor: 3,
     furnishing: unfurnished, heating: electric, energy_class: C, council_tax_band: D, pets: "yes", available_from: 2027-01-20,
     features: [lift, parking, bike storage, en-suite], description: "
       Exposed brick and iron columns run through this former cotton mill. One secure parking space is included in the rent.
       Cats and dogs are welcome. Both bedrooms are doubles, which suits sharers. Heating is by electric panel radiators.
       The New Islington tram stop is 300 metres away."}
  - {id: MAN-1202, title: Trade warehouse in Trafford Park, family: industrial, property_type: warehouse, offer_type: sale,
     price: 1150000, advertised: {amount: 1150000, qualifier: plus VAT}, city: Manchester, locality: Trafford Park,
     area_m2: 980, tenure: freehold, features: [roller door, three-phase power, parking], details: {clear_height_m: 7},
     description: "
       A steel-framed unit with a fenced yard and twelve parking spaces. The eaves are seven metres high. Two electric roller
       doors open onto the yard. The roof sheets contain asbestos cement, and a survey is available. It is sold with vacant possession."}
  - {id: BRS-1301, title: Three-bedroom Victorian terrace in Southville, property_type: terraced_house, offer_type: sale,
     price: 565000, advertised: {amount: 565000, qualifier: guide price}, city: Bristol, locality: Southville, postcode: BS3,
     area_m2: 104, bedrooms: 3, bathrooms: 1, year_built: 1895, tenure: freehold, energy_class: D, council_tax_band: C,
     features: [garden, fireplace, double glazing], lacks: [garage], description: "
       The house keeps its fireplaces and tiled hall. The rear garden faces south. A new gas boiler was fitted in 2023. Plans
       for a loft conversion have been drawn but are not approved. Parking is on the street with a resident's permit. The sellers
       have found their next home."}
  - {id: EDI-1401, title: Tenement flat in Marchmont, property_type: apartment, offer_type: rent, price: 1950, deposit: 1950,
     city: Edinburgh, locality: Marchmont, postcode: EH9, area_m2: 98, bedrooms: 3, bathrooms: 1, floor: 2, furnishing: furnished,
     energy_class: C, council_tax_band: E, pets: "no", available_from: 2027-06-01, features: [garden, high ceilings],
     lacks: [lift], description: "
       A bay-windowed flat one street from the Meadows. It holds an HMO licence for three people. Students are welcome with a
       UK guarantor. The garden at the back is shared with the stair. Pets are not permitted."}
  - {id: YRK-1501, title: Detached bungalow in Haxby, property_type: bungalow, offer_type: sale, price: 385000, city: York,
     locality: Haxby, area_m2: 88, plot_m2: 460, bedrooms: 2, bathrooms: 1, year_built: 1974, tenure: freehold, energy_class: D,
     council_tax_band: D, features: [garden, garage, conservatory, step-free access, no onward chain], description: "
       The bungalow stands at the end of a cul-de-sac. A ramp leads to the front door and the bathroom is a wet room. The
       driveway takes two cars in front of the garage. The kitchen would benefit from updating. The owners know of no flooding."}
  - {id: LDS-1601, title: Four-bedroom house in Headingley, status: withdrawn, property_type: semi_detached_house,
     offer_type: rent, price: 1800, city: Leeds, locality: Headingley, bedrooms: 4, features: [garden],
     description: A family house with a long garden. The landlord has taken it off the market for repairs.}
