import { settingGroups, settingNames } from './settings.ts';

const groups = Object.entries(settingGroups);
const column = Math.max(...settingNames.map((name) => name.length)) + 2;

/** The settings as the command's help lists them. */
export const settingsHelp = [
  'Settings come from the environment, or from .env in the current folder.',
  ...groups.map(([heading, settings]) =>
    [`${heading}:`, ...settings.map(({ name, help }) => `  ${name.padEnd(column)}${help}`)].join(
      '\n',
    ),
  ),
].join('\n\n');

/** The text of .env.example, and of a new folder's .env. */
export const envExample = [
  '# Settings are read from a file named .env. Remove the # before each one that you need.',
  '# docs/deploying.md explains them.',
  ...groups.flatMap(([heading, settings]) => [
    `\n\n# --- ${heading} ---`,
    ...settings.map(({ name, help, example }) => `\n# ${help}\n# ${name}=${example}`),
  ]),
  '',
].join('\n');
