# What rooms are called, in English and German. Case, umlauts and their spelling (ü, ue) do not matter.
#   words: count only as whole words or phrases, with or without a plural s
#   stems: count inside a compound or an abbreviation too, where the last one decides: a "Gästebad" is a bathroom
#   hints: whole words or phrases that count only when nothing else does: "Eltern", but not in "Bad Eltern"
#     Two-letter short forms that also mean something else belong here: "AR", but not in "AR lab"
#
# Where a name holds several kinds, the one listed first here wins: a "bedroom closet" is storage.
kinds:
  plant:
    words: [plant, plantroom, boiler, mechanical, mech, electrical, elec, electric, server, comms, switchgear,
      switchroom, machine room, motor room, pump, meter, furnace, hvac, ahu, substation, transformer, generator,
      sprinkler, tank, telecom, it room, equipment room, hot water, water heater, mep, idf, mdf,
      har, rlt, nshv, mshv, bmz, elt, edv, tga, usv, hzg, heizzentrale]
    stems: [technik, heizung, heizraum, heizkeller, anschluss, elektro, luftung, verteilung, verteiler, zahler,
      maschinenraum, triebwerk, trafo, serverraum, tankraum, öllager, brennstoff, kältezentrale, pumpen]
  shaft:
    words: [shaft, duct, riser, chase, void, flue, chimney, plenum, open to below, light well, lightwell]
    stems: [schacht, luftraum, schornstein, steigzone, lichthof]
  storage:
    words: [storage, store, storeroom, stor, sto, closet, clo, cupboard, cpd, cupd, cbd, wardrobe, robe, wic, pantry,
      larder, linen, archive, box room, boxroom, dressing, shed, stock, stockroom, bin, refuse, trash, waste, supplies,
      cycle, bike, abst, speis, kammer, müll]
    stems: [abstell, lager, vorrat, speisekammer, archiv, ankleide, schrank, geräte, fahrrad, kinderwagen,
      schuppen, abseite, akten, besenkammer, müllraum, mülltonne]
    hints: [ar]
  bathroom:
    words: [bath, bth, shower, shwr, ensuite, en suite, wet room, wetroom, bad, du]
    stems: [bathroom, bathrm, badez, baderaum, dusch, vollbad, wannenbad, gästebad, elternbad, kinderbad,
      familienbad, tageslichtbad, hauptbad, masterbad, nasszelle]
  toilet:
    words: [wc, w c, restroom, rest room, rr, lavatory, lav, loo, cloakroom, cloaks, washroom, powder, half bath,
      water closet, klo, gwc]
    stems: [toilet, gästewc, damenwc, herrenwc, behindertenwc, sanitär, waschraum]
    hints: [men, women, ladies, gents, damen, herren]
  utility:
    words: [utility, util, laundry, ldry, scullery, mudroom, mud room, boot room, janitor, jan, cleaner, cleaning,
      housekeeping, workshop, locker, changing, copy, print, hwr, hw, pumi]
    stems: [hauswirtschaft, wirtschaftsraum, waschküche, waschkeller, wäsche, trockenraum, trockenkeller, putz,
      werkstatt, werkraum, umkleide, kopier, drucker]
  balcony:
    words: [balcony, balconies, balc, terrace, patio, deck, veranda, verandah]
    stems: [balkon, terrasse, loggia, freisitz, dachgarten]
    hints: [roof garden]
  hall:
    words: [hall, hallway, corridor, corr, lobby, landing, passage, passageway, vestibule, vest, circulation,
      anteroom, gang]
    stems: [flur, diele, korridor, foyer, windfang, vorraum, vorplatz, schleuse, garderobe, eingangshalle, laubengang,
      durchgang, verbindungsgang, podest]
    hints: [entrance, entry, entryway, porch, atrium, eingang, eingangsbereich, hauseingang, haupteingang, entree,
      empfang, reception desk, reception area, waiting, wartebereich]
  lift:
    words: [lift, elevator, elev, lift shaft, elevator shaft, hoistway]
    stems: [aufzug, aufzüge, fahrstuhl, aufzugsschacht, aufzugschacht, fahrstuhlschacht, liftschacht]
  stair:
    words: [stair, staircase, stairwell, stairway, stair hall, trh]
    stems: [treppe, stiege]
  garage:
    words: [car port, car park, parking, tg]
    stems: [garage, carport, stellplatz, stellplätze]
  kitchen:
    words: [kit, galley, tea point, kü]
    stems: [kitchen, küche, kochen, kochnische, kochecke, kochbereich]
  meeting:
    words: [meeting, conference, conf, boardroom, board room, classroom, class room, lecture, lecture hall, training,
      auditorium, huddle, assembly hall, sports hall, instruction, breakout, aula]
    stems: [besprechung, konferenz, seminar, sitzung, schulung, veranstaltung, hörsaal, klassen, unterricht, tagung,
      meetingraum, gruppenraum]
  dining:
    words: [dining, dining hall, diner, dinette, breakfast, canteen, cafe, restaurant, break room, breakroom, essen]
    stems: [essz, essbereich, essplatz, essecke, essdiele, speisezimmer, speisesaal, speiseraum, cafeteria,
      kantine, mensa, pausenraum]
  office:
    words: [office, study, workspace, workroom, work room, lab, laboratory, library, consulting, exam, treatment, az]
    stems: [büro, arbeit, labor, homeoffice, sekretariat, bibliothek, atelier, praxis, behandlung, sprechzimmer,
      coworking, verwaltung]
  bedroom:
    words: [bed, bdrm, bd, br, mbr, bedsit, nursery, dormitory, dorm, sleeping, guest room, guestroom, spare room,
      patient room, sz, kizi]
    stems: [bedroom, bedrm, schlaf, kinderz, gästez, jugendz, elternz, babyzimmer, doppelzimmer,
      einzelzimmer]
    hints: [master, guest, child, children, kids, studio, suite, eltern, kind, kinder, gast, gäste, zimmer, zi]
  living:
    words: [living, liv, lr, livingroom, lounge, sitting, family room, great room, drawing room, front room, parlour,
      parlor, snug, den, conservatory, sunroom, sun room, garden room, playroom, play room, games room, tv room,
      media room, salon, wz, wozi, wohn]
    stems: [wohnen, wohnz, wohnraum, wohnbereich, wohness, stube, wintergarten, aufenthalt, spielzimmer,
      kaminzimmer, allraum]
    hints: [reception, family, gallery, mezzanine, galerie, empore]
  attic:
    words: [attic, roof space, eaves]
    stems: [dachboden, spitzboden, speicher, dachraum, bodenraum]
    hints: [loft]
  cellar:
    words: [cellar, basement, crawl space, crawlspace]
    stems: [keller, souterrain]
  roof:
    words: [roof, rooftop, dach]
    stems: [flachdach, dachfläche]

# A room with several uses ("Kitchen / diner", "Bad + WC") is the first of these that it names.
main_uses: [bedroom, living, kitchen, dining, office, meeting, bathroom, toilet, hall, stair]
between_uses: [and, und, u, cum]
# What follows one of these says where the room is, or what it has: "bedroom with en suite".
before_asides: [with, for, under, above, over, mit, zum, zur, für, unter, über, vor, im]
