<tileset name="Tiles" tilewidth="16" tileheight="16" spacing="1" margin="2" tilecount="4" columns="2">
 <tileoffset x="1" y="2"/><image source="tiles.png" trans="ff00ff" width="37" height="37"/>
 <tile id="1" class="Wall"><objectgroup><object x="0" y="0" width="16" height="8"/></objectgroup></tile>
</tileset>
