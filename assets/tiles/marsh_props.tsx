<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marsh_props" tilewidth="16" tileheight="16" tilecount="896" columns="32">
  <image source="marsh_props.png" width="512" height="448"/>
  <tile id="0" type="belfry">
    <properties>
      <property name="name_es" value="Campanario"/>
    </properties>
  </tile>
  <tile id="1" type="belfry"/>
  <tile id="2" type="belfry"/>
  <tile id="3" type="belfry"/>
  <tile id="4" type="belfry"/>
  <tile id="5" type="belfry"/>
  <tile id="6" type="belfry"/>
  <tile id="7" type="belfry"/>
  <tile id="8" type="windmill">
    <properties>
      <property name="name_es" value="Molino"/>
    </properties>
  </tile>
  <tile id="9" type="windmill"/>
  <tile id="10" type="windmill"/>
  <tile id="11" type="windmill"/>
  <tile id="12" type="windmill"/>
  <tile id="13" type="windmill"/>
  <tile id="14" type="windmill"/>
  <tile id="15" type="windmill"/>
  <tile id="16" type="windmill"/>
  <tile id="17" type="windmill"/>
  <tile id="18" type="great_willow">
    <properties>
      <property name="name_es" value="Sauce grande"/>
    </properties>
  </tile>
  <tile id="19" type="great_willow"/>
  <tile id="20" type="great_willow"/>
  <tile id="21" type="great_willow"/>
  <tile id="22" type="great_willow"/>
  <tile id="23" type="great_willow"/>
  <tile id="24" type="great_willow"/>
  <tile id="25" type="great_willow"/>
  <tile id="26" type="great_willow"/>
  <tile id="27" type="great_willow"/>
  <tile id="28" type="great_willow"/>
  <tile id="29" type="lantern">
    <properties>
      <property name="name_es" value="Farol"/>
    </properties>
    <animation>
      <frame tileid="29" duration="130"/>
      <frame tileid="157" duration="130"/>
      <frame tileid="573" duration="130"/>
      <frame tileid="680" duration="130"/>
    </animation>
  </tile>
  <tile id="30" type="lantern">
    <animation>
      <frame tileid="30" duration="130"/>
      <frame tileid="158" duration="130"/>
      <frame tileid="574" duration="130"/>
      <frame tileid="681" duration="130"/>
    </animation>
  </tile>
  <tile id="31" type="lantern">
    <animation>
      <frame tileid="31" duration="130"/>
      <frame tileid="159" duration="130"/>
      <frame tileid="575" duration="130"/>
      <frame tileid="682" duration="130"/>
    </animation>
  </tile>
  <tile id="32" type="belfry"/>
  <tile id="33" type="belfry"/>
  <tile id="34" type="belfry"/>
  <tile id="35" type="belfry"/>
  <tile id="36" type="belfry"/>
  <tile id="37" type="belfry"/>
  <tile id="38" type="belfry"/>
  <tile id="39" type="belfry"/>
  <tile id="40" type="windmill"/>
  <tile id="41" type="windmill"/>
  <tile id="42" type="windmill"/>
  <tile id="43" type="windmill"/>
  <tile id="44" type="windmill"/>
  <tile id="45" type="windmill"/>
  <tile id="46" type="windmill"/>
  <tile id="47" type="windmill"/>
  <tile id="48" type="windmill"/>
  <tile id="49" type="windmill"/>
  <tile id="50" type="great_willow"/>
  <tile id="51" type="great_willow"/>
  <tile id="52" type="great_willow"/>
  <tile id="53" type="great_willow"/>
  <tile id="54" type="great_willow"/>
  <tile id="55" type="great_willow"/>
  <tile id="56" type="great_willow"/>
  <tile id="57" type="great_willow"/>
  <tile id="58" type="great_willow"/>
  <tile id="59" type="great_willow"/>
  <tile id="60" type="great_willow"/>
  <tile id="61" type="lantern">
    <animation>
      <frame tileid="61" duration="130"/>
      <frame tileid="189" duration="130"/>
      <frame tileid="605" duration="130"/>
      <frame tileid="712" duration="130"/>
    </animation>
  </tile>
  <tile id="62" type="lantern">
    <animation>
      <frame tileid="62" duration="130"/>
      <frame tileid="190" duration="130"/>
      <frame tileid="606" duration="130"/>
      <frame tileid="713" duration="130"/>
    </animation>
  </tile>
  <tile id="63" type="lantern">
    <animation>
      <frame tileid="63" duration="130"/>
      <frame tileid="191" duration="130"/>
      <frame tileid="607" duration="130"/>
      <frame tileid="714" duration="130"/>
    </animation>
  </tile>
  <tile id="64" type="belfry"/>
  <tile id="65" type="belfry"/>
  <tile id="66" type="belfry"/>
  <tile id="67" type="belfry"/>
  <tile id="68" type="belfry"/>
  <tile id="69" type="belfry"/>
  <tile id="70" type="belfry"/>
  <tile id="71" type="belfry"/>
  <tile id="72" type="windmill"/>
  <tile id="73" type="windmill"/>
  <tile id="74" type="windmill"/>
  <tile id="75" type="windmill"/>
  <tile id="76" type="windmill"/>
  <tile id="77" type="windmill"/>
  <tile id="78" type="windmill"/>
  <tile id="79" type="windmill"/>
  <tile id="80" type="windmill"/>
  <tile id="81" type="windmill"/>
  <tile id="82" type="great_willow"/>
  <tile id="83" type="great_willow"/>
  <tile id="84" type="great_willow"/>
  <tile id="85" type="great_willow"/>
  <tile id="86" type="great_willow"/>
  <tile id="87" type="great_willow"/>
  <tile id="88" type="great_willow"/>
  <tile id="89" type="great_willow"/>
  <tile id="90" type="great_willow"/>
  <tile id="91" type="great_willow"/>
  <tile id="92" type="great_willow"/>
  <tile id="93" type="lantern">
    <animation>
      <frame tileid="93" duration="130"/>
      <frame tileid="221" duration="130"/>
      <frame tileid="637" duration="130"/>
      <frame tileid="744" duration="130"/>
    </animation>
  </tile>
  <tile id="94" type="lantern">
    <animation>
      <frame tileid="94" duration="130"/>
      <frame tileid="222" duration="130"/>
      <frame tileid="638" duration="130"/>
      <frame tileid="745" duration="130"/>
    </animation>
  </tile>
  <tile id="95" type="lantern">
    <animation>
      <frame tileid="95" duration="130"/>
      <frame tileid="223" duration="130"/>
      <frame tileid="639" duration="130"/>
      <frame tileid="746" duration="130"/>
    </animation>
  </tile>
  <tile id="96" type="belfry"/>
  <tile id="97" type="belfry"/>
  <tile id="98" type="belfry"/>
  <tile id="99" type="belfry"/>
  <tile id="100" type="belfry"/>
  <tile id="101" type="belfry"/>
  <tile id="102" type="belfry"/>
  <tile id="103" type="belfry"/>
  <tile id="104" type="windmill"/>
  <tile id="105" type="windmill"/>
  <tile id="106" type="windmill"/>
  <tile id="107" type="windmill"/>
  <tile id="108" type="windmill"/>
  <tile id="109" type="windmill"/>
  <tile id="110" type="windmill"/>
  <tile id="111" type="windmill"/>
  <tile id="112" type="windmill"/>
  <tile id="113" type="windmill"/>
  <tile id="114" type="great_willow"/>
  <tile id="115" type="great_willow"/>
  <tile id="116" type="great_willow"/>
  <tile id="117" type="great_willow"/>
  <tile id="118" type="great_willow"/>
  <tile id="119" type="great_willow"/>
  <tile id="120" type="great_willow"/>
  <tile id="121" type="great_willow"/>
  <tile id="122" type="great_willow"/>
  <tile id="123" type="great_willow"/>
  <tile id="124" type="great_willow"/>
  <tile id="125" type="lantern">
    <animation>
      <frame tileid="125" duration="130"/>
      <frame tileid="253" duration="130"/>
      <frame tileid="669" duration="130"/>
      <frame tileid="776" duration="130"/>
    </animation>
  </tile>
  <tile id="126" type="lantern">
    <animation>
      <frame tileid="126" duration="130"/>
      <frame tileid="254" duration="130"/>
      <frame tileid="670" duration="130"/>
      <frame tileid="777" duration="130"/>
    </animation>
  </tile>
  <tile id="127" type="lantern">
    <animation>
      <frame tileid="127" duration="130"/>
      <frame tileid="255" duration="130"/>
      <frame tileid="671" duration="130"/>
      <frame tileid="778" duration="130"/>
    </animation>
  </tile>
  <tile id="128" type="belfry"/>
  <tile id="129" type="belfry"/>
  <tile id="130" type="belfry"/>
  <tile id="131" type="belfry"/>
  <tile id="132" type="belfry"/>
  <tile id="133" type="belfry"/>
  <tile id="134" type="belfry"/>
  <tile id="135" type="belfry"/>
  <tile id="136" type="windmill"/>
  <tile id="137" type="windmill"/>
  <tile id="138" type="windmill"/>
  <tile id="139" type="windmill"/>
  <tile id="140" type="windmill"/>
  <tile id="141" type="windmill"/>
  <tile id="142" type="windmill"/>
  <tile id="143" type="windmill"/>
  <tile id="144" type="windmill"/>
  <tile id="145" type="windmill"/>
  <tile id="146" type="great_willow"/>
  <tile id="147" type="great_willow"/>
  <tile id="148" type="great_willow"/>
  <tile id="149" type="great_willow"/>
  <tile id="150" type="great_willow"/>
  <tile id="151" type="great_willow"/>
  <tile id="152" type="great_willow"/>
  <tile id="153" type="great_willow"/>
  <tile id="154" type="great_willow"/>
  <tile id="155" type="great_willow"/>
  <tile id="156" type="great_willow"/>
  <tile id="160" type="belfry"/>
  <tile id="161" type="belfry"/>
  <tile id="162" type="belfry"/>
  <tile id="163" type="belfry"/>
  <tile id="164" type="belfry"/>
  <tile id="165" type="belfry"/>
  <tile id="166" type="belfry"/>
  <tile id="167" type="belfry"/>
  <tile id="168" type="windmill"/>
  <tile id="169" type="windmill"/>
  <tile id="170" type="windmill"/>
  <tile id="171" type="windmill"/>
  <tile id="172" type="windmill"/>
  <tile id="173" type="windmill"/>
  <tile id="174" type="windmill"/>
  <tile id="175" type="windmill"/>
  <tile id="176" type="windmill"/>
  <tile id="177" type="windmill"/>
  <tile id="178" type="great_willow"/>
  <tile id="179" type="great_willow"/>
  <tile id="180" type="great_willow"/>
  <tile id="181" type="great_willow"/>
  <tile id="182" type="great_willow"/>
  <tile id="183" type="great_willow"/>
  <tile id="184" type="great_willow"/>
  <tile id="185" type="great_willow"/>
  <tile id="186" type="great_willow"/>
  <tile id="187" type="great_willow"/>
  <tile id="188" type="great_willow"/>
  <tile id="192" type="belfry"/>
  <tile id="193" type="belfry"/>
  <tile id="194" type="belfry"/>
  <tile id="195" type="belfry"/>
  <tile id="196" type="belfry"/>
  <tile id="197" type="belfry"/>
  <tile id="198" type="belfry"/>
  <tile id="199" type="belfry"/>
  <tile id="200" type="windmill"/>
  <tile id="201" type="windmill"/>
  <tile id="202" type="windmill"/>
  <tile id="203" type="windmill"/>
  <tile id="204" type="windmill"/>
  <tile id="205" type="windmill"/>
  <tile id="206" type="windmill"/>
  <tile id="207" type="windmill"/>
  <tile id="208" type="windmill"/>
  <tile id="209" type="windmill"/>
  <tile id="210" type="great_willow"/>
  <tile id="211" type="great_willow"/>
  <tile id="212" type="great_willow"/>
  <tile id="213" type="great_willow"/>
  <tile id="214" type="great_willow"/>
  <tile id="215" type="great_willow"/>
  <tile id="216" type="great_willow"/>
  <tile id="217" type="great_willow"/>
  <tile id="218" type="great_willow"/>
  <tile id="219" type="great_willow"/>
  <tile id="220" type="great_willow"/>
  <tile id="224" type="belfry"/>
  <tile id="225" type="belfry"/>
  <tile id="226" type="belfry"/>
  <tile id="227" type="belfry"/>
  <tile id="228" type="belfry"/>
  <tile id="229" type="belfry"/>
  <tile id="230" type="belfry"/>
  <tile id="231" type="belfry"/>
  <tile id="232" type="windmill"/>
  <tile id="233" type="windmill"/>
  <tile id="234" type="windmill"/>
  <tile id="235" type="windmill"/>
  <tile id="236" type="windmill"/>
  <tile id="237" type="windmill"/>
  <tile id="238" type="windmill"/>
  <tile id="239" type="windmill"/>
  <tile id="240" type="windmill"/>
  <tile id="241" type="windmill"/>
  <tile id="242" type="great_willow"/>
  <tile id="243" type="great_willow"/>
  <tile id="244" type="great_willow"/>
  <tile id="245" type="great_willow"/>
  <tile id="246" type="great_willow"/>
  <tile id="247" type="great_willow"/>
  <tile id="248" type="great_willow"/>
  <tile id="249" type="great_willow"/>
  <tile id="250" type="great_willow"/>
  <tile id="251" type="great_willow"/>
  <tile id="252" type="great_willow"/>
  <tile id="256" type="belfry"/>
  <tile id="257" type="belfry"/>
  <tile id="258" type="belfry"/>
  <tile id="259" type="belfry"/>
  <tile id="260" type="belfry"/>
  <tile id="261" type="belfry"/>
  <tile id="262" type="belfry"/>
  <tile id="263" type="belfry"/>
  <tile id="264" type="windmill"/>
  <tile id="265" type="windmill"/>
  <tile id="266" type="windmill"/>
  <tile id="267" type="windmill"/>
  <tile id="268" type="windmill"/>
  <tile id="269" type="windmill"/>
  <tile id="270" type="windmill"/>
  <tile id="271" type="windmill"/>
  <tile id="272" type="windmill"/>
  <tile id="273" type="windmill"/>
  <tile id="274" type="great_willow"/>
  <tile id="275" type="great_willow"/>
  <tile id="276" type="great_willow"/>
  <tile id="277" type="great_willow"/>
  <tile id="278" type="great_willow"/>
  <tile id="279" type="great_willow"/>
  <tile id="280" type="great_willow"/>
  <tile id="281" type="great_willow"/>
  <tile id="282" type="great_willow"/>
  <tile id="283" type="great_willow"/>
  <tile id="284" type="great_willow"/>
  <tile id="285" type="tall_reeds">
    <properties>
      <property name="name_es" value="Juncos altos"/>
    </properties>
  </tile>
  <tile id="286" type="tall_reeds"/>
  <tile id="287" type="tall_reeds"/>
  <tile id="288" type="belfry"/>
  <tile id="289" type="belfry"/>
  <tile id="290" type="belfry"/>
  <tile id="291" type="belfry"/>
  <tile id="292" type="belfry"/>
  <tile id="293" type="belfry"/>
  <tile id="294" type="belfry"/>
  <tile id="295" type="belfry"/>
  <tile id="296" type="windmill"/>
  <tile id="297" type="windmill"/>
  <tile id="298" type="windmill"/>
  <tile id="299" type="windmill"/>
  <tile id="300" type="windmill"/>
  <tile id="301" type="windmill"/>
  <tile id="302" type="windmill"/>
  <tile id="303" type="windmill"/>
  <tile id="304" type="windmill"/>
  <tile id="305" type="windmill"/>
  <tile id="306" type="great_willow"/>
  <tile id="307" type="great_willow"/>
  <tile id="308" type="great_willow"/>
  <tile id="309" type="great_willow"/>
  <tile id="310" type="great_willow"/>
  <tile id="311" type="great_willow"/>
  <tile id="312" type="great_willow"/>
  <tile id="313" type="great_willow"/>
  <tile id="314" type="great_willow"/>
  <tile id="315" type="great_willow"/>
  <tile id="316" type="great_willow"/>
  <tile id="317" type="tall_reeds"/>
  <tile id="318" type="tall_reeds"/>
  <tile id="319" type="tall_reeds"/>
  <tile id="320" type="belfry"/>
  <tile id="321" type="belfry"/>
  <tile id="322" type="belfry"/>
  <tile id="323" type="belfry"/>
  <tile id="324" type="belfry"/>
  <tile id="325" type="belfry"/>
  <tile id="326" type="belfry"/>
  <tile id="327" type="belfry"/>
  <tile id="328" type="windmill"/>
  <tile id="329" type="windmill"/>
  <tile id="330" type="windmill"/>
  <tile id="331" type="windmill"/>
  <tile id="332" type="windmill"/>
  <tile id="333" type="windmill"/>
  <tile id="334" type="windmill"/>
  <tile id="335" type="windmill"/>
  <tile id="336" type="windmill"/>
  <tile id="337" type="windmill"/>
  <tile id="338" type="great_willow"/>
  <tile id="339" type="great_willow"/>
  <tile id="340" type="great_willow"/>
  <tile id="341" type="great_willow"/>
  <tile id="342" type="great_willow"/>
  <tile id="343" type="great_willow"/>
  <tile id="344" type="great_willow"/>
  <tile id="345" type="great_willow"/>
  <tile id="346" type="great_willow"/>
  <tile id="347" type="great_willow"/>
  <tile id="348" type="great_willow"/>
  <tile id="349" type="tall_reeds"/>
  <tile id="350" type="tall_reeds"/>
  <tile id="351" type="tall_reeds"/>
  <tile id="352" type="belfry"/>
  <tile id="353" type="belfry"/>
  <tile id="354" type="belfry"/>
  <tile id="355" type="belfry"/>
  <tile id="356" type="belfry"/>
  <tile id="357" type="belfry"/>
  <tile id="358" type="belfry"/>
  <tile id="359" type="belfry"/>
  <tile id="360" type="windmill"/>
  <tile id="361" type="windmill"/>
  <tile id="362" type="windmill"/>
  <tile id="363" type="windmill"/>
  <tile id="364" type="windmill"/>
  <tile id="365" type="windmill"/>
  <tile id="366" type="windmill"/>
  <tile id="367" type="windmill"/>
  <tile id="368" type="windmill"/>
  <tile id="369" type="windmill"/>
  <tile id="370" type="willow">
    <properties>
      <property name="name_es" value="Sauce"/>
    </properties>
  </tile>
  <tile id="371" type="willow"/>
  <tile id="372" type="willow"/>
  <tile id="373" type="willow"/>
  <tile id="374" type="willow"/>
  <tile id="375" type="willow"/>
  <tile id="376" type="willow"/>
  <tile id="377" type="stilt_house">
    <properties>
      <property name="name_es" value="Palafito"/>
    </properties>
  </tile>
  <tile id="378" type="stilt_house"/>
  <tile id="379" type="stilt_house"/>
  <tile id="380" type="stilt_house"/>
  <tile id="381" type="stilt_house"/>
  <tile id="382" type="stilt_house"/>
  <tile id="383" type="stilt_house"/>
  <tile id="384" type="belfry"/>
  <tile id="385" type="belfry"/>
  <tile id="386" type="belfry"/>
  <tile id="387" type="belfry"/>
  <tile id="388" type="belfry"/>
  <tile id="389" type="belfry"/>
  <tile id="390" type="belfry"/>
  <tile id="391" type="belfry"/>
  <tile id="392" type="ruined_hut">
    <properties>
      <property name="name_es" value="Choza en ruinas"/>
    </properties>
  </tile>
  <tile id="393" type="ruined_hut"/>
  <tile id="394" type="ruined_hut"/>
  <tile id="395" type="ruined_hut"/>
  <tile id="396" type="ruined_hut"/>
  <tile id="397" type="water">
    <properties>
      <property name="name_es" value="Agua"/>
    </properties>
    <animation>
      <frame tileid="397" duration="130"/>
      <frame tileid="493" duration="130"/>
      <frame tileid="569" duration="130"/>
      <frame tileid="584" duration="130"/>
      <frame tileid="588" duration="130"/>
      <frame tileid="592" duration="130"/>
      <frame tileid="596" duration="130"/>
      <frame tileid="664" duration="130"/>
    </animation>
  </tile>
  <tile id="398" type="water">
    <animation>
      <frame tileid="398" duration="130"/>
      <frame tileid="494" duration="130"/>
      <frame tileid="570" duration="130"/>
      <frame tileid="585" duration="130"/>
      <frame tileid="589" duration="130"/>
      <frame tileid="593" duration="130"/>
      <frame tileid="597" duration="130"/>
      <frame tileid="665" duration="130"/>
    </animation>
  </tile>
  <tile id="399" type="water">
    <animation>
      <frame tileid="399" duration="130"/>
      <frame tileid="495" duration="130"/>
      <frame tileid="571" duration="130"/>
      <frame tileid="586" duration="130"/>
      <frame tileid="590" duration="130"/>
      <frame tileid="594" duration="130"/>
      <frame tileid="598" duration="130"/>
      <frame tileid="666" duration="130"/>
    </animation>
  </tile>
  <tile id="400" type="water">
    <animation>
      <frame tileid="400" duration="130"/>
      <frame tileid="496" duration="130"/>
      <frame tileid="572" duration="130"/>
      <frame tileid="587" duration="130"/>
      <frame tileid="591" duration="130"/>
      <frame tileid="595" duration="130"/>
      <frame tileid="599" duration="130"/>
      <frame tileid="667" duration="130"/>
    </animation>
  </tile>
  <tile id="401" type="mooring_post">
    <properties>
      <property name="name_es" value="Noray"/>
    </properties>
  </tile>
  <tile id="402" type="willow"/>
  <tile id="403" type="willow"/>
  <tile id="404" type="willow"/>
  <tile id="405" type="willow"/>
  <tile id="406" type="willow"/>
  <tile id="407" type="willow"/>
  <tile id="408" type="willow"/>
  <tile id="409" type="stilt_house"/>
  <tile id="410" type="stilt_house"/>
  <tile id="411" type="stilt_house"/>
  <tile id="412" type="stilt_house"/>
  <tile id="413" type="stilt_house"/>
  <tile id="414" type="stilt_house"/>
  <tile id="415" type="stilt_house"/>
  <tile id="416" type="belfry"/>
  <tile id="417" type="belfry"/>
  <tile id="418" type="belfry"/>
  <tile id="419" type="belfry"/>
  <tile id="420" type="belfry"/>
  <tile id="421" type="belfry"/>
  <tile id="422" type="belfry"/>
  <tile id="423" type="belfry"/>
  <tile id="424" type="ruined_hut"/>
  <tile id="425" type="ruined_hut"/>
  <tile id="426" type="ruined_hut"/>
  <tile id="427" type="ruined_hut"/>
  <tile id="428" type="ruined_hut"/>
  <tile id="429" type="water">
    <animation>
      <frame tileid="429" duration="130"/>
      <frame tileid="525" duration="130"/>
      <frame tileid="601" duration="130"/>
      <frame tileid="616" duration="130"/>
      <frame tileid="620" duration="130"/>
      <frame tileid="624" duration="130"/>
      <frame tileid="628" duration="130"/>
      <frame tileid="696" duration="130"/>
    </animation>
  </tile>
  <tile id="430" type="water">
    <animation>
      <frame tileid="430" duration="130"/>
      <frame tileid="526" duration="130"/>
      <frame tileid="602" duration="130"/>
      <frame tileid="617" duration="130"/>
      <frame tileid="621" duration="130"/>
      <frame tileid="625" duration="130"/>
      <frame tileid="629" duration="130"/>
      <frame tileid="697" duration="130"/>
    </animation>
  </tile>
  <tile id="431" type="water">
    <animation>
      <frame tileid="431" duration="130"/>
      <frame tileid="527" duration="130"/>
      <frame tileid="603" duration="130"/>
      <frame tileid="618" duration="130"/>
      <frame tileid="622" duration="130"/>
      <frame tileid="626" duration="130"/>
      <frame tileid="630" duration="130"/>
      <frame tileid="698" duration="130"/>
    </animation>
  </tile>
  <tile id="432" type="water">
    <animation>
      <frame tileid="432" duration="130"/>
      <frame tileid="528" duration="130"/>
      <frame tileid="604" duration="130"/>
      <frame tileid="619" duration="130"/>
      <frame tileid="623" duration="130"/>
      <frame tileid="627" duration="130"/>
      <frame tileid="631" duration="130"/>
      <frame tileid="699" duration="130"/>
    </animation>
  </tile>
  <tile id="433" type="mooring_post"/>
  <tile id="434" type="willow"/>
  <tile id="435" type="willow"/>
  <tile id="436" type="willow"/>
  <tile id="437" type="willow"/>
  <tile id="438" type="willow"/>
  <tile id="439" type="willow"/>
  <tile id="440" type="willow"/>
  <tile id="441" type="stilt_house"/>
  <tile id="442" type="stilt_house"/>
  <tile id="443" type="stilt_house"/>
  <tile id="444" type="stilt_house"/>
  <tile id="445" type="stilt_house"/>
  <tile id="446" type="stilt_house"/>
  <tile id="447" type="stilt_house"/>
  <tile id="448" type="belfry"/>
  <tile id="449" type="belfry"/>
  <tile id="450" type="belfry"/>
  <tile id="451" type="belfry"/>
  <tile id="452" type="belfry"/>
  <tile id="453" type="belfry"/>
  <tile id="454" type="belfry"/>
  <tile id="455" type="belfry"/>
  <tile id="456" type="ruined_hut"/>
  <tile id="457" type="ruined_hut"/>
  <tile id="458" type="ruined_hut"/>
  <tile id="459" type="ruined_hut"/>
  <tile id="460" type="ruined_hut"/>
  <tile id="461" type="water">
    <animation>
      <frame tileid="461" duration="130"/>
      <frame tileid="557" duration="130"/>
      <frame tileid="633" duration="130"/>
      <frame tileid="648" duration="130"/>
      <frame tileid="652" duration="130"/>
      <frame tileid="656" duration="130"/>
      <frame tileid="660" duration="130"/>
      <frame tileid="728" duration="130"/>
    </animation>
  </tile>
  <tile id="462" type="water">
    <animation>
      <frame tileid="462" duration="130"/>
      <frame tileid="558" duration="130"/>
      <frame tileid="634" duration="130"/>
      <frame tileid="649" duration="130"/>
      <frame tileid="653" duration="130"/>
      <frame tileid="657" duration="130"/>
      <frame tileid="661" duration="130"/>
      <frame tileid="729" duration="130"/>
    </animation>
  </tile>
  <tile id="463" type="water">
    <animation>
      <frame tileid="463" duration="130"/>
      <frame tileid="559" duration="130"/>
      <frame tileid="635" duration="130"/>
      <frame tileid="650" duration="130"/>
      <frame tileid="654" duration="130"/>
      <frame tileid="658" duration="130"/>
      <frame tileid="662" duration="130"/>
      <frame tileid="730" duration="130"/>
    </animation>
  </tile>
  <tile id="464" type="water">
    <animation>
      <frame tileid="464" duration="130"/>
      <frame tileid="560" duration="130"/>
      <frame tileid="636" duration="130"/>
      <frame tileid="651" duration="130"/>
      <frame tileid="655" duration="130"/>
      <frame tileid="659" duration="130"/>
      <frame tileid="663" duration="130"/>
      <frame tileid="731" duration="130"/>
    </animation>
  </tile>
  <tile id="465" type="stilt">
    <properties>
      <property name="name_es" value="Pilote"/>
    </properties>
  </tile>
  <tile id="466" type="willow"/>
  <tile id="467" type="willow"/>
  <tile id="468" type="willow"/>
  <tile id="469" type="willow"/>
  <tile id="470" type="willow"/>
  <tile id="471" type="willow"/>
  <tile id="472" type="willow"/>
  <tile id="473" type="stilt_house"/>
  <tile id="474" type="stilt_house"/>
  <tile id="475" type="stilt_house"/>
  <tile id="476" type="stilt_house"/>
  <tile id="477" type="stilt_house"/>
  <tile id="478" type="stilt_house"/>
  <tile id="479" type="stilt_house"/>
  <tile id="480" type="belfry"/>
  <tile id="481" type="belfry"/>
  <tile id="482" type="belfry"/>
  <tile id="483" type="belfry"/>
  <tile id="484" type="belfry"/>
  <tile id="485" type="belfry"/>
  <tile id="486" type="belfry"/>
  <tile id="487" type="belfry"/>
  <tile id="488" type="ruined_hut"/>
  <tile id="489" type="ruined_hut"/>
  <tile id="490" type="ruined_hut"/>
  <tile id="491" type="ruined_hut"/>
  <tile id="492" type="ruined_hut"/>
  <tile id="497" type="toadstools">
    <properties>
      <property name="name_es" value="Setas"/>
    </properties>
  </tile>
  <tile id="498" type="willow"/>
  <tile id="499" type="willow"/>
  <tile id="500" type="willow"/>
  <tile id="501" type="willow"/>
  <tile id="502" type="willow"/>
  <tile id="503" type="willow"/>
  <tile id="504" type="willow"/>
  <tile id="505" type="stilt_house"/>
  <tile id="506" type="stilt_house"/>
  <tile id="507" type="stilt_house"/>
  <tile id="508" type="stilt_house"/>
  <tile id="509" type="stilt_house"/>
  <tile id="510" type="stilt_house"/>
  <tile id="511" type="stilt_house"/>
  <tile id="512" type="belfry"/>
  <tile id="513" type="belfry"/>
  <tile id="514" type="belfry"/>
  <tile id="515" type="belfry"/>
  <tile id="516" type="belfry"/>
  <tile id="517" type="belfry"/>
  <tile id="518" type="belfry"/>
  <tile id="519" type="belfry"/>
  <tile id="520" type="ruined_hut"/>
  <tile id="521" type="ruined_hut"/>
  <tile id="522" type="ruined_hut"/>
  <tile id="523" type="ruined_hut"/>
  <tile id="524" type="ruined_hut"/>
  <tile id="529" type="sedge">
    <properties>
      <property name="name_es" value="Cárice"/>
    </properties>
  </tile>
  <tile id="530" type="willow"/>
  <tile id="531" type="willow"/>
  <tile id="532" type="willow"/>
  <tile id="533" type="willow"/>
  <tile id="534" type="willow"/>
  <tile id="535" type="willow"/>
  <tile id="536" type="willow"/>
  <tile id="537" type="stilt_house"/>
  <tile id="538" type="stilt_house"/>
  <tile id="539" type="stilt_house"/>
  <tile id="540" type="stilt_house"/>
  <tile id="541" type="stilt_house"/>
  <tile id="542" type="stilt_house"/>
  <tile id="543" type="stilt_house"/>
  <tile id="544" type="belfry"/>
  <tile id="545" type="belfry"/>
  <tile id="546" type="belfry"/>
  <tile id="547" type="belfry"/>
  <tile id="548" type="belfry"/>
  <tile id="549" type="belfry"/>
  <tile id="550" type="belfry"/>
  <tile id="551" type="belfry"/>
  <tile id="552" type="ruined_hut"/>
  <tile id="553" type="ruined_hut"/>
  <tile id="554" type="ruined_hut"/>
  <tile id="555" type="ruined_hut"/>
  <tile id="556" type="ruined_hut"/>
  <tile id="561" type="sedge"/>
  <tile id="562" type="willow"/>
  <tile id="563" type="willow"/>
  <tile id="564" type="willow"/>
  <tile id="565" type="willow"/>
  <tile id="566" type="willow"/>
  <tile id="567" type="willow"/>
  <tile id="568" type="willow"/>
  <tile id="576" type="belfry"/>
  <tile id="577" type="belfry"/>
  <tile id="578" type="belfry"/>
  <tile id="579" type="belfry"/>
  <tile id="580" type="belfry"/>
  <tile id="581" type="belfry"/>
  <tile id="582" type="belfry"/>
  <tile id="583" type="belfry"/>
  <tile id="600" type="sedge"/>
  <tile id="608" type="belfry"/>
  <tile id="609" type="belfry"/>
  <tile id="610" type="belfry"/>
  <tile id="611" type="belfry"/>
  <tile id="612" type="belfry"/>
  <tile id="613" type="belfry"/>
  <tile id="614" type="belfry"/>
  <tile id="615" type="belfry"/>
  <tile id="632" type="sedge"/>
  <tile id="640" type="belfry"/>
  <tile id="641" type="belfry"/>
  <tile id="642" type="belfry"/>
  <tile id="643" type="belfry"/>
  <tile id="644" type="belfry"/>
  <tile id="645" type="belfry"/>
  <tile id="646" type="belfry"/>
  <tile id="647" type="belfry"/>
  <tile id="668" type="back_wall">
    <properties>
      <property name="name_es" value="Muro de fondo"/>
    </properties>
  </tile>
  <tile id="672" type="belfry"/>
  <tile id="673" type="belfry"/>
  <tile id="674" type="belfry"/>
  <tile id="675" type="belfry"/>
  <tile id="676" type="belfry"/>
  <tile id="677" type="belfry"/>
  <tile id="678" type="belfry"/>
  <tile id="679" type="belfry"/>
  <tile id="683" type="drying_net">
    <properties>
      <property name="name_es" value="Red tendida"/>
    </properties>
  </tile>
  <tile id="684" type="drying_net"/>
  <tile id="685" type="drying_net"/>
  <tile id="686" type="drying_net"/>
  <tile id="687" type="reeds">
    <properties>
      <property name="name_es" value="Juncos"/>
    </properties>
  </tile>
  <tile id="688" type="reeds"/>
  <tile id="689" type="wisp">
    <properties>
      <property name="name_es" value="Fuego fatuo"/>
    </properties>
    <animation>
      <frame tileid="689" duration="130"/>
      <frame tileid="691" duration="130"/>
      <frame tileid="693" duration="130"/>
      <frame tileid="700" duration="130"/>
      <frame tileid="702" duration="130"/>
      <frame tileid="704" duration="130"/>
      <frame tileid="706" duration="130"/>
      <frame tileid="708" duration="130"/>
    </animation>
  </tile>
  <tile id="690" type="wisp">
    <animation>
      <frame tileid="690" duration="130"/>
      <frame tileid="692" duration="130"/>
      <frame tileid="694" duration="130"/>
      <frame tileid="701" duration="130"/>
      <frame tileid="703" duration="130"/>
      <frame tileid="705" duration="130"/>
      <frame tileid="707" duration="130"/>
      <frame tileid="709" duration="130"/>
    </animation>
  </tile>
  <tile id="695" type="back_wall"/>
  <tile id="710" type="hanging_moss">
    <properties>
      <property name="name_es" value="Musgo colgante"/>
    </properties>
  </tile>
  <tile id="711" type="hanging_moss"/>
  <tile id="715" type="drying_net"/>
  <tile id="716" type="drying_net"/>
  <tile id="717" type="drying_net"/>
  <tile id="718" type="drying_net"/>
  <tile id="719" type="reeds"/>
  <tile id="720" type="reeds"/>
  <tile id="721" type="wisp">
    <animation>
      <frame tileid="721" duration="130"/>
      <frame tileid="723" duration="130"/>
      <frame tileid="725" duration="130"/>
      <frame tileid="732" duration="130"/>
      <frame tileid="734" duration="130"/>
      <frame tileid="736" duration="130"/>
      <frame tileid="738" duration="130"/>
      <frame tileid="740" duration="130"/>
    </animation>
  </tile>
  <tile id="722" type="wisp">
    <animation>
      <frame tileid="722" duration="130"/>
      <frame tileid="724" duration="130"/>
      <frame tileid="726" duration="130"/>
      <frame tileid="733" duration="130"/>
      <frame tileid="735" duration="130"/>
      <frame tileid="737" duration="130"/>
      <frame tileid="739" duration="130"/>
      <frame tileid="741" duration="130"/>
    </animation>
  </tile>
  <tile id="727" type="back_wall"/>
  <tile id="742" type="hanging_moss"/>
  <tile id="743" type="hanging_moss"/>
  <tile id="747" type="drying_net"/>
  <tile id="748" type="drying_net"/>
  <tile id="749" type="drying_net"/>
  <tile id="750" type="drying_net"/>
  <tile id="751" type="rowing_boat">
    <properties>
      <property name="name_es" value="Barca"/>
    </properties>
  </tile>
  <tile id="752" type="rowing_boat"/>
  <tile id="753" type="rowing_boat"/>
  <tile id="754" type="rowing_boat"/>
  <tile id="755" type="braces">
    <properties>
      <property name="name_es" value="Riostras"/>
    </properties>
  </tile>
  <tile id="756" type="braces"/>
  <tile id="757" type="braces"/>
  <tile id="758" type="braces"/>
  <tile id="759" type="lilies">
    <properties>
      <property name="name_es" value="Nenúfares"/>
    </properties>
  </tile>
  <tile id="760" type="lilies"/>
  <tile id="761" type="sunken_log">
    <properties>
      <property name="name_es" value="Tronco hundido"/>
    </properties>
  </tile>
  <tile id="762" type="sunken_log"/>
  <tile id="763" type="sunken_log"/>
  <tile id="764" type="buried_skeleton">
    <properties>
      <property name="name_es" value="Esqueleto enterrado"/>
    </properties>
  </tile>
  <tile id="765" type="buried_skeleton"/>
  <tile id="766" type="buried_skeleton"/>
  <tile id="767" type="back_wall"/>
  <tile id="783" type="rowing_boat"/>
  <tile id="784" type="rowing_boat"/>
  <tile id="785" type="rowing_boat"/>
  <tile id="786" type="rowing_boat"/>
  <tile id="787" type="braces"/>
  <tile id="788" type="braces"/>
  <tile id="789" type="braces"/>
  <tile id="790" type="braces"/>
</tileset>
