subjects:
  ticket_created: "Neues Ticket: {what} [{ticket}]"
  ticket_amended: "Nachtrag zur Anfrage: {what} [{ticket}]"
  ticket_updated: "Ticket geändert: {what} [{ticket}]"
  ticket_replied: "Ticket beantwortet: {what} [{ticket}]"
  listing_submitted: "Wartet auf Freigabe: {id}, {title}"
  listing_published: "Veröffentlicht: {id}, {title}"
  listings_imported: "Neue Inserate aus {source}: {count}"
  watch_changed: "Änderungen bei {name}: {count}"
  test: Ein Test von Mansard
reasons:
  viewing_request: Besichtigungswunsch
  price_negotiation: Preisverhandlung
  contract_or_legal: Vertrags- oder Rechtsfrage
  complaint: Beschwerde
  personal_data_request: Datenschutzanfrage
  not_answerable_from_listing: Nicht in den Unterlagen
  human_requested: Bitte um persönlichen Kontakt
statuses: {open: offen, waiting: wartet auf Rückmeldung, closed: geschlossen}
ticket:
  contact: "Kontakt: {contact}"
  no_contact: Noch kein Kontakt angegeben. Eine Antwort in Mansard erscheint im Gespräch.
  status: "Status: {status}"
  assignee: "Zuständig: {name}"
  replied: "{name} hat geantwortet:"
changes:
  new: "Neu: {offer}\n  {url}"
  removed: "Entfernt: {offer}"
  repriced: "Neuer Preis: {offer}, vorher {before}\n  {url}"
reply:
  about: " zu {id}"
  subject: "Ihre Anfrage{about} [{ticket}]"
  closing: Dies ist die Antwort auf Ihre Anfrage{about}, Vorgang {ticket}. Sie können auf diese E-Mail antworten.
no_price: Preis auf Anfrage
more: und {count} weitere
open: "In Mansard öffnen: {url}"
test: Mansard kann E-Mails an diese Adresse senden.
