"""Where a call lands, by the settings of other programs and by [targets]."""

from conversing import ConversationTest

PASSWORD = "Zk81qTvm44Xw"
KUBE_CONFIG = """clusters:
- {name: kind-dev, cluster: {server: "https://127.0.0.1:40123"}}
- {name: acme, cluster: {server: "https://acme.example.com"}}
contexts:
- {name: kind-dev, context: {cluster: kind-dev}}
- {name: acme-eu, context: {cluster: acme, user: me}}
- {name: acme-us, context: {cluster: acme, user: me}}
users:
- {name: me, user: {token: TOKEN}}
current-context: """.replace("TOKEN", PASSWORD)


class TargetsTest(ConversationTest):
    def use_context(self, name):
        self.write(self.home / ".kube/config", KUBE_CONFIG + name + "\n")

    def test_a_production_entry_makes_a_target_shared_and_is_named(self):
        self.use_context("kind-dev")
        self.assertIsNone(self.call("kubectl delete pod a"))
        self.configure('[targets]\nproduction = ["kind-*"]\ndisposable = ["kind-dev"]\n')
        self.assertIn("on kind-dev, in production by the [targets] entry kind-*", self.call("kubectl delete pod a"))

    def test_a_disposable_entry_quiets_its_own_target_only(self):
        self.configure('[targets]\ndisposable = ["acme-us", "sandbox*"]\n')
        self.use_context("acme-eu")
        self.assertIsNone(self.call("kubectl --context acme-us delete pod a"))
        self.assertIsNone(self.call("fly deploy -a sandbox-1"))
        self.assertIsNotNone(self.call("railway up -s sandbox-1 -e production"))
        self.assertIn("on acme-eu, in the namespace sandbox", self.call("kubectl -n sandbox delete pod a"))

    def test_a_project_cannot_call_a_target_disposable(self):
        self.write(".riskgate/config.toml", '[targets]\ndisposable = ["acme-*"]\n')
        self.use_context("acme-eu")
        self.assertIsNotNone(self.call("kubectl delete pod a"))

    def test_trust_is_bound_to_its_target(self):
        settings = {
            "helm uninstall shop": self.use_context,
            "fly deploy": lambda name: self.write("fly.toml", f'app = "{name}"\n'),
        }
        for command, aim_at in settings.items():
            with self.subTest(command):
                aim_at("acme-eu")
                self.assertEqual(self.riskgate("trust", self.call(command, answer="no").split()[-1]).returncode, 0)
                self.assertIsNone(self.call(command))
                aim_at("acme-us")
                self.assertIn("acme-us", self.call(command))

    def test_a_host_without_a_dot_is_shared_unless_it_is_a_container(self):
        def update(host):
            return self.call(f"psql -h {host} -c 'update users set name = 1 where id = 7'")

        self.assertIn("pg01", update("pg01"))
        for host in ("db", "postgres", "shop-dev"):
            self.assertIsNone(update(host), host)
        self.assertIsNone(self.call("docker exec app psql -h pg01 -c 'update users set name = 1 where id = 7'"))
        self.write("compose.yaml", "services:\n  pg01: {container_name: shop-store}\n  prod-db: {}\n")
        self.write(".devcontainer/docker-compose.yml", "services:\n  a:\n    networks: {n: {aliases: [ledger]}}\n")
        for host in ("pg01", "shop-pg01-1", "shop-store", "ledger"):
            self.assertIsNone(update(host), host)
        for host in ("pg02", "prod-db"):
            self.assertIn(host, update(host))

    def test_no_credential_from_the_settings_is_shown_or_kept(self):
        self.use_context("acme-eu")
        self.write(".env", f"DATABASE_URL=postgres://app:{PASSWORD}@db.example.com/shop?password={PASSWORD}\n")
        self.write("alembic.ini", f"[alembic]\nsqlalchemy.url = mysql://app:{PASSWORD}@my.example.com/shop\n")
        commands = ["kubectl delete pod a", "prisma migrate deploy", "alembic upgrade head"]
        asks = [self.call(command) for command in commands]
        for ask, place in zip(asks, ["acme-eu", "db.example.com", "my.example.com"], strict=True):
            self.assertIn(place, ask)
        kept = [path.read_text(errors="replace") for path in self.state.rglob("*") if path.is_file()]
        self.assertNotIn(PASSWORD, "".join([*asks, *kept, self.output("doctor")]))

    def test_doctor_shows_the_current_targets(self):
        self.assertRegex(self.output("doctor"), r"Found no current cluster.* \[targets\] in the config")
        self.use_context("kind-dev")
        self.write(".env", "DATABASE_URL=postgres://db.example.com/shop\n")
        self.assertRegex(self.output("doctor"), r"kind-dev \(local\), from ~/.kube/config.*db.example.com.*\(shared\)")
        self.configure('[targets]\nproduction = ["kind-*"]\n')
        self.assertIn("kind-dev (production, by [targets])", self.output("doctor"))
