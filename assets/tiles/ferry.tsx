<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ferry" tilewidth="32" tileheight="32" tilecount="224" columns="16">
  <image source="ferry.png" width="512" height="448"/>
  <tile id="0" type="alone">
    <properties>
      <property name="name_es" value="Embarcadero"/>
    </properties>
  </tile>
  <tile id="80" type="barge">
    <properties>
      <property name="name_es" value="Barcaza"/>
    </properties>
  </tile>
  <tile id="81" type="barge"/>
  <tile id="82" type="barge"/>
  <tile id="83" type="barge"/>
  <tile id="84" type="barge"/>
  <tile id="85" type="barge"/>
  <tile id="86" type="barge"/>
  <tile id="87" type="willow">
    <properties>
      <property name="name_es" value="Sauce"/>
    </properties>
  </tile>
  <tile id="88" type="willow"/>
  <tile id="89" type="willow"/>
  <tile id="90" type="willow"/>
  <tile id="91" type="stilt_house">
    <properties>
      <property name="name_es" value="Palafito"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="92" type="stilt_house">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="93" type="stilt_house">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="94" type="rowing_boat">
    <properties>
      <property name="name_es" value="Barca"/>
    </properties>
  </tile>
  <tile id="95" type="rowing_boat"/>
  <tile id="96" type="barge"/>
  <tile id="97" type="barge"/>
  <tile id="98" type="barge"/>
  <tile id="99" type="barge"/>
  <tile id="100" type="barge"/>
  <tile id="101" type="barge"/>
  <tile id="102" type="barge"/>
  <tile id="103" type="willow"/>
  <tile id="104" type="willow"/>
  <tile id="105" type="willow"/>
  <tile id="106" type="willow"/>
  <tile id="107" type="stilt_house">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="108" type="stilt_house">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="109" type="stilt_house">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="110" type="floor">
    <properties>
      <property name="name_es" value="Suelo"/>
    </properties>
  </tile>
  <tile id="111" type="floor"/>
  <tile id="112" type="barge"/>
  <tile id="113" type="barge"/>
  <tile id="114" type="barge"/>
  <tile id="115" type="barge"/>
  <tile id="116" type="barge"/>
  <tile id="117" type="barge"/>
  <tile id="118" type="barge"/>
  <tile id="119" type="willow"/>
  <tile id="120" type="willow"/>
  <tile id="121" type="willow"/>
  <tile id="122" type="willow"/>
  <tile id="123" type="stilt_house">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="124" type="stilt_house">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="125" type="stilt_house">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="126" type="floor"/>
  <tile id="127" type="floor"/>
  <tile id="128" type="barge"/>
  <tile id="129" type="barge"/>
  <tile id="130" type="barge"/>
  <tile id="131" type="barge"/>
  <tile id="132" type="barge"/>
  <tile id="133" type="barge"/>
  <tile id="134" type="barge"/>
  <tile id="135" type="willow"/>
  <tile id="136" type="willow"/>
  <tile id="137" type="willow"/>
  <tile id="138" type="willow"/>
  <tile id="139" type="firelight">
    <properties>
      <property name="name_es" value="Luz de fuego"/>
    </properties>
  </tile>
  <tile id="140" type="firelight"/>
  <tile id="141" type="firelight"/>
  <tile id="142" type="floor"/>
  <tile id="143" type="floor"/>
  <tile id="144" type="moonlight">
    <properties>
      <property name="name_es" value="Luz de luna"/>
    </properties>
  </tile>
  <tile id="145" type="moonlight"/>
  <tile id="146" type="moonlight"/>
  <tile id="147" type="floor"/>
  <tile id="148" type="floor"/>
  <tile id="149" type="path">
    <properties>
      <property name="name_es" value="Sendero"/>
    </properties>
  </tile>
  <tile id="150" type="jetty">
    <properties>
      <property name="name_es" value="Pantalán"/>
    </properties>
  </tile>
  <tile id="151" type="path"/>
  <tile id="152" type="jetty"/>
  <tile id="153" type="path"/>
  <tile id="154" type="jetty"/>
  <tile id="155" type="firelight"/>
  <tile id="156" type="firelight"/>
  <tile id="157" type="firelight"/>
  <tile id="158" type="piles">
    <properties>
      <property name="name_es" value="Pilotes"/>
    </properties>
  </tile>
  <tile id="159" type="shadow">
    <properties>
      <property name="name_es" value="Sombra"/>
    </properties>
  </tile>
  <tile id="160" type="moonlight"/>
  <tile id="161" type="moonlight"/>
  <tile id="162" type="moonlight"/>
  <tile id="163" type="lilies">
    <properties>
      <property name="name_es" value="Nenúfares"/>
    </properties>
  </tile>
  <tile id="164" type="toadstools">
    <properties>
      <property name="name_es" value="Setas"/>
    </properties>
  </tile>
  <tile id="165" type="barrels">
    <properties>
      <property name="name_es" value="Barriles"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="166" type="mooring_post">
    <properties>
      <property name="name_es" value="Noray"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="167" type="lantern">
    <properties>
      <property name="name_es" value="Farol"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
    <animation>
      <frame tileid="167" duration="130"/>
      <frame tileid="168" duration="130"/>
      <frame tileid="169" duration="130"/>
      <frame tileid="170" duration="130"/>
    </animation>
  </tile>
  <tile id="171" type="firelight"/>
  <tile id="172" type="firelight"/>
  <tile id="173" type="firelight"/>
  <tile id="174" type="wisp">
    <properties>
      <property name="name_es" value="Fuego fatuo"/>
    </properties>
    <animation>
      <frame tileid="174" duration="130"/>
      <frame tileid="175" duration="130"/>
      <frame tileid="179" duration="130"/>
      <frame tileid="180" duration="130"/>
      <frame tileid="181" duration="130"/>
      <frame tileid="182" duration="130"/>
      <frame tileid="183" duration="130"/>
      <frame tileid="184" duration="130"/>
    </animation>
  </tile>
  <tile id="176" type="moonlight"/>
  <tile id="177" type="moonlight"/>
  <tile id="178" type="moonlight"/>
  <wangsets>
    <wangset name="ferry" type="mixed" tile="47">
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
