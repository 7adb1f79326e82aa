<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.voxdrag.ui.editor.study" name="Study" class="org.voxdrag.ui.editor.internal.StudyEditor"
        icon="platform:/plugin/org.voxdrag.ui/icons/study.svg"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.voxdrag.ui.editor.tree" name="Study" class="org.voxdrag.ui.editor.internal.TreeView"
        icon="platform:/plugin/org.voxdrag.ui/icons/study.svg"/>
    <view id="org.voxdrag.ui.editor.properties" name="Properties" class="org.voxdrag.ui.editor.internal.form.PropertiesView"
        icon="platform:/plugin/org.voxdrag.ui/icons/properties.svg"/>
    <view id="org.voxdrag.ui.editor.figures" name="Figures" class="org.voxdrag.ui.editor.internal.FiguresView"
        icon="platform:/plugin/org.voxdrag.ui/icons/figures.svg"/>
    <view id="org.voxdrag.ui.editor.voxels" name="Voxels" class="org.voxdrag.ui.editor.internal.voxels.VoxelsView"
        icon="platform:/plugin/org.voxdrag.ui/icons/layout.svg"/>
    <view id="org.voxdrag.ui.editor.quality" name="Quality" class="org.voxdrag.ui.editor.internal.voxels.QualityView"
        icon="platform:/plugin/org.voxdrag.ui/icons/fit.svg"/>
    <view id="org.voxdrag.ui.editor.problems" name="Problems" class="org.voxdrag.ui.editor.internal.ProblemsView"
        icon="platform:/plugin/org.voxdrag.ui/icons/warning.svg"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.voxdrag.new" name="New Study" defaultHandler="org.voxdrag.ui.editor.internal.FileHandlers$New"/>
    <command id="org.voxdrag.open" name="Open Study" defaultHandler="org.voxdrag.ui.editor.internal.FileHandlers$Open"/>
    <command id="org.voxdrag.openBackup" name="Open Backup" defaultHandler="org.voxdrag.ui.editor.internal.FileHandlers$OpenBackup"/>
    <command id="org.voxdrag.import" name="Import Mesh" defaultHandler="org.voxdrag.ui.editor.internal.FileHandlers$Import"/>
    <command id="org.voxdrag.save" name="Save" defaultHandler="org.voxdrag.ui.editor.internal.FileHandlers$Save"/>
    <command id="org.voxdrag.saveAs" name="Save As" defaultHandler="org.voxdrag.ui.editor.internal.FileHandlers$SaveAs"/>
    <command id="org.voxdrag.close" name="Close" defaultHandler="org.voxdrag.ui.editor.internal.FileHandlers$Close"/>
    <command id="org.voxdrag.fit" name="Fit Layout" defaultHandler="org.voxdrag.ui.editor.internal.voxels.LayoutHandlers$Fit"/>
    <command id="org.voxdrag.importTable" name="Import Layout Table" defaultHandler="org.voxdrag.ui.editor.internal.voxels.LayoutHandlers$ImportTable"/>
    <command id="org.voxdrag.exportTable" name="Export Layout Table" defaultHandler="org.voxdrag.ui.editor.internal.voxels.LayoutHandlers$ExportTable">
      <commandParameter id="format" name="Format" optional="true"/>
    </command>
    <command id="org.voxdrag.importUnity" name="Import from Unity" defaultHandler="org.voxdrag.ui.editor.internal.voxels.LayoutHandlers$ImportUnity"/>
    <command id="org.voxdrag.exportUnity" name="Export to Unity" defaultHandler="org.voxdrag.ui.editor.internal.voxels.LayoutHandlers$ExportUnity"/>
    <command id="org.voxdrag.undo" name="Undo" defaultHandler="org.voxdrag.ui.editor.internal.HistoryHandlers$Undo"/>
    <command id="org.voxdrag.redo" name="Redo" defaultHandler="org.voxdrag.ui.editor.internal.HistoryHandlers$Redo"/>
  </extension>
</plugin>
