reasons:
  room_census: Sie schreiben „{need}“, daher zähle ich die Räume und messe ihre Flächen.
  door_widths: Sie schreiben „{need}“, daher prüfe ich, ob jede Tür breit genug ist.
  turning_space: Sie schreiben „{need}“, daher prüfe ich den Platz zum Wenden.
  step_free_route: Sie schreiben „{need}“, daher suche ich zu jedem Raum einen Weg ohne Stufen.
  furniture_fit: Sie schreiben „{need}“, daher prüfe ich den Weg durch Türen, um Ecken, über Treppen und im Aufzug.
  egress_routes: Sie schreiben „{need}“, daher messe ich von jedem Raum den Weg ins Freie.
  escape_windows: Sie schreiben „{need}“, daher prüfe ich, ob Schlafräume und Keller ein Rettungsfenster haben.
  fire_preplan: Sie schreiben „{need}“, daher erstelle ich einen Einsatzplan für die Feuerwehr.
  smoke_simulation: Sie schreiben „{need}“, daher schätze ich, wie schnell sich Rauch ausbreitet und wie viel Zeit zur Flucht bleibt.
  storm_refuge: Sie schreiben „{need}“, daher suche ich Räume, die Schutz bieten, und gefährdete Glasflächen.
  flood_exposure: Sie schreiben „{need}“, daher ermittle ich, welche Räume das Wasser erreicht.
  record_check: Sie schreiben „{need}“, daher vergleiche ich die Angaben mit dem Plan.
  panorama_read: Sie schreiben „{need}“, daher sehe ich die Panoramen durch.
  plan_edit: Sie schreiben „{need}“, daher probiere ich die Änderung an einer privaten Kopie des Plans aus.
  city_rollup: Sie schreiben „{need}“, daher bringe ich alle Gebäude der Stadt in eine Rangfolge.
one_item: Ich prüfe jeweils ein Stück; zuerst kommt {item}.

cannot:
  unclear: In „{need}“ finde ich nichts zu prüfen. Ich prüfe Zugang, Möbeltransport, Brand, Sturm, Hochwasser, Raumgrößen und die Angaben einer Anzeige.
  other: Zu „{need}“ kann ich nichts sagen. Keine meiner Prüfungen misst das an einem Grundriss.
  noise: Zu „{need}“ kann ich nichts sagen. Ein Grundriss zeigt keinen Lärm; besichtigen Sie zu verschiedenen Tageszeiten.
  damp: Zu „{need}“ kann ich nichts sagen. Feuchtigkeit, Schimmel und undichte Stellen kann ein Gutachter vor Ort prüfen.
  light: Zu „{need}“ kann ich nichts sagen. Für Sonne, Tageslicht und Aussicht habe ich keine Prüfung.
  surroundings: Zu „{need}“ kann ich nichts sagen. Ich messe das Gebäude selbst und kenne seine Umgebung nicht.
  money: Zu „{need}“ kann ich nichts sagen. Ein Grundriss verrät weder Preise noch Kosten.
  energy: Zu „{need}“ kann ich nichts sagen. Ein Grundriss zeigt weder Heizung noch Verbrauch; fragen Sie nach dem Energieausweis.
  substances: Zu „{need}“ kann ich nichts sagen. Schadstoffe, Luftqualität und Schädlinge lassen sich nur vor Ort prüfen.
  structure: Zu „{need}“ kann ich nichts sagen. Statik und Zustand beurteilt ein Ingenieur oder Gutachter.
  crime: Zu „{need}“ kann ich nichts sagen. Für Kriminalität und Einbruchschutz habe ich keine Prüfung.
  services: Zu „{need}“ kann ich nichts sagen. Ein Grundriss zeigt weder Empfang noch Leitungen.
  parking: Zu „{need}“ kann ich nichts sagen. Für Parken und Laden habe ich keine Prüfung.
  events: Zu „{need}“ kann ich nichts sagen. Ein Grundriss enthält keine Vorhersagen, Vorgeschichte oder Wartungsnachweise.
  hazards: Zu „{need}“ kann ich nichts sagen. Von den Naturgefahren prüfe ich nur Sturm und Hochwasser.
  terms: Zu „{need}“ kann ich nichts sagen. Genehmigungen und Konditionen stehen in keinem Grundriss; fragen Sie das Maklerbüro.

questions:
  length_m: Wie lang ist {item}, von einem Ende zum anderen?
  width_m: Wie tief ist {item}, von vorn nach hinten?
  height_m: Wie hoch ist {item}?
  taken: "Ihre {size} m habe ich für diese Seite genommen. Sonst gilt das übliche Maß: {usual}."
  chair_width_m: Wie breit ist der Rollstuhl, Rollator oder Kinderwagen?
  chair_length_m: Wie lang ist der Rollstuhl, Rollator oder Kinderwagen?
  water_level_m: Wie hoch steht das Wasser am Eingang über dem Gelände?
  ground_floor_height_m: Wie hoch liegt das Erdgeschoss über dem Gelände?
  max_travel_m: Wie lang darf der Rettungsweg sein?
  city: Welche Stadt?
  action: Was soll sich ändern? Zum Beispiel „die Badtür auf 90 cm verbreitern“.
  other: "{title}?"
sides: {length_m: "{size} m lang", width_m: "{size} m tief", height_m: "{size} m hoch"}
refusals:
  length: „{answer}“ ist keine Länge. Schreiben Sie etwa 90 cm oder 1,2 m. {question}
  range: „{answer}“ liegt nicht zwischen {least} m und {most} m. Nennen Sie die Einheit, wenn es keine Meter sind. {question}
  change: „{answer}“ kann ich nicht ändern. Ich kann eine Tür auf ein Maß verbreitern, eine Rampe anbauen oder einen Raum umbenennen.
  empty: Hier brauche ich eine Antwort in Worten. {question}
items:
  other_item: das Stück
  upright_piano: das Klavier
  grand_piano: der hochkant gestellte Flügel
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
