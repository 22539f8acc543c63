title: Feuerwehr-Einsatzplan
flow: "{litres} l/min ({gallons} gpm)"
summaries:
  drafted: "Geschosse: {storeys}; Zugänge: {entrances}; Schlafräume: {sleeping}; Löschwasserbedarf etwa {flow}. Wasserversorgung, Absperrungen und Bauart sind noch zu erkunden."
sections:
  layout: Gebäude und Geschosse
  entrances: Zugänge
  stairs: Treppen und Aufzüge
  sleeping: Schlafräume
  hazards: Gefahren laut Plan
  flow: Löschwasserbedarf
  survey: Noch zu erkunden
marks: {entrance: "Z{number}", stair: "T{number}", lift: Aufzug, sleeping: Schlafraum}
sides: {top: oben, bottom: unten, left: links, right: rechts}
places: {outside: außen, unenclosed: außerhalb des Plans}
forms: {straight: gerade Treppe, turning: gewendelte Treppe, spiral: Spindeltreppe, unknown: Treppe}
lines:
  building: "{where}. Nutzung: {use}. Sprinkler: {sprinklers}."
  position: "Lage: {at}"
  storey: "{storey}, {level_m} über dem Erdgeschoss: {area_m2}, Räume: {rooms}"
  ground: "{storey}, das unterste über dem Gelände: {area_m2}, Räume: {rooms}"
  basement: "{storey}, {level_m} unter dem Erdgeschoss: {area_m2}, Räume: {rooms}"
  entrance: "{mark}: zu {room} ({storey}), im Plan nach {side}, etwa {width_m} lichte Breite"
  main_entrance: "{mark}, Haupteingang: zu {room} ({storey}), im Plan nach {side}, etwa {width_m} lichte Breite"
  no_entrance: Der Plan zeigt keine Außentür.
  stair: "{mark}: {form} von {foot} ({storey}) hinauf nach {head}; Breite: {width_m}"
  lift: Aufzug für {storeys}. Nicht als Feuerwehraufzug bekannt.
  no_stairs: Der Plan zeigt weder Treppe noch Aufzug.
  sleeping: "{room} ({storey}). Fenster: {windows}. Entferntester Punkt ab Zugang: {length_m}."
  no_sleeping: Kein Raum ist als Schlafzimmer benannt.
  no_hazards: Der Plan zeigt keine.
  nfa: "{flow}, wenn {share_percent} des größten Geschosses ({area_m2}) brennen; gefährdete Nachbarbereiche: {exposures}"
  iowa: "{flow} nach der Iowa-Formel, für den ganzen Rauminhalt dieses Geschosses"
  no_iowa: Die Iowa-Formel braucht Raumhöhen, die im Plan fehlen.
hazards:
  kitchen: "Kochstellen: {rooms}"
  plant: "Haustechnik und vermutlich die Absperrungen: {rooms}"
  utility: "Wirtschaftsräume: {rooms}"
  garage: "Fahrzeuge und Kraftstoff: {rooms}"
  shaft: "Schächte, die Feuer zwischen Geschossen übertragen können: {rooms}"
  voids: "Öffnungen im Boden: {rooms}"
  sealed: "Kein Zugang zu Fuß eingezeichnet: {rooms}"
  deepest: Die größte Eindringtiefe liegt in {room}, {length_m} zu Fuß ab dem nächsten Zugang.
metrics:
  storeys: Geschosse mit Räumen
  floor_area_m2: Bodenfläche
  entrances: Zugänge
  stairs: Treppen
  lifts: Aufzüge
  sleeping_rooms: Schlafräume
  deepest_point_m: Größte Eindringtiefe
  largest_storey_m2: Größtes Geschoss
  fire_flow_gpm: Löschwasserbedarf
  fire_flow_iowa_gpm: Löschwasserbedarf nach der Iowa-Formel
findings:
  not_surveyed: Ein Grundriss sagt nichts über Wasserversorgung, Bauart, Absperrungen oder Bewohner. Bis sie erkundet sind, ist dieser Entwurf unvollständig.
  sleeping_below: "Unter dem Gelände wird geschlafen in: {rooms}."
  sleeping_blind: "Kein Fenster zum Anleitern in: {rooms}."
methods:
  count: Im Plan gezählt
  names: Nach den Raumnamen
  area: Aus den Umrissen; das größte Geschoss samt Wänden, wo der Plan sie angibt
  walk: Kürzeste Lauflinie, nie mit dem Aufzug
  nfa: "National Fire Academy: brennende Quadratfuß / 3, dazu 25 % je gefährdetem Nachbarbereich"
  iowa: "Iowa State: Kubikfuß des größten Geschosses / 100"
assumptions:
  flow: Der Löschwasserbedarf folgt Faustregeln für den Erstangriff in einem Geschoss. Sie bemessen keine Wasserversorgung und berücksichtigen weder Sprinkler noch Bauart.
to_measure:
  access: Zufahrt für Fahrzeuge und Aufstellflächen für Leitern
  water: Die nächsten Hydranten und ihre gemessene Leistung
  construction: Baustoffe von Wänden, Decken und Dach; Brandwände und Brandschutztüren
  utilities: Absperrungen für Gas, Strom und Wasser; Solaranlage und Batteriespeicher
  protection: Rauchmelder, Sprinkler, Steigleitungen und Rauchabzüge
  hazards: Gelagerte Brennstoffe, Gasflaschen und Chemikalien
  occupants: Wie viele Menschen tags und nachts im Haus sind, und wer Hilfe braucht
  keys: Das Schlüsseldepot und die Ansprechpartner
