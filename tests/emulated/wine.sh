# shellcheck shell=bash
# Starts a wine of the project's own, which ends with the calling script.

start_wine() {
  install_packages wine wine64
  export WINEPREFIX=$PWD/build-tools/wine WINEDEBUG=-all RISKGATE_WINE=/usr/lib/wine/wine64 LANG=C.UTF-8
  local name server=/usr/lib/wine/wineserver
  mkdir -p "$WINEPREFIX"
  # shellcheck disable=SC2064 # The prefix in the environment says which server.
  trap "$server --kill" EXIT
  "$server" --persistent </dev/null >/dev/null 2>&1
  # Its services live on, and must not hold the output of whichever test comes first.
  WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' "$RISKGATE_WINE" wineboot </dev/null >/dev/null 2>&1
  # Or these would replace the variables that a test sets.
  for name in USERPROFILE APPDATA LOCALAPPDATA; do
    "$RISKGATE_WINE" reg delete 'HKCU\Volatile Environment' /v $name /f >/dev/null
  done
  "$RISKGATE_WINE" reg delete 'HKLM\System\CurrentControlSet\Control\Session Manager\Environment' /v TMP /f \
    >/dev/null 2>&1 || true # Gone already, unless the prefix is new.
  rm -rf "$WINEPREFIX/drive_c/scratch"
  mkdir -p "$WINEPREFIX/drive_c/scratch" "$WINEPREFIX/drive_c/git"
  [ ! -f build-tools/windows-git/git.exe ] || cp build-tools/windows-git/git.exe "$WINEPREFIX/drive_c/git"
  export TMPDIR=$WINEPREFIX/drive_c/scratch WINETMP='C:\scratch'
}
