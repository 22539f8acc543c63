# Things that have a size. Those named as in standards/moving.yaml stand for that preset; the first that fits is meant.
grand_piano: grand piano, baby grand, concert grand, steinway/bösendorfer, flügel/flügels/konzertflügel/stutzflügel
upright_piano: piano/pianos/pianino/klavier/klaviers, my/our/an upright
care_bed: hospital/care/nursing/profiling/medical/adjustable bed/beds, pflegebett*/krankenbett*/krankenhausbett*
stretcher: >-
  stretcher*/gurney/krankentrage/rettungstrage/fahrtrage/rolltrage/schaufeltrage/tragbahre, liegendtransport, einer/eine/die/der trage,
  ambulance trolley/cot, paramedic*/sanitäter*/rettungsdienst, ambulance crew
two_seat_sofa: two/2 seat/seater, loveseat, love seat, zweisitzer*
sofa: >-
  sofa/sofas/couch/settee/sectional/chesterfield/futon, sofabed, three seater,
  *sofa/*couch/dreisitzer/wohnlandschaft/sitzgarnitur
armchair: armchair*/recliner, *sessel
single_bed: single/twin bed/mattress, einzelbett/kinderbett/jugendbett
bed: >-
  my/our/a/the/his/her/double/king/queen/kingsize/size/sized/poster/new/cm/m/wide bed, bed frame/base,
  bedframe/bedstead/mattress/divan/boxspring/headboard, superking, box spring,
  mein/unser/das/ein/cm/m/breites/großes/neues bett, doppelbett/ehebett/boxspringbett/wasserbett/himmelbett,
  bettgestell/*matratze, king/queen size/sized, super king
fridge: fridge*/refrigerator/freezer, kühlschrank/gefrierschrank/kühlkombi*/kühlgefrier*
wardrobe: wardrobe*/armoire, schrank/kleiderschrank/bauernschrank/eichenschrank/dielenschrank
desk: desk/desks/schreibtisch
dining_table: dining/kitchen/oak/my/our table, esstisch/küchentisch/eichentisch/tisch
washing_machine: washing machine, washer/dryer/waschmaschine/trockner/wäschetrockner
other_item: >-
  furniture/bookcase/bookshelf/dresser/sideboard/cabinet, crate/pallet/aquarium/harp/harpsichord/treadmill,
  sculpture/statue/canvas/worktop/countertop/jacuzzi, kiln/loom/lathe/workbench/photocopier/copier/coffin,
  kayak/marimba/appliance*/belongings, pool/snooker/billiard/conference/boardroom/tennis table, hot tub, fish tank,
  server rack, gun safe, a/my/our/heavy/kg safe $, chest of drawers, grandfather clock, double bass, range cooker,
  möbel/möbeln/möbelstück*/*regal/kommode/vitrine, anrichte/schrankwand/kiste/palette/harfe/cembalo/tresor,
  laufband/billardtisch/konferenztisch/skulptur/standuhr, werkbank/arbeitsplatte/whirlpool/serverschrank/kopierer,
  sarg/truhe, casket/bathtub/organ/cello/motorbike/machine/machinery,
  equipment/mirror/badewanne/orgel/maschine/gemälde, eckbank, bureau/tallboy/credenza/hutch/buffet/ottoman/peloton,
  barbell/generator/printer/pinball/jukebox/surfboard, timpani/sekretär/büfett/heimtrainer/rudergerät, exercise bike,
  rowing machine, squat rack, drum kit, bunk bed*, a/my/our/large/big/huge painting
item: >-
  @grand_piano, @upright_piano, @care_bed, @stretcher, @two_seat_sofa, @sofa, @armchair, @single_bed, @bed, @fridge,
  @wardrobe, @desk, @dining_table, @washing_machine, @other_item

wheelchair: >-
  wheelchair*/powerchair*/paraplegi*/quadriplegi*, tetraplegi*/paralys*/paralyz*,
  wheel/power/powered/electric/manual chair, mobility/my/his/her scooter, my/his/her chair, in a chair, on wheels,
  chair user, *rollstuhl*/*rollstühl*/rolli/rollis/rollifahrer*, elektromobil/seniorenmobil/querschnitt*/gelähmt*,
  spinal cord/injury, wheel myself/himself/herself, self propel*, can't/cannot walk/stand at all
walking_frame: >-
  zimmer frame, walker/rollator*/zimmerframe/gehwagen/gehgestell, gehbock/gehhilfe*, walking frame/aid/aids,
  a/her/his/my zimmer
pram: >-
  pram/prams/pushchair*/stroller*/buggy/buggies/bugaboo, baby carriage, push chair,
  *kinderwagen*/zwillingswagen/zwillingsbuggy/geschwisterwagen
aid: "@wheelchair, @walking_frame, @pram"
water: >-
  flood*/inundat*/surge/water/waters/river/creek/tide, levee/dyke/dike/submerged/underwater,
  *hochwasser*/*flut/flutet/*flutung*/überflut*, überschwemm*/wasser/wasserstand*/wasserhöhe/*pegel,
  pegelstand/fluss/bach/deich/elbe/rhein/donau, the/a stream, brook/sandbag*/floodplain/thames, the sea/canal,
  sandsäcke*/mosel/ahr/weser/isar/neckar/ufer, estuary/harbour/lake/coast/küste/hafen, reservoir/dam/stausee/talsperre
# Their sizes are no input of a check.
fixture: >-
  door/doors/doorway*/hall/hallway/corridor*/stair*/step, steps/threshold*/ceiling*/window*/ramp/lift/elevator,
  i'm/am _number, tür/türen/haustür/badtür/wohnungstür/flur/treppe*,
  stufe*/schwelle*/decke/decken*/fenster/rampe/aufzug, ich bin _number
raised_floor: raised/elevated/stilts/hochparterre/sockel, ground floor is/sits/lies, erdgeschoss liegt/ist
travel: travel/escape distance*, exit/exits/rettungsweg*/fluchtweg*/ausgang/notausgang
