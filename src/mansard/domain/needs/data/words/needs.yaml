# The words from which rules.yaml builds the needs that a tool meets.

# Getting about
accessible: >-
  accessible/accessibility/ada, barrier free, part m, document m, din _amount, universal design,
  reduced/limited mobility, barrierefrei*/barrierearm*/barrieren/behindertengerecht*
disabled: disabled/disability/disabilities/handicap*/behinderung/behindert*/schwerbehindert*/mobilitätseingeschränkt*
walks_badly: >-
  crutch*/cane/arthriti*/parkinson*/sclerosis/stroke, amputee/prosthe*/unsteady/wobbly/limp, walking stick*, a stick,
  bad/dodgy/weak/new/replaced/sore/broken knee*/hip*/leg/legs/ankle, my/his/her knees/hip/hips/legs,
  hip/knee replacement/surgery/operation/op, mobility issue*/problem*, trouble/difficulty/struggles/struggle walking,
  can't/cannot/barely/hardly walk/climb, has/have ms, leg in plaster, krücke*/gehstock/gehbehinder*/arthrose/rheuma,
  schlaganfall/prothese/hüft*/knieop*/knieprobleme/gips*, sturzgefahr, am stock, schlecht zu fuß,
  kaputte*/schlechte*/meine/neues knie, schlecht/kaum laufen/gehen, mnd/dystrophy/copd/palsy/osteoporosis/vertigo,
  motor neurone, heart/lung condition, multiple sklerose, herzschwäche/kurzatmig*
step_free: >-
  stepfree/stepless/stairless, step/stair free, level access/entry/entrance/route/throughout, one/single/same level,
  zero step, no/without/avoid ~ step/steps/stairs/thresholds/staircase,
  stufenlos*/stufenfrei*/schwellenlos*/schwellenfrei*, ebenerdig*/treppenfrei*,
  ohne/keine ~ stufe/stufen/treppe/treppen/schwellen/treppensteigen, einer ebene, roll/wheel/push ~ straight/right,
  without climbing/lifting, ground floor only, nur ~ erdgeschoss
steps: >-
  step/steps/stair/stairs/staircase*/threshold*/doorstep, ramp/ramps/kerb/curb, change*/difference* of/in level,
  level change*, *stufe/*stufen/*treppe/*treppen/treppensteigen, *schwelle/*schwellen/*rampe/*rampen/absatz/absätze,
  höhenunterschied*
lift: lift/lifts/elevator*, *aufzug/*aufzüge/aufzugs/fahrstuhl*
upstairs: upstairs/climb/climbing/steigen/hochsteigen, nach oben
hard: >-
  can't/cannot/unable/struggle*/hard/difficult/trouble/avoid/without/manage/trip/trips/tripping/problem,
  nicht/schwer/schaffe*/schafft/mühe/mühsam/stolper*/vermeiden
door: >-
  door/doors/doorway*/doorframe*/opening/openings, entrance/entrances, tür/türe/türen/türrahmen/türöffnung*/durchgang,
  durchgänge/eingang, haustür*/badtür*/*zimmertür*/wohnungstür*/eingangstür*,
  innentür*/küchentür*/balkontür*/toilettentür*/bürotür*, terrassentür*/kellertür*,
  türpfosten/türzarge*/zargen/jambs/doorpost*
door_width: >-
  door/doorway/opening/clear width/widths/clearance*/sizes, width/widths of ~ @door, how wide/narrow ~ ~ @door,
  narrowest/widest/tightest @door, measure ~ @door, türbreite*/durchgangsbreite*/türmaß*/durchgangsmaß*,
  lichte* breite*/weite, wie breit/schmal ~ ~ @door, schmalste*/engste* @door, breite der/aller @door
wide: >-
  wide/wider/width/widths/narrow*/tight/broad/clearance, squeeze/cm/mm/inch/inches,
  breit*/schmal*/eng/enge/engen/zentimeter, enger/engste*
corridor: corridor*/hallway*/hall/passage*/flur/flure/fluren/gang/gänge/diele
turning: >-
  turning circle*/space*/radius/area*/room/diameter, room/space to turn/spin/swing/rotate/pivot/manoeuvre/maneuver,
  turn/spin/swing/turning ~ round/around, u turn, three point turn, manoeuvring/maneuvering space/room,
  wendekreis*/wendefläche*/wenderadius/bewegungsfläche*, wendeplatz/wendemöglichkeit*/rangierfläche*/drehfläche*,
  platz zum wenden/drehen/rangieren/umdrehen, reverse/reversing/back/backing out, out backwards, rückwärts,
  eigene achse, three sixty, clear floor space
turn_verb: turn/turning/spin/rotate/pivot/swivel/manoeuv*/maneuv*, wenden/drehen/umdrehen/rangieren/manövrieren

# Moving things
carry: >-
  fit/fits/fitting/carry/carried/carrying/haul*/lug, hoist*/deliver*/squeez*/manoeuv*/maneuv*/move/moved,
  moving/bring/bringing/jam/jams/stuck/wedged/transport*, clear/dismantl*/disassembl*/movers,
  get/gets/got/getting/go/goes/going/make/makes/take/come/pass ~ ~ in/into/up/upstairs/through/round/around/down/inside/out/past,
  coming with, comes with/too/along, room/space for, passt/passen/*passt/*tragen/*bekomm*/*krieg*/liefer*,
  geliefert/*bringen/*schaffen/mitnehmen/stecken*/zerleg*, umzug/durch/hinein/rein/hoch/hinauf/rauf/hinunter, runter,
  um die ecke/kurve, muss/soll/kommt/zieht mit, platz für
fits: fit/fits/passt/passen/reinpasst/hineinpasst/durchpasst
on_the_way: >-
  fit/fits/go/get/pass/carried/carry/squeeze ~ through/round/around/up/upstairs/down,
  fit/fits/go/get ~ in/into the lift/elevator, durch ~ tür/türen/treppenhaus/flur/haustür, um die ecke/kurve,
  treppe hoch/hinauf/rauf/runter/hinunter, in den aufzug/fahrstuhl
takes_a_thing: >-
  get/getting/carry/carrying/haul/hauling/bring/bringing/fit/lug/take/move/moving/squeeze a/an/my/our,
  bekomme*/kriege*/bekommt/kriegt ich/wir/man mein*/unser*/ein*
indoors: >-
  up/down to/into the, upstairs/downstairs, up/down the stair*, through the, into the, hoch/rein/hinein/hinauf/runter,
  nach oben, durch die/das, ins
removers: >-
  movers/removalist*/möbelpacker/spedition/umzugsfirma, umzugsunternehmen/möbellift,
  removal/delivery firm/men/company/crew/team
bulky: >-
  bulky/oversized/huge/massive/enormous/antique/heavy/box, sperrig*/riesig*/schwere*/antik*,
  _number/_amount ~ x/by/mal _number/_amount
owns: own/owns/have/has/got/inherited/bought/ordered/with, habe/haben/besitze*/geerbt/gekauft/bestellt/mit

# Fire
fire: >-
  fire/fires/blaze/flames/ablaze/alight/burning/burns, firesafe*, brand/brandes/brands/brandfall*/brandschutz*,
  brandsicher*/feuer/feuers/feuerfall/brennt/brennen, brennende*/flammen/*brand/brandausbruch,
  catch/catches/caught light, goes/went up in, explod*/ignit*/entzünd*/explodier*
emergency: >-
  emergency/emergencies/alarm/notfall*/ernstfall/gefahr/gefahrenfall,
  feueralarm/brandalarm/drill/räumungsübung,
  räumen müssen/muss
exit: >-
  egress/evacuat*/exits, escape/exit route*/path*/distance*/stair*, fire/emergency/nearest/second/an exit,
  fire escape*/trap, means of escape, way/ways out, travel distance*, dead end corridor*/hall*, dead ends,
  fluchtweg*/rettungsweg*/notausg*/evakuier*/räumung, entfluchtung/fluchttreppe*/stichflur*,
  fluchtmöglichkeit*/ausgänge*, zum/nächsten/zweiten/zweiter ausgang, ins freie,
  clear/empty the building/floor/office/premises, everyone/everybody out, gebäude ~ räumen/geräumt,
  one/single/second/another/other way/route down, the/an exit, zweite*/einen/andere* weg nach unten/draußen
get_out: >-
  escape/escaping/flee/route/routes/ausweg/exit/trap, trapped/rescue*/outside/safety,
  get/gets/getting/got/make/climb*/crawl*/jump ~ out, leave the building/house/flat,
  *raus*/hinaus*/flieh*/flücht*/flucht/entkomm*/retten, gerettet/rettung/eingeschlossen/falle/draußen/verlassen,
  *klettern/aussteigen/ausstieg
window: window/windows/skylight*/velux/*fenster/*fenstern/lichtschacht*
escape_window: >-
  escape/egress/rescue/emergency window*/opening*, window well*, legal/lawful/conforming ~ bedroom*,
  legally ~ ~ bedroom*/sleep, rettungsfenster*/fluchtfenster*/notausstieg*/anleiter*
how_far: >-
  how far, how many metres/meters/feet, distance/distances, longest/längste* way/route/walk/weg, wie weit,
  wie viele meter, entfernung
egress: egress/notausstieg
below_ground: basement*/cellar*/keller*/souterrain
lawful: code/compliant/comply/complies/regulation*/regs/legal/irc/bauordnung/vorschrift*/zulässig
sole: single/only/another/second/other/alternative/einzige*/zweite*/andere*
climb: >-
  climb*/crawl*/escape/escaping/egress/rescue*/ladder, get/gets/fit ~ out,
  *klettern/aussteigen/ausstieg/flieh*/flucht*/flücht*, retten/rettung*/entkomm*/raus/rauskomm*/drehleiter
preplan: >-
  preplan*/preincident, pre plan*/incident/fire, fire flow, incident/tactical/attack/response plan*/sheet, size up,
  premises information, needed water, water ~ ~ fight/extinguish, gpm, hose*,
  feuerwehrplan*/feuerwehrpläne/*einsatzplan*, einsatzpläne/löschwasser*/einsatzvorbereitung,
  objektplan/objektkunde/löschangriff/angriffsweg*, einsatzunterlage*,
  flow/water/litres/gallons ~ ~ knock/extinguish/fight, knock down a/the fire, response sheet*, run card*, hydrant*
briefing: >-
  brief*/sheet/summary/layout/overview/know/hazards, arriv*/respond*/attend*/plan/handout/übersicht/wissen,
  unterlagen/anrück*/einsatz/gefahren*/lageplan
smoke: >-
  smoke/smoky/fumes/untenable/tenab*/flashover/aset, breathable, rauch/rauchs/rauches/rauchausbreitung/rauchgas*,
  rauchsimulation*/rauchentwicklung/rauchschicht, verrauch*/qualm*/verqualm*/brandsimulation*/brandrauch, rauchfrei,
  egress/escape time, safe egress, unsurvivable/asphyx*/suffocat*/erstick*
spread: >-
  spread*/simulat*/fill/fills/minutes/seconds/survivable, model, how long/fast/quickly/soon, how much time,
  enough time, in time, *breitet/ausbreit*/simul*/minuten/sekunden/rechtzeitig, wie lange/schnell, viel zeit
doors_shut: >-
  door/doors ~ closed/shut/open, closed/shut/closing/shutting ~ ~ door/doors, geschlossene*/offene* ~ tür/türen,
  *tür/*türen ~ geschlossen/zu/offen/schließen
time_left: >-
  spread*/simulat*/minutes/survivable, how long ~ ~ have/before/until/got, much/enough time,
  ausbreit*/breitet/simul*/minuten, viel zeit, wie lange ~ zeit/bleibt/haben

# Weather
storm: >-
  storm/storms/tornado*/twister*/hurricane*/cyclone*, typhoon*/gale/gales/windstorm*/derecho/thunderstorm*, supercell*,
  high/strong/severe/extreme/violent wind/winds/weather, funnel cloud, category _number,
  sturm/sturms/stürme*/sturmwarnung/sturmschutz/sturmtief, sturmböen/*sturm/orkan*/hurrikan*/unwetter*/windhose,
  taifun/zyklon, cat _number, landfall/windstärke/böen/gusts
shelter: >-
  shelter/sheltering/refuge/hunker*, safe/safest/interior/windowless room/spot/place, take cover, ride ~ out, board up,
  sirens, schutzraum*/schutzräume*/zuflucht*, schutz suchen/finden, sicherste* raum/ort/platz/zimmer
flood: >-
  flood*/inundat*/submerged/underwater, surge, under water, water level*/line, high water,
  burst*/break*/over/top* its/their/the banks, of water, *hochwasser*/flut/sturmflut*/sturzflut*/jahrhundertflut,
  überflut*/überschwemm*/geflutet/wasserstand*/pegel, pegelstand/deichbruch/absaufen/säuft, unter wasser,
  über die ufer, land unter, läuft/laufen/liefe ~ ~ voll, vollläuft/volllaufen/vollgelaufen,
  sandbag*/floodplain/sandsack*/sandsäcke*, feet/foot/metre*/meter*/cm/inches standing, knee/waist/ankle deep,
  knietief/hüfthoch/kniehoch, king/spring/high tide/tides, go/goes/going under, sea level*, meeresspiegel*,
  absäuft/abgesoffen/flussaue/überschwemmungsgebiet*
downpour: cloudburst/downpour*/monsoon/starkregen*/wolkenbruch/dauerregen, heavy/torrential rain*
rises: >-
  rise/rises/rising/rose/risen/overflow*/breach*/fails, swell*/reach*/deep/metre*/meter*/feet/foot/cm/inches, wet/dry,
  come/comes/came/get/gets/got/pour* in/up/over, steig*/stieg*/ansteig*/bricht/eindring*/dringt/tritt,
  steht/nass/trocken/erreicht/kommt

# The record and the plan
advert: >-
  calls/describes/bills/advertises itself, let/rental/hotel/website/site/host says/say/claims,
  listing/listings/ad/ads/advert*/brochure/particulars, listed/marketed/description/claim/claims/claimed/stated,
  declared/register/registry/record/records/paperwork, promis*/rightmove/zillow/zoopla,
  agent/landlord/seller/vendor/owner/broker/realtor/they/lease/contract/applicant/policyholder/developer ~ say/says/said/told/swears/insists/calls/call/reckons/states/quotes/quoted/gives/tells/lying,
  sold/described/billed as, supposed to, supposedly/allegedly, on paper/file,
  anzeige/*anzeige/exposé*/inserat*/inseriert/annonce, beworben*/angegeben*/angabe/angaben/*angabe/angeblich*,
  versproch*/verspricht/behaupt*/angepriesen, ausgeschrieben*/beschreibung/immoscout,
  makler*/vermieter*/verkäufer*/eigentümer* ~ sagt/meint/schreibt/spricht/nennt/gibt,
  laut vertrag/mietvertrag/makler*/vermieter*/verkäufer*/antrag/akte/unterlagen, im mietvertrag/kaufvertrag/antrag,
  marketing/selling/calling/letting it as, paying ~ for/on _number/_amount, zahle/zahlen ~ für _number/_amount,
  vermieter*/makler* rechnet/berechnet, agent/landlord/seller ~ counted/included/measured
doubt: >-
  really/actually/true/truly/truth*/accura*/honest*, correct/verif*/match/matches/agree/agrees/tally/tallies,
  exaggerat*/inflat*/overstat*/lie/lies/lying/mislead*, discrepan*/genuine*/believe/trust/doubt*/suspect,
  suspicious/cheat*/fudg*/confirm, add/adds/stack/stacks/hold/holds/stand/stands up, back*/bear* ~ up/out,
  that/this right, against the, fact check, feels/felt/looks/looked/seems/seemed ~ smaller,
  wirklich/tatsächlich*/stimmt/stimmen/wahr/korrekt, übertr*/geschönt/gelogen/lügt/geschummelt/schummel*,
  abgleich*/übereinstimm*/überein/nachrechn*/nachmess*, nachprüf*/abweich*/ehrlich*/glaube*/zweif*/bezweif*, zutreff*,
  wirkt*/kommt ~ kleiner, vermute/verdacht/reckon, zu viele/viel quadratmeter/qm/fläche
verify: verif*/check/compare/cross/right/prüf*/überprüf*/vergleich*/kontrollier*
record_check: record check, woflv/wohnflächenverordnung/wohnflächenberechnung, ansi
area: >-
  sqm/sqft/m2/m²/footage/floorspace/gia, square metre*/meter*/feet/foot, sq m/ft/feet,
  floor/living/total/usable/internal/gross/net/stated/advertised area/areas/space, the area of, _number/_amount m $,
  qm/quadratmeter*/wohnfläche*/nutzfläche*/gesamtfläche, grundfläche/fläche/flächen/flächenangabe*/bürofläche
wishes: need/needs/want/wants/looking/require/brauche*/suche*/möchte*/benötige*
at_least: >-
  at least/most, minimum/mindestens/wenigstens, more/less/bigger/larger/smaller than,
  over/under/über/unter _number/_amount, größer/kleiner als
rooms: >-
  room/rooms/bedroom*/beds/bathroom*/storey*/stories/floors/levels/toilets, _number/two/three/four/five bed,
  zimmer/*zimmer/zimmern/raum/räume/räumen/bäder/etagen/geschosse/stockwerke/vollgeschoss*/*zimmerwohnung
one_room: kitchen/lounge/study/basement/cellar/attic/balcony/küche/bad/keller/balkon/dachboden
home: flat/apartment/house/place/home/building/property/office/it/unit/wohnung/haus/gebäude/objekt/büro/sie/es
claimable: >-
  @area, @rooms, @step_free, @accessible, @wheelchair, @lift, balcony/terrace/garage/cellar/basement/size/big/smaller,
  balkon/terrasse/keller/größe/groß/kleiner
count: >-
  how many ~ @rooms, how many ~ doors, number of ~ @rooms, count/list ~ ~ @rooms,
  room count/list/schedule/sizes/size/dimensions/areas/inventory/census/breakdown,
  room by room ~ size*/area*/breakdown/list, schedule of accommodation/areas/rooms, wie viele ~ @rooms,
  wie viele türen, wieviele ~ @rooms, anzahl ~ @rooms, zähl* ~ ~ @rooms, liste/auflistung/aufstellung ~ @rooms,
  raumliste/raumbuch/raumgröße*/zimmergröße*/zimmerzahl, zimmeranzahl/raumprogramm/flächenaufstellung, raumaufteilung,
  room/bedroom each, room/bedroom of their/his/her own, own room/bedroom, enough rooms/bedrooms, eigenes zimmer,
  genug zimmer/räume/schlafzimmer, an zimmern/räumen
how_big: >-
  how big/large/small/spacious/roomy, what/what's ~ size/sizes, sizes/dimensions/measurements, size of each/every/the,
  big/large enough, biggest/largest/smallest/bigger/larger, how much space/room, wie groß/klein/geräumig,
  größe/größen/maße/abmessungen/größte*/kleinste*, wie viel platz
overview: >-
  overview/rundown/layout, tell me about this/these/the @home, describe/summarise/summarize this/these/the,
  basic/key facts/figures/numbers/stats, überblick/übersicht/eckdaten/steckbrief/kennzahlen, aufteilung,
  break ~ ~ down, breakdown

# Pictures, changes and cities
panorama: >-
  panorama*/360s/panoramic/pano/panos/photosphere*/rundumbild*, rundumfoto*/rundumaufnahme*/kugelpanorama*/*panoramen,
  _amount ~ photo*/image*/picture*/tour/view*/shots/foto*/bild*/aufnahme*/rundgang/ansicht*,
  virtual/virtuelle* tour/walkthrough/rundgang, the walkthrough, den/im/dem rundgang
picture: >-
  photo/photos/photograph*/picture/pictures/pics/image, images/imagery/foto/fotos/bild/bilder/bildern/aufnahmen,
  innenaufnahmen
look: >-
  look/see/spot/show/shows/visible/scan/read/check, inspect/examine/through/review/*sehen/sieh*/schau*,
  *schauen/erkenn*/zeig*/sichtbar/prüf*/*werten/werte
fitting: >-
  grab/support bar*/rail*/handle*, handrail*/banister*/extinguisher*/rugs, smoke/fire alarm*/detector*,
  walk/roll in shower, level shower, trip hazard*, haltegriff*/stützgriff*/handlauf/handläufe/rauchmelder*,
  rauchwarnmelder*/feuerlöscher/stolperfalle*, bodengleiche*/ebenerdige* dusche
alter: >-
  widen*/enlarg*/relabel*/rename*/undo, edit/change/update/correct/modify ~ plan,
  add*/install*/build*/built/put/putting ~ ~ ramp, verbreiter*/umbenenn*/rückgängig,
  plan/grundriss ~ ändern/anpassen/korrigieren, rampe ~ ~ *bauen/anbringen/anlegen
whole_city: >-
  sämtliche*/alle/allen gebäude*/häuser*/objekte* in, gebäude*/häuser*/buildings/homes ~ unserer/our stadt/gemeinde/city/town,
  citywide/rollup/townwide, city/town/borough/county/portfolio wide, roll up,
  across/throughout ~ city/town/borough/municipality/portfolio/stock,
  whole/entire city/town/borough/municipality/portfolio/stock,
  every/all/each ~ ~ in the/our city/town/borough/municipality, the city's, housing/building stock,
  stadtweit*/stadtübersicht/stadtgebiet*/gebäudebestand*, gesamtbestand,
  ganze*/gesamte* stadt/bestand/gemeinde/portfolio, alle*/sämtliche* ~ ~ der/unserer stadt/gemeinde
all_of: whole of, across/throughout/ganz, for/in/over all of
rank: >-
  rank*/league/worst/prioriti*/total/totals/aggregate*, across/overall/tally/sort/sorted/share/percentage,
  overview/summary/most/least, how many ~ ~ buildings/homes/properties/houses/blocks/flats,
  rangliste/rangfolge/ranking/reihenfolge/sortier*, prioris*/insgesamt/summe/anteil/übersicht/überblick,
  schlechtesten/meisten/stärksten/ganz, wie viele ~ gebäude/häuser/objekte/wohnungen, first $, zuerst/vorrangig
many_buildings: >-
  buildings/homes/properties/houses/blocks/flats, portfolio/stock/sites/everything,
  every/each building/property/house/block, gebäude/gebäuden/häuser/häusern/objekte/objekten,
  wohnungen/liegenschaften/bestand/immobilien

# A word that starts one of these does not have its usual sense here.
figurative: >-
  flood*/bathed with/in/of ~ light/sun/sunlight/daylight/sunshine/offers/calls, floodlight*/floodlit, flood light*,
  storm surge, fire place/pit, brand new/name, step by/daughter/son/mother/father/children/kids,
  steps away/to/from ~ station/shops/beach/park/bus/tube/buy/apply/rent, window of, smoke alarm*/detector*/free/smell*,
  fire alarm*/extinguisher*, accessible by/via/from ~ bus/train/car/public/tube/transport/motorway,
  piano lesson*/teacher*/practice/tuner, desk job, listed building/status, record of/for ~ crime*/burglar*,
  of water pressure/damage/heating, lichtdurchflutet*/sonnendurchflutet*, lift noise, exit fee*/clause*/strategy,
  way out of ~ lease/contract/budget/price, turn ~ ~ into/on/off/up/down, rauch ~ nachbar*, bus/bike shelter,
  tide mark*/line*
# Nor have both words of these.
figurative_pair: >-
  next/first/legal step/steps, few steps ~ station/shops/beach/park, dog/keen/hill walker,
  play/plays/playing/practise/practice/practising/teach piano, cigarette/tobacco/wood/cannabis/barbecue smoke,
  neighbours/neighbors/they/i/we/to smoke, wood/log/open/gas/forest/bush/wild fire/fires, wood/log burning, next door,
  easily accessible, motorway/highway exit*, noise level*, ice/snow/dust/hail storm*, perfect storm,
  criminal/track/service record*, grade listed, exhaust/traffic/paint/diesel fumes, spiele/spielt/übe/übt klavier,
  nächsten/nächste stufe, offenes feuer, linken/rechten flügel
