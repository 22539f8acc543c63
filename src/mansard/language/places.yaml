# Cities by ISO country. The canonical name comes first, other names after " / ".
# Accents and spelled-out umlauts (Koeln, Koln) need no entry.
everyday_words: [bath, reading, essen, halle, hof, nice, derby, sale, deal, split, bern, hull, cork, wells, kota,
  siegen, giessen, gießen, hagen, march, street, stone, battle, rugby, bury, erlangen, worms, phoenix, porto, zug, singen]
before_a_place: [near, around, to, from, at, of, or, about, central, nach, bei, aus, um, raum, oder, nahe, für]
cities:
  DE: [Berlin / Берлин, Hamburg / Hambourg / Гамбург, München / Munich / Мюнхен, Köln / Cologne / Кёльн,
    Frankfurt am Main / Frankfurt / Frankfurt a. M. / Frankfurt Main / FFM, Frankfurt (Oder) / Frankfurt an der Oder,
    Bad Homburg / Bad Homburg vor der Höhe / Bad Homburg v. d. H., Bad Soden am Taunus / Bad Soden, Bad Aibling,
    Bad Arolsen, Bad Bentheim, Bad Berleburg, Bad Bramstedt, Bad Camberg, Bad Doberan, Bad Driburg, Bad Dürkheim,
    Bad Dürrheim, Bad Ems, Bad Friedrichshall, Bad Harzburg, Bad Hersfeld, Bad Honnef, Bad Kissingen, Bad Kreuznach,
    Bad Krozingen, Bad Langensalza, Bad Lippspringe, Bad Mergentheim, Bad Münstereifel, Bad Nauheim, Bad Nenndorf,
    Bad Neuenahr, Bad Oeynhausen, Bad Oldesloe, Bad Pyrmont, Bad Rappenau, Bad Reichenhall, Bad Säckingen,
    Bad Salzuflen, Bad Salzungen, Bad Saulgau, Bad Schwalbach, Bad Schwartau, Bad Segeberg, Bad Tölz, Bad Vilbel,
    Bad Waldsee, Bad Wiessee, Bad Wildungen, Bad Windsheim, Bad Wörishofen, Bad Zwischenahn,
    Stuttgart, Düsseldorf, Leipzig, Dortmund, Essen, Bremen, Dresden, Hannover / Hanover, Nürnberg / Nuremberg, Duisburg,
    Bochum, Wuppertal, Bielefeld, Bonn, Münster, Mannheim, Karlsruhe, Augsburg, Wiesbaden, Mönchengladbach, Gelsenkirchen,
    Aachen, Braunschweig / Brunswick, Chemnitz, Kiel, Halle (Saale) / Halle / Halle an der Saale, Magdeburg,
    Freiburg im Breisgau / Freiburg, Krefeld, Mainz, Lübeck, Erfurt, Oberhausen, Rostock, Kassel, Hagen, Potsdam,
    Saarbrücken, Hamm, Ludwigshafen / Ludwigshafen am Rhein, Oldenburg, Mülheim an der Ruhr, Osnabrück, Leverkusen,
    Heidelberg, Darmstadt, Solingen, Regensburg, Herne, Paderborn, Neuss, Ingolstadt, Offenbach / Offenbach am Main, Fürth,
    Ulm, Heilbronn, Pforzheim, Würzburg, Wolfsburg, Göttingen, Bottrop, Reutlingen, Erlangen, Bremerhaven,
    Koblenz, Bergisch Gladbach, Remscheid, Trier, Recklinghausen, Jena, Moers, Salzgitter, Siegen, Gütersloh, Hildesheim,
    Hanau, Kaiserslautern, Cottbus, Schwerin, Esslingen, Ludwigsburg, Gießen, Tübingen, Flensburg, Konstanz / Constance,
    Zwickau, Worms, Marburg, Lüneburg, Bamberg, Bayreuth, Weimar, Passau, Rosenheim, Landshut, Aschaffenburg, Fulda,
    Norderstedt, Stralsund, Greifswald, Baden-Baden, Celle, Starnberg, Speyer, Görlitz]
  GB: [London / Лондон, Birmingham, Manchester, Leeds, Glasgow, Edinburgh, Liverpool, Bristol, Sheffield,
    Newcastle upon Tyne / Newcastle, Newcastle-under-Lyme, Nottingham, Leicester, Coventry, Bradford, Cardiff, Belfast,
    Stoke-on-Trent, Wolverhampton, Plymouth, Southampton, Reading, Derby, Portsmouth, Brighton / Brighton and Hove,
    Kingston upon Hull / Hull, Milton Keynes, Northampton, Luton, Aberdeen, Dundee, Norwich, Bournemouth, Swindon, Swansea,
    Oxford, Cambridge, York, Bath, Exeter, Ipswich, Peterborough, Sunderland, Gloucester, Cheltenham, Chester, Canterbury,
    Durham, Lincoln, Salford, Preston, Blackpool, Bolton, Stockport, Warrington, Middlesbrough, Huddersfield, Wakefield,
    Doncaster, Harrogate, Slough, Watford, Guildford, Woking, Winchester, Salisbury, Worcester, Colchester, Chelmsford,
    St Albans / Saint Albans, Maidstone, Eastbourne, Poole, Newport, Inverness, Stirling, Carlisle, Lancaster, Shrewsbury,
    Solihull, Warwick, Basingstoke, Bedford, Truro, Telford, Blackburn, Burnley, Oldham, Rochdale, Wigan, Rotherham, Barnsley,
    Walsall, Dudley, Gateshead, Darlington, Hartlepool, Grimsby, Chesterfield, Crawley, Worthing, Stevenage, Harlow,
    Basildon, Southend-on-Sea / Southend, High Wycombe, Aylesbury, Nuneaton, Loughborough, Hereford, Taunton, Wrexham]
  IN: [Mumbai / Bombay / मुंबई, Navi Mumbai / New Bombay, Thane, Delhi / New Delhi / Neu-Delhi / Dilli / दिल्ली,
    Bengaluru / Bangalore / Bengalore / बेंगलुरु, Hyderabad, Secunderabad, Ahmedabad / Amdavad, Chennai / Madras,
    Kolkata / Calcutta / Kalkutta, Pune / Poona / पुणे, Gurugram / Gurgaon / गुरुग्राम, Noida, Greater Noida, Ghaziabad,
    Faridabad, Surat, Jaipur, Lucknow, Kanpur, Nagpur, Indore, Bhopal, Visakhapatnam / Vizag, Patna, Vadodara / Baroda,
    Ludhiana, Agra, Nashik / Nasik, Meerut, Rajkot, Varanasi / Benares / Banaras, Srinagar, Amritsar, Prayagraj / Allahabad,
    Aurangabad / Chhatrapati Sambhajinagar, Ranchi, Coimbatore, Jabalpur, Gwalior, Vijayawada, Jodhpur, Madurai, Raipur,
    Kota, Guwahati, Chandigarh, Mohali, Panchkula, Zirakpur, Mysuru / Mysore, Mangaluru / Mangalore, Kochi / Cochin,
    Thiruvananthapuram / Trivandrum, Kozhikode / Calicut, Bhubaneswar, Dehradun, Udaipur, Panaji / Panjim, Goa,
    Puducherry / Pondicherry, Gandhinagar, Bhiwandi, Kalyan, Panvel, Lonavala, Alibaug / Alibag, Kolhapur, Shimla]
  AT: [Wien / Vienna, Graz, Linz, Salzburg, Innsbruck, Klagenfurt]
  CH: [Zürich, Genève / Geneva / Genf, Basel, Bern / Berne, Lausanne, Luzern / Lucerne, Lugano, St. Gallen, Winterthur]
  FR: [Paris, Lyon, Marseille, Toulouse, Nice / Nizza, Nantes, Strasbourg / Straßburg, Bordeaux, Lille, Montpellier, Cannes]
  ES: [Madrid, Barcelona, Valencia, Sevilla / Seville, Málaga, Marbella, Alicante, Bilbao, Palma / Palma de Mallorca,
    Zaragoza, Granada, Murcia, Almería]
  PT: [Lisboa / Lisbon / Lissabon, Porto / Oporto, Faro, Braga, Cascais]
  IT: [Roma / Rome / Rom, Milano / Milan / Mailand, Napoli / Naples / Neapel, Torino / Turin, Bologna,
    Firenze / Florence / Florenz, Venezia / Venice / Venedig]
  NL: [Amsterdam, Rotterdam, Den Haag / The Hague, Utrecht, Eindhoven]
  BE: [Bruxelles / Brussels / Brüssel, Antwerpen / Antwerp, Gent / Ghent]
  LU: [Luxembourg / Luxemburg]
  IE: [Dublin, Cork, Galway, Limerick]
  DK: [København / Copenhagen / Kopenhagen, Aarhus]
  SE: [Stockholm, Göteborg / Gothenburg, Malmö]
  "NO": [Oslo]
  FI: [Helsinki]
  PL: [Warszawa / Warsaw / Warschau, Kraków / Cracow / Krakau, Wrocław / Wroclaw / Breslau, Gdańsk / Danzig, Poznań]
  CZ: [Praha / Prague / Prag, Brno]
  HU: [Budapest]
  GR: [Athens / Athen, Thessaloniki]
  TR: [Istanbul, Ankara, Antalya, Izmir]
  RU: [Москва / Moscow / Moskau / Москве, Санкт-Петербург / Saint Petersburg / St Petersburg / Sankt Petersburg,
    Казань / Kazan, Новосибирск / Novosibirsk, Екатеринбург / Yekaterinburg, Сочи / Sochi]
  BY: [Minsk / Минск / Минске, Gomel / Гомель / Гомеле]
  KZ: [Almaty / Алматы, Astana / Астана / Астане]
  UZ: [Tashkent / Ташкент / Ташкенте]
  UA: [Kyiv / Kiev / Kiew, Lviv]
  AE: [Dubai, Abu Dhabi, Sharjah]
  SG: [Singapore / Singapur]
  JP: [Tokyo / Tokio, Osaka]
  US: [New York / New York City / NYC, Los Angeles, Chicago, Houston, Phoenix, Philadelphia, San Antonio, San Diego, Dallas,
    Austin, San Francisco, Seattle, Denver, Boston, Miami, Atlanta, Las Vegas, Portland, Orlando, Nashville]
  CA: [Toronto, Vancouver, Montréal, Calgary, Ottawa]
  AU: [Sydney, Melbourne, Brisbane, Adelaide]
  NZ: [Auckland]
  ZA: [Cape Town / Kapstadt, Johannesburg]
