no_pages: Es gibt noch keine Daten. Nennen Sie mir die URL einer Angebotsseite, dann lese ich sie aus.
no_data: "Es gibt keine Daten: Ich konnte keine Angebote lesen."
found: "Ich habe {offers} gefunden."
matched: "{matched} von {read} Angeboten passen: {filter}."
none_matched: "Keine Angebote passen ({filter}), von {read} gelesenen."
offers: {one: "{count} Angebot", other: "{count} Angebote"}
spread: "Minimum {min}, Maximum {max}, Durchschnitt {avg}, Median {median}"
quartiles: "Quartile: {q1} und {q3}."
as_advertised: "Wie inseriert: {figures}."
per_m2: "Pro m²: {figures}."
area: "Fläche in m²: {figures}."
m2: m²
decimal_mark: ","
quoted: "„{text}“"
on_request: Preis auf Anfrage
untitled: Angebot
examples: "Beispiele:"
kind: {day: Tagesmiete, week: Wochenmiete, month: Monatsmiete, quarter: Quartalsmiete, year: Jahresmiete, rent: Miete, sale: Kaufpreis, unknown: Preis}
per: {day: pro Tag, week: pro Woche, month: pro Monat, quarter: pro Quartal, year: pro Jahr}
ranking: {price_up: "Die günstigsten zuerst:", price_down: "Die teuersten zuerst:", area_up: "Die kleinsten zuerst:", area_down: "Die größten zuerst:",
  price_per_m2_up: "Die günstigsten pro m² zuerst:", price_per_m2_down: "Die teuersten pro m² zuerst:"}
by: {page: "Nach Seite:", locality: "Nach Lage:", rooms: "Nach Zimmern:", bedrooms: "Nach Schlafzimmern:"}
group: {page: "{label}", locality: "{label}", rooms: "{label} Zimmer", bedrooms: "{label} Schlafzimmer", studio: Studios, unstated: Ohne Angabe}
more_groups: Weitere Gruppen sind nicht aufgeführt.
no_groups: Die Gruppierung konnte ich nicht anwenden, da die Angebote dazu nichts angeben.
no_areas: „Pro m²“ konnte ich nicht anwenden, da die Angebote keine Fläche nennen.
verdict: "Nach dem Median ist {cheapest} am günstigsten und {dearest} am teuersten."
gap: "Der Unterschied beträgt {gap} ({percent} %)."
failed: "{url} konnte nicht gelesen werden — {cause}."
empty: "{url} — {cause}."
cause:
  no_offers: die Seite zeigt keine Angebote
  bot_wall: die Seite ist durch einen Bot-Schutz gesperrt, den ich nicht umgehe
  needs_javascript: die Seite braucht JavaScript; speichern Sie sie im Browser und laden Sie die Datei hoch
  bad_url: das ist keine gültige http- oder https-Adresse
  refused: die Adresse ist privat und steht nicht in MANSARD_FETCH_ALLOW
  offline: Mansard ist offline, die Seite wurde nicht abgerufen
  unreachable: die Seite ist nicht erreichbar
  timeout: die Seite hat nicht rechtzeitig geantwortet
  robots: ihre robots.txt erlaubt es nicht
  http_error: "die Seite antwortete mit dem Fehler HTTP {status}"
  too_large: die Seite ist zu groß
  unreadable: das ist keine lesbare Webseite
cut: "{url} — wegen des Limits {read} von {total} gelesen."
followed: "{url} — {pages} Ergebnisseiten gelesen."
next_failed: "{url} — die nächste Seite konnte nicht gelesen werden."
has_next: "{url} geht weiter: Fragen Sie nach der nächsten Seite."
no_next_page: Es gibt keine nächste Seite.
by_model: "{url} hat das Sprachmodell gelesen; Preise und Links wurden in der Seite gefunden."
outliers: "Ausreißer, mitgezählt: {prices}."
no_outliers: Es gibt keine Ausreißer.
kinds_apart: Währungen, Miete und Kauf sowie Mietzeiträume sind getrennt ausgewertet.
duplicates: "Duplikate auf mehreren Seiten, nur einmal gezählt: {count}."
unpriced: "Preis auf Anfrage, daher nicht in der Statistik: {count}."
unknown: "Ausgelassen, weil die Angabe „{measure}“ fehlt: {count}."
measure: {price: Preis, price_per_m2: Preis pro m², area: Fläche, rooms: Zimmerzahl, bedrooms: Schlafzimmerzahl}
rooms_estimated: Eine Seite zählt nur Zimmer oder nur Schlafzimmer; als Unterschied gilt das Wohnzimmer.
rate: "Wechselkurs: {rates}."
per_euro: "{rates} je Euro ({source}, {date})"
no_rate: "Für {currencies} gibt es keinen Wechselkurs; diese Preise konnte ich nicht umrechnen."
unmentioned: "Kein Angebot nennt „{term}“ in Titel oder Lage."
unapplied: "Das konnte ich nicht anwenden: {parts}."
types: {apartment: Wohnungen, house: Häuser}
filter: {min_price: "Preis ab {value}", max_price: "Preis bis {value}", min_price_per_m2: "ab {value} pro m²",
  max_price_per_m2: "bis {value} pro m²", min_area: "ab {value} m²", max_area: "bis {value} m²", rooms: "{value} Zimmer",
  min_rooms: "ab {value} Zimmer", max_rooms: "bis {value} Zimmer", exclude_rooms: "nicht {value} Zimmer", bedrooms: "{value} Schlafzimmer",
  min_bedrooms: "ab {value} Schlafzimmer", max_bedrooms: "bis {value} Schlafzimmer", exclude_bedrooms: "nicht {value} Schlafzimmer",
  bedrooms_0: Studios, exclude_bedrooms_0: keine Studios, text_contains: "mit „{value}“", keywords: "mit {value}",
  exclude: "ohne {value}", locality: "in {value}", page: "nur auf {value}", property_type: "{value}", offer_type_rent: zur Miete,
  offer_type_sale: zum Kauf, priced_only_true: mit Preis, priced_only_false: Preis auf Anfrage, exclude_outliers: ohne Ausreißer,
  period_day: pro Tag, period_week: pro Woche, period_month: pro Monat, period_quarter: pro Quartal, period_year: pro Jahr}
stock:
  median: "Der Median des Markts liegt bei {median} pro m² ({offers})."
  above: "Unsere Objekte darüber:"
  below: "Unsere Objekte gleichauf oder darunter:"
  none_above: Keines unserer Objekte liegt darüber.
  none_below: Keines unserer Objekte liegt darunter.
  none: Wir haben kein veröffentlichtes Objekt dieser Art mit Preis und Fläche.
  more: Weitere Objekte werden nicht gezeigt.
  elsewhere: Diese Objekte liegen nicht nachweislich in der Stadt der Seiten; der Vergleich ist nur bedingt aussagekräftig.
  not_compared: "Nicht verglichene eigene Objekte: {count}."
