# Chat spellings, under the word they stand for.
you: u ya
your: ur
are: r
see: c
and: "n"
would: wud wld
could: cud cld
please: pls plz plss
tomorrow: tmrw tmr tmrow tomoz
thanks: thx thanx
appointment: appt
week: wk
year: yr
what: wat wot
something: smth sth
about: abt
negotiable: nego neg
würde: würd
wäre: wär
hätte: hätt
habe: hab
könnte: könnt
einen: nen
eine: ne
mal: ma
nichts: nix
vielleicht: vllt vlt
gern: gerne
