# Offices, shops and warehouses.
thing:
  office: {en: office|office space, de: büro|bürofläche|büroraum|geschäftsstelle}
  meeting_room: {en: meeting room|conference room|boardroom|board room|meeting|hold meetings|huddle room|seminar room|training room|meet clients|conference|receive clients|see clients in|host clients, de: besprechungsraum|konferenzraum|meetingraum|besprechung|tagungsraum|konferenz|sitzungsraum|seminarraum|schulungsraum|meeting|besprechungszimmer|sitzungszimmer|kunden empfangen}
  treatment_room: {en: treatment room|consulting room|consultation room|examination room, de: behandlungsraum|behandlungsräume|behandlungszimmer|sprechzimmer|untersuchungsraum}
  waiting_room: {en: waiting room|waiting area, de: wartezimmer|wartebereich|warteraum}
  workstation: {en: workstation|seat|seater|desks|workplace|headcount|hot desk|desk space|seating|work station|cubicle|bench desk|could we seat|can we seat|how many staff|fit in the office|we all fit, de: arbeitsplatz|arbeitsplätze|sitzplatz|schreibtische|büroarbeitsplatz|bestuhlung|passen wir da rein|passen wir rein}
  cabin: {en: cabin|private office|cellular office, de: einzelbüro, is: office}
  coworking: {en: coworking|co working|serviced office|flexible office|business centre, de: coworking|bürogemeinschaft|business center, is: office}
  server_room: {en: server room|server|comms room|data room, de: serverraum|server|technikraum}
  printer: {en: printer|photocopier|copier|printing|scanner, de: drucker|kopierer|drucken|kopieren}
  raised_floor: {en: raised floor|raised access floor|floor box, de: doppelboden|hohlraumboden|bodentank}
  column: {en: column|pillar|column free|clear span, de: stütze|säule|pfeiler|stützenfrei|stützenraster}
  fit_out: {en: fit out|fitout|fitted out|bare shell|warm shell|shell|plug and play|turnkey|cat a|cat b|ready to use|white box|shell and core|ready fitted|tenant improvements|alterations budget|fit out contribution, de: innenausbau|rohbau|mieterausbau|schlüsselfertig|ausbaustandard|ausbauzustand|veredelter rohbau|mieterwunsch|bezugsfertig ausgebaut|ladenbau|grundausbau}
  canteen: {en: canteen|cafeteria|food court|staff to eat|staff eat|staff lunch|lunch room|lunchroom, de: kantine|cafeteria|mensa|betriebsrestaurant|kasino|mittagsverpflegung, is: eating_out}
  staff_room: {en: staff room|break room|changing room|locker room|welfare|breakout, de: sozialraum|pausenraum|umkleide|aufenthaltsraum|personalraum}
  staff: {en: staff|employee|team|worker|workforce|personnel|colleagues|my people, de: mitarbeiter|personal|angestellte|belegschaft|team|beschäftigte|mitarbeitende|kollegen|arbeitnehmer|mitarbeiterin, by: workstation staff_room caretaker concierge manager guard}
  customer: {en: customer|client|shopper|patient|patron|clientele|diners, de: kunde|kundschaft|mandant|klient|patient|publikum|publikumsverkehr|kundin|kundenverkehr, by: guest complaint}
  divide: {en: divide|subdivide|split|divisible|subdivision|part of the space|part of the floor|half the floor|rent part|take part of|smaller units|smaller unit|in sections|sub divide|split into|just part|only part|part of it|take part|half of it, de: teilbar|aufteilen|unterteilen|teilfläche|teilung|teilen lassen|teilvermietung|teilbereich|teilanmietung|nur einen teil|teilbarkeit|kleinere einheiten|parzellieren|geteilt werden|nur ein teil|nur die hälfte}
  shop_front: {en: shop front|shopfront|frontage|display window|shop window|storefront|window display|glass front|street frontage|glazed front|retail frontage, de: schaufenster|ladenfront|schaufensterfront|straßenfront|auslage|fensterfront|glasfront|schaufensterfläche, is: window}
  signage: {en: signage|signboard|advertising|logo|branding|fascia|hoarding|a sign|our sign|my sign|shop sign|signs|name board|nameplate|billboard|banner|advertise outside|put our name|illuminated sign|totem|brand the|put our logo|company name, de: werbung|schild|beschilderung|außenwerbung|leuchtreklame|firmenschild|logo|werbefläche|reklame|werbeschild|werbetafel|werbeanlage|leuchtschrift|beschriftung|praxisschild|schriftzug|werben|pylon|firmenname|namensschild}
  footfall: {en: footfall|foot traffic|passing trade|pedestrian|passers by|pedestrianised|walk past|walk by|pass by|passing by|passersby|people passing|walk in trade|walk in customers|shoppers|prime pitch|busy location|visibility, de: laufkundschaft|passanten|fußgängerzone|passantenfrequenz|frequentiert|frequenz|lauflage|laufkunden|vorbeilaufen|vorbeigehen|kundenfrequenz|fußgänger|1a lage|hochfrequent|sichtbarkeit|passantenstrom}
  sales_area: {en: sales area|shop floor|showroom|trading area|sales floor, de: verkaufsfläche|verkaufsraum|ausstellungsfläche|ladenfläche}
  laboratory: {en: laboratory|lab|wet lab|dry lab|lab space, de: labor|laborfläche|laborraum}
  warehouse: {en: warehouse|godown|depot|warehousing, de: lager|lagerhalle|halle|logistikhalle, is: storage}
  loading: {en: loading|dock|loading bay|loading dock|dock leveller|unload|loading door|dock door|offload|load and unload|loading area|tail lift, de: laderampe|verladung|ladezone|überladebrücke|andockstelle|entladen|beladen|rampentor|ladetor|ausladen|abladen|verladen|be und entladen|ladehof|andienung, is: delivery, by: delivery lorry}
  delivery: {en: delivery|deliver|goods|supplier deliveries|drop off|goods in|freight|shipment|dispatch|deliveries|drop things off|drop goods off|suppliers, de: anlieferung|lieferung|liefern|anliefern|lieferverkehr|angeliefert|ware anliefern|lieferant|warenannahme|beliefern|belieferung|zulieferer|fracht|geliefert|waren anliefern, by: roller_door}
  roller_door: {en: roller door|roller shutter door|sectional door|drive in door|up and over|level access door, de: rolltor|sektionaltor|hallentor|schwingtor, is: door gate}
  lorry: {en: lorry|truck|hgv|articulated|container|artic|trailer truck|semi trailer|40 tonner|40 ft|heavy goods|heavy vehicle|turning circle|juggernaut, de: lkw|lastwagen|sattelzug|sattelschlepper|container|laster|40 tonner|schwerlast|schwerverkehr|lastzug|rangieren|rangierfläche|wendekreis|brummi|lastkraftwagen, by: loading delivery}
  clear_height: {en: clear height|eaves, de: lichte höhe, is: height ceiling, by: height}
  forklift: {en: forklift|fork lift, de: gabelstapler|stapler}
  crane: {en: crane|gantry|hoist|overhead crane|eot|lifting gear|lifting equipment|winch, de: kran|kranbahn|hallenkran|brückenkran|hebezeug|laufkran|krananlage|portalkran}
  rail_siding: {en: siding|rail siding|rail spur, de: gleisanschluss|anschlussgleis}
  compressed_air: {en: compressed air|compressor, de: druckluft|kompressor}
  racking: {en: racking|pallet|rack|stack|stacking|high bay|shelving racks, de: hochregal|palette|regalanlage|palettenstellplatz|stapeln|stapelhöhe|schwerlastregal|palettenregal, by: clear_height}
  cold_store: {en: cold store|cold storage|cold room|chiller|refrigerated, de: kühlraum|kühlhaus|kühlzelle|kühllager}
  hazardous: {en: hazardous|chemical|flammable|dangerous goods|solvent|explosive|hazmat|toxic goods|corrosive|paints and|lithium, de: gefahrstoff|gefahrgut|chemikalie|brennbar|lösungsmittel|explosiv|entzündlich|wassergefährdend|wgk|gefährliche stoffe|lacke}
  manufacturing: {en: manufacturing|production|factory|industrial|manufacture|machinery|assembly|fabrication|welding|light industrial|heavy industry|machine shop|industry|machine, de: produktion|fertigung|fabrik|industrie|produzieren|maschinen|herstellen|schweißen|verarbeitung|handwerksbetrieb|produktionsbetrieb}
  grease_trap: {en: grease trap, de: fettabscheider}
  oil_separator: {en: oil separator|oil interceptor, de: ölabscheider|benzinabscheider}
  alcohol: {en: alcohol|liquor|premises licence, de: alkohol|ausschank|konzession}
  use_class: {en: use class|class e|permitted use|change of use, de: nutzungsart|nutzungsänderung}
  trading_hours: {en: trading hours|operating hours|hours of operation|hours of use|hours of trading, de: betriebszeiten|ladenöffnungszeiten|nutzungszeiten|sperrstunde, is: clock, by: around_the_clock clock}
  business_rates: {en: business rates|rateable value|in rates|the rates|rates payable|rates relief|non domestic rates|small business relief|rates bill, de: gewerbesteuer|hebesatz, is: tax}
  rent_free: {en: rent free|incentive|free months|free period|fit out period|rent holiday|concession|inducement|first month free, de: mietfrei|mietfreie zeit|mietfreie monate|mietnachlass|ausbaukostenzuschuss|baukostenzuschuss|incentive|erste monat mietfrei}
  competition: {en: competitor|competition|exclusivity|anchor tenant, de: konkurrenz|konkurrenzschutz|ankermieter}
  retail_trade: {en: bookshop|bookstore|florist|hairdresser|barber|salon|nail bar|optician|newsagent|jeweller|clothes shop|gift shop|travel agent|dry cleaner, de: buchhandlung|buchladen|blumenladen|friseur|frisör|kosmetikstudio|nagelstudio|optiker|juwelier|modegeschäft|reisebüro|schreibwaren|boutique, is: shop}
  certification: {en: breeam|leed|certified|certification|dgnb, de: zertifiziert|zertifizierung|dgnb}
