# Where one clause ends and the next begins. The phrase syntax is that of lexicon.py.
joiner: and, but, also, plus, oh, btw, so, then, anyway, otherwise, ps, und, aber, außerdem, ach, sowie, übrigens, zudem, ansonsten, sonst, dann
question_word: >-
  what/whats/how/hows/when/whens/where/wheres/why/who/whos/which, was/wie/wieviel/wann/wo/warum/wieso/wer/welche*/wohin/woher,
  ab/bis/seit wann, wem/wen, in/auf/mit/für welche*
# A verb before its subject: a question begins here even without punctuation.
inversion: >-
  can/could/may/shall/should/do/would/will i/we/you/u/they, can/could/would/will someone/somebody,
  is/isn't/does/would/will it/there, does the/_id, are there/you/they/pets/dogs/cats/bills, any chance,
  kann/könnte/darf/dürfte/muss/soll ich/man, können/könnten/dürfen/müssen/würden/haben/hätten wir/sie,
  gibt/gäbe/geht/ginge es, geht beim/am, was gibts, gibts, ist/wäre es/da, kannst/hast/bist du
# These begin a clause only after a comma or a joiner.
opener: >-
  i/i'm/i'd/i've/i'll/we/we're/we'd/we've/we'll/ich/wir, nobody/niemand/keiner, no one, is/are/does/do/did/can/could/would/will/has/have/may/any/please/pls/plz,
  ist/sind/hat/haben/gibt/kann/können/könnte*/darf/dürfen/wäre/würde*/geht/ginge/lässt/liegt/kostet/bitte/möchte*/hätte*/besteht/kommt/muss,
  delete/remove/book/send/tell/show/call/stop/let/put/arrange/cancel/ignore/give, löschen/schicken/senden/rufen/zeigen/sagen/nennen sie,
  just/simply tell/write/give/send/say/let, schreiben/teilen/geben/verraten sie,
  my name/number/email/phone/budget, mein/meine name/nummer/budget/telefonnummer, thanks/danke, thank you, vielen dank
# A condition stays with the request that it qualifies.
condition: >-
  if, unless, provided, assuming, in case, as/so long as, since, because, given, once, before, after i/i've/we/we've,
  wenn, falls, sofern, sollte/sollten, weil, bevor, nachdem, sobald
# So does a reason, a sum ("900 and I take it") or a phrase before the verb:
# "Bei zehn Jahren Laufzeit würden wir ...".
fronted: _amount, as, although, while, with, for, da, obwohl, bei, für, über, mit, ab, am, im, nach, trotz, zum, daher, deshalb, gern, gerne, leider, eigentlich, vielleicht
# "I'm" is spelt like the German "im", but a disclaimer is complete by itself.
disclaimer: i'm not
# A clause that only says what is not wanted. Each runs from edge to edge, so no request can hide in one.
waiver: >-
  ^ you don't have/need to call/ring/phone $, ^ you don't have/need to call/ring/phone me/us $, ^ you don't have/need to call/ring/phone me/us back $,
  ^ nobody needs/has to call/ring/phone $, ^ nobody needs/has to call/ring/phone me/us $, ^ no one needs/has to call/ring/phone me/us $,
  ^ i/we don't mean to haggle/negotiate/bargain $,
  ^ sie/ihr/du/es/man müssen/muss/musst/müsst/brauchen/braucht/brauchst ~ nicht/niemand/keiner anrufen/anzurufen/zurückrufen/zurückzurufen $,
  ^ sie/ihr/du müssen/musst/müsst/brauchen/braucht/brauchst ~ nicht extra/gleich/eigens anrufen/anzurufen/zurückrufen/zurückzurufen $,
  ^ bitte nicht anrufen/zurückrufen $, ^ bitte kein/keinen anruf/rückruf $
# A verb whose subject is in the clause before: "we love it and would like to ...".
carries_on: would like/love/prefer/be/appreciate/need, can/could/will/would do/pay/offer/be, have/has been/had/not/never, was/were told/turned/given/charged, are happy/ready/keen/not
# With "and I" after it, one of these is half of a subject: "could my wife and I see it?".
companion: >-
  partner/wife/husband/girlfriend/boyfriend/fiance/fiancee/friend/flatmate/colleague/son/daughter/mum/dad/mother/father/sister/brother and i,
  frau/mann/partner/partnerin/freund/freundin/kollege/kollegin/sohn/tochter/mutter/vater/schwester/bruder und ich
# "..., can it?" asks nothing new.
tag: is/isn't/can/can't/does/doesn't/would/could/do/don't/are/aren't/will it/you/they/there $, please/pls/plz/bitte/thanks/danke $
# A question that leans on the statement before it: "My contract says .... Is that right?"
refers_back: is/isn't/was that, is this allowed/right/ok/okay/normal, do that/this, that/it/them ~ removed/changed/gone/deleted, allowed to $, kann das raus/weg, ist/geht/stimmt das, darf/dürfen/kann/können/muss er/sie/ich/man/der/die das, such, dagegen, what can/should/do i/we do, was kann/soll ich ~ tun
# After these, a question word or a verb carries on the same clause.
leads_on: >-
  know/ask/asking/tell/me/us/wonder/wondering/about/of/on/to/at/for/from/in/with/by/see/check/confirm/explain/understand/sure/idea/exactly/out/that/or/not,
  much/many/long/soon/far/big/often/early/low/else/time/times/day/days/date/dates/floor/documents/data/information,
  wissen/sehen/erläutern/mit/sagen/fragen/frage/mitteilen/gern/gerne/erklären/erfahren/interessieren/interessiert/auskunft/oder/viel/viele/lange/hoch/groß/weit/da/noch
courtesy: >-
  hi/hello/hey/hallo/moin/servus/namaste/dear/hiya/there/team/all/sir/madam/zusammen/good/morning/afternoon/evening/guten/tag/morgen/abend,
  sehr/geehrte/damen/herren/und/thanks/thank/danke/ok/okay/great/super/yes/ja/no/nein/sorry/please/bitte/well/quick/question/kurze/frage/_id
denial: not, no, don't, never, neither, nicht, kein*, weder
