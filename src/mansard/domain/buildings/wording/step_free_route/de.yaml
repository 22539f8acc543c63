title: Stufenloser Weg
summaries:
  all:
    pass: Alle {rooms} Räume sind für {standard} ohne Hindernis erreichbar. {narrowest}
    warn: Alle {rooms} Räume sind stufenlos erreichbar, aber für {standard} kann es knapp werden. {narrowest}
    unknown: Auf dem Weg zu {free} von {rooms} Räumen zeigt der Plan kein Hindernis für {standard}, doch manches fehlt darin und muss vor Ort gemessen werden. {narrowest}
    fail: "Zu {free} von {rooms} Räumen zeigt der Plan einen Weg ohne Hindernis für {standard}; sonst im Weg: {barriers}. {narrowest}"
  one:
    pass: "{room} ist für {standard} ohne Hindernis erreichbar. {narrowest}"
    warn: "{room} ist stufenlos erreichbar, aber für {standard} kann es knapp werden. {narrowest}"
    unknown: Auf dem Weg zu {room} zeigt der Plan kein Hindernis für {standard}, doch manches fehlt darin und muss vor Ort gemessen werden. {narrowest}
    fail: "{room} ist für {standard} nicht ohne Hindernis erreichbar; im Weg: {barriers}. {narrowest}"
  none:
    fail: "Kein Raum ist für {standard} ohne Hindernis erreichbar; im Weg: {barriers}. {narrowest}"
  no_route: Der Plan zeigt keinen Weg von einem Eingang dorthin und sagt daher nicht, ob er stufenlos ist.
narrowest:
  measured: Die engste Stelle misst {width} ({what}).
  ample: Nichts engt den Weg ein.
metrics:
  rooms_checked: Geprüfte Räume
  rooms_without_barrier: Räume ohne bekanntes Hindernis auf dem Weg
  rooms_barred: Räume hinter einem Hindernis
  barriers: Hindernisse
  narrowest_m: Engste Stelle, mindestens
  length_m: Länge des Wegs
  narrowest_at: Wo es am engsten ist
findings:
  reached_pass: Der Weg zu {what} ist stufenlos und breit genug.
  reached_warn: Der Weg zu {what} ist stufenlos, kann aber knapp sein.
  reached_unknown: Auf dem Weg zu {what} zeigt der Plan kein Hindernis, schließt aber auch keines aus.
  steps_within: "Ein Teil des Raums ist vielleicht nicht erreichbar, da er auf anderer Höhe liegt: {what}."
  no_way: Der Plan zeigt keinen Weg zu {what}.
  no_entrance: Der Plan zeigt keine Tür, die sicher nach außen führt; der Zugang ist daher nicht geprüft.
  other_way_in: Ein anderer Zugang ({what}) führt ohne bekanntes Hindernis zu {rooms}.
methods:
  search: Suche über alle Türen, Rampen und Aufzüge nach dem Weg mit den wenigsten Hindernissen, dann dem breitesten
assumptions:
  entrances: "Die Wege beginnen hier: {what}."
  from_room: Die Wege beginnen in der Mitte von {room}.
  bare_and_straight: Die Räume sind leer und die Türen offen. An Flurecken wird nur die Breite geprüft, und der Weg draußen steht nicht im Plan.
to_measure:
  entrance: "Der Zugang von der Straße: Stufen, Schwelle und lichte Türbreite"
  way_to: Der Weg zu {what}
every_room: Der Weg zu jedem Raum
lines:
  free: "{room}: kein bekanntes Hindernis, mindestens {width_m} breit"
  barred: "{room}: {barriers}"
  no_way: "{room}: kein Weg im Plan"
