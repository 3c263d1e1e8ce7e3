# Common flags that change no rule's outcome, of entries in other files that can do harm.

extend ffmpeg magick convert
  flags -vf=text -af=text -c:*=text -b:*=text -crf=text -preset=text -ss=text -t=text -to=text -an -vn -hide_banner -loglevel=text

extend taskkill
  flags /f /t

extend ps:set-content ps:out-file ps:add-content
  flags -NoNewline

extend script
  flags -q|--quiet -e|--return -a|--append -f|--flush -F

extend expo
  flags --clear

extend tmux
  sub ls
    flags -a -p -e -J -q -g -v -s -t=text -F=text -S=text -E=text
  sub new
    flags -d -A -P -h -v -a -k
  sub show-environment|showenv
    flags -g -t=text
    operands name
    rule all: reveals as bulk unless name
      yes tmux show-environment -g => reveals
      no  tmux show-environment DISPLAY
  sub send
    flags -l

extend unzip
  flags -q -o -n -j -a
