# subtype: [family, the catalogue's property type]. Of two in one family, a `general` one gives way.
subtypes:
  studio: [home, studio]
  apartment: [home, apartment]
  duplex: [home, maisonette]
  penthouse: [home, penthouse]
  jodi: [home, apartment]
  independent_floor: [home, apartment]
  independent_house: [home, house]
  villa: [home, villa]
  holiday_home: [home, house]
  row_house: [home, terraced_house]
  office: [office, office]
  coworking: [office, office]
  shop: [retail, shop]
  showroom: [retail, shop]
  restaurant: [retail, restaurant]
  plot: [land, plot]
  farmland: [land, farmland]
  warehouse: [industrial, warehouse]
  factory: [industrial, factory]
  workshop: [industrial, workshop]
general: [apartment, independent_house, plot, warehouse]
land_units: [sqyd, ankanam, cent, are, guntha, ground, acre, hectare]
# The sizes in use for each regional unit, in sq ft.
regional_units:
  bigha: {pucca: 27225, Gujarat: 17424, "Bengal, Assam": 14400, Madhya Pradesh: 12000, kachha: 9075, Himachal: 8712, Uttarakhand: 8100}
  biswa: {pucca: 1361.25, Gujarat: 871.2, kachha: 453.75, Himachal: 435.6}
  katha: {Bengal: 720, Patna: 1361, Assam: 2880}
  dhur: {Patna: 68.05}
  chatak: {Bengal: 45}
  lecha: {Assam: 144}
  marla: {revenue standard: 272.25, housing schemes: 250, Lahore: 225}
  kanal: {revenue standard: 5445, housing schemes: 5000, Lahore: 4500}
  morgen: {metric: 26909.78, Prussian: 27482.6}
  tagwerk: {Bavarian: 36675.6}
# Words that state a field only in answer to a question about it.
answers:
  facing: {north: "north, n, nord, norden, uttar", east: "east, e, ost, osten, purab", south: "south, s, süd, süden, dakshin", west: "west, w, westen, paschim",
    north_east: "north east, ne, nordost", north_west: "north west, nw, nordwest", south_east: "south east, se, südost", south_west: "south west, sw, südwest"}
  furnishing: {furnished: "full, fully, voll", semi_furnished: "semi, part, partly, half, teilweise", unfurnished: "empty, bare, khali, leer"}
  floor: {0: "ground, g"}
  fit_out: {fitted: "fitted, furnished", bare_shell: bare, warm_shell: warm}
  retail_location: {street: "street, road, straße"}
  land_use: {residential: "residential, wohnen", commercial: "commercial, gewerbe", industrial: industrial, non_agricultural: na, mixed: mixed}
  area_basis: {carpet: "carpet, cpt", built_up: "built up, bua", super_built_up: "super built up, sbua, super", living: "living, wohnfläche",
    usable: "usable, nutzfläche", plot: plot}
  family: {home: "residential, wohnen"}
  offer_type: {sale: "buy, purchase"}
  tenure: {cooperative_society: "society, cooperative, co op"}
  availability: {immediately: "now, ready, today, abhi, jetzt, asap"}
  energy_certificate: {consumption: "v, verbrauch, consumption", demand: "b, bedarf, demand"}
  pets: {"yes": "yes, ja, haan", "no": "no, nein, nahi"}
"yes": [y, "yes", yeah, yep, ja, haan, ha, हाँ, हां]
"no": [n, "no", none, nil, nope, nein, keine, nahi, nahin, नहीं]
available_from: [available, avail, from, possession, move, vacant, frei, ab, bezug, bezugsfrei, verfügbar, zum, starting]
only_for: {bedrooms: [home], retail_location: [retail], land_use: [land], suitable_trades: [retail], floor: [home, office, retail, industrial]}
# In "tenant wanted" the word before is what is sought; in "tenant needs" it is who seeks.
sought: [wanted, required, needed, reqd, chahiye, chaiye, pahije, gesucht, चाहिए]
offering: [available, avail, dena, dene, bechna, bikau, vermiete, verkaufe, biete, to let]
