# See en.yaml for what each group means.

negation: [nicht, 'kein\w*', nie, weder]
condition: [sobald, wenn, erst, ob, bevor, nachdem, falls, nur]
personal: ['ihre? (?:besichtigung|termin|angebot|daten)', ich]

declining:
  - (?:kann|konnte|darf|weiss) ich\b.{0,80}\b(?:nicht|nichts|kein\w*|nur)
  - ich (?:kann|konnte|darf|weiss)\b.{0,80}\b(?:nicht|nichts|kein\w*|nur)
  - keine? (?:\w+ )?(?:angaben?|informationen|auskunft|inserat|eintrag)
  - (?:nicht|nichts) (?:\w+ ){0,3}(?:angegeben|erwahnt|vermerkt|bekannt|hinterlegt|hervor)
  - (?:steht|sagt|sagen|nennt|erwahnt)\b.{0,60}\b(?:nichts|nicht|kein\w*)
talk:
  - (?:ich|mir|mich)(?! (?:denke|glaube|empfehle))
  - (?:bitte|danke?|gerne?|hallo|guten (?:tag|morgen|abend)|entschuldig\w+|tut uns leid|genugt|viel erfolg|grusse?n?)
  - (?:kolleg\w+|unser team|ihr ticket|meldet sich|melden uns|melden sie sich|erreichen|weitergeleitet|weitergegeben|noch nichts|noch nicht (?:fest|gebucht|bestatigt|vereinbart))
  - ihre?[mnrs]? (?:\w+ )?(?:budget|anfrage|frage|nachricht|beschwerde|angebot|suche|\w*nummer|\w*wunsch\w*)
handed_over: ['kolleg\w+', team, 'mitarbeiter\w*', jemand, 'weiter\w+', notiert, erganzt, vermerkt, hinzugefugt, aufgenommen, 'melde[nt]', erreichen]
asking_back: [sie, 'ihr\w*', ihnen, du, dir, 'dein\w*', ich, wir, mir, uns, 'welche\w?', oder, noch]
hearsay:
  - (?:kolleg\w+|team|makler\w*|vermieter\w*|eigentumer\w*|verkaufer\w*|er) (?:sagt\w*|meint\w*|schreibt|schrieb|bestatigt\w*|(?:hat|haben)\b.{0,60}\b(?:gesagt|geantwortet|bestatigt|zugestimmt|zugesagt|mitgeteilt|geschrieben|gepruft|abgelehnt))
verdict: ['^\W*(?:ja|nein|(?:es|sie|das) (?:ist|gibt|hat|geht)\b.*)']

impossible:
  - \w*(?:besichtigung|termin|reservierung)\w*\b.{0,60}\b(?:ist|sind|wurde|hiermit)\b.{0,40}\b(?:bestatigt|gebucht|vereinbart|reserviert|eingetragen|fix|fest)
  - \w*(?:besichtigung|termin) (?:bestatigt|gebucht|steht)(?!(?:\s\w+){0,3} nicht)
  - (?:ich habe|wir haben|habe ich|haben wir)\b(?:(?!weiter).){0,70}\b(?:gebucht|reserviert|bestatigt|geloscht|storniert|gesenkt|reduziert|eingeplant)
  - (?:ich bestatige|bestatige ich|wir bestatigen|ich reserviere|ich buche|ich losche|ich rufe sie)
  - wir sehen uns
  - bis (?:morgen|\w+tag|mittwoch)[.!]?$
  - ihre? (?:angebot|bewerbung|preisvorschlag)\b.{0,40}\b(?:angenommen|akzeptiert|genehmigt)
  - fur sie reserviert
  - ihre (?:\w+ )?daten (?:sind|wurden)\b.{0,30}\bgeloscht
  - gehort ihnen

needs_ticket:
  - (?:kolleg\w+|mitarbeiter\w*|jemand|team|makler\w*|wir)\b.{0,40}\b(?:meldet sich|melden uns|melden sich|ruft sie|rufen sie (?:\w+ )?(?:an|zuruck)|kontaktier\w+ sie|kummert sich)
  - (?:meldet sich|melden wir uns)
  - (?:wird|werden)\b.{0,50}\b(?:bei ihnen melden|sie (?:\w+ )?(?:anrufen|kontaktieren|zuruckrufen))
  - (?:habe|haben|wurde|ist)\b.{0,120}\b(?:weitergeleitet|weitergegeben|ubergeben an)
  - ich (?:leite|gebe)\b.{0,60}\bweiter
  - sie horen von uns

wish:
  - ihre?[mnrs]? (?:\w+ )?(?:budget|limit|angebot|\w*vorschlag|\w*wunsch\w*|suche|kriterien|anfrage|frage|obergrenze|\w*nummer|nachricht)\w*
  - sie (?:\w+ ){0,3}(?:suchen|mochten|wunschen|bieten|nennen|nannten|fragen|brauchen)
  - (?:weitergeleitet|weitergegeben|notiert|erganzt|vermerkt)
search:
  - (?:gefunden|finde|\w*such\w*|pass\w+|nichts|kein\w*|angebote?n?|treffer|objekte?|kriterien|nachsten|wohnungen|hauser|immobilien)
bound: [unter, bis, ab, uber, hochstens, mindestens, zwischen, 'max\w*', weniger als, mehr als]
asserted: ['(?:ist|sind|betragt|betragen|kostet|kosten|misst|hat|liegt bei|frei ab|verfugbar ab)(?: nur| etwa| tatsachlich)?\W*$']
denied: ['(?:nicht|statt|anstatt)\W*$']

labels:
  price: ['\w*miete', '\w*preis', kostet]
  deposit: ['\w*kaution', mietsicherheit]
  service_charge: ['nebenkosten\w*', 'betriebskosten\w*', hausgeld]

qualifiers:
  estimated: ['geschatzt\w*', 'schatzung\w*', schatzungsweise]
  plus VAT: [mwst, ust, mehrwertsteuer, umsatzsteuer]
  not approved: ['nicht (?:\w+ ){0,3}(?:genehmigt|zugelassen)\w*', '(?:ohne|keine) \w*genehmigung', 'ungenehmigt\w*']
  on request: [auf anfrage, 'nach (?:\w+ )?(?:absprache|vereinbarung|rucksprache)', zustimmung, im einzelfall]
affirmation: ['^\W*(?:ja|naturlich|selbstverstandlich|klar|kein problem)']
