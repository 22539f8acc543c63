# Evidence for each language. Words that two of them share ("in", "was", "will", "bad", "hi", "ok", "garage") are in none.
#   grammar: function words.  vocabulary: whole words.  stems: parts of compounds.  spelling: a weak hint in unknown words.
en:
  grammar: >-
    the is are were be been being does did doesn don isn aren can could would should shall might must have has had i you
    your yours my mine we our they their them it its this that these those there what whats which who whom whose when where
    why how and or but if with without for from of at on about any some much many not please pls plz thanks thank thx hello
    yes yeah yep nope than then only just still too very under over below above between near need want wanted looking like
    get got tell show give let know by as out up after before now again each both either other another because anything
    something someone anyone ive cheers dear regards
  vocabulary: >-
    a to do me no us he she one two three four five ten pet pets dog dogs cat cats allowed deposit rent rental rents price
    prices cost costs flat flats apartments house houses home room rooms bed beds bedroom bedrooms bathroom bathrooms bath
    kitchen balcony garden parking heating included including bills fee fees available availability viewing viewings view
    visit floor furnished unfurnished size area square feet elevator cellar basement energy rating year built month months
    monthly week weekly today tomorrow monday tuesday wednesday thursday friday saturday sunday morning afternoon evening
    buy sale sell lease contract landlord tenant smoking cheap cheaper cheapest expensive more less most average lowest
    highest find search compare convert statistics offers listing listings property address location school schools quiet
    noise washing dishwasher water electricity move call phone number human person help good great nice fine sure bye
    goodbye cancel skip undo repeat actually change confirm create correct wrong right new old big small large next first
    second last free discount lower offer negotiable complaint delete data office shop plot terrace utilities charges
    tax council wheelchair access children students possible interested urgent speak talk book see thousand hundred dollars
    pounds roubles rubles january february march may june july october december pcm weekend time when commission
  spelling: "^wh|^th[aeiou]|[a-z]{3}(ing|ed|ly|ness|able|ous|ful|ity)$|ght|ough|[aeo]w$|[aeo]y$|oo[dkr]|ea[drnst]"
de:
  grammar: >-
    der das dem des ein eine einen einem einer eines ist sind bin bist waren wäre wird werden wurde würde würden habe hab
    haben hast hätte hatte kann kannst können könnte könnten koennen darf dürfen muss müssen soll sollte möchte möchten
    moechte ich du er sie es wir ihr ihre ihren ihrer ihnen mich mir uns mein meine meinen meinem meiner dein sich und oder
    aber wenn dass weil ob nicht nichts kein keine keinen nein ja doch bitte danke dank vielen hallo guten moin servus
    tschüss grüße wie wieviel wo wann warum wer welche welcher welches welchen wieso gibt gibts geht mit ohne für fuer von
    vom zu zum zur bei beim nach aus auf über ueber unter zwischen bis ab noch schon auch nur sehr viel viele mehr weniger
    etwas alle alles diese dieser dieses diesen dort hier jetzt denn dann mal gern gerne suche suchen brauche zeig zeige
    liegt kostet jemand sehr geehrte als vor seit gegen
  vocabulary: >-
    die den im hat um zwei drei vier fünf zehn hund hunde katze katzen tiere haus häuser bäder keller aufzug fahrstuhl garten
    balkon terrasse küche kueche lage größe groß klein hoch teuer frei erlaubt inklusive inkl möglich moeglich verfügbar
    heute morgen montag dienstag mittwoch donnerstag freitag samstag sonntag uhr woche wochenende monat monate jahr baujahr
    stock etage og eg dg whg zi qm kalt kaufen kauf provision makler termin vertrag strom wasser ruhig laut schule nähe
    rauchen möbliert moebliert einzug sofort gut schön neu alt erste zweite nächste mensch mitarbeiter rückruf anrufen
    hilfe frage abbrechen weiter zurück überspringen stimmt passt richtig falsch ändern löschen daten beschwerde büro laden
    grundstück tausend hundert millionen mio rubel statistik durchschnitt vergleiche vergleich finde angebote anzeigen januar
    februar märz mai juni juli oktober dezember adresse wg ebk nk wbs schufa kinder studenten parken genau klar vb kp efh etw
  stems: >-
    wohn miet kaution zimmer kosten heiz besichtig haustier stellpl parkpl preis fläche flaeche günstig guenstig billig
    energie geschoss anschluss maschine barriere verhandel kündig verkauf umrechn tiefgarage hausgeld dusche wanne
  spelling: "[äöüß]|sch[^o]|[a-z]{3}(ung|ungen|keit|heit|lich|ig|ige|ieren|iert|bar|en)$|^ge.{3,}t$|tz|pf|cht|^zu|^ver.{4,}"
ru:
  script: "[\u0400-\u04ff]"
hi:
  script: "[\u0900-\u097f]"
  borrows_from: en
  grammar: >-
    hai hain hei tha thi hoga hogi honge ka ki ke ko mein mai mujhe mera meri mere hum hamara humara aap aapka apna apka yeh
    ye woh wo kya kyu kyun kaise kaisa kitna kitne kitni kab kahan kaun kaunsa nahi nahin nhi haan haa aur lekin bhi sirf
    abhi karo karna karni kardo karein kijiye kar raha rahi rahe wala wali wale chahiye chaiye dena deni dedo batao bataiye
    dikhao theek thik accha acha achha sahi galat bhai ji namaste shukriya dhanyavad liye saath paas bana banao chalega
    rehne chhodo gaya diya hua
  vocabulary: >-
    se pe ho ek teen paanch kiraya kiraye bhada makaan makan ghar kamra kamre dukaan dukan daftar zameen jameen manzil mala
    bechna bechni bikau mahina mahine saal hazaar hazar karod dedh dhai sawa sadhe paune khali naya purana keemat daam
