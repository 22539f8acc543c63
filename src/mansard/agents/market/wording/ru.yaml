no_pages: Пока нет данных. Пришлите ссылку на страницу с объявлениями, и я её прочитаю.
no_data: "Нет данных: не удалось прочитать объявления."
found: "Найдено: {offers}."
matched: "Подходят {matched} из {read}: {filter}."
none_matched: "Нет подходящих объявлений ({filter}): ничего не найдено среди {read} прочитанных."
offers: {one: "{count} объявление", few: "{count} объявления", many: "{count} объявлений", other: "{count} объявления"}
spread: "минимум {min}, максимум {max}, средняя {avg}, медиана {median}"
quartiles: "Квартили: {q1} и {q3}."
as_advertised: "В валюте объявлений: {figures}."
per_m2: "За м²: {figures}."
area: "Площадь в м²: {figures}."
m2: м²
decimal_mark: ","
quoted: "«{text}»"
on_request: цена по запросу
untitled: Объявление
examples: "Примеры:"
kind: {day: Аренда за сутки, week: Аренда за неделю, month: Аренда за месяц, quarter: Аренда за квартал, year: Аренда за год, rent: Аренда, sale: Цена продажи, unknown: Цена}
per: {day: в сутки, week: в неделю, month: в месяц, quarter: в квартал, year: в год}
ranking: {price_up: "Сначала самые дешёвые:", price_down: "Сначала самые дорогие:", area_up: "Сначала самые маленькие:", area_down: "Сначала самые большие:",
  price_per_m2_up: "Сначала самые дешёвые за м²:", price_per_m2_down: "Сначала самые дорогие за м²:"}
by: {page: "По страницам:", locality: "По районам:", rooms: "По числу комнат:", bedrooms: "По числу спален:"}
group: {page: "{label}", locality: "{label}", rooms: "{label}-комн.", bedrooms: "Спален: {label}", studio: Студии, unstated: Не указано}
more_groups: Остальные группы не показаны.
no_groups: "Не удалось применить группировку: в объявлениях нет этих данных."
no_areas: "Не удалось применить «за м²»: в объявлениях не указана площадь."
verdict: "По медиане дешевле всего {cheapest} и дороже всего {dearest} из сравниваемых."
gap: "Разница: {gap} ({percent} %)."
failed: "Не удалось прочитать {url} — {cause}."
empty: "{url} — {cause}."
cause:
  no_offers: на странице нет объявлений
  bot_wall: сайт закрыт защитой от ботов, и я её не обхожу
  needs_javascript: странице нужен JavaScript; сохраните её в браузере и загрузите файл
  bad_url: это некорректный адрес http или https
  refused: это частный адрес, которого нет в MANSARD_FETCH_ALLOW
  offline: Mansard работает без сети, сайт не запрашивался
  unreachable: сайт недоступен
  timeout: сайт не ответил вовремя
  robots: это запрещено в robots.txt
  http_error: "сайт ответил ошибкой HTTP {status}"
  too_large: страница слишком велика
  unreadable: это не веб-страница
cut: "{url} — из-за лимита прочитано {read} из {total}."
followed: "{url} — прочитано страниц: {pages}."
next_failed: "{url} — не удалось прочитать следующую страницу."
has_next: "У {url} есть продолжение: попросите следующую страницу."
no_next_page: Следующей страницы нет.
by_model: "{url} прочитала языковая модель; цены и ссылки найдены на странице."
outliers: "Выбросы (учтены в статистике): {prices}."
no_outliers: Выбросов нет.
kinds_apart: Валюты, аренда и продажа, а также периоды аренды посчитаны отдельно.
duplicates: "Дубликаты с нескольких страниц, учтённые однократно: {count}."
unpriced: "Цена по запросу, поэтому вне статистики: {count}."
unknown: "Пропущено, так как нет данных ({measure}): {count}."
measure: {price: цена, price_per_m2: цена за м², area: площадь, rooms: число комнат, bedrooms: число спален}
rooms_estimated: Страница указывает только комнаты или только спальни; разницей считается гостиная.
rate: "Курс: {rates}."
per_euro: "{rates} за евро ({source}, {date})"
no_rate: "Нет курса для {currencies}, поэтому эти цены не удалось пересчитать."
unmentioned: "В заголовках и адресах нет упоминания «{term}»."
unapplied: "Не удалось применить: {parts}."
types: {apartment: квартиры, house: дома, penthouse: пентхаусы, loft: лофты, villa: виллы, terraced_house: таунхаусы, shared_room: комнаты, office: офисы, plot: участки}
filter: {min_price: "цена от {value}", max_price: "цена до {value}", min_price_per_m2: "от {value} за м²",
  max_price_per_m2: "до {value} за м²", min_area: "от {value} м²", max_area: "до {value} м²", rooms: "комнат: {value}",
  min_rooms: "комнат от {value}", max_rooms: "комнат до {value}", exclude_rooms: "комнат не {value}", bedrooms: "спален: {value}",
  min_bedrooms: "спален от {value}", max_bedrooms: "спален до {value}", exclude_bedrooms: "спален не {value}",
  bedrooms_0: студии, exclude_bedrooms_0: без студий, text_contains: "с текстом «{value}»", keywords: "упоминается «{value}»",
  exclude: "исключено «{value}»", locality: "место «{value}»", page: "только {value}", property_type: "{value}", offer_type_rent: аренда,
  offer_type_sale: продажа, priced_only_true: с ценой, priced_only_false: цена по запросу, exclude_outliers: без выбросов,
  period_day: в сутки, period_week: в неделю, period_month: в месяц, period_quarter: в квартал, period_year: в год}
stock:
  median: "Медиана рынка — {median} за м² ({offers})."
  above: "Наши объекты выше неё:"
  below: "Наши объекты на её уровне или ниже:"
  none_above: Ни один из наших объектов не выше неё.
  none_below: Ни один из наших объектов не ниже неё.
  none: У нас нет опубликованных объектов такого типа с ценой и площадью.
  more: Остальные объекты не показаны.
  elsewhere: Эти наши объекты, возможно, находятся в другом городе, поэтому сравнение условно.
  not_compared: "Наших объектов не вошло в сравнение: {count}."
