# Phrases by what they signal, comma-separated per language. Case, accents and hyphens do not matter;
# *miete also matches compounds that end so.

# Single words that ask for nothing by themselves. A question with other words left over is not a plain lookup.
filler:
  en: >-
    a an the this that these those it its itself they them their there theres here i im me my mine we us our you your u ur
    he she his her is are was were be been being am do does did doing have has had having got get gets can could would will
    shall should may might must ll ve re isn aren doesn don didn wasn won isnt doesnt dont not no yes yeah yep what whats
    which how hows when where of for to in on at by with from about as into than and or but so if whether also too then
    just only still again any some all both each either one ones other please pls plz thanks thank thx ta cheers hi hello
    hey hiya dear sir madam team ok okay sorry sure right correct true really actually exactly exact roughly approximately
    approx around quick quickly question questions tell know let ask asking asked wondering wonder wondered like want wanted
    need needs check checking confirm remind give say says said state stated mention mentioned told see saw seen read think
    thought heard understand believe guess assume interested interest keen curious kindly possible possibly perhaps maybe
    chance way btw oh ah um hmm well now currently current moment come comes listing listings listed property properties
    place flat flats apartment apartments apt house home unit ad advert advertisement ref reference id number online website
    site description info information details detail more much many very lovely nice great good fine perfect looks look sounds thing things
    offer offered offers include includes included including feature features provided own proper kind sort type bit little
    really even ever anyway finally lastly first last earlier before out up going go use regarding re per whole overall
    problem issue alright acceptable available someone anyone something anything everything same two three four five six
    gonna wanna gotta tbh id ive anybody guys mate love liked spotted noticed found afraid hoping hope
    eur euro euros gbp pounds inr rs usd pcm pw sqm sq ft sqft m2 qm k lakh lakhs crore cr
  de: >-
    der die das den dem des ein eine einen einem einer eines eins ne nen dies diese dieser dieses diesem diesen es sie er ich wir
    ihr du man mir mich uns ihnen ihre ihrer ihrem ihren euch eure mein meine meinen meinem meiner unser unsere unseren unserem
    unserer ist sind war waren wäre wären sein bin hat haben habe hab hätte hätten hatte hatten gibt gibts wird werden würde würden wurde
    kann können könnte könnten könnt kannst darf dürfen dürfte muss müssen müsste soll sollte möchte möchten will wollte wollen was wie
    welche welcher welches welchem welchen wann wo ob dass von vom für zu zum zur im in an am auf bei beim mit aus über um als und oder
    aber also auch noch nur schon denn doch mal eigentlich überhaupt bitte danke dank hallo hi moin servus liebe lieber ja nein
    nicht kein keine keinen da dort hier dazu dabei davon dafür so genau ungefähr etwa ca circa kurz kurze frage fragen sagen
    wissen gern gerne mitteilen nennen verraten bestätigen interessiere interessieren interessiert interesse gesehen gelesen gehört
    steht stand stimmt richtig korrekt wirklich vielleicht eventuell evtl möglich aktuell aktuelle derzeit momentan jetzt nun
    wohnung wohnungen whg haus objekt immobilie inserat anzeige angebot exposé beschreibung objektbeschreibung nr nummer info infos informationen details mehr
    viel viele hoch höhe beträgt betragen liegt liegen sieht aussieht verfügt vorhanden gehört gehören eigene eigenen eigener eigenes
    art sich beide beiden jeweils pro je außerdem zudem übrigens nochmal ok okay gut super prima schön schöne sehr etwas alles
    problem ordnung geht ginge fällt fallen kommt kommen angegeben gesagt sagten meinten vorhin bezüglich wegen zwei drei vier fünf
    teilen informieren erkundigen freundlicherweise dankbar höflich hiermit bräuchte bräuchten benötige gewusst
    inklusive inkl enthalten dran drin erzählen erfahren wüsste
courtesy:
  en: >-
    good morning, good afternoon, good evening, kind regards, best regards, best wishes, in advance, many thanks, by the way,
    be able to, ask if, know if, wondering if, check if, me if, confirm if, happen to, looking at, find out, tell me about, hope you are well, sorry to bother you, one more thing, came across,
    out of interest, out of curiosity, to play with, off hand, by any chance, on rightmove, on zoopla, these days, at all
  de: >-
    guten tag, guten morgen, guten abend, grüß gott, sehr geehrte damen und herren, mit freundlichen grüßen, viele grüße,
    beste grüße, vielen dank, im voraus, lg, vg, mfg

# References to listings
id_marker:
  en: listing, ref, reference, id, property, number, no, advert, ad
  de: objekt, objektnummer, objektnr, nr, nummer, inserat, anzeige, angebot, exposé, kennung, referenz
before_an_id:
  en: about, at, of, for, in, is, does, and, view, see, re
  de: bei, zu, von, für, hat, ist, kostet, und, die
definite:
  en: the, that, this, these, those, your, ur
  de: die, das, der, dem, den, diese, dieser, dieses, diesem, ihre, ihrer, ihr, ihrem, eure
indefinite:
  en: a, an, any, some, other, another
  de: ein, eine, einen, einem, einer, andere, weitere
a_property:
  en: one, place, property, listing, home, unit, bed, bedroom, room, space, premises, let, rental
  de: objekt, immobilie, angebot, inserat, anzeige, zimmer, fläche, halle
located: {en: "in, on, at", de: "in, an, am, auf, im"}
a_distance: {en: "from, to, far, close, is, have, has", de: "von, vom, nach, bis, zum, zur, weit, ist"}
# Stands where a listing was named, so that the words on either side do not run together.
the_listing: {en: listing, de: Objekt}
ordinal_1: {en: "first, 1st, number 1, number one, option 1, no 1, top one, former", de: "erste, ersten, erstes, erster, erstere, nummer 1, nr 1"}
ordinal_2: {en: "second, 2nd, number 2, number two, option 2, no 2", de: "zweite, zweiten, zweites, zweiter, nummer 2, nr 2"}
ordinal_3: {en: "third, 3rd, number 3, number three, option 3, no 3", de: "dritte, dritten, drittes, dritter, nummer 3, nr 3"}
ordinal_4: {en: "fourth, 4th, number 4, option 4", de: "vierte, vierten, viertes, nummer 4"}
ordinal_5: {en: "fifth, 5th, number 5, option 5", de: "fünfte, fünften, fünftes, nummer 5"}
ordinal_last: {en: "last, latter, final", de: "letzte, letzten, letztes, letztere"}
the_other: {en: "the other one, the other flat, the other house, the other property, the other listing", de: "die andere, der anderen, das andere, dem anderen"}
not_an_ordinal:
  en: >-
    first floor, second floor, third floor, fourth floor, fifth floor, 1st floor, 2nd floor, 3rd floor, 4th floor, first month,
    first time, first year, last year, last month, last week, last time, last tenant, second bedroom, third bedroom, first bedroom,
    second bathroom, second toilet, first week, first of, 1st of, 2nd of, 3rd of, last renovated, second person, first rent, final price
  de: >-
    ersten stock, zweiten stock, dritten stock, vierten stock, ersten etage, zweiten etage, dritten etage, erste miete, ersten monat,
    letzte renovierung, letzte sanierung, letzten jahr, letzte woche, zweite bad, zweites bad, zweite schlafzimmer, letzte preis, letzte mal
all_shown:
  en: both, either, they, them, these, those, each, which one, which of, which is, which has, the two
  de: beide, beiden, jeweils, davon, von denen, welche ist, welche hat, welches ist, die zwei
both: {en: "both, either, each, which one, which of, which is, the two", de: "beide, beiden, jeweils, von denen, welche ist"}
description: {en: "description, advert say, listing say", de: "beschreibung, objektbeschreibung, exposé"}
tell_me_more:
  en: tell me about, tell me more, more about, more info, more information, more details, details, overview, describe, interested, info, information
  de: mehr über, mehr zu, erzählen, infos, informationen, details, überblick, interessiere, interesse
compare:
  en: compare, comparison, difference, differences, differ, versus, vs, between, better
  de: vergleichen, vergleich, vergleiche, unterschied, unterschiede, unterscheiden, besser

# Questions
pronoun: {en: "it, that, they, them, one, he, she", de: "es, das, er, sie, dafür, davon"}
part_of:
  en: included, include, includes, inclusive, including, top, cover, covers, months, weeks, part of, extra, addition
  de: inklusive, inkl, enthalten, inbegriffen, drin, dabei, dazu, hinzu, zusätzlich, extra
limiting: {en: "but, not, no, only, up to, except", de: "aber, nicht, keine, kein, nur, bis, außer"}
question_word:
  en: what, whats, when was, when were, when is, where, how, which, who, is there, are there, is it, does, do you, can i, can we
  de: was, wo, wie, welche, welcher, wer, gibt es, gibts, kann ich, darf
# How a question about the way things are done begins, which no search does.
asks_how:
  en: who, why, when, how do, how does, how long, how is, how are, what happens
  de: wer, warum, wann, wie läuft, wie lange, wie funktioniert, wie wird, was passiert
procedure:
  en: paperwork, documents, apply, application, references, referencing, guarantor, fees, commission, process, procedure, policy
  de: unterlagen, dokumente, bewerben, *bewerbung, nachweise, bürgschaft, gebühren, provision, ablauf
# A statement with one of these asks, though it has no question mark.
wants_to_know:
  en: know, tell, confirm, advise, wonder, wondering, wondered, ask, asking, check, curious, please, what, how, whether, when, where
  de: wissen, wüsste, wüssten, sagen, mitteilen, teilen, bitte, frage, fragen, interessiert, ob, wie, was, wann, wo
joins:
  en: and, also, plus, as well as
  de: und, sowie, außerdem
condition:
  en: if, unless, in case, between
  de: wenn, falls, sofern, zwischen
is_that_fine: {en: "ok, okay, problem, issue, possible, alright, fine, acceptable, work, allowed, i rent, we rent, still rent, take it, get in, fit in, put it, keep it, store it, park it, manage, cope", de: "rein, unterbringen, abstellen, zurecht, ok, okay, problem, möglich, in ordnung, geht das, erlaubt, darf er mit, darf sie mit, dürfen sie mit, dürfen die mit"}
in_its_place: {en: "instead, in their place, in its place, alternatively, what else", de: "stattdessen, ersatzweise, als ersatz, alternativ, was sonst"}
# After "we have a dog", a question of these words alone asks whether it may live there.
may_live_there:
  en: allowed, permitted, welcome, live, stay, move, bring, along
  de: erlaubt, gestattet, willkommen, wohnen, einziehen, bleiben, mitkommen, rein
# Whom else a "he" or "they" may stand for.
another_party:
  en: landlord, landlords, landlady, owner, owners, agent, agency, manager, management, neighbour, neighbours, he, they, lease, contract, tenancy
  de: vermieter, vermieterin, eigentümer, eigentümerin, makler, maklerin, hausverwaltung, hausmeister, nachbar, nachbarin, nachbarn, *vertrag
that_act: {en: "that, this, to do", de: "das, dies"}
asks_for_a_rule: {en: "your rule, your rules, your policy, the rule on, the policy on", de: "ihre regel, ihre regelung, ihre richtlinie, was gilt"}
points_back: {en: "on that, about that, for that, in that case", de: "dazu, dafür, in dem fall, in diesem fall"}
is_there: {en: "is there a, is there an, are there", de: "gibt es, gibts"}
leading_in: {en: "ok, okay, and, so, also, right, oh, thanks", de: "ok, okay, und, also, ach, danke, gut"}
# These ask when a listing is free only beside a word of time.
entering: {en: "get in, get into, be in", de: "rein, übernehmen"}
asks_when:
  en: when, soon, soonest, earliest, quickly, date, by, before, now, immediately, straight away, week, month, year
  de: wann, ab, bald, schnell, frühestens, sofort, schon, bis, datum, woche, monat, jahr
a_month:
  en: january, february, march, april, may, june, july, august, september, october, november, december
  de: januar, februar, märz, mai, juni, juli, oktober, dezember
said_of_a_part: {en: "heated, furnished", de: "beheizt, geheizt, möbliert"}
# Kinds of property that are more often a part of one.
also_a_part: {en: "loft, attic", de: "dachgeschoss"}
adding_up: {en: "come to, comes to, add up, adds up, altogether, in total, together with", de: "zusammen, insgesamt, macht das, summe"}
in_general:
  en: policy, policies, generally, in general, usually, normally, typically, your rules, your properties, your flats, do you charge, do you take
  de: grundsätzlich, generell, allgemein, normalerweise, üblicherweise, in der regel, richtlinie, regelung, bei ihnen
# Words that turn a question about a field into one that the field does not answer.
aspect:
  en: >-
    why, who, whom, old, age, new, replaced, serviced, paid, payable, due, back, return, returned, refund, refundable, refunded,
    protected, protection, scheme, held, instalments, installments, increase, increased, increases, rise, raised, go up, review, index,
    indexed, previous, previously, last year, next year, history, cover, covers, covered, supplier, provider, make, brand, average, fee,
    fees, extra, charge, guarantee, insurance, square, big, large, size, long, limit, weight, breed, many, separate, neighbours
  de: >-
    warum, wer, alt, alter, neu, erneuert, gewartet, fällig, zurück, zurückgezahlt, rückzahlung, angelegt, verzinst, raten,
    ratenzahlung, erhöht, steigt, steigen, *erhöhung, bisher, vormieter, letztes jahr, anbieter, versorger, hersteller, gebühr,
    extra, bürgschaft, quadratmeter, groß, lange, rasse, nachbarn
# The kind of value that a question wants, and the words besides figures by which a passage gives one.
wants_size:
  en: how big, how large, what size, size, sizes, dimensions, measurements, measure, how wide, how deep, height, how many square, how spacious
  de: wie groß, größe, maße, abmessungen, wie breit, wie tief, wie viele quadratmeter, wie viel qm, wieviel qm, wie viele qm
# What a floor plan can measure.
every_room: {en: "rooms, each room, every room, room sizes", de: "zimmer, räume, zimmergrößen, raumgrößen"}
whole_home:
  en: flat, apartment, house, home, studio, loft, maisonette, bungalow, property
  de: wohnung, *wohnung, haus, *haus, apartment, appartement, studio, loft, maisonette, bungalow
counting_in: {en: "with, without, including, excluding", de: "mit, ohne, inklusive, samt"}
not_a_floor_size:
  en: window, windows, door, doors, bath, shower, fridge, oven, wardrobe, wardrobes, worktop, ceiling, ceilings, height, bed, table, sink, island
  de: fenster, tür, türen, wanne, dusche, kühlschrank, schrank, decke, decken, bett, *tisch, spüle, küchenzeile
getting_in:
  en: fit, fits, get in, get into, get through, get up, go in, go through, go up, get my, get our, get a, make it, carry, carried, move in, squeeze
  de: passt, passen, reinpassen, reinpasst, hineinpassen, bekomme, bekommen, kriege, kriegen, durch die, transportieren, tragen, hochtragen
without_steps:
  en: step free, stepfree, no steps, any steps, without steps, level access, wheelchair, wheelchair accessible, barrier free, walking frame, rollator
  de: stufenlos, stufenfrei, schwellenlos, barrierefrei, barrierearm, ohne stufen, rollstuhl, rollstuhlgerecht, rollstuhlfahrer, rollstuhlfahrerin, rollator
wheelchair: {en: "wheelchair, chair", de: "rollstuhl, rollator"}
doors: {en: "door, doors, doorway, doorways", de: "tür, türen, *türen, türbreite, türbreiten"}
width: {en: "wide, width, widths, narrow", de: "breit, breite, türbreite, türbreiten, schmal"}
turning: {en: "turn, turning", de: "wenden, drehen, wendekreis, bewegungsfläche"}
wants_cost:
  en: how much, cost, costs, price, charge for, fee for, per year, per month, per annum
  de: kostet, kosten, wie teuer, preis, pro jahr, pro monat
how_much: {en: how much}
of_money: {en: "money, cash, extra, cheaper, dearer, less, monthly, weekly, rent, tax, vat, commission, deposit, service, ground, council"}
gives_cost:
  en: free, included, includes, inclusive, no charge, no fee, no fees, no extra, not charge, nothing, rent, tbc, per cent, percent, cost, costs, fee, fees, charge, pay, pays
  de: kostenlos, kostenfrei, inklusive, enthalten, inbegriffen, gratis, *miete, *mieten, prozent, provisionsfrei, kosten, *gebühr, zahlt, zahlen
wants_age:
  en: how old, what year, which year, when was, when were, age of
  de: wie alt, welchem jahr, wann wurde, wann wurden
gives_age:
  en: new, newly, recently, recent, last year, this year, years, older than, days old, weeks old, months old, victorian, edwardian, georgian, century
  de: neu, neue, neuer, neues, neuen, kürzlich, frisch, jahre, jahren, jahr, älter als, tage alt, wochen alt, monate alt, alt sein, jahrhundert
# A sentence that begins so limits or continues the one before it.
continues:
  en: however, but, this, these, that, it, they, otherwise, except, unless, only, please note, note, if not, in that case, such
  de: allerdings, aber, jedoch, dies, diese, dieser, dieses, er, sie, es, dafür, davon, dabei, ausgenommen, andernfalls, sonst, nur
# With one of these, even a question about a field may be a request: "can I see the rooms?".
requesting:
  en: see, come, offer, lower, less, possible, possibly, take, go, give, accept, chance, way, do, room, last, final, really, not, someone, anyone
  de: niedriger, möglich, geht, ginge, kommen, machen, nicht, wirklich, können, könnte, könnten
checking: {en: "right, correct, is it true, said, says, what would, how much, cheaper than", de: "doch, stimmt, richtig, korrekt, stand, steht, wie viel, wie hoch, günstiger als"}
before_the_amount: {en: "of, over, above, from, around, region", de: "ab, über, um"}
purchase_costs: {en: "additional costs, extra costs, other costs", de: zusatzkosten}
still: {en: "still, gone, taken, sold", de: "noch, vergeben"}
bills: {en: "bills, utilities, all inclusive, gas and electricity, water and electricity", de: "pauschalmiete, alle nebenkosten"}
takes_in: {en: "included, includes, inclusive, covers, covered", de: "inklusive, inkl, enthalten, enthält, inbegriffen, deckt, umfasst"}
a_utility: {en: "water, electricity, gas, broadband, internet, wifi, heating, council tax", de: "wasser, strom, gas, internet, wlan, heizung"}
asks_condition: {en: "what state, what condition, what shape", de: "welchem zustand, wie ist der zustand"}
gives_condition:
  en: rewired, replaced, replacing, renewed, refitted, renovated, refurbished, overhauled, good condition, poor condition, good order
  de: erneuert, saniert, renoviert, modernisiert, ausgetauscht, sanierungsbedürftig, gutem zustand
asks_what_like: {en: "what is the, what's the, whats the, what are the"}
not_haggling:
  en: not trying to haggle, not trying to negotiate, not haggling, not negotiating, not looking to haggle, not looking to negotiate, don't want to haggle, don't want to negotiate
  de: will nicht verhandeln, möchte nicht verhandeln, will nicht feilschen, möchte nicht feilschen, will nicht handeln
remind_me: {en: "remind me, remind us", de: "zur erinnerung"}
asks_for_stock: {en: "do you have, have you got, got any", de: "haben sie, habt ihr"}
# Stands for a thing that was named before.
the_one: {en: "the one, the ones", de: "der dortige, die dortige, das dortige"}
an_example: {en: "like, such as, say, for example, for instance, e g", de: "zum beispiel, z b, etwa, beispielsweise"}
limits_a_price: {en: "vat, gst, plus, excluding, estimated, in addition, per person", de: "mwst, zzgl, zuzüglich, geschätzt, umsatzsteuer, mehrwertsteuer"}
assistance_animal: {en: "assistance, guide dog, service dog, support", de: "assistenzhund, blindenhund, blindenführhund"}
a_correction: {en: "does not match our record", de: "nicht mit unseren unterlagen"}
own_figure:
  en: budget, afford, earn, income, salary, my limit, up to, under, offer, would pay, could pay, can pay, currently pay, my current, accept
  de: budget, leisten, verdiene, verdienen, einkommen, gehalt, bis zu, unter, biete, bieten, maximal, zahle, akzeptieren
costing: {en: "listing was, listing is, it was, cost, costs, a month, per month, pcm, a week, per week, pw", de: "kostet, im monat, pro monat, monatlich"}
not_a_claim: {en: "parking, garage, not, more than, less than, increase, if, per person, each", de: "nicht, *stellplatz, *garage, mehr als, weniger als, wenn"}
around_a_figure:
  en: cost, costs, month, week, area, floor, living, size, measures, space, big, large
  de: kostet, monat, monatlich, fläche, wohnfläche, groß, misst
please: {en: "please, pls, thanks, thank you", de: "bitte, danke"}
agreement:
  en: yes, yeah, yep, sure, ok, okay, please do, go ahead, go on, show me, show them
  de: ja, gerne, gern, ok, okay, klar, zeigen

# Searches
seeking:
  en: >-
    looking for, look for, searching, search, find me, show me, do you have, have you got, got any, anything, something, any other,
    what else, alternatives, similar, we need, i need, are there any
  de: suche, suchen, gesucht, haben sie, habt ihr, zeigen sie, zeig, etwas, irgendwas, alternativen, ähnliche, ähnliches, brauche, brauchen
refining:
  en: and, what about, how about, only, also, instead, same, rather, actually, make it, make that, but, those, these, them, cheaper, bigger, ok, else
  de: und, nur, auch, stattdessen, lieber, doch, wie wäre es, wie sieht es, was ist mit, aber, davon, dann, günstiger, größer
which_ones:
  en: which of your, what rentals, which rentals, what houses, what apartments, which flats, which apartments, which houses, which properties, which listings, what flats, what properties, any of your
  de: welche wohnungen, welche ihrer, welche eurer, welche häuser, welche objekte, welche immobilien
other_listings: {en: "similar, else, other, others, another, alternative, alternatives, cheaper, bigger", de: "ähnliche, ähnliches, andere, anderes, weitere, alternativen, günstigeres"}
likewise: {en: "same, instead, what about, how about", de: "gleiche, dasselbe, stattdessen, wie wäre es, was ist mit"}
# A question about what was found, rather than a narrower search.
about_a_result:
  en: it, its, they, is there, does, is the, are pets, what is, what s, whats, how much, how big, how many, when, that one, this one, can i, which is
  de: sie, es, ist die, ist der, ist das, sind, hat, wie hoch, wie groß, wie viel, wie viele, wann, was kostet, dort, darf, welche ist
at_most:
  en: >-
    under, below, less than, up to, upto, max, maximum, at most, no more than, not more than, not over, within, budget, cheaper than,
    smaller than, afford, limit, not above, not exceeding, spend
  de: unter, bis, bis zu, max, maximal, höchstens, weniger als, nicht mehr als, nicht über, budget, günstiger als, obergrenze, ausgeben
at_least:
  en: over, above, more than, at least, min, minimum, from, starting at, no less than, bigger than, larger than
  de: über, ab, mindestens, mind, min, mehr als, wenigstens, größer als
exceeding: {en: "over, above, more than, beyond, past, exceed, higher than, dearer than, bigger than, larger than", de: "über, mehr als, teurer als, größer als"}
falling_short: {en: "under, below, less than, smaller than, fewer than", de: "unter, weniger als, kleiner als"}
ruling_out: {en: "nothing, not, never, can t, cant, cannot, don t, dont, won t, wont, shouldn t, mustn t", de: "nicht, nichts, keinesfalls, keinen fall"}
about: {en: "around, about, roughly, approx, approximately, circa", de: "um die, etwa, ca, circa, ungefähr, rund"}
bedrooms: {en: "bed, beds, bedroom, bedrooms, bedroomed, bedder, br, bhk, bd, bdr, bdrm, double bedrooms", de: "schlafzimmer, schlafzimmern"}
rooms: {en: "room, rooms, roomed", de: "zimmer, zimmern, zi, räume, räumen, raum, zkb, zimmerwohnung, raumwohnung"}
counted_rooms: {einzimmer: 1, zweizimmer: 2, dreizimmer: 3, vierzimmer: 4, funfzimmer: 5, zweiraum: 2, dreiraum: 3}
not_a_price:
  en: minutes, min, mins, km, miles, people, persons, seats, desks, staff, years, months, metres, m, kg
  de: minuten, personen, mitarbeiter, arbeitsplätze, jahre, monate, meter
rent:
  en: rent, renting, rental, rentals, to let, lettings, to lease, on lease, pcm, pw, per month, a month, monthly, per week, a week
  de: miete, mieten, mietwohnung, mietwohnungen, anmieten, vermieten, kaltmiete, warmmiete, kalt, warm, monatlich, im monat, pro monat
sale:
  en: buy, buying, purchase, for sale, on sale, to own, invest, investment, buyer, buyers, buy to let
  de: kaufen, kauf, verkauf, verkaufen, erwerben, eigentumswohnung, eigentumswohnungen, kaufpreis, kapitalanlage, eigenheim
all_in: {en: "all in, including bills, bills included, warm", de: "warm, warmmiete, inklusive nebenkosten"}
furnished: {en: "furnished", de: "möbliert, möblierte, möbliertes, möblierten, möblierter"}
semi_furnished: {en: "part furnished, partly furnished, semi furnished", de: "teilmöbliert, teilmöblierte"}
unfurnished: {en: "unfurnished, not furnished", de: "unmöbliert, unmöblierte, nicht möbliert"}
denial: {en: "no, without, not, don t have, dont have, don t need, dont need, forget, drop", de: "kein, keine, keinen, ohne, nicht"}
price_asc: {en: "cheapest, cheaper, cheap, lowest price, least expensive, most affordable", de: "günstigste, günstigsten, günstiger, günstigere, günstigeres, günstige, billigste, billiger"}
price_desc: {en: "most expensive, priciest, dearest", de: "teuerste, teuersten"}
area_desc: {en: "biggest, largest, bigger, larger, most spacious", de: "größte, größten, größer, größere, größeres"}
area_asc: {en: "smallest, smaller", de: "kleinste, kleinsten, kleiner"}
right_away: {en: "immediately, right away, available now, straight away, ready to move", de: "sofort"}
anywhere: {en: "anywhere, any city, elsewhere, other cities", de: "egal wo, überall, woanders, andere städte"}
a_home: {en: "home, homes, somewhere to live, place to live", de: "zuhause, bleibe, wohnraum"}
before_a_place: {en: "in, near, around", de: "in, bei, nahe, raum"}
not_a_place:
  en: good, town, total, budget, mind, particular, general, english, german, germany, india, uk, england, europe
  de: nähe, ordnung, frage, zukunft, ruhiger, guter, zentraler, lage, deutschland, indien, höhe, innenstadt, stadt, miete
or_less: {en: "or less, or under, or fewer, max, maximum, tops, at most, budget", de: "oder weniger, maximal, höchstens"}
or_more: {en: "or more, or bigger, or larger, upwards, minimum, at least", de: "oder mehr, aufwärts"}
a_budget: {en: "budget, afford, limit, spend, max, maximum", de: "budget, maximal, höchstens, ausgeben, obergrenze"}
a_thousand: {en: a grand, de: einen tausender}
before_a_price: {en: "for, between", de: "für, zwischen"}
income: {en: "earn, earning, income, salary, deposit", de: "verdiene, verdienen, einkommen, gehalt, eigenkapital"}
left_behind: {en: "from, live in, living in, currently in, leaving", de: "aus, von, wohne in, wohnen in"}
either: {en: or, de: oder}
# What to give up when a search finds nothing, and the criteria that go with it.
relaxed_in_order:
  price: [min_price, max_price, currency]
  date: [available_by]
  features: [features]
  furnishing: [furnishing]
  area: [min_area_m2, max_area_m2]
  rooms: [min_rooms, max_rooms, min_bedrooms, max_bedrooms]
  locality: [locality]
  kind: [property_type]
  place: [city, locality]
  offer: [offer_type]

# Viewing times
a_time:
  en: >-
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays,
    sundays, mon, tue, tues, wed, thu, thur, thurs, fri, sat, sun, today, tonight, tomorrow, tmrw, weekend, weekends, weekday, weekdays,
    next week, this week, morning, mornings, afternoon, afternoons, evening, evenings, noon, lunchtime, any time, anytime, any day, o clock,
    after work, flexible, january, february, march, april, june, july, august, september, october, november, december
  de: >-
    montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonnabend, sonntag, montags, dienstags, mittwochs, donnerstags, freitags,
    samstags, heute, morgen, übermorgen, wochenende, werktags, nächste woche, nächster woche, kommende woche, diese woche, unter der woche,
    *vormittag, vormittags, *nachmittag, nachmittags, *abend, abends, mittags, uhr, jederzeit, flexibel, januar, februar, märz, mai,
    juni, juli, oktober, dezember
reaching_me:
  en: email, e mail, mail, number, phone, mobile, cell, tel, reach, call, contact, text, whatsapp, name, address, ring
  de: mail, e mail, email, nummer, telefon, telefonnummer, handy, handynummer, tel, erreichen, erreichbar, name, adresse, anrufen
suits:
  en: works, work, suit, suits, best, better, free, prefer, ideally, ideal, after, between, next, early, late, am, pm, ten, eleven, twelve, half, past, make, until, till
  de: passt, passen, am besten, besten, lieber, ab, nach, vor, gegen, zwischen, bis, zeit, nächsten, halb, ideal, wäre
