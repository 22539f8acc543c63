# Hinglish. Field names, values and the advertisement itself stay English, as brokers write them.
ask:
  change: Kya badalna hai?
  family: Kis tarah ki property hai?
  subtype: Ghar kis type ka hai?
  offer_type: Bechna hai ya rent pe dena hai?
  locality_anywhere: Property kahan hai? Project ya locality, aur city bataiye.
  locality: Kaun si locality?
  city: Kaun si city?
  currency: Kis currency mein?
  project: Building ya project ka naam, agar hai?
  tower: Kaun sa tower?
  unit: Unit number kya hai?
  unit_and_tower: Kaun sa tower aur unit?
  bedrooms: Kitne BHK?
  rooms: Kitne kamre?
  bathrooms: Kitne bathroom?
  washrooms: Kitne washroom?
  price: Price kya hai?
  price_rent: Mahine ka rent kitna hai?
  price_sale: Asking price kya hai?
  deposit: Deposit kitna hai, amount ya mahinon mein?
  area_m2: Area kitna hai, m² mein?
  area_m2_sqft: Area kitne sq ft hai?
  area_m2_land: Plot ka area kitna hai, unit ke saath?
  area_basis: Yeh carpet hai, built-up ya super built-up?
  floor: Kaun sa floor?
  floor_of: Kaun sa floor, aur total kitne floor?
  total_floors: Building mein total kitne floor hain?
  retail_location: Mall mein hai ya road pe?
  availability: Kab se available hai?
  features_least: Key features? Kam se kam {least} chuniye.
  features_more: Key features? {more} aur chuniye, total {least} chahiye.
doubts:
  magnitude: "{label}: “{said}” ka matlab kitna amount hai?"
  regional_unit: “{said}” har jagah alag hota hai. Kaun sa size lagu hai, ya sq ft mein kitna hai?
  area_unit: “{said}” kis unit mein hai?
  rate_period: “{said}” mahine ka hai ya saal ka?
  range: "{label}: “{said}” ek range hai. Listing mein kaun sa figure rakhein?"
  meaning: “{said}” se aapka kya matlab hai?
  project: “{said}” se kaun sa project matlab hai?
  unit: Yeh unit kai towers mein hai. Kaun sa?
notes:
  understood: "Samajh gaya: {what}."
  noted: "Note kar liya: {what}."
  changed: "{label} {old} se {new} kar diya."
  removed: "{label} hata diya."
  from_master: "Master data se: {what}."
  several: Isme {count} listings hain, har ek ka alag draft bana hai. Pehle pehli wali.
  too_many: Ek chat mein {count} drafts tak rehte hain, baaki baad mein bhejiye.
  another: Yeh doosri property hai, isliye naya draft shuru kiya. Pichhla iske baad aayega.
  custom_project: "{name} master data mein nahi hai, isliye custom project ki tarah list hoga."
  custom_place: "{name} master data mein nahi hai, isliye custom location ki tarah list hoga."
  custom_unit: Unit {name} master data mein nahi hai. Jaisa aapne likha waisa liya hai, iski details chahiye.
  differs: Master data mein is unit ka {master} hai. Maine aapka {own} rakha hai.
  usual_price: "{price} {place} ke hisaab se theek hai; beech ke aadhe rate {range} hain (milti-julti listings: {listings}, jama offers: {offers})."
  unusual_price: "{price} {place} ke liye aam nahi hai; beech ke aadhe rate {range} hain (milti-julti listings: {listings}, jama offers: {offers}). Aap nahi badlenge to yahi rahega."
  page_read: Page se draft shuru kar diya hai. Jo liya hai use check kar lijiye.
  page_several: Is page par kai properties hain. Ek listing ka link bhejiye.
  page_unread: Is page se listing nahi padh paya. Property ke baare mein likh dijiye.
  plan_attached: Floor plan attach ho gaya.
  plan_differs: "Plan mein {plan} hai. Aapka {own} rakha hai."
  out_of_range: "{price} {project} ki aam range ({range}) se bahar hai. Aap nahi badlenge to yahi rahega."
  implausible: "{label} “{said}” sahi nahi lagta, isliye nahi liya."
  above_the_top: Floor {floor} building ke {total} floors se upar hai.
  not_for_this: "{label} is listing pe lagu nahi hota, isliye nahi liya."
  not_understood: “{said}” samajh nahi aaya.
  left_out: “{said}” samajh nahi aaya, isliye nahi liya. Apne shabd jodne ke liye “Description:” se line shuru kijiye.
  unchanged: Yeh pehle se note hai.
  requirement: Yeh client ki requirement lagti hai, listing nahi, isliye draft nahi banaya.
  preference: Ad mein “{said}” nahi likh sakte ({standard}), isliye nahi liya.
  duplicate: Yeh {id}, “{title}” ({status}) jaisi lagti hai. Alag property hai to aage badhiye.
  skipped: "Chhod diya: {what}."
  cannot_skip: Listing ke liye {what} zaroori hai.
  nothing_to_skip: Abhi koi sawaal baaki nahi hai.
  undone: Undo kar diya.
  nothing_to_undo: Undo karne ko kuch nahi hai.
  cancelled: Draft hata diya. Wapas chahiye to “undo” likhiye.
  nothing_to_cancel: Koi draft khula nahi hai.
  editing: "{id}, “{title}” edit kar rahe hain."
  already_withdrawn: "{id} pehle se withdrawn hai."
  next: Ab agla draft.
  editing_last: Isse {id} ka badlav maan raha hoon.
  heard: "Maine suna: {what}. Galat ho to bataiye."
advertising:
  needs: "Publish se pehle chahiye: {fields} ({standard})."
  needs_or_rera_exempt: "Publish se pehle chahiye: {fields}, ya “RERA exempt” ({standard})."
