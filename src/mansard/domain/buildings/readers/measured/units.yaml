m: {metres: 1, names: [m, metre, metres, meter, meters]}
cm: {metres: 0.01, names: [cm, centimetre, centimetres, centimeter, centimeters, zentimeter]}
mm: {metres: 0.001, names: [mm, millimetre, millimetres, millimeter, millimeters]}
ft: {metres: 0.3048, names: [ft, foot, feet, fuß, "'"]}
in: {metres: 0.0254, names: [in, inch, inches, zoll, '"', "''"]}
yd: {metres: 0.9144, names: [yd, yard, yards]}
