# Virtual machines on this computer.

program colima limactl orbctl multipass
  syntax any-flags
  flags -p|--profile=text
  sub status|list|ls|info|version|find
  sub start|stop|restart|launch|create
    rule state: works
      yes colima start --cpu 4 => works
  sub delete|rm|remove|purge|reset|factory-reset
    rule delete: destroys
      says deletes a virtual machine, with its containers and volumes, by {}
      yes colima delete -f => destroys
  sub prune
    rule cache: prunes
      yes colima prune => prunes
  sub ssh
    operands command:command...
    rule command: runs command as container on 'vm'
      yes colima ssh -- rm -rf /var/lib/docker => deletes as container
  sub shell|exec
    operands machine command:command...
    rule command: runs command as container on machine
      yes multipass exec dev -- rm -rf /srv => deletes as container on dev

program vagrant
  syntax any-flags
  sub status|global-status|validate|version|ssh-config|port
  sub up|halt|suspend|resume|reload|provision|init|rsync
    rule state: works
      yes vagrant up => works
  sub ssh
    flags -c|--command=text
    rule command: shell -c as container on 'vm'
      yes vagrant ssh -c 'rm -rf /srv' => deletes as container
  sub destroy
    rule delete: destroys
      says deletes a virtual machine and its disk
      safer vagrant halt
      yes vagrant destroy -f => destroys
  sub box|plugin|snapshot
    sub list|outdated
    sub add|update|install|uninstall|save|push
      rule add: installs
        yes vagrant box add debian/bookworm64 => installs
    sub remove|prune|delete|restore|pop
      rule drop: prunes
        yes vagrant box prune => prunes
