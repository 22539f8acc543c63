labels: {family: Objektart, subtype: Typ, property_type: Katalogtyp, offer_type: Angebot, price: Preis, price_rent: Kaltmiete,
  price_sale: Kaufpreis, price_on_request: Preis auf Anfrage, rate: Quadratmeterpreis, advertised_amount: Angegeben als,
  negotiable: Verhandelbar, currency: Währung, country: Land, deposit: Kaution, deposit_months: Kaution in Monatsmieten,
  service_charge: Nebenkosten, service_charge_sale: Hausgeld, heating_cost: Heizkosten, total_rent: Warmmiete,
  rental_income: Mieteinnahmen, commission: Provision, project: Projekt, tower: Gebäude, unit: Einheit, address: Adresse,
  locality: Stadtteil, city: Ort, postcode: PLZ, area_m2: Fläche, area_basis: Flächenart, plot_m2: Grundstück, rooms: Zimmer,
  bedrooms: Schlafzimmer, bathrooms: Bäder, washrooms: WCs, balconies: Balkone, parking: Stellplätze, lifts: Aufzüge, floor: Etage,
  total_floors: Etagen im Haus, year_built: Baujahr, furnishing: Möblierung, fit_out: Ausbau, seats: Arbeitsplätze,
  cabins: Einzelbüros, pantry: Teeküche, lock_in_months: Mindestlaufzeit (Monate), pre_leased: Vermietet, retail_location: Lage,
  frontage_m: Front, height_m: Höhe, corner: Ecklage, suitable_trades: Geeignet für, land_use: Nutzung, dimensions: Maße,
  road_width_m: Straßenbreite, open_sides: Offene Seiten, boundary_wall: Einfriedung, power_kw: Anschluss (kW), docks: Rampen,
  tenure: Eigentum, facing: Ausrichtung, flooring: Boden, view: Ausblick, pets: Haustiere, availability: Verfügbar,
  available_from: Frei ab, features: Ausstattung, lacks: Ohne, amenities: Anlage, remarks: Beschreibung,
  energy_certificate: Art des Energieausweises, energy_value: Endenergiewert, energy_class: Effizienzklasse,
  heating: Energieträger, energy_exempt: Kein Energieausweis, owner_name: Eigentümer, owner_contact: Kontakt des Eigentümers,
  brokerage: Courtage, onboarding_type: Erfassung, is_custom_unit: Freie Einheit, change: Änderung}
brief: {bedrooms: "{value} Schlafzimmer", bathrooms: "Bäder: {value}", rooms: "{value} Zimmer", total_floors: "{value} Etagen",
  availability: "verfügbar: {value}", lacks: "ohne {value}"}
values: {none: keine, custom: frei erfasst, gas: Gas, oil: Öl, is_so: ja, is_not: nein, "yes": ja, "no": nein, on_request: nach Absprache, other: Anderes, removed: entfernt,
  default: "{value} (Standard)", sale: zum Kauf, rent: zur Miete, home: Wohnimmobilie, office: Büro, retail: Einzelhandel,
  land: Grundstück, industrial: Industrie, apartment: Wohnung, studio: Studio, duplex: Maisonette, penthouse: Penthouse,
  jodi: Doppelwohnung, independent_floor: Etagenwohnung, independent_house: Haus, villa: Villa, holiday_home: Ferienhaus,
  row_house: Reihenhaus, coworking: Coworking-Fläche, shop: Ladenlokal, showroom: Ausstellungsfläche, restaurant: Gastronomiefläche,
  plot: Grundstück, farmland: Ackerland, warehouse: Lagerhalle, factory: Produktionshalle, workshop: Werkstatt, living: Wohnfläche,
  usable: Nutzfläche, built_up: Bruttofläche, furnished: möbliert, semi_furnished: teilmöbliert, unfurnished: unmöbliert,
  freehold: Volleigentum, leasehold: Erbbaurecht, bare_shell: Rohbau, warm_shell: Grundausbau, fitted: voll ausgebaut,
  mall: im Einkaufszentrum, street: an der Straße, residential: Wohnen, commercial: Gewerbe, agricultural: Landwirtschaft,
  non_agricultural: Bauland, mixed: Mischgebiet, consumption: Verbrauchsausweis, demand: Bedarfsausweis, north: Nord, east: Ost,
  south: Süd, west: West, north_east: Nordost, north_west: Nordwest, south_east: Südost, south_west: Südwest, immediately: sofort,
  within_a_month: in einem Monat, within_three_months: in drei Monaten, under_construction: im Bau, floor_0: EG, bedrooms_0: Studio,
  month: "{count} Monatsmiete", months: "{count} Monatsmieten", weeks: "{count} Wochenmieten", no_deposit: Keine Kaution}
features: {natural_light: viel Tageslicht, quiet_location: ruhige Lage, near_transport: gute Anbindung, renovated: frisch renoviert}
per: {day: "{amount}/Tag", week: "{amount}/Woche", month: "{amount}/Monat", quarter: "{amount}/Quartal", year: "{amount}/Jahr"}
range: {both: "{low} bis {high}", low: "ab {low}", high: "bis {high}"}
title: {property: Immobilie, rooms: "{count}-Zimmer-{kind}", bedrooms: "{kind} mit {count} Schlafzimmern", sized: "{kind} mit {area}"}

ask:
  change: Was möchten Sie ändern?
  family: Um welche Objektart geht es?
  subtype: Welcher Typ?
  offer_type: Zum Kauf oder zur Miete?
  locality_anywhere: Wo liegt das Objekt? Projekt oder Stadtteil, und Ort.
  locality: Welcher Stadtteil?
  city: Welcher Ort?
  currency: In welcher Währung?
  project: Gebäude oder Projekt, falls es einen Namen hat?
  tower: Welches Gebäude?
  unit: Welche Einheit?
  unit_and_tower: Welches Gebäude und welche Einheit?
  bedrooms: Wie viele Schlafzimmer?
  rooms: Wie viele Zimmer?
  bathrooms: Wie viele Bäder?
  washrooms: Wie viele WCs?
  price: Wie hoch ist der Preis?
  price_rent: Wie hoch ist die Kaltmiete?
  price_sale: Wie hoch ist der Kaufpreis?
  deposit: Kaution, als Betrag oder in Monatsmieten?
  area_m2: Fläche in m²?
  area_m2_sqft: Fläche, mit Einheit?
  area_m2_land: Grundstücksfläche, mit Einheit?
  area_basis: Welche Art von Fläche ist das?
  floor: Welche Etage?
  floor_of: Welche Etage, von wie vielen?
  total_floors: Wie viele Etagen hat das Haus?
  retail_location: Im Einkaufszentrum oder an der Straße?
  availability: Ab wann verfügbar?
  features_least: Ausstattung? Bitte mindestens {least} wählen.
  features_more: Ausstattung? Bitte noch {more} wählen, dann sind es {least}.
doubts:
  magnitude: "{label}: Welchen Betrag meinen Sie mit „{said}“?"
  regional_unit: „{said}“ ist regional verschieden. Welche Größe gilt, oder wie viele m² sind es?
  area_unit: In welcher Einheit ist „{said}“ gemeint?
  rate_period: Gilt „{said}“ pro Monat oder pro Jahr?
  range: "{label}: „{said}“ ist eine Spanne. Welcher Wert soll ins Inserat?"
  meaning: Was meinen Sie mit „{said}“?
  project: Welches Projekt meinen Sie mit „{said}“?
  unit: Diese Einheit gibt es in mehreren Gebäuden. Welche ist gemeint?

notes:
  understood: "Verstanden: {what}."
  noted: "Notiert: {what}."
  changed: "{label} von {old} auf {new} geändert."
  removed: "{label} entfernt."
  from_master: "Aus den Stammdaten: {what}."
  several: Ich habe {count} Objekte gefunden und für jedes einen Entwurf begonnen. Zuerst das erste.
  too_many: Ein Chat fasst höchstens {count} Entwürfe. Bitte senden Sie die übrigen danach.
  another: Das ist ein weiteres Objekt, daher ein neuer Entwurf. Der vorige folgt danach.
  custom_project: "{name} steht nicht in den Stammdaten, ich erfasse es als freies Projekt."
  custom_place: "{name} steht nicht in den Stammdaten, ich erfasse die Lage frei."
  custom_unit: Einheit {name} steht nicht in den Stammdaten. Ich übernehme sie so und brauche ihre Eckdaten.
  differs: "Die Stammdaten nennen für diese Einheit {master}. Ich bleibe bei Ihrer Angabe: {own}."
  usual_price: "{price} passt zu {place}; die mittlere Hälfte liegt bei {range} (vergleichbare Inserate: {listings}, gesammelte Angebote: {offers})."
  unusual_price: "{price} ist für {place} ungewöhnlich; die mittlere Hälfte liegt bei {range} (vergleichbare Inserate: {listings}, gesammelte Angebote: {offers}). Ohne Korrektur bleibt es dabei."
  page_read: Ich habe aus der Seite einen Entwurf begonnen. Bitte prüfen Sie die übernommenen Angaben.
  page_several: Diese Seite zeigt mehrere Objekte. Senden Sie mir die Adresse des einzelnen Inserats.
  page_unread: Auf dieser Seite konnte ich kein Inserat lesen. Beschreiben Sie mir das Objekt bitte.
  plan_attached: Der Grundriss ist angehängt.
  plan_differs: "Der Grundriss ergibt {plan}. Ihre Angabe {own} bleibt."
  out_of_range: "{price} liegt außerhalb der üblichen Spanne von {project} ({range}). Ohne Korrektur bleibt es dabei."
  implausible: "{label} „{said}“ kann nicht stimmen, das habe ich weggelassen."
  above_the_top: Etage {floor} liegt über den {total} Etagen des Hauses.
  not_for_this: "{label} passt nicht zu diesem Inserat, das habe ich weggelassen."
  not_understood: „{said}“ habe ich nicht verstanden.
  left_out: „{said}“ konnte ich nicht zuordnen. Eigenen Text ergänzen Sie mit „Beschreibung:“ am Zeilenanfang.
  unchanged: Das habe ich bereits.
  requirement: Das klingt nach einem Gesuch, nicht nach einem Angebot. Ich habe keinen Entwurf daraus gemacht.
  preference: „{said}“ darf nicht in einem Inserat stehen ({standard}), das habe ich weggelassen.
  duplicate: Das ähnelt {id}, „{title}“ ({status}). Wenn es ein anderes Objekt ist, machen Sie einfach weiter.
  skipped: "Übersprungen: {what}."
  cannot_skip: "Ohne diese Angaben geht es nicht: {what}."
  nothing_to_skip: Es ist keine Frage offen.
  undone: Rückgängig gemacht.
  nothing_to_undo: Es gibt nichts rückgängig zu machen.
  cancelled: Entwurf verworfen. Mit „rückgängig“ holen Sie ihn zurück.
  nothing_to_cancel: Es ist kein Entwurf offen.
  editing: Sie bearbeiten {id}, „{title}“.
  already_withdrawn: "{id} ist bereits zurückgezogen."
  next: Weiter mit dem nächsten Entwurf.
  editing_last: Ich verstehe das als Änderung an {id}.
  heard: "Gehört habe ich: {what}. Bitte korrigieren Sie mich, falls das nicht stimmt."
status: {pending: in Prüfung, published: veröffentlicht, rejected: abgelehnt, withdrawn: zurückgezogen, sold: verkauft, let: vermietet}
advertising:
  needs: "Vor der Veröffentlichung nötig: {fields} ({standard})."
  needs_or_rera_exempt: "Vor der Veröffentlichung nötig: {fields}, oder „RERA exempt“ ({standard})."
  needs_or_energy_exempt: "Vor der Veröffentlichung nötig: {fields}, oder „kein Energieausweis“ ({standard})."
  preference: „{said}“ darf nicht in einem Inserat stehen ({standard}).

describe:
  area_m2: "Größe: {value}."
  plot_m2: Das Grundstück misst {value}.
  bathrooms: "Badezimmer: {value}."
  washrooms: "WCs: {value}."
  balconies: "Balkone: {value}."
  parking: "Stellplätze: {value}."
  lifts: "Aufzüge im Haus: {value}."
  floor: "Etage: {value}."
  total_floors: Das Haus hat {value} Etagen.
  furnishing: Das Objekt ist {value}.
  fit_out: "Ausbau: {value}."
  seats: Es bietet {value} Arbeitsplätze.
  cabins: "Einzelbüros: {value}."
  pantry: Eine Teeküche ist vorhanden.
  retail_location: Die Fläche liegt {value}.
  frontage_m: Die Front misst {value}.
  height_m: Die Deckenhöhe beträgt {value}.
  corner: Das Objekt hat Ecklage.
  suitable_trades: Geeignet für {value}.
  land_use: "Nutzung: {value}."
  dimensions: "Maße: {value}."
  road_width_m: Die Straße ist {value} breit.
  boundary_wall: Das Grundstück ist eingefriedet.
  power_kw: Die Anschlussleistung beträgt {value} kW.
  docks: "Laderampen: {value}."
  facing: "Ausrichtung: {value}."
  flooring: "Boden: {value}."
  view: "Ausblick: {value}."
  lock_in_months: Die Mindestlaufzeit beträgt {value} Monate.
  pre_leased: Das Objekt ist vermietet.
  features: "Zur Ausstattung gehören: {value}."
  amenities: "Die Anlage bietet: {value}."
  lacks: "Nicht vorhanden: {value}."
  energy_certificate: Es liegt ein {value} vor.
  energy_value: Der Endenergiewert beträgt {value} kWh/(m²·a).
  remarks: "{value}."
