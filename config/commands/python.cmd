# Python: the interpreter and package managers. `py:NAME` is a module that only `python -m NAME` runs.

program python py pypy pythonw ipython
  syntax any-flags
  flags -c=command -m=command -W=text -X=text
  flags -u -B -b -d -E -i -I -O -P -q -R -s -S -v -x --check-hash-based-pycs=text
  operands command:command...
  rule code: python -c if -c
    yes python3 -c 'print(1)'
    no  python3 app.py
  rule module: python_module -m if -m
    yes python3 -m pip install requests => installs
    no  python3 app.py
  rule file: python_file command unless -c or -m
    yes python3 -u scripts/deploy.py => deploys
    no  python3 -m venv .venv

program py:venv virtualenv
  syntax any-flags
  flags -p|--python=text --prompt=text
  operands folder...
  rule work: works
    yes python -m venv .venv => works

program py:py_compile py:compileall py:unittest py:doctest py:build py:ensurepip py:pydoc py:site py:sysconfig py:platform py:zipfile py:tarfile py:http.server py:ast py:dis py:tabnanny
  syntax any-flags
  rule work: works
    yes python -m compileall src => works

program py:json.tool py:json
  syntax any-flags
  flags --indent=text
  operands file destination
  output derived
  rule show: prints file
    yes python -m json.tool credentials.json => reveals credentials.json
  rule save: writes destination
    yes python -m json.tool a.json .mcp.json => writes .mcp.json

program py:cprofile py:pdb py:trace py:memory_profiler
  syntax any-flags
  flags -o=path -s=text -c=text
  flags -m=command
  rule module: python_module -m if -m
    yes python -m cProfile -m pytest => works pytest
    no  python -m cProfile app.py
  operands command:command...
  rule inner: python_file command unless -m
    yes python -m cProfile -s time deploy.py => deploys
    no  python -m cProfile -m pytest

program pip
  syntax any-flags
  flags --dry-run --user -t|--target|--prefix=path --python=path -i|--index-url=url
  sub list|show|freeze|check|index|inspect|debug|hash|search|completion
  sub install|uninstall
    flags --no-deps --only-deps -U|--upgrade --force-reinstall -I|--ignore-installed --ignore-requires-python
    flags --no-build-isolation --check-build-dependencies --break-system-packages --compile --no-warn-script-location
    flags --no-warn-conflicts --require-hashes --no-clean --pre --prefer-binary --no-index --debug --isolated
    flags --require-virtualenv -v|--verbose -q|--quiet --no-input --no-proxy-env --disable-pip-version-check --no-color
    flags -y|--yes -r|--requirement=text -c|--constraint=text --build-constraint=text --requirements-from-script=text
    flags -e|--editable=text --platform=text --python-version=text --implementation=text --abi=text --root=text --src=text
    flags --upgrade-strategy=text -C|--config-settings=text --progress-bar=text --root-user-action=text --report=text
    flags --group=text --all-releases=text --only-final=text --no-binary=text --only-binary=text --extra-index-url=text
    flags --refresh-package=text -f|--find-links=text --uploaded-prior-to=text --log=text --keyring-provider=text
    flags --proxy=text --retries=text --timeout=text --exists-action=text --trusted-host=text --cert=text --client-cert=text
    flags --cache-dir=text --use-feature=text --use-deprecated=text --resume-retries=text
    rule look: fetches if --dry-run
      yes pip install --dry-run flask => fetches
      no  pip install flask
    rule project: works if $VIRTUAL_ENV or -t unless --dry-run
      yes .venv/bin/pip install -r requirements.txt => works pip install
      yes . .venv/bin/activate && pip install flask => works pip install
      no  pip install flask
    rule account: installs unless $VIRTUAL_ENV or -t or --dry-run
      yes pip3 install flask => installs
      no  .venv/bin/python -m pip install flask
      no  pip3 install flask --dry-run
  sub download|wheel|cache|lock
    rule project: works
      yes pip wheel . => works
  sub config
    flags --debug --isolated --require-virtualenv -v|--verbose -q|--quiet --no-input --no-proxy-env
    flags --disable-pip-version-check --no-color --global --site --log=text --keyring-provider=text --proxy=text
    flags --retries=text --timeout=text --exists-action=text --trusted-host=text --cert=text --client-cert=text
    flags --cache-dir=text --use-feature=text --use-deprecated=text --resume-retries=text --editor=text
    operands action rest...
    rule account: configures if action ~ set|unset|edit
      yes pip config set global.index-url https://r.example.com => configures
      no  pip config list

program uv
  syntax any-flags
  flags --dry-run
  flags -n|--no-cache --managed-python --no-python-downloads -q|--quiet -v|--verbose --system-certs --offline --no-progress
  flags --no-config -U|--upgrade --no-sources --reinstall --compile-bytecode --no-build-isolation --no-build --refresh
  flags --keyring-provider=text --upgrade-group=text --prerelease-package=text --fork-strategy=text
  flags --exclude-newer-package=text --no-sources-package=text -C|--config-setting=text --config-settings-package=text
  flags --no-build-isolation-package=text
  sub tree|audit|workspace|generate-shell-completion
    flags --prune=text
  sub auth
    sub dir
    sub login|logout
      flags -u|--username=text --password=text -t|--token=text
      rule account: configures
        yes uv auth login pypi.org => configures
    sub token|helper
      flags -u|--username=text
      rule show: reveals
        yes uv auth token pypi.org => reveals
  sub run
    flags --extra|--no-extra=text --group|--only-group|--no-group=text --package=text -m|--module=command
    flags --all-extras --no-dev --only-dev --no-default-groups --all-groups --no-editable --exact --isolated --active
    flags --no-sync --locked --frozen -s|--script --gui-script --all-packages --no-binary --no-editable-package=text
    flags --no-build-package=text --no-binary-package=text
    operands command:command...
    rule inner: python_command command unless -m
      yes uv run --with rich rm -r src => deletes src
      yes uv run deploy.py => deploys
      yes uv run --extra-index-url https://r.example.com deploy.py => deploys
      no  uv run -m build
    rule module: python_module -m if -m
      yes uv run -m build => works
      no  uv run ls
  sub sync|lock|add|remove|init|export|version|format|check|cache
    flags --force --prune=text
    rule project: works
      yes uv sync --all-extras => works
  sub pip
    flags --system
    sub list|show|freeze|check|tree
      flags --prune=text
    sub install|uninstall|sync|compile
      flags --all-extras --exact --no-deps --no-strip-extras --no-strip-markers --no-annotate --no-header --generate-hashes
      flags --universal --emit-index-url --emit-find-links --emit-build-options --emit-index-annotation --require-hashes
      flags --no-verify-hashes --break-system-packages --allow-empty-requirements --strict --check --user
      flags --no-editable-package=text -b|--build-constraints=text --torch-backend=text --excludes=text --extra=text
      flags --group=text --cert=text -o|--output-file=text --format=text --annotation-style=text
      flags --custom-compile-command=text --no-binary=text --only-binary=text --no-emit-package=text --python-version=text
      flags -t|--target=text --prefix=text --output-format=text -r|--requirements=text -e|--editable=text
      rule project: works unless --system
        yes uv pip install flask => works
        no  uv pip install --system flask
      rule account: installs if --system
        yes uv pip install --system flask => installs
        no  uv pip install flask
      rule folder: creates -t --prefix
        yes uv pip install --prefix /usr/local flask => creates as system
  sub tool|python|self
    sub list|dir|find|version|audit
    sub pin
      flags --rm
      rule project: works
        yes uv python pin 3.12 => works
    sub run
      flags --isolated --no-binary --lfs --no-build-package=text --no-binary-package=text -b|--build-constraints=text
      flags --torch-backend=text
      operands command:command...
      rule inner: package_program command
        yes uv tool run rm -r src => deletes src
    sub install|uninstall|upgrade|update|update-shell
      flags --no-binary --lfs -e|--editable --force --all --no-bin --no-registry -r|--reinstall -f --default
      flags --no-build-package=text --no-binary-package=text -b|--build-constraints=text --torch-backend=text --excludes=text
      flags --config-setting-package=text --install-dir=text --mirror=text --pypy-mirror=text
      flags --python-downloads-json-url=text --token=text
      rule account: installs
        yes uv tool install ruff => installs
  sub publish
    flags --publish-url=url
    flags --no-attestations -u|--username=text --password=text -t|--token=text --trusted-publishing=text --check-url=text
    rule package: publishes on --publish-url unless --dry-run
      yes uv publish => publishes
      no  uv publish --dry-run

program uvx
  syntax any-flags
  flags --isolated --lfs -U|--upgrade --no-sources --reinstall --compile-bytecode --no-build-isolation --no-build --no-binary
  flags -n|--no-cache --refresh --managed-python --no-python-downloads -q|--quiet -v|--verbose --system-certs --offline
  flags --no-progress --no-config -b|--build-constraints=text --torch-backend=text --keyring-provider=text
  flags --upgrade-group=text --prerelease-package=text --fork-strategy=text --exclude-newer-package=text
  flags --no-sources-package=text -C|--config-setting=text --config-settings-package=text --no-build-isolation-package=text
  flags --no-build-package=text --no-binary-package=text
  operands command:command...
  rule inner: package_program command
    yes uvx --from coreutils rm==9 -r src => deletes src

extend uv uvx
  flags --directory=cwd --project=path -p|--python=text --python-platform=text --cache-dir=path --config-file=path --color=text
  flags --from=text -w|--with|--with-*=text --env-file=path -i|--index|--index-*|--default-index|--extra-index-url=url
  flags -f|--find-links=url -c|--constraints=path --overrides=path -P|--upgrade-package=text --resolution=text --prerelease=text
  flags --exclude-newer=text --link-mode=text --refresh-package|--reinstall-package=text --allow-insecure-host=text

program pipx
  syntax any-flags
  sub list|environment
  sub run
    flags --spec=text --python=text --pip-args=text -i|--index-url=url
    operands command:command...
    rule inner: package_program command
      yes pipx run rm -r src => deletes src
  sub install|install-all|uninstall|uninstall-all|upgrade|upgrade-all|reinstall|reinstall-all|inject|uninject|ensurepath
    rule account: installs
      yes pipx install black => installs

program poetry pdm pipenv hatch rye pixi flit maturin
  syntax any-flags
  flags -C|--directory=cwd -P|--project=path -e|--env|--environment=text --dry-run
  sub show|list|check|search|about|info|graph|tree|requirements|verify|outdated|status|dep|debug
  sub run
    flags -q|--quiet --ansi -n|--no-interaction --no-plugins --no-cache
    operands command:command...
    rule inner: python_command command
      yes poetry run rm -r src => deletes src
      yes poetry run pip install flask => works pip install
  sub install|uninstall|add|remove|update|upgrade|lock|sync|build|init|new|version|export|env|venv|use|pin|cache|clean|fmt|lint|test|develop|sdist|source|shell
    flags --clean
    rule project: works
      yes poetry install => works
  sub self|global|python|toolchain|tools
    operands action rest...
    rule account: installs unless action ~ list|show
      yes poetry self add poetry-plugin-export => installs
      no  poetry self show plugins
  sub config
    flags --list --unset --local --migrate -q|--quiet --ansi -n|--no-interaction --no-plugins --no-cache
    operands key value...
    rule account: configures if value
      yes poetry config virtualenvs.in-project true => configures
      no  poetry config --list
    rule token: reveals if key ~ *token*|*password*|http-basic* unless value or words ~ --unset
      yes poetry config pypi-token.pypi => reveals
      no  poetry config virtualenvs.path
  sub publish|upload
    flags -q|--quiet --ansi -n|--no-interaction --no-plugins --no-cache --build --skip-existing -r|--repository=text
    flags -u|--username=text -p|--password=text --cert=text --client-cert=text --dist-dir=text
    rule package: publishes unless --dry-run
      yes poetry publish --build => publishes
      no  poetry publish --dry-run
    rule build: works
      yes poetry publish --dry-run => works

program pytest py.test ruff black isort flake8 pylint pyflakes pycodestyle pydocstyle autopep8 autoflake yapf pyupgrade mypy dmypy pyright basedpyright ty pyrefly bandit vulture radon pip-audit pip-compile pipdeptree deptry codespell yamllint djlint sqlfluff cython pyinstaller cibuildwheel auditwheel check-manifest mutmut behave robot sphinx-build sphinx-apidoc sphinx-autobuild pdoc towncrier jupytext nbstripout uvicorn gunicorn hypercorn daphne streamlit
  syntax any-flags
  rule work: works
    yes python -m pytest -x tests/ => works pytest

program fastapi
  syntax any-flags
  sub dev|run
    rule work: works
      yes fastapi dev main.py => works
  sub deploy
    rule live: deploys
      yes uv run fastapi deploy => deploys
  sub login|logout
    rule account: configures
      yes fastapi login => configures
  sub cloud
    sub whoami|logs
    sub deploy
      rule live: deploys
        yes fastapi cloud deploy => deploys
    sub env
      operands action rest...
      rule change: changes_live if action !~ list
        yes fastapi cloud env set DEBUG 1 => changes_live
        no  fastapi cloud env list
      rule show: reveals as names if action ~ list
        yes fastapi cloud env list => reveals
        no  fastapi cloud env delete DEBUG

program pip-sync
  syntax any-flags
  rule same: runs 'pip' 'install' words
    yes pip-sync requirements.txt => installs

program coverage
  syntax any-flags
  sub report|html|xml|json|lcov|combine|erase|annotate
    rule work: works
      yes coverage html => works
  sub run
    flags -m=command --source|--omit|--include|--rcfile|--data-file=text
    operands command:command...
    rule module: python_module -m if -m
      yes coverage run -m pytest => works pytest
      no  coverage run app.py
    rule file: python_file command unless -m
      yes coverage run deploy.py => deploys
      no  coverage run -m pytest

program tox nox
  syntax any-flags
  flags -e|-s|--session|--sessions=text
  rule work: works
    yes tox -e py312 => works
  rule named: task_named -e if -e ~ *deploy*|*publish*|*release*
    yes nox -s publish => publishes
    no  nox -s tests

program setup.py
  syntax any-flags in-project
  operands action...
  rule work: works
    yes python setup.py sdist => works
  rule account: installs if action ~ install|develop unless $VIRTUAL_ENV
    yes python setup.py install => installs
    no  python setup.py build
  rule package: publishes if action ~ upload|register|publish
    yes python setup.py sdist upload => publishes
    no  python setup.py sdist

program twine
  syntax any-flags
  sub check
  sub upload|register
    flags --repository-url=url
    rule package: publishes on --repository-url
      yes python -m twine upload dist/* => publishes

program conda mamba micromamba
  syntax any-flags
  flags -n|--name=text -p|--prefix=path -d|--dry-run
  flags --json -v|--verbose -q|--quiet --console=text
  sub list|search|activate|deactivate|shell|shell.*|commands|compare|notices|repoquery
  sub info
    flags --unsafe-channels
    flags -a|--all --base -e|--envs -s|--system --size
    rule tokens: reveals if --unsafe-channels
      yes conda info --unsafe-channels => reveals
      no  conda info --envs
  sub export|index|package|build
    flags -r|--reset
    rule work: works
      yes conda export --from-history => works
  sub doctor|check
    flags --fix|--heal
    flags --override-frozen --list -y|--yes
    rule account: installs if --fix
      yes conda doctor --fix => installs
      no  conda doctor
  sub run
    flags --cwd=cwd
    flags --dev --debug-wrapper-scripts -s|--no-capture-output|--live-stream
    operands command:command...
    rule inner: python_command command
      yes conda run -n ml rm -r src => deletes src
  sub clean
    flags -p|--packages
    flags -y|--yes -a|--all -i|--index-cache -t|--tarballs -f|--force-pkgs-dirs -c|--tempfiles -l|--logfiles
    rule account: installs unless -d
      yes conda clean --all => installs
      no  conda clean --all --dry-run
  sub install|create|update|upgrade|remove|uninstall|env|rename|self|self-update|pypi|menuinst
    flags --override-frozen -y|--yes --dev --use-local -O|--override-channels --no-lock
    flags --repodata-use-zst|--no-repodata-use-zst --repodata-use-shards|--no-repodata-use-shards --strict-channel-priority
    flags --no-channel-priority --no-deps --only-deps --no-pin --no-default-packages --copy --no-shortcuts --clobber
    flags -C|--use-index-cache -k|--insecure --offline --download-only --show-channel-urls --all --force-reinstall
    flags --freeze-installed|--no-update-deps --update-deps -S|--satisfied-skip-solve --update-all --update-specs --install
    flags --remove --ignore-channels --keep-env --features --force-remove|--force --clone=text -f|--file=text
    flags --environment-specifier|--env-spec=text --format=text -c|--channel=text --repodata-fn=text --experimental=text
    flags --subdir|--platform=text --solver=text --shortcuts-only=text --revision=text --root-prefix=text -i|--index-url=text
    flags -e|--editable=text --output-folder=text -t|--test-dir=text --name-mapping=text --build-number=text --base-url=text
    flags --snapshot=text --plugin=text
    operands action rest...
    rule account: installs unless -d or action ~ list|export
      yes conda install numpy => installs
      no  conda env list
      no  conda install numpy --dry-run
    # An environment goes with whatever else is in its folder.
    rule folder: deletes -p as tree maybe if words ~ remove|uninstall and words ~ --all|env unless -d
      yes conda env remove -p ~/work => deletes ~/work as tree
      no  conda remove -p ~/work numpy
  sub init|config
    flags --show|--get|--show-sources
    flags --set|--append|--prepend|--add|--remove=name,text
    flags --system --env --validate --describe --write-default --stdin --all --condabin --user --reverse --file=text
    flags --remove-key=text
    rule account: configures unless --show
      yes conda init zsh => configures
      no  conda config --show

program jupyter
  syntax any-flags
  flags --execute
  sub lab|notebook|nbconvert|kernelspec
    rule work: works
      yes jupyter nbconvert --to html a.ipynb => works
    rule cells: opaque if --execute
      yes jupyter nbconvert --execute a.ipynb => gap
      no  jupyter lab

extend ruff black
  flags --unsafe-fixes --force-exclude[=text]

extend py:http.server
  flags -d|--directory=path -b|--bind=text
  rule keys: sends -d as secret if -d ~ */.ssh|*/.aws|*/.gnupg|*/.kube|*/.config unless -b ~ 127.*|localhost|::1
    says serves the keys in {} to the network
    yes python -m http.server -d ~/.ssh => sends as secret
    no  python -m http.server -d public

extend py:zipfile py:tarfile
  flags -e|--extract
  operands archive folder rest...
  rule over: extracts archive folder if -e
    yes python -m tarfile -e a.tgz
    no  python -m tarfile -l a.tgz
  rule unpack: writes folder as modifies if -e
    yes python -m zipfile -e a.zip /etc => writes /etc as system
    no  python -m zipfile -c a.zip src

extend pip
  sub install
    rule folder: creates -t --root unless --dry-run
      yes pip install --target /usr/lib/python3 httpx => creates as system
      no  pip install --dry-run --target /usr/lib/python3 httpx
  sub config
    rule addresses: reveals as names if action ~ list|debug
      says prints pip's settings, whose addresses may hold a password
      yes pip config list => reveals as names
      no  pip config set global.timeout 60

extend poetry
  sub config
    rule passwords: reveals as names if --list
      says prints Poetry's settings, which may hold a registry's password
      yes poetry config --list => reveals as names
      no  poetry config virtualenvs.path

extend coverage
  sub html
    flags -d|--directory=path
    rule folder: creates -d
      yes coverage html -d /var/www/report => creates /var/www/report
