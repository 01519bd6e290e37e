<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="throne" tilewidth="32" tileheight="32" tilecount="192" columns="16">
  <image source="throne.png" width="512" height="384"/>
  <tile id="0" type="alone">
    <properties>
      <property name="name_es" value="Trono"/>
    </properties>
  </tile>
  <tile id="80" type="floor">
    <properties>
      <property name="name_es" value="Suelo"/>
    </properties>
  </tile>
  <tile id="81" type="floor"/>
  <tile id="82" type="floor"/>
  <tile id="83" type="floor"/>
  <tile id="84" type="floor"/>
  <tile id="85" type="floor"/>
  <tile id="86" type="floor"/>
  <tile id="87" type="floor"/>
  <tile id="88" type="shadow">
    <properties>
      <property name="name_es" value="Sombra"/>
    </properties>
  </tile>
  <tile id="89" type="bones">
    <properties>
      <property name="name_es" value="Huesos"/>
    </properties>
  </tile>
  <tile id="90" type="ribs">
    <properties>
      <property name="name_es" value="Costillas"/>
    </properties>
  </tile>
  <tile id="91" type="pebbles">
    <properties>
      <property name="name_es" value="Guijarros"/>
    </properties>
  </tile>
  <tile id="92" type="moss">
    <properties>
      <property name="name_es" value="Musgo"/>
    </properties>
  </tile>
  <tile id="93" type="carpet_across">
    <properties>
      <property name="name_es" value="Alfombra horizontal"/>
    </properties>
  </tile>
  <tile id="94" type="carpet_down">
    <properties>
      <property name="name_es" value="Alfombra vertical"/>
    </properties>
  </tile>
  <tile id="95" type="banner">
    <properties>
      <property name="name_es" value="Estandarte"/>
    </properties>
  </tile>
  <tile id="96" type="pillar">
    <properties>
      <property name="name_es" value="Columna"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="97" type="tomb">
    <properties>
      <property name="name_es" value="Tumba"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="98" type="boulders">
    <properties>
      <property name="name_es" value="Rocas"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="99" type="barrels">
    <properties>
      <property name="name_es" value="Barriles"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="100" type="sarcophagus">
    <properties>
      <property name="name_es" value="Sarcófago"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="101" type="sarcophagus">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="102" type="doorway">
    <properties>
      <property name="name_es" value="Entrada"/>
    </properties>
  </tile>
  <tile id="103" type="doorway"/>
  <tile id="104" type="brazier">
    <properties>
      <property name="name_es" value="Brasero"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
    <animation>
      <frame tileid="104" duration="130"/>
      <frame tileid="105" duration="130"/>
      <frame tileid="106" duration="130"/>
      <frame tileid="107" duration="130"/>
    </animation>
  </tile>
  <tile id="108" type="candles">
    <properties>
      <property name="name_es" value="Velas"/>
    </properties>
    <animation>
      <frame tileid="108" duration="130"/>
      <frame tileid="109" duration="130"/>
      <frame tileid="110" duration="130"/>
      <frame tileid="111" duration="130"/>
    </animation>
  </tile>
  <tile id="112" type="torch">
    <properties>
      <property name="name_es" value="Antorcha"/>
    </properties>
    <animation>
      <frame tileid="112" duration="130"/>
      <frame tileid="113" duration="130"/>
      <frame tileid="114" duration="130"/>
      <frame tileid="115" duration="130"/>
    </animation>
  </tile>
  <tile id="116" type="firelight">
    <properties>
      <property name="name_es" value="Luz de fuego"/>
    </properties>
  </tile>
  <tile id="117" type="firelight"/>
  <tile id="118" type="firelight"/>
  <tile id="119" type="moonlight">
    <properties>
      <property name="name_es" value="Luz de luna"/>
    </properties>
  </tile>
  <tile id="120" type="moonlight"/>
  <tile id="121" type="moonlight"/>
  <tile id="122" type="dais">
    <properties>
      <property name="name_es" value="Estrado"/>
    </properties>
  </tile>
  <tile id="123" type="dais"/>
  <tile id="124" type="dais"/>
  <tile id="125" type="throne">
    <properties>
      <property name="name_es" value="Trono"/>
    </properties>
  </tile>
  <tile id="126" type="throne"/>
  <tile id="127" type="stained_window">
    <properties>
      <property name="name_es" value="Vidriera"/>
    </properties>
  </tile>
  <tile id="128" type="pale_floor">
    <properties>
      <property name="name_es" value="Suelo claro"/>
    </properties>
  </tile>
  <tile id="129" type="pale_floor"/>
  <tile id="130" type="pale_floor"/>
  <tile id="131" type="pale_floor"/>
  <tile id="132" type="firelight"/>
  <tile id="133" type="firelight"/>
  <tile id="134" type="firelight"/>
  <tile id="135" type="moonlight"/>
  <tile id="136" type="moonlight"/>
  <tile id="137" type="moonlight"/>
  <tile id="138" type="dais"/>
  <tile id="139" type="dais"/>
  <tile id="140" type="dais"/>
  <tile id="141" type="throne"/>
  <tile id="142" type="throne"/>
  <tile id="143" type="stained_window"/>
  <tile id="148" type="firelight"/>
  <tile id="149" type="firelight"/>
  <tile id="150" type="firelight"/>
  <tile id="151" type="moonlight"/>
  <tile id="152" type="moonlight"/>
  <tile id="153" type="moonlight"/>
  <tile id="154" type="dais"/>
  <tile id="155" type="dais"/>
  <tile id="156" type="dais"/>
  <tile id="157" type="throne"/>
  <tile id="158" type="throne"/>
  <tile id="170" type="dais"/>
  <tile id="171" type="dais"/>
  <tile id="172" type="dais"/>
  <tile id="186" type="dais"/>
  <tile id="187" type="dais"/>
  <tile id="188" type="dais"/>
  <wangsets>
    <wangset name="throne" type="mixed" tile="47">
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
