<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="bridge_terrain" tilewidth="32" tileheight="32" tilecount="160" columns="16">
  <image source="bridge_terrain.png" width="512" height="320"/>
  <tile id="0" type="alone">
    <properties>
      <property name="name_es" value="Sima"/>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="1">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="2">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="3">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="4">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="5">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="6">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="7">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="8">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="9">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="10">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="11">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="12">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="13">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="14">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="15">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="16">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="17">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="18">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="19">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="20">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="21">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="22">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="23">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="24">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="25">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="26">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="27">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="28">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="29">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="30">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="31">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="32">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="33">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="34">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="35">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="36">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="37">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="38">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="39">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="40">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="41">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="42">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="43">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="44">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="45">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="46">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="47">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="48">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="49">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="50">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="51">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="52">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="53">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="54">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="55">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="56">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="57">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="58">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="59">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="60">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="61">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="62">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="63">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="64">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="65">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="66">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="67">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="68">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="69">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="70">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="71">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="72">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="73">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="74">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="75">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="76">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="77">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="78">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="79">
    <properties>
      <property name="terrain" value="pit"/>
    </properties>
  </tile>
  <tile id="80" type="clock_tower">
    <properties>
      <property name="name_es" value="Torre del reloj"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="81" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="82" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="83" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="84" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="85" type="pier">
    <properties>
      <property name="name_es" value="Pila de puente"/>
    </properties>
  </tile>
  <tile id="86" type="pier"/>
  <tile id="87" type="pier"/>
  <tile id="88" type="sundial">
    <properties>
      <property name="name_es" value="Reloj de sol"/>
    </properties>
  </tile>
  <tile id="89" type="sundial"/>
  <tile id="90" type="sundial"/>
  <tile id="91" type="fallen_wheel">
    <properties>
      <property name="name_es" value="Rueda caída"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="92" type="fallen_wheel">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="93" type="planks">
    <properties>
      <property name="name_es" value="Tablones"/>
    </properties>
  </tile>
  <tile id="94" type="beacon">
    <properties>
      <property name="name_es" value="Fanal"/>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
    <animation>
      <frame tileid="94" duration="130"/>
      <frame tileid="95" duration="130"/>
      <frame tileid="109" duration="130"/>
      <frame tileid="110" duration="130"/>
    </animation>
  </tile>
  <tile id="96" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="97" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="98" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="99" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="100" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="101" type="pier"/>
  <tile id="102" type="pier"/>
  <tile id="103" type="pier"/>
  <tile id="104" type="sundial"/>
  <tile id="105" type="sundial"/>
  <tile id="106" type="sundial"/>
  <tile id="107" type="fallen_wheel">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="108" type="fallen_wheel">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="112" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="113" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="114" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="115" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="116" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="117" type="pier"/>
  <tile id="118" type="pier"/>
  <tile id="119" type="pier"/>
  <tile id="120" type="sundial"/>
  <tile id="121" type="sundial"/>
  <tile id="122" type="sundial"/>
  <tile id="128" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="129" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="130" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="131" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <tile id="132" type="clock_tower">
    <properties>
      <property name="obstacle" type="bool" value="true"/>
    </properties>
  </tile>
  <wangsets>
    <wangset name="chasm" type="mixed" tile="0">
      <wangcolor name="pit" color="#c23488" tile="0" probability="1"/>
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
