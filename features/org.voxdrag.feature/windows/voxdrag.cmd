@echo off
rem Starts the workbench, or runs one command. VOXDRAG_JAVA_OPTS adds options for Java, such as -Xmx8g.
setlocal DisableDelayedExpansion
set "here=%~dp0"
set "bin="
if defined JAVA_HOME set "bin=%JAVA_HOME%\bin\"
if exist "%here%runtime\bin\java.exe" set "bin=%here%runtime\bin\"
if defined bin if exist "%bin%java.exe" goto found
if not defined bin for %%J in (java.exe) do if not "%%~$PATH:J"=="" goto found
echo voxdrag: Java was not found. Install Java 17 or newer. 1>&2
exit /b 1

:found
pushd "%here%plugins"
for %%J in (org.eclipse.equinox.launcher_*.jar) do set "launcher=%here%plugins\%%~nxJ"
popd
set "options=-XX:MaxRAMPercentage=60 -Dfile.encoding=UTF-8 -Djava.awt.headless=true -Djoml.nounsafe=true"
set "options=%options% --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"
if not "%VOXDRAG_KERNEL%"=="scalar" set "options=%options% --add-exports java.base/jdk.internal.module=ALL-UNNAMED"

rem With no argument, or a study as the first, it is the window.
if "%~1"=="" goto window
if /i "%~x1"==".voxdrag" goto window
"%bin%java.exe" %options% -XX:+UseSerialGC -Xms256m %VOXDRAG_JAVA_OPTS% -jar "%launcher%" -nosplash -application org.voxdrag.cli.application -data @none --as-typed %*
exit /b %ERRORLEVEL%

:window
start "Voxdrag" "%bin%javaw.exe" %options% %VOXDRAG_JAVA_OPTS% -jar "%launcher%" -nosplash -data "%LOCALAPPDATA%\voxdrag" --as-typed %*
