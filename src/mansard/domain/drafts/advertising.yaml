# What an advertisement must and must not say. These rules block publishing, never drafting.
# Research notes of December 2026, not legal advice. A rule applies where all of `when` holds and no field of `unless` is set.
needs:
  - standard: Real Estate (Regulation and Development) Act 2016, s. 11(2)
    when: {country: [IN], offer_type: [sale]}
    fields: [rera_number, rera_website]
    unless: [rera_exempt]
  - standard: MahaRERA
    when: {country: [IN], offer_type: [sale], city: [Mumbai, Navi Mumbai, Thane, Pune, Nagpur, Nashik]}
    fields: [rera_agent_number]
    unless: [rera_exempt]
  - standard: GEG § 87
    when: {country: [DE], family: [home]}
    fields: [energy_certificate, energy_value, heating, year_built, energy_class]
    unless: [energy_exempt]
  - standard: GEG § 87
    when: {country: [DE], family: [office, retail, industrial]}
    fields: [energy_certificate, energy_value, heating]
    unless: [energy_exempt]
  - {standard: Material information, when: {country: [GB], family: [home], offer_type: [rent]}, fields: [price, deposit, council_tax_band]}
  - {standard: Material information, when: {country: [GB], family: [home], offer_type: [sale]}, fields: [price, tenure, council_tax_band]}

rera_websites: {Mumbai: &maharashtra maharera.maharashtra.gov.in, Navi Mumbai: *maharashtra, Thane: *maharashtra,
  Pune: *maharashtra, Nagpur: *maharashtra, Nashik: *maharashtra, Bengaluru: rera.karnataka.gov.in, Chennai: rera.tn.gov.in,
  Hyderabad: rera.telangana.gov.in, Delhi: rera.delhi.gov.in, Gurugram: haryanarera.gov.in, Faridabad: haryanarera.gov.in,
  Noida: up-rera.in, Lucknow: up-rera.in, Ahmedabad: gujrera.gujarat.gov.in, Jaipur: rera.rajasthan.gov.in}

# A preference is a group of people inside a frame. A word alone is none: "family room" and "white kitchen" describe a home.
preferences:
  - standard: 42 USC 3604(c)
    when: {country: [US], family: [home]}
    frames: ["no {}", "{} only", "only {}", "only for {}", "{} preferred", "prefer {}", "prefers {}", "not for {}",
      "not suitable for {}", "{} not allowed", "{} are not allowed", "{} not welcome", "{} need not apply", "must be {}"]
    groups: [kids, children, babies, toddlers, families, adults, singles, couples, married couples, bachelors, pregnant women, men,
      women, males, females, ladies, male tenants, female tenants, whites, blacks, asians, hispanics, latinos, mexicans, indians,
      chinese, arabs, white tenants, black tenants, white people, black people, immigrants, foreigners, english speakers,
      christians, christian, catholics, muslims, jews, hindus, wheelchairs, wheelchair users, disabled, handicapped, service animals]
    phrases: [must speak english, able bodied, adult community, adult building, white neighborhood, christian home,
      christian neighborhood, jewish neighborhood, perfect for singles, ideal for singles, empty nesters]
  - standard: Renters' Rights Act 2025
    when: {country: [GB], family: [home], offer_type: [rent]}
    frames: ["no {}", "not for {}", "not suitable for {}", "{} not accepted", "{} not allowed", "{} not considered"]
    groups: [kids, children, families, dss, benefits, benefit claimants, housing benefit, universal credit]
    phrases: [adults only, professionals only, working tenants only]
# Longer phrases that make an innocent sentence of one above.
innocent: [no kids pool, no children s pool, no kids play area, no children s play area, no children s playground,
  no disabled access, no disabled parking, no handicapped parking, no handicapped access]
