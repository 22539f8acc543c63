# What is near, and places that have more than one name.
thing:
  neighbourhood: {en: neighbourhood|neighborhood|district|surroundings|locality|quarter|residential area|suburb|area like|part of town|vibe|atmosphere|community|local area|environs|region, de: viertel|stadtteil|gegend|umgebung|kiez|nachbarschaft|wohngegend|umfeld|wohnlage|lage|bezirk|wohngebiet|quartier|ortsteil|wohnumfeld|wohnviertel|ecke der stadt|milieu|atmosphäre|siedlung|veedel|szeneviertel|region, by: near noise}
  neighbour: {en: neighbour|neighbor|other tenants|other residents|next door neighbours|people next door|people upstairs|people downstairs|who else lives|fellow residents|other occupants|other occupiers|who else is in|other people in the building|people above|people below|housemates, de: nachbar|hausgemeinschaft|mitmieter|andere mieter|anwohner|mitbewohner im haus|nachbarin|wer wohnt sonst|wer wohnt noch|mieterschaft|mieterstruktur|hausbewohner|leute über mir|leute nebenan|anderen mieter|anderen bewohner, by: household shared flat_share}
  on_site: {en: on site|onsite|in the same building|in the same house|on the premises|live upstairs|lives upstairs|live downstairs|lives downstairs|lives below|lives above|live in landlord|resident landlord, de: im selben haus|im gleichen haus|selbst im haus|mit im haus, by: upstairs ground_floor}
  crime: {en: crime|crime rate|dangerous|theft|police|safe area|safe neighbourhood|area safe|neighbourhood safe|rough area|dodgy|antisocial|anti social|vandalism|mugging|unsafe, de: kriminalität|gefährlich|diebstahl|polizei|sichere gegend|gegend sicher|brennpunkt|vandalismus|überfall|verbrechen}
  centre: {en: centre|center|city centre|town centre|downtown|village centre|old town|city center|into town|central|high street|cbd|into the city|to town|inner city|heart of the city|heart of town|middle of town|main square|market square|west end|city core, de: zentrum|innenstadt|stadtmitte|altstadt|stadtzentrum|city|ortskern|zentral|ortsmitte|in die stadt|stadtkern|stadtinnere|marktplatz|dorfmitte|dorfkern|zentrumsnah|citynah|innenstadtnah|citylage|mitten in der stadt}
  to_town: {en: get into town|get to town|get into the city|get to the city|get to the centre|get to work|get downtown, de: komme ich in die stadt|kommt man in die stadt|kommen wir in die stadt|komme ich zur arbeit|komme ich in die innenstadt|komme ich ins zentrum|kommt man ins zentrum|kommt man in die innenstadt, by: centre public_transport}
  town: {en: town|city|village|hamlet, de: stadt|dorf|ort|ortschaft|gemeinde, by: centre}
  outskirts: {en: outskirts|edge of town|edge of the village|suburban|out of town, de: ortsrand|stadtrand|vorort|speckgürtel|außerhalb|randlage, is: neighbourhood}
  street: {en: street|road|lane|avenue|approach road|access road|side street|side road|roadside, de: straße|gasse|allee|zufahrtsstraße|seitenstraße|nebenstraße|wohnstraße|fahrbahn}
  cul_de_sac: {en: cul de sac|dead end|no through road|no through traffic, de: sackgasse|spielstraße|anliegerstraße|verkehrsberuhigt|stichstraße, is: street}
  adopted_road: {en: adopted road|unadopted|private road|private lane|adopted, de: privatstraße|privatweg|öffentliche straße|anliegerbeitrag|erschließungsbeitrag, is: street}
  traffic: {en: traffic|busy road|main road|busy street|busy|congestion|through road|rat run|rush hour|cars passing|heavy traffic|thoroughfare|cars go past|cars go by|cars drive past|many cars|through traffic|crowded, de: verkehr|hauptstraße|durchgangsverkehr|befahren|stau|hauptverkehrsstraße|durchgangsstraße|berufsverkehr|verkehrsaufkommen|vielbefahren|autoverkehr|viele autos fahren|autos vorbei, is: street, by: cul_de_sac}
  public_transport: {en: public transport|transport|transit|public transportation|transport link|commute|commuter|commuting|without a car|get around|getting around|well connected|connections|car free|don t drive|do not drive|no car|don t have a car|need a car|travel links|mass transit|connectivity|interchange|tfl, de: öpnv|nahverkehr|öffentliche verkehrsmittel|verkehrsmittel|öffis|anbindung|verkehrsanbindung|angebunden|pendeln|pendler|öffentlichen nahverkehr|ohne auto|öffentlichen verkehrsmittel|öffentlich erreichbar|öffentlichen|verkehrsgünstig|autofrei|kein auto|bus und bahn|hvv|mvv|bvg|öpnv anbindung|verkehrsverbindung|öffi|fahrplan}
  transit_stop: {en: the stop|a stop|nearest stop|next stop|stops outside|stops at|stops away, de: haltestelle, is: public_transport, by: station train underground tram bus}
  station: {en: station, de: station|haltepunkt, is: transit_stop, by: train underground}
  train: {en: train|rail|railway|mainline|overground|suburban railway|local train|railway station|train station|s bahn|trainline|intercity|national rail|commuter train|thameslink|rail link, de: zug|bahn|s bahn|bahnhof|regionalbahn|s bahnhof|ice|züge|regionalexpress|sbahn|zugverbindung|bahnanschluss|fernbahnhof|fernverkehr|gleis|eisenbahn|bahntrasse|bahnlinie|bahnstrecke|bahngleise, is: public_transport, by: station}
  main_station: {en: main station|central station, de: hauptbahnhof|hbf, is: train station}
  underground: {en: underground|tube|metro|subway|u bahn|dlr|jubilee line|northern line|central line|victoria line|metropolitan line|district line|elizabeth line|piccadilly line|metro stop|tube stop|underground stop|subway stop, de: u bahn|metro|u bahnhof|untergrundbahn|u1|u2|u3|u4|u5|u6|u7|u8|u9, is: public_transport train}
  tram: {en: tram|streetcar|light rail|metrolink|tram stop|tram station, de: straßenbahn|tram|stadtbahn|trambahn, is: public_transport}
  bus: {en: bus|buses|coach|shuttle|bus stop|bus station|coach station, de: bus|busbahnhof|busse|omnibus|shuttle, is: public_transport}
  ferry: {en: ferry, de: fähre, is: public_transport boat}
  taxi: {en: taxi|cab|rickshaw|car sharing|car club|hire a car|borrow a car|pool car|shared car, de: taxi|carsharing|auto leihen|fahrzeug ausleihen|auto ausleihen|leihwagen, is: car}
  airport: {en: airport|heathrow|gatwick|flight path|aircraft|plane|aeroplane|catch a flight|flights|terminal|stansted|luton|planes, de: flughafen|flugzeug|flug|einflugschneise|airport|flieger|fliegen|flugplatz}
  motorway: {en: motorway|highway|expressway|freeway|junction|ring road|bypass|dual carriageway|m1|m4|m25|m40|m6|m60|m62|m5|m3|a road|trunk road|arterial road|national highway|slip road|road links|m8|m11|m20|m23|m27|m32|m42|m56|m61|m74|nh, de: autobahn|bundesstraße|schnellstraße|anschlussstelle|autobahnauffahrt|a1|a2|a3|a4|a5|a7|a8|a9|a6|a10|a12|a13|a14|a20|a23|a24|a27|a28|a29|a30|a31|a33|a38|a39|a40|a42|a43|a44|a45|a46|a52|a57|a59|a60|a61|a63|a65|a66|a67|a70|a71|a72|a73|a81|a92|a93|a94|a95|a96|a99|a100|autobahnkreuz|autobahnanschluss|fernstraße|zubringer|stadtautobahn|umgehungsstraße, is: street}
  port: {en: port|harbour|harbor|docks, de: hafen}
  bridge: {en: bridge, de: brücke}
  cycle_path: {en: cycle path|cycle lane|bike lane|bike path|cycle route, de: radweg|fahrradweg}
  shop: {en: shop|shopping|stores|retail|boutique|errands|local amenities|do the shopping|go shopping|local stores|essentials|daily needs|parade, de: geschäft|laden|einkaufen|einkauf|einkaufsmöglichkeit|läden|einzelhandel|nahversorgung|shoppen|besorgungen|ladenlokal|ladengeschäft|einkäufe|versorgungsmöglichkeit|nahversorger|einkaufsstraße|geschäfte}
  amenities: {en: amenities, de: annehmlichkeiten|freizeitangebot, by: shop clubhouse pool gym playground sport}
  supermarket: {en: supermarket|grocery|groceries|grocer|food shopping|convenience store|tesco|sainsbury|waitrose|aldi|lidl|co op|buy food|buy groceries|corner shop|weekly shop|food shop|pint of milk|buy milk|morrisons|asda|kirana|dmart|provisions|minimarket|hypermarket|food store, de: supermarkt|lebensmittel|discounter|edeka|rewe|aldi|lidl|täglichen bedarf|bioladen|biomarkt|wocheneinkauf|netto markt|kaufland|späti|kiosk|lebensmittelladen|nahkauf|vollsortimenter|tante emma|täglicher bedarf, is: shop, by: shop}
  bakery: {en: bakery|baker|bread, de: bäcker|bäckerei|brötchen|brot, is: shop}
  butcher: {en: butcher, de: metzger|metzgerei|fleischer, is: shop}
  market: {en: market|farmers market|bazaar, de: markt|wochenmarkt, is: shop}
  mall: {en: mall|shopping centre|shopping center|retail park|department store, de: einkaufszentrum|kaufhaus|mall, is: shop}
  post_office: {en: post office, de: postfiliale|postamt}
  bank: {en: bank|atm|cash machine, de: bank|geldautomat|sparkasse}
  petrol_station: {en: petrol station|gas station|filling station, de: tankstelle}
  eating_out: {en: eat out|eating out|dine out|places to eat|eateries|gastronomy|food and drink|hospitality|good food|get a bite|bite to eat|out for dinner|out for a meal|catering|food use|food and beverage, de: essen gehen|gastronomie|gastro|einkehren|gastronomisch|gastrobetrieb|bewirtung|gut essen|essen kann|auswärts essen|etwas essen|was essen}
  restaurant: {en: restaurant|bistro|takeaway|pizzeria|chip shop|fish and chips|kebab|fast food|hot food|food business|eatery|curry house|pizza|dining out|cloud kitchen|food outlet|grab lunch|get lunch|serve food|sell food|burger bar|burger joint, de: restaurant|gaststätte|lokal|imbiss|bistro|gasthof|wirtshaus|pizzeria|döner|schnellrestaurant|warme speisen|warme küche|mittagstisch|mittagessen|speiselokal|italiener|systemgastronomie, is: eating_out, by: eating_out}
  cafe: {en: cafe|coffee shop|coffee|tea room|tearoom|espresso|brunch|coffee bar, de: café|kaffee|kaffeehaus|eisdiele|konditorei|cafe, is: eating_out, by: eating_out}
  pub: {en: pub|bar|nightlife|club|inn|public house|go out|go for a drink|grab a drink|pint|wine bar|cocktail|nightclub|night out|brewery, de: kneipe|bar|nachtleben|biergarten|club|ausgehen|was trinken|etwas trinken|bier|weinstube|disco|diskothek|kneipenviertel, is: eating_out}
  school: {en: school|schooling|catchment|education|ofsted|children study|kids study|go to school|school run|academy|cbse|icse, de: schule|schulisch|einzugsgebiet|bildung|einschulung|schulweg|eingeschult|zur schule}
  primary_school: {en: primary school|elementary school|junior school|infant school|primary schools, de: grundschule, is: school, by: school}
  secondary_school: {en: secondary school|high school|grammar school|comprehensive|sixth form, de: gymnasium|realschule|gesamtschule|weiterführende schule|oberschule, is: school, by: school}
  nursery: {en: nursery|kindergarten|daycare|day care|childcare|creche|preschool|pre school|playgroup|kita|childminder|child care|day nursery|playschool|play school|montessori|after school care|look after our toddler|toddler go, de: kita|kindergarten|krippe|kindertagesstätte|kinderbetreuung|hort|kinderkrippe|tagesmutter|kitaplatz|kindertagespflege|vorschule|kinderladen|kiga|betreuungsplatz|betreut werden|kinder betreuen}
  university: {en: university|uni|college|campus, de: universität|uni|hochschule|campus|fachhochschule|tu|technische universität}
  library: {en: library, de: bibliothek|bücherei}
  health_care: {en: medical|healthcare|health care|medical care, de: medizinisch|ärztlich|gesundheit}
  doctor: {en: doctor|gp|surgery|physician|medical practice|health centre|paediatrician|get sick|fall ill|see a doctor|medic|general practitioner, de: arzt|ärzte|hausarzt|praxis|arztpraxis|kinderarzt|ärztehaus|krank|mediziner|facharzt|allgemeinarzt|doktor|ärztin, is: health_care}
  dentist: {en: dentist|dental, de: zahnarzt, is: health_care}
  hospital: {en: hospital|clinic|infirmary|a e|emergency room|casualty, de: krankenhaus|klinik|klinikum|uniklinik|spital|notaufnahme|ambulanz|hospital, is: health_care}
  care_home: {en: care home|retirement home|nursing home, de: pflegeheim|altenheim|seniorenheim|altersheim|pflegedienst}
  pharmacy: {en: pharmacy|chemist|drugstore|medicine|medication|prescription, de: apotheke|drogerie|medikament|arznei|rezept einlösen, is: health_care shop}
  vet: {en: vet|veterinary, de: tierarzt}
  green_space: {en: green space|greenery|nature|green|leafy|open space|go for a walk|jogging|jog|go running|walks|walk the dog|walk my dog|walk our dog|dog walking|dog walk|go for a run|picnic|greenbelt|green belt|nature reserve|somewhere green|running route, de: grün|grünanlage|natur|naherholung|spazieren|joggen|spaziergang|erholung|im grünen|gassi|gassi gehen|laufen gehen|laufstrecke|joggingstrecke|ins grüne|grünes|naturschutzgebiet|auslauf|hundewiese|picknick|grünzug|naturnah|begrünt}
  park: {en: park|parkland|heath|recreation ground|the common, de: park|stadtpark|parkanlage|volkspark, is: green_space, by: green_space}
  forest: {en: forest|woods|woodland, de: wald|forst|waldrand|stadtwald|auwald|wäldchen|waldstück|waldgebiet, is: green_space}
  countryside: {en: countryside|field|rural|meadow|hiking|trail|moor, de: ländlich|feld|felder|wandern|wanderweg|landschaft, is: green_space}
  mountain: {en: mountain|alps|hills|ski|skiing, de: berg|alpen|gebirge|ski|alpenblick|bergblick|gipfel}
  waterside: {en: waterside|waterfront|by the water|near the water|the water, de: am wasser|ufer|gewässer|das wasser sehen, by: port}
  river: {en: river|riverside|canal|stream|thames|rhine|elbe|danube, de: fluss|bach|rhein|elbe|isar|donau|spree|neckar|alster|weser|themse, is: waterside}
  lake: {en: lake|reservoir|lakeside, de: see|badesee|weiher|stausee, is: waterside}
  sea: {en: sea|beach|coast|seaside|ocean|seafront|shore|promenade|sea front|coastal|by the sea|sands, de: meer|strand|küste|ostsee|nordsee|meeresnähe|strandnah|deich|förde|am meer, is: waterside, by: port}
  playground: {en: playground|play area|swing|play park|sandpit|children play|kids play|kids to play|children to play|kids can play|children can play|somewhere to play|place to play|play space|play equipment|climbing frame|tot lot|children s play area|kids play area|play outside|slide, de: spielplatz|schaukel|sandkasten|spielen|spielfläche|toben|spielgeräte|rutsche|klettergerüst|spielmöglichkeit|bolzplatz|spielwiese|kinderspielplatz|sandkiste, is: child}
  sport: {en: sport|leisure centre|sports centre|leisure|athletic|kick a ball|ball games|basketball|play sport|skate park|climbing wall|volleyball, de: sport|sportplatz|sportverein|freizeit|turnhalle|kicken|bolzen|basketball|volleyball|sportanlage|sporthalle|verein}
  tennis: {en: tennis|badminton|squash|tennis court, de: tennis|badminton, is: sport}
  golf: {en: golf|golf course, de: golf, is: sport}
  football: {en: football|cricket|stadium|soccer, de: fußball|stadion, is: sport}
  culture: {en: culture|cultural|museum|theatre|theater|concert|opera, de: kultur|museum|theater|konzert|oper}
  zoo: {en: zoo|aquarium park|theme park, de: zoo|tierpark|freizeitpark}
  hotel: {en: hotel|guesthouse|hostel|b b, de: hotel|pension|jugendherberge}
  cinema: {en: cinema|movies|multiplex, de: kino, is: culture}
  worship: {en: church|mosque|temple|synagogue|cathedral, de: kirche|moschee|tempel|synagoge|dom}
  cemetery: {en: cemetery|graveyard|crematorium, de: friedhof}
  business_park: {en: business park|it park|tech park|industrial estate|trading estate, de: gewerbegebiet|industriegebiet|gewerbepark|technologiepark}
  pylon: {en: pylon|power line|phone mast|wind turbine|wind farm, de: strommast|hochspannung|funkmast|windrad|windpark}
  smell: {en: smell|odour|fumes|air quality, de: geruch|gestank|luftqualität|riechen|abgase}

place:
  cologne: {en: cologne, de: köln|kölner}
  munich: {en: munich, de: münchen|münchner}
  nuremberg: {en: nuremberg, de: nürnberg|nürnberger}
  hanover: {en: hanover, de: hannover}
  brunswick: {en: brunswick, de: braunschweig}
  hamburg: {en: hamburg, de: hamburg}
  berlin: {en: berlin, de: berlin}
  frankfurt: {en: frankfurt, de: frankfurt|frankfurt am main}
  dusseldorf: {en: dusseldorf, de: düsseldorf}
  constance: {en: constance, de: konstanz}
  vienna: {en: vienna, de: wien}
  zurich: {en: zurich, de: zürich}
  geneva: {en: geneva, de: genf}
  prague: {en: prague, de: prag}
  warsaw: {en: warsaw, de: warschau}
  milan: {en: milan, de: mailand}
  rome: {en: rome, de: rom}
  lisbon: {en: lisbon, de: lissabon}
  brussels: {en: brussels, de: brüssel}
  moscow: {en: moscow, de: moskau}
  london: {en: london|marylebone|paddington|waterloo|euston|king s cross, de: london}
  mumbai: {en: mumbai|bombay}
  bengaluru: {en: bengaluru|bangalore}
  chennai: {en: chennai|madras}
  kolkata: {en: kolkata|calcutta, de: kalkutta}
  gurugram: {en: gurugram|gurgaon}
  pune: {en: pune|poona}
  delhi: {en: delhi|new delhi, de: neu delhi}
