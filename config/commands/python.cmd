# Python: the interpreter and package managers. `py:NAME` is a module that only `python -m NAME` runs.

program python py pypy pythonw ipython
  syntax any-flags
  flags -c=command -m=command -W=text -X=text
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
  rule folder: creates folder
    yes virtualenv -p 3.12 trial => creates trial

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
  operands command:command...
  rule inner: python_file command
    yes python -m cProfile -s time deploy.py => deploys

program pip
  syntax any-flags
  flags --dry-run --user -t|--target|--prefix=path --python=path -i|--index-url=url
  sub list|show|freeze|check|index|inspect|debug|hash|search
  sub install|uninstall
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
    operands action rest...
    rule account: configures if action ~ set|unset|edit
      yes pip config set global.index-url https://r.example.com => configures
      no  pip config list

program uv
  syntax any-flags
  flags --dry-run
  sub tree
  sub run
    flags --extra|--no-extra=text --group|--only-group|--no-group=text --package=text -m|--module=command
    operands command:command...
    rule inner: python_command command unless -m
      yes uv run --with rich rm -r src => deletes src
      yes uv run deploy.py => deploys
      yes uv run --extra-index-url https://r.example.com deploy.py => deploys
      no  uv run -m build
    rule module: python_module -m if -m
      yes uv run -m build => works
      no  uv run ls
  sub sync|lock|add|remove|init|venv|build|export|version|format|cache
    rule project: works
      yes uv sync --all-extras => works
  sub pip
    flags --system
    sub list|show|freeze|check|tree
    sub install|uninstall|sync|compile
      rule project: works unless --system
        yes uv pip install flask => works
        no  uv pip install --system flask
      rule account: installs if --system
        yes uv pip install --system flask => installs
        no  uv pip install flask
  sub tool|python|self
    sub list|dir|find|version
    sub pin
      rule project: works
        yes uv python pin 3.12 => works
    sub run
      operands command:command...
      rule inner: package_program command
        yes uv tool run rm -r src => deletes src
    sub install|uninstall|upgrade|update|update-shell
      rule account: installs
        yes uv tool install ruff => installs
  sub publish
    flags --publish-url=url
    rule package: publishes on --publish-url unless --dry-run
      yes uv publish => publishes
      no  uv publish --dry-run

program uvx
  syntax any-flags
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
    operands command:command...
    rule inner: python_command command
      yes poetry run rm -r src => deletes src
      yes poetry run pip install flask => works pip install
  sub install|uninstall|add|remove|update|upgrade|lock|sync|build|init|new|version|export|env|venv|use|pin|cache|clean|fmt|lint|test|develop|sdist|source|shell
    rule project: works
      yes poetry install => works
  sub self|global|python|toolchain|tools
    rule account: installs
      yes poetry self add poetry-plugin-export => installs
  sub config
    operands key value...
    rule account: configures if value
      yes poetry config virtualenvs.in-project true => configures
      no  poetry config --list
  sub publish|upload
    rule package: publishes unless --dry-run
      yes poetry publish --build => publishes
      no  poetry publish --dry-run
    rule build: works
      yes poetry publish --dry-run => works

program pytest py.test ruff black isort flake8 pylint pyflakes pycodestyle pydocstyle autopep8 autoflake yapf pyupgrade mypy dmypy pyright basedpyright ty pyrefly bandit vulture radon pip-audit pip-compile pipdeptree deptry codespell yamllint djlint sqlfluff cython pyinstaller cibuildwheel auditwheel check-manifest mutmut behave robot sphinx-build sphinx-apidoc sphinx-autobuild pdoc towncrier cookiecutter copier jupytext nbstripout uvicorn gunicorn hypercorn daphne streamlit fastapi
  syntax any-flags
  rule work: works
    yes python -m pytest -x tests/ => works pytest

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
  sub list|info|search|activate|deactivate|shell|shell.*
  sub run
    flags --cwd=cwd
    operands command:command...
    rule inner: python_command command
      yes conda run -n ml rm -r src => deletes src
  sub install|create|update|upgrade|remove|uninstall|clean|env
    operands action rest...
    rule account: installs unless -d or action ~ list|export
      yes conda install numpy => installs
      no  conda env list
      no  conda install numpy --dry-run
  sub init|config
    flags --show|--get|--show-sources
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
