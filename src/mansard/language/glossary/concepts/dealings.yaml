# Renting, buying and living by the rules. A `term` is something that an agency's policy can settle.
term:
  pet: {en: pet|animal|furry, de: haustier|tier|tierhaltung|vierbeiner|haustierhaltung}
  dog: {en: dog|puppy|labrador|retriever|golden retriever|terrier|poodle|dachshund|beagle|spaniel|pug|bulldog|german shepherd|collie|husky|chihuahua|greyhound, de: hund|welpe|dackel|labrador|pudel|schäferhund|mops|hündin|terrier|retriever, is: pet, by: pet}
  cat: {en: cat|kitten|kitty, de: katze|kater|kätzchen|stubentiger, is: pet, by: pet}
  small_animal: {en: small animal|hamster|rabbit|guinea pig|budgie|caged|gerbil|small pet|bird|parrot|bunny, de: kleintier|hamster|kaninchen|meerschweinchen|wellensittich|käfig|vogel|papagei|hase, is: pet, by: pet}
  fish: {en: fish|aquarium|fish tank|goldfish, de: fisch|aquarium|zierfisch, is: small_animal, by: pet small_animal}
  reptile: {en: reptile|snake|lizard|exotic|spider|tortoise|terrarium|venomous, de: reptil|schlange|echse|exotisch|spinne|schildkröte|terrarium|exoten|giftig, is: pet}
  livestock: {en: horse|chicken|hen|livestock|pony|bees|poultry, de: pferd|huhn|hühner|nutztier|pony|bienen}
  assistance_dog: {en: assistance dog|guide dog|service dog|service animal|support animal|assistance animal, de: assistenzhund|blindenhund|blindenführhund|begleithund|therapiehund, is: dog}
  breed: {en: breed|dangerous dog|pit bull|rottweiler, de: rasse|listenhund|kampfhund, is: dog}
  smoking: {en: smoke|smoking|smoker|cigarette|vape|vaping|non smoker|nonsmoking|tobacco, de: rauchen|raucher|nichtraucher|zigarette|rauchfrei|rauchverbot|qualmen}
  rent: {en: rent|rental|letting|lettings|to let|renting|rented|hire, de: miete|mieten|vermieten|vermietung|anmieten|anmietung|mietzins|pacht|mietpreis|monatsmiete}
  base_rent: {en: base rent|cold rent|net rent|basic rent, de: kaltmiete|nettokaltmiete|grundmiete|nettomiete, is: rent}
  total_rent: {en: warm rent|total rent|gross rent, de: warmmiete|gesamtmiete|bruttomiete|pauschalmiete, is: rent}
  rent_increase: {en: stepped rent|graduated rent, de: staffelmiete|indexmiete, means: rent increase}
  increase: {en: increase|go up|rise|raise|rent review|review|escalation|escalate|index linked|indexed|indexation|stepped|inflation|hike|graduated|goes up, de: erhöhung|erhöhen|steigen|steigerung|staffel|index|anpassung|anpassen|angepasst|inflation|verbraucherpreisindex|teurer}
  rent_control: {en: rent control|rent cap|rent brake, de: mietpreisbremse|mietspiegel|mietendeckel}
  deposit: {en: deposit|security deposit|bond|tenancy deposit, de: kaution|mietkaution|mietsicherheit|sicherheitsleistung}
  holding_deposit: {en: holding deposit|reservation fee|holding fee|token amount|booking amount|token, de: reservierungsgebühr|anzahlung, is: reserve cost}
  reserve: {en: reserve|reservation|take off the market, de: reservieren|reservierung|freihalten}
  deposit_protection: {en: deposit scheme|protection scheme|protect|protected|escrow|dps|tds|scheme|safeguard|trust account, de: kautionskonto|treuhandkonto|angelegt|anlegen|geschützt|verwahrt|insolvenzfest|verwahren, by: account}
  account: {en: account|bank account, de: konto|bankkonto|sparbuch}
  interest: {en: interest rate|earn interest|interest on|bear interest|interest bearing|with interest|accrue|interest free, de: zins|zinsen|verzinst|verzinsung}
  refund: {en: refund|return|repay|pay back|get back|give back|money back|refundable|reimburse|paid back|deposit back|it back|repayment|release, de: zurück|rückzahlung|zurückzahlen|zurückgezahlt|erstatten|erstattung|zurückbekommen|rückerstattung|zurückerstattet|ausgezahlt|auszahlung|wiederbekommen|zurückerhalten}
  deduct: {en: deduct|deduction|withhold|keep back|retain|forfeit, de: einbehalten|abziehen|abgezogen|verrechnen|einbehalt|abzüge}
  instalment: {en: instalment|installment|in parts|spread|in stages|in one go|lump sum|split the, de: rate|raten|ratenzahlung|teilzahlung|teilbetrag|auf einmal|monatsraten|abstottern}
  transfer: {en: bank transfer|standing order|wire|direct debit|neft|upi|cheque|bacs, de: überweisung|überweisen|dauerauftrag|lastschrift|sepa|überwiesen|scheck, is: pay_method}
  cash: {en: cash, de: bargeld|barzahlung|in bar|bar zahlen|bar bezahlen, is: pay_method}
  card: {en: credit card|debit card|card|paypal, de: kreditkarte|karte|ec karte|paypal, is: pay_method}
  crypto: {en: bitcoin|crypto|cryptocurrency, de: bitcoin|krypto}
  pay_method: {en: payment method|means of payment, de: zahlungsart|zahlungsweise|zahlungsmittel, is: pay, choice: true}
  due: {en: due|due date, de: fällig|fälligkeit, is: pay, by: pay}
  opening_hours: {en: opening hours|opening times|office hours|you open|office open, de: öffnungszeiten|geöffnet|bürozeiten|sprechzeiten|geschäftszeiten, is: clock}
  arrears: {en: arrears|late payment|overdue|pay late|late fee|miss a payment|paid late|late rent|rent is late|late with|penalty, de: verzug|rückstand|mahnung|mahngebühr|zu spät|verspätet|mietschulden|vertragsstrafe}
  service_charge: {en: service charge|maintenance charge|maintenance fee|running cost|ancillary cost|additional costs|operating cost|outgoings|hoa|common charges|cam|society charges|management fee|estate charge|maintenance cost|extra costs, de: nebenkosten|betriebskosten|hausgeld|wohngeld|nk|unterhaltskosten|laufende kosten, by: bills}
  bills: {en: bills|utilities|utility bill|utility cost, de: verbrauchskosten|versorgungskosten, by: service_charge}
  bill: {en: bill|billed|invoice|statement|settle|settled|reconcile|reconciliation|billing, de: abrechnung|abrechnen|abgerechnet|rechnung|nachzahlung|vorauszahlung|abschlag, is: pay, by: cost}
  commission: {en: commission|brokerage|agency fee|agent fee|agent s fee|broker fee|finder s fee|letting fee|admin fee|agents fee|your fee|tenant fee|estate agent fee, de: provision|courtage|maklergebühr|maklerprovision|maklercourtage|provisionsfrei|maklerkosten|vermittlungsgebühr|bearbeitungsgebühr|käuferprovision|courtagefrei, is: cost}
  vat: {en: vat|gst|sales tax, de: mehrwertsteuer|mwst|umsatzsteuer|ust, is: tax}
  tax: {en: tax|taxes|taxation, de: steuer|steuerlich|abschreibung|afa}
  stamp_duty: {en: stamp duty|transfer tax|sdlt|land tax|purchase tax, de: grunderwerbsteuer|grunderwerbssteuer, is: tax purchase_costs}
  purchase_costs: {en: closing costs|purchase costs|buying costs, de: kaufnebenkosten|erwerbsnebenkosten}
  notary: {en: notary|solicitor|conveyancer|conveyancing|lawyer|notarise|legal, de: notar|anwalt|beurkundung|notariell|notartermin|rechtsanwalt|beurkunden, is: party}
  mortgage: {en: mortgage|loan|financing|finance|lender|home loan|mortgageable, de: finanzierung|hypothek|kredit|darlehen|finanzieren|baufinanzierung}
  proof_of_funds: {en: proof of funds|agreement in principle|mortgage in principle|pre approval, de: finanzierungsbestätigung|finanzierungsnachweis|kapitalnachweis|finanzierungszusage, is: document mortgage}
  subsidy: {en: subsidy|grant|help to buy|subsidised, de: förderung|zuschuss|gefördert|fördermittel}
  buy: {en: buy|purchase|buying|acquire|bought, de: kaufen|kauf|erwerb|erwerben}
  bid: {en: make an offer|bid|offers|auction|bidding|sealed bid|my offer|an offer, de: gebot|kaufangebot|bieterverfahren|versteigerung|auktion}
  negotiable: {en: negotiable|negotiate|discount|reduction|reduced|haggle|ono, de: verhandelbar|verhandeln|rabatt|nachlass|vb|verhandlungsbasis|reduziert|minderung}
  valuation: {en: valuation|appraisal|valuer|worth, de: bewertung|wertermittlung|wert|schätzung}
  contract: {en: contract|agreement|tenancy|lease|tenancy agreement|rental agreement|leave and licence, de: vertrag|mietvertrag|mietverhältnis|vertraglich|kaufvertrag}
  sign: {en: sign|signature|signing, de: unterschreiben|unterschrift|unterzeichnen|unterzeichnung|unterschrieben|vertragsabschluss}
  contract_term: {en: term|rental period|tenancy period|lease period|lease term|tenancy length|contract length|commit|commitment|lock in|lockin|minimum stay|tied in, de: laufzeit|mietdauer|mietzeit|vertragslaufzeit|binden|bindung|kündigungsverzicht|kündigungsausschluss|mindestmietdauer|mindestlaufzeit|mindestmietzeit, is: contract minimum, by: fixed_term indefinite}
  fixed_term: {en: fixed term|temporary|limited to|time limited, de: befristet|befristung|zeitmietvertrag|auf zeit|zwischenmiete, is: contract_term, by: indefinite}
  renewal: {en: renewal|extend the lease|extend the tenancy|extend the contract|renew the|prolong|stay on, de: verlängern|verlängerung|verlängerungsoption}
  notice: {en: notice|notice period|terminate|termination|give notice|break clause|end the tenancy|end my tenancy|quit|get out of|break the, de: kündigen|kündigung|kündigungsfrist|kündbar|beenden|gekündigt}
  cancel: {en: cancel|cancellation|reschedule|postpone|withdraw|call off|pull out|back out|rebook|change my mind, de: absagen|absage|stornieren|verschieben|widerruf|widerrufen|zurücktreten|rücktritt|stornierung|abgesagt|zurückziehen}
  eviction: {en: eviction|evict|repossession, de: räumung|eigenbedarf|zwangsräumung}
  successor: {en: replacement tenant|successor|next tenant|new tenant, de: nachmieter|ersatzmieter}
  sublet: {en: sublet|sublease|subletting|sub let|lodger|subtenant|rent out a room|rent it out|let it out|rent out|underlet, de: untervermieten|untervermietung|untermiete|untermieter|weitervermieten|untervermietet}
  holiday_let: {en: airbnb|holiday let|short let|short term let|holiday rental|short term rental|vacation rental|tourist|short stay|short term, de: airbnb|ferienwohnung|ferienvermietung|kurzzeitvermietung|touristen|feriengäste|zweckentfremdung|kurzzeit, is: sublet}
  flat_share: {en: flatshare|flat share|house share|sharers|flatmate|roommate|housemate|hmo|share with|shared flat|with friends|with a friend|co living, de: wg|wgs|wohngemeinschaft|mitbewohner|wg geeignet|wg tauglich|mit freunden}
  student: {en: student|studying, de: student|studierende|studentin|azubi|auszubildende|studieren|studium}
  child: {en: child|children|kid|baby|toddler|son|daughter|family|families, de: kind|kinder|baby|kleinkind|sohn|tochter|familie|familienfreundlich|kinderfreundlich}
  couple: {en: couples|a couple|partner|wife|husband|girlfriend|boyfriend|spouse|married, de: paare|pärchen|partner|ehepaar|freundin|ehefrau|ehemann|verheiratet}
  single_person: {en: bachelor|single person|singles|single occupancy|one person, de: single|einzelperson|alleinstehend|eine person}
  senior: {en: senior|elderly|retired|pensioner|retirement|over 55|over 60|age restriction, de: senior|rentner|ruhestand|betreutes wohnen|altersgrenze|rente}
  foreigner: {en: foreigner|abroad|overseas|expat|international|foreign|visa|nri|non resident|another country, de: ausländer|ausland|ausländisch|visum|aufenthaltstitel|international|aufenthaltserlaubnis}
  self_employed: {en: self employed|freelancer|freelance|contractor|own business, de: selbstständig|selbständig|freiberufler|freiberuflich|freelancer}
  benefits: {en: housing benefit|universal credit|dss|on benefits|welfare benefits|unemployed, de: bürgergeld|jobcenter|sozialhilfe|arbeitslos|sozialleistung}
  housing_entitlement: {en: wbs|housing entitlement|social housing|entitlement certificate, de: wbs|wohnberechtigungsschein|sozialwohnung}
  vegetarian: {en: vegetarian|non veg|non vegetarian, de: vegetarier|vegetarisch}
  guest: {en: guest|visitor|stay over|friends over, de: gast|gäste|besucher|besuch|übernachten}
  celebration: {en: party|parties|celebration|gathering, de: party|feier|feiern}
  quiet_hours: {en: quiet hours|quiet time|rest period|quiet period, de: ruhezeit|nachtruhe|mittagsruhe|zimmerlautstärke, is: noise clock house_rules}
  house_rules: {en: house rules|building rules|society rules|bylaws, de: hausordnung}
  business_use: {en: business|commercial|commercially|run a business|company|trade, de: gewerbe|gewerblich|firma|unternehmen|teilgewerblich}
  alteration: {en: alteration|alter|modify|modification|make changes|structural change|change, de: umbau|umbauen|veränderung|verändern|änderung|ändern|bauliche}
  consent: {en: consent|permission|approval|approve|on request|by arrangement|by agreement|authorise|case by case|sanctioned|granted, de: zustimmung|genehmigung|erlaubnis|genehmigen|absprache|auf anfrage|nach vereinbarung|einverständnis|zustimmen|einwilligung|rücksprache, is: allowed, by: allowed}
  viewing: {en: viewing|view the|view it|view a|visit|showing|tour|look around|see it|see the flat|see the property|see the house|see the apartment|appointment|open house|site visit|to view|look round|see a flat|see a property|i view, de: besichtigung|besichtigen|anschauen|ansehen|termin|besichtigungstermin|rundgang|begehung|angucken}
  virtual: {en: virtual|video|remote|remotely|video call|zoom|360|3d|facetime, de: virtuell|video|videoanruf|aus der ferne|360|3d|videocall, by: online}
  group: {en: group|individual|individually|one to one|with others|other applicants, de: gruppe|sammel|einzel|einzeln|massen|individuell}
  apply: {en: apply|application|applicant|applying, de: bewerben|bewerbung|bewerber|antrag|interessent|mietinteressent|beantragen}
  decide: {en: decide|decision|select|selection|choose|chosen|hear back|criteria|shortlist|outcome|first come, de: entscheiden|entscheidung|auswahl|auswählen|zusage|rückmeldung|ausgewählt|kriterien|bescheid|vergabe|entschieden}
  waiting_list: {en: waiting list|waitlist|mailing list|property alert, de: warteliste|suchauftrag|vormerken|suchprofil}
  document: {en: document|paperwork|papers|documentation|proof|evidence|certificate|form, de: unterlage|unterlagen|dokument|nachweis|papiere|bescheinigung|formular|nachweisen|beleg|selbstauskunft}
  identity: {en: id|passport|identity|identification|photo id|driving licence|aadhaar|pan card|right to rent|kyc, de: ausweis|personalausweis|reisepass|pass|identität|ausweiskopie|ausweisen, is: document}
  income: {en: income|salary|earn|earnings|wage|affordability|afford, de: einkommen|gehalt|verdienen|lohn|verdienst|nettoeinkommen|einkünfte}
  payslip: {en: payslip|pay slip|salary slip|pay stub|proof of income|bank statement|tax return, de: gehaltsnachweis|gehaltsabrechnung|einkommensnachweis|lohnabrechnung|kontoauszug|steuerbescheid|lohnzettel, is: document income}
  employment: {en: employment|employer|job|employed|probation|work contract, de: arbeitgeber|arbeitsvertrag|beschäftigung|job|probezeit|angestellt|beruf}
  credit_check: {en: credit check|credit report|credit score|schufa|credit history|creditworthiness|credit rating|ccj|bad credit|credit record, de: schufa|bonität|bonitätsprüfung|bonitätsauskunft|schufa auskunft, is: document}
  reference: {en: reference|referencing|background check|police verification|previous landlord, de: referenz|mietschuldenfreiheitsbescheinigung|vorvermieter|mietschuldenfreiheit|vorvermieterbescheinigung, is: document}
  guarantor: {en: guarantor|guarantee|co signer|cosigner|surety|vouch, de: bürge|bürgschaft|bürgen|elternbürgschaft|bankbürgschaft|kautionsbürgschaft}
  parent: {en: parent|mother|father|mum|dad, de: eltern|mutter|vater, by: guarantor}
  registration: {en: register|registration|anmeldung|register my address, de: anmelden|anmeldung|wohnungsgeberbestätigung|ummelden|meldeadresse|wohnsitz|registrieren|registrierung}
  insurance: {en: insurance|insured|insure, de: versicherung|versichert|versichern}
  liability: {en: liability|liable, de: haftpflicht|haftung|haften}
  contents: {en: contents|belongings|possessions, de: hausrat}
  move_in: {en: move in|moving in|occupancy|possession|start date|check in|move into|moved in, de: einziehen|einzug|bezug|beziehen|bezugsfrei|bezugsfertig|mietbeginn|beziehbar, by: available vacant}
  move_out: {en: move out|moving out|vacate|check out|end of tenancy|end of the tenancy|moved out|tenancy ends|when i leave|when we leave|leaving, de: ausziehen|auszug|mietende|ausgezogen|ausziehe, by: notice}
  removal: {en: removal|movers|relocation|relocate|moving van|move, de: umzug|umziehen|umzugswagen|möbelwagen}
  handover: {en: handover|hand over|inventory|condition report|handed over, de: übergabe|übergabeprotokoll|protokoll|übergeben|abnahme|rückgabe|inventar}
  key: {en: key|locked out|locksmith, de: schlüssel|ausgesperrt|schlüsseldienst}
  lose: {en: lose|lost|loss|misplace, de: verlieren|verloren|verlust}
  inspection: {en: inspection|inspect|survey|surveyor|tested|enter the, de: inspektion|gutachten|gutachter|prüfung|geprüft|kontrolle|betreten|prüfen}
  repair: {en: repair|fix|mend|tradesman|plumber|electrician|engineer, de: reparatur|reparieren|instandsetzung|handwerker|beheben|klempner|behoben, is: maintain, by: defect}
  minor: {en: minor|small repair|minor repair, de: kleinreparatur|bagatell|kleinere, is: repair}
  defect: {en: defect|broken|break|breaks down|fault|faulty|damage|breakdown|not working|stops working|fail|failure|goes wrong|broke, de: defekt|kaputt|mangel|mängel|schaden|schäden|störung|ausfall|beschädigt|ausfallen|fällt aus|ausgefallen, by: repair}
  maintain: {en: maintain|maintenance|upkeep|look after|take care|servicing|tend|looks after|takes care|cared for, de: wartung|instandhaltung|pflege|pflegen|warten|gewartet|betreuen|betreuung}
  emergency: {en: emergency|urgent|out of hours|after hours|emergencies, de: notfall|notdienst|dringend|notruf|havarie}
  report: {en: report|notify|inform|log, de: melden|meldung|mitteilung|informieren|benachrichtigen, by: contact}
  cleaning: {en: clean|cleaning|cleaner|housekeeping|maid|sweep|swept, de: reinigung|reinigen|putzen|putzfrau|kehrwoche|besenrein|sauber|endreinigung|reinigungskraft}
  contact: {en: contact|get in touch|reach you|speak to|talk to|write to, de: kontakt|kontaktieren|ansprechpartner|wenden|sie erreichen, by: email telephone phone_number clock}
  email: {en: email|e mail|mail, de: e mail|email|mail, is: contact}
  messenger: {en: whatsapp|sms|text message|telegram, de: whatsapp|sms|telegram, is: contact}
  respond: {en: respond|reply|response|acknowledge|get back to, de: antwort|antworten|reagieren|reaktion|beantworten|bearbeitung|bearbeiten}
  language: {en: language|english|german|hindi|speak|translation|interpreter|translate, de: sprache|englisch|deutsch|sprechen|übersetzung|dolmetscher}
  complaint: {en: complaint|complain|unhappy|dissatisfied|grievance|dispute, de: beschwerde|beschweren|unzufrieden|reklamation|streit|streitigkeit}
  ombudsman: {en: ombudsman|redress|arbitration|mediation|escalate a|adjudication, de: ombudsmann|schlichtung|schlichtungsstelle|schiedsstelle, is: complaint party}
  personal_data: {en: data|personal data|gdpr|data protection|privacy policy|personal information|my details|my information|records, de: daten|datenschutz|dsgvo|personenbezogen, by: document}
  delete: {en: delete|erase|deletion|erasure|destroy|remove, de: löschen|löschung|vernichten|entfernen}
  retention: {en: retention|stored|you keep|store my|keep my|kept for, de: speichern|speicherung|speicherdauer|aufbewahrungsfrist|aufbewahrt, by: delete keep storage}
  third_party: {en: third party|third parties|pass on|passed on|disclose|share my|sell my|shared with, de: dritte|dritten|weitergeben|weitergabe|weitergegeben}
  discrimination: {en: discrimination|discriminate|equal treatment|religion|fair housing|nationality, de: diskriminierung|gleichbehandlung|herkunft|religion|benachteiligung}
  photo: {en: photo|photograph|take pictures|film|image, de: foto|fotografieren|filmen|aufnahme}
  scam: {en: scam|fraud|money laundering, de: betrug|geldwäsche}
  warranty: {en: warranty|nhbc, de: gewährleistung|garantie}

thing:
  party: {}
  landlord: {en: landlord|landlady|lessor, de: vermieter|vermieterin|vermieterseite, is: party, by: owner}
  owner: {en: owner|vendor|seller|owned|ownership|owns|belong, de: eigentümer|besitzer|verkäufer|inhaber|eigentum, is: party, by: landlord}
  tenant: {en: tenant|renter|lessee|occupier, de: mieter|mieterin|pächter, is: party, by: tenanted}
  buyer: {en: buyer|purchaser, de: käufer|erwerber, is: party}
  agent: {en: agent|agency|estate agent|broker|realtor, de: makler|agentur|maklerbüro, is: party}
  manager: {en: managing agent|property manager|management|manage|management company|property management|managed, de: hausverwaltung|verwaltung|verwalter|verwalten, is: party}
  firm: {en: firm|service provider|specialist|professional, de: dienstleister|fachfirma|fachbetrieb, is: party}
  association: {en: owners association|residents association|housing society|rwa, de: eigentümergemeinschaft|weg|eigentümerversammlung, is: party}
  developer: {en: developer|builder|architect, de: bauträger|bauherr|architekt, is: party}
  council: {en: council|municipality|local authority|municipal|corporation, de: kommune|behörde|amt|städtisch|stadtwerke, is: party}
  previous: {en: previous|former|formerly|previously|prior|used to be, de: vorherig|ehemalig|bisherig|zuvor|vorig}
  previous_tenant: {de: vormieter|vormieterin, means: previous tenant}
  take_over: {en: take over|buy out|transfer fee|premium|taken over, de: ablöse|übernehmen|übernahme|abstand|abstandszahlung|übernommen|ablösen|abkaufen, by: stay}
  stay: {en: stay|left behind|remain in|stays, de: verbleiben|drinbleiben|bleibt, by: included take_over}
  occupation: {choice: true}
  vacant: {en: vacant|empty|unoccupied|vacant possession, de: leer|leerstehend|unbewohnt|unvermietet|leerstand|bezugsfrei, is: occupation}
  tenanted: {en: tenanted|currently let|occupied|sitting tenant|let to|rented out|pre leased|in situ|let until|leased to|let at|currently rented|anyone living|someone living, de: vermietet|bewohnt|verpachtet, is: occupation rent}
  investment: {en: investment|investor|buy to let|invest, de: kapitalanlage|kapitalanleger|investition|anleger|investor, by: yield}
  yield: {en: yield|rental income|roi|passing rent|return on, de: rendite|mieteinnahme|mietertrag|ertrag|jahresmiete|jahresnettokaltmiete|jahreskaltmiete|jahresnettomiete, is: rent income}
  chain: {en: chain|onward chain|chain free|upper chain, de: verkaufskette}
  reason_for_sale: {en: reason for selling|reason for sale|why selling|selling|probate, de: verkaufsgrund|verkauft|erbschaft|verkauf|verkaufen}
  tenure: {en: tenure, de: eigentumsform|besitzform, choice: true}
  freehold: {en: freehold|share of freehold|freeholder, de: volleigentum, is: tenure}
  leasehold: {en: leasehold|lease|leaseholder, de: erbpacht|erbbaurecht|pachtvertrag, is: tenure}
  ground_rent: {en: ground rent|peppercorn, de: erbbauzins|erbpachtzins|bodenzins|grundrente}
  title: {en: title|title deed|land registry|deed|khata|encumbrance, de: grundbuch|grundbuchauszug|lastenfrei|grundschuld}
  rera: {en: rera|maharera}
  occupancy_certificate: {en: occupancy certificate|completion certificate|oc, de: nutzungsgenehmigung}
  reserve_fund: {en: reserve fund|sinking fund|maintenance reserve|reserves, de: rücklage|instandhaltungsrücklage|erhaltungsrücklage}
  special_levy: {en: special levy|special assessment|section 20, de: sonderumlage}
  council_tax: {en: council tax|tax band|council tax band|property tax, de: grundsteuer|gemeindesteuer, is: tax}
  licence_fee: {en: tv licence|broadcasting fee, de: rundfunkbeitrag|gez}

light:
  pay: {en: pay|paid|payment|payable|owe|spend|bear|borne, de: zahlen|bezahlen|zahlung|zahlbar|tragen|trägt|entrichten|hinterlegen|leisten, by: cost}
  submit: {en: submit|send|show|hand in|upload|supply with, de: einreichen|vorlegen|schicken|senden|hochladen|eingereicht|zusenden}
  estimate: {en: estimate|estimated|average|on average|ballpark, de: geschätzt|durchschnitt|durchschnittlich|schnitt|voraussichtlich|rechnen}
