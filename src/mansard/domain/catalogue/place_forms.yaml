# How people shorten and spell out the names of streets and districts.
# After a change, the catalogue's index is built anew at the next start.
compass: [north, south, east, west, nord, süd, sued, ost]
street_kinds: {str: strasse, rd: road, st: street, ave: avenue, ln: lane, dr: drive, cl: close, sq: square}
