title: Stufenloser Weg
summaries:
  all:
    pass: Ja, alle {rooms} Räume sind stufenlos erreichbar, und der Weg ist breit genug für {whom}. {narrowest}
    warn: Weitgehend. Alle {rooms} Räume sind stufenlos erreichbar, doch manche Stellen können für {whom} schwierig sein. {narrowest}
    unknown: Das verrät der Plan nicht sicher. Er zeigt kein Hindernis für {whom}, doch manches muss vor Ort gemessen werden. {narrowest}
    steps: "Nein, nicht jeder Raum ist stufenlos erreichbar. Für {whom} ist der Weg zu {barred} von {rooms} Räumen versperrt. Im Weg: {barriers}. {narrowest}"
    narrow: "Nicht überall breit genug. Der Plan zeigt keine Stufen, doch für {whom} ist der Weg zu {barred} von {rooms} Räumen versperrt. Im Weg: {barriers}. {narrowest}"
  one:
    pass: Ja, man erreicht {the_room} ohne Stufen, und der Weg ist breit genug für {whom}. {narrowest}
    warn: Wahrscheinlich. Man erreicht {the_room} ohne Stufen, doch manche Stellen können für {whom} schwierig sein. {narrowest}
    unknown: Das verrät der Plan nicht sicher. Auf dem Weg in {the_room} zeigt er kein Hindernis für {whom}, doch manches muss vor Ort gemessen werden. {narrowest}
    steps: "Nein, man erreicht {the_room} nicht ohne Stufen. Für {whom} ist auch der beste Weg versperrt. Im Weg: {barriers}. {narrowest}"
    narrow: "Nicht breit genug. Auf dem Weg in {the_room} zeigt der Plan keine Stufen, doch für {whom} ist er versperrt. Im Weg: {barriers}. {narrowest}"
  none:
    steps: "Nein, der Zugang ist nicht stufenlos. Für {whom} ist kein Raum erreichbar. Im Weg: {barriers}. {narrowest}"
    narrow: "Nicht breit genug. Der Plan zeigt keine Stufen, doch für {whom} ist kein Raum erreichbar. Im Weg: {barriers}. {narrowest}"
  no_route: Das verrät der Plan nicht, denn er zeigt keinen Weg von einem Eingang dorthin.
by_standard: einen Rollstuhl ({standard})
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
