# What kind of answer a question wants, and the words that shape a question without being its subject.
kind:
  cost:
    en: cost|price|how much|expensive|cheap|charge|fee|amount|how high|pricey|costly|rate|tariff|surcharge|expense
    de: kosten|kostet|preis|teuer|gebühr|wie hoch|wie viel|wieviel|betrag|höhe der|aufpreis|entgelt|zuschlag|aufschlag|kostenpflichtig|berechnen|gebührenpflichtig|pauschale|umlage
    by: free included
    patterns:
      - '[€£$₹]|\b(?:eur|euros?|gbp|usd|inr|chf|rs|pounds?|dollars?|rupees?|lakhs?|crores?|pcm|percent|per cent|prozent)\b|%'
      - '\b(?:months?|weeks?)\W{0,2}s? (?:of )?(?:\w+ ){0,2}rent|(?:monats|kalt)mieten?\b'
  date:
    en: when|date|what year|which year|how old|age|how recent|how recently|how new|since when|how soon|year of|deadline|what month|earliest
    de: wann|datum|welchem jahr|welches jahr|wie alt|alter|seit wann|ab wann|bis wann|zeitpunkt|wie neu|frühestens|spätestens
    by: clock weekday recent duration season immediately event
    patterns:
      - '(?<![£€$₹\d.,])\b(?:1[6-9]|2\d)\d\ds?\b(?! ?(?:€|eur|sq|m2|qm))|\b\d\d?\.\d\d?\.\d\d'
      - '\b(?:jan|febr)uary?\b|\b(?:march|marz|april|mai|jun[ei]|jul[yi]|august|september|o[ck]tober|november|de[cz]ember)\b|(?:in|from|of|\d) may\b'
      - '\b(?:\d\d?(?:st|nd|rd|th)|first|third|last) (?:working )?(?:day )?of (?:each|every|the) month|werktag|century|jahrhundert|\d\der\b|victorian|edwardian|georgian|grunderzeit'
  clock:
    en: what time|hours|times|how late|how early|o clock
    de: uhrzeit|wie viel uhr|zeiten|wie spät
    by: weekday around_the_clock
    patterns: ['\d ?(?:am|pm|uhr)\b|\b\d\d?:\d\d\b|\bnoon\b|midnight']
  duration:
    en: how long|duration|length|how many years|how many months|how many weeks|how many days|how quickly|how many hours
    de: wie lange|wie lang|dauer|dauern|wie viele jahre|wie viele monate|wie viele wochen|wie viele tage|zeitraum
    by: until indefinite
    patterns:
      - '\b(?:\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|eighteen|fourteen|fifteen|twenty|thirty|few|same|next)[ -](?:\w+ )?(?:min|mins|minute|hour|day|night|week|month|year)s?\b'
      - '\b(?:\d+|ein\w{0,2}|zwei|drei|vier|funf|sechs|sieben|acht|neun|zehn|zwolf|vierzehn|funfzehn|zwanzig|dreissig|wenige\w?) ?\w{0,8}?(?:min|minute|stunde|tag|woche|monat|jahr)(?:e|n|en|s|es|ig\w*)?\b'
  distance:
    en: how far|distance|how close|how near|how many minutes|far|how long to walk|how long is the walk
    de: wie weit|entfernung|wie nah|weit|wie viele minuten|distanz
    by: near
    patterns:
      - '\d ?(?:m|km|kms|metres?|meters?|metern|kilomet\w+|miles?|yards?)\b(?! ?x)|\b(?:\w*minuten?|minutes?|mins?|miles?)\b'
  count:
    en: how many|number of|capacity
    de: wie viele|wieviele|anzahl|wie vielen|kapazität
    patterns:
      - '(?<![\d£€$₹.,''])\b\d{1,3}\b(?![.,]\d| ?(?:[''"€%]|m2|m\b|eur|qm|sq|x\b|bhk|bed|zimmer|hour))'
      - '\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|single|double|twin|both|pair|several|zwei|drei|vier|funf|sechs|sieben|acht|neun|zehn|zwolf|zwanzig|beide|einzel|doppel\w*)\b'
  size:
    en: how big|how long|how large|size|dimension|measurement|measure|square metre|square meter|square feet|square foot|square footage|sqm|sq ft|how wide|width|how deep|depth|how spacious|how much space
    de: wie groß|größe|abmessung|quadratmeter|qm|fläche|wie breit|breite|wie tief|ausmaß|wie viel platz|wie viele quadratmeter|wie viel quadratmeter
    patterns:
      - '\d ?(?:m2|qm|sq|square|quadrat|acres?|hectares?|hektar|ha\b|ft\b|feet|foot|cm\b|'')|\d ?m? ?[x×] ?\d|\bacres?\b'
      - '\d ?(?:m|metres?|meters?) (?:\w+ )?(?:wide|long|deep|breit|lang|tief)|\b(?:single|double|full)[ -]size'
  height:
    en: height|how tall|high ceiling
    de: höhe|hoch|hohe
    patterns: ['\d ?(?:m|metres?|meters?|ft|feet) (?:high|tall|hoch|hohe)']
  make:
    en: brand|what make|which make|make of|manufacturer|who makes|who made|what model|which model
    de: marke|hersteller|fabrikat|modell|welcher firma|welche firma
    patterns: ['(?:^|\s)[''"„][a-z][\w &-]{1,20}[''"“](?:\s|$)']
  who: {en: who|whom|whose|responsible|responsibility, de: wer|wem|wen|wessen|zuständig|verantwortlich|kümmern, by: party included}
  frequency:
    en: how often|frequency|how frequently|how regularly|interval
    de: wie oft|wie häufig|takt|turnus|rhythmus
    patterns:
      - '\b(?:every|each|once|twice|daily|weekly|fortnightly|monthly|quarterly|annual|annually|yearly|times a)\b'
      - '\b(?:jede[nrs]?|alle \w+ (?:minuten|wochen|monate|jahre|tage)|\w+mal)\b|taglich|wochentlich|monatlich|jahrlich|takt\b'
  speed:
    en: how fast|speed|bandwidth|mbit|mbps|gigabit|gbit|gbps
    de: wie schnell|geschwindigkeit|bandbreite|mbit|gbit|gigabit
    by: duration
    patterns: ['\d ?[mg]b']
  direction:
    en: direction|orientation|which way|aspect|oriented|orientated|which side
    de: himmelsrichtung|richtung|orientiert|welche seite|welcher seite|zeigen
    by: compass
  colour: {en: colour|color|white|grey|gray|black|cream|beige|blue|red|anthracite, de: farbe|weiße|grau|schwarz|beige|blau|rot|anthrazit}
  material: {en: material|made of|made from|made out of, de: material|woraus|werkstoff}
  name: {en: name|called|named, de: name|heißen|heißt}
  weight: {en: weight|how heavy|load|tonne|kg|load bearing, de: gewicht|traglast|tragkraft|belastbar|belastbarkeit|tonne|kg|last|tragfähigkeit}
  condition:
    en: condition|what state|state of|what shape|good order|immaculate|well kept|well maintained|worn|dated
    de: zustand|gepflegt|neuwertig|abgenutzt
    by: renovate new
  phone_number:
    en: phone number|telephone number|hotline|mobile number|emergency number
    de: telefonnummer|rufnummer|hotline|handynummer|notfallnummer
    patterns: ['(?:\+|\b0)\d[\d /-]{7,}']

quality:
  free: {en: free|free of charge|no charge|no cost|complimentary|at no extra, de: kostenlos|kostenfrei|gratis|umsonst|gebührenfrei|unentgeltlich|frei, by: cost included}
  included:
    en: include|inclusive|incl|part of|cover|all in|thrown in|contain|exclude|exclusive of|excl|on top
    de: inklusive|inkl|enthalten|inbegriffen|einschließlich|beinhalten|abgedeckt|eingeschlossen|umfassen|zzgl|zuzüglich|exklusive|obendrauf|abdecken|decken ab
    by: extra free stay cost
  recent: {en: recent|recently|last year|this year|ago|newly|lately|last summer|last spring, de: kürzlich|letztes jahr|vergangenes jahr|frisch|neulich|letzten jahr|vor kurzem, by: date, is: new}
  weekday: {en: weekday|working day|business day|monday|tuesday|wednesday|thursday|friday|which days|what days, de: werktag|wochentag|werktags|montag|dienstag|mittwoch|donnerstag|freitag|welchen tagen|arbeitstag|unter der woche}
  weekend: {en: weekend, de: wochenende, is: weekday}
  saturday: {en: saturday, de: samstag|sonnabend, is: weekend, by: weekend}
  sunday: {en: sunday, de: sonntag, is: weekend, by: weekend}
  holiday: {en: bank holiday|public holiday|christmas|easter, de: feiertag|weihnachten|ostern}
  evening: {en: evening|after work|late, de: abend|feierabend|spät, by: clock}
  night: {en: night|overnight|nighttime|after dark, de: nacht|nächtlich, by: around_the_clock clock}
  around_the_clock: {en: around the clock|round the clock|24 7|24x7|24 hour|24h|any time|all times, de: rund um die uhr|24 stunden|jederzeit|durchgehend}
  season: {en: season|spring|autumn, de: jahreszeit|saison|frühjahr|frühling|herbst}
  summer: {en: summer, de: sommer, is: season}
  winter: {en: winter, de: winter, is: season}
  immediately: {en: immediately|immediate|straight away|right away|at once|asap, de: sofort|umgehend|kurzfristig|unverzüglich, by: date}
  indefinite: {en: indefinite|open ended|unlimited|permanent|periodic|long term|rolling, de: unbefristet|unbegrenzt|dauerhaft|langfristig|unbestimmte zeit, by: fixed_term}
  minimum: {en: minimum|at least|min term|shortest, de: mindest|mindestens|minimum|minimal}
  maximum: {en: maximum|at most|up to|limit|cap|max|no more than, de: maximal|höchstens|höchst|bis zu|obergrenze|begrenzt|begrenzung}
  new: {en: new|brand new|modern|contemporary|up to date, de: neu|modern|nagelneu|zeitgemäß, by: renovate date}
  old: {en: old|original|period|historic|character|antique, de: alt|original|historisch|ursprünglich, by: date}
  private: {en: private|own|exclusive|sole use|dedicated|allocated|assigned|designated|to myself|to ourselves|secluded|privacy, de: privat|eigen|allein|alleinig|exklusiv|zugewiesen|sondernutzung|sondernutzungsrecht|fest, by: shared}
  shared: {en: shared|share|communal|common|joint, de: gemeinsam|gemeinschaft|gemeinschaftlich|teilen|geteilt|mitbenutzung|mitbenutzen|mitnutzung|mitnutzen, by: private}
  separate: {en: separate|separately|independent|self contained|closed off, de: separat|getrennt|abgetrennt|gesondert|abgeschlossen, by: open_plan extra}
  covered: {en: undercover|roofed|sheltered|under cover|covered, de: überdacht|überdachung, by: garage carport}
  fitted: {en: fitted|built in|integrated|integral|inbuilt, de: einbau|eingebaut|integriert}
  small: {en: small|little one|compact|tiny, de: klein|kompakt|winzig, by: size large}
  large: {en: large|big|spacious|generous|roomy|huge|ample|sizeable, de: groß|geräumig|großzügig|riesig, by: size small}
  front: {en: front|street side|frontside, de: vorne|vorn|vorder|straßenseite|straßenseitig, by: rear}
  rear: {en: rear|at the back|behind|backside, de: hinten|hinter|rückseite|rückwärtig|hofseite|hofseitig, by: front}
  outside: {en: outside|outdoor|external|exterior|outdoors, de: außen|draußen|im freien, by: outdoor_space}
  upstairs: {en: upstairs|upper floor|first floor|upper level|second floor|third floor, de: oben|obergeschoss|og|obere, is: storey}
  lockable: {en: lockable|lock|locked|secure, de: abschließbar|verschließbar|gesichert|schloss, by: security}
  automatic: {en: automatic|remote control|motorised|remote controlled|powered, de: automatisch|fernbedienung|motorisiert, by: electric}
  online: {en: online|website|portal|app|digital|digitally|electronically, de: online|webseite|website|portal|app|digital|elektronisch}
  in_writing: {en: in writing|written|letter|by post, de: schriftlich|schriftform|textform|brief|per post}
  early: {en: early|earlier|prematurely|ahead of time, de: vorzeitig|früher|früh}
  planned: {en: planned|upcoming|scheduled|proposed|future|forthcoming, de: geplant|anstehend|anstehen|vorgesehen|künftig|zukünftig|beschlossen, by: date}
  heated: {en: heated|unheated, de: beheizt|unbeheizt|beheizbar, by: heating}
  second_one: {en: spare|additional one, de: ersatz|zweit}

light:
  near:
    en: near|nearby|close|close by|close to|nearest|closest|walking distance|walkable|walk|on foot|next door|next to|opposite|around the corner|round the corner|doorstep|stroll|away|adjacent|within reach|easy reach|local|locally|vicinity|reach|stone s throw|strides|neighbouring|easy access|proximity|handy|convenient|around here|adjoining|drive|steps from
    de: nähe|nah|nahe|nächste|nächstgelegen|fußläufig|zu fuß|gehminuten|fußweg|entfernt|um die ecke|nebenan|erreichbar|erreichen|vor der tür|vor der haustür|umkreis|unweit|angrenzend|laufen|nahegelegen|fußminuten|schritte|gegenüber|neben
    by: distance
  allowed:
    en: allow|permit|permitted|can|may|possible|possibility|okay|accept|acceptable|welcome|forbidden|prohibited|ban|tolerate|friendly|suitable|cannot|alright|problem|issue
    de: erlaubt|erlauben|dürfen|darf|kann|können|könnte|gestattet|möglich|möglichkeit|zulässig|verboten|verbot|untersagt|willkommen|akzeptieren|geeignet|okay|ok|in ordnung|problem|erwünscht|geduldet|eignen
  needed: {en: need|must|have to|necessary|required|requirement|mandatory|compulsory|obliged, de: müssen|muss|brauchen|benötigen|nötig|notwendig|erforderlich|pflicht|verpflichtet|verlangen|voraussetzung}
  where: {en: where|located|location|whereabouts|position|set, de: wo|wohin|gelegen|standort|woher}
  available: {en: available|availability|ready, de: verfügbar|verfügbarkeit|zur verfügung|bereit}
  property: {en: property|place|home|unit|premises|accommodation|residence|dwelling|site|estate|development, de: immobilie|objekt|einheit|zuhause|anwesen|unterkunft|anlage|wohnanlage|liegenschaft|heim}
  flat: {en: flat|apartment|apt|condo|maisonette|penthouse|studio, de: wohnung|apartment|appartement|whg|maisonette|penthouse|eigentumswohnung|mietwohnung, is: property}
  house: {en: house|cottage|villa|bungalow|townhouse, de: haus|einfamilienhaus|villa|bungalow|häuschen, is: property}
  building: {en: building|block|complex|society|tower, de: gebäude|haus|wohnhaus|mehrfamilienhaus|komplex, is: property}
  room: {en: room, de: zimmer|raum}
  space: {en: space|spot|area|facility|facilities|somewhere to|amenity|provision, de: platz|bereich|gelegenheit|stelle|einrichtung}
  use: {en: use|usable|usage|run|operate|work, de: nutzen|benutzen|nutzung|benutzung|nutzbar|verwenden|betreiben|betrieb|funktionieren|läuft|betrieben}
  keep: {en: keep|kept|bring|brought|hold|held|leave|left, de: halten|haltung|mitbringen|bringen|mitnehmen|behalten|abstellen|unterstellen|unterbringen|hält}
  live: {en: live|living|reside|occupy, de: wohnen|leben|bewohnen}
  install: {en: install|fit|put in|put up|set up|mount|add|lay|laid|installation, de: installieren|einbauen|anbringen|aufstellen|montieren|verlegen|anschließen|verbaut|angebracht|passen|installation}
  extra: {en: extra|additional|in addition|added|optional, de: extra|zusätzlich|zusatz|hinzu|optional|dazukommen|anfallen|fallen an|fällt}
  period: {en: month|monthly|year|yearly|annual|annually|annum|week|weekly|day|daily|time|minute|hour|pa|pcm, de: monat|monatlich|jahr|jährlich|woche|wöchentlich|tag|täglich|zeit|minute|stunde}
  until: {en: until|till|expire|expiry|unexpired|remaining|remain|run out|end, de: ablaufen|enden|ende|rest|verbleibend|übrig}
  event: {en: on signing|on completion|in advance|upfront|up front|prior to|beforehand|before the|after the|upon, de: vorher|im voraus|bei vertragsabschluss|nach dem|nach der|vor dem|bei übergabe|bei einzug}
  process: {en: process|procedure|step|rule|policy|regulation|how does|how do|terms|arrange|organise|book|schedule|request, de: ablauf|vorgehen|verfahren|regel|regelung|richtlinie|bedingung|vereinbaren|buchen|prozess|schritt|bestimmung}
  system: {en: system|device|equipment|technology|source|supply|supplied|service, de: system|gerät|technik|versorgung|ausstattung|träger|quelle|service|dienst}
  connection: {en: connection|connect|point|plumbing for|plumbed|hook up|hookup|link|line|mains, de: anschluss|angeschlossen|verbindung|leitung|linie|netz}
  access: {en: access|accessed|lead to|get to|get into|entry, de: zugang|zugänglich|zutritt|führen|gelangen}
  person: {en: person|people|adult|occupant|resident, de: person|leute|menschen|erwachsene|bewohner}
  high: {en: high|low|fast|slow|easy|easily|difficult|hard|long|short|strong|bad|poor, de: niedrig|schnell|langsam|leicht|schwer|schwierig|lang|lange|stark|schlecht|gering}
  open: {en: open|closed|start|run from, de: offen|öffnen|geschlossen|beginnen|beginn|anfang}
  main: {en: main|principal|primary, de: haupt}
