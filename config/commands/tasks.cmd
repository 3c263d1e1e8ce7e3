# Task runners. A task is judged by what it runs, and by its name where that cannot be read.

program make gmake mingw32-make
  syntax any-flags
  flags -C|--directory=cwd -f|--file|--makefile=path -n|--dry-run|--just-print|--recon|-q|--question|-t|--touch
  flags -j|--jobs[=text] -l|--load-average[=text] -I|--include-dir=path -o|--old-file=path -W|--what-if=path -E|--eval=opaque
  operands target...
  rule recipe: make target unless -n
    yes make -j 8 build CC=clang => works
    yes make -C api deploy => deploys
    no  make -n deploy
  rule preview: works if -n
    yes make -n deploy => works
    no  make deploy
