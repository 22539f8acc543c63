# The RESO Data Dictionary's fields under Mansard's column names. What is not listed is not read.
columns: {ListingId: reference, PublicRemarks: description, City: city, PostalCity: city, PostalCode: postcode, Country: country,
  SubdivisionName: locality, CityRegion: locality, StateOrProvince: state, CountyOrParish: county, BedroomsTotal: bedrooms,
  EntryLevel: floor, Heating: heating, Cooling: cooling, Flooring: flooring, View: outlook, ParkingFeatures: parking_kind,
  AvailabilityDate: available_from, Furnished: furnishing, LeaseTerm: lease_term, Ownership: tenure, CurrencyCode: currency,
  ListPriceCurrency: currency, VirtualTourURLUnbranded: virtual_tour, ListOfficeName: listing_office,
  PrivateRemarks: private.remarks, PrivateOfficeRemarks: private.office_remarks, ShowingInstructions: private.showing_instructions,
  ShowingContactName: private.showing_contact, ShowingContactPhone: private.showing_phone, AccessCode: private.access_code,
  LockBoxLocation: private.lock_box_location, LockBoxSerialNumber: private.lock_box_number, OwnerName: private.owner_name,
  OwnerPhone: private.owner_phone, OccupantName: private.occupant_name, OccupantPhone: private.occupant_phone,
  ListAgentFullName: private.agent_name, ListAgentEmail: private.agent_email, ListAgentDirectPhone: private.agent_phone,
  ClosePrice: private.close_price, CloseDate: private.close_date, OriginalListPrice: private.original_price,
  ExpirationDate: private.expiration_date, Latitude: private.latitude, Longitude: private.longitude}
figures: {BathroomsTotalDecimal: bathrooms, BathroomsTotalInteger: bathrooms, RoomsTotal: rooms, YearBuilt: year_built,
  StoriesTotal: total_floors, Stories: total_floors, SecurityDeposit: deposit, TaxAnnualAmount: annual_tax,
  ParkingTotal: parking_spaces, GarageSpaces: garage_spaces}
features: {GarageYN: garage, CarportYN: carport, PoolPrivateYN: swimming pool, FireplaceYN: fireplace, CoolingYN: air conditioning,
  WaterfrontYN: waterfront, NewConstructionYN: new build, BasementYN: basement}
feature_lists: [InteriorFeatures, ExteriorFeatures, Appliances, AccessibilityFeatures, PatioAndPorchFeatures, GreenEnergyEfficient]
not_features: [None, Other, See Remarks, SeeRemarks]
# Each with its unit, or the field that names it.
areas:
  LivingArea: [living_area, LivingAreaUnits]
  AboveGradeFinishedArea: [living_area, AboveGradeFinishedAreaUnits]
  LeasableArea: [usable_area, LeasableAreaUnits]
  BuildingAreaTotal: [built_up_area, BuildingAreaUnits]
  LotSizeSquareFeet: [plot, sqft]
  LotSizeAcres: [plot, acres]
  LotSizeArea: [plot, LotSizeUnits]
# Choices are compared in lower case and without spaces, since servers write "Coming Soon" or "ComingSoon".
units: {squarefeet: sqft, squaremeters: m2, squaremetres: m2}
statuses: {activeundercontract: under contract, pending: sale pending, comingsoon: coming soon, hold: withdrawn, incomplete: draft}
families: {land: land, farm: land, residential: home, residentiallease: home, residentialincome: home, manufacturedinpark: home}
subtypes: {singlefamilyresidence: house, singlefamilydetached: detached house, condominium: apartment, stockcooperative: apartment,
  duplex: house, triplex: house, quadruplex: house, multifamily: house, cabin: cottage, unimprovedland: plot,
  agriculture: farmland, industrial: warehouse, manufacturedhome: mobile home, mobilehome: mobile home}
photo_categories: [photo, propertyphoto, image, floorplan]
# Country is often left out.
states:
  CA: [AB, BC, MB, NB, NL, NS, NT, NU, "ON", PE, QC, SK, YT]
  US: [AK, AL, AR, AZ, CA, CO, CT, DC, DE, FL, GA, HI, IA, ID, IL, IN, KS, KY, LA, MA, MD, ME, MI, MN, MO, MS, MT, NC, ND, NE, NH, NJ,
    NM, NV, NY, OH, OK, OR, PA, RI, SC, SD, TN, TX, UT, VA, VT, WA, WI, WV, WY]
