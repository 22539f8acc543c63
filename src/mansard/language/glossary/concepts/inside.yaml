# Rooms, and what is in them.
thing:
  bedroom: {en: bedroom|bedroomed|bhk|sleeping area|bed room|sleep|sleeping|double room|single room|doubles, de: schlafzimmer|schlafraum|schlafbereich|schlafen|schlafplatz|schlafgelegenheit|schlafnische|schlafmöglichkeit, by: bed}
  master_bedroom: {en: master bedroom|main bedroom|principal bedroom|bedroom one|bedroom 1|primary bedroom|master suite|master|first bedroom|biggest bedroom|largest bedroom, de: hauptschlafzimmer|elternschlafzimmer|elternzimmer|erste schlafzimmer, is: bedroom}
  second_bedroom: {en: second bedroom|bedroom two|bedroom 2|2nd bedroom, de: zweite schlafzimmer, is: bedroom}
  third_bedroom: {en: third bedroom|bedroom three|bedroom 3|3rd bedroom, de: dritte schlafzimmer, is: bedroom}
  fourth_bedroom: {en: fourth bedroom|bedroom four|bedroom 4|4th bedroom, de: vierte schlafzimmer, is: bedroom}
  childrens_room: {en: children s room|kids room|playroom|child s room, de: kinderzimmer|spielzimmer, is: bedroom}
  guest_room: {en: guest room|spare room|guest bedroom|box room|guest suite|guest flat|guest apartment|guests sleep|guests stay|visitors sleep|visitors stay, de: gästezimmer|gästewohnung|besucherzimmer|fremdenzimmer|gästeapartment|besuch schlafen|gäste schlafen|gäste unterbringen, is: bedroom guest, by: sofa}
  living_room: {en: living room|lounge|sitting room|reception room|drawing room|family room|living area|reception|front room|snug|living space|parlour|tv room|hall room|main room|lounge diner, de: wohnzimmer|wohnbereich|wohnraum|stube|salon|wohn essbereich|wohnstube|gute stube}
  dining: {en: dining|dining room|dining area|diner|breakfast room|breakfast bar|eat in|breakfast area|eat|dinner|meals|dinner table|kitchen diner|dine|breakfast, de: esszimmer|essbereich|essplatz|essecke|wohnküche|essen|speisezimmer|frühstücken|frühstücksplatz|esstheke|frühstück}
  kitchen: {en: kitchen|kitchenette|modular kitchen|tea point|cooking area|galley|cooking facilities|pantry kitchen|make tea|make coffee|prepare food|prepare meals, de: küche|kochnische|pantryküche|teeküche|küchenzeile|wohnküche|kochgelegenheit|kochbereich|kochecke|kochmöglichkeit|singleküche|miniküche|kaffeeküche}
  fitted_kitchen: {de: ebk|einbauküche, means: fitted kitchen}
  open_plan: {en: open plan|open kitchen|open concept|open layout|opens onto|open to, de: offene küche|offen gestaltet|großraum|offener grundriss|offen zum, is: layout kitchen, by: separate}
  layout: {en: layout|floor plan|floorplan|laid out|configuration|walk through room|through room|off the hall|off the hallway|interconnecting|arranged over|room arrangement|split level|duplex|spread over, de: grundriss|schnitt|aufteilung|raumaufteilung|geschnitten|durchgangszimmer|vom flur|zuschnitt|raumplan|anordnung|angeordnet|aufgeteilt|gefangenes zimmer|raumkonzept|anders aufteilen|umplanen, by: divide}
  carpet_area: {en: carpet area|built up area|super built up|super area|usable area|net internal area|gross internal area|living area size|nia|gia, de: nutzfläche|mietfläche|bruttogeschossfläche, is: size, by: size}
  island: {en: island|kitchen island, de: kochinsel|kücheninsel|insel}
  bathroom: {en: bathroom|shower room|washroom|wet room|bath room|bathing|wash room|family bath, de: bad|badezimmer|bäder|duschbad|vollbad|nasszelle|wannenbad|tageslichtbad|badbereich|waschgelegenheit|sanitärraum|badausstattung}
  daylight_bathroom: {de: tageslichtbad, is: bathroom window bright}
  en_suite: {en: en suite|ensuite|attached bathroom|own bathroom|attached bath|attached toilet, de: en suite|eigenes bad|bad en suite, is: bathroom}
  toilet: {en: toilet|wc|w c|loo|lavatory|restroom, de: toilette|wc|klo|sanitäranlage|sanitärbereich}
  guest_toilet: {en: guest toilet|guest wc|cloakroom|powder room|second toilet|downstairs toilet|downstairs loo|downstairs wc|separate toilet|separate wc|half bath|second loo|extra toilet|guest loo|second wc, de: gäste wc|gästetoilette|gästebad|zweite toilette|zweites wc|separates wc|gästeklo|separate toilette, is: toilet ground_floor}
  bathtub: {en: bath|bathtub|tub|soak|bath tub|bathe|take a bath|have a bath|roll top|freestanding bath|bath time, de: badewanne|wanne|baden|wannenbad|vollbad|bad nehmen|eckwanne|eckbadewanne|schaumbad, is: bathroom, by: shower}
  shower: {en: shower|shower cubicle|power shower|rain shower|shower room|freshen up|wash up after|shower facilities|end of trip|shower stall, de: dusche|duschen|duschkabine|regendusche|duschbad|frisch machen|frischmachen|duschgelegenheit|duschmöglichkeit|brause|abduschen, is: bathroom}
  walk_in_shower: {en: walk in shower|level access shower|floor level shower|wet room|grab rail|grab bars, de: bodengleiche dusche|ebenerdige dusche|bodengleich|begehbare dusche|bodentiefe dusche|haltegriff, is: shower step_free}
  basin: {en: basin|washbasin|wash hand basin|vanity|sink|water connection, de: waschbecken|waschtisch|spüle|spülbecken|wasseranschluss, by: tap}
  bidet: {en: bidet, de: bidet}
  mirror: {en: mirror, de: spiegel}
  hall: {en: hall|hallway|corridor|entrance hall|landing, de: flur|diele|korridor|gang}
  study: {en: study|home office|work from home|working from home|wfh|workspace|work remotely|office room|den|work at home|working at home|remote work|remote working|home working|homeworking|work corner|study nook|telework|work from here|work from there|work from the flat|work from the house|get work done|work in peace|desk job from home, de: arbeitszimmer|homeoffice|home office|heimbüro|zu hause arbeiten|zuhause arbeiten|arbeitsecke|von zu hause arbeiten|von zuhause arbeiten|heimarbeit|daheim arbeiten|arbeitsbereich|arbeitsnische|remote arbeiten|mobiles arbeiten, by: office desk coworking}
  conservatory: {en: conservatory|sun room|sunroom|orangery|winter garden, de: wintergarten}
  utility_room: {en: utility room|laundry room|utility|utility area|boot room|scullery, de: hauswirtschaftsraum|waschküche|waschraum|waschkeller|hwr|wäschekeller, is: laundry}
  laundry: {en: laundry|washing|wash clothes|do the washing|launderette|wash my clothes|wash our clothes|do laundry|do my washing|clothes washing|laundrette|laundromat|ironing, de: wäsche|waschen|wäsche waschen|waschsalon|wäschewaschen|kleidung waschen|klamotten waschen|bügeln|gewaschen|waschmöglichkeit}
  washing_machine: {en: washing machine|washer|washer dryer, de: waschmaschine|waschtrockner|waschturm, is: laundry appliance, by: utility_room}
  dryer: {en: dryer|tumble dryer|drier|tumble drier|washer dryer|drying|dry clothes|drying room|clothes line|dry laundry|dry my laundry|dry the laundry|dry our laundry|dry washing|dry my washing|dry the washing|dry my clothes|dry our clothes|hang washing|hang the washing|hang out washing|hang out the washing|hang laundry|hang up laundry|hang my washing|hang my laundry|washing line|airer|drying area|drying green|drying rack|clothesline, de: trockner|wäschetrockner|trockenraum|trocknen|waschtrockner|wäscheleine|trockenboden|wäsche aufhängen|wäscheständer|wäschespinne|trockenplatz|trockenkeller|wäscheplatz|wäscheboden|trockenmöglichkeit, is: laundry appliance, by: utility_room}
  pantry: {en: pantry|larder, de: speisekammer|vorratskammer|vorratsraum|speis|vorräte lagern, is: storage}
  storage: {en: storage|store|storeroom|store room|storage room|stow|lumber room|locker|stash|put my things|put our things|keep my things|keep our things|put my stuff|keep my stuff|boxes|suitcase|luggage|clutter|stock|stockroom|stock room|cubby|box store|store things|store away|archive room|bulky items|odds and ends|keep my skis|skis|put things|keep things|room for stuff, de: stauraum|abstellraum|abstellkammer|lagern|verstauen|kammer|abstellfläche|lagerraum|aufbewahren|lagerfläche|aufbewahrung|abstellmöglichkeit|einlagern|eingelagert|kisten|kartons|koffer|gerümpel|krempel|kram|staufläche|abstellnische|lagermöglichkeit|lagerung|wegräumen|vorräte|warenlager|archiv|winterreifen|abstell|getränke|ski lagern|sachen unterbringen|sachen lagern}
  cellar: {en: cellar|basement|lower ground|cellar compartment|vault|undercroft|below ground|cellarage, de: keller|kellerabteil|unterkellert|souterrain|untergeschoss|kellerraum|vollkeller|gewölbekeller|kellerverschlag|teilunterkellert|tiefparterre|unterkellerung|kellergeschoss, is: storage}
  attic: {en: attic|loft|roof space|loft space|garret|loft room|boarded loft|eaves storage|into the roof, de: dachboden|speicher|spitzboden|estrich|dachspeicher|bühne|dachkammer|bodenraum|bodenkammer|dachraum, is: storage, by: top_floor}
  hatch: {en: hatch|loft ladder|pull down ladder, de: luke|bodentreppe|einschubtreppe}
  cupboard: {en: cupboard|cabinet|shelving|shelf|drawer|wall units|base units, de: schrank|regal|schublade|hängeschrank, is: storage}
  wardrobe: {en: wardrobe|closet|almirah|hang clothes|hang my clothes|hang our clothes|hanging space|hanging rail|clothes storage|for clothes|for my clothes|put my clothes|armoire, de: kleiderschrank|einbauschrank|garderobe|wandschrank|kleider|kleidung|klamotten|kleiderstange|schrankwand|schrankraum, is: cupboard, by: storage}
  dressing_room: {en: dressing room|walk in wardrobe|walk in closet|dressing area, de: ankleide|ankleidezimmer|begehbarer kleiderschrank, is: wardrobe}
  airing_cupboard: {en: airing cupboard|linen cupboard|airing space, de: wäscheschrank, is: cupboard}
  workshop: {en: workshop|hobby room|workbench|games room|tinker|hobby|craft room|man cave|woodwork|model railway|diy space|potter about, de: werkstatt|hobbyraum|werkraum|hobbykeller|basteln|werkeln|hobby|bastelraum|atelier|schrauben|heimwerken|modelleisenbahn}
  home_cinema: {en: home cinema|projector|home theatre|media room|cinema room|surround sound, de: heimkino|beamer|kinoraum|soundanlage}
  granny_flat: {en: granny flat|granny annexe|in law suite|annexe|annex|self contained flat|self contained unit|separate flat|second flat|multi generational|multigenerational|two generations|au pair|second dwelling|accessory dwelling|mother in law|elderly parent|live separately, de: einliegerwohnung|zweite wohnung|zweite wohneinheit|mehrgenerationen|zwei generationen|separate wohnung|zweifamilienhaus|au pair|schwiegermutter|separat wohnen, is: separate parent}
  servant_room: {en: servant room|servant quarter|maid s room|staff quarters|maid room|servant s room|live in maid|live in help|domestic staff|helper s room|driver s room|staff room for|driver s rest|drivers room|for my driver|for the driver|for my maid|for the maid, de: personalzimmer|dienstbotenzimmer|hausangestellte|personalwohnung}
  prayer_room: {en: pooja room|puja room|prayer room, de: gebetsraum}
  mezzanine: {en: mezzanine|gallery, de: galerie|empore|zwischengeschoss|mezzanin}
  appliance: {en: appliance|white goods, de: elektrogerät|haushaltsgerät|küchengerät|geräte|einbaugerät|markengerät}
  dishwasher: {en: dishwasher|dish washer|wash dishes|do the dishes|washing up|dishes|wash up|washing the dishes, de: geschirrspüler|spülmaschine|geschirrspülmaschine|abwaschen|abwasch|von hand spülen|spülen|geschirr spülen, is: appliance}
  fridge: {en: fridge|refrigerator|fridge freezer, de: kühlschrank|kühl gefrierkombination|kühlgefrierkombination|kühlkombination, is: appliance, by: appliance}
  freezer: {en: freezer|fridge freezer|deep freeze, de: gefrierschrank|gefrierfach|tiefkühler|tiefkühltruhe|kühl gefrierkombination|kühlgefrierkombination|gefriertruhe, is: appliance}
  cooker: {en: cooker|hob|stove|cooktop|range cooker|cook|cooking|aga|stovetop|burner|gas ring|hotplate|hot plate|range oven|two rings|rings|electric ring, de: herd|kochfeld|kochen|kochplatte|herdplatte|kochstelle|gekocht, is: appliance, by: kitchen}
  induction: {en: induction|ceramic hob|halogen hob, de: induktion|ceran|ceranfeld|cerankochfeld, is: cooker fuel}
  oven: {en: oven|bake|grill|range cooker, de: backofen|ofen|backen|backrohr, is: appliance, by: cooker}
  microwave: {en: microwave, de: mikrowelle, is: appliance}
  extractor: {en: extractor|extractor hood|cooker hood|extractor fan|hood|extraction|range hood, de: dunstabzug|dunstabzugshaube|abzugshaube|abzug, is: ventilation}
  waste_disposal: {en: waste disposal|garbage disposal, de: abfallzerkleinerer}
  coffee_machine: {en: coffee machine|coffee maker|kettle|toaster, de: kaffeemaschine|wasserkocher|toaster|kaffeevollautomat, is: appliance}
  wine_storage: {en: wine cooler|wine fridge|wine cellar|wine, de: weinkühlschrank|weinkeller|wein}
  worktop: {en: worktop|work surface|worksurface|countertop|counter|work top, de: arbeitsplatte|arbeitsfläche}
  crockery: {en: crockery|cutlery|utensil|pots|kitchenware|tableware, de: geschirr|besteck|töpfe|kochgeschirr}
  linen: {en: linen|bedding|towel|sheets|bed linen, de: bettwäsche|handtuch|handtücher|bettzeug}
  furniture: {en: furniture|furnished|unfurnished|furnishing|furnish|part furnished|semi furnished|bring my own furniture|fully furnished|come furnished|furnishings|sideboard|bookcase|chest of drawers|dresser|my own bed|own furniture, de: möbel|möbliert|unmöbliert|teilmöbliert|möblierung|mobiliar|eingerichtet|vollmöbliert|einrichtung|inventar|möblieren|kommode|einrichtungsgegenstände|möbelstück|wohnungseinrichtung|eigenes bett|eigene möbel}
  fixtures: {en: fittings|fixtures, de: einbauten|armaturen, by: fitted furniture}
  bed: {en: bed|double bed|mattress|king size|queen size|bunk|single bed|cot|super king|sleeps two|fold down bed|murphy bed, de: bett|doppelbett|matratze|einzelbett|hochbett|kinderbett|boxspringbett|ehebett, is: furniture, by: furniture}
  sofa: {en: sofa|couch|settee|armchair|sofa bed, de: sofa|couch|sessel|schlafsofa, is: furniture, by: furniture}
  table: {en: table|chair|dining table, de: tisch|stuhl|esstisch, is: furniture, by: furniture}
  desk: {en: desk, de: schreibtisch, is: furniture, by: furniture}
  flooring: {en: flooring|floor|floor covering|floored|underfoot|floor finish|floor surface|what kind of floors, de: boden|bodenbelag|fußboden|böden|belag|bodenbeläge|fußböden|ausgelegt}
  floor_type: {is: flooring material, choice: true}
  wood_floor: {en: parquet|floorboard|wooden floor|wood floor|hardwood|oak floor|wood flooring|wooden flooring|herringbone|timber floor|oak flooring|boards|sanded|stripped floor|pitch pine|engineered wood|plank, de: parkett|dielen|holzboden|dielenboden|holzdielen|fischgrät|holzfußboden|echtholzparkett|pitchpine|abgeschliffen|geschliffen|landhausdiele|stäbchenparkett|schiffsboden|dielenfußboden, is: floor_type wood}
  laminate: {en: laminate|wood effect, de: laminat, is: floor_type}
  carpet: {en: carpet|carpeted|carpeting, de: teppich|teppichboden|auslegware, is: floor_type}
  tile: {en: tile|tiled|tiling|vitrified|ceramic|porcelain, de: fliese|gefliest|kachel|feinsteinzeug|keramik|gekachelt, is: floor_type}
  vinyl: {en: vinyl|lino|linoleum|lvt|karndean|amtico, de: vinyl|linoleum|pvc|designboden, is: floor_type}
  wood: {en: wood|wooden|timber|oak|pine|beech|walnut|teak, de: holz|eiche|kiefer|buche|hölzern|massivholz|echtholz, is: material}
  stone: {en: stone|granite|marble|quartz|slate|limestone|sandstone|corian|travertine, de: stein|granit|marmor|naturstein|schiefer|quarz|sandstein, is: material}
  brick: {en: brick|masonry|brickwork, de: ziegel|backstein|klinker|mauerwerk|massivbau|massiv|gemauert, is: material}
  concrete: {en: concrete|screed|rcc|cement, de: beton|stahlbeton|zement, is: material}
  metal: {en: steel|metal|aluminium|iron|stainless, de: stahl|metall|aluminium|alu|eisen|edelstahl, is: material}
  plastic: {en: upvc|plastic|pvcu, de: kunststoff|plastik, is: material}
  paint: {en: paint|repaint|decorate|redecorate|decoration|wallpaper|decor|redecoration|decorating|repainted|colour the walls|lick of paint|emulsion|whitewash|painter|change the colour|change the color|different colour|paint job|feature wall|repainting|magnolia|neutral colour, de: streichen|gestrichen|anstrich|malern|tapete|tapezieren|schönheitsreparatur|malerarbeiten|raufaser|wandfarbe|anstreichen|überstreichen|weißeln|tünchen|maler|lackieren|farbig streichen|tapeziert|gemalert|farbe ändern|andere farbe|bunt|farbig|weiß streichen|unrenoviert|renoviert übergeben}
  drill: {en: drill|nail|picture hook|hang pictures|picture|holes|screw|hang a picture|hang things|hang art|hang shelves|hang a mirror|hang a tv|put up shelves|put up pictures|wall fixings|blu tack|mount my tv|mount a tv|wall mount|wall mounted|fix to the wall|fix things to|put up a shelf|put up a mirror|posters|hooks|on the wall, de: bohren|dübel|aufhängen|bohrloch|nagel|bilder|löcher|dübeln|an die wand|gebohrt|löcher bohren|nägel|regale anbringen|regal anbringen|bilder aufhängen|schrauben in|haken|an der wand befestigen}
  known_make: {en: bosch|siemens|miele|neff|aeg|smeg|gaggenau|bulthaup|nolte|nobilia|ikea|siematic|poggenpohl|alno|vaillant|viessmann|buderus|worcester|potterton|baxi|daikin|mitsubishi|samsung|lg electronics|hotpoint|zanussi|electrolux|liebherr|grohe|hansgrohe|villeroy|duravit|kohler|jaquar|otis|schindler|kone|rangemaster|howdens|häcker|leicht küche|junkers|stiebel|weishaupt|beko|indesit|bauknecht, is: make}
  musical_instrument: {en: piano|instrument|music|guitar|violin|drums|practise|saxophone|trumpet|cello|flute|sing|singing|musician|band practice|rehearse|drum kit, de: klavier|instrument|musik|musizieren|gitarre|geige|schlagzeug|flügel|üben|saxophon|trompete|cello|flöte|singen|musiker|proben|klavier spielen|hausmusik, by: quiet_hours}
