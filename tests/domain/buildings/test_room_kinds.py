import pytest

from mansard.domain.buildings.plan import RoomKind
from mansard.domain.buildings.room_kinds import kind_of

NAMES = {
    "living": "Living Room|Wohnen|Wohn-/Esszimmer|Wohnen / Essen / Kochen|Kitchen & lounge|Reception 1|Galerie|WZ",
    "dining": "Dining|Esszimmer|Esszi.|Dining hall|Cafeteria",
    "bedroom": "Bedroom 2|BED2|MasterBedroom|Schlafzimmer|Kind 1|Eltern|Attic bedroom|Bedroom with en-suite|Zimmer 3"
    "|Wohn- und Schlafraum|Gästezimmer|Kinderz. 2|Guest room",
    "kitchen": "Küche|KUECHE|Teeküche|Kitchen/diner|Office kitchen|Kochnische|Kitchen + utility|Kitchenette",
    "bathroom": "Bad|Bad/WC|Bad Eltern|Master bath|Bedroom 1 en-suite|Duschbad|Du/WC|Family bathroom|Gästebad",
    "toilet": "WC Damen Ost - OG|Gäste-WC|W.C.|Half bath|Cloakroom|Water closet|Toiletten|Guest toilet",
    "office": "Buero MuellerIII|Gruppenbüro 14|Study|Arbeitszimmer|Open Workspace 2|Labor K4|Büro Koch|VR/AR LAB",
    "meeting": "Besprechungsraum II|Konferenzraum|Board room|Seminarraum Groß - teilbar",
    "hall": "Flur Keller West|Kellerflur|Flur 1.OG Treppe|Lift lobby|Entrance|Hall, stairs and landing|Aufzugsvorraum",
    "stair": "Stair|Treppenhaus Ost - UG|Kellertreppe|TRH 2|Entrance stairs",
    "lift": "Aufzug West|Lift shaft|Elevator 1|Aufzugsschacht",
    "storage": "AR|Lager2|Bedroom closet|Abst.|Speisekammer|Cupboard under stairs|Fahrradkeller|Bürolager",
    "utility": "HWR|Waschküche|Laundry|Putzmittel|Hauswirtschaftsraum",
    "plant": "Technikraum III|Heizungskeller|RLT-Raum|Wasser-/Gasverteilung|Lift motor room|Hausanschluss",
    "cellar": "Keller 2|Kellerraum|Basement",
    "attic": "Dachboden-1|Loft|Roof space",
    "garage": "Tiefgarage|Double garage",
    "balcony": "Balkon|Roof terrace|Dachterrasse|Bedroom balcony",
    "shaft": "Schacht Ost 1|Riser|Luftraum|Open to below",
    "roof": "Roof|Flachdach",
    "other": "|Room|Raum 1.04|B105|Badminton|Available|Wohnung 3",
}


@pytest.mark.parametrize("kind", RoomKind)
def test_names_give_their_kind(kind):
    names = NAMES[kind].split("|")
    assert {name: kind_of(name) for name in names} == dict.fromkeys(names, kind)
