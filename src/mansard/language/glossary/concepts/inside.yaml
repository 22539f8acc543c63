# Rooms, and what is in them.
thing:
  bedroom: {en: bedroom|bedroomed|bhk|sleeping area|bed room, de: schlafzimmer|schlafraum|schlafbereich}
  master_bedroom: {en: master bedroom|main bedroom|principal bedroom|bedroom one|bedroom 1|primary bedroom|master suite|master|first bedroom|biggest bedroom|largest bedroom, de: hauptschlafzimmer|elternschlafzimmer|elternzimmer|erste schlafzimmer, is: bedroom}
  second_bedroom: {en: second bedroom|bedroom two|bedroom 2|2nd bedroom, de: zweite schlafzimmer, is: bedroom}
  third_bedroom: {en: third bedroom|bedroom three|bedroom 3|3rd bedroom, de: dritte schlafzimmer, is: bedroom}
  fourth_bedroom: {en: fourth bedroom|bedroom four|bedroom 4|4th bedroom, de: vierte schlafzimmer, is: bedroom}
  childrens_room: {en: children s room|kids room|playroom|child s room, de: kinderzimmer|spielzimmer, is: bedroom}
  guest_room: {en: guest room|spare room|guest bedroom|box room, de: gästezimmer, is: bedroom}
  living_room: {en: living room|lounge|sitting room|reception room|drawing room|family room|living area|reception|front room|snug, de: wohnzimmer|wohnbereich|wohnraum|stube|salon}
  dining: {en: dining|dining room|dining area|diner|breakfast room|breakfast bar|eat in|breakfast area|eat, de: esszimmer|essbereich|essplatz|essecke|wohnküche|essen}
  kitchen: {en: kitchen|kitchenette|modular kitchen|tea point, de: küche|kochnische|pantryküche|teeküche|küchenzeile|wohnküche}
  fitted_kitchen: {de: ebk|einbauküche, means: fitted kitchen}
  open_plan: {en: open plan|open kitchen|open concept|open layout|opens onto|open to, de: offene küche|offen gestaltet|großraum|offener grundriss|offen zum, is: layout kitchen, by: separate}
  layout: {en: layout|floor plan|floorplan|laid out|configuration, de: grundriss|schnitt|aufteilung|raumaufteilung|geschnitten|durchgangszimmer}
  island: {en: island|kitchen island, de: kochinsel|kücheninsel|insel}
  bathroom: {en: bathroom|shower room|washroom|wet room|bath room, de: bad|badezimmer|bäder|duschbad|vollbad|nasszelle|wannenbad|tageslichtbad}
  daylight_bathroom: {de: tageslichtbad, is: bathroom window bright}
  en_suite: {en: en suite|ensuite|attached bathroom|own bathroom|attached bath|attached toilet, de: en suite|eigenes bad|bad en suite, is: bathroom}
  toilet: {en: toilet|wc|w c|loo|lavatory|restroom, de: toilette|wc|klo|sanitäranlage|sanitärbereich}
  guest_toilet: {en: guest toilet|guest wc|cloakroom|powder room|second toilet|downstairs toilet|downstairs loo|downstairs wc|separate toilet|separate wc|half bath|second loo|extra toilet|guest loo|second wc, de: gäste wc|gästetoilette|gästebad|zweite toilette|zweites wc|separates wc|gästeklo|separate toilette, is: toilet ground_floor}
  bathtub: {en: bath|bathtub|tub|soak|bath tub|bathe, de: badewanne|wanne|baden|wannenbad|vollbad, is: bathroom}
  shower: {en: shower|shower cubicle|power shower|rain shower|shower room, de: dusche|duschen|duschkabine|regendusche|duschbad, is: bathroom}
  walk_in_shower: {en: walk in shower|level access shower|floor level shower|wet room, de: bodengleiche dusche|ebenerdige dusche|bodengleich|begehbare dusche|bodentiefe dusche, is: shower step_free}
  basin: {en: basin|washbasin|wash hand basin|vanity|sink, de: waschbecken|waschtisch|spüle|spülbecken}
  bidet: {en: bidet, de: bidet}
  mirror: {en: mirror, de: spiegel}
  hall: {en: hall|hallway|corridor|entrance hall|landing, de: flur|diele|korridor|gang}
  study: {en: study|home office|work from home|working from home|wfh|workspace|work remotely|office room|den, de: arbeitszimmer|homeoffice|home office|heimbüro|zu hause arbeiten|zuhause arbeiten|arbeitsecke, by: office}
  conservatory: {en: conservatory|sun room|sunroom|orangery|winter garden, de: wintergarten}
  utility_room: {en: utility room|laundry room|utility|utility area|boot room|scullery, de: hauswirtschaftsraum|waschküche|waschraum|waschkeller|hwr|wäschekeller, is: laundry}
  laundry: {en: laundry|washing|wash clothes|do the washing|launderette, de: wäsche|waschen|wäsche waschen|waschsalon}
  washing_machine: {en: washing machine|washer|washer dryer, de: waschmaschine|waschtrockner, is: laundry appliance, by: utility_room}
  dryer: {en: dryer|tumble dryer|drier|tumble drier|washer dryer|drying|dry clothes|drying room|clothes line, de: trockner|wäschetrockner|trockenraum|trocknen|waschtrockner|wäscheleine|trockenboden, is: laundry appliance}
  pantry: {en: pantry|larder, de: speisekammer|vorratskammer|vorratsraum|speis, is: storage}
  storage: {en: storage|store|storeroom|store room|storage room|stow|lumber room|locker, de: stauraum|abstellraum|abstellkammer|lagern|verstauen|kammer|abstellfläche|lagerraum|aufbewahren|lagerfläche|aufbewahrung|abstellmöglichkeit}
  cellar: {en: cellar|basement|lower ground|cellar compartment, de: keller|kellerabteil|unterkellert|souterrain|untergeschoss|kellerraum|vollkeller, is: storage}
  attic: {en: attic|loft|roof space|loft space, de: dachboden|speicher|spitzboden|estrich, is: storage}
  cupboard: {en: cupboard|cabinet|shelving|shelf|drawer|wall units|base units, de: schrank|regal|schublade|hängeschrank, is: storage}
  wardrobe: {en: wardrobe|closet|almirah, de: kleiderschrank|einbauschrank|garderobe|wandschrank, is: cupboard}
  dressing_room: {en: dressing room|walk in wardrobe|walk in closet|dressing area, de: ankleide|ankleidezimmer|begehbarer kleiderschrank, is: wardrobe}
  airing_cupboard: {en: airing cupboard|linen cupboard|airing space, de: wäscheschrank, is: cupboard}
  workshop: {en: workshop|hobby room|workbench|games room, de: werkstatt|hobbyraum|werkraum|hobbykeller}
  granny_flat: {en: granny flat|granny annexe|in law suite, de: einliegerwohnung}
  servant_room: {en: servant room|servant quarter|maid s room|staff quarters|maid room|servant s room, de: personalzimmer|dienstbotenzimmer}
  prayer_room: {en: pooja room|puja room|prayer room, de: gebetsraum}
  mezzanine: {en: mezzanine|gallery, de: galerie|empore|zwischengeschoss|mezzanin}
  appliance: {en: appliance|white goods, de: elektrogerät|haushaltsgerät|küchengerät|geräte|einbaugerät|markengerät}
  dishwasher: {en: dishwasher|dish washer|wash dishes|do the dishes|washing up|dishes, de: geschirrspüler|spülmaschine|geschirrspülmaschine|abwaschen|abwasch, is: appliance}
  fridge: {en: fridge|refrigerator|fridge freezer, de: kühlschrank|kühl gefrierkombination|kühlgefrierkombination|kühlkombination, is: appliance}
  freezer: {en: freezer|fridge freezer|deep freeze, de: gefrierschrank|gefrierfach|tiefkühler|tiefkühltruhe|kühl gefrierkombination|kühlgefrierkombination|gefriertruhe, is: appliance}
  cooker: {en: cooker|hob|stove|cooktop|range cooker|cook|cooking|aga|stovetop|burner, de: herd|kochfeld|kochen|kochplatte|herdplatte, is: appliance}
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
  furniture: {en: furniture|furnished|unfurnished|furnishing|furnish|part furnished|semi furnished, de: möbel|möbliert|unmöbliert|teilmöbliert|möblierung|mobiliar|eingerichtet|vollmöbliert}
  bed: {en: bed|double bed|mattress|king size, de: bett|doppelbett|matratze, is: furniture}
  sofa: {en: sofa|couch|settee|armchair|sofa bed, de: sofa|couch|sessel|schlafsofa, is: furniture}
  table: {en: table|chair|dining table, de: tisch|stuhl|esstisch, is: furniture}
  desk: {en: desk, de: schreibtisch, is: furniture}
  flooring: {en: flooring|floor|floor covering|floored, de: boden|bodenbelag|fußboden|böden|belag}
  floor_type: {is: flooring material, choice: true}
  wood_floor: {en: parquet|floorboard|wooden floor|wood floor|hardwood|oak floor|wood flooring|wooden flooring|herringbone|timber floor|oak flooring|boards, de: parkett|dielen|holzboden|dielenboden|holzdielen|fischgrät|holzfußboden|echtholzparkett, is: floor_type wood}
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
  paint: {en: paint|repaint|decorate|redecorate|decoration|wallpaper|decor|redecoration|decorating, de: streichen|gestrichen|anstrich|malern|tapete|tapezieren|schönheitsreparatur|malerarbeiten|raufaser|wandfarbe}
  drill: {en: drill|hang|nail|picture hook|hang pictures|picture|holes|screw, de: bohren|dübel|aufhängen|bohrloch|nagel|bilder|löcher}
  known_make: {en: bosch|siemens|miele|neff|aeg|smeg|gaggenau|bulthaup|nolte|nobilia|ikea|siematic|poggenpohl|alno|vaillant|viessmann|buderus|worcester|potterton|baxi|daikin|mitsubishi|samsung|lg electronics|hotpoint|zanussi|electrolux|liebherr|grohe|hansgrohe|villeroy|duravit|kohler|jaquar|otis|schindler|kone|rangemaster|howdens|häcker|leicht küche|junkers|stiebel|weishaupt|beko|indesit|bauknecht, is: make}
  musical_instrument: {en: piano|instrument|music|guitar|violin|drums|practise|practice, de: klavier|instrument|musik|musizieren|gitarre|geige|schlagzeug|flügel|üben}
