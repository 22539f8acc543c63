title: Rauchausbreitung (überschlägige Schätzung)
fire: Brand
growths: {slow: langsam, medium: mittelschnell, fast: schnell, ultrafast: sehr schnell}
scenarios:
  open: einem Brand in {room} und offenen Innentüren
  closed: einem Brand in {room} und geschlossenen Innentüren
  fire_room_open: einem Brand in {room} und nur dort offenen Türen
summaries:
  fail: "Bei {scenario} versperren Rauch oder Hitze den Fluchtweg zu früh ({rooms}). {also}"
  warn: "Bei {scenario} reicht die Zeit zur Flucht, zum Teil aber nur knapp ({rooms}). {also}"
  pass: Bei {scenario} reicht die Zeit zur Flucht. {also}
  unknown: "Bei {scenario} bleibt offen, ob die Zeit zur Flucht reicht ({rooms}). {also}"
  unproven: Bei {scenario} würde die Zeit zur Flucht reichen, doch das beruht auf angenommenen Raumhöhen. {also}
also:
  screening: Dies ist eine überschlägige Schätzung.
  no_route: Dies ist eine überschlägige Schätzung; es fehlen Räume, für die der Plan keinen Weg ins Freie zeigt.
sections:
  times: Zeit bis zur Unpassierbarkeit und Zeit zur Flucht
lines:
  smoke: "{room}: nach {time_s} durch Rauch unpassierbar; Zeit bis ins Freie: {out_s}"
  heat: "{room}: nach {time_s} durch Hitze unpassierbar; Zeit bis ins Freie: {out_s}"
  lasts: "{room}: nach {time_s} noch passierbar; Zeit bis ins Freie: {out_s}"
metrics:
  fire_room: Brandraum
  fire_room_untenable_s: Brandraum unpassierbar nach
  alarm_s: Alarm nach
  everyone_out_s: Letzte Person im Freien nach
  least_spare_s: Kleinste Zeitreserve
  rooms_untenable: Räume, die unpassierbar werden
  rooms_cut_off: Nicht rechtzeitig verlassene Räume
  peak_temperature_c: Höchste Rauchtemperatur
  peak_heat_release_kw: Größte Wärmefreisetzung
findings:
  cut_off: "Aus {room} hat man {tightest} nach {leaves_s} hinter sich, doch dort ist schon nach {lost_s} kein Durchkommen."
  narrow: "Aus {room} hat man {tightest} nach {leaves_s} hinter sich, und nach {lost_s} ist dort kein Durchkommen. Die Reserve ist knapp."
  in_time: "Aus {room} ist man nach {out_s} im Freien. Der Weg bleibt lange genug frei, {tightest} für {lost_s}."
  rooms_cut_off: "Der Weg ist ebenfalls zu früh versperrt für: {rooms}."
  rooms_narrow: "Die Reserve ist knapp für: {rooms}."
  rooms_in_time: "Die Zeit reicht zur Flucht aus: {rooms}."
  rooms_stays_clear: "Der Weg bleibt bis zum Ende der Rechnung passierbar für: {rooms}."
  rooms_no_route: "Der Plan zeigt keinen Fußweg ins Freie aus: {rooms}."
  rooms_run_too_short: "Die Rechnung endet vor dem Ende der Flucht aus: {rooms}. Wählen Sie eine längere Dauer."
  no_heights: "Eine Raumhöhe von {height_m} wurde angenommen für: {rooms}."
methods:
  model: Zweizonenmodell mit Rauch über Luft in jedem Raum; eine überschlägige Schätzung
  escape: Alarm, Reaktion und Weg ab dem entferntesten Punkt, gegen die Zeiten des Zweizonenmodells für jeden Raum am Weg
assumptions:
  screening: Dies ist eine überschlägige Schätzung zum Vergleich von Fällen, etwa offener und geschlossener Türen. Sie ist weder Brandschutzkonzept noch Sicherheitsnachweis.
  validated: Rauchtemperatur und Schichthöhe des Modells wurden mit 14 gleichbleibenden Bränden in einem Raum mit offener Tür verglichen (Steckler u. a., 1982); der Ansatz für die Rauchsäule wurde mit Blick auf diese Brände gewählt.
  not_validated: Nicht validiert ist es für wachsende Brände, Ruß und Sichtweite, Sauerstoffmangel, geschlossene Türen, die Ausbreitung zwischen Räumen, lange Flure und Treppen. Giftige Gase, Sprinkler, Lüftung, Wind und Flammenausbreitung fehlen.
  fire: Der Brand beginnt mit einer Flamme mitten in {room} und wächst {growth} bis auf {peak_kw}.
  exits_open: Die Außentüren stehen offen. Die Fenster bleiben geschlossen und heil.
  exits_closed: Außentüren und Fenster bleiben geschlossen und heil.
  building: Die Räume sind mit Gipskarton bekleidet. Geschlossene Türen sind an den Rändern undicht, brennen nicht durch und werden bei der Flucht nicht geöffnet. Rauch, der den Plan verlässt, ist fort.
  tenable: Ein Raum ist unpassierbar, sobald der Rauch heißer als {overhead_c} ist, oder sobald es in {head_m} Höhe heißer als {immersed_c} ist oder die Sicht unter {small_room_visibility_m} fällt ({visibility_m} in Räumen über {small_room_m2}).
  alarm: Ein Rauchmelder im Brandraum funktioniert und ist überall zu hören. Ohne ihn beginnt die Flucht viel später.
  people: Die Flucht beginnt {reaction_s} nach dem Alarm, in Sichtweite des Brandes sofort. Man geht {pace_m} je Sekunde, auf Treppen langsamer, nimmt den besten Ausgang und steht nicht an.
  starved: Nach {time_s} fehlt dem Brand Sauerstoff. Ein geborstenes Fenster oder eine geöffnete Tür ließe ihn wieder wachsen.
  flashover: Nach {time_s} übersteigt der Rauch {limit_c}, und der ganze Raum kann durchzünden. Spätere Werte unterschätzen die Gefahr.
to_measure:
  heights: "Die Raumhöhe von: {rooms}"
  no_route: "Der Weg ins Freie aus: {rooms}"
  alarms: Wo Rauchmelder hängen, und ob die Türen dicht schließen
