<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.voxdrag.ui.tunnel.view" name="Wind Tunnel" class="org.voxdrag.ui.tunnel.internal.TunnelView" icon="icons/tunnel.svg"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.voxdrag.tunnel" name="Wind Tunnel" defaultHandler="org.voxdrag.ui.tunnel.internal.TunnelHandler"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.voxdrag.tunnel" icon="icons/tunnel.svg"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:run?after=tunnel">
      <command commandId="org.voxdrag.tunnel" label="Wind &amp;Tunnel"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.voxdrag.toolbar?after=tunnel">
      <command commandId="org.voxdrag.tunnel" label="Wind Tunnel" mode="FORCE_TEXT"/>
    </menuContribution>
  </extension>
</plugin>
