<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="isle" tilewidth="40" tileheight="34" tilecount="5" columns="0">
 <tile id="0" type="Grassland"/>
 <tile id="1"><image source="art/deep_water.png" width="40" height="34"/></tile>
 <tile id="3" class="pineForest"/>
 <tile id="4"><properties><property name="cost" type="int" value="3"/><property name="terrain" value="Hills"/></properties></tile>
 <tile id="5" type="Village"/>
</tileset>
