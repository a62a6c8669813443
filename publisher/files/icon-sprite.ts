import { iconNames } from '#domain/icon-names.ts';
import { readPackageFile } from './assets.ts';

async function symbolOf(name: string): Promise<string> {
  const svg = (await readPackageFile(`lucide-static/icons/${name}.svg`)).toString();
  const shapes = svg
    .replace(/^.*?<svg[^>]*>|<\/svg>/gs, '')
    .replace(/\s(fill|stroke)="[^"]*"/g, '')
    .replace(/\s*(\/?>)\s*/g, '$1')
    .trim();
  return `<symbol id="${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
}

/** Every icon as a symbol. The stylesheet gives them their stroke. */
export async function iconSprite(): Promise<string> {
  const symbols = await Promise.all(iconNames.map(symbolOf));
  return `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join('')}</svg>`;
}
