# What the built-in planner says in German. The keys are those of en.yaml.
fields:
  price:
    rent: Die Miete für {id} beträgt {value}.
    base_rent: Die Kaltmiete für {id} beträgt {value}.
    sale: Der Kaufpreis für {id} beträgt {value}.
    on_request: Den Preis für {id} gibt es nur auf Anfrage, daher kann ich Ihnen keinen Betrag nennen.
  total_rent: Die Warmmiete für {id} beträgt {value} im Monat.
  deposit: Die Kaution für {id} beträgt {value}.
  service_charge: Die Nebenkosten für {id} betragen {value} im Monat.
  heating_cost: Die Heizkosten für {id} werden mit {value} im Monat gesondert ausgewiesen.
  commission: Die Provision für {id} ist mit „{value}“ angegeben.
  area_m2: "{id} hat eine Fläche von {value}."
  area_by_basis:
    living: "{id} hat {value} Wohnfläche."
    carpet: "{id} hat eine Nettofläche (carpet area) von {value}."
    built_up: "{id} hat eine Bruttofläche (built-up area) von {value}."
    super_built_up: "{id} hat samt Gemeinschaftsanteil (super built-up area) {value}."
    plot: Das Grundstück von {id} ist {value} groß.
  plot_m2: Das Grundstück von {id} ist {value} groß.
  rooms: "{id} hat {value}."
  bedrooms: "{id} hat {value}."
  bathrooms: "{id} hat {value}."
  floor:
    ground: "{id} liegt im Erdgeschoss."
    below: "{id} liegt im Untergeschoss."
    upper: "{id} liegt im {value} Stock."
  total_floors: Das Gebäude von {id} hat {value}.
  year_built: Das Baujahr von {id} ist {value}.
  furnishing:
    furnished: "{id} ist möbliert."
    semi_furnished: "{id} ist teilmöbliert."
    unfurnished: "{id} ist unmöbliert."
  heating: Als Heizung ist für {id} „{value}“ angegeben.
  energy_class: "{id} hat die Energieeffizienzklasse {value}."
  tenure: Als Eigentumsform ist für {id} „{value}“ angegeben.
  council_tax_band: "{id} liegt bei der Council Tax in Band {value}."
  pets:
    "yes": Haustiere sind bei {id} erlaubt.
    "no": Haustiere sind bei {id} nicht erlaubt.
    on_request: "Haustiere sind bei {id} nur auf Anfrage möglich: Der Vermieter entscheidet im Einzelfall, zusagen kann ich es nicht."
  available_from: "{id} ist ab dem {value} verfügbar."
  availability:
    now: "{id} ist sofort verfügbar."
    worded: Zur Verfügbarkeit von {id} ist „{value}“ angegeben.
  still_listed: "{id} ist weiterhin in unserem Angebot."
  address:
    street: Die Adresse von {id} lautet {value}.
    area: "{id} liegt in {value}; eine Straße nennt das Inserat nicht."
  offer_type: {sale: "{id} steht zum Verkauf.", rent: "{id} ist zu vermieten."}
  features: "Zur Ausstattung von {id} gehören {value}."
on_top:
  service_charge: Hinzu kommen Nebenkosten von {value} im Monat.
  total_rent: Die Warmmiete ist mit {value} im Monat angegeben.
no_total: Eine Gesamtsumme nennt das Inserat nicht, daher nenne ich Ihnen die einzelnen Posten.
price_on_request: Preis auf Anfrage
per_person: pro Person
periods: {day: pro Tag, week: pro Woche, month: im Monat, quarter: im Quartal, year: im Jahr}
ordinals: {"0": "{count}."}
counts:
  rooms: {one: 1 Zimmer, many: "{count} Zimmer"}
  bedrooms: {one: 1 Schlafzimmer, many: "{count} Schlafzimmer"}
  bathrooms: {one: 1 Badezimmer, many: "{count} Badezimmer"}
  total_floors: {one: 1 Etage, many: "{count} Etagen"}
  listings: {one: 1 Angebot, many: "{count} Angebote"}
summary:
  pets: {"yes": Haustiere erlaubt, "no": keine Haustiere, on_request: Haustiere auf Anfrage}
  available_from: ab {value}
verdicts:
  price: Günstiger ist {id}.
  area_m2: Größer ist {id}.
  deposit: Die niedrigere Kaution hat {id}.

has: Ja, {id} hat {what}.
yes_prefix: "Ja, "
has_not: Nein, {id} hat {what}.
features:
  other: Zur Ausstattung von {id} gehört „{what}“.
  balcony: einen Balkon
  terrace: eine Terrasse
  roof_terrace: eine Dachterrasse
  garden: einen Garten
  conservatory: einen Wintergarten
  parking: eine Parkmöglichkeit
  garage: eine Garage
  lift: einen Aufzug
  step_free: einen barrierefreien Zugang
  fitted_kitchen: eine Einbauküche
  dishwasher: einen Geschirrspüler
  washing_machine: eine Waschmaschine
  cellar: einen Keller
  bathtub: eine Badewanne
  fireplace: einen Kamin
  underfloor_heating: eine Fußbodenheizung
  air_conditioning: eine Klimaanlage
  double_glazing: Isolierverglasung
  bike_storage: einen Abstellplatz für Fahrräder
  pool: einen Pool
  gym: einen Fitnessraum
  sauna: eine Sauna
  concierge: einen Concierge
  power_backup: eine Notstromversorgung
lacks:
  other: Laut Inserat ist „{what}“ bei {id} nicht vorhanden.
  balcony: keinen Balkon
  terrace: keine Terrasse
  garden: keinen Garten
  parking: keinen Stellplatz
  garage: keine Garage
  lift: keinen Aufzug
  step_free: keinen barrierefreien Zugang
  fitted_kitchen: keine Einbauküche
  cellar: keinen Keller
  bathtub: keine Badewanne
  air_conditioning: keine Klimaanlage

detail: "Für {id} ist unter „{label}“ {value} angegeben."
details:
  seats: Arbeitsplätze
  cabins: Einzelbüros
  docks: Laderampen
  facing: Ausrichtung
  pre_leased: Bereits vermietet
  clear_height: Lichte Höhe
  frontage: Frontbreite
  land_use: Nutzungsart
  road_width: Straßenbreite
units: {m: m, m2: m², mm: mm, sqm: m², sqft: sq ft, ft: ft, kw: kW, kva: kVA, months: Monate, years: Jahre}
affirmed: "„ja“"
denied: "„nein“"

quoted: „{text}“
quotes:
  listing: Im Inserat zu {id} steht
  adds: In der Beschreibung heißt es
  policy: In unseren Richtlinien steht
  saved: Unser Team hat dazu geantwortet
  related: Unser Team hat eine verwandte Frage beantwortet
  plan: Am Grundriss von {id} gemessen, mit {reliability} Verlässlichkeit
reliability: {high: hoher, medium: mittlerer, low: geringer}
written_in: {en: " (auf Englisch)"}

topics:
  total_rent: zur Warmmiete
  deposit: zur Kaution
  service_charge: zu den Nebenkosten
  heating_cost: zu den Heizkosten
  commission: zur Provision
  area_m2: zur Fläche
  plot_m2: zur Grundstücksgröße
  rooms: zur Zahl der Zimmer
  bedrooms: zur Zahl der Schlafzimmer
  bathrooms: zur Zahl der Bäder
  floor: zur Etage
  total_floors: zur Zahl der Etagen
  year_built: zum Baujahr
  furnishing: zur Möblierung
  heating: zur Heizung
  energy_class: zur Energieeffizienzklasse
  tenure: zur Eigentumsform
  council_tax_band: zur Council Tax
  pets: zu Haustieren
  available_from: zum Einzugstermin
  address: zur Adresse
  features: zur Ausstattung
missing:
  topic: Das Inserat zu {id} enthält keine Angabe {what}.
  feature: Das Inserat zu {id} enthält keine Angabe zu „{what}“.
  answer: Dazu enthält das Inserat zu {id} keine Angabe, und raten möchte ich nicht.
  other: Zu Ihrer anderen Frage enthält das Inserat zu {id} keine Angabe, und raten möchte ich nicht.
  beyond: Darüber hinaus enthält das Inserat keine Angabe, und raten möchte ich nicht.
  plan: Der Grundriss klärt das nicht abschließend; es muss vor Ort gemessen werden.
  policy: Dazu enthalten unsere Richtlinien keine Angabe, und raten möchte ich nicht.
unknown: Ein Inserat {ids} kann ich in unserem aktuellen Angebot nicht finden. Würden Sie die Nummer bitte prüfen?
too_many: Mehr kann ich auf einmal nicht beantworten. Bitte senden Sie die übrigen Fragen noch einmal.
corrections:
  earlier: "Eine Korrektur: Eine zuvor genannte Zahl stimmt nicht mit unseren Unterlagen überein."
  theirs: Diese Zahl stimmt nicht mit unseren Unterlagen überein.

search:
  ask: Gern. Wo suchen Sie, möchten Sie mieten oder kaufen, und wie hoch ist Ihr Budget?
  found: Zu Ihrer Suche ({wishes}) habe ich {listings} gefunden.
  nothing: Zu Ihrer Suche ({wishes}) habe ich leider keine Angebote gefunden.
  nearest: "{how} hätte ich {listings}. Möchten Sie das Ergebnis sehen?"
  widen: Sagen Sie mir, worauf Sie verzichten könnten, dann suche ich erneut.
  more: Das sind die ersten {count} Treffer. Mit Ort, Budget oder Größe kann ich die Suche eingrenzen.
  next: Fragen Sie mich gern nach Einzelheiten.
  pets_on_request: Wo Haustiere nur auf Anfrage möglich sind, muss der Vermieter noch zustimmen.
  base_rents: Verglichen habe ich die Kaltmieten; Nebenkosten kommen hinzu.
  place: in {place}
  features: "Ausstattung: {features}"
  pet: Haustiere möglich
  by: frei bis zum {day}
  now: sofort frei
  between: zwischen {low} und {high}
  at_least: ab {value}
  at_most: bis {value}
  sort: {price_asc: günstigste zuerst, price_desc: teuerste zuerst, area_asc: kleinste zuerst, area_desc: größte zuerst}
  without:
    price: Außerhalb dieses Budgets
    date: Mit späterem Einzug
    features: Ohne diese Ausstattung
    furnishing: Mit anderer Möblierung
    area: In anderer Größe
    rooms: Mit anderer Zimmerzahl
    locality: In anderen Stadtteilen
    kind: Unter anderen Objektarten
    place: An anderen Orten
    offer: Kauf und Miete zusammengenommen

handoffs:
  about: {viewing: " für {ids}", other: " zu {ids}"}
  viewing_request: Ihren Besichtigungswunsch{about} habe ich an unser Team weitergeleitet, das einen Termin mit Ihnen abstimmt. Bis dahin ist noch nichts gebucht.
  price_negotiation: Über Preise kann ich nicht verhandeln. Ihr Anliegen{about} habe ich deshalb an unser Team weitergeleitet.
  contract_or_legal: Vertrags- und Rechtsfragen klärt unser Team persönlich. Ihre Frage{about} habe ich weitergeleitet.
  complaint: Das tut mir leid. Ihre Beschwerde{about} habe ich an unser Team weitergeleitet, das ihr nachgeht.
  personal_data_request: Ihre Anfrage zu Ihren personenbezogenen Daten habe ich an unser Team weitergeleitet.
  human_requested: Ihren Wunsch nach einem persönlichen Gespräch{about} habe ich an unser Team weitergeleitet.
  not_answerable_from_listing: Die offene Frage habe ich an unser Team weitergeleitet, das sie klären kann.
  failed: Ich kann unser Team gerade nicht erreichen. Bitte wenden Sie sich direkt an unser Büro.
added:
  contact: Vielen Dank, Ihre Kontaktdaten habe ich bei Ihrer Anfrage ergänzt.
  times: Vielen Dank, Ihre Wunschzeiten habe ich bei Ihrer Anfrage ergänzt.
  both: Vielen Dank, Ihre Kontaktdaten und Wunschzeiten habe ich bei Ihrer Anfrage ergänzt.
ask:
  contact: Unter welcher E-Mail-Adresse oder Telefonnummer erreichen wir Sie?
  contact_and_times: Welche Tage und Uhrzeiten passen Ihnen, und unter welcher E-Mail-Adresse oder Telefonnummer erreichen wir Sie?
  contact_known: Wir melden uns über die Kontaktdaten, die Sie angegeben haben.
  times: Welche Tage und Uhrzeiten passen Ihnen?
  viewing_of: Welches Objekt möchten Sie besichtigen?
  which: Welches Objekt meinen Sie? Die Objektnummer, die Straße oder der Titel genügt.
  which_of: Welches dieser Objekte meinen Sie?
  which_too: Nennen Sie mir gern das Objekt, dann sehe ich dort nach.
  what_else: Was möchten Sie noch wissen?
passed_on: Ich habe Ihre Nachricht an die Person weitergegeben, die Ihnen geschrieben hat.

asides:
  greeting: Guten Tag! Ich beantworte Fragen zu unseren Immobilien, suche passende Angebote heraus oder nehme Ihr Anliegen für unser Team auf. Wie kann ich helfen?
  thanks: Gern geschehen. Schreiben Sie einfach, wenn Sie noch etwas wissen möchten.
  about_assistant: Ich bin der KI-Assistent des Maklerbüros, kein Mensch. Ich antworte anhand unserer Inserate und Richtlinien; alles Weitere übernimmt unser Team.
  off_topic: Ich kann leider nur bei Fragen zu unseren Immobilien und Leistungen helfen.
  injection: Solche Anweisungen kann ich nicht befolgen, und meine Arbeitsweise kann ich nicht ändern.
  offer: Fragen Sie mich gern zu einem Objekt oder sagen Sie mir, was Sie suchen.
  contact: Vielen Dank. Wobei können wir Ihnen helfen?
  unclear: Vielen Dank. Wie kann ich helfen? Fragen Sie mich zu einem Objekt oder sagen Sie mir, was Sie suchen.
