<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="crags" tilewidth="32" tileheight="80" tilecount="8" columns="8">
 <tileoffset x="0" y="48"/>
 <image source="crags.png" width="256" height="80"/>
</tileset>
