# What kind of answer a question wants, and the words that shape a question without being its subject.
kind:
  cost:
    en: cost|price|expensive|cheap|charge|fee|amount|pricey|costly|rate|tariff|surcharge|expense|budget|budget for|outlay|set me back|set us back|cost me|priced|pricing|what would i pay|what do i pay|what will i pay|sum|expenditure|levy|charged|chargeable|how dear|inexpensive|how much|how high|how much is|how much are|how much does|how much do|how much will|how much would|how much for|affordable|how much more|what do you charge|out of pocket
    de: kosten|kostet|preis|teuer|gebühr|betrag|höhe der|aufpreis|entgelt|zuschlag|aufschlag|kostenpflichtig|berechnen|gebührenpflichtig|pauschale|umlage|ausgaben|kostenpunkt|summe|günstig|billig|preislich|kalkulieren|was zahle ich|was zahlt man|zu buche|abgabe|abgaben|unkosten|aufwand|tarif|obolus|wie hoch|wie viel|wieviel|bezahlbar|erschwinglich|wie teuer|was nehmen sie|was verlangen sie
    by: free included
    patterns:
      - '[€£$₹]|\b(?:eur|euros?|gbp|usd|inr|chf|francs?|franken|pfund|rs|pounds?|dollars?|rupees?|lakhs?|crores?|pcm|percent|per cent|prozent)\b|%'
      - '\b(?:months?|weeks?)\W{0,2}s? (?:of )?(?:\w+ ){0,2}rent|(?:monats|kalt)mieten?\b'
      - '\b(?:\w+ times|twice|double) (?:the|your) (?:\w+ )?rent\b|(?:drei|vier|\d-?)fache'
  date:
    en: when|date|what year|which year|how old|age|how recent|how recently|how new|since when|how soon|year of|deadline|what month|earliest|what date|which date|which day|what day|by when|from when|until when|at what point|at what stage|how long ago|which month|how far in advance|timeline|timescale|timeframe|time frame|vintage|how far ahead|how much in advance|what point|cut off|how late can i
    de: wann|datum|welchem jahr|welches jahr|wie alt|alter|seit wann|ab wann|bis wann|zeitpunkt|wie neu|frühestens|spätestens|welchem monat|welchem tag|welchem datum|wie bald|wie lange her|frist|stichtag|zeitplan|zeitrahmen|wie früh|wie weit im voraus|wie lange vorher|wie lange im voraus|wie kurzfristig
    by: clock weekday recent duration season immediately event due
    patterns:
      - '(?<![£€$₹\d.,])\b(?:1[6-9]|2\d)\d\ds?\b(?! ?(?:€|eur|sq|m2|qm))|\b\d\d?\.\d\d?\.\d\d'
      - '\b(?:jan|febr)uary?\b|\b(?:march|marz|april|mai|jun[ei]|jul[yi]|august|september|o[ck]tober|november|de[cz]ember)\b|(?:in|from|of|\d) may\b'
      - '\b(?:\d\d?(?:st|nd|rd|th)|first|third|last) (?:working )?(?:day )?of (?:each|every|the) month|werktag|century|jahrhundert|\d\der\b|victorian|edwardian|georgian|grunderzeit'
  clock:
    en: what time|hours|times|how late|how early|o clock
    de: uhrzeit|wie viel uhr|zeiten|wie spät
    by: weekday around_the_clock opening_hours evening night daytime
    patterns: ['\d ?(?:am|pm|uhr)\b|\b\d\d?:\d\d\b|\bnoon\b|midnight']
  days: {en: which days|what days, de: welchen tagen|welche tage, by: weekday around_the_clock opening_hours frequency}
  duration:
    en: how long|duration|length|how many years|how many months|how many weeks|how many days|how quickly|how many hours|how much time|how much longer|turnaround|waiting time|lead time|how long for|for how long|how many nights|how many working days|how long until|how long before
    de: wie lange|wie lang|dauer|dauern|wie viele jahre|wie viele monate|wie viele wochen|wie viele tage|zeitraum|wie viel zeit|wartezeit|bearbeitungszeit|wie viele stunden|wie viele nächte|wie rasch|wie zügig|wie viele werktage
    by: until indefinite
    patterns:
      - '\b(?:\d+|(?<!\d )(?<!euros )(?<!pounds )(?<!francs )an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|eighteen|fourteen|fifteen|twenty|thirty|few|same|next)[ -](?:\w+ )?(?:min|mins|minute|hour|day|night|week|month|year)s?\b'
      - '\b(?:\d+|ein\w{0,2}|zwei|drei|vier|funf|sechs|sieben|acht|neun|zehn|zwolf|vierzehn|funfzehn|zwanzig|dreissig|wenige\w?) ?\w{0,8}?(?:min|minute|stunde|tag|woche|monat|jahr)(?:e|n|en|s|es|ig\w*)?\b'
  distance:
    en: how far|distance|how close|how near|how many minutes|far|how long to walk|how long is the walk|how long a walk|how long does it take to walk|how long does it take to get to|how long to get to|travel time|journey time|how many miles|how many km|how many kilometres|long walk|long way
    de: wie weit|entfernung|wie nah|weit|wie viele minuten|distanz|fahrzeit|gehzeit|wie viele kilometer|wie lange fährt man|wie lange läuft man|wie lange brauche ich zum|wie lange brauche ich zur|wie lange braucht man zum|wie lange braucht man zur|fahrtzeit
    by: near
    patterns:
      - '\d ?(?:m|km|kms|metres?|meters?|metern|kilomet\w+|miles?|yards?)\b(?! ?x)|\b(?:\w*minuten?|minutes?|mins?|miles?|kilomet\w+|stops|stationen)\b'
      - '\b(?:strassen?|hauser|ecken?|blocks?|streets?|doors?) (?:weiter|entfernt|away|down|along|from)\b'
  count:
    en: how many|number of|capacity
    de: wie viele|wieviele|anzahl|wie vielen|kapazität
    patterns:
      - '(?<![\d£€$₹.,''])\b\d{1,3}\b(?![.,]\d| ?(?:[''"€%]|m2|m\b|eur|qm|sq|x\b|bhk|bed|zimmer|hour))'
      - '\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|single|double|twin|both|pair|several|zwei|drei|vier|funf|sechs|sieben|acht|neun|zehn|zwolf|zwanzig|beide|einzel|doppel\w*)\b'
  size:
    en: how big|how long|how large|size|dimension|measurement|measure|square metre|square meter|square feet|square foot|square footage|sqm|sq ft|how wide|width|how deep|depth|how spacious|how much space|floor area|floor space|footprint|how much room|how small|how roomy|square yard|sqft|acre|hectare|wide|extent|how narrow|how much
    de: wie groß|größe|abmessung|quadratmeter|qm|fläche|wie breit|breite|wie tief|ausmaß|wie viel platz|wie viele quadratmeter|wie viel quadratmeter|maße|hektar|breit|wie geräumig|wie klein|wie viel fläche|wie viel|wieviel
    patterns:
      - '\d ?(?:m2|qm|sq|square|quadrat|acres?|hectares?|hektar|ha\b|ft\b|feet|foot|cm\b|lit(?:er|re)|'')|\d ?m? ?[x×] ?\d|\bacres?\b'
      - '\d ?(?:m|metres?|meters?) (?:\w+ )?(?:wide|long|deep|breit|lang|tief)|met(?:res?|ers?) (?:wide|long|deep|breit|lang|tief)|\b(?:single|double|full)[ -]size'
      - '\b(?:frontage|width|depth|length|breite|tiefe|lange) (?:of|von) \w+[.,]?\d* ?m|\w-met(?:re|er)\b'
  height:
    en: height|how tall|high ceiling|tall|how high
    de: höhe|hoch|hohe|wie hoch
    patterns:
      - '\d[ -]?(?:m|metres?|meters?|ft|feet|foot) (?:high|tall|hoch|hohe|ceiling|fence|wall|hedge|eaves|clear)'
      - 'geschossig|stockig|vollgeschoss|\b(?:two|three|four|five|\d+)[ -]store?y'
  make:
    en: brand|what make|which make|make of|manufacturer|who makes|who made|what model|which model
    de: marke|hersteller|fabrikat|modell|welcher firma|welche firma
    patterns: ['(?:^|\s)[''"„][a-z][\w &-]{1,20}[''"“](?:\s|$)']
  route:
    en: which line|what line|which route|which tram line|which bus line|which bus route|what number bus
    de: welche linie|welche buslinie|welche straßenbahnlinie|welche tramlinie
    patterns: ['(?:linien?|lines?|routes?|tram|bus|bahn|number) \w?\d|\b[us]\d|\b(?!the )\w+ line\b']
  bank_name:
    en: which bank|what bank
    de: welche bank|welcher bank
    patterns: ['sparkasse|\w{4}bank\b|\b(?:deutschen?|state|lloyds) bank|\bbank of\b|\b(?:barclays|hsbc|natwest|santander|ubs|hdfc|icici)\b']
  who: {en: who|whom|whose|responsible|responsibility|in charge|whose job|up to me|down to me, de: wer|wem|wen|wessen|zuständig|verantwortlich|zuständigkeit|wessen aufgabe|übernimmt wer, by: party included deposit_protection ombudsman contact insurance firm}
  frequency:
    en: how often|frequency|how frequently|how regularly|interval|how many times|how regular
    de: wie oft|wie häufig|takt|turnus|rhythmus|wie viele male|wie regelmäßig|häufigkeit|intervall
    patterns:
      - '\b(?:every|each|once|twice|daily|weekly|fortnightly|monthly|quarterly|annual|annually|yearly|times a)\b'
      - '\b(?:jede[nrs]?|alle \w+ (?:minuten|wochen|monate|jahre|tage)|\w+mal)\b|taglich|wochentlich|monatlich|jahrlich|takt\b'
  speed:
    en: how fast|speed|bandwidth|mbit|mbps|gigabit|gbit|gbps|how quick|how speedy|how slow|mbit s|megabit|download speed
    de: wie schnell|geschwindigkeit|bandbreite|mbit|gbit|gigabit|wie flott|übertragungsrate|megabit
    by: duration
    patterns: ['\d ?[mg]b']
  direction:
    en: direction|orientation|which way|aspect|oriented|orientated|which side
    de: himmelsrichtung|richtung|orientiert|welche seite|welcher seite
    by: compass
  colour: {en: colour|color|white|grey|gray|black|cream|beige|blue|red|anthracite|yellow|brown|shade of|colour scheme|color scheme, de: farbe|weiße|grau|schwarz|beige|blau|rot|anthrazit|gelb|braun|farbton|farbig}
  material: {en: material|made of|made from|made out of, de: material|woraus|werkstoff, by: construction_type}
  name: {en: name|called|named, de: name|wie heißt|wie heißen|namen}
  weight: {en: weight|how heavy|load|tonne|kg|load bearing|loading capacity|load capacity|floor load|floor loading|ton|kn|kilo|kilogram|weigh|heavy|how much|lifting capacity|can it lift|can it carry|can it take|safe working load|rated for|rated to|withstand|heavy machinery|take the weight|bear the weight|how much weight, de: gewicht|traglast|tragkraft|belastbar|belastbarkeit|tonne|kg|last|tragfähigkeit|belastung|wie schwer|nutzlast|wiegen|kilo|kn|aushalten|hubkraft|tonnen|hält aus|trägt pro|verkraften|trägt|schwere maschinen|wie viel|wieviel|wie viel gewicht}
  condition: {en: condition|what state|state of|what shape|good order|immaculate|well kept|well maintained|worn|dated|state of repair|good nick|run down|shabby|tired|pristine|wear|decorative order|turnkey condition|move in ready, de: zustand|gepflegt|neuwertig|abgenutzt|in schuss|instand|verwohnt|marode|baufällig|tadellos|einwandfrei|heruntergekommen, by: renovate new}
  phone_number:
    en: phone number|telephone number|hotline|mobile number|emergency number
    de: telefonnummer|rufnummer|hotline|handynummer|notfallnummer
    patterns: ['(?:\+|\b0)\d[\d /-]{7,}']

quality:
  free: {en: free|free of charge|no charge|no cost|complimentary|at no extra|for nothing|at no cost|without charge|no fee|nothing extra|no extra cost|no extra charge|waive, de: kostenlos|kostenfrei|gratis|umsonst|gebührenfrei|unentgeltlich|frei|ohne aufpreis|ohne kosten|keine kosten|ohne gebühr|erlassen, by: cost included commission}
  included: {en: include|inclusive|incl|part of|cover|all in|thrown in|contain|exclude|exclusive of|excl|on top|included in|built into the|rolled into|all inclusive|part of the deal|part of the sale|factored in|bundled, de: inklusive|inkl|enthalten|inbegriffen|einschließlich|beinhalten|abgedeckt|eingeschlossen|umfassen|zzgl|zuzüglich|exklusive|obendrauf|abdecken|decken ab|mit drin|mit dabei|eingerechnet|mitverkauft|mitvermietet|dazugehören|dazugehörig|zugehörig|eingepreist|all inclusive|abgegolten|mitverkaufen, by: extra free stay cost}
  recent: {en: recent|recently|last year|this year|ago|newly|lately|last summer|last spring|last month|just been|freshly|latest|in recent years, de: kürzlich|letztes jahr|vergangenes jahr|frisch|neulich|letzten jahr|vor kurzem|jüngst|vorjahr|letzter zeit|letzten jahren|unlängst, is: new, by: date}
  weekday: {en: weekday|working day|business day|monday|tuesday|wednesday|thursday|friday|midweek|during the week|workday|weeknight, de: werktag|wochentag|werktags|montag|dienstag|mittwoch|donnerstag|freitag|arbeitstag|unter der woche|wochentags|montags|dienstags|mittwochs|donnerstags|freitags}
  weekend: {en: weekend, de: wochenende|wochenends, is: weekday, by: around_the_clock emergency opening_hours}
  saturday: {en: saturday, de: samstag|sonnabend|samstags, is: weekend, by: weekend}
  sunday: {en: sunday, de: sonntag|sonntags, is: weekend, by: weekend emergency}
  holiday: {en: bank holiday|public holiday|christmas|easter|new year|diwali|festival, de: feiertag|weihnachten|ostern|silvester|neujahr|feiertags|pfingsten, by: around_the_clock}
  month_name: {en: january|february|march|april|june|july|august|september|october|november|december, de: januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember, by: season}
  evening: {en: evening|after work|late|after office|after six|after 5|after 6|after 7|after five|after seven|6pm|7pm|8pm|finish work|after hours viewing|outside work hours|work late|evenings, de: abend|feierabend|spät|abends|nach der arbeit|abendtermin|nach feierabend|nach 17 uhr|nach 18 uhr|nach 19 uhr|berufstätige|späten termin|nach dienstschluss, by: clock around_the_clock night}
  daytime: {en: daytime|during the day|lunchtime|midday|in the morning|in the afternoon|mornings|afternoons|breakfast time|first thing in the morning|lunch break|lunch hour|teatime, de: tagsüber|morgens|vormittags|mittags|nachmittags|vormittag|nachmittag|mittagspause, by: clock sun compass}
  night: {en: night|overnight|nighttime|after dark|night shift|midnight|small hours|nightly, de: nacht|nächtlich|nachts|nachtschicht|mitternacht|nachtbetrieb|über nacht, by: around_the_clock clock emergency quiet_hours}
  around_the_clock: {en: around the clock|round the clock|24 7|24x7|24 hour|24h|any time|all times|all day|day and night|all hours|any hour|24 hours a day|shift|shift work|nonstop|non stop|uninterrupted|continuous|come and go|whenever we like|whenever i like, de: rund um die uhr|24 stunden|jederzeit|durchgehend|tag und nacht|schichtbetrieb|schicht|24 7|ganztägig|pausenlos|ununterbrochen|rein und raus}
  season: {en: season|spring|autumn|monsoon|rainy season|all year|year round, de: jahreszeit|saison|frühjahr|frühling|herbst|monsun|regenzeit|ganzjährig}
  weather: {en: weather|rain|rainy|storm|wind|windy, de: wetter|regen|sturm|wind|windig|unwetter}
  summer: {en: summer, de: sommer, is: season, by: air_conditioning}
  winter: {en: winter, de: winter, is: season, by: snow heating}
  immediately: {en: immediately|immediate|straight away|right away|at once|asap|right now|instantly|without delay|short notice|as soon as possible, de: sofort|umgehend|kurzfristig|unverzüglich|ab sofort|sogleich|unmittelbar|zeitnah, by: date}
  indefinite: {en: indefinite|open ended|unlimited|permanent|periodic|long term|rolling|permanently|indefinitely|for good|forever|no end date|long let, de: unbefristet|unbegrenzt|dauerhaft|langfristig|unbestimmte zeit|auf dauer|für immer|längerfristig, by: fixed_term contract_term eviction}
  minimum: {en: minimum|at least|min term|shortest|lowest|smallest|at the least|no less than, de: mindest|mindestens|minimum|minimal|kürzeste|wenigste|untergrenze}
  maximum: {en: maximum|at most|up to|limit|cap|max|no more than|longest|capped|upper limit|highest, de: maximal|höchstens|höchst|bis zu|obergrenze|begrenzt|begrenzung|längste|längstens|gedeckelt|limit|deckelung}
  new: {en: new|brand new|modern|contemporary|up to date, de: neu|modern|nagelneu|zeitgemäß, by: renovate date}
  old: {en: old|period|historic|character|antique, de: alt|historisch|ursprünglich|antik|betagt, by: date}
  original: {en: original|authentic|genuine article, de: original|originalgetreu|im original, is: old}
  private: {en: private|own|exclusive|sole use|dedicated|allocated|designated|to myself|to ourselves|secluded|privacy|just for us|just for me|only for us|all ours|exclusively|sole|personal|for ourselves|allotted|earmarked, de: privat|eigen|allein|alleinig|exklusiv|zugewiesen|sondernutzung|sondernutzungsrecht|fest|für uns allein|für mich allein|nur für uns|nur für mich|zugeordnet|alleinnutzung|zugeteilt, by: shared}
  shared: {en: shared|share|communal|common|joint|sharing|jointly|communally|everyone uses|all residents|common parts|common area|shared with, de: gemeinsam|gemeinschaft|gemeinschaftlich|geteilt|mitbenutzung|mitbenutzen|mitnutzung|mitnutzen|gemeinschaftsnutzung|allen mietern|alle bewohner|allen bewohnern|alle parteien|gemeinschaftsfläche|sich teilen|uns teilen|mir teilen|teilen wir|teilen sich|teilt man|teile ich|teilen mit|zu teilen|teilen müssen|teilen, by: private}
  separate: {en: separate|separately|independent|self contained|closed off|separated|independently|apart from each other|partitioned, de: separat|getrennt|abgetrennt|gesondert|abgeschlossen|trennen|abtrennen|unabhängig, by: open_plan extra included}
  covered: {en: undercover|roofed|sheltered|under cover|covered|stay dry|stays dry|keep dry|out of the rain|weatherproof|shelter, de: überdacht|überdachung|wettergeschützt|regengeschützt|im trockenen|witterungsgeschützt|unterstand, by: garage carport}
  fitted: {en: fitted|built in|integrated|integral|inbuilt, de: einbau|eingebaut|integriert}
  small: {en: small|little one|compact|tiny|cramped|poky|narrow|snug fit, de: klein|kompakt|winzig|eng|schmal|beengt, by: size large}
  large: {en: large|big|spacious|generous|roomy|huge|ample|sizeable|massive|enormous|vast|extensive|bigger|biggest, de: groß|geräumig|großzügig|riesig|weitläufig|größer|größte, by: size small}
  front: {en: front|street side|frontside|at the front|in front, de: vorne|vorn|vorder|straßenseite|straßenseitig|nach vorne|zur straße, by: rear}
  rear: {en: rear|at the back|behind|backside|out back|out the back|back of the|to the back, de: hinten|hinter|rückseite|rückwärtig|hofseite|hofseitig|nach hinten|zum hof, by: front}
  outside: {en: outside|outdoor|external|exterior|outdoors, de: außen|draußen|im freien, by: outdoor_space}
  upstairs: {en: upstairs|upper floor|first floor|upper level|second floor|third floor, de: oben|obergeschoss|og|obere, is: storey}
  lockable: {en: lockable|lock|locked|secure|lock up|padlock|securely|lock away|lock my|lock the|own lock, de: abschließbar|verschließbar|gesichert|schloss|abschließen|absperrbar|absperren|verschlossen|diebstahlsicher, by: security fence gated boundary gate}
  automatic: {en: automatic|remote control|motorised|remote controlled|powered, de: automatisch|fernbedienung|motorisiert, by: electric}
  online: {en: online|website|portal|digital|digitally|electronically|web form|over the internet|on the web|by app, de: online|webseite|website|portal|digital|elektronisch|homepage|internetseite|übers internet|über das internet|onlineformular, by: virtual email app}
  app: {en: app, de: app, is: online}
  in_writing: {en: in writing|written|letter|by post|in written form|on paper|signed letter|registered post|recorded delivery, de: schriftlich|schriftform|textform|brief|per post|einschreiben|postalisch|papierform|briefform, by: email}
  in_person: {en: in person|face to face|walk in|drop by|drop in|pop in|come by|stop by|come in person|come to your office|come into the office|call in, de: vorbeikommen|vor ort|vorbeischauen|persönlich vorbei|persönlich kommen|ins büro kommen, by: opening_hours viewing branch weekday}
  verbal: {en: verbal|verbally|orally|oral, de: mündlich, by: in_writing}
  early: {en: early|earlier|prematurely|ahead of time|sooner|before the end|before it ends|mid term, de: vorzeitig|früher|früh|vor ablauf|vorfristig, by: notice successor}
  planned: {en: planned|upcoming|scheduled|proposed|future|forthcoming|coming up|in the pipeline|on the horizon|on the cards|due to be|agreed to|plans to|pending|imminent|next year|plans for, de: geplant|anstehend|anstehen|vorgesehen|künftig|zukünftig|beschlossen|bevorstehen|absehbar|in planung|nächstes jahr|stehen an|steht an|zukunft|plant|pläne, by: date}
  unauthorised: {en: unauthorised|unauthorized|unapproved|illegal|illegally|without permission, de: unerlaubt|ungenehmigt|illegal|schwarzbau|schwarz gebaut, by: consent}
  heated: {en: heated|unheated, de: beheizt|unbeheizt|beheizbar, by: heating}
  second_one: {en: spare|additional one, de: ersatz|zweit}

light:
  near: {en: near|nearby|close|close by|close to|nearest|closest|walking distance|walkable|walk|on foot|next door|next to|opposite|around the corner|round the corner|doorstep|stroll|away|adjacent|within reach|easy reach|local|locally|vicinity|reach|stone s throw|strides|neighbouring|easy access|proximity|convenient|around here|adjoining|drive|steps from|walk to|walk from|short walk|short drive|short hop|down the road|up the road|in the area|round here|close at hand|on hand|nearer|closer|reachable|across the road|across the street|minutes from|on the doorstep|next street|adjoin|beside|borders on|backing onto, de: nähe|nah|nahe|nächste|nächstgelegen|fußläufig|zu fuß|gehminuten|fußweg|entfernt|um die ecke|nebenan|erreichbar|erreichen|vor der tür|vor der haustür|umkreis|unweit|angrenzend|laufen|nahegelegen|fußminuten|schritte|gegenüber|neben|in der nähe|laufnähe|gehweite|laufweite|katzensprung|steinwurf|in reichweite|benachbart|ums eck|autominuten|fahrminuten|radminuten|hinkommen|näher|grenzt an|anliegend|oberhalb|unterhalb, by: distance}
  allowed: {en: allow|permit|permitted|can|may|possible|possibility|okay|accept|acceptable|welcome|forbidden|prohibited|ban|tolerate|friendly|suitable|cannot|alright|problem|issue|entitled|eligible|qualify|object|objection|restriction|restrict|off limits|legal to|permissible|frowned|feasible|suit|suited|acceptance|lawful|barred|disallow, de: erlaubt|erlauben|dürfen|darf|kann|können|könnte|gestattet|möglich|möglichkeit|zulässig|verboten|verbot|untersagt|willkommen|akzeptieren|geeignet|okay|ok|in ordnung|problem|erwünscht|geduldet|eignen|machbar|berechtigt|einverstanden|einschränkung|eingeschränkt|ausgeschlossen|zulassen|zugelassen|gestatten|dulden|tauglich|taugen|denkbar|infrage|in frage|erlaubnisfrei|unzulässig}
  needed: {en: need|must|have to|necessary|required|requirement|mandatory|compulsory|obliged|needs|obligatory|obligation|insist|demand|expected to|supposed to|prerequisite|duty, de: müssen|muss|brauchen|benötigen|nötig|notwendig|erforderlich|pflicht|verpflichtet|verlangen|voraussetzung|bedarf|fordern|gefordert|vorgeschrieben|verpflichtend|vorausgesetzt|voraussetzen|verpflichtung|obligatorisch|bräuchte|müsste}
  where: {en: where|located|location|whereabouts|position|set, de: wo|wohin|gelegen|standort|woher}
  available: {en: available|availability|ready, de: verfügbar|verfügbarkeit|zur verfügung|bereit}
  property: {en: property|place|home|unit|premises|accommodation|residence|dwelling|site|estate|development, de: immobilie|objekt|einheit|zuhause|anwesen|unterkunft|anlage|wohnanlage|liegenschaft|heim}
  project: {en: project|phase|township|wing, de: projekt|bauabschnitt|wohnpark}
  sale: {en: sale|for sale|sold|resale, de: zum verkauf|zu verkaufen}
  country: {en: germany|german|uk|united kingdom|britain|great britain|england|british|scotland|wales|india|indian, de: deutschland|deutsche|bundesrepublik|großbritannien|england|vereinigtes königreich|vereinigten königreich|britisch|schottland|indien|indisch}
  flat: {en: flat|apartment|apt|condo|maisonette|penthouse|studio, de: wohnung|apartment|appartement|whg|maisonette|penthouse|eigentumswohnung|mietwohnung, is: property}
  house: {en: house|cottage|villa|bungalow|townhouse, de: haus|einfamilienhaus|villa|bungalow|häuschen, is: property}
  building: {en: building|block|complex|society|tower, de: gebäude|haus|wohnhaus|mehrfamilienhaus|komplex, is: property}
  room: {en: room, de: zimmer|raum}
  space: {en: space|spot|area|facility|facilities|somewhere to|amenity|provision, de: platz|bereich|gelegenheit|stelle|einrichtung}
  use: {en: use|usable|usage|run|operate|work|used|using|utilise|function|functional|working order|in order|operational|in use|serve|make use, de: nutzen|benutzen|nutzung|benutzung|nutzbar|verwenden|betreiben|betrieb|funktionieren|läuft|betrieben|verwendung|gebrauch|funktionsfähig|funktionstüchtig|in betrieb|dienen|betriebsbereit|intakt|genutzt}
  keep: {en: keep|kept|bring|brought|hold|held|leave|left|take along|put away|carry|house my|accommodate, de: halten|haltung|mitbringen|bringen|mitnehmen|behalten|abstellen|unterstellen|unterbringen|hält|mitgebracht|hinstellen|deponieren|untergebracht|mitgenommen|gehalten}
  live: {en: live|living|reside|occupy|lived|settle in|dwell|inhabit, de: wohnen|leben|bewohnen|gewohnt|wohnhaft}
  install: {en: install|fit|put in|put up|set up|mount|add|lay|laid|installation|erect a|attach|put on|retrofit|fix up|affix|hang, de: installieren|einbauen|anbringen|aufstellen|montieren|verlegen|anschließen|verbaut|angebracht|passen|installation|nachrüsten|befestigen|errichten|einrichten|anbringung|montage|aufbauen|nachträglich|hängen}
  extra: {en: extra|additional|in addition|added|optional|besides the|plus|further costs|anything else|what else|hidden|supplement|add on, de: extra|zusätzlich|zusatz|hinzu|optional|dazukommen|anfallen|fallen an|fällt|on top|weitere kosten|noch dazu|hinzukommen|versteckt|zuzahlung|darüber hinaus|dazu}
  period: {en: month|monthly|year|yearly|annual|annually|annum|week|weekly|day|daily|time|minute|hour|pa|pcm|fortnight|fortnightly|quarterly|per calendar month|calendar, de: monat|monatlich|jahr|jährlich|woche|wöchentlich|tag|täglich|zeit|minute|stunde|quartal|vierteljährlich|halbjährlich|vierzehntägig|kalendermonat}
  later: {en: later on|afterwards|at a later date|down the line|one day, de: später|nachher|im nachhinein}
  measure: {en: metre|kilometre|mile|foot|feet|inch|litre|centimetre|square, de: kilometer|zentimeter|liter|metern|uhr}
  currency: {en: euro|pound|dollar|rupee|sterling|lakh|crore|percent|per cent|eur|gbp|inr|money, de: euro|pfund|dollar|rupie|prozent|cent|geld}
  until: {en: until|till|expire|expiry|unexpired|remaining|remain|run out|end|stop|cease, de: ablaufen|enden|ende|rest|verbleibend|übrig}
  wait: {en: wait|waiting, de: warten|abwarten}
  event: {en: on signing|on completion|in advance|upfront|up front|prior to|beforehand|before the|after the|upon|once the|on receipt|at handover|at the handover|on the day|on arrival|after signing|before signing|at signing|when the|as soon as the|on moving in|at the start|at the end|following the|we complete|on exchange, de: vorher|im voraus|bei vertragsabschluss|nach dem|nach der|vor dem|bei übergabe|bei einzug|erst nach|erst mit|erst wenn|sobald der|sobald die|sobald das|mit abschluss|bei abschluss|bei unterzeichnung|nach eingang|zu beginn|am tag}
  process: {en: process|procedure|step|rule|policy|regulation|how does|how do|terms|arrange|organise|book|schedule|request|sort out|go about|proceed|deal with|work out how|guideline|stance|approach|method|next step|formalities|set up a|move|moving|what happens next|what comes next|what s next|how it goes|stages, de: ablauf|vorgehen|verfahren|regel|regelung|richtlinie|bedingung|vereinbaren|buchen|prozess|schritt|bestimmung|vorgehensweise|abwicklung|abwickeln|organisieren|ausmachen|prozedere|vorgabe|vorschrift|modalitäten|konditionen|regeln|beauftragen|veranlassen|erledigen|wie geht es weiter|was kommt danach|nächsten schritte|ablaufen|läuft ab}
  aspect: {en: status|quality|slot|attention|chances|prospects|odds, de: situation|qualität|status|chance|aussichten auf|verhältnisse|umstände|frage|thema|angelegenheit|arbeit|aufgabe|teil|vorgang|möglichkeiten}
  system: {en: system|device|equipment|technology|source|supply|supplied|service, de: system|gerät|technik|versorgung|ausstattung|träger|quelle|service|dienst}
  connection: {en: connection|connect|point|plumbing for|plumbed|hook up|hookup|link|line|mains, de: anschluss|angeschlossen|verbindung|leitung|linie|netz}
  access: {en: access|accessed|lead to|get to|get into|entry|get in|get inside|get up|get there|get through|enter|go in|come in|reach the, de: zugang|zugänglich|zutritt|führen|gelangen|reinkommen|hineinkommen|hochkommen|rankommen|durchkommen|zugreifen}
  person: {en: person|people|adult|occupant|resident|individual person|folk|somebody else|inhabitant, de: person|leute|menschen|erwachsene|bewohner|personen|mensch|einwohner}
  officer: {en: officer|official|clerk, de: sachbearbeiter|bürger}
  absence: {en: while i m out|while i am out|while i m away|while i am away|when i m out|when i am out|when i m away|when i am away|while we are out|while we re out|while we are away|not at home|not home|on holiday|on vacation|absence|absent|never in|never home|nobody is home|nobody s home|no one is home|go away|going away|away for|off travelling|go travelling|be empty for|left empty|leave it empty|leave the flat empty|unoccupied for|long trip, de: abwesenheit|abwesend|nicht da bin|nicht zu hause|im urlaub|unterwegs|verreist|nie zu hause|nie da|keiner da ist|niemand da ist|verreisen|längere reise|weg bin|wegfahren|länger weg, by: vacant}
  relative: {en: friend|sister|brother|sibling|relative|cousin|aunt|uncle|grandmother|grandfather|grandma|grandad|granny|grandparent|niece|nephew|mate|colleague|in laws|unrelated, de: freund|freunde|schwester|bruder|geschwister|verwandte|oma|opa|großeltern|tante|onkel|enkel|bekannte|kollege|angehörige|schwiegereltern}
  high: {en: high|low|fast|slow|easy|easily|difficult|hard|long|short|strong|bad|poor, de: niedrig|schnell|langsam|leicht|schwer|schwierig|lang|lange|stark|schlecht|gering}
  open: {en: open|closed|start|run from|opening|shut|opens, de: offen|öffnen|geschlossen|beginnen|beginn|anfang|eröffnen|aufmachen|schließen|starten|anfangen}
  main: {en: main|principal|primary, de: haupt}
  turn_of_phrase: {en: by any chance|in the event|in case|as well|as far as|as long as|at all|a long shot|first of all|of course|in general|in principle|in terms of|in place|take place|in the first place|at the end of the day|on the other hand|by the way|let me know|let us know|to be honest|for sure|in total|at this point|point me|sounds like|sounds good|sound like|looks like|a good idea|make sure|end up|turn to|turn out|find out|figure out|so far|all right|in order to|by now|no problem|a number of|kind of|sort of|one more thing|good morning|good evening|good day|long story|many thanks|thanks in advance|thank you in advance|out of interest|out of curiosity|apply to|applies|would apply|applicable|in practice|in working order|what s the deal|how about|what about|the thing is|to be fair|as it stands|as things stand|at the moment|for now|for the time being|in a hurry|on the whole|more or less|give or take|if need be|if possible|just in case|on the off chance|no worries|a bit of|a lot of|once and for all|keep in mind|bear in mind|heads up|let s say|come across|came across|sorry to bother|hope you are well|point of view|in view of|with a view to|in the long run|at this stage|any sign of|signs of|sign of|in the know|manage to|managed to|be able to|get away with|get by|get along|to play with|to work with|come to|comes to|add up to|talking about|looking at|loads of|what then|what are my options|my options|count against|get back to you|on me|is it true|am i stuck|stuck with|the place|full whack|how it works|how does it work|how do things work|do i stand|handy for|come in handy|hear about|hear of|what should i do|what do i do|what can i do|anything special|need to know|years ago|i spot|we spot|in the meantime|i was wondering|first thing|in advance of|get round to|come with it|on the list|at the same time|on your side|on my side|up to you|in that case|just in time|in the end|run it by|works out|how do you handle|how do you deal, de: steht alles|steht denn alles|steht so alles|auf jeden fall|in der regel|unter umständen|zum beispiel|wie sieht es aus|guten tag|guten abend|guten morgen|danke im voraus|dank im voraus|bescheid geben|bescheid sagen|so weit|nach wie vor|am ende|im grunde|zur zeit|ab und zu|kein problem|wie ist das|vor allem|in dem fall|auf dem laufenden|alles in allem|wie läuft das|wie schaut es aus|wie verhält es sich|was ist mit|kurze frage|so weiter|mehr oder weniger|im großen und ganzen|im prinzip|auf den ersten blick|in erster linie|im falle|für den fall|im vorfeld|im rahmen|in bezug auf|mit bezug auf|im hinblick|eine rolle|in sachen|zur not|hin und wieder|nach möglichkeit|ein für alle mal|schönen tag|schönen abend|schönes wochenende|eine chance|anzeichen von|anzeichen für|gut zu wissen|teilen sie mir|teilen sie uns|zu tun|auf sich|wie steht es|wie funktioniert|was dann|was nun|was tun|gilt bei ihnen|bei ihnen|auf mich zu|stimmt es|was passiert|was gilt|was soll ich tun|was muss ich tun|was kann ich tun|was mache ich|an wen muss|mit dem handy|in der zwischenzeit|in diesem fall|wie gehe ich vor|wie gehen sie|worauf muss ich achten|zu beachten|eine möglichkeit|auf ihrer seite|von ihrer seite}
