@echo off
rem Sets the game up if it must, and starts it. Arguments go to voicegame.
call "%~dp0setup.cmd" .
if errorlevel 1 exit /b 1
"%~dp0..\.venv\Scripts\python.exe" -P -m voicegame %*
