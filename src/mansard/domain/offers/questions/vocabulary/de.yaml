below: unter, unterhalb, weniger als, weniger, niedriger als, unterschreit*
below.price: günstiger als, günstiger, billiger als, billiger, preiswerter als, preiswerter
below.area: kleiner als, kleiner
above: über, oberhalb, mehr als, höher als, übersteig*, jenseits, mehr wie, überschreit*
above.price: teurer als, teurer
above.area: größer als, größer
max: höchstens, maximal*, bis zu, bis maximal, bis max, bis höchstens, obergrenze, höchstpreis
max.price: preisobergrenze, preislimit, preisgrenze, ausgeben
min: mindestens, minimal*, mind, ab, wenigstens, untergrenze, mindestpreis, mindest*
or_less: oder weniger, oder günstiger, oder billiger, oder darunter, oder kleiner, und darunter, und weniger, und günstiger
or_more: oder mehr, oder teurer, oder darüber, oder größer, und mehr, und darüber, aufwärts
from: von
until: bis
to: nach, zu
between: zwischen, bereich, preisbereich, zw
around: um die, rund, etwa, ungefähr, ca, zirka, in etwa, um etwa, gegen
exactly: genau, exakt
and: und, sowie, noch, u
or: oder, bzw, entweder
not: nicht, nichts, kein, keine, keinen, keiner, keinem, ohne, außer, ausgenommen, außerhalb, weder, abgesehen von, exklusive, alles außer, alle außer
not_after: ausschließen, ausblenden, weglassen, raus, rausnehmen, rauslassen, herausnehmen, rausfiltern, ausgeschlossen, außen vor, aussen vor, beiseite, aussortieren, nicht berücksichtigen
remove: entfern*, vergiss, ignorier*, lösch*, streich*, aufheben, heb, hebe, weg, egal, unabhängig
include: inklusive, einschließlich, inkl
reset: zurücksetzen, von vorn, von vorne, ungefiltert, ganze liste, ganze seite
all: alle, alles, allen, aller, sämtliche*, beliebig*, jede, jeder, insgesamt
again: wieder, zurück, nochmal, erneut
only: nur, ausschließlich, lediglich, bloß, beschränke dich auf, beschränk dich auf, konzentrier* dich auf, eingrenz*, grenz, grenze das
instead: stattdessen, statt, lieber, doch, was ist mit, wie sieht es mit, wie sieht's mit, wie wäre es mit, wie ist es mit
also: auch, zusätzlich, dazu, außerdem
same: jetzt, nun, davon, dasselbe, das gleiche, gleiche*, denen, darunter
with: mit, haben, hat
mention: erwähn*, enthalten, enthält, wort, stichwort, begriff
title: im titel, in der überschrift, im text, titel
in: in, im, am, an, auf, aus
near: nahe, nähe, in der nähe, bei, beim, neben
by: je, gruppier*, aufgeschlüsselt, aufschlüssel*, aufgeteilt, getrennt, je nach, unterteilt, schlüssel, schlüssle, schlüssele, gliedere, gliedern, gegliedert, aufteil*, unterteil*, staffel*, gestaffelt
per: pro
which: welche*, wo
compare: vergleich*, unterschied*, gegenüber*, nebeneinander, preisvergleich
topic.price: preis, preise, preisen, preises, kosten, kostet, zahlen, zahlt, kaltmiete*, warmmiete*, kalt, warm
topic.area: fläche, wohnfläche, größe, groß, quadratmeterzahl
topic.locality: stadtteil*, bezirk*, viertel*, lage, lagen, ort, orte, orten, ortsteil*, gegend*, kiez*, überall, stadtbezirk*
topic.page: seite, seiten, portale, portalen, portals, webseite*, quelle*, ergebnisseite*
filter: filtern, einschränkung*, bedingung*, grenze, grenzen, kriterien, begrenzung
limit: begrenz*, beschränk*
unit.rooms: zimmer, zimmern, zi, raum, räume, räumen, zimmerzahl, zimmeranzahl, anzahl der zimmer, anzahl zimmer, zkb
unit.bedrooms: schlafzimmer*, anzahl der schlafzimmer
unit.m2: qm, quadratmeter, quadratmetern
unit.items: angebot, angebote, angeboten, anzeige, anzeigen, inserat*, treffer, ergebnisse, objekte, objekten, immobilien, einträge, beispiele
per_m2: quadratmeterpreis*, quadratmetermiete*, qm - preis*, m2 - preis*
sort.value: preis - leistung*, für das geld, fürs geld
studio: studiowohnung*, einzimmerapartment*, mikroapartment*, garçonnière*, garconniere*
rooms.1: einzimmer*, einraum*
rooms.2: zweizimmer*, zweiraum*
rooms.3: dreizimmer*, dreiraum*
rooms.4: vierzimmer*, vierraum*
rooms.5: fünfzimmer*
period.month: pro monat, im monat, / monat, monatlich*, mtl, monatsmiete*, dauermiete, langzeit*
period.week: pro woche, die woche, / woche, wöchentlich*, wochenmiete*
period.day: pro tag, pro nacht, täglich
period.year: pro jahr, im jahr, jährlich*
offer.rent: miete, mieten, miet, mietpreis*, mietangebot*, mietobjekt*, vermietung
offer.sale: kauf, kaufen, kaufpreis*, kaufangebot*, kaufobjekt*, verkauf, eigentums
sort.cheapest: günstigst*, billigst*, preiswertest*, niedrigst*, günstige, günstigen, günstig, billige, aufsteigend, am wenigsten, einstiegspreis*, einstiegsmiete*
sort.dearest: teuerst*, höchste, höchsten, höchster, teure, absteigend, am meisten, hochpreisigst*, spitzenmiete*, spitzenpreis*
sort.largest: größte*, geräumigst*, meiste* platz, meiste* fläche, meiste* wohnfläche
sort.smallest: kleinste*
sort: sortier*, geordnet, ordne
top: besten, beste
ordinal.1: erste*
ordinal.2: zweite*
ordinal.3: dritte*
next: nächste*, folgende*, weitere*, mehr
paginate: blätter*, weiterblättern, folgeseite*
read: lies, lese, lesen, lade, laden, nimm, hole, hol, einlesen, auslesen, extrahier*, prüfe, berücksichtig*
rest: den rest, restliche*, übrige*
refresh: aktualisier*, neu laden
list: liste, auflisten, finde, finden, zeig, zeige, zeigen, such, suche, suchen
ask.average: durchschnitt*, schnitt, mittelwert, mittlere*, typisch*, mittel
ask.median: median*, zentralwert
ask.stats: statistik*, preisstatistik*, mietstatistik*, überblick, übersicht, preisübersicht, zusammenfass*, auswert*, quartil*, spanne, preisspanne, preisniveau, verteilung, wie viel, wieviel, wie teuer, wie hoch, kennzahl*, niveau, aufstellung, eindruck, auswertung, eckdaten, zahlen zu, preislage, preisgefüge, bandbreite, abstand
ask.count: wie viele, wieviele, anzahl, zähl, zähle, anteil
ask.size: wie groß
own: mein, meine*, unser, unsere*
unsupported.size: klein, kleine, kleinen, große, großen, geräumige*
unsupported.time: seit, vor
stock: bestand, portfolio
outliers: ausreißer*, auffällig*, ungewöhnlich*
on_request: auf anfrage, preis auf anfrage, ohne preis, ohne preisangabe
convert: umrechn*, umgerechnet, rechne, währung
advertised: originalwährung, landeswährung, ursprüngliche* währung
currency.CHF: schweizer franken
currency.USD: us - dollar
currency.RUB: rubeln
currency.GBP: britische* pfund
unsupported: >-
  etage, stock, stockwerk, og, geschoss, minute*, gehminute*, baujahr, gebaut, jahr, jahre*, bad, bäder*, badezimmer*, schule*, ruhig*, sicher, sichere*,
  rendite*, prognose*, entwicklung, kaution, energie*, provision*, nebenkosten, prozent, verfügbar*, frei, neueste*, personen, kita*, standardabweichung,
  anbindung, öffi*, öpnv, fußläufig, kindergarten, bahnhof, haltestelle*, laut, lärm, sonnig*, hell, helle*, vermieter*, befristet*, unbefristet*, betriebskosten, ablöse,
  entwickel*, entwickl*, guter zeitpunkt, lohnt
filler.purpose: für
filler: >-
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, ist, sind, war, sein, wird, werden, gibt, gibt's, gibts, es, ich, mir, mich, wir,
  uns, du, dir, sie, ihr, man, was, wie, wer, als, dann, danach, aber, denn, mal, bitte, danke, hallo, guten tag, ja, gut, gute*, super, kann,
  kannst, können, könntest, könnten, soll, sollen, sollte, darf, dürfen, muss, will, möchte*, hätte, gern, gerne, brauche*, gib, geben, sag, sage, nenn, nenne,
  mach, mache, berechne*, erstell*, ermittl*, lass, lasse, setz, setze, erhöh*, senk*, da, dort, hier, diese*, dies, deren, beide*, zur, zum, vom, um, so,
  etwas, paar, einige, kurz*, aktuell*, derzeit, gerade, eigentlich, liegt, liegen, steht, stehen, sieht, aussehen, kommt, kommen, vorkommt, angeboten*, markt, daten, wert,
  werte, kunde*, kundin, interessier*, wissen, sehen, ganz*, gesamt*, schon, viel, viele, andere*, stadt, mietmarkt, immobilie, objekt, habe, hab, dabei, dafür,
  sich, ob, wenn, dass, jeweils, bleiben, übrig, angeben, ausgabe, antwort*, deutsch, wäre, einmal, zusammen, fass, fasse, schließ, schließe, schau, schaue, filtere, stell, stelle, nein,
  am besten, dich, bekomm*, krieg*, wohnt, wohnen, weise, nennen, brauch*, morgen, heute, schnäppchen, anbieten,
  zur verfügung, passt, passen
# "Zimmerwohnung" and "Preisfilter" are read as two words.
compound_heads: spanne, niveau, übersicht, statistik, wohnungen, wohnung, filter, limit, grenze
# A pattern for a question that wants a list, so that "cheapest" means more than one offer.
plural: '\b(sind|zuerst|paar|sortier\w*|\w*steigend|\w*wohnungen|hauser|angebote|inserate|objekte|anzeigen|studios|die \w+sten)\b'
