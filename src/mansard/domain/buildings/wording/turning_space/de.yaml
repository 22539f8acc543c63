title: Wendeflächen
summaries:
  pass: Zum Wenden ist Platz in {places}. Für {standard} braucht es dazu {space}.
  warn: Das Wenden kann schwierig werden in {places}. Für {standard} muss {space} frei sein.
  fail: Der Platz reicht nicht in {places}. Für {standard} muss zum Wenden {space} frei sein.
  unknown: "Kein Raum ist für {standard} zu klein zum Wenden, aber der Plan nennt keine Maße für: {places}."
  nothing: Der Plan zeigt keine Fläche zum Wenden.
forms:
  circle: eine Kreisfläche von {size_m}
  square: ein Quadrat von {size_m}
metrics:
  rooms_checked: Geprüfte Räume
  rooms_too_small: Räume ohne Platz zum Wenden
  needed_m: Nötige Wendefläche
  smallest_space_m: Kleinste Wendefläche
  best_bathroom_space_m: Wendefläche im geräumigsten Bad oder WC
findings:
  too_small: "Kein Platz zum Wenden in {what}: Der leere Boden bietet {size}, nötig sind {needed_m}."
  small_minor_room: "Kein Platz zum Wenden in {what}: Der Boden bietet {size} statt {needed_m}. Man muss weiter- oder rückwärts hinausfahren."
  tight: "Das Wenden ist knapp in {what}: Der leere Boden bietet {size}, bequem wären {needed_m}."
  only_if_bare: In {what} bietet der leere Boden {size}, nötig sind {needed_m}. Einbauten stehen nicht im Plan und können den Unterschied aufzehren.
  fits: "Zum Wenden ist Platz in {what}: Der leere Boden bietet {size}."
  car_turns: "{what}: Die Kabine misst mindestens {short_m} mal {long_m} und bietet Platz zum Wenden."
  car_no_turn: "{what}: Die Kabine ist mit mindestens {short_m} mal {long_m} groß genug zum Mitfahren, aber man muss vielleicht rückwärts hinaus."
methods:
  circle: Der Durchmesser des größten Kreises auf dem Boden, frei von Wänden, Stützen, Treppen und Dachschrägen
  square: Die Seite des größten Quadrats auf dem Boden, frei von Wänden, Stützen, Treppen und Dachschrägen
assumptions:
  bare: Der Plan enthält weder Einbauten noch Möbel oder Türschwenkbereiche; die Maße gelten für den leeren Boden.
to_measure:
  between_fixtures: Die freie Fläche zwischen den Einbauten in {rooms}
every_room: Die größte Wendefläche in jedem Raum
