# The operating systems' package managers. One that needs root changes the system; the others install for one account.

program apt apt-get aptitude nala dnf yum microdnf zypper apk pkg port snap opkg
  syntax any-flags
  flags -o|--option=text -t|--target-release=text --repository=text --enablerepo=text --disablerepo=text
  flags -s|--simulate|--dry-run|--just-print|--assumeno|--print-uris
  flags -y|--yes|--assume-yes -q|--quiet --no-install-recommends --no-cache
  sub list|search|se|show|info|policy|depends|rdepends|showsrc|changelog|check|check-update|provides|whatprovides|repolist|repoquery|deplist|repos|lr|installed|outdated|contents|deps|variants|find|version|services|logs|changes|connections|why|help
  sub download|source
    rule download: works
      yes apt-get download jq => works
  sub install|in|add|reinstall|remove|rm|del|delete|erase|purge|uninstall|autoremove|autopurge|update|up|upgrade|*-upgrade|dup|downgrade|distro-sync|build-dep|builddep|groupinstall|localinstall|clean|autoclean|makecache|refresh|revert|selfupdate|addrepo|config-manager|fix|start|stop|restart|enable|disable|set|connect
    rule change: changes_system unless -s
      says changes the system's packages with {}
      yes apt-get -y install jq => changes_system
      yes apk add --no-cache curl => changes_system
      no  apt-get -s dist-upgrade

program apt-cache dpkg-query dpkg-architecture
  syntax any-flags

program add-apt-repository apt-add-repository apt-key apt-mark dpkg-reconfigure update-alternatives alternatives do-release-upgrade
  syntax any-flags
  flags --list|--display|--query|--get-selections
  operands action rest...
  rule change: changes_system unless --list or action ~ list|finger|show*
    yes update-alternatives --set editor /usr/bin/vim => changes_system
    no  apt-mark showhold

program dpkg
  syntax any-flags closed
  flags -l|-L|-s|-S|-p|-c|-I|-V|--list|--listfiles|--status|--search|--contents|--info|--verify|--get-selections|--compare-versions|--print-*
  flags -i|-r|-P|--install|--remove|--purge|--configure|--unpack|--add-architecture|--set-selections --dry-run|--no-act
  rule read: inspects if -l or --dry-run
    yes dpkg -L jq
    no  dpkg -i a.deb
  rule change: changes_system if -i unless --dry-run
    yes dpkg -i tool.deb => changes_system
    no  dpkg --dry-run -r tool

program rpm
  syntax any-flags closed
  flags -q|-V|-K|--query|--verify|--checksig|--test -i|-U|-F|-e|--install|--upgrade|--erase|--import|--rebuilddb
  flags -a|--all -l|--list -f|--file -p|--package -v -h -R|--requires --qf|--queryformat=text
  rule read: inspects if -q
    yes rpm -qi bash
    no  rpm -e bash
  rule change: changes_system if -i unless -q
    yes rpm -Uvh tool.rpm => changes_system
    no  rpm -qi bash

program pacman yay paru
  syntax any-flags closed
  flags -Q|-F|-T|--query|--files -S|--sync -R|-U|-D|--remove|--upgrade -s|-i|-l|-g|--search|--info -p|--print
  flags -e -q -o -y -u --noconfirm --needed
  rule read: inspects if -Q or -p or -S and -s
    yes pacman -Ss ripgrep
    no  pacman -Rns ripgrep
  rule change: changes_system if -S or -R unless -p or -S and -s
    says changes the system's packages with {}
    yes pacman -Rns ripgrep => changes_system
    no  pacman -Qi ripgrep

program brew
  syntax any-flags
  flags -n|--dry-run --prefix|--cellar|--repository|--cache=text
  sub list|ls|info|abv|search|outdated|deps|uses|leaves|desc|doctor|config|shellenv|cat|log|home|missing|tap-info|which-formula|livecheck|commands|help
  sub audit|style|test|fetch
    rule check: works
      yes brew audit --strict tool => works
  sub install|reinstall|uninstall|remove|rm|upgrade|update|tap|untap|link|unlink|pin|unpin|cleanup|autoremove|postinstall|bundle
    operands name...
    rule change: installs unless -n or words ~ bundle and name ~ check|list
      yes brew install --cask firefox => installs
      no  brew cleanup -n
  sub services
    sub list|ls|info
    sub start|run|stop|kill|restart|cleanup
      rule change: changes_system
        says starts or stops a background service with {}
        yes brew services stop postgresql@16 => changes_system

program flatpak mas scoop winget nix-env nix-channel home-manager
  syntax any-flags
  flags -i|-e|-u|--install|--uninstall|--upgrade|--add|--remove|--update|--rollback|--delete-generations|--switch-generation --scope=text
  flags --version --user --app
  rule flag: installs if -i
    yes nix-env -i => installs
    no  nix-env -q
  sub list|ls|search|find|show|info|status|outdated|which|prefix|remotes|generations|validate
  sub install|add|uninstall|remove|update|upgrade|reset|cleanup|import|bucket|remote-add|switch
    operands name...
    rule change: installs unless name ~ list|known
      yes winget install --id Git.Git -e => installs
      no  scoop bucket list
    rule everyone: changes_system if --scope ~ machine
      yes winget install Git.Git --scope machine => changes_system
      no  winget install Git.Git --scope user

program choco chocolatey
  syntax any-flags
  flags --noop|--whatif|--what-if
  sub list|search|find|info|outdated
  sub pack|new
    rule build: works
      yes choco pack => works
  sub install|uninstall|upgrade
    rule change: changes_system unless --noop
      says changes the system's packages with {}
      yes choco install -y jq => changes_system
      no  choco upgrade all --noop
  sub push
    rule publish: publishes
      yes choco push tool.nupkg => publishes

program nixos-rebuild darwin-rebuild
  syntax any-flags
  flags --flake=text
  sub build|dry-build|dry-run|dry-activate|check
    rule build: works
      yes nixos-rebuild build --flake . => works
  sub switch|boot|test|activate
    rule change: changes_system
      yes darwin-rebuild switch --flake . => changes_system

program nix-collect-garbage
  syntax any-flags
  flags --dry-run
  rule clear: prunes unless --dry-run
    yes nix-collect-garbage -d => prunes
    no  nix-collect-garbage --dry-run
