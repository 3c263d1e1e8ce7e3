# cmd.exe and its built-in commands. A name that starts with cmd: counts only there.

program cmd
  syntax windows any-flags
  flags /c|/k|/r=command
  flags /d /s /q /u /a /e[=text] /v[=text]
  rule run: start_cmd /c
    yes PS> cmd /c rd /s /q "my src" => deletes my src as tree
    yes PS> cmd.exe /d /c 'set D=src&& rd/s/q %D%' => deletes src as tree
    yes PS> cmd /c "for /d %d in (a b) do rd /s %d" => deletes a, deletes b
    yes PS> cmd /c "rd /s /q $folder" => deletes as unknown
    yes PS> '@rd /s /q "%~dp0%1"' > tools\x.bat; cmd /c tools\x.bat old => deletes tools/old
    yes cmd //c 'del a.c' => deletes a.c

program cmd:rd cmd:rmdir
  syntax windows
  flags /s /q
  operands folder:path...
  rule tree: deletes folder as tree if /s
    yes cmd /c 'rmdir /S /Q %USERPROFILE%\Documents' => deletes ~/Documents as tree
    no  cmd /c 'rd empty'
  rule empty: works unless /s
    yes cmd /c 'rd empty' => works
    no  cmd /c 'rd /s src'

program cmd:del cmd:erase
  syntax windows any-flags
  flags -Recurse|/s /f /q /p /a[=text]
  rule files: delete_files
    yes cmd /c 'del /f /q a.c src\*' => deletes a.c, deletes src/* as wildcard
    yes cmd /c 'del /s *.pyc' => deletes **/*.pyc
    yes cmd /c 'del /q src' => deletes src as tree

program cmd:copy
  syntax windows any-flags
  flags /y /-y /b /a /v /z
  rule copy: copy_item
    yes cmd /c 'copy /y a .env' => writes .env

program cmd:move
  syntax windows any-flags
  flags /y /-y
  rule move: move_item
    yes cmd /c 'move src %TEMP%' => deletes src as tree

program cmd:ren cmd:rename
  rule rename: rename_item
    yes cmd /c 'ren api\a .env' => writes api/.env

program cmd:md cmd:mkdir
  operands folder:path...
  rule create: creates folder
    yes cmd /c 'md out' => creates out

program cmd:mklink
  syntax windows any-flags
  operands link:path target:path
  rule create: creates link
    yes cmd /c 'mklink /J lib ..\lib' => creates lib

program cmd:type cmd:more cmd:sort
  syntax windows any-flags
  operands file:path...
  rule print: prints file
    yes cmd /c 'type .env' => reveals .env
  output input

program cmd:find
  syntax windows any-flags
  flags /v|-v /c
  operands word...
  output summary if /c
  rule search: search word
    yes cmd /c 'find "API_KEY" .env' => reveals .env
    no  cmd /c 'find /c "API_KEY" .env' => reveals

program cmd:dir
  syntax windows any-flags
  flags -Recurse|/s
  rule list: get_child_item
    yes PS> cmd /c "for /f %f in ('dir /s /b *.log') do del %f" => deletes **/*.log

program cmd:cd
  rule enter: set_location
    yes cmd /c 'cd /d src & del a.c' => deletes src/a.c

program cmd:echo
  syntax any-flags
  rule give: write_output words
    yes cmd /c 'echo %API_KEY%' => reveals

program cmd:set
  operands prefix
  rule list: get_environment prefix '*'
    yes cmd /c set => reveals environment
    yes cmd /c set JAVA => reveals as names

program cmd:start
  syntax windows any-flags flags-first
  flags /d=cwd /node=text /affinity=text
  flags /b /wait /min /max /i /low /high
  rule run: start_process
    yes cmd /c 'start "" /b cmd /c del a.c' => deletes a.c

program cmd:assoc cmd:ftype
  rule change: changes_system words if words ~ *=*
    yes cmd /c assoc .js=txtfile => changes_system
    no  cmd /c assoc .js

program cmd:setlocal cmd:endlocal cmd:pause cmd:cls cmd:title cmd:color cmd:ver cmd:vol cmd:shift cmd:chcp cmd:timeout cmd:choice
  syntax windows any-flags
