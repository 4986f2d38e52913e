<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lanterns" tilewidth="64" tileheight="64" tilecount="35" columns="7">
 <image source="lanterns.png" width="448" height="320"/>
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
 <tile id="14">
  <properties>
   <property name="material" value="sand"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="material" value="gravel"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="material" value="chalk"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="material" value="cave"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="material" value="moss"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="material" value="straw"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="material" value="snow"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="material" value="ash"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="material" value="cut-stone"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="material" value="bedrock"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="material" value="ice"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="material" value="brick"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="material" value="marble"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="material" value="carpet"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="material" value="lava"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="material" value="wax"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="material" value="chasm"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="material" value="rampart"/>
  </properties>
 </tile>
</tileset>
