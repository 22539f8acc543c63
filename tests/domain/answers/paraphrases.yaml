# Model-labelled. All answers are saved at once. `same` should be given that answer, and `other` none of them.
- question: Is there a dishwasher?
  answer: Yes, a Bosch that was fitted in 2022.
  same: ["Does the kitchen have a dishwasher?", "Gibt es eine Spülmaschine?", "Ist ein Geschirrspüler vorhanden?", "does it come with a dishwasher"]
  other: ["Is there a washing machine?", "Gibt es eine Mikrowelle?", "How big is the kitchen?"]
- question: Which way does the balcony face?
  answer: South-west, so it has sun from noon.
  same: ["What is the orientation of the balcony?", "In welche Richtung geht der Balkon?", "Is the balcony south-facing?", "Wie ist der Balkon ausgerichtet?"]
  other: ["How big is the balcony?", "Darf man auf dem Balkon grillen?", "Which way does the garden face?"]
- question: Wie schnell ist das Internet?
  answer: Glasfaser liegt an, bis zu 1000 Mbit/s.
  same: ["What is the broadband speed?", "Is there fibre?", "How fast is the internet connection?", "Welche Internetgeschwindigkeit gibt es?"]
  other: ["Is the internet included in the rent?", "How good is the mobile signal?"]
- question: Where can I keep a bicycle?
  answer: There is a locked bike room in the courtyard.
  same: ["Is there bike storage?", "Wo kann ich mein Fahrrad abstellen?", "Gibt es einen Fahrradraum?", "Somewhere to lock up my bike?"]
  other: ["Where can I keep a pram?", "Wo kann ich mein Auto parken?"]
- question: Wann wurde das Dach erneuert?
  answer: Es wurde 2015 neu gedeckt.
  same: ["When was the roof replaced?", "How old is the roof?", "Wie alt ist das Dach?", "Has the roof been renewed?"]
  other: ["When were the windows replaced?", "Is there a roof terrace?", "Ist das Dach gedämmt?"]
- question: Is smoking allowed?
  answer: Only outdoors.
  same: ["Can I smoke in the flat?", "Darf man in der Wohnung rauchen?", "Ist Rauchen erlaubt?", "Are smokers accepted?"]
  other: ["Are there smoke alarms?", "Is subletting allowed?"]
- question: How high are the ceilings?
  answer: 3.10 m throughout.
  same: ["What is the ceiling height?", "Wie hoch sind die Decken?", "Welche Deckenhöhe hat die Wohnung?", "Wie ist die Raumhöhe?"]
  other: ["How high is the deposit?", "Gibt es Stuck an der Decke?"]
- question: Can I charge an electric car?
  answer: Two wallboxes in the garage are shared by the residents.
  same: ["Is there an EV charger?", "Gibt es eine Wallbox?", "Kann ich mein Elektroauto laden?", "Any charging point for electric vehicles?"]
  other: ["How much is the electricity?", "What does the garage cost?"]
- question: Why is the owner selling?
  answer: She is moving abroad for work.
  same: ["What is the reason for the sale?", "Warum wird verkauft?", "Why are they selling?", "Warum verkauft der Eigentümer?"]
  other: ["Who is the owner?", "Does the owner live in the building?"]
- question: Darf ich Klavier spielen?
  answer: Ja, außerhalb der Ruhezeiten.
  same: ["May I play the piano?", "Is piano practice allowed?", "Ist Klavierspielen erlaubt?"]
  other: ["Will a piano fit through the door?", "Dürfen Kinder im Hof spielen?"]
- question: Who clears the snow in winter?
  answer: The caretaker does.
  same: ["Wer macht den Winterdienst?", "Wer räumt den Schnee?", "Do tenants have to shovel snow?"]
  other: ["Who cleans the stairwell?", "Is it cold in winter?"]
- question: Do you accept cryptocurrency?
  answer: No, only bank transfers.
  same: ["Can I pay in cryptocurrency?", "Akzeptieren Sie Kryptowährung?", "Do you take crypto?"]
  other: ["Do you accept guarantors?", "Do you accept students?"]
- question: Is there a defibrillator in the building?
  answer: Yes, next to the letterboxes.
  same: ["Gibt es einen Defibrillator im Haus?", "Where is the defibrillator?"]
  other: ["Is there a lift in the building?", "Is there a sauna in the building?"]
- question: Has the cellar ever flooded?
  answer: Not since the house was built.
  same: ["Has there been flooding in the basement?", "War der Keller schon einmal überflutet?", "Gab es Hochwasser im Keller?"]
  other: ["Is there a cellar?", "Wie groß ist der Keller?", "When was the house built?"]
