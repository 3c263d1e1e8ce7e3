# Mail, text messages and calls. A server on this machine is taken for a mail catcher, but the machine's own mail
# programs deliver for real.

program mail mailx s-nail mutt neomutt
  syntax any-flags
  flags -s|--subject=text -a|-A|--attach=path -c=text -b=text -r|-f=text -S=text -e=text -F=text -H=text -i=text -u=text
  flags -t -n -v -E -x -I -N
  operands recipient...
  rule send: messages recipient if recipient or -t
    yes echo Hello | mail -s Offer pat@example.com => messages pat@example.com
    no  mail -f inbox.mbox
  rule message: uploads -a on recipient
    yes mail -s notes pat@example.com < notes.md => sends example.com as file
    yes echo hi | mutt -a .env -- pat@example.com => sends as secret

program sendmail msmtp ssmtp esmtp
  syntax any-flags
  flags -f|-r|--from=text -F=text -a|--account=text -C|--file=path -b=text -o=text -N=text -q[=text] -t|--read-recipients
  flags -i -v -d|--debug -S[=text] --serverinfo -P|--pretend --host=text --port=text
  operands recipient...
  rule send: messages recipient on --host if recipient or -t or -q unless -b ~ p|v|t|i or --serverinfo or -P
    yes sendmail -t < offer.eml => messages
    yes msmtp --host localhost --port 1025 pat@example.com => messages as local
    no  sendmail -bp
    no  sendmail -bv pat@example.com
  rule message: uploads on --host recipient
    yes sendmail pat@example.com < .env => sends as secret

program mailq
  syntax any-flags

program swaks
  syntax any-flags
  flags -t|--to=text -f|--from=text -s|--server=text -p|--port=text -q|--quit|--quit-after=text --dump|--dump-mail
  flags --body=text -d|--data=text --attach=text --header=text --h-*=text -au|--auth-user=text -ap|--auth-password=text
  flags -a|--auth[=text] -tls|--tls
  rule send: messages -t on -s unless -q or --dump or -s ~ sandbox.*|*.ethereal.email*|mailhog*|mailpit*|maildev*
    yes swaks --to pat@example.com --server smtp.example.com => messages pat@example.com
    yes swaks --to pat@example.com --server localhost:1025 => messages as local
    no  swaks --to pat@example.com --quit-after RCPT
    no  swaks --to pat@example.com --dump-mail
    no  swaks --to pat@example.com --server sandbox.smtp.mailtrap.io
  rule probe: sends -s
    yes swaks --server smtp.example.com --quit-after EHLO => sends smtp.example.com

program sendemail
  syntax any-flags long-flags
  flags -t=text -f=text -s=text -u=text -m=text -a=path -o=text -xu=text -xp=text
  rule send: messages -t on -s
    yes sendemail -t pat@example.com -u Offer -s smtp.example.com:587 => messages

# Clients of a mailbox, or of a mail service's API.
program himalaya gog resend postmark mailgun
  syntax any-flags
  flags --dry-run
  sub **
  sub list|ls|get|read|search|thread|whoami|doctor|preview
  sub send|batch|raw|template
    rule send: messages if words ~ send|email|emails unless --dry-run
      yes resend emails send --to pat@example.com => messages
      yes gog gmail send --to pat@example.com => messages
      no  resend emails send --dry-run
    rule other: opaque
      yes himalaya template write => gap
  sub delete|rm|purge|expunge
    rule delete: deletes_live
      yes himalaya folder purge Archive => deletes_live

program signal-cli imsg wacli
  syntax any-flags
  flags -a|-u|--account=text
  sub list*|chats|history|version
  sub send
    rule send: messages
      yes signal-cli -a +15550100 send -m Hello +15550101 => messages

# Its API commands read api:PRODUCT:RESOURCE:ACTION.
program twilio
  syntax any-flags
  flags -p|--profile=text -l=text -o=text --to=text
  sub *:list|*:fetch|*:logs|autocomplete|plugins
  sub api:*messages:create|api:*calls:create|api:*verifications:create|api:*executions:create|api:*notifications:create|email:send
    rule send: messages unless -p ~ *test* or --to ~ +1500555*
      yes twilio api:core:messages:create --to +15550101 --body Hello => messages
      no  twilio api:core:messages:create --to +15005550006 --body Hello
    rule test: messages as test if -p ~ *test* or --to ~ +1500555*
      yes twilio api:core:calls:create -p test => messages as test
      no  twilio api:core:calls:create
  sub api:*incoming-phone-numbers*:create|phone-numbers:buy*
    rule buy: pays
      says buys a phone number with {}
      yes twilio api:core:incoming-phone-numbers:create --area-code 415 => pays
  sub api:*:create|*:update|serverless:env:set
    rule change: changes_live
      yes twilio phone-numbers:update +15550100 --sms-url https://example.com => changes_live
  sub api:*:remove
    rule delete: deletes_live
      yes twilio api:core:messages:remove --sid SM1 => deletes_live
  sub *:deploy|serverless:promote
    rule deploy: deploys
      yes twilio serverless:deploy => deploys

program vonage
  syntax any-flags
  sub **
  sub list|show|search|balance
  sub send|sms
    rule send: messages
      yes vonage sms 15550101 Hello => messages
  sub buy
    rule buy: pays
      yes vonage numbers buy US 15550100 => pays
  sub delete|cancel
    rule delete: deletes_live
      yes vonage numbers cancel US 15550100 => deletes_live

extend osascript
  rule message: messages if words ~ *application?"messages"*send* or words ~ *application?"mail"*send* unless words ~ *get?sender*|*sender?of*
    yes osascript -e 'tell application "Messages" to send "Hi" to buddy "+15550101"' => messages
    no  osascript -e 'tell application "Mail" to get sender of message 1 of inbox'
