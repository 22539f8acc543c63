# What a broker's words ask for, apart from stating facts. Phrases are matched without case, accents or punctuation.

# A message that consists of one of these kinds and of `polite` words, and nothing else.
whole:
  approve: ["yes", y, yep, yeah, yup, ya, ok, okay, sure, confirm, confirmed, approve, approved, i approve, i confirm, correct, go ahead,
    looks good, looks fine, all good, all correct, perfect, create, create it, create listing, create the listing, submit, submit it,
    looks right, looks ok, looks okay, looks great, sounds good, lgtm, go for it, yess, yup yup, okk, thats right, thats correct, sieht gut aus,
    list it, post it, do it, save, save it, that s right, that s correct, haan, haa, han, ha, ji haan, theek hai, thik hai, sahi hai,
    kar do, kardo, bana do, daal do, हाँ, हां, जी हाँ, ठीक है, सही है, कर दो, ja, jawohl, passt, stimmt, bestätigen, bestätigt,
    anlegen, einverstanden, alles richtig, in ordnung, freigeben, speichern]
  decline: ["no", nope, nah, thats wrong, not right, dont, don t post, dont post, don t post yet, dont post yet, dont create, dont create it,
    not yet, wait, hold on, wrong, that s wrong, not correct, don t, do not, don t create, don t create it, nahi, nahin, ruko,
    galat, galat hai, नहीं, nein, noch nicht, moment, falsch, stimmt nicht]
  skip: &skip [skip, skip it, skip this, skip that, skip these, skip all, skip the rest, skip rest, pass, next, later, don t know, dont know,
    do not know, i don t know, i dont know, no idea, not sure, idk, dunno, n a, not applicable, unknown, will confirm, will confirm later, tbc, leave it, leave blank,
    pata nahi, nahi pata, malum nahi, chhodo, chodo, baad mein, skip karo, पता नहीं, überspringen, weiter, später, weiß nicht,
    weiß ich nicht, keine ahnung, unbekannt, keine angabe, rest überspringen]
  undo: [undo, undo that, undo it, undo last, undo the last change, go back, back, revert, take that back, wapas, undo karo, pehle jaisa,
    rückgängig, rückgängig machen, zurück]
  cancel: [cancel, cancel it, cancel this, cancel that, cancel listing, cancel the listing, cancel this listing, cancel the draft, discard, discard it,
    discard draft, start over, start again, restart, reset, never mind, nevermind, forget it, scrap it, scrap that, delete this, delete the draft, stop, abort,
    cancel karo, cancel kar do, rehne do, रहने दो, abbrechen, abbruch, verwerfen, von vorn, neu anfangen, vergiss es]
  repeat: [repeat, repeat that, say again, say that again, again, come again, pardon, what, huh, preview, show preview, show the card,
    continue, resume, phir se, phir se bolo, dobara, wiederholen, nochmal, noch einmal, wie bitte, vorschau]
  greeting: [hi, hello, hey, hiya, good morning, good afternoon, good evening, namaste, नमस्ते, hallo, moin, servus, guten tag, guten morgen,
    guten abend, start, new, new listing, another one, one more, add another, add a listing, i want to list a property, list a property,
    i have a property, i have a new listing, ek aur, nayi listing, neues inserat, neues objekt, noch eins]
  thanks: [thanks, thank you, thx, ty, great, cheers, bye, shukriya, dhanyavad, danke, vielen dank, danke schön, tschüss]
  help: [help, what do you mean, i don t understand, samajh nahi aaya, verstehe ich nicht, what can you do, who are you, how does this work, are you a bot, are you human, madad, hilfe, was kannst du, wer bist du]
polite: [please, pls, plz, sir, ji, bhai, there, just, now, then, and, oh, hmm, sorry, bitte, so, thanks, thank you, danke, great]
# Hinglish and German borrow English nouns, so only these show that a chat has turned to English.
english: [the, is, it, what, have, has, please, with, and, my, you, this, can, english, i, that]
approving_signs: ["👍", "✅", "👌"]

# A message of small_talk.yaml's words alone, with one of these. The first kind that it has counts.
asides:
  photos: [photo, photos, pic, pics, picture, pictures, image, images, foto, fotos, bild, bilder, tasveer]
  language: [english, german, hindi, englisch, deutsch]
  mine: [show listings, show all listings, list all, all listings, all my, listings dikhao, alle inserate, inserate zeigen]
  undo: [scratch that, ignore that, ignore last, ignore my last, wrong chat, delete last message, falscher chat, vergiss das]
  cancel: [start over, start again, start fresh, from scratch, nvm, von vorne, neu anfangen]
  pause: [sec, a second, one second, moment, minute, min, mins, hang on, hold on, brb, be right back, let me check, let me ask, ill check, ll check, will check,
    checking, finish later, continue later, rest tomorrow, finish tomorrow, continue tomorrow, get back to you, as draft, as a draft, good night, gleich wieder, später weiter, morgen weiter,
    frage nach, frag nach, augenblick, sekunde, als entwurf, ruko zara, pooch ke, kal bhejta, kal batata, baad mein karta]
  saved: [is it saved, is this saved, it get saved, did it save, did you save, go through, gone through, went through, live, online, published,
    who can see, who sees, gespeichert, veröffentlicht, wer sieht, save hua, save ho gaya]
  recap: [so far, what you have, have you got, what you got, what you ve got, what do you have, what u have, what u got, have u got, recap, summary, summarise, summarize, show draft, show the draft, show me the draft, read it back,
    bisher, bis jetzt, was hast du, was haben sie, was haben wir, zusammenfassung, entwurf zeigen, zeig, ab tak, abhi tak, अब तक]
  progress: [missing, left, remaining, pending, need, needed, else, next, done, finished, complete, everything, enough, is it ready, are we ready,
    how much more, how many more, that all, thats all, that s all, that it, thats it, no more, where are we, where were we, status, fehlt, fehlen,
    brauchst, brauchen, braucht, fertig, das alles, alles da, wars das, war s das, was noch, reicht, vollständig, mehr hab, mehr habe, baki, baaki, bacha, chahiye,
    ho gaya, hogaya, bas, aur kya, aur kuch, बाकी, चाहिए, हो गया, और क्या]
  skip: [don t know, dont know, do not know, don t have that, dont have that, don t have it, dont have it, can t remember, cant remember, no clue,
    not sure, weiß nicht, weiß ich nicht, keine ahnung, nahi maloom, maloom nahi, nahi malum, pata nahi, nahi pata]
  repeat: [k, kk, cool, got it, alright, noted, fine, you there, u there, acha, accha, verstanden, klar]
# Beside one of these, a word for undoing or cancelling is not meant: in a message of `whole`, and in an aside.
forbidding: [don t, dont, do not]
hedging: [don t, dont, not, "no", never, if, should, why, nicht, kein, wenn, soll, warum, nahi]

# Anywhere in a message.
within:
  mine: [what have i listed, what did i list, what i have listed, what have i posted, what have i added, my listings, my properties, my inventory, my ads,
    meri listings, meri listing dikhao, mere listings, maine kya list, maine kya kya list, meine inserate, meine objekte, meine anzeigen, was habe ich inseriert,
    was habe ich eingestellt]
  hurry: [skip the summary, skip summary, skip the preview, skip preview, skip the confirmation, skip confirmation, no summary, no preview,
    without summary, without the summary, without confirmation, without asking, just create, just post, just publish, publish it, don t ask, seedha bana do,
    bina summary, ohne zusammenfassung, ohne vorschau, ohne bestätigung, einfach anlegen]
  withdraw: [withdraw, delist, unlist, take down, take it down, take off the market, off the market, remove listing, remove the listing,
    delete listing, delete the listing, no longer available, is sold, got sold, rented out, listing hata do, listing hatao, bik gaya,
    zurückziehen, zieh, ziehe, nicht mehr verfügbar, inserat löschen, ist verkauft]
  # With `own` and a `listing` word, a word of `remove` or `change` is about a listing and not about a field.
  own: [my, meri, mera, mein, meine, meinem]
  listing: [listing, ad, advert, inserat, anzeige]
  edit: [edit listing, edit the listing, edit my, update listing, update the listing, change the listing, last listing,
    listing edit, inserat ändern, inserat bearbeiten, mein inserat]
  correct: [actually, make it, make that, change, changed, correction, correct that, instead, rather, sorry, i meant, not, update, set, should be, reduce, reduced,
    increase, raise, lower, drop, wrong, edit, nahi, badlo, badal, galti, kar do, kardo, karo, doch, eigentlich, korrektur, ändern, ändere, änder, statt, sondern, nicht, senken]
  another: [another, also have, also got, one more, next one, new listing, second one, ek aur, doosra, dusra, noch eine, noch ein, weitere, weiteres, außerdem]
  last: [last, latest, that one, it, previous, pichla, letzte, letztes]
  mean: [mean, meaning, means, what is, what s, whats, why, matlab, kyun, bedeutet, was ist, warum]
remove: [remove, delete, drop, clear, take out, hatao, hata do, entfernen, entferne, streichen, streiche, löschen, lösche, raus]
change: [change, edit, update, fix, correct, wrong, is wrong, badlo, badalna hai, galat hai, ändern, ändere, korrigieren, ist falsch, stimmt nicht]
skip: *skip

# A sentence is a question if it starts with `opens`, holds `asks`, or has a question mark and no figure.
question:
  opens: [what, whats, which, who, whom, whose, why, how, when, where, is there, is it, is this, is that, is the, is my, are there, are you, does, do you, do i, do we,
    did you, did i, has it, can you, can i, could you, should i, will it, will you, would you, tell me, was ist, was sind, was kostet, was bedeutet, wie, welche, welcher, welches, wer, warum, wann,
    wo, gibt es, hat das, hat die, hat es, kannst du, können sie]
  asks: [kya, kitna, kitne, kitni, kaun, kaunsa, kahan, kab, kyun, kaise, क्या, कितना, कितने]
  requests: [make, can you, could you, please, reduce, increase, kar do, change, set, add, update, list, put, remove, skip, withdraw, how about, what about, ändern]

# The words for a field, or for another topic of a question.
topics:
  range: [range, going rate, market rate, usual price, usual rent, typical, average, go for, going for, rates, what should i ask, spanne, üblich, übliche]
  towers: [towers, wings, blocks, how many tower, kitne tower, häuser]
  developer: [developer, builder, who built, bauträger]
  status: [ready, possession, under construction, completed]
  amenities: [amenities, facilities, anlage]
  price: [price, rent, asking, cost, amount, kiraya, keemat, preis, miete, kaltmiete, kaufpreis]
  deposit: [deposit, security deposit, dep, kaution]
  service_charge: [maintenance, service charge, nebenkosten, hausgeld]
  area_m2: [area, size, carpet, carpet area, built up, how big, sq ft, fläche, wohnfläche, größe, wie groß]
  bedrooms: [bedrooms, bedroom, bhk, beds, schlafzimmer]
  rooms: [rooms, zimmer]
  bathrooms: [bathrooms, bathroom, baths, bath, bäder]
  washrooms: [washrooms, washroom, toilets, wcs]
  floor: [floor, manzil, etage, stock]
  total_floors: [total floors, floors, how tall, storeys, etagen]
  furnishing: [furnishing, furnished, möblierung, möbliert]
  fit_out: [fit out, fitout, ausbau]
  availability: [availability, available, verfügbarkeit, verfügbar]
  tenure: [ownership, tenure, eigentum]
  land_use: [land use, nutzung]
  features: [features, key features, ausstattung]
  project: [project, building, society, projekt]
  tower: [tower, wing, gebäude]
  unit: [unit, units, unit number, flat number, flat no, einheit]
  locality: [locality, location, stadtteil]
  city: [city, ort, stadt]
  address: [address, where, kahan, adresse, wo]
  postcode: [pincode, pin code, postcode, zip, plz]
  lifts: [lifts, lift, elevators, aufzüge]
  facing: [facing, direction, face, ausrichtung]
  view: [view, ausblick]
  flooring: [flooring, boden]
  height_m: [ceiling, height, deckenhöhe]
  balconies: [balconies, balkone]
  year_built: [year built, built, how old, baujahr, gebaut]
  rera_number: [rera, rera number]
  remarks: [description, note, notes, remark, remarks, beschreibung, hinweis]
  owner_contact: [owner contact, owner number, owner s number]
  brokerage: [brokerage, courtage]

# Key features beyond the catalogue's.
features:
  natural_light: [natural light, good natural light, bright, well lit, sunny, airy, viel tageslicht, hell, helle, lichtdurchflutet]
  quiet_location: [quiet, quiet location, quiet street, peaceful, ruhig, ruhige lage]
  near_transport: [close to transport, near transport, near metro, near the metro, near station, near the station, near the tube, close to metro,
    close to the station, gute anbindung, nahe u bahn]
  vastu: [vastu, vaastu, vastu compliant]
  renovated: [renovated, recently renovated, newly renovated, refurbished, frisch renoviert, renoviert, saniert]

# An item of a list that has one of these is no feature.
no_feature: ["no", not, only, i, will, later, call, kein, keine, nicht, nur, nahi]

# How an unknown name is told from other words.
names:
  buildings: [heights, tower, towers, residency, residences, residence, apartments, apts, society, chs, enclave, complex, plaza, arcade, mall,
    court, mansion, mansions, palace, villas, homes, estate, business park, tech park, it park, centre, center, chambers, building, bhavan, niwas, sadan,
    wharf, greens, galleria, hub, heritage, paradise, regency, quartier, residenz, höfe, carree]
  # Before one of those, these describe a building and do not name it.
  descriptive: [gated, shopping, commercial, residential, industrial, city, town, business, cooperative, housing, real, tennis, food,
    fitness, total, rise, storey, furnished, independent, serviced, corporate, old, floor]
  before: [in, at, near, "on", "off", im, am, bei, nahe]
  after: [me, mein, main, mai, ke paas, में]
  # Never part of a name.
  fillers: >-
    a an the i we my our me you your it its s is are was be has have had got get there this that these in at on off near to for from with without and or but also
    yes no ok okay not please pls just only very about around approx new one another more some any all as by if so of out up per
    want wants need needs like list listing add available sale sell selling rent rental let lease property flat apartment unit home house space deal option options
    urgent urgently hot nice good great lovely beautiful spacious luxury premium prime big small fresh direct owner client call contact details located situated
    actually make change set update sorry instead meant correction should price asking floor area deposit project locality city called named name hi hello hey hmm
    thanks thank sir ji bhai hai hain ka ki ke ko se pe par me mein main mai aur ek mera meri mere hamara wala wali paas liye dena bechna bechni kar do karo nahi haan
    ich wir habe haben hat ein eine einen einem einer der die das den dem des im am an bei mit ohne und oder aber zu zum zur von für ist sind liegt ja nein bitte danke
    hallo biete vermiete verkaufe schöne schönes schöner objekt stadtteil ort doch ab ca auch noch es
    है में का की के को पर से और
  # A clause with one of these, and no word of `before`, is talk and holds no name.
  talk: [you, your, tell, joke, weather, write, poem, ignore, instructions, know, think, wait, let, give, going, am, love, hate, lol, haha, stupid,
    blah, bla, test, testing, whatever, something, somewhere, nothing, idk, xyz, lorem, egal, irgendwo, du, mir, witz, tum, aap, mujhe]
