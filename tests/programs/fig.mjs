// node fig.mjs PACKAGE PROGRAM prints the program's spec as rows of [path, aliases, summary, flags].
const [folder, program] = process.argv.slice(2);
const list = (value) => [value ?? []].flat();
const load = async (name) => (await import(`${folder}/build/${name}.js`)).default;
const takesValue = (option) => list(option.args).some((argument) => !argument.isOptional);

async function* rows(spec, path) {
  const whole = typeof spec.loadSpec === "string" ? await load(spec.loadSpec).catch(() => spec) : spec;
  const flags = list(whole.options).map((option) => [list(option.name), takesValue(option), option.description ?? ""]);
  yield [path, list(spec.name).slice(1), (spec.description ?? "").slice(0, 200), flags];
  for (const child of list(whole.subcommands)) yield* rows(child, [...path, list(child.name)[0]]);
}

const all = [];
for await (const row of rows(await load(program), [])) all.push(row);
console.log(JSON.stringify(all));
