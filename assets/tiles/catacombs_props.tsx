<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="catacombs_props" tilewidth="16" tileheight="16" tilecount="768" columns="32">
  <image source="catacombs_props.png" width="512" height="384"/>
  <tile id="0" type="giants_skull">
    <properties>
      <property name="name_es" value="Calavera de gigante"/>
    </properties>
  </tile>
  <tile id="1" type="giants_skull"/>
  <tile id="2" type="giants_skull"/>
  <tile id="3" type="giants_skull"/>
  <tile id="4" type="giants_skull"/>
  <tile id="5" type="giants_skull"/>
  <tile id="6" type="giants_skull"/>
  <tile id="7" type="giants_skull"/>
  <tile id="8" type="giants_skull"/>
  <tile id="9" type="giants_skull"/>
  <tile id="10" type="moonlight">
    <properties>
      <property name="name_es" value="Luz de luna"/>
    </properties>
  </tile>
  <tile id="11" type="moonlight"/>
  <tile id="12" type="moonlight"/>
  <tile id="13" type="moonlight"/>
  <tile id="14" type="moonlight"/>
  <tile id="15" type="long_roots">
    <properties>
      <property name="name_es" value="Raíces largas"/>
    </properties>
  </tile>
  <tile id="16" type="long_roots"/>
  <tile id="17" type="long_roots"/>
  <tile id="18" type="long_roots"/>
  <tile id="19" type="bone_arch">
    <properties>
      <property name="name_es" value="Arco de huesos"/>
    </properties>
  </tile>
  <tile id="20" type="bone_arch"/>
  <tile id="21" type="bone_arch"/>
  <tile id="22" type="bone_arch"/>
  <tile id="23" type="bone_arch"/>
  <tile id="24" type="gallery">
    <properties>
      <property name="name_es" value="Galería"/>
    </properties>
  </tile>
  <tile id="25" type="gallery"/>
  <tile id="26" type="gallery"/>
  <tile id="27" type="gallery"/>
  <tile id="28" type="monk">
    <properties>
      <property name="name_es" value="Monje"/>
    </properties>
  </tile>
  <tile id="29" type="monk"/>
  <tile id="30" type="brazier">
    <properties>
      <property name="name_es" value="Brasero"/>
    </properties>
    <animation>
      <frame tileid="30" duration="130"/>
      <frame tileid="254" duration="130"/>
      <frame tileid="269" duration="130"/>
      <frame tileid="281" duration="130"/>
    </animation>
  </tile>
  <tile id="31" type="brazier">
    <animation>
      <frame tileid="31" duration="130"/>
      <frame tileid="255" duration="130"/>
      <frame tileid="270" duration="130"/>
      <frame tileid="282" duration="130"/>
    </animation>
  </tile>
  <tile id="32" type="giants_skull"/>
  <tile id="33" type="giants_skull"/>
  <tile id="34" type="giants_skull"/>
  <tile id="35" type="giants_skull"/>
  <tile id="36" type="giants_skull"/>
  <tile id="37" type="giants_skull"/>
  <tile id="38" type="giants_skull"/>
  <tile id="39" type="giants_skull"/>
  <tile id="40" type="giants_skull"/>
  <tile id="41" type="giants_skull"/>
  <tile id="42" type="moonlight"/>
  <tile id="43" type="moonlight"/>
  <tile id="44" type="moonlight"/>
  <tile id="45" type="moonlight"/>
  <tile id="46" type="moonlight"/>
  <tile id="47" type="long_roots"/>
  <tile id="48" type="long_roots"/>
  <tile id="49" type="long_roots"/>
  <tile id="50" type="long_roots"/>
  <tile id="51" type="bone_arch"/>
  <tile id="52" type="bone_arch"/>
  <tile id="53" type="bone_arch"/>
  <tile id="54" type="bone_arch"/>
  <tile id="55" type="bone_arch"/>
  <tile id="56" type="gallery"/>
  <tile id="57" type="gallery"/>
  <tile id="58" type="gallery"/>
  <tile id="59" type="gallery"/>
  <tile id="60" type="monk"/>
  <tile id="61" type="monk"/>
  <tile id="62" type="brazier">
    <animation>
      <frame tileid="62" duration="130"/>
      <frame tileid="286" duration="130"/>
      <frame tileid="301" duration="130"/>
      <frame tileid="313" duration="130"/>
    </animation>
  </tile>
  <tile id="63" type="brazier">
    <animation>
      <frame tileid="63" duration="130"/>
      <frame tileid="287" duration="130"/>
      <frame tileid="302" duration="130"/>
      <frame tileid="314" duration="130"/>
    </animation>
  </tile>
  <tile id="64" type="giants_skull"/>
  <tile id="65" type="giants_skull"/>
  <tile id="66" type="giants_skull"/>
  <tile id="67" type="giants_skull"/>
  <tile id="68" type="giants_skull"/>
  <tile id="69" type="giants_skull"/>
  <tile id="70" type="giants_skull"/>
  <tile id="71" type="giants_skull"/>
  <tile id="72" type="giants_skull"/>
  <tile id="73" type="giants_skull"/>
  <tile id="74" type="moonlight"/>
  <tile id="75" type="moonlight"/>
  <tile id="76" type="moonlight"/>
  <tile id="77" type="moonlight"/>
  <tile id="78" type="moonlight"/>
  <tile id="79" type="long_roots"/>
  <tile id="80" type="long_roots"/>
  <tile id="81" type="long_roots"/>
  <tile id="82" type="long_roots"/>
  <tile id="83" type="bone_arch"/>
  <tile id="84" type="bone_arch"/>
  <tile id="85" type="bone_arch"/>
  <tile id="86" type="bone_arch"/>
  <tile id="87" type="bone_arch"/>
  <tile id="88" type="gallery"/>
  <tile id="89" type="gallery"/>
  <tile id="90" type="gallery"/>
  <tile id="91" type="gallery"/>
  <tile id="92" type="monk"/>
  <tile id="93" type="monk"/>
  <tile id="94" type="brazier">
    <animation>
      <frame tileid="94" duration="130"/>
      <frame tileid="318" duration="130"/>
      <frame tileid="333" duration="130"/>
      <frame tileid="345" duration="130"/>
    </animation>
  </tile>
  <tile id="95" type="brazier">
    <animation>
      <frame tileid="95" duration="130"/>
      <frame tileid="319" duration="130"/>
      <frame tileid="334" duration="130"/>
      <frame tileid="346" duration="130"/>
    </animation>
  </tile>
  <tile id="96" type="giants_skull"/>
  <tile id="97" type="giants_skull"/>
  <tile id="98" type="giants_skull"/>
  <tile id="99" type="giants_skull"/>
  <tile id="100" type="giants_skull"/>
  <tile id="101" type="giants_skull"/>
  <tile id="102" type="giants_skull"/>
  <tile id="103" type="giants_skull"/>
  <tile id="104" type="giants_skull"/>
  <tile id="105" type="giants_skull"/>
  <tile id="106" type="moonlight"/>
  <tile id="107" type="moonlight"/>
  <tile id="108" type="moonlight"/>
  <tile id="109" type="moonlight"/>
  <tile id="110" type="moonlight"/>
  <tile id="111" type="long_roots"/>
  <tile id="112" type="long_roots"/>
  <tile id="113" type="long_roots"/>
  <tile id="114" type="long_roots"/>
  <tile id="115" type="bone_arch"/>
  <tile id="116" type="bone_arch"/>
  <tile id="117" type="bone_arch"/>
  <tile id="118" type="bone_arch"/>
  <tile id="119" type="bone_arch"/>
  <tile id="120" type="gallery"/>
  <tile id="121" type="gallery"/>
  <tile id="122" type="gallery"/>
  <tile id="123" type="gallery"/>
  <tile id="124" type="monk"/>
  <tile id="125" type="monk"/>
  <tile id="126" type="pillar_capital">
    <properties>
      <property name="name_es" value="Capitel"/>
    </properties>
  </tile>
  <tile id="127" type="pillar_capital"/>
  <tile id="128" type="giants_skull"/>
  <tile id="129" type="giants_skull"/>
  <tile id="130" type="giants_skull"/>
  <tile id="131" type="giants_skull"/>
  <tile id="132" type="giants_skull"/>
  <tile id="133" type="giants_skull"/>
  <tile id="134" type="giants_skull"/>
  <tile id="135" type="giants_skull"/>
  <tile id="136" type="giants_skull"/>
  <tile id="137" type="giants_skull"/>
  <tile id="138" type="moonlight"/>
  <tile id="139" type="moonlight"/>
  <tile id="140" type="moonlight"/>
  <tile id="141" type="moonlight"/>
  <tile id="142" type="moonlight"/>
  <tile id="143" type="long_roots"/>
  <tile id="144" type="long_roots"/>
  <tile id="145" type="long_roots"/>
  <tile id="146" type="long_roots"/>
  <tile id="147" type="bone_arch"/>
  <tile id="148" type="bone_arch"/>
  <tile id="149" type="bone_arch"/>
  <tile id="150" type="bone_arch"/>
  <tile id="151" type="bone_arch"/>
  <tile id="152" type="gallery"/>
  <tile id="153" type="gallery"/>
  <tile id="154" type="gallery"/>
  <tile id="155" type="gallery"/>
  <tile id="156" type="bone_chandelier">
    <properties>
      <property name="name_es" value="Lámpara de huesos"/>
    </properties>
    <animation>
      <frame tileid="156" duration="130"/>
      <frame tileid="179" duration="130"/>
      <frame tileid="183" duration="130"/>
      <frame tileid="207" duration="130"/>
    </animation>
  </tile>
  <tile id="157" type="bone_chandelier">
    <animation>
      <frame tileid="157" duration="130"/>
      <frame tileid="180" duration="130"/>
      <frame tileid="184" duration="130"/>
      <frame tileid="208" duration="130"/>
    </animation>
  </tile>
  <tile id="158" type="bone_chandelier">
    <animation>
      <frame tileid="158" duration="130"/>
      <frame tileid="181" duration="130"/>
      <frame tileid="185" duration="130"/>
      <frame tileid="209" duration="130"/>
    </animation>
  </tile>
  <tile id="159" type="bone_chandelier">
    <animation>
      <frame tileid="159" duration="130"/>
      <frame tileid="182" duration="130"/>
      <frame tileid="186" duration="130"/>
      <frame tileid="210" duration="130"/>
    </animation>
  </tile>
  <tile id="160" type="giants_skull"/>
  <tile id="161" type="giants_skull"/>
  <tile id="162" type="giants_skull"/>
  <tile id="163" type="giants_skull"/>
  <tile id="164" type="giants_skull"/>
  <tile id="165" type="giants_skull"/>
  <tile id="166" type="giants_skull"/>
  <tile id="167" type="giants_skull"/>
  <tile id="168" type="giants_skull"/>
  <tile id="169" type="giants_skull"/>
  <tile id="170" type="moonlight"/>
  <tile id="171" type="moonlight"/>
  <tile id="172" type="moonlight"/>
  <tile id="173" type="moonlight"/>
  <tile id="174" type="moonlight"/>
  <tile id="175" type="long_roots"/>
  <tile id="176" type="long_roots"/>
  <tile id="177" type="long_roots"/>
  <tile id="178" type="long_roots"/>
  <tile id="187" type="candles">
    <properties>
      <property name="name_es" value="Velas"/>
    </properties>
    <animation>
      <frame tileid="187" duration="130"/>
      <frame tileid="219" duration="130"/>
      <frame tileid="366" duration="130"/>
      <frame tileid="378" duration="130"/>
    </animation>
  </tile>
  <tile id="188" type="bone_chandelier">
    <animation>
      <frame tileid="188" duration="130"/>
      <frame tileid="211" duration="130"/>
      <frame tileid="215" duration="130"/>
      <frame tileid="239" duration="130"/>
    </animation>
  </tile>
  <tile id="189" type="bone_chandelier">
    <animation>
      <frame tileid="189" duration="130"/>
      <frame tileid="212" duration="130"/>
      <frame tileid="216" duration="130"/>
      <frame tileid="240" duration="130"/>
    </animation>
  </tile>
  <tile id="190" type="bone_chandelier">
    <animation>
      <frame tileid="190" duration="130"/>
      <frame tileid="213" duration="130"/>
      <frame tileid="217" duration="130"/>
      <frame tileid="241" duration="130"/>
    </animation>
  </tile>
  <tile id="191" type="bone_chandelier">
    <animation>
      <frame tileid="191" duration="130"/>
      <frame tileid="214" duration="130"/>
      <frame tileid="218" duration="130"/>
      <frame tileid="242" duration="130"/>
    </animation>
  </tile>
  <tile id="192" type="giants_skull"/>
  <tile id="193" type="giants_skull"/>
  <tile id="194" type="giants_skull"/>
  <tile id="195" type="giants_skull"/>
  <tile id="196" type="giants_skull"/>
  <tile id="197" type="giants_skull"/>
  <tile id="198" type="giants_skull"/>
  <tile id="199" type="giants_skull"/>
  <tile id="200" type="giants_skull"/>
  <tile id="201" type="giants_skull"/>
  <tile id="202" type="moonlight"/>
  <tile id="203" type="moonlight"/>
  <tile id="204" type="moonlight"/>
  <tile id="205" type="moonlight"/>
  <tile id="206" type="moonlight"/>
  <tile id="220" type="bone_chandelier">
    <animation>
      <frame tileid="220" duration="130"/>
      <frame tileid="243" duration="130"/>
      <frame tileid="247" duration="130"/>
      <frame tileid="271" duration="130"/>
    </animation>
  </tile>
  <tile id="221" type="bone_chandelier">
    <animation>
      <frame tileid="221" duration="130"/>
      <frame tileid="244" duration="130"/>
      <frame tileid="248" duration="130"/>
      <frame tileid="272" duration="130"/>
    </animation>
  </tile>
  <tile id="222" type="bone_chandelier">
    <animation>
      <frame tileid="222" duration="130"/>
      <frame tileid="245" duration="130"/>
      <frame tileid="249" duration="130"/>
      <frame tileid="273" duration="130"/>
    </animation>
  </tile>
  <tile id="223" type="bone_chandelier">
    <animation>
      <frame tileid="223" duration="130"/>
      <frame tileid="246" duration="130"/>
      <frame tileid="250" duration="130"/>
      <frame tileid="274" duration="130"/>
    </animation>
  </tile>
  <tile id="224" type="giants_skull"/>
  <tile id="225" type="giants_skull"/>
  <tile id="226" type="giants_skull"/>
  <tile id="227" type="giants_skull"/>
  <tile id="228" type="giants_skull"/>
  <tile id="229" type="giants_skull"/>
  <tile id="230" type="giants_skull"/>
  <tile id="231" type="giants_skull"/>
  <tile id="232" type="giants_skull"/>
  <tile id="233" type="giants_skull"/>
  <tile id="234" type="moonlight"/>
  <tile id="235" type="moonlight"/>
  <tile id="236" type="moonlight"/>
  <tile id="237" type="moonlight"/>
  <tile id="238" type="moonlight"/>
  <tile id="251" type="shrine">
    <properties>
      <property name="name_es" value="Capilla"/>
    </properties>
    <animation>
      <frame tileid="251" duration="130"/>
      <frame tileid="266" duration="130"/>
      <frame tileid="275" duration="130"/>
      <frame tileid="278" duration="130"/>
    </animation>
  </tile>
  <tile id="252" type="shrine">
    <animation>
      <frame tileid="252" duration="130"/>
      <frame tileid="267" duration="130"/>
      <frame tileid="276" duration="130"/>
      <frame tileid="279" duration="130"/>
    </animation>
  </tile>
  <tile id="253" type="shrine">
    <animation>
      <frame tileid="253" duration="130"/>
      <frame tileid="268" duration="130"/>
      <frame tileid="277" duration="130"/>
      <frame tileid="280" duration="130"/>
    </animation>
  </tile>
  <tile id="256" type="giants_skull"/>
  <tile id="257" type="giants_skull"/>
  <tile id="258" type="giants_skull"/>
  <tile id="259" type="giants_skull"/>
  <tile id="260" type="giants_skull"/>
  <tile id="261" type="giants_skull"/>
  <tile id="262" type="giants_skull"/>
  <tile id="263" type="giants_skull"/>
  <tile id="264" type="giants_skull"/>
  <tile id="265" type="giants_skull"/>
  <tile id="283" type="shrine">
    <animation>
      <frame tileid="283" duration="130"/>
      <frame tileid="298" duration="130"/>
      <frame tileid="307" duration="130"/>
      <frame tileid="310" duration="130"/>
    </animation>
  </tile>
  <tile id="284" type="shrine">
    <animation>
      <frame tileid="284" duration="130"/>
      <frame tileid="299" duration="130"/>
      <frame tileid="308" duration="130"/>
      <frame tileid="311" duration="130"/>
    </animation>
  </tile>
  <tile id="285" type="shrine">
    <animation>
      <frame tileid="285" duration="130"/>
      <frame tileid="300" duration="130"/>
      <frame tileid="309" duration="130"/>
      <frame tileid="312" duration="130"/>
    </animation>
  </tile>
  <tile id="288" type="giants_skull"/>
  <tile id="289" type="giants_skull"/>
  <tile id="290" type="giants_skull"/>
  <tile id="291" type="giants_skull"/>
  <tile id="292" type="giants_skull"/>
  <tile id="293" type="giants_skull"/>
  <tile id="294" type="giants_skull"/>
  <tile id="295" type="giants_skull"/>
  <tile id="296" type="giants_skull"/>
  <tile id="297" type="giants_skull"/>
  <tile id="303" type="roots">
    <properties>
      <property name="name_es" value="Raíces"/>
    </properties>
  </tile>
  <tile id="304" type="roots"/>
  <tile id="305" type="urns">
    <properties>
      <property name="name_es" value="Urnas"/>
    </properties>
  </tile>
  <tile id="306" type="urns"/>
  <tile id="315" type="shrine">
    <animation>
      <frame tileid="315" duration="130"/>
      <frame tileid="330" duration="130"/>
      <frame tileid="339" duration="130"/>
      <frame tileid="342" duration="130"/>
    </animation>
  </tile>
  <tile id="316" type="shrine">
    <animation>
      <frame tileid="316" duration="130"/>
      <frame tileid="331" duration="130"/>
      <frame tileid="340" duration="130"/>
      <frame tileid="343" duration="130"/>
    </animation>
  </tile>
  <tile id="317" type="shrine">
    <animation>
      <frame tileid="317" duration="130"/>
      <frame tileid="332" duration="130"/>
      <frame tileid="341" duration="130"/>
      <frame tileid="344" duration="130"/>
    </animation>
  </tile>
  <tile id="320" type="gibbet">
    <properties>
      <property name="name_es" value="Jaula"/>
    </properties>
  </tile>
  <tile id="321" type="gibbet"/>
  <tile id="322" type="gibbet"/>
  <tile id="323" type="skull_mound">
    <properties>
      <property name="name_es" value="Túmulo de calaveras"/>
    </properties>
  </tile>
  <tile id="324" type="skull_mound"/>
  <tile id="325" type="skull_mound"/>
  <tile id="326" type="skull_mound"/>
  <tile id="327" type="skull_mound"/>
  <tile id="328" type="pillar_shaft">
    <properties>
      <property name="name_es" value="Fuste"/>
    </properties>
  </tile>
  <tile id="329" type="pillar_shaft"/>
  <tile id="335" type="roots"/>
  <tile id="336" type="roots"/>
  <tile id="337" type="urns"/>
  <tile id="338" type="urns"/>
  <tile id="347" type="bone_heap">
    <properties>
      <property name="name_es" value="Montón de huesos"/>
    </properties>
  </tile>
  <tile id="348" type="bone_heap"/>
  <tile id="349" type="bone_heap"/>
  <tile id="350" type="left_cobweb">
    <properties>
      <property name="name_es" value="Telaraña izquierda"/>
    </properties>
  </tile>
  <tile id="351" type="left_cobweb"/>
  <tile id="352" type="gibbet"/>
  <tile id="353" type="gibbet"/>
  <tile id="354" type="gibbet"/>
  <tile id="355" type="skull_mound"/>
  <tile id="356" type="skull_mound"/>
  <tile id="357" type="skull_mound"/>
  <tile id="358" type="skull_mound"/>
  <tile id="359" type="skull_mound"/>
  <tile id="360" type="sarcophagus">
    <properties>
      <property name="name_es" value="Sarcófago"/>
    </properties>
  </tile>
  <tile id="361" type="sarcophagus"/>
  <tile id="362" type="sarcophagus"/>
  <tile id="363" type="sarcophagus"/>
  <tile id="364" type="right_cobweb">
    <properties>
      <property name="name_es" value="Telaraña derecha"/>
    </properties>
  </tile>
  <tile id="365" type="right_cobweb"/>
  <tile id="367" type="roots"/>
  <tile id="368" type="roots"/>
  <tile id="369" type="skeleton_niche">
    <properties>
      <property name="name_es" value="Nicho con esqueleto"/>
    </properties>
  </tile>
  <tile id="370" type="skeleton_niche"/>
  <tile id="371" type="skeleton_niche"/>
  <tile id="372" type="shroud_niche">
    <properties>
      <property name="name_es" value="Nicho con mortaja"/>
    </properties>
  </tile>
  <tile id="373" type="shroud_niche"/>
  <tile id="374" type="shroud_niche"/>
  <tile id="375" type="skull_niche">
    <properties>
      <property name="name_es" value="Nicho con calaveras"/>
    </properties>
  </tile>
  <tile id="376" type="skull_niche"/>
  <tile id="377" type="skull_niche"/>
  <tile id="379" type="bone_heap"/>
  <tile id="380" type="bone_heap"/>
  <tile id="381" type="bone_heap"/>
  <tile id="382" type="left_cobweb"/>
  <tile id="383" type="left_cobweb"/>
  <tile id="384" type="gibbet"/>
  <tile id="385" type="gibbet"/>
  <tile id="386" type="gibbet"/>
  <tile id="387" type="skull_mound"/>
  <tile id="388" type="skull_mound"/>
  <tile id="389" type="skull_mound"/>
  <tile id="390" type="skull_mound"/>
  <tile id="391" type="skull_mound"/>
  <tile id="392" type="sarcophagus"/>
  <tile id="393" type="sarcophagus"/>
  <tile id="394" type="sarcophagus"/>
  <tile id="395" type="sarcophagus"/>
  <tile id="396" type="right_cobweb"/>
  <tile id="397" type="right_cobweb"/>
  <tile id="398" type="pillar_base">
    <properties>
      <property name="name_es" value="Basa"/>
    </properties>
  </tile>
  <tile id="399" type="pillar_base"/>
  <tile id="400" type="bones">
    <properties>
      <property name="name_es" value="Huesos"/>
    </properties>
  </tile>
  <tile id="401" type="bones"/>
  <tile id="402" type="chain">
    <properties>
      <property name="name_es" value="Cadena"/>
    </properties>
  </tile>
  <tile id="403" type="back_wall">
    <properties>
      <property name="name_es" value="Muro de fondo"/>
    </properties>
  </tile>
  <tile id="404" type="back_wall"/>
  <tile id="405" type="back_wall"/>
  <tile id="406" type="back_wall"/>
  <tile id="407" type="abyss">
    <properties>
      <property name="name_es" value="Abismo"/>
    </properties>
  </tile>
  <tile id="439" type="abyss"/>
  <tile id="471" type="abyss"/>
  <tile id="503" type="abyss"/>
</tileset>
