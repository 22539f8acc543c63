title: Panoramen
no_room: Ein Panorama ohne Raum
summaries:
  no_model: Es ist kein Bildmodell eingestellt. Setzen Sie MANSARD_VISION_MODEL auf anthropic:NAME, bedrock:NAME oder openai:NAME, mit dem Schlüssel des Anbieters.
  no_panoramas: Es gibt kein Panorama. Fügen Sie zuerst ein 360°-Bild jedes Raums hinzu.
  failed: Das Bildmodell hat keines der Panoramen gelesen.
  read: "Gelesene Panoramen: {read} von {panoramas}. Mögliche Auffälligkeiten: {concerns}. Der Blick eines Modells auf ein Bild ersetzt keine Begehung."
metrics:
  panoramas: Panoramen
  panoramas_read: Gelesen
  concerns: Mögliche Auffälligkeiten
methods:
  counted: Gezählt
  seen: Von einem Bildmodell aus sechs perspektivischen Ansichten des Panoramas gelesen
findings:
  concern: "{room}: vermutlich {what} ({view})."
  features: "{room}: Vermutlich zu sehen: {what}."
  nothing: "{room}: Das Modell sah nichts von dem, wonach es sucht."
  not_read: "{room}: nicht gelesen. {reason}"
assumptions:
  model: Gelesen von {model}. Ein Modell kann Dinge übersehen und Dinge sehen, die nicht da sind.
  unseen: Was nicht genannt ist, kann trotzdem da sein, und der Raum kann sich seit der Aufnahme verändert haben.
to_measure:
  confirm: "{room}: vor Ort prüfen: {what}."
  take: Nehmen Sie aus der Mitte jedes Raums ein 360°-Bild auf.
  look: Achten Sie in jedem Raum auf Stufen, Schwellen, Haltegriffe, Rauchmelder und Feuchtigkeit.
views: {front: geradeaus, right: rechts, back: hinter der Kamera, left: links, floor: am Boden, ceiling: an der Decke}
kinds:
  step: eine Stufe
  raised_threshold: eine erhöhte Schwelle
  stair_without_handrail: eine Treppe ohne Handlauf
  trip_hazard: eine Stolperstelle
  narrow_passage: wenig Platz zwischen den Möbeln
  blocked_way_out: eine verstellte Tür oder ein verstelltes Fenster
  raised_shower: eine Dusche oder Wanne mit Einstieg
  damp_or_mould: Feuchtigkeit oder Schimmel
  crack: ein Riss
  exposed_wiring: offene Leitungen
  level_shower: eine bodengleiche Dusche
  grab_bar: ein Haltegriff
  handrail: ein Handlauf
  ramp: eine Rampe
  smoke_alarm: ein Rauchmelder
  sprinkler: ein Sprinkler
  fire_extinguisher: ein Feuerlöscher
  fireplace: ein Kamin oder Ofen
  large_glazing: eine große Glasfläche
  shutters: Fenster- oder Rollläden
