<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.voxdrag.feature">
    <category name="org.voxdrag.category"/>
  </feature>
  <category-def name="org.voxdrag.category" label="Voxdrag"/>
</site>
