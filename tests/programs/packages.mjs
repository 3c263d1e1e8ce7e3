// node packages.mjs PROGRAM FOLDER prints what the npm package in FOLDER defines, as rows of
// [path, aliases, summary, flags]. It loads definitions, and runs no command.
import fs from "node:fs";
import { createRequire } from "node:module";

const [program, folder] = process.argv.slice(2);
const require = createRequire(`${folder}/`);
const list = (value) => [value ?? []].flat();
const dashed = (name) => (name.length === 1 ? "-" : "--") + name;
const firstLine = (text) => (text ?? "").trim().split("\n")[0];
const row = (path, aliases, summary, flags) => [path, list(aliases), firstLine(summary), flags];
const flag = (names, takesValue, summary) => [names.filter(Boolean), takesValue, firstLine(summary)];

function yargsFlags(options, positionals = []) {
  return Object.entries(options ?? {})
    .filter(([name]) => !positionals.includes(name))
    .map(([name, option]) => {
      const takesValue = option.type ? !["boolean", "count"].includes(option.type) : null;
      return flag([...list(option.alias), name].map(dashed), takesValue, option.description ?? option.describe ?? option.desc);
    });
}

function* commanderRows(command, path = []) {
  const flags = command.options.map((option) =>
    flag([option.short, option.long], option.optional ? null : Boolean(option.required), option.description),
  );
  yield row(path, command._aliases ?? command._alias, command.description(), flags);
  for (const child of command.commands) yield* commanderRows(child, [...path, child.name()]);
}

const readers = {
  *cdk() {
    const { globalOptions, commands } = require("./lib/cli/cli-type-registry.json");
    yield row([], [], "", yargsFlags(globalOptions));
    for (const [name, command] of Object.entries(commands)) {
      yield row([name], command.aliases, command.description, yargsFlags(command.options));
    }
  },

  // A command is registered when it is loaded.
  *firebase() {
    const client = require("./lib/index.js");
    const seen = new Set();
    const load = (node) => {
      if (!node || seen.has(node) || !["object", "function"].includes(typeof node)) return;
      seen.add(node);
      if (typeof node.load === "function") node.load();
      Object.values(node).forEach(load);
    };
    const { cli, logger, errorOut, getCommand, ...commands } = client;
    load(commands);
    yield* commanderRows(cli);
  },

  *heroku() {
    for (const [name, command] of Object.entries(require("./oclif.manifest.json").commands)) {
      const flags = Object.values(command.flags).map((option) =>
        flag([...list(option.char), option.name].map(dashed), option.type !== "boolean", option.description),
      );
      yield row([name], [...list(command.aliases), ...list(command.hiddenAliases)], command.description, flags);
    }
  },

  async *netlify() {
    const { createMainCommand } = await import(`${folder}/dist/commands/main.js`);
    yield* commanderRows(createMainCommand());
  },

  async *vercel() {
    const chunks = fs.readdirSync(`${folder}/dist/chunks`).map((name) => `${folder}/dist/chunks/${name}`);
    const { commandsStructs } = await import(chunks.find((file) => fs.readFileSync(file).includes("commandsStructs=[")));
    function* rows(command, path) {
      const flags = list(command.options).map((option) =>
        flag([option.shorthand, option.name].filter(Boolean).map(dashed), option.type !== Boolean, option.description),
      );
      yield row(path, command.aliases, command.description, flags);
      for (const child of list(command.subcommands)) yield* rows(child, [...path, child.name]);
    }
    for (const command of commandsStructs) yield* rows(command, [command.name]);
  },

  *wrangler() {
    const { registry, globalFlags } = require("./").experimental_getWranglerCommands();
    function* rows({ definition, subtree }, path) {
      const flags = path.length ? yargsFlags(definition?.args, definition?.positionalArgs) : yargsFlags(globalFlags);
      yield row(path, [], definition?.metadata?.description, flags);
      for (const [name, child] of subtree) yield* rows(child, [...path, name]);
    }
    yield* rows(registry, []);
  },
};

const all = [];
for await (const each of readers[program]()) all.push(each);
process.stdout.write(JSON.stringify(all), () => process.exit());
