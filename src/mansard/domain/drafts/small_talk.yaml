# Words of conversation that state nothing about a property. No place or project is named by these alone.
en: >-
  a about after again ah ahead all almost already alright also am an and annoying answer any anything are arent as ask asked asking at awesome
  back bad be because been before being bit both brb bro btw busy but by bye call can cannot cant chat check checking clue come coming complete
  confused continue cool could d damn dear delete details did didn didnt do does doesn doesnt doing don done dont draft else english enough er even
  ever everything excellent fine finish finished first for forget forgot fresh from german get gimme give go goes going gone good got gotta gonna
  guess had hang happened happens has have haven havent having he hello help her here hey hi him hindi his hm hmm hold none how human i id idea if
  ignore ill im image images in info information is isn isnt it its ive just k kk know language last later leave left lemme let lets list listings
  live ll look looks lot m man many mate may maybe me mean meant message min mins minute minutes missing mistake moment more much must my nah need
  needed needs never next nice night no nonsense nope not noted nothing now nvm of oh ok okay on one online only oops or other our over pending
  person photo photos pic pics picture pictures please pls plz problem published put question questions quick re read ready really recap remaining
  remember reply rest right s said same save saved say scratch sec second see seems sees send sending sent shall she should show sir slow so some
  someone something soon sorry speak start status still stuck stupid summarise summarize summary sure t take talk tell thank thanks that thats the
  their them then there theres these they thing things think this those though through time to today told tomorrow too try u ugh um understand upload
  ur us useless ve wait wanna want was wasn wasnt we well went were what whats when where wheres which who why will with won wont work working works
  would wow wrong wtf yeah yes yet you your youre youve add far owner client as
de: >-
  aber ach ahnung alle alles als also auch augenblick aus bescheid bild bilder bin bis bisher bist bitte brauche brauchen brauchst braucht chat da
  danke dann das dem den denn der deutsch die dir doch du egal eigentlich eigentümer ein eine einen englisch entschuldigung entwurf er erst es etwas
  falsch falscher fehlen fehlt fertig foto fotos frag frage fragen geht genau gespeichert gibt gleich gut hab habe haben hallo hast hat hier
  hochladen ich ihnen ihr immer inserate ist ja jetzt kann kannst kein keine klar kommt können kurz leider mach machen mal man mehr mein meine melde
  mensch mich mir mit moment morgen muss nach nachher nee nein neu anfangen nicht nichts noch nochmal nur oder okay quatsch reicht rest sag sagen
  schicke schicken schon sekunde sie sieht sind so soll sonst später speichern sprechen sprich super und ups vergiss veröffentlicht verstanden viel
  vollständig von vorne wann war wars warte warten warum was weiß weiter wer wie wieder wir wird wo zeig zeige zeigen zusammenfassung beim auf
hi: >-
  aap aapko ab abhi accha acha aur baad baaki bacha baki bas bata batao bataiye batata bhai bhej bhejta bhi bolo chahiye diya dikhao do ek gaya haan
  hai hain hi ho hogaya hoon hua itna ji kab kaise kal kar karna karo karta ke kitna kuch kya kyun main maloom malum mein mila mujhe na nahi pata
  pooch raha ruko sab tak tasveer theek thoda toh tum yaar yeh zara अब अभी और कुछ क्या गया चाहिए तक बस बाकी है हो
