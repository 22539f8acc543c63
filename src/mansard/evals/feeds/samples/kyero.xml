<?xml version="1.0" encoding="UTF-8"?>
<root>
  <kyero><feed_version>3</feed_version></kyero>
  <property>
    <id>801</id><ref>CB-801</ref><price>700</price><price_freq>week</price_freq><type>Town House</type><town>Jávea</town>
    <beds>2</beds><baths>0</baths><pool>0</pool><surface_area><built>95</built><plot>0</plot></surface_area>
    <energy_rating><consumption>X</consumption></energy_rating>
    <desc><es>Casa junto al puerto.</es><en>A house by the harbour.&#13;Sleeps four.</en></desc>
    <notes>The owner takes less in winter</notes>
    <images><image id="1"><url>https://images.example.org/801.jpg</url></image></images>
  </property>
  <property>
    <id>802</id><price>315000</price><currency>GBP</currency><price_freq>sale</price_freq><new_build>1</new_build>
    <type><en>Apartment</en><es>Piso</es></type><town>Tavira</town><country>Portugal</country>
    <energy_rating><consumption>b</consumption></energy_rating><desc><pt>Vista para o rio.</pt></desc>
  </property>
  <property><id>803</id><price>90</price><price_freq>fortnight</price_freq><town>Altea</town></property>
</root>
