# Who is asking, or for whom.
fire_officer: >-
  firefighter*/fireman/firemen/brigade,
  fire officer/chief/marshal/captain/crew*/service/department/dept/station/inspector/fighter*/warden,
  incident/station/watch/crew commander/manager, battalion, engine/ladder company,
  feuerwehr/feuerwehrleute/feuerwehrmann/feuerwehrfrau, *feuerwehr/einsatzleit*/wehrführer*/zugführer*,
  brandmeister*/brandschutzbeauftragte*/löschzug, kommandant*
emergency_manager: >-
  emergency/disaster/resilience manager/management/planner/planning/coordinator/officer/preparedness,
  civil protection/defence/defense, katastrophenschutz*/zivilschutz/krisenstab*,
  bevölkerungsschutz/notfallmanager*/notfallplaner*/thw
underwriter: >-
  underwrit*/insurer/insurers/actuary, risk engineer/surveyor/assessor, loss adjuster,
  insurance company/assessor/surveyor, we insure, versicherer*/*versicherer/risikoprüfer*, für eine/die versicherung,
  wir versichern
property_manager: >-
  property/facility/facilities/building/block/estate/asset/portfolio manager/managers/management, managing agent,
  i/we manage ~ buildings/blocks/properties/flats/block/building/portfolio/units, housing association,
  hausverwalt*/immobilienverwalt*/objektbetreuer*, verwalter/verwalterin/wohnungsgenossenschaft,
  ich/wir verwalte/verwalten
carer: >-
  carer/carers/caregiver*/nurse, care worker/assistant, occupational therapist, i/we care/caring for my/our/a/an,
  look/looking after my/our, caring for, pflegekraft/pflegerin/pfleger/pflegedienst/pflegende*,
  pflegebedürftig*/pflegefall/ergotherapeut*, ich/wir pflege/pflegen
older_adult: >-
  elderly/pensioner*/retiree*/retired/frail/senior, seniors/grandma/grandmother/granny/grandad/grandpa,
  grandfather/nan/ageing/aging, old age, grow/growing/get/getting old/older, age in place, getting on,
  my/our/her/his/their seventies/eighties/nineties, rentner*/senior*/betagt*/gebrechlich*/oma/opa,
  großmutter/großvater/altersgerecht*/ruhestand, hochbetagt*, im alter, fürs alter, alt werden,
  alte/alten/ältere* mutter/vater/eltern/dame/herr/menschen
parent: >-
  baby/babies/toddler*/newborn/twins/pregnant/kids, children/child/parent/childproof*, little ones, young family,
  child/family friendly/safe, kleinkind*/säugling/zwillinge*/schwanger/nachwuchs,
  kinder/kindern/kind/kindersicher*/familientauglich, kindgerecht*
homeowner: homeowner*, home owner, i/we own ~ house/home/bungalow/cottage, hausbesitzer*/eigenheim*/hauseigentümer*
buyer: >-
  buyer/buy/buying/purchase/purchasing/purchaser, make/making/put ~ offer, exchange contracts,
  kaufen/kaufe/käufer*/kauf/hauskauf/wohnungskauf/kaufinteress*/notartermin/erwerben
renter: renter/tenant/renting/lease/tenancy, to rent, mieter/mieterin/mieten/anmieten/mietvertrag/mietinteress*
mover: >-
  mover/movers/removal/removals/removalist*/relocat*, moving in/house/day/company/van/next/home,
  i'm/we're/am/are moving, umzug*/umziehen/möbelpacker/spedition, ziehe/ziehen ~ ~ um/ein

# Someone who will not live there, unless they come by.
bystander: >-
  neighbour*/neighbor*/friend/uncle/cousin/seller, landlord/nachbar*/freund/onkel/vormieter*,
  previous/last/former tenant/owner/occupant
relative: >-
  mum/mom/mother/dad/father/wife/husband/partner/son, daughter/aunt/dog/mutter/vater/frau/mann/sohn/tochter,
  tante/schwieger*/hund
visits: visit*/stay/stays/come/comes/coming/move/moving/live/living/join*/besuch*/kommt/kommen/zieht/wohnen
plays: play/plays/playing/practis*/practic*/rehears*/spiele/spielt/spielen/übe/übt/üben
