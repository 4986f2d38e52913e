<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lanterns" tilewidth="64" tileheight="64" tilecount="14" columns="7">
 <image source="lanterns.png" width="448" height="128"/>
 <tile id="0">
  <properties>
   <property name="material" value="grass"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="material" value="heath"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="material" value="earth"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="material" value="mud"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="material" value="reeds"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="material" value="rock"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="material" value="shallows"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="material" value="water"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="material" value="cobbles"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="material" value="paving"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="material" value="flagstones"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="material" value="planks"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="material" value="tiles"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="material" value="road"/>
  </properties>
 </tile>
</tileset>
