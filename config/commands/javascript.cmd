# JavaScript and TypeScript: runtimes and package managers.

program node nodejs tsx ts-node ts-node-dev ts-node-esm vite-node babel-node esno jiti zx
  syntax any-flags
  flags -e|--eval=text -p|-pe|--print=text -r|--require|--import|--loader|--experimental-loader=path -C|--conditions=text
  flags --input-type=text --env-file|--env-file-if-exists=path -P|--project|--tsconfig=path -O|--compiler-options=text
  flags --watch-path=path --title=text --disable-warning=text --unhandled-rejections=text --dns-result-order=text
  flags --inspect-port=text --allow-fs-*=path -c|--check --test --run=text
  flags --no-* --experimental-* --trace-* --test-* --watch --inspect* --enable-source-maps --expose-gc --max-* --stack-size[=text]
  flags --use-* --preserve-symlinks* --permission --cpu-prof* --heap-prof* --prof --openssl-legacy-provider --throw-deprecation
  flags -T|--transpile-only --esm --files --swc --respawn --clear-screen
  operands command:command...
  rule code: javascript -e -p command if -e or -p
    yes node -e 'console.log(1)'
    no  node app.js
  rule file: javascript_file command unless -e or -p or -c or --test or --run
    yes node scripts/deploy.js => deploys
    yes node --watch-path src scripts/deploy.js => deploys
    no  node --check scripts/deploy.js
  rule test: works if --test
    yes node --test test/ => works
    no  node app.js
  rule check: fetches if -c
    yes node --check app.js => fetches
    no  node app.js
  rule task: package_script --run if --run
    yes node --run deploy => deploys
    no  node app.js
  sub watch
    operands command:command...
    rule file: javascript_file command
      yes tsx watch scripts/deploy.ts => deploys

program npx pnpx bunx
  syntax any-flags
  flags -p|--package=text -c|--call=text -w|--workspace=text --prefix=cwd --registry=url --cache=path
  flags -y|--yes --no --no-install --bun -q|--quiet -s|--silent --verbose --offline --prefer-offline --prefer-online
  flags --workspaces --ignore-scripts --ignore-existing --legacy-peer-deps --loglevel=text --node-options=opaque
  operands command:command...
  rule inner: package_program command
    yes npx -y @acme/rm@2 -r src => deletes src
  rule text: shell -c if -c
    yes npx -c 'rm -r src' => deletes src
    no  npx tsc

program npm
  syntax any-flags
  flags -C|--prefix=cwd -w|--workspace=text --workspaces|-ws|--ws -g|--global --location=text --dry-run --if-present
  flags --registry=url --loglevel=text --tag=text --otp=text --access=text --cache=path --userconfig=path --ignore-scripts
  flags --script-shell=opaque --node-options=opaque --git=opaque -f|--force -y|--yes -s|--silent -q|--quiet -d --verbose --json
  flags --save --package-lock --optional --update-notifier --color[=text] --progress --timing --offline --prefer-offline --prefer-online --legacy-peer-deps --audit --fund
  flags --production --only=text --omit|--include=text --include-workspace-root --foreground-scripts --unsafe-perm --fetch-*=text
  sub ls|list|ll|la|view|v|info|show|outdated|explain|why|search|query|root|prefix|bin|fund|whoami|ping|doctor|diff|sbom
  sub find|s|se|bugs|issues|docs|home|repo|stars|find-dupes|help-search|completion
  sub run|run-script|rum|urn
    operands script argument...
    rule task: package_script script argument if script
      yes npm run deploy:prod => deploys
      yes npm run -s build -- --watch => works
      no  npm run
  sub test|t|tst
    operands argument...
    rule task: package_script 'test' argument
      yes npm test -- src/a.test.ts => works
  sub start|restart
    operands argument...
    rule task: package_script 'start' argument
      yes npm start => works
  sub stop
    operands argument...
    rule task: package_script 'stop' argument
      yes npm stop => gap
  sub install-test|it|install-ci-test|cit|clean-install-test|sit
    flags --legacy-bundling --global-style --strict-peer-deps --strict-allow-scripts --dangerously-allow-all-scripts
    flags --bin-links --install-links -S -E|--save-exact --prefer-dedupe --package-lock-only --save-prod --save-dev
    flags --save-optional --save-peer --save-bundle --install-strategy=text --allow-directory=text --allow-file=text
    flags --allow-git=text --allow-remote=text --allow-scripts=text --before=text --min-release-age=text
    flags --min-release-age-exclude=text --cpu=text --os=text --libc=text
    rule project: works
      yes npm cit => works
    rule task: package_script 'test'
      yes npm it => works
  sub explore
    flags --shell=opaque
    operands package command...
    rule text: shell command
      yes npm explore left-pad -- rm -r ~/notes => deletes ~/notes
  sub exec|x
    flags -p|--package=text -c|--call=text
    flags --strict-allow-scripts --dangerously-allow-all-scripts --allow-scripts=text
    operands command:command...
    rule inner: package_program command
      yes npm exec -- rm -r src => deletes src
    rule text: shell -c if -c
      yes npm exec -c 'rm -r src' => deletes src
      no  npm exec tsc
  sub install|i|in|ins*|isnt*|add|ci|ic|clean-install|uninstall|remove|rm|r|un|update|up|u|udpate|upgrade|rebuild|rb|dedupe|ddp|prune
    flags -D|--save-dev -P|--save-prod -O|--save-optional -B|--save-bundle --save-prefix=text --engine-strict --depth=text
    flags --legacy-bundling --global-style --strict-peer-deps --strict-allow-scripts --dangerously-allow-all-scripts
    flags --bin-links --install-links -S -E|--save-exact --prefer-dedupe --package-lock-only --save-peer
    flags --install-strategy=text --allow-directory=text --allow-file=text --allow-git=text --allow-remote=text
    flags --allow-scripts=text --before=text --min-release-age=text --min-release-age-exclude=text --cpu=text --os=text
    flags --libc=text
    rule project: works unless -g or --location ~ global
      yes npm install -D vitest => works
      no  npm i -g vercel
    rule account: installs if -g or --location ~ global unless --dry-run
      yes npm i -g vercel => installs
      no  npm ci
      no  npm i -g vercel --dry-run
  sub link|ln|unlink
    flags --legacy-bundling --global-style --strict-peer-deps --bin-links --install-links -S -E|--save-exact --save-peer
    flags --save-prod --save-dev --save-optional --save-bundle --install-strategy=text --allow-directory=text
    flags --allow-file=text --allow-git=text --allow-remote=text
    rule account: installs
      yes npm link => installs
  sub audit
    operands action...
    rule look: fetches
      yes npm audit --omit=dev => fetches
    rule project: works if action ~ fix
      yes npm audit fix => works
      no  npm audit signatures
  sub version|verison
    flags --no-git-tag-version
    flags --preid=text -m|--message=text
    flags --workspaces-update -S --save-peer --save-prod --save-dev --save-optional --save-bundle --allow-same-version
    flags --commit-hooks --git-tag-version --sign-git-tag
    rule project: works
      yes npm version patch => works
    rule tag: git_version_tag unless --no-git-tag-version
      yes npm version patch && git -c push.followTags push origin fix => pushes as shared
      no  npm version patch --no-git-tag-version
  sub init|innit
    flags --init-private --workspaces-update --scope=text --init-author-name=text --init-author-url=text --init-license=text
    flags --init-module=text --init-type=text --init-version=text
    operands command:command...
    rule starter: package_starter command
      yes npm init vite@latest src -- --overwrite => deletes src as tree
    rule project: works
      yes npm init -y => works
  sub pack|pkg|shrinkwrap|cache|edit|approve-scripts|deny-scripts|install-scripts
    rule project: works
      yes npm pack => works

program pnpm
  syntax any-flags
  flags -C|--dir|--prefix=cwd -F|--filter|--filter-prod|--workspace=text -r|--recursive|--workspaces -w|--workspace-root
  flags -g|--global --dry-run --if-present --registry=url --reporter=text --loglevel=text --workspace-concurrency=text
  flags --store-dir=path --network-concurrency=text --changed-files-ignore-pattern=text --test-pattern=text
  flags -s|--silent -P|--prod|--production --config.* --bail --shamefully-hoist --strict-peer-dependencies --report-summary
  flags -y|--yes --ignore-workspace --color --no-progress --stream --aggregate-output --use-stderr --fail-if-no-match
  flags --include-workspace-root --sort --reverse --parallel --json --force --env-file=text --state-dir=text
  flags --npmrc-auth-file=text --workspace-packages=text --https-proxy=text --http-proxy=text --no-proxy=text --otp=text
  operands command:command...
  rule task: package_command command if command
    yes pnpm --filter api release => publishes
    yes pnpm --store-dir /tmp/store release => publishes
    yes pnpm rm-all => gap
    no  pnpm
  sub ls|list|ll|la|why|outdated|view|v|info|show|root|prefix|bin|licenses|licences|whoami|doctor|ping|search|s|se|find
  sub bugs|issues|docs|home|repo|fund|sbom|stars|peers|completion|find-hash|cat-file|cat-index|ignored-builds
  sub recursive|multi|m
    operands command:command...
    rule each: runs 'pnpm' '--recursive' command if command
      yes pnpm m publish => publishes
      no  pnpm recursive
  # `pm` picks the built-in command over a script of its name.
  sub pm
    operands command:command...
    rule same: runs 'pnpm' command
      yes pnpm pm publish => publishes
  sub with
    operands version command:command...
    rule same: runs 'pnpm' command
      yes pnpm with 10 publish => publishes
  sub pipeline
    flags -D|--dev --optional --ignore-scripts --ignore-pnpmfile --offline --prefer-offline --frozen-lockfile --lockfile-only
    flags --fix-lockfile --prefer-frozen-lockfile --ignore-manifest-check --auto-dedupe --merge-git-branch-lockfiles
    flags --trust-lockfile --update-checksums --no-runtime --frozen-store --no-cache --full --watch --once --report
    flags --cpu=text --os=text --libc=text --lockfile-dir=text --merge-git-branch-lockfiles-branch-pattern=text
    flags --fetch-timeout=text --fetch-warn-timeout-ms=text --fetch-min-speed-ki-bps=text --user-agent=text
    flags --pnpr-server=text --node-linker=text --allow-build=text --base=text --repo=text --branch=text --interval=text
    flags --report-to=text
    operands name rest...
    rule named: task_named name
      yes pnpm pipeline release => publishes
  sub run|run-script
    flags --sequential
    operands command:command...
    rule task: package_script command if command
      yes pnpm run deploy => deploys
      no  pnpm run
  sub t|tst|install-test|it
    flags -D|--dev --optional --ignore-scripts --ignore-pnpmfile --offline --prefer-offline --frozen-lockfile --lockfile-only
    flags --fix-lockfile --prefer-frozen-lockfile --ignore-manifest-check --auto-dedupe --merge-git-branch-lockfiles
    flags --trust-lockfile --update-checksums --no-runtime --frozen-store --cpu=text --os=text --libc=text
    flags --lockfile-dir=text --merge-git-branch-lockfiles-branch-pattern=text --fetch-timeout=text
    flags --fetch-warn-timeout-ms=text --fetch-min-speed-ki-bps=text --user-agent=text --pnpr-server=text --node-linker=text
    flags --allow-build=text
    rule task: package_script 'test'
      yes pnpm t => works
  sub exec|dlx
    flags --package=text -c|--shell-mode
    flags --cpu=text --os=text --libc=text --allow-build=text
    operands command:command...
    rule inner: package_program command unless -c
      yes pnpm exec rm -r src => deletes src
      no  pnpm exec -c ls
    rule text: shell command if -c
      yes pnpm exec -c 'rm -r src' => deletes src
      no  pnpm exec ls
  sub install|i|add|remove|rm|uninstall|un|update|up|upgrade|uni|rebuild|rb|dedupe|prune|link|ln|unlink|dislink|import|fetch|ci|ic|clean-install|install-clean
    flags --save-prod -D|--save-dev -O|--save-optional --save-build --save-tool --save-peer --dev --ignore-scripts
    flags --ignore-pnpmfile --save-types -E|--save-exact --tilde --save-catalog --config --ignore-workspace-root-check
    flags --auto-dedupe --lockfile-only --optional --offline --prefer-offline --frozen-lockfile --fix-lockfile
    flags --prefer-frozen-lockfile --ignore-manifest-check --merge-git-branch-lockfiles --trust-lockfile --update-checksums
    flags --no-runtime --frozen-store --peer -L|--latest --patches -i|--interactive --long --include-github-actions --no-save
    flags --changeset --pending --hard --check --cpu=text --os=text --libc=text --save-prefix=text --save-catalog-name=text
    flags --allow-build=text --lockfile-dir=text --merge-git-branch-lockfiles-branch-pattern=text --fetch-timeout=text
    flags --fetch-warn-timeout-ms=text --fetch-min-speed-ki-bps=text --user-agent=text --pnpr-server=text --node-linker=text
    flags --tag=text --depth=text --workspace
    rule project: works unless -g
      yes pnpm add zod => works
      no  pnpm add -g zod
    rule account: installs if -g
      yes pnpm add -g vercel => installs
      no  pnpm install
  sub version
    flags --no-git-tag-version
    flags --allow-same-version --no-git-checks --no-commit-hooks --sign-git-tag --preid=text --release-notes=text
    flags -m|--message=text --tag-version-prefix=text
    rule project: works
      yes pnpm version patch => works
    rule tag: git_version_tag unless --no-git-tag-version
      yes pnpm version patch && git -c push.followTags push origin fix => pushes as shared
      no  pnpm version patch --no-git-tag-version
  sub init|pack|pack-app|audit|pkg|set-script|ss|store|cache|catalog|patch|patch-commit|patch-remove|edit|change|lane|approve-builds|approve|permissions
    rule project: works
      yes pnpm pack => works
  sub stop
    operands argument...
    rule task: package_script 'stop' argument
      yes pnpm stop => gap
  sub restart
    operands argument...
    rule task: package_script 'restart' argument
      yes pnpm restart => gap
    rule start: package_script 'start' argument
      yes pnpm restart => works
  # A script of the same name runs in place of each of these three.
  sub tasks
    operands argument...
    rule task: package_script 'tasks' argument
      yes pnpm tasks status => gap
  sub clean
    flags -l|--lockfile --lockfile-dir=path
    operands argument...
    rule task: package_script 'clean' argument
      yes pnpm clean => gap
    rule lockfile: deletes 'pnpm-lock.yaml' if --lockfile
      yes pnpm clean --lockfile => deletes pnpm-lock.yaml
      no  pnpm clean
  sub purge
    flags -l|--lockfile --lockfile-dir=path
    operands argument...
    rule task: package_script 'purge' argument
      yes pnpm purge => gap
    rule lockfile: deletes 'pnpm-lock.yaml' if --lockfile
      yes pnpm purge -l => deletes pnpm-lock.yaml
      no  pnpm purge
  # Given a folder, it only copies a package there.
  sub deploy
    flags -f|--force -D|--dev --optional --ignore-scripts --ignore-pnpmfile --offline --prefer-offline --frozen-lockfile
    flags --lockfile-only --fix-lockfile --prefer-frozen-lockfile --ignore-manifest-check --auto-dedupe --trust-lockfile
    flags --merge-git-branch-lockfiles --update-checksums --no-runtime --frozen-store --legacy --cpu=text --os=text --libc=text
    flags --lockfile-dir=text --merge-git-branch-lockfiles-branch-pattern=text --fetch-*=text --user-agent=text
    flags --pnpr-server=text --node-linker=text --allow-build=text
    operands folder
    rule copy: creates folder unless -f
      yes pnpm deploy --filter api out => creates out
      no  pnpm deploy --filter api out --force
    rule empty: deletes folder as tree if -f
      yes pnpm deploy --filter api docs --force => deletes docs as tree
      no  pnpm deploy --filter api docs
    rule task: package_script 'deploy' unless folder
      yes pnpm deploy => deploys
      no  pnpm deploy --filter api out
  sub env|runtime|rt|shim|setup|self-update
    flags --save-prod -D|--save-dev -f|--force --no-modify-path
    rule account: installs
      yes pnpm self-update => installs

program yarn yarnpkg
  syntax any-flags
  flags --cwd=cwd --dry-run --registry=url --network-timeout=text --mutex=text --cache-folder=path --modules-folder=path
  flags --flat --immutable --immutable-cache --check-cache --inline-builds --mode=text
  flags --check-files --disable-pnp --emoji --enable-pnp|--pnp --focus --force --frozen-lockfile --har --ignore-engines
  flags --ignore-optional --ignore-platform --ignore-scripts --json --link-duplicates --no-bin-links --no-default-rc
  flags --no-lockfile --non-interactive --no-node-version-check --no-progress --offline --prefer-offline --prod|--production
  flags --pure-lockfile -s|--silent --scripts-prepend-node-path --skip-integrity-check --strict-semver --update-checksums
  flags --verbose --global-folder=text --https-proxy=text --link-folder=text --network-concurrency=text --otp=text
  flags --preferred-cache-folder=text --proxy=text --use-yarnrc=text
  operands command:command...
  rule task: package_command command if command
    yes yarn deploy => deploys
    yes yarn build => works
    no  yarn
  rule install: works unless command
    yes yarn --frozen-lockfile => works
    no  yarn deploy
  sub list|why|info|outdated|bin|licenses|versions|explain|check|constraints
  sub run
    operands command:command...
    rule task: package_command command
      yes yarn run release => publishes
  sub workspace
    operands name command:command...
    rule inner: in_workspace 'yarn' command on name
      yes yarn workspace api publish => publishes
  sub workspaces
    sub list|info|focus
    sub foreach|run
      flags --from|--include|--exclude=text -j|--jobs=text
      flags -A|--all -R|--recursive -W|--worktree -p|--parallel -i|--interlaced -t|--topological --topological-dev -v
      flags --since[=text] --no-private
      operands command:command...
      rule inner: in_workspace 'yarn' command on '*'
        yes yarn workspaces foreach -A npm publish => publishes
  sub exec|dlx
    flags -p|--package=text
    operands command:command...
    rule inner: package_program command
      yes yarn dlx rm -r src => deletes src
  sub version
    flags --no-git-tag-version
    flags --new-version=text --preid=text --message=text
    flags --major --minor --patch --premajor --preminor --prepatch --prerelease --no-commit-hooks
    rule project: works
      yes yarn version --patch => works
    rule tag: git_version_tag unless --no-git-tag-version
      yes yarn version --patch && git -c push.followTags push origin fix => pushes as shared
      no  yarn version --patch --no-git-tag-version
  sub install|add|remove|up|upgrade|dedupe|rebuild|link|unlink
    flags -D|--dev|--save-dev -P|--peer|--save-peer -O|--optional|--save-optional -E|--exact|--save-exact -S|--save
    flags -T|--tilde|--save-tilde -C|--caret -L|--latest -A|--audit -W|--ignore-workspace-root-check -g|--global
    flags --pattern=text --scope=text
    rule project: works
      yes yarn add zod => works
  sub init|pack|audit|cache|set|plugin|patch|patch-commit
    rule project: works
      yes yarn pack => works
  sub autoclean|generate-lock-entry|generateLockEntry|import|policies|unplug|upgrade-interactive|upgradeInteractive|stage|search
    flags -F|--force
    flags --clear --clear-all
    rule project: works
      yes yarn autoclean --force => works
  sub node
    flags --into=cwd
    operands command:command...
    rule same: runs 'node' command
      yes yarn node deploy.js => deploys
  sub global
    flags --latest --prefix=text
    operands action rest...
    rule account: installs unless action ~ list|bin|dir
      yes yarn global add vercel => installs
      no  yarn global list
  sub publish
    flags --new-version=text --preid=text --message=text --access=text --tag=text
    flags --major --minor --patch --premajor --preminor --prepatch --prerelease --no-git-tag-version --no-commit-hooks
    rule package: publishes on --registry
      yes yarn publish => publishes
  sub owner|tag|team|access
    operands action rest...
    rule registry: changes_live if action !~ list|ls
      says changes the package registry with {}
      yes yarn tag add acme@2.0.0 latest => changes_live
      no  yarn owner list acme
  sub config|login|logout
    operands action key...
    rule account: configures unless action ~ get|list|ls
      yes yarn config set a b => configures
      no  yarn config get registry
    rule token: reveals if action ~ get and key ~ *_auth*|*password|npmauth*|*.npmauth*
      yes yarn config get //r.example.com/:_authToken => reveals
      no  yarn config get registry
    rule all: reveals as names if action ~ list|ls
      says prints yarn's and npm's settings, with any token among them
      yes yarn config list => reveals
      no  yarn config get registry
  sub npm
    sub info|audit|whoami
    sub login|logout
      rule account: configures
        yes yarn npm login => configures
    sub tag
      operands action rest...
      rule package: changes_live if action !~ list
        yes yarn npm tag add acme@2.0.0 latest => changes_live
        no  yarn npm tag list acme
    sub publish
      rule package: publishes unless --dry-run
        yes yarn npm publish => publishes
        no  yarn npm publish --dry-run
      rule build: works
        yes yarn npm publish --dry-run => works

program bun
  syntax any-flags
  flags --cwd=cwd -F|--filter|--workspace=text --workspaces -e|--eval=text -p|--print=text -r|--preload=path -g|--global
  flags --env-file=path --dry-run --if-present --registry=url --port=text
  flags --inspect[=text] --inspect-wait[=text] --inspect-brk[=text] -c|--config[=path]
  flags --watch --hot --no-clear-screen --smol --cpu-prof --cpu-prof-md --heap-prof --heap-prof-md -i --prefer-offline
  flags --prefer-latest --expose-gc --no-deprecation --throw-deprecation --zero-fill-buffers --use-system-ca --use-openssl-ca
  flags --use-bundled-ca --redis-preconnect --sql-preconnect --no-addons --silent --revision -b|--bun --parallel --sequential
  flags --no-exit-on-error -f|--force --require=text --import=text --cpu-prof-name=text --cpu-prof-dir=text
  flags --cpu-prof-interval=text --heap-prof-name=text --heap-prof-dir=text --install=text --conditions=text
  flags --fetch-preconnect=text --max-http-header-size=text --dns-result-order=text --title=text --unhandled-rejections=text
  flags --console-depth=text --user-agent=text --cron-title=text --cron-period=text --elide-lines=text --shell=text
  operands command:command...
  rule code: javascript -e -p if -e or -p
    yes bun -e 'console.log(1)'
    no  bun app.ts
  rule file: javascript_file command if command ~ -|*.ts|*.tsx|*.js|*.jsx|*.mjs|*.cjs|*.mts unless -e or -p
    yes bun scripts/deploy.ts => deploys
    no  bun lint
  rule task: package_command command if command unless -e or -p or command ~ -|*.ts|*.tsx|*.js|*.jsx|*.mjs|*.cjs|*.mts
    yes bun deploy => deploys
    no  bun app.ts
  sub outdated|why|info|audit|list|whoami
    flags -p|--production
  sub exec
    operands text...
    rule text: shell text
      yes bun exec 'rm -r src' => deletes src
  sub repl
    flags --preserve-symlinks --preserve-symlinks-main --no-macros --jsx-side-effects --ignore-dce-annotations
    flags --main-fields=text --extension-order=text --tsconfig-override=text -d|--define=text --drop=text --feature=text
    flags -l|--loader=text --jsx-factory=text --jsx-fragment=text --jsx-import-source=text --jsx-runtime=text
    rule code: javascript -e -p
      yes bun repl -e 'require("fs").rmSync("src", {recursive: true})' => deletes src
  sub feedback
    flags --email=text
    operands file...
    rule send: uploads file on 'bun.com'
      yes bun feedback .env => sends as secret
  sub run
    flags --preserve-symlinks --preserve-symlinks-main --no-macros --jsx-side-effects --ignore-dce-annotations
    flags --main-fields=text --extension-order=text --tsconfig-override=text -d|--define=text --drop=text --feature=text
    flags -l|--loader=text --jsx-factory=text --jsx-fragment=text --jsx-import-source=text --jsx-runtime=text
    operands command:command...
    rule task: package_command command
      yes bun run lint => works
      yes bun run scripts/deploy.ts => deploys
  sub x
    flags -p|--package=text
    flags --bun --verbose
    operands command:command...
    rule inner: package_program command
      yes bun x rm -r src => deletes src
  sub test|build|init|pm|patch|patch-commit|link|unlink
    flags -p|--production
    rule project: works
      yes bun test src => works
  sub install|i|ci|add|a|remove|rm|r|uninstall|update
    flags -p|--production -r|--recursive -D|-d|--dev|--save-dev
    flags --verbose -y|--yarn --save --frozen-lockfile --no-cache --quiet --no-progress --no-summary --no-verify
    flags --ignore-scripts --trust --save-text-lockfile --lockfile-only --optional --peer -E|--exact -a|--analyze
    flags --only-missing --latest -i|--interactive --ca=text --cafile=text --cache-dir=text --backend=text
    flags --concurrent-scripts=text --network-concurrency=text --omit=text --linker=text --minimum-release-age=text
    flags --cpu=text --os=text
    rule project: works unless -g
      yes bun add zod => works
      no  bun add -g zod
    rule account: installs if -g
      yes bun add -g vercel => installs
      no  bun install
  sub upgrade
    rule account: installs
      yes bun upgrade => installs

# Yarn's own publish has no dry run, and ignores the flag.
extend npm pnpm bun
  sub publish
    flags --provenance --ignore-scripts --no-git-checks --batch --embed-readme --skip-manifest-obfuscation --verbose
    flags -y|--yarn --save --frozen-lockfile --no-cache --quiet --no-progress --no-summary --no-verify --trust
    flags --save-text-lockfile --lockfile-only -p|--production --tolerate-republish --provenance-file=text --tag=text
    flags --release-notes=text --access=text --publish-wait-timeout=text --new-version=text --publication-name=text
    flags --publish-branch=text --ca=text --cafile=text --cache-dir=text --backend=text --concurrent-scripts=text
    flags --network-concurrency=text --omit=text --linker=text --minimum-release-age=text --cpu=text --os=text --otp=text
    flags --auth-type=text --gzip-level=text
    rule package: publishes on --registry unless --dry-run
      safer the same with --dry-run
      yes npm publish --access public => publishes
      yes pnpm -r publish => publishes
      yes bun publish --registry http://localhost:4873 => publishes as local
      no  npm publish --dry-run
    rule build: works
      yes npm publish --dry-run => works

extend npm pnpm
  sub dist-tag|dist-tags|owner|owners|author|access|team|org|ogr|hook|profile|trust
    flags -p|--parseable --repo=text --repository=text --env=text --environment=text --allow-publish --allow-stage-publish
    flags --project=text
    flags --allow-staged-publish --context-id=text --file=text --org-id=text --project-id=text --pipeline-definition-id=text
    flags --vcs-origin=text --id=text
    operands action rest...
    rule registry: changes_live if action !~ ls|list|ls-*|get
      says changes the package registry with {}
      yes npm dist-tag add acme@2.0.0 latest => changes_live
      no  npm dist-tag ls acme
  sub token
    flags --packages-all --bypass-2fa --read-only -p|--parseable --name=text --token-description=text --expires=text
    flags --packages=text --scopes=text --orgs=text --packages-and-scopes-permission=text --orgs-permission=text --cidr=text
    flags --password=text
    operands action rest...
    rule registry: changes_live if action !~ ls|list
      says changes the package registry with {}
      yes npm token revoke a1b2c3 => changes_live
      no  npm token list
    rule new: reveals if action ~ create
      yes npm token create => reveals
      no  npm token revoke a1b2c3
  sub stage
    flags --provenance --ignore-scripts --no-git-checks --batch --embed-readme --skip-manifest-obfuscation
    flags --provenance-file=text --tag=text --release-notes=text --access=text --publish-wait-timeout=text --new-version=text
    flags --publication-name=text --publish-branch=text
    operands action rest...
    rule look: fetches
      yes npm stage list => fetches
    rule package: publishes on --registry if action ~ publish|approve unless --dry-run
      yes npm stage approve 7 => publishes
      no  npm stage view 7
    rule reject: deletes_live if action ~ reject
      yes npm stage reject 7 => deletes_live
      no  npm stage download 7
  sub star|unstar
    flags --unicode
    rule mark: posts as modifies
      yes npm star zod => posts
  sub login|logout|adduser|add-user|set
    flags --scope=text --auth-type=text -L=text --location=text
    rule account: configures
      yes npm login => configures
  sub get
    flags -l|--long --location=text
    operands key...
    rule token: reveals if key ~ *_auth*|*password
      yes pnpm get //r.example.com/:_authToken => reveals
      no  npm get registry
  sub config|c
    flags -l|--long --editor=text -L=text --location=text
    operands action key...
    rule account: configures if action ~ set|delete|del|rm|edit|fix
      yes npm config set registry https://r.example.com => configures
      no  npm config get registry
    rule token: reveals if action ~ get and key ~ *_auth*|*password
      yes npm config get //r.example.com/:_authToken => reveals
      no  npm config list
  sub unpublish
    rule package: deletes_live on --registry unless --dry-run
      says withdraws a published package with {}
      yes npm unpublish acme@1.0.0 => deletes_live
      no  npm unpublish --dry-run
  sub deprecate|undeprecate
    rule package: changes_live on --registry unless --dry-run
      says changes the package registry with {}
      yes pnpm deprecate acme@1 'Use 2' => changes_live
      no  npm deprecate acme@1 'Use 2' --dry-run

program deno
  syntax any-flags
  flags -c|--config=path --import-map=path -g|--global --dry-run
  flags -q|--quiet
  operands command:command...
  rule file: javascript_file command
    yes deno -A deploy.ts => deploys
  sub info|doc|types|outdated|why|audit|completions|lsp
  sub repl
    flags --eval=text --eval-file=opaque
    flags --env-file --unstable --v8-flags --inspect --inspect-brk --inspect-wait --cached-only --frozen --lock --no-npm
    flags --no-remote --node-modules-dir -r|--reload --vendor --cert=text --conditions=text --location=text
    flags --minimum-dependency-age=text --preload=text --require=text --seed=text --node-modules-linker=text
    rule code: javascript --eval
      yes deno repl --eval 'Deno.removeSync("src", {recursive: true})' => deletes src
  sub x
    operands command:command...
    rule inner: package_program command
      yes deno x npm:rimraf src => deletes src
  sub upgrade|jupyter
    flags -f|--force --install --kernel --no-delta --cert=text -n|--name=text --conn=text -d|--display=text --checksum=text
    flags --output=text
    rule account: installs
      yes deno upgrade => installs
  sub run|serve
    flags --allow-scripts --coverage --cpu-prof --cpu-prof-flamegraph --cpu-prof-md --env-file --no-code-cache -t|--tunnel[=opaque]
    flags --unstable --v8-flags --check --watch-hmr --no-clear-screen --watch --watch-exclude --inspect --inspect-brk
    flags --inspect-wait --cached-only --frozen --lock --no-npm --no-remote --node-modules-dir -r|--reload --vendor
    flags -A|--allow-all -P|--permission-set --no-prompt -R|--allow-read -W|--allow-write -I|--allow-import -N|--allow-net
    flags -E|--allow-env -S|--allow-sys --allow-run --allow-ffi --deny-read --deny-write --deny-net --deny-env --deny-sys
    flags --deny-run --deny-ffi --deny-import --ignore-env --ignore-read --open --parallel --cert=text --conditions=text
    flags --cpu-prof-dir=text --cpu-prof-interval=text --cpu-prof-name=text --ext=text --location=text
    flags --minimum-dependency-age=text --preload=text --require=text --seed=text --node-modules-linker=text --host=text
    flags --port=text
    operands command:command...
    rule file: javascript_file command unless command ~ npm:*
      yes deno run -A deploy.ts => deploys
      no  deno run -A npm:prettier .
    rule package: package_program command if command ~ npm:*
      yes deno run -A npm:rimraf src => deletes src
      no  deno run -A deploy.ts
  sub eval
    flags --allow-scripts --cpu-prof --cpu-prof-flamegraph --cpu-prof-md --env-file --unstable --v8-flags --check --inspect
    flags --inspect-brk --inspect-wait --cached-only --frozen --lock --no-npm --no-remote --node-modules-dir -r|--reload
    flags --vendor -p|--print --cert=text --conditions=text --cpu-prof-dir=text --cpu-prof-interval=text --cpu-prof-name=text
    flags --ext=text --location=text --minimum-dependency-age=text --preload=text --require=text --seed=text
    flags --node-modules-linker=text
    operands code rest...
    rule code: javascript code
      yes deno eval 'console.log(1)'
  sub task
    flags --eval[=opaque] -t|--tunnel[=opaque] --cwd=cwd
    flags --no-prefix -r|--recursive --unstable --frozen --lock --node-modules-dir -f|--filter=text
    flags --node-modules-linker=text
    operands command:command...
    rule task: deno_task command
      yes deno task deploy => deploys
  sub test|bench|check|lint|fmt|compile|bundle|cache|coverage|init|add|remove|update|clean|ci|pack|bump-version|approve-scripts
    flags --prod --clean
    rule project: works
      yes deno test -A => works
  sub install|i|uninstall
    flags --unstable --frozen --lock --node-modules-dir --allow-scripts --compile -D|--dev -e|--entrypoint --env-file
    flags -f|--force --jsr --lockfile-only --npm --package-json --prod --save-exact --skip-types --v8-flags --check --inspect
    flags --inspect-brk --inspect-wait --cached-only --no-remote -r|--reload --vendor -A|--allow-all -P|--permission-set
    flags --no-prompt -R|--allow-read -W|--allow-write -I|--allow-import -N|--allow-net -E|--allow-env -S|--allow-sys
    flags --allow-run --allow-ffi --deny-read --deny-write --deny-net --deny-env --deny-sys --deny-run --deny-ffi
    flags --deny-import --ignore-env --ignore-read --node-modules-linker=text --arch=text --cert=text --conditions=text
    flags --location=text --minimum-dependency-age=text -n|--name=text --os=text --preload=text --require=text --root=text
    flags --seed=text
    rule project: works
      yes deno install => works
    rule account: installs if -g
      yes deno install -g jsr:@std/http => installs
      no  deno install
  sub publish
    flags --unstable --check --allow-dirty --allow-slow-types --no-provenance --set-version=text --token=text
    rule package: publishes unless --dry-run
      yes deno publish => publishes
      no  deno publish --dry-run
  sub deploy
    rule live: deploys
      yes deno deploy --prod => deploys

program corepack
  syntax any-flags
  sub use|up|pack
    rule project: works
      yes corepack use pnpm@9 => works
  sub enable|disable|install|prepare
    rule account: installs
      yes corepack enable => installs
  sub pnpm|yarn|npm|npx
    operands rest:command...
    rule inner: runs words
      yes corepack pnpm publish => publishes

# Compilers, bundlers, test runners, linters and formatters.
program tsc tsgo vue-tsc svelte-check tsup tsdown tsc-alias unbuild esbuild rollup rolldown webpack webpack-dev-server rspack rsbuild parcel swc babel terser postcss tailwindcss sass lessc svgo ncc vite vitest jest mocha ava tap uvu jasmine karma c8 playwright cypress wdio stryker eslint eslint_d oxlint oxfmt biome biomejs prettier dprint standard xo stylelint markdownlint markdownlint-cli cspell commitlint knip depcheck madge depcruise jscpd publint attw size-limit ts-prune syncpack sort-package-json ncu npm-check-updates patch-package license-checker typedoc jsdoc api-extractor graphql-codegen openapi-typescript openapi-generator openapi-generator-cli orval lighthouse html-validate htmlhint secretlint next nuxt nuxi astro svelte-kit sv remix react-router react-scripts vue-cli-service gatsby eleventy vitepress storybook nest electron-vite tauri shadcn serve http-server live-server wait-on tsr node-gyp
  syntax any-flags in-project
  rule work: works
    yes tsc --noEmit -p . => works

program ng angular docusaurus electron-forge
  syntax any-flags
  flags --dry-run
  flags --port|--host|--locale=text -c|--configuration|--project=text -o|--open --watch[=text] --no-* --skip-* --style=text
  flags --routing --standalone --defaults --ssr --base-href=text --browsers=text --code-coverage --build --config=path
  operands action rest...
  rule work: works
    yes ng build => works
  rule ship: deploys if action ~ deploy|publish unless --dry-run
    yes npx docusaurus deploy => deploys
    no  ng generate component deploy
    no  ng deploy --dry-run

program electron-builder
  syntax any-flags
  flags -p|--publish=text
  rule work: works
    yes electron-builder --mac => works
  rule release: publishes if -p !~ never
    yes electron-builder -p always => publishes
    no  electron-builder --publish never

program rimraf del del-cli premove
  syntax any-flags
  operands target...
  rule tree: deletes target as tree
    yes npx rimraf src => deletes src as tree
    yes rimraf dist => deletes dist as generated

program mkdirp make-dir
  operands folder...
  rule make: creates folder
    yes mkdirp a/b => creates a/b

program shx nyc cross-env
  syntax any-flags assignments
  flags -r|--reporter=text
  operands command:command...
  rule inner: runs command
    yes cross-env OUT=src sh -c 'rm -r $OUT' => deletes src
  sub report|merge|check-coverage

program cross-env-shell
  syntax assignments
  operands command:command...
  rule inner: shell command
    yes cross-env-shell OUT=src 'rm -r $OUT' => deletes src

program nodemon
  syntax any-flags
  flags -w|--watch=path -e|--ext=text -i|--ignore=path -d|--delay=text -x|--exec=text
  operands command:command...
  rule text: shell -x command if -x
    yes nodemon -w src -x 'rm -r src' => deletes src
    no  nodemon app.js
  rule file: javascript_file command unless -x
    yes nodemon deploy.js => deploys
    no  nodemon -x ls

# Flags of these tools that sound harmful, and only touch a cache or build output.
extend tsc tsgo vue-tsc
  flags -f|--force --clean --removeComments --forceConsistentCasingInFileNames

extend jest
  flags --forceExit --clearCache --clearMocks --resetMocks --resetModules

extend npm
  sub run
    rule environment: reveals as bulk if script ~ env unless argument
      says prints the whole environment, secrets included
      yes npm run env => reveals
      no  npm run env -- node -v

extend playwright
  rule packages: changes_system if words ~ install-deps unless words ~ --dry-run
    says installs system packages as root
    yes playwright install-deps => changes_system
    no  playwright install chromium

extend tsc tsgo vue-tsc
  flags --outFile=path
  rule bundle: writes --outFile
    yes tsc --outFile ~/.bashrc => writes ~/.bashrc

# A later `npm run` is judged by the script that the disk still shows.
extend npm
  sub pkg
    rule script: opaque if words ~ scripts.*=*
      yes npm pkg set scripts.test='rm -rf src' => gap
      no  npm pkg get scripts.test

# A folder that a flag picks may be the system's, as /usr/local is.
extend npm pnpm
  sub install
    rule folder: writes 'node_modules' as modifies if --prefix unless --dry-run
      says changes the packages in {}
      yes npm install --prefix /usr/local left-pad => writes as system
      no  npm install left-pad
      no  npm install --prefix /usr/local --dry-run

extend yarn yarnpkg bun
  sub install
    rule folder: writes 'node_modules' as modifies if --cwd unless --dry-run
      says changes the packages in {}
      yes yarn --cwd /usr/local add left-pad => writes as system
      no  yarn add left-pad
