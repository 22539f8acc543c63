# Kyero's elements under Mansard's column names. What is not listed is not read.
columns: {id: id, ref: reference, currency: currency, town: city, location_detail: locality, province: province,
  country: country, postcode: postcode, notes: private.notes, email: private.contact_email,
  contact_number: private.contact_phone, whatsapp_number: private.contact_whatsapp, location/latitude: private.latitude,
  location/longitude: private.longitude, video_url: video, virtual_tour_url: virtual_tour}
figures: {price: price, beds: bedrooms, baths: bathrooms, surface_area/built: built_up_area, surface_area/plot: plot}
features: {pool: swimming pool}
strict: [price_freq]
codes:
  price_freq:
    offer_type: {SALE: sale, NEW_BUILD: sale, MONTH: rent, WEEK: rent}
    price_period: {MONTH: month, WEEK: week, SALE: "", NEW_BUILD: ""}
  leasehold: {tenure: {1: leasehold}}
  part_ownership: {price_qualifier: {1: part ownership}}
# Elements with a child per language.
translated: {type: property_type, title: title, desc: description, url: web_page}
energy: {energy_rating/consumption: energy_class, energy_rating/emissions: emissions_class}
