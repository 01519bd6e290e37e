<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="gate_moat" tilewidth="32" tileheight="32" tilecount="16" columns="4">
  <image source="gate_moat.png" width="128" height="128"/>
  <tile id="0" type="moat">
    <properties>
      <property name="name_es" value="Foso"/>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="1" type="moat">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="2" type="causeway">
    <properties>
      <property name="name_es" value="Pasarela"/>
    </properties>
  </tile>
  <tile id="3" type="causeway"/>
  <tile id="4" type="moat">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="5" type="moat">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="6" type="causeway"/>
  <tile id="7" type="causeway"/>
  <tile id="8" type="moat">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="9" type="moat">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="12" type="moat">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="13" type="moat">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
</tileset>
