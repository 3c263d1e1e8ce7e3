#include "secrets/redact.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "secrets/known.h"
#include "secrets/secrets.h"
#include "support/files.h"

namespace riskgate {
namespace {

// Made-up values are put in at run time, so that no scanner takes this file for a leak.
std::string expand(std::string_view text) {
  std::string expanded = replace_all(text, "<36>", "<20>Jm4Tb8Ys1Ke6Uc0W");
  expanded = replace_all(expanded, "<20>", "q7Zr2LxV9pNw3HdG5fAi");
  expanded = replace_all(expanded, "<hex>", "9f8a7c1e4b2d6035a1c9e7f3b5d80246");
  expanded = replace_all(expanded, "<aws>", std::string("AKIA") + "Q7ZR2LXV9PNW3HDG");
  return replace_all(expanded, "<KEY>", "PRIVATE KEY-----");
}

std::string redact_all(std::string_view text) { return redact_home(redact_emails(redact_secrets(text))); }

bool has_certain_secret(std::string_view text) {
  const std::vector<Secret> found = find_secrets(text);
  return std::any_of(found.begin(), found.end(), [](const Secret& secret) { return secret.certain; });
}

constexpr std::pair<const char*, const char*> k_redactions[] = {
    {"export DB_PASSWORD=example-value", "export DB_PASSWORD=[SECRET]"},
    {R"({"api_key": "example-value"})", R"({"api_key": "[SECRET]"})"},
    {R"(curl -d "{\"password\":\"hunter2\"}")", R"(curl -d "{\"password\":\"[SECRET]\"}")"},
    {R"(curl -d '{"password":"a&b;c(9"}')", R"(curl -d '{"password":"[SECRET]"}')"},
    {"PASSWORD='correct horse battery' make", "PASSWORD='[SECRET]' make"},
    {"bearer aaaabbbbccccdddd==", "bearer [SECRET]"},
    {"curl -H 'Authorization: Basic dXNlcjpwdw==' x", "curl -H 'Authorization: Basic [SECRET]' x"},
    {R"({"Authorization": "Bearer <20>"})", R"({"Authorization": "Bearer [SECRET]"})"},
    {"curl -H 'X-Api-Key: <20>' x", "curl -H 'X-Api-Key: [SECRET]' x"},
    {"echo sk-xxxxxxxxxxxxxxxx", "echo [SECRET]"},
    {"echo ghp_<36>;reboot", "echo [SECRET];reboot"},
    {"printf 'a\\nghp_<36>'", "printf 'a\\n[SECRET]'"},
    {"cat /tmp/ghp_<36>/x", "cat /tmp/[SECRET]/x"},
    {"id=<aws>.", "id=[SECRET]."},
    {"git clone https://<hex>@host/x", "git clone https://[SECRET]@host/x"},
    {"curl https://hooks.slack.com/services/T01/B02/<36>", "curl https://hooks.slack.com/services/[SECRET]"},
    {"curl 'https://x.io/a?key=<20>&b=1'", "curl 'https://x.io/a?key=[SECRET]&b=1'"},
    {"TOKEN=abcdefgh;reboot", "TOKEN=[SECRET];reboot"},
    {"TOKEN=abcdefgh$(reboot)", "TOKEN=[SECRET]$(reboot)"},
    {"TOKEN=\"abcdefgh`reboot`\"", "TOKEN=\"[SECRET]`reboot`\""},
    {"x=${API_TOKEN:-abcdefgh}", "x=${API_TOKEN:-[SECRET]}"},
    {"mysql --password example-value", "mysql --password [SECRET]"},
    {"mysql -uroot -phunter2 shop", "mysql -uroot -p[SECRET] shop"},
    {"mysql -h db \\\n -p'hunter 2' shop", "mysql -h db \\\n -p'[SECRET]' shop"},
    {"sshpass -p hunter2 ssh -p 2222 box", "sshpass -p [SECRET] ssh -p 2222 box"},
    {"docker login -u ann -p hunter2", "docker login -u ann -p [SECRET]"},
    {"twine upload -u ann -p hunter2 dist/*", "twine upload -u ann -p [SECRET] dist/*"},
    {"gh secret set DB -b hunter2; git checkout -b fix1", "gh secret set DB -b [SECRET]; git checkout -b fix1"},
    {"gh secret set DB --body=hunter2", "gh secret set DB --body=[SECRET]"},
    {"az keyvault secret set -n db --value 'hunter 2'", "az keyvault secret set -n db --value '[SECRET]'"},
    {"aws ssm put-parameter --name /db --value hunter2", "aws ssm put-parameter --name /db --value [SECRET]"},
    {"kubectl create secret generic db --from-literal=a=hunter2 --from-literal b='hunter 3';reboot",
     "kubectl create secret generic db --from-literal=a=[SECRET] --from-literal b='[SECRET]';reboot"},
    {"kubectl create secret generic db --from-literal 'a=hunter2'",
     "kubectl create secret generic db --from-literal 'a=[SECRET]'"},
    {"redis-cli -a hunter2 flushall", "redis-cli -a [SECRET] flushall"},
    {"curl -u ann:hunter2 x", "curl -u ann:[SECRET] x"},
    {"curl -uann:hunter2 --proxy-user=bob:hunter3 x", "curl -uann:[SECRET] --proxy-user=bob:[SECRET] x"},
    {"redis://:hunter2@db", "redis://:[SECRET]@db"},
    {"psql postgres://ann:p@ss@db.example.com/shop", "psql postgres://ann:[SECRET]@db.example.com/shop"},
    {"psql postgres://ann:hunter2@db.example.com", "psql postgres://ann:[SECRET]@db.example.com"},
    {"PASS=hunter2 KEY=0123456789abcdef ./run", "PASS=[SECRET] KEY=[SECRET] ./run"},
    {"psql 'host=db password=supersecret user=a'", "psql 'host=db password=[SECRET] user=a'"},
    {"PASSWORD='$ecret123' ./run", "PASSWORD='[SECRET]' ./run"},
    {"echo 'hunter2' | sudo -S reboot", "echo '[SECRET]' | sudo -S reboot"},
    {"ConvertTo-SecureString 'hunter2' -AsPlainText", "ConvertTo-SecureString '[SECRET]' -AsPlainText"},
    {"PGPASSWORD=abc psql", "PGPASSWORD=[SECRET] psql"},
    {"db:\n  password: hunter2\n", "db:\n  password: [SECRET]\n"},
    {"const apiKey: string = '<20>';", "const apiKey: string = '[SECRET]';"},
    {"os.environ['API_KEY'] = '<20>'", "os.environ['API_KEY'] = '[SECRET]'"},
    {"<password><20></password>", "<password>[SECRET]</password>"},
    {"ENV API_KEY <20>", "ENV API_KEY [SECRET]"},
    {"CREATE USER a IDENTIFIED BY 'hunter2';", "CREATE USER a IDENTIFIED BY '[SECRET]';"},
    {"ALTER USER a PASSWORD 'hunter2';", "ALTER USER a PASSWORD '[SECRET]';"},
    {"NEUTRAL=<hex> make", "NEUTRAL=[SECRET] make"},
    {"echo <20>/<20>+a== | base64 -d", "echo [SECRET] | base64 -d"},
    {"acme sync <hex>", "acme sync [SECRET]"},
    {"docker run -e NEUTRAL=<hex> app", "docker run -e NEUTRAL=[SECRET] app"},
    {"session_id=<hex>", "session_id=[SECRET]"},
    {"API_KEY_OPENWEATHER=hunter2 DBPASS=abc acme", "API_KEY_OPENWEATHER=[SECRET] DBPASS=[SECRET] acme"},
    {"-----BEGIN RSA <KEY>\n<36>\nAb==\n-----END RSA <KEY>\nls", "[PRIVATE_KEY]\nls"},
    {"\"-----BEGIN <KEY>\\n<36>\\n-----END <KEY>\\n\"", "\"[PRIVATE_KEY]\\n\""},
    {"echo -----BEGIN <KEY>\n<36>\nrm -rf src", "echo [PRIVATE_KEY]\nrm -rf src"},
    {"mail ann@example.com", "mail [EMAIL]"},
    {"Author: Zoë <zoë+git@mail.example.org>.", "Author: Zoë <[EMAIL]>."},
    {"cd /Users/ann/app", "cd ~/app"},
    {"cd /home/ann;reboot", "cd ~;reboot"},
    {"rm -rf /home/ann/projects/customer-portal/backend/db/migrations",
     "rm -rf ~/projects/customer-portal/backend/db/migrations"},
    {"PATH=/home/ann/bin:/home/bob/bin", "PATH=~/bin:~/bin"},
    {R"(dir C:\Users\ann)", "dir ~"},
    {R"(dir "C:\Users\Ann Lee\Documents")", R"(dir "~\Documents")"},
    {R"("C:\\Users\\ann\\x")", R"("~\\x")"},
    {"ls /c/Users/ann/x /mnt/c/Users/ann/y C:/Users/ann/z", "ls ~/x ~/y ~/z"},
};

constexpr const char* k_untouched[] = {
    "token=short",
    "grep -r token: src/components/auth",
    "echo reboot | sudo sh; PASS=1000",
    "TOKEN=$(reboot)",
    "TOKEN= shutdown_now",
    "TOKEN=\"$(rm -rf src)\" make",
    "PASSWORD='rm -rf src'; $PASSWORD",
    "echo Authorization: x; git push --force origin main",
    "echo \"password=\";reboot;echo \"x\"",
    "echo '\"' \"password=\"x;reboot;\"\"",
    "echo password:\nreboot",
    "echo -----BEGIN <KEY>; rm -rf src; echo -----END <KEY>",
    "echo -----BEGIN <KEY>\nreboot\n-----END <KEY>",
    "echo http://a:b;reboot;@c",
    "const tokens = lex(src)",
    "token = lex(src)",
    "connect(password=password, api_key=settings.api_key)",
    "type Login = { password: string; token: Uint8Array; }",
    "if (token === expected_token) {}",
    "API_KEY=$OTHER DB_PASSWORD=${X} token: ${{ secrets.TOKEN }}",
    "curl -H \"Authorization: Bearer $TOKEN\" https://ann:$PW@host",
    "Use Bearer authentication here",
    "MAX_TOKENS=100000000 SSH_KEY=~/.ssh/id_rsa --secret /run/secrets/db",
    "mysql -p shop; mkdir -p build; find /var/lib/mysql -print",
    "docker run -u 1000:1000 -p 80:80 app; date -u +%H:%M:%S; git push -u origin a:b",
    "rsync -u host:backups/db . && wslpath -u 'C:\\data'",
    "kubectl delete secret db-credentials-2",
    "rm -rf src/home/widgets /home/*/cache /home/$USER",
    "rm -rf sk-learn-experiments-old",
    "rm -rf .cache/<hex> <hex>/a <hex>.json",
    "rm -rf packages/Shop2/src/components/CheckoutForm/AddressStep3",
    "git reset --hard <hex>01234567",
    "git show <hex>; docker volume rm <hex><hex>",
    "wrangler kv key list --namespace-id <hex>",
    "uses: actions/checkout@<hex>01234567",
    "{\"commit\": \"<hex>01234567\", \"sha256\": \"<hex><hex>\"}",
    "xcrun simctl erase 3F2B8C1E-9A4D-4E6F-B7A1-0C5D2E8F9A3B",
    "TOKEN_FILE=token.txt SECRET_NAME=db-login-2 PASSWORD_MIN_LENGTH=12",
    "go test -run TestResumeFromCheckpointWithV2MetadataFormat",
    "cat 3f2b8c1e-9a4d-4e6f-b7a1-0c5d2e8f9a3b",
    "scp db.sql root@prod.example.com:/tmp",
    "ssh -i key deploy@prod.example.com reboot",
    "git clone git@github.com:a/b.git",
    "npm i left-pad@1.3.0; rm logo@2x.png",
};

TEST(Redact, TheExamplesOfItsWordListsHold) {
  const std::string words = read_text(testing::project_path("config/words/redaction.txt"));
  int examples = 0;
  for (std::string_view line : split_lines(words)) {
    const bool is_secret = consume_prefix(line, "  yes ");
    if (!is_secret && !consume_prefix(line, "  no  ")) continue;
    const std::size_t arrow = line.rfind(" => ");
    EXPECT_EQ(contains(redact_all(line.substr(0, arrow)), line.substr(arrow + 4)), !is_secret) << line;
    ++examples;
  }
  EXPECT_GE(examples, 20);
}

TEST(Redact, RemovesValues) {
  for (const auto& [input, expected] : k_redactions) {
    EXPECT_EQ(redact_all(expand(input)), expected) << input;
    EXPECT_EQ(redact_all(expected), expected) << "second pass";
  }
}

TEST(Redact, LeavesCommandsPathsAndCode) {
  for (const char* input : k_untouched) EXPECT_EQ(redact_all(expand(input)), expand(input));
}

TEST(Redact, HidesATokenWhereverItStands) {
  const std::string token = expand("ghp_<36>");
  for (const std::string_view host : k_untouched) {
    for (std::size_t at = 0; at <= host.size(); ++at) {
      const std::string text = std::string(host.substr(0, at)) + " " + token + " " + std::string(host.substr(at));
      EXPECT_FALSE(contains(redact_secrets(text), token.substr(4))) << text;
    }
  }
}

TEST(Redact, MixturesKeepTheirLinesAndSettleInOnePass) {
  const std::vector<std::string> pieces = {"token",
                                           "PASSWORD",
                                           "=",
                                           ":",
                                           " ",
                                           "\"",
                                           "'",
                                           ";",
                                           "\n",
                                           "$(",
                                           "\\",
                                           "/",
                                           "@",
                                           "-p",
                                           "mysql ",
                                           "Bearer ",
                                           "://",
                                           "hunter2",
                                           "a.io",
                                           "/home/",
                                           "C:\\Users\\",
                                           "-u ",
                                           ".",
                                           "-",
                                           "[",
                                           "]",
                                           expand("<hex>"),
                                           expand("ghp_<36>")};
  std::mt19937 random(1);
  for (int round = 0; round < 20000; ++round) {
    std::string text;
    for (int i = 0; i < 10; ++i) text += pieces[random() % pieces.size()];
    for (const auto redact : {redact_secrets, redact_emails, redact_home}) {
      const std::string once = redact(text);
      ASSERT_EQ(redact(once), once) << text;
      ASSERT_EQ(split(once, '\n').size(), split(text, '\n').size()) << text;
      ASSERT_EQ(replace_all(once, "$(", "").size() + text.size(), replace_all(text, "$(", "").size() + once.size())
          << text;
    }
  }
}

TEST(Redact, FindsAKnownSecretInAnyQuoting) {
  KnownValues known;
  known.add_secret("it's$a&9", "", KnownValues::Reach::anywhere);
  for (const char* spelling : {R"('it'\''s$a&9')", R"('it'"'"'s$a&9')", "'it''s$a&9'", R"('it\'s$$a^&9')"}) {
    EXPECT_EQ(redact_secrets(std::string("x ") + spelling + ";y", known), "x '[SECRET]';y");
  }
  known.add_secret("correct-horse", "", KnownValues::Reach::anywhere);
  EXPECT_EQ(redact_secrets("cut short: correct-h", known), "cut short: [SECRET]");
}

TEST(Redact, KeepsToAKnownSecretsReach) {
  KnownValues known;
  known.add_secret("shop", "PGPASSWORD=", KnownValues::Reach::after_lead);
  known.add_secret("horse", "-p", KnownValues::Reach::whole_word);
  EXPECT_EQ(redact_secrets("PGPASSWORD shop; dropdb shop", known), "PGPASSWORD [SECRET]; dropdb shop");
  EXPECT_EQ(redact_secrets("-phorse horse seahorse horses", known), "-p[SECRET] [SECRET] seahorse horses");
}

TEST(Secrets, CodeAndPlaceholdersInDataAreNone) {
  for (const char* text : {"password = input(\"Password: \")", "token = os.environ[\"TOKEN\"]", "password: string;",
                           "connect(password=password, api_key=settings.api_key)", "token: ${{ secrets.TOKEN }}",
                           "password: <your password>", "\"password=\" + typed + \"&a=1\"", "DB_PASSWORD=$OTHER",
                           "http://localhost:3000/users/@ann", "secretName: db-login", "s/PASSWORD=.*//"}) {
    EXPECT_TRUE(find_secrets_in_data(text).empty()) << text;
  }
}

TEST(Secrets, ThoseOfAnyCutOfDataLieWithinIt) {
  const std::string_view phrases =
      "a://u:p@tcp(h) <key>Password</key> <string>x9</string> login(\"a\", b'c\\'d') IDENTIFIED BY 'x' password for u "
      "= "
      "{name: DB_PASSWORD, type: a, value: \\\"v\\\"} (a, password) VALUES ('a', 'b') assword: send -- \"x\\r\" "
      "${TOKEN:=a} pass[] = $ é: |\nkind: Secret\ndata:\n  a: b\n password: |\n -u a: --secret . PW=<";
  for (std::size_t start = 0; start < phrases.size(); ++start) {
    for (std::size_t size = 0; start + size <= phrases.size() && size < 70; ++size) {
      for (const Secret& secret : find_secrets_in_data(phrases.substr(start, size))) {
        ASSERT_TRUE(secret.length > 0 && secret.offset + secret.length <= size) << phrases.substr(start, size);
      }
    }
  }
}

TEST(Redact, GoesThroughJson) {
  const Json input =
      parse_json(expand(R"({"env":{"password":"hunter2","count":3},"args":["x ghp_<36>"],"token":"$T"})"));
  EXPECT_EQ(redact_secrets_in(input).dump(),
            R"({"env":{"password":"[SECRET]","count":3},"args":["x [SECRET]"],"token":"$T"})");
}

TEST(Clip, KeepsBothEndsWithinTheLimit) {
  EXPECT_EQ(clip("abcdef", 6), "abcdef");
  EXPECT_EQ(clip("abcdef", 5), "ab…ef");
  const std::string long_call = "cat <<E\n" + std::string(5000, 'x') + "\nE\nrm -rf src";
  const std::string clipped = clip(long_call, 200);
  EXPECT_TRUE(clipped.starts_with("cat <<E") && clipped.ends_with("rm -rf src")) << clipped;
  EXPECT_TRUE(contains(clipped, "…[4849 characters left out]…")) << clipped;
}

TEST(Clip, NeverCutsACodePoint) {
  std::string faces;
  for (int i = 0; i < 150; ++i) faces += "😀";
  for (std::size_t limit = 0; limit < 160; ++limit) {
    const std::string clipped = clip(faces, limit);
    EXPECT_EQ(valid_utf8(clipped), clipped);
    EXPECT_LE(count_code_points(clipped), limit);
  }
}

TEST(Secrets, RealLookingOnesAreCertain) {
  for (const char* text : {"const t = 'ghp_<36>'", "<aws>", "stripe('sk_live_<20>')", "KEY=sk-ant-api03-<36>",
                           "-----BEGIN OPENSSH <KEY>\n<36>\n", "postgres://app:Tr0ub4dor@db.shop.io/app",
                           "api_key = \"<hex>\"", "DB_PASSWORD=Tr0ub4dor", "  client_secret: <20>\n"}) {
    EXPECT_TRUE(has_certain_secret(expand(text))) << text;
  }
}

TEST(Secrets, PlaceholdersAndDummiesAreNot) {
  for (const char* text :
       {"API_KEY=your-api-key-here", "token = 'test-token-123'", "password: 'password123'",
        "ghp_xxxxxxxxxxxxxxxxxxxxxxxx", "AKIAIOSFODNN7EXAMPLE", "sk_test_<20>", "pk_live_<20>", "PUBLIC_KEY=<36>",
        "mockToken = '<20>'", "postgres://postgres:postgres@db.shop.io", "postgres://app:Tr0ub4dor@localhost/app",
        "sha = '<hex>'", "-----BEGIN PUBLIC KEY-----\n<36>\n", "if (pem.startsWith('-----BEGIN <KEY>'))",
        "password: 'Enter 8 or more'"}) {
    EXPECT_FALSE(has_certain_secret(expand(text))) << text;
  }
}

TEST(Secrets, GiveTheirSpanAndKind) {
  const std::vector<Secret> found = find_secrets(expand("TOKEN='ghp_<36>'"));
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].offset, 7U);
  EXPECT_EQ(found[0].length, 40U);
  EXPECT_EQ(found[0].kind, "GitHub token");
}

TEST(Secrets, Names) {
  for (const char* name :
       {"API_KEY", "DB_PASSWORD", "GITHUB_TOKEN", "DATABASE_URL", "PGPASSWORD", "MYSQL_PWD", "apiKey",
        "AWS_SECRET_ACCESS_KEY", "SECRET_KEY_BASE", "STRIPE_KEY", "x-api-key", "GH_PAT", "TOKEN_2"}) {
    EXPECT_TRUE(names_secret(name)) << name;
  }
  for (const char* name :
       {"KEYBOARD", "TOKENIZER", "MAX_TOKENS", "PUBLIC_KEY", "SSH_KEY_PATH", "PWD", "OLDPWD", "PATH", "key", "PASS",
        "CACHE_KEY", "SSH_AUTH_SOCK", "hasPassword", "BASE_URL", "TOKEN_FILE", "", "GOOGLE_APPLICATION_CREDENTIALS"}) {
    EXPECT_FALSE(names_secret(name)) << name;
  }
}

TEST(Secrets, EveryNameIsNoticedInText) {
  for (const char* name : {"passwd", "mnemonic", "DB_PW", "pwd", "secret", "token", "key", "Authorization", "creds",
                           "GH_PAT", "credential", "Cookie", "session", "sid", "sig", "salt", "jwt"}) {
    EXPECT_EQ(redact_secrets(expand(std::string("x ") + name + "=<20>")), std::string("x ") + name + "=[SECRET]");
  }
}

// Quadratic time would not end here.
TEST(Secrets, RunsOfNearMissesEnd) {
  for (const char* unit : {"key:", "password=-", "sk-", "aa/", "ab://x:", "-p ", "\\", "token=\"a b "}) {
    std::string text;
    while (text.size() < 400'000) text += unit;
    EXPECT_FALSE(has_certain_secret(text)) << unit;
    EXPECT_LE(find_secrets_in_data(text.substr(0, 100'000)).size(), 100'000 / std::string_view(unit).size()) << unit;
  }
}

TEST(Secrets, RealEditsRaiseNoAlarm) {
  const auto traffic = testing::shared_file("cases/traffic.jsonl");
  if (!traffic) GTEST_SKIP() << "../shared/cases/traffic.jsonl is absent";
  for (const Json& row : testing::parse_json_lines(*traffic)) {
    if (row["expect"].text() != "allow") continue;
    for (const char* field : {"content", "new_string"}) {
      EXPECT_FALSE(has_certain_secret(row["input"][field].text())) << row["id"].text();
    }
  }
}

}  // namespace
}  // namespace riskgate
