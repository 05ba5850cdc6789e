@echo off
rem Runs Diopter on Windows.
setlocal DisableDelayedExpansion
set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if exist "%java%" goto run
if not defined JAVA_HOME where /q java.exe && goto run
>&2 echo error: there is no "%java%"; install Java 17 or later, and put it on PATH or set JAVA_HOME to its folder
exit /b 2

:run
rem selftest reports compile times, which the drivers' own caches would falsify.
if "%~1"=="selftest" (
  set CUDA_CACHE_DISABLE=1
  set POCL_KERNEL_CACHE=0
  set NEO_CACHE_PERSISTENT=0
  set AMD_COMGR_CACHE=0
)
"%java%" "@%~dp0..\lib\jvm.options" -jar "%~dp0..\lib\diopter.jar" %*
exit /b %ERRORLEVEL%
