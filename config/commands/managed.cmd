# The JVM and .NET.

program gradle gradlew
  syntax any-flags in-project
  flags -p|--project-dir=cwd -x|--exclude-task=text --tests=text -P=text -D=text --args=text --console=text -m|--dry-run
  flags --configuration=text --dependency=text --warning-mode=text --max-workers=text --gradle-version=text
  flags -I|--init-script=opaque -b|--build-file=path -g|--gradle-user-home=path
  flags -q|--quiet -i|--info -w|--warn -d|--debug -s|--stacktrace -S|--full-stacktrace -t|--continuous --continue --offline
  flags --daemon --parallel --build-cache --configuration-cache --configure-on-demand --refresh-dependencies --rerun-tasks --rerun
  flags --no-* --profile --fail-fast --all --stop --status --write-locks
  operands task...
  rule tasks: build_goals task unless -m
    yes ./gradlew :app:assembleRelease test --tests Deploy => works
    yes ./gradlew clean publishToSonatype => publishes
    yes ./gradlew frobnicate => gap
    no  ./gradlew publishToMavenLocal => publishes
    no  ./gradlew -b deploy.gradle build => publishes
    no  ./gradlew clean publishToSonatype -m
  rule work: works
    yes gradle --stop => works

program mvn mvnw mvnd
  syntax any-flags in-project
  flags -f|--file=path -pl|--projects=text -P|--activate-profiles=text -D|--define=text -T|--threads=text
  flags -s|--settings=path -gs|--global-settings=path -rf|--resume-from=text -l|--log-file=path
  flags -B|--batch-mode -q|--quiet -X|--debug -e|--errors -U|--update-snapshots -o|--offline -N|--non-recursive -V|--show-version
  flags -ntp|--no-transfer-progress -am|--also-make -amd|--also-make-dependents -fae|--fail-at-end -ff|--fail-fast -fn|--fail-never
  operands goal...
  rule goals: build_goals goal
    yes mvn -q -pl api clean install -DskipTests => works
    yes ./mvnw clean deploy => publishes
    yes mvn release:perform => publishes

program sbt mill lein ant
  syntax any-flags in-project
  operands task...
  rule tasks: build_goals task
    yes sbt clean +publishSigned => publishes
    no  sbt publishLocal => publishes

program javac javap javadoc jar jdeps jlink jpackage kotlinc scalac scalafmt ktlint detekt checkstyle google-java-format csharpier
  syntax any-flags
  rule work: works
    yes javac -d out Main.java => works

extend jar
  flags -x|--extract -f|--file=path -C|--dir=path -k|--keep-old-files -v|--verbose
  operands member...
  rule over: untars member if -x or member ~ x|xf|x?f|xf? unless -k
    yes jar xf app.jar
    no  jar tf app.jar

program java kotlin scala groovy clojure clj mono
  syntax any-flags long-flags
  rule own: opaque words
    yes java -jar app.jar => gap

program dotnet
  syntax any-flags
  flags -g|--global
  sub build|test|restore|clean|format|pack|new|add|remove|list|sln|package|reference|msbuild|vstest|build-server|csharpier
    rule work: works
      yes dotnet test -c Release => works
  # It fills a folder, unless a profile or a registry says where to send it.
  sub publish
    flags -c|--configuration=text -o|--output=path -r|--runtime=text -f|--framework=text -a|--arch=text --os=text
    flags -v|--verbosity=text -p|--property=text --sc|--self-contained[=text] --nologo --no-*
    rule work: works
      yes dotnet publish -c Release -o out => works
    rule live: deploys if words ~ *PublishProfile=*|*ContainerRegistry=* unless words ~ *=Folder*
      yes dotnet publish /p:PublishProfile=Azure => deploys
      no  dotnet publish /p:PublishProfile=FolderProfile
  sub run|watch|exec
    rule own: opaque words
      yes dotnet run --project Api => gap
  sub tool
    operands action rest...
    rule project: works
      yes dotnet tool restore => works
    rule account: installs if -g unless action ~ list
      yes dotnet tool install -g dotnet-ef => installs
      no  dotnet tool list -g
  sub workload|dev-certs
    operands action rest...
    rule account: installs unless action ~ list|search
      yes dotnet workload install maui => installs
      no  dotnet workload list
  sub user-secrets
    operands action rest...
    rule show: reveals if action ~ list
      yes dotnet user-secrets list => reveals
      no  dotnet user-secrets init
    rule account: configures unless action ~ list|init
      yes dotnet user-secrets clear => configures
      no  dotnet user-secrets list
  sub nuget
    rule same: runs words
      yes dotnet nuget push a.nupkg => publishes

program nuget
  syntax any-flags long-flags
  sub list|search|why|verify
  sub restore|install|pack|spec|update|locals
    rule work: works
      yes nuget restore => works
  sub add|remove|enable|disable|sources|setapikey|config
    rule account: configures
      yes nuget add source https://r.example.com => configures
  sub push
    rule package: publishes
      yes nuget push a.nupkg => publishes
  sub delete
    rule package: deletes_live
      says withdraws a published package with {}
      yes nuget delete Acme 1.0.0 => deletes_live

program msbuild
  syntax any-flags
  rule work: works
    yes msbuild App.sln /t:Build => works
  rule live: deploys if words ~ *DeployOnBuild=true*
    yes msbuild /p:DeployOnBuild=true => deploys
    no  msbuild /p:Configuration=Release

extend mvn mvnw mvnd
  rule schema: drops_data if goal ~ flyway:clean|liquibase:dropall
    yes mvn flyway:clean => drops_data
    no  mvn flyway:info

extend gradle gradlew
  rule schema: drops_data if task ~ flywayclean|*:flywayclean|liquibasedropall unless -m
    yes ./gradlew :app:flywayClean => drops_data
    no  ./gradlew flywayInfo
