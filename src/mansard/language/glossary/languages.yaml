# What the glossary needs to know of a language. Its code is the key of its words in concepts/*.yaml.
#   endings        ending, or ending>replacement, that leads from an inflected word to its base; tried in order
#   false_friends  its words that are not borrowed into the other languages, where they mean something else
#   filler         words that carry nothing of what a question asks for
en:
  stemmer: english
  endings: s es ies>y ves>f ed>e ed ied>y ing>e ing ly ily>y est er>e er ier>y able able>e
  false_friends: >-
    act also am an art bald bin brief die dream fast gift hat in list major man not odd rat see so stand still stock tag
    turn war was will
  filler: >-
    a able about above absolutely accordingly across act actual actually ad additionally advance advert advertisement
    afraid after afternoon again against ah ahead aim alas albeit all almost along alongside alot already also
    alternatively although altogether always am amazing among amongst an and another answer any anybody anyhow anymore
    anyone anything anytime anyway anywhere apart apologies apparently appear appreciate appropriate approx
    approximately are aren arise around arrangement as ask assume aswell at attractive aware awesome awful back
    background basically be beautiful beautifully because become been before begin being believe benefit besides best
    better between beyond bit bloody boast both bother brief brilliant btw bunch but by came careful case catch certain
    certainly chance charming check cheers circa clarify clear clearly come comes comfortable comfortably coming
    complete completely comprise concern confirm consider consist conveniently correct could couldn count couple crucial
    curious current currently cute daft deal dear decent deem definitely delightful depend describe description
    desirable despite detail did didn different directly do doable does doesn doing don done doubt down dream due dumb
    dunno during each effectively eg eight either elegant eleven else elsewhere enjoy enough enquire enquiry entail
    entire entirely equipped especially essential essentially etc even eventually ever every everyone everything exact
    exactly example excellent except excuse exist expect expected explain extremely fab fabulous fact fairly fancy
    fantastic favour feature feel few fifth figure finally find fine first firstly five folks follow for forgot four
    fourth from fully further furthermore fyi general generally generate genuine genuinely get give given glad go goes
    going gone gonna good goodness gorgeous gosh got gotta gotten grab grateful great greatly greetings guess guidance
    guys had hadn half handle handled happen happy has hasn hassle hate have haven having he hear heard heck hello help
    helpful hence her here hereby hers herself hey hi highly hii him himself his hiya hmm hmmm honestly hope hopefully
    hoping how however huh hundred i idea ideal ideally if ill im imagine immaculately important impressive in
    incidentally incredibly indeed indicate indication indoors info information initially inquire inquiry inside instead
    intend interest interested into involve is isn it its itself ive just keen kind kinda kindly kinds know largely last
    lastly later latter least legally lemme less let lets like likely list listed listing literally little ll look
    looking lot lots love lovely luck lucky madam made mainly major make many matter maybe me mean meant meantime
    meanwhile mention merely might mind mine moment more moreover morning most mostly mr mrs ms much my myself namaste
    namely naturally nature nearly necessarily needful neither nervous never nevertheless nice nicely nine no nobody
    none nonetheless nope nor normal normally not notably note nothing noticed now nowadays obtain obviously
    occasionally occur odd of off offer officially often oh ok on once one ones only onto oops opportunity option or
    other otherwise ought our ours ourselves out over overall overly particular particularly partly per perfect
    perfectly perhaps personally plan planning pleasant please pleased plenty pls plus plz possibly potentially
    practical practically precisely prefer preferably preference present presently presumably pretty primarily probably
    proper properly provide purpose put query question quick quickly quite rather re read real realise realistic
    realistically really reason reasonable reasonably reassure receive reckon refer regard regarding regardless regards
    regularly relate relatively relevant reliable reliably rely remember remind require respect revert right risk rough
    roughly sadly said same saw say scared scenario second secondly see seem seen sell sense sensible serious seriously
    setup seven several shall she should shouldn significant silly simply since sir sit situated situation six slightly
    so solely some somebody somehow someone someplace something sometimes somewhat somewhere soon sorry sort sorta
    sorted specific specifically specify splendid state status still story straight straightforward stuff stunning
    stupid stylish subject substantial such suddenly sufficient sufficiently suggest superb suppose supposed sure surely
    switch take taken tasteful tastefully technically teh tell ten terrible terribly than thank thanks that thats the
    their theirs them themself themselves then theory there thereabouts therefore theres these they thing think thinking
    third thirty this thnx those though thought thousand three through throughout thus thx tia to today together told
    too took topic total totally toward towards travel tricky trouble true truly truth try turn twelve twenty two type
    typical typically u ultimately um unclear under understand unfortunately unless unsure up upon upward upwards ur us
    useful usual usually utterly various ve versus very via vital wait wanna want wanted was wasn way we well went were
    weren what whatever whats whenever whereas wherever whether which whichever while whilst whoever whole why will
    willing wish with within without won wonder wonderful wondering worried worry would wouldn wow wrong yeah yep yes
    yet you your yours yourself yourselves
de:
  stemmer: german
  endings: >-
    e n s en er es em ern ens t>en et>en te>en ten>en ter>en tes>en tem>en ete>en eten>en st>en e>en t>n te>n ung>en ungen>en
    bar>en bare>en ere eren ste sten innen in
  participle_prefixes: ge
  compound_links: s n en es e er
  false_friends: >-
    alt alter art bad bank bar boot brand die dose elf falls fast fern gang gift grad grund hall handy heim hell herd
    hut kind laden lager last lot mag mast mist na normal not ofen pause plan prima rad rasen rat rate recht regal rein
    rum sache see stall statt stock super tag taste tier tor total voll wand war weg
  filler: >-
    ab aber abermals abgesehen absolut ach acht aktuell all alle allem allen allenfalls aller allerdings alles allgemein
    allzu als also alternativ am an ander andererseits andernfalls anders anderswo anfrage angabe angeben angeblich
    angebot angeboten angegeben angehen angenehm angenommen angst anhand anliegen annehmen ans anscheinend ansonsten
    anstatt anzeige art attraktiv auch auf aufgrund aufs aus ausgestattet auskunft ausreichen ausreichend
    ausschliesslich aussehen ausser ausserdem ausserst bald beachten bedanken bedenken bedeuten befinden befurchten bei
    beide beim beispiel beispielsweise bekannt bekomme bekommen bequem bereits beschreiben beschreibung besitzen
    besonders besser beste bestehen bestens bestimmt betragen betragt betreffen betreffend betrifft bevor bezuglich
    bieten bin bis bisher bislang bisschen bist bitte bleiben blod bloss brauchbar bzgl bzw ca charmant circa da dabei
    dadurch dafur dagegen daheim daher dahin damals damen damit danach dank dankbar danke dann daran darauf darin
    daruber darum das dass dasselbe davon dazu definitiv dein dem dementsprechend demnach demnachst den denen denken
    denn dennoch der derartig deren dermassen derselbe derzeit des deshalb dessen desto deswegen detail dich die dies
    diesbezuglich diese diesem diesen dieser dieses dir direkt doch doof dort dorthin dran drauf drei dreissig drin
    drinnen dritte druber drum drunter du durch durchaus eben ebenfalls ebenso echt egal eher ehrlich eigenstandig
    eigentlich ein eine einem einen einer eines einfach einige einigermassen einmal einzelheit elf endlich
    entschuldigung entsprechend entstehen entweder er erfahren erfolgen ergeben erhalten erklaren erlautern ernsthaft
    erst erste erstmal erwahnen erwahnt erwarten erzahlen es etliche etwa etwas euch euer eure eventuell evtl existieren
    expose extrem fall falls fast fein finden folgend frage fragen fraglich frau freilich freuen freundlich froh funf
    fur furchten furs gab ganz ganzlich gar gebe geben gedacht geehrt gefallen gefunden gegeben gegebenenfalls gegen
    gegenuber gegenwartig gehabt gehandhabt gehen gehoren gekommen gelegentlich gelesen gelten gemacht gemass gemeint
    genau genauer genauso generell genug genugen genugend gerade geregelt gern gerne gesagt gesamt gesehen getan gewesen
    gewiss gewohnlich geworden ggf gibs gibt gibts gilt gings glauben gleich grad grob grund grunde grundsatzlich gruss
    grusse gut guten hab habe haben habt halb halbwegs hallo halt handeln handhaben hast hat hatte hatten hattet haufig
    hauptsache hauptsachlich her heraus herein herr herren herrlich herum herzlich heute hey hi hier hierbei hierfur
    hierher hiermit hierzu hin hinauf hinaus hinein hingegen hinsichtlich hinterher hinweis hoffen hoffentlich hubsch
    hundert ich ideal idee ihm ihn ihnen ihr ihre im immer immerhin in indem info information infos innerhalb ins
    insbesondere inserat insgesamt insofern interesse interessieren inwiefern inwieweit inzwischen irgend irgendein
    irgendeine irgendetwas irgendjemand irgendwann irgendwas irgendwelche irgendwie irgendwo ist ja je jede jedenfalls
    jedoch jegliche jemals jemand jemandem jemanden jene jetzt jeweils kein keine klappen klar klaren klasse klingen
    kommen komplett konkret konnt konntet kriege kriegen kurz langst lassen lasst lauten lediglich leider lesen
    letztendlich letztlich lg lieb liebe lieber liebsten liegen lohnen machen mag mal man manche mehr mehrere mein meine
    meinen meinerseits meist meistens merci mfg mich mir mit mitteilen mittels mittlerweile mochte mochten mogen
    moglicherweise moglichst moin momentan na nach nachdem nachfrage nachfragen naja namlich naturlich ne nebenbei
    nehmen nein nem nen nennen nennenswert ner nett neun nicht nichts nie nix noch nochmal nochmals normal normalerweise
    notfalls nun nunmehr nur ob obwohl oder offenbar offiziell oft oh ohne ohnehin ordentlich paar passieren perfekt
    personlich planen praktisch prima prinzip prinzipiell pro problemlos quasi rauf raus realistisch recht rechtlich
    regular reichen reicht rein relativ richtig ruber ruckfrage rum rund runter sache sagen samt samtliche schade
    schatzungsweise scheinen schliesslich schlimm schon sechs sehen sehr sei seid sein seine seit seitens selber selbst
    selbstverstandlich servus sich sicher sie sieben sieht sind sinn sinnvoll situation so sobald sodass sofern sogar
    solange solche soll sollen sollte somit sondern sonst sorge sorgen sowas soweit sowie sowieso sowohl sozusagen
    speziell spontan statt stattdessen stattfinden stehen stellen stimmt super tatsachlich tausend teilweise thema
    theoretisch toll total traumhaft trotz trotzdem tschuss tun typ typisch typischerweise uber uberhaupt uberlegen
    uberwiegend ublich ublicherweise ubrigens um umfassend umso unbedingt und ungefahr ungern unklar uns unser unsere
    unsicher unter usw verfugen vermutlich vernunftig verraten verschiedene verstanden verstehen versuchen vg viel viele
    vielen vielleicht vielmals vier vierte voll vollig vollstandig vom von vor vorab voraus vorerst vorhaben vorhanden
    vorliegen vorstellen wahrend wahrscheinlich war ware waren warum was weder weg wegen weil weiss weiter weitere
    weiterhin welche welcher welches wenig wenigstens wenn werde werden wesentlich weshalb wichtig wie wieder wieso will
    wir wird wirklich wissen wisst wobei wodurch wofur wogegen wohingegen wohl wollen womit wonach woran worauf worden
    worin woruber worum wovon wozu wunderbar wunderschon wunsch wunschen wurde wurden wusste zehn ziemlich zu zudem
    zuerst zufallig zufolge zugleich zuletzt zum zumal zumindest zunachst zur zurzeit zusammen zuverlassig zwanzig zwar
    zwei zweite zwingend zwischen zwolf
