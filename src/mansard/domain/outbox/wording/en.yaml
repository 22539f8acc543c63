subjects:
  ticket_created: "New ticket: {what} [{ticket}]"
  ticket_amended: "More from the inquirer: {what} [{ticket}]"
  ticket_updated: "Ticket changed: {what} [{ticket}]"
  ticket_replied: "Ticket answered: {what} [{ticket}]"
  listing_submitted: "Waiting for moderation: {id}, {title}"
  listing_published: "Published: {id}, {title}"
  listings_imported: "New listings from {source}: {count}"
  watch_changed: "Changes at {name}: {count}"
  test: A test from Mansard
reasons:
  viewing_request: Viewing request
  price_negotiation: Price negotiation
  contract_or_legal: Contract or legal matter
  complaint: Complaint
  personal_data_request: Personal data request
  not_answerable_from_listing: Not in the record
  human_requested: Asked for a person
statuses: {open: open, waiting: waiting for the inquirer, closed: closed}
ticket:
  contact: "Contact: {contact}"
  no_contact: No contact given yet. A reply in Mansard reaches their conversation.
  status: "Status: {status}"
  assignee: "Assigned to: {name}"
  replied: "{name} replied:"
changes:
  new: "New: {offer}\n  {url}"
  removed: "Removed: {offer}"
  repriced: "Repriced: {offer}, before {before}\n  {url}"
reply:
  about: " about {id}"
  subject: "Your inquiry{about} [{ticket}]"
  closing: This answers your inquiry{about}, reference {ticket}. You can reply to this e-mail.
no_price: price on request
more: and {count} more
open: "Open in Mansard: {url}"
test: Mansard can send e-mail to this address.
