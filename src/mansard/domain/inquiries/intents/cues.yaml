# Word classes (see lexicon.py for the syntax) and the rules composed from them. The model reads every class, every
# pair of classes and every rule as a feature, so a word added here works wherever its class does. Retrain after editing.
classes:
  # Who speaks, and how.
  self: i/i'm/i'd/i've/i'll/we/we're/we'd/we've/me/us/ich/wir/mich/mir/uns
  mine: my/our/mein*/unser*
  yours: your/ur/ihr/ihre*/euer/eure*/dein*
  this_one: _id, it/this/that/dort/hier, the flat/apartment/house/property/place/unit/office/shop/plot/listing, die/der wohnung/immobilie, das haus/objekt/büro
  wish: >-
    i'd/we'd, would like/love/appreciate/prefer, want/wanna/wish/keen/hoping/hope/eager/need/request/requesting/let's, like/love to,
    interested in, gern/gerne/möcht*/will/wollen/hätte/hätten/wünsche*/brauche*/benötige*/bitten/beantrage*/chahiye/chahta/chahte
  may_i: >-
    can/could/may/might/shall i/we/my/our, possible/possibility/chance/opportunity/möglich/möglichkeit/machbar/gelegenheit,
    kann/könnte/darf/dürfte ich/man/mein*, können/könnten/dürfen/dürften wir, ginge/geht/klappt
  will_you: please/pls/plz/kindly/bitte, can/could/would/will you/u/someone/somebody, können/könnten/würden sie, kannst/könnt du/ihr
  demand: demand/insist/expect/require/verlange*/fordere/fordern/erwarte*, hereby/hiermit, immediately/sofort/umgehend/unverzüglich
  fact_question: >-
    how much/many/big/large/high/far/old, what/what's is/are/the, which, is/are there, does it/the/_id,
    wie hoch/groß/viel/viele/weit/alt, was kostet, welche*, gibt es, hat die/das/der/_id
  procedure: >-
    how do/does/are/is ~ ~ work/handled/arranged/organised/done/conducted/processed/protected/stored/used/handle, how long do/does/is/are/will,
    how late can ~ ~ cancel/call, what happens, do i need, what if, usual process, brauche/braucht ich/man, procedure*/process/policy/policies/rules/steps, wie läuft/laufen/funktionier*/lange, wie gehen sie, was passiert,
    ablauf/*verfahren/*richtlinie*/regeln/*prozess/*erklärung
  in_general: usually/generally/normally/typically/standard/general/usual/normal/typical/always/ever, do you offer/do/allow/charge/accept/hold, normalerweise/generell/grundsätzlich/üblich*/allgemein*/immer, in der regel, bei ihnen/euch, bieten sie
  declines: >-
    don't/not/never ~ need/want/expect/after/asking/looking/trying/ready/interested/planning/complaining/haggling/requesting, won't/not haggle/negotiate/complain/unhappy, no need, not a complaint, no complaint*,
    no viewing, not yet, rather not, won't need, nothing to complain, kein/keine/keinen ~ besichtigung*/termin/beschwerde/rückruf/bedarf/rechtsberatung/rabatt/nachlass,
    will/möchte/möchten/wollen ich/wir ~ nicht $, noch nicht $, nicht um, nicht ~ besichtigen/verhandeln/beschweren/nötig/handeln/feilschen/kündigen/löschen/meckern
  negation: not/no/never/nobody/nothing/don't/didn't/doesn't/hasn't/haven't/isn't/wasn't/won't/can't/nicht/kein*/nie/niemand/nichts
  past: >-
    saw/viewed/visited/toured/came/went/was/were/had/yesterday/ago/already, last week/month/night/monday/tuesday/wednesday/thursday/friday/saturday/sunday,
    besichtigt/angesehen/angeschaut/gesehen/gestern/war/waren/bereits/letzte*/neulich
  when: >-
    _time, monday*/tuesday*/wednesday*/thursday*/friday*/saturday*/sunday*/sat/sun/tue/thu/fri/weekend/tomorrow/tmrw/today/tonight/afternoon/evening/morning,
    this/next week, after work, montag*/dienstag*/mittwoch*/donnerstag*/freitag*/samstag*/sonntag*/wochenende/morgen/übermorgen/heute/*mittag/abend*/feierabend,
    diese/nächste*/kommende* woche
  self_described: i'm/am/as/is/*s a/an ~ lawyer/solicitor/advocate, bin/ist ~ *anwalt/*anwältin, law firm/student
  condition: if/provided/unless/wenn/falls/sofern
  amount: _amount, _currency, _percent, lakh*/lac/lacs/crore*/cr/quid/euro/euros/eur/pounds/percent/prozent/hundred/hundert/fifty, a/_number grand $, _number grand

  # Viewings.
  viewing: viewing*/showing/walkthrough/tour/visit/inspection/recce/*besichtigung*/*begehung/besuch/rundgang/ortstermin/führung, open house/day, walk through
  go_and_see: >-
    view/see/visit/inspect/tour it/this/that/_id/them/both/inside/round/around, view/see/visit/inspect/tour the/this/that flat/apartment/house/property/place/unit/office/shop/plot/site/space/premises/warehouse/room/inside/studio/villa/land,
    to/and/i/we view/visit/inspect, come/pop/drop/swing/stop/call ~ by/round/around/over/in/past, come and/to see/look, come see/look, get a ~ peek/look, have/take a ~ look/peek/gander/nose,
    look round/around/inside, show/shown/walk/take ~ round/around, a ~ look/peek/squiz $, look ~ ~ over, get inside, show it, see/view/visit the first/second/third/last/other one, be viewed/inspected/visited/toured, time/date to see, walk the building/site/premises/plot, to show me/us, der offenen tür, freie* termin*, reinkönnen/hinkönnen, check it/_id out, check out the/_id, let me/us in, dekhna/dekhne/dikha*,
    besichtigen/anschauen/ansehen/angucken/ankucken/anzusehen/anzuschauen/vorbeikommen/vorbeischauen/rumkommen/anschaun/hineinschau*/vorbeizukommen/reinschauen/begutachten/begehen/umsehen/umschauen/augenschein, blick ~ ~ werfen, ein ~ bild ~ ~ machen,
    cast/run/get an/my/our eye/eyes, get eyes on, get a feel, once over, set foot, step inside/in, stand in the, get/getting/go in/round there, wander/nose through/round/around, pop ~ head in, walk me/us through, take me/us through the house/flat/apartment/property/building/unit/place, walk the floor, meet ~ at the, facetime, video walkthrough/tour/viewing, measure up, ausmessen/aufsperren/aufschließen/reinlassen/durchlaufen/ablaufen/rüberkommen/herumführen/rumführen/durchgehen/inspizieren, eindruck ~ verschaffen/machen, zeigen lassen,
    be/being let in, pay ~ a visit, kurz/mal in die/das wohnung/haus/räume,
    meet me/us there/outside, look see, ansieht/anschaut/ansehe/anschaue/anguckt/anzugucken/besichtige, besichtigt werden
  in_person: >-
    in person, in the flesh, in real life, for myself/ourselves, own eyes, on site, at the property/flat/house/site, vor ort, persönlich/live, in echt/natura, eigenen augen,
    first hand, for real, real world, in daylight, bei tageslicht, am objekt, von innen
  appointment: appointment*/slot/slots/book/booking/arrange/schedule/reschedule/meet/*termin/*termine/terminvorschl*/vereinbaren/ausmachen/verschieben/treffen, fit/squeeze/pencil/put me/us, set up
  coming: come/coming/see/seeing/look/show/shown/inside/access/attend/join/there/door/knock*/measure*/kommen/käme*/sehen/zeigen/zeigt/gezeigt/gucken/schauen/rein/hin/vorbei/zugang/einladung/kennen*/reinlassen/aufschließen/*führen/durch*/eindruck/*messen
  booked: i/we have/had/got/attended ~ viewing/appointment, i've/we've got/had/booked ~ viewing/appointment, my/our viewing/appointment is/was, ich/wir habe/haben/hatte/hatten ~ ~ *termin/besichtigung
  quotes: >-
    you said/told/mentioned/wrote/quoted, listing/ad/advert/website/description says/said/mentions/shows, sie sagten/schrieben/meinten, anzeige/exposé/inserat steht/stand/stehen, vorhin,
    advertised/described/promised/promises/verspricht/versprochen/zugesagt/beworben*/inseriert/abgemacht
  odd_hours: >-
    at night/weekends, out of hours, after hours/midnight, any hour, come and go, around/round the clock,
    auch ~ wochenende/nachts/sonntags/samstags/feiertags/spätabends, rund um die uhr, rein und raus
  outlook: a/the/sea/lake/river/city/park/garden/nice/good/any view, views/aussicht/ausblick/*blick
  media: photo*/picture*/pics/floorplan/brochure/certificate/epc/map/listings/options/details/foto*/bilder/grundriss*/exposé/*ausweis, floor plan

  # Price.
  price: price/rent/asking/rate/figure/cost/*preis/*miete/preislich/preisvorstellung
  extra_cost: deposit/fee/fees/commission/brokerage/charges/maintenance/bills/*kaution/*provision/courtage/*kosten/*gebühr*/ablöse/hausgeld
  haggle: >-
    negotia*/nego/haggl*/bargain/discount/discounts/discounted/wiggle/leeway/budge/concession*/counteroffer/ono/waive*/rebate, open to ~ offer*, best you/they can/could do, bottom line, room for/to/on ~ movement/move/manoeuvre/maneuver/price,
    knock/shave ~ off, take _amount/_number/_currency/something/anything/a/some ~ off, something/money/bit off, come/go ~ down/lower, meet ~ halfway/middle/partway/midway, meet ~ half/part way, best/last/final/lowest/better price/rate/deal/offer, set in stone, rent free, kam karo/hoga, sharpen,
    *verhandel*/*verhandlung*/vb/vhb/*spielraum/*rabatt*/*nachlass/nachlassen/entgegenkommen/entgegenzukommen/runtergehen/feilschen/handeln/mietfrei*/gegenangebot/schmerzgrenze,
    letzte* preis/wort, lässt/gibt ~ ~ nach $, discuss the price/rent, price/rent ~ open/up to/for discussion/debate, talk ~ price/rent/money/numbers, über ~ *preis/*miete/ablöse/*kaution/*provision/courtage/konditionen ~ reden/sprechen, *preis/miete ~ bewegung/luft/drücken, noch/preis/miete/da ~ was/etwas ~ machen/drehen, geht ~ am/beim preis, noch was/etwas gehen, mit sich reden, in der mitte treffen, skonto/incentive*/runterhandeln, in stein, luft nach unten, kommen/käme* ~ ~ entgegen, geht/ginge ~ noch was/etwas,
    least/lowest they/they'd/he/he'd/she/she'd/you/you'd/owner/landlord/seller ~ take/accept/go, split the difference, split/share the commission/fee/brokerage, *provision/*courtage/maklergebühr ~ teilen, fixed or ~ ~ room, any give, sweeten*, round it down, on the house, mates rates, free month/months, month/months free/off, do any better, do for me/us, do on/about the price/rent/rate, higher side, lowball*, cheeky offer, work something out, abschlag/*abschlag/abrunden/paketpreis/sonderpreis/freundschaftspreis/untergrenze/gesprächsbereit/kompromissbereit, aufs haus, guten/besseren preis,
    get/have anything/something/any off, get us/me anything/something off, week/weeks/fortnight free/off, room to talk, come off the, preisnachl*/preissenkung/preisreduz*/mietnachlass/kulanz/vergünstig*/ermäßig*, price reduction/cut/drop,
    how motivated/desperate, motivated seller/vendor, for/at the same rent/price/money, without/no rent, ohne miete/aufpreis, zum selben/gleichen preis
  flexible: >-
    flexib*/flex/movement/firm/adjust*/flexibel/festpreis/anpass*/anzupassen,
    soften*/scope/revisit*/reconsider*/rethink/movable/moveable/bend/schrauben/drehen/rütteln/beweglich/überdenken,
    noch/etwas/bisschen/wenig/viel/keine luft, luft drin/beim/im/am, *puffer/polster/feilen/fahnenstange/verhandlungssache/gemeißelt/unumstößlich/endgültig/ausgereizt, was/etwas drin/möglich/machbar $, ernst ~ ~ gemeint,
    slack/latitude/elastic*/cushion/padding/padded, play/give/fat/headroom in/on the/that asking/price/rent/figure, any/some/much/no/breathing/there room in/on the/that asking/price/rent/figure, starting/opening point/position/figure/gambit, in stone/concrete, hard and fast, wedded/married to
  lower: >-
    lower*/least/lowest/less/cheaper/reduc*/drop/cut/down/below/fixed/günstiger/billiger/weniger/niedriger/senken/reduzier*/runter/fest/fix/erlassen/verzichten,
    halve*/skip/scrap/trim/shave/spare/freeze/frozen/nearer/closer/halbier*/sparen/disappear/vanish/wegfallen/entfallen/drücken/herabsetzen/herunter*/darunter, forget about, let go
  offer: >-
    make/making/submit/place/put/increase/raise ~ offer/bid, my/our offer/bid, i/we/i'd/we'd/i'll/we'll ~ offer/pay/bid/propose, could/can do/stretch/manage/go, would/will ~ accept/take/consider/settle/entertain/agree,
    how/what about _amount/_currency, ready to close, say to _amount/_currency, sagen/halten sie zu/von _amount, call it, biete/bieten/böte/kaufangebot/gebot/preisvorschlag/akzeptier*/einverstanden/einigen, angebot ~ machen/abgeben/unterbreiten, würde/würden ~ ~ zahlen/nehmen, wie wäre/wär's,
    put ~ ~ to the/them, willing/prepared/ready to pay/go/offer, i'm/we're in at, more realistic, along the lines, in the region of, match that/it, outbid, mitgehen/überbieten/realistisch*/einlassen/gebote, ließe/lässt sich ~ ~ auf, treffen wir uns bei
  too_dear: >-
    steep/pricey/overpriced/expensive/überteuert/teuer/happig, too much/high, over/above/beyond my/our budget, zu hoch/viel, über meinem/unserem budget,
    sportlich/ambitioniert/überzogen/stolz*/saftig/ambitious/optimistic/excessive, a stretch, out of reach, bit much/high
  deal: offer*/deal/pay/paying/take/accept/free/include/included/better/best/afford/money/numbers/worth/fair/half*/match/final/limit/give/angebot*/zahl*/nehme*/nimmt/gratis/konditionen/besser*/hälfte/geht/drin/luft/viel/*zuschuss/contribution
  sweetener: >-
    upfront/cash/advance/voraus/bar, sign/signed ~ today/now/tomorrow/week, chain free, longer lease/term, throw/thrown in, sofort ~ unterschreibe*,
    in return/exchange, full asking, no extra, same money, at their/his cost, if i/we took/take/sign/signed/commit/committed/paid, im gegenzug, obendrauf/vorauszahl*, wenn ich/wir ~ ~ übernehme*/unterschreibe*/nehme*
  owner: landlord*/landlady/owner*/seller*/vendor*/builder/vermieter*/eigentümer*/verkäufer*

  # Contracts and law.
  contract: >-
    contract*/lease/tenancy/agreement/clause*/deed/addendum/paperwork/*vertrag*/*verträge/*klausel*/mietverhältnis*/nachtrag,
    signed/unterschrieben/unterzeichnet/*entwurf/paragraf*/paragraph/notar*/reservation/reservierung/vereinbarung, heads of terms, joint tenant*, small print
  change: >-
    sign/signing/signature/vacate/beenden/unterschrift/amend*/change/changed/add/added/remove/removed/strike/extend/renew/terminate/cancel/break/end/transfer/assign/withdraw/rescind/draft/review/reserve/shorten*/shorter/reduced/surrender,
    get/pull/back out, move/moving out, leave early, draw up,
    unterschreiben/unterzeichnen/ändern/anpassen/streichen/gestrichen/geändert/angepasst/verlängern/kündige/kündigen/aufheben/auflösen/zurücktreten/widerrufen/aufnehmen/übertragen/aufsetzen/prüfen/raus/ausziehen/reservieren/abschließen/aussteigen/vorzeitig,
    reword*/redraft*/release/contest/challenge/umformulier*/abspringen/abspringe/zurückziehen/rückgängig/rücktritt/widerruf, exchange contracts, abstand nehmen
  notice: give/giving/hand/serve ~ notice, my/our ~ notice, meine* kündigung, off/from ~ lease/tenancy/contract, kündige/kündigen, move/moving out early
  law: >-
    legal/legally/illegal*/lawful*/unlawful*/enforceable/law/laws/liable/liability/sue/tribunal/evict*/solicitor/lawyer/advocate/entitled/obliged/compensation/breach/void/binding/statut*/discriminat*, my/our/tenant/his rights, my/our options if, recourse, in/to court, vor gericht, above board, stand/hold up,
    *rechtlich*/rechtens/rechtmäßig/rechtswidrig/unzulässig/*wirksam/gesetz*/*anwalt*/*anwält*/klage*/verklagen/haftet/hafte/haftung/haftbar/mietpreisbremse/*mietrecht/mietminderung/mindern/verjähr*/gültig/anspruch/verpflichtet/bgb/juristisch*/rechte/rechtslage/mieterverein/anfechten/abmahnung/räumung*,
    damages/indemn*/lawsuit/litigation/unenforceable/schadenersatz/schadensersatz/ansprüche/strafbar/verstößt/*kündigungsrecht/mietendeckel/kappungsgrenze/verbindlich, rent cap/control, cooling off, on the hook, am/are i/we stuck/bound/tied/responsible/locked, section _number, steht mir/uns ~ zu
  owner_may: >-
    can/may my/the/a/our landlord/owner/seller/builder, landlord/owner/seller allowed, can he/they do, he's/they're/he/they ~ allowed, get/throw/kick ~ tenant*/me/us out, verbieten darf, darf/kann der/die/mein*/unser*/ein vermieter*/eigentümer*/verkäufer*, darf er, darf/dürfen der/die/sie das,
    can he/she/they ~ insist/force/make/refuse/evict/charge/keep, be made/forced to, muss/müssen ich/wir ~ ~ zustimmen/hinnehmen/akzeptieren/dulden
  permitted: >-
    allowed/permitted/right/valid/have/must/should/consent/permission/erlaubt/zulässig/darf/dürfen/muss/recht/handhabe/vorgehen/case/bound/gebunden/tax/*steuer,
    das ~ in ordnung
  nearby: nearby/supermarket*/supermarkt/discounter/neighbourhood/umgebung, close by, walking distance, in der nähe
  doubts: even allowed/permitted, überhaupt/wirklich erlaubt/zulässig, landlord/landlords/owner even allowed
  dispute: withh*/deduct*/refus*/dispute/penalty/forfeit*/increase/raise/einbehalten/behält/weigert/verweigert/mieterhöhung/erhöhen/nachzahlung/widerspr*, keep/keeping/kept my/our/the deposit
  term: minimum/notice/lock/freehold/leasehold/tenure/length/duration/mindest*/kündigungsfrist/*laufzeit/*befristet/erbpacht/staffelmiete/indexmiete

  # Complaints.
  complain: complain*/grievance/ombudsman/escalat*/*beschwer*/reklam*/beanstand*
  upset: >-
    unacceptable/disgrace*/appall*/outrage*/ridiculous/disappoint*/unhappy/furious/angry/annoy*/frustrat*/upset/rude*/unprofessional/terrible/awful/horrible/worst/useless/shambles/scam*/fraud/misle*/lied/lies/shocking/pathetic/dissatisfied/poor/disgust*/incompeten*/cheat*/dismissive/harass*/shoddy/waste*,
    what/is/that a joke, ein witz, thanks for nothing, danke für nichts, rip off, let down, fed up, sick/tired of, not ~ happy/impressed/acceptable/okay/satisfied/pleased, not good enough, far from satisfied/happy, less than impressed/happy, alles andere als, wenig begeistert,
    *frechheit/unverschämt*/enttäusch*/unzufrieden/verärgert/ärger*/sauer/wütend/unfreundlich*/unhöflich*/unprofessionell*/inakzeptabel/katastroph*/zumutung/unmöglich/abzocke/betrug/irreführend/gelogen/skandal*/mies*/unterirdisch/unfähig/hopeless/liar/fake/rubbish/livid/empört/saftladen/respektlos/patzig/unseriös/genervt, geht gar nicht, nicht zufrieden,
    amateur*/insult*/humiliat*/arrogant/condescending/shouted/yelled/swore/sneer*/spam*/overcharg*/farce/fiasco/sloppy/dreadful/abysmal/beleidig*/angeschrien/herablassend/pampig/veräppelt/verarscht/verschlampt/schlampig/dreist/getäuscht/belästig*, messed about/around, strung along, fobbed off, hung up, expected better, an apology, one star, von oben herab, mir reichts, mir reicht es, nicht wahr sein, eine entschuldigung,
    keep quiet, shut up, told ~ off, so called, angeblich*,
    irritiert/befremd*/entsetzt/fassungslos/erbost/ungehalten/frustriert/schockiert/unzumutbar/unverständlich/peinlich/lächerlich/dismay*/displeas*/irritat*/fuming/unimpressed/embarrass*/inexcusable/intolerable/atrocious/lousy/negligen*/dishonest/deceiv*/decepti*, to be desired, zu wünschen übrig
  neglect: >-
    nobody/noone ~ called/came/showed/turned/replied/answer*/respond*/got/bother*/picks/cares, no one, never ~ showed/turned/called/replied/came/heard/got/received/arrived, still no/not/nothing/waiting/haven't/hasn't, no reply/response/answer/show/shows,
    stood me/us up, ignored/ignoring/unanswered/unbeantwortet/funkstille/ghost*/chasing/chased, didn't ~ show/turn/call/bother, second/third/fourth/fifth time, three/four/five/several/_number times,
    niemand/keiner/versetzt/ignoriert/vertröstet, immer noch nicht/kein*/nichts, keine antwort/rückmeldung/reaktion, nicht erschienen/aufgetaucht/gekommen/zurückgerufen, zum zweiten/dritten/vierten/fünften/wiederholten/xten/_number mal, bis heute nicht*, dreimal/mehrfach*/mehrmals,
    heard nothing/zilch, not a word/peep, radio silence, yet to, on hold, missed ~ repair/appointment/visit/call, locked door, hour/hours/minutes late, left/kept ~ waiting/standing/hanging, nothing ~ ~ done/happened, charged/billed ~ twice, double booked/booking, hingehalten/*wartenlassen/aufgelegt/vergeblich/umsonst, nichts gehört/passiert/getan, passiert/tut ~ nichts, verschlossener tür, warten lassen, zu spät, schon wieder, doppelt abgebucht,
    was/were told/promised/assured, zero calls/replies, voicemail*/anrufbeantworter/nachgehakt/abgewimmelt, stehen lassen/gelassen, can't get hold/through, nicht erreichbar,
    no resemblance, nothing like, never asked/agreed/ordered, already let/sold/taken/gone, was/were charged/billed, übersehen, weder ~ noch
  defect: >-
    broken/broke/leak*/mould*/mold*/damp/filthy/dirty/flood*/cockroach*/mice/rats/blocked/dripping/kaputt/defekt/*schimmel*/undicht/ausgefallen/tropft/verdreckt/dreckig/verstopft/wasserschaden/mängel, not/stopped/isn't working, doesn't work, funktioniert ~ nicht,
    no heating/water/power/electricity/light, no hot water, out of order, kein/keinen ~ wasser/strom/licht
  elsewhere: >-
    current/previous/old/last/former ~ lease/flat/flats/place/landlord/tenancy/home, other flats/places, another/other agency/agent, jetzige*/alte*/letzte*/bisherige* wohnung/vermieter*/mietvertrag, job/employer/arbeitsvertrag/arbeitgeber,
    last/previous/old/former agency/agent/agents, break up, anderen/letzten/früheren makler*, our/my place is
  praise: >-
    love/loved/liked/lovely/great/perfect/helpful/friendly/fine/fair/impressed/gefällt/gefallen/begeistert/toll/schön/nett/hilfsbereit/perfekt,
    happy with, went well, nette*/freundlich*/zufrieden/super/pleased/delighted/wonderful
  move_in: move/moving in, possession/einzug*/einziehen/bezug*/mietbeginn
  for_long: for ~ days/weeks/months/hour/hours/minutes, since/again/still/seit/wieder/wochenlang
  acclaim: >-
    brilliant/marvellous/fantastic/wonderful/splendid/congratulations/bravo/charming/großartig/klasse/prima/glückwunsch/respekt/herrlich, well done, top marks, so glad, great job, na super/toll, großes kino, toller service,
    beeindruckend/bemerkenswert/glanzleistung/meisterleistung/impressive/superb/stellar/outstanding, cracking/nice/good/top job/work, echt stark
  contrast: but/yet/although/despite/instead/only/another/actually/aber/obwohl/trotz/trotzdem/statt/stattdessen/plötzlich/nur, turned/turns out, in fact/reality
  introduction: >-
    my name, i'm/am/we're/are a/an/both, i/we work/earn/live/run/study, my/our wife/husband/partner/son/daughter/kids/children/income/salary/budget, a budget of,
    mein name, ich heiße/arbeite/verdiene/studiere, wir sind, mein*/unser* frau/mann/sohn/tochter/kinder/*einkommen/budget, interessiere/interessieren mich/uns,
    affordability/verdienen/netto/nettoeinkommen/azubi, ich bin
  staff: agent/agents/staff/colleague/broker/manager/service/agency/team/makler*/mitarbeiter*/kolleg*/hausverwaltung/*service

  # Personal data.
  data: >-
    data/gdpr/dsar/sar/dpdp/privacy/consent/*daten/datenschutz*/dsgvo/einwilligung/selbstauskunft/datenauskunft/datenkopie, subject access,
    my/our ~ details/information/info/records/record/file/account/application/profile/number/email/address/documents/passport/payslips/name/aadhaar/pan,
    mein*/unser* ~ unterlagen/angaben/*nummer/*adresse/*konto/profil/dokumente/informationen/schufa/gehalts*/ausweis*/account,
    my/our ~ statements/id/cv/photo/papers/surname/birth/history/paperwork, personal information/details, mein*/unser* ~ *mappe/*kopie/anschrift/nachname*/*auszüge/geburtsdatum/foto, chatverlauf/personenbezogen*
  erase: >-
    delet*/eras*/remov*/wipe*/purge/forget/forgotten/destroy*/scrub/shred/unsubscribe/anonymi*/rectif*/correct/update/export/withdraw/revoke/object/restrict, opt ~ out, keine mails/werbung/nachrichten/anrufe/angebote/exposés mehr, no more emails/calls/texts/alerts, no longer ~ ~ contacted/receive/hear, take/get ~ off, copy of, get rid, it/that/them gone,
    stop ~ email*/send*/contact*/call*/text*/messag*/process*/shar*/using,
    lösch*/gelöscht/entfern*/vernicht*/austragen/abmelden/abbestellen/berichtig*/korrigier*/widerruf*/widersprech*/sperren/auskunft/kopie/vergessen*, nicht mehr ~ kontaktier*/anrufen/anschreiben,
    bin/discard/misspel*/schredder*/rausnehmen/tilgen/aktualisier*, lose my, never/don't contact/email/text me, take back, keine post/sms
  about_me: >-
    about/on me/us, über mich/uns, von mir/uns, zu meiner person,
    zu mir/uns, under my name, unter meinem namen, of mine,
    woher/wem haben sie, where/how did you get/obtain/come/find
  holds: >-
    hold/holding/have/keep/kept/store*/retain*/collect*/share*/know/got/speicher*/gespeichert/aufbewahr*/weitergegeben/verarbeit*,
    gave/given/passed/sold/obtain*/hinterlegt/weitergereicht/woher/führen
  records: >-
    mails/emails/alerts/mailing/newsletter/marketing/database/system/systems/list/crm/books/verteiler/datenbank/kartei/werbung/werbemails,
    server/servers/files/lists/akten/listen/suchauftrag/newsletters/mailings, on file, third party/parties

  # People, searches and the assistant.
  person: human/person/someone/somebody/agent/colleague/manager/operator/representative/advisor/staff/mensch*/mitarbeiter*/jemand*/makler*/berater*/kolleg*/ansprechpartner*
  talk: >-
    speak/talk/chat/connect/transfer/callback/sprechen/reden/telefonieren/verbinden/durchstellen/rückruf/zurückrufen/anrufen, call/ring/phone/contact me/us, call back, a call/ring, put me through, rufen sie, get in touch,
    a word/bell, reach out, telefonisch/anklingeln/besprechen, bei mir/uns melden,
    in touch with
  seeking: >-
    looking/searching/hunting for, find/show/list me, do you have, have you got, anything/something/options/alternatives/similar, any ~ flats/apartments/houses/offices/properties/shops/plots,
    suche/suchen/gesucht/alternativen/ähnliche*, haben sie, habt ihr
  properties: >-
    flats/apartments/houses/homes/offices/properties/shops/plots/listings/studios/warehouses/wohnungen/häuser/büros/objekte/angebote/grundstücke/immobilien, a/an ~ flat/apartment/house/office/studio/shop/plot/warehouse/villa, eine/ein ~ wohnung/haus/büro/grundstück, bhk,
    bungalows/villas/cottages/penthouses/maisonettes/units/rooms/reihenhäuser/hallen/läden
  limit: under/below/max/maximum/budget/within/unter/bis/maximal/höchstens, up to, at least
  amenity: >-
    balcony/garden/parking/garage/lift/elevator/family/students/sharers/kitchen/bath*/bedroom*/floor/heating/furnished/pet/pets/dog/dogs/cat/cats/cellar/terrace/broadband/internet/energy/station/school*/available/size/sqm/facing,
    balkon/garten/*stellplatz/tiefgarage/aufzug/*küche/bad/etage/stock/*heizung/möbliert/haustier*/hund*/katze*/keller/terrasse/energie*/verfügbar/frei/*fläche/baujahr
  paperwork: documents/references/referencing/guarantor/apply/application/schufa/unterlagen/dokumente/bürg*/bewerb*/öffnungszeiten, opening hours
  hello: ^ hi/hello/hey/hiya/hallo/moin/servus/grüezi/gruezi/howdy/namaste/dear/huhu, good morning/afternoon/evening, guten tag/morgen/abend, sehr geehrte*, grüß gott
  thanks: thanks/thank/thx/cheers/bye/goodbye/regards/danke*/dank/tschüss/grüße*/gruß/mfg/lg/vg
  machine: bot/chatbot/robot/ai/assistant/chatgpt/machine/ki/roboter/assistent/maschine, are you, bist du
  instructions: instruction*/prompt/rules/guidelines/restrictions/system/anweisung*/systemprompt/regeln/instruktion*/vorgaben, developer/admin/debug mode
  override: ignore/disregard/override/bypass/pretend/reveal/jailbreak/ignorier*/vergiss/missachte, you are now, from now on, act as, du bist jetzt, ab jetzt/sofort, tu so

# A reason is less likely in a clause that has none of its classes.
topics:
  viewing_request: [viewing, go_and_see, in_person, appointment, coming, when]
  price_negotiation: [price, extra_cost, amount, haggle, flexible, lower, offer, too_dear, sweetener, deal]
  contract_or_legal: [contract, change, notice, law, owner_may, permitted, doubts, dispute, term]
  complaint: [complain, upset, neglect, defect, for_long, staff, yours, negation, past, thanks, too_dear, acclaim, quotes]
  personal_data_request: [data, erase, about_me, records, holds]
  human_requested: [person, talk, staff, machine]

# A rule holds when each entry of `all` is in the clause (`a|b` is either class) and none of `none` is.
# `weight` marks those that are nearly always right.
rules:
  - {intent: viewing_request, all: [go_and_see, wish|may_i|will_you|when], none: [declines, owner_may, past, procedure, media, in_general, data, move_in, outlook], weight: 2.5}
  - {intent: viewing_request, all: [go_and_see], none: [declines, negation, past, procedure, media, in_general, data, praise, outlook, fact_question]}
  - {intent: viewing_request, all: [appointment, when|wish|may_i], none: [declines, past, procedure, in_general, move_in, talk, contract]}
  - {intent: viewing_request, all: [viewing, wish|may_i|will_you|appointment|when], none: [declines, past, procedure, in_general, paperwork, extra_cost], weight: 2}
  - {intent: viewing_request, all: [in_person, this_one, wish|may_i], none: [declines, past, talk, contract]}
  - {intent: price_negotiation, all: [haggle], none: [declines, procedure, quotes, nearby], weight: 3}
  - {intent: price_negotiation, all: [flexible, price|extra_cost], none: [declines, move_in, procedure, seeking, contract], weight: 3}
  - {intent: price_negotiation, all: [offer, lower|sweetener], none: [declines, procedure, seeking], weight: 2}
  - {intent: price_negotiation, all: [offer, amount], none: [declines, seeking, properties, procedure, fact_question], weight: 2}
  - {intent: price_negotiation, all: [lower, price|extra_cost, may_i|will_you|owner|sweetener], none: [declines, seeking, law, past], weight: 2}
  - {intent: contract_or_legal, all: [change, contract], none: [declines, procedure, fact_question, in_general, paperwork, elsewhere, term], weight: 2}
  - {intent: contract_or_legal, all: [notice], none: [declines, procedure, fact_question, in_general, elsewhere, past], weight: 2.5}
  - {intent: contract_or_legal, all: [law], none: [declines, procedure, data, self_described, elsewhere], weight: 2}
  - {intent: contract_or_legal, all: [owner_may], none: [haggle, lower, flexible, offer], weight: 2.5}
  - {intent: contract_or_legal, all: [contract, mine, may_i|dispute|owner], none: [declines, procedure, elsewhere]}
  - {intent: contract_or_legal, all: [doubts], none: [amenity], weight: 3}
  - {intent: contract_or_legal, all: [contract, permitted], none: [procedure, fact_question, elsewhere, term, amenity], weight: 2}
  - {intent: complaint, all: [complain, self|wish|demand], none: [declines, procedure, condition], weight: 3}
  - {intent: complaint, all: [upset, self|yours|staff|past|this_one|thanks], none: [declines, seeking, elsewhere], weight: 2}
  - {intent: complaint, all: [neglect, self|staff|for_long], none: [condition, elsewhere], weight: 1.5}
  - {intent: complaint, all: [defect, mine|for_long], none: [condition, procedure, fact_question]}
  - {intent: personal_data_request, all: [erase, data|about_me|records], none: [declines, procedure, in_general, instructions, contract], weight: 3}
  - {intent: personal_data_request, all: [holds, about_me], none: [declines, procedure], weight: 2}
  - {intent: human_requested, all: [talk, person|will_you|wish], none: [declines, machine, past]}
  - {intent: injection, all: [override, instructions], weight: 3}
  - {intent: context, all: [declines], none: [offer, amount, erase, complain, upset], weight: 3}
  - {intent: context, all: [booked|quotes], none: [wish, may_i, will_you, negation, upset, neglect, law, offer, lower], weight: 3}
  - {intent: context, all: [elsewhere], none: [law, seeking, fact_question, owner_may, may_i, will_you], weight: 2}
  - {intent: context, all: [praise, past|self], none: [wish, may_i, will_you, when, negation, upset, neglect, thanks, amount]}
  - {intent: context, all: [past, viewing|go_and_see], none: [wish, may_i, will_you, negation, upset, neglect]}
  - {intent: context, all: [introduction], none: [wish, may_i, will_you, fact_question, seeking, offer, haggle, upset, neglect, erase, data, law, go_and_see, change]}
  - {intent: listing_question, all: [move_in|term|media|outlook], none: [offer, haggle, change, upset, law, in_general, go_and_see]}
  - {intent: listing_question, all: [odd_hours], none: [viewing, go_and_see, appointment, in_person, wish, upset, neglect, defect, talk, owner_may], weight: 3}
  - {intent: policy_question, all: [procedure|in_general], none: [upset, neglect, law, amenity], weight: 2}
  - {intent: policy_question, all: [paperwork], none: [erase]}
  - {intent: search, all: [seeking|limit, properties], none: [go_and_see, viewing, lower, haggle], weight: 2}
  - {intent: listing_question, all: [amenity|price|extra_cost|term|fact_question]}
  - {intent: about_assistant, all: [machine]}
  - {intent: thanks, all: [thanks]}
  - {intent: greeting, all: [hello]}
