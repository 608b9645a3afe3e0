<?xml version="1.0"?>
<ruleset name="studio-site">
  <file>src</file>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12">
    <!-- A WordPress file declares its functions and hooks them in. -->
    <exclude name="PSR1.Files.SideEffects"/>
  </rule>
  <rule ref="Generic.PHP.Syntax"/>
</ruleset>
