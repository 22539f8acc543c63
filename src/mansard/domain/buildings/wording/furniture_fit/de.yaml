title: Möbeltransport
items:
  box: der Gegenstand
  upright_piano: das Klavier
  grand_piano: der Flügel
  sofa: das Sofa
  two_seat_sofa: das Sofa
  armchair: der Sessel
  bed: das Bett
  single_bed: das Bett
  care_bed: das Pflegebett
  wardrobe: der Schrank
  dining_table: der Tisch
  desk: der Schreibtisch
  fridge: der Kühlschrank
  washing_machine: die Waschmaschine
  stretcher: die Trage
sides:
  upright: aufrecht
  on_side: auf der Seite
  on_end: hochkant
# Nominative and accusative are alike for all of these, and the sentences use no other case.
spots:
  door: die Tür zwischen {one} und {other}
  opening: die Öffnung zwischen {one} und {other}
  outer_door: die Tür zu {one}
  outer_opening: die Öffnung zu {one}
  stair: die Treppe ab {room}
  spiral: die Wendeltreppe ab {room}
  ramp: die Rampe ab {room}
  lift: die Aufzugskabine
  corner: eine Ecke oder Engstelle in {room}
  room: "{room}"
reasons:
  narrow_as_stated: "{spot} ist {clear_m} breit, nötig sind {needed_m}"
  narrow: "{spot} ist im Lichten höchstens {clear_m} breit, nötig sind {needed_m}"
  low: "{spot} ist höchstens {clear_m} hoch, nötig sind {needed_m}, wenn die Breite reichen soll"
  ceiling: "{spot} ist höchstens {clear_m} hoch, nötig sind {needed_m}"
  doorway: der Platz reicht nicht, um das Stück durch {spot} zu drehen
  corner: "{spot} lässt das Stück nicht durch"
  stair: "{spot} ist zu schmal, zu niedrig oder zu eng gewendelt"
  onto_stair: der Platz reicht nicht, um das Stück auf {spot} oder wieder herunter zu drehen
  lift: "{spot} ist zu klein, und über keine Treppe geht es"
  into_lift: der Platz reicht nicht, um das Stück in {spot} oder wieder heraus zu drehen
  room: "{spot} ist dafür zu klein"
doubts:
  width: wie breit {spot} im Lichten ist; geschätzt sind {least_m} bis {most_m}
  height: wie hoch {spot} im Lichten ist
  car: wie groß {spot} und ihre Tür sind
  stair: wie viel Kopfhöhe und Platz zum Drehen {spot} bietet
  banister: ob {spot} es erlaubt, das Stück über das Geländer zu heben
  headroom: ob {spot} genug Höhe zum Kippen bietet
  room: wie viel Platz {spot} genau bietet
spare:
  exact: Am engsten ist {spot}, mit {spare_m} Luft.
  at_least: Am engsten ist {spot}, mit mindestens {spare_m} Luft.
  at_best: Am engsten ist {spot}, mit bestenfalls {spare_m} Luft.
  next_to_none: Am engsten ist {spot}, fast ohne Luft.
  plenty: Überall bleiben mindestens {spare_m} Luft.
  plenty_and_door: Überall bleiben mindestens {spare_m} Luft; am engsten ist {spot}.
steps:
  title: Der Weg
  start: Beginnen Sie mit dem Stück {side}.
  way: Nehmen Sie {spot}, das Stück {side}.
  tip: Kippen Sie das Stück; es geht {side} weiter.
  arrive: Setzen Sie es in {room} ab.
summaries:
  fits: Ja, {item} passt und lässt sich {how} in {the_room} tragen. {tightest}
  stays_down: Nur liegend. Zwar lässt sich {item} {how} in {the_room} tragen, doch zum Aufrichten ist die Decke dort zu niedrig.
  unscanned: Drinnen ja. Dort lässt sich {item} {how} in {the_room} tragen, doch den Weg von der Straße zeigt der Plan nicht.
  hangs_on_estimate: Es wird knapp. Ob sich {item} in {the_room} tragen lässt, hängt davon ab, {reason}.
  hangs_on_unknown: Das verrät der Plan nicht. Ob sich {item} in {the_room} tragen lässt, hängt davon ab, {reason}.
  jams: Nein, {item} lässt sich nicht in {the_room} tragen, denn {reason}.
  no_way: Das verrät der Plan nicht, denn er zeigt keinen Weg in {the_room}.
metrics:
  to_room: Zielraum
  fits: Kommt an
  spare_m: Verbleibende Luft
  tightest_spot: Engste Stelle
  jams_at: Hier klemmt es
  route_length_m: Länge des Wegs
  carried: Getragen
findings:
  jams: Hier klemmt es, denn {reason}.
  hangs_on_estimate: Es passt nur, wenn eine Schätzung günstig ausfällt. Entscheidend ist, {reason}.
  hangs_on_unknown: Der Plan sagt nicht, {reason}. Davon hängt es ab.
  tightest: "{text}"
  tip: Kippen Sie das Stück hier; es geht {side} weiter.
  stays_down: Zum Aufrichten sind {needed_m} Raumhöhe nötig, hier sind es {ceiling_m}.
  unscanned: Der Weg beginnt am Rand des Plans, weil von keiner Tür bekannt ist, dass sie ins Freie führt.
  no_way: Der Plan zeigt keinen Weg zum Raum {room}.
methods:
  room: Die Räume des Plans und ihre Verbindungen
  search: Suche über Ort, Drehung und die Seite, auf der das Stück liegt, gegen Wände und lichte Öffnungen
  growing: Um wie viel länger und breiter das Stück auf diesem Weg sein dürfte, auf 1 cm genau und bis 30 cm
  level_length: Der Weg des Mittelpunkts, ohne Treppen und Aufzüge
  diagonal: Die Diagonale der kleineren senkrechten Seite, verglichen mit der Raumhöhe
assumptions:
  usual_room: Es wurde kein Raum genannt; das Ziel ist daher {room}.
  rigid_box: Das Stück ist ein starrer Quader von {length_m} mal {width_m}, {height_m} hoch. Nichts biegt sich oder wird abgebaut.
  preset:
    usual: Nicht genannte Maße sind die eines üblichen Modells. Messen Sie Ihr eigenes nach.
    grand_piano: Nicht genannte Maße sind die eines Flügels von 1,8 m beim Transport, auf der Seite und ohne Beine.
    stretcher: Nicht genannte Maße sind die einer üblichen Trage mit einer Person darauf, ohne die Tragenden.
  kept_upright: Das Stück bleibt auf dem ganzen Weg aufrecht.
  three_sides: Das Stück wird aufrecht, auf der Seite oder hochkant getragen und gekippt, wo Platz ist. Geübte Träger gewinnen durch Schräghalten oft noch etwas.
  empty_rooms: Die Räume sind leer, die Türen stehen weit offen, und vor dem Haus ist Platz. Sockelleisten, Klinken, Heizkörper und die Tragenden sind nicht eingerechnet.
  door_frames: Nennt der Plan keine lichte Breite, gehen für Zarge und Türblatt 10 bis 15 cm ab. Das Türblatt auszuhängen bringt etwa 4 cm.
  door_heights: Eine Tür ohne Höhenangabe ist mindestens {least_m} hoch.
  ceilings: Ein Raum ohne Höhenangabe ist mindestens {least_m} hoch.
  stairs: Pläne nennen die Kopfhöhe von Treppen nicht; sie beträgt mindestens {least_m}, da Menschen dort gehen. Podeste sind so tief wie die Läufe breit.
  between_rails: Auf der Treppe bleibt das Stück zwischen Wand und Geländer. Es über ein offenes Treppenauge zu heben, kann trotzdem gelingen.
  lift_load: Der Aufzug trägt das Gewicht.
to_measure:
  spot: Wie breit und hoch {spot} im Lichten ist
  clear_width: Ob {spot} im Lichten breiter als {needed_m} ist
  clear_height: Ob {spot} im Lichten höher als {needed_m} ist
  headroom: Ob {spot} überall mehr als {needed_m} Kopfhöhe hat
  stair: Wie breit {spot} ist, wie sie sich wendet und wie groß ihre Podeste sind
  car: Wie groß {spot} innen ist, und wie breit und hoch ihre Tür
  way: Die Türen, Flure und Treppen von der Straße bis zum Raum {room}
