// Writes the English messages as a type, so that the compiler checks their names and placeholders.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';

const english = parse(readFileSync('src/messages/en.yaml', 'utf8'));
// JSON is a type as it stands, but would make text of a key that is a number.
const type = JSON.stringify(english, null, 2).replace(/^( +)"(\d+)":/gm, '$1$2:');

writeFileSync(
  'src/messages/english.d.ts',
  `// Made from en.yaml by \`npm run types\`.\nexport type English = ${type};\n`,
);
