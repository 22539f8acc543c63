# Column names by what they hold. Case, spaces, punctuation and umlaut spelling do not matter, and a unit, currency or
# period in a name ("Rent (£ pcm)") is read apart. Where a row fills two columns of one field, the earlier name wins.
fields:
  id: [id, listing id, property id, prop id, object id, objekt id, listing key, reference, ref, ref no, reference number,
    reference no, listing ref, listing reference, property ref, property reference, agent ref, external id, objektnummer,
    objektnr, objektnr extern, immobilien id, referenz, kennung, listing number, listing no, property code, sku, uuid,
    mls, mls number, mls id, zpid, expose id, scout id, objekt nummer, anzeigen id, inserat id, ad id, unit id, property number,
    unit ref, unit reference, ml, our ref, our reference, online id, list number, list no, stock no, stock number, rightmove id]
  action: [action, aktion]
  is_sold: [sold, is sold, verkauft]
  is_let: [is let, is rented, let agreed]
  status: [status, listing status, standard status, objektstatus, property status, home status, vermarktungsstatus]
  published: [published, is published, active, is active, visible, online, live, veröffentlicht, aktiv, post status]
  title: [title, listing title, headline, heading, prop heading, property title, ad title, titel, objekttitel, überschrift, bezeichnung,
    post title, name]
  family: [family, asset class, nutzungsart]
  property_type: [property type, property sub type, sub type, object type, home type, unit type, objektart, objekttyp,
    immobilienart, immobilientyp, wohnungstyp, haustyp]
  offer_type: [offer type, offer, listing type, transaction type, transaction, transact type, property for, listed for, listing for, preference, channel, deal type, deal, marketing type, purpose,
    sale or rent, sale let, sale or let, vermarktung, rent or sale, rent sale, sale rent, buy or rent, for, operation, vermarktungsart, angebotsart, angebotstyp,
    angebot, miete kauf, kauf miete, offering type, offering, department, distribution type, sale or lease, buy rent, rent buy, sales lettings,
    kauf oder miete, miete oder kauf]
  is_for_rent: [is for rent]
  is_for_sale: [is for sale]
  kind: [type, category, kind, art, typ, kategorie]
  price: [price, asking price, list price, listing price, preis, amount, expected price, total price, price value, angebotspreis,
    current price, marketing price, advertised price, guide price, unformatted price, display price, listed price]
  rent: [base rent, cold rent, net rent, kaltmiete, nettokaltmiete, grundmiete, nettomiete, hauptmietzins, hmz, nettomietzins, rent, rent price, rental price,
    rent amount, asking rent, rental, miete, mietpreis, monatsmiete, mietzins, expected rent, lease price, nkm]
  sale_price: [sale price, purchase price, selling price, kaufpreis, verkaufspreis, sales price, kp]
  price_on_request: [price on request, poa, preis auf anfrage]
  price_unit: [price unit, price period, rent period, rent frequency, price frequency, price freq, rent unit, period,
    frequency, rental period, rental frequency, preiseinheit, zeitraum]
  service_charge_period: [service charge period, service charge frequency]
  price_qualifier: [price qualifier, qualifier, price prefix, preiszusatz]
  currency: [currency, currency code, price currency, ccy, währung]
  deposit: [deposit, security deposit, deposit amount, bond, kaution, mietkaution]
  service_charge: [service charge, service charges, additional costs, ancillary costs, utilities, utility costs, extra costs,
    operating costs, maintenance, maintenance charges, nebenkosten, betriebskosten, nk, bk, hausgeld]
  heating_cost: [heating cost, heating costs, heizkosten]
  total_rent: [total rent, warm rent, gross rent, warmmiete, gesamtmiete, bruttomiete]
  commission: [commission, buyer commission, brokerage, provision, käuferprovision, courtage, maklerprovision]
  address: [display address, address, street address, full address, address line 1, address 1, street, adresse, anschrift, straße]
  locality: [locality, locality name, area locality, sub locality, district, neighbourhood, neighborhood, suburb, borough, quarter, stadtteil, ortsteil,
    bezirk, viertel, community]
  city: [city, town, city name, town city, city town, municipality, stadt, ort, gemeinde, post town, postal town, ortschaft, emirate]
  location: [location, standort]
  city_and_locality: [city and locality]
  postcode: [postcode, geo plz, postal code, zip, zip code, zip or postal code, pin code, plz, postleitzahl]
  country: [country, country code, land]
  living_area: [living area, living space, living, interior area, wohnfläche, wfl, wohnfl, wohnnutzfläche, wnfl,
    living size, heated area, finished area, liveable area, livable area, habitable area, interior size]
  carpet_area: [carpet area, rera carpet area]
  area: [area, floor area, size, floor space, internal area, office area, sales area, storage area, usable area, total area,
    surface, surface area, property size, house size, covered area, square footage, fläche, größe, bürofläche, verkaufsfläche,
    lagerfläche, nutzfläche, gesamtfläche, floor size, unit size, unit area, home size, internal size, internal floor area,
    gross internal area, net internal area, gia, nia, lettable area, rentable area, mietfläche, ladenfläche, gewerbefläche, nfl]
  built_up_area: [built up area, built area, built up, bua, built size, build size, build area, built up size, building size, building area,
    constructed area]
  super_built_up_area: [super built up area, super area, super built up, sbua]
  area_unit: [area unit, size unit, living area unit, living area units, area units, flächeneinheit]
  plot_unit: [plot unit, plot area unit, lot size unit, lot size units]
  area_basis: [area basis, area type]
  plot: [plot, plot area, plot size, land area, land size, lot size, lot area, lot, grundstück, grundstücksfläche, grundstücksgröße,
    site area, grundstücksfl, grdst, grundst]
  rooms: [rooms, room count, number of rooms, no of rooms, num rooms, total rooms, zimmer, anzahl zimmer, zimmeranzahl, zimmerzahl, zi,
    no rooms, räume, anzahl der zimmer]
  bedrooms: [bedrooms, beds, bedroom, bed, bedroom count, bedroom num, number of bedrooms, no of bedrooms, num bedrooms,
    bedrooms total, bhk, br, bd, bdrms, bds, bedrms, schlafzimmer, anzahl schlafzimmer]
  bathrooms: [bathrooms, baths, bathroom, bath, bathroom count, bathroom num, number of bathrooms, no of bathrooms, num bathrooms,
    bathrooms total, ba, bths, badezimmer, bäder, anzahl badezimmer]
  beds_and_baths: [beds and baths]
  floor: [floor, floor number, floor num, floor no, floor level, level, storey, etage, geschoss, stockwerk]
  total_floors: [total floors, floors, number of floors, storeys, etagen, anzahl etagen, etagenzahl]
  year_built: [year built, built, build year, built year, construction year, year of construction, year constructed, baujahr]
  furnishing: [furnishing, furnished, is furnished, furnish, furnishing status, möbliert, möblierung]
  heating: [heating, heating type, heating system, heizung, heizungsart]
  energy_class: [energy class, energy rating, energy efficiency class, energy label, epc, epc rating, epc band, energieklasse,
    energieeffizienzklasse, effizienzklasse]
  energy_value: [energy value, energiekennwert, endenergiebedarf, endenergieverbrauch, energieverbrauch, energiebedarf]
  energy_certificate: [energy certificate, energieausweis, energieausweistyp, ausweisart]
  tenure: [tenure, ownership, ownership type]
  council_tax_band: [council tax band, tax band]
  pets: [pets, pets allowed, pet allowed, pet friendly, pet policy, pets policy, allows pets, haustiere, haustiere erlaubt, tierhaltung]
  available: [available from, available date, date available, availability date, move in date, move in, availability,
    available, possession, verfügbar ab, frei ab, bezugsfrei ab, bezug ab, bezugstermin, verfügbarkeit, verfügbar]
  features: [features, feature, key features, amenities, facilities, equipment, highlights, ausstattung, merkmale]
  lacks: [lacks]
  description: [description, full description, long description, desc, text, body, public remarks, details, beschreibung,
    objektbeschreibung, beschreibungstext, location description, lagebeschreibung, ausstattungsbeschreibung, post content]
  summary: [summary, short description, teaser, kurzbeschreibung, post excerpt]
  photos: [photos, photo, images, image, pictures, image url, image urls, photo url, photo urls, bilder, bild, fotos, foto,
    picture, main image, thumbnail, bild url, foto url]
# More names, which rank after those: any word of the first list followed by any of the second.
composed:
  id:
    - [property, prop, listing, object, objekt, obj, immo, immobilie, immobilien, advert, anzeige, anzeigen, inserat, expose, mls, ml]
    - [id, ref, ref no, reference, "no", nr, number, nummer, code]
  rooms: [&counted [no of, nr of, number of, num, total, anzahl, anz], [rooms, zimmer, zi, räume]]
  bedrooms: [*counted, [bedrooms, bedroom, beds, schlafzimmer]]
  bathrooms: [*counted, [bathrooms, bathroom, baths, badezimmer, bäder]]
  locality: [[address, addr, location], [quarter]]
  city: [[address, addr], [city, town]]
  postcode: [[address, addr], [postcode, postal code, zip, zip code]]
# Words that may stand before or after any name of a field and leave its meaning as it is. These rank last.
qualified:
  title: [objekt, advert, anzeigen]
  price: [property, objekt, asking, current, marketing, advertised, quoting, aktueller]
  rent: [property, objekt, asking, marketing, advertised, quoting, listed]
  sale_price: [property, objekt, advertised]
  address: &of_the_property [property, prop, listing, object, objekt, immobilie]
  locality: [property, prop, listing, object, objekt, immobilie, name]
  city: [property, prop, listing, object, objekt, immobilie, name]
  postcode: *of_the_property
  description: [property, listing, marketing, advert, web]
  living_area: &whole [property, objekt, total, gesamt, est, estimated]
  carpet_area: *whole
  area: *whole
  built_up_area: *whole
  super_built_up_area: *whole
  plot: *whole
  rooms: [property, objekt, total, gesamt, count, anzahl]
  bedrooms: &tallied [property, objekt, total, tot, gesamt, count, qty, anzahl]
  bathrooms: *tallied
# What a name means when a unit of area follows it, as in "Built m²".
before_a_unit: {built: built area, build: built area, building: building area, floor: floor area, land: land area,
  internal: internal area, interior: interior area, total: total area, heated: heated area, htd: heated area,
  finished: finished area, carpet: carpet area}
# Patterns in a heading, and what they stand for. A lone "m" or "L" is a multiplier only right after a price's currency.
shorthand:
  '^(?:tax|taxonomy|meta|attribute|acf): ?(?=[a-z_]{4})': ''
  '((?:price|preis)(?: in)?[ _(\[]*(?:[€£$]|eur|gbp|usd|aed|chf|aud))[ _]?(?:m|mn|mil)(?=[)\]]|$)': '\1 million'
  '(₹|(?<![a-z])(?:inr|rs\.?))[ _]?l(?=[)\]]|$)': '\1 lakh'
  '\bjahres-?(miete|kaltmiete|nettomiete)\b': '\1 jährlich'
  '\bmonats-?(kaltmiete|nettomiete)\b': '\1 monatlich'
  '(?<![\w.])fr\.(?!\w)': chf
  '\bwochenmiete\b': miete wöchentlich
  '\b(bedrooms|beds|bathrooms|baths|rooms)\W+(?:no|nr|number)\W*$': '\1'
# What a heading of two names, such as "PLZ / Ort", holds.
paired: {price: [price, rent, sale_price], city: [postcode, city]}
# Fields whose usual names also mean other things ("Area", "Land"), so that the cells have the last word.
doubted: [area, country, property_type, offer_type, status, energy_certificate, price_unit, living_area, rent, sale_price]
# Ids that give way to the office's own reference.
database_keys: [id, uuid, guid, uid, listing_id, property_id, object_id, objekt_id]
# Headings over a cell such as "2 BHK".
layout_headings: [configuration, config, layout, unit_configuration, accommodation]

# A column that is only a unit ("sqft") is the area.
units:
  m2: [m2, sqm, sq m, qm, square metres, square meters, square metre, square meter, quadratmeter, sq mt, sqmt, sq mtr, м2,
    mq, mts2, sq mtrs, squaremeter, squaremeters, squaremetre, squaremetres, sq metres, sq meters]
  sqft: [sqft, sq ft, ft2, sft, square feet, square foot, sq feet, sf, psf, squarefeet, squarefoot, sqf]
  sqyd: [sqyd, sq yd, sq yds, square yards, sq yards, sqyrd, gaj]
  acre: [acre, acres, ac]
  hectare: [hectare, hectares, ha, hektar]
square_metres: {m2: 1, sqft: 0.09290304, sqyd: 0.83612736, acre: 4046.8564224, hectare: 10000}
# Where a bare area could be square feet as well as metres.
square_feet_countries: [GB, IN, US, CA, AE, SG, HK, MY, PK]
square_feet_currencies: [GBP, INR, USD, CAD, AED, SGD, HKD, MYR, PKR]
# Where many towns are named after one elsewhere, as Paris in Texas is.
namesake_currencies: [USD, CAD]
# Where a rent with no period is as often a year's as a month's.
yearly_rent_currencies: [AED, SAR, NGN]
weekly_rent_currencies: [AUD, NZD]
# In these, no home is let for as much as this in a month or a year, so an asking price above it is for a sale.
sale_above: {amount: 75000, currencies: [EUR, GBP, USD, CHF, CAD, AUD, NZD]}
# In the same currencies, hardly a home sells for less than this.
rent_below: 10000
# Words in headings that only the trade of one currency uses.
trade_words:
  EUR: [kaltmiete, nettokaltmiete, warmmiete, nkm, hausgeld, hmz, hauptmietzins, hwb, dpe, carrez, ibi, eircode, vraagprijs, vve]
  CHF: [geak, mietzinsdepot]
  GBP: [council tax, uprn]
# Forms that only one country has.
postcodes: {GB: '[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}', NL: '\d{4} ?[A-Z]{2}', CA: '[A-Z]\d[A-Z] ?\d[A-Z]\d', PL: '\d\d-\d{3}',
  PT: '\d{4}-\d{3}'}
states:
  US: A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]
  AU: NSW|VIC|QLD|TAS|ACT|SA|WA|NT
# The length of postcodes that may start with the zero that a spreadsheet drops.
postcode_digits: {DE: 5, US: 5, ES: 5, FR: 5, IT: 5}
currency_signs: {"€": EUR, "£": GBP, "₹": INR, "₽": RUB, "zł": PLN, "R$": BRL}
currencies: {EUR: [eur, euro, euros], GBP: [gbp, pounds], INR: [inr, rs, rupees], USD: [usd], CHF: [chf, sfr, franken], RUB: [rub], AED: [aed, dhs, dirhams],
  AUD: [aud], CAD: [cad], NZD: [nzd], SGD: [sgd], HKD: [hkd], ZAR: [zar], SAR: [sar], QAR: [qar], PKR: [pkr], MYR: [myr], THB: [thb],
  PLN: [pln], CZK: [czk], SEK: [sek], NOK: [nok], DKK: [dkk], NGN: [ngn], KES: [kes, ksh], BRL: [brl], MXN: [mxn]}
periods:
  day: [day, daily, night, tag]
  week: [week, weekly, pw, p w, pppw, wk, woche, wöchentlich, pwk, wkly, wochen, semana, semanal, semaine, settimana]
  month: [month, monthly, pcm, pppcm, pm, p m, mo, mth, monat, monatlich, mtl, p c m, mon, mnth, mthly, mt, monats, monatl,
    monatliche, monatlicher, mes, mensual, mensuales, mois, mensuel, mensuelles, mese, mensile, mensili, maand, mnd, mensal, miesiąc,
    miesięcznie, mies, mc]
  quarter: [quarterly, quarter, quartal, pq, p q, qtr, vierteljährlich, trimestre, trimestral, kwartaal]
  year: [year, yearly, annual, annually, annum, pa, p a, yr, jahr, jährlich, pax, jahres, jährl, año, anual, an, année, annuel,
    annuelles, anno, annuo, annue, jaar, rok, rocznie]
scales: {thousand: [thousand, thousands, "000", 000s, k, teur, tsd], lakh: [lakh, lakhs, lac, lacs], million: [million, millions, mio],
  crore: [cr, crore, crores], cents: [cents, pence, minor units, minor]}
scale_sizes: {thousand: 1000, lakh: 100000, million: 1000000, crore: 10000000, cents: 0.01}
fillers: [in, per, pro, ca, approx, apx, appx, approximate, circa]
# Headings that may hold something other than sale or rent, such as "Resale" or "Family".
loose_offer_headings: [for, purpose, offer, deal, angebot, transact_type, preference, channel, listing_type, offering,
  offering_type, department, distribution_type]
# The first cell of a row of sums.
totals: [total, totals, grand total, subtotal, sum, average, count, summe, gesamt, gesamtsumme, zwischensumme, durchschnitt]
# In a file without ids, these tell apart two listings that are otherwise alike.
telling_details: [url, link, unit, unit_no, flat_no, einheit]

# In nested JSON: objects that only group fields, and keys that only hold their parent's value.
groups: [address, location, place, details, attributes, properties, fields, data, property, listing, price, pricing, costs, financials,
  size, area, areas, rooms, layout, specs, facts, energy, building, terms, geo, adresse, preise, flächen, kosten, objekt, eckdaten,
  konditionen, conditions, lage, standort, stammdaten, daten, finanzen]
value_keys: [value, amount, name, text, label, url, wert, betrag, en, de]
name_keys: [name, key, label, field, code]
flag_words: [has, is, with, available, hat, mit, vorhanden]

# A column is private, whatever else its name says, when that has one of these words or phrases or contains one of the parts.
# disclosure.yaml says which of the others are public.
private:
  words: [owner, owners, landlord, landlords, vendor, seller, tenant, tenants, occupant, buyer, client, customer, applicant,
    contact, agent, broker, negotiator, tel, mobile, cell, fax, mail, note, notes, remark, remarks, comment, comments, memo, key,
    keys, code, pin, alarm, safe, access, internal, intern, interne, interner, private, hidden, secret, min, lowest,
    reserve, margin, bank, account, mieter, handy, mobil, makler, name, showing, instructions, valuation, offers, neg, lister, fee, fees,
    ll, anm, bem, eigent, betreuer, berater, dueño, llaves, notas, agente, clé, clés, clef, vendeur, bailleur, chiavi, chaves, dono, klucze, uwagi,
    occupier, occupiers, occupants, lessee, lessor, resident, purchaser, solicitor, conveyancer, guarantor, freeholder, caretaker, vendors,
    sellers, surname, mob, ph, dob, combination, combo, motivation, reason, why, circumstances, situation, feedback, viewing, viewings,
    arrears, debt, outstanding, limit, bid, bids,
    privat, käufer, käuferin, kunde, kundin, kunden, vorname, nachname, natel, tresor, gebot, nom, prénom, mandant, mandante, proprio, portable, gsm, motif,
    raison, nombre, titular, cliente, vendedor, vendedora, comprador, tlf, tfno, telf, móvil, celular, clave, llave, nota, obs, motivo, deuda,
    interna, interno, internas, internos, privado, privada, codigo, codice, kod, nome, cognome, chiave, naam, reden, klant, koper, chave,
    powód, klient, nazwisko, renter, principal, vndr, fob, padlock, codes, background, urgency, sensitive, fallback, hintergrund, eigt, schl,
    cofre, poufne]
  phrases: [let to, sold to, rented to, leased to, vermietet an, verkauft an, will accept, would accept, will take, would take, bottom line,
    walk away, price floor, best offer, highest offer, last offer, offer received, offer amount, offer from, office use, office only, staff only,
    not for publication, not for web, not public, do not, nicht veröffentlichen, nicht öffentlich, grund des, grund für, grund verkauf,
    no publicar, ne pas, non pubblicare, our commission, agency commission, mortgage balance, wifi pw, unsere provision,
    owned by, occupied by, rented by, instructed by, managed for, bewohnt von, occupé par, admin only, staff info, for office,
    negotiable to, rock bottom, absolute minimum, last price, letzter preis, mínimo aceptable]
  # A limit to the price: one of the first anywhere in the name, with one of the second.
  together:
    - [minim, mindest, acceptable, akzeptabel, aceptable, plancher, bodem, laagste, niedrigst, unterste, ultimo, dernier, target, ziel, bottom, limit]
    - [price, preis, precio, prix, prezzo, prijs, preço, cena, rent, miete, loyer, alquiler, canone, huur, renda, czynsz, offer]
  parts: [phone, email, whatsapp, password, passwort, iban, keycode, keysafe, lockbox, confidential, vertraulich, eigentümer,
    vermieter, verkäufer, mietername, ansprechpartner, kontakt, telefon, notiz, bemerkung, anmerkung, kommentar, schlüssel, türcode,
    zugangscode, innenprovision, mindestpreis, schmerzgrenze, minimumprice, floorprice, bottomprice, minimumrent, ownername,
    commissionsplit, housenumber, hausnummer, hausnr, honorar, honorair, comision, comissao, provvigion, prowizja, propietari, proprietai,
    proprietari, eigenaar, verhuurder, verkoper, huurder, wlasciciel, inquilin, locataire, contact, contatt, contato, observacion, observaco,
    opmerking, sleutel, digicode, negociateur, makelaar, auftraggeber,
    tenantname, clientname, vendorname, landlord, keyholder, keybox, passcode, doorcode, gatecode, entrycode, accesscode, alarm, allarm,
    mieterin, vormieter, nachmieter, bewohner, besitzer, käufername, pächter, hausmeister, interessent, rufnummer, zahlencode, torcode, vermerk,
    verkaufsgrund, kündigungsgrund, auszugsgrund, verkaufsmotiv, untergrenze, spielraum, restschuld, rückstand, rückstände,
    acquéreur, commentaire, remarque, impayé, arrendatari, arrendador, conduttor, venditor, acquirent, cellular, riservat, annotazion,
    bewoner, notitie, kluis, senhorio, telemóvel, najemc, wynajmując, komórk, notatk, domofon,
    confiden, vertrouwelijk, backoffice, mietpartei, erbengemeinschaft, locatari, schließanlage, cassaforte, toegangscode, verkaufsanlass]
  # Public although they hold such a word.
  except: [min term, min lease, min tenancy, min stay, min lease months, min term months, society name, building name,
    project name, prop name, tenant type, preferred tenants, tenant preferred, disabled access, wheelchair access, association fee,
    hoa fee, condo fee, application fee, pet fee, parking fee, cleaning fee, minimum rental period, minimum rental term, mindestmietdauer,
    prov kaufer, provision kaufer, kaufer provision, resident parking, age limit, pet limit, weight limit, height limit, occupancy limit]

values:
  blank: ["-", "--", "–", "—", n/a, "#n/a", na, n.a., "null", nan, "?", unknown, unbekannt, k.a., k. a., keine angabe, not specified,
    no_information, n.v., n.v.t., nvt, n/d, n.d., n/c, tbc, tba, tbd, "./."]
  "yes": ["yes", "y", "true", "1", x, ja, j, wahr, allowed, permitted, welcome, pets allowed, pets welcome, erlaubt,
    haustiere erlaubt, vorhanden, ok, gestattet, sí, oui, sim, tak, toegestaan, acceptés, ammessi]
  "no": ["no", "n", "false", "0", nein, falsch, none, keine, not allowed, not permitted, no pets, nicht erlaubt, nicht gestattet,
    keine haustiere, nicht vorhanden, no pets allowed, pets not allowed, pets not permitted, forbidden, prohibited, verboten,
    nicht möglich, keine haustiere erlaubt, haustiere nicht erlaubt, keine tierhaltung,
    nicht erwünscht, unerwünscht,    non, nee, não, nie, niet toegestaan]
  on_request: [on request, upon request, by arrangement, by agreement, negotiable, considered, ask, auf anfrage, nach vereinbarung, call for price, contact agent,
    nach absprache, poa, p.o.a., por, on application, n. v., n. vereinb., a. a., auf anfr., consultar, a consultar, sur demande, nous consulter,
    su richiesta, trattativa riservata, op aanvraag, in overleg, n.o.t.k., sob consulta, do negocjacji, case by case]
  offer_type:
    rent: [rent, for rent, to rent, to let, zur miete, rental, rentals, let, letting, lettings, lease, leasing, miete, mieten, vermietung, vermieten, mietwohnung, pacht,
      for lease, zu vermieten, mietobjekte, mietwohnungen, mietangebote, alquiler, alquileres, arriendo, renta, à louer, affitto,
      locazione, huur, te huur, verhuur, arrendamento, arrendar, aluguel, aluguer, locação, wynajem, najem]
    sale: [sale, for sale, zum kauf, sales, sell, buy, purchase, resale, new booking, kauf, kaufen, verkauf, verkaufen, zu verkaufen,
      kaufobjekte, kaufangebote, venta, ventas, vente, ventes, à vendre, achat, vendita, koop, te koop, verkoop, venda, sprzedaż]
  # Only as a whole cell, since they are other words in English.
  offer_alone: {rent: [location, locations]}
  # Residential or commercial, rent or sale, as Gulf portals write it, or an initial. Read only under a heading for the offer type.
  offer_code: {rent: [rr, cr, r, m], sale: [rs, cs, s, k]}
  studio: [st, std, stu, rk, 1rk, 1 rk]
  status:
    published: [published, publish, active, available, live, online, listed, new, public, on market, for sale, for rent, to let, to rent,
      aktiv, verfügbar, veröffentlicht, frei, vacant, price reduced, reduced, back on market, new listing, for lease,
      zu verkaufen, zu vermieten, offen, in vermarktung, act, a, current, on the market, avail, open, advertised, marketing, to be let,
      new instruction, price change, available soon, notice given, unrented, in vermietung, im verkauf, gekündigt,
      now available, available now, leer, leerstehend, im angebot, inseriert, disponible, activo, activa, publicado, en venta, en alquiler, actif,
      en ligne, en vente, à vendre, à louer, libre, disponibile, attivo, pubblicato, libero, beschikbaar, te koop, te huur, disponível, ativo,
      activo, aktywna, aktualna, dostępne, "true", "yes", "1", ja]
    pending: [pending, draft, unpublished, in review, coming soon, sale pending, entwurf, in prüfung, unveröffentlicht, pnd, pend,
      in vorbereitung, borrador, brouillon, bozza]
    rejected: [rejected, abgelehnt]
    withdrawn: [withdrawn, inactive, offline, off market, archived, deleted, trash, expired, hidden, cancelled, canceled, closed, unavailable,
      not available, private, inaktiv, archiviert, zurückgezogen, gelöscht, wdn, wth, exp, on hold, hold, paused,
      temporarily off market, delisted, nicht verfügbar, vergeben, pausiert, storniert, deaktiviert, retirado, baja, inactivo, retiré, archivé, ritirato, sospeso, ingetrokken,
      inativo, wycofana, nieaktualna, "false", "no", "0", nein]
    sold: [sold, sold stc, sstc, sstcm, sold subject to contract, sale agreed, sold out, exchanged, recently sold, verkauft, verk, sld,
      settled, beurkundet, vendido, vendida, vendu, vendue, venduto, verkocht, verkocht onder voorbehoud, sprzedane, sprzedana]
    let: [let, let agreed, let stc, let by, rented, rented out, leased, vermietet, verm, alquilado, alquilada, loué, louée, affittato, locato,
      verhuurd, verhuurd onder voorbehoud, arrendado, alugado, wynajęte, wynajęta]
    # Still advertised: the wording becomes the listing's availability.
    spoken_for: [reserved, under offer, under contract, active under contract, contingent, reserviert, res, u o, under application,
      u c, active option, booked, blocked, token received, notartermin,
      deposit taken, on offer, reservado, reservada, réservé, sous offre, sous compromis, in trattativa, riservato, onder bod, onder optie,
      rezerwacja]
    # Of the building, not of the offer.
    building: [ready to move, ready to move in, under construction, new launch, off plan, im bau, projektiert, bezugsfertig]
  action:
    remove: [delete, deleted, remove, removed, löschen, gelöscht, entfernen]
  family:
    home: [home, residential, wohnen]
    office: [office, büro]
    retail: [retail, einzelhandel]
    land: [land, grundstück]
    industrial: [industrial, logistics, industrie]
  # Beyond the catalogue's vocabulary: the trade's shorthand, and other languages.
  property_type:
    apartment: [apt, apmt, appt, app, co-op, unit, ground floor flat, wohng, mw, egw, dg whg, attika, dachgeschoss, garçonnière, piso, apartamento,
      appartamento, bilocale, trilocale, quadrilocale, "*appartement", bovenwoning, benedenwoning, portiekflat, galerijflat, mieszkanie]
    studio: [estudio, monolocale, kawalerka]
    penthouse: [ático, attico, cobertura]
    house: [sfr, sfh, sfd, single family, hse, "*haus", chalet, casa, maison, pavillon, eengezinswoning, woonhuis, huis, moradia, vivenda, dom]
    detached_house: [det, vrijstaande woning]
    semi_detached_house: [semi, semi det, pareado, twee onder een kap, 2 onder 1 kap, bliźniak]
    terraced_house: [terrace, terr, townhome, rh, rmh, reh, adosado, tussenwoning, hoekwoning, rijtjeshuis, szeregowiec]
    villa: [villetta]
    office: [oficina, despacho, bureau, bureaux, ufficio, kantoor, kantoorruimte, escritório, biuro]
    shop: [local comercial, local commercial, negozio, winkel, winkelruimte, loja]
    plot: [lot, site, baugrund, grdst, parcela, solar, terreno, terrain, bouwgrond, kavel, działka]
    warehouse: [nave, entrepôt, capannone, armazém, magazyn]
  furnishing:
    furnished: [furnished, furn, f, ff, fully, voll, möbl, sí, oui, sim, tak, amueblado, meublé, arredato, gemeubileerd, mobilado, mobiliado,
      umeblowane, fully furnished, full, möbliert, voll möbliert, "yes", "y", "true", "1", ja, wahr]
    semi_furnished: [semi furnished, part furnished, partly furnished, partially furnished, semi, part, partly, teilmöbliert, teilweise,
      part furn, semi furn, pf, sf, partial, teilw, teilmöbl, teilweise möbliert, semiamueblado, parcialmente, parzialmente arredato, parziale,
      częściowo]
    unfurnished: [unfurnished, not furnished, unmöbliert, "no", "n", "false", "0", nein, falsch, unfurn, unf, uf, u, none,
      unmöbl, nicht möbliert, bare, bare shell, non, nee, não, nie, sin amueblar, sin muebles, non meublé, vide, non arredato, vuoto,
      ongemeubileerd, kaal, gestoffeerd, nieumeblowane]
  floor:
    0: [ground, ground floor, g, gf, gr, grd, gnd, eg, erdgeschoss, parterre, hochparterre, hp, bajo, baja, bj, pb, rdc, rez de chaussée, rez,
      terra, rialzato, pt, t, begane grond, bg, r c, rés do chão, térreo, parter]
    -1: [basement, lower ground, lg, lgf, ug, souterrain, untergeschoss, sótano, sous sol, seminterrato]
    1: [first, erste, erster, primero, primera, premier, primo, eerste]
    2: [second, zweite, zweiter, segundo, segunda, deuxième, secondo, tweede]
    3: [third, dritte, dritter, tercero, tercera, troisième, terzo, derde]
    4: [fourth, vierte, vierter, cuarto, cuarta, quatrième, quarto, vierde]
    5: [fifth, fünfte, fünfter, quinto, quinta, cinquième, vijfde]
    6: [sixth]
    7: [seventh]
    8: [eighth]
    9: [ninth]
    10: [tenth]
  # Floors that have a name and no number.
  upper_floor: {top: [top, top floor, penthouse, dg, dachgeschoss, attika, ático, mezzanine, mezzanin]}
  floor_words: [st, nd, rd, th, floor, flr, fl, l, level, lvl, og, obergeschoss, etage, stock, stockwerk, geschoss, links, rechts, mitte, li, re,
    a, o, planta, piso, izq, dcha, er, ere, e, eme, piano, ste, verdieping, andar, piętro]
  qualifiers: [offers in excess of, offers over, offers in the region of, offers invited, oieo, oiro, guide price, fixed price,
    from, ab, ono, negotiable, vb, vhb, plus vat, excl. vat, plus gst, zzgl. mwst., zzgl. ust., zzgl. nk,
    zzgl. nebenkosten, warm, estimated]
  odd_periods: [fortnightly, per fortnight, bi-weekly, biweekly, bi-monthly, semi-monthly, semi-annually, half-yearly, halbjährlich,
    per semester, per term, per season, per hour]
  per_person: [pppw, pppcm, per person, pro person]
  countries: {UK: GB, England: GB, Scotland: GB, Wales: GB, Northern Ireland: GB, Great Britain: GB, D: DE, A: AT, UAE: AE,
    United States of America: US, Turkey: TR}

# What a title says of the listing.
titles:
  offer_type:
    rent: [for rent, to rent, to let, for lease, on rent, on lease, rental, zur miete, zu vermieten, zu mieten, mietwohnung, miete,
      zur pacht]
    sale: [for sale, resale, to buy, on sale, zum kauf, zu verkaufen, zum verkauf, zu kaufen, kaufen, eigentumswohnung]
    "": [buy to let, rent to buy, rental income, rental yield, rental potential, rental investment, ready to let, ready to rent]
  counts:
    bedrooms: bed(?:room)?(?:ed|s)?|bdrm?s?|br|bd|bhk|schlafzimmern?
    rooms: zimmer(?:wohnung)?|zi|zkb|raum(?:wohnung)?|rooms?
    bathrooms: bath(?:room)?s?|badezimmern?|bäder
  spelt: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, ein: 1, zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6}
  # A city is not where the property is when one of these words stands before it, or one of the next after it.
  before_other_places: [near, nearby, to, from, of, outside, bei, nahe, nähe, nach, von, vor, unweit, richtung, between]
  after_other_places: [road, rd, street, st, lane, avenue, way, close, drive, place, square, house, court, gardens, terrace, style,
    highway, expressway, straße, str, platz, allee, weg, ring, nah, nähe]
