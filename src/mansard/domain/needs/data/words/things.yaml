upright_piano: piano/klavier
sofa: sofa/couch
aid: wheelchair/pram/rollstuhl/kinderwagen
water: flood*/water/hochwasser
