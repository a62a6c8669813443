import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
// Not a named import, which an old Node.js would fail on before it could be told to upgrade.
import util from 'node:util';

export const settingNames = () =>
  readFileSync(createRequire(import.meta.url).resolve('#env-example'), 'utf8').match(
    /(?<=^# )\w+(?==)/gm,
  );

// Node's parser would cut a bare value short at a #, and read on past a quote that is left open.
const setting = /^(?:export\s+)?(\w+)\s*=\s*(?:(["'`]).*\2|(?!["'`])[^#]*)(?:\s+#.*)?$/;

const warned = new Set();

function linesOf(file) {
  const bytes = existsSync(file) ? readFileSync(file) : undefined;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).split(/\r\n?|\n/);
  } catch {
    throw new Error(`${file} cannot be read. Save it with the encoding UTF-8.`);
  }
}

function readLine(line, place) {
  const name = setting.exec(line)?.[1];
  // The line itself is never shown, as it may hold a password.
  if (!name) throw new Error(`${place}: write NAME=value, with quotes around a value with #.`);
  const value = util.parseEnv(line)[name] ?? '';
  const known = settingNames();
  if (!known.includes(name)) {
    const message = `${place}: ${name} is not a setting. .env.example lists them all.`;
    // A name that starts or ends as one of ours is misspelt. Any other may be for another program.
    const typed = name.toUpperCase();
    const isLike = (ours) => typed.startsWith(ours.slice(0, 6)) || typed.endsWith(ours.slice(-7));
    if (known.some((ours) => (ours.includes('_') ? isLike(ours) : ours === typed)))
      throw new Error(message);
    if (!warned.has(message)) console.warn(message);
    warned.add(message);
  } else if (/_(DIR|PATH)$/.test(name) && value.startsWith('~')) {
    throw new Error(`${place}: ${name} needs the full path, as ~ means nothing here.`);
  }
  return [name, value];
}

export function readEnvironment(file = '.env') {
  const settings = linesOf(file).flatMap((text, index) => {
    const line = text.trim();
    return !line || line.startsWith('#') ? [] : [readLine(line, `${file}, line ${index + 1}`)];
  });
  return { ...Object.fromEntries(settings), ...process.env };
}
