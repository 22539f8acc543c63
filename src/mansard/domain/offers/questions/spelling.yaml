# Words that typos are corrected to, besides those of the vocabulary files and the catalogue's labels.
[apartments, flats, houses, dollar, dollars, euro, pounds, rubel, wohnungen, квартира, квартиры, квартир, евро]
