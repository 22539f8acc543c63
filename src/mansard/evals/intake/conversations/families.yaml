# Every family for sale and for rent, with and without master data.
- id: home-rent-master
  from_master: true
  turns:
    - {say: "2bhk aurelia 360 west, 1L rent", reply: [Hi Asha], tools: [whoami, update_draft], blocks: [unit, deposit, multi_select],
       fields: {project: Aurelia Three Sixty West, price: 100000, city: Mumbai}, sources: {price: broker, city: master}, not_blocks: [bathrooms]}
    - {say: "tower A 1201, deposit 3 months", fields: {floor: 12, deposit: 300000}, sources: {area_m2: master, deposit: derived}, missing: [features]}
    - {tap: [Sea view, Gym, Lift, Parking, Balcony], blocks: [confirmation], tools: [preview_listing], sources: {furnishing: default}}
    - {say: "yes", blocks: [created, whatsapp], tools: [create_listing], reply: ["/#/listings/ML-1001"]}
  listings: [{status: pending, price: 100000, deposit: 300000, area_m2: 153.29, bedrooms: 2, unit: "1201", is_custom_unit: false,
    furnishing: semi_furnished, owner_id: key_eval, firm: Rao Realty, title: "2 BHK apartment for rent in Aurelia Three Sixty West, Worli"}]
- id: home-sale-master-by-taps
  from_master: true
  turns:
    - {say: "3bhk kestrel lakeside for sale 3.2 cr", not_blocks: [deposit, tenure], not_reply: [Deposit]}
    - {tap: [Birch · 1203, Furnished, Balcony, Lift, Parking, Gym, Garden], blocks: [confirmation], reply: [RERA agent number]}
    - {confirm: true}
  listings: [{offer_type: sale, price: 32000000, tower: Birch, furnishing: furnished, tenure: freehold, deposit: null}]
- id: home-one-tower
  from_master: true
  turns:
    - {say: "marigold residancy 2bhk rent 1.2L", not_reply: [tower], not_blocks: [tower], options: {unit: ["301", "701", "1201"]}}
    - {say: "lift, parking, 5L deposit, 701, gym, balcony, garden, from 1 March 2031", missing: []}
    - {say: ok}
  listings: [{floor: 7, deposit: 500000, available_from: "2031-03-01", availability: null}]
- id: villa-sale-master
  from_master: true
  turns:
    - {say: "villa in tamarind grove for sale, 4.5 crore", not_reply: [floor]}
    - {say: "G01, garden, parking, pool, terrace, power backup", blocks: [confirmation]}
    - {confirm: true}
  listings: [{property_type: villa, bedrooms: 4, city: Bengaluru}]
- id: office-rent-master
  from_master: true
  turns:
    - {say: "office in QBP for rent 2.4L", fields: {family: office}}
    - {say: "tower 2 701, warm shell", fields: {washrooms: 2, floor: 7}, blocks: [confirmation]}
    - {say: "yes"}
  listings: [{family: office, fit_out: warm_shell, price: 240000, bedrooms: null}]
- id: retail-sale-master
  from_master: true
  turns:
    - {say: "shop in peacock galleria for sale 1.2cr"}
    - {tap: [G01, In a mall], blocks: [confirmation]}
    - {say: confirm}
  listings: [{family: retail, floor: 0, retail_location: mall}]
- id: industrial-rent-master
  from_master: true
  turns:
    - {say: "warehouse in ironbark logistics park on rent 3 lakh"}
    - {tap: [Block B · G01], blocks: [confirmation]}
    - {confirm: true}
  listings: [{family: industrial, area_m2: 929.03, tower: Block B}]
- id: land-sale-master
  from_master: true
  turns:
    - {say: "plot in neemrose acres for sale 45 lakh", not_reply: [floor, bathroom]}
    - {tap: ["11", Residential], blocks: [confirmation]}
    - {confirm: true}
  listings: [{family: land, area_m2: 167.23, land_use: residential}]
- id: home-german-master
  from_master: true
  turns:
    - {say: "Vermiete 3 Zimmer Wohnung in den Speicherhöfen, 1.900 € kalt", reply: [Hallo Asha]}
    - {say: "Haus 1, Wohnung 302, Kaution 3 Monatsmieten, Balkon, Keller, Aufzug, EBK, Parkett", blocks: [confirmation]}
    - {say: ja, reply: [angelegt]}
  listings: [{area_m2: 86.5, deposit: 5700, currency: EUR, city: Hamburg}]
- id: office-sale-bare
  masters: false
  turns:
    - {say: "Office for sale in Baner Pune, 1200 carpet, 1.8 cr", missing: [floor, fit_out, washrooms]}
    - {say: "2 washrooms, bare shell, 4th floor"}
    - {confirm: true}
  listings: [{family: office, offer_type: sale, floor: 4, fit_out: bare_shell, washrooms: 2, onboarding_type: custom}]
- id: office-rate
  masters: false
  turns:
    - {say: "office on lease Kharadi Pune 2000 sq ft @ 80 psf, 3rd floor, deposit 6 months", fields: {price: 160000, deposit: 960000}}
    - {say: "actually 2500 sq ft", fields: {price: 200000, deposit: 1200000}, sources: {price: derived}}
- id: retail-rent-us
  masters: false
  turns:
    - {say: "Retail space for lease in Denver, 2,000 SF at $24/SF/yr", fields: {price: 4000, currency: USD}}
    - {say: "actually 3,000 SF", fields: {price: 6000}}
    - {say: "ground, street"}
    - {say: "yes"}
  listings: [{family: retail, price: 6000, floor: 0, retail_location: street, country: US}]
- id: retail-rent-german
  masters: false
  turns:
    - {say: Ladenlokal zu vermieten, reply: [Kaltmiete]}
    - {say: "Leipzig Plagwitz, 85 qm, 1200"}
    - {say: "EG, Straße", reply: [GEG]}
    - {say: passt}
  listings: [{title: "Ladenlokal mit 85 m² zur Miete in Plagwitz, Leipzig", price: 1200}]
- id: land-rent-bare
  masters: false
  turns:
    - {say: "2 acre farmland for rent in Hoskote, Bengaluru, 40k per month", blocks: [confirmation]}
    - {confirm: true}
  listings: [{family: land, offer_type: rent, land_use: agricultural, area_m2: 8093.71}]
- id: industrial-sale-bare
  masters: false
  turns:
    - {say: "factory for sale in Chakan Pune, 12000 sq ft, 6.5 cr", missing: [tenure]}
    - {tap: [Leasehold]}
    - {confirm: true}
  listings: [{property_type: factory, tenure: leasehold, price: 65000000}]
- id: industrial-rate-before-area
  masters: false
  turns:
    - {say: "warehouse for lease at Oragadam, Chennai, Rs 24 per sq ft", fields: {price: null}, missing: [area_m2]}
    - {say: "20000 sqft", fields: {price: 480000}}
- id: home-rent-uk
  masters: false
  turns:
    - {say: "To let: 2 bed flat in Clapham, London, 700 sq ft, £600 pw", fields: {price: 2600}}
    - {tap: [5 weeks, Garden, Parking, Shower, Dishwasher], say: "1 bath, 2nd floor of 3, great pubs nearby", reply: [Council tax band]}
    - {say: council tax band D, not_reply: [before publishing]}
    - {confirm: true}
  listings: [{deposit: 3000, council_tax_band: D, advertised: {amount: 600, period: week, per_person: false, qualifier: null}}]
- id: home-sale-us
  masters: false
  turns:
    - {say: "3 bed 2 bath house for sale in Austin TX $450k 1800 sqft, garage, pool, fireplace, garden, AC, no kids",
       reply: [may not say], blocks: [confirmation], fields: {locality: null}}
    - {confirm: true}
  listings: [{price: 450000, currency: USD, floor: null}]
- id: home-hinglish
  masters: false
  turns:
    - {say: "mera 1 bhk Dadar me kiraye pe dena hai, 35 hazar, deposit nahi chahiye", reply: [Namaste, Kitne], fields: {deposit: 0}}
    - {say: "400 carpet, 1 bathroom, 2nd floor total 7, lift, parking, balcony, gym, vastu", reply: [Yeh rahi listing]}
    - {say: haan, reply: [ban gayi]}
  listings: [{price: 35000, floor: 2, total_floors: 7, city: Mumbai}]
- id: home-devanagari
  masters: false
  turns: [{say: "पुणे में २ बीएचके किराये पर, किराया ३० हज़ार", reply: [Samajh gaya], fields: {price: 30000, bedrooms: 2, offer_type: rent}}]
