# These pause the turn until the person says yes.
ask_first: [smoke_simulation, panorama_read, plan_edit, city_rollup]
# A result is remembered only if it was given no other input. Any other, such as a size or a room, is the person's.
impersonal_inputs: [standard, storm, use, area_method, doors, growth]
# When only these run, a building that passes "works for you".
about_fit: [door_widths, turning_space, step_free_route, furniture_fit]
# What a what-if is judged by when nothing else has been asked.
shows_edit:
  widen_door: [door_widths, step_free_route]
  add_ramp: [step_free_route]
  measure: [door_widths, step_free_route]
  relabel_room: [room_census]
  undo: []
# A message of only these words asks for nothing new.
go_on: [continue, resume, proceed, go, "on", ahead, carry, keep, going, please, "yes", ok, okay, check, the, rest, with,
  weiter, weitermachen, fortsetzen, fortfahren, mach, machen, sie, bitte, ja, den, prüfen, prüfe]
# A message of these words, with only the next ones around them, asks for the answer again.
recap: [why, best, better, worst, worse, rank, ranking, compare, summary, summarise, summarize, recap, explain, recommend,
  choose, pick, works, findings, results, warum, wieso, weshalb, beste, besten, besser, schlechteste, schlechtesten,
  rangfolge, vergleich, vergleiche, zusammenfassung, zusammenfassen, zusammen, erklären, erkläre, empfehlen, empfiehlst,
  wählen, passt, ergebnis, ergebnisse]
around_recap: [which, what, one, is, are, was, the, a, of, these, those, them, that, it, not, so, and, then, again, for, me,
  us, i, we, you, do, would, should, can, give, show, please, overall, building, buildings, flat, house, welche, welches,
  welcher, ist, sind, das, die, der, am, eine, davon, nicht, also, und, denn, nochmal, für, mich, uns, mir, ich, wir, du,
  sie, soll, würden, würdest, fasse, fassen, zeige, bitte, gebäude, wohnung, haus]
# A size with only these words around it changes the current need, and is no new one.
around_size: [what, how, about, and, if, it, is, its, s, was, were, at, with, for, try, make, say, now, instead, actually, only,
  just, then, ok, okay, "no", sorry, or, und, wie, ist, sind, wäre, wären, es, wenn, bei, mit, für, nur, jetzt, dann, doch,
  eher, lieber, stattdessen, nein, oder]
