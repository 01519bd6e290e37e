<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ossuary" tilewidth="32" tileheight="32" tilecount="208" columns="16">
  <image source="ossuary.png" width="512" height="416"/>
  <tile id="0" type="alone">
    <properties>
      <property name="name_es" value="Osario"/>
    </properties>
  </tile>
  <tile id="80" type="dais">
    <properties>
      <property name="name_es" value="Estrado"/>
    </properties>
  </tile>
  <tile id="81" type="dais"/>
  <tile id="82" type="dais"/>
  <tile id="83" type="dais"/>
  <tile id="84" type="dais"/>
  <tile id="85" type="tunnel">
    <properties>
      <property name="name_es" value="Túnel"/>
    </properties>
  </tile>
  <tile id="86" type="tunnel"/>
  <tile id="87" type="bone_wall">
    <properties>
      <property name="name_es" value="Muro de huesos"/>
    </properties>
  </tile>
  <tile id="88" type="shrine">
    <properties>
      <property name="name_es" value="Capilla"/>
    </properties>
  </tile>
  <tile id="89" type="floor">
    <properties>
      <property name="name_es" value="Suelo"/>
    </properties>
  </tile>
  <tile id="90" type="floor"/>
  <tile id="91" type="floor"/>
  <tile id="92" type="floor"/>
  <tile id="93" type="floor"/>
  <tile id="94" type="floor"/>
  <tile id="95" type="floor"/>
  <tile id="96" type="dais"/>
  <tile id="97" type="dais"/>
  <tile id="98" type="dais"/>
  <tile id="99" type="dais"/>
  <tile id="100" type="dais"/>
  <tile id="101" type="tunnel"/>
  <tile id="102" type="tunnel"/>
  <tile id="103" type="bone_wall"/>
  <tile id="104" type="shrine"/>
  <tile id="105" type="floor"/>
  <tile id="106" type="shadow">
    <properties>
      <property name="name_es" value="Sombra"/>
    </properties>
  </tile>
  <tile id="107" type="bones">
    <properties>
      <property name="name_es" value="Huesos"/>
    </properties>
  </tile>
  <tile id="108" type="ribs">
    <properties>
      <property name="name_es" value="Costillas"/>
    </properties>
  </tile>
  <tile id="109" type="pebbles">
    <properties>
      <property name="name_es" value="Guijarros"/>
    </properties>
  </tile>
  <tile id="110" type="moss">
    <properties>
      <property name="name_es" value="Musgo"/>
    </properties>
  </tile>
  <tile id="111" type="carpet_across">
    <properties>
      <property name="name_es" value="Alfombra horizontal"/>
    </properties>
  </tile>
  <tile id="112" type="dais"/>
  <tile id="113" type="dais"/>
  <tile id="114" type="dais"/>
  <tile id="115" type="dais"/>
  <tile id="116" type="dais"/>
  <tile id="117" type="carpet_down">
    <properties>
      <property name="name_es" value="Alfombra vertical"/>
    </properties>
  </tile>
  <tile id="118" type="banner">
    <properties>
      <property name="name_es" value="Estandarte"/>
    </properties>
  </tile>
  <tile id="119" type="pillar">
    <properties>
      <property name="name_es" value="Columna"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="120" type="tomb">
    <properties>
      <property name="name_es" value="Tumba"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="121" type="boulders">
    <properties>
      <property name="name_es" value="Rocas"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="122" type="barrels">
    <properties>
      <property name="name_es" value="Barriles"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="123" type="sarcophagus">
    <properties>
      <property name="name_es" value="Sarcófago"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="124" type="sarcophagus">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="125" type="doorway">
    <properties>
      <property name="name_es" value="Entrada"/>
    </properties>
  </tile>
  <tile id="126" type="doorway"/>
  <tile id="127" type="brazier">
    <properties>
      <property name="name_es" value="Brasero"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
    <animation>
      <frame tileid="127" duration="130"/>
      <frame tileid="133" duration="130"/>
      <frame tileid="134" duration="130"/>
      <frame tileid="135" duration="130"/>
    </animation>
  </tile>
  <tile id="128" type="dais"/>
  <tile id="129" type="dais"/>
  <tile id="130" type="dais"/>
  <tile id="131" type="dais"/>
  <tile id="132" type="dais"/>
  <tile id="136" type="candles">
    <properties>
      <property name="name_es" value="Velas"/>
    </properties>
    <animation>
      <frame tileid="136" duration="130"/>
      <frame tileid="137" duration="130"/>
      <frame tileid="138" duration="130"/>
      <frame tileid="139" duration="130"/>
    </animation>
  </tile>
  <tile id="140" type="torch">
    <properties>
      <property name="name_es" value="Antorcha"/>
    </properties>
    <animation>
      <frame tileid="140" duration="130"/>
      <frame tileid="141" duration="130"/>
      <frame tileid="142" duration="130"/>
      <frame tileid="143" duration="130"/>
    </animation>
  </tile>
  <tile id="144" type="firelight">
    <properties>
      <property name="name_es" value="Luz de fuego"/>
    </properties>
  </tile>
  <tile id="145" type="firelight"/>
  <tile id="146" type="firelight"/>
  <tile id="147" type="moonlight">
    <properties>
      <property name="name_es" value="Luz de luna"/>
    </properties>
  </tile>
  <tile id="148" type="moonlight"/>
  <tile id="149" type="moonlight"/>
  <tile id="150" type="ledger">
    <properties>
      <property name="name_es" value="Losa sepulcral"/>
    </properties>
  </tile>
  <tile id="151" type="side_shadow">
    <properties>
      <property name="name_es" value="Sombra lateral"/>
    </properties>
  </tile>
  <tile id="152" type="bone_heap">
    <properties>
      <property name="name_es" value="Montón de huesos"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="153" type="bone_column">
    <properties>
      <property name="name_es" value="Columna de huesos"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="160" type="firelight"/>
  <tile id="161" type="firelight"/>
  <tile id="162" type="firelight"/>
  <tile id="163" type="moonlight"/>
  <tile id="164" type="moonlight"/>
  <tile id="165" type="moonlight"/>
  <tile id="176" type="firelight"/>
  <tile id="177" type="firelight"/>
  <tile id="178" type="firelight"/>
  <tile id="179" type="moonlight"/>
  <tile id="180" type="moonlight"/>
  <tile id="181" type="moonlight"/>
  <wangsets>
    <wangset name="ossuary" type="mixed" tile="47">
      <wangcolor name="solid" color="#c23488" tile="47" probability="1"/>
      <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0"/>
      <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0"/>
      <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0"/>
      <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
      <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0"/>
      <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0"/>
      <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0"/>
      <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
      <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0"/>
      <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0"/>
      <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
      <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0"/>
      <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0"/>
      <wangtile tileid="13" wangid="1,0,0,0,0,0,0,0"/>
      <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
      <wangtile tileid="15" wangid="1,0,0,0,0,0,1,1"/>
      <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0"/>
      <wangtile tileid="17" wangid="1,0,0,0,1,0,1,0"/>
      <wangtile tileid="18" wangid="1,0,0,0,1,0,1,1"/>
      <wangtile tileid="19" wangid="1,0,0,0,1,1,1,0"/>
      <wangtile tileid="20" wangid="1,0,0,0,1,1,1,1"/>
      <wangtile tileid="21" wangid="1,0,1,0,0,0,0,0"/>
      <wangtile tileid="22" wangid="1,0,1,0,0,0,1,0"/>
      <wangtile tileid="23" wangid="1,0,1,0,0,0,1,1"/>
      <wangtile tileid="24" wangid="1,0,1,0,1,0,0,0"/>
      <wangtile tileid="25" wangid="1,0,1,0,1,0,1,0"/>
      <wangtile tileid="26" wangid="1,0,1,0,1,0,1,1"/>
      <wangtile tileid="27" wangid="1,0,1,0,1,1,1,0"/>
      <wangtile tileid="28" wangid="1,0,1,0,1,1,1,1"/>
      <wangtile tileid="29" wangid="1,0,1,1,1,0,0,0"/>
      <wangtile tileid="30" wangid="1,0,1,1,1,0,1,0"/>
      <wangtile tileid="31" wangid="1,0,1,1,1,0,1,1"/>
      <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
      <wangtile tileid="33" wangid="1,0,1,1,1,1,1,1"/>
      <wangtile tileid="34" wangid="1,1,1,0,0,0,0,0"/>
      <wangtile tileid="35" wangid="1,1,1,0,0,0,1,0"/>
      <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
      <wangtile tileid="37" wangid="1,1,1,0,1,0,0,0"/>
      <wangtile tileid="38" wangid="1,1,1,0,1,0,1,0"/>
      <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
      <wangtile tileid="40" wangid="1,1,1,0,1,1,1,0"/>
      <wangtile tileid="41" wangid="1,1,1,0,1,1,1,1"/>
      <wangtile tileid="42" wangid="1,1,1,1,1,0,0,0"/>
      <wangtile tileid="43" wangid="1,1,1,1,1,0,1,0"/>
      <wangtile tileid="44" wangid="1,1,1,1,1,0,1,1"/>
      <wangtile tileid="45" wangid="1,1,1,1,1,1,1,0"/>
      <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="56" wangid="0,0,1,1,1,1,1,0"/>
      <wangtile tileid="57" wangid="0,0,1,1,1,1,1,0"/>
      <wangtile tileid="58" wangid="0,0,1,1,1,1,1,0"/>
      <wangtile tileid="59" wangid="0,0,1,1,1,1,1,0"/>
      <wangtile tileid="60" wangid="0,0,1,1,1,1,1,0"/>
      <wangtile tileid="61" wangid="0,0,1,1,1,1,1,0"/>
      <wangtile tileid="62" wangid="0,0,1,1,1,1,1,0"/>
      <wangtile tileid="63" wangid="1,1,1,0,0,0,1,1"/>
      <wangtile tileid="64" wangid="1,1,1,0,0,0,1,1"/>
      <wangtile tileid="65" wangid="1,1,1,0,0,0,1,1"/>
      <wangtile tileid="66" wangid="1,1,1,0,0,0,1,1"/>
      <wangtile tileid="67" wangid="1,1,1,1,1,0,0,0"/>
      <wangtile tileid="68" wangid="1,1,1,1,1,0,0,0"/>
      <wangtile tileid="69" wangid="1,1,1,1,1,0,0,0"/>
      <wangtile tileid="70" wangid="1,0,0,0,1,1,1,1"/>
      <wangtile tileid="71" wangid="1,0,0,0,1,1,1,1"/>
      <wangtile tileid="72" wangid="1,0,0,0,1,1,1,1"/>
      <wangtile tileid="73" wangid="0,0,1,0,0,0,1,0"/>
      <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"/>
      <wangtile tileid="75" wangid="0,0,1,0,0,0,1,0"/>
      <wangtile tileid="76" wangid="0,0,1,0,0,0,1,0"/>
      <wangtile tileid="77" wangid="1,0,0,0,1,0,0,0"/>
      <wangtile tileid="78" wangid="1,0,0,0,1,0,0,0"/>
      <wangtile tileid="79" wangid="1,0,0,0,1,0,0,0"/>
    </wangset>
  </wangsets>
</tileset>
