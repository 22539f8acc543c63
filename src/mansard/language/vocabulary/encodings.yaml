# An undeclared encoding is recognised by how many of the characters it yields are common in its languages.
# On a tie the earlier candidate wins.
candidates:
  cp1252: western
  cp1251: cyrillic
  cp1250: central
  iso8859_2: central
  cp1254: turkish
  koi8_r: cyrillic
  cp932: japanese
  euc_jp: japanese
  gb18030: simplified
  cp950: traditional
  cp949: korean
  cp1253: greek
  cp1255: hebrew
  cp1256: arabic
  cp874: thai
  cp866: cyrillic

anywhere: "\u00a0€£¥²°–—‘’“”„«»…•·№×§©®½\u3000、。，：（）・～㎡！／【】０１２３４５６７８９"

letters:
  western: äöüßÄÖÜéèêàâçîôûùëïáíóúñãõåøæœÉºª´
  central: ąćęłńóśźżŁŚŻáčďéěíňřšťúůýžČŠŽŘőűöüăâîşţ
  turkish: çğıöşüÇĞİÖŞÜâ
  cyrillic: абвгдежзийклмнопрстухчшщъыьэюяёіїєцф
  greek: αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώ
  hebrew: אבגדהוזחטיכלמנסעפצקרשתםןךףץ
  arabic: ابتثجحخدذرزسشصضطظعغفقكلمنهويةىأإآء
  thai: กขคงจชซญดตถทนบปผพฟมยรลวศษสหอะัาำิีึืุูเแโใไ่้๊็์
  japanese: >-
    あいうえおかがきくけこさしすせそただちってでとなにのはばまみめもやよらりるれろわをんアィイウェエオカガキクグケコサザシジスズセタダチッツテデトドナニネノハバパビピフブプベペホボポマミムメモャュョラリルレロワンー
    万円億賃料管理費敷礼金階建築年月日駅歩分徒線東京都区市町丁目間取専有面積物件詳細見新中古価格所在地大阪府県戸室貸売検索情報
  simplified: >-
    的一是在不了有和人这中大为上个国我以要他时来用们生到作地于出就分对成会可主发年动同工也能下过子说产种面而方后多定行学
    万元亿室厅卫房租售价平米单总楼层小区南北东西朝向精装修二手新整合月套号路市京海近铁高低建筑积花园家城首页居
  traditional: >-
    的一是在不了有和人這中大為上個國我以要他時來用們生到作地於出就分對成會可主發年動同工也能下過子說產種面而方後多定行學
    萬元億室廳衛房租售價坪單總樓層小區南北東西台臺市路街段套雅整住家電梯公寓捷運近新屋月車位管理費押金
  korean: >-
    이다는에의가을를하고한지기로서사도시리자대어인수아정일부구동전상매세월억만원파트오피스텔빌라룸층면적공급용보증금관비강남울역방향중개물단신축래미안평형
    호주택임분양송초마포성산경천

# Labels that pages declare, under the codec that reads them.
labels:
  cp1252: [windows-1252, iso-8859-1, iso8859-1, latin1, latin-1]
  iso8859_15: [iso-8859-15]
  cp1251: [windows-1251, win-1251, x-cp1251]
  cp1250: [windows-1250]
  iso8859_2: [iso-8859-2, latin2]
  iso8859_5: [iso-8859-5]
  cp1254: [windows-1254, iso-8859-9]
  koi8_r: [koi8-r, koi8]
  koi8_u: [koi8-u]
  cp932: [shift_jis, shift-jis, sjis, x-sjis, windows-31j, ms932]
  euc_jp: [euc-jp, x-euc-jp]
  gb18030: [gb2312, gbk, x-gbk]
  cp950: [big5, big5-hkscs]
  cp949: [euc-kr, ks_c_5601-1987, windows-949]
  cp1253: [windows-1253, iso-8859-7]
  cp1255: [windows-1255, iso-8859-8, iso-8859-8-i]
  cp1256: [windows-1256]
  cp1257: [windows-1257, iso-8859-13]
  cp1258: [windows-1258]
  cp874: [windows-874, tis-620]
  cp866: [ibm866]
