title: Angaben und Plan
summaries:
  pass: "Die Angaben stimmen mit dem Plan überein: {points}. {area}"
  warn: "Die Angaben weichen etwas vom Plan ab: {points}. {area}"
  fail: "Die Angaben stimmen nicht mit dem Plan überein: {points}. {area}"
  unknown: "Der Plan widerspricht den Angaben nicht deutlich, kann aber nicht alles bestätigen: {points}. {area}"
  nothing_stated: Es ist keine Fläche, Anzahl oder Eigenschaft angegeben, die sich vergleichen ließe. {area}
area_sentence:
  stated: Der Plan ergibt {area_m2} {method}; angegeben sind {stated_m2}.
  alone: Der Plan ergibt {area_m2} {method}.
method_names:
  plain: als einfache Summe der Räume
  woflv: Wohnfläche nach WoFlV
  ansi_z765: nach ANSI Z765
points:
  area: Fläche
  rooms: Zimmerzahl
  bedrooms: Zahl der Schlafzimmer
  storeys: Zahl der Geschosse
  claim: „{claim}“
metrics:
  area_m2: Fläche im Plan
  plain_area_m2: Einfache Summe der Räume
  woflv_area_m2: Wohnfläche nach WoFlV
  ansi_z765_area_m2: Oberirdische Fläche nach ANSI Z765
  below_grade_area_m2: Ausgebaute Fläche unter Gelände
  stated_area_m2: Angegebene Fläche
  area_difference_percent: Der Plan gegenüber der Angabe
  rooms: Zimmer
  bedrooms: Schlafzimmer
  storeys: Geschosse
findings:
  area_agrees: Die angegebenen {stated_m2} passen zu den {area_m2} des Plans.
  area_smaller: Der Plan ergibt {area_m2}, also {by_percent} weniger als die angegebenen {stated_m2}.
  area_larger: Der Plan ergibt {area_m2}, also {by_percent} mehr als die angegebenen {stated_m2}.
  area_agrees_at_most: Die angegebenen {stated_m2} passen zu den {area_m2} des Plans, wenn die Räume volle Höhe haben; das sagt der Plan nicht.
  area_larger_at_most: Der Plan ergibt {area_m2}, {by_percent} mehr als die angegebenen {stated_m2}, wenn die Räume volle Höhe haben; das sagt er nicht.
  area_agrees_roughly: Die angegebenen {stated_m2} passen zu den {area_m2} des Plans, wenn die Außenwände die übliche Dicke haben; das sagt der Plan nicht.
  other_method: "Die angegebenen {stated_m2} sind vielleicht anders gerechnet: Der Plan ergibt {area_m2} {method}."
  count_pass: "{things}: {stated}, wie angegeben."
  count_by_convention: "{things}: {stated} angegeben und {shown} im Plan, was nach einer üblichen Zählweise dasselbe ist."
  count_warn: "{things}: {stated} angegeben und {shown} im Plan. Es kommt darauf an, was man mitzählt."
  count_unknown: "{things}: {stated} angegeben und {shown} im Plan, doch die Namen weiterer Räume verraten ihre Nutzung nicht."
  count_fail: "{things}: {stated} angegeben, aber {shown} im Plan."
  claim_pass: "{point} trifft zu. {reason}"
  claim_warn: "{point} ist fraglich. {reason}"
  claim_unknown: "{point} lässt sich nicht bestätigen. {reason}"
  claim_fail: "{point} trifft nicht zu. {reason}"
  claims_unread: Diese Prüfung kann {point} nicht am Plan erkennen.
reasons:
  access:
    pass: Der Plan zeigt kein Hindernis zwischen Eingang und Räumen.
    warn: Eine Tür oder ein Aufzug auf dem Weg ist vielleicht zu schmal.
    unknown: Der Plan zeigt kein Hindernis, doch es fehlen Schwellen, Eingangsstufen oder ein Teil des Wegs.
    fail: "Zwischen Eingang und Räumen im Weg: {barriers}."
  lift: Der Plan zeigt einen Aufzug.
  lift_misses: Der Aufzug hält nicht in {storeys}.
  no_lift: Der Plan zeigt mehrere Geschosse und keinen Aufzug.
  lift_beyond_the_plan: Der Plan zeigt ein Geschoss ohne Aufzug, doch außerhalb des Plans kann einer liegen.
  storeys: Die Räume liegen auf {count} Geschossen.
  one_storey: Die Räume liegen auf einem Geschoss.
  shown: Der Plan zeigt {rooms}.
  only: Der Plan zeigt nur {rooms}.
  none:
    fail: Der Plan zeigt keinen solchen Raum.
    warn: Der Plan zeigt nur WCs.
    unknown: Der Plan zeigt keinen solchen Raum, doch er kann fehlen oder anders heißen.
  no_heights: Der Plan nennt keine Raumhöhen.
  ceilings: Die Räume sind meist {height_m} hoch; als hoch gelten hier Decken ab {high_m}.
methods:
  plain: Die Summe der Räume zwischen ihren Wänden, ohne Dächer, Schächte und Gemeinschaftsflächen
  woflv: "WoFlV: Flächen unter 2 m Höhe zählen halb, unter 1 m gar nicht, Balkone zu einem Viertel; ohne Treppen, Keller, Dachböden, Heizungsräume und Garagen"
  ansi_z765: "ANSI Z765: bis zur Außenseite der Wände, oberirdisch, mit 2,13 m Raumhöhe und nichts unter 1,52 m; ohne Garagen, Balkone und Lufträume"
  record: Laut Angabe
  rooms: Wohn-, Ess-, Schlaf- und Arbeitszimmer, am Namen erkannt
  bedrooms: Am Namen erkannt
  storeys: Oberirdische Geschosse mit nutzbaren Räumen
  claim: In den Räumen, Aufzügen und Wegen des Plans gesucht
assumptions:
  whole_plan: Die Angaben gelten für alles, was der Plan zeigt, außer gekennzeichneten Gemeinschaftsflächen.
  walls: Der Plan hat keine Außenwände; sie sind mit {wall_m} Dicke angesetzt.
  full_height: Räume ohne Höhe im Plan sind mit voller Höhe angesetzt.
  scan: Ein Scan erfasst manchmal nur einen Teil der Wohnung; was ihm fehlt, spricht daher nicht gegen die Angaben.
  access_claim: Angaben zur Barrierefreiheit werden an den Türen, Fluren und Höhen von {standard} gemessen. Wendeflächen und Ausstattung gehören nicht dazu.
to_measure:
  heights: Raumhöhe und etwaige Schrägen in {rooms}
  outside: Die Länge der Außenwände, von außen
  uses: Wozu die Räume ohne sprechenden Namen dienen
  access: Stufen am Eingang sowie Schwelle und lichte Breite jeder Tür
  ceiling: Die Raumhöhe
  claims: "Vor Ort ansehen: {claims}"
how_it_adds_up: So setzt sich die Fläche zusammen
lines:
  whole: "{room}: {counted_m2}"
  part: "{room}: {counted_m2} von {whole_m2}"
  nothing: "{room}: nichts von {whole_m2}"
  walls: "Wände und Treppenhäuser: {walls_m2}"
