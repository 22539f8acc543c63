# Terms are separated by commas; language/lexicon.py says how they match.
units:
  m: {metres: "1", terms: "m, mtr, mtrs, metre, metres, meter, meters, metern"}
  cm: {metres: "0.01", terms: "cm, cms, centimetre*, centimeter*, zentimeter*"}
  mm: {metres: "0.001", terms: "mm, millimetre*, millimeter*"}
  ft: {metres: "0.3048", terms: "ft, foot, feet, fuß, fuss, '"}
  in: {metres: "0.0254", terms: "in, ins, inch, inches, zoll, \", ''"}
  yd: {metres: "0.9144", terms: "yd, yds, yard, yards"}
# "5 ft 6" and "1 m 80": the unit of what may follow, and how many of it make one.
parts:
  ft: {unit: in, per_unit: 12}
  m: {unit: cm, per_unit: 100}
times: x, ×, *, by, mal
# "36 in wide" is a length, and "flat 3 in Berlin" is none.
after_inches: >-
  x, by, and, or, to, wide, long, high, tall, deep, thick, across, clear, in, of, door*, opening*, wheelchair*, chair*,
  sofa*, couch*, piano*, bed, table*, fridge*, wardrobe*, step*, threshold*, ramp*, turning, box*, breit*, lang*, hoch, tief*
# After "2 m 80", these show that the 80 is no count of something else.
after_a_part: x, by, mal, and, und, or, oder, wide, long, high, tall, deep, breit*, lang*, hoch, hohe*, tief*, groß*
areas: squared, square, sq, im quadrat
one_unit: {"1": "a, an, ein, eine, einem, einen, einer", "0.5": "half a, half an, a half, halbe, halben, halber"}
