<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="water" tilewidth="32" tileheight="32" tilecount="16" columns="8">
 <image source="water.png" width="256" height="64"/>
 <tile id="0"><properties><property name="height" type="float" value="0.5"/></properties></tile>
 <tile id="1"><properties><property name="height" type="float" value="0.5"/></properties></tile>
 <tile id="2"><properties><property name="height" type="float" value="0.5"/></properties></tile>
 <tile id="3"><properties><property name="height" type="float" value="0.5"/></properties></tile>
 <tile id="4"><properties><property name="height" type="float" value="0.5"/></properties></tile>
 <tile id="5"><properties><property name="height" type="float" value="0.5"/></properties></tile>
 <tile id="6"><properties><property name="height" type="float" value="0.5"/></properties></tile>
 <tile id="7"><properties><property name="height" type="float" value="0.5"/></properties></tile>
 <tile id="8"><properties><property name="height" type="float" value="1"/></properties></tile>
</tileset>
