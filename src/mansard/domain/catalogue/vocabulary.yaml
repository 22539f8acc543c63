# Canonical names with their phrases per language; the first phrase is the label.
# "*balkon" also matches compounds (Südbalkon). A search for a `kind_of` parent finds its children.
features:
  balcony: {en: [balcony, balconies], de: ["*Balkon", "*balkone", "*balkons", "*balkonen", "*loggia"]}
  terrace: {en: [terrace, terraces, patio, deck, decking, veranda, verandah], de: ["*Terrasse", "*terrassen", Terasse]}
  roof_terrace: {kind_of: terrace, en: [roof terrace, rooftop terrace, roof deck], de: [Dachterrasse]}
  garden: {en: [garden, gardens, backyard, back yard, lawn], de: [Garten, Gärten, Gartenanteil, Gartennutzung, Gartenmitbenutzung, Privatgarten, Gemeinschaftsgarten, Südgarten, Vorgarten]}
  conservatory: {en: [conservatory, sun room, winter garden], de: [Wintergarten]}
  parking: {en: [parking, car park, car parks, parking space, driveway, carport, car space, to park, i park, we park, park my car, park the car, leave my car, leave the car], de: [parken, Auto abstellen, "*Stellplatz", "*stellplätze", "*parkplatz", "*parkplätze", Parkmöglichkeit]}
  garage: {kind_of: parking, en: [garage, garages, underground parking], de: ["*Garage", "*garagen", Tiefgaragenstellplatz, TG-Stellplatz]}
  ev_charging: {en: [EV charging, EV charger, charging point, charging station, car charger], de: [Wallbox, Ladestation, Ladesäule, Ladepunkt]}
  bike_storage: {en: [bike storage, bicycle storage, cycle store, bike store, bike room, bike parking, cycle storage], de: [Fahrradraum, Fahrradkeller, Fahrradstellplatz, Fahrradstellplätze]}
  lift: {en: [lift, lifts, elevator, elevators], de: ["*Aufzug", "*aufzüge", Fahrstuhl]}
  step_free: {en: [step-free access, step-free, wheelchair accessible, wheelchair access, wheelchair, barrier-free, level access, disabled access, accessible], de: [barrierefrei, barrierefreie, barrierefreien, barrierefreier, barrierefreies, rollstuhlgerecht, rollstuhlgerechte, stufenlos, Rollstuhl]}
  fitted_kitchen: {en: [fitted kitchen, built-in kitchen, modular kitchen, equipped kitchen, integrated kitchen], de: [Einbauküche, EBK]}
  dishwasher: {en: [dishwasher], de: [Geschirrspüler, Spülmaschine, Geschirrspülmaschine]}
  washing_machine: {en: [washing machine, washer, washer-dryer], de: [Waschmaschine, Waschtrockner]}
  utility_room: {en: [utility room, laundry room], de: [Hauswirtschaftsraum, Waschküche, Waschkeller]}
  cellar: {en: [cellar, basement], de: ["*Keller", Kellerraum, Kellerabteil, unterkellert]}
  storage: {en: [storage room, store room, storeroom], de: [Abstellraum, Abstellkammer]}
  attic: {en: [attic, loft space], de: [Dachboden]}
  bathtub: {en: [bathtub, bath tub, tub], de: ["*Badewanne", Wanne, Wannenbad]}
  shower: {en: [shower], de: ["*Dusche", Duschbad]}
  en_suite: {en: [en-suite, ensuite, attached bathroom], de: [Bad en Suite]}
  guest_toilet: {en: [guest toilet, guest WC, cloakroom, downstairs toilet, powder room], de: [Gäste-WC, Gästetoilette, Gästebad]}
  fireplace: {en: [fireplace, fire place, open fire, wood burner, log burner, wood-burning stove], de: [Kamin, Kaminofen, Kachelofen]}
  underfloor_heating: {en: [underfloor heating, under-floor heating, floor heating], de: [Fußbodenheizung]}
  central_heating: {en: [central heating, GCH], de: ["*Zentralheizung"]}
  heat_pump: {en: [heat pump], de: ["*Wärmepumpe"]}
  solar_panels: {en: [solar panels, solar array, solar roof, solar system, photovoltaic], de: [Photovoltaik, Photovoltaikanlage, Solaranlage, PV-Anlage]}
  double_glazing: {en: [double glazing, double glazed, triple glazing, triple glazed], de: [Isolierverglasung, Doppelverglasung, Dreifachverglasung]}
  air_conditioning: {en: [air conditioning, air conditioned, air conditioner, aircon, air con, AC, ACs, A/C], de: [Klimaanlage, klimatisiert, klimatisierte]}
  wooden_floors: {en: [wooden floors, wooden floor, wood flooring, wooden flooring, hardwood floors, parquet, floorboards], de: ["*Parkett", Parkettboden, Dielen, "*dielenboden", Holzboden, Holzdielen]}
  high_ceilings: {en: [high ceilings, high ceiling], de: [hohe Decken, hohen Decken]}
  fitted_wardrobes: {en: [fitted wardrobes, built-in wardrobes, fitted wardrobe, built-in wardrobe], de: [Einbauschränke, Einbauschrank]}
  period_building: {en: [period building, period property, old building], de: [Altbau]}
  new_build: {en: [new build, newly built, new construction], de: [Neubau]}
  fibre: {en: [fibre broadband, fibre, fiber], de: [Glasfaser, Glasfaseranschluss]}
  pool: {en: [swimming pool, pool], de: [Pool, Schwimmbad, Swimmingpool]}
  gym: {en: [gym, gymnasium, fitness room, fitness centre], de: [Fitnessraum, Fitnessstudio]}
  sauna: {en: [sauna], de: [Sauna]}
  concierge: {en: [concierge, porter, doorman], de: [Concierge, Empfangsdienst]}
  security: {en: [security guard, 24-hour security, 24x7 security, 24/7 security, gated, CCTV, watchman], de: [Sicherheitsdienst, Wachdienst, Videoüberwachung]}
  alarm: {en: [alarm, alarm system], de: [Alarmanlage]}
  power_backup: {en: [power backup, power back-up, generator, DG backup], de: [Notstrom, Notstromaggregat]}
  clubhouse: {en: [clubhouse, club house], de: [Clubhaus]}
  playground: {en: [play area, playground], de: ["*Spielplatz"]}
  servant_room: {en: [staff room, servant room, servant quarter, maid's room], de: [Personalzimmer]}
  piped_gas: {en: [piped gas, gas pipeline], de: [Gasanschluss]}
  water_view: {en: [water view, river view, lake view, harbour view, river views, waterfront], de: [Wasserblick, Seeblick, Elbblick, Rheinblick, Hafenblick, Alsterblick]}
  sea_view: {kind_of: water_view, en: [sea view, sea views, sea facing, ocean view], de: [Meerblick]}
  chain_free: {en: [no onward chain, chain free, no chain, no upward chain], de: [ohne Verkaufskette]}
  meeting_room: {en: [meeting room, meeting rooms, conference room, boardroom], de: [Besprechungsraum, Besprechungsräume, Konferenzraum]}
  pantry: {en: [pantry, kitchenette], de: [Teeküche, Pantryküche, Speisekammer]}
  server_room: {en: [server room], de: [Serverraum]}
  shop_window: {en: [shop window, display window, glazed frontage], de: [Schaufenster, Schaufensterfront]}
  loading_dock: {en: [loading dock, loading docks, loading bay, loading bays, dock levellers], de: [Laderampe, Laderampen, Rampe]}
  roller_door: {en: [roller door, roller shutter], de: [Rolltor, Rolltore, Sektionaltor]}
  crane: {en: [crane], de: [Kran, Kranbahn, Hallenkran]}
  sprinklers: {en: [sprinklers, sprinkler], de: [Sprinkleranlage]}
  three_phase_power: {en: [three-phase power, three-phase, 3-phase], de: [Starkstrom, Drehstrom]}
  boundary_wall: {en: [boundary wall, compound wall], de: [Einfriedung]}

property_types:
  apartment: {family: home, en: [apartment, apartments, flat, flats, condo, condos, condominium, BHK, builder floor], de: ["*Wohnung", "*wohnungen", Appartement, Whg, ETW]}
  studio: {family: home, kind_of: apartment, en: [studio, studios, studio flat, studio apartment, bedsit, 1 RK, 1RK], de: [Studio, Einzimmerwohnung, Mikroapartment]}
  penthouse: {family: home, kind_of: apartment, en: [penthouse, penthouses, penthouse apartment, penthouse flat], de: [Penthouse, Penthousewohnung, Penthouse-Wohnung]}
  maisonette: {family: home, kind_of: apartment, en: [maisonette, maisonettes, duplex], de: [Maisonette, Maisonettewohnung, Maisonette-Wohnung]}
  loft: {family: home, kind_of: apartment, en: [loft, lofts, loft apartment], de: [Loft, Loftwohnung]}
  shared_room: {family: home, en: [room in a shared home, shared room, room in a shared flat, room in a shared house, flat share, flatshare, house share, houseshare, paying guest], de: [WG-Zimmer]}
  house: {family: home, en: [house, houses, independent house, single family, kothi], de: [Haus, Häuser, "*familienhaus", "*familienhäuser", Wohnhaus, Landhaus, Bauernhaus, Ferienhaus, EFH, ZFH, MFH]}
  detached_house: {family: home, kind_of: house, en: [detached house, detached houses, detached, link detached], de: [freistehendes Haus, freistehendes Einfamilienhaus]}
  semi_detached_house: {family: home, kind_of: house, en: [semi-detached house, semi-detached houses, semi-detached], de: [Doppelhaushälfte, Doppelhaus, DHH]}
  terraced_house: {family: home, kind_of: house, en: [terraced house, terraced houses, terraced, terrace house, end of terrace, end terrace, mid terrace, townhouse, town house, row house, mews], de: [Reihenhaus, Reihenhäuser, Reihenendhaus, Reihenmittelhaus, Stadthaus]}
  bungalow: {family: home, kind_of: house, en: [bungalow, bungalows, detached bungalow, semi-detached bungalow], de: [Bungalow]}
  cottage: {family: home, kind_of: house, en: [cottage, cottages, detached cottage, terraced cottage], de: [Cottage]}
  villa: {family: home, kind_of: house, en: [villa, villas, detached villa], de: ["*Villa", Villen]}
  office: {family: office, en: [office, offices, office space, coworking], de: ["*Büro", Büros, "*bürofläche", Büroflächen, Büroräume, Büroetage, Bürohaus, Praxis, Praxisfläche, Praxisräume]}
  shop: {family: retail, en: [shop, shops, retail, retail unit, retail space, showroom], de: [Ladenlokal, Laden, Ladenfläche, Ladengeschäft, Einzelhandel, Einzelhandelsfläche, Verkaufsfläche]}
  restaurant: {family: retail, en: [restaurant, restaurant premises], de: [Gastronomiefläche, Gaststätte]}
  plot: {family: land, en: [plot, plots, land, building plot], de: ["*Grundstück", "*grundstücke", Bauland, Bauplatz]}
  farmland: {family: land, kind_of: plot, en: [farmland, agricultural land, farm land, paddock], de: [Ackerland, Ackerfläche]}
  warehouse: {family: industrial, en: [warehouse, warehouses, godown, industrial unit, industrial shed], de: [Lagerhalle, Lagerhallen, Lager, Lagerfläche, Logistikhalle, Gewerbehalle]}
  workshop: {family: industrial, en: [workshop, workshops], de: [Werkstatt]}
  factory: {family: industrial, en: [factory, factories], de: [Produktionshalle, Fabrik]}

# Labels only.
values:
  home: {en: [home], de: [Wohnimmobilie]}
  retail: {en: [retail space], de: [Ladenfläche]}
  land: {en: [land], de: [Grundstück]}
  industrial: {en: [industrial property], de: [Gewerbehalle]}
  sale: {en: [for sale], de: [zum Kauf]}
  rent: {en: [to rent], de: [zur Miete]}
  furnished: {en: [furnished], de: [möbliert]}
  semi_furnished: {en: [part-furnished], de: [teilmöbliert]}
  unfurnished: {en: [unfurnished], de: [unmöbliert]}

# Phrases that hold a word of the vocabulary and mean something else.
false_friends: [covent garden, welwyn garden, garden centre, garden city, englischer garten, englischen garten, flat rate,
  flat fee, flat roof, home office, post office, your office, land registry, in house, open house, nach haus, loft space,
  detached garage, detached double garage, detached single garage, easily accessible, ground floor shops, local shops]
denied_before: ["no", not, without, nor, neither, lacks, kein, keine, keinen, keinem, keiner, ohne, weder, nicht]
denied_after: [nicht vorhanden, gibt es nicht, gibt es keinen, not available, not included, not needed, not required, "no", nein, none]
new_thought: [but, with, aber, mit, sondern, dafür, and, und]
available_now: [immediately, immediate, now, sofort, ready to move, vacant, bezugsfrei]
