title: Schutz bei Sturm
all_rooms: Alle infrage kommenden Räume, der beste zuerst
room_holds: "{room}: Platz für {capacity}"
faults:
  upstairs: liegt in einem Obergeschoss
  openings: ist einem Fenster oder einer Außentür ausgesetzt
  outer_wall: hat eine Außenwand
  long_span: hat eine Decke mit {span_m} Spannweite
summaries:
  good: Am ehesten Schutz bietet {room} ({storey}), ohne Fenster, ohne Außenwand und mit Platz für {capacity}.
  good_below_ground: Am ehesten Schutz bietet {room} ({storey}), unter der Erde, ohne Fenster und mit Platz für {capacity}. Meiden Sie den Raum, wenn Hochwasser droht.
  compromise: Kein Raum ist ideal. Am ehesten eignet sich {room} ({storey}) mit Platz für {capacity}, doch der Raum {faults}.
  spread: Alle {people} Personen kommen unter, verteilt auf mehrere fensterlose Räume. Am ehesten Schutz bietet {room} ({storey}) mit Platz für {capacity}.
  overflow: Am ehesten Schutz bietet {room} ({storey}) mit Platz für {capacity}. Damit alle unterkommen, sind auch weniger geschützte Räume nötig.
  windows_unknown: Der Plan zeigt keine Fenster, daher zählt nur die Lage der Räume. Am besten liegt {room} ({storey}).
  too_small: In den Räumen, die Schutz bieten könnten, fehlt der Platz für {left_out} von {people} Personen.
  none: Kein Raum kommt hier als Schutz infrage. Suchen Sie vor dem Sturm einen anderen Ort auf.
metrics:
  best_room: Am besten geeignet
  candidate_rooms: Infrage kommende Räume
  capacity: Personen, die darin Platz finden
  windows: Außenfenster
  glazing_m2: Zu schützende Verglasung
findings:
  interior: "{room} ({storey}) zeigt kein Fenster, ist durch mindestens {walls} Wände von draußen getrennt und hat Platz für {capacity}."
  below_ground: "{room} ({storey}) liegt unter der Erde, zeigt kein Fenster und hat Platz für {capacity}."
  second_best: "{room} ({storey}) hat Platz für {capacity}, doch der Raum {faults}."
  upstairs: Bleibt keine Zeit, nach unten zu gehen, bietet sich {room} ({storey}) an; der Raum zeigt kein Fenster.
  if_flooding: "Droht Hochwasser, meiden Sie den Keller. Dann eignet sich am ehesten: {room}."
  flooding: "Weil Hochwasser droht, scheiden Räume unter der Erde oder unter dem Wasserspiegel aus: insgesamt {rooms}."
  stairs: Nicht alle diese Räume liegen im Erdgeschoss. Bringen Sie Menschen im Rollstuhl oder Bett früh dorthin, denn ein Aufzug kann ausfallen.
  glazing: "{storey}: Sichern Sie {area_m2} Verglasung mit Läden oder Platten. Fenster: {windows}, das breiteste {widest_m}."
  glazing_unsized: "{storey}: Sichern Sie die Verglasung mit Läden oder Platten. Fenster: {windows}, das breiteste {widest_m}."
methods:
  ranking: "Empfehlung der FEMA: tiefes Geschoss, keine Fenster, möglichst viele Wände nach draußen und kurze Spannweite"
  capacity: Die von Möbeln freie Fläche, geteilt durch den Platzbedarf einer Person nach FEMA
  glazing: Die Außenmaße jedes Außenfensters
assumptions:
  candidates_only: Die Räume sind allein nach dem Plan beurteilt. Einen Schutzraum kann nur eine Fachperson für Statik benennen, und eine Evakuierung geht vor.
  area: Auf {area_m2} freier Fläche finden {places} Personen Platz. Möbel belegen je nach Raumart 15 bis 50 %.
  glazed_doors: Glas in Türen und Innenwänden ist nicht mitgezählt.
to_measure:
  construction: Woraus Wände und Decke des Raums bestehen und ob darüber etwas Schweres steht
  windows: Wo die Fenster liegen und wie groß sie sind
  window_heights: Die Höhen der Fenster, für die der Plan keine nennt
