# What the router learns from: clauses for each need, for each topic that no tool covers, and for neither.
# They are separated by |. After editing, run `python -m mansard.evals.router`.
wheelchair: >-
  I use a wheelchair | can I get around in my chair | I can't walk and get about on wheels |
  my son is paralysed from the waist down | is it accessible for a disabled person |
  could I roll from the street to the bathroom | I've been in a chair since my accident |
  does it meet the accessibility standard | she drives a mobility scooter indoors | can I wheel myself into every room |
  my father pushes a walking frame | would someone with reduced mobility manage | I have no use of my legs |
  is the home adapted for a spinal injury | can a disabled employee work in this office |
  can he be wheeled to the toilet | is it barrier-free | I get around seated, not on foot |
  he will soon depend on wheels indoors |
  we're adapting a home for our daughter, who has cerebral palsy and can't stand |
  my client transfers with a hoist and self-propels | I lost both legs and want to live on my own |
  would my brother be able to visit and use the loo in his chair |
  can I get from the pavement to my bed without anyone's help |
  I've been paraplegic for years and am tired of homes where I can't reach the toilet |
  I need a home I can use independently from a seated position | would it pass an access audit |
  can customers with disabilities get in and use the facilities | our new colleague uses a power chair
steps: >-
  I can't manage stairs | is there a way in without steps | my knees won't take any climbing |
  is everything on one level | how many steps are there to the front door | is there a lift up to the flat |
  I get out of breath on a single flight | are there any thresholds to trip over |
  can I reach the bedroom without going up or down | I'm on crutches for six months |
  is the entrance level with the pavement | do I have to lift the pram anywhere |
  can I push a trolley straight in from the street | is the ramp too steep | my old dog can't do stairs any more |
  she shuffles and catches her feet on every lip | I need flat access all the way |
  can I get in without climbing anything | are there changes in floor level |
  I don't want to bump the buggy up to the door | my heart condition rules out climbing | he is unsteady on his feet |
  I want to wheel a heavy cart from the street to the storeroom |
  Mum can't lift her feet much these days, so any ledge is a danger |
  after the operation I'm not allowed to climb for months | we want somewhere we can stay when our legs give out |
  carrying a sleeping baby and the shopping up three flights is not on |
  can Grandad get from the car to the living room without going up anything | is it a walk-up |
  is there a bathroom that can be reached on the entrance floor |
  she had a fall last year and we want no more ups and downs | is the garden reachable on the flat |
  is there a bedroom he could use without going up | the fewer stairs the better |
  I'd love to push her all the way inside while she sleeps | does the lift go right down to street level |
  are there any sunken rooms or split levels | can a delivery cart roll to every room |
  I tire quickly and can't cope with going up and down | what obstacles lie between the gate and the kitchen
doors: >-
  are the doors wide enough | how wide is the bathroom door | which doorway is the narrowest |
  list the clear opening of every door | are any doorways under 80 cm | I keep scraping my knuckles on door frames |
  do the doors meet the minimum width | is the entrance too narrow | I need 32 inches clear at each door |
  measure the openings between the rooms | will I get through the doorways |
  how much clearance is there between the jambs | are the internal doors a tight squeeze |
  what is the smallest gap between door posts | are the frames far enough apart |
  I'm a very large man and need generous doorways | which openings fall short of the standard |
  is there a pinch point at any door | give me the door sizes
turning: >-
  is there room to turn round in the bathroom | can I do a full circle in the kitchen |
  is there a 1.5 m turning circle | I don't want to reverse out of the toilet | enough clear floor to manoeuvre |
  can I spin round in the hall | is there space to swing the chair about | does a five foot circle fit in each room |
  can I face the other way in the lift | will I have to back out of every room |
  is there enough floor space beside the bed to rotate | can she do a U-turn in the corridor |
  I always end up going in forwards and coming out backwards |
  once I'm in the shower room, can I get out again facing forwards | is the bathroom too cramped to swing round in |
  is there space for a helper to move the chair about |
  does the bathroom have the 150 by 150 cm that the standard asks for | is there a sixty inch clear circle |
  I need to swivel by the sink | can I pull up to the toilet and swing away again |
  is the lift car big enough to turn in | will I be boxed in once the bathroom door is shut |
  is the landing large enough to change direction
moving: >-
  will my piano fit | can the sofa get up the stairs | will it go through the front door |
  can we carry it round the bend in the hall | does the wardrobe fit in the lift |
  the removal men need to get a huge cabinet to the top floor | will the delivery get stuck on the landing |
  I have a very large painting to bring in | can a stretcher be taken out of the bedroom |
  would we need a crane to get it in | does it have to be taken apart to go upstairs |
  can I get a crate of two metres inside | I'm bringing a heavy machine into the workshop |
  can paramedics carry someone down lying flat | will the mattress make the turn on the staircase |
  last time we had to saw the legs off to get it in | can my organ be brought into the living room |
  is the stairwell big enough for bulky things | will my stuff get in | can a long box be manoeuvred to the cellar |
  my motorbike has to go through the hall | I ordered a bathtub that must go upstairs |
  last time the movers had to hoist it through a window |
  it's two metres long and doesn't bend, can it reach the back room |
  it is in one piece and has to end up on the second floor |
  I've bought something enormous and now I wonder how it gets inside |
  will the thing clear the banister and the corner |
  the lab is getting a new instrument on a pallet, can it be brought in |
  a big slab of marble has to get to the kitchen | I don't want to leave my grandmother's dresser on the pavement |
  what is the tightest spot on the way in for a large object | a tall sculpture has to stand on the first floor |
  can something long and rigid be brought down from upstairs |
  my father's bureau is a monster and I'd hate to see it stranded on the landing |
  is getting gym equipment up to the loft doable | will the movers manage with the big pieces |
  can a rolled carpet four metres long be taken up | I don't want to pay for a hoist on moving day |
  would it have to go in on its end | can the display counter be delivered into the shop |
  will it clear the ceiling on the stairs
escape: >-
  how do we get out in a fire | how far is it to the nearest exit | is there a second way out |
  are there dead-end corridors | could we be trapped upstairs | how long is the walk to safety from the farthest room |
  are the escape routes within the limit | can everyone leave the building quickly |
  what if the main staircase is blocked | how would staff evacuate | which room is farthest from an outside door |
  is it safe if a fire breaks out | do travel distances comply with the code | if we had to run for it, which way |
  can we get outside fast if the alarm goes off | is there only one route to the street |
  how do the children reach the outside in an emergency | is this place a death trap if something catches light |
  we are on the fifth floor, what do we do if it's burning below us | is anyone sitting too far from a way out |
  the inspector wants to know that the building can be emptied safely | if one stair is cut off, is there another |
  I want to plan a drill for the family |
  what's the quickest way from the bedrooms to the street if something goes wrong |
  could a corridor leave people cornered | does any room rely on one staircase alone |
  how fast can the upper floor be emptied | I won't live anywhere with just one way down |
  what is the furthest anyone has to walk to be outside | are there enough exits | how do we reach the assembly point |
  could we all be out in two minutes | do we have to pass the kitchen to leave |
  is the layout safe for getting out at night
windows: >-
  can you climb out of the bedroom window | does the basement have an egress window |
  are the windows big enough to escape through | is the sill low enough to get out |
  could firefighters pull someone out through the window | is the cellar room legal to sleep in |
  does each bedroom have a rescue opening | could my teenager get out of the attic room if the door is blocked |
  would an adult fit through the skylight | does the basement room count as a legal bedroom |
  can a ladder rescue be made from the bedrooms | is there an opening to crawl out of downstairs |
  if the landing is impassable, can she get out of her room another way |
  we want to let the room below ground to a lodger, is the opening large enough to get through |
  the loft bedroom has only a small roof light, would that do in an emergency |
  could I jump or be lifted out from where I sleep | do the sleeping rooms' windows satisfy the building rules |
  the guest room is half underground with one tiny window, is it safe to sleep in |
  do the bedrooms have a second way out besides the door |
  is the opening low and wide enough for a child to get through |
  can the den downstairs be used as a bedroom under the code
preplan: >-
  I need a pre-incident plan | what should my crew know before going in | how much water do we need to put it out |
  prepare a sheet for the responding engine | where are the entrances, stairs and sleeping rooms for the attack |
  what is the needed fire flow | brief the watch on this building | we are first due at this address |
  a tactical overview for the brigade | what hazards will responders meet inside |
  something to keep in the cab for call-outs here | how many litres a minute for a fully involved floor |
  where would we search first for sleeping occupants | document the building for the fire service |
  this building is on our patch and the lads have never been inside |
  what do I need on arrival as the officer in charge | we're updating the run cards for our district |
  what supply would we need from the hydrants | what flow would it take to knock down the biggest floor |
  we are drawing up response sheets | give me the building's size-up |
  where would crews enter and which stairs would they use | I'm training firefighters on this building |
  what should the incident commander have in hand
smoke: >-
  how fast would smoke spread | how long until the hallway fills with smoke | simulate a fire in the kitchen |
  does closing the doors buy us time | how many minutes do we have if the sofa catches fire |
  when does the air become unbreathable | would the fumes reach the bedrooms before we wake |
  model a blaze starting in the living room | how long do the stairs stay passable |
  what happens if a pan goes up in flames | how soon is visibility lost |
  is there time to get out before it becomes deadly | a battery ignites in the hall at night |
  does sleeping with the door shut help | a charger goes bang in the hall at night, how long have we got |
  does it matter in a fire whether the doors are open or shut | if the tumble dryer catches, when is the landing lost |
  how much time is there between the alarm and being overcome | which rooms become deadly first |
  the Christmas tree goes up, what happens over the next five minutes | would we choke before reaching the door |
  someone drops a cigarette on the couch, how long until it's unsurvivable |
  how quickly would the upstairs become dangerous | show me how a fire would develop |
  how much warning would we get before the way is cut off | run a fire scenario
storm: >-
  hurricane season is coming and I want to be ready | where should we be next time the wind comes |
  where do we shelter in a tornado | a hurricane is coming | which room is safest in high winds |
  which windows should I board up | where do we go when the sirens sound | how many people fit in the refuge |
  is there an inner room with no glass | severe weather is forecast for tonight | where can we ride out the typhoon |
  it makes landfall on Friday | how much glass needs shutters | where should we hide when the sky turns green |
  we live in tornado alley | gusts of 120 mph are expected | where do we take cover from flying debris |
  we live in Kansas and have no cellar, where is the best spot when the weather turns |
  how much plywood do I need to cover the glass | a big one is heading for the coast and we are staying put |
  is the bathroom or the closet the better place to huddle |
  the season starts in June and I want to know where the family should go |
  the weather service has issued a warning, where do we wait it out | which panes are exposed to the wind |
  the radio says take cover, where | would the pantry do as a safe place |
  which part of the house is furthest from any glass | I need a bad-weather plan for the staff |
  is there somewhere to sit out a cyclone with the dog
flood: >-
  what would a flood do to this house | is the cellar going to flood | would the boiler flood | my worry is flooding
  | what happens here in a flood |
  which rooms would flood | what if the river bursts its banks | where does the water get in |
  what gets wet at half a metre | what should I move upstairs before the water comes | would the basement fill up |
  the creek is rising | how deep would it stand in the living room | where do I put the sandbags |
  the levee might not hold | what happens at a very high tide | would the ground floor stay dry |
  the street turns into a lake when it pours | how exposed is it to a storm surge |
  the stream behind the house comes over every spring | if the sea comes over the wall |
  last time the water came up to the neighbour's letterbox |
  should I move things out of the cellar if the brook comes over | we live behind the sea wall, what is at risk |
  the gauge is expected to peak on Sunday | what would be ruined if it stood knee deep outside |
  the dam upstream is releasing | snowmelt puts the lane under every few years |
  which floor is high enough to keep my things dry | the tides get higher every year, what goes under first |
  with a foot standing in the yard, what do I write off | at what level does it come over the doorstep |
  how much of the floor area would be under | where should the archive go to be safe from the river |
  the drains back up in a cloudburst and the road is awash
record: >-
  is the listing accurate | is it really 85 square metres | the ad says three bedrooms |
  does the plan match the description | I think the agent is exaggerating the size |
  am I paying for space that isn't there | verify the advertised floor area | it felt smaller than they said |
  do the declared figures agree with the drawings | is the claim of a lift true |
  they call it a two-bed but one looks like a cupboard | am I being lied to about the size |
  check the brochure against the plan | does the number of storeys on file hold up | am I getting what was promised |
  is what they told me about the flat true | I pay for seventy square metres and bet it's nearer sixty |
  they market it as a four-bed but I count three | the numbers in the sales pack look generous |
  the owner's figure seems too good to be true | I measured less than the contract says |
  has the balcony been counted in full | is it as big as they make out |
  does the proposal form tell the truth about the building | my tape measure disagrees with the lease |
  fact-check this for me | is the box room being passed off as a bedroom |
  the portal and the paperwork give different sizes | is the square footage padded |
  does reality match the sales pitch | I don't trust these figures
census: >-
  how many rooms are there | how big is each bedroom | what is the total floor area | list the rooms with their sizes |
  how many storeys does it have | give me an overview of the building | which is the largest room |
  what does the layout consist of | tell me about this building | how much carpet do I need for all the rooms |
  count the bathrooms | what is on each floor | how spacious is it | I need an inventory of the spaces |
  break down the area by room | what are the basic figures | is there a separate dining room |
  I need quantities for a flooring quote | is the second bedroom a proper size |
  are there enough bedrooms for five of us | how is the space divided up | just the numbers please, rooms and floors |
  which bedroom is the smallest | how many toilets are there | would each child get a room of their own |
  what does the flat offer in the way of rooms | which of these has the most space |
  how many offices and meeting rooms are there | summarise the accommodation | what are the dimensions of the lounge
panorama: >-
  look round the 360s and tell me about the flooring | is it carpet or hard floor in the pictures |
  look at the 360 photos | what do the panoramas show | can you see grab bars in the pictures |
  go through the virtual tour | is there a handrail on the stairs | what is visible in the interior shots |
  spot hazards in the images | are smoke alarms fitted | is the shower level with the floor |
  have a look around inside with the camera views | describe what the photos reveal
edit: >-
  what if we widen the door | suppose we add a ramp | change the plan so that the study is a bedroom |
  try it with a 90 cm door | undo the last change | would a ramp at the entrance fix it | rename that room |
  correct the drawing with my measurement | model a bigger opening to the bathroom |
  what would change if the doorway were larger | take out the threshold and check again |
  mark the box room as an office | call the den a bedroom in the plan | treat that room as an office from now on
rollup: >-
  rank all the buildings in the city | give me a city-wide summary | which of our properties across town are worst |
  totals for the whole portfolio | run it over every building in the municipality |
  how many buildings in the city fail | a league table of our housing stock | aggregate the results for the whole town |
  where in the city should we act first | the big picture for the entire borough

noise: >-
  is it noisy | will I hear the neighbours | how loud is the street at night | are the walls thin |
  can I practise drums without complaints | will I be able to sleep with the trains going by | do planes fly overhead |
  I work nights and need peace during the day | do footsteps from upstairs come through |
  will the bar downstairs keep me awake | does the room echo | do the doors bang | do the stairs creak |
  does the lift hum at night | will my baby wake the people below | I record podcasts at home |
  can you hear the sirens | there is a club on the corner and I go to bed early |
  I practise the piano daily, will there be trouble
damp: >-
  is there mould | is the basement damp | any black spots behind the wardrobe | does the roof leak when it rains |
  do the windows steam up | it smelled musty | are the walls wet | has there been a burst pipe |
  is the paint peeling from moisture | the wallpaper is coming away and the wall feels clammy |
  there are brown rings on the ceiling | do clothes go green in the cupboards | water drips from under the sink |
  is there a white crust on the cellar walls | the gutter overflows down the wall | is the cellar dry |
  there's a tide mark on the wall and a smell of mushrooms
light: >-
  does it get enough sun | is the living room bright | which way does the balcony face |
  will my plants get enough light | is it dark in winter | what is the view like |
  can people see in through the windows | do I get the morning rays in the kitchen |
  would tomatoes ripen on the terrace | does the block opposite cut off the sky | I paint and need north light |
  will I have the lamps on all day | which room is the cheeriest in the afternoon | my last flat was a cave |
  I need windows that let the day in
surroundings: >-
  is the nearest station step-free | are the pavements round here good for a wheelchair | where is the town's storm
  shelter | which roads flood on the way to work | is there an accessible bus stop nearby | where is the evacuation
  centre for our district |
  are there good schools nearby | how far is the station | how long is the commute | what is the neighbourhood like |
  are the neighbours friendly | where can I buy groceries | is there a park to walk the dog |
  how close is the hospital | is there much going on in the evenings | how far is it to the beach |
  is the area up and coming | can the kids walk to class | how far away is the fire station |
  will they build on the field next door | is there a church or mosque close by | are the pavements outside steep |
  what sort of people live around there | can I cycle to work | is the bus stop accessible | where is the nearest vet |
  is it lively or dull | is there a shop round the corner | is it a nice place to bring up children |
  which school would my son be sent to
money: >-
  what will flood insurance run me a year | how much is storm cover for this address | what would a stairlift set me
  back | what does a joiner charge to widen a door | how much do piano movers charge | is there a grant for a
  wheelchair ramp | quote me for a fire door | what do sprinklers cost to install | what is the price per square
  metre | how much would a loft extension add to the value | what is my sofa worth second hand | average rent across
  the city | which building in town is cheapest | will my premium go up after the flood | what does a 360 tour cost
  to have made | can I claim the ramp against tax |
  is the price fair | what is it worth | can I afford it | will it go up in value | how much is the rent |
  what would the insurance cost | what return would I get | am I overpaying | how much should I offer |
  what would the works set me back | is it a good deal | what will I pay each month | what could I charge for it |
  is that too much for this | how do similar flats compare per square metre | would the bank lend on it |
  what would a stairlift cost | is it hard to sell on | how much do movers charge
energy: >-
  how high are the energy bills | is it well insulated | what is the energy rating | will it be cold in winter |
  does it get too hot in summer | how old is the boiler | could I put panels on the roof | how much gas does it use |
  are the windows draughty | how green is the building | will she freeze in winter |
  is the top floor an oven in August | how much oil does it burn in a year | do the doors let the cold in |
  what does it take to keep it warm | is it efficient
substances: >-
  is there asbestos | what about radon | is there lead in the paint | is the air clean | are there mice |
  is the tap water safe to drink | does it smell of cigarettes | are there harmful materials in the ceiling |
  will my allergies flare up | is the ground polluted | any insects or bugs | does the neighbour's smoke drift in
structure: >-
  will the floor take the weight of a piano | would the roof survive a hurricane | is the staircase safe or rotten |
  is the cladding flammable | can the balcony hold a hot tub |
  is that wall holding anything up | can the wall between the two rooms come out | does this wall carry the floor
  above |
  is it structurally sound | is that wall load-bearing | can the floor take the weight | are the cracks serious |
  what state is the roof in | is the house sinking | can I knock through the kitchen wall |
  could we add another storey | when was it built | will the balcony hold | does it need a lot of work |
  is it well built | there are diagonal lines in the plaster above the door | the floor slopes and the doors stick |
  the wall bulges | are the stairs rotten | do the windows need replacing | will the tiles stay on |
  is the extension safe | can I convert the loft | how thick is the concrete | how long will the building last |
  can the terrace carry a full hot tub | is the staircase well made | can I hang heavy things on these walls
crime: >-
  is the area safe | what is the crime rate | are there many burglaries | can I walk home alone at night |
  how good are the locks | could someone break in through the window | will my bike get stolen |
  is it a rough part of town | is the front door strong enough to keep people out |
  would my daughter be all right coming home late | is there drug dealing on the street |
  can strangers get into the stairwell | is the ground floor an easy target
services: >-
  is the Wi-Fi good | can I get fibre | is there a phone signal | is the wiring up to date | how is the water pressure |
  are there enough sockets | will video calls drop | how fast is the connection | are the drains all right |
  how often does the lift break down | are there power cuts | is the water hard | is the lift often out of order |
  is the water supply metered | does the toilet flush properly | how long does the hot water last |
  does the intercom work
parking: >-
  is there parking | where can I leave my car | can I charge an electric car | is there a space for visitors' cars |
  do I need a resident's permit | is there somewhere to lock a bike | is there a disabled bay
hazards: >-
  would it survive an earthquake | is there a risk of wildfire | could the hill slide | what about lightning |
  can the roof take heavy snow | what happens when the ground shakes | is it near a volcano |
  where do we go in a quake | are there old mines underneath
terms: >-
  can my landlord forbid me to keep the walker in the hallway | is a mobility scooter allowed in the lobby | do I
  need planning permission for a ramp | did they get permission for the conversion | check the council's records |
  am I allowed to play the piano in the evening | can I sue the agent over the floor area | write a complaint to the
  landlord about the lift | draft a letter to the freeholder | who is liable if someone falls on the stairs | who
  owns the building | does the lease let me change the doors | can I get out of my contract |
  my neighbour smokes on the balcony | is smoking allowed in the stairwell | may I light a fire pit in the garden |
  can the landlord stop me putting in a ramp | may I leave the pram in the stairwell | who pays for storm damage |
  am I allowed a barbecue on the balcony | must the landlord fit smoke alarms |
  are pets allowed | can I sublet | how long is the lease | do I need planning permission | who owns it |
  when can I move in | can I book a viewing | is the landlord reliable | can I run a business from there |
  may I keep a cat | why are they selling | what are the next steps to make an offer | what documents do I need
events: >-
  will there be a storm tomorrow | is a hurricane expected this season | when does the storm make landfall | what is
  the weather doing on Friday | how strong will the wind get tonight | is the river rising today | what is the tide
  doing right now | how high is the river at the moment | is there a flood warning for our street | has this street
  flooded before | when was the last flood here | did the house ever catch fire | what caused the fire next door |
  how many fires were there last year | how quickly does the fire brigade get here | where is the closest fire
  station | when is the next fire drill | is the fire certificate up to date | when was the lift last inspected | is
  the lift working today | who lived here before | is it going to rain | is tornado season over yet | how many
  storms hit this coast each year
other: >-
  find me a removals firm for the piano | book the movers for next week | hire a van for my sofa | which paint would
  make the narrow hall feel wider | how should I arrange my furniture | suggest a rug for the living room | design a
  new kitchen for me | how do I stop the smoke alarm chirping | how do I change the battery in the detector | how do
  I assemble the wardrobe | how do I get a stain out of the sofa | which wheelchair is the best to buy | my
  wheelchair has a flat tyre | how do I bleed the radiator | the lift is broken who do I call | oil the squeaky door
  | how do I clean the windows | make a 3D rendering of the flat | take new photos for the listing | write the
  listing text for me | translate the advert into French | what is good feng shui for the bedroom | how much
  wallpaper should I order | my chimney smokes when I light the stove | how do I dry out the carpet |
  book me a plumber | find me someone to fix the door | the front door is stuck | I've lost my key | who can repair
  a broken window | order a removal van for Saturday | recommend a piano tuner | where can I buy a wheelchair |
  which sofa would look best in the living room | what colour should I paint the bedroom | the smoke alarm keeps
  beeping | send an engineer for the lift | sell my old sofa | where do I get sandbags | which fire extinguisher
  should I buy |
  what colour should I paint the walls | is the feng shui good | is it haunted | what will the weather be tomorrow |
  tell me a joke | recommend a removal firm | is the kitchen modern | does it come furnished |
  what style of furniture would suit | write me a poem | is the garden good for vegetables | who lived here before |
  which curtains should I buy | does it have a dishwasher | when are the bins collected | find me a plumber |
  is there a swimming pool | is the decor nice | what is the flooring made of | will I be happy there |
  translate this letter | is the fireplace usable | what colour are the doors | are the carpets new |
  is there a concierge | where can I dry the laundry | can you design a kitchen for me |
  is the garden big enough for a trampoline | what trees are in the garden | who is the architect |
  does the place have character | is the oven included | how do I change my address | what is the capital of France |
  where should the television go | is it good for a dog | is the signage in braille | who cleans the stairs |
  where do parcels get left | are the stairs carpeted | who maintains the lift | where should I put the sofa |
  what is my piano worth | do the windows have blinds | is there a water feature | is there a lake for swimming |
  is the railing loose | is there a doorbell for deaf people | can I watch television in every room

context: >-
  hello | thanks a lot | I have a question | can you help | please check | I'd like to know |
  which of these works for me | which one is best | is that true | is that a problem | will it work |
  what do you think | tell me | I'm worried | we are a family of four | I'm moving next month |
  my mother is coming to live with us | we viewed it yesterday | I like the flat | I work from home |
  we have two children | I'm thinking of buying this house | I'm about to sign | compare these ten buildings |
  check the flat in Hamburg | for this address | before I decide | if possible | what should I know | is it suitable |
  can she manage | I'm a surveyor | I manage this block | my husband is 82 | we live on the third floor |
  it is an old building | it's two metres long | it weighs a lot | just in case | by the way | that's all | at night |
  in the kitchen | the bedroom | upstairs | and if so, where | how bad is it | what can we do | is that enough |
  we'd like to be prepared | my daughter sleeps downstairs | we run a small office | the client asked me |
  it happened to a friend | I need it by Friday | show me on the plan | is it okay | any problems |
  which of them should I choose | I'm new to this | we just had a baby | is that possible | what about the other one |
  I don't know | same story here | not again | hopeless | any thoughts | should I worry | is that realistic |
  can it be done | yes or no | what are my options | we moved here last year | the landlord is away |
  I run a care home | I'm a teacher | my partner has a new job | which ones pass | how does this one do |
  who is rather old | what's where | how do I prepare | would any of these do | something's off |
  I'd be grateful for your advice | dear team
