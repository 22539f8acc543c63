# How people name a door, in English and German. Accents and case do not matter.
door: [door, doors, doorway, doorways, opening, step, steps, stair, stairs, threshold, tür, türe, türen, durchgang, stufe,
  stufen, treppe, schwelle]
# "Badezimmertür" is the door of the Badezimmer, and "Küchentür" that of the Küche.
compound_endings: [türen, türe, tür]
compound_joints: ["", n, s, en]
fillers: [the, my, our, a, of, at, in, into, between, from, der, die, das, dem, den, des, meine, unsere, zwischen, von, vom, an, am]
between: [and, to, und, zum, zur, zu, nach, ins]
every: [all, every, each, both, alle, allen, jede, beide]
entrance: [entrance, entrances, entry, front, main, main entrance, front entrance, street, house, flat, apartment, eingang,
  eingänge, haupteingang, hauseingang, haus, wohnung, wohnungseingang]
other_exit: [back, rear, side, garden, patio, terrace, yard, hinter, hintereingang, nebeneingang, seiten, garten, terrasse, hof]
outside: [outside, exterior, external, outer, exit, exits, außen, draußen, ausgang, ausgänge]
interior: [interior, internal, inside, inner, innen]
