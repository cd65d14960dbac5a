@echo off
rem Builds the distribution if it is missing, then runs it. After a change: mvnw -Dquick package
setlocal DisableDelayedExpansion
if exist "%~dp0distro\target\z3ed\lib\build" goto run
echo Building z3ed... 1>&2
call "%~dp0mvnw.cmd" --batch-mode --quiet -Dquick --file "%~dp0pom.xml" package <nul 1>&2
if not "%ERRORLEVEL%"=="0" exit /b 1

rem Without call, the launcher takes this script's place, and its arguments are not expanded twice.
:run
"%~dp0distro\target\z3ed\bin\z3ed.cmd" %*
