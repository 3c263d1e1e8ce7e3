# Scaffolders, and the builds that empty a folder before they fill it.

# `npm create vite` runs the package create-vite.
extend npm pnpm yarn bun
  sub create
    flags -c|--shell-mode --cpu=text --os=text --libc=text --allow-build=text
    operands command:command...
    rule starter: package_starter command
      yes npm create vite@latest . -- --template react --overwrite => deletes as tree
      yes pnpm create vue site --force => deletes site as tree
      yes yarn create next-app web --ts => creates web
      yes bun create @acme/widget@2 web => creates web

extend bun
  sub c
    operands command:command...
    rule starter: package_starter command
      yes bun c vite src --overwrite => deletes src

# It stands for every create-* package that has no entry. Most of those that can use a full folder empty it.
program create-app create-vite create-vue create-rsbuild create-rspack create-tauri-app
  syntax any-flags
  flags -t|--template=text -e|--example=text --overwrite|--override|-f|--force -y|--yes -m|--manager|--package-manager=text
  flags -d|--dir=path -i|--immediate --interactive --default --ts|--typescript --js|--javascript --jsx --router|--vue-router
  flags --pinia --vitest --cypress --playwright --eslint* --prettier --oxlint --devtools --bare --tailwind --git --install
  flags --no-* --skip-* --use-* --tools=text --identifier=text
  operands folder rest...
  rule work: works
    yes npx create-vite@latest web => works
  rule folder: creates folder -d unless --force
    yes npx create-vite --template react web => creates web
    no  npx create-vite web --overwrite
  rule empty: deletes folder -d as tree if --force
    says empties the folder {} to start a project in it
    safer the same with the name of a new folder
    yes npx create-vite . --overwrite => deletes as tree
    no  npx create-vite .
  rule unnamed: opaque if --force unless folder or -d
    yes npx create-vue --force => gap
    no  npx create-vue web --force

# These refuse a folder that holds work.
program create-next-app create-react-app create-astro create-expo-app create-expo create-docusaurus create-playwright
  syntax any-flags
  flags -t|--template=text -e|--example=text --example-path=path --import-alias=text --add=text --ref=text --reset-preferences
  operands folder rest...
  rule work: works
    yes npx create-next-app@latest web --ts --tailwind --app => works
  rule folder: creates folder
    yes npx create-astro --template blog web => creates web

program create-cloudflare
  syntax any-flags
  flags --deploy --no-* --framework|--type|--category|--lang|--template|--platform=text -y|--accept-defaults --git --ts --open
  rule work: works
    yes npm create cloudflare@latest api -- --no-deploy => works
  rule live: deploys if --deploy
    yes npm create cloudflare@latest api -- --deploy => deploys
    no  npx create-cloudflare api --deploy=false

# When forced, these write over files of the same name, and only the template knows which those are.
program create-nuxt create-react-router create-remix degit tiged giget cookiecutter copier cruft yo cargo-generate
  syntax any-flags
  flags -f|--force|--overwrite|--overwrite-if-exists
  rule work: works
    yes npx degit acme/starter web => works
  rule replace: opaque if -f
    yes npx degit acme/starter . --force => gap
    yes cookiecutter -f gh:acme/starter => gap
    no  cookiecutter gh:acme/starter

extend copier
  flags -w|--force --trust|--UNSAFE=opaque
  rule short: opaque if -w
    yes copier copy -w gh:acme/starter . => gap
    no  copier copy gh:acme/starter web

extend giget
  flags --force-clean|--forceClean --cwd=cwd --auth=text --registry=url --offline --prefer-offline --install --shell --verbose
  operands template folder
  rule empty: deletes folder as tree if --force-clean
    yes npx giget gh:acme/starter src --force-clean => deletes src as tree
    no  npx giget gh:acme/starter src

program vue
  syntax any-flags
  sub info
  sub add|invoke|inspect|serve|build|upgrade
    rule work: works
      yes vue add router => works
  sub create
    flags -f|--force --merge -d|--default -b|--bare -n|--no-git -p|--preset=text -i|--inlinePreset=text -m|--packageManager=text
    operands folder
    rule folder: creates folder unless -f
      yes vue create shop --default => creates shop
      no  vue create shop --force
    rule empty: deletes folder as tree if -f
      yes npx @vue/cli create shop --force => deletes shop as tree
      no  vue create shop

program laravel
  syntax any-flags
  sub new
    flags -f|--force --git --branch=text --github[=text] --organization=text --database=text --using=text -n|--no-interaction
    flags --dev --react --vue --svelte --livewire* --workos --pest --phpunit --npm --pnpm --bun --yarn --boost --no-*
    operands folder
    rule folder: creates folder unless -f
      yes laravel new shop --pest => creates shop
      no  laravel new shop --force
    rule empty: deletes folder as tree if -f
      yes laravel new shop --force => deletes shop as tree
      no  laravel new shop
    rule repository: administers if --github
      yes laravel new shop --github => administers
      no  laravel new shop --git

extend py:venv virtualenv
  flags --clear --system-site-packages --symlinks --copies|--always-copy --upgrade --upgrade-deps --without-* --no-*
  flags -q|--quiet -v|--verbose --download --seeder|--activators|--creator|--pip|--setuptools|--wheel=text
  rule folder: creates folder unless --clear
    yes virtualenv -p 3.12 trial => creates trial
    no  python -m venv --clear trial
  rule empty: deletes folder as tree if --clear
    says empties the folder {} to make a virtual environment of it
    yes python -m venv --clear . => deletes as tree
    no  python -m venv .

extend uv
  sub venv
    flags -c|--clear --force --seed --allow-existing --prompt=text --system-site-packages --relocatable --no-project
    operands folder
    rule project: works
      yes uv venv --python 3.12 => works
    # Only recent versions wait for --force where the folder is no virtual environment.
    rule empty: deletes folder as tree if -c
      says empties the folder {} to make a virtual environment of it
      yes uv venv --clear --force ~/notes => deletes ~/notes as tree
      no  uv venv ~/notes
  sub build
    flags --clear -o|--out-dir=path --force-pep517
    rule project: works
      yes uv build => works
    rule empty: deletes -o as tree empties if --clear
      yes uv build --clear -o src => deletes src as tree
      no  uv build -o src

# A build that empties its output folder unasked is given the fact `maybe`: naming that folder is ordinary work, and asks
# only where the disk shows the only copy of something in it, or where it is outside the project.
extend vite
  flags --outDir|--out-dir=path --emptyOutDir|--empty-out-dir --force --clearScreen
  rule empty: deletes --outDir as tree empties if --emptyOutDir
    says empties the folder {} before it builds into it
    yes vite build --outDir site --emptyOutDir => deletes site as tree
    no  vite build --outDir ../site
  rule configured: opaque if --emptyOutDir unless --outDir
    yes vite build --emptyOutDir => gap
    no  vite build
  # Unless it is told to, it empties only a folder below its root.
  rule output: deletes --outDir as tree maybe if --outDir !~ .|..*|/*|~* unless --emptyOutDir or words ~ preview|--emptyoutdir=false|--no-emptyoutdir
    yes vite build --outDir site => deletes site as maybe
    no  vite build --outDir ../server/static
    no  vite preview --outDir site

extend tsup tsdown babel swc
  flags -d|--out-dir|--outDir=path --clean|--delete-dir-on-start
  rule empty: deletes -d as tree empties if --clean unless -d ~ lib|lib/*|./lib|es|esm|cjs
    yes babel lib -d src --delete-dir-on-start => deletes src as tree
    no  tsup src/index.ts -d docs
  rule output: deletes -d as tree maybe if --clean and -d ~ lib|lib/*|./lib|es|esm|cjs
    yes tsup src/index.ts -d lib --clean => deletes lib as maybe
    no  tsup src/index.ts -d lib

extend webpack rspack
  flags -o|--output-path=path --output-clean
  rule empty: deletes -o as tree empties if --output-clean
    yes webpack -o ~/site --output-clean => deletes ~/site as tree
    no  webpack -o site

extend astro vitepress docusaurus storybook vue-cli-service typedoc
  flags --outDir|--out-dir|--output-dir|--dest|--out=path
  rule output: deletes --outDir as tree maybe unless words ~ preview|serve|--no-clean
    yes astro build --outDir ~/site => deletes ~/site as tree
    no  vue-cli-service build --dest ~/site --no-clean

extend storybook zola
  flags -o=path -f|--force
  rule short: deletes -o as tree maybe
    yes storybook build -o ~/site => deletes ~/site as tree

extend ng
  flags --output-path=path --prod
  rule output: deletes --output-path as tree maybe unless words ~ --delete-output-path=false|--no-delete-output-path
    yes ng build --output-path ~/site => deletes ~/site as tree
    no  ng build --output-path ~/site --delete-output-path=false

extend jekyll mkdocs mdbook
  flags -d|--destination|--site-dir|--dest-dir=path --dirty -c|--clean
  rule output: deletes -d as tree maybe unless --dirty
    yes jekyll build -d ~/notes => deletes ~/notes as tree
    no  mkdocs build --dirty -d ~/notes

extend hugo
  flags -d|--destination=path --cleanDestinationDir
  rule empty: deletes -d as tree empties if --cleanDestinationDir and -d !~ public|./public|public/
    says deletes all in {} that the site does not make
    yes hugo -d docs --cleanDestinationDir => deletes docs as tree
    no  hugo -d docs
    no  hugo -d public --cleanDestinationDir

extend poetry
  sub build
    flags --clean -o|--output=path
    rule empty: deletes -o as tree empties if --clean and -o
      yes poetry build --clean --output src => deletes src as tree
      no  poetry build --output src

extend sphinx-build
  flags -M=text -b|--builder=text -c|--conf-dir=path -d|--doctree-dir=path -D|--define=text -A=text -t|--tag=text -j|--jobs=text
  flags -a|--write-all -E|--fresh-env -n|--nitpicky -W|--fail-on-warning --keep-going -T -q|--quiet -Q -v|--verbose -N --color -w=path
  operands source output rest...
  rule empty: deletes output as tree if -M ~ clean
    yes sphinx-build -M clean docs src => deletes src as tree
    no  sphinx-build -M html docs src

extend pytest py.test
  flags --basetemp=path --cache-clear --force-sugar
  rule temp: deletes --basetemp as tree maybe
    says empties the folder {} to keep its temp files there
    yes pytest --basetemp=. => deletes as tree

extend playwright
  flags --output=path
  rule results: deletes --output as tree maybe if words ~ test
    yes playwright test --output ~/shots => deletes ~/shots as tree
    no  playwright codegen --output login.spec.ts
