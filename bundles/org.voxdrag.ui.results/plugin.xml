<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.voxdrag.ui.results.drag" name="Drag" class="org.voxdrag.ui.results.internal.DragView"
        icon="platform:/plugin/org.voxdrag.ui/icons/part.svg"/>
    <view id="org.voxdrag.ui.results.polars" name="Polars" class="org.voxdrag.ui.results.internal.PolarsView"
        icon="platform:/plugin/org.voxdrag.ui/icons/polars.svg"/>
    <view id="org.voxdrag.ui.results.view" name="Comparison" class="org.voxdrag.ui.results.internal.ComparisonView"
        icon="platform:/plugin/org.voxdrag.ui/icons/results.svg"/>
    <view id="org.voxdrag.ui.results.sweep" name="Sweep" class="org.voxdrag.ui.results.internal.SweepView"
        icon="platform:/plugin/org.voxdrag.ui/icons/sweep.svg"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.voxdrag.runAll" name="Run All" defaultHandler="org.voxdrag.ui.results.internal.RunAllHandler"/>
    <command id="org.voxdrag.sweep" name="Sweep" defaultHandler="org.voxdrag.ui.results.internal.SweepHandler"/>
    <command id="org.voxdrag.report" name="Export Report" defaultHandler="org.voxdrag.ui.results.internal.ReportHandler"/>
  </extension>
</plugin>
