# Doubts, custom paths, posts and voice.
- id: bare-price-ordered-by-range
  turns:
    - {say: "3bhk 360 west for sale 1.8", fields: {price: null}, options: {price: [₹18 Cr, ₹1.8 Cr, Other]}}
    - {tap: [₹18 Cr], fields: {price: 180000000}, not_reply: [outside]}
- id: bare-price-other
  turns:
    - {say: "3bhk 360 west for sale 1.8"}
    - {tap: [Other], reply: [asking price], not_blocks: [price]}
    - {say: 19.5 cr, fields: {price: 195000000}}
- id: bare-price-before-offer-type
  masters: false
  turns:
    - {say: "4 bhk in Baner, 2100 sft, price 2.4", fields: {price: null, offer_type: null}, blocks: [offer_type, price]}
    - {tap: [For sale], options: {price: [₹2.4 Cr, Other]}, fields: {price: null}}
- id: range-flagged-once
  turns:
    - {say: "2bhk aurelia 360 west, 1L rent", reply: [outside the usual range]}
    - {say: actually 22L, reply: [changed from], not_reply: [outside], fields: {price: 2200000}}
- id: regional-unit
  masters: false
  turns:
    - {say: "3 bigha zameen bechni hai Jaipur me, total 90 lakh", fields: {area_m2: null}, blocks: [area_m2]}
    - {tap: ["27,225 sq ft each (pucca)"], fields: {area_m2: 7587.86}}
- id: unit-in-several-towers
  turns:
    - {say: "2bhk kestrel lakeside 60k rent"}
    - {say: "1202", fields: {unit: null}, options: {unit: [Alder · 1202, Birch · 1202, Cedar · 1202, Other]}}
    - {say: birch, fields: {unit: "1202", tower: Birch, floor: 12}}
- id: unit-in-the-opener
  turns: [{say: "Saffron Meadows B wing 901 for sale 1.1 cr", fields: {bedrooms: 2, floor: 9, price: 11000000}, missing: [features]}]
- id: custom-unit
  turns:
    - {say: "3bhk 360 west rent 9L, deposit 30L"}
    - {say: B 3307, reply: [not in the master data, Area], fields: {is_custom_unit: true, tower: Tower B, unit: "3307"}}
    - {say: "2400 carpet, 3 bath, 33rd floor, balcony, lift, parking, gym, pool"}
    - {confirm: true}
  listings: [{is_custom_unit: true, onboarding_type: master, floor: 33, total_floors: 52}]
- id: unit-differs-from-the-broker
  turns: [{say: "3bhk marigold residency flat 701 rent 1.5L", reply: [The master data has 2 BHK], fields: {bedrooms: 3}}]
- id: custom-project-is-offered-again
  masters: false
  turns:
    - {say: "2bhk in Jasmine Heights, Wakad, Pune for rent 30k, 700 carpet", reply: [custom project], fields: {onboarding_type: custom}}
    - {say: "2 bath, 4 of 11, deposit 1L, lift, parking, gym, balcony, garden"}
    - {say: "yes"}
    - {new_chat: true, say: "3bhk for rent in Wakad 42k", options: {project: [Jasmine Heights]}}
    - {tap: [Jasmine Heights], fields: {project: Jasmine Heights, city: Pune, onboarding_type: custom}}
  listings: [{project: Jasmine Heights, onboarding_type: custom}]
- id: place-as-an-answer
  masters: false
  turns:
    - {say: i want to list a flat, blocks: [offer_type]}
    - {say: "rent, sunshine residency andheri west, 55k", fields: {project: Sunshine Residency, locality: Andheri West, price: 55000}}
- id: too-few-features
  turns:
    - {say: "marigold residency 701 rent 1.2L deposit 4L, lift, gym", reply: [3 more], missing: [features]}
    - {say: skip, reply: [cannot do without], not_blocks: [confirmation]}
- id: several-listings
  turns:
    - {say: "For rent:\n1. 2bhk Marigold Residency flat 701, 1.2L, deposit 4L\n2. 3bhk Kestrel Lakeside, furnished, 95k", reply: [2 listings],
       fields: {price: 120000, furnishing: null, project: Marigold Residency}}
    - {say: "lift, gym, parking, balcony, garden"}
    - {say: "yes", blocks: [created, unit], fields: {price: 95000, deposit: null, features: null, furnishing: furnished, floor: null}}
  listings: [{price: 120000, furnishing: semi_furnished}]
- id: another-listing-midway
  turns:
    - {say: "2bhk kestrel lakeside 60k rent"}
    - {say: also have a shop in peacock galleria for sale 1.2cr, reply: [new draft], fields: {family: retail, bedrooms: null}}
    - {say: cancel, fields: {price: 60000, project: Kestrel Lakeside}}
- id: requirement
  turns: [{say: "need 2bhk in powai for client, budget 60k", reply: [requirement], fields: {price: null, bedrooms: null}}]
- id: sale-takes-no-deposit
  turns: [{say: "2bhk kestrel lakeside for sale 2 cr"}, {say: deposit 5L, fields: {deposit: null, offer_type: sale, price: 20000000}}]
- id: private-fields
  turns:
    - {say: "factory for sale in Chakan Pune, 12000 sq ft, 6.5 cr, freehold"}
    - {say: "owner Mr Shah 9000000001, brokerage 1%", fields: {owner_contact: "9000000001"}}
    - {confirm: true, blocks: [whatsapp]}
  listings: [{owner_contact: "9000000001", commission: null}]
- id: voice-amounts-are-read-back
  from_master: true
  turns:
    - {voice: "Two BHK in Marigold Residency for rent, one lakh twenty thousand.", reply: [I heard Rent ₹1.2 L], fields: {price: 120000}}
    - {voice: "Flat 701. Deposit five lakh. It has a lift, parking, a gym, a balcony and a garden.", reply: [I heard Deposit ₹5 L]}
    - {voice: "Yes."}
  listings: [{price: 120000, deposit: 500000, floor: 7}]
- id: voice-german
  turns: [{voice: "Ich vermiete eine Wohnung mit drei Zimmern in Bremen, Kaltmiete 950 Euro.", reply: [Gehört habe ich], fields: {price: 950, rooms: 3}}]
- id: an-area-is-no-project
  turns: [{say: "12 acres of land for sale near Nashik, 3 cr", fields: {project: null, area_m2: 48562.28}}]
- id: bare-answers-one-at-a-time
  masters: false
  turns:
    - {say: "2bhk for rent 45k in Gangapur Road, Nashik"}
    - {say: "850", fields: {area_m2: 78.97}}
    - {say: "2", fields: {bathrooms: 2}}
    - {say: 3 out of 7, fields: {floor: 3, total_floors: 7}}
    - {say: 2 months, fields: {deposit: 90000}, missing: [features]}
- id: a-feature-is-no-city
  masters: false
  turns:
    - {say: "Studio for rent $2,400/mo, 450 sf"}
    - {say: "1 bath, laundry, elevator, dishwasher", fields: {city: null, features: [dishwasher, lift, Laundry]}}
- id: custom-tower-and-unit
  turns: [{say: "office for sale in Quillon, 4 cr"}, {say: tower 3 1105, fields: {tower: Tower 3, unit: "1105", is_custom_unit: true}}]
- id: seeking-a-price-is-no-requirement
  turns: [{voice: "It is a two BHK in Baner, and the owner is looking for 35,000 rent.", fields: {price: 35000, bedrooms: 2}}]
- id: gibberish-is-no-place
  turns:
    - {say: "2bhk for rent 50k jhgjhg", fields: {locality: null}, reply: [left out]}
    - {say: asdkjh sdfkj, fields: {locality: null, city: null}}
    - {say: blah blah, fields: {locality: null}}
    - {say: in qwerty, fields: {locality: null}}
    - {say: chandivali, fields: {locality: Chandivali}}
- id: features-in-the-brokers-words
  turns:
    - {say: "2bhk aurelia 360 west, 8L rent"}
    - say: "gym, pooja room, jacuzzi, home office, maintenance extra, thanks"
      fields: {features: [gym, Pooja room, Jacuzzi, Home office]}
      reply: [left out “maintenance extra”]
- id: features-in-the-opener
  turns:
    - say: "3bhk Bandra West rent 1.5L, gym, jacuzzi, Ramesh Kumar, lift, study room, owner abroad"
      fields: {features: [gym, lift, Jacuzzi, Study room]}
      reply: ["left out “Ramesh Kumar, abroad”"]
- id: type-word-in-a-project-name
  turns:
    - {say: "2bhk in Palm Villa, Andheri West, rent 60k", fields: {project: Palm Villa, subtype: null}}
    - {new_chat: true, say: "2bhk malad rent 50k"}
    - {say: "Shanti Bungalow, 2 bath", fields: {project: Shanti Bungalow, subtype: null}}
- id: namesake-of-a-master-project
  turns:
    - {say: "Office for rent in Kestrel Chambers, 90k", fields: {project: Kestrel Chambers, locality: null}}
    - {new_chat: true, say: "2bhk kestrel, Baner, Pune, rent 40k", fields: {locality: Baner, city: Pune}}
    - {new_chat: true, say: "2bhk kestrel mumbai rent 60k", fields: {project: Kestrel Lakeside}}
- id: side-of-a-locality-is-not-assumed
  turns:
    - {say: "2bhk andheri rent 60k", fields: {locality: Andheri, city: Mumbai}}
    - {say: sorry andheri east, fields: {locality: Andheri East}, sources: {locality: master}}
- id: labelled-bare-price-is-asked-about
  turns:
    - {say: "2bhk malad rent 50k"}
    - {say: rent is 55, blocks: [price], not_reply: [left out]}
    - {say: 55k, fields: {price: 55000, deposit: null}}
- id: no-commission-in-german
  turns:
    - {say: "3-Zimmer-Wohnung in Hamburg, 78 qm, 1.250 € kalt, provisionsfrei", reply: [Provision keine]}
