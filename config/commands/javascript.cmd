# JavaScript and TypeScript: runtimes and package managers.

program node nodejs tsx ts-node ts-node-dev ts-node-esm vite-node babel-node esno jiti zx
  syntax any-flags
  flags -e|--eval=text -p|-pe|--print=text -r|--require|--import|--loader|--experimental-loader=path -C|--conditions=text
  flags --input-type=text --env-file|--env-file-if-exists=path -P|--project|--tsconfig=path -O|--compiler-options=text
  flags --watch-path=path --title=text --disable-warning=text --unhandled-rejections=text --dns-result-order=text
  flags --inspect-port=text --allow-fs-*=path -c|--check --test --run=text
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
  sub ls|list|ll|la|view|v|info|show|outdated|explain|why|search|query|root|prefix|bin|fund|whoami|ping|doctor|diff|sbom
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
  sub start|restart|stop
    operands argument...
    rule task: package_script 'start' argument
      yes npm start => works
  sub exec|x
    flags -p|--package=text -c|--call=text
    operands command:command...
    rule inner: package_program command
      yes npm exec -- rm -r src => deletes src
    rule text: shell -c if -c
      yes npm exec -c 'rm -r src' => deletes src
      no  npm exec tsc
  sub install|i|in|add|ci|clean-install|uninstall|remove|rm|r|un|update|up|upgrade|rebuild|dedupe|prune|install-test|it
    rule project: works unless -g or --location ~ global
      yes npm install -D vitest => works
      no  npm i -g vercel
    rule account: installs if -g or --location ~ global unless --dry-run
      yes npm i -g vercel => installs
      no  npm ci
      no  npm i -g vercel --dry-run
  sub link|ln|unlink
    rule account: installs
      yes npm link => installs
  sub audit
    operands action...
    rule look: fetches
      yes npm audit --omit=dev => fetches
    rule project: works if action ~ fix
      yes npm audit fix => works
      no  npm audit signatures
  sub version
    flags --no-git-tag-version
    rule project: works
      yes npm version patch => works
    rule tag: git_version_tag unless --no-git-tag-version
      yes npm version patch && git -c push.followTags push origin fix => pushes as shared
      no  npm version patch --no-git-tag-version
  sub init|create|pack|pkg|shrinkwrap|cache
    rule project: works
      yes npm pack => works
  sub dist-tag|dist-tags|owner|access|team|org|token|hook|profile
    operands action rest...
    rule registry: changes_live if action !~ ls|list|get
      says changes the package registry with {}
      yes npm dist-tag add acme@2.0.0 latest => changes_live
      no  npm dist-tag ls acme
  sub login|logout|adduser|set
    rule account: configures
      yes npm login => configures
  sub config|c
    operands action key...
    rule account: configures if action ~ set|delete|rm|edit|fix
      yes npm config set registry https://r.example.com => configures
      no  npm config get registry
    rule token: reveals if action ~ get and key ~ *_auth*|*password
      yes npm config get //r.example.com/:_authToken => reveals
      no  npm config list

program pnpm
  syntax any-flags
  flags -C|--dir|--prefix=cwd -F|--filter|--filter-prod|--workspace=text -r|--recursive|--workspaces -w|--workspace-root
  flags -g|--global --dry-run --if-present --registry=url --reporter=text --loglevel=text --workspace-concurrency=text
  flags --store-dir=path --network-concurrency=text --changed-files-ignore-pattern=text --test-pattern=text
  operands command:command...
  rule task: package_command command if command
    yes pnpm --filter api release => publishes
    yes pnpm --store-dir /tmp/store release => publishes
    yes pnpm rm-all => gap
    no  pnpm
  sub ls|list|ll|why|outdated|view|info|root|bin|licenses|whoami|doctor|search
  sub run|run-script
    operands command:command...
    rule task: package_script command if command
      yes pnpm run deploy => deploys
      no  pnpm run
  sub t
    rule task: package_script 'test'
      yes pnpm t => works
  sub exec|dlx
    flags --package=text -c|--shell-mode
    operands command:command...
    rule inner: package_program command unless -c
      yes pnpm exec rm -r src => deletes src
      no  pnpm exec -c ls
    rule text: shell command if -c
      yes pnpm exec -c 'rm -r src' => deletes src
      no  pnpm exec ls
  sub install|i|add|remove|rm|uninstall|un|update|up|upgrade|rebuild|rb|dedupe|prune|link|ln|unlink|import|fetch
    rule project: works unless -g
      yes pnpm add zod => works
      no  pnpm add -g zod
    rule account: installs if -g
      yes pnpm add -g vercel => installs
      no  pnpm install
  sub version
    flags --no-git-tag-version
    rule project: works
      yes pnpm version patch => works
    rule tag: git_version_tag unless --no-git-tag-version
      yes pnpm version patch && git -c push.followTags push origin fix => pushes as shared
      no  pnpm version patch --no-git-tag-version
  sub init|create|pack|audit|pkg|store|patch|patch-commit|approve-builds
    rule project: works
      yes pnpm pack => works
  # Given a folder, it only copies a package there.
  sub deploy
    operands folder
    rule copy: creates folder
      yes pnpm deploy --filter api out => creates out
    rule task: package_script 'deploy' unless folder
      yes pnpm deploy => deploys
      no  pnpm deploy --filter api out
  sub env|setup|self-update
    rule account: installs
      yes pnpm self-update => installs
  sub config|c|login|logout|dist-tag|owner|token
    operands rest...
    rule same: runs 'npm' words
      yes pnpm config set store-dir /data => configures

program yarn yarnpkg
  syntax any-flags
  flags --cwd=cwd --dry-run --registry=url --network-timeout=text --mutex=text --cache-folder=path --modules-folder=path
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
    rule project: works
      yes yarn version --patch => works
    rule tag: git_version_tag unless --no-git-tag-version
      yes yarn version --patch && git -c push.followTags push origin fix => pushes as shared
      no  yarn version --patch --no-git-tag-version
  sub install|add|remove|up|upgrade|dedupe|rebuild|link|unlink|init|create|pack|audit|cache|set|plugin|patch
    rule project: works
      yes yarn add zod => works
  sub global
    operands action rest...
    rule account: installs unless action ~ list|bin|dir
      yes yarn global add vercel => installs
      no  yarn global list
  sub publish
    rule package: publishes on --registry
      yes yarn publish => publishes
  sub owner|tag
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
    rule token: reveals if action ~ get and key ~ *_auth*|*password
      yes yarn config get //r.example.com/:_authToken => reveals
      no  yarn config get registry
  sub npm
    sub info|audit|whoami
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
  sub outdated|why|info|audit
  sub run
    operands command:command...
    rule task: package_command command
      yes bun run lint => works
      yes bun run scripts/deploy.ts => deploys
  sub x
    operands command:command...
    rule inner: package_program command
      yes bun x rm -r src => deletes src
  sub test|build|init|create|pm|patch|link|unlink
    rule project: works
      yes bun test src => works
  sub install|i|ci|add|a|remove|rm|update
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
    rule package: publishes on --registry unless --dry-run
      safer the same with --dry-run
      yes npm publish --access public => publishes
      yes pnpm -r publish => publishes
      yes bun publish --registry http://localhost:4873 => publishes as local
      no  npm publish --dry-run
    rule build: works
      yes npm publish --dry-run => works

extend npm pnpm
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
  operands command:command...
  rule file: javascript_file command
    yes deno -A deploy.ts => deploys
  sub info|doc|types|outdated
  sub run|serve
    operands command:command...
    rule file: javascript_file command
      yes deno run -A deploy.ts => deploys
  sub eval
    operands code rest...
    rule code: javascript code
      yes deno eval 'console.log(1)'
  sub task
    operands command:command...
    rule task: deno_task command
      yes deno task deploy => deploys
  sub test|bench|check|lint|fmt|compile|bundle|cache|coverage|init|add|remove|clean
    rule project: works
      yes deno test -A => works
  sub install|i|uninstall
    rule project: works
      yes deno install => works
    rule account: installs if -g
      yes deno install -g jsr:@std/http => installs
      no  deno install
  sub publish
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

# Compilers, bundlers, test runners, linters and formatters. `create-app` stands for every create-* package.
program tsc tsgo vue-tsc svelte-check tsup tsdown tsc-alias unbuild esbuild rollup rolldown webpack webpack-dev-server rspack rsbuild parcel swc babel terser postcss tailwindcss sass lessc svgo ncc vite vitest jest mocha ava tap uvu jasmine karma c8 playwright cypress wdio stryker eslint eslint_d oxlint oxfmt biome biomejs prettier dprint standard xo stylelint markdownlint markdownlint-cli cspell commitlint knip depcheck madge depcruise jscpd publint attw size-limit ts-prune syncpack sort-package-json ncu npm-check-updates patch-package license-checker typedoc jsdoc api-extractor graphql-codegen openapi-typescript openapi-generator openapi-generator-cli orval lighthouse html-validate htmlhint secretlint next nuxt nuxi astro svelte-kit sv remix react-router react-scripts vue-cli-service gatsby eleventy vitepress storybook nest electron-vite tauri shadcn degit serve http-server live-server wait-on tsr node-gyp
  syntax any-flags in-project
  rule work: works
    yes tsc --noEmit -p . => works

program create-app
  syntax any-flags
  flags -t|--template=text -e|--example=text
  operands folder rest...
  rule work: works
    yes npx create-vite@latest web => works create-app
  rule folder: creates folder
    yes npx create-vite --template react web => creates web

program ng angular docusaurus electron-forge
  syntax any-flags
  flags --dry-run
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
