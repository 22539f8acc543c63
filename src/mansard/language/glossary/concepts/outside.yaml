# Gardens, parking and land.
thing:
  outdoor_space: {en: outdoor space|outside space|outdoor area|outside area|sit outside|sit out|outdoor seating|eat outside, de: außenbereich|außenfläche|freisitz|draußen sitzen|freifläche|außenanlage}
  balcony: {en: balcony|loggia|juliet balcony, de: balkon|loggia, is: outdoor_space, by: terrace}
  terrace: {en: terrace|patio|deck|decking|veranda|verandah|sit out area|sun terrace, de: terrasse|veranda, is: outdoor_space}
  roof_terrace: {en: roof terrace|rooftop terrace|roof garden|rooftop|roof deck, de: dachterrasse|dachgarten, is: terrace}
  garden: {en: garden|backyard|back yard|grounds|gardening, de: garten|grünfläche|gartenanteil, is: outdoor_space}
  courtyard: {en: courtyard|yard|inner courtyard, de: hof|innenhof|hinterhof, is: outdoor_space}
  lawn: {en: lawn|grass|turf|lawned, de: rasen|wiese|gras|rasenfläche, is: garden}
  mow: {en: mow|mowing|gardener|weeding|garden maintenance|garden upkeep, de: mähen|gärtner|gartenpflege|gartenarbeit|rasenmähen, is: garden maintain lawn}
  plant: {en: plant|shrub|flower|flower bed|border|bush|planting, de: pflanze|strauch|blume|beet|busch|bepflanzt|bepflanzung}
  tree: {en: tree|conifer, de: baum|baumbestand, is: plant}
  fruit: {en: fruit|apple|pear|cherry|plum|orchard|mango, de: obst|apfel|birne|kirsche|pflaume|kirsch, is: plant}
  vegetable: {en: vegetable|veg|veggies|allotment|raised bed|kitchen garden|herb|grow, de: gemüse|hochbeet|kräuter|nutzgarten|anbauen}
  hedge: {en: hedge|hedging|hedgerow, de: hecke, is: boundary}
  boundary: {en: boundary|perimeter|enclosed|boundary wall|walled|compound wall, de: grenze|einfriedung|eingefriedet|umfriedet, by: fence}
  fence: {en: fence|fencing|fenced|fenced in, de: zaun|eingezäunt|umzäunt|einzäunung, is: boundary, by: boundary}
  gate: {en: gate|gateway|barrier, de: tor|pforte|schranke}
  shed: {en: shed|outbuilding|outhouse|tool store|garden store, de: schuppen|gartenhaus|gerätehaus|geräteschuppen|nebengebäude|gartenhäuschen, is: storage}
  summerhouse: {en: summer house|gazebo|pergola|garden room|pavilion, de: pavillon|laube|pergola}
  greenhouse: {en: greenhouse|glasshouse, de: gewächshaus|treibhaus}
  barn: {en: barn|stable|paddock, de: scheune|stall|koppel}
  pond: {en: pond|water feature|fountain, de: teich|springbrunnen}
  pool: {en: pool|swimming pool|swim|swimming|lido, de: pool|schwimmbad|schwimmbecken|schwimmen|swimmingpool|freibad|hallenbad}
  hot_tub: {en: hot tub|jacuzzi|whirlpool, de: whirlpool|jacuzzi}
  barbecue: {en: barbecue|bbq|barbeque|grilling, de: grillen|grill}
  charcoal: {en: charcoal, de: holzkohle|kohle}
  awning: {en: awning|sunshade|canopy|parasol|shade, de: markise|sonnenschutz|sonnensegel|vordach|schatten|beschattung}
  tap: {en: tap|faucet|hose|mixer tap, de: wasserhahn|hahn|armatur|zapfstelle|schlauch, is: water}
  irrigation: {en: irrigation|watering, de: bewässerung|bewässern}
  well: {en: borewell|borehole|bore well|water well|tube well, de: brunnen, is: water}
  cistern: {en: rainwater|rainwater harvesting|water butt, de: zisterne|regenwasser|regentonne}
  paving: {en: paved|paving|tarmac|asphalt|gravel|shingle|block paved|flagstone|surfaced|tarred, de: gepflastert|pflaster|asphaltiert|kies|befestigt|schotter, is: material}
  path: {en: path|pathway|footpath|side access|side passage, de: gartenweg|pfad|seiteneingang}
  parking: {en: parking|parking space|parking spot|car park|car space|park my|park our|park a|park the|park two|i park|we park|to park|can park|park on|park in|parked|parking bay|parking lot|parking slot|hardstanding|visitors park|guests park, de: parken|parkplatz|stellplatz|parkmöglichkeit|abstellplatz|parkfläche|parkhaus|parkdeck|geparkt|parksituation|parkbucht}
  off_street: {en: off street|off road|off the street|off the road, de: außenstellplatz, is: parking, by: garage driveway carport street_parking}
  street_parking: {en: street parking|on street|kerbside|park on the street|parking on the street|park on the road, de: straßenparken|straßenrand|laternenparken, is: parking street}
  parking_permit: {en: parking permit|resident permit|residents permit|permit parking|residents parking|resident s permit|permit zone|controlled parking, de: anwohnerparken|parkausweis|bewohnerparken|anwohnerausweis|anwohnerparkausweis|bewohnerparkausweis|parkzone, is: street_parking}
  garage: {en: garage|garaging, de: garage, is: parking}
  underground_parking: {en: underground parking|underground garage|underground car park|basement parking|underground space|stilt parking, de: tiefgarage|tg|duplexparker, is: garage}
  carport: {en: carport|car port, de: carport, is: parking}
  driveway: {en: driveway|own drive|private drive|forecourt|the drive, de: einfahrt|auffahrt|zufahrt, is: parking}
  car: {en: car|vehicle|van|suv, de: auto|pkw|wagen|fahrzeug|kfz, by: parking}
  ev_charging: {en: ev|electric car|electric vehicle|charger|charging|charging point|charge point|charging station|wallbox|wall box|tesla|charge my|charge an|charge our|charge a car|recharge, de: wallbox|ladestation|ladesäule|ladepunkt|e auto|elektroauto|elektrofahrzeug|aufladen|lademöglichkeit|e ladestation|ladeinfrastruktur|e mobilität|ladeplatz|auto laden|e auto laden|elektroauto laden, is: car}
  motorbike: {en: motorbike|motorcycle|scooter|moped|two wheeler, de: motorrad|roller|moped|motorroller}
  caravan: {en: caravan|motorhome|camper|campervan|trailer, de: wohnmobil|wohnwagen|anhänger|camper}
  boat: {en: boat|mooring|jetty|berth|marina, de: boot|steg|liegeplatz|anleger}
  bicycle: {en: bike|bicycle|cycle|cycling|cyclist|e bike, de: fahrrad|rad|fahrräder|räder|e bike|velo|radfahren|lastenrad}
  pram: {en: pram|buggy|pushchair|stroller, de: kinderwagen|buggy}
  plot: {en: plot|land|parcel|acreage|lot size, de: grundstück|parzelle|bauland|bauplatz|baugrund|areal|gelände}
  corner: {en: corner|corner plot, de: ecke|eck|ecklage}
  slope: {en: slope|sloping|hillside|hill|gradient|steep|terrain|level ground|level plot, de: hang|hanglage|gefälle|steil|hügel|ebenes|abschüssig}
  soil: {en: soil|subsoil|ground survey, de: bodengutachten|erdreich|baugrundgutachten|bodenbeschaffenheit}
  contamination: {en: contamination|contaminated|polluted|pollution, de: altlast|altlasten|kontaminiert|schadstoff|verseucht}
  serviced_land: {en: serviced|services connected|mains services|infrastructure, de: erschlossen|erschließung|infrastruktur}
  zoning: {en: zoning|zoned|land use|development plan|local plan|fsi|floor space index, de: bebauungsplan|b plan|flächennutzungsplan|baurecht|bebaubar|bebauung|grz|gfz|baufenster|bebauen|mischgebiet}
  right_of_way: {en: right of way|easement|covenant|wayleave, de: wegerecht|dienstbarkeit|baulast|leitungsrecht}
  farming: {en: farm|agricultural|farming|farmland|agriculture, de: landwirtschaft|landwirtschaftlich|bauernhof|acker}
  flood: {en: flood|flooding|flood risk|waterlogging|flood plain, de: hochwasser|überschwemmung|überflutung|überschwemmt|starkregen}
  earthquake: {en: earthquake|seismic, de: erdbeben}
  snow: {en: snow|ice|gritting|snow clearing|clear the snow|clear snow|shovel, de: schnee|winterdienst|streuen|schneeräumen|räumpflicht|schippen|glätte|räumdienst}
  facing: {en: face|facing, de: ausrichtung|ausgerichtet, is: direction, by: compass view}
  compass: {choice: true, is: direction}
  south: {en: south|southerly|southern|southwest|southeast|south west|south east|southfacing, de: süd|süden|südlich|südwest|südost|südwesten|südosten|südseite, is: compass}
  north: {en: north|northerly|northern|northwest|northeast, de: nord|norden|nördlich|nordwest|nordost|nordseite, is: compass}
  east: {en: east|easterly|eastern, de: ost|osten|östlich|ostseite, is: compass}
  west: {en: west|westerly|western, de: west|westen|westlich|westseite, is: compass}
  sun: {en: sun|sunny|sunshine|sunlight|sunset|sunrise|suntrap|evening sun|morning sun|afternoon sun, de: sonne|sonnig|abendsonne|morgensonne|besonnt|sonnenuntergang|nachmittagssonne, is: bright, by: compass}
  view: {en: view|outlook|overlook|overlooking|vista|panorama|panoramic|look out|look onto|skyline|see from|see the, de: blick|aussicht|ausblick|panorama|blicken|schauen|sicht|einsehbar|skyline}
