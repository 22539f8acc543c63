# What the glossary needs to know of a language. Its code is the key of its words in concepts/*.yaml.
#   endings        ending, or ending>replacement, that leads from an inflected word to its base; tried in order
#   false_friends  its words that are not borrowed into the other languages, where they mean something else
#   filler         words that carry nothing of what a question asks for
en:
  stemmer: english
  endings: s es ies>y ves>f ed>e ed ied>y ing>e ing ly ily>y est er>e er ier>y able able>e
  false_friends: war die bin hat man gift rat fast tag art see so also an am will was in not list still stand bald brief
  filler: >-
    a about above across actual actually additionally advance advert advertisement afraid after afternoon again against
    ah all almost along alongside already also although altogether always am among an and another answer any anybody
    anyhow anyone anything anyway anywhere apologies appear appreciate approx approximately are aren around as ask at
    aware back basically be because become been before begin being believe benefit besides best better between bit boast
    both bother brief btw but by came case certain certainly chance check cheers circa clarify come comprise confirm consider consist
    could couldn couple curious current currently dear decent definitely describe description detail did didn different do
    does doesn doing don done down due during each eg either else elsewhere enjoy enough enquire enquiry entire equipped
    especially etc even ever every everyone everything exact exactly example excuse exist expect explain fairly feature feel few
    find fine folks follow for forgot from further general generally get give given go goes going gone good got gotten
    great greetings guess guys had hadn handle happen happy has hasn have haven having he hear hello help her here hers hey hi him his
    hiya hmm honestly hope hopefully how however i idea ideally if ill im imagine important in indeed info information inquire
    inquiry inside instead interest interested into involve is isn it its itself ive just keen kind kindly kinds know last
    least less let lets like likely listed listing little ll look looking lot lots love lovely madam made mainly make many matter maybe me
    mean mention might mind mine moment more morning most mostly mr mrs ms much my myself nature neither never nice no nobody none
    nor normal normally not note nothing now of off offer oh ok on once one ones only onto option or other otherwise our ours
    ourselves out over overall particular particularly per perhaps plan please plenty pls plus plz present presently pretty
    probably proper properly provide put question quick quickly quite rather re read real really reason regard regarding regards
    right roughly said same saw say see seem seen several shall she should shouldn simply since sir sit situated situation so some
    somebody somehow someone something sometimes somewhat somewhere sorry sort specific specifically state still stuff such suppose sure take
    taken tell than thank thanks that thats the their theirs them themselves then there therefore theres these they thing think this those
    though thought through throughout thx to today together told too took total totally toward towards try type typical typically under understand
    unfortunately unless up upon us usual usually various ve versus very via want was wasn way we well went were weren what whatever
    whats whereas whether which whichever while whole why will wish with within without won wonder would wouldn yeah yes yet you your
    yours yourself two three four five six seven eight nine ten twelve first second third able sell wanna gonna worry worried concern
    arrangement setup status story deal actually pretty fancy planning thinking hoping wondering ad risk teh plenty receive require
de:
  stemmer: german
  endings: >-
    e n s en er es em ern ens t>en et>en te>en ten>en ter>en tes>en tem>en ete>en eten>en st>en e>en t>n te>n ung>en ungen>en
    bar>en bare>en ere eren ste sten innen in
  participle_prefixes: ge
  compound_links: s n en es e er
  false_friends: >-
    bad hell herd kind boot rat gift tag art see not wand bank tier last dose hall stock rate mist fast plan war die
    hut lot lager laden rad regal taste brand stall fern gang alt alter bar ofen pause tor handy mast falls heim rasen
  filler: >-
    ab aber ach aktuell all alle allem allen aller allerdings alles allgemein als also am an ander anders angabe angeben angebot
    angegeben angeboten anfrage ans anzeige art auch auf aufs aus ausgestattet auskunft aussehen ausserdem bald bedanken befinden bei beide beim
    beispiel beispielsweise bekannt bekommen bereits besonders besitzen bestehen bestimmt betragen betragt betreffend bezuglich bieten bin
    bis bisher bisschen bist bitte bleiben bloss bzgl bzw ca circa da dabei dadurch dafur dagegen daher damen damit danach dank danke dann daran
    darauf darin daruber darum das dass davon dazu dein dem den denen denken denn dennoch der deren derzeit des deshalb dessen deswegen dich
    die dies diese dir direkt doch dort dran drauf drin du durch eben ebenfalls echt egal eher eigentlich ein eine einem einen einer eines einfach einige
    einmal entschuldigung er erfahren erfolgen erhalten erst erste es etwa etwas euch euer eure eventuell evtl existieren expose fall falls fast
    finden fragen frage frau freuen freundlich fur furs ganz gar gab geben geehrt gegen gegenuber gehen gehoren gelten gemacht genau genug generell gerade gern
    gerne gesamt gesehen gewesen ggf gibt gibts gilt glauben gleich grundsatzlich gruss grusse gut guten hab habe haben hallo halt handeln hast hat hatte hatten
    her herr herren hey hi hier hierzu hin hinsichtlich hoffen ich ihm ihn ihnen ihr ihre im immer in info information infos inserat insgesamt
    ins interesse interessieren irgendein irgendwelche irgendwas irgendwie irgendwo ist ja je jede jedoch jemand jetzt jeweils kein keine
    klar kommen komplett konkret kriegen kurz lassen lasst leider lg lieb liebe liegen machen mal man manche mehr mehrere mein meine meist mfg mich mir
    mit mitteilen mochte mochten moin momentan nach namlich naturlich ne nein nen nett nicht nichts nie noch normalerweise nun nur ob oder oh ohne paar
    passieren planen pro quasi rund sagen samt schon sehen sehr sei sein seine seit servus sich sicher sie sieht sind so sofern sogar solche soll sollen
    sollte somit sondern sonst sowie sowohl stehen stimmt tatsachlich toll tun typ ubrigens uber uberhaupt ublich ublicherweise um und ungefahr uns unser unsere unter
    usw verfugen verraten vg viel viele vielleicht vom von vor vorab voraus vorhanden wahrend war ware waren warum was weder wegen weil weiss weiter weitere welche
    wenig wenn werde werden weshalb wichtig wie wieder wieso will wir wird wirklich wissen wohl wollen womit worden wurde wurden wusste zu zudem zufallig zum
    zumindest zur zurzeit zusammen zwar zwischen zwei drei vier funf sechs sieben acht neun zehn zwolf zweite dritte geregelt gedacht stellen nehmen
