# Needs that no tool meets. Each has its sentence under `cannot` in the wording, and more words in rules.yaml's `topics`.
noise: >-
  noise*/noisy/noisi*/loud*/quiet*/soundproof*/acoustic*, decibel*/hear/overhear/peaceful/racket,
  sound insulation/proof*/travel*/carry/carries, thin walls, walls ~ thin, flight path, light sleeper, disturb*,
  lärm*/*lärms/*slärm/*nlärm/fluglärm/baulärm/kinderlärm, hellhörig*/schallschutz*/schalldämm*/trittschall*,
  *geräusch*/ruhig*/leise/krach/lautstärke/akustik/hört, hören/einflugschneise/ruhestörung,
  wie/zu/sehr/es/nachts/dort/straße laut, laut $, laut ist/sind/wird, traffic/befahren*/verkehr, busy road/street
damp: >-
  damp*/mould*/mold*/mildew/condensation/moisture/humid*, musty/leak*/rot/rotten/rotting/seep*, water damage/stain*,
  *schimmel*/feucht*/*feuchtigkeit/*feuchte/stockfleck*, muffig*/modrig*/undicht*/wasserschaden/wasserschäden,
  wasserfleck*/kondens*/hausschwamm/rohrbruch, tide mark*
light: >-
  sun/sunny/sunlight/sunshine/sunset*/sunrise/sunniest, daylight/bright*/gloomy/shade/shady/overshadow*,
  orientation/overlooked, natural/morning/evening/afternoon/much/enough/good/with/of light,
  south/north/west/east facing, face/faces south/north/west/east, how/too dark, nice/sea/good/the/a view,
  sonne/*sonne/sonnig*/sonnen*/besonnung/tageslicht/licht, lichtdurchflutet*/hell/helle/heller/helligkeit/dunkel,
  verschatt*/südseite/südlage/südbalkon/himmelsrichtung, ausrichtung/aussicht/ausblick, north/south/sun/well lit,
  sunlit
surroundings: >-
  road/roads/traffic safe/dangerous, safe/dangerous road/roads,
  school*/catchment/nursery/nurseries/kindergarten*, daycare/childcare/playground*/supermarket*/shops,
  shopping/restaurant*/cafe*/pubs/nightlife/commut*/bus, buses/tram/train/trains/subway/metro/tube/neighbourhood,
  neighborhood/neighbours/neighbors/pharmacy/doctor*/gp, amenities/walkab*/parks/airport/gym, public transport/transit,
  nearest/nearby/local/train/the station/hospital/park, nearby, *schule/*schulen/schulweg/gymnasium/kita*/kindergärten,
  spielplatz/spielplätze/supermärkte/supermarkt/einkauf*, öpnv/nahverkehr/*anbindung/*haltestelle/bahnhof/bahn,
  nachbarschaft/nachbarn/apotheke/arzt/ärzte/hausarzt, pendel*/wohngegend/viertel/kneipen, in der nähe,
  bakery/baker/groceries/bäcker*/laden/läden/geschäfte
money: >-
  price/prices/priced/pricing/overpriced/cost/costs, costing/afford*/expensive/cheap*/worth/valuation/resale,
  mortgage*/tax/taxes/fee/fees/deposit/yield/invest*, budget/bargain/negotia*/premium/premiums/appreciate,
  grant/grants/subsidy/subsidies, the/fair/monthly/much rent, market/property/good/resale/its/in value,
  service charge*, insurance ~ be/cost, *preis/*preise/preis*/kosten/kostet/*kosten/teuer,
  günstig*/überteuert/wert/marktwert/verkehrswert, wertsteigerung/wertentwicklung/wiederverkauf*/miete,
  kaltmiete/warmmiete/mietspiegel/mieterhöhung/rendite, hypothek/kredit/finanzier*/*steuer/kaution/hausgeld,
  provision/zuschuss/förderung/*prämie, _currency
energy: >-
  energy/heating/insulat*/epc/boiler/furnace/draught*, drafty/solar/overheat*/bills/bill/thermal/radiator*,
  heat pump/loss, to heat, air conditioning, double/triple glaz*,
  warm/cold/hot/cool/freezing in/during ~ winter/summer, keep/stay/stays warm/cool,
  energie*/heizung*/*heizung/heizkosten*/heizen/*dämmung, gedämmt/wärmepumpe/photovoltaik/solaranlage/strom*,
  gasverbrauch/nebenkosten*/zugluft/klimaanlage/verbrauch, im sommer/winter ~ heiß/kalt/warm/kühl, zieht es, es zieht,
  coolest/warmest/kühlste*/wärmste*/hochsommer/hitze
substances: >-
  asbestos/radon/formaldehyde/toxic/toxin*/contaminat*, pollut*/allerg*/pollen/asthma/smell*/odour*/odor*,
  stink*/pest/pests/termite*/mice/rats/rodent*/cockroach*, bedbug*/vermin/woodworm/infest*/ventilat*/legionella,
  radiation/cigarette*/smoker*/smoking, lead paint/pipe*, air/water quality, bed bugs, carbon monoxide,
  asbest*/schadstoff*/altlast*/bleirohr*/bleileitung*, holzschutzmittel/luftqualität/feinstaub*/abgas*/geruch*,
  riecht/stinkt/gestank/ungeziefer/schädling*/mäuse, ratten/kakerlaken/bettwanzen/holzwurm/legionellen,
  elektrosmog/strahlung/trinkwasser*/wasserqualität, zigarette*/raucher*/rauchen/raucht/lüftung,
  silverfish/moths/ants/wasps/silberfisch*/motten/ameisen, artex
structure: >-
  structur*/foundation*/subsidence/crack*/loadbearing, joist*/sagging/roof/roofs/cladding/lintel*/renovat*,
  refurb*/sturdy, load bearing/capacity, bear/take/hold/support/carry the/its/that weight/load,
  floor* ~ hold/support/bear/strong, strong enough, knock*/tear*/take ~ down/through/out ~ wall*, remove ~ wall,
  knock* ~ wall, what/good/bad/poor condition, how old, year ~ ~ built, when ~ ~ built,
  statik*/statisch*/tragend*/tragfähig*/traglast, deckenlast/fundament*/riss/risse/rissen/setzung*,
  bausubstanz/einsturz*/standsicher*/dach/daches, dachstuhl/sanier*/renovier*/baujahr/zustand/baumängel,
  hält/trägt ~ decke/boden, decke/boden ~ ~ gewicht/aushalten/aus,
  wand ~ ~ entfern*/einreiß*/rausnehmen/herausnehmen/durchbrechen, wie alt,
  building/house/ceiling/floor/wall/balcony/it ~ collaps*, of collapse,
  plaster/brickwork/chimney/beams/putz/mauerwerk/balken, schornstein, fall/falling/cave/caving off/in/through/down $
crime: >-
  crime*/criminal*/burglar*/theft*/thieves/robber*/mugg*, vandal*/intruder*/security/cctv/locks/gangs, break in/ins,
  broken into, safe area/neighbourhood/neighborhood/street, area/neighbourhood/neighborhood/street/streets safe,
  safe ~ ~ night/dark, walk* home, kriminal*/einbruch*/einbrüche*/einbrecher*/eingebrochen,
  diebstahl/diebstähle/überfälle/alarmanlage, videoüberwachung/schlösser, sichere* gegend/viertel,
  gegend/viertel ~ sicher, burgled/robbed/stolen/geklaut/gestohlen
services: >-
  wifi/wlan/internet*/broadband/fibre/fiber/ethernet, bandwidth/router/wiring/rewir*/electrics/electrical,
  socket*/outlets/plumbing/pipes/drains/sewer*/septic, fusebox, wi fi,
  mobile/phone/cell/cellular signal/reception/coverage/service, water pressure, hot water, _number g,
  glasfaser*/dsl/breitband*/handyempfang/mobilfunk*, empfang/funkloch/elektrik/steckdose*/*leitungen,
  wasserdruck/warmwasser/rohre/abwasser/kabelanschluss, drain/drainage/tap/taps/abfluss/wasserhahn, hard/soft water,
  water hard/hardness/supply, limescale, lift/elevator ~ reliable/broken/serviced, reliable ~ ~ lift/elevator,
  break/breaks down, wasserhärte/kalk*, aufzug ~ ~ kaputt/defekt/zuverlässig, streaming/ping/latency
parking: >-
  parking/driveway/charger/charging/carport, to/i/we/can park, park my/our/the/a, car space, my/our car/van/suv,
  bike storage, parkplatz*/parkplätze*/*parkplatz/parken/stellplatz*,
  stellplätze/tiefgarage*/parkmöglichkeit*/parksituation, wallbox/ladesäule*/ladestation*/anwohnerpark*,
  mein*/unser* auto, the van/car overnight, leave/put the/my/our car/van
hazards: >-
  earthquake*/quake*/seismic*/tremor*/wildfire*/bushfire*, landslide*/mudslide*/avalanche*/sinkhole*/lightning,
  volcan*/hail/drought/heatwave*/erosion/blizzard*, nuclear/bomb*, forest/bush/wild fire*, snow load, heat wave*,
  fault line, *erdbeben*/beben/waldbrand*/waldbrände*/erdrutsch*, hangrutsch*/lawine*/blitz*/hagel*/schneelast*,
  hitzewelle*/bergschäden/bergbau/bombe*
terms: >-
  pet/pets/sublet*/airbnb/zoning/permit/permits/leasehold, freehold/easement*/covenant*/hoa,
  planning permission/consent, book/arrange ~ viewing, listed building, notice period,
  dog/dogs/cat/cats allowed/permitted/welcome, who owns, available from,
  haustier*/hundehaltung/tierhaltung/untervermiet*, baugenehmigung/bebauungsplan/denkmal*/grundbuch*,
  erbpacht/kündigungsfrist/hausordnung, besichtigungstermin/wegerecht, hund*/katze* erlaubt
events: >-
  forecast*/serviced/servicing/inspected/expired/expiry/trend/trends, response/arrival time*, weather report/warning*,
  on/due the way ~ ~ today/tonight/tomorrow/weekend/week, is/are there ~ ~ coming/expected/due/forecast, last tested/checked/replaced,
  when was/were/did ~ ~ ~ last, has/have ~ ~ ever, ever had/been/flooded/burned/burnt, going to storm/rain/snow, river/tide/gauge level ~ now/today, *pegel/pegelstand, nearest/local fire station,
  how long/quickly/fast/soon ~ ~ brigade/ambulance/firefighters/engine/police ~ ~ arrive/come/respond,
  vorhersage*/*vorhersage/prognose*/wetterbericht/*warnung/*warnungen/gewartet/wartung*/hilfsfrist/anfahrtszeit/feuerwache/wache,
  wann ~ ~ ~ zuletzt, schon mal/einmal/jemals gebrannt/überflutet/überschwemmt, jemals/entwickelt
