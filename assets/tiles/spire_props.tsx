<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="spire_props" tilewidth="16" tileheight="16" tilecount="768" columns="32">
  <image source="spire_props.png" width="512" height="384"/>
  <tile id="0" type="needle">
    <properties>
      <property name="name_es" value="Chapitel del reloj"/>
    </properties>
  </tile>
  <tile id="1" type="needle"/>
  <tile id="2" type="needle"/>
  <tile id="3" type="needle"/>
  <tile id="4" type="needle"/>
  <tile id="5" type="needle"/>
  <tile id="6" type="needle"/>
  <tile id="7" type="needle"/>
  <tile id="8" type="great_bell">
    <properties>
      <property name="name_es" value="Campana mayor"/>
    </properties>
  </tile>
  <tile id="9" type="great_bell"/>
  <tile id="10" type="great_bell"/>
  <tile id="11" type="great_bell"/>
  <tile id="12" type="great_bell"/>
  <tile id="13" type="great_bell"/>
  <tile id="14" type="open_window">
    <properties>
      <property name="name_es" value="Ventanal"/>
    </properties>
  </tile>
  <tile id="15" type="open_window"/>
  <tile id="16" type="open_window"/>
  <tile id="17" type="open_window"/>
  <tile id="18" type="breach">
    <properties>
      <property name="name_es" value="Boquete"/>
    </properties>
  </tile>
  <tile id="19" type="breach"/>
  <tile id="20" type="breach"/>
  <tile id="21" type="breach"/>
  <tile id="22" type="breach"/>
  <tile id="23" type="breach"/>
  <tile id="24" type="breach"/>
  <tile id="25" type="left_buttress">
    <properties>
      <property name="name_es" value="Arbotante izquierdo"/>
    </properties>
  </tile>
  <tile id="26" type="left_buttress"/>
  <tile id="27" type="left_buttress"/>
  <tile id="28" type="left_buttress"/>
  <tile id="29" type="left_buttress"/>
  <tile id="30" type="left_buttress"/>
  <tile id="31" type="chain">
    <properties>
      <property name="name_es" value="Cadena"/>
    </properties>
  </tile>
  <tile id="32" type="needle"/>
  <tile id="33" type="needle"/>
  <tile id="34" type="needle"/>
  <tile id="35" type="needle"/>
  <tile id="36" type="needle"/>
  <tile id="37" type="needle"/>
  <tile id="38" type="needle"/>
  <tile id="39" type="needle"/>
  <tile id="40" type="great_bell"/>
  <tile id="41" type="great_bell"/>
  <tile id="42" type="great_bell"/>
  <tile id="43" type="great_bell"/>
  <tile id="44" type="great_bell"/>
  <tile id="45" type="great_bell"/>
  <tile id="46" type="open_window"/>
  <tile id="47" type="open_window"/>
  <tile id="48" type="open_window"/>
  <tile id="49" type="open_window"/>
  <tile id="50" type="breach"/>
  <tile id="51" type="breach"/>
  <tile id="52" type="breach"/>
  <tile id="53" type="breach"/>
  <tile id="54" type="breach"/>
  <tile id="55" type="breach"/>
  <tile id="56" type="breach"/>
  <tile id="57" type="left_buttress"/>
  <tile id="58" type="left_buttress"/>
  <tile id="59" type="left_buttress"/>
  <tile id="60" type="left_buttress"/>
  <tile id="61" type="left_buttress"/>
  <tile id="62" type="left_buttress"/>
  <tile id="63" type="back_wall">
    <properties>
      <property name="name_es" value="Muro de fondo"/>
    </properties>
  </tile>
  <tile id="64" type="needle"/>
  <tile id="65" type="needle"/>
  <tile id="66" type="needle"/>
  <tile id="67" type="needle"/>
  <tile id="68" type="needle"/>
  <tile id="69" type="needle"/>
  <tile id="70" type="needle"/>
  <tile id="71" type="needle"/>
  <tile id="72" type="great_bell"/>
  <tile id="73" type="great_bell"/>
  <tile id="74" type="great_bell"/>
  <tile id="75" type="great_bell"/>
  <tile id="76" type="great_bell"/>
  <tile id="77" type="great_bell"/>
  <tile id="78" type="open_window"/>
  <tile id="79" type="open_window"/>
  <tile id="80" type="open_window"/>
  <tile id="81" type="open_window"/>
  <tile id="82" type="breach"/>
  <tile id="83" type="breach"/>
  <tile id="84" type="breach"/>
  <tile id="85" type="breach"/>
  <tile id="86" type="breach"/>
  <tile id="87" type="breach"/>
  <tile id="88" type="breach"/>
  <tile id="89" type="left_buttress"/>
  <tile id="90" type="left_buttress"/>
  <tile id="91" type="left_buttress"/>
  <tile id="92" type="left_buttress"/>
  <tile id="93" type="left_buttress"/>
  <tile id="94" type="left_buttress"/>
  <tile id="95" type="back_wall"/>
  <tile id="96" type="needle"/>
  <tile id="97" type="needle"/>
  <tile id="98" type="needle"/>
  <tile id="99" type="needle"/>
  <tile id="100" type="needle"/>
  <tile id="101" type="needle"/>
  <tile id="102" type="needle"/>
  <tile id="103" type="needle"/>
  <tile id="104" type="great_bell"/>
  <tile id="105" type="great_bell"/>
  <tile id="106" type="great_bell"/>
  <tile id="107" type="great_bell"/>
  <tile id="108" type="great_bell"/>
  <tile id="109" type="great_bell"/>
  <tile id="110" type="open_window"/>
  <tile id="111" type="open_window"/>
  <tile id="112" type="open_window"/>
  <tile id="113" type="open_window"/>
  <tile id="114" type="breach"/>
  <tile id="115" type="breach"/>
  <tile id="116" type="breach"/>
  <tile id="117" type="breach"/>
  <tile id="118" type="breach"/>
  <tile id="119" type="breach"/>
  <tile id="120" type="breach"/>
  <tile id="121" type="left_buttress"/>
  <tile id="122" type="left_buttress"/>
  <tile id="123" type="left_buttress"/>
  <tile id="124" type="left_buttress"/>
  <tile id="125" type="left_buttress"/>
  <tile id="126" type="left_buttress"/>
  <tile id="127" type="back_wall"/>
  <tile id="128" type="needle"/>
  <tile id="129" type="needle"/>
  <tile id="130" type="needle"/>
  <tile id="131" type="needle"/>
  <tile id="132" type="needle"/>
  <tile id="133" type="needle"/>
  <tile id="134" type="needle"/>
  <tile id="135" type="needle"/>
  <tile id="136" type="great_bell"/>
  <tile id="137" type="great_bell"/>
  <tile id="138" type="great_bell"/>
  <tile id="139" type="great_bell"/>
  <tile id="140" type="great_bell"/>
  <tile id="141" type="great_bell"/>
  <tile id="142" type="open_window"/>
  <tile id="143" type="open_window"/>
  <tile id="144" type="open_window"/>
  <tile id="145" type="open_window"/>
  <tile id="146" type="breach"/>
  <tile id="147" type="breach"/>
  <tile id="148" type="breach"/>
  <tile id="149" type="breach"/>
  <tile id="150" type="breach"/>
  <tile id="151" type="breach"/>
  <tile id="152" type="breach"/>
  <tile id="153" type="left_buttress"/>
  <tile id="154" type="left_buttress"/>
  <tile id="155" type="left_buttress"/>
  <tile id="156" type="left_buttress"/>
  <tile id="157" type="left_buttress"/>
  <tile id="158" type="left_buttress"/>
  <tile id="159" type="back_wall"/>
  <tile id="160" type="needle"/>
  <tile id="161" type="needle"/>
  <tile id="162" type="needle"/>
  <tile id="163" type="needle"/>
  <tile id="164" type="needle"/>
  <tile id="165" type="needle"/>
  <tile id="166" type="needle"/>
  <tile id="167" type="needle"/>
  <tile id="168" type="great_bell"/>
  <tile id="169" type="great_bell"/>
  <tile id="170" type="great_bell"/>
  <tile id="171" type="great_bell"/>
  <tile id="172" type="great_bell"/>
  <tile id="173" type="great_bell"/>
  <tile id="174" type="open_window"/>
  <tile id="175" type="open_window"/>
  <tile id="176" type="open_window"/>
  <tile id="177" type="open_window"/>
  <tile id="178" type="breach"/>
  <tile id="179" type="breach"/>
  <tile id="180" type="breach"/>
  <tile id="181" type="breach"/>
  <tile id="182" type="breach"/>
  <tile id="183" type="breach"/>
  <tile id="184" type="breach"/>
  <tile id="185" type="right_buttress">
    <properties>
      <property name="name_es" value="Arbotante derecho"/>
    </properties>
  </tile>
  <tile id="186" type="right_buttress"/>
  <tile id="187" type="right_buttress"/>
  <tile id="188" type="right_buttress"/>
  <tile id="189" type="right_buttress"/>
  <tile id="190" type="right_buttress"/>
  <tile id="191" type="back_wall"/>
  <tile id="192" type="needle"/>
  <tile id="193" type="needle"/>
  <tile id="194" type="needle"/>
  <tile id="195" type="needle"/>
  <tile id="196" type="needle"/>
  <tile id="197" type="needle"/>
  <tile id="198" type="needle"/>
  <tile id="199" type="needle"/>
  <tile id="200" type="great_bell"/>
  <tile id="201" type="great_bell"/>
  <tile id="202" type="great_bell"/>
  <tile id="203" type="great_bell"/>
  <tile id="204" type="great_bell"/>
  <tile id="205" type="great_bell"/>
  <tile id="206" type="open_window"/>
  <tile id="207" type="open_window"/>
  <tile id="208" type="open_window"/>
  <tile id="209" type="open_window"/>
  <tile id="210" type="left_gargoyle">
    <properties>
      <property name="name_es" value="Gárgola izquierda"/>
    </properties>
  </tile>
  <tile id="211" type="left_gargoyle"/>
  <tile id="212" type="left_gargoyle"/>
  <tile id="213" type="right_gargoyle">
    <properties>
      <property name="name_es" value="Gárgola derecha"/>
    </properties>
  </tile>
  <tile id="214" type="right_gargoyle"/>
  <tile id="215" type="right_gargoyle"/>
  <tile id="216" type="back_wall"/>
  <tile id="217" type="right_buttress"/>
  <tile id="218" type="right_buttress"/>
  <tile id="219" type="right_buttress"/>
  <tile id="220" type="right_buttress"/>
  <tile id="221" type="right_buttress"/>
  <tile id="222" type="right_buttress"/>
  <tile id="224" type="needle"/>
  <tile id="225" type="needle"/>
  <tile id="226" type="needle"/>
  <tile id="227" type="needle"/>
  <tile id="228" type="needle"/>
  <tile id="229" type="needle"/>
  <tile id="230" type="needle"/>
  <tile id="231" type="needle"/>
  <tile id="232" type="queen">
    <properties>
      <property name="name_es" value="Estatua de la reina"/>
    </properties>
  </tile>
  <tile id="233" type="queen"/>
  <tile id="234" type="queen"/>
  <tile id="235" type="pinnacle">
    <properties>
      <property name="name_es" value="Pináculo"/>
    </properties>
  </tile>
  <tile id="236" type="pinnacle"/>
  <tile id="237" type="pendant">
    <properties>
      <property name="name_es" value="Pinjante"/>
    </properties>
  </tile>
  <tile id="238" type="pendant"/>
  <tile id="239" type="pendant"/>
  <tile id="240" type="pendant"/>
  <tile id="242" type="left_gargoyle"/>
  <tile id="243" type="left_gargoyle"/>
  <tile id="244" type="left_gargoyle"/>
  <tile id="245" type="right_gargoyle"/>
  <tile id="246" type="right_gargoyle"/>
  <tile id="247" type="right_gargoyle"/>
  <tile id="249" type="right_buttress"/>
  <tile id="250" type="right_buttress"/>
  <tile id="251" type="right_buttress"/>
  <tile id="252" type="right_buttress"/>
  <tile id="253" type="right_buttress"/>
  <tile id="254" type="right_buttress"/>
  <tile id="256" type="needle"/>
  <tile id="257" type="needle"/>
  <tile id="258" type="needle"/>
  <tile id="259" type="needle"/>
  <tile id="260" type="needle"/>
  <tile id="261" type="needle"/>
  <tile id="262" type="needle"/>
  <tile id="263" type="needle"/>
  <tile id="264" type="queen"/>
  <tile id="265" type="queen"/>
  <tile id="266" type="queen"/>
  <tile id="267" type="pinnacle"/>
  <tile id="268" type="pinnacle"/>
  <tile id="269" type="pendant"/>
  <tile id="270" type="pendant"/>
  <tile id="271" type="pendant"/>
  <tile id="272" type="pendant"/>
  <tile id="274" type="left_gargoyle"/>
  <tile id="275" type="left_gargoyle"/>
  <tile id="276" type="left_gargoyle"/>
  <tile id="277" type="right_gargoyle"/>
  <tile id="278" type="right_gargoyle"/>
  <tile id="279" type="right_gargoyle"/>
  <tile id="281" type="right_buttress"/>
  <tile id="282" type="right_buttress"/>
  <tile id="283" type="right_buttress"/>
  <tile id="284" type="right_buttress"/>
  <tile id="285" type="right_buttress"/>
  <tile id="286" type="right_buttress"/>
  <tile id="288" type="needle"/>
  <tile id="289" type="needle"/>
  <tile id="290" type="needle"/>
  <tile id="291" type="needle"/>
  <tile id="292" type="needle"/>
  <tile id="293" type="needle"/>
  <tile id="294" type="needle"/>
  <tile id="295" type="needle"/>
  <tile id="296" type="queen"/>
  <tile id="297" type="queen"/>
  <tile id="298" type="queen"/>
  <tile id="299" type="pinnacle"/>
  <tile id="300" type="pinnacle"/>
  <tile id="301" type="pendant"/>
  <tile id="302" type="pendant"/>
  <tile id="303" type="pendant"/>
  <tile id="304" type="pendant"/>
  <tile id="305" type="pennant">
    <properties>
      <property name="name_es" value="Gallardete"/>
    </properties>
    <animation>
      <frame tileid="305" duration="130"/>
      <frame tileid="308" duration="130"/>
      <frame tileid="333" duration="130"/>
      <frame tileid="343" duration="130"/>
    </animation>
  </tile>
  <tile id="306" type="pennant">
    <animation>
      <frame tileid="306" duration="130"/>
      <frame tileid="309" duration="130"/>
      <frame tileid="334" duration="130"/>
      <frame tileid="344" duration="130"/>
    </animation>
  </tile>
  <tile id="307" type="pennant">
    <animation>
      <frame tileid="307" duration="130"/>
      <frame tileid="310" duration="130"/>
      <frame tileid="335" duration="130"/>
      <frame tileid="345" duration="130"/>
    </animation>
  </tile>
  <tile id="311" type="balustrade">
    <properties>
      <property name="name_es" value="Balaustrada"/>
    </properties>
  </tile>
  <tile id="312" type="balustrade"/>
  <tile id="313" type="right_buttress"/>
  <tile id="314" type="right_buttress"/>
  <tile id="315" type="right_buttress"/>
  <tile id="316" type="right_buttress"/>
  <tile id="317" type="right_buttress"/>
  <tile id="318" type="right_buttress"/>
  <tile id="320" type="needle"/>
  <tile id="321" type="needle"/>
  <tile id="322" type="needle"/>
  <tile id="323" type="needle"/>
  <tile id="324" type="needle"/>
  <tile id="325" type="needle"/>
  <tile id="326" type="needle"/>
  <tile id="327" type="needle"/>
  <tile id="328" type="queen"/>
  <tile id="329" type="queen"/>
  <tile id="330" type="queen"/>
  <tile id="331" type="pinnacle"/>
  <tile id="332" type="pinnacle"/>
  <tile id="337" type="pennant">
    <animation>
      <frame tileid="337" duration="130"/>
      <frame tileid="340" duration="130"/>
      <frame tileid="365" duration="130"/>
      <frame tileid="375" duration="130"/>
    </animation>
  </tile>
  <tile id="338" type="pennant">
    <animation>
      <frame tileid="338" duration="130"/>
      <frame tileid="341" duration="130"/>
      <frame tileid="366" duration="130"/>
      <frame tileid="376" duration="130"/>
    </animation>
  </tile>
  <tile id="339" type="pennant">
    <animation>
      <frame tileid="339" duration="130"/>
      <frame tileid="342" duration="130"/>
      <frame tileid="367" duration="130"/>
      <frame tileid="377" duration="130"/>
    </animation>
  </tile>
  <tile id="346" type="moon_lamp">
    <properties>
      <property name="name_es" value="Lámpara lunar"/>
    </properties>
    <animation>
      <frame tileid="346" duration="130"/>
      <frame tileid="349" duration="130"/>
      <frame tileid="416" duration="130"/>
      <frame tileid="419" duration="130"/>
    </animation>
  </tile>
  <tile id="347" type="moon_lamp">
    <animation>
      <frame tileid="347" duration="130"/>
      <frame tileid="350" duration="130"/>
      <frame tileid="417" duration="130"/>
      <frame tileid="420" duration="130"/>
    </animation>
  </tile>
  <tile id="348" type="moon_lamp">
    <animation>
      <frame tileid="348" duration="130"/>
      <frame tileid="351" duration="130"/>
      <frame tileid="418" duration="130"/>
      <frame tileid="421" duration="130"/>
    </animation>
  </tile>
  <tile id="352" type="needle"/>
  <tile id="353" type="needle"/>
  <tile id="354" type="needle"/>
  <tile id="355" type="needle"/>
  <tile id="356" type="needle"/>
  <tile id="357" type="needle"/>
  <tile id="358" type="needle"/>
  <tile id="359" type="needle"/>
  <tile id="360" type="queen"/>
  <tile id="361" type="queen"/>
  <tile id="362" type="queen"/>
  <tile id="363" type="pinnacle"/>
  <tile id="364" type="pinnacle"/>
  <tile id="369" type="pennant">
    <animation>
      <frame tileid="369" duration="130"/>
      <frame tileid="372" duration="130"/>
      <frame tileid="397" duration="130"/>
      <frame tileid="407" duration="130"/>
    </animation>
  </tile>
  <tile id="370" type="pennant">
    <animation>
      <frame tileid="370" duration="130"/>
      <frame tileid="373" duration="130"/>
      <frame tileid="398" duration="130"/>
      <frame tileid="408" duration="130"/>
    </animation>
  </tile>
  <tile id="371" type="pennant">
    <animation>
      <frame tileid="371" duration="130"/>
      <frame tileid="374" duration="130"/>
      <frame tileid="399" duration="130"/>
      <frame tileid="409" duration="130"/>
    </animation>
  </tile>
  <tile id="378" type="moon_lamp">
    <animation>
      <frame tileid="378" duration="130"/>
      <frame tileid="381" duration="130"/>
      <frame tileid="448" duration="130"/>
      <frame tileid="451" duration="130"/>
    </animation>
  </tile>
  <tile id="379" type="moon_lamp">
    <animation>
      <frame tileid="379" duration="130"/>
      <frame tileid="382" duration="130"/>
      <frame tileid="449" duration="130"/>
      <frame tileid="452" duration="130"/>
    </animation>
  </tile>
  <tile id="380" type="moon_lamp">
    <animation>
      <frame tileid="380" duration="130"/>
      <frame tileid="383" duration="130"/>
      <frame tileid="450" duration="130"/>
      <frame tileid="453" duration="130"/>
    </animation>
  </tile>
  <tile id="384" type="needle"/>
  <tile id="385" type="needle"/>
  <tile id="386" type="needle"/>
  <tile id="387" type="needle"/>
  <tile id="388" type="needle"/>
  <tile id="389" type="needle"/>
  <tile id="390" type="needle"/>
  <tile id="391" type="needle"/>
  <tile id="392" type="queen"/>
  <tile id="393" type="queen"/>
  <tile id="394" type="queen"/>
  <tile id="395" type="long_banner">
    <properties>
      <property name="name_es" value="Estandarte largo"/>
    </properties>
  </tile>
  <tile id="396" type="long_banner"/>
  <tile id="401" type="pennant">
    <animation>
      <frame tileid="401" duration="130"/>
      <frame tileid="404" duration="130"/>
      <frame tileid="429" duration="130"/>
      <frame tileid="439" duration="130"/>
    </animation>
  </tile>
  <tile id="402" type="pennant">
    <animation>
      <frame tileid="402" duration="130"/>
      <frame tileid="405" duration="130"/>
      <frame tileid="430" duration="130"/>
      <frame tileid="440" duration="130"/>
    </animation>
  </tile>
  <tile id="403" type="pennant">
    <animation>
      <frame tileid="403" duration="130"/>
      <frame tileid="406" duration="130"/>
      <frame tileid="431" duration="130"/>
      <frame tileid="441" duration="130"/>
    </animation>
  </tile>
  <tile id="410" type="moon_lamp">
    <animation>
      <frame tileid="410" duration="130"/>
      <frame tileid="413" duration="130"/>
      <frame tileid="480" duration="130"/>
      <frame tileid="483" duration="130"/>
    </animation>
  </tile>
  <tile id="411" type="moon_lamp">
    <animation>
      <frame tileid="411" duration="130"/>
      <frame tileid="414" duration="130"/>
      <frame tileid="481" duration="130"/>
      <frame tileid="484" duration="130"/>
    </animation>
  </tile>
  <tile id="412" type="moon_lamp">
    <animation>
      <frame tileid="412" duration="130"/>
      <frame tileid="415" duration="130"/>
      <frame tileid="482" duration="130"/>
      <frame tileid="485" duration="130"/>
    </animation>
  </tile>
  <tile id="422" type="broken_balustrade">
    <properties>
      <property name="name_es" value="Balaustrada rota"/>
    </properties>
  </tile>
  <tile id="423" type="broken_balustrade"/>
  <tile id="424" type="broken_pillar">
    <properties>
      <property name="name_es" value="Columna rota"/>
    </properties>
  </tile>
  <tile id="425" type="broken_pillar"/>
  <tile id="427" type="long_banner"/>
  <tile id="428" type="long_banner"/>
  <tile id="432" type="pillar_capital">
    <properties>
      <property name="name_es" value="Capitel"/>
    </properties>
  </tile>
  <tile id="433" type="pillar_capital"/>
  <tile id="434" type="pillar_shaft">
    <properties>
      <property name="name_es" value="Fuste"/>
    </properties>
  </tile>
  <tile id="435" type="pillar_shaft"/>
  <tile id="436" type="pillar_base">
    <properties>
      <property name="name_es" value="Basa"/>
    </properties>
  </tile>
  <tile id="437" type="pillar_base"/>
  <tile id="442" type="moon_lamp">
    <animation>
      <frame tileid="442" duration="130"/>
      <frame tileid="445" duration="130"/>
      <frame tileid="512" duration="130"/>
      <frame tileid="515" duration="130"/>
    </animation>
  </tile>
  <tile id="443" type="moon_lamp">
    <animation>
      <frame tileid="443" duration="130"/>
      <frame tileid="446" duration="130"/>
      <frame tileid="513" duration="130"/>
      <frame tileid="516" duration="130"/>
    </animation>
  </tile>
  <tile id="444" type="moon_lamp">
    <animation>
      <frame tileid="444" duration="130"/>
      <frame tileid="447" duration="130"/>
      <frame tileid="514" duration="130"/>
      <frame tileid="517" duration="130"/>
    </animation>
  </tile>
  <tile id="454" type="rubble">
    <properties>
      <property name="name_es" value="Escombros"/>
    </properties>
  </tile>
  <tile id="455" type="rubble"/>
  <tile id="456" type="broken_pillar"/>
  <tile id="457" type="broken_pillar"/>
  <tile id="459" type="long_banner"/>
  <tile id="460" type="long_banner"/>
  <tile id="488" type="broken_pillar"/>
  <tile id="489" type="broken_pillar"/>
  <tile id="491" type="long_banner"/>
  <tile id="492" type="long_banner"/>
  <tile id="523" type="long_banner"/>
  <tile id="524" type="long_banner"/>
  <tile id="555" type="long_banner"/>
  <tile id="556" type="long_banner"/>
</tileset>
