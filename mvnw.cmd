@echo off
rem Runs Maven on JDK 25. It uses an installed Maven 3.9 or newer, and otherwise fetches one.
setlocal DisableDelayedExpansion

set "version=3.9.9"
set "sha512=a555254d6b53d267965a3404ecb14e53c3827c09c3b94b5678835887ab404556bfaf78dcfe03ba76fa2508649dca8531c74bca4d5846513522404d48e8c4ac8b"

call "%~dp0.mvn\find-java.cmd" javac
if not defined z3ed_java exit /b 1
set "JAVA_HOME=%z3ed_java%"
set MAVEN_OPTS=--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -XX:TieredStopAtLevel=1 %MAVEN_OPTS%

for %%p in (mvn.cmd) do set "maven=%%~dp$PATH:p.."
if exist "%maven%\lib\maven-core-3.9.*.jar" goto run
if exist "%maven%\lib\maven-core-4.*.jar" goto run

set "cache=%LOCALAPPDATA%\z3ed"
set "maven=%cache%\apache-maven-%version%"
if exist "%maven%\bin\mvn.cmd" goto run

rem These three programs come with Windows 10 and later.
echo Fetching Maven %version%... 1>&2
set "tools=%SystemRoot%\System32"
set "work=%cache%\fetch.%RANDOM%%RANDOM%"
mkdir "%work%"
set "trouble=cannot fetch Maven: install Maven 3.9 or newer"
"%tools%\curl.exe" --fail --silent --show-error --location --output "%work%\maven.tar.gz" "https://archive.apache.org/dist/maven/maven-3/%version%/binaries/apache-maven-%version%-bin.tar.gz"
if not "%ERRORLEVEL%"=="0" goto fail
set "trouble=the Maven that arrived has the wrong SHA-512, so it was not run"
"%tools%\certutil.exe" -hashfile "%work%\maven.tar.gz" SHA512 >"%work%\hash"
set "sound="
for /f "usebackq" %%h in ("%work%\hash") do if /i "%%h"=="%sha512%" set "sound=yes"
if not defined sound goto fail
set "trouble=cannot unpack Maven: install Maven 3.9 or newer"
"%tools%\tar.exe" -xzf "%work%\maven.tar.gz" -C "%work%"
if not "%ERRORLEVEL%"=="0" goto fail
move "%work%\apache-maven-%version%" "%maven%" >nul
rmdir /s /q "%work%"

:run
call "%maven%\bin\mvn.cmd" %*
exit /b %ERRORLEVEL%

:fail
rmdir /s /q "%work%"
echo error: %trouble% 1>&2
exit /b 1
