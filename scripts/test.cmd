@echo off
rem Runs the checks. The tests that need a pseudo-terminal or the virtual room are left out.
setlocal
call "%~dp0setup.cmd" .[dev]
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
set "PATH=%CD%\.venv\Scripts;%PATH%"
ruff check . && ruff format --check . && mypy --strict --platform linux && lint-imports && pytest %*
