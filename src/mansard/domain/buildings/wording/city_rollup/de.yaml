title: Stadtübersicht
total: "{label}, insgesamt"
summaries:
  none: In {city} hat kein Gebäude einen Plan, den Sie sehen können.
  best_first: "{check} in {city}: {buildings_pass} bestanden, {buildings_warn} mit Hinweis, {buildings_fail} nicht bestanden, {buildings_unknown} unbekannt. An erster Stelle steht {first}."
  worst_first: "{check} in {city}: {buildings_fail} nicht bestanden, {buildings_warn} mit Hinweis, {buildings_unknown} unbekannt, {buildings_pass} bestanden. Am schlechtesten steht {first} da."
metrics:
  buildings: Gebäude
  buildings_pass: Bestanden
  buildings_warn: Mit Hinweis
  buildings_unknown: Unbekannt
  buildings_fail: Nicht bestanden
methods:
  counted: Aus den Ergebnissen der Gebäude gezählt
  summed: Summe über {count} von {total} Gebäuden
  checked: Die Prüfung am Bestandsplan des Gebäudes
findings:
  ranked: "{rank}. {name}: {summary}"
  not_checked: "{rank}. {name} ließ sich nicht prüfen. {reason}"
assumptions:
  visible: Gezählt sind nur Gebäude mit einem Plan, den Sie sehen dürfen. Das ist keine Erhebung der ganzen Stadt.
to_measure:
  building: "{name}: Das eigene Ergebnis nennt, was zu messen ist ({count})."
