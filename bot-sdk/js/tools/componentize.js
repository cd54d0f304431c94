// Makes bot.wasm in the current folder, which holds the SDK, from the bot's file given as argument.
// `jco componentize` needs --bundle for a bot of several files, and a bundle has other line numbers.
// So this calls the library that jco calls, with the same default features.
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

import { componentize } from "@bytecodealliance/componentize-js";
import { init, parse } from "es-module-lexer";

const entry = process.argv[2];
const copied = new Set();

function importsOf(source) {
  try {
    return parse(source)[0].map(({ n }) => n ?? "");
  } catch {
    // The engine reports a syntax error better.
    return [];
  }
}

// The bot's top-level code runs during the build, so it is shown only copies of what it imports.
async function copyWithImports(path) {
  const original = join(dirname(entry), path);
  if (copied.has(path) || path.startsWith("../") || !existsSync(original)) return;
  copied.add(path);
  const source = await readFile(original, "utf8");
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, source);
  for (const name of importsOf(source).filter((name) => name.startsWith("."))) {
    await copyWithImports(join(dirname(path), name));
  }
}

try {
  await init;
  await copyWithImports(basename(entry));
  const from = JSON.stringify(`../${basename(entry)}`);
  await writeFile("tournoi-sdk/entry.js", `export { ia } from ${from};\n`);
  await writeFile("tournoi-main.js", 'export { ia } from "./tournoi-sdk/main.js";\n');
  const witWorld = await readFile("bot.wit", "utf8");
  const built = await componentize({ sourcePath: "tournoi-main.js", witWorld, worldName: "bot" });
  await writeFile("bot.wasm", built.component);
} catch (error) {
  const isAboutTheEngine = /^Failed to initialize component|<wasm function|wasm backtrace|^\s*$/;
  const lines = String(error.message).split("\n");
  console.error(lines.filter((line) => !isAboutTheEngine.test(line)).join("\n"));
  process.exitCode = 1;
}
