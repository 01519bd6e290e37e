<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cemetery_props" tilewidth="16" tileheight="16" tilecount="768" columns="32">
  <image source="cemetery_props.png" width="512" height="384"/>
  <tile id="0" type="great_tree">
    <properties>
      <property name="name_es" value="Árbol grande"/>
    </properties>
  </tile>
  <tile id="1" type="great_tree"/>
  <tile id="2" type="great_tree"/>
  <tile id="3" type="great_tree"/>
  <tile id="4" type="great_tree"/>
  <tile id="5" type="great_tree"/>
  <tile id="6" type="great_tree"/>
  <tile id="7" type="great_tree"/>
  <tile id="8" type="great_tree"/>
  <tile id="9" type="great_tree"/>
  <tile id="10" type="tree">
    <properties>
      <property name="name_es" value="Árbol"/>
    </properties>
  </tile>
  <tile id="11" type="tree"/>
  <tile id="12" type="tree"/>
  <tile id="13" type="tree"/>
  <tile id="14" type="tree"/>
  <tile id="15" type="tree"/>
  <tile id="16" type="tree"/>
  <tile id="17" type="sapling">
    <properties>
      <property name="name_es" value="Arbolillo"/>
    </properties>
  </tile>
  <tile id="18" type="sapling"/>
  <tile id="19" type="sapling"/>
  <tile id="20" type="sapling"/>
  <tile id="21" type="mausoleum">
    <properties>
      <property name="name_es" value="Mausoleo"/>
    </properties>
  </tile>
  <tile id="22" type="mausoleum"/>
  <tile id="23" type="mausoleum"/>
  <tile id="24" type="mausoleum"/>
  <tile id="25" type="mausoleum"/>
  <tile id="26" type="mausoleum"/>
  <tile id="27" type="ruined_arch">
    <properties>
      <property name="name_es" value="Arco en ruinas"/>
    </properties>
  </tile>
  <tile id="28" type="ruined_arch"/>
  <tile id="29" type="ruined_arch"/>
  <tile id="30" type="ruined_arch"/>
  <tile id="31" type="ruined_arch"/>
  <tile id="32" type="great_tree"/>
  <tile id="33" type="great_tree"/>
  <tile id="34" type="great_tree"/>
  <tile id="35" type="great_tree"/>
  <tile id="36" type="great_tree"/>
  <tile id="37" type="great_tree"/>
  <tile id="38" type="great_tree"/>
  <tile id="39" type="great_tree"/>
  <tile id="40" type="great_tree"/>
  <tile id="41" type="great_tree"/>
  <tile id="42" type="tree"/>
  <tile id="43" type="tree"/>
  <tile id="44" type="tree"/>
  <tile id="45" type="tree"/>
  <tile id="46" type="tree"/>
  <tile id="47" type="tree"/>
  <tile id="48" type="tree"/>
  <tile id="49" type="sapling"/>
  <tile id="50" type="sapling"/>
  <tile id="51" type="sapling"/>
  <tile id="52" type="sapling"/>
  <tile id="53" type="mausoleum"/>
  <tile id="54" type="mausoleum"/>
  <tile id="55" type="mausoleum"/>
  <tile id="56" type="mausoleum"/>
  <tile id="57" type="mausoleum"/>
  <tile id="58" type="mausoleum"/>
  <tile id="59" type="ruined_arch"/>
  <tile id="60" type="ruined_arch"/>
  <tile id="61" type="ruined_arch"/>
  <tile id="62" type="ruined_arch"/>
  <tile id="63" type="ruined_arch"/>
  <tile id="64" type="great_tree"/>
  <tile id="65" type="great_tree"/>
  <tile id="66" type="great_tree"/>
  <tile id="67" type="great_tree"/>
  <tile id="68" type="great_tree"/>
  <tile id="69" type="great_tree"/>
  <tile id="70" type="great_tree"/>
  <tile id="71" type="great_tree"/>
  <tile id="72" type="great_tree"/>
  <tile id="73" type="great_tree"/>
  <tile id="74" type="tree"/>
  <tile id="75" type="tree"/>
  <tile id="76" type="tree"/>
  <tile id="77" type="tree"/>
  <tile id="78" type="tree"/>
  <tile id="79" type="tree"/>
  <tile id="80" type="tree"/>
  <tile id="81" type="sapling"/>
  <tile id="82" type="sapling"/>
  <tile id="83" type="sapling"/>
  <tile id="84" type="sapling"/>
  <tile id="85" type="mausoleum"/>
  <tile id="86" type="mausoleum"/>
  <tile id="87" type="mausoleum"/>
  <tile id="88" type="mausoleum"/>
  <tile id="89" type="mausoleum"/>
  <tile id="90" type="mausoleum"/>
  <tile id="91" type="ruined_arch"/>
  <tile id="92" type="ruined_arch"/>
  <tile id="93" type="ruined_arch"/>
  <tile id="94" type="ruined_arch"/>
  <tile id="95" type="ruined_arch"/>
  <tile id="96" type="great_tree"/>
  <tile id="97" type="great_tree"/>
  <tile id="98" type="great_tree"/>
  <tile id="99" type="great_tree"/>
  <tile id="100" type="great_tree"/>
  <tile id="101" type="great_tree"/>
  <tile id="102" type="great_tree"/>
  <tile id="103" type="great_tree"/>
  <tile id="104" type="great_tree"/>
  <tile id="105" type="great_tree"/>
  <tile id="106" type="tree"/>
  <tile id="107" type="tree"/>
  <tile id="108" type="tree"/>
  <tile id="109" type="tree"/>
  <tile id="110" type="tree"/>
  <tile id="111" type="tree"/>
  <tile id="112" type="tree"/>
  <tile id="113" type="sapling"/>
  <tile id="114" type="sapling"/>
  <tile id="115" type="sapling"/>
  <tile id="116" type="sapling"/>
  <tile id="117" type="mausoleum"/>
  <tile id="118" type="mausoleum"/>
  <tile id="119" type="mausoleum"/>
  <tile id="120" type="mausoleum"/>
  <tile id="121" type="mausoleum"/>
  <tile id="122" type="mausoleum"/>
  <tile id="123" type="ruined_arch"/>
  <tile id="124" type="ruined_arch"/>
  <tile id="125" type="ruined_arch"/>
  <tile id="126" type="ruined_arch"/>
  <tile id="127" type="ruined_arch"/>
  <tile id="128" type="great_tree"/>
  <tile id="129" type="great_tree"/>
  <tile id="130" type="great_tree"/>
  <tile id="131" type="great_tree"/>
  <tile id="132" type="great_tree"/>
  <tile id="133" type="great_tree"/>
  <tile id="134" type="great_tree"/>
  <tile id="135" type="great_tree"/>
  <tile id="136" type="great_tree"/>
  <tile id="137" type="great_tree"/>
  <tile id="138" type="tree"/>
  <tile id="139" type="tree"/>
  <tile id="140" type="tree"/>
  <tile id="141" type="tree"/>
  <tile id="142" type="tree"/>
  <tile id="143" type="tree"/>
  <tile id="144" type="tree"/>
  <tile id="145" type="sapling"/>
  <tile id="146" type="sapling"/>
  <tile id="147" type="sapling"/>
  <tile id="148" type="sapling"/>
  <tile id="149" type="mausoleum"/>
  <tile id="150" type="mausoleum"/>
  <tile id="151" type="mausoleum"/>
  <tile id="152" type="mausoleum"/>
  <tile id="153" type="mausoleum"/>
  <tile id="154" type="mausoleum"/>
  <tile id="155" type="ruined_arch"/>
  <tile id="156" type="ruined_arch"/>
  <tile id="157" type="ruined_arch"/>
  <tile id="158" type="ruined_arch"/>
  <tile id="159" type="ruined_arch"/>
  <tile id="160" type="great_tree"/>
  <tile id="161" type="great_tree"/>
  <tile id="162" type="great_tree"/>
  <tile id="163" type="great_tree"/>
  <tile id="164" type="great_tree"/>
  <tile id="165" type="great_tree"/>
  <tile id="166" type="great_tree"/>
  <tile id="167" type="great_tree"/>
  <tile id="168" type="great_tree"/>
  <tile id="169" type="great_tree"/>
  <tile id="170" type="tree"/>
  <tile id="171" type="tree"/>
  <tile id="172" type="tree"/>
  <tile id="173" type="tree"/>
  <tile id="174" type="tree"/>
  <tile id="175" type="tree"/>
  <tile id="176" type="tree"/>
  <tile id="177" type="angel">
    <properties>
      <property name="name_es" value="Ángel"/>
    </properties>
  </tile>
  <tile id="178" type="angel"/>
  <tile id="179" type="angel"/>
  <tile id="180" type="angel"/>
  <tile id="181" type="mausoleum"/>
  <tile id="182" type="mausoleum"/>
  <tile id="183" type="mausoleum"/>
  <tile id="184" type="mausoleum"/>
  <tile id="185" type="mausoleum"/>
  <tile id="186" type="mausoleum"/>
  <tile id="187" type="ruined_arch"/>
  <tile id="188" type="ruined_arch"/>
  <tile id="189" type="ruined_arch"/>
  <tile id="190" type="ruined_arch"/>
  <tile id="191" type="ruined_arch"/>
  <tile id="192" type="great_tree"/>
  <tile id="193" type="great_tree"/>
  <tile id="194" type="great_tree"/>
  <tile id="195" type="great_tree"/>
  <tile id="196" type="great_tree"/>
  <tile id="197" type="great_tree"/>
  <tile id="198" type="great_tree"/>
  <tile id="199" type="great_tree"/>
  <tile id="200" type="great_tree"/>
  <tile id="201" type="great_tree"/>
  <tile id="202" type="tree"/>
  <tile id="203" type="tree"/>
  <tile id="204" type="tree"/>
  <tile id="205" type="tree"/>
  <tile id="206" type="tree"/>
  <tile id="207" type="tree"/>
  <tile id="208" type="tree"/>
  <tile id="209" type="angel"/>
  <tile id="210" type="angel"/>
  <tile id="211" type="angel"/>
  <tile id="212" type="angel"/>
  <tile id="213" type="mausoleum"/>
  <tile id="214" type="mausoleum"/>
  <tile id="215" type="mausoleum"/>
  <tile id="216" type="mausoleum"/>
  <tile id="217" type="mausoleum"/>
  <tile id="218" type="mausoleum"/>
  <tile id="219" type="round_headstone">
    <properties>
      <property name="name_es" value="Lápida redonda"/>
    </properties>
  </tile>
  <tile id="220" type="round_headstone"/>
  <tile id="221" type="pointed_headstone">
    <properties>
      <property name="name_es" value="Lápida ojival"/>
    </properties>
  </tile>
  <tile id="222" type="pointed_headstone"/>
  <tile id="223" type="gatepost">
    <properties>
      <property name="name_es" value="Poste de verja"/>
    </properties>
  </tile>
  <tile id="224" type="great_tree"/>
  <tile id="225" type="great_tree"/>
  <tile id="226" type="great_tree"/>
  <tile id="227" type="great_tree"/>
  <tile id="228" type="great_tree"/>
  <tile id="229" type="great_tree"/>
  <tile id="230" type="great_tree"/>
  <tile id="231" type="great_tree"/>
  <tile id="232" type="great_tree"/>
  <tile id="233" type="great_tree"/>
  <tile id="234" type="tree"/>
  <tile id="235" type="tree"/>
  <tile id="236" type="tree"/>
  <tile id="237" type="tree"/>
  <tile id="238" type="tree"/>
  <tile id="239" type="tree"/>
  <tile id="240" type="tree"/>
  <tile id="241" type="angel"/>
  <tile id="242" type="angel"/>
  <tile id="243" type="angel"/>
  <tile id="244" type="angel"/>
  <tile id="245" type="wide_headstone">
    <properties>
      <property name="name_es" value="Lápida ancha"/>
    </properties>
  </tile>
  <tile id="246" type="wide_headstone"/>
  <tile id="247" type="broken_headstone">
    <properties>
      <property name="name_es" value="Lápida rota"/>
    </properties>
  </tile>
  <tile id="248" type="broken_headstone"/>
  <tile id="249" type="ringed_cross">
    <properties>
      <property name="name_es" value="Cruz celta"/>
    </properties>
  </tile>
  <tile id="250" type="ringed_cross"/>
  <tile id="251" type="round_headstone"/>
  <tile id="252" type="round_headstone"/>
  <tile id="253" type="pointed_headstone"/>
  <tile id="254" type="pointed_headstone"/>
  <tile id="255" type="gatepost"/>
  <tile id="256" type="great_tree"/>
  <tile id="257" type="great_tree"/>
  <tile id="258" type="great_tree"/>
  <tile id="259" type="great_tree"/>
  <tile id="260" type="great_tree"/>
  <tile id="261" type="great_tree"/>
  <tile id="262" type="great_tree"/>
  <tile id="263" type="great_tree"/>
  <tile id="264" type="great_tree"/>
  <tile id="265" type="great_tree"/>
  <tile id="266" type="cross">
    <properties>
      <property name="name_es" value="Cruz"/>
    </properties>
  </tile>
  <tile id="267" type="cross"/>
  <tile id="268" type="fence">
    <properties>
      <property name="name_es" value="Verja"/>
    </properties>
  </tile>
  <tile id="269" type="fence"/>
  <tile id="270" type="fence"/>
  <tile id="271" type="candles">
    <properties>
      <property name="name_es" value="Velas"/>
    </properties>
    <animation>
      <frame tileid="271" duration="130"/>
      <frame tileid="272" duration="130"/>
      <frame tileid="286" duration="130"/>
      <frame tileid="303" duration="130"/>
    </animation>
  </tile>
  <tile id="273" type="angel"/>
  <tile id="274" type="angel"/>
  <tile id="275" type="angel"/>
  <tile id="276" type="angel"/>
  <tile id="277" type="wide_headstone"/>
  <tile id="278" type="wide_headstone"/>
  <tile id="279" type="broken_headstone"/>
  <tile id="280" type="broken_headstone"/>
  <tile id="281" type="ringed_cross"/>
  <tile id="282" type="ringed_cross"/>
  <tile id="283" type="broken_fence">
    <properties>
      <property name="name_es" value="Verja rota"/>
    </properties>
  </tile>
  <tile id="284" type="broken_fence"/>
  <tile id="285" type="broken_fence"/>
  <tile id="287" type="gatepost"/>
  <tile id="288" type="great_tree"/>
  <tile id="289" type="great_tree"/>
  <tile id="290" type="great_tree"/>
  <tile id="291" type="great_tree"/>
  <tile id="292" type="great_tree"/>
  <tile id="293" type="great_tree"/>
  <tile id="294" type="great_tree"/>
  <tile id="295" type="great_tree"/>
  <tile id="296" type="great_tree"/>
  <tile id="297" type="great_tree"/>
  <tile id="298" type="cross"/>
  <tile id="299" type="cross"/>
  <tile id="300" type="fence"/>
  <tile id="301" type="fence"/>
  <tile id="302" type="fence"/>
  <tile id="304" type="grass">
    <properties>
      <property name="name_es" value="Hierba"/>
    </properties>
  </tile>
  <tile id="305" type="angel"/>
  <tile id="306" type="angel"/>
  <tile id="307" type="angel"/>
  <tile id="308" type="angel"/>
  <tile id="309" type="lamp_post">
    <properties>
      <property name="name_es" value="Farola"/>
    </properties>
    <animation>
      <frame tileid="309" duration="130"/>
      <frame tileid="332" duration="130"/>
      <frame tileid="344" duration="130"/>
      <frame tileid="347" duration="130"/>
    </animation>
  </tile>
  <tile id="310" type="lamp_post">
    <animation>
      <frame tileid="310" duration="130"/>
      <frame tileid="333" duration="130"/>
      <frame tileid="345" duration="130"/>
      <frame tileid="348" duration="130"/>
    </animation>
  </tile>
  <tile id="311" type="lamp_post">
    <animation>
      <frame tileid="311" duration="130"/>
      <frame tileid="334" duration="130"/>
      <frame tileid="346" duration="130"/>
      <frame tileid="349" duration="130"/>
    </animation>
  </tile>
  <tile id="312" type="grass"/>
  <tile id="313" type="ringed_cross"/>
  <tile id="314" type="ringed_cross"/>
  <tile id="315" type="broken_fence"/>
  <tile id="316" type="broken_fence"/>
  <tile id="317" type="broken_fence"/>
  <tile id="318" type="roots">
    <properties>
      <property name="name_es" value="Raíces"/>
    </properties>
  </tile>
  <tile id="319" type="roots"/>
  <tile id="320" type="great_tree"/>
  <tile id="321" type="great_tree"/>
  <tile id="322" type="great_tree"/>
  <tile id="323" type="great_tree"/>
  <tile id="324" type="great_tree"/>
  <tile id="325" type="great_tree"/>
  <tile id="326" type="great_tree"/>
  <tile id="327" type="great_tree"/>
  <tile id="328" type="great_tree"/>
  <tile id="329" type="great_tree"/>
  <tile id="330" type="cross"/>
  <tile id="331" type="cross"/>
  <tile id="335" type="long_roots">
    <properties>
      <property name="name_es" value="Raíces largas"/>
    </properties>
  </tile>
  <tile id="336" type="long_roots"/>
  <tile id="337" type="angel"/>
  <tile id="338" type="angel"/>
  <tile id="339" type="angel"/>
  <tile id="340" type="angel"/>
  <tile id="341" type="lamp_post">
    <animation>
      <frame tileid="341" duration="130"/>
      <frame tileid="364" duration="130"/>
      <frame tileid="376" duration="130"/>
      <frame tileid="379" duration="130"/>
    </animation>
  </tile>
  <tile id="342" type="lamp_post">
    <animation>
      <frame tileid="342" duration="130"/>
      <frame tileid="365" duration="130"/>
      <frame tileid="377" duration="130"/>
      <frame tileid="380" duration="130"/>
    </animation>
  </tile>
  <tile id="343" type="lamp_post">
    <animation>
      <frame tileid="343" duration="130"/>
      <frame tileid="366" duration="130"/>
      <frame tileid="378" duration="130"/>
      <frame tileid="381" duration="130"/>
    </animation>
  </tile>
  <tile id="350" type="roots"/>
  <tile id="351" type="roots"/>
  <tile id="352" type="bone_heap">
    <properties>
      <property name="name_es" value="Montón de huesos"/>
    </properties>
  </tile>
  <tile id="353" type="bone_heap"/>
  <tile id="354" type="bone_heap"/>
  <tile id="355" type="buried_skeleton">
    <properties>
      <property name="name_es" value="Esqueleto enterrado"/>
    </properties>
  </tile>
  <tile id="356" type="buried_skeleton"/>
  <tile id="357" type="buried_skeleton"/>
  <tile id="358" type="fern">
    <properties>
      <property name="name_es" value="Helecho"/>
    </properties>
  </tile>
  <tile id="359" type="fern"/>
  <tile id="360" type="fern"/>
  <tile id="361" type="grass"/>
  <tile id="362" type="grass"/>
  <tile id="363" type="grass"/>
  <tile id="367" type="long_roots"/>
  <tile id="368" type="long_roots"/>
  <tile id="369" type="grass"/>
  <tile id="370" type="abyss">
    <properties>
      <property name="name_es" value="Abismo"/>
    </properties>
  </tile>
  <tile id="371" type="back_wall">
    <properties>
      <property name="name_es" value="Muro de fondo"/>
    </properties>
  </tile>
  <tile id="372" type="back_wall"/>
  <tile id="373" type="lamp_post">
    <animation>
      <frame tileid="373" duration="130"/>
      <frame tileid="396" duration="130"/>
      <frame tileid="408" duration="130"/>
      <frame tileid="411" duration="130"/>
    </animation>
  </tile>
  <tile id="374" type="lamp_post">
    <animation>
      <frame tileid="374" duration="130"/>
      <frame tileid="397" duration="130"/>
      <frame tileid="409" duration="130"/>
      <frame tileid="412" duration="130"/>
    </animation>
  </tile>
  <tile id="375" type="lamp_post">
    <animation>
      <frame tileid="375" duration="130"/>
      <frame tileid="398" duration="130"/>
      <frame tileid="410" duration="130"/>
      <frame tileid="413" duration="130"/>
    </animation>
  </tile>
  <tile id="382" type="back_wall"/>
  <tile id="383" type="back_wall"/>
  <tile id="384" type="bone_heap"/>
  <tile id="385" type="bone_heap"/>
  <tile id="386" type="bone_heap"/>
  <tile id="387" type="back_wall"/>
  <tile id="388" type="back_wall"/>
  <tile id="390" type="fern"/>
  <tile id="391" type="fern"/>
  <tile id="392" type="fern"/>
  <tile id="393" type="subsoil_1">
    <properties>
      <property name="name_es" value="Subsuelo 1"/>
    </properties>
  </tile>
  <tile id="394" type="subsoil_1"/>
  <tile id="399" type="subsoil_2">
    <properties>
      <property name="name_es" value="Subsuelo 2"/>
    </properties>
  </tile>
  <tile id="400" type="subsoil_2"/>
  <tile id="402" type="abyss"/>
  <tile id="403" type="subsoil_3">
    <properties>
      <property name="name_es" value="Subsuelo 3"/>
    </properties>
  </tile>
  <tile id="404" type="subsoil_3"/>
  <tile id="405" type="lamp_post">
    <animation>
      <frame tileid="405" duration="130"/>
      <frame tileid="428" duration="130"/>
      <frame tileid="440" duration="130"/>
      <frame tileid="443" duration="130"/>
    </animation>
  </tile>
  <tile id="406" type="lamp_post">
    <animation>
      <frame tileid="406" duration="130"/>
      <frame tileid="429" duration="130"/>
      <frame tileid="441" duration="130"/>
      <frame tileid="444" duration="130"/>
    </animation>
  </tile>
  <tile id="407" type="lamp_post">
    <animation>
      <frame tileid="407" duration="130"/>
      <frame tileid="430" duration="130"/>
      <frame tileid="442" duration="130"/>
      <frame tileid="445" duration="130"/>
    </animation>
  </tile>
  <tile id="414" type="subsoil_4">
    <properties>
      <property name="name_es" value="Subsuelo 4"/>
    </properties>
  </tile>
  <tile id="415" type="subsoil_4"/>
  <tile id="416" type="subsoil_5">
    <properties>
      <property name="name_es" value="Subsuelo 5"/>
    </properties>
  </tile>
  <tile id="417" type="subsoil_5"/>
  <tile id="418" type="subsoil_6">
    <properties>
      <property name="name_es" value="Subsuelo 6"/>
    </properties>
  </tile>
  <tile id="419" type="subsoil_6"/>
  <tile id="420" type="subsoil_7">
    <properties>
      <property name="name_es" value="Subsuelo 7"/>
    </properties>
  </tile>
  <tile id="421" type="subsoil_7"/>
  <tile id="422" type="subsoil_8">
    <properties>
      <property name="name_es" value="Subsuelo 8"/>
    </properties>
  </tile>
  <tile id="423" type="subsoil_8"/>
  <tile id="434" type="abyss"/>
  <tile id="466" type="abyss"/>
</tileset>
