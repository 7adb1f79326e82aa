<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="scenarioKinds" name="Scenario kinds" schema="schema/scenarioKinds.exsd"/>

  <extension point="org.voxdrag.model.scenarioKinds">
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:accelerate"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:top-speed"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:brake"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:coastdown"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:park"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:cycle"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:lap"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:circle"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:step-steer"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:lane-change"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:crosswind"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:inputs"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:flight"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:jump"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:cruise"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:sprint"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:skidpad"/>
    <scenarioKind class="org.voxdrag.model.internal.BuiltInKind:endurance"/>
  </extension>
</plugin>
