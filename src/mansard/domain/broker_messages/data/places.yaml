# Localities that brokers name without their city. Any other place is found by the words around it.
localities:
  Mumbai: >-
    Andheri, Bandra, Borivali, Byculla, Chembur, Colaba, Dadar, Dahisar, Ghatkopar, Goregaon, Jogeshwari, Juhu, Kandivali, Khar, Kurla, Lokhandwala, Lower Parel,
    Mahim, Malad, Matunga, Mulund, Parel, Powai, Prabhadevi, Santacruz, Sion, Tardeo, Versova, Vikhroli, Vile Parle, Wadala, Worli, BKC, Nariman Point, Malabar Hill,
    अंधेरी, बांद्रा, दादर
  Navi Mumbai: Vashi, Kharghar, Nerul, Airoli, Belapur, Ulwe, Taloja, Sanpada
  Pune: Baner, Wakad, Hinjewadi, Kharadi, Kothrud, Hadapsar, Aundh, Viman Nagar, Wagholi, Koregaon Park, Kalyani Nagar, Chakan, Balewadi, Magarpatta, Bhosari, कोथरूड
  Bengaluru: Whitefield, Koramangala, Indiranagar, HSR Layout, HSR, Jayanagar, JP Nagar, Hebbal, Marathahalli, Bellandur, Electronic City, Yelahanka, Sarjapur, BTM, Peenya, Devanahalli
  Delhi: >-
    Dwarka, Rohini, Saket, Vasant Kunj, Vasant Vihar, Greater Kailash, GK, Lajpat Nagar, Janakpuri, Pitampura, Defence Colony, Hauz Khas, Karol Bagh, Malviya Nagar,
    Punjabi Bagh, Rajouri Garden, Paschim Vihar, Connaught Place, Nehru Place, Okhla, Uttam Nagar, Laxmi Nagar, Mayur Vihar, Kalkaji, Green Park, Safdarjung Enclave, CR Park
  Hyderabad: Gachibowli, Madhapur, Kondapur, Hitech City, Banjara Hills, Jubilee Hills, Kukatpally, Kokapet, Miyapur, Manikonda
  Chennai: Adyar, Anna Nagar, T Nagar, Velachery, OMR, Guindy, Porur, Tambaram, Ambattur
  Kolkata: Ballygunge, Rajarhat, Behala, Alipore, Garia
  Goa: Candolim, Calangute, Anjuna, Assagao, Siolim, Porvorim, Mapusa, Margao
  London: >-
    Islington, Camden, Hackney, Clapham, Brixton, Fulham, Battersea, Shoreditch, Canary Wharf, Wimbledon, Ealing, Peckham, Bermondsey, Mayfair, Hampstead, Putney,
    Walthamstow, Tooting, Balham, Notting Hill, Little Venice, Swiss Cottage
  Berlin: Kreuzberg, Neukölln, Prenzlauer Berg, Friedrichshain, Charlottenburg, Schöneberg, Moabit, Pankow, Spandau, Steglitz
  Hamburg: Eimsbüttel, Altona, Winterhude, Ottensen, Eppendorf, Barmbek, Blankenese
  München: Schwabing, Sendling, Bogenhausen, Maxvorstadt, Haidhausen, Pasing
# First words of names that would otherwise be read apart. Those of the first list show a town by themselves.
town_openers: [bad, sankt]
name_openers: [little, great, new, old, high, long, upper, lower, nether, port, mount, fort, lake, saint, royal, market, castle, church,
  klein, groß, neu, alt, markt]
sides: {West: [w, west], East: [e, east]}
districts: [downtown, uptown, midtown, central, north, south, east, west, old town, city centre]
project_endings: [heights, tower, towers, residency, residences, apartments, enclave, society, chs, complex, plaza, court, gardens, greens, meadows, estate,
  paradise, heritage, mansion, mansions, wharf, lofts, arcade, chambers, galleria, villas, crest, palms, woods, residence, höfe, quartier]
kinds_in_names: [villa, house, apartment]
# Beside a kind of property, these describe it and do not name it.
descriptive: [victorian, georgian, edwardian, period, converted, shared, modern, listed, gated, luxury, large, small, private, stunning, beautiful,
  spacious, lovely, charming, big, huge, premium, luxurious, lavish, exclusive, independent, individual, standalone, triplex,
  resale, grand, posh, elegant, designer, brand, ultra, super, superb, impressive, excellent, good, nice, old, twin, pool, garden, beach,
  beachfront, lakeside, lakefront, waterfront, seaside, weekend, family, serviced, budget, affordable, compact, cosy, cozy, vacant,
  schöne, schönes, große, großes, kleine, kleines]
# Where F/F and S/F may be floors, and where a home "on lease" is let for a lump sum.
floors_by_letter: [Delhi, Gurugram, Faridabad, Ghaziabad, Noida]
lump_sum_leases: [Bengaluru]
