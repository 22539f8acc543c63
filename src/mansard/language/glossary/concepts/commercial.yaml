# Offices, shops and warehouses.
thing:
  office: {en: office|office space, de: büro|bürofläche|büroraum|geschäftsstelle}
  meeting_room: {en: meeting room|conference room|boardroom|board room|meeting, de: besprechungsraum|konferenzraum|meetingraum|besprechung|tagungsraum}
  workstation: {en: workstation|seat|seater|desks|workplace|headcount, de: arbeitsplatz|arbeitsplätze|sitzplatz}
  cabin: {en: cabin|private office|cellular office, de: einzelbüro, is: office}
  server_room: {en: server room|server|comms room|data room, de: serverraum|server|technikraum}
  raised_floor: {en: raised floor|raised access floor|floor box, de: doppelboden|hohlraumboden|bodentank}
  fit_out: {en: fit out|fitout|fitted out|bare shell|warm shell|shell|plug and play|turnkey, de: innenausbau|rohbau|mieterausbau|schlüsselfertig|ausbaustandard}
  canteen: {en: canteen|cafeteria|food court, de: kantine|cafeteria|mensa, is: eating_out}
  staff_room: {en: staff room|break room|changing room|locker room|welfare|breakout, de: sozialraum|pausenraum|umkleide|aufenthaltsraum|personalraum}
  staff: {en: staff|employee|team|worker, de: mitarbeiter|personal|angestellte|belegschaft|team}
  customer: {en: customer|client|shopper, de: kunde|kundschaft|mandant|klient}
  divide: {en: divide|subdivide|split|divisible|subdivision, de: teilbar|aufteilen|unterteilen|teilfläche|teilung}
  shop_front: {en: shop front|shopfront|frontage|display window|shop window|storefront, de: schaufenster|ladenfront|schaufensterfront|straßenfront, is: window}
  signage: {en: signage|signboard|advertising|logo|branding|fascia|hoarding, de: werbung|schild|beschilderung|außenwerbung|leuchtreklame|firmenschild|logo|werbefläche}
  footfall: {en: footfall|foot traffic|passing trade|pedestrian|passers by|pedestrianised, de: laufkundschaft|passanten|fußgängerzone|passantenfrequenz|frequentiert|frequenz|lauflage}
  sales_area: {en: sales area|shop floor|showroom|trading area|sales floor, de: verkaufsfläche|verkaufsraum|ausstellungsfläche|ladenfläche}
  warehouse: {en: warehouse|godown|depot|warehousing, de: lager|lagerhalle|halle|logistikhalle, is: storage}
  loading: {en: loading|dock|loading bay|loading dock|dock leveller|unload|loading door|dock door, de: laderampe|verladung|ladezone|überladebrücke|andockstelle|entladen|beladen|rampentor|ladetor, is: delivery}
  delivery: {en: delivery|deliver, de: anlieferung|lieferung|liefern|anliefern|lieferverkehr}
  roller_door: {en: roller door|roller shutter door|sectional door|drive in door|up and over|level access door, de: rolltor|sektionaltor|hallentor|schwingtor, is: door gate}
  lorry: {en: lorry|truck|hgv|articulated|container|artic, de: lkw|lastwagen|sattelzug|sattelschlepper|container|laster, by: loading}
  clear_height: {en: clear height|headroom|eaves, de: lichte höhe, is: height ceiling, by: height}
  forklift: {en: forklift|fork lift, de: gabelstapler|stapler}
  crane: {en: crane|gantry|hoist, de: kran|kranbahn|hallenkran}
  racking: {en: racking|pallet|rack, de: hochregal|palette|regalanlage|palettenstellplatz}
  cold_store: {en: cold store|cold storage|cold room|chiller|refrigerated, de: kühlraum|kühlhaus|kühlzelle|kühllager}
  hazardous: {en: hazardous|chemical|flammable|dangerous goods, de: gefahrstoff|gefahrgut|chemikalie|brennbar}
  manufacturing: {en: manufacturing|production|factory|industrial|manufacture, de: produktion|fertigung|fabrik|industrie|produzieren}
  grease_trap: {en: grease trap, de: fettabscheider}
  alcohol: {en: alcohol|liquor|premises licence, de: alkohol|ausschank|konzession}
  use_class: {en: use class|class e|permitted use|change of use, de: nutzungsart|nutzungsänderung}
  business_rates: {en: business rates|rateable value, de: gewerbesteuer|hebesatz, is: tax}
  rent_free: {en: rent free|incentive, de: mietfrei|mietfreie zeit}
  competition: {en: competitor|competition|exclusivity|anchor tenant, de: konkurrenz|konkurrenzschutz|ankermieter}
  certification: {en: breeam|leed|certified|certification|dgnb, de: zertifiziert|zertifizierung|dgnb}
