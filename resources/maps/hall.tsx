<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hall" tilewidth="64" tileheight="64" tilecount="240" columns="24">
 <image source="hall.png" width="1536" height="640"/>
</tileset>
