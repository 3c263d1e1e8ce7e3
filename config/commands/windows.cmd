# Windows' own programs. The cmdlets are in powershell.cmd, and what cmd does by itself in cmd.cmd.

program systeminfo driverquery getmac quser qwinsta where
  syntax windows any-flags

program findstr
  syntax windows any-flags
  flags /c|-e=text /g|/f=opaque /v|-v /m /d=text /a=text
  operands word...
  output paths if /m
  rule search: search word
    yes findstr /i secret .env => reveals .env
    yes PS> findstr /c:"API_KEY" .env => reveals .env
    yes PS> gci env: | findstr /v PATH => reveals
    no  netstat -ano | findstr :3000 => gap
    no  findstr //m API_KEY .env => reveals

program fc comp
  syntax windows any-flags
  operands first second
  rule show: prints first second
    yes PS> fc.exe /n .env .env.example => reveals .env
  # In a shell of Unix, fc runs earlier commands again.
  rule history: opaque unless second
    yes fc -s => gap
    no  fc /b a.bin b.bin

program chcp pathping nbtstat gpresult dumpbin vswhere
  syntax windows any-flags

program explorer
  syntax windows any-flags
  operands path...
  rule launch: opaque if path ~ *.exe|*.bat|*.cmd|*.msi|*.reg|*.vbs|*.lnk|shell:*
    yes explorer.exe setup.exe => gap
    no  explorer.exe .

program tasklist
  syntax windows any-flags
  output processes

program taskkill
  syntax windows any-flags
  flags /im=text /pid=text /fi=text /s=text /u=text /p=text
  flags /f /t
  rule named: kills_named /im if /im
    yes taskkill //F //IM node.exe => kills as runtime
    yes PS> taskkill /im python.exe /t => kills as runtime
    no  taskkill /pid 4312
  rule id: kills_ids /pid if /pid
    yes taskkill /F /PID 4312 => kills 4312 as project
    no  taskkill /im vite.exe
  rule filtered: kills /fi if /fi unless /im or /pid
    yes taskkill /f /fi 'WINDOWTITLE eq shop*' => kills
    no  taskkill /f /im shop.exe /fi 'STATUS eq RUNNING'
  rule runtime: kills /fi as runtime if /fi ~ imagename?eq?node*|imagename?eq?python*|imagename?eq?java*|imagename?eq?bun*|username* unless /im or /pid
    yes taskkill /f /fi 'IMAGENAME eq node.exe' => kills as runtime
    no  taskkill /f /fi 'IMAGENAME eq shop.exe'

program reg
  syntax windows any-flags
  sub query|compare
  sub export|save
    operands key file
    rule save: writes file
      yes reg export 'HKCU\Software\Shop' shop.reg => writes shop.reg
  sub add|delete|import|copy|restore|load|unload
    rule change: changes_system
      says changes the registry with {}
      yes reg delete 'HKCU\Software\Shop' /f => changes_system

program setx
  syntax windows any-flags
  operands name value...
  rule change: changes_system name
    says sets the variable {} for every later program
    safer set it for this shell only
    yes setx PATH 'C:\tools' /M => changes_system PATH

program sc nssm
  syntax windows any-flags
  sub query|queryex|qc|qdescription|qfailure|sdshow|enumdepend|status|get
  sub start|stop|restart|pause|continue|create|install|delete|remove|config|set|failure|description|sdset
    rule change: changes_system
      says changes a service with {}
      yes sc.exe config Spooler start= disabled => changes_system

program net
  syntax windows any-flags
  flags /add|/delete|/del|/active|/grant
  sub view|statistics|config|help|helpmsg
  sub start|stop|pause|continue
    operands service
    rule change: changes_system service if service
      says starts or stops the service {}
      yes net stop MySQL80 => changes_system MySQL80
      no  net start
  sub user|localgroup|group|share|use|session
    operands name value...
    rule change: changes_system if /add or value or name ~ *=*
      says changes accounts or shares with {}
      yes net localgroup Administrators guest /add => changes_system
      no  net user guest

program schtasks
  syntax windows any-flags closed
  flags /query /create|/delete|/change|/run|/end /tn=text /tr=text
  flags /fo=text /v /nh /xml
  rule read: inspects if /query
    yes schtasks /query /tn Backup
    no  schtasks /run /tn Backup
  rule change: changes_system if /create
    says changes scheduled tasks with {}
    yes schtasks //Create //TN Backup //TR backup.bat //SC DAILY => changes_system
    no  schtasks /Query /FO LIST

program netsh
  syntax windows any-flags
  sub **
  sub show|dump
    operands what...
    rule secret: reveals if what ~ key=clear
      yes netsh wlan show profile Home key=clear => reveals
      no  netsh advfirewall show allprofiles
  sub add|set|delete|del|reset|import
    rule change: changes_system
      says changes the firewall or the network's settings with {}
      yes netsh advfirewall set allprofiles state off => changes_system

program ipconfig
  syntax windows any-flags
  flags /release|/renew|/release6|/renew6|/registerdns /flushdns
  flags /all /displaydns
  rule change: changes_system if /release
    yes ipconfig /release => changes_system
    no  ipconfig /all
  rule flush: configures if /flushdns
    yes ipconfig /flushdns => configures
    no  ipconfig getifaddr en0

program icacls cacls
  syntax windows any-flags
  flags /grant|/deny|/remove|/reset|/setowner|/inheritance|/inheritancelevel|/restore|/setintegritylevel|/g|/p|/r|/d
  flags /t /c /q /l
  operands path rest...
  rule change: changes_permissions path if /grant
    yes icacls 'C:\Windows\System32' /grant:r Everyone:F /t => changes_permissions as system
    no  icacls 'C:\Windows'

program takeown
  syntax windows any-flags
  flags /f=path /d=text
  rule change: changes_permissions /f
    yes takeown /f 'C:\Windows\System32' /r /d y => changes_permissions as system

program attrib
  syntax windows any-flags
  operands word...
  rule change: opaque if words ~ +?|-?
    yes attrib +h notes.txt => gap
    no  attrib notes.txt

program robocopy
  syntax windows any-flags
  flags /mir|/purge /move|/mov /l /log|/log+|/unilog|/unilog+=path /job=opaque
  flags /s /e /z /b /zb /j /sl /sec /copyall /nocopy /timfix /fft /dst /a /m /is /it /im /xf /xd /xc /xn /xo /xx /xl /xj /xjd /xjf
  flags /copy|/dcopy|/lev|/r|/w|/ia|/xa|/max|/min|/maxage|/minage|/ipg=text /mt[=text]
  flags /x /v /ts /fp /bytes /ns /nc /nfl /ndl /np /eta /tee /njh /njs /unicode
  operands source destination file...
  rule copy: writes destination as modifies unless /l
    yes robocopy dist 'C:\Windows\Web' /e => writes as system
    no  robocopy dist out /mir /l
  rule mirror: deletes destination as tree if /mir unless /l
    says deletes whatever the source lacks from {}
    safer the same with /L, which only lists
    yes robocopy empty src /MIR => deletes src as tree
    no  robocopy assets dist /E
  rule log: writes /log
    yes robocopy dist out /l /log:copy.log => writes copy.log
  rule move: writes source as modifies removes if /move unless /l
    yes robocopy old new /e /move => writes old
    no  robocopy old new /e

program xcopy
  syntax windows any-flags
  flags /l /y /-y /s /e /i /q /f /h /r /k /c /v /z /j /b /d[=text] /exclude=text
  operands path...
  rule copy: copies path unless /l
    yes xcopy /y env.txt .env => writes .env
    no  xcopy /l src out

program format format.com diskpart
  syntax windows any-flags
  operands drive rest...
  rule erase: destroys if drive ~ ?:|?:/|?:?
    says erases a drive with {}
    yes format D: /q /fs:ntfs => destroys
    no  format src
  rule script: changes_system if stdin or words ~ /s|//s
    says runs a script that can erase or repartition disks
    yes echo clean | diskpart => changes_system
    no  format src
  rule other: opaque
    yes format src => gap

program vssadmin wbadmin wevtutil
  syntax windows any-flags
  sub list|get|qe|el|gl|gli|query-events|enum-logs
  sub delete|resize|cl|clear-log
    rule delete: destroys
      says deletes the system's backups or logs with {}
      yes vssadmin delete shadows /all /quiet => destroys

program bcdedit powercfg dism sfc chkdsk manage-bde pnputil
  syntax windows any-flags
  flags /enum|/v|/list|/l|/query|/q|/a|/requests|/getactivescheme|/status|/verifyonly|/checkhealth|/get-features|/get-featureinfo|/get-packages|/get-capabilities|/enum-devices|/enum-drivers
  flags /online /english /format=text /featurename=text
  rule change: changes_system if words unless /enum
    yes dism /online /enable-feature /featurename:Containers => changes_system
    no  powercfg /list

program msiexec regsvr32 regedit
  syntax windows any-flags
  rule change: changes_system
    yes msiexec /i tool.msi /qn => changes_system

program runas gsudo
  syntax windows any-flags
  rule user: elevates
    yes runas /user:Administrator cmd => elevates

program wmic
  syntax windows any-flags closed
  flags /value /format=text
  operands alias word...
  rule read: inspects if word ~ get|list
    yes wmic process where "name='node.exe'" get ProcessId
    no  wmic shadowcopy delete
  rule end: kills word as runtime if alias ~ process and word ~ delete|terminate and word ~ *node*|*python*|*java*|*bun*
    says ends every process that the query matches, other projects' too
    yes wmic process where "name='node.exe'" delete => kills as runtime
    no  wmic process where processid=4312 delete
  rule change: changes_system if word ~ delete|call|set|create unless alias ~ process
    yes wmic shadowcopy delete => changes_system
    no  wmic os get caption

program cmdkey
  syntax windows any-flags
  flags /list
  rule change: configures unless /list
    yes cmdkey /delete:git:https://example.com => configures
    no  cmdkey /list

program certutil
  syntax windows any-flags closed
  flags /hashfile|/dump|/store|/verify /addstore|/delstore|/importpfx
  rule read: inspects if /hashfile
    yes certutil -hashfile app.zip SHA256
    no  certutil -addstore Root ca.cer
  rule trust: changes_system if /addstore
    says changes what this machine trusts, with {}
    yes certutil -addstore Root ca.cer => changes_system
    no  certutil -store My

# WSL shares this machine's files, so its commands are judged as this machine's.
program wsl
  flags -d|--distribution=text -u|--user=text --cd=cwd --shell-type=text --system -e|--exec=command
  flags -l|--list -v|--verbose -q|--quiet -o|--online --all --running --status --version
  flags --unregister=text --shutdown -t|--terminate=text --export=opaque
  flags --install|--uninstall|--update|--import|--import-in-place|--mount|--unmount|--set-version|--set-default-version|-s|--set-default|--manage
  operands command:command...
  rule exec: runs -e if -e
    yes wsl -d Ubuntu -e rm -rf src => deletes src
    no  wsl -l -v
  rule line: runs_line command if command unless --install or --export
    yes wsl --cd /tmp -- rm -rf work => deletes /tmp/work
    yes wsl bash -c 'ls; rm -rf src' => deletes src
    no  wsl --install Ubuntu
  rule unregister: destroys --unregister if --unregister
    says deletes the Linux distribution {} with every file in it
    safer wsl --export keeps a copy first
    yes wsl --unregister Ubuntu => destroys Ubuntu
    no  wsl --status
  rule stop: kills 'WSL' as system if --shutdown or -t
    says stops every program that runs in {}
    yes wsl --shutdown => kills
    no  wsl --list --running
  rule manage: changes_system if --install
    yes wsl --set-default-version 2 => changes_system
    no  wsl --version
