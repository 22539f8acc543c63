# Whole messages, under the needs and topics that each holds, joined by +.
# After editing, run `python -m mansard.evals.router`.
census:
- Pricing up laminate for the whole upstairs, what area should I order for?
- Four students sharing. Who ends up with the box room and just how tiny is it?
- quick rundown pls, what spaces are in this place and their sq ft
- We have three kids and both work from home. Are there enough separate rooms for everybody?
- For the cleaning contract I need a schedule of accommodation with floor areas.
- Is the second bedroom a proper double or more of a cupboard? What does it measure?
- Licensing officer here. Are any of the sleeping rooms below 6.5 square metres?
- I can't make head or tail of drawings. Just tell me what's in there and how roomy it is.
- The painter quotes by floor area, so what do the lounge and the hall come to together?
- Is there more than one loo?
- Which is bigger, the kitchen or the dining room, and by how much?
- Underfloor heating installer wants the size of each ground floor room.
- How much vinyl do I buy to do the kitchen and both bathrooms?
- Could you break the floor space down room by room?
- We need a nursery, an office and a guest room. How many rooms have we got to play with?
- what size is the master
- Are the two kids' rooms about equal? Otherwise there'll be war.
- I'm filling in the insurance form and it wants the number of rooms and the overall area.
- Overcrowding case, family of seven. Give me the bedrooms and their square footage.
- Does it have a separate utility room or pantry?
- How many bathrooms, and on which floors?
- Is the living room at least 20 square metres?
- Housemates are arguing over who pays more. Put the bedrooms in order of size.
- How much of the area is just corridor?
- Buying an air purifier rated by room size, how large is the lounge?
- Before I drive two hours to see it, what rooms does it actually have?
- The tiler asked for the bathroom's m2 and I have no idea.
- Give me the dimensions of the smallest bedroom.
- Landlord licensing form asks for each habitable room and its area. Can you fill me in?
- I want to put down rugs and have no clue how large the rooms are.
- 'Me, my partner and two teens: does everyone get a bedroom?'
- How does the space split between upstairs and downstairs?
- Skirting and floor sanding quote, the guy needs square metres per room.
- Is there a room of at least 12 m2 that I could use as a studio?
- 'just the basics: rooms, sizes, total'
- Childminder registration needs the usable floor area of the playroom.
doors:
- My frame is 66 cm at its widest. Where am I going to jam?
- Bariatric client, equipment is 34 inches across. Flag every opening that is less.
- Old cottages always have those skinny doorways. How bad is this one?
- Got a double buggy, 79 wide. Does it pass between the frames without folding?
- I need a door schedule with clear openings for the adaptation grant form.
- dad keeps catching his knuckles going from room to room in his chair, how much gap is there here
- What's the pinch point, doorwise?
- Will a shower commode 58 cm wide be able to be pushed through into the bathroom?
- Is the loo door any narrower than the rest?
- The hoist legs need 760 mm. Do the bedroom and bathroom doors give that?
- Chair is 27 inches wheel to wheel. Which rooms am I shut out of?
- Any internal doors under 32 inches clear?
- How much clearance does the front door give when it's fully open?
- Will Nan's walker go through to the toilet without her turning it sideways?
- I'm ordering a new chair and need to know the tightest gap it has to pass in the house.
- Are the doorways generous or the usual mean 70s ones?
- Access audit, effective clear width of each doorset please.
- Can a 75 cm wide wheelchair pass every doorway?
- Our side by side stroller is 30 inches. Which doors are a problem?
- Do the door openings meet Part M?
- need the width of the ensuite door asap
- Client's chair measures 720 mm overall. Will the internal doors accommodate it?
- I'm a broad bloke on two crutches, are the doorways going to be a squeeze?
- Which door would have to be widened first for a standard wheelchair?
- Mobile hoist, 68 cm base. Bedroom to bathroom, do the doors allow it?
- Give me frame to frame measurements for all the doors.
turning:
- Once I'm in the loo, can I get myself facing the door again without a nine point turn?
- My powerchair needs about five feet to come about. Which rooms allow it?
- I'm sick of going into kitchens forwards and leaving backwards. Is this one different?
- Is there a clear 1500 by 1500 in the wet room?
- Can her carer swing the chair round beside the bed?
- The hall looks like a tube. Could a scooter do a 180 at the end?
- Where in the flat can a wheelchair rotate on the spot?
- room to do a 360 in the bathroom? manual chair
- Check manoeuvring areas in the sanitary rooms against the standard please.
- Could I turn a full circle in the bedroom or would I be shunting back and forth?
- My tilt-in-space has a huge turning radius. Where can't I get it round?
- Is the bathroom big enough to wheel in, shut the door and swing round to the toilet?
- Which rooms have a 60 inch circle of free floor?
- He can't reverse his chair, so he needs to be able to loop round in each room.
- If I roll into the pantry, do I have to back out?
- Enough elbow room in the entrance hall to pivot a rollator?
- Could she do an about-turn in that little cloakroom in her chair?
- In my current flat I have to reverse out of the bathroom. Would I here?
- Is there space at the foot of the bed to wheel round?
- Mid-wheel drive chair, turns in 130 cm. Kitchen okay?
- Can a carer and a wheelchair both manoeuvre in the toilet?
- Where are the spots that I can actually spin around in?
steps:
- Gran's ninety and one stair is one too many. Could she get from the pavement to the sitting room?
- I'll be on a knee scooter for eight weeks. Anything I'd have to hop over between the street and my bed?
- Twins asleep in the buggy. Can I wheel them all the way to the kitchen without bumping up anything?
- Our old labrador can't climb any more. Is it flat from the entrance to the living room?
- Are there lips or level changes on the way to the toilet? He shuffles and trips.
- I drag an oxygen trolley everywhere. Will I have to lift it anywhere to get indoors?
- Discharge planning, patient is non weight bearing. Which rooms can be reached on the level?
- is it all on the flat inside or one of those split level things
- My friend's coming for dinner on wheels. Can she get in and reach the table without being carried?
- Could I live entirely downstairs, never touching a stair, if my legs get worse?
- Can the patio be reached from the lounge without stepping down?
- Dad's heart can't take stairs. Can he get from the front gate to a bedroom and a shower without any?
- Is there a ramped or level way in?
- Broke both ankles, lucky me. Which rooms can I get to without a step?
- I've a heavy pram and a bad back. Is there any lifting between the pavement and our door?
- Can a robot delivery cart drive from the entrance to the office with no stairs?
- She's blind and unsteady, so I need to know about every step on the way to her room.
- Can I roll out to the balcony or is there a sill in the way?
- Is there a route to the meeting room that avoids the staircase?
- Grandad's visiting at Christmas and can't lift his feet. Will he make it to the dining room?
- Planning to grow old here. Is everything I need reachable with no climbing?
- Mum's being discharged on a frame and the physio said absolutely no steps. Front door to bed to toilet, is that possible?
- Can I get from the kerb to the kitchen without my wheels leaving the ground?
- Is the garden door flush or is there a drop?
- I have MS and on bad days even one step is a wall. What can I reach?
- We push a heavy catering trolley in daily. Is there a level path to the kitchen?
- Do you have to go up anything to get in?
wheelchair:
- My husband has just come out of spinal rehab. Could he get about in this house?
- Full time chair user, is this place even worth the trip to view?
- Our daughter has cerebral palsy and a powered chair. Would she be independent here, getting in, through doors and turning?
- Please do a wheelchair access assessment of the dwelling.
- I'm a para and tired of wasted viewings. Can I get in, get round and use the bathroom?
- My wife has to be pushed everywhere now. Would this house be practical?
- New employee uses a powerchair. Is our office usable for her?
- We'll be needing a wheelchair indoors before long. Is the bungalow ready for that?
moving:
- The corner unit is 2.6 m and doesn't come apart. Am I going to be sawing it in half on the landing?
- Slate bed snooker table, one piece. Can four lads get it to the games room?
- Ambulance service here. Can we get the trolley to the back bedroom with the patient lying flat?
- About to click buy on an American fridge, 91 x 73 x 179. Will it reach the kitchen or live in the hall?
- Hospice is delivering a profiling bed on Monday, does it get round that dogleg?
- I build boats. Could a 4 m canoe be brought out of the workshop room when it's finished?
- The worktop comes as a single 3.1 metre slab, can the fitters get it past the bend?
- Last move we had a PIVOT moment with the couch. Will that happen again?
- Undertaker asking, can a coffin be carried level from the bedroom to the street?
- Granny's dresser is seven feet tall and priceless. Any chance it makes the dining room in one piece?
- will a 3m roll of carpet / sheet of plasterboard make the turn on the stairs
- The movers want to know if the wardrobe goes up the stairs or if they need a hoist.
- My cello case is fine but the harpsichord is 230 long. Does the hallway corner allow it?
- Could a scoop stretcher be taken from the bathroom out to the vehicle?
- Sofa is 228 x 98 x 85. Front door, hall, sharp left, lounge. Yes or no?
- Can a super king divan base be got up to the top bedroom?
- We're taking delivery of a server cabinet, 2 m tall. Can it be wheeled to the comms room?
- If Mum collapses in bed, could the paramedics get her out on a stretcher?
- Is the turn in the hallway going to defeat my wardrobe?
- I paint big. Would a 2 by 3 metre canvas get out of the studio?
- Treadmill arrives boxed at 210 cm long. Will the couriers manage to get it to the spare room?
- Should I sell the baby grand or will it go in?
- Can a cast iron bath be manhandled up to the bathroom?
- New washer is 70 wide. Can it be got down to the laundry?
- A hospital bed has to end up in the front room, assembled. Doable?
- Our dining table is a solid 240 cm slab with fixed legs. Will it go round the corners?
- Would a chest freezer make it along the passage to the store?
- Commercial oven, 95 cm square, has to be installed in the kitchen. Can it get there?
- I refuse to part with my nine foot table.
- Does the corner sofa fit?
- Will the tumble dryer go down the cellar stairs?
- Would the removal men need an outside hoist for the wardrobe or will the stairs do?
- A lab freezer, 190 by 110 by 90, has to reach the back room.
- Patient transport here, is the hallway corner too tight for our cot?
- My kayak is 3.8 m. Can I get it through the flat to the balcony?
- Flat-pack is fine, but the headboard is one 2 m piece. Will it go round the landing?
- The mattress is rigid foam, 180 by 200. Can it be got to the bedroom?
- Bringing a pinball machine. Any tight corners between the entrance and the den?
escape:
- I lie awake wondering how we'd get the kids outside if the kitchen went up.
- What's the worst case walk from any room to open air?
- Is there any bedroom you can only leave by passing through the kitchen?
- We're opening a childminding business and the inspector wants the ways out with distances.
- If the front door's cut off, what's plan B?
- Risk assessor here, list inner rooms and dead ends.
- I want to practise a drill with the family. Which way does each of us run?
- Night carer on my own with six residents. How far do I have to take each one to be outside?
- Does the top floor depend on a single stair to get out?
- need to draw the evacuation map for guests, what paths do I put on it
- How far would my kids have to run from their beds to get outside?
- Is there more than one way to leave the first floor in an emergency?
- Do any travel distances exceed 18 metres?
- Fire in the hall, I'm in the back bedroom. Am I trapped?
- Show me the quickest way out from each room.
- I'm deaf and want to memorise the exits before I move in.
- Means of escape review for a small office please.
- Which room is the worst one to be in if we have to get out fast?
- Would my lodger in the attic have a safe path to the street?
- Alarm goes at night. Where do we go and how many metres is it?
- I keep picturing us stuck on the top floor with the stairs alight.
- Is any bedroom an inner room?
- Longest distance to a place of safety, please, and any single-direction stretches.
- My mother is slow on her feet. How far would she have to go to get outside in an emergency?
- Kitchen's right by the only door. Is there another way to leave?
- What's the nearest exit from the nursery?
windows:
- The loft room only has a skylight. Could a grown man get out through it?
- Landlord is letting the cellar as a bedroom with one little slot up by the ceiling. Does that count as a way out?
- Fostering assessment next week, they'll check that the child's window opens far enough to be rescued through.
- Do the sleeping rooms have 5.7 square feet of openable area and sills under 44 inches?
- I'm a big guy. If the hall's on fire am I getting through that bedroom sash?
- Which windows could be used to bail out?
- Could a firefighter in breathing apparatus fit through the nursery window from a ladder?
- Are the sills too high for a seven year old to scramble out?
- Is the basement bedroom's window a legal egress?
- Could my daughter squeeze out of her window if the door was too hot to open?
- Which bedrooms have no window you could escape from?
- Do the upstairs windows open wide enough to use a rope ladder?
- Building inspector, check emergency escape and rescue openings for all sleeping rooms.
- That dormer looks tiny. Any use for getting out in a fire?
- If the stairs are burning, is the window an option for a woman of seventy?
- Airbnb wants me to confirm that guests can exit by the bedroom windows.
- Can the cellar room be let as a bedroom, window-wise?
- Would a rescuer be able to lift a child out through the box room window?
- Are the bedroom openings large enough to count for emergency escape?
- My teen wants the attic. Could she get out on to the roof if she had to?
- Window well in the basement, does it meet code for getting out?
preplan:
- Battalion chief, target hazard walkthrough got cancelled. Give me the essentials on one page for the rig.
- What would a crew turning up at 2am want to know about this layout?
- Putting together a premises information box for the fire service, can you draft the contents?
- Watch manager, Green Watch. Access, stairs, where people sleep, please.
- En route to a working fire at this address, give me the layout and ways in NOW
- We're running an exercise there on Saturday and need a size-up card with search priorities.
- The local station asked us for a building summary for their responders.
- How long a hose lay from the door to the furthest room, and what flow should we plan on?
- I train probationers. Make a tactical briefing of this house for them.
- I'm the lieutenant on Engine 4. What do we need to know about this place before a call comes in?
- Draw up a quick reference for incoming crews, with entries and likely victim locations.
- Our care home has to hand the brigade an information pack. Can you produce it?
- Dispatch has us going to this address, smoke showing. What am I walking into?
- Familiarisation visit tomorrow with the whole shift. Prep notes please.
- Incident commander's overview of the building, keep it short.
- If firefighters ever had to come in here, what should I have ready to tell them?
- Site specific risk information for the appliance's tablet, please.
- Volunteer department, we cover this address. One pager for the truck please.
- What do responders need to know about getting in and searching this house?
- Prepare the operational risk card for our crews.
- I'm briefing B shift on this property in an hour.
- 'Fire marshal wants a run sheet: construction, access points, occupants'' rooms.'
smoke:
- Phone charger goes up in the lounge while we're asleep. How many minutes before the landing is deadly?
- My teenager won't shut his door at night. Show him what difference it makes when something's burning.
- If a candle sets the curtains off, which rooms go black first?
- Need available safe egress time for a kitchen ignition, tenability at head height.
- Scooter battery lets go in the hallway. How quickly does it get to the baby's room?
- Toaster fire, all doors open. When does visibility drop in the corridor?
- Run a scenario with a bin alight in the office and show how it develops.
- They say it's the fumes that kill you. How would they travel through here?
- Dishwasher catches fire at midnight. When does it reach the children's rooms?
- How long would the stairwell stay breathable with a sofa alight downstairs?
- Compare bedroom door open against shut for a fire in the living room.
- Cigarette dropped on the mattress. How fast does the flat fill?
- For a school talk I want to show how quickly a house gets smoke-logged.
- If the boiler cupboard went up, where would the smoke go?
- How much time do we really have once something's burning in the garage?
- Christmas tree fire, what's it like in the hall after three minutes?
- If the air fryer went up while we slept, would we wake before the hall was full?
- Does shutting the lounge door really buy minutes? Show me.
- Time to untenable conditions in the corridor for a bedroom fire?
- Which room fills last if a fire starts in the utility?
- Space heater tips over in the den. Walk me through how the smoke spreads.
storm:
- Sky's gone green and the radio says take cover. Which room??
- No cellar and no safe room. Bathtub or the closet under the stairs?
- Cat 3 due Thursday and we're staying put. Where do we drag the mattresses?
- Which part of the house has the most walls between us and flying debris?
- I run a daycare in Kansas and need to designate a spot for twister drills.
- Red warning for gales tonight with big trees outside. Where's it safest to sleep?
- New to the Gulf coast. Where do we hunker down when it really blows?
- Where should Grandma sit out a cyclone, away from glass?
- Tornado watch until nine. Where's best for two adults, a baby and a dog?
- Which room should be our safe room for hurricanes?
- Is there anywhere without outside walls or windows to wait out a derecho?
- The sirens just started, where do we go
- Storm's meant to be the worst in thirty years. Which room do we camp in?
- Our office needs a severe weather assembly point indoors for twelve staff.
- Is the hallway or the downstairs bath better when a twister comes through?
- I'm terrified of high winds. Where in the house would I be most protected?
- Live in tornado alley, slab house. Where do we go?
- Emergency planner, I need the best shelter room in this building and how many it holds.
- Where do we put the baby when the hurricane hits?
- Big blow coming through tonight, which room is least exposed?
- 'Closet, bathroom or hallway: which one when the warning sounds?'
flood:
- In 2007 it came up to the letterbox on this street. What would that put under here?
- Two feet of water outside. What do we lose?
- The levee's looking dodgy. Which rooms should we empty first?
- Where can I keep the photo albums dry if the brook comes over by 40 cm?
- Underwriting query, floor area inundated at 0.3, 0.6 and 1 m.
- King tide plus onshore wind, say knee deep in the road. Does it get into the bedrooms?
- Would Mum's ground floor room stay dry at 80 cm?
- I only have ten sandbags. Where does it come in and what does it reach?
- The council map shows 1.2 m for a hundred year event. What does that mean indoors?
- If the creek rises 18 inches above the yard, which rooms are wet?
- At what water level does it start coming into the living space?
- They're predicting a six foot surge. What's left dry?
- Is the fuse room below the waterline in a half metre flood?
- We're right on the canal. If it overtops, what gets ruined?
- Where should the servers go so that a metre of floodwater misses them?
- Flash flooding filled the street ankle deep last week. What if it's double that?
- Loss adjuster here, which rooms are affected at 45 cm?
- Would the basement flat be submerged if the river broke its banks?
- What would a hundred year flood mean for this house?
- Water's at the gate and rising. If it gains another foot, which rooms go?
- Is there anywhere on the ground floor that stays dry at 30 cm?
- The dam upstream worries me. Show me the house with two metres of water.
- Which furniture do I carry upstairs before the river gets here? I mean, which rooms get wet?
record:
- They're asking top money for 1,100 sq ft and I paced it at nowhere near. Who's right?
- Sold to us as three bedrooms but I only remember two and a cupboard.
- Do the particulars tally with the drawings?
- Before I sign, is the landlord fibbing about the size?
- Valuer here. Reconcile the stated living area and room count with the plan.
- The portal says 72 and the brochure says 78 square metres. Which one is honest?
- I think they counted the balcony and garage to puff up the number.
- Anything in the ad that the layout contradicts?
- My rent is worked out on 65 m2 in the lease. Is that what's actually there?
- The tax office has us down as six rooms on two floors, does that match?
- Listing says 1,450 square feet. Does the plan add up to that?
- Is that third bedroom real or estate agent imagination?
- I suspect I'm being charged for more metres than I've got.
- Fact-check the advert against the floor plan for me.
- They claim two full baths and four beds. True?
- It looked way pokier than the 80 m2 on the website.
- Audit the recorded figures for this unit and flag discrepancies.
- Is the seller's square footage inflated?
- The description and the drawing seem to be of different flats. Are they?
- Can I trust the numbers the agent gave me?
- Lease says 58 square metres. I measured about 51. What does the plan give?
- Two receptions, says the agent. I saw one.
- Are they padding the floor area?
- Before we exchange, please make sure that the details match the plan.
- The lender's surveyor doubts the stated area. Can you verify it?
- Is this really a four bed?
panorama:
- I'm overseas and the tour won't load on my phone. Can you describe what's in it?
- From the spherical shots, is the hob gas or induction?
- Have a look round the pictures for loose rugs and trailing cables, Dad falls easily.
- Can you spot any extinguishers or detectors in the walkthrough?
- Do the 360s show any damp patches or stains on the ceiling?
- What state does the kitchen look to be in on the all-round photos?
- Is it furnished in the virtual viewing?
- In the imagery, are there radiators under the windows?
- Does the bathroom have rails by the toilet, going by the photos?
- What can you make out in the 360 of the bathroom?
- In the virtual tour, are the floors wood or carpet?
- Do the panoramas show a dishwasher or a washing machine?
- Any sign of mould or cracks in the 360 pictures?
- I'm visually impaired. Please describe the rooms from the panoramic photos.
- Check the tour images for clutter blocking the hallway.
- Can you see from the photos if there are built-in wardrobes?
- Going by the 360 views, are the windows double glazed and are there blinds?
- Is there a fireplace or a stove visible anywhere in the tour?
- Look around the pictures and tell me whether it needs redecorating.
- Can't get there in person. From the 360, does the bathroom have a window or a fan?
- What appliances are in the kitchen pictures?
- Do the tour photos show a step into the shower?
- Scan the panoramas for fire hazards.
- Is that a gas boiler on the wall in the 360 view?
- What's in the room at the end of the hall, according to the photos?
edit:
- What you've got as a study is really the baby's room now, please update that.
- I put a tape on the kitchen door and it's 76, not 81. Fix it.
- Pretend the step at the back isn't there.
- Make the bathroom opening 95 and save that as a variant.
- We've turned the garage into a gym, so relabel it.
- Scrap that last alteration and go back to how it was.
- The drawing is out of date, the sill at the terrace has been taken out. Please record that.
- Mark the dining room as a bedroom from now on.
- Let's try a version with a wider front door.
- That's not a bedroom, it's our office. Correct the label.
- The plan calls it a closet but my son sleeps there. Switch it to a bedroom.
- I measured the front door myself and got 88 cm. Please enter that.
- Take out the step between the hall and the kitchen.
- Bump the toilet door up to 900.
- Can you redo the plan with a ramp at the front?
- Revert what we just changed.
- Just hypothetically, lose the threshold at the balcony.
- Set the patio sill to 15 mm, that's what it really is.
- Call room 4 the guest room.
- Play with the layout for me, I'd like to see the bathroom door bigger.
- Your drawing is wrong about the bedroom door, it's 70. Amend it.
- It says dining room but Dad sleeps there now. Can you change that?
- We had the bathroom door widened last year, it's 85 now. Bring the plan up to date.
- Log a 2 cm threshold at the kitchen.
- Redesignate the loft as a bedroom.
- Delete the step by the back door from the model.
- Put it back the way it was.
rollup:
- Give me the headline numbers over every building you have for Tulsa.
- The mayor wants one table for the entire housing stock of the town.
- How do the buildings of Akron compare overall? A summary is enough.
- I don't want one house, I want the picture for the whole municipality.
- Roll up the results for everything you hold in Ghent.
edit+steps:
- Say the council levels the front threshold. Can he then get to the lounge on his own?
- If we got rid of that one step down into the kitchen, would the ground floor be all level?
- The lip at the patio is actually 3 cm, I checked. Put that in and redo the level route.
- Would a portable ramp at the side entrance open up the house for her?
- Imagine the porch step gone. Which rooms become reachable without climbing?
- Supposing the entrance step were removed, could I get in unaided?
- What if we ramped the back door? Is the kitchen step-free then?
- Landlord has offered to flatten the sill at the bathroom. Would that sort out the route?
- Would putting a ramp over the front steps get Dad as far as his bedroom?
- With the two steps in the hall taken out, what else is in the way of a level route?
- Just measured, the doorstep is 6 cm. Update it and check again if I can roll in.
- Let's say the thresholds were all gone. Is it barrier free then?
- How would things look with a ramp instead of the front steps?
- If the builder lowers the patio sill, can I get outside by myself?
- Take away the step into the lounge and tell me whether the route is clear.
- Is a ramp at the porch all it would take to make it step-free?
edit+doors:
- Builder reckons he can gain us 8 cm on the toilet door. Would a 70 cm chair clear it then?
- Try all the internal doors at 85 and tell me whether any still fail.
- With the bedroom doorway opened up to 36 inches, is anything still too narrow?
- What if the bathroom door was 90 instead? Would my chair go through?
- Suppose we had the kitchen doorway knocked out to a metre. Is that enough for the scooter?
- Change the WC door to 85 cm and rerun the width check.
- If we widened the two narrowest doors, would they all pass?
- Would making the bedroom door 10 cm wider let her walker through?
- Say we go to 36 inches on the bathroom door. Is that enough for his chair?
- Try the bedroom door at 90 and see if the wheelchair passes.
- Would an extra five centimetres on the toilet door solve it?
edit+moving:
- If the lounge door were a metre wide, would the sofa go in then?
- Assume we enlarge the entrance to 100 cm, does the grand get through?
- Would widening the hall door to 95 let the piano through?
- Pretend the lounge doorway is 110. Does the sectional make it now?
edit+windows:
- Treat the basement den as a bedroom and tell me if its window would pass for escape.
rollup+steps:
- What percentage of homes in Bristol could someone enter without stairs?
- Disability forum here. Borough-wide, how much of the stock has level entry?
- Taking Galway as a whole, how many addresses are step-free?
- I'm a councillor. Out of all the homes on record in Derby, how many have a step-free way in?
- Writing an article on access in Tucson. What proportion of buildings need stairs to enter?
- Across our entire estate in Salford, which blocks have level access?
- How many of the buildings in Aberdeen can be reached without steps?
- For the access strategy, a count of step-free dwellings over the whole of Boise.
rollup+flood:
- Across Cedar Rapids, how many dwellings would have wet bedrooms at one metre?
- Resilience team. Which of all the properties in Hull come off worst in a 50 cm flood?
- Tot up the flooded floor area for everything on file in Galveston at four feet.
- If the Ouse rises a metre, how many buildings in York take water?
- Rank every property in Biloxi by how much floods at three feet.
- For the county's flood plan I need totals over all addresses at 60 cm.
- Town-wide, how many ground floor bedrooms would be under water?
- Which of the council's buildings in Carlisle should get sandbags first?
- 'All of Lismore at two metres: how many homes are hit?'
rollup+escape:
- For the fire authority's annual report, how many buildings in our area have overlong escape distances?
- Go through all of Dundee and list those with only one way out.
- Which buildings in Stockton should our inspectors visit first for poor escape routes?
- How many premises across the district have a single exit?
- League table of all Preston's blocks by longest distance to an exit.
- Run the escape check on each building in Tacoma and give me the ten worst.
rollup+storm:
- County emergency management. How many houses throughout Moore lack a windowless room to shelter in?
- Sort every home in Joplin by how good its tornado refuge is.
- What fraction of Topeka's houses have somewhere decent to shelter from a tornado?
- Over all of Lubbock, list the dwellings with no interior refuge.
- Of all the houses you have in Norman, which lack a good shelter room?
rollup+doors:
- Over the whole of Swindon, how common are doors under 75 cm?
- In the whole of Perth, how many flats have every door at 80 cm or more?
rollup+windows:
- Citywide, what share of bedrooms have no usable escape window?
- Count the homes throughout Duluth whose basement bedrooms lack an egress window.
rollup+record:
- Trading standards. How often do listings in Reading overstate the floor area, overall?
- Among all listings in Cork, how many have a stated size that the plan doesn't support?
rollup+census:
- What's the average number of rooms and floor area over all buildings in Utrecht?
- How many bedrooms are there in total across the town's stock?
record+steps:
- The ad boasts no steps anywhere. Heard that one before. Is it so?
- Host swears it's step-free from the car to the bed. Does the plan agree with the listing?
- Listing claims level access. Can you confirm that from the plan?
- The agent says there isn't a single step in the bungalow. Is she right?
- It's marketed as all on one level, but is it?
- The cottage is listed as 'no stairs, ideal for seniors'. Is that accurate?
record+doors:
- The brochure promises 90 cm doors throughout. Verify please.
- The advert says wide doorways throughout. How wide are they really?
record+wheelchair:
- It's advertised as fully wheelchair accessible. Is it really, or is that just marketing?
- '''Wheelchair friendly'', says the ad. I''ve been caught out before, so is it?'
record+census:
- List each room's size, and tell me if the total comes to the 120 they claim.
doors+turning:
- Pre-discharge check for a chair user, openings and turning circles please.
- Will my 68 cm chair get through the bathroom door, and can I turn once inside?
- For my report I need door clearances and where a 1.5 m circle fits.
- Can she get her chair into the kitchen and round again to come out?
steps+doors:
- Mum uses a wheeled walker. Any steps or tight doorways between the entrance and her room?
- I need no stairs and at least 80 cm at every door.
- Buggy's 72 wide and I can't lift it. Any steps or narrow doors?
steps+moving:
- I can't do steps, and my adjustable bed has to get into the bedroom too.
- Dodgy hips and an enormous couch. Will this place do?
- No stairs for me please, and the piano has to come too.
escape+windows:
- Kids sleep upstairs. What are their ways out, and are the windows an option?
- HMO inspection, need travel distances and whether each bedroom has a rescue opening.
- Is there a second exit from the basement, and would its window do as one?
- With the landing cut off, how else do we get out? Do the windows open enough?
smoke+escape:
- Pan catches in the kitchen at night. How long have we got, and which way do we leave?
- Would the route to the exit still be clear of smoke by the time Dad has shuffled along it?
- Dryer fire in the basement. How fast does smoke climb, and is our exit cut off?
- Model a lounge fire and tell me the best way out for the kids.
preplan+smoke:
- For drill night I'd like the crew brief plus a run of how a bedroom fire fills the place.
- Pre-incident plan, and include how smoke would move from the kitchen.
preplan+moving:
- Need a responder sheet for this address, and whether our stretcher makes the corridor turn.
preplan+windows:
- Ladder company here. Give us a pre-plan and the windows we could take victims out of.
storm+flood:
- Typhoon coming with a metre of surge. Where's both dry and away from the wind?
- Which rooms go under at two feet and where do we shelter from the gusts?
- Hurricane's on its way. Safest room, and does it stay dry with four feet of water?
- I need the shelter room and the flood depths at one metre.
panorama+steps:
- Is the way in level, and do the pictures show a handrail anywhere?
census+noise:
- How large are the bedrooms, and is the road loud at night?
census+money:
- What's the total floor space and what should I offer?
moving+other:
- Does a 2 m bookcase get up to the study? Also book me a man with a van.
moving+structure:
- Can the safe be got into the office, and will the joists hold 400 kg?
flood+money:
- What gets wet at 70 cm, and what would the repairs cost?
steps+surroundings:
- Can I get in without stairs, and is there a chemist within walking distance?
doors+terms:
- How wide is the bathroom door and does the landlord have to pay to alter it?
storm+events:
- Where do we hide if a tornado comes, and is one likely tonight?
escape+services:
- How far is the exit from the back bedroom? And is the broadband decent?
windows+money:
- Is the attic window okay for getting out of, and how much is a bigger one?
record+crime:
- Is the advertised size right, and is the street safe after dark?
turning+other:
- Is there room to turn my chair in the shower room? Can you recommend a bathroom fitter?
edit+escape:
- If we added a back door in the kitchen, how would the escape distances change?
- Make the store a bedroom and see whether its way out is still short enough.
- Say we bricked up the side exit. Could everyone still get out in time?
edit+turning:
- If the wall of the loo moved out by 30 cm, could I turn in there?
rollup+turning:
- What share of the city's housing has a bathroom you can turn a wheelchair in?
rollup+wheelchair:
- How much of Norwich's housing stock would work for a wheelchair user?
record+steps+doors:
- Hotel website promises step-free entry and wide doors. Does that hold up?
record+windows:
- They count the basement as a fourth bedroom. Is the listing right, and has it got an escape window?
steps+turning:
- Is there a level way to the bathroom, and space to turn once I'm there?
wheelchair+moving:
- I'm in a powerchair and bringing a 2 m sofa. Does this flat work for both?
- Wheelchair user with an upright piano, can we both get in?
- I get about in a wheelchair and own a big wardrobe. Which of these suits me?
moving+doors:
- How wide is the front door, and will a 95 cm armchair get to the lounge?
moving+census:
- How big is the main bedroom and can my king bed be carried up to it?
smoke+windows:
- How soon is the hall impassable, and could we leave by the bedroom window instead?
preplan+escape:
- Crew briefing please, together with the occupants' escape routes and distances.
storm+steps:
- Where do we shelter in a tornado, and can Mum get there without stairs?
flood+escape:
- Which rooms flood at 50 cm, and how far are the bedrooms from an exit?
panorama+record:
- The ad says newly fitted kitchen and 70 m2. Check the size and look at the 360s.
census+surroundings:
- How many bedrooms, and what's the commute to the centre like?
census+terms:
- What are the room sizes, and are dogs allowed?
doors+money:
- Which doors are under 80, and what's the going rate for replacing them?
steps+money:
- Any steps on the way in? And is there funding for a ramp?
moving+money:
- Will the piano get into the lounge, and what do specialist movers charge?
moving+parking:
- Does the sofa make it upstairs, and where can the van stop?
flood+events:
- What floods at a metre, and how often has that happened here?
smoke+other:
- How fast would a kitchen fire smoke out the bedrooms, and which alarm should I buy?
panorama+energy:
- What flooring do the 360s show, and what are the bills like?
record+money:
- Is it really 95 square metres, and is the asking price reasonable?
escape+terms:
- What's our way out in a fire, and can I force the landlord to fit sprinklers?
storm+structure:
- Which room's safest in a hurricane, and will the roof stay on?
preplan+surroundings:
- Give me the crew brief, plus the location of the nearest hydrant.
rollup+smoke:
- Across all our blocks in Luton, where does smoke cut off the exit soonest?
wheelchair+escape:
- I'm in a wheelchair. Can I get around, and how would I get out in a fire?
moving+light:
- Will my double bed get up there, and does that room get the morning sun?
- Does the sectional fit, and is the lounge bright?
moving+energy:
- Will the fridge go into the kitchen, and what's the electricity usage like?
moving+noise:
- Can the upright get to the study, and will the neighbours hear me practise?
steps+noise:
- It has to be step-free and quiet.
steps+terms:
- Can I get in without stairs? And would they let me keep a guide dog?
turning+money:
- Can I turn in the bathroom, and if not what would a refit cost?
doors+other:
- Are the doors wide enough for a walker? Also which walker would you buy?
windows+terms:
- Is the basement window big enough to escape by, and do I need a permit to enlarge it?
census+services:
- How big's the office room and can I get fibre?
flood+damp:
- Which rooms would a 40 cm flood reach, and is there mould now?
edit+doors+money:
- If the bathroom door went to 90, would the chair fit, and what would the work cost?
