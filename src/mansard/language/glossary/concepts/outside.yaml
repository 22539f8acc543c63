# Gardens, parking and land.
thing:
  outdoor_space: {en: outdoor space|outside space|outdoor area|outside area|sit outside|sit out|outdoor seating|eat outside|open air|al fresco|alfresco|sit in the sun|sunbathe|outside seating|outdoor seats|tables outside|get outside|somewhere outside|anywhere outside|sitting outside|pavement seating|tables on the pavement|pavement tables|pavement licence, de: außenbereich|außenfläche|freisitz|draußen sitzen|freifläche|außenanlage|an die frische luft|im freien sitzen|außensitzplatz|sonnen|außengastronomie|außenplätze|sitzplatz im freien|außenbestuhlung|tische auf dem gehweg|außenbewirtung}
  balcony: {en: balcony|loggia|juliet balcony, de: balkon|loggia, is: outdoor_space, by: terrace outdoor_space}
  terrace: {en: terrace|patio|deck|decking|veranda|verandah|sit out area|sun terrace, de: terrasse|veranda, is: outdoor_space, by: outdoor_space}
  roof_terrace: {en: roof terrace|rooftop terrace|roof garden|rooftop|roof deck, de: dachterrasse|dachgarten, is: terrace}
  garden: {en: garden|backyard|back yard|grounds|gardening|rear yard|green area|landscaped|landscaping|garden space|patch of green, de: garten|grünfläche|gartenanteil|gärtchen|vorgarten|gartenfläche|gartenanlage|hausgarten, is: outdoor_space, by: outdoor_space}
  courtyard: {en: courtyard|yard|inner courtyard, de: hof|innenhof|hinterhof, is: outdoor_space}
  lawn: {en: lawn|grass|turf|lawned, de: rasen|wiese|gras|rasenfläche, is: garden}
  mow: {en: mow|mowing|gardener|weeding|garden maintenance|garden upkeep|cut the grass|cuts the grass|cut the lawn|lawnmower|mower|prune|pruning|groundskeeper|grounds maintenance|trim the hedge|mali|do the gardening|gardening done|weed|weeds|cut grass|do the garden|does the garden, de: mähen|gärtner|gartenpflege|gartenarbeit|rasenmähen|gemäht|rasenmäher|unkraut|jäten|hecke schneiden|heckenschnitt|grünpflege|laub|garten pflegen|um den garten, is: garden maintain lawn party, by: maintain}
  plant: {en: plant|shrub|flower|flower bed|border|bush|planting, de: pflanze|strauch|blume|beet|busch|bepflanzt|bepflanzung}
  tree: {en: tree|conifer|oak tree|mature trees|tpo tree|willow|birch|maple|chestnut|sycamore|fell a tree|felled|cut down|chop down|beeches|oaks|limes|cedar|yew, de: baum|baumbestand|bäume|alte eiche|linde|birke|ahorn|kastanie|tanne|fällen lassen|baumfällung|baumschutz|gefällt werden|nussbaum|buchen im|eichen, is: plant}
  fruit: {en: fruit|apple|pear|cherry|plum|orchard|mango|quince|fig|berries|grape|vine|coconut, de: obst|apfel|birne|kirsche|pflaume|kirsch|quitte|feige|beeren|zwetschge|weinrebe|walnuss, is: plant}
  vegetable: {en: vegetable|veg|veggies|allotment|raised bed|kitchen garden|herb|grow|grow my own|grow our own|tomato|veg patch|vegetable patch|potatoes, de: gemüse|hochbeet|kräuter|nutzgarten|gemüse anbauen|tomaten|gemüsebeet|gärtnern|selbstversorger|kartoffeln}
  hedge: {en: hedge|hedging|hedgerow, de: hecke, is: boundary}
  boundary: {en: boundary|perimeter|enclosed|walled|closed in|hemmed in|walled in, de: grenze|einfriedung|eingefriedet|umfriedet|eingefasst|abgegrenzt, by: fence}
  fence: {en: fence|fencing|fenced|fenced in|railings|dog proof|escape proof|fully enclosed|picket|palisade|fenced off|boundary wall|compound wall|perimeter wall|walled|run into the road|run off|can t escape|get out of the garden|escape proof|dog proof, de: zaun|eingezäunt|umzäunt|einzäunung|umzäunung|ausbruchsicher|gartenzaun|einzäunen|zäune|weglaufen|auf die straße laufen|ausbruchsicher, is: boundary, by: boundary}
  gate: {en: gate|gateway|barrier, de: tor|pforte|schranke}
  shed: {en: shed|outbuilding|outhouse|tool store|garden store, de: schuppen|gartenhaus|gerätehaus|geräteschuppen|nebengebäude|gartenhäuschen, is: storage}
  summerhouse: {en: summer house|gazebo|pergola|garden room|pavilion, de: pavillon|laube|pergola}
  greenhouse: {en: greenhouse|glasshouse, de: gewächshaus|treibhaus}
  barn: {en: barn|stable|paddock, de: scheune|stall|koppel}
  pond: {en: pond|water feature|fountain, de: teich|springbrunnen}
  pool: {en: pool|swimming pool|swim|swimming|lido|go swimming|plunge pool|lap pool|swimming baths|infinity pool, de: pool|schwimmbad|schwimmbecken|schwimmen|swimmingpool|freibad|hallenbad|planschen|schwimmhalle|schwimmteich|bahnen ziehen|badeanstalt}
  hot_tub: {en: hot tub|jacuzzi|whirlpool, de: whirlpool|jacuzzi}
  barbecue: {en: barbecue|bbq|barbeque|grilling|cookout|braai|fire pit|firepit|grill outside, de: grillen|grill|grillplatz|gegrillt|feuerschale|grillabend|holzkohlegrill|gasgrill|elektrogrill|kohlegrill}
  play_equipment: {en: trampoline|paddling pool|swing set|treehouse|playhouse, de: trampolin|planschbecken|baumhaus|spielhaus}
  charcoal: {en: charcoal, de: holzkohle|kohle, by: barbecue}
  awning: {en: awning|sunshade|canopy|parasol|shade, de: markise|sonnenschutz|sonnensegel|vordach|schatten|beschattung}
  tap: {en: tap|faucet|hose|mixer tap, de: wasserhahn|hahn|armatur|zapfstelle|schlauch, is: water}
  irrigation: {en: irrigation|watering, de: bewässerung|bewässern}
  well: {en: borewell|borehole|bore well|water well|tube well, de: brunnen, is: water}
  groundwater: {en: groundwater|water table|ground water, de: grundwasser|grundwasserspiegel}
  cistern: {en: rainwater|rainwater harvesting|water butt, de: zisterne|regenwasser|regentonne}
  paving: {en: paved|paving|tarmac|asphalt|gravel|shingle|block paved|flagstone|surfaced|tarred, de: gepflastert|pflaster|asphaltiert|kies|befestigt|schotter, is: material}
  path: {en: path|pathway|footpath|side access|side passage, de: gartenweg|pfad|seiteneingang}
  parking: {en: i leave the car|i leave my car|parking|parking space|parking spot|car park|car space|park my|park our|park a|park the|park two|i park|we park|to park|can park|park on|park in|parked|parking bay|parking lot|parking slot|hardstanding|leave my car|leave the car|leave our car|put my car|put the car|keep my car|keep the car|keep a car|space for a car|space for my car|room for a car|somewhere to park|customers park|staff park|patients park|clients park|you park|they park|park free|park it|car parking|vehicle space, de: parken|parkplatz|stellplatz|parkmöglichkeit|abstellplatz|parkfläche|parkhaus|parkdeck|geparkt|parksituation|parkbucht|auto abstellen|wagen abstellen|auto hinstellen|auto unterstellen|auto lassen|wohin mit dem auto|einstellplatz|parklücke|parkraum|stellfläche|parkt|parke|einparken|autostellplatz}
  visitor_parking: {en: visitors park|guests park, means: guest parking}
  off_street: {en: off street|off road|off the street|off the road, de: außenstellplatz, is: parking, by: garage driveway carport street_parking}
  street_parking: {en: street parking|on street|kerbside|park on the street|parking on the street|park on the road, de: straßenparken|straßenrand|laternenparken, is: parking street}
  parking_permit: {en: parking permit|resident permit|residents permit|permit parking|residents parking|resident s permit|permit zone|controlled parking, de: anwohnerparken|parkausweis|bewohnerparken|anwohnerausweis|anwohnerparkausweis|bewohnerparkausweis|parkzone, is: street_parking}
  garage: {en: garage|garaging, de: garage, is: parking}
  underground_parking: {en: underground parking|underground garage|underground car park|basement parking|underground space|stilt parking, de: tiefgarage|tg|duplexparker, is: garage}
  carport: {en: carport|car port, de: carport, is: parking}
  driveway: {en: driveway|own drive|private drive|forecourt|the drive|shared drive|a drive|on the drive, de: einfahrt|auffahrt|zufahrt, is: parking}
  car: {en: car|vehicle|automobile|four wheeler|estate car, de: auto|pkw|wagen|fahrzeug|kfz|karre|kombi|zweitwagen, by: parking}
  van: {en: van|suv|4x4|minibus|pickup|people carrier, de: transporter|lieferwagen|sprinter|suv|geländewagen|kleinbus, is: car, by: roller_door lorry}
  ev_charging: {en: ev|electric car|electric vehicle|charger|charging|charging point|charge point|charging station|wallbox|wall box|tesla|charge my|charge an|charge our|charge a car|recharge|plug in|plug in hybrid|electric van|e car|top up the car|charge the car|chargepoint|ev ready|charge at home|charge it|charge overnight|drive electric|charge at the|charge there, de: wallbox|ladestation|ladesäule|ladepunkt|e auto|elektroauto|elektrofahrzeug|aufladen|lademöglichkeit|e ladestation|ladeinfrastruktur|e mobilität|ladeplatz|auto laden|e auto laden|elektroauto laden|ladeanschluss|ladebox|stromer|e wagen|e fahrzeug|plug in|elektromobilität|wagen laden|ladevorrichtung|tesla|zu hause laden|fahren elektrisch|fahre elektrisch|haus laden|dort laden|vor ort laden|daheim laden, is: car}
  motorbike: {en: motorbike|motorcycle|scooter|moped|two wheeler, de: motorrad|roller|moped|motorroller}
  caravan: {en: caravan|motorhome|camper|campervan|trailer, de: wohnmobil|wohnwagen|anhänger|camper}
  boat: {en: boat|mooring|jetty|berth|marina|canoe|kayak|dinghy|paddleboard|houseboat|moor, de: boot|steg|liegeplatz|anleger|kanu|kajak|paddelboot|segelboot|festmachen|bootssteg}
  bicycle: {en: bike|bicycle|cycle|cycling|cyclist|e bike|pushbike|push bike|cargo bike|mountain bike|ebike|bike rack|cycle store|bike store, de: fahrrad|rad|fahrräder|räder|e bike|velo|radfahren|lastenrad|drahtesel|pedelec|ebike|mountainbike|rennrad|radl|bike|fahrradständer|radeln|leeze}
  pram: {en: pram|buggy|pushchair|stroller|baby carriage|pushchairs|double buggy, de: kinderwagen|buggy|kinderkarre|bollerwagen|zwillingswagen, by: step_free}
  plot: {en: plot|land|parcel|acreage|lot size|building plot|piece of land|site area|guntha|land area, de: grundstück|parzelle|bauland|bauplatz|baugrund|areal|gelände|grund und boden|liegenschaftsfläche|baugrundstück|grundstücksfläche}
  corner: {en: corner|corner plot, de: ecke|eck|ecklage}
  slope: {en: slope|sloping|hillside|hill|gradient|steep|terrain|level ground|flat ground|flat site|is level|land level|land flat|hilly|incline|uphill|downhill|sloped|topography|uneven, de: hanglage|gefälle|steil|hügel|ebenes|abschüssig|am hang|eben ist|flach|neigung|steigung|hügelig|südhang|hanggrundstück|geneigt|topografie|uneben}
  level_plot: {en: plot level|plot flat|level plot|flat plot|level land|flat land|level site, de: ebene grundstück|grundstück eben|ebenes grundstück, means: plot slope}
  soil: {en: soil|subsoil|ground survey, de: bodengutachten|erdreich|baugrundgutachten|bodenbeschaffenheit}
  contamination: {en: contamination|contaminated|polluted|pollution|toxic|pollutant|harmful substances|hazardous materials|soil contaminated|ground contaminated|brownfield|lead pipes|landfill, de: altlast|altlasten|kontaminiert|schadstoff|verseucht|boden kontaminiert|boden belastet|bodenverunreinigung|kontamination|giftstoffe|altlastenkataster|altlastenverdacht|kampfmittel|bleirohre|verunreinigt}
  serviced_land: {en: serviced|services connected|mains services|infrastructure|utilities connected|utilities in place|fully serviced|mains connections|utility connections|hooked up, de: erschlossen|erschließung|infrastruktur|voll erschlossen|teilerschlossen|hausanschluss|versorgungsleitungen|medien liegen an|unerschlossen|anschlüsse, by: drainage}
  zoning: {en: zoning|zoned|land use|development plan|local plan|fsi|floor space index|allowed to build|can i build|can we build|can be built|could i build|could we build|may be built|buildable|building envelope|building line|setback|plot ratio|floor area ratio|residential zone|commercial zone|master plan|classed as|classified as|designated as|designation|how high can i build|how many storeys can, de: bebauungsplan|b plan|flächennutzungsplan|baurecht|bebaubar|bebauung|grz|gfz|baufenster|bebauen|mischgebiet|darf man bauen|darf ich bauen|bebaubarkeit|baugrenze|geschossflächenzahl|grundflächenzahl|baulinie|bauvorschriften|bauerwartungsland|ausgewiesen|traufhöhe|firsthöhe|wie hoch darf ich bauen|hoch bauen, by: planning_permission farming}
  right_of_way: {en: right of way|easement|covenant|wayleave|access rights|right of access|shared access|public footpath|restrictive covenant|cross the land|drive across|cross the property|walk across|cross my land, de: wegerecht|dienstbarkeit|baulast|leitungsrecht|überfahrtsrecht|geh und fahrrecht|durchgangsrecht|grunddienstbarkeit|baulastenverzeichnis|über das grundstück fahren|über das grundstück gehen|über das grundstück laufen}
  farming: {en: farm|agricultural|farming|farmland|agriculture, de: landwirtschaft|landwirtschaftlich|bauernhof|acker}
  flood: {en: flood|flooding|flood risk|waterlogging|flood plain|flooded|flood zone|high water|waterlogged|inundation|storm surge|flash flood|water logging|floodplain|burst its banks|river rise, de: hochwasser|überschwemmung|überflutung|überschwemmt|starkregen|flut|sturmflut|überflutet|hochwassergebiet|vollgelaufen|unter wasser|überschwemmungsgebiet|rückstau, by: leak}
  earthquake: {en: earthquake|seismic, de: erdbeben}
  snow: {en: snow|ice|gritting|snow clearing|clear the snow|clear snow|shovel|winter service|de icing|salt the|icy|snow removal|snowfall|grit|clear the path|clear the pavement, de: schnee|winterdienst|streuen|schneeräumen|räumpflicht|schippen|glätte|räumdienst|schnee räumen|schnee schippen|schneeschieben|streupflicht|glatteis|schneedienst|räumen und streuen|gehweg räumen|schneeräumung}
  facing: {en: face|facing, de: ausrichtung|ausgerichtet, is: direction, by: compass view}
  compass: {choice: true, is: direction}
  south: {en: south|southerly|southern|southwest|southeast|south west|south east|southfacing, de: süd|süden|südlich|südwest|südost|südwesten|südosten|südseite, is: compass}
  north: {en: north|northerly|northern|northwest|northeast, de: nord|norden|nördlich|nordwest|nordost|nordseite, is: compass}
  east: {en: east|easterly|eastern, de: ost|osten|östlich|ostseite, is: compass}
  west: {en: west|westerly|western, de: west|westen|westlich|westseite, is: compass}
  sun: {en: sun|sunny|sunshine|sunlight|sunset|sunrise|suntrap|evening sun|morning sun|afternoon sun|get the sun|catch the sun|sun trap|sunlit|sunniest|sunny side, de: sonne|sonnig|abendsonne|morgensonne|besonnt|sonnenuntergang|nachmittagssonne|sonnenseite|sonnenlage|sonnenschein|mittagssonne|sonneneinstrahlung|sonnenstunden, is: bright, by: compass}
  view: {en: view|outlook|overlook|overlooking|vista|panorama|panoramic|look out|look onto|skyline|see from|see the|look over|look out on|look out onto|look out over|looks onto|gaze|sight|glimpse|scenery|can you see|do you see|can i see from|backs onto|back onto|gives onto|fronts onto|see out of|out of the window|from the window|look at from|looks at|looks over|looks out|look across|looks across|looks towards|look towards, de: blick|aussicht|ausblick|panorama|blicken|schauen|sicht|skyline|rausschauen|rausgucken|gucken|fernblick|weitblick|fernsicht|sieht man|gehen zum|aussichtslage|aus dem fenster, by: facing}
  seclusion: {en: overlooked by|is it overlooked|not overlooked|see in|look in|screened|prying eyes|overlooked, de: einsehbar|uneinsehbar|sichtschutz|blickgeschützt|blickdicht|reingucken}
