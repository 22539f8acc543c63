# Abbreviations after which a sentence always goes on.
never_last: >-
  mr mrs ms dr prof e.g i.e eg ie vs approx appx apprx incl excl nos opp nr rs ca bzw z.b zb d.h u.a inkl exkl zzgl
  ggf ggfs evtl bzgl gem lt sog tel hr fr bj vgl bspw insb zusätzl ehem elektr sq www ул г д пр пер стр корп
# Abbreviations that may also close one: they do when an opener follows.
sometimes_last: >-
  etc usw ft yd yds mtr mtrs st rd ave apt ltd inc co min mins max mind mio mrd tsd mtl monatl jährl zi whg wfl nfl grdst
  möbl teilmöbl unmöbl prov app sep std abs geb p.a p.m a.m p.c.m p.w dep maint flr est ref pp jan feb apr aug sept oct
  okt nov dec dez qm тыс млн млрд руб кв мес эт комн
openers: >-
  the a an this that these there it its i we you he she they our my your is are can could do does what how when where
  please all no pets and but also if in on at viewing viewings
  der die das ein eine es ich wir sie er ist sind kann können gibt wie was wann wo bitte im am zum zur hinzu dazu alle
  diese dieser dieses auch haustiere außerdem zudem und aber
# German writes ordinals with a full stop: "im 3. Stock", "ab 1. März".
before_ordinal: im am vom zum dem den der zur beim jeden
after_ordinal: >-
  og ug stock stockwerk etage obergeschoss untergeschoss geschoss stocks quartal bauabschnitt jahrhundert jahrhunderts
  werktag januar februar märz april mai juni juli august september oktober november dezember jan feb mär apr jun jul aug sep
  sept okt nov dez
