# Column names by what they hold. Case, spaces, punctuation and umlaut spelling do not matter, and a unit, currency or
# period in a name ("Rent (£ pcm)") is read apart. Where a row fills two columns of one field, the earlier name wins.
fields:
  id: [id, listing id, property id, prop id, object id, objekt id, listing key, reference, ref, ref no, reference number,
    reference no, listing ref, listing reference, property ref, property reference, agent ref, external id, objektnummer,
    objektnr, objektnr extern, immobilien id, referenz, kennung, listing number, listing no, property code, sku, uuid]
  status: [status, listing status, standard status, objektstatus]
  published: [published, is published, active, is active, visible, online, live, veröffentlicht, aktiv]
  title: [title, listing title, headline, heading, prop heading, titel, objekttitel, überschrift, bezeichnung, name]
  family: [family, asset class, nutzungsart]
  property_type: [property type, property sub type, sub type, object type, home type, unit type, objektart, objekttyp,
    immobilienart, immobilientyp, wohnungstyp, haustyp]
  offer_type: [offer type, offer, listing type, transaction type, transaction, deal type, deal, marketing type, purpose,
    sale or rent, rent or sale, rent sale, sale rent, buy or rent, for, operation, vermarktungsart, angebotsart, angebotstyp,
    angebot, miete kauf, kauf miete]
  kind: [type, category, kind, art, typ, kategorie]
  price: [price, asking price, list price, listing price, preis, amount]
  rent: [base rent, cold rent, net rent, kaltmiete, nettokaltmiete, grundmiete, nettomiete, rent, rent price, rental price,
    rent amount, asking rent, rental, miete, mietpreis, monatsmiete]
  sale_price: [sale price, purchase price, selling price, kaufpreis, verkaufspreis]
  price_on_request: [price on request, poa, preis auf anfrage]
  price_unit: [price unit, price period, rent period, rent frequency, price frequency, price freq, rent unit, period,
    frequency, preiseinheit, zeitraum]
  price_qualifier: [price qualifier, qualifier, price prefix, preiszusatz]
  currency: [currency, currency code, price currency, ccy, währung]
  deposit: [deposit, security deposit, deposit amount, bond, kaution, mietkaution]
  service_charge: [service charge, service charges, additional costs, ancillary costs, utilities, utility costs, extra costs,
    operating costs, maintenance, maintenance charges, nebenkosten, betriebskosten, nk, hausgeld]
  heating_cost: [heating cost, heating costs, heizkosten]
  total_rent: [total rent, warm rent, gross rent, warmmiete, gesamtmiete]
  commission: [commission, buyer commission, brokerage, provision, käuferprovision, courtage, maklerprovision]
  address: [display address, address, street address, full address, address line 1, address 1, street, adresse, anschrift, straße]
  locality: [locality, locality name, district, neighbourhood, neighborhood, suburb, borough, quarter, stadtteil, ortsteil,
    bezirk, viertel]
  city: [city, town, city name, town city, city town, municipality, stadt, ort, gemeinde]
  location: [location, standort]
  postcode: [postcode, postal code, zip, zip code, pin code, plz, postleitzahl]
  country: [country, country code, land]
  living_area: [living area, living space, wohnfläche, wfl]
  carpet_area: [carpet area]
  area: [area, floor area, size, floor space, internal area, total area, surface, usable area, fläche, größe, nutzfläche,
    gesamtfläche, bürofläche, verkaufsfläche, lagerfläche]
  built_up_area: [built up area, built area]
  super_built_up_area: [super built up area, super area]
  area_unit: [area unit, size unit, living area unit, living area units, area units, flächeneinheit]
  area_basis: [area basis, area type]
  plot: [plot, plot area, plot size, land area, land size, lot size, lot area, grundstück, grundstücksfläche, grundstücksgröße]
  rooms: [rooms, room count, number of rooms, no of rooms, num rooms, total rooms, zimmer, anzahl zimmer, zimmeranzahl, zimmerzahl, zi]
  bedrooms: [bedrooms, beds, bedroom, bed, bedroom count, bedroom num, number of bedrooms, no of bedrooms, num bedrooms,
    bedrooms total, bhk, schlafzimmer, anzahl schlafzimmer]
  bathrooms: [bathrooms, baths, bathroom, bathroom count, bathroom num, number of bathrooms, no of bathrooms, num bathrooms,
    bathrooms total, badezimmer, bäder, anzahl badezimmer]
  floor: [floor, floor number, floor num, floor no, floor level, level, storey, etage, geschoss, stockwerk]
  total_floors: [total floors, floors, number of floors, storeys, etagen, anzahl etagen, etagenzahl]
  year_built: [year built, built, build year, built year, construction year, year of construction, baujahr]
  furnishing: [furnishing, furnished, is furnished, furnish, furnishing status, möbliert, möblierung]
  heating: [heating, heating type, heating system, heizung, heizungsart]
  energy_class: [energy class, energy rating, energy efficiency class, energy label, epc, epc rating, epc band, energieklasse,
    energieeffizienzklasse, effizienzklasse]
  tenure: [tenure, ownership, ownership type]
  council_tax_band: [council tax band, tax band]
  pets: [pets, pets allowed, pet allowed, pet friendly, pet policy, pets policy, allows pets, haustiere, haustiere erlaubt, tierhaltung]
  available: [available from, available date, date available, availability date, move in date, move in, availability,
    available, possession, verfügbar ab, frei ab, bezugsfrei ab, bezug ab, bezugstermin, verfügbarkeit, verfügbar]
  features: [features, feature, key features, amenities, facilities, equipment, highlights, ausstattung, merkmale]
  lacks: [lacks]
  description: [description, full description, long description, desc, text, body, public remarks, details, beschreibung,
    objektbeschreibung, beschreibungstext, location description, lagebeschreibung, ausstattungsbeschreibung]
  summary: [summary, short description, teaser, kurzbeschreibung]
  photos: [photos, photo, images, image, pictures, image url, image urls, photo url, photo urls, bilder, bild, fotos, foto]

# A column that is only a unit ("sqft") is the area.
units:
  m2: [m2, sqm, sq m, qm, square metres, square meters, quadratmeter]
  sqft: [sqft, sq ft, ft2, sft, square feet]
  sqyd: [sqyd, sq yd, square yards]
  acre: [acre, acres]
  hectare: [hectare, hectares, ha, hektar]
square_metres: {m2: 1, sqft: 0.09290304, sqyd: 0.83612736, acre: 4046.8564224, hectare: 10000}
# Where a bare area could be square feet as well as metres.
square_feet_countries: [GB, IN, US, CA, AE, SG]
currency_signs: {"€": EUR, "£": GBP, "₹": INR, "₽": RUB}
currencies: {EUR: [eur, euro, euros], GBP: [gbp, pounds], INR: [inr, rs, rupees], USD: [usd], CHF: [chf], RUB: [rub], AED: [aed]}
periods:
  day: [day, daily, night, tag]
  week: [week, weekly, pw, pppw, woche, wöchentlich]
  month: [month, monthly, pcm, pm, mo, monat, monatlich, mtl]
  quarter: [quarterly, quarter, quartal]
  year: [year, yearly, annual, annually, annum, pa, jahr, jährlich]
fillers: [in, per, pro, ca, approx]

# In nested JSON: objects that only group fields, and keys that only hold their parent's value.
groups: [address, location, details, attributes, properties, fields, data, property, listing, price, pricing, costs, financials,
  size, area, areas, rooms, layout, specs, facts, energy, building, terms, geo, adresse, preise, flächen, kosten, objekt, eckdaten]
value_keys: [value, amount, name, text, label, url, wert, betrag]
flag_words: [has, is, with, available, hat, mit, vorhanden]

# An unknown column is kept from inquirers when a word of its name is, or its name contains, one of these.
private:
  words: [owner, owners, landlord, landlords, vendor, seller, tenant, tenants, occupant, buyer, client, customer, applicant,
    contact, agent, broker, negotiator, tel, mobile, cell, fax, mail, note, notes, remark, remarks, comment, comments, memo, key,
    keys, code, pin, alarm, safe, access, internal, intern, interne, interner, private, hidden, secret, min, lowest,
    reserve, margin, bank, account, mieter, handy, mobil, makler, name, showing, instructions, valuation, offers]
  parts: [phone, email, whatsapp, password, passwort, iban, keycode, keysafe, lockbox, confidential, vertraulich, eigentümer,
    vermieter, verkäufer, mietername, ansprechpartner, kontakt, telefon, notiz, bemerkung, kommentar, schlüssel, türcode,
    zugangscode, innenprovision, mindestpreis, schmerzgrenze, minimumprice, floorprice, bottomprice, minimumrent, ownername,
    commissionsplit, housenumber, hausnummer]
  # Public although they hold such a word.
  except: [min term, min lease, min tenancy, min stay, min lease months, min term months, society name, building name,
    project name, prop name, tenant type, preferred tenants]

values:
  blank: ["-", "--", "–", "—", n/a, "#n/a", na, n.a., "null", nan, "?", unknown, unbekannt, k.a., k. a., keine angabe, not specified]
  "yes": ["yes", "y", "true", "1", x, ja, j, wahr, allowed, permitted, welcome, pets allowed, pets welcome, erlaubt,
    haustiere erlaubt, vorhanden]
  "no": ["no", "n", "false", "0", nein, falsch, none, keine, not allowed, not permitted, no pets, nicht erlaubt, nicht gestattet,
    keine haustiere, nicht vorhanden, no pets allowed, pets not allowed, pets not permitted, forbidden, prohibited, verboten,
    nicht möglich, keine haustiere erlaubt, haustiere nicht erlaubt, keine tierhaltung]
  on_request: [on request, upon request, by arrangement, by agreement, negotiable, considered, ask, auf anfrage, nach vereinbarung,
    nach absprache, poa, p.o.a., por, on application]
  offer_type:
    rent: [rent, rental, rentals, let, letting, lettings, lease, miete, mieten, vermietung, vermieten, mietwohnung, pacht]
    sale: [sale, sales, sell, buy, purchase, resale, kauf, kaufen, verkauf, verkaufen]
  status:
    published: [published, active, available, live, online, listed, new, public, on market, for sale, for rent, to let, to rent,
      aktiv, verfügbar, veröffentlicht, frei, "true", "yes", "1", ja]
    pending: [pending, draft, unpublished, in review, coming soon, entwurf, in prüfung, unveröffentlicht]
    rejected: [rejected, abgelehnt]
    withdrawn: [withdrawn, inactive, offline, off market, archived, deleted, expired, hidden, cancelled, canceled, closed, unavailable,
      not available, private, inaktiv, archiviert, zurückgezogen, gelöscht, "false", "no", "0", nein]
    sold: [sold, verkauft]
    let: [let, rented, leased, vermietet]
    # Still advertised: the wording becomes the listing's availability.
    spoken_for: [reserved, under offer, sold stc, sstc, sold subject to contract, let agreed, under contract, reserviert]
  family:
    home: [home, residential, wohnen]
    office: [office, büro]
    retail: [retail, einzelhandel]
    land: [land, grundstück]
    industrial: [industrial, logistics, industrie]
  furnishing:
    furnished: [furnished, fully furnished, full, möbliert, voll möbliert, "yes", "y", "true", "1", ja, wahr]
    semi_furnished: [semi furnished, part furnished, partly furnished, partially furnished, semi, part, partly, teilmöbliert, teilweise]
    unfurnished: [unfurnished, not furnished, unmöbliert, "no", "n", "false", "0", nein, falsch]
  floor:
    0: [ground, ground floor, g, gf, eg, erdgeschoss, parterre, hochparterre]
    -1: [basement, lower ground, ug, souterrain]
  floor_words: [st, nd, rd, th, floor, og, obergeschoss, etage, stock]
  qualifiers: [offers in excess of, offers over, offers in the region of, offers invited, oieo, oiro, guide price, fixed price,
    from, ab, ono, negotiable, vb, vhb, plus vat, excl. vat, plus gst, zzgl. mwst., zzgl. ust., zzgl. nk,
    zzgl. nebenkosten, warm, estimated]
  per_person: [pppw, per person, pro person]
  countries: {UK: GB, England: GB, Scotland: GB, Wales: GB, Great Britain: GB, GBR: GB, USA: US, DEU: DE, D: DE, IND: IN, AUT: AT, CHE: CH}
