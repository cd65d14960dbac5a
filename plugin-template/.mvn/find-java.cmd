@echo off
rem Called by the launcher and by mvnw.cmd. Sets z3ed_java to the folder of a Java 25 or newer that has
rem the program in the first argument (java or javac) and z3ed_jdk to its version, or says how to get one.
set "z3ed_java="
set "z3ed_program=%~1.exe"
set "z3ed_try=%JAVA_HOME%"
if defined JAVA_HOME call :try
for %%p in (%z3ed_program%) do set "z3ed_try=%%~dp$PATH:p.."
if not "%z3ed_try%"==".." call :try
for %%v in ("%ProgramFiles%\Eclipse Adoptium" "%ProgramFiles%\Java" "%ProgramFiles%\Microsoft" "%ProgramFiles%\Zulu" "%ProgramFiles%\Amazon Corretto" "%ProgramFiles%\BellSoft" "%LOCALAPPDATA%\Programs\Eclipse Adoptium" "%USERPROFILE%\.jdks") do (
  set "z3ed_vendor=%%~v"
  call :try_vendor
)
if defined z3ed_java exit /b 0
echo error: z3ed needs JDK 25: install it from https://adoptium.net, or set JAVA_HOME to one 1>&2
exit /b 1

:try_vendor
if not exist "%z3ed_vendor%" exit /b 0
pushd "%z3ed_vendor%"
for /d %%d in (*) do (
  set "z3ed_try=%%~fd"
  call :try
)
popd
exit /b 0

rem It reads the release file, because asking java itself would start a JVM.
:try
if defined z3ed_java exit /b 0
if not exist "%z3ed_try%\bin\%z3ed_program%" exit /b 0
if not exist "%z3ed_try%\release" exit /b 0
set "z3ed_jdk=0"
for /f "usebackq tokens=1,2 delims==" %%a in ("%z3ed_try%\release") do if "%%a"=="JAVA_RUNTIME_VERSION" set "z3ed_jdk=%%~b"
for /f "delims=.+-" %%m in ("%z3ed_jdk%") do if %%m geq 25 set "z3ed_java=%z3ed_try%"
exit /b 0
