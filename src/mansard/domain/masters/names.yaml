# How the names of projects and places are compared.
abbreviations: {apt: apartment, apts: apartment, apartments: apartment, appt: apartment, bldg: building, blvd: boulevard,
  ctr: centre, center: centre, chs: society, soc: society, e: east, w: west, n: north, s: south, ext: extension, extn: extension,
  encl: enclave, gdn: garden, gdns: garden, gardens: garden, hts: heights, hgts: heights, ind: industrial, indl: industrial,
  ngr: nagar, ph: phase, pk: park, rd: road, res: residency, resi: residency, residence: residency, residences: residency,
  sec: sector, sect: sector, sq: square, str: strasse, twr: tower, towers: tower, biz: business, ii: "2", iii: "3"}
ignored: [the, and, at, by, of, am, an, der, die, das]
# Words that brokers write for other reasons. They count towards a name, but never find one without a word of its own.
ordinary: >-
  apartment building boulevard centre society east west north south extension enclave garden heights industrial nagar phase
  park road residency sector square strasse tower business view sea lake hill hills green greens city court house home homes
  villa villas plaza mall market estate complex colony plot plots land farm farms shop office offices flat floor corner prime
  new old big grand royal luxury premium classic elite urban metro central main high street lane avenue sky sun palm palms
  one first second third top best good fresh ready rent sale lease price deposit carpet area parking pool club terrace balcony
  bay river harbour harbor wharf quay point place gate arcade hub tech trade logistics warehouse commercial residential studio
  open space spaces independent duplex penthouse furnished available near station airport highway beach valley family owner
  haus hof hofe garten quartier wohnung mitte altstadt zentrum platz allee weg neubau altbau lage nord sud ost wing block
# Words that tell one place from its namesake, and those after which a number does.
directions: [east, west, north, south, ost, nord, sud, mitte]
numbered: [phase, sector, block, stage]
# After part of a name, one of these makes it another name.
endings: heights residency enclave chambers plaza arcade court palace mansion mansions galleria regency heritage paradise greens meadows
  woods crest wharf niwas sadan bhavan mall centre
tower_words: [tower, twr, wing, block, blk, building, bldg, haus, turm, t, phase, टावर, विंग]
unit_words: [unit, flat, apartment, apt, "no", number, nr, shop, office, villa, plot, suite, gala, wohnung, whg, we, फ्लैट]
# After a number, these show that it is no unit's.
measures: >-
  sq sft sqft sf sqm qm m2 ft feet cpt carpet bua sbua built k l lac lakh cr rs pm pcm psf eur euro bhk rk bed beds br zimmer zi
  bath baths month months th st nd rd floor og gaj yd yards seats ws parking
before_measures: rent price deposit dep carpet cpt area bua sbua rs inr asking sector floor maint maintenance km kp nk miete
