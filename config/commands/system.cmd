# Administering Linux and other Unix systems: services, jobs, users, the kernel and the network.

program systemctl
  syntax any-flags
  flags --user --dry-run -t|--type=text -p|--property=text --state=text -n|--lines=text -o|--output=text -s|--signal=text
  flags -H|--host=text -M|--machine=text
  flags --system --now -q|--quiet --no-* -l|--full -a|--all --wait --value --failed --plain
  flags -r|--recursive --reverse --with-dependencies -T|--show-transaction --show-types -i --global --runtime -f|--force
  flags --firmware-setup --read-only --mkdir --marked -P=text --job-mode=text --check-inhibitors=text --what=text
  flags --kill-whom|--kill-who=text --legend=text --root=path --image=path --boot-loader-*=text --timestamp=text
  sub status|show|cat|list-*|is-*|get-default|help
  sub show-environment
    rule all: reveals as bulk
      yes systemctl show-environment => reveals
  sub start|stop|restart|reload|try-*|reload-or-*|kill|enable|disable|reenable|mask|unmask|edit|revert|link|preset|isolate|daemon-*|reset-failed|set-*|unset-*|import-environment|clean|freeze|thaw|bind|mount-image|preset-all|add-wants|add-requires|cancel
    operands unit...
    rule change: changes_system
      says changes a service with {}
      yes systemctl restart nginx => changes_system
      yes systemctl --user enable --now sync.timer => changes_system
  # Without a value, these print the one that is set.
  sub log-level|log-target|service-watchdogs
    operands value
    rule change: changes_system if value
      yes systemctl log-level debug => changes_system
      no  systemctl log-level
  sub service-log-level|service-log-target
    operands unit value
    rule change: changes_system if value
      yes systemctl service-log-level nginx debug => changes_system
      no  systemctl service-log-level nginx
  sub switch-root
    rule change: changes_system
      yes systemctl switch-root /mnt => changes_system
  sub reboot|poweroff|halt|kexec|suspend|hibernate|hybrid-sleep|suspend-then-hibernate|rescue|emergency|default|exit|soft-reboot
    rule power: changes_system unless --dry-run
      says stops or restarts the machine with {}
      yes systemctl reboot => changes_system
      no  systemctl reboot --dry-run

program service rc-service invoke-rc.d
  syntax any-flags
  flags --status-all
  operands name action rest...
  rule change: changes_system name if action !~ status|configtest|enabled|running|info|check|help
    says changes the service {}
    yes service postgresql stop => changes_system postgresql
    no  service postgresql status

program journalctl
  syntax any-flags
  flags --vacuum-time|--vacuum-size|--vacuum-files=text
  flags -u|--unit|--user-unit=text -t|--identifier=text -p|--priority=text -g|--grep=text -S|--since=text -U|--until=text
  flags -o|--output=text --output-fields=text -n|--lines[=text] -b|--boot[=text] -c|--cursor|--after-cursor=text --facility=text
  flags -D|--directory|--file=path -M|--machine=text -F|--field=text -N|--fields --system --user -m|--merge -k|--dmesg -r|--reverse
  flags -x|--catalog -a|--all -l|--full -f|--follow -q|--quiet -e|--pager-end --utc --no-* --list-* --disk-usage --verify --header
  rule clear: destroys if --vacuum-time
    says deletes the system's logs
    yes journalctl --vacuum-time=1s => destroys
    no  journalctl -u nginx -n 50

program dmesg
  syntax any-flags
  flags -C|-c|--clear|--read-clear|-D|--console-off|-E|--console-on|-n|--console-level
  flags -T|--ctime -H|--human -w|--follow -W|--follow-new -k|--kernel -u|--userspace -x|--decode -t|--notime -e|--reltime
  flags -r|--raw -J|--json -L|--color[=text] -P|--nopager -l|--level=text -f|--facility=text --since=text --until=text
  rule clear: changes_system if -C
    yes dmesg -C => changes_system
    no  dmesg -T

program hostnamectl timedatectl localectl loginctl resolvectl networkctl
  syntax any-flags
  sub status|show|show-*|list|list-*|query|statistics|*-status
  sub hostname
    operands name
    rule change: changes_system if name
      yes hostnamectl hostname web1 => changes_system
      no  hostnamectl hostname
  sub set-*|enable-*|disable-*|terminate-*|kill-*|flush-caches|up|down|reload
    rule change: changes_system
      yes timedatectl set-timezone UTC => changes_system

program date gdate
  syntax any-flags
  flags -s|--set=text -d|--date=text -r|--reference=text -f|--file=text -v=text -I[=text]
  flags -u|--utc|--universal -R|--rfc-email --rfc-3339=text --iso-8601[=text] --debug -j -n
  rule list: prints -f unless -j or -f ~ %*
    yes date -f .env => reveals .env
    no  date -j -f %s 1700000000
  operands time rest...
  rule set: changes_system if -s or time ~ 0???????*|1???????* unless -j
    says sets the machine's clock
    yes date 010112002030 => changes_system
    no  date -j 010112002030 +%s
    yes date -s '2030-01-01 12:00' => changes_system
    no  date -u -Iseconds
    no  date -v-30S +%s

program hostname
  syntax any-flags
  flags -F|--file=path
  flags -a|--alias -A|--all-fqdns -d|--domain -f|--fqdn|--long -i|--ip-address -I|--all-ip-addresses -s|--short
  operands name
  rule change: changes_system if name or -F
    yes hostname web1 => changes_system
    no  hostname -I

program supervisorctl monit apachectl apache2ctl
  syntax any-flags
  flags -c|--configuration=path -s|--serverurl=url -k=text
  flags -t -S -M -v -V
  rule signal: changes_system if -k
    yes apachectl -k restart => changes_system
    no  apachectl -t
  sub status|summary|tail|avail|pid|version|configtest
  sub start|stop|restart|reload|update|reread|add|remove|shutdown|signal|graceful|graceful-stop
    rule change: changes_system
      says changes a service with {}
      yes supervisorctl restart all => changes_system

program nginx openresty
  syntax any-flags
  flags -t|-T|-v|-V -s=text -c=path -p=path -g=text
  rule system: changes_system unless -t or -c or -p
    says starts, stops or reloads the web server
    yes nginx -s reload => changes_system
    no  nginx -t
  rule own: opaque if -c or -p unless -t
    yes nginx -c "$PWD/nginx.conf" => gap
    no  nginx -t -c nginx.conf

program caddy
  syntax any-flags
  sub version|validate|adapt|list-modules
  sub run|fmt|file-server|reverse-proxy
    rule serve: works
      yes caddy fmt --overwrite => works
  sub reload|stop|trust|untrust|upgrade
    rule change: changes_system
      yes caddy trust => changes_system

program certbot
  syntax any-flags
  flags --dry-run -d|--domain=text -m|--email=text
  sub certificates
  rule install: changes_system unless --dry-run
    yes certbot --nginx -d shop.example => changes_system
    no  certbot --nginx --dry-run
  sub run|certonly|renew|install|revoke|delete
    rule change: changes_system unless --dry-run
      says changes this machine's certificates with {}
      yes certbot revoke --cert-name shop.example => changes_system
      no  certbot renew --dry-run

program crontab
  flags -l -r -e -i -T -u=text
  operands file
  rule remove: destroys if -r
    says deletes all of the account's scheduled jobs
    safer crontab -l > crontab.bak first
    yes crontab -r => destroys
    no  crontab -l
  rule replace: changes_system unless -l or -r or -T
    says replaces the account's scheduled jobs
    yes (crontab -l; echo '@daily backup') | crontab - => changes_system
    no  crontab -u www -l

program systemd-run
  flags --user --scope --wait -t|--pty -P|--pipe -q|--quiet -G|--collect -d|--same-dir -r|--remain-after-exit --no-block --no-ask-password
  flags -u|--unit=text -p|--property=text --description=text --slice=text --service-type=text --uid=text --gid=text --nice=text
  flags -E|--setenv=text --working-directory=cwd -H|--host|-M|--machine=opaque --timer-property=text
  flags --on-active|--on-boot|--on-startup|--on-unit-active|--on-unit-inactive|--on-calendar=text
  operands command:command...
  rule schedule: changes_system unless --user and --scope or --user and --wait or --user and -t or --user and -P
    says changes the jobs that run in the background, with {}
    yes systemd-run --user --on-calendar daily ./backup => changes_system
    no  systemd-run --user --scope -p MemoryMax=2G make
  rule inner: runs command
    yes systemd-run --user --scope rm -r src => deletes src

program at batch atrm
  syntax any-flags
  flags -l|-c
  rule schedule: changes_system unless -l
    says changes the jobs that run in the background, with {}
    yes echo backup | at midnight => changes_system
    no  at -l

program shutdown reboot halt poweroff telinit
  syntax any-flags
  rule power: changes_system
    says stops or restarts the machine with {}
    yes shutdown -h now => changes_system
    yes shutdown /r /t 0 => changes_system

program init
  operands level
  rule power: changes_system if level ~ ?
    says stops or restarts the machine with {}
    yes init 0 => changes_system
    no  init
  rule other: opaque unless level ~ ?
    yes init project => gap
    no  init 6

program useradd usermod userdel adduser deluser groupadd groupmod groupdel addgroup delgroup gpasswd chpasswd chsh chfn vipw vigr newusers
  syntax any-flags
  rule account: changes_system
    says changes the machine's users or groups with {}
    yes usermod -aG docker me => changes_system

program passwd visudo
  syntax any-flags
  flags -S|--status|-c|--check
  rule account: changes_system unless -S
    says changes who may log in or act as root, with {}
    yes passwd -d root => changes_system
    no  visudo -c

program sysctl
  syntax any-flags
  flags -w|--write|-p|-f|--load|--system
  flags -a|-A|-X|--all -n|--values -N|--names -e|--ignore -q|--quiet -b|--binary -h -r|--pattern=text --dry-run
  operands setting...
  rule change: changes_system if -w or setting ~ *=* unless --dry-run
    says changes kernel settings with {}
    yes sysctl vm.max_map_count=262144 => changes_system
    yes sysctl -f /etc/sysctl.conf => changes_system
    yes sysctl -p/etc/sysctl.conf => changes_system
    no  sysctl -n hw.ncpu

program modprobe insmod rmmod depmod setenforce setsebool setcap update-grub grub-install update-initramfs dracut mkinitcpio update-ca-certificates update-ca-trust update-rc.d locale-gen a2enmod a2dismod a2ensite a2dissite
  syntax any-flags
  flags --dry-run
  rule change: changes_system unless --dry-run
    yes setenforce 0 => changes_system
    no  modprobe --dry-run kvm

program ldconfig
  syntax any-flags
  flags -p|--print-cache
  flags -v|--verbose -N -X
  rule change: changes_system unless -p
    yes ldconfig => changes_system
    no  ldconfig -p

program getent
  syntax any-flags
  operands database key...
  rule hashes: reveals if database ~ shadow|gshadow
    yes getent shadow root => reveals
    no  getent hosts example.com

program which whereis whoami id groups uname nproc uptime free vmstat iostat getconf locale tty w who last lscpu lsblk
  syntax any-flags

program atq lsmod modinfo lspci lsusb lshw lsmem lsb_release getenforce sestatus getcap sensors mpstat pidstat systemd-detect-virt fc-list iptables-save ip6tables-save
  syntax any-flags

program gsettings dconf
  syntax any-flags
  sub get|read|dump|list|list-*|describe|range
  sub set|write|reset|reset-recursively|load
    rule change: configures
      yes gsettings set org.gnome.desktop.interface clock-format 24h => configures

program nvidia-smi
  syntax any-flags long-flags
  flags -pl|-pm|-r|-lgc|-rgc|-lmc|-ac|-mig|--power-limit|--persistence-mode|--gpu-reset|--lock-gpu-clocks
  flags -L|-list-gpus -q|-query -query-* -format=text -i|-id=text -l|-loop[=text] -d|-display=text
  rule change: changes_system if -pl
    yes nvidia-smi -pl 250 => changes_system
    no  nvidia-smi --query-gpu=memory.used --format=csv

program ufw
  syntax any-flags
  flags --dry-run
  sub status|show|version|app
  sub enable|disable|reload|reset|default|allow|deny|reject|limit|delete|insert|prepend|route|logging
    rule change: changes_system unless --dry-run
      says changes the firewall with {}
      yes ufw --force reset => changes_system
      no  ufw --dry-run allow 22

program iptables ip6tables iptables-restore ip6tables-restore ebtables
  syntax any-flags
  flags -L|-S|-C|--list|--list-rules|--check|--test -t|--table=text -j|--jump=text -i=text -o=text -p=text -m=text
  flags -n|--numeric -v|--verbose -x|--exact --line-numbers -w|--wait
  rule change: changes_system unless -L
    says changes the firewall with {}
    yes iptables -F => changes_system
    no  iptables -t nat -nvL

program nft
  syntax any-flags
  flags -c|--check -f|--file=path
  flags -a|--handle -j|--json -n|--numeric -s|--stateless
  operands action rest...
  rule change: changes_system unless -c or action ~ list*|monitor|describe
    says changes the firewall with {}
    yes nft flush ruleset => changes_system
    no  nft list ruleset

program firewall-cmd
  syntax any-flags closed
  flags --state|--list-*|--get-*|--query-*|--info-*|--check-config
  flags --reload|--complete-reload|--runtime-to-permanent|--panic-*|--add-*|--remove-*|--set-*|--change-*|--new-*|--delete-*
  flags --zone=text --permanent
  rule read: inspects if --state
    yes firewall-cmd --list-all
    no  firewall-cmd --reload
  rule change: changes_system if --reload
    says changes the firewall with {}
    yes firewall-cmd --permanent --add-port=80/tcp => changes_system
    no  firewall-cmd --state

program ip tc bridge route nmcli
  syntax any-flags long-flags
  flags -batch|-b=opaque
  flags -4 -6 -br|-brief -c|-color -d|-details -j|-json -p|-pretty -o|-oneline -s|-stats -h|-human -n|-nr|-rn -t|-terse
  flags -f|-g|-fields|-get-values=text -active
  operands object action...
  rule change: changes_system if words ~ add|del|delete|set|change|replace|append|flush|modify|mod|up|down|connect|disconnect|off|on|reload unless action ~ show|list|exec
    says changes the network's settings with {}
    yes ip link set eth0 down => changes_system
    yes nmcli connection up office => changes_system
    no  ip -br addr show dev eth0 up
  rule other: opaque if action unless action ~ show|sh|list|ls|get|status or object ~ get|print
    yes ip r d default => gap
    no  ip route get 192.0.2.1
  rule inner: opaque if action ~ exec
    yes ip vrf exec lab ls => gap
    no  ip netns list

extend ip
  sub netns
    operands action rest...
    rule change: changes_system if action ~ add|del|delete|set|attach
      yes ip netns add lab => changes_system
      no  ip netns list
    sub exec
      operands name command:command...
      rule inner: runs command
        yes ip netns exec lab rm -r src => deletes src

# The settings of OpenWrt.
program uci
  flags -c=path -p=path -P=path -q -X -d=text
  sub show|get|export|changes
  sub set|add|add_list|del_list|delete|rename|reorder|import|revert|commit|batch
    rule change: changes_system
      says changes the machine's settings with {}
      yes uci set network.lan.ipaddr=10.1.0.1 => changes_system
      yes uci commit network => changes_system

program arp
  syntax any-flags
  flags -d|-s|-f|--delete|--set|--file
  flags -a -n -e -v -i=text
  rule change: changes_system if -d
    yes arp -d 192.0.2.1 => changes_system
    no  arp -an

program ifconfig
  syntax any-flags
  flags -a -l -s -u -v
  operands interface setting...
  rule change: changes_system if setting !~ inet|inet6
    says changes the network's settings with {}
    yes ifconfig en0 down => changes_system
    no  ifconfig en0

program ifup ifdown wg-quick netplan dhclient
  syntax any-flags
  operands action rest...
  rule change: changes_system unless action ~ get|status|info
    says changes the network's settings with {}
    yes wg-quick up wg0 => changes_system
    no  netplan get

program tailscale
  syntax any-flags
  sub status|ip|ping|netcheck|version|whois
  sub up|down|set|login|logout|switch|serve|funnel
    operands what rest...
    rule change: changes_system unless what ~ status
      says changes who can reach this machine, with {}
      yes tailscale funnel 3000 => changes_system
      no  tailscale serve status
