<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="clockworks_props" tilewidth="16" tileheight="16" tilecount="1536" columns="32">
  <image source="clockworks_props.png" width="512" height="768"/>
  <tile id="0" type="clock_face">
    <properties>
      <property name="name_es" value="Esfera del reloj"/>
    </properties>
  </tile>
  <tile id="1" type="clock_face"/>
  <tile id="2" type="clock_face"/>
  <tile id="3" type="clock_face"/>
  <tile id="4" type="clock_face"/>
  <tile id="5" type="clock_face"/>
  <tile id="6" type="clock_face"/>
  <tile id="7" type="clock_face"/>
  <tile id="8" type="clock_face"/>
  <tile id="9" type="clock_face"/>
  <tile id="10" type="clock_face"/>
  <tile id="11" type="clock_face"/>
  <tile id="12" type="clock_face"/>
  <tile id="13" type="clock_face"/>
  <tile id="14" type="great_wheel">
    <properties>
      <property name="name_es" value="Rueda mayor"/>
    </properties>
  </tile>
  <tile id="15" type="great_wheel"/>
  <tile id="16" type="great_wheel"/>
  <tile id="17" type="great_wheel"/>
  <tile id="18" type="great_wheel"/>
  <tile id="19" type="great_wheel"/>
  <tile id="20" type="great_wheel"/>
  <tile id="21" type="great_wheel"/>
  <tile id="22" type="great_bell">
    <properties>
      <property name="name_es" value="Campana mayor"/>
    </properties>
  </tile>
  <tile id="23" type="great_bell"/>
  <tile id="24" type="great_bell"/>
  <tile id="25" type="great_bell"/>
  <tile id="26" type="great_bell"/>
  <tile id="27" type="great_bell"/>
  <tile id="28" type="wheel">
    <properties>
      <property name="name_es" value="Rueda dentada"/>
    </properties>
    <animation>
      <frame tileid="28" duration="130"/>
      <frame tileid="495" duration="130"/>
      <frame tileid="879" duration="130"/>
      <frame tileid="883" duration="130"/>
      <frame tileid="887" duration="130"/>
      <frame tileid="891" duration="130"/>
    </animation>
  </tile>
  <tile id="29" type="wheel">
    <animation>
      <frame tileid="29" duration="130"/>
      <frame tileid="496" duration="130"/>
      <frame tileid="880" duration="130"/>
      <frame tileid="884" duration="130"/>
      <frame tileid="888" duration="130"/>
      <frame tileid="892" duration="130"/>
    </animation>
  </tile>
  <tile id="30" type="wheel">
    <animation>
      <frame tileid="30" duration="130"/>
      <frame tileid="497" duration="130"/>
      <frame tileid="881" duration="130"/>
      <frame tileid="885" duration="130"/>
      <frame tileid="889" duration="130"/>
      <frame tileid="893" duration="130"/>
    </animation>
  </tile>
  <tile id="31" type="wheel">
    <animation>
      <frame tileid="31" duration="130"/>
      <frame tileid="498" duration="130"/>
      <frame tileid="882" duration="130"/>
      <frame tileid="886" duration="130"/>
      <frame tileid="890" duration="130"/>
      <frame tileid="894" duration="130"/>
    </animation>
  </tile>
  <tile id="32" type="clock_face"/>
  <tile id="33" type="clock_face"/>
  <tile id="34" type="clock_face"/>
  <tile id="35" type="clock_face"/>
  <tile id="36" type="clock_face"/>
  <tile id="37" type="clock_face"/>
  <tile id="38" type="clock_face"/>
  <tile id="39" type="clock_face"/>
  <tile id="40" type="clock_face"/>
  <tile id="41" type="clock_face"/>
  <tile id="42" type="clock_face"/>
  <tile id="43" type="clock_face"/>
  <tile id="44" type="clock_face"/>
  <tile id="45" type="clock_face"/>
  <tile id="46" type="great_wheel"/>
  <tile id="47" type="great_wheel"/>
  <tile id="48" type="great_wheel"/>
  <tile id="49" type="great_wheel"/>
  <tile id="50" type="great_wheel"/>
  <tile id="51" type="great_wheel"/>
  <tile id="52" type="great_wheel"/>
  <tile id="53" type="great_wheel"/>
  <tile id="54" type="great_bell"/>
  <tile id="55" type="great_bell"/>
  <tile id="56" type="great_bell"/>
  <tile id="57" type="great_bell"/>
  <tile id="58" type="great_bell"/>
  <tile id="59" type="great_bell"/>
  <tile id="60" type="wheel">
    <animation>
      <frame tileid="60" duration="130"/>
      <frame tileid="527" duration="130"/>
      <frame tileid="911" duration="130"/>
      <frame tileid="915" duration="130"/>
      <frame tileid="919" duration="130"/>
      <frame tileid="923" duration="130"/>
    </animation>
  </tile>
  <tile id="61" type="wheel">
    <animation>
      <frame tileid="61" duration="130"/>
      <frame tileid="528" duration="130"/>
      <frame tileid="912" duration="130"/>
      <frame tileid="916" duration="130"/>
      <frame tileid="920" duration="130"/>
      <frame tileid="924" duration="130"/>
    </animation>
  </tile>
  <tile id="62" type="wheel">
    <animation>
      <frame tileid="62" duration="130"/>
      <frame tileid="529" duration="130"/>
      <frame tileid="913" duration="130"/>
      <frame tileid="917" duration="130"/>
      <frame tileid="921" duration="130"/>
      <frame tileid="925" duration="130"/>
    </animation>
  </tile>
  <tile id="63" type="wheel">
    <animation>
      <frame tileid="63" duration="130"/>
      <frame tileid="530" duration="130"/>
      <frame tileid="914" duration="130"/>
      <frame tileid="918" duration="130"/>
      <frame tileid="922" duration="130"/>
      <frame tileid="926" duration="130"/>
    </animation>
  </tile>
  <tile id="64" type="clock_face"/>
  <tile id="65" type="clock_face"/>
  <tile id="66" type="clock_face"/>
  <tile id="67" type="clock_face"/>
  <tile id="68" type="clock_face"/>
  <tile id="69" type="clock_face"/>
  <tile id="70" type="clock_face"/>
  <tile id="71" type="clock_face"/>
  <tile id="72" type="clock_face"/>
  <tile id="73" type="clock_face"/>
  <tile id="74" type="clock_face"/>
  <tile id="75" type="clock_face"/>
  <tile id="76" type="clock_face"/>
  <tile id="77" type="clock_face"/>
  <tile id="78" type="great_wheel"/>
  <tile id="79" type="great_wheel"/>
  <tile id="80" type="great_wheel"/>
  <tile id="81" type="great_wheel"/>
  <tile id="82" type="great_wheel"/>
  <tile id="83" type="great_wheel"/>
  <tile id="84" type="great_wheel"/>
  <tile id="85" type="great_wheel"/>
  <tile id="86" type="great_bell"/>
  <tile id="87" type="great_bell"/>
  <tile id="88" type="great_bell"/>
  <tile id="89" type="great_bell"/>
  <tile id="90" type="great_bell"/>
  <tile id="91" type="great_bell"/>
  <tile id="92" type="wheel">
    <animation>
      <frame tileid="92" duration="130"/>
      <frame tileid="559" duration="130"/>
      <frame tileid="943" duration="130"/>
      <frame tileid="947" duration="130"/>
      <frame tileid="951" duration="130"/>
      <frame tileid="955" duration="130"/>
    </animation>
  </tile>
  <tile id="93" type="wheel">
    <animation>
      <frame tileid="93" duration="130"/>
      <frame tileid="560" duration="130"/>
      <frame tileid="944" duration="130"/>
      <frame tileid="948" duration="130"/>
      <frame tileid="952" duration="130"/>
      <frame tileid="956" duration="130"/>
    </animation>
  </tile>
  <tile id="94" type="wheel">
    <animation>
      <frame tileid="94" duration="130"/>
      <frame tileid="561" duration="130"/>
      <frame tileid="945" duration="130"/>
      <frame tileid="949" duration="130"/>
      <frame tileid="953" duration="130"/>
      <frame tileid="957" duration="130"/>
    </animation>
  </tile>
  <tile id="95" type="wheel">
    <animation>
      <frame tileid="95" duration="130"/>
      <frame tileid="562" duration="130"/>
      <frame tileid="946" duration="130"/>
      <frame tileid="950" duration="130"/>
      <frame tileid="954" duration="130"/>
      <frame tileid="958" duration="130"/>
    </animation>
  </tile>
  <tile id="96" type="clock_face"/>
  <tile id="97" type="clock_face"/>
  <tile id="98" type="clock_face"/>
  <tile id="99" type="clock_face"/>
  <tile id="100" type="clock_face"/>
  <tile id="101" type="clock_face"/>
  <tile id="102" type="clock_face"/>
  <tile id="103" type="clock_face"/>
  <tile id="104" type="clock_face"/>
  <tile id="105" type="clock_face"/>
  <tile id="106" type="clock_face"/>
  <tile id="107" type="clock_face"/>
  <tile id="108" type="clock_face"/>
  <tile id="109" type="clock_face"/>
  <tile id="110" type="great_wheel"/>
  <tile id="111" type="great_wheel"/>
  <tile id="112" type="great_wheel"/>
  <tile id="113" type="great_wheel"/>
  <tile id="114" type="great_wheel"/>
  <tile id="115" type="great_wheel"/>
  <tile id="116" type="great_wheel"/>
  <tile id="117" type="great_wheel"/>
  <tile id="118" type="great_bell"/>
  <tile id="119" type="great_bell"/>
  <tile id="120" type="great_bell"/>
  <tile id="121" type="great_bell"/>
  <tile id="122" type="great_bell"/>
  <tile id="123" type="great_bell"/>
  <tile id="124" type="wheel">
    <animation>
      <frame tileid="124" duration="130"/>
      <frame tileid="591" duration="130"/>
      <frame tileid="975" duration="130"/>
      <frame tileid="979" duration="130"/>
      <frame tileid="983" duration="130"/>
      <frame tileid="987" duration="130"/>
    </animation>
  </tile>
  <tile id="125" type="wheel">
    <animation>
      <frame tileid="125" duration="130"/>
      <frame tileid="592" duration="130"/>
      <frame tileid="976" duration="130"/>
      <frame tileid="980" duration="130"/>
      <frame tileid="984" duration="130"/>
      <frame tileid="988" duration="130"/>
    </animation>
  </tile>
  <tile id="126" type="wheel">
    <animation>
      <frame tileid="126" duration="130"/>
      <frame tileid="593" duration="130"/>
      <frame tileid="977" duration="130"/>
      <frame tileid="981" duration="130"/>
      <frame tileid="985" duration="130"/>
      <frame tileid="989" duration="130"/>
    </animation>
  </tile>
  <tile id="127" type="wheel">
    <animation>
      <frame tileid="127" duration="130"/>
      <frame tileid="594" duration="130"/>
      <frame tileid="978" duration="130"/>
      <frame tileid="982" duration="130"/>
      <frame tileid="986" duration="130"/>
      <frame tileid="990" duration="130"/>
    </animation>
  </tile>
  <tile id="128" type="clock_face"/>
  <tile id="129" type="clock_face"/>
  <tile id="130" type="clock_face"/>
  <tile id="131" type="clock_face"/>
  <tile id="132" type="clock_face"/>
  <tile id="133" type="clock_face"/>
  <tile id="134" type="clock_face"/>
  <tile id="135" type="clock_face"/>
  <tile id="136" type="clock_face"/>
  <tile id="137" type="clock_face"/>
  <tile id="138" type="clock_face"/>
  <tile id="139" type="clock_face"/>
  <tile id="140" type="clock_face"/>
  <tile id="141" type="clock_face"/>
  <tile id="142" type="great_wheel"/>
  <tile id="143" type="great_wheel"/>
  <tile id="144" type="great_wheel"/>
  <tile id="145" type="great_wheel"/>
  <tile id="146" type="great_wheel"/>
  <tile id="147" type="great_wheel"/>
  <tile id="148" type="great_wheel"/>
  <tile id="149" type="great_wheel"/>
  <tile id="150" type="great_bell"/>
  <tile id="151" type="great_bell"/>
  <tile id="152" type="great_bell"/>
  <tile id="153" type="great_bell"/>
  <tile id="154" type="great_bell"/>
  <tile id="155" type="great_bell"/>
  <tile id="156" type="cog">
    <properties>
      <property name="name_es" value="Piñón"/>
    </properties>
    <animation>
      <frame tileid="156" duration="130"/>
      <frame tileid="158" duration="130"/>
      <frame tileid="275" duration="130"/>
      <frame tileid="339" duration="130"/>
      <frame tileid="445" duration="130"/>
      <frame tileid="509" duration="130"/>
    </animation>
  </tile>
  <tile id="157" type="cog">
    <animation>
      <frame tileid="157" duration="130"/>
      <frame tileid="159" duration="130"/>
      <frame tileid="276" duration="130"/>
      <frame tileid="340" duration="130"/>
      <frame tileid="446" duration="130"/>
      <frame tileid="510" duration="130"/>
    </animation>
  </tile>
  <tile id="160" type="clock_face"/>
  <tile id="161" type="clock_face"/>
  <tile id="162" type="clock_face"/>
  <tile id="163" type="clock_face"/>
  <tile id="164" type="clock_face"/>
  <tile id="165" type="clock_face"/>
  <tile id="166" type="clock_face"/>
  <tile id="167" type="clock_face"/>
  <tile id="168" type="clock_face"/>
  <tile id="169" type="clock_face"/>
  <tile id="170" type="clock_face"/>
  <tile id="171" type="clock_face"/>
  <tile id="172" type="clock_face"/>
  <tile id="173" type="clock_face"/>
  <tile id="174" type="great_wheel"/>
  <tile id="175" type="great_wheel"/>
  <tile id="176" type="great_wheel"/>
  <tile id="177" type="great_wheel"/>
  <tile id="178" type="great_wheel"/>
  <tile id="179" type="great_wheel"/>
  <tile id="180" type="great_wheel"/>
  <tile id="181" type="great_wheel"/>
  <tile id="182" type="great_bell"/>
  <tile id="183" type="great_bell"/>
  <tile id="184" type="great_bell"/>
  <tile id="185" type="great_bell"/>
  <tile id="186" type="great_bell"/>
  <tile id="187" type="great_bell"/>
  <tile id="188" type="cog">
    <animation>
      <frame tileid="188" duration="130"/>
      <frame tileid="190" duration="130"/>
      <frame tileid="307" duration="130"/>
      <frame tileid="371" duration="130"/>
      <frame tileid="477" duration="130"/>
      <frame tileid="541" duration="130"/>
    </animation>
  </tile>
  <tile id="189" type="cog">
    <animation>
      <frame tileid="189" duration="130"/>
      <frame tileid="191" duration="130"/>
      <frame tileid="308" duration="130"/>
      <frame tileid="372" duration="130"/>
      <frame tileid="478" duration="130"/>
      <frame tileid="542" duration="130"/>
    </animation>
  </tile>
  <tile id="192" type="clock_face"/>
  <tile id="193" type="clock_face"/>
  <tile id="194" type="clock_face"/>
  <tile id="195" type="clock_face"/>
  <tile id="196" type="clock_face"/>
  <tile id="197" type="clock_face"/>
  <tile id="198" type="clock_face"/>
  <tile id="199" type="clock_face"/>
  <tile id="200" type="clock_face"/>
  <tile id="201" type="clock_face"/>
  <tile id="202" type="clock_face"/>
  <tile id="203" type="clock_face"/>
  <tile id="204" type="clock_face"/>
  <tile id="205" type="clock_face"/>
  <tile id="206" type="great_wheel"/>
  <tile id="207" type="great_wheel"/>
  <tile id="208" type="great_wheel"/>
  <tile id="209" type="great_wheel"/>
  <tile id="210" type="great_wheel"/>
  <tile id="211" type="great_wheel"/>
  <tile id="212" type="great_wheel"/>
  <tile id="213" type="great_wheel"/>
  <tile id="214" type="pendulum">
    <properties>
      <property name="name_es" value="Péndulo"/>
    </properties>
    <animation>
      <frame tileid="214" duration="130"/>
      <frame tileid="219" duration="130"/>
      <frame tileid="270" duration="130"/>
      <frame tileid="435" duration="130"/>
      <frame tileid="440" duration="130"/>
      <frame tileid="448" duration="130"/>
      <frame tileid="453" duration="130"/>
      <frame tileid="490" duration="130"/>
      <frame tileid="655" duration="130"/>
      <frame tileid="660" duration="130"/>
      <frame tileid="665" duration="130"/>
      <frame tileid="672" duration="130"/>
      <frame tileid="677" duration="130"/>
      <frame tileid="714" duration="130"/>
    </animation>
  </tile>
  <tile id="215" type="pendulum">
    <animation>
      <frame tileid="215" duration="130"/>
      <frame tileid="220" duration="130"/>
      <frame tileid="271" duration="130"/>
      <frame tileid="436" duration="130"/>
      <frame tileid="441" duration="130"/>
      <frame tileid="449" duration="130"/>
      <frame tileid="454" duration="130"/>
      <frame tileid="491" duration="130"/>
      <frame tileid="656" duration="130"/>
      <frame tileid="661" duration="130"/>
      <frame tileid="666" duration="130"/>
      <frame tileid="673" duration="130"/>
      <frame tileid="678" duration="130"/>
      <frame tileid="715" duration="130"/>
    </animation>
  </tile>
  <tile id="216" type="pendulum">
    <animation>
      <frame tileid="216" duration="130"/>
      <frame tileid="221" duration="130"/>
      <frame tileid="272" duration="130"/>
      <frame tileid="437" duration="130"/>
      <frame tileid="442" duration="130"/>
      <frame tileid="450" duration="130"/>
      <frame tileid="455" duration="130"/>
      <frame tileid="492" duration="130"/>
      <frame tileid="657" duration="130"/>
      <frame tileid="662" duration="130"/>
      <frame tileid="667" duration="130"/>
      <frame tileid="674" duration="130"/>
      <frame tileid="679" duration="130"/>
      <frame tileid="716" duration="130"/>
    </animation>
  </tile>
  <tile id="217" type="pendulum">
    <animation>
      <frame tileid="217" duration="130"/>
      <frame tileid="222" duration="130"/>
      <frame tileid="273" duration="130"/>
      <frame tileid="438" duration="130"/>
      <frame tileid="443" duration="130"/>
      <frame tileid="451" duration="130"/>
      <frame tileid="456" duration="130"/>
      <frame tileid="493" duration="130"/>
      <frame tileid="658" duration="130"/>
      <frame tileid="663" duration="130"/>
      <frame tileid="668" duration="130"/>
      <frame tileid="675" duration="130"/>
      <frame tileid="680" duration="130"/>
      <frame tileid="717" duration="130"/>
    </animation>
  </tile>
  <tile id="218" type="pendulum">
    <animation>
      <frame tileid="218" duration="130"/>
      <frame tileid="223" duration="130"/>
      <frame tileid="274" duration="130"/>
      <frame tileid="439" duration="130"/>
      <frame tileid="444" duration="130"/>
      <frame tileid="452" duration="130"/>
      <frame tileid="457" duration="130"/>
      <frame tileid="494" duration="130"/>
      <frame tileid="659" duration="130"/>
      <frame tileid="664" duration="130"/>
      <frame tileid="669" duration="130"/>
      <frame tileid="676" duration="130"/>
      <frame tileid="681" duration="130"/>
      <frame tileid="718" duration="130"/>
    </animation>
  </tile>
  <tile id="224" type="clock_face"/>
  <tile id="225" type="clock_face"/>
  <tile id="226" type="clock_face"/>
  <tile id="227" type="clock_face"/>
  <tile id="228" type="clock_face"/>
  <tile id="229" type="clock_face"/>
  <tile id="230" type="clock_face"/>
  <tile id="231" type="clock_face"/>
  <tile id="232" type="clock_face"/>
  <tile id="233" type="clock_face"/>
  <tile id="234" type="clock_face"/>
  <tile id="235" type="clock_face"/>
  <tile id="236" type="clock_face"/>
  <tile id="237" type="clock_face"/>
  <tile id="238" type="great_wheel"/>
  <tile id="239" type="great_wheel"/>
  <tile id="240" type="great_wheel"/>
  <tile id="241" type="great_wheel"/>
  <tile id="242" type="great_wheel"/>
  <tile id="243" type="great_wheel"/>
  <tile id="244" type="great_wheel"/>
  <tile id="245" type="great_wheel"/>
  <tile id="246" type="pendulum">
    <animation>
      <frame tileid="246" duration="130"/>
      <frame tileid="251" duration="130"/>
      <frame tileid="302" duration="130"/>
      <frame tileid="467" duration="130"/>
      <frame tileid="472" duration="130"/>
      <frame tileid="480" duration="130"/>
      <frame tileid="485" duration="130"/>
      <frame tileid="522" duration="130"/>
      <frame tileid="687" duration="130"/>
      <frame tileid="692" duration="130"/>
      <frame tileid="697" duration="130"/>
      <frame tileid="704" duration="130"/>
      <frame tileid="709" duration="130"/>
      <frame tileid="746" duration="130"/>
    </animation>
  </tile>
  <tile id="247" type="pendulum">
    <animation>
      <frame tileid="247" duration="130"/>
      <frame tileid="252" duration="130"/>
      <frame tileid="303" duration="130"/>
      <frame tileid="468" duration="130"/>
      <frame tileid="473" duration="130"/>
      <frame tileid="481" duration="130"/>
      <frame tileid="486" duration="130"/>
      <frame tileid="523" duration="130"/>
      <frame tileid="688" duration="130"/>
      <frame tileid="693" duration="130"/>
      <frame tileid="698" duration="130"/>
      <frame tileid="705" duration="130"/>
      <frame tileid="710" duration="130"/>
      <frame tileid="747" duration="130"/>
    </animation>
  </tile>
  <tile id="248" type="pendulum">
    <animation>
      <frame tileid="248" duration="130"/>
      <frame tileid="253" duration="130"/>
      <frame tileid="304" duration="130"/>
      <frame tileid="469" duration="130"/>
      <frame tileid="474" duration="130"/>
      <frame tileid="482" duration="130"/>
      <frame tileid="487" duration="130"/>
      <frame tileid="524" duration="130"/>
      <frame tileid="689" duration="130"/>
      <frame tileid="694" duration="130"/>
      <frame tileid="699" duration="130"/>
      <frame tileid="706" duration="130"/>
      <frame tileid="711" duration="130"/>
      <frame tileid="748" duration="130"/>
    </animation>
  </tile>
  <tile id="249" type="pendulum">
    <animation>
      <frame tileid="249" duration="130"/>
      <frame tileid="254" duration="130"/>
      <frame tileid="305" duration="130"/>
      <frame tileid="470" duration="130"/>
      <frame tileid="475" duration="130"/>
      <frame tileid="483" duration="130"/>
      <frame tileid="488" duration="130"/>
      <frame tileid="525" duration="130"/>
      <frame tileid="690" duration="130"/>
      <frame tileid="695" duration="130"/>
      <frame tileid="700" duration="130"/>
      <frame tileid="707" duration="130"/>
      <frame tileid="712" duration="130"/>
      <frame tileid="749" duration="130"/>
    </animation>
  </tile>
  <tile id="250" type="pendulum">
    <animation>
      <frame tileid="250" duration="130"/>
      <frame tileid="255" duration="130"/>
      <frame tileid="306" duration="130"/>
      <frame tileid="471" duration="130"/>
      <frame tileid="476" duration="130"/>
      <frame tileid="484" duration="130"/>
      <frame tileid="489" duration="130"/>
      <frame tileid="526" duration="130"/>
      <frame tileid="691" duration="130"/>
      <frame tileid="696" duration="130"/>
      <frame tileid="701" duration="130"/>
      <frame tileid="708" duration="130"/>
      <frame tileid="713" duration="130"/>
      <frame tileid="750" duration="130"/>
    </animation>
  </tile>
  <tile id="256" type="clock_face"/>
  <tile id="257" type="clock_face"/>
  <tile id="258" type="clock_face"/>
  <tile id="259" type="clock_face"/>
  <tile id="260" type="clock_face"/>
  <tile id="261" type="clock_face"/>
  <tile id="262" type="clock_face"/>
  <tile id="263" type="clock_face"/>
  <tile id="264" type="clock_face"/>
  <tile id="265" type="clock_face"/>
  <tile id="266" type="clock_face"/>
  <tile id="267" type="clock_face"/>
  <tile id="268" type="clock_face"/>
  <tile id="269" type="clock_face"/>
  <tile id="277" type="weight">
    <properties>
      <property name="name_es" value="Pesa"/>
    </properties>
  </tile>
  <tile id="278" type="pendulum">
    <animation>
      <frame tileid="278" duration="130"/>
      <frame tileid="283" duration="130"/>
      <frame tileid="334" duration="130"/>
      <frame tileid="499" duration="130"/>
      <frame tileid="504" duration="130"/>
      <frame tileid="512" duration="130"/>
      <frame tileid="517" duration="130"/>
      <frame tileid="554" duration="130"/>
      <frame tileid="719" duration="130"/>
      <frame tileid="724" duration="130"/>
      <frame tileid="729" duration="130"/>
      <frame tileid="736" duration="130"/>
      <frame tileid="741" duration="130"/>
      <frame tileid="778" duration="130"/>
    </animation>
  </tile>
  <tile id="279" type="pendulum">
    <animation>
      <frame tileid="279" duration="130"/>
      <frame tileid="284" duration="130"/>
      <frame tileid="335" duration="130"/>
      <frame tileid="500" duration="130"/>
      <frame tileid="505" duration="130"/>
      <frame tileid="513" duration="130"/>
      <frame tileid="518" duration="130"/>
      <frame tileid="555" duration="130"/>
      <frame tileid="720" duration="130"/>
      <frame tileid="725" duration="130"/>
      <frame tileid="730" duration="130"/>
      <frame tileid="737" duration="130"/>
      <frame tileid="742" duration="130"/>
      <frame tileid="779" duration="130"/>
    </animation>
  </tile>
  <tile id="280" type="pendulum">
    <animation>
      <frame tileid="280" duration="130"/>
      <frame tileid="285" duration="130"/>
      <frame tileid="336" duration="130"/>
      <frame tileid="501" duration="130"/>
      <frame tileid="506" duration="130"/>
      <frame tileid="514" duration="130"/>
      <frame tileid="519" duration="130"/>
      <frame tileid="556" duration="130"/>
      <frame tileid="721" duration="130"/>
      <frame tileid="726" duration="130"/>
      <frame tileid="731" duration="130"/>
      <frame tileid="738" duration="130"/>
      <frame tileid="743" duration="130"/>
      <frame tileid="780" duration="130"/>
    </animation>
  </tile>
  <tile id="281" type="pendulum">
    <animation>
      <frame tileid="281" duration="130"/>
      <frame tileid="286" duration="130"/>
      <frame tileid="337" duration="130"/>
      <frame tileid="502" duration="130"/>
      <frame tileid="507" duration="130"/>
      <frame tileid="515" duration="130"/>
      <frame tileid="520" duration="130"/>
      <frame tileid="557" duration="130"/>
      <frame tileid="722" duration="130"/>
      <frame tileid="727" duration="130"/>
      <frame tileid="732" duration="130"/>
      <frame tileid="739" duration="130"/>
      <frame tileid="744" duration="130"/>
      <frame tileid="781" duration="130"/>
    </animation>
  </tile>
  <tile id="282" type="pendulum">
    <animation>
      <frame tileid="282" duration="130"/>
      <frame tileid="287" duration="130"/>
      <frame tileid="338" duration="130"/>
      <frame tileid="503" duration="130"/>
      <frame tileid="508" duration="130"/>
      <frame tileid="516" duration="130"/>
      <frame tileid="521" duration="130"/>
      <frame tileid="558" duration="130"/>
      <frame tileid="723" duration="130"/>
      <frame tileid="728" duration="130"/>
      <frame tileid="733" duration="130"/>
      <frame tileid="740" duration="130"/>
      <frame tileid="745" duration="130"/>
      <frame tileid="782" duration="130"/>
    </animation>
  </tile>
  <tile id="288" type="clock_face"/>
  <tile id="289" type="clock_face"/>
  <tile id="290" type="clock_face"/>
  <tile id="291" type="clock_face"/>
  <tile id="292" type="clock_face"/>
  <tile id="293" type="clock_face"/>
  <tile id="294" type="clock_face"/>
  <tile id="295" type="clock_face"/>
  <tile id="296" type="clock_face"/>
  <tile id="297" type="clock_face"/>
  <tile id="298" type="clock_face"/>
  <tile id="299" type="clock_face"/>
  <tile id="300" type="clock_face"/>
  <tile id="301" type="clock_face"/>
  <tile id="309" type="weight"/>
  <tile id="310" type="pendulum">
    <animation>
      <frame tileid="310" duration="130"/>
      <frame tileid="315" duration="130"/>
      <frame tileid="366" duration="130"/>
      <frame tileid="531" duration="130"/>
      <frame tileid="536" duration="130"/>
      <frame tileid="544" duration="130"/>
      <frame tileid="549" duration="130"/>
      <frame tileid="586" duration="130"/>
      <frame tileid="751" duration="130"/>
      <frame tileid="756" duration="130"/>
      <frame tileid="761" duration="130"/>
      <frame tileid="768" duration="130"/>
      <frame tileid="773" duration="130"/>
      <frame tileid="810" duration="130"/>
    </animation>
  </tile>
  <tile id="311" type="pendulum">
    <animation>
      <frame tileid="311" duration="130"/>
      <frame tileid="316" duration="130"/>
      <frame tileid="367" duration="130"/>
      <frame tileid="532" duration="130"/>
      <frame tileid="537" duration="130"/>
      <frame tileid="545" duration="130"/>
      <frame tileid="550" duration="130"/>
      <frame tileid="587" duration="130"/>
      <frame tileid="752" duration="130"/>
      <frame tileid="757" duration="130"/>
      <frame tileid="762" duration="130"/>
      <frame tileid="769" duration="130"/>
      <frame tileid="774" duration="130"/>
      <frame tileid="811" duration="130"/>
    </animation>
  </tile>
  <tile id="312" type="pendulum">
    <animation>
      <frame tileid="312" duration="130"/>
      <frame tileid="317" duration="130"/>
      <frame tileid="368" duration="130"/>
      <frame tileid="533" duration="130"/>
      <frame tileid="538" duration="130"/>
      <frame tileid="546" duration="130"/>
      <frame tileid="551" duration="130"/>
      <frame tileid="588" duration="130"/>
      <frame tileid="753" duration="130"/>
      <frame tileid="758" duration="130"/>
      <frame tileid="763" duration="130"/>
      <frame tileid="770" duration="130"/>
      <frame tileid="775" duration="130"/>
      <frame tileid="812" duration="130"/>
    </animation>
  </tile>
  <tile id="313" type="pendulum">
    <animation>
      <frame tileid="313" duration="130"/>
      <frame tileid="318" duration="130"/>
      <frame tileid="369" duration="130"/>
      <frame tileid="534" duration="130"/>
      <frame tileid="539" duration="130"/>
      <frame tileid="547" duration="130"/>
      <frame tileid="552" duration="130"/>
      <frame tileid="589" duration="130"/>
      <frame tileid="754" duration="130"/>
      <frame tileid="759" duration="130"/>
      <frame tileid="764" duration="130"/>
      <frame tileid="771" duration="130"/>
      <frame tileid="776" duration="130"/>
      <frame tileid="813" duration="130"/>
    </animation>
  </tile>
  <tile id="314" type="pendulum">
    <animation>
      <frame tileid="314" duration="130"/>
      <frame tileid="319" duration="130"/>
      <frame tileid="370" duration="130"/>
      <frame tileid="535" duration="130"/>
      <frame tileid="540" duration="130"/>
      <frame tileid="548" duration="130"/>
      <frame tileid="553" duration="130"/>
      <frame tileid="590" duration="130"/>
      <frame tileid="755" duration="130"/>
      <frame tileid="760" duration="130"/>
      <frame tileid="765" duration="130"/>
      <frame tileid="772" duration="130"/>
      <frame tileid="777" duration="130"/>
      <frame tileid="814" duration="130"/>
    </animation>
  </tile>
  <tile id="320" type="clock_face"/>
  <tile id="321" type="clock_face"/>
  <tile id="322" type="clock_face"/>
  <tile id="323" type="clock_face"/>
  <tile id="324" type="clock_face"/>
  <tile id="325" type="clock_face"/>
  <tile id="326" type="clock_face"/>
  <tile id="327" type="clock_face"/>
  <tile id="328" type="clock_face"/>
  <tile id="329" type="clock_face"/>
  <tile id="330" type="clock_face"/>
  <tile id="331" type="clock_face"/>
  <tile id="332" type="clock_face"/>
  <tile id="333" type="clock_face"/>
  <tile id="341" type="weight"/>
  <tile id="342" type="pendulum">
    <animation>
      <frame tileid="342" duration="130"/>
      <frame tileid="347" duration="130"/>
      <frame tileid="398" duration="130"/>
      <frame tileid="563" duration="130"/>
      <frame tileid="568" duration="130"/>
      <frame tileid="576" duration="130"/>
      <frame tileid="581" duration="130"/>
      <frame tileid="618" duration="130"/>
      <frame tileid="783" duration="130"/>
      <frame tileid="788" duration="130"/>
      <frame tileid="793" duration="130"/>
      <frame tileid="800" duration="130"/>
      <frame tileid="805" duration="130"/>
      <frame tileid="842" duration="130"/>
    </animation>
  </tile>
  <tile id="343" type="pendulum">
    <animation>
      <frame tileid="343" duration="130"/>
      <frame tileid="348" duration="130"/>
      <frame tileid="399" duration="130"/>
      <frame tileid="564" duration="130"/>
      <frame tileid="569" duration="130"/>
      <frame tileid="577" duration="130"/>
      <frame tileid="582" duration="130"/>
      <frame tileid="619" duration="130"/>
      <frame tileid="784" duration="130"/>
      <frame tileid="789" duration="130"/>
      <frame tileid="794" duration="130"/>
      <frame tileid="801" duration="130"/>
      <frame tileid="806" duration="130"/>
      <frame tileid="843" duration="130"/>
    </animation>
  </tile>
  <tile id="344" type="pendulum">
    <animation>
      <frame tileid="344" duration="130"/>
      <frame tileid="349" duration="130"/>
      <frame tileid="400" duration="130"/>
      <frame tileid="565" duration="130"/>
      <frame tileid="570" duration="130"/>
      <frame tileid="578" duration="130"/>
      <frame tileid="583" duration="130"/>
      <frame tileid="620" duration="130"/>
      <frame tileid="785" duration="130"/>
      <frame tileid="790" duration="130"/>
      <frame tileid="795" duration="130"/>
      <frame tileid="802" duration="130"/>
      <frame tileid="807" duration="130"/>
      <frame tileid="844" duration="130"/>
    </animation>
  </tile>
  <tile id="345" type="pendulum">
    <animation>
      <frame tileid="345" duration="130"/>
      <frame tileid="350" duration="130"/>
      <frame tileid="401" duration="130"/>
      <frame tileid="566" duration="130"/>
      <frame tileid="571" duration="130"/>
      <frame tileid="579" duration="130"/>
      <frame tileid="584" duration="130"/>
      <frame tileid="621" duration="130"/>
      <frame tileid="786" duration="130"/>
      <frame tileid="791" duration="130"/>
      <frame tileid="796" duration="130"/>
      <frame tileid="803" duration="130"/>
      <frame tileid="808" duration="130"/>
      <frame tileid="845" duration="130"/>
    </animation>
  </tile>
  <tile id="346" type="pendulum">
    <animation>
      <frame tileid="346" duration="130"/>
      <frame tileid="351" duration="130"/>
      <frame tileid="402" duration="130"/>
      <frame tileid="567" duration="130"/>
      <frame tileid="572" duration="130"/>
      <frame tileid="580" duration="130"/>
      <frame tileid="585" duration="130"/>
      <frame tileid="622" duration="130"/>
      <frame tileid="787" duration="130"/>
      <frame tileid="792" duration="130"/>
      <frame tileid="797" duration="130"/>
      <frame tileid="804" duration="130"/>
      <frame tileid="809" duration="130"/>
      <frame tileid="846" duration="130"/>
    </animation>
  </tile>
  <tile id="352" type="clock_face"/>
  <tile id="353" type="clock_face"/>
  <tile id="354" type="clock_face"/>
  <tile id="355" type="clock_face"/>
  <tile id="356" type="clock_face"/>
  <tile id="357" type="clock_face"/>
  <tile id="358" type="clock_face"/>
  <tile id="359" type="clock_face"/>
  <tile id="360" type="clock_face"/>
  <tile id="361" type="clock_face"/>
  <tile id="362" type="clock_face"/>
  <tile id="363" type="clock_face"/>
  <tile id="364" type="clock_face"/>
  <tile id="365" type="clock_face"/>
  <tile id="373" type="post">
    <properties>
      <property name="name_es" value="Poste"/>
    </properties>
  </tile>
  <tile id="374" type="pendulum">
    <animation>
      <frame tileid="374" duration="130"/>
      <frame tileid="379" duration="130"/>
      <frame tileid="430" duration="130"/>
      <frame tileid="595" duration="130"/>
      <frame tileid="600" duration="130"/>
      <frame tileid="608" duration="130"/>
      <frame tileid="613" duration="130"/>
      <frame tileid="650" duration="130"/>
      <frame tileid="815" duration="130"/>
      <frame tileid="820" duration="130"/>
      <frame tileid="825" duration="130"/>
      <frame tileid="832" duration="130"/>
      <frame tileid="837" duration="130"/>
      <frame tileid="874" duration="130"/>
    </animation>
  </tile>
  <tile id="375" type="pendulum">
    <animation>
      <frame tileid="375" duration="130"/>
      <frame tileid="380" duration="130"/>
      <frame tileid="431" duration="130"/>
      <frame tileid="596" duration="130"/>
      <frame tileid="601" duration="130"/>
      <frame tileid="609" duration="130"/>
      <frame tileid="614" duration="130"/>
      <frame tileid="651" duration="130"/>
      <frame tileid="816" duration="130"/>
      <frame tileid="821" duration="130"/>
      <frame tileid="826" duration="130"/>
      <frame tileid="833" duration="130"/>
      <frame tileid="838" duration="130"/>
      <frame tileid="875" duration="130"/>
    </animation>
  </tile>
  <tile id="376" type="pendulum">
    <animation>
      <frame tileid="376" duration="130"/>
      <frame tileid="381" duration="130"/>
      <frame tileid="432" duration="130"/>
      <frame tileid="597" duration="130"/>
      <frame tileid="602" duration="130"/>
      <frame tileid="610" duration="130"/>
      <frame tileid="615" duration="130"/>
      <frame tileid="652" duration="130"/>
      <frame tileid="817" duration="130"/>
      <frame tileid="822" duration="130"/>
      <frame tileid="827" duration="130"/>
      <frame tileid="834" duration="130"/>
      <frame tileid="839" duration="130"/>
      <frame tileid="876" duration="130"/>
    </animation>
  </tile>
  <tile id="377" type="pendulum">
    <animation>
      <frame tileid="377" duration="130"/>
      <frame tileid="382" duration="130"/>
      <frame tileid="433" duration="130"/>
      <frame tileid="598" duration="130"/>
      <frame tileid="603" duration="130"/>
      <frame tileid="611" duration="130"/>
      <frame tileid="616" duration="130"/>
      <frame tileid="653" duration="130"/>
      <frame tileid="818" duration="130"/>
      <frame tileid="823" duration="130"/>
      <frame tileid="828" duration="130"/>
      <frame tileid="835" duration="130"/>
      <frame tileid="840" duration="130"/>
      <frame tileid="877" duration="130"/>
    </animation>
  </tile>
  <tile id="378" type="pendulum">
    <animation>
      <frame tileid="378" duration="130"/>
      <frame tileid="383" duration="130"/>
      <frame tileid="434" duration="130"/>
      <frame tileid="599" duration="130"/>
      <frame tileid="604" duration="130"/>
      <frame tileid="612" duration="130"/>
      <frame tileid="617" duration="130"/>
      <frame tileid="654" duration="130"/>
      <frame tileid="819" duration="130"/>
      <frame tileid="824" duration="130"/>
      <frame tileid="829" duration="130"/>
      <frame tileid="836" duration="130"/>
      <frame tileid="841" duration="130"/>
      <frame tileid="878" duration="130"/>
    </animation>
  </tile>
  <tile id="384" type="clock_face"/>
  <tile id="385" type="clock_face"/>
  <tile id="386" type="clock_face"/>
  <tile id="387" type="clock_face"/>
  <tile id="388" type="clock_face"/>
  <tile id="389" type="clock_face"/>
  <tile id="390" type="clock_face"/>
  <tile id="391" type="clock_face"/>
  <tile id="392" type="clock_face"/>
  <tile id="393" type="clock_face"/>
  <tile id="394" type="clock_face"/>
  <tile id="395" type="clock_face"/>
  <tile id="396" type="clock_face"/>
  <tile id="397" type="clock_face"/>
  <tile id="403" type="girder">
    <properties>
      <property name="name_es" value="Viga"/>
    </properties>
  </tile>
  <tile id="404" type="railing">
    <properties>
      <property name="name_es" value="Barandilla"/>
    </properties>
  </tile>
  <tile id="405" type="chain">
    <properties>
      <property name="name_es" value="Cadena"/>
    </properties>
  </tile>
  <tile id="406" type="pendulum">
    <animation>
      <frame tileid="406" duration="130"/>
      <frame tileid="411" duration="130"/>
      <frame tileid="462" duration="130"/>
      <frame tileid="627" duration="130"/>
      <frame tileid="632" duration="130"/>
      <frame tileid="640" duration="130"/>
      <frame tileid="645" duration="130"/>
      <frame tileid="682" duration="130"/>
      <frame tileid="847" duration="130"/>
      <frame tileid="852" duration="130"/>
      <frame tileid="857" duration="130"/>
      <frame tileid="864" duration="130"/>
      <frame tileid="869" duration="130"/>
      <frame tileid="906" duration="130"/>
    </animation>
  </tile>
  <tile id="407" type="pendulum">
    <animation>
      <frame tileid="407" duration="130"/>
      <frame tileid="412" duration="130"/>
      <frame tileid="463" duration="130"/>
      <frame tileid="628" duration="130"/>
      <frame tileid="633" duration="130"/>
      <frame tileid="641" duration="130"/>
      <frame tileid="646" duration="130"/>
      <frame tileid="683" duration="130"/>
      <frame tileid="848" duration="130"/>
      <frame tileid="853" duration="130"/>
      <frame tileid="858" duration="130"/>
      <frame tileid="865" duration="130"/>
      <frame tileid="870" duration="130"/>
      <frame tileid="907" duration="130"/>
    </animation>
  </tile>
  <tile id="408" type="pendulum">
    <animation>
      <frame tileid="408" duration="130"/>
      <frame tileid="413" duration="130"/>
      <frame tileid="464" duration="130"/>
      <frame tileid="629" duration="130"/>
      <frame tileid="634" duration="130"/>
      <frame tileid="642" duration="130"/>
      <frame tileid="647" duration="130"/>
      <frame tileid="684" duration="130"/>
      <frame tileid="849" duration="130"/>
      <frame tileid="854" duration="130"/>
      <frame tileid="859" duration="130"/>
      <frame tileid="866" duration="130"/>
      <frame tileid="871" duration="130"/>
      <frame tileid="908" duration="130"/>
    </animation>
  </tile>
  <tile id="409" type="pendulum">
    <animation>
      <frame tileid="409" duration="130"/>
      <frame tileid="414" duration="130"/>
      <frame tileid="465" duration="130"/>
      <frame tileid="630" duration="130"/>
      <frame tileid="635" duration="130"/>
      <frame tileid="643" duration="130"/>
      <frame tileid="648" duration="130"/>
      <frame tileid="685" duration="130"/>
      <frame tileid="850" duration="130"/>
      <frame tileid="855" duration="130"/>
      <frame tileid="860" duration="130"/>
      <frame tileid="867" duration="130"/>
      <frame tileid="872" duration="130"/>
      <frame tileid="909" duration="130"/>
    </animation>
  </tile>
  <tile id="410" type="pendulum">
    <animation>
      <frame tileid="410" duration="130"/>
      <frame tileid="415" duration="130"/>
      <frame tileid="466" duration="130"/>
      <frame tileid="631" duration="130"/>
      <frame tileid="636" duration="130"/>
      <frame tileid="644" duration="130"/>
      <frame tileid="649" duration="130"/>
      <frame tileid="686" duration="130"/>
      <frame tileid="851" duration="130"/>
      <frame tileid="856" duration="130"/>
      <frame tileid="861" duration="130"/>
      <frame tileid="868" duration="130"/>
      <frame tileid="873" duration="130"/>
      <frame tileid="910" duration="130"/>
    </animation>
  </tile>
  <tile id="416" type="clock_face"/>
  <tile id="417" type="clock_face"/>
  <tile id="418" type="clock_face"/>
  <tile id="419" type="clock_face"/>
  <tile id="420" type="clock_face"/>
  <tile id="421" type="clock_face"/>
  <tile id="422" type="clock_face"/>
  <tile id="423" type="clock_face"/>
  <tile id="424" type="clock_face"/>
  <tile id="425" type="clock_face"/>
  <tile id="426" type="clock_face"/>
  <tile id="427" type="clock_face"/>
  <tile id="428" type="clock_face"/>
  <tile id="429" type="clock_face"/>
  <tile id="447" type="back_wall">
    <properties>
      <property name="name_es" value="Muro de fondo"/>
    </properties>
  </tile>
  <tile id="573" type="lamp">
    <properties>
      <property name="name_es" value="Lámpara"/>
    </properties>
    <animation>
      <frame tileid="573" duration="130"/>
      <frame tileid="940" duration="130"/>
      <frame tileid="1007" duration="130"/>
      <frame tileid="1010" duration="130"/>
    </animation>
  </tile>
  <tile id="574" type="lamp">
    <animation>
      <frame tileid="574" duration="130"/>
      <frame tileid="941" duration="130"/>
      <frame tileid="1008" duration="130"/>
      <frame tileid="1011" duration="130"/>
    </animation>
  </tile>
  <tile id="575" type="lamp">
    <animation>
      <frame tileid="575" duration="130"/>
      <frame tileid="942" duration="130"/>
      <frame tileid="1009" duration="130"/>
      <frame tileid="1012" duration="130"/>
    </animation>
  </tile>
  <tile id="605" type="lamp">
    <animation>
      <frame tileid="605" duration="130"/>
      <frame tileid="972" duration="130"/>
      <frame tileid="1039" duration="130"/>
      <frame tileid="1042" duration="130"/>
    </animation>
  </tile>
  <tile id="606" type="lamp">
    <animation>
      <frame tileid="606" duration="130"/>
      <frame tileid="973" duration="130"/>
      <frame tileid="1040" duration="130"/>
      <frame tileid="1043" duration="130"/>
    </animation>
  </tile>
  <tile id="607" type="lamp">
    <animation>
      <frame tileid="607" duration="130"/>
      <frame tileid="974" duration="130"/>
      <frame tileid="1041" duration="130"/>
      <frame tileid="1044" duration="130"/>
    </animation>
  </tile>
  <tile id="637" type="lamp">
    <animation>
      <frame tileid="637" duration="130"/>
      <frame tileid="1004" duration="130"/>
      <frame tileid="1071" duration="130"/>
      <frame tileid="1074" duration="130"/>
    </animation>
  </tile>
  <tile id="638" type="lamp">
    <animation>
      <frame tileid="638" duration="130"/>
      <frame tileid="1005" duration="130"/>
      <frame tileid="1072" duration="130"/>
      <frame tileid="1075" duration="130"/>
    </animation>
  </tile>
  <tile id="639" type="lamp">
    <animation>
      <frame tileid="639" duration="130"/>
      <frame tileid="1006" duration="130"/>
      <frame tileid="1073" duration="130"/>
      <frame tileid="1076" duration="130"/>
    </animation>
  </tile>
  <tile id="670" type="hatch">
    <properties>
      <property name="name_es" value="Registro"/>
    </properties>
  </tile>
  <tile id="671" type="hatch"/>
  <tile id="702" type="hatch"/>
  <tile id="703" type="hatch"/>
  <tile id="734" type="abyss">
    <properties>
      <property name="name_es" value="Abismo"/>
    </properties>
  </tile>
  <tile id="766" type="abyss"/>
  <tile id="798" type="abyss"/>
  <tile id="830" type="abyss"/>
  <tile id="896" type="boiler">
    <properties>
      <property name="name_es" value="Caldera"/>
    </properties>
    <animation>
      <frame tileid="896" duration="130"/>
      <frame tileid="899" duration="130"/>
      <frame tileid="902" duration="130"/>
      <frame tileid="937" duration="130"/>
    </animation>
  </tile>
  <tile id="897" type="boiler">
    <animation>
      <frame tileid="897" duration="130"/>
      <frame tileid="900" duration="130"/>
      <frame tileid="903" duration="130"/>
      <frame tileid="938" duration="130"/>
    </animation>
  </tile>
  <tile id="898" type="boiler">
    <animation>
      <frame tileid="898" duration="130"/>
      <frame tileid="901" duration="130"/>
      <frame tileid="904" duration="130"/>
      <frame tileid="939" duration="130"/>
    </animation>
  </tile>
  <tile id="928" type="boiler">
    <animation>
      <frame tileid="928" duration="130"/>
      <frame tileid="931" duration="130"/>
      <frame tileid="934" duration="130"/>
      <frame tileid="969" duration="130"/>
    </animation>
  </tile>
  <tile id="929" type="boiler">
    <animation>
      <frame tileid="929" duration="130"/>
      <frame tileid="932" duration="130"/>
      <frame tileid="935" duration="130"/>
      <frame tileid="970" duration="130"/>
    </animation>
  </tile>
  <tile id="930" type="boiler">
    <animation>
      <frame tileid="930" duration="130"/>
      <frame tileid="933" duration="130"/>
      <frame tileid="936" duration="130"/>
      <frame tileid="971" duration="130"/>
    </animation>
  </tile>
  <tile id="960" type="boiler">
    <animation>
      <frame tileid="960" duration="130"/>
      <frame tileid="963" duration="130"/>
      <frame tileid="966" duration="130"/>
      <frame tileid="1001" duration="130"/>
    </animation>
  </tile>
  <tile id="961" type="boiler">
    <animation>
      <frame tileid="961" duration="130"/>
      <frame tileid="964" duration="130"/>
      <frame tileid="967" duration="130"/>
      <frame tileid="1002" duration="130"/>
    </animation>
  </tile>
  <tile id="962" type="boiler">
    <animation>
      <frame tileid="962" duration="130"/>
      <frame tileid="965" duration="130"/>
      <frame tileid="968" duration="130"/>
      <frame tileid="1003" duration="130"/>
    </animation>
  </tile>
  <tile id="992" type="boiler">
    <animation>
      <frame tileid="992" duration="130"/>
      <frame tileid="995" duration="130"/>
      <frame tileid="998" duration="130"/>
      <frame tileid="1033" duration="130"/>
    </animation>
  </tile>
  <tile id="993" type="boiler">
    <animation>
      <frame tileid="993" duration="130"/>
      <frame tileid="996" duration="130"/>
      <frame tileid="999" duration="130"/>
      <frame tileid="1034" duration="130"/>
    </animation>
  </tile>
  <tile id="994" type="boiler">
    <animation>
      <frame tileid="994" duration="130"/>
      <frame tileid="997" duration="130"/>
      <frame tileid="1000" duration="130"/>
      <frame tileid="1035" duration="130"/>
    </animation>
  </tile>
  <tile id="1013" type="bell">
    <properties>
      <property name="name_es" value="Campana"/>
    </properties>
  </tile>
  <tile id="1014" type="bell"/>
  <tile id="1015" type="bell"/>
  <tile id="1016" type="dial">
    <properties>
      <property name="name_es" value="Reloj"/>
    </properties>
  </tile>
  <tile id="1017" type="dial"/>
  <tile id="1018" type="dial"/>
  <tile id="1019" type="dial"/>
  <tile id="1020" type="workbench">
    <properties>
      <property name="name_es" value="Banco de trabajo"/>
    </properties>
  </tile>
  <tile id="1021" type="workbench"/>
  <tile id="1022" type="workbench"/>
  <tile id="1023" type="workbench"/>
  <tile id="1024" type="spare_wheels">
    <properties>
      <property name="name_es" value="Ruedas de repuesto"/>
    </properties>
  </tile>
  <tile id="1025" type="spare_wheels"/>
  <tile id="1026" type="spare_wheels"/>
  <tile id="1027" type="wide_hatch">
    <properties>
      <property name="name_es" value="Registro ancho"/>
    </properties>
  </tile>
  <tile id="1028" type="wide_hatch"/>
  <tile id="1029" type="wide_hatch"/>
  <tile id="1030" type="wide_hatch"/>
  <tile id="1045" type="bell"/>
  <tile id="1046" type="bell"/>
  <tile id="1047" type="bell"/>
  <tile id="1048" type="dial"/>
  <tile id="1049" type="dial"/>
  <tile id="1050" type="dial"/>
  <tile id="1051" type="dial"/>
  <tile id="1052" type="workbench"/>
  <tile id="1053" type="workbench"/>
  <tile id="1054" type="workbench"/>
  <tile id="1055" type="workbench"/>
  <tile id="1056" type="spare_wheels"/>
  <tile id="1057" type="spare_wheels"/>
  <tile id="1058" type="spare_wheels"/>
  <tile id="1059" type="wide_hatch"/>
  <tile id="1060" type="wide_hatch"/>
  <tile id="1061" type="wide_hatch"/>
  <tile id="1062" type="wide_hatch"/>
  <tile id="1077" type="bell"/>
  <tile id="1078" type="bell"/>
  <tile id="1079" type="bell"/>
  <tile id="1080" type="dial"/>
  <tile id="1081" type="dial"/>
  <tile id="1082" type="dial"/>
  <tile id="1083" type="dial"/>
  <tile id="1084" type="workbench"/>
  <tile id="1085" type="workbench"/>
  <tile id="1086" type="workbench"/>
  <tile id="1087" type="workbench"/>
  <tile id="1112" type="dial"/>
  <tile id="1113" type="dial"/>
  <tile id="1114" type="dial"/>
  <tile id="1115" type="dial"/>
</tileset>
