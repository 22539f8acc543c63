# Invented projects and registration numbers. The second layout on floor 12 is unit 1202, and on floor 0 unit G02.
- {name: Aurelia Three Sixty West, developer: Aurelia Realty, family: home, city: Mumbai, sub_region: South Mumbai, locality: Worli,
   address: 7 Tidewater Marg, pincode: "400030", lifts: 8, status: ready to move, tenure: freehold, year_built: 2022,
   sale_range: 17-45 Cr, rent_range: 6-20 lakh, rera: P51900090001, rera_website: maharera.maharashtra.gov.in,
   amenities: [Swimming pool, Gym, Concierge, Clubhouse], towers: [Tower A, Tower B], total_floors: 52, floors: [12, 25, 40],
   every_unit: {type: Apartment, flooring: Marble, ceiling_height: 12 ft},
   layouts: [{bhk: 2, baths: 2, balconies: 1, carpet: 1650, bua: 1980, sbua: 2450, view: City, facing: east, exit_facing: west},
     {bhk: 3, baths: 3, balconies: 2, carpet: 2400, bua: 2880, sbua: 3550, view: Sea, facing: north, exit_facing: west},
     {bhk: 4, baths: 5, balconies: 2, carpet: 3800, bua: 4560, sbua: 5600, view: Sea, facing: east, exit_facing: west, type: Duplex}]}
- {name: Marigold Residency, family: home, city: Mumbai, sub_region: Western Suburbs, locality: Bandra West,
   address: 14 Laburnum Cross Lane, pincode: "400050", lifts: 2, status: ready to move, tenure: cooperative_society,
   sale_range: 3.5-8 Cr, rent_range: 90k-2.5 lakh, rera: P51800090002, rera_website: maharera.maharashtra.gov.in,
   amenities: [Lift, 24-hour security], towers: [Main], total_floors: 14, floors: [3, 7, 12],
   every_unit: {type: Apartment, flooring: Vitrified tiles, ceiling_height: 10 ft, balconies: 1},
   layouts: [{bhk: 2, baths: 2, carpet: 780, bua: 940, view: Garden, facing: east}, {bhk: 3, baths: 3, carpet: 1120, bua: 1340, view: Sea, facing: west}]}
- {name: Kestrel Lakeside, family: home, city: Mumbai, sub_region: Central Suburbs, locality: Powai, address: 3 Heron Avenue,
   pincode: "400076", lifts: 9, status: ready to move, tenure: freehold, sale_range: 1.4-4.5 Cr, rent_range: 45k-1.4 lakh,
   rera: P51800090003, rera_website: maharera.maharashtra.gov.in, amenities: [Swimming pool, Gym, Play area],
   towers: [Alder, Birch, Cedar], total_floors: 28, floors: [5, 12, 21], every_unit: {type: Apartment, flooring: Vitrified tiles, balconies: 1},
   layouts: [{bhk: 1, baths: 1, carpet: 460, facing: north}, {bhk: 2, baths: 2, carpet: 740, view: Lake, facing: east},
     {bhk: 3, baths: 3, carpet: 1080, view: Lake, facing: west}]}
- {name: Saffron Meadows, family: home, city: Pune, sub_region: West Pune, locality: Baner, address: 22 Gulmohar Path, pincode: "411045",
   lifts: 4, status: under construction, tenure: freehold, sale_range: 85 lakh - 1.9 Cr, rent_range: 25k-55k, rera: P52100090004,
   rera_website: maharera.maharashtra.gov.in, amenities: [Clubhouse, Garden], towers: [A Wing, B Wing], total_floors: 18, floors: [2, 9],
   every_unit: {type: Apartment, flooring: Vitrified tiles, balconies: 2},
   layouts: [{bhk: 2, baths: 2, carpet: 760, facing: east}, {bhk: 3, baths: 3, carpet: 1050, facing: north}]}
- {name: Tamarind Grove Villas, family: home, city: Bengaluru, sub_region: East Bengaluru, locality: Whitefield, address: 9 Orchard Loop,
   pincode: "560066", status: ready to move, tenure: freehold, sale_range: 3.2-6 Cr, rent_range: 1.1-2.2 lakh,
   rera: PRM/KA/RERA/1251/446/PR/900005, rera_website: rera.karnataka.gov.in, amenities: [Clubhouse, Swimming pool],
   towers: [Main], total_floors: 2, floors: [0], every_unit: {flooring: Granite, balconies: 2},
   layouts: [{type: Villa, bhk: 4, baths: 4, carpet: 2600, plot_area: 3000, facing: east}, {type: Row House, bhk: 3, baths: 3, carpet: 1800, plot_area: 1500, facing: north}]}
- {name: Zephyr Crest, family: home, city: Gurugram, locality: Sector 54, address: 5 Ridge Drive, pincode: "122011", lifts: 6,
   status: ready to move, tenure: freehold, sale_range: 5-14 Cr, rent_range: 1.5-4 lakh, rera: GGM/900/006/2021/06,
   rera_website: haryanarera.gov.in, amenities: [Gym, Power backup], towers: [Tower 1, Tower 2], total_floors: 30, floors: [8, 30],
   every_unit: {type: Apartment, flooring: Marble, balconies: 3},
   layouts: [{bhk: 3, baths: 3, carpet: 1750, sbua: 2600, facing: north}, {bhk: 4, baths: 4, carpet: 2300, sbua: 3400, facing: east}]}
- {name: Quillon Business Park, aliases: [QBP], family: office, city: Mumbai, sub_region: Western Suburbs, locality: Andheri East,
   address: 40 Foundry Road, pincode: "400093", lifts: 10, status: ready to move, tenure: leasehold, sale_range: 2.5-12 Cr,
   rent_range: 1.5-8 lakh, rera: P51800090007, rera_website: maharera.maharashtra.gov.in, amenities: [Power backup, 24-hour security],
   towers: [Tower 1, Tower 2], total_floors: 16, floors: [4, 7], every_unit: {type: Office, ceiling_height: 11 ft},
   layouts: [{baths: 2, carpet: 1200, sbua: 1850}, {baths: 4, carpet: 3200, sbua: 4900}]}
- {name: Peacock Galleria, family: retail, city: Pune, sub_region: East Pune, locality: Viman Nagar, address: 2 Runway Road,
   pincode: "411014", lifts: 4, status: ready to move, tenure: freehold, sale_range: 90 lakh - 5 Cr, rent_range: 50k-3 lakh,
   rera: P52100090008, rera_website: maharera.maharashtra.gov.in, towers: [Main], total_floors: 3, floors: [0, 1],
   every_unit: {ceiling_height: 14 ft}, layouts: [{type: Shop, carpet: 350}, {type: Showroom, carpet: 1400}]}
- {name: Ironbark Logistics Park, family: industrial, city: Thane, locality: Bhiwandi, address: Survey 88 Freight Road, pincode: "421302",
   status: ready to move, tenure: freehold, sale_range: 3-15 Cr, rent_range: 2-9 lakh, rera: P51700090009,
   rera_website: maharera.maharashtra.gov.in, towers: [Block A, Block B], total_floors: 1, floors: [0],
   every_unit: {type: Warehouse, flooring: Concrete, ceiling_height: 36 ft}, layouts: [{bua: 10000}, {bua: 32000}]}
- {name: Neemrose Acres, family: land, city: Hyderabad, locality: Shadnagar, address: Survey 214 Orchard Road, pincode: "509216",
   status: ready to move, tenure: freehold, sale_range: 30 lakh - 1.2 Cr, rera: P02400090010, rera_website: rera.telangana.gov.in,
   towers: [Main], floors: [0], every_unit: {type: Plot, floor: null},
   layouts: [{unit: "11", plot_area: 200 sq yd, facing: east}, {unit: "12", plot_area: 400 sq yd, facing: north}]}
- {name: Falkenried Speicherhöfe, aliases: [Speicherhöfe], family: home, city: Hamburg, locality: Eppendorf, address: Kranichstieg 4,
   postcode: "20251", lifts: 2, status: ready to move, year_built: 2019, sale_range: 480000-1250000, rent_range: 1100-2800,
   amenities: [Lift, Bike storage], towers: [Haus 1, Haus 2], total_floors: 5, floors: [1, 3],
   every_unit: {type: Apartment, flooring: Wooden, ceiling_height: 2.7 m, balconies: 1},
   layouts: [{rooms: 2, bedrooms: 1, baths: 1, area: 58, facing: south}, {rooms: 3, bedrooms: 2, baths: 2, area: 86.5, facing: west}]}
- {name: Coppersmith Wharf, family: home, city: London, sub_region: South East London, locality: Bermondsey, address: 1 Tanner's Reach,
   postcode: SE16 4ZZ, lifts: 2, status: ready to move, tenure: leasehold, year_built: 2016, sale_range: 520000-1100000,
   rent_range: 2000-3900, amenities: [Concierge, Lift], towers: [Main], total_floors: 9, floors: [2, 6],
   every_unit: {type: Apartment, flooring: Wooden, balconies: 1},
   layouts: [{bedrooms: 1, baths: 1, area: 51 m2, view: City}, {bedrooms: 2, baths: 2, area: 76 m2, view: River}]}
