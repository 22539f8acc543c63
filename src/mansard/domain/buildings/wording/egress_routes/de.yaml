title: Rettungswege
exit: Ausgang
line: "{room}: {length_m}"
sections:
  distances: Vom entferntesten Punkt jedes Raums bis zum Ausgang
ways:
  stair: die Treppe ab {start}
  exit: der Ausgang aus {start}
  door: der Weg von {start} nach {end}
goals: {outside: ins Freie, stairwell: zum Treppenraum oder ins Freie}
summaries:
  within: Der längste Weg {goal} misst {length_m} (ab {room}) und hält die Grenze von {limit_m} ein. {also}
  too_far: Der längste Weg {goal} misst {length_m} (ab {room}) und überschreitet die Grenze von {limit_m}. {also}
  no_exit: Der Plan zeigt keinen Fußweg ins Freie, daher lässt sich keine Länge messen.
also:
  lift_only: Manche Räume lassen sich nur mit dem Aufzug verlassen.
  no_route: Für manche Räume zeigt der Plan keinen Weg ins Freie.
  one_way: Nicht jeder Raum hat einen zweiten Weg ins Freie.
  dead_end: Es gibt einen langen Stichflur.
  two_ways: Ab seiner eigenen Tür hat jeder Raum einen zweiten Weg ins Freie.
metrics:
  longest_route_m: Längster Rettungsweg
  limit_m: Zulässige Weglänge
  exits: Ausgänge
  longest_dead_end_m: Längster Stichflur
  dead_ends: Zu lange Stichflure
  rooms_over_limit: Räume über der Grenze
  rooms_with_one_way_out: Räume mit nur einem Weg ins Freie
  rooms_without_route: Räume ohne Fußweg ins Freie
findings:
  farthest: "{storey}: Der längste Rettungsweg misst {length_m}, ab {room}."
  too_far: Von {room} sind es {length_m} bis zum Ausgang. Zulässig sind {limit_m}.
  far_unless_protected: Von {room} sind es {length_m} bis zum Ausgang. Die Grenze von {limit_m} ist nur eingehalten, wenn der Treppenraum brandgeschützt ist.
  more_too_far: "Ebenfalls über der Grenze: {rooms}."
  lift_only: "Nur ein Aufzug führt hinaus aus: {rooms}. Im Brandfall ist er kein Rettungsweg."
  no_route: "Der Plan zeigt keinen Weg ins Freie aus: {rooms}."
  dead_end: "{room} ist auf {length_m} ein Stichflur. Wo zwei Ausgänge verlangt sind, gelten höchstens {limit_m}."
  more_dead_ends: "Weitere zu lange Stichflure: {rooms}."
  one_way: "Ist {way} versperrt, bleibt kein anderer Weg aus: {rooms}. Bis dahinter sind es bis zu {length_m}."
methods:
  walk: Kürzeste Lauflinie um Ecken und durch Türen, ab dem entferntesten Punkt; Treppen entlang ihrer Neigung
  limit: Wie angegeben, sonst aus dem Regelwerk nach Nutzung und Sprinklern
  exits: Türen und Treppen, die zu ebener Erde ins Freie führen; Türen nebeneinander zählen einmal
  dead_end: Weg vom Flurende bis dorthin, wo sich zwei Wege trennen, oder bis zum einzigen Ausgang des Flurs
  second_way: Jede Tür und jede Treppe wird einmal als versperrt angenommen
assumptions:
  standard: "Es gelten die Grenzen aus {standard} (Nutzung: {use}; Sprinkler: {sprinklers}). Sie dienen dem Vergleich; örtliche Vorschriften können abweichen."
  walking: Die Räume sind unmöbliert, und jede Tür lässt sich öffnen. Aufzüge und Fenster zählen nicht. Jede ebenerdige Außentür ist ein Ausgang; beim Plan einer einzelnen Wohnung fehlt der weitere Weg durchs Haus.
  ends_at_stairwell: Nach {standard} gilt die Tür zum gemeinsamen Treppenraum als Ausgang; die Treppe zählt daher nicht mit. Er wird als brandgeschützt angenommen.
  balcony_doors: Außentüren in Obergeschossen ohne Treppe nach unten sind keine Ausgänge ({count}).
to_measure:
  doors: Ob jede Tür im Rettungsweg ohne Schlüssel aufgeht, und in welche Richtung
  no_route: "Der Weg ins Freie aus: {rooms}"
  stair_enclosure: Ob der Treppenraum feuerwiderstandsfähige Wände und selbstschließende Türen hat
