# How a report may say each of these, whichever model wrote it.
no_data: [no data, no offers, no listings, no matching, none of, nothing, keine daten, keine angebote, keine passenden, нет данных,
  нет подходящих, нет объявлений, не найдено]
failed: [could not, couldn't, failed, unable, nicht, fehler, не удалось, недоступ, ошибк, no offers, keine angebote, нет объявлений]
unapplied: [could not apply, couldn't apply, not applied, could not convert, nicht anwenden, nicht umrechnen, nicht berücksichtig,
  не удалось применить, не удалось пересчитать, не учтен]
