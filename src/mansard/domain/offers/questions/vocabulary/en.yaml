# What the words of a question mean. Phrases are separated by commas, "*" stands for any ending, and the longest wins.
# A new language is a file like this one, with a wording file for its reports.
below: under, below, less than, fewer than, less, lower than, beneath, sub, south of, shy of, <
below.price: cheaper than, cheaper, less expensive than, less expensive
below.area: smaller than, smaller
above: over, above, more than, higher than, greater than, exceeding, exceed, exceeds, beyond, north of, in excess of, upwards of, >, past, upward of, steeper than
above.price: more expensive than, more expensive, dearer than, dearer, pricier than, pricier, costlier than
above.area: larger than, larger, bigger than, bigger, more spacious than, roomier than, roomier
max: at most, up to, upto, max, maximum, within, till, until, as much as, less than or equal to, at or below, at or under, equal to or less than, upper, <=, ≤, no further than, tops out at, topping out at
max.price: budget, cap, capped, ceiling, afford, spend, spending
min: at least, atleast, min, minimum, starting at, starting from, starting, greater than or equal to, more than or equal to, at or above, lower limit, lower bound, >=, ≥
or_less: or less, or fewer, or under, or below, or lower, or cheaper, or smaller, and under, and below, and less, and cheaper, tops, at the most
or_more: or more, or over, or above, or higher, or larger, or bigger, or dearer, and up, and over, and above, and more, and higher, and upwards, upwards, plus, +
from: from
to: to, through, into, -
between: between, range, betw, btw, btwn
around: around, about, approximately, approx, roughly, circa, ~, ballpark of, in the region of, close on, give or take
exactly: exactly, precisely, =
and: and, &, as well as, nor
or: or, either
not: not, no, non, nothing, none, never, without, except, excluding, exclude, excl, excluded, but not, apart from, other than, aside from, outside, leave out, leaving out, skip, skipping, omit, hide, avoid, minus, filter out, get rid of, take out, throw out, don't, dont, doesn't, isn't, aren't, can't, cannot, won't, shouldn't, anything but, everything but, all but, neither, besides, w / o, strip out, cut out, weed out, knock out, leave off, exclusive of, barring, sans
remove: remove, drop, dropping, forget, ignore, ignoring, clear, scrap, cancel, undo, discard, regardless, never mind, lift the, whatever
include: include, including, bring back, put back, add back
reset: reset, start over, start again, from scratch, unfiltered, full list, whole list, whole page, entire page, original list
all: all, everything, anything, any, every, overall
again: again, back
only: only, just, solely, exclusively, narrow, restrict, keep, stick to, sticking to, focus on, focusing on, confine, limit to, limited to, limit it to, narrow to, narrow down, narrow that to, zoom in on, concentrate on
instead: instead, what about, how about, rather, switch, change, actually
also: also, too, add, as well
same: same, now, those, these, them, likewise, of which, that lot, of those, of these
same.all: all of them, all of those, all of these, any of them, any of those, any of these
with: with, having, w /, featuring, has, have, includes
mention: mention*, containing, contain, contains, word, keyword, says, saying, matching, titled, called, named
title: in the title, in title, in their title, in the name, in the description, in the text, title, titles
in: in, at, on, inside, located
near: near, nearby, close to, next to, near to, walking distance
by: by, each, for each, for every, grouped, group, breakdown, break down, broken down, split, depending on, across, break out, bucket*, segment*
per: per, /
which: which, where
compare: compar*, versus, vs, side by side, difference, differ, against, how much more, how much less, how much cheaper, premium
topic.price: price, prices, priced, pricing, cost, costs, costing, pay, paying, tag, price tag*, price point*
topic.area: size, sizes, sized, floor area, living area, living space, floor space, surface, space, square footage
topic.locality: district, districts, neighbourhood*, neighborhood*, locality, localities, location, locations, borough*, suburb*, areas, part of town, anywhere, region, quarter, quarters, postcode*, zone, zones
topic.either: area
topic.page: page, pages, site, sites, portal, portals, website*, url, urls, source, sources
filter: filter, filters, restriction*, condition, conditions, constraint*, requirement*, criteria, criterion, bound, bounds
limit: limit, limits, limited
unit.rooms: room, rooms, roomed, rm, room count, number of rooms
unit.bedrooms: bedroom*, bed, beds, br, bd, bdr, bdrm*, bhk, number of bedrooms
unit.m2: m2, sqm, sq m, sq metre*, sq meter*, square metre*, square meter*, square m, metres, meters, metre, meter
unit.sqft: sqft, sq ft, ft2, square feet, square foot, sq feet, sf
unit.m: m
unit.items: offer, offers, listing, listings, result, results, item, items, ad, ads, entries, cards, properties, options, examples, links
per_m2: psm, ppsm
sort.value: best value, value for money, space for the money, space for your money, bang for the buck, bang for your buck
studio: studio, studios, bedsit*, studio flat*, studio apartment*
period.month: per month, a month, / month, / mo, monthly, pcm, pm, each month, month - to - month, long - term, long term
period.week: per week, a week, / week, / wk, weekly, pw
period.day: per day, a day, per night, a night, / night, / day, daily, nightly, short - stay, short stay
period.year: per year, a year, per annum, / year, yearly, annual, annually
offer.rent: rent, rents, rental, rentals, renting, to let, lettings, lease
offer.sale: sale, sales, buy, buying, purchase, selling
sort.cheapest: cheapest, least expensive, lowest, most affordable, lowest priced, cheap, affordable, best price*, best deal*, bottom, low to high, ascending, entry price, entry - level, bottom end, low end, least costly, lowest - priced, most budget - friendly
sort.dearest: most expensive, dearest, priciest, costliest, highest, highest priced, expensive, high to low, descending, top end, high end, highest - priced, most costly, steepest, top - priced
sort.largest: largest, biggest, most spacious, roomiest, most space, most floor space, most square metre*, most square meter*
sort.smallest: smallest, tiniest, most compact, least space
sort: sort, sorted, order, ordered, rank, ranked
top: top, best
ordinal.1: first
ordinal.2: second, latter
ordinal.3: third
next: next, following, more, further, another, subsequent
paginate: pagination, paginate
read: read, fetch, load, scan, take, scrape, parse, extract, grab, pull, look at, consider, use, check
rest: the rest, remaining
refresh: refresh, reload, re - read, reread, update
list: list, find, show, search, looking for, display, shortlist, enumerate, pull up, bring up, dig up, pick out, surface all
ask.average: average, averages, avg, mean, typical, typically, usual, ballpark, normally, usually
ask.median: median, medians, mid - point, midpoint, middle price, middle value
ask.stats: stat, stats, statistic*, summary, summarise, summarize, overview, analy*, quartile*, percentile*, spread, distribution, how much, price range, price level, figures, numbers, report, how expensive, going for, going rate, iqr, interquartile, snapshot, rundown, run - down, go for, goes for, gap, crunch, metrics, kpi*, benchmark*, digest, recap
ask.count: how many, count, number of, total, share of, proportion, percentage, fraction, tally, headcount
ask.size: how big, how large
own: my, our
thousand: grand
not_after: out of it, out of this, aside, left out, excluded from it
unsupported.size: small, big, large, spacious, compact, roomy
unsupported.time: after, before
stock: stock, portfolio, inventory, catalogue, ours
outliers: outlier*, anomal*, unusual*, suspicious*, overpriced, extreme*
on_request: on request, poa, price on request, price on application, without a price, without price, without prices, no price, unpriced
convert: convert*, conversion, normali*, express*, currency, translate, restate, denominat*
advertised: original currency, local currency, as advertised, own currency, original currencies, original prices
currency.CHF: chf, swiss franc*
currency.GBP: gbp, sterling, british pound*, pounds sterling
currency.RUB: rub, rur, russian rouble*, russian ruble*, roubles, rubles
currency.EUR: euros, eur
currency.USD: usd, us dollars, american dollar*
currency.SEK: sek, swedish kron*
currency.NOK: norwegian kron*
currency.DKK: danish kron*
currency.CZK: czk, czech crown*, czech korun*, koruna
currency.PLN: pln, zlotys, polish zlot*
currency.JPY: jpy, japanese yen
currency.INR: inr, indian rupee*
currency.TRY: turkish lira*
currency.CNY: cny, renminbi, chinese yuan
currency.AED: aed
currency.AUD: aud
currency.CAD: cad
currency.KZT: kzt
currency.BTC: bitcoin*, btc
# Things that a listing card does not say. A figure next to one is no price.
unsupported: >-
  floor, floors, storey*, minute*, mins, km, miles, built, year, years, bathroom*, baths, school*, quiet, safe, safety, crime,
  commute, yield*, invest*, forecast*, predict*, trend*, mortgage*, deposit*, energy, facing, percent, %, fee, fees, commission,
  available, posted, newest, latest, oldest, days, weeks, months, people, persons, standard deviation, variance, tax, taxes, utilities,
  epc, rating, freehold, leasehold, chain, station*, transport, transit, noise, noisy, sunny, view of, walkable, landlord*, reviews, demand, appreciat*, vacan*, hoa,
  top floor, good time, right time, worth buying, next year, since
filler.purpose: for
filler: >-
  a, an, the, of, is, are, was, were, be, been, being, am, do, does, did, i, i'm, i'd, i've, me, we, we're, us, you, your, it, it's,
  its, this, that, that's, there, there's, here, they, their, what, what's, whats, how, who, when, why, than, then, so, as, if, but, please, pls, plz,
  thanks, thank, thx, hi, hello, hey, ok, okay, yes, yeah, great, good, nice, cool, fine, well, hmm, sorry, oh, can, could, would, should, will, shall,
  may, might, must, give, get, tell, let, let's, lets, see, want, wants, wanted, need, needs, like, know, look, looks, looking, go, goes, going, make,
  put, set, raise, increase, lower, reduce, bump, tighten, widen, try, run, calculate, compute, work out, provide, send, share, help, some,
  something, one, ones, place, places, home, homes, property, unit, units, stuff, thing, things, real estate, housing, market, data, info, information,
  details, quick, quickly, short, brief, briefly, few, couple, both, two, other, others, up, down, out, off, left, listed, shown, showing, found, given,
  current, currently, today, right, really, very, still, even, much, many, most, asking, advertised, offered, client, clients, customer, tenant, buyer,
  interested, wondering, curious, kindly, link, answer, english, whole, entire, first of all, among, amongst, got, had, come, comes, fall, falls, sit,
  terms, value, values, amount, amounts, level, inclusive, basic, full, plain, simple, simply, own, such, able, possible, matter, matters, care, s, city,
  town, type, kind, sure, maybe, say, finally, whose, fit, fits, match, matches, stay, stays, bit, little, per cent, exchange rate, rate, rates,
  whether, flag, spot, separately, together, combined, table, remain, actual, exist, no wait, no sorry, wait, living, live,
  single, bargain*, deal, deals, qualify, qualifies, buys, money, better, end, quote, break, leave, identify, return, present, print, output, highlight, isolate, select, pick,
  redo, rerun, recalculate, recompute, advertising, allowance
# A pattern for a question that wants a list, so that "cheapest" means more than one offer.
plural: '\b(to (high|low)\w*|are|ones|first|few|some|sort\w*|rank\w*|order\w*|(offer|listing|flat|apartment|house|home|place|option|result|studio|rental|unit|deal|bed|price)s|properties)\b'
