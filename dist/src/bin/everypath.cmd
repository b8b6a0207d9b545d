@echo off
rem Runs Everypath from where it was unpacked. It makes the same choices as libexec\jvm\launch.sh, but has no class archive.
rem JAVA_HOME picks the JDK. JAVA_OPTS, and then EVERYPATH_JAVA_OPTS, override the JVM's settings.
setlocal DisableDelayedExpansion
set "root=%~dp0.."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

set "given=-%JAVA_OPTS% %EVERYPATH_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS%"
set "given=%given:"=%"
set "options="
set "rest=%given:+UseSerialGC=%"
set "rest=%rest:+UseG1GC=%"
set "rest=%rest:+UseZGC=%"
set "rest=%rest:+UseShenandoahGC=%"
if "%rest%"=="%given%" set "options=-XX:+UseParallelGC"
set "rest=%given:-Xm=%"
set "rest=%rest:RAMPercentage=%"
set "rest=%rest:MaxRAM=%"
set "rest=%rest:HeapSize=%"
set "rest=%rest:NewSize=%"
if "%rest%"=="%given%" set "options=%options% -XX:MaxNewSize=48m"

set "jars=%root%\lib\core\*"
if "%~1"=="graph" set "jars=%jars%;%root%\lib\layout\*"
set "server="
for %%c in (serve prove coverage) do if "%~1"=="%%c" set "server=yes"
if "%~1 %~2"=="mcd serve" set "server=yes"
:next
for %%o in (--receipt --since) do if "%~1"=="%%o" set "server=yes"
shift
if not "%~1 %~2"==" " goto next
if defined server set "jars=%jars%;%root%\lib\server\*"

rem A JVM that cannot start exits with 1, which would read as a violation. But a trial would wait for a debugger too.
set launch="%java%" "-XX:CompileCommandFile=%root%\libexec\jvm\compiler-hints" "@%root%\libexec\jvm\options" %options% %JAVA_OPTS% %EVERYPATH_JAVA_OPTS% -cp "%jars%"
if not "%given:jdwp=%"=="%given%" goto run
%launch% --dry-run dev.everypath.cli.internal.Main >nul 2>&1
if not errorlevel 1 goto run
echo everypath: cannot start Java; it takes JDK 17 or later, and valid JAVA_OPTS and EVERYPATH_JAVA_OPTS 1>&2
%launch% --dry-run dev.everypath.cli.internal.Main 1>&2
exit /b 70

:run
%launch% dev.everypath.cli.internal.Main %*
exit /b %ERRORLEVEL%
