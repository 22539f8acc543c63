# Words in a building's name that do not tell it from another.
ordinary_in_names: >-
  house home flat apartment studio office offices shop store building block floor family period garden corner warehouse
  room rooms with near plan model project sample example default test duplex bungalow cottage villa terrace terraced
  detached semi tower unit level ground first second upper lower north south east west main small large view street road
  lane avenue court place from that this your open door doors fire step free storey story bedroom bedrooms kitchen modern
  wheelchair accessible school park city town water flood storm residential commercial property site copy final
  haus wohnung büro büroetage laden gebäude etage einfamilienhaus mehrfamilienhaus reihenhaus altbau neubau projekt
  modell plan grundriss beispiel zimmer garten eine einer nord süd ost klein groß straße barrierefreie schule stadt
