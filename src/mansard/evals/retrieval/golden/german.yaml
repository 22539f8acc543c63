# Model-labelled. German lettings prose.
- listing: DE-1
  text: >-
    Die helle Altbauwohnung liegt im dritten Stock, einen Aufzug gibt es nicht. Der Balkon zeigt nach Südwesten.
    Die Einbauküche mit Geschirrspüler und Induktionsherd bleibt in der Wohnung. Das Bad wurde 2021 saniert und hat eine
    Badewanne. In allen Zimmern liegt Eichenparkett. Geheizt wird mit Fernwärme. Ein Kellerabteil gehört dazu.
    Ein Tiefgaragenstellplatz kann für 90 € im Monat angemietet werden. Die U-Bahn ist fünf Gehminuten entfernt.
    Fahrräder können im Innenhof abgestellt werden. Die Mindestmietdauer beträgt zwei Jahre. Glasfaser liegt an.
  answered:
    Aufzug: Is there an elevator?|Hat das Haus einen Fahrstuhl?
    Südwesten: Which way does the balcony face?|Bekommt der Balkon Sonne?
    Einbauküche: Does DE-1 have a dishwaser?|Ist die Küche inklusive?|Is the hob gas?
    saniert: When was the bathroom renovated?|Hi, I love a long soak. Is there a tub?
    Eichenparkett: What kind of flooring is there?|Liegt da Teppich?
    Fernwärme: How is the flat heated?|Ist das eine Gasheizung?
    Kellerabteil: Is there any storage space?|Gibt es einen Keller?
    Tiefgarage: How much is parking?|Wo kann ich mein Auto parken?
    U-Bahn: How far is public transport?|Wie ist die Anbindung?
    Fahrräder: Where can I leave my bike?
    Mindestmietdauer: What is the minimum rental period?
    Glasfaser: I work from home, so is there fibre internet?
  unanswered: >-
    How big is the balcony?|Wie groß ist der Keller?|What brand is the dishwasher?|When was the kitchen installed?|
    Hat das Bad ein Fenster?|Is there underfloor heating?|Wie hoch sind die Heizkosten?|Hat die Tiefgarage eine Wallbox?|
    How often does the underground run?|Wie schnell ist das Internet?|Is there a sauna?|Wie weit ist die nächste Schule?|
    Is the cellar dry?|Darf man auf dem Balkon grillen?|Wie hoch sind die Decken?|Is there a washing machine?|
    Who are the neighbours?|Wann wurde das Parkett abgeschliffen?|How far is the airport?|Gibt es eine Mikrowelle?
- listing: DE-2
  text: >-
    Das Reihenhaus wurde 1998 gebaut. Der eingezäunte Garten misst 180 m². Die Gastherme von Vaillant wurde 2022 erneuert.
    Auf dem Dach ist eine Photovoltaikanlage installiert. Alle Fenster sind dreifach verglast und haben elektrische Rollläden.
    Im Wohnzimmer steht ein Kaminofen. Grundschule und Kita sind fußläufig erreichbar. Das Haus liegt in einer ruhigen Sackgasse.
    Es ist eine Staffelmiete vereinbart. Den Winterdienst übernimmt der Mieter. Die Wohnung unter dem Dach ist WG-geeignet.
  answered:
    gebaut: How old is the house?|Baujahr?
    Garten: How large is the garden?|Is the garden fenced in?
    Gastherme: How old is the boiler?|Von welchem Hersteller ist die Heizung?
    Photovoltaik: Are there solar panels?
    verglast: Is it double glazed?|Gibt es Rolläden?
    Kaminofen: Does it have a fireplace?
    Grundschule: Is there a kindergarten nearby?|Gibt es Schulen in der Nähe?
    Sackgasse: Is the street noisy?
    Staffelmiete: Steigt die Miete?
    Winterdienst: Who clears the snow?
    WG-geeignet: Sind WGs erlaubt?
  unanswered: >-
    Which way does the garden face?|Wann wurde das Dach erneuert?|How much does the solar system earn?|Gibt es einen Stromspeicher?|
    How old are the windows?|Wie groß ist das Wohnzimmer?|Does the nursery have free places?|Gibt es ein Gymnasium?|
    Is there a shed in the garden?|Wer mäht den Rasen?|Is there a cellar?|Wann wurde der Kamin zuletzt geprüft?|
    Wie hoch ist der Gasverbrauch?|Has the house ever flooded?|Gibt es Schimmel?|Is there a parking space?
- policy: Mieten
  text: |
    ## Kaution
    Die Kaution beträgt drei Kaltmieten. Sie kann in drei Raten gezahlt werden. Wir zahlen sie spätestens sechs Monate nach dem Auszug zurück.
    ## Hunde und Katzen
    Hunde und Katzen brauchen die Zustimmung des Vermieters. Kleintiere sind immer erlaubt.
    ## Unterlagen
    Für die Bewerbung benötigen wir einen Ausweis, drei Gehaltsnachweise und eine SCHUFA-Auskunft.
    ## Besichtigungen
    Besichtigungen finden montags bis samstags statt und dauern etwa 20 Minuten. Sie sind kostenlos.
    ## Schäden melden
    Melden Sie Schäden in Küche, Bad oder Keller mit einem Foto über das Portal. Bei einem Heizungsausfall hilft der Notdienst rund um die Uhr.
  answered:
    Kaltmieten: Can I pay the deposit in instalments?|When do I get my deposit back?|Wie hoch ist die Kaution?
    Kleintiere: Can I keep a hamster?|Ich habe einen Dackel. Geht das?
    SCHUFA: What documents do I need to apply?|Do you run a credit check?
    kostenlos: How long does a viewing take?|Kostet die Besichtigung etwas?|How do viewings work?
    Notdienst: What do I do if the heating breaks down at night?|Wie melde ich einen Schaden?
  unanswered: >-
    Does the deposit earn interest?|Kann ich die Kaution bar zahlen?|Is there a fee for dogs?|Do you accept a guarantor?|
    Gibt es virtuelle Besichtigungen?|Do you have photos?|Darf ich untervermieten?|Wie lange ist die Kündigungsfrist?|
    Who won the football yesterday?|Brauche ich eine Hundehaftpflicht?|Can I smoke?|Was kostet der Notdienst?
