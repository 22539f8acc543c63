hello: Hi {name}.
invite: Send me a property in your own words, such as “2 bed flat for rent” with its place and price, or a voice note.
help: I turn your message into a listing, ask for what is missing and save nothing until you approve. You can also say skip, undo, cancel, “my listings”, or edit or withdraw with a listing's id.
thanks: You are welcome. Send the next property whenever you like.
ask_all: "Answer in one message, in any order:"
ask_rest: "Still needed:"
card: {create: "Here is the listing. Reply “yes” to create it, or tell me what to change.",
  edit: "Here is the change. Reply “yes” to save it; the listing then goes back to moderation.",
  withdraw: "Withdraw “{title}”? Reply “yes” to confirm, or “cancel”."}
confirm: {create: Create listing, edit: Save changes, withdraw: Withdraw listing}
done: {create: "Created {id}. It goes live once staff have checked it. Add photos here: {url}",
  edit: "Saved {id}. It is back with staff for a check: {url}", withdraw: "{id} is withdrawn."}
declined: Nothing is saved. Tell me what to change, or say “cancel”.
not_yet: There is no card to approve yet.
look_first: Please look at the card first.
hurry: I save a listing only after you have seen and approved its card.
pause: Take your time. Nothing in this chat is lost.
photos: You add photos on the listing's own page. I send its link once the listing is created.
saved: A listing is created when you approve its card, and is public once staff have checked it. Say “my listings” to see where yours stand.
language: I answer in English, German or Hinglish. Write a whole sentence in one, and I will follow.
state: {none: No draft is open., complete: Nothing is missing., so_far: "From you so far: {held}."}
mine: {none: You have no listings yet., some: "Your listings ({total}):", line: "{id}: {title}, {price} ({status})", reason: "Reason: {reason}"}
which_listing: Which listing do you mean? Give me its id.
no_such_listing: I cannot find {id} among your listings.
already_withdrawn: "{id} was withdrawn earlier."
unknown: I do not have that on record.
deflect: I can only help with listing properties.
trouble: I could not work on that just now. Your draft is safe, so please send it again.
facts:
  value: "{label}: {text}."
  of_project: "{project}: {text}."
  sale: sales {range}
  rent: rents {range}
  developer: developed by {value}
  lifts: "{value} lifts"
  year_built: built in {value}
  total_floors: up to {value} floors
explain:
  area_m2: Carpet area is the usable floor inside the walls; built-up adds the walls, and super built-up a share of the common areas.
  features: Key features are what a renter or buyer searches by, such as a balcony or parking.
  rera_number: The RERA number is the project's registration, which an Indian sale advertisement must show.
  fit_out: Fit-out is how finished the space is, from bare shell to fully fitted.
  tenure: Ownership is how the property is held, such as freehold or leasehold.
  unit: The unit number lets me fill in the master data. It is never published, and you can skip it.
