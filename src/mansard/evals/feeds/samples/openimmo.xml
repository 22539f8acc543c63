<?xml version="1.0" encoding="UTF-8"?>
<openimmo xmlns="http://www.openimmo.de">
  <uebertragung art="OFFLINE" umfang="VOLL" version="1.2.7" sendersoftware="Kontor"/>
  <anbieter>
    <anbieternr>4711</anbieternr>
    <firma>Deichgraf Immobilien</firma>
    <immobilie>
      <objektkategorie>
        <nutzungsart WOHNEN="true" GEWERBE="false"/>
        <vermarktungsart KAUF="false" MIETE_PACHT="true"/>
        <objektart><wohnung wohnungtyp="MAISONETTE"/></objektart>
      </objektkategorie>
      <geo><plz>24103</plz><ort>Kiel</ort><strasse>Möwenstieg</strasse><hausnummer>4</hausnummer>
        <land iso_land="DEU"/><etage>0</etage><regionaler_zusatz>Damperhof</regionaler_zusatz></geo>
      <kontaktperson><name>Jansen</name><ort>Rendsburg</ort><email_direkt>jansen@example.org</email_direkt></kontaktperson>
      <preise><kaufpreis>0</kaufpreis><kaltmiete>1150.50</kaltmiete><nebenkosten>210</nebenkosten><warmmiete>1360.50</warmmiete>
        <innen_courtage>2 Kaltmieten</innen_courtage><waehrung iso_waehrung="EUR"/><kaution>3451.50</kaution></preise>
      <flaechen><wohnflaeche>84.25</wohnflaeche><nutzflaeche>9</nutzflaeche><anzahl_zimmer>3.5</anzahl_zimmer>
        <anzahl_schlafzimmer>2</anzahl_schlafzimmer><anzahl_balkone>1</anzahl_balkone></flaechen>
      <ausstattung><kueche EBK="true"/><heizungsart ZENTRAL="true"/><befeuerung GAS="true"/><fahrstuhl PERSONEN="false"/>
        <unterkellert keller="JA"/></ausstattung>
      <zustand_angaben><baujahr>1998</baujahr>
        <energiepass><epart>VERBRAUCH</epart><energieverbrauchkennwert>96.4</energieverbrauchkennwert><wertklasse>C</wertklasse></energiepass>
      </zustand_angaben>
      <freitexte><objekttitel>Maisonette am Park</objekttitel><lage>Ruhig.<br/>Grün.</lage>
        <objektbeschreibung><![CDATA[Hell &amp; frisch gestrichen.]]></objektbeschreibung></freitexte>
      <anhaenge>
        <anhang location="REMOTE" gruppe="BILD"><daten><pfad>https://images.example.org/2.jpg?w=800&amp;copy=1</pfad></daten></anhang>
        <anhang location="REMOTE" gruppe="TITELBILD"><daten><pfad>https://images.example.org/1.jpg</pfad></daten></anhang>
        <anhang location="REMOTE" gruppe="DOKUMENTE"><daten><pfad>https://images.example.org/vertrag.pdf</pfad></daten></anhang>
      </anhaenge>
      <verwaltung_objekt><objektadresse_freigeben>false</objektadresse_freigeben><verfuegbar_ab>01.03.2027</verfuegbar_ab>
        <haustiere>false</haustiere></verwaltung_objekt>
      <verwaltung_techn><objektnr_intern>17</objektnr_intern><objektnr_extern>KI-17</objektnr_extern><aktion aktionart="CHANGE"/></verwaltung_techn>
    </immobilie>
    <immobilie>
      <objektkategorie><vermarktungsart KAUF="1" MIETE_PACHT="0"/><objektart><haus haustyp="DOPPELHAUSHAELFTE"/></objektart></objektkategorie>
      <geo><ort>Thun</ort><strasse>Seeweg</strasse><hausnummer>9</hausnummer><land iso_land="CHE"/></geo>
      <preise><kaufpreis>890000.00</kaufpreis><kaltmiete>2400</kaltmiete></preise>
      <flaechen><wohnflaeche>140</wohnflaeche><grundstuecksflaeche>420</grundstuecksflaeche></flaechen>
      <verwaltung_objekt><objektadresse_freigeben>1</objektadresse_freigeben><vermietet>true</vermietet></verwaltung_objekt>
      <verwaltung_techn><objektnr_extern>TH-2</objektnr_extern></verwaltung_techn>
    </immobilie>
    <immobilie>
      <objektkategorie><vermarktungsart KAUF="false" MIETE_PACHT="true"/><objektart><buero_praxen buero_typ="BUEROFLAECHE"/></objektart></objektkategorie>
      <geo><ort>Kiel</ort></geo>
      <preise><mietpreis_pro_qm>12.50</mietpreis_pro_qm></preise>
      <flaechen><gesamtflaeche>310</gesamtflaeche><bueroflaeche>265</bueroflaeche></flaechen>
      <zustand_angaben><verkaufstatus stand="VERKAUFT"/></zustand_angaben>
      <verwaltung_techn><objektnr_extern>KI-30</objektnr_extern></verwaltung_techn>
    </immobilie>
    <immobilie>
      <verwaltung_techn><objektnr_extern>KI-9</objektnr_extern><aktion aktionart="DELETE"/></verwaltung_techn>
    </immobilie>
  </anbieter>
</openimmo>
