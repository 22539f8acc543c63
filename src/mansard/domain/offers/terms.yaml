# Word beginnings for what the catalogue's vocabulary lacks: Russian, and things that only advertisements say.
# A name that the catalogue has means the same here. A final "." ends the word.
concepts:
  balcony: [балкон, лоджи]
  terrace: [террас]
  garden: [сад., садом., сада., садик]
  parking: [парковк, паркинг, машиномест]
  garage: [гараж]
  lift: [лифт]
  pool: [бассейн]
  sauna: [саун]
  fireplace: [камин]
  air_conditioning: [кондиционер]
  concierge: [консьерж]
  new_build: [новострой, neubau, erstbezug, new-build, newbuild]
  period_building: [altbau]
  furnished: [furnished, furniture, möbliert, moebliert, vollmöbliert, möbel, мебел, меблир]
  unfurnished: [unfurnished, unmöbliert, unmoebliert]
  renovated: [renovat, refurbish, renoviert, saniert, kernsaniert, modernisiert, ремонт, евроремонт, отремонтир]
  pets: [pet., pets., haustier, животн, питомц]
  metro: [metro., subway, tube., u-bahn, метро]
  centre: [centre., center., downtown, zentrum, innenstadt, stadtzentrum, центр., центре., центра.]
  view: [view., views., blick., ausblick, aussicht, вид., видом., видов]
  apartment: [квартир, апартамент, appartement, apartament, apt.]
  studio: [студи, estudio, monolocale, kawalerk]
  penthouse: [пентхаус]
  loft: [лофт]
  house: [дом., дома., домов., домам., коттедж]
  terraced_house: [таунхаус, townhouse]
  villa: [вилл]
  shared_room: [комната., комнату., wg.]
  office: [офис]
  plot: [участок, участк]

transliteration:
  {а: a, б: b, в: v, г: g, д: d, е: e, ж: zh, з: z, и: i, й: "y", к: k, л: l, м: m, н: "n", о: o, п: p, р: r, с: s, т: t,
   у: u, ф: f, х: kh, ц: ts, ч: ch, ш: sh, щ: shch, ъ: "", ы: "y", ь: "", э: e, ю: yu, я: ya, і: i, ї: i, є: e}
# Applied in order to compare names across scripts by their consonants: Кройцберг is Kreuzberg.
sounds: [[sch, s], [kh, ""], [ch, ""], [sh, s], [zh, s], [ts, s], [tz, s], [z, s], [ph, f], [w, v], [ck, k], [c, k],
  [q, k], [x, ks]]
