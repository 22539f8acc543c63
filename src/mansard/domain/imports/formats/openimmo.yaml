# OpenImmo's elements and attributes, in lower case, under Mansard's column names. Of two for one name, the first wins.
# What is not listed is not read.
columns:
  freitexte/objekttitel: title
  freitexte/dreizeiler: summary
  geo/plz: postcode
  geo/ort: city
  geo/regionaler_zusatz: locality
  geo/bundesland: state
  geo/land@iso_land: country
  geo/etage: floor
  preise/waehrung@iso_waehrung: currency
  preise/aussen_courtage: commission
  preise/courtage_hinweis: commission_terms
  preise/kaution_text: deposit_terms
  verwaltung_objekt/abdatum: available_from
  verwaltung_objekt/verfuegbar_ab: availability
  verwaltung_objekt/bisdatum: let_until
  zustand_angaben/baujahr: year_built
  zustand_angaben/energiepass/baujahr: year_built
  zustand_angaben/letztemodernisierung: last_modernised
  zustand_angaben/energiepass/wertklasse: energy_class
  zustand_angaben/energiepass/hwbklasse: energy_class
  zustand_angaben/energiepass/primaerenergietraeger: energy_source
  zustand_angaben/energiepass/gueltig_bis: energy_certificate_valid_until
  zustand_angaben/energiepass/ausstelldatum: energy_certificate_issued
  zustand_angaben/energiepass/fgeeklasse: fgee_class
  preise/innen_courtage: private.seller_commission
  geo/wohnungsnr: private.flat_number
  geo/geokoordinaten@breitengrad: private.latitude
  geo/geokoordinaten@laengengrad: private.longitude
  kontaktperson/vorname: private.contact_first_name
  kontaktperson/name: private.contact_name
  kontaktperson/email_direkt: private.contact_email
  kontaktperson/email_zentrale: private.contact_email
  kontaktperson/tel_durchw: private.contact_phone
  kontaktperson/tel_zentrale: private.contact_phone
  kontaktperson/tel_handy: private.contact_mobile
figures:
  preise/kaufpreis: sale_price
  preise/kaufpreisbrutto: sale_price
  preise/kaufpreisnetto: sale_price
  preise/kaltmiete: rent
  preise/nettokaltmiete: rent
  preise/hauptmietzinsnetto: rent
  preise/pacht: rent
  preise/pauschalmiete: total_rent
  preise/warmmiete: total_rent
  preise/gesamtbelastungbrutto: total_rent
  preise/gesamtmietebrutto: total_rent
  preise/nebenkosten: service_charge
  preise/hausgeld: service_charge
  preise/betriebskostennetto: service_charge
  preise/heizkosten: heating_cost
  preise/kaution: deposit
  preise/erbpacht: ground_rent
  preise/abstand: fixtures_payment
  preise/mietpreis_pro_qm: rent_per_m2
  preise/kaufpreis_pro_qm: price_per_m2
  preise/mieteinnahmen_ist: rental_income
  preise/stp_garage@stellplatzmiete: parking_rent
  preise/stp_tiefgarage@stellplatzmiete: parking_rent
  preise/stp_carport@stellplatzmiete: parking_rent
  preise/stp_freiplatz@stellplatzmiete: parking_rent
  preise/stp_garage@stellplatzkaufpreis: parking_price
  preise/stp_tiefgarage@stellplatzkaufpreis: parking_price
  preise/stp_carport@stellplatzkaufpreis: parking_price
  preise/stp_freiplatz@stellplatzkaufpreis: parking_price
  flaechen/wohnflaeche: living_area
  flaechen/bueroflaeche: office_area
  flaechen/verkaufsflaeche: sales_area
  flaechen/ladenflaeche: sales_area
  flaechen/gastroflaeche: sales_area
  flaechen/lagerflaeche: storage_area
  flaechen/nutzflaeche: usable_area
  flaechen/gesamtflaeche: total_area
  flaechen/vermietbare_flaeche: total_area
  flaechen/grundstuecksflaeche: plot
  flaechen/balkon_terrasse_flaeche: balcony_or_terrace_m2
  flaechen/gartenflaeche: garden_area_m2
  flaechen/kellerflaeche: cellar_area_m2
  flaechen/anzahl_zimmer: rooms
  flaechen/anzahl_schlafzimmer: bedrooms
  flaechen/anzahl_badezimmer: bathrooms
  flaechen/anzahl_stellplaetze: parking_spaces
  flaechen/anzahl_wohneinheiten: dwellings
  geo/anzahl_etagen: total_floors
  ausstattung/deckenhoehe: ceiling_height_m
  ausstattung/hallenhoehe: ceiling_height_m
  verwaltung_objekt/max_personen: most_occupants
  zustand_angaben/energiepass/endenergiebedarf: energy_value
  zustand_angaben/energiepass/energieverbrauchkennwert: energy_value
  zustand_angaben/energiepass/energiebedarf: energy_value
  zustand_angaben/energiepass/hwbwert: energy_value
  zustand_angaben/energiepass/waermewert: energy_value_heat
  zustand_angaben/energiepass/stromwert: energy_value_electricity
  zustand_angaben/energiepass/fgeewert: fgee_value
flags:
  preise/kaufpreis@auf_anfrage: price_on_request
  preise/heizkosten_enthalten: heating_included_in_service_charge
  verwaltung_objekt/haustiere: pets
  verwaltung_objekt/vermietet: tenanted
  verwaltung_objekt/nichtraucher: non_smokers_only
  verwaltung_objekt/wbs_sozialwohnung: wbs_required
  verwaltung_objekt/denkmalgeschuetzt: listed_building
  zustand_angaben/energiepass/mitwarmwasser: energy_value_includes_hot_water
  ausstattung/wg_geeignet: suits_sharers
features:
  ausstattung/kueche@ebk: Einbauküche
  ausstattung/bad@wanne: Badewanne
  ausstattung/bad@dusche: Dusche
  ausstattung/fahrstuhl@personen: Aufzug
  ausstattung/heizungsart@fussboden: Fußbodenheizung
  ausstattung/stellplatzart@garage: Garage
  ausstattung/kamin: Kamin
  ausstattung/klimatisiert: Klimaanlage
  ausstattung/gartennutzung: Gartennutzung
  ausstattung/rollstuhlgerecht: rollstuhlgerecht
  ausstattung/barrierefrei: barrierefrei
  ausstattung/sauna: Sauna
  ausstattung/swimmingpool: Pool
  ausstattung/wasch_trockenraum: Waschküche
  ausstattung/wintergarten: Wintergarten
  ausstattung/rampe: Rampe
  ausstattung/kran: Kran
  ausstattung/teekueche: Teeküche
  ausstattung/abstellraum: Abstellraum
  ausstattung/fahrradraum: Fahrradraum
  ausstattung/dachboden: Dachboden
  ausstattung/gaestewc: Gäste-WC
  ausstattung/rolladen: Rollläden
  ausstattung/sicherheitstechnik@alarmanlage: Alarmanlage
  ausstattung/boden@parkett: Parkett
# Counts and areas that mean a feature unless they are zero.
any_of: {flaechen/anzahl_balkone: Balkon, flaechen/anzahl_loggia: Loggia, flaechen/anzahl_terrassen: Terrasse,
  flaechen/gartenflaeche: Garten, flaechen/anzahl_stellplaetze: Stellplatz, preise/stp_garage@anzahl: Garage,
  preise/stp_tiefgarage@anzahl: Tiefgarage, preise/stp_carport@anzahl: Carport, preise/stp_freiplatz@anzahl: Stellplatz}
codes:
  preise/preis_zeiteinheit@zeiteinheit: {price_period: {TAG: day, WOCHE: week, MONAT: month, JAHR: year}}
  preise/zzg_mehrwertsteuer: {price_qualifier: {"TRUE": zzgl. MwSt., 1: zzgl. MwSt.}}
  objektkategorie/vermarktungsart@erbpacht: {tenure: {"TRUE": Erbpacht, 1: Erbpacht}}
  ausstattung/moebliert@moeb: {furnishing: {VOLL: furnished, TEIL: part furnished}}
  zustand_angaben/verkaufstatus@stand: {status: {RESERVIERT: reserviert, VERKAUFT: sold}}
  zustand_angaben/energiepass/epart: {energy_certificate: {BEDARF: Bedarfsausweis, VERBRAUCH: Verbrauchsausweis}}
  zustand_angaben/energiepass/jahrgang: {energy_exempt: {NICHT_NOETIG: nicht nötig}}
  zustand_angaben/zustand@zustand_art:
    condition: {ERSTBEZUG: Erstbezug, NEUWERTIG: neuwertig, GEPFLEGT: gepflegt, MODERNISIERT: modernisiert,
      TEIL_VOLLRENOVIERT: renoviert, TEIL_SANIERT: teilsaniert, VOLL_SANIERT: saniert, ROHBAU: Rohbau, ENTKERNT: entkernt,
      TEIL_VOLLRENOVIERUNGSBED: renovierungsbedürftig, SANIERUNGSBEDUERFTIG: sanierungsbedürftig, BAUFAELLIG: baufällig,
      ABRISSOBJEKT: Abrissobjekt, PROJEKTIERT: projektiert, NACH_VEREINBARUNG: nach Vereinbarung}
choices:
  ausstattung/heizungsart: [heating, {zentral: Zentralheizung, etage: Etagenheizung, fern: Fernwärme, ofen: Ofenheizung,
    fussboden: Fußbodenheizung}]
  ausstattung/befeuerung: [heating_fuel, {gas: Gas, oel: Öl, elektro: Strom, solar: Solar, erdwaerme: Erdwärme, fern: Fernwärme,
    luftwp: Luftwärmepumpe, pellet: Pellets, holz: Holz, kohle: Kohle, fluessiggas: Flüssiggas, block: Blockheizkraftwerk}]
  ausstattung/boden: [flooring, {fliesen: Fliesen, stein: Stein, teppich: Teppich, parkett: Parkett, fertigparkett: Fertigparkett,
    laminat: Laminat, dielen: Dielen, kunststoff: Kunststoff, estrich: Estrich, linoleum: Linoleum, marmor: Marmor}]
  ausstattung/stellplatzart: [parking_kind, {garage: Garage, tiefgarage: Tiefgarage, carport: Carport, freiplatz: Außenstellplatz,
    parkhaus: Parkhaus, duplex: Duplex-Stellplatz}]
texts: [objektbeschreibung, ausstatt_beschr, lage, sonstige_angaben]
marketing: {kauf: sale, erbpacht: sale, miete_pacht: rent, leasing: rent}
# The child of objektart: its property type and family.
kinds: {zimmer: [shared room, home], wohnung: [apartment, home], haus: [house, home], grundstueck: [plot, land],
  buero_praxen: [office, office], einzelhandel: [shop, retail], gastgewerbe: [restaurant, retail],
  hallen_lager_prod: [warehouse, industrial], land_und_forstwirtschaft: [farmland, land], parken: [parking space, industrial],
  freizeitimmobilie_gewerblich: [leisure property, retail], zinshaus_renditeobjekt: [investment property, home],
  sonstige: [other property, industrial]}
subtypes: {MAISONETTE: maisonette, LOFT-STUDIO-ATELIER: loft, PENTHOUSE: penthouse, REIHENHAUS: terraced house,
  REIHENEND: terraced house, REIHENMITTEL: terraced house, REIHENECK: terraced house, STADTHAUS: town house,
  DOPPELHAUSHAELFTE: semi-detached house, BUNGALOW: bungalow, VILLA: villa, WERKSTATT: workshop, PRODUKTION: factory,
  HOTELS: hotel, PENSIONEN: hotel, LAND_FORSTWIRSCHAFT: farmland}
not_photos: [DOKUMENTE, LINKS, FILM, FILMLINK, QRCODE, ANBIETERLOGO, EPASS-SKALA, ANBOBJURL]
