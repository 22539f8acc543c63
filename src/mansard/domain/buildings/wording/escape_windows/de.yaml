title: Rettungsfenster
summaries:
  pass: "Überall, wo es nötig ist, gibt es ein Fenster oder eine Tür zur Rettung: {places}."
  fail: "Ein Rettungsfenster ist nötig, doch keines taugt dazu ({places})."
  unknown: "Der Plan verrät nicht, ob es ein Rettungsfenster gibt ({places}). Es muss vor Ort gemessen werden."
  none_needed: Der Plan nennt keinen Raum, der ein Rettungsfenster braucht. Falls hier jemand schläft, nennen Sie den Raum, um ihn zu prüfen.
metrics:
  checked: Geprüfte Räume oder Geschosse
  passing: Mit nachgewiesener Öffnung
  failing: Ohne taugliche Öffnung
  unproven: Noch nachzumessen
findings:
  door: "{place} hat eine Tür ins Freie."
  large_enough: "{place}: Das Fenster öffnet {width_m} breit und {height_m} hoch, bei {sill_m} Brüstungshöhe."
  may_do: "{place}: Ein Fenster von außen {width_m} mal {height_m} kann genügen, doch seine lichte Öffnung ist unbekannt."
  size_unknown: "{place}: Ein Fenster ist {width_m} breit, doch Höhe und lichte Öffnung sind unbekannt."
  sill_unknown: "{place}: Das Fenster öffnet weit genug, doch die Brüstungshöhe ist unbekannt."
  needs_well: "{place}: Das Fenster öffnet weit genug, liegt aber unter dem Gelände, und der Plan zeigt den Lichtschacht nicht."
  too_narrow: "{place}: Das beste Fenster öffnet höchstens {width_m} breit, nötig sind {limit_m}."
  too_low: "{place}: Das beste Fenster öffnet höchstens {height_m} hoch, nötig sind {limit_m}."
  too_small: "{place}: Das beste Fenster öffnet höchstens {width_m} mal {height_m}, weniger als die nötige Fläche."
  sill_too_high: "{place}: Die Brüstung des besten Fensters ist {sill_m} hoch, zulässig sind {limit_m}."
  no_window: "{place} hat weder Fenster noch Tür ins Freie."
  not_drawn: "{place}: Der Plan zeigt nicht, ob es ein Fenster ins Freie gibt."
methods:
  rooms: Räume nach ihren Namen, Geschosse nach ihrer Höhenlage
  door: Eine Tür vom Raum ins Freie oder auf einen Balkon
  clear: Die gemessene lichte Öffnung gegen das Regelwerk
  overall: Das Außenmaß gegen das Regelwerk; die Öffnung kann nur kleiner sein
assumptions:
  bedrooms_and_basements: Nach {standard} brauchen jedes Schlafzimmer und der Keller eines Wohnhauses eine Öffnung. Das dient dem Vergleich; örtliche Vorschriften können abweichen.
  storeys: Nach {standard} braucht jedes Geschoss mit Aufenthaltsräumen eine Öffnung, sofern es keine zweite Treppe hat. Jede Wohnung braucht ihre eigene. Das dient dem Vergleich; örtliche Vorschriften können abweichen.
  limits: Die Öffnung muss mindestens {width_m} breit und {height_m} hoch sein, bei höchstens {sill_m} Brüstungshöhe. Sie braucht die Fläche eines Quadrats von {side_m}, im Erdgeschoss von {grade_m}.
  opens: Fenster und Türen öffnen von innen ohne Schlüssel oder Werkzeug und sind nicht vergittert.
to_measure:
  clear_opening: "{place}: lichte Breite und Höhe des offenen Fensters und seine Brüstungshöhe"
  sill: "{place}: die Brüstungshöhe des Fensters"
  well: "{place}: Größe und Tiefe des Lichtschachts, und ob sich der Rost von unten anheben lässt"
  any_window: "{place}: ob es ein Fenster ins Freie gibt, mit lichter Öffnung und Brüstungshöhe"
  sleeping_rooms: In welchen Räumen geschlafen wird
