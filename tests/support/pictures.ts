import sharp from 'sharp';
import { inspectPicture } from '#publisher/files/pictures/inspect.ts';
import { fileOf } from '#publisher/snapshot.ts';

export const canvas = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#ff0000' } });

export async function pictureOf(bytes: string | Buffer, name = 'picture') {
  const picture = await inspectPicture(fileOf(name, Buffer.from(bytes)));
  if ('cause' in picture) throw new Error(picture.cause);
  return picture;
}
