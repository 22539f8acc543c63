values:
  more: "{count} weitere"
  is_true: ja
  is_false: nein
  is_none: nicht bekannt
uses: {residential: Wohnen, business: Gewerbe}
# In the accusative.
the_room:
  living: das Wohnzimmer
  dining: das Esszimmer
  bedroom: das Schlafzimmer
  kitchen: die Küche
  bathroom: das Bad
  hall: den Flur
  named: den Raum {room}

access:
  door: Tür
  opening: Durchgang
  stair: Treppe
  ramp: Rampe
  lift: Aufzug
  between: "{thing} zwischen {one} und {other}"
  from_outside: "{thing} von außen zu {room}"
  at: "{thing} bei {room}"
  doors: "{count} Türen ({rooms})"
  stairs: "{count} Treppen"
  on_the_way: "{what}, auf dem Weg zu {rooms}"
  range: "{least_m} bis {most_m}"
  own_size: ein Maß von {width_m} mal {length_m}
barriers:
  stairs: eine Treppe
  step: eine Stufe
  threshold: eine hohe Schwelle
  ramp: eine ungeeignete Rampe
  door: eine schmale Tür
  corridor: ein schmaler Flur
  lift: eine schmale Aufzugstür
  car: ein kleiner Aufzug
findings:
  door_narrow: "Zu schmal: {what}. Die lichte Breite beträgt {width_m}, nötig sind {needed_m}."
  door_narrow_estimated: "Zu schmal: {what}. Die lichte Breite beträgt etwa {least_m} bis {most_m}, nötig sind {needed_m}."
  door_doubtful: "Vielleicht zu schmal: {what}. Die lichte Breite beträgt etwa {least_m} bis {most_m}, nötig sind {needed_m}."
  door_tight: "Knapp: {what}. {width_m} reichen gerade; mit {needed_m} bliebe Platz für die Hände."
  corridor_narrow: "Zu schmal: {what}. Der Weg verengt sich auf {width_m}, nötig sind {needed_m}."
  corridor_tight: "Knapp: {what}. Die Engstelle von {width_m} reicht gerade; mit {needed_m} bliebe Platz zum Lenken."
  turn_tight: "Enge Kurve: {what}. Bei {depth_m} Platz davor muss man mit {length_m} Länge rangieren oder kommt nicht herum."
  ramp_narrow: "Zu schmal: {what}. Sie ist {width_m} breit, nötig sind {needed_m}."
  ramp_tight: "Knapp: {what}. {width_m} reichen gerade; mit {needed_m} bliebe Platz zum Lenken."
  ramp_steep: "Zu steil: {what}. Sie steigt um {slope_percent}; bei den erlaubten {allowed_percent} wäre sie {needed_m} lang."
  ramp_width_unknown: "Der Plan nennt keine Breite: {what}."
  slope_unknown: "Der Plan nennt keine Steigung: {what}."
  stairs: "Nicht stufenlos: {what}."
  step: "Eine Stufe von {height_m}: {what}. Erlaubt sind höchstens {allowed_m}."
  threshold: "Eine Schwelle von {height_m}: {what}. Erlaubt sind höchstens {allowed_m}."
  step_unknown: "Der Plan sagt nicht, ob eine Stufe davor liegt: {what}."
  threshold_unknown: "Der Plan sagt nicht, ob es eine Schwelle gibt: {what}."
  lift_door_narrow: "Aufzugstür zu schmal: {what}. Die lichte Breite beträgt {width_m}, nötig sind {needed_m}."
  lift_door_narrow_estimated: "Aufzugstür zu schmal: {what}. Die lichte Breite beträgt etwa {least_m} bis {most_m}, nötig sind {needed_m}."
  lift_door_doubtful: "Aufzugstür vielleicht zu schmal: {what}. Die lichte Breite beträgt etwa {least_m} bis {most_m}, nötig sind {needed_m}."
  lift_door_tight: "Knappe Aufzugstür: {what}. {width_m} reichen gerade; mit {needed_m} bliebe Platz für die Hände."
  lift_door_unknown: "Der Plan nennt keine Türbreite: {what}."
  car_narrow: "Kabine zu klein: {what}. Sie misst {short_m} mal {long_m}, nötig sind {needed_short_m} mal {needed_long_m}."
  car_narrow_estimated: "Kabine zu klein: {what}. Der Schacht fasst höchstens {short_m} mal {long_m}, nötig sind {needed_short_m} mal {needed_long_m}."
  car_doubtful: "Kabine vielleicht zu klein: {what}. Der Schacht fasst höchstens {short_m} mal {long_m}, nötig sind {needed_short_m} mal {needed_long_m}."
  car_tight: "Knappe Kabine: {what}. {short_m} mal {long_m} reichen gerade."
  car_unknown: "Der Plan nennt keine Kabinengröße: {what}."
methods:
  counted: Im Plan gezählt
  needed: Was die Norm oder das geprüfte Maß verlangt
  stated_in_plan: Wie im Plan angegeben
  not_in_plan: Der Plan enthält das nicht
  from_nominal: Aus der Nennbreite der Tür geschätzt, abzüglich Zarge und offenem Türblatt
  from_shaft: Aus dem Schacht geschätzt, abzüglich Führungen und Türen
  floor_levels: Der Unterschied zwischen den Fußbodenhöhen beider Räume
  corner_formula: Das längste Rechteck der geprüften Breite, das im rechten Winkel in die Tür einbiegen kann
  widest_disc: Der größte Kreis, der sich durch den Raum bewegen lässt, auf 5 mm genau
assumptions:
  standard: Es gelten die Grenzwerte von {standard}.
  default_standard: Es gelten die Grenzwerte von {standard}, da keine Norm gewählt wurde. Sie dienen als Maßstab und sind für dieses Gebäude vielleicht nicht vorgeschrieben.
  chair: Für Rollstuhl, Rollator oder Kinderwagen werden {width_m} mal {length_m} angesetzt. In einer Tür sollten {door_m} frei bleiben, in einem Flur {corridor_m}.
  usual_chair: Nur ein Maß ist angegeben; das andere ist das eines üblichen Rollstuhls.
to_measure:
  clear_width: "Lichte Breite an der engsten Stelle, bei ganz offener Tür: {what}"
  slope: "Länge und Höhenunterschied: {what}"
  threshold: "Höhe der Schwelle: {what}"
  entrance_step: "Stufen zwischen Straße und Eingang: {what}"
  car: "Innere Breite und Tiefe der Kabine: {what}"
