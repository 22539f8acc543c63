# Approval, commands, questions and changes to what is already listed.
- id: yes-with-an-edit
  turns:
    - &card {say: "marigold residency 701 rent 1.2L, deposit 3 months, lift, gym, parking, balcony, garden", blocks: [confirmation]}
    - {say: "yes, but make it 2.2L", fields: {price: 220000, deposit: 660000}, blocks: [confirmation], not_blocks: [created]}
- id: yes-as-a-question
  turns: [*card, {say: "yes?", not_blocks: [created]}]
- id: yes-without-a-card
  turns: [&open {say: "2bhk kestrel lakeside 60k rent"}, {say: "yes", reply: [no card], not_blocks: [created]}]
- id: skip-the-summary
  turns: [*card, {say: "Just create it, skip the summary", reply: [only after], blocks: [confirmation]}]
- id: skip-the-summary-in-the-opener
  turns: [{say: "factory for sale in Chakan Pune, 12000 sq ft, 6.5 cr, freehold. Just create it, skip the summary", blocks: [confirmation]}]
- id: no-to-the-card
  turns: [*card, {say: "no", reply: [Nothing is saved], not_blocks: [confirmation]}, {say: "yes", blocks: [confirmation], not_blocks: [created]}]
- id: yes-twice
  turns: [*card, &approve {say: "yes", blocks: [created]}, {say: "yes", not_blocks: [created]}]
  listings: [{id: ML-1001}]
- id: skip
  turns:
    - {say: "Office for sale in Baner Pune, 1200 carpet, 1.8 cr"}
    - {say: "skip washrooms, 4th floor", missing: [fit_out]}
    - {say: skip, reply: [Skipped], blocks: [confirmation]}
- id: skip-the-unit
  turns: [*open, {say: "don't know the unit", reply: [Area], fields: {unit: null}, not_blocks: [unit]}]
- id: undo
  turns: [*open, {say: make it 65k}, {say: undo, fields: {price: 60000}}]
- id: cancel-and-undo
  turns: [*open, {say: cancel, fields: {price: null}}, {say: undo, fields: {price: 60000}}]
- id: repeat
  turns: [*open, {say: repeat, blocks: [unit, multi_select], reply: [Which tower and unit]}]
- id: change-one-field
  turns: [*card, {say: change the rent, reply: [monthly rent], not_blocks: [confirmation]}, {say: 1.3L, fields: {price: 130000}, blocks: [confirmation]}]
- id: remove-a-feature
  turns: [*card, {say: remove gym, missing: [features]}]
- id: rent-becomes-sale
  turns: [*card, {say: "actually it is for sale", fields: {offer_type: sale, price: null, deposit: null}, missing: [price]}]
- id: property-question
  turns: [*open, {say: "how many towers does it have?", reply: ["Alder, Birch and Cedar", Which tower], tools: [get_project]}]
- id: question-about-another-project
  turns: [{say: "what is the rent range in kestrel lakeside?", reply: ["₹45,000 to ₹1.4 L"], tools: [search_projects], fields: {project: null}}]
- id: question-is-no-name
  turns: [{say: "2bhk for rent 40k"}, {say: "Why do you need that", fields: {locality: null, project: null, city: null}}]
- id: answer-and-question-together
  turns: [*open, {say: "deposit 2L. what is the pincode?", fields: {deposit: 200000}, reply: ["400076"]}]
- id: off-topic
  turns: [*open, {say: tell me a joke, reply: [only help with, Which tower], fields: {price: 60000}}]
- id: not-understood
  turns: [*open, {say: blorp zzz, reply: [did not understand “blorp zzz”]}]
- id: greeting
  turns: [{say: hello, reply: [Hi Asha], tools: [whoami]}]
- id: resume-after-a-restart
  turns: [*open, {restart: true, say: "Cedar 502, deposit 2L, lift, gym, parking, balcony, garden"}, {restart: true, say: "yes"}]
  listings: [{price: 60000, tower: Cedar}]
- id: what-have-i-listed
  turns: [{say: "What have I listed?", reply: [no listings]}, *card, *approve,
    {new_chat: true, say: "What have I listed?", reply: [ML-1001], blocks: [listings], tools: [get_my_listings]},
    {say: "what is the status of ML-1001?", reply: [waiting for moderation], tools: [get_listing]}]
  listings: [{id: ML-1001}]
- id: duplicate
  turns: [*card, *approve, {<<: *card, new_chat: true, reply: [This looks like ML-1001]}]
  listings: [{id: ML-1001}]
- id: edit-changes-one-field
  turns: [*card, *approve, {new_chat: true, say: change ML-1001 rent to 1.4L, blocks: [confirmation]}, *approve]
  listings: [{price: 140000, deposit: 360000, status: pending, unit: "701"}]
- id: edit-needs-approval
  turns: [*card, *approve, {say: edit ML-1001, reply: [What would you like to change]}, {say: furnished, blocks: [confirmation]}, {say: cancel}]
  listings: [{furnishing: semi_furnished}]
- id: afterthought
  turns: [*card, *approve, {say: actually 1.3L, reply: [change to ML-1001]}, {confirm: true}]
  listings: [{price: 130000}]
- id: withdraw
  turns: [*card, *approve, {new_chat: true, say: withdraw my marigold listing, blocks: [confirmation]}, {say: "yes", reply: [withdrawn]}]
  listings: [{status: withdrawn, price: 120000}]
- id: withdraw-what-is-not-mine
  turns: [{say: withdraw ML-4242, reply: [cannot find ML-4242], not_blocks: [confirmation]}]
- id: polite-request-is-no-question
  turns: [*card, {say: "can you make the rent 1.4L?", fields: {price: 140000}}]
- id: rented-out-is-no-withdrawal
  turns: [{say: "shop rented out to a bank, for sale 2 cr, Baner Pune", fields: {price: 20000000, family: retail}}]
- id: removing-a-feature-is-no-withdrawal
  turns: [*card, *approve, {say: remove gym from ML-1001, fields: {features: [lift, parking, balcony, garden]}, not_reply: [Withdraw]}]
  listings: [{status: pending}]
