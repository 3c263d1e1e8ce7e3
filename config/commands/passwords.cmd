# Where programs take a secret, so that it can be hidden from the log and the model. These entries stand beside the
# programs' own, and change no verdict.
# A flag or name that says what it holds, such as --password, --api-key or DB_PASSWORD=, needs no entry.
# List the other flags that take a value, where their letters could be mistaken for a password flag or an operand.

# Any program. It is read only for a command with one of the cues in words/secret.txt.
program secret:*
  syntax any-flags
  flags -p=text -P=text -u=text --auth|--basic-auth=text
  flags --password-stdin|--pass-stdin|--passphrase-stdin|--token-stdin|--with-token|--stdinpass|--stdin-pass
  operands first second rest...
  rule input: secret stdin if --password-stdin
    yes echo hunter2 | acme connect --password-stdin => hides hunter2
    no  echo hello | acme connect
  rule login: secret -p stdin if first ~ login|signin|auth|*:login or second ~ login|signin
    yes acme registry login -u ann -p 'a&b;c9' => hides a&b;c9
    yes acme login <<< hunter2 => hides hunter2
    no  acme serve -p 8080
  rule flag: likely_secret -p -P -u
    yes acme sync -u ann:Vq7mZt93kLpw => hides Vq7mZt93kLpw
    yes acme sync -p 'Winter2031!' => hides Winter2031!
    no  cargo build -p shop-core2 => hides shop-core2
  rule change: secret stdin if first ~ *password|*passwd or second ~ *password|*passwd
    yes occ user:resetpassword ann <<< hunter2 => hides hunter2
    no  occ user:list <<< y
  rule setting: likely_secret second rest if first ~ config:set|env:set
    yes heroku config:set DB=Vq7mZt93kLpw => hides Vq7mZt93kLpw
    yes netlify env:set DB Vq7mZt93kLpw => hides Vq7mZt93kLpw
    no  heroku config:set NODE_ENV=production => hides production
  rule user: secret_after ':' --auth
    yes acme sync --auth ann:hunter2 => hides hunter2

# Accounts on a machine

program secret:sudo
  syntax any-flags flags-first
  flags -S|--stdin -u=text -g=text -p=text
  rule input: secret stdin if -S
    yes echo hunter2 | sudo -kS reboot => hides hunter2
    no  echo 1 | sudo tee /proc/sys/vm/drop_caches

program secret:passwd secret:smbpasswd secret:kinit secret:vncpasswd secret:saslpasswd2 secret:cryptsetup secret:secret-tool secret:keyring secret:pass secret:gopass secret:ssh-add secret:su secret:openconnect
  syntax any-flags
  rule input: secret stdin
    yes printf 'hunter2\nhunter2\n' | passwd ann => hides hunter2

program secret:yes
  rule answer: likely_secret words
    yes yes Vq7mZt93kLpw | passwd ann => hides Vq7mZt93kLpw

program secret:chpasswd
  syntax any-flags
  rule input: secret_after ':' stdin
    yes echo 'ann:hunter2' | sudo chpasswd => hides hunter2

program secret:useradd secret:usermod secret:groupadd
  syntax any-flags
  flags -p=text -g=text -G=text -s=text -d=text -c=text
  rule flag: secret -p
    yes useradd -m -p hunter2 ann => hides hunter2

program secret:htpasswd
  syntax any-flags
  flags -b -i -C=text
  operands rest... password
  rule operand: secret password if -b
    yes htpasswd -bc .htpasswd ann hunter2 => hides hunter2
    no  htpasswd -c .htpasswd ann
  rule input: secret stdin
    yes echo hunter2 | htpasswd -i .htpasswd ann => hides hunter2

program secret:mkpasswd secret:wpa_passphrase secret:mosquitto_passwd
  syntax any-flags
  flags -m=text -S=text -R=text -c=text -D=text
  operands rest... password
  rule operand: secret password stdin
    yes wpa_passphrase home hunter2x => hides hunter2x

program secret:nmcli
  syntax any-flags
  rule setting: secret_following 'password|*.psk|*.password' words
    yes nmcli device wifi connect home password hunter2x => hides hunter2x

program secret:security
  syntax any-flags
  sub add-*-password
    flags -w=text -a=text -s=text -l=text
    rule flag: secret -w
      yes security add-generic-password -a ann -s db -w hunter2 => hides hunter2
  sub *-keychain|import|export|set-key-partition-list
    flags -p|-P=text -k=text
    rule flag: secret -p
      yes security unlock-keychain -p hunter2 build.keychain => hides hunter2
    rule partition: secret -k if words ~ set-key-partition-list
      yes security set-key-partition-list -S apple: -k hunter2 build.keychain => hides hunter2
      no  security import a.p12 -k build.keychain

program secret:dscl
  syntax any-flags long-flags
  flags -passwd|-authonly
  operands rest... password
  rule operand: secret password if -passwd
    yes dscl . -passwd /Users/ann hunter2 => hides hunter2
    no  dscl . -read /Users/ann

# Windows

program secret:net
  syntax any-flags windows
  flags /user=text
  sub user
    operands name password
    rule operand: secret password
      yes net user ann hunter2 /add => hides hunter2
    rule like_a_switch: likely_secret words
      yes net user ann '/x7!Qz#r2Wk4' /add => hides /x7!Qz#r2Wk4
  sub use
    operands first second third
    rule share: secret second if first ~ \\*
      yes net use '\\nas\share' hunter2 /user:ann => hides hunter2
      no  net use Z: '\\nas\share'
    rule drive: secret third
      yes net use Z: '\\nas\share' /user:ann hunter2 => hides hunter2
    rule like_a_switch: likely_secret words
      yes net use Z: '\\nas\share' '/x7!Qz#r2Wk' => hides /x7!Qz#r2Wk

program secret:sc
  syntax any-flags
  rule operand: secret_following 'password=' words
    yes sc config shop obj= ann password= hunter2 => hides hunter2

program secret:schtasks secret:psexec secret:psexec64 secret:signtool secret:certutil secret:xfreerdp secret:xfreerdp3 secret:winrs
  syntax any-flags windows
  flags /p|/rp=text
  rule flag: secret /p
    yes schtasks /create /tn job /tr job.exe /ru ann /rp hunter2 => hides hunter2

program secret:convertto-securestring
  syntax any-flags powershell
  flags -String=text -AsPlainText -Force -Key=text
  operands text
  rule text: secret -String text stdin
    yes PS> 'hunter2' | ConvertTo-SecureString -AsPlainText -Force => hides hunter2

program secret:set-secret
  syntax any-flags powershell
  flags -Name=text -Secret=text -Vault=text
  operands name value
  rule value: secret value
    yes PS> Set-Secret db hunter2 => hides hunter2

# Other machines

program secret:sshpass
  syntax any-flags flags-first
  flags -p=text -f=text -d=text -P=text
  rule flag: secret -p
    yes sshpass -p 'a(b9' ssh -p 2222 web1 => hides a(b9
    no  sshpass -e ssh -p 2222 web1 => hides 2222

program secret:curl secret:curlie
  syntax any-flags
  flags -u|--user|-U|--proxy-user=text -E|--cert=text --oauth2-bearer=text
  flags -X=text -H=text -d=text -F=text -o=text -A=text -b=text -c=text -e=text -T=text -w=text -x=text -K=text
  rule user: secret_after ':' -u -E
    yes curl -su admin:hunter2 https://example.com => hides hunter2
    yes curl -u madeupkey9: https://example.com => hides madeupkey9
    no  curl -XPUT -u admin https://example.com => hides admin
  rule bearer: secret --oauth2-bearer
    yes curl --oauth2-bearer hunter2 https://example.com => hides hunter2

program secret:http secret:https secret:xh secret:xhs
  syntax any-flags
  flags -a|--auth=text -A|--auth-type=text
  rule user: secret_after ':' -a
    yes http -a ann:hunter2 example.com => hides hunter2
  rule bearer: secret -a if -A ~ bearer
    yes http -A bearer -a hunter2 example.com => hides hunter2
    no  http -a ann example.com

program secret:ab
  syntax any-flags
  flags -A|-P=text
  rule user: secret_after ':' -A
    yes ab -n 10 -A ann:hunter2 http://localhost/ => hides hunter2

program secret:lftp secret:ftp secret:tnftp secret:ncftp
  syntax any-flags
  flags -u=text -e|-c=text
  rule user: secret_after ',' -u
    yes lftp -u ann,hunter2 ftp.example.com => hides hunter2
  rule session: secret_in_session 'user,*|login,*|quote,pass|account' -e stdin
    yes ftp -n ftp.example.com <<< 'user ann hunter2' => hides hunter2
    yes lftp -c 'open ftp.example.com; user ann "blue horse"; ls' => hides blue horse
    no  lftp -c 'open ftp.example.com; user ann; ls' => hides ls

# The logins of FTP, POP3, IMAP, SMTP and Redis, typed by hand.
program secret:nc secret:ncat secret:netcat secret:telnet secret:socat
  syntax any-flags
  rule session: secret_in_session 'pass|*,login,*|auth,*|auth' stdin
    yes printf 'USER ann\r\nPASS hunter2\r\n' | nc mail.example.com 110 => hides hunter2
    no  echo 'GET name' | nc localhost 6379 => hides name

program secret:smbclient secret:rpcclient secret:smbget secret:samba-tool
  syntax any-flags
  flags -U|--user=text
  rule user: secret_after '%' -U
    yes smbclient //nas/share -U ann%hunter2 => hides hunter2

program secret:ldapsearch secret:ldapadd secret:ldapmodify secret:ldapdelete secret:ldapwhoami secret:ldappasswd
  syntax any-flags
  flags -w=text -s=text -H=text -D=text -b=text
  rule bind: secret -w
    yes ldapsearch -x -D cn=admin -w hunter2 => hides hunter2
  rule new: secret -s unless -s ~ base|one|sub|children
    yes ldappasswd -s hunter3 uid=ann => hides hunter3
    no  ldapsearch -s base

program secret:ipmitool secret:mosquitto_pub secret:mosquitto_sub secret:sqlcmd secret:osql secret:bcp secret:zip secret:unzip
  syntax any-flags
  flags -P=text -U=text -S=text -Q=text -H=text -d=text -u=text -t=text
  rule flag: secret -P
    yes sqlcmd -S db -U sa -P 'a;b9' => hides a;b9

program secret:snmpwalk secret:snmpget secret:snmpset
  syntax any-flags
  flags -c|-A|-X=text -v=text
  rule flag: secret -c
    yes snmpwalk -v2c -c hunter2 router => hides hunter2

# Databases and queues

program secret:mysql secret:mariadb secret:mysqldump secret:mariadb-dump secret:mysqlpump secret:mysqlimport secret:mysqlcheck secret:mysqlshow secret:mysqlsh secret:mysqlbinlog secret:mysqladmin secret:mariadb-admin secret:7z secret:7za secret:7zz secret:rar secret:unrar
  syntax any-flags
  flags -p[=text] -u=text -h=text -P=text -e=text -D=text -S=text -o[=text]
  rule flag: secret -p
    yes mysql -uapp -p'a&b9' shop => hides a&b9
    no  mysql -uapp -p shop => hides shop

extend secret:mysqladmin secret:mariadb-admin
  rule new: secret_following 'password' words
    yes mysqladmin -u root password hunter2 => hides hunter2

program secret:mongo secret:mongosh secret:mongodump secret:mongorestore secret:mongoexport secret:mongoimport secret:cqlsh secret:cypher-shell secret:mycli secret:rabbitmqadmin secret:twine secret:ncftpput secret:ncftpget secret:rdesktop
  syntax any-flags
  flags -p=text -u=text -h=text -d=text
  rule flag: secret -p
    yes mongosh -u ann -p 'a|b9' => hides a|b9

program secret:psql secret:pg_dump secret:pg_restore secret:createuser
  syntax any-flags
  flags -W|--password|-P|--pwprompt -U=text -h=text -d=text -c=text -f=text
  rule prompt: secret stdin if -W and -c or -W and -f
    yes echo hunter2 | psql -W -c 'select 1' => hides hunter2
    no  echo 'select 1' | psql -W

program secret:redis-cli secret:valkey-cli secret:keydb-cli secret:redis-benchmark secret:iredis
  syntax any-flags
  flags -a=text -h=text -p=text -n=text -u=text
  operands command rest... last
  rule flag: secret -a
    yes redis-cli -a hunter2 ping => hides hunter2
  rule auth: secret last if command ~ auth
    yes redis-cli auth ann hunter2 => hides hunter2
    no  redis-cli get key
  rule acl: secret_after '>' rest last if command ~ acl
    yes redis-cli acl setuser ann on '>hunter2' => hides hunter2
    no  redis-cli get 'a>b'

program secret:sqlplus secret:sqlldr secret:expdp secret:impdp secret:rman
  syntax any-flags
  operands login rest...
  rule login: secret_after '/' login unless login ~ @*|/*
    yes sqlplus -S scott/hunter2@orcl => hides hunter2
    no  sqlplus @scripts/up.sql

program secret:etcdctl
  syntax any-flags
  flags --user=text
  rule user: secret_after ':' --user
    yes etcdctl --user root:hunter2 get a => hides hunter2

program secret:influx secret:vercel secret:vc secret:doctl
  syntax any-flags
  flags -t=text
  operands first second rest...
  rule token: secret -t
    yes vercel deploy -t hunter2 => hides hunter2
  rule variable: secret stdin if first ~ env
    yes echo hunter2 | vercel env add DB production => hides hunter2
    no  echo y | vercel deploy

extend secret:influx
  flags -p=text
  rule password: secret -p if first ~ setup|user
    yes influx setup -u ann -p hunter2 => hides hunter2
    no  influx write -p ms

program secret:cf
  syntax any-flags
  sub auth|create-user
    operands name password
    rule operand: secret password
      yes cf auth ann hunter2 => hides hunter2

program secret:rabbitmqctl
  syntax any-flags
  flags -n=text
  sub add_user|change_password|authenticate_user
    operands name password
    rule operand: secret password stdin
      yes rabbitmqctl add_user ann hunter2 => hides hunter2

program secret:neo4j-admin secret:grafana-cli secret:grafana secret:caddy
  syntax any-flags
  rule operand: secret_following 'set-initial-password|reset-admin-password|--plaintext' words
    yes neo4j-admin dbms set-initial-password hunter2x => hides hunter2x

program secret:mc secret:mcli
  syntax any-flags
  operands first second rest... key
  rule operand: secret key if first ~ alias and second ~ set or first ~ admin and second ~ user and rest ~ add
    yes mc alias set store https://s3.example.com ann hunter2x => hides hunter2x
    no  mc alias list store

# Keys and encryption

# As for a Basic header or a Kubernetes secret.
program secret:base64
  syntax any-flags
  rule input: likely_secret stdin
    yes echo ann:Vq7mZt93kLpw | base64 => hides Vq7mZt93kLpw
    no  echo hello | base64 => hides hello

program secret:openssl
  syntax any-flags long-flags
  flags -pass|-passin|-passout|-password=text -k|-K|-hmac=text -salt=text -in=text
  operands command rest...
  rule source: secret_after 'pass:' -pass
    yes openssl pkcs12 -export -passout pass:hunter2 => hides hunter2
  rule session: secret_in_session 'pass|*,login,*|auth,*|auth' stdin if command ~ s_client
    yes echo 'a1 LOGIN ann hunter2' | openssl s_client -connect mail.example.com:993 => hides hunter2
    no  echo 'a1 LOGIN ann hunter2' | openssl base64
  rule key: secret -k
    yes openssl enc -aes-256-cbc -k hunter2 => hides hunter2
  rule hash: secret rest stdin if command ~ passwd
    yes openssl passwd -6 hunter2 => hides hunter2
    no  openssl rand -hex 16

program secret:gpg secret:gpg2
  syntax any-flags
  flags --passphrase-fd=text
  rule input: secret stdin if --passphrase-fd ~ 0
    yes echo hunter2 | gpg --batch --passphrase-fd 0 -d a.gpg => hides hunter2
    no  echo hello | gpg --clearsign

program secret:ssh-keygen
  syntax any-flags
  flags -N|-P=text -f=text -C=text -t=text
  rule phrase: secret -N
    yes ssh-keygen -t ed25519 -N 'correct horse' => hides correct horse

program secret:ansible-vault
  syntax any-flags
  sub encrypt_string
    flags -n|--name|--stdin-name=text --vault-id=text --vault-password-file=text
    operands text...
    rule text: secret text stdin
      yes ansible-vault encrypt_string hunter2 --name db => hides hunter2

# Secret stores

program secret:gh secret:glab
  syntax any-flags
  flags -R|--repo=text -t|--token=text
  sub secret|variable
    sub set
      flags -b|--body|-v|--value=text -e|--env=text -o|--org=text -a|--app=text -f|--env-file=text
      operands name value
      rule value: secret -b value stdin unless words ~ variable and name !~ *key*|*secret*|*token*|*pass*
        yes echo hunter2 | gh secret set DB => hides hunter2
        yes gh secret set DB -b 'a&b9' => hides a&b9
        no  gh variable set REGION -b eu-west

program secret:docker secret:podman
  syntax any-flags
  sub secret
    rule input: secret stdin
      yes printf hunter2 | docker secret create db - => hides hunter2

program secret:kubectl secret:oc
  syntax any-flags
  flags -n|--namespace=text --context=text --from-literal=text -p|--patch=text
  operands verb kind rest...
  rule literal: secret_settings --from-literal if kind ~ secret
    yes kubectl create secret generic db --from-literal=a='b&c9' => hides b&c9
    no  kubectl create configmap app --from-literal=mode=fast
  rule patch: secret -p if verb ~ patch and kind ~ secret|secrets|secret/*
    yes kubectl patch secret db -p '{"data":{"a":"aHVudGVyMg=="}}' => hides {"data":{"a":"aHVudGVyMg=="}}
    no  kubectl patch deploy web -p '{}'

program secret:aws
  syntax any-flags
  flags --secret-string|--secret-binary=text --value=text --type=text
  rule value: secret --secret-string unless --secret-string ~ file://*|fileb://*
    yes aws secretsmanager create-secret --name db --secret-string '{"a":"b c"}' => hides {"a":"b c"}
    no  aws secretsmanager create-secret --name db --secret-string file://db.json
  rule parameter: secret --value if words ~ put-parameter unless --type ~ String|StringList
    yes aws ssm put-parameter --name /db --type SecureString --value 'a&b9' => hides a&b9
    no  aws ssm put-parameter --name /mode --type String --value fast

program secret:az
  syntax any-flags
  flags -p=text
  rule flag: secret -p if words ~ sql|postgres|mysql|user|acr
    yes az sql server create -n db -u ann -p hunter2 => hides hunter2
    no  az deployment group create -p main.json

# Each of these takes `secrets set NAME=VALUE`, `secret put NAME VALUE` or the value as its input.
program secret:gcloud secret:wrangler secret:fly secret:flyctl secret:supabase secret:doppler secret:infisical secret:firebase secret:sst secret:modal secret:eas secret:dotnet secret:amplify secret:ampx secret:encore secret:koyeb
  syntax any-flags
  flags -p|--project=text -c|--config=text -a|--app=text --stage=text --env=text
  operands group verb name value rest...
  rule stored: secret_settings words if words ~ secret|secrets|secret:*|user-secrets|*:secrets:set
    yes fly secrets set A=hunter2 B=hunter3 => hides hunter2, hides hunter3
    no  fly deploy --build-arg MODE=fast
  rule input: secret stdin if words ~ secret|secrets|secret:*|user-secrets|*:secrets:set
    yes echo hunter2 | wrangler secret put DB => hides hunter2
    yes echo hunter2 | gcloud secrets versions add db --data-file=- => hides hunter2
    no  echo y | wrangler deploy
  rule operand: secret value if group ~ secret|secrets|user-secrets and verb ~ set unless name ~ *=*
    yes sst secret set Db hunter2 => hides hunter2
    no  fly secrets set A=1 B=2

extend secret:supabase
  rule flag: secret -p
    yes supabase link -p hunter2 => hides hunter2

extend secret:dotnet
  flags -k=text
  rule key: secret -k -p if group ~ nuget or group ~ dev-certs
    yes dotnet nuget push a.nupkg -k hunter2 => hides hunter2
    no  dotnet build -p A=1

program secret:pulumi
  syntax any-flags
  flags --secret -s|--stack=text
  operands group verb name value
  rule value: secret value stdin if --secret
    yes pulumi config set --secret db hunter2 => hides hunter2
    no  pulumi config set region eu-west

program secret:vault secret:bao
  syntax any-flags long-flags
  flags -mount=text -method=text -address=text
  operands first second rest...
  rule stored: secret_settings rest if first ~ kv|write
    yes vault kv put secret/db a=hunter2 => hides hunter2
    no  vault list secret
  rule input: secret stdin if first ~ kv|write
    yes echo hunter2 | vault kv put secret/db a=- => hides hunter2
    no  vault status
  rule token: secret second if first ~ login unless -method
    yes vault login hunter2 => hides hunter2
    no  vault login -method=userpass username=ann
  rule unseal: secret rest if second ~ unseal
    yes vault operator unseal hunter2 => hides hunter2
    no  vault operator init

program secret:bw
  syntax any-flags
  flags --session=text
  sub unlock
    operands password
    rule operand: secret password stdin
      yes bw unlock hunter2 => hides hunter2
  sub login
    operands email password
    rule operand: secret password
      yes bw login ann@example.com hunter2 => hides hunter2

program secret:chamber
  syntax any-flags
  sub write
    operands service key value
    rule operand: secret value stdin
      yes chamber write shop db hunter2 => hides hunter2

program secret:dotenv secret:dotenvx
  syntax any-flags
  flags -f=text
  sub set
    operands name value
    rule operand: secret value
      yes dotenvx set DB hunter2 => hides hunter2

program secret:ngrok secret:cargo secret:rclone secret:cloudflared
  syntax any-flags
  rule operand: secret_following 'authtoken|add-authtoken|add-api-key|login|obscure|pass' words unless words ~ test|run|new
    yes ngrok config add-authtoken hunter2 => hides hunter2
    yes cargo login hunter2 => hides hunter2
    no  cargo test login works

program secret:poetry
  syntax any-flags
  operands command key rest... value
  rule login: secret value if command ~ config and key ~ http-basic.*|pypi-token.*
    yes poetry config http-basic.acme ann hunter2 => hides hunter2
    no  poetry config virtualenvs.in-project true

program secret:bundle
  syntax any-flags
  operands command rest... value
  rule login: secret_after ':' value if command ~ config
    yes bundle config gems.example.com ann:hunter2 => hides hunter2
    no  bundle exec rake db:migrate
