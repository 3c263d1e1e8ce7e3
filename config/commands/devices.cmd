# Phones, simulators and microcontrollers.

program adb
  syntax any-flags
  flags -s=text -t=text -H=text -P=text
  flags -d -e
  sub devices|version|help|get-state|get-serialno|wait-for-*|logcat|mdns
  sub connect|disconnect|pair|start-server|kill-server|reconnect|forward|reverse|tcpip|usb|bugreport|emu
    rule link: works
      yes adb reverse tcp:8081 tcp:8081 => works
  sub pull
    flags -a
    operands source... destination
    rule copy: writes destination as modifies
      yes adb pull /sdcard/shot.png /tmp/shot.png => writes /tmp/shot.png
  sub install|install-*|uninstall|push|sync|sideload|reboot|root|unroot|remount
    rule change: flashes
      says changes a connected device with {}
      yes adb -s emulator-5554 install -r app.apk => flashes
  # The device is taken for a test device, where only a delete or a reset is worth a question.
  sub shell|exec-out
    operands command:command...
    rule inner: shell command as container on -s 'device'
      yes adb shell rm -rf /sdcard/DCIM => deletes /sdcard/DCIM
      no  adb shell 'dumpsys battery | grep level' => gap

# Android's own programs, as `adb shell` runs them.
program getprop dumpsys logcat
  syntax any-flags

program am input screencap screenrecord uiautomator monkey
  syntax any-flags
  rule drive: works
    yes adb shell input tap 100 200 => works

program pm settings
  syntax any-flags
  flags --user=text
  sub list|path|dump|get
  sub install|uninstall|clear|grant|revoke|enable|disable*|put|delete
    rule change: flashes
      says changes a connected device with {}
      yes adb shell pm clear com.example.shop => flashes

program fastboot
  syntax any-flags
  flags -s=text --slot=text -w
  rule wipe: destroys if -w
    says wipes the device's data
    yes fastboot -w => destroys
    no  fastboot devices
  sub devices|getvar|help
  sub flash|flashall|update|boot|reboot|reboot-*|set_active
    rule flash: flashes
      yes fastboot flash boot boot.img => flashes
    rule wipe: destroys if -w
      says wipes the device's data
      yes fastboot -w flashall => destroys
      no  fastboot reboot
  sub erase|format|format:*|flashing|oem
    operands what rest...
    rule wipe: destroys unless what ~ get_*|device-info
      says erases the device or changes its lock with {}
      yes fastboot flashing unlock => destroys
      no  fastboot oem device-info

program emulator apksigner zipalign aapt aapt2 apkanalyzer bundletool scrcpy maestro detox
  syntax any-flags
  rule work: works
    yes emulator -avd Pixel_8 -no-window => works

program sdkmanager avdmanager
  syntax any-flags
  flags --list|--list_installed --verbose --version
  operands action rest...
  rule change: installs unless --list or action ~ list
    yes sdkmanager 'platforms;android-35' => installs
    no  avdmanager list avd

program xcrun
  syntax any-flags long-flags
  flags -sdk=text -toolchain=text -f|-find -show-sdk-*
  operands command:command...
  rule inner: runs command if command unless -f
    yes xcrun --sdk iphoneos simctl erase all => prunes
    no  xcrun --find clang

program simctl
  syntax any-flags
  flags --set=path
  sub list|listapps|appinfo|get_app_container|getenv|help
  sub boot|bootstatus|shutdown|create|clone|install|uninstall|launch|terminate|openurl|io|ui|push|privacy|location|status_bar|addmedia|pbcopy
    rule drive: works
      yes xcrun simctl install booted Shop.app => works
  sub erase|delete
    rule clear: prunes
      says erases simulators with {}
      yes xcrun simctl delete unavailable => prunes

program devicectl ios-deploy
  syntax any-flags
  flags -b|--bundle=path -c|--detect
  rule install: flashes if -b
    yes ios-deploy --bundle Shop.app => flashes
    no  ios-deploy --detect
  sub **
  sub list|info
  sub install|uninstall|launch|reboot
    rule change: flashes
      yes xcrun devicectl device install app Shop.app => flashes

program notarytool altool stapler
  syntax any-flags closed
  flags --upload-app|--upload-package --validate-app
  operands action rest...
  rule check: works if --validate-app or action ~ history|info|log|wait|staple|validate
    yes xcrun stapler staple App.dmg => works
    no  xcrun altool --upload-app -f Shop.ipa
  rule upload: publishes if --upload-app
    yes xcrun altool --upload-app -f Shop.ipa => publishes
    no  xcrun altool --validate-app -f Shop.ipa
  rule notarise: sends 'apple.com' as file if action ~ submit
    yes xcrun notarytool submit App.dmg --wait => sends as file
    no  xcrun notarytool history

program fastlane
  syntax any-flags closed
  flags --env=text
  operands lane...
  rule ship: publishes if lane ~ beta|release*|deploy*|publish*|distribute*|promote*|submit*|deliver|pilot|supply|upload*|*testflight*|*app_store*|*appstore*|*play_store*|*playstore*|production|*_release|*_beta|*_deploy unless lane ~ build*|list|builds|download_*|init|action
    says ships the app with {}
    yes fastlane ios beta => publishes
    no  fastlane ios build_release
  rule revoke: deletes_live if lane ~ nuke|match_nuke
    says revokes the team's signing certificates
    yes fastlane match nuke distribution => deletes_live
    no  fastlane match development
  rule work: works if lane ~ test|tests|*_tests|build*|lint|scan|gym|snapshot|screenshots|lanes|list|actions|action|init|download_*
    yes fastlane android test => works
    no  fastlane ios beta

program eas eas-cli
  syntax any-flags
  flags --local --dry-run -s|--auto-submit|--auto-submit-with-profile
  sub whoami|config|diagnostics|help|*:list|*:view|*:info
  sub env:list
    flags --include-sensitive
    rule secret: reveals if --include-sensitive
      yes eas env:list production --include-sensitive => reveals
      no  eas env:list production
  sub env:pull
    flags --path=path
    rule named: writes --path
      yes eas env:pull --path .env => writes .env
    rule usual: writes '.env.local' unless --path
      yes eas env:pull production => writes .env.local
      no  eas env:pull --path /tmp/env
  sub init|*:configure|build:run|build:inspect|fingerprint:*
    rule here: works
      yes eas build:configure => works
  sub login|logout
    rule session: configures
      yes eas login => configures
  sub build
    rule here: works if --local
      yes eas build --local -p ios => works
      no  eas build -p ios
    rule cloud: sends 'expo.dev' unless --local
      says starts a build on Expo's servers
      yes eas build -p ios => sends
      no  eas build --local
    rule ship: publishes if -s
      yes eas build -p ios --auto-submit => publishes
      no  eas build -p ios
  sub submit|update|deploy|update:republish|update:roll*|metadata:push
    rule ship: publishes unless --dry-run
      says ships to the app's users with {}
      yes eas update --branch production => publishes
      no  eas deploy --dry-run
  sub *:create|*:edit|*:update|*:push|*:rename|*:rollout
    rule change: changes_live
      yes eas channel:edit production --branch hotfix => changes_live
  sub *:delete
    rule delete: deletes_live
      yes eas branch:delete production => deletes_live

program expo expo-cli expo-doctor react-native ionic cordova
  syntax any-flags
  sub whoami|config|info|doctor|help|log-*
  sub start|serve|install|export|export:*|prebuild|lint|customize|run|run:*|run-*|build|build-*|bundle|prepare|emulate|generate|cap|capacitor|platform|plugin
    flags --clear --reset-cache --prod
    rule work: works
      yes expo run:ios => works
  sub publish|publish:*|upload:*
    rule ship: publishes
      yes expo publish => publishes

program esptool esptool.py
  syntax any-flags
  flags -p|--port=text -b|--baud=text -c|--chip=text --before=text --after=text
  sub version|*_id|*-id|read?mac|image?info|verify?flash|get?security?info
  sub elf2image|merge?bin|read?flash
    rule image: works
      yes esptool.py --chip esp32 merge_bin -o all.bin => works
  sub write?flash|erase?flash|erase?region
    flags -z|--compress --flash_mode|--flash-mode=text --flash_freq|--flash-freq=text --flash_size|--flash-size=text
    rule flash: flashes
      yes esptool.py -p /dev/ttyUSB0 write_flash 0x0 app.bin => flashes

program espefuse espefuse.py
  syntax any-flags
  flags -p|--port=text -b|--baud=text -c|--chip=text
  sub summary|dump
  sub burn*|*protect*|set?flash?voltage
    rule burn: destroys
      says burns a chip's fuses, which cannot be undone
      yes espefuse.py burn_efuse JTAG_DISABLE => destroys

program esphome arduino-cli west espflash probe-rs pyocd picotool st-flash particle
  syntax any-flags
  flags -u|--upload --no-logs -b|--fqbn|--board=text -p|--port[=text] -d|--build-dir=path -v|--verbose --device=text
  sub **
  sub version|logs|monitor|list|listall|search|details|info|board-info|boards|status|diff|topdir
  sub compile|config|build|clean|init|new|twister|save-image
    rule build: works
      yes esphome compile porch.yaml => works
    rule flash: flashes if -u
      yes arduino-cli compile -b arduino:avr:uno -u blink => flashes
      no  arduino-cli compile blink
  sub install|uninstall|update|update-index|upgrade
    rule install: installs
      yes arduino-cli core install esp32:esp32 => installs
  sub run|upload|flash|load|write|download|erase|erase-flash|reset|burn-bootloader
    rule flash: flashes
      yes esphome run porch.yaml => flashes

program pio platformio
  syntax any-flags
  flags -d|--project-dir=cwd -e|--environment=text
  sub boards
  sub device|system
    sub list|monitor|info
  sub run|check|init|project
    flags -t|--target=text -v|--verbose -s|--silent -j|--jobs=text --upload-port=text
    rule build: works
      yes pio run -e esp32 => works
    rule flash: flashes if -t ~ upload*|program|erase|fuses|bootloader
      yes pio run -t upload => flashes
      no  pio run -t clean
  sub test
    rule here: works if -e ~ native*
      yes pio test -e native => works
      no  pio test -e esp32
    rule flash: flashes unless -e ~ native*
      yes pio test -e esp32 => flashes
      no  pio test -e native
  sub pkg|lib
    sub list|show|search|outdated
    sub install|uninstall|update|pack
      rule install: works
        yes pio pkg install => works
    sub publish
      rule publish: publishes
        yes pio pkg publish => publishes
    sub unpublish
      rule publish: deletes_live
        yes pio pkg unpublish Blink => deletes_live

program idf.py
  syntax any-flags closed
  flags -p|--port=text -b|--baud=text -C|--project-dir=cwd -B|--build-dir=path -D=text
  operands action...
  rule build: works if action ~ build|all|app|clean|fullclean|reconfigure|menuconfig|set-target|size*|monitor|save-defconfig|add-dependency|create-*
    yes idf.py set-target esp32s3 build => works
    no  idf.py flash
  rule flash: flashes if action ~ *flash|erase*
    yes idf.py -p /dev/ttyUSB0 build flash monitor => flashes
    no  idf.py build
  rule burn: destroys if action ~ efuse-burn*|efuse-*-protect
    says burns a chip's fuses, which cannot be undone
    yes idf.py efuse-burn JTAG_DISABLE => destroys
    no  idf.py efuse-summary

program openocd avrdude dfu-util nrfjprog JLinkExe STM32_Programmer_CLI teensy_loader_cli bossac mpremote ampy
  syntax any-flags
  flags --list|--ids
  rule flash: flashes unless --list
    says programs a connected device with {}
    yes avrdude -p m328p -c arduino -U flash:w:blink.hex => flashes
    yes openocd -f board.cfg -c 'program app.elf verify reset exit' => flashes
    no  dfu-util --list
