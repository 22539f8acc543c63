# Word classes for the inputs that a sentence holds. domain/inquiries/intents/lexicon.py has the syntax.
agrees: >-
  ^ yes/yeah/yep/ok/okay/correct/right/confirm/confirmed/true/ja/genau/richtig/stimmt/passt $,
  ^ that's right/correct $

# Next to a length. Each is looked for in the words between two lengths.
long_after: ^ long/length/lang*/länge, ^ in length
wide_after: ^ wide/width/across/breit*, ^ in width
deep_after: ^ deep/depth/thick/tief*/dick*, ^ in depth
high_after: ^ high/tall/height/hoch/hohe*, ^ in height
long_before: length/länge $, length/länge of/is/von/ist $
wide_before: width/breite $, width/breite of/is/von/ist $
deep_before: depth/tiefe $, depth/tiefe of/is/von/ist $
high_before: height/höhe $, height/höhe of/is/von/ist $
# After one of these, the next thing named is not what the length measures.
ends_size: >-
  through/into/up/down/to/in/at/on/with/the/my/our/a/for, durch/ins/im/zum/zur/mit/die/das/der/den/mein*/unser*,
  ein*/für

din_r: din _amount _number r, din _amount r, din r, uneingeschränkt rollstuhlgerecht*
din: din _amount, nach/laut/gemäß din, din norm/standard
ada: ada
part_m: part/document m
ibc: ibc, international building code
irc: irc, residential code
mbo: mbo/musterbauordnung/bauordnung/landesbauordnung
woflv: woflv/wohnflächenverordnung
ansi: ansi
hurricane: hurricane*/typhoon*/cyclone*/hurrikan*/taifun/orkan*
tornado: tornado*/twister*/windhose
flooding: flood*/surge/*hochwasser*/sturmflut*/überflut*/überschwemm*
stays_upright: >-
  stay/stays/keep/kept/remain/carried ~ upright, can't/cannot/not/mustn't be tilted/tipped/laid,
  without tilting/tipping, aufrecht/stehend, nicht ~ gekippt/kippen
doors_closed: >-
  door/doors ~ closed/shut, closed/shut ~ door/doors, close the/all ~ doors, geschlossene* tür/türen,
  tür/türen ~ geschlossen/zu
doors_open: door/doors ~ open, open door/doors, offene* tür/türen, tür/türen ~ offen
no_sprinklers: no/without/keine/ohne sprinkler*, unsprinklered, not sprinklered
sprinklers: with/has/have/mit/hat ~ sprinkler*, sprinklered
worst_first: >-
  worst/riskiest/schlechteste*/gefährdetste*, most exposed/vulnerable/at, stärksten/meisten gefährdet*/betroffen*

# What follows a count, and what leads up to one.
people: >-
  people/persons/adults/residents/staff/occupants, employees/pupils/guests/personen/leute/menschen,
  bewohner*/mitarbeiter*, of us
family_of: family/household of
bedrooms: bed/beds/bedroom*/schlafzimmer*
room_count: room/rooms/zimmer/zimmern/zi/räume
storeys: storey*/story/stories/floors/etagen/geschosse/stockwerke/vollgeschosse

# What leads up to a room.
into: into/to/in/ins/im/zum/zur/for/für
out_of: from/aus/vom, out of
fire_in: fire/blaze/starts/started/starting/out/brand/feuer/brennt/es in/im
fire_named: fire/blaze/*brand/feuer
article: >-
  the/my/our/a/an/her/his/die/der/das/den/dem/mein*, unser*/ein/eine*/upstairs/downstairs/back/front/top, main/spare
