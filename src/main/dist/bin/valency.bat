@echo off
rem Starts Valency from the folder above this one. VALENCY_OPTS goes to the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -XX:MaxRAM=3g -Xms48m %VALENCY_OPTS% -cp "%~dp0..\valency.jar" valency.cli.Main %*
exit /b %ERRORLEVEL%
