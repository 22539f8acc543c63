# Invented listings. `shared` holds what all in this file have in common.
shared: {country: IN, currency: INR}
listings:
  - {id: MUM-2101, title: 2 BHK with sea view in Bandra West, property_type: apartment, offer_type: rent, price: 135000,
     deposit: 500000, city: Mumbai, locality: Bandra West, area_m2: 79, area_basis: carpet, bedrooms: 2, bathrooms: 2, floor: 11,
     total_floors: 14, furnishing: furnished, pets: on_request, availability: immediately,
     features: [sea view, lift, parking, air conditioning, modular kitchen], description: "
       The living room and the main bedroom face the sea. Society maintenance is included in the rent. One covered parking space
       is allotted. The lock-in period is twelve months. Pets need the society's consent and are considered on request.
       Water is supplied round the clock."}
  - {id: MUM-2102, title: 3 BHK in a gated complex in Powai, property_type: apartment, offer_type: sale, price: 42500000,
     service_charge: 14000, city: Mumbai, locality: Powai, area_m2: 116, area_basis: carpet, bedrooms: 3, bathrooms: 3, floor: 17,
     total_floors: 28, year_built: 2018, furnishing: semi_furnished, tenure: freehold, availability: ready to move,
     features: [lake view, swimming pool, gym, clubhouse, lift, parking, power backup], details: {facing: east}, description: "
       The flat faces east over Powai Lake. The occupancy certificate has been received. Two podium parking spaces are included.
       Stamp duty and registration are payable in addition to the price. The complex has a pool, a gym and a children's play area."}
  - {id: MUM-2103, title: Fitted office in Andheri East, family: office, property_type: office, offer_type: rent, price: 320000,
     advertised: {amount: 320000, period: month, qualifier: plus GST}, deposit: 1920000, city: Mumbai, locality: Andheri East,
     area_m2: 204, area_basis: carpet, floor: 6, furnishing: furnished, available_from: 2027-02-01,
     features: [air conditioning, meeting room, pantry, power backup, lift, parking], details: {seats: 40, cabins: 3},
     description: "
       The office has 40 workstations, three cabins and a conference room. The lock-in period is three years. The rent rises by
       5% each year. Common area charges are billed separately. The metro station is a four-minute walk away."}
  - {id: BLR-2201, title: 2 BHK near the metro in Indiranagar, property_type: apartment, offer_type: rent, price: 52000,
     service_charge: 4000, deposit: 250000, city: Bengaluru, locality: Indiranagar, area_m2: 107, area_basis: built_up,
     bedrooms: 2, bathrooms: 2, floor: 2, total_floors: 4, furnishing: semi_furnished, pets: "yes", available_from: 2027-01-10,
     features: [balcony, lift, parking, power backup, fitted wardrobes], description: "
       A quiet flat on a tree-lined cross road, 600 metres from the metro. Water comes from both the Cauvery supply and a
       borewell. Power backup covers lights and fans but not air conditioners. Pets are welcome. The notice period is two months."}
  - {id: BLR-2202, title: 4 BHK villa in Whitefield, property_type: villa, offer_type: sale, price: 56000000, city: Bengaluru,
     locality: Whitefield, area_m2: 316, area_basis: built_up, plot_m2: 372, bedrooms: 4, bathrooms: 5, year_built: 2014,
     tenure: freehold, features: [garden, parking, clubhouse, swimming pool, servant room, solar panels], description: "
       The villa stands on a corner plot in a gated community of sixty homes. It has an A khata and a clear title. The room on
       the roof was added later and is not approved. The pool and clubhouse are shared. Two international schools are within
       three kilometres."}
  - {id: PUN-2301, title: Residential plot in Wagholi, family: land, property_type: plot, offer_type: sale, price: 7800000,
     city: Pune, locality: Wagholi, plot_m2: 279, tenure: freehold, availability: immediately, features: [boundary wall],
     details: {land_use: residential, road_width_m: 12}, description: "
       A level plot on a twelve-metre road, open on two sides. It has been converted to non-agricultural use. Electricity reaches
       the boundary. A municipal water connection is expected but has not been sanctioned."}
  - {id: GUR-2401, title: High-street shop on Golf Course Road, family: retail, property_type: shop, offer_type: sale,
     price: 31000000, city: Gurugram, locality: Sector 54, area_m2: 58, area_basis: carpet, floor: 0,
     features: [shop window, power backup, parking], details: {pre_leased: true, frontage_m: 6}, description: "
       The shop is let to a pharmacy until March 2031. The tenant pays ₹1,55,000 a month. The frontage is six metres wide.
       Visitors park free in the basement."}
  - {id: THN-2501, title: Godown in Bhiwandi, status: sold, family: industrial, property_type: warehouse, offer_type: sale,
     price: 48000000, city: Thane, locality: Bhiwandi, area_m2: 1400, features: [loading dock],
     description: A warehouse with four docks near the Nashik highway.}
