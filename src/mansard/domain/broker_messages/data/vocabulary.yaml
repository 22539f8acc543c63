# tag: {value: terms}. A term may carry several tags. language/lexicon.py says how terms match; a hyphen counts as a space
# and umlauts may be spelt out. A tag that is a field of fields.yaml states that field.
label:  # What a figure beside it is; see labels.yaml.
  rent: >-
    rent, rental, rents, rnt, monthly rent, asking rent, expected rent, base rent, lease rent, license fee, licence fee, kiraya, kiraaya,
    kiraye, bhada, bhade, bhaada, किराया, भाडे, भाड़ा, भाडं, रेंट, miete, mietpreis, kaltmiete, nettokaltmiete, nettomiete, grundmiete, km, nkm,
    kalt, nettokalt, netto kalt, monatsmiete, jahresmiete, jahreskaltmiete, pacht, pkg, package, annual rent, yearly rent, weekly rent
  offered: for rent, on rent, to rent, to let, for lease, on lease, lease, for sale, on sale, sale, resale, outright, l&l, rent pe, rent par
  price: >-
    price, prize, priced, asking, ask, asking price, quote, quoting, quoted, demand, expected, expecting, expectation, expects, cost, total,
    total price, value, wants, want, listed, list price, kimat, keemat, kimmat, daam, bhav, कीमत, किंमत, दाम, डिमांड, preis, vb, vhb,
    budget, final, offered at, going for, all in
  sale_price: >-
    sale price, selling price, selling, kp, kaufpreis, verkaufspreis, oieo, oiro, guide, guide price, offers over, offers in excess of,
    offers in the region of, offers around, offers invited
  rate: "@, rate, रेट"
  deposit: >-
    deposit, dep, depo, dp, sd, security, sec dep, security deposit, advance, adv, bond, डिपॉजिट, डिपॉझिट, डिपोजिट, एडवांस, सिक्योरिटी, अनामत,
    kaution, kt, mietkaution, mietsicherheit
  service_charge: >-
    maint, maintenance, mntc, cam, cam charges, common charges, society charges, service charge, service charges, hoa, hoa fee, hoa dues,
    condo fee, मेंटेनेंस, nk, bk, nebenkosten, betriebskosten, hausgeld, wohngeld, nebenkostenvorauszahlung, cams
  heating_cost: hk, heizkosten, heizung
  total_rent: wm, warm, warmmiete, gesamtmiete, bruttomiete, pauschalmiete
  rental_income: >-
    fetches, fetching, income, rental income, rent income, current rent, passing rent, producing, yielding, generating, earning, earns,
    pays, paying, rented, rented at, leased at, let at, tenanted, getting, noi, mieteinnahmen, mieteinnahme, ist miete, jahresnettomiete
  other_cost: >-
    market price, market value, market rate, market rent, valuation, old price, original price, rv, rateable value, business rates, rates, ground rent, tax, taxes, property tax, gst, stamp duty, token, booking, booking amount,
    holding deposit, pet deposit, pet fee, pet rent, fee, application fee, premium, loan, emi, transfer charges, plc, ti, allowance, bills,
    utilities, electricity, credit, abstand, ablöse, grundsteuer, strom, bodenrichtwert, erbpacht, rücklage, circle rate, spent, down
  brokerage: brokerage, brokrage, commission, dalali, दलाली
  carpet_m2: carpet, carpet area, cpt, crpt, carp, rera carpet, कार्पेट, कारपेट, nia
  built_up_m2: bua, bup, bu, built up, built up area, covered area, constructed, construction, plinth area, बिल्ट अप, gia
  super_built_up_m2: sbua, sba, sbu, super built up, super built up area, super area, super, saleable, chargeable, leasable, saleable area
  living: wfl, wohnfläche, wohnfl, living, living area, living space, heated, finished, verkaufsfläche, bürofläche, hallenfläche, ladenfläche
  usable: nfl, nutzfläche, usable, useable
  plot_m2: plot, plot area, plot size, land, land area, lot, lot size, site, uds, grdst, grund, grundstück, grundstücksfläche, grundst, प्लॉट, ज़मीन
  size: sq ft, square feet, square footage, area, size, fläche, größe, gesamtfläche, एरिया, क्षेत्रफल
  other_area: >-
    terrace, balcony, garden, deck, mezzanine, mezz, loft, yard, patio, basement, open area, open space, otla, terrasse, dachterrasse, balkon,
    garten, keller, freifläche, hoffläche, außenfläche, teilbar ab
  bedrooms: >-
    bhk, b h k, bkh, bhks, बीएचके, बी एच के, bed, beds, bedroom, bedrooms, bed room, bedroomed, bedded, br, bd, bdr, bdrm, bdrms, bds, bedrm,
    double bed, double beds, double bedroom, double bedrooms, dbl bed, dbl beds, बेडरूम, sz, schlafzimmer
  rk: rk, r k, आरके, room kitchen
  rooms: zi, zimmer, zkb, zkbb, zkdb, raum, räume, rooms, room, kamre, kamra, कमरे, zim
  bathrooms: bath, baths, bathroom, bathrooms, ba, bth, full bath, full baths, toilet, toilets, washroom, washrooms, wc, wcs, बाथरूम, bad, bäder, badezimmer
  floor: floor, flor, floar, flooor, flr, fl, floor no, level, manzil, manjil, mala, maala, male, majla, मंज़िल, मंजिल, मजला, माला, माले, फ्लोर, og, obergeschoss, etage, stock, stockwerk
  total_floors: floors, total floors, storey, storeys, story, stories, storied, storeyed, manzila, manzil ki building, floor ki building, mala building, मंजिला, मंजिल की बिल्डिंग, etagen, geschosse, stockwerke
  balconies: balconies, balc, balkone, बालकनी
  parking: parking, parkings, car parking, car parkings, car park, car parks, cp, car, covered parking, parking spaces, पार्किंग, stellplatz, stellplätze, tg, tg stellplatz, garage
  seats: ws, workstation, workstations, work stations, seats, seater, desks, arbeitsplätze
  cabins: cabin, cabins, private offices, केबिन
  docks: dock, docks, loading docks, dock doors, loading bays, rampen, laderampen
  open_sides: side open, sides open, open sides
  lock_in_months: lock in, lock in period, mindestmietdauer
  year_built: built, built in, year built, bj, baujahr, erbaut
  frontage_m: frontage, front, schaufensterfront
  height_m: height, ht, clear height, ceiling, ceilings, ceiling height, clear, eaves, eaves height, höhe, hallenhöhe, deckenhöhe
  road_width_m: road, rd, wide road, road width, रोड
  power_kw: power, load, power load, sanctioned load
  energy_value: endenergiebedarf, endenergieverbrauch, endenergie
area_unit: {sqft: "sq ft, square feet, square footage"}  # For "Sq ft: 1,540".
counts: {balconies: "balcony, balkon", bedrooms: bk}  # What these are beside a small bare figure.
measure:
  months: month, months, mths, mth, mnth, mnths, mos, mo, mahine, mahina, maheene, महीने, महीना, महिने, mm, monatsmieten, kaltmieten, nettokaltmieten, monate, mieten
  weeks: week, weeks, wks, wk
  years: year, years, yr, yrs, saal, साल, jahre
  ft: ft, feet, foot, fut, फीट, फुट, '
  m: m, mtr, mtrs, metre, metres, meter, meters
  hp: hp
  kw: kw, kva
  kwh: kwh
ordinal:
  1: first, pehli, pehla, pehle, pahli, pahla, पहली, पहला, पहले, पहिला, erste, ersten, erster, erstes
  2: second, dusri, doosri, dusra, dusre, doosre, दूसरी, दूसरा, दूसरे, दुसरा, zweite, zweiten, zweiter, zweites
  3: third, teesri, tisri, teesra, teesre, tisra, तीसरी, तीसरा, तीसरे, तिसरा, dritte, dritten, dritter, drittes
  4: fourth, chauthi, chautha, chauthe, चौथी, चौथा, चौथे, vierte, vierten, vierter
  5: fifth, panchvi, paanchvi, panchva, paanchve, पांचवीं, पांचवी, पाँचवीं, पांचवें, पाचवा, fünfte, fünften
  6: sixth, chhathi, chhati, छठी, sechsten
  7: seventh, saatvi, satvi, saatve, सातवीं, सातवी, siebten
  8: eighth, aathvi, आठवीं, achten
  9: ninth, nauvi, नौवीं
  10: tenth, dasvi, दसवीं
  11: eleventh, gyarahvi, ग्यारहवीं
  12: twelfth, barahvi, बारहवीं
  13: thirteenth, terahvi, तेरहवीं
  14: fourteenth, chaudahvi, चौदहवीं
  15: fifteenth, pandrahvi, पंद्रहवीं
  16: sixteenth, solahvi, सोलहवीं
  17: seventeenth
  18: eighteenth
  19: nineteenth
  20: twentieth, beesvi, बीसवीं
  30: thirtieth
floor:
  0: >-
    ground floor, ground flr, ground fl, ground level, gnd floor, gnd flr, grd floor, grd flr, gr floor, gr flr, g floor, gnd, g/f, gf, ugf, upper ground,
    upper ground floor, raised ground floor, floor ground, floor: ground, floor: g, on ground, tal majla, तळमजला, ग्राउंड फ्लोर, भूतल, eg, erdgeschoss*, parterre, hochparterre
  3: t/f
floor_or_furnishing: {1: "f/f, ff", 2: "s/f, sf"}
offer_type:
  rent: >-
    rent, per month, rental, rentals, rnt, renting, for rent, on rent, to rent, rent pe, rent par, rent out, monthly rent, asking rent, expected rent, base rent,
    annual rent, yearly rent, weekly rent, to let, letting, lettings, new let, long let, short let, lease, leasing, for lease, on lease, lease rent, sublease,
    sublet, l&l, l & l, l n l, leave and licen*, leave & licen*, license fee, licence fee, kiraya, kiraaya, kiraye, kiraaye, bhada, bhaada, bhade, bhaade,
    bhadyane, किराया, किराये, किराए, भाडे, भाड़ा, भाड़े, भाडं, भाड्याने, रेंट, miete, mieten, mietpreis, vermiete, vermieten, vermietung, mietwohnung, kaltmiete,
    nettokaltmiete, nettomiete, grundmiete, monatsmiete, jahresmiete, warmmiete, kalt, nkm, wm, nachmieter*, untermiete, zwischenmiete, pacht, verpachten, pkg
  sale: >-
    sale, seller, to sell, for sale, on sale, sell, selling, sale price, selling price, resale, outright, out right, outrate, just listed, bechna, bechni, bechne, bechana, bechu,
    bikau, bikaau, bikri, vikne, vikane, vikri, बिकाऊ, बेचना, बेचनी, बेचने, बिक्री, विकणे, विक्री*, सेल, kp, kaufpreis, verkaufspreis, kauf, kaufen, verkauf,
    verkaufe, verkaufen, etw, eigentumswohnung, kapitalanlage, oieo, oiro, guide price, offers over, offers in excess of, offers in the region of, stc, sstc, fsbo
pre_leased:
  true: >-
    pre leased, pre lease, pre rented, rented, rented at, leased, leased at, tenanted, let at, tenant in situ, sitting tenant, tenant in place, vermietet,
    vermietete, vermietetes, vermieteter
subtype:
  studio: studio, studio apartment, studio flat, bedsit, स्टूडियो
  apartment: flat, flats, apartment, apartments, apt, appt, condo, co op, flt, फ्लैट, फ्लॅट, wohnung, whg, app, appartement, etw, eigentumswohnung, mietwohnung
  duplex: duplex, maisonette, डुप्लेक्स
  penthouse: penthouse, pent house
  jodi: jodi
  independent_floor: builder floor, builder floors, builder flr, independent floor
  independent_house: >-
    house, independent house, kothi, makan, makaan, ghar, bungalow, bunglow, cottage, detached, semi, semi detached, sfh, sfr, single family, colonial, ranch,
    मकान, घर, कोठी, बंगला, haus, efh, dhh, mfh, zfh, doppelhaushälfte
  villa: villa, villas, विला
  holiday_home: holiday home, farm house, second home, vacation home, ferienhaus, ferienwohnung
  row_house: row house, town house, townhome, terraced, mid terrace, end terrace, end of terrace, terrace house, rh, rmh, reh, reihenhaus, reihenmittelhaus, reihenendhaus
  office: office, offices, ofc, office space, daftar, ऑफिस, ऑफ़िस, दफ्तर, दफ़्तर, कार्यालय, büro*, bürofläche, praxis*, kanzlei*
  coworking: co working
  shop: shop, shops, retail, store front, kiosk, dukaan, dukan, दुकान, शॉप, laden, ladenlokal, ladenfläche, ladengeschäft, einzelhandel*, verkaufsfläche, lock up shop
  showroom: show room, शोरूम
  restaurant: restaurant, cafe, café, takeaway, gastronomie*, gaststätte
  plot: >-
    plot, plots, land, lot, site, parcel, acreage, zameen, zamin, jameen, jamin, jaga, प्लॉट, प्लाट, ज़मीन, जमीन, भूखंड, grundstück, grdst, bauland, bauplatz,
    industrial plot, industrial land, commercial plot, commercial land, residential plot, residential land, villa plot, house site, house plot, bungalow plot, na plot, na land
  farmland: farm land, agricultural land, agriculture land, agri land, khet, kheti, खेत, खेती, शेतजमीन, paddock, pasture, ackerland, ackerfläche, acker, wiese, grünland
  warehouse: >-
    ware house, godown, godam, shed, industrial, industrial unit, industrial gala, flex space, distribution cent*, cold storage, गोदाम, गोडाउन, शेड, halle,
    hallenfläche, lager, lagerfläche, lagerraum, logistik*
  factory: factory, karkhana, manufacturing unit, फैक्ट्री, फैक्टरी, कारखाना, produktionshalle, fabrik*, produktionsfläche
  workshop: workshop, werkstatt
catalogue_type:
  semi_detached_house: semi, semi detached, dhh, doppelhaushälfte
  detached_house: detached
  bungalow: bungalow, bunglow
  cottage: cottage
family: {home: "home, residential property, wg zimmer, double room, single room"}
furnishing:
  furnished: furnished, furn, fully furnished, full furnished, fully furn, full furnish, furnish, फर्निश्ड, फुली फर्निश्ड, möbliert*, möbl, vollmöbliert*
  semi_furnished: >-
    semi furnished, semi furn, semi furnish, part furnished, part furn, partly furnished, partially furnished, half furnished, सेमी फर्निश्ड, teil möbliert*,
    teilmöbl, teilweise möbliert
  unfurnished: >-
    un furnished, unfurn, unfurnish, non furnished, not furnished, u/f, uf, no furniture, without furniture, bina furniture, अनफर्निश्ड, unmöbliert*, unmöbl,
    nicht möbliert, ohne möbel
deposit:
  0: >-
    no deposit, zero deposit, nil deposit, without deposit, no dep, no security deposit, no advance, deposit nil, deposit: nil, deposit: none, deposit none,
    deposit free, deposit nahi, deposit nahin, bina deposit, डिपॉजिट नहीं, keine kaution, ohne kaution, kautionsfrei
tenure:
  freehold: free hold, f/h, फ्रीहोल्ड
  leasehold: lease hold, l/h, erbbaurecht
  share_of_freehold: share of freehold
  cooperative_society: cooperative society, co operative society, co op society
  power_of_attorney: power of attorney, gpa
fit_out:
  bare_shell: bare shell, cold shell, shell and core, shell condition, rohbau
  warm_shell: warm shell, cat a, white box
  fitted: plug and play, plug n play, plug & play, fully fitted, fitted out, cat b, turnkey, ausgebaut
retail_location:
  mall: mall, shopping cent*, einkaufszentrum
  street: high street, main road, road facing, street facing, main market, street level, fußgängerzone
land_use:
  residential: residential plot, residential land, residential zone, r zone, zoned residential, villa plot, house site, wohngebiet, wohnbauland
  commercial: commercial plot, commercial land, zoned commercial, commercial zone, gewerbegrundstück
  industrial: industrial plot, industrial land, industrial zone, zoned industrial
  agricultural: farm land, agricultural land, agriculture land, agri land, agricultural, khet, kheti, खेत, खेती, शेतजमीन, ackerland, ackerfläche, acker
  non_agricultural: na plot, na land, NA, non agricultural
  mixed: mixed use, mischgebiet
facing:
  north: "north facing, facing north, facing: north, n facing, nordausrichtung"
  east: "east facing, facing east, facing: east, e facing, purab mukhi, पूर्वमुखी, ostausrichtung"
  south: "south facing, facing south, facing: south, südausrichtung, südlage"
  west: "west facing, facing west, facing: west, westausrichtung"
  north_east: north east facing, ne facing, facing north east
  north_west: north west facing, nw facing, facing north west
  south_east: south east facing, se facing, facing south east
  south_west: south west facing, sw facing, facing south west
availability:
  immediately: >-
    immediate, immediately, available now, avail now, vacant, ready to move, ready to move in, ready possession, move in ready, rtm, turant, khali, तुरंत,
    sofort, ab sofort, bezugsfrei
  under construction: under construction, uc, im bau
pets:
  "yes": pets allowed, pets ok, pet friendly, pets welcome, haustiere erlaubt
  "no": no pets, pets not allowed, keine haustiere
  on_request: pets considered, pets on request, pets negotiable, haustiere nach absprache
flooring:
  Marble: marble, marble flooring, italian marble, marmor
  Vitrified tiles: vitrified, vitrified tiles
  Wooden: wooden flooring, wooden floors, wood floors, hardwood, hardwood floors, parkett, dielen
  Granite: granite flooring
  Laminate: laminate, laminat
view: {Sea: "sea view, sea facing, ocean view, meerblick", Garden: "garden view, garden facing", Lake: "lake view, lake facing, seeblick",
  City: "city view, skyline view", Park: "park view, park facing", River: river view, Pool: "pool view, pool facing"}
heating: {gas: "gas, erdgas, gasheizung", oil: "öl, heizöl, ölheizung", district heating: fernwärme, heat pump: "wärmepumpe, heat pump", pellets: "pellets, pelletheizung"}
energy_certificate: {consumption: "verbrauchsausweis, energieverbrauchsausweis", demand: "bedarfsausweis, energiebedarfsausweis"}
negotiable: {true: "nego, negotiable, neg, slightly negotiable, vb, vhb, verhandelbar, obo, ono", false: "final, fixed, fixed price, non negotiable, not negotiable, non nego, no nego, festpreis"}
price_on_request: {true: "poa, price on request, price on application, price on call, rent on request, call for price, auf anfrage"}
pantry: {true: "pantry, teeküche", false: no pantry}
corner: {true: "corner, end cap, कॉर्नर, eckgrundstück, ecklage"}
boundary_wall: {true: "boundary wall, boundary, compound wall, fenced, eingezäunt", false: "no boundary wall, no boundary"}
rera_exempt: {true: "rera exempt, rera exempted, exempt from rera, rera not applicable, rera not required, rera na"}
energy_exempt: {true: "kein energieausweis, energieausweis nicht erforderlich, denkmalschutz, epc exempt"}
commission: {none: "provisionsfrei, keine provision, ohne provision, courtagefrei, no fee, no broker fee"}
brokerage: {none: "no brokerage, zero brokerage"}
cue:
  correction: >-
    actually, sorry, correction, i mean, i meant, make that, make it, rather, oops, typo, wait, no no, no wait, scratch that, nahi nahi, nahin nahin, matlab, galti,
    नहीं नहीं, सॉरी, now, reduced to, dropped to, down to, revised, revised to, updated, update, new price, edit, korrektur, korrigiere, nein, sondern,
    jetzt, ähm, äh, quatsch, ich meine, pardon, reduziert auf
  denial: not, no, nicht, kein, keine, never
  denial_after: nahi, nahin, nai, नहीं, नाही
  former: was, earlier, previously, instead of, down from, reduced from, dropped from, reduced by, statt, anstatt, vorher, bought for, bought at, originally, converted from
  nearby: >-
    near, nr, opp, opposite, behind, next to, close to, beside, adjacent to, above, below, over, walk to, from, nahe, neben, gegenüber, nähe, über
  purpose: >-
    suitable for, ideal for, good for, best for, perfect for, fit for, suit, suits, planning for, permission for, pp for, opp for, consent for, permit for,
    approval for, approved for, sanctioned for, granted for, zoned for, plans for, potential for, scope for, to build, geeignet für, geeignet als, ideal für,
    bebaubar mit, baugenehmigung für, baurecht für, bauvorbescheid für
  part: with, plus, incl, including, attached, mit, inkl, davon, zzgl, converted to, converted into, convertible to, can be
  requirement: >-
    req, reqd, required, requirement, requirements, wanted, need, needs, needed, looking for, looking to buy, looking to rent, want to buy, wants to buy, searching for,
    seeking, in search of, iso, anyone have, anyone has, client wants, buyer wants, chahiye, chaiye, pahije, चाहिए, पाहिजे, suche, suchen, sucht, gesucht
  no_requirement: >-
    tenant, tenants, tenant for, buyer, buyers, a buyer, a tenant, kirayedar, kiraydar, किरायेदार, family, mieter, käufer, nachmieter*, to sell, to list, to add, to post,
    work, renovation, repairs, modernisation, updating, tlc, references, party
  lump_sum: heavy deposit, heavy dep, pagdi, pagadi, pagri, पगड़ी
  small_unit: gala, गाला
  per_person: pppw, pppm, per person, per head, per bed, per seat, per desk, /seat, /desk, pro person
  everything: all, both, sab, dono, alle, beide
  another: also, another, and, aur, or, ek aur, second one, other, außerdem, sowie, und, और
  in: in, at, im, located in, located at, location, locality, lage
  in_after: me, mein, mai, madhe, ke paas, में, मध्ये, के पास
  project: project, society, building, bldg, projekt
  filler: >-
    is, of, for, a, an, the, about, around, approx, appx, apx, only, just, be, will be, would be, should be, it, its, it's, s, to, on, amount, hai, he, h, hoga, ka, ki, ke, ko,
    aahe, ahe, है, का, की, के, आहे, ca, circa, etwa, rund, von, ist, beträgt, liegt bei, für, bei, nur, netto, monthly, mtl, monatlich, rs, lagbhag, karib, uh, um, like
  # Understood, and of no use. Most hold a word that would otherwise mislead.
  chatter: >-
    hi, hello, hey, dear, sir, ji, bhai, pls, please, thanks, ok, okay, yes, i, we, my, our, have, has, got, new, available, avail, list, listing, property, options,
    urgent, call, contact, details, config, mera, meri, hamara, dena, dene, pe, par, se, wala, hallo, moin, biete, ich, wir, eine, ein, einer, zu, zum, zur, der, die, das, auf, ab,
    home office, post office, club house, guest house, open house, office hours, on site, site visit, parking lot, a lot, lot of, land mark, industrial area, industrial estate,
    industrial park, rent free, lease term, lease length, lease remaining, long lease, remaining lease, new lease, higher floor, high floor, top floor, lower floor, middle floor,
    lower ground, lower ground floor, floor plan, dg, ug, maintenance extra, maintenance included, maintenance incl, maint extra, maint incl, maintenance separate,
    maintenance alag, cam extra, gst extra, bills included, bills incl, utilities included, semi commercial, semi open, garden shed, living room, servant room, pooja room,
    study room, store room, meeting room, meeting rooms, conference room, reception room, reception rooms, recep, real estate, whats app, 24 hour security, warm water,
    furnished or unfurnished, furnished/unfurnished, oc, nnn, vat, ebk, owner, direct, total area, piped gas, gas pipeline, gas connection, gas hob, gas stove
# A word that ends so, such as Altbauwohnung, is read as this term.
endings: [wohnung, whg, haus, grundstück, halle, büro, laden, villa, kaution, kaltmiete, zimmer]
# Words one slip away from a term, which are no slip.
correctly_spelt: [finished, rented, renter, rental, seller, selling, ceiling, prices, prince, police, officer, offers, office, houses, housing, parked, marking,
  retain, detail, details, retails, status, letter, setting, sitting, getting, better, leaving, pleasing, demands, resume, advanced, garage, salable, market, marbles, stores,
  terrasse, carpets, carpeted, street, colony, studies, stories, mieter, bieten, laufen, biete, master, golden, warden, ground, around, fourth, factor, factors]
