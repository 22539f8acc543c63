# Ways to ask for a field or feature. Model-written.
price:
- What's the damage per month?
- What are they asking for it?
- What would it set me back each month?
- What is the landlord after per month?
- Was soll die Wohnung denn kosten?
- Was wird für das Haus aufgerufen?
- Was muss ich monatlich kalt hinlegen?
- Was verlangt der Eigentümer?
- Wo liegt das preislich?
- what do the sellers want for the house
- Could you kindly advise the asking price of the warehouse?
- what's the monthly outlay for these premises
- Mit welcher Miete muss ich rechnen?
- Wie hoch ist die Pacht?
deposit:
- How much do I have to put down as security?
- What would I need to pay upfront as a deposit?
- Wie viel Kaution wird fällig?
- Was muss ich als Sicherheit hinterlegen?
- Mit welcher Kaution muss ich rechnen?
- what deposit is the landlord asking for
service_charge:
- Could you confirm the service charge for these offices?
- Was kommt an Nebenkosten noch obendrauf?
- Was kommt zur Kaltmiete noch dazu?
- What do I pay on top of the rent?
- Mit wie viel Hausgeld muss ich rechnen?
area_m2:
- How much room is there in square metres?
- whats the sq footage
- Wie viele Quadratmeter sind es denn?
- Wieviel Platz hat man da?
- How roomy is it?
- Please advise the net lettable area.
- Wie groß ist die Halle insgesamt?
- Wie groß ist die Ladenfläche?
bedrooms:
- How many bedrooms does the cottage have?
- How many beds are we talking?
- Wie viele Schlafräume gibt es?
- number of bedrooms pls
rooms:
- Wie viele Zimmer sind das?
- Wieviele Räume hat das Büro?
bathrooms:
- Is there more than one bathroom?
- Wie viele Bäder hat das Haus?
- Is there just the one bathroom?
floor:
- How many flights up is it?
- Im wievielten Stock liegt die Wohnung?
- Wie weit oben liegt sie?
- Which floor would I be living on?
- Is it upstairs or on the ground floor?
- Auf welcher Etage wäre das?
year_built:
- Aus welchem Jahr stammt das Haus denn?
- When does the building date from?
- What year did it go up?
- Von wann ist das Gebäude?
- How old is the block?
- Wann ist das Haus entstanden?
- When was the place originally built?
furnishing:
- Do I need to bring my own furniture?
- Does it come furnished or empty?
- Muss ich eigene Möbel mitbringen?
- Ist die Wohnung eingerichtet?
- Are there Möbel drin?
energy_class:
- How does it rate for energy?
- What's the EPC like?
- Welche Energieeffizienzklasse steht im Ausweis?
- Wie schneidet das Haus energetisch ab?
- which energy band is it in
pets:
- We have a beagle, would he be welcome?
- Can my elderly tomcat move in with me?
- Darf mein Mops mit einziehen?
- is the landlord ok with a french bulldog
- Wären zwei Meerschweinchen ein Problem?
- can I bring my furry friend
- Darf unsere Fellnase mit?
- Would a cockapoo be allowed?
available_from:
- When could we get in?
- How soon can I have it?
- When does it come free?
- Wann könnte ich rein?
- Ab wann wäre sie zu haben?
- Zu wann wird die Wohnung frei?
- When could the tenancy begin?
- Wann kann ich die Wohnung übernehmen?
- From what date could we take occupation of the premises?
- what's the earliest we could be in
- Wann ist der früheste Bezug möglich?
address:
- Which neighbourhood is it in?
- In welcher Gegend liegt die Wohnung?
- What part of town is that?
- In welchem Ortsteil steht das Haus?
tenure:
- Is the house freehold or leasehold?
heating:
- How is the place heated?
- Womit wird geheizt?
plot_m2:
- How big is the plot it sits on?
- Wie viel Grund gehört dazu?
commission:
- Fällt eine Provision an?
balcony:
- Does the flat come with a balcony?
lift:
- Gibt es im Haus einen Fahrstuhl?
parking:
- Is there anywhere to park?
