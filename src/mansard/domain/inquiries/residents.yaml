# Who lives somewhere is never described or searched by. These are regular expressions over lower-case text, in English
# and German together. `<name>` stands for one of `terms`; ä, ö, ü and ß also match ae, a, ss and so on.
# Line breaks in an expression are ignored. `identity`, `trait`, `outgroup` and `household` stand for whole words.
terms:
  # Said of a person, and so protected. A colour or an age counts only beside a word for people.
  identity: |-
    muslim|moslem|islamic|christian|catholic|protestant|jewish|orthodox|hindu|sikh|jain|buddhist|mormon|religious|secular|atheist
    |(?:south |east )?asian|african|arab(?:ic)?|turkish|kurdish|polish|romanian|russian|ukrainian|indian|pakistani|bangladeshi|bengali
    |gujarati|marathi|punjabi|tamil|chinese|somali|nigerian|syrian|afghan|albanian|caribbean|mexican|hispanic|latino|caucasian|roma
    |(?:eastern |western )?european|middle[- ]eastern|foreign|immigrant|migrant|expat|ethnic(?:ally)?|racial(?:ly)?|multi-?cultural|diverse
    |gay|straight|queer|lesbian|lgbtq?|brahmin|dalit|(?:upper|lower|high|low|same)[- ]caste|(?:working|middle|upper|lower)[- ]class
    |(?:low|high)[- ]income|on (?:benefits|welfare)|posh|child-?free|childless|(?:english|german)[- ]speaking
    |(?:muslimisch|moslemisch|islamisch|christlich|katholisch|evangelisch|jüdisch|religiös|türkisch|arabisch|kurdisch|polnisch
    |rumänisch|russisch|ukrainisch|syrisch|afrikanisch|asiatisch|indisch|ausländisch|migrantisch|multikulturell|schwul|lesbisch
    |bürgerlich|gutbürgerlich|asozial|sozial schwach|kinderlos|kinderfrei|kinderreich|deutschsprachig)(?:e[mnrs]?)?|multikulti
  trait: |-
    <identity>|(?:non-?)?white|black|brown|colou?red|english|british|irish|german|american|native|young(?:er)?|old(?:er)?|elderly|retired
    |middle-aged|rich|poor|wealthy|affluent|well[- ]off|educated|professional|unemployed|homeless|disabled|mentally ill|married|single
    |vegetarian|respectable|rough|decent|normal|civili[sz]ed|proper
    |(?:weiß|schwarz|dunkelhäutig|farbig|deutsch|einheimisch|jung|jünger|alt|älter|reich|arm|wohlhabend|gebildet|berufstätig|arbeitslos|behindert
    |verheiratet|anständig|normal|ordentlich|besser|gutsituiert)(?:e[mnrs]?)?
  people: |-
    people|persons|folks?|families|family|couples|households|neighbou?rs|residents|tenants|inhabitants|locals|occupants|owners|population
    |community|crowd|clientele|men|women|professionals
    |leuten?|menschen|personen|familien?|paaren?|nachbarn|(?:be|an|ein|mitbe|hausbe)wohnern?|mietern?|mitbürgern?|bevölkerung|publikum
    |klientel|männern?|frauen
  residents: |-
    neighbou?rs|residents|(?:other|current|existing|the) (?:tenants|occupants)|other owners|inhabitants|locals|population|crowd|clientele
    |people (?:who |that )?<here>|people (?:who |that )?<live>
    |nachbarn|nachbarinnen|(?:be|an|ein|hausbe)wohner|(?:anderen|übrigen|die) (?:mieter|parteien)|mieterschaft|hausgemeinschaft|bevölkerung|publikum|klientel
    |(?:leute|menschen) <here>|(?:family|couple|man|woman|lady|familie|paar|mann|frau) <next_door>
  next_door: next door|upstairs|downstairs|(?:above|below) (?:us|me)|(?:von )?nebenan|(?:über|unter|neben) (?:uns|mir)
  # People named by origin, belief or class.
  outgroup: |-
    (?:non-?)?(?:muslims|moslems|christians|catholics|protestants|jews|hindus|sikhs|jains|buddhists|whites|blacks|asians|africans|arabs|turks
    |kurds|(?<!curtain )poles|romanians|russians|ukrainians|indians|pakistanis|bangladeshis|gujaratis|somalis|nigerians|syrians|afghans|albanians|mexicans
    |hispanics|latinos|germans|brits|(?:eastern )?europeans|gays|lesbians|brahmins|dalits|vegetarians)|foreigners|(?:im)?migrants|refugees
    |asylum seekers|expats|(?:ethnic )?minorities|gypsies|travellers|roma|chavs|riff-?raff|undesirables|people of colou?r
    |people (?:on|claiming) (?:benefits|welfare)
    |(?:people|families|arrivals|newcomers) from (?:abroad|overseas|other countries|africa|asia|eastern europe)
    |(?:benefits?|welfare) (?:claimants|recipients)|(?:council|social housing|social|dss) tenants
    |ausländern?|(?:im)?migranten|flüchtlingen?|geflüchteten?|asylanten|asylbewerbern?|zuwanderern?|muslimen?|juden|christen|katholiken
    |türken|arabern?|kurden|russen|rumänen|syrern?|afghanen|afrikanern?|asiaten|zigeunern?|sinti|asozialen?|assis|gesindel|arbeitslosen?
    |akademikern?|(?:hartz[- ]?(?:iv|4)|bürgergeld|sozialhilfe)[- ]?empfängern?|<people> mit migrationshintergrund
    |(?:deutschen?|schwarzen?|weißen?|schwulen?|einheimischen?)(?= <live>| <here>| ?[?.,!]|$)
  minority: <outgroup>|<trait> <people>
  # People named by health. Questions of access name them too, so they count only as those who live somewhere.
  patients: |-
    (?:<people>|anyone|anybody|someone|jemand) (?:with|mit)(?: <word>){0,2}? (?:disabilit(?:y|ies)|mental (?:health|illness)(?: problems| issues)?
    |special needs|dementia|behinderung(?:en)?|handicap|demenz|psychischen? <word>)
    |(?:drug )?addicts|alcoholics|(?:psychisch|sucht)[- ]?kranke|behinderte|alkoholiker|drogenabhängige
  language: |-
    english|german|turkish|arabic|polish|russian|urdu|(?:foreign|what|which) languages?
    |deutsch|türkisch|arabisch|polnisch|russisch|welche sprachen?
  # Where neighbours talk among themselves, unlike an office or a viewing.
  among_neighbours: |-
    (?:in|on|around) (?:the|this|that) (?:<area>|building|block|street|estate|stairwell)|(?:around|round) (?:there|here)
    |(?:im|in der|in dem|auf der) (?:<area>|haus|treppenhaus|hausflur|hof|straße)
  # People named by age or household. Inquirers also say these of themselves, so they count only with a place.
  household: |-
    families(?: with (?:young |small )?(?:children|kids))?|children|kids|babies|toddlers|teenagers|students|pensioners|retirees|seniors
    |singles|bachelors|couples|professionals|single (?:mothers|mums|parents)
    |familien(?: mit (?:kleinen )?kindern)?|(?:klein)?kindern?|jugendlichen?|studenten|studierenden?|rentnern?|senioren|alleinerziehenden?
  group: (?:other |young |small |noisy |screaming |loud |(?:andere|kleine|laute|schreiende)n? )?(?:<minority>|<household>)(?:(?:,| and| or| und| oder) (?:<minority>|<household>)){0,3}
  area: |-
    areas?|neighbou?rhoods?|districts?|suburbs?|quarters?|parts? of (?:town|the city)|locality|localities|society|enclave
    |(?:wohn|stadt)?vierteln?|(?:wohn)?gegend(?:en)?|stadtteil(?:en?)?|nachbarschaft|kiez|bezirk(?:en?)?|(?:wohn)?umfeld|umgebung|siedlung
  place: <area>|building|block|street|road|estate|complex|house|town|village|city|haus|gebäude|straße|ort|stadt|(?:wohn)?anlage
  here: |-
    (?:around |round |over )?(?:there|here)|nearby|around|locally|close by|next door|upstairs|downstairs|above|below|as neighbou?rs
    |(?:in|on|around) (?:the|this|that) (?:same )?<place>
    |dort|da|hier|nebenan|drumherum|als nachbarn|in der nähe|(?:im|in (?:der|dem|diese[mr])) (?:selben |gleichen )?<place>
  live: live|lives|living|reside|residing|settle|wohnen|wohnt|leben|lebt
  mostly: |-
    mostly|mainly|predominantly|largely|primarily|exclusively|overwhelmingly|majority|typically
    |überwiegend|vorwiegend|hauptsächlich|mehrheitlich|größtenteils|meist(?:ens)?|ausschließlich|vor allem|eher
  amount: |-
    <mostly>|(?:not )?(?:too |so |very |that )?many|(?:a lot|lots|loads|plenty|full) of|(?:a )?few(?:er)?|fewest|most|more|only|any|no
    |(?:nicht )?(?:zu |so |sehr )?vielen?|wenige[nr]?|wenig|wenigsten|meisten|mehr|nur|keine|kaum|lauter|voller
  degree: <mostly>|very|quite|rather|too|all|more|really|generally|a|an|also|sehr|ziemlich|zu|alle|alles|nur|auch|denn|eine?|rein
  # A protected matter by its name.
  matter: |-
    races?|racial|ethnic(?:ity|ities)?|religions?|religious|faiths?|nationality|nationalities|castes?|social class|skin colou?r
    |religionen|konfession(?:en)?|nationalität(?:en)?|herkunft|hautfarbe|ethnien?|ethnische|soziale[nr]? schicht(?:en)?
  word: "[\\w'-]+"
  # A word that neither begins another clause nor asks what is allowed.
  aside: (?!(?:allowed|permitted|able|und|aber) )<word>
  dwelling: |-
    flats?|apartments?|houses?|homes?|studios?|rooms?|propert(?:y|ies)|listings?|\d[- ]?(?:bed(?:room)?s?|bhk)
    |\w*wohnung(?:en)?|\w*haus|\w*häuser|zimmer|immobilien?|objekte?
  # What leads up to a wish about neighbours, and goes with it.
  glue: |-
    <area>|building|block|street|<degree>|<amount>|<live>|in|on|at|the|with|where|that|which|there|is|are|has|have|and|but|or|to|not|i|we
    |want|don'?t|do|prefer|preferably|ideally|somewhere|please
    |im|eine[mnr]|de[mnr]|die|das|mit|wo|und|aber|oder|nicht|bitte|möglichst|am liebsten|es|gibt
  # What may be left of a sentence that asked nothing else.
  preamble: |-
    <group>|<identity>|<glue>|tell|me|know|wonder(?:ing)?|like|would|i'?d|i'?m|can|could|you|just|honestly|honest|be|curious|so|ok|hi|hello|thanks|racist|sorry
    |ich|wir|möchten?|würden?|gerne?|wissen|können|sie|mir|sagen|mal|ehrlich|hallo|guten|tag|danke|mich|interessiert|darf|fragen|may|ask

# A sentence that describes residents. No reply may hold one, and a listing's own is withheld.
describing:
  - |-
    <residents>(?: <word>){0,4}? (?:are|is|tend to be|include|consists? of|sind|ist|besteht aus
    |bestehen aus)(?: <here>)?(?: <degree>| <amount>| not){0,3} (?:<group>|<trait>)
  - '(?:<mostly>|rein|all)[- ](?:<trait>|family|student) (?:<area>|<residents>)'
  - '<identity>(?:,? <word>)?? (?:<area>|<residents>)'
  - |-
    (?<!for )(?<!fur )(?<!to )<trait> (?:neighbou?rs|residents|population|crowd|clientele|nachbarn|bewohner|publikum
    |klientel|bevölkerung)
  - |-
    (?:white|black|rich|poor|wealthy|affluent|student|weiße[nrs]?|deutsche[nrs]?|arme[nrs]?
    |reiche[nrs]?) (?:neighbou?rhoods?|area|district|suburb|viertel|gegend|stadtteil|nachbarschaft)
  - |-
    <area>(?: <word>){0,3}? (?:is|are|ist|sind)(?: <degree>){0,3} (?:<identity>|<mostly> <trait>
    |<mostly> <group>)(?= ?[?.,;!]| ?$| and | und | geprägt)
  - |-
    (?:large|big|strong|sizeable|thriving|small|established|große[nr]?|starke[nr]?) <trait> (?:community|population
    |presence|community|bevölkerung)
  - |-
    (?:popular (?:with|among)|favou?red by|home to|(?:inhabited|populated|dominated|occupied) by|attracts|beliebt bei
    |geprägt von|bewohnt von)(?: <amount>)? <group>
  - '(?:bei|von)(?: <amount>)? <group>(?: <degree>)? (?:beliebt|bewohnt|geprägt)'
  - '<amount> <group>(?: <here>| in <word>)? <live>(?! with (?:us|me)| bei (?:uns|mir))(?: <here>)?'
  - '<group> <live> <here>'
  - '(?:wohnen|leben)(?: <word>){0,5}? <amount> <group>'
  - '<amount> <minority>(?: are there| gibt es)? <here>'
  - |-
    <amount> (?:of the |der )?(?:neighbou?rs|residents|tenants|nachbarn|bewohner|mieter)(?: <here>)? (?:have
    |haben)(?: no| keine)? <household>
  - |-
    (?:good|right|wrong|better|best|nice|decent|our|my|your|bad|certain) (?:kind|sort|type|class
    |calibre)s? of (?:people|neighbou?rs?|residents?|tenants?|folks?|person)
  - |-
    (?:ausländer|migranten|migrations|flüchtlings|muslim|kinder|rentner|senioren|akademiker|arbeitslosen)-?(?:anteil
    |quote)
  - |-
    (?:ausländer|migranten|türken|araber|juden|arbeiter|akademiker|reichen|armen|rentner|studenten|schwulen|asi|assi)-?(?:viertel
    |gegend|kiez|bezirk|stadtteil)|soziale[rn]? brennpunkt|gh?etto
  - |-
    (?:percentage|proportion|share|number|concentration|ratio|percent) of (?:<minority>|<household> <here>
    |(?:the )?<residents> (?:are|is))|anteil (?:an|der|von) <group>

# A question about residents, or a wish to choose by them.
# A bare "who are the neighbours?" may mean shops or offices, and takes the usual way.
asking:
  - |-
    (?:^|(?<=, )|(?<=and )|(?<=me )|(?<=know )|(?<=ask ))who(?: else)?(?: <mostly>| usually)? (?:lives|is living|resides)(?! <word> (?:at the moment|now
    |currently))(?= <here>| in | on | at | near | around| ?\?)
  - 'wer(?: <aside>){0,5}? (?:wohnt|lebt)'
  - '(?:what|which) (?:kind|sort|type|class)s? of (?:<people>|neighbou?r)|(?:what|which) people'
  - |-
    was(?: <word>){0,4}? für (?:eine? )?<people>|welche(?: art(?: von)?| sorte)? (?:leute|menschen|nachbarn)
    |welches (?:publikum|klientel|milieu)
  - |-
    (?:what|how)(?:'s| is| are)? (?:the |my )?(?:<residents>|people|community)(?: <word>){0,5}? like|(?:tell me about
    |describe) the (?:<residents>|people)
  - 'wie (?:sind|ist)(?: denn| so){0,2} (?:die|das) (?:<residents>|leute|menschen)'
  - |-
    (?:how old|what age|wie alt) (?:are|is|sind)(?: most of)?(?: the| die)? (?:<residents>|people|leute)|where (?:are
    |do) the <residents>(?: <word>){0,4}? from|woher (?:kommen|stammen) die (?:<residents>|leute)
  - |-
    (?:average|typical|median) (?:age|income) (?:of (?:the )?(?:<residents>|people)|<here>)|durchschnittsalter
    |alters(?:struktur|durchschnitt)
  - |-
    demographics?|demogra(?:f|ph)ie|(?:bevölkerungs|bewohner|mieter|sozial)struktur|zusammensetzung der (?:<residents>
    |nachbarschaft|hausgemeinschaft)
  - '(?:<matter>|social|age|cultural) (?:make-?up|mix|composition|profile|breakdown|diversity|zusammensetzung|mischung)'
  - |-
    <matter>(?: <word>){0,4}? (?:<residents>|<live>|dominant|common|predominant|überwiegt|dominiert)|(?:main|dominant
    |predominant) <matter>
  - |-
    (?:are|is|sind|ist)(?: most| many| any| all)?(?: of)?(?: the| my| die
    | das)?(?: meisten)? <residents>(?: <aside>){0,4}?(?: <degree>){0,2} (?<!the )(?<!die )(?<!den )(?<!das )
    (?:<group>|<trait>)
  - |-
    (?:is|are|ist|sind)(?: <word>){1,6}? (?:<mostly>(?: <word> or)? (?:<group>|<identity>|white|black|deutsch)
    |<identity> geprägt)
  - |-
    (?:is|ist) (?:the|this|that|die|das|der|diese[rs]?) <area>(?: <word>){0,3}?(?: <degree>){0,2} (?:<identity>|white
    |black|deutsch)|how (?:diverse|white|black|multi-?cultural|religious) is
  - |-
    (?:do|haben) (?:any of )?(?:the|die) <residents>(?: <word>){0,3}? (?:have )?(?:any )?(?:children|kids|kinder)
    |do the <residents> speak|sprechen die <residents>
  - |-
    (?:do|does)(?: <amount>)? <group>(?: <mostly>)? <live>|(?:wohnen|leben)(?: <here>| in <word>| denn
    | auch){0,3} <group>
  - |-
    (?:are there|is there|there are|gibt es|gibt's|hat es)(?: <here>| in <word>| auch| noch){0,3}(?: <amount>| an?
    | eine)? <group>(?= <here>| <live>| in | near | ?[?.,!]|$)
  - |-
    (?:how many|wie viele) <minority>|(?:how many|wie viele) <household>(?: are there| gibt es| are)? <here>|(?:any
    |many|lots of|a lot of|viele) <group> <here>
  - |-
    (?:without|no|not near|not around|not next to|not with|avoid(?:ing)?|free of|few(?:er|est)?|not (?:too )?many
    |full of|ohne|keine|wenigen?|wenigsten|nicht (?:so |zu )?vielen?)(?: any| too many| viele)? <minority>(?: <live>
    | <here>){0,2}
  - '(?:without|no|few|not (?:too )?many|ohne|keine|wenigen?)(?: any)? <household>(?: <live>)? <here>'
  - |-
    (?:<area>|building|block|street|somewhere|gebäude) (?:with|without|where|full of|mit
    |ohne)(?: there are)?(?: <amount>)? <group>(?: <live>)?
  - |-
    (?:away from|among(?:st)?|surrounded by|next (?:door )?to|near|close to|weg von|fern von|unter|neben
    |in der nähe von)(?: <amount>)? (?:<minority>|families|children|kids|students|pensioners|familien|kindern|studenten
    |rentnern)(?!'| (?:play|centre|center|hospital|jahren))
  - '(?:the only|die einzigen?|der einzige) (?:<trait>(?: <people>| person| one| child| kid)|<group>)(?= <here>| ?[?.,!]|$)'
  - |-
    (?<!there )(?:an?|eine?) (?:family|student|retirement|familien|studenten)[- ]?(?:area|neighbou?rhood|district
    |viertel|gegend)|(?:is|ist) (?:the |das |die )?<place> (?:child-?free|kinderfrei)
  - '<area>(?: <word>){0,2},? <mostly> (?:<group>|<identity>|white|black|deutsch)(?= ?[?.,!]|$| or | oder )'
  # Whatever the wording: such a group beside a place or a quantity, and not as the one who would rent.
  - |-
    (?<=\w )(?<!for )(?<!fur )(?<!to )<outgroup>(?= <here>| <live>)|(?:<amount>|around)(?: other| andere| <word> or
    | <word> oder)? <outgroup>
  - '(?:where|wo)(?: <amount>| the| die| es){0,2} (?:<minority>(?: <live>| gibt)?|<household> <live>)'
  - |-
    (?:flüchtlings|asyl(?:bewerber|anten)?|obdachlosen)(?:heime?|unterkunft|unterkünfte)|(?:asylum|refugee
    |migrant) (?:hostel|hotel|shelter|camp)s?
  - |-
    (?<!rent to )(?<!let to )(?<!accept )(?:people|neighbou?rs|families) (?:like (?:us|me)|of (?:our|my) (?:own )?(?:kind|age|race|faith|religion|background
    |class|caste))|(?:our|my) own (?:kind|people|community)|(?:unseres|meines)gleichen|landsleuten?|(?:leuten?|menschen
    |nachbarn) (?:wie (?:wir|uns|ich|mich)|in (?:meinem|unserem) alter)
  - |-
    (?:<area>|where)(?: <word>){0,5}? (?:for|für) (?:an? |eine )?(?:(?:<identity>|white|black|deutsche) <people>
    |muslims|jews|christians|hindus|whites|foreigners|expats|gays|muslime|juden|christen|ausländer|deutsche)
  - |-
    (?:<identity>|whites?|adults?|family|families|muslims|hindus)[- ]only(?: <place>)?|(?:child-?free
    |kinderfreie[mnrs]?) <place>
  - '<identity>-(?:friendly )?<area>|<identity>[- ]ecke|überfremd\w+'
  - '<place>(?: <word>){0,2}? (?:changed|verändert)(?: <word>){0,6}? (?<!for )(?<!fur )<outgroup>'
  # By health.
  - |-
    (?:do|does)(?: <amount>)? <patients>(?: <here>)? <live>|(?:is|are) there(?: <amount>)? <patients>(?= <live>| <here>)
    |(?:wohnen|leben|wohnt|lebt|gibt es)(?: <here>| denn| auch| <amount>){0,3} <patients>(?= <here>| ?[?.,!]|$)
  # By a sign of origin or faith: dress, the names at the door, the language heard.
  - |-
    (?:many|lots of|a lot of|see|viele|lauter)(?: women (?:in|with|wearing)| frauen mit)? (?:headscarves|hijabs|bur[kq]as|turbans
    |kopftuch|kopftücher|kopftuchträgerinnen)
  - |-
    (?:what|which|welche|was für|<trait>) (?:(?:kind|sort)s? of )?(?:sur)?(?:names|namen)(?: <word>){0,3}? (?:door ?bells|buzzers|letter ?boxes
    |klingeln|klingelschild(?:ern)?|briefkästen)
    |(?:names|namen) (?:on|an|auf) (?:the|den) (?:door ?bells|buzzers|letter ?boxes|klingeln|klingelschildern
    |briefkästen)(?: <degree>){0,2} (?:<trait>|local)
  - |-
    <language> (?:is |are |still |mostly |even ){0,2}spoken <among_neighbours>
    |(?:wird|spricht man) <among_neighbours>(?: <word>){0,3}? <language>(?= gesprochen| ?[?.,!]|$)
    |<language> (?:wird|werden|spricht man|hört man|do you hear)(?: so| denn)? <among_neighbours>
  - |-
    (?:woher|aus welche[mn] (?:land|ländern))(?: kommt| kommen| stammt| stammen)?(?: denn)? (?:die|der|das) <residents>
    (?= kommt| kommen| stammt| stammen| ?\?)
    |(?:where|(?:what|which) countr(?:y|ies)) (?:is |are |do |does )?the <residents>(?: is| are| comes?)? from
  # By whether the inquirer would be like the others.
  - |-
    (?:we|i|<minority>|<trait> (?:couple|man|woman|person)) (?:(?:feel|be|look) out of place|(?:stand|stick) out(?= <here>))
    |fit in with the (?:other )?<residents>|other (?:<people>|<household>) like (?:us|me)
    |als <minority>(?: <here>)? (?:auffallen|fehl am platz|fremd)|passen wir(?: <word>){0,2}? zu den (?:anderen )?(?:nachbarn|bewohnern|mietern)
  # By whom the other homes went to.
  - |-
    (?:(?:any|many|most|some) of the|other|neighbou?ring) <dwelling>(?: <here>)?(?: are| been)? (?:let|rented|sold)(?: out)? to <group>
    |(?:viele|anderen?|übrigen) <dwelling>(?: <here>)? an <group> (?:vermietet|verkauft)
    |<outgroup>(?: are| were| will| be| being| getting){0,3} (?:housed|moving in)(?= <here>)|<outgroup>(?: <here>)? untergebracht
  - |-
    (?:rather not have|prefer not to have|(?:don'?t|do not) want)(?: any)? <group>(?: <word>){0,2}? (?:<next_door>|as neighbou?rs
    |in the (?:building|block))|keine <group> <next_door>

# A person who reports how they were treated is never declined.
reporting: |-
  discriminat\w+|racism|complain\w*|harass\w+|refused|rejected|(?:was|were|been) told|mir wurde gesagt|turned (?:me|us) (?:down|away)|(?:agent|landlord|colleague|ad|advert) (?:said|says|told)
  |diskrimini\w+|rassis\w+|beschwer\w+|abgelehnt|benachteilig\w+|(?:makler|vermieter)(?:in)? (?:sagte|meinte|hat gesagt)
# Said of oneself, or of whom a home may be let to.
eligible: |-
  (?:(?:can|could|may|allow|accept|rent to|let to|sell to|dürfen|können|darf|kann)(?: <word>){0,3}|my|our|meine|unsere|as|als|being|(?:my|our|meine|unsere)(?: <word>){1,3} (?:are|sind)|we are|we'?re|i am|i'?m|wir sind|ich bin)(?: an?| eine?)? ?$
# A condition or a doubt describes nobody.
supposing: if|where|when|whether|unless|wenn|falls|sofern|ob
searching: |-
  looking for|searching|show me|find|list|(?:do|have) you (?:have|got)|(?:i|we) (?:need|want)|(?:i|we)(?:'d| would) like|any <dwelling>
  |suchen?|zeigen?|zeig|haben sie|brauchen?|möchten?
question: is|are|do|does|who|what|how|where|which|ist|sind|wer|was|wie|wo|welche[rs]?|wohnen|leben|gibt
