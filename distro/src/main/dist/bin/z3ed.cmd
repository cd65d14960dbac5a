@echo off
rem Runs the command in a JVM of its own. Windows has no daemon, so the JVM's cache is what makes it quick.
setlocal DisableDelayedExpansion
call :find_home
set /p z3ed_build=<"%z3ed_home%\lib\build"

set "z3ed_java=%z3ed_home%\runtime"
set "z3ed_jdk=runtime"
if not exist "%z3ed_java%\bin\java.exe" call "%z3ed_home%\lib\find-java.cmd" java
if not defined z3ed_java exit /b 1

rem The bundles that always start are on the class path, where the cache can link them.
set "z3ed_path=%z3ed_home%\lib\launcher.jar;%z3ed_home%\lib\felix.jar;%z3ed_home%\libraries\*;%z3ed_home%\bundles\*"
set "z3ed_shared=%z3ed_home%\lib\%z3ed_build%-%z3ed_jdk%.aot"
if defined Z3ED_TRAIN goto train

rem A cache holds compiled-in classes of one build and one JDK. The user's own comes before the build's.
set "z3ed_data=%USERPROFILE%\.yaze"
if defined YAZE_APP_DATA_DIR set "z3ed_data=%YAZE_APP_DATA_DIR%"
set "z3ed_own=%z3ed_data%\z3ed\cache\%z3ed_build%-%z3ed_jdk%.aot"
set "z3ed_cache="
if exist "%z3ed_shared%" set z3ed_cache="-XX:AOTCache=%z3ed_shared%" -Dz3ed.cached=true
if exist "%z3ed_own%" set z3ed_cache="-XX:AOTCache=%z3ed_own%" -Dz3ed.cached=true
set z3ed_training="-Dz3ed.train=%z3ed_own%"
if defined Z3ED_JAVA_OPTS set "z3ed_training="
if "%Z3ED_DAEMON%"=="off" set "z3ed_training="
if "%Z3ED_DAEMON%"=="lazy" set "z3ed_training="
if "%~1"=="doctor" set "z3ed_training="

set "z3ed_kind=command"
if "%~1"=="gui" set "z3ed_kind=workbench"
if "%~1"=="collab" set "z3ed_kind=server"

rem z3ed prints UTF-8. Without the nul, chcp would swallow the command's input.
set "z3ed_page="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul 2^>nul') do set "z3ed_page=%%p"
if defined z3ed_page chcp 65001 <nul >nul 2>&1
"%z3ed_java%\bin\java.exe" "@%z3ed_home%\lib\jvm\all" "@%z3ed_home%\lib\jvm\%z3ed_kind%" %z3ed_cache% %z3ed_training% "-Dz3ed.home=%z3ed_home%" -cp "%z3ed_path%" %Z3ED_JAVA_OPTS% z3ed.launcher.Main %*
set "z3ed_exit=%ERRORLEVEL%"
if defined z3ed_page chcp %z3ed_page% <nul >nul 2>&1
exit /b %z3ed_exit%

:train
"%z3ed_java%\bin\java.exe" "-Dz3ed.home=%z3ed_home%" -cp "%z3ed_path%" z3ed.launcher.Training "%z3ed_shared%"
exit /b %ERRORLEVEL%

rem Only in a subroutine does cmd know its script's folder when the name was typed in quotes.
:find_home
for %%h in ("%~dp0..") do set "z3ed_home=%%~fh"
exit /b 0
