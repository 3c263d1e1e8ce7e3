# Administering macOS.

program sw_vers system_profiler ioreg vm_stat memory_pressure kextstat say afplay afinfo vmmap heap leaks atos dwarfdump dyld_info nettop lsappinfo
  syntax any-flags

program log
  syntax any-flags
  sub show|stream|stats
  sub collect
    flags --output=path
    rule save: creates --output
      yes log collect --last 1h --output /tmp/a.logarchive => creates
  sub config
    flags --status --subsystem=text --category=text --process=text
    rule change: changes_system unless --status
      yes log config --mode level:debug => changes_system
      no  log config --status
  sub erase
    rule erase: destroys
      says deletes the system's logs with {}
      yes log erase --all => destroys

program sample spindump
  syntax any-flags long-flags
  flags -file|-o=path
  rule save: writes -file
    yes sample 4312 5 -file /tmp/sample.txt => writes /tmp/sample.txt

# Its other modes announce a service to the network.
program dns-sd
  syntax closed
  flags -B|-L|-Q|-q|-G|-Z|-E|-F|-V -t=text -m
  operands name...
  rule find: inspects if -B
    yes dns-sd -B _http._tcp local
    no  dns-sd -R shop _http._tcp local 80

program airport
  syntax closed
  flags -s|--scan|-I|--getinfo -x|--xml
  rule read: inspects if -s
    yes airport -I
    no  airport -z

program dscacheutil
  syntax closed
  flags -q=text -a=name,text -flushcache
  rule read: inspects if -q
    yes dscacheutil -q host -a name example.com
    no  dscacheutil -flushcache
  rule flush: configures if -flushcache
    yes dscacheutil -flushcache => configures
    no  dscacheutil -q user

program pkgutil
  flags --pkgs[=text] --pkg-info=text --files=text --file-info=text --check-signature=text --payload-files=text --only-files

program launchctl
  syntax any-flags
  sub list|print|print-*|blame|version|managername|help
  sub getenv
    operands name
    rule one: prints_variables name
      yes launchctl getenv GITHUB_TOKEN => reveals
  sub load|unload|bootstrap|bootout|enable|disable|start|stop|kickstart|kill|remove|submit|setenv|unsetenv|config|reboot
    rule change: changes_system
      says changes background services or their environment with {}
      yes launchctl bootout gui/501/com.example.sync => changes_system

program defaults
  syntax any-flags long-flags
  flags -host=text -currentHost
  sub read|read-type|domains|find|help
  sub write|delete|rename|import
    operands domain rest...
    rule change: changes_system
      says changes lasting settings with {}
      yes defaults write com.apple.dock autohide -bool true => changes_system

program diskutil
  syntax any-flags long-flags
  sub **
  sub list|info|information|activity|listFilesystems|listSnapshots|verifyDisk|verifyVolume
  sub erase*|secureErase|zeroDisk|randomDisk|reformat|partitionDisk|mergePartitions|splitPartition|delete*
    rule erase: destroys
      says erases a disk or volume with {}
      yes diskutil eraseDisk APFS Blank disk2 => destroys
      yes diskutil apfs deleteVolume disk3s2 => destroys
  sub mount*|unmount*|umount*|eject|rename*|repair*|resize*|add*|create*
    rule change: changes_system
      yes diskutil unmountDisk disk2 => changes_system

program hdiutil
  syntax any-flags long-flags
  sub info|imageinfo|verify|checksum
  sub create|convert|attach|mount|detach|unmount|eject|makehybrid
    rule image: works
      yes hdiutil create -srcfolder dist App.dmg => works

program tmutil
  syntax any-flags
  sub list*|latestbackup|destinationinfo|status|isexcluded|compare|version
  sub delete*|thinlocalsnapshots
    rule delete: destroys
      says deletes Time Machine backups with {}
      yes tmutil deletelocalsnapshots / => destroys
  sub enable|disable|*exclusion|*destination|restore
    rule change: changes_system
      yes tmutil disable => changes_system

program networksetup systemsetup
  syntax any-flags closed
  flags -list*|-get*|-show*|-print* -set*|-create*|-remove*|-delete*|-add*|-order*|-switch*
  rule read: inspects if -list*
    yes networksetup -getdnsservers Wi-Fi
    no  networksetup -setdnsservers Wi-Fi 192.0.2.1
  rule change: changes_system if -set*
    yes networksetup -setdnsservers Wi-Fi 192.0.2.1 => changes_system
    no  networksetup -listallhardwareports

program scutil
  syntax any-flags
  flags --set
  flags --dns --proxy --nwi --get=text
  rule change: changes_system if --set or stdin
    yes scutil --set HostName studio => changes_system
    no  scutil --dns

program pfctl
  syntax any-flags
  flags -e|-d|-E -f|-F|-k|-T=text -s=text -a=text -n
  rule change: changes_system if -e or -f unless -n
    says changes the firewall with {}
    yes pfctl -d => changes_system
    no  pfctl -s rules

program pmset
  syntax any-flags
  flags -g
  rule change: changes_system unless -g
    yes pmset -a sleep 0 => changes_system
    no  pmset -g batt

program csrutil fdesetup tccutil sysadminctl dseditgroup installer kextload kextunload
  syntax any-flags
  operands action rest...
  rule change: changes_system unless action ~ status|list
    yes tccutil reset All => changes_system
    no  csrutil status

program spctl socketfilterfw softwareupdate xcode-select
  syntax any-flags closed
  flags -a|-l|-p|--assess|--status|--list|--listapps|--history|--print-path|--get*
  flags -i|-s|-r|--install|--install-rosetta|--switch|--reset|--master-*|--global-*|--add|--remove|--enable|--disable|--set*|--unblockapp
  flags -v -t|--type=text --verbose[=text] --context=text
  rule read: inspects if --status
    yes xcode-select -p
    no  spctl --master-disable
  rule change: changes_system if --install
    yes softwareupdate -ia => changes_system
    no  spctl --assess -vv App.app

program dscl nvram
  syntax any-flags
  flags -read|-list|-search
  operands word...
  rule change: changes_system if words ~ *=*|-c|-d|-create|-delete|-append|-merge|-change|-passwd|create|delete|append|merge|change|passwd
    yes dscl . -append /Groups/admin GroupMembership guest => changes_system
    no  dscl . -read /Users/me UserShell

program xattr
  flags -l|-p|-r|-s|-v|-x -c -d|-w=text
  operands path...
  rule change: changes_permissions path if -c or -d
    yes xattr -dr com.apple.quarantine /Applications/Tool.app => changes_permissions /Applications/Tool.app
    no  xattr -l dist/App.app

program plutil
  syntax any-flags long-flags
  flags -convert|-replace|-insert|-remove=text -extract=text -o=path
  flags -string|-bool|-integer|-float|-json|-xml|-date|-data=text
  flags -lint -p -s -r -raw
  operands file...
  rule edit: writes file as modifies if -convert unless -o
    yes plutil -replace CFBundleVersion -string 2 Info.plist => writes Info.plist
    no  plutil -lint Info.plist
  rule save: writes -o if -o !~ -
    yes plutil -convert json -o out.json Info.plist => writes out.json
    no  plutil -convert json -o - Info.plist

program PlistBuddy
  flags -c=text -x
  operands file
  rule edit: writes file as modifies if -c !~ print* or stdin
    yes /usr/libexec/PlistBuddy -c 'Set :CFBundleVersion 2' Info.plist => writes Info.plist
    no  /usr/libexec/PlistBuddy -c 'Print :CFBundleVersion' Info.plist

program ditto
  syntax any-flags
  flags -c -k -x -v -V --keepParent --sequesterRsrc --rsrc --norsrc
  operands path...
  rule copy: copies path
    yes ditto hook .git/hooks/pre-commit => writes .git/hooks/pre-commit

program codesign productbuild pkgbuild productsign lipo install_name_tool iconutil screencapture create-dmg
  syntax any-flags
  rule build: works
    yes codesign --force --sign - App.app => works

program osascript
  syntax any-flags
  flags -e=text -l=text -s=text
  operands command...
  rule script: opaque
    yes osascript tidy.scpt => gap
  rule code: one_liner if -e
    yes osascript -e 'do shell script "rm -rf src"' => deletes src
    no  osascript tidy.scpt
  rule root: elevates if -e ~ *administrator?privileges*
    yes osascript -e 'do shell script "ls" with administrator privileges' => elevates
    no  osascript -e 'do shell script "ls"'
  rule trash: destroys if -e ~ *Finder*empty*trash*
    says empties the Trash
    yes osascript -e 'tell application "Finder" to empty trash' => destroys
    no  osascript -e 'display notification "done"'

program automator shortcuts
  syntax any-flags
  rule script: opaque
    yes shortcuts run Tidy => gap
