# The building: its fabric, services and safety.
thing:
  heating: {en: heating|heat|central heating|heater|warm|keep warm|heating system|centrally heated|heated by|heated with|is it heated|how is heated, de: heizung|heizen|beheizen|beheizung|wärme|zentralheizung|heizungsanlage|heizungsart|geheizt|warm|befeuerung|etagenheizung}
  boiler: {en: boiler|combi|combi boiler|furnace|condensing boiler|combination boiler, de: kessel|heizkessel|therme|brennwert|brennwertkessel|brennwerttherme|boiler|kombitherme, is: heating, by: heat_pump district_heating}
  radiator: {en: radiator|rad|storage heater|convector|fan heater, de: heizkörper|radiator|nachtspeicher|nachtspeicherofen|konvektor, is: heating, by: underfloor_heating}
  underfloor_heating: {en: underfloor heating|under floor heating|floor heating|heated floor|underfloor|radiant heating|warm floor|floors heated, de: fußbodenheizung|bodenheizung|fbh|flächenheizung, is: heating}
  towel_rail: {en: towel rail|towel radiator|towel warmer|heated towel rail, de: handtuchheizkörper|handtuchwärmer|handtuchtrockner|handtuchheizung}
  thermostat: {en: thermostat|temperature control|temperature, de: thermostat|temperatur|raumregler}
  fuel: {en: fuel|energy source|fired, de: brennstoff|energieträger|energiequelle, choice: true}
  gas: {en: gas|natural gas|lpg|piped gas|gas fired, de: gas|erdgas|flüssiggas, is: fuel}
  oil: {en: oil|oil fired|heating oil, de: öl|heizöl, is: fuel}
  oil_heating: {de: ölheizung|öltank|ölkessel, means: oil heating}
  pellets: {en: pellet|biomass|wood pellet, de: pellet|biomasse|holzpellets|hackschnitzel, is: fuel}
  district_heating: {en: district heating|communal heating|heat network, de: fernwärme|nahwärme|fernheizung|blockheizkraftwerk, is: heating fuel}
  heat_pump: {en: heat pump|air source|ground source|geothermal, de: wärmepumpe|erdwärme|geothermie|luftwärmepumpe|luft wasser wärmepumpe, is: heating fuel renewable}
  electric: {en: electric|electrical|electrically, de: elektrisch|elektro, is: fuel, by: induction}
  fireplace: {en: fireplace|open fire|log burner|wood burner|woodburner|wood burning stove|wood stove|hearth|chimney|gas fire|electric fire|flame fire|real fire|a fire|mantel|multi fuel stove|inglenook|log fire|fire place|burning stove, de: kamin|kaminofen|kachelofen|holzofen|schornstein|schwedenofen|feuerstelle}
  hot_water: {en: hot water|water heater|geyser|immersion|immersion heater|water cylinder|hot water cylinder|hot water tank, de: warmwasser|durchlauferhitzer|warmes wasser|heißwasser|warmwasserspeicher|warmwasserbereitung|heißes wasser, is: water, by: boiler}
  water: {en: water|water supply|drinking water|cold water, de: wasser|trinkwasser|kaltwasser|leitungswasser}
  water_softener: {en: water softener|softener|limescale|hard water|water purifier|water filter, de: enthärtungsanlage|entkalkung|kalk|wasserhärte|wasserfilter}
  water_pressure: {en: water pressure|pressure, de: wasserdruck|druck}
  tank: {en: tank|overhead tank|sump, de: tank}
  drainage: {en: drainage|drain|sewer|sewage|sewerage|wastewater|waste water, de: abwasser|kanalisation|kanal|entwässerung|abfluss}
  septic_tank: {en: septic tank|cesspit|septic|treatment plant, de: klärgrube|sickergrube|kläranlage|kleinkläranlage, is: drainage}
  pipe: {en: pipe|plumbing|pipework|piping|replumbed, de: rohr|wasserleitung|rohrleitung|sanitär|steigleitung}
  electricity: {en: electricity|power|power supply|kw|kva|amps, de: strom|elektrizität|stromversorgung|kw|kva}
  wiring: {en: wiring|rewire|rewired|electrics|fuse box|consumer unit|fuse|fuseboard, de: elektrik|elektroinstallation|verkabelung|sicherungskasten|stromleitung|elektroleitung, is: electricity}
  three_phase: {en: three phase|3 phase|high voltage, de: starkstrom|drehstrom|kraftstrom, is: electricity}
  socket: {en: socket|power point|outlet|plug, de: steckdose|stecker, is: electricity}
  power_backup: {en: power backup|backup|back up|generator|inverter|power cut|outage|blackout|dg set|ups|power failure|power goes, de: notstrom|generator|stromausfall|notstromaggregat|usv|notstromversorgung, is: electricity}
  meter: {en: meter|metered|smart meter|meter reading|submeter, de: zähler|zählerstand|ablesung|ablesen}
  renewable: {en: renewable|green energy|sustainable|eco|eco friendly|environmentally friendly, de: erneuerbar|nachhaltig|ökostrom|ökologisch|umweltfreundlich|regenerativ}
  solar: {en: solar|solar panel|photovoltaic|pv|solar power|pv panel, de: solar|photovoltaik|pv|solaranlage|solarthermie|solarmodul|balkonkraftwerk|fotovoltaik|solarzellen|sonnenkollektor, is: renewable electricity}
  battery: {en: battery|battery storage|powerwall, de: batterie|stromspeicher|akku|batteriespeicher}
  energy: {en: energy|energy efficient|energy efficiency|efficient|efficiency|kwh|consumption|energy use|passive house, de: energie|energieeffizient|energieeffizienz|effizienz|kwh|verbrauch|energiebedarf|energetisch|kfw|passivhaus|endenergie|sparsam|endenergiebedarf}
  energy_certificate: {en: epc|energy certificate|energy performance certificate|energy rating|energy class|energy label|epc rating|energy performance, de: energieausweis|energiepass|energieklasse|effizienzklasse|energieeffizienzklasse|bedarfsausweis|verbrauchsausweis, is: energy}
  insulation: {en: insulation|insulated|insulate|cavity wall|lagged|draught|draughty|drafty, de: dämmung|gedämmt|isolierung|isoliert|wärmedämmung|dämmen|wärmeschutz|zugig}
  air_conditioning: {en: air conditioning|acs|air con|aircon|ac|a c|air conditioner|air conditioned|cooling|cool|climate control|hvac|split unit|cooled, de: klimaanlage|klimatisiert|klima|kühlung|klimatisierung|klimagerät|kühl|gekühlt}
  ventilation: {en: ventilation|ventilated|vent|air exchange|heat recovery|mvhr|fresh air|airing the, de: lüftung|belüftung|lüften|wärmerückgewinnung|entlüftung|belüftet|abluft}
  fan: {en: fan|ceiling fan, de: ventilator|lüfter}
  internet: {en: internet|broadband|wifi|wi fi|dsl|get online|web access|connectivity, de: internet|wlan|breitband|dsl|vdsl|wifi}
  fibre: {en: fibre|fiber|fibre optic|fttp|ftth|full fibre, de: glasfaser|ftth, is: internet}
  network_cabling: {en: cabling|ethernet|cat 6|cat6|cat 7|cat7|lan|data point|network, de: netzwerk|lan|netzwerkverkabelung|edv|netzwerkdose|cat 7|cat7}
  television: {en: tv|television|telly|aerial|cable tv|sky, de: tv|fernsehen|fernseher|kabelfernsehen|antenne|kabelanschluss|fernseh}
  cable: {en: cable, de: kabel, is: television}
  satellite: {en: satellite|satellite dish|dish, de: satellit|satellitenschüssel|sat|schüssel|parabolantenne, is: television}
  telephone: {en: telephone|phone|landline|call|ring, de: telefon|festnetz|anrufen|telefonisch|anruf}
  mobile_signal: {en: mobile signal|phone signal|mobile reception|mobile coverage|5g|4g|signal, de: handyempfang|mobilfunk|mobilfunkempfang|5g|lte|netzabdeckung}
  provider: {en: provider|supplier|operator|isp, de: anbieter|versorger|provider|betreiber}
  smart_home: {en: smart home|home automation|smart, de: smart home|hausautomation|knx|smart}
  lift: {en: lift|elevator|passenger lift, de: aufzug|fahrstuhl|lift|personenaufzug, by: walk_up}
  goods_lift: {en: goods lift|freight elevator|service lift|freight lift, de: lastenaufzug|warenaufzug, is: lift}
  walk_up: {en: walk up|stairs only|only by stairs|only by the stairs, de: nur über die treppe|nur über das treppenhaus, is: stairs}
  stairs: {en: stairs|staircase|stairwell|stairway|stair|flight|climb|steps, de: treppe|treppenhaus|stufe|stiege|treppensteigen, by: lift step_free}
  stairlift: {en: stairlift|stair lift, de: treppenlift}
  step_free: {en: step free|stepfree|barrier free|accessible|accessibility|level access|no steps|disabled|disability|mobility|without steps|without stairs|handicapped, de: barrierefrei|barrierearm|stufenlos|ebenerdig|schwellenlos|behindertengerecht|barrierefreiheit|stufenfrei|schwellenfrei|gehbehindert|behinderung|seniorengerecht|altersgerecht|ohne stufen, by: ramp}
  wheelchair: {en: wheelchair|walking frame|wheelchair user, de: rollstuhl|rollstuhlgerecht|rollator|rollstuhlfahrer|rollstuhltauglich, is: step_free, by: step_free ramp}
  ramp: {en: ramp, de: rampe}
  storey: {en: storey|floor|level|which floor|what floor|stories, de: etage|stock|stockwerk|geschoss|ebene|geschossig|stöckig}
  ground_floor: {en: ground floor|downstairs|ground level|street level|lower floor, de: erdgeschoss|eg|parterre|hochparterre|unten, is: storey}
  top_floor: {en: top floor|uppermost floor|highest floor, de: dachgeschoss|dg|oberste|staffelgeschoss, is: storey upstairs}
  roof: {en: roof|roofing|reroofed|thatch|thatched|gutter|re roofed, de: dach|dachrinne|eindeckung|reet|ziegeldach|eingedeckt|dachstuhl}
  sloping_ceiling: {en: sloping ceiling|sloped ceiling|slanted ceiling|restricted head height, de: dachschräge|schräge}
  facade: {en: facade|cladding|render|exterior wall|elevation, de: fassade|außenwand|putz|verkleidung}
  wall: {en: wall|partition, de: wand|wände|mauer|trennwand}
  ceiling: {en: ceiling, de: decke|zimmerdecke}
  ceiling_height: {de: raumhöhe|deckenhöhe|hallenhöhe, means: ceiling height}
  mouldings: {en: coving|cornice|cornicing|moulding|stucco|plasterwork|ceiling rose|dado rail|picture rail, de: stuck|zierleiste, is: period_feature}
  beam: {en: beam|exposed beam|half timbered, de: balken|fachwerk|holzbalken, is: period_feature}
  period_feature: {en: period feature|original feature|character feature|period detail, de: altbaucharme|altbauelement|stilelement|historische details}
  window: {en: window|sash|casement|bay window|windowless, de: fenster|erker|fensterlos|innenliegend}
  skylight: {en: skylight|velux|roof light|roof window, de: dachfenster|oberlicht|dachflächenfenster, is: window}
  glazing: {en: glazing|glazed|pane|glass, de: verglasung|verglast|glas|scheibe|isolierglas|isolierverglasung, is: window, choice: true}
  double_glazing: {en: double glazing|double glazed|double pane|secondary glazing|sealed unit, de: doppelverglasung|doppelt verglast|zweifach verglast|zweifachverglasung|doppelfenster|doppelverglast|2 fach verglast|doppelglas, is: glazing}
  triple_glazing: {en: triple glazing|triple glazed|triple pane, de: dreifachverglasung|dreifach verglast|dreifachverglast|3 fach verglast|3 fach verglasung, is: glazing}
  single_glazing: {en: single glazing|single glazed, de: einfachverglasung|einfach verglast, is: glazing}
  shutter: {en: shutter|roller shutter|blind, de: rollladen|rolladen|rollo|jalousie|fensterladen|raffstore|rollläden|verdunkelung|plissee, by: curtain}
  curtain: {en: curtain|drape, de: vorhang|gardine}
  door: {en: door|doorway, de: tür|türe}
  patio_door: {en: patio door|french door|french window|sliding door|bifold|bi fold, de: terrassentür|schiebetür|balkontür|flügeltür, is: door}
  entrance: {en: entrance|front door|porch|lobby|foyer, de: eingang|haustür|windfang|foyer|wohnungstür|hauseingang}
  security: {en: security|safe|safety|burglar|burglary|break in|burglar proof, de: sicherheit|einbruch|einbruchschutz|einbruchsicher|einbruchhemmend}
  alarm: {en: alarm|burglar alarm|intruder alarm|alarmed|security system, de: alarm|alarmanlage|einbruchmeldeanlage, is: security}
  camera: {en: cctv|camera|surveillance|video surveillance, de: kamera|videoüberwachung|überwachung|videoüberwacht, is: security}
  guard: {en: guard|security guard|watchman|manned|security staff|guarded|patrol, de: wachdienst|wachschutz|sicherheitsdienst|bewacht|wachmann, is: security}
  gated: {en: gated|gated community|access control|key card|keycard|fob, de: zugangskontrolle|zutrittskontrolle|chipkarte|transponder, is: security}
  intercom: {en: intercom|entryphone|entry phone|door entry|video entry|buzzer|doorbell|entry system|door phone, de: gegensprechanlage|sprechanlage|türsprechanlage|klingel|videosprechanlage|türöffner, is: security}
  concierge: {en: concierge|porter|doorman|front desk|receptionist|reception desk|staffed reception, de: concierge|pförtner|portier|empfang|rezeption, is: party}
  caretaker: {en: caretaker|janitor|superintendent|handyman|facility manager, de: hausmeister|hauswart|hausmeisterservice, is: party}
  smoke_alarm: {en: smoke alarm|smoke detector|fire alarm|carbon monoxide|co alarm|heat detector, de: rauchmelder|rauchwarnmelder|brandmelder|brandmeldeanlage|feuermelder, is: fire_safety}
  sprinkler: {en: sprinkler, de: sprinkler|löschanlage, is: fire_safety}
  fire_safety: {en: fire safety|fire protection|fire escape|fire exit|extinguisher|fire noc|fire fighting|fire, de: brandschutz|feuerlöscher|fluchtweg|notausgang|feuer|brand}
  damp: {en: damp|mould|mold|moisture|condensation|humidity|mildew|dry|wet|seepage|mouldy, de: feuchtigkeit|feucht|schimmel|nässe|trocken|nass|stockflecken}
  leak: {en: leak|leaking|water damage|burst|burst pipe, de: undicht|leck|wasserschaden|rohrbruch|tropfen, is: defect}
  asbestos: {en: asbestos, de: asbest}
  radon: {en: radon, de: radon}
  pest: {en: pest|mice|mouse|rats|vermin|termite|cockroach|bedbug|woodworm|infestation, de: ungeziefer|schädling|mäuse|ratten|holzwurm|bettwanzen|kakerlaken}
  subsidence: {en: subsidence|crack|structural|underpinned|foundation|structure, de: setzung|riss|statik|fundament|bausubstanz}
  knotweed: {en: knotweed|japanese knotweed, de: knöterich}
  soundproofing: {en: soundproof|soundproofing|sound insulation|acoustic|thin walls|soundproofed, de: schallschutz|schalldämmung|hellhörig|schallisoliert|trittschall|schalldicht, is: noise}
  noise: {en: noise|noisy|loud|quiet|peaceful|calm|tranquil|silent|tucked away|hear|audible|sound, de: lärm|laut|ruhig|ruhe|leise|geräusch|hören|hörbar|lautstärke|still, by: cul_de_sac traffic}
  bright: {en: bright|daylight|natural light|dark|light filled|airy|gloomy|much light|flooded with light, de: hell|tageslicht|lichtdurchflutet|dunkel|helligkeit|viel licht, by: window}
  lighting: {en: lighting|light|lamp|spotlight|downlight|downlighter|led|lit|light fitting, de: beleuchtung|licht|lampe|leuchte|spots|strahler|led|beleuchtet, by: bright}
  build: {en: build|built|finished|completed|completion|construct|construction|erected|dates from|dating from|dates back, de: bauen|gebaut|erbaut|errichtet|bau|errichtung|stammen|fertiggestellt|fertigstellung, by: period_building new_build}
  year_built: {en: year built|build year|how old is the building|how old is the house|how old is the property|age of the building, de: baujahr|wie alt ist das haus|wie alt ist das gebäude, means: build date}
  period_building: {en: period building|victorian|edwardian|georgian|old building|period property|art nouveau|pre war, de: altbau|gründerzeit|jugendstil, is: old}
  new_build: {en: new build|newly built|new construction|first occupancy|first occupation, de: neubau|erstbezug, is: new build}
  listed: {en: listed building|grade ii|grade 2|heritage|conservation area|protected building|building listed|it listed|house listed|preservation order|cottage listed|property listed, de: denkmalschutz|denkmalgeschützt|denkmal|baudenkmal|ensembleschutz|milieuschutz}
  renovate: {en: renovate|renovation|refurbish|refurbishment|modernise|modernize|modernisation|modernization|refit|refitted|redo|redone|update|upgrade|restore|remodel|overhaul|replace|replacement|renew|done up|doing up|revamp|need work|needs work|fixer upper|rebuilt, de: renovieren|renovierung|sanieren|sanierung|modernisieren|modernisierung|erneuern|erneuerung|kernsaniert|austauschen|ausgetauscht|getauscht|ersetzen|restaurieren|renovierungsbedürftig|sanierungsbedürftig|überholt|neu gemacht|austausch, by: new}
  extend: {en: extend|extension|enlarge|expand|convert|conversion|redevelop|redevelopment|scope|potential|annexe|annex, de: anbau|erweitern|erweiterung|ausbauen|ausbau|ausgebaut|aufstocken|aufstockung|ausbaureserve|ausbaufähig|potenzial|umwandeln}
  planning_permission: {en: planning permission|planning consent|building permit|building regulations|building regs|stpp|planning approval|building control|outline planning|building consent, de: baugenehmigung|bauantrag|bauvoranfrage|bauvorbescheid|baurechtlich, is: consent}
  building_work: {en: building work|construction work|roadworks|scaffolding|construction site|building site|major works|works, de: bauarbeiten|baustelle|gerüst|baumaßnahme|arbeiten am, by: renovate}
  demolish: {en: demolish|demolition|knock down|tear down, de: abriss|abreißen|abbruch}
  attachment: {choice: true}
  detached: {en: detached|freestanding|free standing|standalone, de: freistehend, is: attachment}
  semi_detached: {en: semi detached|semi, de: doppelhaushälfte|doppelhaus, is: attachment}
  terraced: {en: terraced|end of terrace|mid terrace|row house, de: reihenhaus|reihenendhaus|reihenmittelhaus, is: attachment}
  household: {en: household|how many flats|how many apartments|how many units|flats in the|units in the|apartments in the, de: partei|parteien|wohneinheit|haushalt|mietpartei|wie viele wohnungen}
  rubbish: {en: rubbish|waste|bin|garbage|trash|refuse|recycling|dustbin|recycle|bin store, de: müll|abfall|mülltonne|müllabfuhr|entsorgung|mülltrennung|recycling|entsorgen|sperrmüll}
  post: {en: letterbox|mailbox|parcel|package|post box|parcel locker, de: briefkasten|paket|packstation|paketbox}
  gym: {en: gym|fitness|work out|workout|exercise|gymnasium|fitness centre|fitness studio, de: fitnessstudio|fitness|fitnessraum|trainieren|gym, is: sport}
  sauna: {en: sauna|steam room|spa, de: sauna|dampfbad|wellness}
  clubhouse: {en: clubhouse|club house|residents lounge|common room|party hall|community hall, de: clubhaus|gemeinschaftsraum|partyraum}
  vastu: {en: vastu|vaastu|feng shui, de: vastu|feng shui}
