# What the glossary needs to know of a language. Its code is the key of its words in concepts/*.yaml.
#   endings        ending, or ending>replacement, that leads from an inflected word to its base; tried in order
#   articles       a phrase of one and a noun gives way to a longer phrase that begins with the noun
#   particles      words that belong to a verb further back: "pay the deposit back", "zahlen Sie die Kaution zurück"
#   objects        words that begin what stands between a verb and its particle; without them, the particle is a prefix
#                  of its verb, and closes a clause: it is the last word, or one of `after_clause` follows
#   false_friends  its words that are not borrowed into the other languages, where they mean something else
#   filler         words that carry nothing of what a question asks for
en:
  stemmer: english
  articles: the a an
  particles: back out off up down away over in
  # Also prepositions, so they are particles only where no noun follows: "plug it in at home".
  prepositions: in
  after_clause: at near here there overnight and or if when while
  objects: the a an my our your their his her it them me us this that some
  endings: s es ies>y ves>f ed>e ed ied>y ing>e ing ly ily>y est er>e er ier>y able able>e
  false_friends: >-
    act also am an art bald bet bill bin bond brief cover date die dream fair fast fix front fun gift hat hose in list
    lit locker lose major man non not odd plant post rat see so stand still stock tag tip top turn war was wet will
  filler: >-
    a ability able about above absolutely accordingly accurate achieve across act actual actually ad additionally admit
    advance advantage advert advertisement advise affect afraid after afternoon again against agree agreed ah ahead aim
    alas albeit all almost along alongside alot already also alternatively although altogether always am amazing among
    amongst an and another answer any anybody anyhow anymore anyone anything anytime anyway anywhere apart apologies
    apparently appear appreciate appropriate approx approximately are aren arise around arrangement arrive as ask assume
    aswell at attempt attractive avoid aware awesome awful back background bare based basic basically basis be beautiful
    beautifully became because become been before begin being believe benefit besides best bet better between beyond bit
    blame bloody boast both bother brief brilliant bro btw bunch but by came capable care cared careful cares caring
    case catch cause caused certain certainly chance charming check cheers circa circumstances claim clarify clear
    clearly come comes comfortable comfortably coming committed commonly compare comparison complete completely
    complicated comprise concern confirm confused consequence consider consist constantly context continue conveniently
    cope correct could couldn count couple crazy create crucial curious current currently cute daft damn deal dealt dear
    decent deem definitely delightful depend describe description deserve desirable despite detail determine did didn
    difference different direct directly discover discuss do doable does doesn doing don done doubt down dream dude due
    dumb dunno during each effect effectively eg eight either elegant eleven else elsewhere enjoy enough enquire enquiry
    ensure entail entire entirely equipped especially essential essentially etc even eventually ever every everybody
    everyone everything everywhere exact exactly example excellent except excited exciting excuse exist expect expected
    experience explain extremely fab fabulous fact fair fairly familiar fancy fantastic favour favourite feature feel
    felt few fifth figure finally find fine first firstly five folks follow for forced forget forgot formed forming
    found four fourth freely from fully fun funny further furthermore fyi gave general generally generate genuine
    genuinely get give given glad go goes going gone gonna good goodness gorgeous gosh got gotta gotten grab grand
    grateful great greatly greetings guess guidance guy guys had hadn haha half handle handled happen happy has hasn
    hassle hate haul have haven having he hear heard heavily heck hello help helpful hence her here hereby hers herself
    hey hi highlight highly hii him himself his hiya hmm hmmm honest honestly hope hopefully hoping how however huh
    hundred i idea ideal ideally if ignore ill im imagine immaculately impact important impressive in incidentally
    incredibly indeed indicate indication indoors info information initially inner inquire inquiry inside instance
    instead intend interest interested into involve is isn it item its itself ive ji just keen kidding kind kinda kindly
    kinds knew know known lack largely last lastly later latter learn least legally lemme less let lets lie lies like
    likely list listed listen listing literally little ll lol look looking lot lots love lovely luck lucky lug mad madam
    made mainly mainstream major make manner many matter maybe me mean meant meantime meanwhile meet mention merely met
    might mind mine miss moment more moreover morning most mostly mr mrs ms much multiple my myself namaste namely
    naturally nature nearly necessarily needful neither nervous never nevertheless next nice nicely nine no nobody non
    none nonetheless nope nor normal normally not notably note nothing noticed now nowadays numerous obtain obviously
    occasionally occur odd of off offer officially often oh ok on once one ones only onto oops opinion opportunity
    option or other otherwise ought our ours ourselves out over overall overly particular particularly partly per
    perfect perfectly perhaps personally piece plan planning pleasant please pleased plenty pls plus plz possibly
    potentially practical practically pre precisely prefer preferably preference prepare prepared present presently
    presumably pretty primarily probably promise prone proper properly provide purely purpose put query question quick
    quickly quite ran random rather re read real realise realistic realistically realize really reason reasonable
    reasonably reassure receive reckon refer regard regarding regardless regards regular regularly relate relatively
    relevant reliably rely remember remind represent require respect result revert right risk rough roughly sad sadly
    said same sat saw say scared scenario search second secondly see seek seem seen sell sense sensible serious
    seriously setup seven several shall she should shouldn significant silly similar simple simply since sir sirji sit
    situated situation six slightly so solely solution some somebody somehow someone someplace something sometimes
    somewhat somewhere soon sorry sort sorta sorted special specific specifically specify splendid stand standard state
    status still stood story straight straightforward strange strict stuff stunning stupid stylish subject substantial
    such sudden suddenly sufficient sufficiently suggest super superb suppose supposed sure surely surprise switch take
    taken tasteful tastefully technically teh tell ten terrible terribly than thank thanks that thats the their theirs
    them themself themselves then theory there thereabouts therefore theres these they thing think thinking third thirty
    this thnx those though thought thousand three through throughout thus thx tia tip to today together told tomorrow
    tonight too took top topic total totally tough toward towards travel treat tricky tried trouble true truly trust
    truth try turn twelve twenty two type typical typically u ultimately um unable unclear under understand
    unfortunately unique unless unlike unsure up upon upward upwards ur us useful usual usually utterly variety various
    ve versus very via virtually vital wanna want wanted was wasn watch wats way we weird well went were weren what
    whatever whats whenever whereas wherever whether which whichever while whilst whoever whole why widely widespread
    will willing wish with within without won wonder wonderful wondering word worried worry worse worst would wouldn wow
    wrong yeah yep yes yesterday yet you your yours yourself yourselves zero
de:
  stemmer: german
  articles: der die das
  particles: ab an auf aus ein mit nach vor vorbei weiter wieder zuruck um unter frei
  after_clause: und oder aber wenn falls sobald nachdem bevor weil
  endings: >-
    e n s en er es em ern ens t>en et>en te>en ten>en ter>en tes>en tem>en ete>en eten>en st>en e>en t>n te>n ung>en ungen>en
    bar>en bare>en ere eren ste sten innen in
  participle_prefixes: ge
  compound_links: s n en es e er
  false_friends: >-
    alt alter art bad bank bar bier boot brand dar die ding dose elf falls fast fern gang gift grad gross grund hall
    handy heim hell herd hut kind kiste laden lag lager last lot mag mast mist morgen na normal not ofen pause plan
    prima rad rasen rat rate recht regal rein rude rum sache see stall statt stock stuck summe super tag taste tier ton
    tor total voll wand war weg weise
  filler: >-
    ab aber abermals abgesehen absolut abzugeben ach acht ahnlich ahnung aktuell all alle allem allen allenfalls aller
    allerdings alles allesamt allgemein allzu als also alternativ am an anbieten ander andererseits andernfalls anders
    anderswo anfrage angabe angeben angeblich angebot angeboten angegeben angehen angemessen angenehm angenommen
    angesichts angewiesen angst anhand anlass anliegen annehmen ans anscheinend anschliessend ansonsten anstatt anzeige
    art attraktiv auch auf aufgrund aufhalten aufnehmen aufs aufweisen augenblick aus ausdrucklich ausgestattet auskunft
    ausnahme ausreichen ausreichend ausschliesslich aussehen ausser ausserdem ausserst aussieht bald beachten bedanken
    bedenken bedeuten befinden befurchten bei beide beim beinahe beispiel beispielsweise bekam bekannt bekomme bekommen
    bequem bereits beschreiben beschreibung besitzen besondere besonders besser bestatigen beste bestehen bestens
    bestimmt bestimmte betragen betragt betreffen betreffend betrifft beurteilen bevor bewusst beziehung beziehungsweise
    bezuglich bieten bin bis bisher bislang bisschen bist bitte bleiben blieb blod bloss brauch brauchbar bzgl bzw ca
    charmant circa da dabei dachte dadurch dafur dagegen daheim daher dahin damals damen damit danach dank dankbar danke
    dann dar daran darauf daraus darfst darin daruber darum darunter das dass dasselbe davon definitiv dein dem
    dementsprechend demnach demnachst demselben den denen denk denken denn dennoch denselben der derartig deren
    dermassen derselbe derzeit des deshalb desselben dessen desto deswegen detail deutlich dich die dies diesbezuglich
    diese dieselben diesem diesen dieser dieses ding dinge dir direkt diverse doch doof dort dorthin dran drauf drei
    dreissig drin drinnen dritte druber drum drunter du durch durchaus durchgefuhrt eben ebenfalls ebenso echt egal eher
    ehrlich eigenstandig eigentlich ein eindruck eine einem einen einer eines einfach eingeladen eingesetzt einige
    einiger einigermassen einladung einmal einstellen einzelheit einzige elf endlich entdecken entschuldigung entspannen
    entsprechend entstehen entweder er erfahren erfolgen ergeben erhalt erhalten erheblich erklaren erlautern
    ermoglichen erneut ernsthaft erscheinen erst erste erstmal erwahnen erwahnt erwarten erzahlen es etliche etwa etwas
    euch euer eure eventuell evtl existieren expose extrem fahren fahrt faktor faktoren fall falls fand fanden fast fein
    festgelegt finden folgend frag fragen fraglich frau freilich freiwillig freuen freundlich froh funf fur furchten
    furs gab ganz ganzlich gar gebe geben geblieben gedacht geehrt gefallen gefunden gegangen gegeben gegebenenfalls
    gegen gegenuber gegenwartig gehabt gehandhabt gehen geholfen gehoren gehts gekommen gelegentlich gelesen gelten
    gemacht gemass gemeint genannt genannte genau genauer genauso generell geniessen genommen genug genugen genugend
    gerade geregelt gern gerne gesagt gesamt geschehen geschieht gesehen gesetzt gestalten gestern gesucht getan gewesen
    gewiss gewohnlich geworden ggf gib gibs gibt gibts gilt ging gingen gings glaub glauben gleich gleichfalls
    gleichzeitig grad grob grossartig grund grunde grundlage grundlich grundsatz grundsatzlich gruss grusse guck gut
    guten hab habe haben habt halb halbwegs hallo halt handeln handhaben hast hat hatte hatten hattest hattet haufig
    hauptsache hauptsachlich helfen her heraus herein herr herren herrlich herum herzlich heute hey hi hier hierbei
    hierfur hierher hiermit hierzu hilfe hilft hin hinauf hinaus hinein hingegen hinsicht hinsichtlich hinterher hinweis
    hoffen hoffentlich hubsch hundert ich ideal idee identisch ihm ihn ihnen ihr ihre im immer immerhin in indem info
    information infos innerhalb ins insbesondere inserat insgesamt insofern interessant interesse interessieren
    inwiefern inwieweit inzwischen irgend irgendein irgendeine irgendetwas irgendjemand irgendwann irgendwas
    irgendwelche irgendwie irgendwo ist ja je jede jedem jeden jedenfalls jeder jedes jedoch jegliche jemals jemand
    jemandem jemanden jene jetzt jeweilig jeweils kam kamen kannst kaum kein keine keinerlei kenne kennen kennt klappen
    klar klaren klingen knapp komm kommen komplett konkret konnt konntet kriege kriegen kurz lag langst lass lassen
    lasst lauten lediglich leider lesen letztendlich letztlich lg lieb liebe lieber liebsten liegen liess lohnen mach
    machen mag mal man manche manchmal mehr mehrere mehrfach mein meine meinen meinerseits meist meistens menge merci
    mfg mich mir mit mitgeteilt mitteilen mittels mittlerweile mochte mochten mogen moglicherweise moglichst moin
    momentan morgen na nach nachdem nachfrage nachfragen nachteil nachteile nahezu nahm naja namlich naturlich ne
    nebenbei nee nehmen nein nem nen nennen nennenswert ner nett neun nicht nichts nie niemals niemand nimmt nix noch
    nochmal nochmals normal normalerweise notfalls nun nunmehr nur ob obwohl oder offenbar offensichtlich offiziell oft
    oh ohne ohnehin ordentlich paar passend passende passenden passieren perfekt personlich planen plotzlich praktisch
    prima prinzip prinzipiell pro problemlos quasi rauf raus realistisch recht rechtlich rechtzeitig reden regular
    reichen reicht rein relativ richtig ruber ruckfrage rucksicht rum rund runter sache sag sagen sah samt samtliche
    schade schaffen schafft schatzungsweise schau scheinen schlagt schliesslich schlimm schon sechs sehen sehr sei seid
    sein seine seit seitdem seitens selber selbst selbstverstandlich selten servus setzen sich sicher sicherlich sie
    sieben siehe sieht sind sinn sinnvoll so sobald sodass sofern sogar sogenannte solange solche soll sollen sollte
    solltest somit sondern sonst sorge sorgen soviel sowas soweit sowie sowieso sowohl sozusagen speziell spontan
    standig statt stattdessen stattfinden stehen stellen stets stimmt suche suchen sucht super tatsachlich tausend
    teilweise theoretisch tja toll total traumhaft trotz trotzdem tschuss tun tut typ typisch typischerweise uber
    uberall uberblick uberhaupt uberlegen ubernimmt ubersicht uberwiegend ublich ublicherweise ubrigens um umfassend
    umgekehrt ums umso unbedingt und unerwartet ungefahr ungern unklar uns unser unsere unsicher unter unterschied
    unterschiedlich usw verfugen vergessen vergleich verhalten vermutlich vernunftig verraten verschiedene versehen
    verstanden verstehen versuchen verweisen vg viel viele vielen vielleicht vielmals vier vierte voll vollig vollkommen
    vollstandig vom von vor vorab voraus vorbei vorerst vorhaben vorhanden vorliegen vornehmen vorstellen vorteil
    wahrend wahrscheinlich war ware waren warum was weder weg wegen weil weise weiss weiter weitere weiterhelfen
    weiterhin weitgehend welche welchem welchen welcher welches wenig wenigstens wenn werd werde werden wesentlich
    weshalb wichtig wie wieder wiederum wieso will willst wir wird wirken wirklich wirst wissen wisst wobei wodurch
    wofur wogegen wohingegen wohl wollen womit wonach woran worauf worden worin woruber worum wovon wozu wunderbar
    wunderschon wunsch wunschen wurde wurden wurdest wusste zahlreiche zehn ziehen zieht ziemlich zu zudem zuerst
    zufallig zufolge zugleich zuletzt zum zumal zumindest zunachst zur zurzeit zusammen zuverlassig zwanzig zwar zwei
    zweite zweitens zwingend zwischen zwolf
