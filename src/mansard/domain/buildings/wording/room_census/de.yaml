title: Räume und Flächen
more_on_the_plan: Die übrigen Räume stehen im Plan.
summaries:
  counted: Der Plan enthält {rooms} auf {storeys} mit zusammen {area_m2}. Davon entfallen {habitable_m2} auf Aufenthaltsräume.
  empty: Der Plan enthält keine Räume.
counts:
  rooms: {one: 1 Raum, many: "{count} Räume"}
  storeys: {one: einem Geschoss, many: "{count} Geschossen"}
metrics:
  storeys: Geschosse
  rooms: Räume
  doors: Türen
  room_area_m2: Fläche aller Räume
  habitable_rooms: Aufenthaltsräume
  habitable_area_m2: Ihre Fläche
  bedrooms: Schlafzimmer
  bathrooms: Bäder
  toilets: Separate WCs
  exterior_doors: Außentüren
  windows: Fenster
  stairs: Treppen
  lifts: Aufzüge
  ramps: Rampen
findings:
  room: "{room}: {area_m2}, {length_m} mal {width_m}."
  irregular_room: "{room}: {area_m2}, höchstens {length_m} mal {width_m}."
methods:
  everything: Alles, was die Datei enthält, auch Dächer, Schächte und leere Geschosse
  outline: Die Fläche zwischen den Wänden, ohne Stützen
  by_name: Wohn-, Ess- und Schlafzimmer, Küchen, Büros und Besprechungsräume, am Namen erkannt
  kind_by_name: Am Namen erkannt
assumptions:
  plain_sum: Die Flächen sind Grundflächen. Dachschrägen, Balkone und Keller zählen voll, anders als bei der Wohnfläche.
  unnamed: Die Namen von {rooms} verraten ihre Nutzung nicht; sie zählen daher nicht als Aufenthaltsräume.
  unoccupied: Die Summen enthalten {area_m2} an Dächern, Schächten und Aufzügen.
  declared: Die Datei nennt {declared_m2} für Räume, deren Umrisse {area_m2} ergeben. Hier zählen die Umrisse.
by_storey: Nach Geschoss
storey_line: "{storey}: {rooms}, {area_m2}"
