# Headings that columns.yaml does not list are read word by word. Case, accents, spaces and punctuation do not matter, and
# a compound ("Nettomietzins") is split into its words, and a word may be cut short ("Stockw.").
# Units, currencies and periods are those of columns.yaml.
# Each list runs: English, German, then Spanish, French, Italian, Dutch, Portuguese and Polish.
words:
  filler: [the, of, in, per, for, a, is, has, and, or, c, pc, x, pb, pba, cf, fld, field, custom, txt, str, int, integer, dec, decimal, meta, val, value,
    data, attributes, attr, fields, info, details, detail, specs, spec, facts, features, general, basic, main, primary, core, item,
    approx, appx, apx, about, est, estimated, current, curr, display, displayed, formatted, raw, text, label, en, iso, enum, web,
    portal, marketing, mktg, advertised, public, lookup, key facts, characteristics, amount, amt, cost, lease, let,
    short, excl vat, ex vat, inc vat, incl vat, plus vat, inkl ust, exkl ust, inkl mwst, zzgl mwst, zzgl ust, betrag, kurz, wann, importe, montant,
    importo, bedrag, terms, konditionen, financial, financials, layout,
    der, die, das, des, im, pro, je, und, oder, ca, lt, laut, wert, aktuell, aktuelle, aktueller, eckdaten, daten, angaben, stammdaten,
    vermarktung, de, del, la, el, le, du, d, l, di, della, al, da, do, em, van, het, w, na, za, par, por, y, e, et, o, ou, aprox, valor]
  property: [property, properties, prop, pty, ppty, listing, list, lst, ad, advert, object, estate, real estate, realty, dwelling, home,
    premises, asset, objekt, obj, immo, immobilie, immobilien, inserat, anzeige, expose, angebots, inmueble, vivienda, propiedad, anuncio,
    bien, annonce, logement, immobile, annuncio, woning, pand, imovel, nieruchomosc, nieruchomosci, oferty]
  unit: [unit, units, uom, measure, measurement, einheit, unidad, unite, unita, eenheid, unidade, jednostka]
  building: [building, bldg, house, apartment, apt, flat, gebäude, haus, wohnung, wohnungs, whg, edificio, batiment]
  ours: [our, own, external, ext, unique, crm, mls, ml, unsere, extern, externe]
  reference: [ref, reference, refno, file no, stock no, stock code, job no, inv no, instruction no, folio, agency ref, agency reference,
    agent reference, mietobjekt nr, ve nr, ident, referenz, kennung, kennnummer, aktenzeichen, az, referencia, mandat, rif, riferimento,
    referentie, kenmerk, sygnatura]
  id: [id, identifier, uid, guid, pid, identifiant]
  code: [code, cd, file, dossier, akte, expediente, pratica, kürzel, kennzeichen, codigo, cod, codice, kod, symbol]
  number: ["no", nr, num, number, nbr, n, nummer, numero, numer]
  count: [count, cnt, qty, anzahl, anz, zahl, nb, nbre, nombre de, aantal, liczba, ilosc]
  total: [total, tot, ttl, overall, gesamt, ges, totale, totaal, calkowita]
  name: [name, nm, nombre, nom, nome, naam, nazwa]
  title: [title, headline, heading, header, strapline, tagline, caption, titel, überschrift, schlagzeile, bezeichnung, kurzbezeichnung,
    titulo, titular, titre, accroche, intitule, titolo, kop, tytul]
  description: [description, descr, desc, beschreibung, descripcion, descriptif, descrizione, omschrijving, beschrijving, descricao, opis]
  type: [type, types, typ, tp, kind, category, categories, cat, style, subtype, sub, use, usage, art, kategorie, nutzung, tipo, tipologia, categoria,
    nature, typologie, soort, rodzaj]
  class: [class, rating, band, grade, rate band, klasse, kl, clase, calificacion, classe, etiquette, klasa]
  deal: [transaction, trans, txn, deal, offer, offering, operation, purpose, mode, market, instruction, disposal, contract, business,
    basis, intent, dept, m k, k m, s r, r s, s l, angebot, geschäft, vertrag, operacion, offre, contratto, operazione, aanbod,
    transactie, negocio, finalidade, operacao, transacao, transakcja, transakcji, oferta]
  status: [status, stat, sts, st, stage, lifecycle, phase, stand, estado, situacion, statut, etat, stato, situacao]
  state: [state]
  publish: [publish, publication, published, publishing, veröffentlichung]
  price: [price, prc, pricing, lp, demand, preis, preise, precio, pvp, prix, tarif, prezzo, prijs, preco, cena]
  asking: [asking, ask, quoting, quoted, guide, expected, exp, listed, fai, hai, richiesta, richiesto, vraag, ofertowa]
  rent: [rent, rents, rental, rnt, letting, lettings, let price, lease price, lease rate, lease amount, market rent, headline rent,
    kaltm, sollmiete, to let, to rent, miete, miet, mietzins, zins, hmz, nkm, km, pacht, vermietung, alquiler,
    renta, arriendo, loyer, affitto, canone, locazione, huur, renda, aluguel, aluguer, arrendamento, locacao, najem, najmu, wynajem,
    wynajmu]
  sale: [sale, sales, selling, sell, purchase, buy, kauf, verkauf, kp, vk, venta, vente, vendita, koop, verkoop, vraagprijs, venda, sprzedazy]
  net: [net, base, basic rent, cold, excl, exclusive, netto, kalt, grund, haupt, exkl, zzgl nk, ohne nk, exkl nk, exkl bk, hc, hors charges, kale, kaal]
  gross: [gross, warm, incl, inclusive, brutto, inkl, inkl nk, inkl bk, wm, cc, charges comprises]
  frequency: [frequency, freq, period, interval, cycle, term unit, periodicity, zeitraum, intervall, turnus, periode, periodo, periodicidad,
    periodicite, frequence, conditie, okres]
  currency: [currency, ccy, cur, währung, whrg, moneda, divisa, devise, valuta, moeda, waluta]
  deposit: [deposit, dep, depo, bond, kaution, kaut, depot, sicherheit, fianza, deposito, depot de garantie, depot garantie, dg, caution, cauzione,
    cauzionale, borg, waarborg, waarborgsom, borgsom, caucao, kaucja]
  held: [held, security, sec, refundable, required, req, tenancy]
  charge: [service charge, service charges, svc charge, serv chg, svc chg, s c, maintenance, maint, hoa, association, assoc, assn, condo fee, condo fees, service chg, service fee, building fee, strata,
    society maintenance, society charges, gastos com, spese cond,
    body corporate, levy, levies, outgoings, cam, nebenkosten, nk, betriebskosten, bk, hausgeld, hg, wohngeld, gastos de comunidad,
    gastos comunidad, comunidad, gastos, charges, spese, spese condominiali, condominio, servicekosten, vve, czynsz administracyjny,
    czynsz adm, oplaty]
  fee: [fee, fees, dues, charge, chg, chgs, advance, akonto, a conto, vorauszahlung, vz, pauschale, cuota, provision sur, provisions sur, bijdrage,
    copropriete, copro]
  rent_or_charge: [czynsz]
  costs: [costs, kosten]
  area: [area, size, space, surface, footage, sizes, areas, fläche, flächen, fl, größe, gr, superficie, sup, surf, metros, tamano, metratura,
    oppervlakte, opp, oppervlak, powierzchnia, pow, metraz]
  living: [living, liv, heated, htd, finished, fin, habitable, interior, internal, indoor, gla, under air, wohn, wf, wfl, nwf, wnf, wnfl,
    hab, interna, carrez, abitabile, woon, wonen, privativa, mieszkalna]
  usable: [usable, useable, lettable, rentable, leasable, saleable, covered, nia, gia, nla, rsf, office, nutz, nf, nfl, büro, util,
    utiles, utile, commerciale, comm, gebruiks, uzytkowa]
  carpet: [carpet, rera]
  super: [super, sba, sbua]
  built: [built, blt, build, built up, bua, yb, erstellung, construction, constr, const, constructed, yoc, yob, completion, completed, bau, bj, bauj,
    baujahr, erbaut, errichtet, construida, construidos, construccion, costruzione, bouw, construcao, bruta, budowy]
  plot: [plot, lot, land, site, block size, erf, acreage, grundstück, grundst, grdst, grst, gst, gfl, gsf, grundfläche, grund m2, gs, section, stand size, areal, parzelle,
    parcela, terreno, solar, terrain, parcelle, lotto, perceel, kavel, lote, dzialka, dzialki]
  rooms: [rooms, room, rms, zimmer, zi, zim, räume, raum, estancias, ambientes, pieces, piece, pces, locali, vani, kamers, assoalhadas, divisoes,
    pok, pokoje, pokoi]
  bedrooms: [bedrooms, bedroom, beds, bed, bed rooms, br, brs, bd, bds, bdr, bdrm, bdrms, bedrms, bhk, schlafzimmer, schlafzi, schlafräume, sz, schlafz,
    dormitorios, dormitorio, dorm, dorms, habitaciones, habs, recamaras, chambres, chambre, ch, chb, chbres, camere, camere da letto, slaapkamers, slpk,
    quartos, sypialnie, sypialni]
  bathrooms: [bathrooms, bathroom, baths, bath, bath rooms, ba, bth, bths, washrooms, toilets, badezimmer, bad, bäder, bz, nasszellen, banos, bano,
    salles de bain, salle de bain, salles de bains, salle de bains, sdb, bagni, badkamers, casas de banho, banheiros, wcs, aseos, lazienki, lazienek]
  full: [full, wc]
  floor: [floor, flr, level, lvl, storey, story, etage, etg, geschoss, gesch, stockw, etagenlage, stock, stockwerk, og, planta, piso, altura, niveau, piano,
    verdieping, woonlaag, andar, pietro]
  floors: [floors, storeys, stories, etagen, geschosse, stockwerke, plantas, etages, piani, pieter]
  furnishing: [furnishing, furnishings, furnished, furn, furniture, möbliert, möbl, möblierung, amueblado, amueblada, muebles, meuble,
    arredato, arredamento, gemeubileerd, interieur, oplevering, mobilado, mobiliado, umeblowane, umeblowanie]
  energy: [energy, epc, ber, eer, efficiency, energie, effizienz, eek, ee, enev, eff, geak, hwb, energetica, energetico, energ, cee, dpe, energetique,
    ape, peb, energetyczna]
  certificate: [certificate, cert, performance, ausweis, pass, certificado, certificacion, certificazione]
  pets: [pets, pet, animals, haustiere, haustier, tiere, tierhaltung, mascotas, animaux, animali, huisdieren, animais, zwierzeta]
  allowed: [allowed, permitted, ok, accepted, considered, friendly, policy, yn, y n, flag, erlaubt, j n, admite, permitidas, acceptes, admis,
    ammessi, toegestaan, aceita]
  available: [available, availability, avail, avl, vacant, move in, date of entry, occupation date, handover, free from, entry, occupation,
    vermietbar, mietbar, bezugsdatum, consegna, entrega,
    lease start, leer ab, possession, ready, verfügbar, verfügbarkeit, verf, frei, bezug, bezugsfrei,
    beziehbar, bezugsbereit, einzug, mietbeginn, übergabe, disponible, disponibilidad, disponibilite, dispo, libre, disponibile,
    disponibilita, libero, beschikbaar, aanvaarding, ingangsdatum, disponivel, disponibilidade, dostepne, dostepnosc, wolne]
  from: [from, frm, "on", start, starting, earliest, ab, desde, a partir, dal, vanaf, od]
  date: [date, dt, datum, termin, fecha]
  address: [address, addr, street, line, adresse, anschrift, straße, liegenschaft, direccion, calle, rue, indirizzo, via, adres, straat,
    morada, endereco, ulica]
  place: [location, loc, geo, place, lage, standort, ubicacion, localisation, ubicazione, locatie, localizacao, lokalizacja]
  city: [city, town, post town, village, municipality, ort, stadt, gemeinde, ciudad, poblacion, municipio, localidad, localidade, ville, commune, localite,
    citta, comune, plaats, woonplaats, stad, gemeente, cidade, concelho, miasto, miejscowosc]
  locality: [locality, sub area, sub community, micro location, ortslage, stadtviertel, gegend, district, neighbourhood, neighborhood, nbhd, suburb, borough, community, subdivision, micro market, micromarket, submarket,
    sector, stadtteil, ortsteil, ot, bezirk, stadtbezirk, viertel, kiez, regionaler zusatz, barrio, zona, distrito, colonia, quartier, secteur,
    quartiere, wijk, buurt, bairro, freguesia, dzielnica, osiedle]
  postcode: [postcode, post code, postal, p code, post cd, zip, zip5, pincode, eircode, plz, postleitzahl, npa, cp, cap, cep, kod pocztowy]
  country: [country, staat, pais, pays, paese, nazione, kraj]
  # The column is about something else, or about another time. Features (a garage, a balcony) count as these do.
  other: [previous, prev, prior, old, original, orig, last, former, history, historic, sold, closed, close, achieved, agreed, target,
    avg, average, median, max, maximum, minimum, reduction, reduced, change, changed, discount, diff, increase, review, yield, income, roi,
    tax, taxes, vat, gst, rate, rates, psf, psm, council, insurance, mortgage, loan, emi, down, holding, booking, token, ground, premium, payment, payments,
    paid, payable, billing, cheques, term, duration, notice, length, until, till, end, expiry, expires, created, updated, modified, added, entered,
    entry date, entry dt,
    import, export, sync, days, dom, views, half, partial, reception, receptions, recs, kitchen, dining, car, cars, ceiling, height, width,
    school, station, distance, nearest, nearby, branch, company, provider, developer, builder, manager, user, photo, photos, image, images,
    media, url, link, plan, floorplan, video, sr, sl, s no, serial, row, seq, index, pos, potential, occupancy, occupied, tenanted, condition,
    renovated, renovation, refurbished, heating, water, electricity, gas, co2, emissions, permit, licence, license, cadastral, parcel, uprn,
    lfd, alt, alter, vorher, bisher, bisherige, ist, soll, einnahmen, rendite, steuer, ust, mwst, rücklage, heiz, heizung, strom, wasser, bis,
    dauer, zahlung, erstellt, geändert, saniert, sanierung, modernisierung, zustand, küche, ablöse, tg, stpl, filiale, anbieter, firma,
    anterior, ibi, garaje, terraza, catastral, taxe, fonciere, ges dpe, box, balcon, terrazzo, giardino, tuin, iptu]

# The first rule that explains all the words of a heading, and that its cells agree with, names the field. A heading has
# all the kinds of word in one of `needs`, and no others but those in `may`, fillers and words for the property.
rules:
  - {field: id, needs: [reference, id, property number, property code, ours number, ours code, ours], may: [ours, unit, number, code, id]}
  - {field: title, needs: [title, property name], may: [name]}
  - {field: description, needs: [description], may: [full]}
  - {field: offer_type, needs: [deal, rent sale, type, rent], may: [type, rent, sale, price, code, deal, id]}
  - {field: is_for_rent, needs: [rent]}
  - {field: is_for_sale, needs: [sale]}
  - {field: property_type, needs: [type, building, property, unit], may: [building, unit, type, class, name, code, description]}
  - {field: status, needs: [status, state, available], may: [publish, rent, sale, deal, ours, unit, code, name, status]}
  - {field: currency, needs: [currency], may: [price, asking, rent, sale, net, period, year, code, id, unit]}
  - {field: service_charge_period, needs: [charge frequency], may: [fee]}
  - {field: price_unit, needs: [frequency, rent unit, price unit, rent type, price type, rent deal, price deal, rent, price],
     may: [price, rent, type, unit, code, asking, net]}
  - {field: plot_unit, needs: [plot unit], may: [area, code]}
  - {field: area_unit, needs: [unit], may: [area, living, usable, built, carpet, floor, building, code]}
  - {field: deposit, needs: [deposit], may: [held, costs, rent, price, money, scale]}
  - {field: service_charge, needs: [charge], may: [fee, costs, price, rent, net, gross, total, money, period, year]}
  - {field: total_rent, needs: [rent gross, rent total, gross, gross price], may: [price, gross, total, costs, money, period, year]}
  - {field: price, needs: [price rent sale, rent sale], may: &priced [price, asking, net, costs, money, scale, period, year]}
  - {field: price, needs: [price net], may: [asking, money, scale]}
  - {field: rent, needs: [rent, net, rent_or_charge, price period, price year, period, money year], may: *priced}
  - {field: sale_price, needs: [sale], may: [price, asking, total, money, scale]}
  - {field: price, needs: [price, asking, money, scale], may: [price, asking, total, unit, money, scale]}
  - {field: year_built, needs: [built, year], may: [year, date, building]}
  - {field: plot, needs: [plot], may: [area, total, measure]}
  - {field: super_built_up_area, needs: [super], may: [built, area, measure]}
  - {field: carpet_area, needs: [carpet], may: [area, net, measure]}
  - {field: living_area, needs: [living], may: [area, usable, floor, net, gross, total, measure]}
  - {field: built_up_area, needs: [built area, built measure, built], may: [area, total, gross, measure]}
  - {field: area, needs: [area rent], may: [net, gross, total, measure]}
  - {field: area, needs: [area, usable, measure], may: [area, usable, floor, unit, building, net, gross, total, available, measure]}
  - {field: beds_and_baths, needs: [bedrooms bathrooms]}
  - {field: bedrooms, needs: [bedrooms], may: &counted [number, count, total]}
  - {field: bedrooms, needs: [living], may: [number, count]}  # "Hab." is habitaciones as well as habitable.
  - {field: bathrooms, needs: [bathrooms], may: [number, count, total, full]}
  - {field: rooms, needs: [rooms], may: *counted}
  - {field: total_floors, needs: [floors, floor total, floor count], may: [number, count, total, building]}
  - {field: floor, needs: [floor, place], may: [number, unit, place, building, total]}
  - {field: furnishing, needs: [furnishing], may: [type, status, state, allowed, code, rent, floor]}
  - {field: energy_class, needs: [energy], may: [class, certificate, type, code]}
  - {field: pets, needs: [pets], may: [allowed, rent]}
  - {field: available, needs: [available, from rent, from date], may: [from, date, rent]}
  - {field: postcode, needs: [postcode], may: [code, address, place, number]}
  - {field: city_and_locality, needs: [city locality, city area, city place], may: [postcode]}
  - {field: city, needs: [city], may: [postcode, code, address, place, name]}
  - {field: locality, needs: [locality, area], may: [area, address, place, name]}
  - {field: country, needs: [country], may: [address, place, code, name]}
  - {field: address, needs: [address], may: [place, full, name]}
  - {field: location, needs: [place], may: [name]}
  - {field: title, needs: [property]}

# In nested JSON, objects named by these leave the meaning of their keys as it is.
groups: [property, deal, costs]
# Beside a word that is not known, only these are read: "Flood level" is no floor, but "Portal status" is the status.
told_in_part: [id, offer_type, property_type, status, currency, price_unit, price, rent, sale_price, deposit, furnishing, energy_class,
  available, postcode, area, living_area]
# Under a heading with no words but vague or unknown ones, these are told by their cells alone.
told_by_cells: [offer_type, property_type, status, furnishing, currency, price_unit, postcode, city, bedrooms]
vague: [property, unit, building, type, class, deal, status, state, code, name, area, place, frequency, rent, sale, price, rooms]
# A first column under such a heading may be the id, unless its cells are small numbers, as those that count the rows are.
bare_ids: [number, code, unit, unit number, unit code, building number, property]
