# How a need is joined to the next, asked for, denied or waved aside. domain/inquiries/intents/lexicon.py has the syntax.
joiner: and/or/nor/plus/und/oder/noch/sowie, as well as
turn: but/though/although/however/whereas/because/aber/sondern/jedoch/allerdings/obwohl/denn/weil/außerdem/zudem
# These only seem to join, as in "up and down".
bound_joiner: and out/down/forth/from/go/goes, und raus/runter/her/aus, or not/nicht, oder nicht, noch
joins_again: weder ~ noch
new_subject: >-
  i/i'm/i'd/i've/we/we're/we'd/we've/my/our/he/she/they, it/it's/is/are/can/could/will/would/does/do/has/have,
  how/what/what's/which/where, whether/if/just/only/please/check/tell/show/need/want,
  ich/wir/mein*/unser*/er/sie/es/ist/sind/kann/können, gibt/hat/wie/was/wo/welche*/ob/nur/bitte/passt

asks: >-
  ^ is/are/can/could/will/would/does/do/did/has/have/should/any/isn't/aren't, how/what/what's/which/where/whether,
  need/needs/want/wants/check/tell/show/find/know/wonder*, worr*/concern*/afraid/scared/fear/hate/must/require*,
  please/interested/care/matter*/like/looking/ideally, preferably,
  ^ ist/sind/kann/können/gibt/hat/haben/wird/werden/darf/muss/lässt/kommt/komme/passt/reicht/steht/liegt/droht,
  wie/was/wo/welche*/ob/wann/wer/wohin/brauche*/braucht, möchte*/prüf*/wissen/sorge*/angst/bitte/wichtig,
  interessier*/suche*/zeig*/soll*
only: >-
  only/just want/need/care/wondering/asking/interested/question/tell/concern/worry, only thing,
  all i/we ~ know/need/want/care, question is ~ about, asking about, real question/worry/concern, main question,
  nur ~ wissen/um, interessiert ~ nur, einzige frage/sorge, frage ist nur, lediglich,
  only/just like to know
# With no hazard named, this asks in general on behalf of someone in `looked_after`.
safe: >-
  safe/unsafe/safety/dangerous/childproof*, sicher/unsicher/sicherheit/gefährlich/kindersicher*
in_general: >-
  work/works/suit/suits/suitable/right/ok/okay/good/best/safe/practical/manageable for me/us/her/him/them,
  suit/suits me/us/her/him/them, suitable/suitability,
  what should/do/must i/we ~ know/check/do/look/watch/prepare/expect/need, anything i/we should,
  what ~ look/watch out for, which ~ ~ works/suits/best,
  full/complete/general/usual/standard/overall ~ check/checks/assessment/review/picture/survey/rundown, due diligence,
  risk assessment/profile/survey/report, assess/evaluate/audit/review this/these/the, check everything,
  check ~ over/out $, run ~ checks, manage/cope here/there, live here/there, geeignet/eignet/eignen/eignung,
  passt ~ zu/für mir/mich/uns, in frage, infrage, worauf ~ ~ achten, was ~ ~ wissen/beachten/tun/vorbereiten,
  alles prüfen, zurecht*/klarkommen, risikobewertung/risikoprüfung/risikoeinschätzung,
  risikoprofil/gesamtprüfung/rundumcheck, how ~ ~ prepare, get ~ ready, what can you give/tell, what ~ do first,
  wie ~ ~ ~ vor $

# Denies a thing or a condition that follows: "no wheelchair". "No stairs" is a wish, so it denies no topic.
lacks: >-
  no, not a/an/in/using/bringing/taking/moving/disabled/elderly/old, neither/nor,
  don't/doesn't/didn't/not/never/won't have/has/own/use/uses/need/needs/bring/take/require/be, haven't/hasn't got,
  isn't/aren't in/a/an/using, nobody/none ~ uses/needs/has/is, no one ~ uses/needs/has/is, sold, used to, got rid of,
  instead of, rather than, kein/keine/keinen/keinem/keiner/weder, nicht im/mehr/auf/mit/um,
  niemand ~ im/braucht/nutzt/sitzt, statt/anstatt
# "No wheelchair access" and "no room for a pram" still ask for it.
lacks_not: >-
  no/not ~ access/accessible/friendly/room/space/way/idea/lift/elevator/stairs/steps/clue, no ~ fits/fit/passes,
  not a problem, kein/keine/keinen ~ platz/ahnung/aufzug/fahrstuhl/stufen/treppen/treppe/zugang,
  don't/not have/be ~ carry/lift/haul/drag, nicht mehr ~ gut/steigen/laufen/gehen/treppen
lacks_before: >-
  is/are staying, stays/staying behind/put, isn't/not/aren't coming, is/was/been sold/gone, is history, was temporary,
  bleibt ~ ~ alten/zurück/hier/stehen, verkauft $, kommt nicht mit,
  brauche/brauchen/braucht/habe/haben/nutze/nutzen ich/wir/er/sie nicht/keinen/keins/keine $,
  brauche/brauchen/braucht/habe/haben/nutze ich/wir/er/sie nicht/keinen mehr
# Waves aside all that follows in its clause.
dismisses: >-
  don't/not/doesn't ~ care/mind/bother/worry, not ~ worried/concerned/bothered/interested/fussed/asking/afraid/after,
  never mind, forget, skip, ignore, leave out/aside, no need to/for, no interest/worries/concerns,
  no problem/problems/trouble/issue/issues/difficulty with, don't/not need/want ~ check/know/checked/simulation/report,
  don't check/run/simulate, not about, fine/ok/okay with, already know/checked,
  can manage/handle/climb ~ ~ fine/easily, vergiss/vergessen/ignorier*, geht ~ nicht um, keine sorge/sorgen/angst,
  kein interesse, kein/keine problem/probleme mit, nicht wegen, no ~ problem/problems/issue/issues here,
  don't/doesn't/not/won't need/require, nobody/none ~ needs/requires, no one ~ needs/requires, not looking for,
  brauche/brauchen/braucht/benötige/benötigen ~ kein*, niemand ~ braucht
# Waves aside all that went before in its clause, unless that is a question.
dismisses_before: >-
  is/are/isn't/aren't/not/no ~ issue/concern/problem/worry/obstacle ~ $,
  doesn't/don't/not matter/bother/worry/concern/interest, is/are fine/irrelevant/unimportant/sorted $,
  is/are fine/ok for/by me/us, not important/relevant/needed/necessary, aside $,
  egal/unwichtig/nebensächlich/zweitrangig, kein problem/thema/hindernis, keine rolle/sorgen,
  nicht ~ wichtig/nötig/relevant, interessiert/interessieren/stört/stören mich/uns ~ nicht,
  macht/machen mir/uns nichts, brauchen sie nicht,
  nicht ~ thema/problem/sorge
# "Stairs are a problem" holds a word of the above and means the opposite.
dismisses_not: >-
  is/are a/an/the/my/our ~ issue/concern/problem/worry/obstacle, is/are my/our, don't/can't forget, forget to,
  nicht egal/vergessen, vergessen sie nicht,
  need to climb/use/carry/lift/go/take/reverse/manage
# Words of a bare answer such as "it is about 2 metres long", which is no new need.
bare: >-
  the/and/about/metre*/meter*/centimet*/inch/inches/feet, foot/long/wide/high/tall/deep/its/und/ist/etwa,
  zentimeter/lang/breit/hoch/tief
# What happened before or elsewhere is only mentioned.
bygone: >-
  last/old/previous/former house/flat/home/place/apartment, already been/is/arrived/delivered, years ago, survived,
  alten/letzten/vorigen/früheren wohnung/haus, früher/damals, schon geliefert/drin, vor ~ jahren
supposes: ^ if/when/once/wenn/falls/sobald
