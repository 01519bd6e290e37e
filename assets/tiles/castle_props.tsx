<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="castle_props" tilewidth="16" tileheight="16" tilecount="768" columns="32">
  <image source="castle_props.png" width="512" height="384"/>
  <tile id="0" type="rose_window">
    <properties>
      <property name="name_es" value="Rosetón"/>
    </properties>
  </tile>
  <tile id="1" type="rose_window"/>
  <tile id="2" type="rose_window"/>
  <tile id="3" type="rose_window"/>
  <tile id="4" type="rose_window"/>
  <tile id="5" type="rose_window"/>
  <tile id="6" type="rose_window"/>
  <tile id="7" type="rose_window"/>
  <tile id="8" type="stained_window">
    <properties>
      <property name="name_es" value="Vidriera"/>
    </properties>
  </tile>
  <tile id="9" type="stained_window"/>
  <tile id="10" type="stained_window"/>
  <tile id="11" type="left_drape">
    <properties>
      <property name="name_es" value="Cortina izquierda"/>
    </properties>
  </tile>
  <tile id="12" type="left_drape"/>
  <tile id="13" type="left_drape"/>
  <tile id="14" type="right_drape">
    <properties>
      <property name="name_es" value="Cortina derecha"/>
    </properties>
  </tile>
  <tile id="15" type="right_drape"/>
  <tile id="16" type="right_drape"/>
  <tile id="17" type="door">
    <properties>
      <property name="name_es" value="Puerta"/>
    </properties>
  </tile>
  <tile id="18" type="door"/>
  <tile id="19" type="door"/>
  <tile id="20" type="door"/>
  <tile id="21" type="cell">
    <properties>
      <property name="name_es" value="Celda"/>
    </properties>
  </tile>
  <tile id="22" type="cell"/>
  <tile id="23" type="cell"/>
  <tile id="24" type="cell"/>
  <tile id="25" type="throne">
    <properties>
      <property name="name_es" value="Trono"/>
    </properties>
  </tile>
  <tile id="26" type="throne"/>
  <tile id="27" type="throne"/>
  <tile id="28" type="throne"/>
  <tile id="29" type="alcove">
    <properties>
      <property name="name_es" value="Hornacina"/>
    </properties>
  </tile>
  <tile id="30" type="alcove"/>
  <tile id="31" type="alcove"/>
  <tile id="32" type="rose_window"/>
  <tile id="33" type="rose_window"/>
  <tile id="34" type="rose_window"/>
  <tile id="35" type="rose_window"/>
  <tile id="36" type="rose_window"/>
  <tile id="37" type="rose_window"/>
  <tile id="38" type="rose_window"/>
  <tile id="39" type="rose_window"/>
  <tile id="40" type="stained_window"/>
  <tile id="41" type="stained_window"/>
  <tile id="42" type="stained_window"/>
  <tile id="43" type="left_drape"/>
  <tile id="44" type="left_drape"/>
  <tile id="45" type="left_drape"/>
  <tile id="46" type="right_drape"/>
  <tile id="47" type="right_drape"/>
  <tile id="48" type="right_drape"/>
  <tile id="49" type="door"/>
  <tile id="50" type="door"/>
  <tile id="51" type="door"/>
  <tile id="52" type="door"/>
  <tile id="53" type="cell"/>
  <tile id="54" type="cell"/>
  <tile id="55" type="cell"/>
  <tile id="56" type="cell"/>
  <tile id="57" type="throne"/>
  <tile id="58" type="throne"/>
  <tile id="59" type="throne"/>
  <tile id="60" type="throne"/>
  <tile id="61" type="alcove"/>
  <tile id="62" type="alcove"/>
  <tile id="63" type="alcove"/>
  <tile id="64" type="rose_window"/>
  <tile id="65" type="rose_window"/>
  <tile id="66" type="rose_window"/>
  <tile id="67" type="rose_window"/>
  <tile id="68" type="rose_window"/>
  <tile id="69" type="rose_window"/>
  <tile id="70" type="rose_window"/>
  <tile id="71" type="rose_window"/>
  <tile id="72" type="stained_window"/>
  <tile id="73" type="stained_window"/>
  <tile id="74" type="stained_window"/>
  <tile id="75" type="left_drape"/>
  <tile id="76" type="left_drape"/>
  <tile id="77" type="left_drape"/>
  <tile id="78" type="right_drape"/>
  <tile id="79" type="right_drape"/>
  <tile id="80" type="right_drape"/>
  <tile id="81" type="door"/>
  <tile id="82" type="door"/>
  <tile id="83" type="door"/>
  <tile id="84" type="door"/>
  <tile id="85" type="cell"/>
  <tile id="86" type="cell"/>
  <tile id="87" type="cell"/>
  <tile id="88" type="cell"/>
  <tile id="89" type="throne"/>
  <tile id="90" type="throne"/>
  <tile id="91" type="throne"/>
  <tile id="92" type="throne"/>
  <tile id="93" type="alcove"/>
  <tile id="94" type="alcove"/>
  <tile id="95" type="alcove"/>
  <tile id="96" type="rose_window"/>
  <tile id="97" type="rose_window"/>
  <tile id="98" type="rose_window"/>
  <tile id="99" type="rose_window"/>
  <tile id="100" type="rose_window"/>
  <tile id="101" type="rose_window"/>
  <tile id="102" type="rose_window"/>
  <tile id="103" type="rose_window"/>
  <tile id="104" type="stained_window"/>
  <tile id="105" type="stained_window"/>
  <tile id="106" type="stained_window"/>
  <tile id="107" type="left_drape"/>
  <tile id="108" type="left_drape"/>
  <tile id="109" type="left_drape"/>
  <tile id="110" type="right_drape"/>
  <tile id="111" type="right_drape"/>
  <tile id="112" type="right_drape"/>
  <tile id="113" type="door"/>
  <tile id="114" type="door"/>
  <tile id="115" type="door"/>
  <tile id="116" type="door"/>
  <tile id="117" type="cell"/>
  <tile id="118" type="cell"/>
  <tile id="119" type="cell"/>
  <tile id="120" type="cell"/>
  <tile id="121" type="throne"/>
  <tile id="122" type="throne"/>
  <tile id="123" type="throne"/>
  <tile id="124" type="throne"/>
  <tile id="125" type="alcove"/>
  <tile id="126" type="alcove"/>
  <tile id="127" type="alcove"/>
  <tile id="128" type="rose_window"/>
  <tile id="129" type="rose_window"/>
  <tile id="130" type="rose_window"/>
  <tile id="131" type="rose_window"/>
  <tile id="132" type="rose_window"/>
  <tile id="133" type="rose_window"/>
  <tile id="134" type="rose_window"/>
  <tile id="135" type="rose_window"/>
  <tile id="136" type="stained_window"/>
  <tile id="137" type="stained_window"/>
  <tile id="138" type="stained_window"/>
  <tile id="139" type="left_drape"/>
  <tile id="140" type="left_drape"/>
  <tile id="141" type="left_drape"/>
  <tile id="142" type="right_drape"/>
  <tile id="143" type="right_drape"/>
  <tile id="144" type="right_drape"/>
  <tile id="145" type="door"/>
  <tile id="146" type="door"/>
  <tile id="147" type="door"/>
  <tile id="148" type="door"/>
  <tile id="149" type="cell"/>
  <tile id="150" type="cell"/>
  <tile id="151" type="cell"/>
  <tile id="152" type="cell"/>
  <tile id="153" type="throne"/>
  <tile id="154" type="throne"/>
  <tile id="155" type="throne"/>
  <tile id="156" type="throne"/>
  <tile id="157" type="alcove"/>
  <tile id="158" type="alcove"/>
  <tile id="159" type="alcove"/>
  <tile id="160" type="rose_window"/>
  <tile id="161" type="rose_window"/>
  <tile id="162" type="rose_window"/>
  <tile id="163" type="rose_window"/>
  <tile id="164" type="rose_window"/>
  <tile id="165" type="rose_window"/>
  <tile id="166" type="rose_window"/>
  <tile id="167" type="rose_window"/>
  <tile id="168" type="stained_window"/>
  <tile id="169" type="stained_window"/>
  <tile id="170" type="stained_window"/>
  <tile id="171" type="left_drape"/>
  <tile id="172" type="left_drape"/>
  <tile id="173" type="left_drape"/>
  <tile id="174" type="right_drape"/>
  <tile id="175" type="right_drape"/>
  <tile id="176" type="right_drape"/>
  <tile id="177" type="banner">
    <properties>
      <property name="name_es" value="Estandarte"/>
    </properties>
  </tile>
  <tile id="178" type="banner"/>
  <tile id="179" type="long_banner">
    <properties>
      <property name="name_es" value="Estandarte largo"/>
    </properties>
  </tile>
  <tile id="180" type="long_banner"/>
  <tile id="181" type="chandelier">
    <properties>
      <property name="name_es" value="Lámpara de araña"/>
    </properties>
    <animation>
      <frame tileid="181" duration="130"/>
      <frame tileid="186" duration="130"/>
      <frame tileid="232" duration="130"/>
      <frame tileid="256" duration="130"/>
    </animation>
  </tile>
  <tile id="182" type="chandelier">
    <animation>
      <frame tileid="182" duration="130"/>
      <frame tileid="187" duration="130"/>
      <frame tileid="233" duration="130"/>
      <frame tileid="257" duration="130"/>
    </animation>
  </tile>
  <tile id="183" type="chandelier">
    <animation>
      <frame tileid="183" duration="130"/>
      <frame tileid="188" duration="130"/>
      <frame tileid="234" duration="130"/>
      <frame tileid="258" duration="130"/>
    </animation>
  </tile>
  <tile id="184" type="chandelier">
    <animation>
      <frame tileid="184" duration="130"/>
      <frame tileid="189" duration="130"/>
      <frame tileid="235" duration="130"/>
      <frame tileid="259" duration="130"/>
    </animation>
  </tile>
  <tile id="185" type="chandelier">
    <animation>
      <frame tileid="185" duration="130"/>
      <frame tileid="190" duration="130"/>
      <frame tileid="236" duration="130"/>
      <frame tileid="260" duration="130"/>
    </animation>
  </tile>
  <tile id="191" type="candles">
    <properties>
      <property name="name_es" value="Velas"/>
    </properties>
    <animation>
      <frame tileid="191" duration="130"/>
      <frame tileid="200" duration="130"/>
      <frame tileid="201" duration="130"/>
      <frame tileid="202" duration="130"/>
    </animation>
  </tile>
  <tile id="192" type="rose_window"/>
  <tile id="193" type="rose_window"/>
  <tile id="194" type="rose_window"/>
  <tile id="195" type="rose_window"/>
  <tile id="196" type="rose_window"/>
  <tile id="197" type="rose_window"/>
  <tile id="198" type="rose_window"/>
  <tile id="199" type="rose_window"/>
  <tile id="203" type="left_drape"/>
  <tile id="204" type="left_drape"/>
  <tile id="205" type="left_drape"/>
  <tile id="206" type="right_drape"/>
  <tile id="207" type="right_drape"/>
  <tile id="208" type="right_drape"/>
  <tile id="209" type="banner"/>
  <tile id="210" type="banner"/>
  <tile id="211" type="long_banner"/>
  <tile id="212" type="long_banner"/>
  <tile id="213" type="chandelier">
    <animation>
      <frame tileid="213" duration="130"/>
      <frame tileid="218" duration="130"/>
      <frame tileid="264" duration="130"/>
      <frame tileid="288" duration="130"/>
    </animation>
  </tile>
  <tile id="214" type="chandelier">
    <animation>
      <frame tileid="214" duration="130"/>
      <frame tileid="219" duration="130"/>
      <frame tileid="265" duration="130"/>
      <frame tileid="289" duration="130"/>
    </animation>
  </tile>
  <tile id="215" type="chandelier">
    <animation>
      <frame tileid="215" duration="130"/>
      <frame tileid="220" duration="130"/>
      <frame tileid="266" duration="130"/>
      <frame tileid="290" duration="130"/>
    </animation>
  </tile>
  <tile id="216" type="chandelier">
    <animation>
      <frame tileid="216" duration="130"/>
      <frame tileid="221" duration="130"/>
      <frame tileid="267" duration="130"/>
      <frame tileid="291" duration="130"/>
    </animation>
  </tile>
  <tile id="217" type="chandelier">
    <animation>
      <frame tileid="217" duration="130"/>
      <frame tileid="222" duration="130"/>
      <frame tileid="268" duration="130"/>
      <frame tileid="292" duration="130"/>
    </animation>
  </tile>
  <tile id="223" type="chain">
    <properties>
      <property name="name_es" value="Cadena"/>
    </properties>
  </tile>
  <tile id="224" type="rose_window"/>
  <tile id="225" type="rose_window"/>
  <tile id="226" type="rose_window"/>
  <tile id="227" type="rose_window"/>
  <tile id="228" type="rose_window"/>
  <tile id="229" type="rose_window"/>
  <tile id="230" type="rose_window"/>
  <tile id="231" type="rose_window"/>
  <tile id="237" type="torch">
    <properties>
      <property name="name_es" value="Antorcha"/>
    </properties>
    <animation>
      <frame tileid="237" duration="130"/>
      <frame tileid="277" duration="130"/>
      <frame tileid="281" duration="130"/>
      <frame tileid="325" duration="130"/>
    </animation>
  </tile>
  <tile id="238" type="torch">
    <animation>
      <frame tileid="238" duration="130"/>
      <frame tileid="278" duration="130"/>
      <frame tileid="282" duration="130"/>
      <frame tileid="326" duration="130"/>
    </animation>
  </tile>
  <tile id="239" type="torch">
    <animation>
      <frame tileid="239" duration="130"/>
      <frame tileid="279" duration="130"/>
      <frame tileid="283" duration="130"/>
      <frame tileid="327" duration="130"/>
    </animation>
  </tile>
  <tile id="240" type="torch">
    <animation>
      <frame tileid="240" duration="130"/>
      <frame tileid="280" duration="130"/>
      <frame tileid="284" duration="130"/>
      <frame tileid="328" duration="130"/>
    </animation>
  </tile>
  <tile id="241" type="banner"/>
  <tile id="242" type="banner"/>
  <tile id="243" type="long_banner"/>
  <tile id="244" type="long_banner"/>
  <tile id="245" type="chandelier">
    <animation>
      <frame tileid="245" duration="130"/>
      <frame tileid="250" duration="130"/>
      <frame tileid="296" duration="130"/>
      <frame tileid="320" duration="130"/>
    </animation>
  </tile>
  <tile id="246" type="chandelier">
    <animation>
      <frame tileid="246" duration="130"/>
      <frame tileid="251" duration="130"/>
      <frame tileid="297" duration="130"/>
      <frame tileid="321" duration="130"/>
    </animation>
  </tile>
  <tile id="247" type="chandelier">
    <animation>
      <frame tileid="247" duration="130"/>
      <frame tileid="252" duration="130"/>
      <frame tileid="298" duration="130"/>
      <frame tileid="322" duration="130"/>
    </animation>
  </tile>
  <tile id="248" type="chandelier">
    <animation>
      <frame tileid="248" duration="130"/>
      <frame tileid="253" duration="130"/>
      <frame tileid="299" duration="130"/>
      <frame tileid="323" duration="130"/>
    </animation>
  </tile>
  <tile id="249" type="chandelier">
    <animation>
      <frame tileid="249" duration="130"/>
      <frame tileid="254" duration="130"/>
      <frame tileid="300" duration="130"/>
      <frame tileid="324" duration="130"/>
    </animation>
  </tile>
  <tile id="255" type="hook">
    <properties>
      <property name="name_es" value="Gancho"/>
    </properties>
  </tile>
  <tile id="261" type="bone_heap">
    <properties>
      <property name="name_es" value="Montón de huesos"/>
    </properties>
  </tile>
  <tile id="262" type="bone_heap"/>
  <tile id="263" type="bone_heap"/>
  <tile id="269" type="torch">
    <animation>
      <frame tileid="269" duration="130"/>
      <frame tileid="309" duration="130"/>
      <frame tileid="313" duration="130"/>
      <frame tileid="357" duration="130"/>
    </animation>
  </tile>
  <tile id="270" type="torch">
    <animation>
      <frame tileid="270" duration="130"/>
      <frame tileid="310" duration="130"/>
      <frame tileid="314" duration="130"/>
      <frame tileid="358" duration="130"/>
    </animation>
  </tile>
  <tile id="271" type="torch">
    <animation>
      <frame tileid="271" duration="130"/>
      <frame tileid="311" duration="130"/>
      <frame tileid="315" duration="130"/>
      <frame tileid="359" duration="130"/>
    </animation>
  </tile>
  <tile id="272" type="torch">
    <animation>
      <frame tileid="272" duration="130"/>
      <frame tileid="312" duration="130"/>
      <frame tileid="316" duration="130"/>
      <frame tileid="360" duration="130"/>
    </animation>
  </tile>
  <tile id="273" type="banner"/>
  <tile id="274" type="banner"/>
  <tile id="275" type="long_banner"/>
  <tile id="276" type="long_banner"/>
  <tile id="285" type="candelabrum">
    <properties>
      <property name="name_es" value="Candelabro"/>
    </properties>
    <animation>
      <frame tileid="285" duration="130"/>
      <frame tileid="305" duration="130"/>
      <frame tileid="329" duration="130"/>
      <frame tileid="331" duration="130"/>
    </animation>
  </tile>
  <tile id="286" type="candelabrum">
    <animation>
      <frame tileid="286" duration="130"/>
      <frame tileid="306" duration="130"/>
      <frame tileid="330" duration="130"/>
      <frame tileid="332" duration="130"/>
    </animation>
  </tile>
  <tile id="287" type="corbel">
    <properties>
      <property name="name_es" value="Ménsula"/>
    </properties>
  </tile>
  <tile id="293" type="bone_heap"/>
  <tile id="294" type="bone_heap"/>
  <tile id="295" type="bone_heap"/>
  <tile id="301" type="torch">
    <animation>
      <frame tileid="301" duration="130"/>
      <frame tileid="341" duration="130"/>
      <frame tileid="345" duration="130"/>
      <frame tileid="389" duration="130"/>
    </animation>
  </tile>
  <tile id="302" type="torch">
    <animation>
      <frame tileid="302" duration="130"/>
      <frame tileid="342" duration="130"/>
      <frame tileid="346" duration="130"/>
      <frame tileid="390" duration="130"/>
    </animation>
  </tile>
  <tile id="303" type="torch">
    <animation>
      <frame tileid="303" duration="130"/>
      <frame tileid="343" duration="130"/>
      <frame tileid="347" duration="130"/>
      <frame tileid="391" duration="130"/>
    </animation>
  </tile>
  <tile id="304" type="torch">
    <animation>
      <frame tileid="304" duration="130"/>
      <frame tileid="344" duration="130"/>
      <frame tileid="348" duration="130"/>
      <frame tileid="392" duration="130"/>
    </animation>
  </tile>
  <tile id="307" type="long_banner"/>
  <tile id="308" type="long_banner"/>
  <tile id="317" type="candelabrum">
    <animation>
      <frame tileid="317" duration="130"/>
      <frame tileid="337" duration="130"/>
      <frame tileid="361" duration="130"/>
      <frame tileid="363" duration="130"/>
    </animation>
  </tile>
  <tile id="318" type="candelabrum">
    <animation>
      <frame tileid="318" duration="130"/>
      <frame tileid="338" duration="130"/>
      <frame tileid="362" duration="130"/>
      <frame tileid="364" duration="130"/>
    </animation>
  </tile>
  <tile id="319" type="back_wall">
    <properties>
      <property name="name_es" value="Muro de fondo"/>
    </properties>
  </tile>
  <tile id="333" type="gibbet">
    <properties>
      <property name="name_es" value="Jaula"/>
    </properties>
  </tile>
  <tile id="334" type="gibbet"/>
  <tile id="335" type="gibbet"/>
  <tile id="336" type="back_wall"/>
  <tile id="339" type="long_banner"/>
  <tile id="340" type="long_banner"/>
  <tile id="349" type="candelabrum">
    <animation>
      <frame tileid="349" duration="130"/>
      <frame tileid="369" duration="130"/>
      <frame tileid="393" duration="130"/>
      <frame tileid="395" duration="130"/>
    </animation>
  </tile>
  <tile id="350" type="candelabrum">
    <animation>
      <frame tileid="350" duration="130"/>
      <frame tileid="370" duration="130"/>
      <frame tileid="394" duration="130"/>
      <frame tileid="396" duration="130"/>
    </animation>
  </tile>
  <tile id="351" type="back_wall"/>
  <tile id="352" type="pillar_capital">
    <properties>
      <property name="name_es" value="Capitel"/>
    </properties>
  </tile>
  <tile id="353" type="pillar_capital"/>
  <tile id="354" type="pillar_shaft">
    <properties>
      <property name="name_es" value="Fuste"/>
    </properties>
  </tile>
  <tile id="355" type="pillar_shaft"/>
  <tile id="356" type="back_wall"/>
  <tile id="365" type="gibbet"/>
  <tile id="366" type="gibbet"/>
  <tile id="367" type="gibbet"/>
  <tile id="368" type="abyss">
    <properties>
      <property name="name_es" value="Abismo"/>
    </properties>
  </tile>
  <tile id="371" type="pillar_base">
    <properties>
      <property name="name_es" value="Basa"/>
    </properties>
  </tile>
  <tile id="372" type="pillar_base"/>
  <tile id="373" type="left_cobweb">
    <properties>
      <property name="name_es" value="Telaraña izquierda"/>
    </properties>
  </tile>
  <tile id="374" type="left_cobweb"/>
  <tile id="375" type="right_cobweb">
    <properties>
      <property name="name_es" value="Telaraña derecha"/>
    </properties>
  </tile>
  <tile id="376" type="right_cobweb"/>
  <tile id="377" type="traceried_arch">
    <properties>
      <property name="name_es" value="Arco con tracería"/>
    </properties>
  </tile>
  <tile id="378" type="traceried_arch"/>
  <tile id="379" type="traceried_arch"/>
  <tile id="380" type="knights_arch">
    <properties>
      <property name="name_es" value="Arco del caballero"/>
    </properties>
  </tile>
  <tile id="381" type="knights_arch"/>
  <tile id="382" type="knights_arch"/>
  <tile id="384" type="relic_arch">
    <properties>
      <property name="name_es" value="Arco de las reliquias"/>
    </properties>
  </tile>
  <tile id="385" type="relic_arch"/>
  <tile id="386" type="relic_arch"/>
  <tile id="387" type="coat_of_arms">
    <properties>
      <property name="name_es" value="Escudo de armas"/>
    </properties>
  </tile>
  <tile id="388" type="coat_of_arms"/>
  <tile id="397" type="gibbet"/>
  <tile id="398" type="gibbet"/>
  <tile id="399" type="gibbet"/>
  <tile id="400" type="abyss"/>
  <tile id="401" type="walled_up_bones">
    <properties>
      <property name="name_es" value="Huesos emparedados"/>
    </properties>
  </tile>
  <tile id="402" type="walled_up_bones"/>
  <tile id="403" type="walled_up_bones"/>
  <tile id="405" type="left_cobweb"/>
  <tile id="406" type="left_cobweb"/>
  <tile id="407" type="right_cobweb"/>
  <tile id="408" type="right_cobweb"/>
  <tile id="409" type="traceried_arch"/>
  <tile id="410" type="traceried_arch"/>
  <tile id="411" type="traceried_arch"/>
  <tile id="412" type="knights_arch"/>
  <tile id="413" type="knights_arch"/>
  <tile id="414" type="knights_arch"/>
  <tile id="416" type="relic_arch"/>
  <tile id="417" type="relic_arch"/>
  <tile id="418" type="relic_arch"/>
  <tile id="419" type="coat_of_arms"/>
  <tile id="420" type="coat_of_arms"/>
  <tile id="421" type="oculus">
    <properties>
      <property name="name_es" value="Óculo"/>
    </properties>
  </tile>
  <tile id="422" type="oculus"/>
  <tile id="423" type="oculus"/>
  <tile id="424" type="furnace_vault">
    <properties>
      <property name="name_es" value="Bóveda con horno"/>
    </properties>
  </tile>
  <tile id="425" type="furnace_vault"/>
  <tile id="426" type="furnace_vault"/>
  <tile id="427" type="charnel_vault">
    <properties>
      <property name="name_es" value="Bóveda con calaveras"/>
    </properties>
  </tile>
  <tile id="428" type="charnel_vault"/>
  <tile id="429" type="charnel_vault"/>
  <tile id="432" type="abyss"/>
  <tile id="433" type="walled_up_bones"/>
  <tile id="434" type="walled_up_bones"/>
  <tile id="435" type="walled_up_bones"/>
  <tile id="436" type="cask_vault">
    <properties>
      <property name="name_es" value="Bóveda con toneles"/>
    </properties>
  </tile>
  <tile id="437" type="cask_vault"/>
  <tile id="438" type="cask_vault"/>
  <tile id="441" type="traceried_arch"/>
  <tile id="442" type="traceried_arch"/>
  <tile id="443" type="traceried_arch"/>
  <tile id="444" type="knights_arch"/>
  <tile id="445" type="knights_arch"/>
  <tile id="446" type="knights_arch"/>
  <tile id="448" type="relic_arch"/>
  <tile id="449" type="relic_arch"/>
  <tile id="450" type="relic_arch"/>
  <tile id="453" type="oculus"/>
  <tile id="454" type="oculus"/>
  <tile id="455" type="oculus"/>
  <tile id="456" type="furnace_vault"/>
  <tile id="457" type="furnace_vault"/>
  <tile id="458" type="furnace_vault"/>
  <tile id="459" type="charnel_vault"/>
  <tile id="460" type="charnel_vault"/>
  <tile id="461" type="charnel_vault"/>
  <tile id="464" type="abyss"/>
  <tile id="468" type="cask_vault"/>
  <tile id="469" type="cask_vault"/>
  <tile id="470" type="cask_vault"/>
  <tile id="473" type="traceried_arch"/>
  <tile id="474" type="traceried_arch"/>
  <tile id="475" type="traceried_arch"/>
  <tile id="476" type="knights_arch"/>
  <tile id="477" type="knights_arch"/>
  <tile id="478" type="knights_arch"/>
  <tile id="480" type="relic_arch"/>
  <tile id="481" type="relic_arch"/>
  <tile id="482" type="relic_arch"/>
  <tile id="485" type="oculus"/>
  <tile id="486" type="oculus"/>
  <tile id="487" type="oculus"/>
</tileset>
