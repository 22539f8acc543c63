title: Hochwassergefährdung
room_depth: "{room}: {depth_m}"
summaries:
  floods: "Steht das Wasser {water_level_m} über dem Gelände, erreicht es {flooded} von {rooms} Räumen und wird bis zu {depth_m} tief. Bringen Sie Ihre Sachen nach oben: {storey}."
  floods_with_no_dry_room: Steht das Wasser {water_level_m} über dem Gelände, erreicht es {flooded} von {rooms} Räumen und wird bis zu {depth_m} tief. Kein Raum liegt sicher darüber; bringen Sie Wertsachen fort und gehen Sie rechtzeitig.
  dry: Steht das Wasser {water_level_m} über dem Gelände, bleibt jeder Raum trocken. Der tiefste Boden liegt {margin_m} darüber.
  no_rooms: Der Plan enthält keinen nutzbaren Raum.
metrics:
  flooded_rooms: Überflutete Räume
  flooded_area_m2: Überflutete Fläche
  max_depth_m: Größte Wassertiefe im Haus
  dry_rooms: Trockene Räume
  dry_area_m2: Trockene Fläche
findings:
  flooded: "{storey}: {area_m2} Boden stehen bis zu {depth_m} unter Wasser."
  submerged: "{storey} läuft bis zur Decke voll ({area_m2}). Sobald das Wasser steigt, darf niemand mehr dorthin."
  bedrooms: "Hier sollte niemand schlafen, denn das Wasser kann die Tür zudrücken: {rooms}."
  services: Das Wasser erreicht {rooms}. Schalten Sie dort vorher Strom und Heizung ab.
  lift: Das Wasser erreicht den Aufzugsschacht. Parken Sie die Kabine oben und nehmen Sie die Treppe.
  inlets: "Öffnungen unter dem Wasserspiegel, die abzudichten sind. Türen: {doors}. Fenster: {windows}."
  move_to: "{storey} liegt {margin_m} über dem Wasser. Für Ihre Sachen sind dort {area_m2} Platz: {rooms}."
  no_dry_room: Kein zu Fuß erreichbarer Raum, der sich zum Lagern eignet, liegt mindestens {margin_m} über dem Wasser.
  dry: Der tiefste Boden liegt {margin_m} über dem Wasser.
methods:
  levels: Wasserstand abzüglich der Bodenhöhe jedes Raums, höchstens bis zur Decke
  kinds: Überflutete Räume nach der Nutzung, die ihr Name nahelegt
  openings: Außentüren und Fensterbrüstungen unter dem Wasserstand
assumptions:
  still_water: Das Wasser steht still und so lange, dass es innen so hoch steigt wie außen. Strömung, Wellen, Sperren und Pumpen bleiben außer Acht.
  level_entrance: Der Plan nennt keine Geländehöhe; sie wird mit dem Boden des Erdgeschosses gleichgesetzt. Ein höher liegender Boden wird weniger überflutet.
to_measure:
  ground_floor_height: Wie hoch das Erdgeschoss am Eingang über dem Gelände liegt
  sills: Die Brüstungshöhen der Fenster in den überfluteten Räumen
