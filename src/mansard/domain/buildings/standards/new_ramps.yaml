source: ADA 2010, DIN 18040-2 (2011) and Approved Document M (2015), from secondary sources
# Rise over length. The gentlest meets all three standards; anything over the steepest meets none.
gentlest: 0.06
steepest: 0.0834
width_m: 1.2
