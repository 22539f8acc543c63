# What an advertisement claims that a plan can show. Where phrases overlap, the longest wins.
# A leading * stands for every compound that ends so.
claims:
  step_free: [step free, stepfree, no steps, no step, no stairs, without steps, without stairs, level access,
    level entry, zero step, stufenlos, stufenlose, stufenloser, stufenfrei, stufenfreier, schwellenlos, schwellenfrei,
    ebenerdig, ebenerdiger, ohne stufen, keine stufen, ohne treppen, keine treppen, ohne schwellen, barrierearm,
    barrierearme, seniorengerecht, seniorengerechte, altersgerecht, altersgerechte]
  barrier_free: [barrier free, accessible, disabled access, barrierefrei, barrierefreie, barrierefreier,
    barrierefreies, barrierefreiheit, behindertengerecht, behindertengerechte]
  wheelchair: [wheelchair, wheelchair accessible, wheelchair access, wheelchair friendly, ada, ada compliant,
    ada accessible, rollstuhlgerecht, rollstuhlgerechte, rollstuhlgerechtes, rollstuhltauglich, rollstuhlgeeignet,
    rollstuhl]
  lift: [lift, lifts, elevator, elevators, "*aufzug", aufzüge, fahrstuhl, personenlift]
  one_level: [single storey, single story, single level, one level, one storey, one story, one floor, bungalow,
    auf einer ebene, eingeschossig, einstöckig]
  balcony: [balcony, balconies, terrace, patio, "*balkon", balkone, "*terrasse", terrassen, loggia]
  garage: ["*garage", garages, garagen, carport]
  cellar: [cellar, basement, "*keller", kellerraum, kellerabteil, unterkellert, vollunterkellert]
  storage: [storage room, store room, storeroom, pantry, walk in closet, walk in wardrobe, abstellraum,
    abstellkammer, speisekammer, ankleide]
  utility: [utility room, laundry room, hauswirtschaftsraum, waschküche, hwr]
  study: [study, home office, arbeitszimmer, homeoffice]
  bathrooms: [bathrooms, baths, bäder, badezimmern]
  guest_toilet: [guest toilet, guest wc, separate toilet, separate wc, second toilet, powder room, half bath,
    cloakroom, gäste wc, gästewc, gästetoilette, separates wc]
  en_suite: [en suite, ensuite, bad en suite]
  bathroom_window: [bathroom with window, bathroom with a window, bathroom window, windowed bathroom, tageslichtbad,
    bad mit fenster, badezimmer mit fenster, fensterbad]
  open_kitchen: [open kitchen, open plan kitchen, open plan, open concept, offene küche, offener küche, wohnküche]
  separate_kitchen: [separate kitchen, closed kitchen, separate küche, geschlossene küche, abgeschlossene küche]
  high_ceilings: [high ceilings, high ceiling, hohe decken, hohen decken, hohe räume]
  # Known, so that they are not taken for one of the above.
  other: [stair lift, chair lift, ski lift, treppen lift, end of terrace, mid terrace, terrace house, easily accessible,
    accessible by, accessible from, ebenerdige dusche, level access shower, lift and slide]
denials: ["no", not, non, without, kein, keine, keinen, nicht, ohne]
# Words that may stand between a denial and its claim.
fillers: [a, an, fully, entirely, completely, passenger, own, private, ganz, komplett, vollständig, eigene, eigener, eigenen]
high_ceiling_m: 2.7
