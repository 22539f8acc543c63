# Word classes for the buildings that a sentence names. domain/inquiries/intents/lexicon.py has the syntax.
buildings: >-
  buildings/houses/homes/flats/apartments/properties/plans/listings/places/offices/units,
  gebäude/gebäuden/häuser/häusern/wohnungen/objekte/objekten/immobilien/pläne/grundrisse
building: >-
  building/house/home/flat/apartment/property/plan, listing/place/office/gebäude/haus/wohnung/objekt,
  immobilie/grundriss
# These count only before a number.
so_many: these/those/diese/diesen/dieser, all/the/my/our/alle/allen/den/der/die/meine*/unsere* ~ @buildings
every_building: >-
  all/these/those/alle/allen/aller/sämtliche*/diese/diesen/dieser @buildings, all the/my/our/your @buildings,
  all/any/each/which of the/my/our/your @buildings, every/each/any/jedes/jede/jedem/jeder @building, which @building,
  which/welche/welchen @buildings, welches/welche/welchem/welcher @building, all/each/any/which of them/these/those,
  them all, alle/allen meine*/unsere*/ihre* @buildings, welche* der/meiner/unserer @buildings, welche* davon,
  whole/entire/my/our portfolio, ganze*/gesamte* bestand/portfolio
this_building: this/the/my/our/diese*/das/die/der/dem/mein*/unser* @building
except: except/excluding/außer/ausgenommen, apart from, other than, but not, aber nicht, bis auf
