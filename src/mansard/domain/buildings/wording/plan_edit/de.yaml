title: Planänderung
door: Tür zwischen {one} und {other}
opening: Durchgang zwischen {one} und {other}
places: {outside: draußen, unenclosed: einem Bereich außerhalb des Plans}
unchanged: Es würde sich nichts ändern.
more: Und {count} weitere.
undoing: "Dies rückgängig machen: {note}"
questions:
  as_built: "Den Bestandsplan von {building} (Stand {revision}) für alle ändern, die ihn sehen?\n{change}"
  what_if: "Dies in einer privaten Variante von {building} (Stand {revision}) ausprobieren? Der Bestandsplan bleibt, wie er ist.\n{change}"
summaries:
  as_built: "{change} Der Bestandsplan hat jetzt Stand {revision}."
  what_if: "{change} Das ist Stand {revision}, in einer privaten Variante."
  undone: "{change} Der Plan ist wieder auf Stand {revision}."
  not_saved: "{change} Nichts wurde gespeichert: Importieren Sie den Plan, um Änderungen zu behalten."
metrics:
  revision: Stand
methods:
  entered: Von einer Person eingegeben
  counted: Jede Änderung eines Gebäudes erhält die nächste Nummer
findings:
  widened: "{door}: lichte Breite {width_m} statt {before_m}."
  widened_from_estimate: "{door}: lichte Breite {width_m} statt geschätzt {before_m} bis {before_most_m}."
  wide_already: "{door}: Mindestens {before_m} sind schon frei, daher keine Änderung."
  wall_too_short: "{door}: Die Wand reicht für höchstens {most_m} lichte Breite, daher keine Änderung."
  measured_threshold: "{door}: Die Schwelle misst {threshold_m}."
  measured_step: "{door}: Die Stufe misst {step_m}."
  measured_width: "{door}: Die lichte Breite misst {width_m}."
  ramp_added: "{door}: Eine Rampe von {length_m} überwindet {rise_m}, bei {slope_percent} Steigung."
  ramp_added_steep: "{door}: Eine Rampe von {length_m} überwindet {rise_m}. {slope_percent} Steigung sind mehr, als DIN 18040-2 erlaubt."
  step_unknown: "{door}: Der Plan nennt die Höhe der Stufe nicht. Geben Sie sie als step_m an."
  level_already: "{door}: Es gibt keine Stufe, daher keine Rampe."
  too_steep: "{door}: Eine Rampe für {rise_m} Höhe muss mindestens {least_m} lang sein, daher keine Rampe."
  no_room_for_ramp: "{door}: Der tiefere Raum ist zu kurz für eine Rampe von {length_m}, daher keine Rampe."
  relabelled: "{before} wird zu {room} ({kind})."
  undone: "Rückgängig gemacht: {note}"
assumptions:
  wall_may_be_cut: Die Wand darf geöffnet werden. Ob sie trägt oder Leitungen führt, zeigt der Plan nicht.
  ramp_reaches_threshold: Die Rampe ist gerade und endet bündig mit der Oberkante der Schwelle.
to_measure:
  ramp_space: "{door}: ob {length_m} mal {width_m} für die Rampe frei sind, mit einem ebenen Podest an jedem Ende."
kinds: {living: Wohnzimmer, dining: Esszimmer, bedroom: Schlafzimmer, kitchen: Küche, bathroom: Bad, toilet: WC, office: Büro,
  meeting: Besprechungsraum, hall: Flur, stair: Treppenhaus, lift: Aufzug, storage: Abstellraum, utility: Hauswirtschaftsraum,
  plant: Technikraum, cellar: Keller, attic: Dachboden, garage: Garage, balcony: Balkon, shaft: Schacht, roof: Dach,
  other: sonstiger Raum}
