// The pictures that YAML files name: people's photos, the logo, and those of sections.
import { inspectPicture, type SourcePicture } from '../files/pictures/inspect.ts';
import type { SourceFile } from '../snapshot.ts';
import { portrayedIn, type Content } from './content.ts';
import { eventsAt } from './events.ts';
import type { ContentFolder } from './folder.ts';
import { drawLogo } from './logo.ts';
import type { Place, Problems } from './problems.ts';
import type { YamlFiles } from './yaml-files.ts';

/** `file` is what was found for the name. */
export async function readPhoto(
  name: string,
  file: SourceFile | undefined,
  place: Place,
  problems: Problems,
): Promise<SourcePicture | undefined> {
  const cause = `the picture "${name}" is missing`;
  const cure = 'put a file of exactly that name in photos/';
  const found = file ? await inspectPicture(file) : { cause, cure };
  return 'cause' in found ? problems.error(place, found.cause, found.cure) : found;
}

export async function readPortraits(
  { values, events, placeOf }: YamlFiles,
  folder: ContentFolder,
  problems: Problems,
): Promise<Content['photos']> {
  const photos: Content['photos'] = new Map();
  const everyone = portrayedIn({ ...values, events: eventsAt(new Date(0), events) });
  for (const { someone, name, path } of everyone) {
    const { image } = someone;
    if (!image) continue;
    const place = placeOf(name, [...path, 'image']);
    const photo = await readPhoto(image, folder.open(`photos/${image}`), place, problems);
    if (photo) photos.set(image, photo);
  }
  return photos;
}

export async function readLogo(
  { values: { firm, palette }, placeOf }: YamlFiles,
  folder: ContentFolder,
  problems: Problems,
): Promise<Content['logo']> {
  const name = firm?.logo?.replace(/^\.\//, '');
  if (!name) return undefined;
  const file = folder.open(name) ?? folder.open(`photos/${name}`);
  const logo = await readPhoto(name, file, placeOf('firm.yaml', ['logo']), problems);
  return logo && palette && drawLogo(logo, palette);
}
