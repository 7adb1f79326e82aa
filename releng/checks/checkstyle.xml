<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="JavadocPackage"/>
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="OneStatementPerLine"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="ModifierOrder"/>
    <module name="OneTopLevelClass"/>
    <module name="FinalClass"/>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Manager|Helper|Util|Utils)$)[A-Z][A-Za-z0-9]*$"/>
    </module>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="MissingJavadocType"/>
    <module name="MethodLength">
      <property name="max" value="80"/>
    </module>
    <module name="MatchXpath">
      <property name="query" value="//VARIABLE_DEF[./MODIFIERS/LITERAL_STATIC and not(./MODIFIERS/FINAL)]"/>
      <message key="matchxpath.match" value="No mutable static state."/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="\.to(Lower|Upper)Case\(\)|printStackTrace\(\)"/>
      <property name="message" value="Name the locale; log errors instead of printing them."/>
    </module>
  </module>
</module>
