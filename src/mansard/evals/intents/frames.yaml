# Sentences composed for training, so that the model learns that "I'd like to" settles nothing and what follows does.
# A frame under `same` keeps the intent of what fills it; any other frame imposes its own, and takes only fillers
# that need a person.
- language: en
  frames:
    same: ["I'd like to {}.", "Can I {}?", "Could we {}?", "Is it possible to {}?", "I want to {}.", "Any chance I could {}?",
      "We were hoping to {}.", "Would I be able to {}?", "I need to {}.", "I was wondering if we might {}.", "We'd love to {}.", "ok to {}?"]
    context: ["I don't want to {}.", "I'm not asking to {}.", "No need to {} yet.", "We're not ready to {}.", "I'm not trying to {}."]
    policy_question: ["What is the usual process when people {}?", "In general, how does it work if tenants {}?"]
  fillers:
    viewing_request: [view the flat, see it on Saturday, come round tomorrow, have a look inside, visit the site, book a viewing, tour the office,
      see the house in person, look around, drop by this week, inspect the unit, get an appointment, be shown the place, check the flat out]
    price_negotiation: [negotiate, make an offer, pay a bit less, get a discount, "offer 1,300", bid on the house, agree a lower rent, get it for 350k,
      talk the price down, pay a smaller deposit, close at 80 lakh, get a month free, have the fee waived]
    contract_or_legal: [give notice, end the lease, sign the contract, change a clause, extend the tenancy, leave before the term ends,
      get legal advice, withdraw from the purchase, add a name to the lease, challenge the rent increase, cancel the agreement, reserve it and sign]
    complaint: [complain, make a formal complaint, report rude behaviour, raise a grievance, complain about the viewing, escalate the poor service]
    personal_data_request: [have my data deleted, get a copy of my data, see what you hold on me, be taken off the list, withdraw consent,
      correct my personal details, unsubscribe, close my account]
    human_requested: [speak to someone, talk to an agent, get a call back, reach a real person]
    listing_question: [move in on Saturday, move in next week, bring my dog, park a van there, see the floor plan, see more photos, know the rent,
      know the lease length, ask about the deposit, use the garden, work from home there, check the price, find out about the view, keep a cat,
      get the address, rent it for a year, have guests stay, walk to the station, know the notice period, get fibre there, rent it furnished,
      confirm the size, see the service charge, put up shelves, open a shop in it, share it with a friend, hear more about HH-1002]
    policy_question: [know how viewings work, read your complaints policy, know how long data is kept, apply with a guarantor, know your fees,
      understand the application process, know which documents to send, pay by card]
    search: [find a flat in Berlin, see cheaper options, "rent a house for up to 1,500", buy a two-bed under 400k, see what else you have,
      get a list of offices in Pune]
- language: de
  frames:
    same: ["Ich möchte {}.", "Kann ich {}?", "Könnten wir {}?", "Ich würde gern {}.", "Wir wollen {}.", "Dürfte ich {}?", "Kann man {}?",
      "Ich wollte fragen, ob wir {} können.", "würde gern {}", "Wir würden sehr gern {}."]
    context: ["Ich möchte noch nicht {}.", "Ich will gar nicht {}.", "{} will ich nicht.", "{} möchten wir erst mal nicht."]
    policy_question: ["Wie läuft es generell ab, wenn Kunden {} wollen?", "Wie ist das übliche Vorgehen, wenn man {} möchte?"]
  fillers:
    viewing_request: [die Wohnung besichtigen, sie am Samstag ansehen, morgen vorbeikommen, mal reinschauen, einen Termin ausmachen, das Haus von innen sehen,
      die Fläche begehen, das Objekt anschauen, zur Besichtigung kommen, die Räume gezeigt bekommen, das vor Ort angucken]
    price_negotiation: [verhandeln, ein Angebot abgeben, etwas weniger zahlen, einen Rabatt bekommen, 1.300 bieten, über den Preis sprechen,
      sie für 350.000 bekommen, die Miete runterhandeln, einen Monat mietfrei bekommen, die Provision drücken]
    contract_or_legal: [kündigen, den Vertrag beenden, den Mietvertrag unterschreiben, eine Klausel ändern, den Vertrag verlängern, vorzeitig ausziehen,
      vom Kauf zurücktreten, jemanden in den Vertrag aufnehmen, der Mieterhöhung widersprechen, die Miete kürzen, die Rechtslage klären]
    complaint: [eine Beschwerde einreichen, etwas reklamieren, den schlechten Service beanstanden, unfreundliches Verhalten melden]
    personal_data_request: [meine Daten löschen lassen, eine Kopie meiner Daten bekommen, aus dem Verteiler genommen werden, die Einwilligung widerrufen,
      meine Angaben berichtigen, mein Konto auflösen]
    human_requested: [mit jemandem sprechen, einen Mitarbeiter erreichen, zurückgerufen werden, mit dem Makler telefonieren]
    listing_question: [am Samstag einziehen, nächste Woche einziehen, einen Hund mitbringen, dort parken, den Grundriss sehen, mehr Fotos sehen,
      die Miete erfahren, die Vertragslaufzeit wissen, nach der Kaution fragen, den Garten nutzen, dort arbeiten, den Preis wissen, eine Katze halten,
      die Adresse bekommen, für ein Jahr mieten, zum Bahnhof laufen, die Kündigungsfrist erfahren, die Küche übernehmen, die Berge sehen,
      dort eine Praxis eröffnen, eine WG gründen, mehr über HH-1002 erfahren]
    policy_question: [den Ablauf einer Besichtigung verstehen, die Datenschutzerklärung lesen, einen Bürgen stellen, Ihre Gebühren erfahren,
      die nötigen Unterlagen erfahren, per Lastschrift zahlen]
    search: [eine Wohnung in Berlin finden, günstigere Angebote sehen, ein Haus bis 1.500 mieten, etwas unter 400.000 kaufen, weitere Objekte sehen]
