# Column names, compared without case, spaces, punctuation and the units below. A field's own name always works.
columns:
  name: title, bezeichnung
  id: code, key
  project: project name, building name, society, society name, development, property name, projekt, projektname, objekt
  project_ref: project id, project code
  tower: tower name, wing, block, building, tower wing, haus, gebäude
  tower_ref: tower id, tower code
  unit: unit no, unit number, unit name, number, flat, flat no, flat number, apartment no, shop no, office no, plot no, einheit, wohnung
  towers: tower names, wings
  aliases: alias, also known as, aka, short name, other names
  family: category, property category, segment, nutzung
  developer: builder, developer name, bauträger
  address: street, street address, project address, adresse, straße
  locality: locality name, location, micro market, neighbourhood, neighborhood, stadtteil
  sub_region: sub region name, zone, suburb, bezirk
  city: region, region name, city name, town, stadt, ort
  postcode: pincode, pin, zip, zip code, postal code, plz
  country: country code, land
  lifts: no of lifts, number of lifts, elevators, lift count, aufzüge
  status: project status, construction status, possession status
  year_built: built, completion year, baujahr
  tenure: ownership
  currency: währung
  sale_min: min sale price, sale price min, sale from, price from, min price, price min, sale range min, kaufpreis von
  sale_max: max sale price, sale price max, sale to, price to, max price, price max, sale range max, kaufpreis bis
  rent_min: min rent, rent from, rent range min, rent price min, miete von
  rent_max: max rent, rent to, rent range max, rent price max, miete bis
  sale_range: sale price range, price range
  rent_range: rental range, rent price range
  rera_number: rera, rera no, rera id, rera registration, maharera no
  rera_website: rera url, rera site
  amenities: facilities, ausstattung
  total_floors: floors, no of floors, number of floors, storeys, floor count, etagen
  subtype: unit type, type, property type, typ
  floor: floor no, floor number, level, etage, geschoss
  bedrooms: bhk, beds, config, configuration, bhk type, schlafzimmer
  rooms: zimmer
  bathrooms: baths, bathroom, toilets, washrooms, no of bathrooms, bäder
  balconies: balcony, no of balconies, balkone
  area_m2: area, size, fläche, wohnfläche, living area
  carpet_m2: carpet, carpet area, rera carpet, rera carpet area
  built_up_m2: built up, built up area, bua
  super_built_up_m2: super built up, super built up area, sbua, saleable area, super area, chargeable area
  plot_m2: plot area, plot size, land area, grundstück
  flooring: flooring type, bodenbelag
  view: views, ausblick
  facing: entry facing, entrance facing, entry direction, door facing, ausrichtung
  exit_facing: exit direction, balcony facing
  height_m: ceiling height, height, clear height, deckenhöhe, raumhöhe
  list: list name, reference list, reference type
  value: values, option, options, item
  bhk_list: bhk options
  furnishing: furnishing options
  availability: availability options
  key_features: features, key feature
# What a heading may add to a name.
units:
  area: {sqft: "sqft, sft, sf, squarefeet", m2: "sqm, m2, qm, sqmt, sqmtr", sqyd: "sqyd, sqyds, gaj"}
  length: {ft: "ft, feet", m: "m, metres, meters"}
  scale: {10000000: "cr, crore, crores", 100000: "lakh, lakhs, lac, lacs"}
  currency: {INR: "inr, rs", EUR: "eur, euro", GBP: gbp, USD: usd}
# The names of sheets, and of lists in JSON. In each, a column called "name" or "id" is that of its own kind.
tables:
  project: projects, project, buildings, projekte
  tower: towers, tower, wings, blocks
  unit: units, unit, flats, inventory, einheiten
  city: regions, cities
  sub_region: sub regions
  locality: localities, locations
  list: reference, reference lists, reference data, lists
# Where a size names no unit.
local_units: {IN: [sqft, ft], US: [sqft, ft], DE: [m2, m], AT: [m2, m], CH: [m2, m]}
totals: [total, totals, grand total, subtotal, sum, summe, gesamt]
smallest_price: {sale: 1000, rent: 50}
