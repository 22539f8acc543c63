# What a question can ask of a listing's structured fields.
#   names      phrases that name the topic, in a question or in the listing's own sentences
#   asks       phrases that name it in a question only
#   hints      phrases that ask for it only when the question is about nothing else ("how big is it?")
#   with       further words that such a question may hold
#   prose      further phrases by which the listing's sentences speak of it
#   value      what a sentence must hold to stand in for a missing field: cost, area, size, year or count
#   qualified  the listing's own sentences are added to the field, since they often limit it
#   further    if given, only these words take a question beyond the topic
#   otherwise  the field that answers where a market does not record this one
#   replaces   topics whose words, beside this one, only belong to the way of asking
#   policy     "answers" if a policy can stand in for the field, "informs" if it only gives background
topics:
  price:
    names:
      en: >-
        rent, base rent, cold rent, basic rent, net rent, monthly rent, weekly rent, rental price, rent excluding
        bills, rent without bills, price, asking price, guide price, purchase price, sale price, prices, asking prices,
        rents, monthly rents
      de: >-
        miete, miete ohne nebenkosten, kaltmiete, nettokaltmiete, grundmiete, monatsmiete, nettomiete, mietpreis,
        preis, kaufpreis, pacht, ladenmiete, büromiete, hallenmiete, verkaufspreis, angebotspreis
    hints:
      en: >-
        how much, cost, costs, how expensive, going for, gone up, gone down, on for, priced, cheaper, cheapest, more
        expensive, less expensive, dearer, the damage, set me back, set us back, they asking, owner asking, landlord
        asking, seller asking, sellers asking, being asked, want for, wants for, after per month, outlay, go for, goes
        for, let for, lets for, rents for, selling for, sell for, pay per month, pay a month, pay each month, pay
        monthly, paying per month
      de: >-
        kostet, kosten, wie teuer, wie viel, wieviel, günstiger, günstigsten, billiger, teurer, kalt, aufgerufen,
        preislich, was verlangt, monatlich kalt, kalt zahlen, kostenpunkt, haben dafür, dafür haben
    with:
      en: >-
        month, months, monthly, week, weekly, year, annual, pay, rental, buy, sale, lower, higher, less, charge,
        amount, figure, advertised, landlord, owner, owners, seller, sellers, vendor, after, budget, expect, calendar,
        paying, annum, net, full, top
      de: >-
        monat, monate, monatlich, monatliche, zahlen, zahle, kalt, niedriger, höher, vermieter, eigentümer, verkäufer,
        verlangt, verlangen, rechnen, einplanen, hinlegen, bezahlen, angesetzt, netto, rein, reine, jahr
    value: cost
  total_rent:
    names:
      en: total rent, warm rent, all in, total monthly, total cost, total costs, monthly total, total per month, altogether, all together, including bills, with bills, monthly costs, monthly outgoings, including everything, all inclusive, with everything, gross rent, including vat, with vat, inc vat, incl vat, including tax, after tax, net or gross, gross or net
      de: warmmiete, gesamtmiete, bruttomiete, gesamtkosten, alles zusammen, monatlichen kosten, monatliche kosten, mit allem, inklusive nebenkosten, mit nebenkosten, brutto, inklusive steuer, inklusive mehrwertsteuer, mit mehrwertsteuer, inkl mwst, mit mwst, netto oder brutto, brutto oder netto
    hints: {en: "total, in total, add up, warm", de: "warm, insgesamt, zusammen"}
    with:
      en: >-
        month, monthly, pay, cost, costs, year, months, move, upfront, add, each, end, outgoings, paying, budget,
        expect, altogether, really, comes
      de: >-
        monat, monatlich, zahle, zahlen, kostet, jahr, rechnen, einplanen, unterm, strich, ende, bezahlen, komplett,
        monatliche
    replaces: [price, service_charge, heating_cost, heating]
    value: cost
  deposit:
    names:
      en: >-
        deposit, deposits, security deposit, bond, tenancy deposit, put down as security, as security, as a security
      de: >-
        *kaution, mietsicherheit, sicherheitsleistung, als sicherheit
    with:
      en: >-
        pay, required, amount, put, down, months, weeks, big, large, size, high, cost, lower, higher, landlord, owner,
        upfront, front, budget, expect, due, payable, paying, hand, over, leave, aside, set, require, requires, sum
      de: >-
        zahlen, hinterlegen, verlangt, nötig, monatsmieten, kaltmieten, vermieter, verlangen, rechnen, einplanen,
        hinlegen, bezahlen, fällig, leisten, stellen, aufbringen, zurücklegen, betrag, summe, hinterlegt, gezahlt
    replaces: [price]
    value: cost
    qualified: true
    policy: answers
  service_charge:
    names:
      en: >-
        service charge, service charges, maintenance charge, maintenance charges, maintenance fee, maintenance fees,
        monthly maintenance, utilities, utility costs, bills, running costs, additional costs, extra costs, ancillary
        costs, operating costs, common charges, society charges, hoa, other costs
      de: >-
        nebenkosten, betriebskosten, hausgeld, wohngeld, nk, nebenkostenvorauszahlung, zusatzkosten, zur miete noch
        dazu, zur kaltmiete noch dazu, zur miete dazu, zur kaltmiete dazu, zur kaltmiete hinzu, laufende kosten,
        laufenden kosten
    hints:
      en: >-
        maintenance, charges, extras, on top
      de: >-
        obendrauf, oben drauf, noch dazu, noch hinzu
    with:
      en: >-
        month, monthly, year, annual, yearly, pay, top, extra, cost, costs, high, separate, amount, expect, budget,
        paying, payable, set, aside, run, annum, owners, society, levy
      de: >-
        monat, monatlich, monatlichen, monatliche, extra, zusätzlich, hinzu, obendrauf, oben, drauf, rechnen,
        einplanen, zahlen, zahle, bezahlen, anfallen, vorauszahlung, angesetzt, jahr, laufenden
    replaces: [price]
    value: cost
    qualified: true
  heating_cost:
    names:
      en: >-
        heating cost, heating costs, heating bill, heating bills, heating included, heating extra, cost of heating,
        include heating, includes heating, pay for heating, heating charge, much is heating, much is the heating,
        heating cost extra, cost to heat, costs to heat
      de: >-
        heizkosten, heizungskosten, heizung inklusive, heizung enthalten, kostet die heizung, inklusive heizung, fürs
        heizen, für die heizung rechnen, kostet das heizen
    # "Is the heating at HH-1 included?" asks for the cost, though the words stand apart.
    instead_of: {topic: heating, when: {en: "included, include, includes, inclusive, extra, cost, costs, much, pay, top, excluding", de: "ohne, inklusive, inkl, enthalten, inbegriffen, drin, dabei, extra, kostet, kosten, dazu"}}
    prose: {en: heating, de: heizung}
    with:
      en: >-
        month, monthly, extra, top, pay, separate, separately, cost, costs, inclusive, excluding, budget, expect,
        paying
      de: >-
        ohne, monat, monatlich, extra, inbegriffen, separat, zusätzlich, kostet, rechnen, einplanen, zahlen, zahle,
        anfallen
    replaces: [price, service_charge, total_rent]
    value: cost
    qualified: true
  commission:
    names:
      en: commission, agency fee, agency fees, agent fee, agent fees, agent s fee, agents fee, broker fee, brokerage, finder s fee, buyer s fee
      de: "*provision, *courtage, maklergebühr, maklergebühren, maklerkosten, provisionsfrei"
    with:
      en: >-
        pay, charge, buyer, tenant, high, free, buy, buying, purchase, due, payable, owe, expect, top
      de: >-
        kauf, kaufe, zahlen, käufer, mieter, fällig, verlangen, anfallen, rechnen, zahlt, berechnen, nehmen
    qualified: true
    policy: answers
  area_m2:
    asks:
      en: how many square metres, how many square meters, how many square feet, how many sqm, how many sq ft, how many m2
      de: wie viele quadratmeter, wie viel quadratmeter, wieviel quadratmeter, wieviele quadratmeter, wie viele qm, wie viel qm, wieviel qm
    names:
      en: >-
        floor area, living area, living space, floor space, square footage, carpet area, built up area, internal area,
        usable area, sq footage, lettable area, usable space, total area, overall size, gross area, net area
      de: >-
        wohnfläche, nutzfläche, bürofläche, gesamtfläche, mietfläche, verkaufsfläche, ladenfläche, hallenfläche,
        lagerfläche, gewerbefläche, quadratmeterzahl, wohnungsgröße
    hints:
      en: >-
        how big, how large, size, area, how spacious, square metres, square meters, square feet, sqm, sq ft, sqft, sq
        m, m2, much space, how much space, bigger, larger, biggest, largest, smaller, more space, footage, how roomy,
        much room, how much room, floorspace
      de: >-
        wie groß, größe, fläche, quadratmeter, qm, größer, größten, kleiner, mehr platz, groß, wie viel platz, wieviel
        platz, wie geräumig
    with:
      en: >-
        total, big, large, square, metres, feet, net, gross, internal, inside, living, usable, measure, measures,
        space
      de: >-
        insgesamt, bietet, misst, gesamt
    value: area
    otherwise: plot_m2
  plot_m2:
    names:
      en: >-
        plot size, plot area, lot size, land area, size of the plot, big is the plot, large is the plot, much land,
        how much land
      de: >-
        grundstücksfläche, grundstücksgröße, groß ist das grundstück, wie viel grund, wieviel grund, viel grundstück,
        wie viel land
    prose: {en: "plot, acre, acres, hectare, hectares, of land, the land, the site, grounds", de: "*grundstück, *grundstücks, *parzelle, areal, umschwung, grundanteil"}
    instead_of: {topic: area_m2, when: {en: "plot, land, lot, site", de: grundstück}}
    with:
      en: >-
        plot, land, lot, sits, stands, acres, total
      de: >-
        grundstück, grund
    replaces: [area_m2]
    value: size
  rooms:
    asks:
      en: how many rooms, number of rooms
      de: wie viele zimmer, wieviele zimmer, wie viele räume
    hints: {en: "rooms, room count", de: "zimmer, räume, zimmeranzahl, zimmerzahl"}
    with:
      en: >-
        total, separate, count
      de: >-
        insgesamt, anzahl, einzelne
    otherwise: bedrooms
    prose_only: true
  bedrooms:
    asks:
      en: how many bedrooms, how many beds, number of bedrooms
      de: wie viele schlafzimmer, wieviele schlafzimmer
    hints:
      en: >-
        bedrooms, beds, bedroom, bed, bhk
      de: >-
        schlafzimmer, schlafräume
    with:
      en: >-
        total, count, double
      de: >-
        anzahl, insgesamt
    prose: {en: "bedroomed"}
    otherwise: rooms
    value: count
  bathrooms:
    asks:
      en: how many bathrooms, how many baths, number of bathrooms
      de: wie viele badezimmer, wie viele bäder
    hints: {en: "bathrooms, baths, bathroom, washrooms", de: "badezimmer, bäder"}
    with: {en: "total, second", de: "anzahl, zweites"}
    prose: {en: "shower room", de: "bad, duschbad, bädern"}
    value: count
  floor:
    asks:
      en: which floor, what floor is, on what floor, which storey, what storey
      de: welcher etage, welchem stock, welchem stockwerk, welchem geschoss, wievielten stock
    hints:
      en: >-
        floor, storey, what level, which level, ground floor, top floor, first floor, upper floor, how high up,
        flights up, flights of stairs up, how far up, many floors up, many storeys up, many stories up, many levels up
      de: >-
        etage, stock, stockwerk, geschoss, erdgeschoss, obergeschoss, dachgeschoss, og, eg, weit oben, hoch oben,
        parterre, viele stockwerke hoch liegt, viele etagen hoch liegt, viele treppen hoch
    with:
      en: >-
        located, situated, second, third, building, living, live, upstairs, downstairs, ground, top, high, higher,
        lower, level, sit, sits
      de: >-
        befindet, gelegen, wievielten, ersten, zweiten, dritten, wohnen, wohne, wohnt, oben, unten
    replaces: [address]
    prose:
      en: ground floor flat, ground floor apartment, ground floor maisonette, first floor flat, first floor apartment, first floor maisonette, second floor, third floor, fourth floor, fifth floor, top floor, on the ground floor, on the first floor
      de: etage, stock, erdgeschoss, obergeschoss, dachgeschoss, og, hochparterre, souterrain
    prose_only: true
  total_floors:
    hints: {en: "many floors, many storeys, many stories, many levels", de: "viele etagen, viele stockwerke, viele geschosse"}
    with: {en: "building, block, total", de: "gebäude, insgesamt"}
    prose: {en: "storeys, storey", de: "etagen, stockwerke"}
  year_built:
    names: {en: "year built, year of construction, construction year, build year, build date", de: baujahr}
    hints:
      en: >-
        built, how old, constructed, age, older, newer, date from, dates from, date back, what year, which year, what
        year did it go up, when did it go up, period, era, new build
      de: >-
        gebaut, erbaut, errichtet, wie alt, älter, neuer, welchem jahr, von wann, entstanden, fertiggestellt
    with:
      en: >-
        year, building, block, date, originally, completed, erected, original, long, ago, old
      de: >-
        jahr, gebäude, stammt, ursprünglich, datiert
    prose: {en: "built in, constructed in, dates from, dating from, built", de: "erbaut, gebaut, errichtet"}
    value: year
  furnishing:
    names: {en: "furnished, unfurnished, furniture, furnishing, furnishings", de: "möbliert, unmöbliert, teilmöbliert, möbel, möbeln, möblierung, möblierte"}
    with:
      en: >-
        fully, part, partly, semi, let, rented, empty, bring, buy, supplied, bare
      de: >-
        voll, komplett, vermietet, leer, mitbringen, kaufen, vermietung, angeboten
    qualified: true
    hints:
      de: >-
        eingerichtet
  heating:
    names: {en: "heating, heated, heating system, heating type", de: "heizung, geheizt, beheizt, heizungsart, heizart, energieträger"}
    with: {en: "gas, electric, oil, system, district, fuel, run", de: "gas, öl, fernwärme, womit"}
    prose: {en: "boiler, storage heater, storage heaters, heat pump", de: "*heizung, fernwärme, *wärmepumpe"}
  energy_class:
    names:
      en: >-
        energy class, energy rating, energy efficiency, energy label, energy certificate, energy performance, epc,
        energy efficient, energy band, energy grade, energy score
      de: >-
        energieklasse, energieeffizienzklasse, effizienzklasse, energieausweis, energieeffizienz, energiestandard,
        energiebewertung
    with:
      en: >-
        rating, class, band, certificate, score, grade, rated, better, letter, falls, fall, achieve, achieved
      de: >-
        klasse, laut, ausweis, schneidet, ab, eingestuft, erreicht, ausgewiesen
    hints:
      en: >-
        rate for energy, rated for energy, energy wise, efficient, efficiency
      de: >-
        energetisch, effizient
  tenure:
    names: {en: "tenure, freehold, leasehold, share of freehold", de: "erbpacht, erbbaurecht, volleigentum, eigentumsform"}
    hints: {en: ownership}
    with: {en: "sold"}
    qualified: true
  council_tax_band:
    names: {en: "council tax, council tax band, tax band", de: gemeindesteuer}
    with: {en: band}
    qualified: true
  pets:
    names:
      en: >-
        pet, pets, dog, dogs, puppy, cat, cats, kitten, animals, animal, labrador, spaniel, terrier, retriever,
        beagle, poodle, dachshund, greyhound, rabbit, hamster, parrot, pup, puppies, kittens, tomcat, moggy, pooch,
        doggo, doggy, furry friend, four legged friend, bulldog, frenchie, cockapoo, labradoodle, cavapoo, collie,
        pug, whippet, lurcher, husky, chihuahua, staffie, corgi, schnauzer, dalmatian, rottweiler, alsatian, german
        shepherd, sheepdog, jack russell, shih tzu, rabbits, bunny, guinea pig, guinea pigs, budgie, budgies,
        tortoise, ferret
      de: >-
        haustier, haustiere, haustieren, tier, tiere, *hund, hunde, hunden, hündin, katze, katzen, kater, dackel,
        *tierhaltung, hundehaltung, katzenhaltung, kaninchen, vierbeiner, mops, pudel, bulldogge, welpe, welpen,
        mischling, fellnase, stubentiger, samtpfote, wohnungskatze, wohnungskatzen, hauskatze, hündchen,
        meerschweinchen, wellensittich, wellensittiche, papagei, kleintiere,
        haustierfreundlich, haustierfreundliche
    with:
      en: allowed, allow, allows, permitted, accept, accepted, accepts, take, takes, bring, keep, friendly, welcome, small, large, big, old, move, live, landlord, indoor, quiet, behaved, trained, considered, along, golden, policy, year
      de: erlaubt, gestattet, zulässig, mitbringen, mitnehmen, halten, einziehen, willkommen, kleinen, kleiner, kleine, kleinem, großen, großer, vermieter, akzeptiert, ruhigen
    further: {en: "fee, fees, deposit, insurance, extra, charge, park, vet, flap, previous, neighbours", de: "gebühr, kaution, versicherung, haftpflicht, aufpreis, tierarzt, park, vormieter, nachbarn"}
    replaces: [available_from]
    qualified: true
    policy: informs
  available_from:
    names:
      en: move in, moving in, move in date, get the keys, have the keys, availability, available from, start date, possession, still available, still on the market, still free, still up, still going, still for sale, vacant
      de: einziehen, einzug, einzugstermin, einzugsdatum, bezugsfrei, bezugsfertig, beziehbar, verfügbarkeit, mietbeginn, bezugstermin, noch frei, noch zu haben, noch verfügbar, frei ab
    hints:
      en: >-
        available, free, ready, move, gone, taken, sooner, get in, get into, be in, how soon, when can i have, when could i
        have, when can we have, when could we have, tenancy begin, tenancy start, lease start, lease begin, take
        occupation, occupy, take it over, take over, come free, comes free
      de: >-
        verfügbar, frei, ab wann, beziehen, vergeben, noch aktuell, rein, übernehmen, bezug, zu wann, übergabe, zu
        haben, bezogen
    with:
      en: >-
        earliest, soon, soonest, date, start, immediately, month, next, become, becomes, early, already, away,
        straight, tenancy, january, february, march, april, june, july, august, september, october, november,
        december, begin, take, possible, quickly, fast, latest, day
      de: >-
        ab, frühestens, sofort, früheste, anfang, mitte, ende, januar, februar, märz, mai, juni, juli, oktober,
        dezember, frühester, frühesten, termin, datum, schnell, bald, zeitpunkt
    prose: {en: "available now, available immediately, available to move, ready to move, completion", de: "ab sofort, verfügbar ab, übergabe, übergabetermin, einzugstermin"}
    qualified: true
  address:
    names: {en: "address, postcode, post code, zip code", de: "adresse, anschrift, postleitzahl, plz"}
    hints:
      en: >-
        where is, where s, where exactly, whereabouts, located, location, which street, what street, which area, what
        area, which part, what part, which district, which city, neighbourhood is
      de: >-
        wo liegt, wo ist, wo genau, wo befindet, lage, welcher straße, stadtteil, welcher stadt, welchem viertel,
        welcher gegend, ortsteil, welcher ecke, welchem bezirk, welchem ort
    with: {en: "full, town, city, situated", de: "genaue, liegt, befindet, lautet"}
  offer_type:
    hints: {en: "for sale, for rent, to rent, to buy, to let, i rent, we rent, still rent, i buy, we buy", de: "zur miete, zum kauf, zu kaufen, zu mieten, zu verkaufen, zu vermieten"}
    minor: true
  features:
    hints: {en: "amenities, facilities, what features, which features", de: "ausstattung, ausgestattet"}

# Further words that a question on any topic may hold.
with_any:
  en: anywhere, somewhere, building, block, premises, offices, advise, talking, clarify, specify, state, indicate, precisely, figure, rough, ballpark, idea, typical, these, actual
  de: gebäude, gebäudes, hauses, halle, laden, büro, einheit, wieviele, wieviel, angeben, auskunft, geben, konkret, tatsächlich, grob, halt, eben, nochmals

# Phrases that hold a word of a topic and ask for something else.
false_friends:
  en: >-
    ground rent, holding deposit, pet deposit, pet rent, reservation deposit, rent review, rent increase, rent increases, rent control,
    rent free, rent guarantee, rent out, rent it out, passing rent, price per, rent per square, price history, floor covering, floor coverings,
    floor plan, floor plans, floor load, floor loading, kind of floor, type of floor, sort of floor, email address, e mail address,
    your address, office address, dog park, cat flap, heated towel, heated pool, water heating, garden furniture, chain free, step free,
    smoke free, area like, local area, area safe, living room, energy bills, electricity bills, water bills, cat 5, cat 6, cat a, built in wardrobes,
    move in with, moving in with, have to buy, need to buy
  de: preis pro, miete pro quadratmeter, mail adresse, ihre adresse, stellplatzmiete, garagenmiete, nebenkostenabrechnung

# "Is there a garden, and how big is it?" asks about the garden.
has_own_size: [garden, balcony, terrace, roof_terrace, cellar, garage, pool, conservatory]
has_own_cost: [parking, garage, ev_charging, gym]

# An area belongs to the one of these concepts that follows it at once, or else to the last before it.
spaces: [kitchen, bathroom, bedroom, living_room, hall, study, cellar, attic, conservatory, garage, outdoor_space, plot]
# Concepts whose words may end like a kind of property, and are never the listing: "Einliegerwohnung", "Gartenhaus".
only_parts: [granny_flat, guest_room, summerhouse, greenhouse, shed, clubhouse, stairs, play_equipment]

# Concepts that can only be the owner's, so that a sentence on them need not name the owner.
the_owners: [chain]

# Words of a detail's name that a question need not hold.
detail_noise: [m, m2, mm, sqft, sqm, ft, kw, kva, kwh, kg, kn, t, per, year, month, annual, monthly, years, months, count, number, of, has, is, in, allowed, type, value, percent]

# A word one slip away from one of these is read as it.
often_misspelt: [deposit, available, availability, bedrooms, bathrooms, furnished, balcony, parking, garage, heating, address, allowed,
  included, commission, leasehold, freehold, elevator, apartment, property, kaution, nebenkosten, kaltmiete, warmmiete, heizung,
  haustiere, erlaubt, wohnung, verfugbar, provision, stellplatz, quadratmeter, terrasse]
