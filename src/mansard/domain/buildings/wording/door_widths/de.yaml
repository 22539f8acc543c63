title: Türbreiten
summaries:
  pass: Jede Tür ist breit genug für {standard}. Die schmalste ({narrowest}) hat {width} lichte Breite.
  warn: Keine Tür ist sicher zu schmal für {standard}, aber bei {count} von {doors} kann es knapp werden. Die schmalste ({narrowest}) hat {width} lichte Breite.
  fail: "Zu schmal für {standard}: {count} von {doors} Türen. Die schmalste ({narrowest}) hat {width} lichte Breite."
  no_doors: Der Plan zeigt keine Tür, die sich messen ließe.
metrics:
  doors: Geprüfte Türen
  doors_too_narrow: Zu schmal
  doors_in_doubt: Knapp oder fraglich
  narrowest_clear_m: Kleinste lichte Breite, mindestens
  narrowest_nominal_m: Kleinste Nennbreite
  needed_m: Nötige lichte Breite innen
findings:
  wide_enough: "Breit genug: {count} von {doors} Türen."
assumptions:
  estimated_doors: Für {count} von {doors} Türen nennt der Plan nur die Nennbreite, also die Wandöffnung oder das Türblatt. Ihre lichte Breite ist geschätzt.
  leaves: Bei zweiflügeligen Türen sind beide Flügel offen. Der Platz neben der Tür, um die Klinke zu erreichen, wird nicht geprüft.
  hatches: Türen von Schränken und Schächten sind ausgelassen ({count}).
to_measure:
  all_doors: Die lichte Breite jeder Tür, bei ganz offener Tür
every_door: Alle Türen
lines:
  stated_in_plan: "{clear} licht, {nominal_m} Nennbreite: {what}"
  from_nominal: "Etwa {clear} licht, {nominal_m} Nennbreite: {what}"
