# Keys, certificates and encryption.

program openssl
  syntax any-flags long-flags
  flags -in=path -out=path -keyout=path -noout -pubout -pubin -text -d -nokeys -connect=text -subj=text -key=path
  flags -passin=text -passout=text -pass=text -k=text
  sub version|list|ciphers|speed|verify|prime|errstr|crl|asn1parse|s_time
    output summary
  sub rand|dgst|sha*|md5|passwd|x509|req|genrsa|genpkey|ecparam|dhparam|ca|pkeyutl
    rule save: writes -out -keyout
      yes openssl req -x509 -keyout server.key -out server.crt => writes server.key as secret
  sub rsa|ec|pkey|pkcs8|pkcs12
    rule show: prints -in unless -out or -pubout or -pubin or -nokeys or -noout
      yes openssl rsa -in server.key => reveals server.key
      no  openssl rsa -in server.key -pubout
    rule detail: prints -in if -text and -noout unless -out or -pubin
      yes openssl pkey -in server.key -text -noout => reveals
      no  openssl rsa -in server.key -check -noout
    rule save: writes -out
      yes openssl rsa -in a.key -out b.key => writes b.key
  sub base64|enc|aes*|des*|chacha*
    output nothing if -out
    output decoded if -d
    output derived
    rule show: prints -in
      yes openssl base64 -in .env => reveals .env
    rule save: writes -out
      yes openssl enc -d -aes-256-cbc -in env.enc -out .env => writes .env
  sub s_client
    rule talk: connects -connect
      yes echo | openssl s_client -connect example.com:443 => fetches example.com

program gpg gpg2
  syntax any-flags
  flags -o|--output=path -d|--decrypt -r|--recipient=text -u|--local-user=text --homedir=path --keyserver=text
  flags --export-secret-keys|--export-secret-key|--export-secret-subkeys --send-keys|--send-key
  flags --delete-secret-keys|--delete-secret-key|--delete-secret-and-public-key|--delete-secret-and-public-keys
  flags --import|--recv-keys|--receive-keys|--gen-key|--generate-key|--full-generate-key|--quick-gen-key|--quick-generate-key|--edit-key|--delete-key|--delete-keys
  flags -k|-K|--list-keys|--list-secret-keys|--list-sigs|--list-packets|--fingerprint|--verify|--show-keys|--export|--card-status
  flags --keyid-format=text --with-colons --with-fingerprint --with-keygrip -a|--armor --batch -q|--quiet -v|--verbose --no-tty
  rule work: works unless -k
    yes gpg --detach-sign app.tar => works
    no  gpg --verify app.tar.sig
  rule save: writes -o
    yes gpg --dearmor -o /etc/apt/keyrings/a.gpg => writes as system
  rule decrypt: reveals if -d unless -o
    says prints what was kept encrypted
    yes gpg -d secrets.gpg => reveals
    no  gpg -d -o /tmp/plain secrets.gpg
  rule export: reveals if --export-secret-keys
    says prints a private key
    yes gpg --armor --export-secret-keys ABCD => reveals
    no  gpg --armor --export ABCD
  rule delete: destroys if --delete-secret-keys
    says deletes a private key for good
    yes gpg --delete-secret-keys ABCD => destroys
    no  gpg -K
  rule keyring: configures if --import
    yes gpg --import key.asc => configures
    no  gpg -k
  rule publish: publishes if --send-keys
    yes gpg --send-keys ABCD => publishes
    no  gpg --recv-keys ABCD

program age rage
  syntax any-flags
  flags -d|--decrypt -o|--output=path -i|--identity=path -r|--recipient=text -R|--recipients-file=path
  rule decrypt: reveals if -d unless -o
    says prints what was kept encrypted
    yes age -d -i key.txt secrets.age => reveals
    no  age -r age1abc notes.md
  rule save: writes -o
    yes age -d -o .env env.age => writes .env

program age-keygen
  flags -o|--output=path -y
  rule save: writes -o
    yes age-keygen -o ~/.config/sops/age/keys.txt => writes as secret

program ssh-keygen
  syntax any-flags
  flags -f=path -t=text -b=text -C=text -N=text -P=text -E=text -m=text -R=text -F=text -Y=text -l|-y|-L|-e|-B
  rule key: writes -f unless -l or -F or -R or -Y
    yes ssh-keygen -t ed25519 -N '' -f ~/.ssh/id_ed25519 => writes as secret
    no  ssh-keygen -lf ~/.ssh/id_ed25519
  rule default_key: writes '~/.ssh/id_ed25519' unless -f or -l or -F or -R or -Y
    says writes a key into ~/.ssh, over any of the same name
    yes ssh-keygen -t rsa => writes as secret
    no  ssh-keygen -F example.com
  rule forget: configures if -R
    yes ssh-keygen -R example.com => configures
    no  ssh-keygen -F example.com

program ssh-add
  syntax any-flags
  flags -l|-L
  rule agent: configures unless -l
    yes ssh-add ~/.ssh/id_ed25519 => configures
    no  ssh-add -l

program ssh-keyscan
  syntax any-flags
  flags -t=text -p=text -T=text
  operands host...
  rule probe: fetches host
    yes ssh-keyscan -t ed25519 example.com => fetches example.com

program mkcert
  syntax any-flags long-flags
  flags -install|-uninstall -key-file=path -cert-file=path
  rule trust: changes_system if -install
    says changes which certificates this machine trusts
    yes mkcert -install => changes_system
    no  mkcert localhost
  rule issue: works
    yes mkcert localhost => works

program keytool
  syntax any-flags long-flags closed
  flags -list|-printcert|-printcertreq|-exportcert|-certreq -keystore|-destkeystore=path -cacerts -delete
  flags -genkey|-genkeypair|-genseckey|-import|-importcert|-importkeystore|-storepasswd|-keypasswd|-changealias
  rule read: inspects if -list
    yes keytool -list -v -keystore release.jks
    no  keytool -delete -alias app
  rule change: configures if -genkey
    yes keytool -genkeypair -keystore debug.keystore => configures
    no  keytool -list
  rule trust: changes_system if -genkey and -cacerts or -genkey and -keystore ~ *cacerts
    says changes the certificates that Java trusts
    yes keytool -importcert -cacerts -file ca.pem => changes_system
    no  keytool -list -cacerts
  rule delete: destroys if -delete
    says deletes a key from a keystore
    yes keytool -delete -alias app -keystore release.jks => destroys
    no  keytool -list
