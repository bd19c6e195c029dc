<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cave" tilewidth="64" tileheight="64" tilecount="336" columns="24">
 <image source="cave.png" width="1536" height="896"/>
</tileset>
