@echo off
rem Runs grundy from any folder. It writes nothing beside itself.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" "@%~dp0..\lib\jvm.options" %GRUNDY_JAVA_OPTIONS% -jar "%~dp0..\lib\grundy.jar" %*
if %ERRORLEVEL% equ 9009 echo grundy: needs Java 17 or later, on PATH or in JAVA_HOME 1>&2
exit /b %ERRORLEVEL%
