# Disks, partitions, file systems and their snapshots.

program mkfs mkfs.ext2 mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs mkfs.vfat mkfs.fat mkfs.msdos mkfs.exfat mkfs.ntfs mkfs.f2fs mke2fs mkdosfs mkntfs mkswap newfs newfs_apfs newfs_hfs newfs_msdos blkdiscard
  syntax any-flags
  flags -t|--type=text -L|--label=text -b=text -U=text -O=text -E=text -d=path
  flags -F -f -q -v --no-action
  operands target...
  rule format: destroys target unless target ~ *.img|*.raw|*.bin|/tmp/* and target !~ /dev/* or --no-action
    says erases everything on {}
    yes mkfs.ext4 -L data /dev/sdb1 => destroys /dev/sdb1
    yes mkfs.vfat -n BOOT /dev/sdb1 => destroys /dev/sdb1
    no  mkfs.vfat -F 32 boot.img
    no  mkfs.ext4 -n /dev/sdb1
    no  mkfs.xfs -N /dev/sdb1
  rule image: writes target if target ~ *.img|*.raw|*.bin|/tmp/*
    yes mkfs.ext4 build/root.img => writes build/root.img
    no  mkfs -t xfs /dev/sdb

# The same dry run, by the letter that each family gives it. To the others, -n is a label or a size.
extend mkfs.ext2 mkfs.ext3 mkfs.ext4 mke2fs mkfs.ntfs mkntfs
  flags -n|--no-action

extend mkfs.xfs newfs newfs_hfs newfs_msdos
  flags -N|--no-action

extend mkfs.vfat mkfs.fat mkfs.msdos mkdosfs mkfs.exfat mkfs.xfs mkfs.btrfs
  flags -n=text

program blockdev
  flags --setro|--setrw|--rereadpt|--flushbufs --setbsz|--setra|--setfra=text --get* --report -q -v
  rule change: changes_system if --setro or --setbsz
    says changes a disk with {}
    yes blockdev --setro /dev/sdb => changes_system
    yes blockdev --setra 4096 /dev/sdb => changes_system
    no  blockdev --getsize64 /dev/sdb

program hdparm
  flags -i -I -t -T -C -g --direct --yes-i-know-what-i-am-doing --user-master=text -y|-Y|-z -S|-B|-W|-r|-M[=text]
  flags --security-erase|--security-erase-enhanced|--write-sector|--trim-sector-ranges|--make-bad-sector=text
  flags --security-set-pass|--security-disable|--security-unlock=text
  operands target...
  rule erase: destroys target if --security-erase
    says erases data on {}
    yes hdparm --user-master u --security-erase p /dev/sdb => destroys /dev/sdb
    no  hdparm -I /dev/sdb
  rule change: changes_system if -y or --security-set-pass or words ~ -S?*|-B?*|-W?*|-r?*|-M?* or -S and target !~ /dev/*
    says changes a disk with {}
    yes hdparm -W0 /dev/sdb => changes_system
    no  hdparm -W /dev/sdb

program badblocks
  flags -w -n -s -v -f -b=text -c=text -o=path -t=text -p=text
  operands target rest...
  rule erase: destroys target if -w
    says erases everything on {}
    yes badblocks -wsv /dev/sdb => destroys /dev/sdb
    no  badblocks -sv /dev/sdb

program nvme
  syntax any-flags
  sub list|list-*|id-*|*-log|show-*|version
  sub format|sanitize|delete-ns|write|write-zeroes|write-uncor|dsm
    rule erase: destroys
      says erases data on a disk with {}
      yes nvme format /dev/nvme0n1 --ses=1 => destroys

program wipefs
  syntax any-flags
  flags -a|--all -o|--offset=text -n|--no-act
  flags -f|--force -b|--backup -q|--quiet -t|--types=text -J|--json -p|--parsable -i|--noheadings -O|--output=text
  operands target...
  rule wipe: destroys target if -a or -o unless -n
    says erases the file system signatures on {}
    yes wipefs -af /dev/sdb => destroys /dev/sdb
    no  wipefs /dev/sdb

program fdisk sfdisk cfdisk gdisk
  syntax any-flags
  flags -l|--list|--dump|-d|-J|--json|--no-act
  operands target...
  rule edit: writes target as modifies unless -l
    says changes the partitions of {}
    yes sfdisk /dev/sda < layout => writes /dev/sda as device
    no  fdisk -l /dev/sda

program sgdisk
  syntax any-flags
  flags -n|-d|-t|-c|-l|--new|--delete|--typecode|--change-name|--load-backup=text -Z|-z|-o|-g|-e|-G|--zap-all|--zap|--clear
  flags -P|--pretend -R|--replicate=opaque -i|--info=text
  flags -p|--print -v|--verify
  operands target...
  rule edit: writes target as modifies if -n or -Z unless -P
    says changes the partitions of {}
    yes sgdisk --zap-all /dev/sda => writes /dev/sda as device
    no  sgdisk -p /dev/sda

program parted
  syntax any-flags
  flags -l|--list -a|--align=text
  flags -s|--script -m|--machine -j|--json
  operands target action...
  rule edit: writes target as modifies if action ~ mk*|rm|resize*|set|toggle|name|rescue|disk_* or stdin
    says changes the partitions of {}
    yes parted -s /dev/sda mklabel gpt => writes /dev/sda as device
    no  parted /dev/sda unit s print

program blkid findmnt mountpoint lvs vgs pvs lvdisplay vgdisplay pvdisplay dumpe2fs
  syntax any-flags

program mount umount swapon swapoff losetup
  syntax any-flags
  flags -t|--types=text -a|--all --show
  flags -o|--options=text -l -v|--verbose -s|--summary
  operands target...
  rule change: changes_system if target or -a
    says attaches or detaches a disk with {}
    yes mount -o remount,rw / => changes_system
    no  mount -t ext4

extend losetup
  flags -D|--detach-all
  rule every: changes_system if -D
    yes losetup -D => changes_system
    no  losetup -l

program fsck fsck.ext4 e2fsck xfs_repair resize2fs xfs_growfs growpart tune2fs lvcreate lvextend lvresize lvchange vgcreate vgextend vgchange pvcreate pvresize
  syntax any-flags
  flags -N|--dry-run|--test
  rule change: changes_system unless -N
    says changes a disk with {}
    yes resize2fs /dev/sda1 => changes_system
    no  lvextend --test -L +1G vg/data
    no  fsck -n /dev/sda1
    no  lvextend -t -L +1G vg/data

# The same dry run, by the letter that each family gives it.
extend fsck fsck.ext4 e2fsck xfs_repair xfs_growfs
  flags -n|-N

extend lvcreate lvextend lvresize lvchange vgcreate vgextend vgchange pvcreate pvresize
  flags -t|-N

program lvremove lvreduce vgremove vgreduce pvremove
  syntax any-flags
  flags -t|--test
  rule remove: destroys unless -t
    says destroys a volume and its data with {}
    yes lvremove -f vg/data => destroys
    no  lvremove -t vg/data

program lvm
  operands command:command...
  rule inner: runs command
    yes lvm lvremove vg/data => destroys

program zfs zpool btrfs cryptsetup
  syntax any-flags
  flags -n|--dry-run
  sub **
  sub list|get|status|iostat|history|diff|show|df|du|usage|version|luksDump|isLuks
  sub destroy|rollback|delete|labelclear|luksFormat|luksErase|erase|luksKillSlot|luksRemoveKey
    rule destroy: destroys unless -n
      says destroys a volume, snapshot or key with {}
      yes zfs destroy -r tank/home => destroys
      yes btrfs subvolume delete /data => destroys
      no  zfs destroy -nv tank/home@old
  sub create|snapshot|set|rename|clone|mount|unmount|receive|recv|import|export|add|remove|attach|detach|replace|offline|scrub|resize|open|close|luksOpen|luksClose|luksAddKey
    rule change: changes_system unless -n
      yes zpool export tank => changes_system
      no  zpool add -n tank sdb

program mdadm
  syntax any-flags
  flags -D|-E|-Q|--detail|--examine|--query
  rule change: changes_system unless -D
    says changes a disk array with {}
    yes mdadm --zero-superblock /dev/sdb => changes_system
    no  mdadm --detail /dev/md0

program restic borg
  syntax any-flags
  flags -n|--dry-run -r|--repo=text -p|--password-file=path
  sub snapshots|list|ls|info|stats|check|diff|find|version
  sub forget|prune|delete
    rule delete: destroys unless -n
      says deletes backups with {}
      safer the same with --dry-run
      yes restic -r /backup forget --keep-last 1 => destroys
      no  borg prune --dry-run --keep-daily 7
