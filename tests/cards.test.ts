import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawLogo } from '#publisher/content/logo.ts';
import { cardOutput } from '#publisher/files/cards/card.ts';
import { palette } from './support/firm.ts';
import { canvas, pictureOf } from './support/pictures.ts';

const copy = { title: 'A title', description: 'More words', footer: 'Blog' };
const brand = { firmName: 'Firm', palette };

const draw = async (...given: Parameters<typeof cardOutput>) =>
  sharp(await cardOutput(...given).make(), { failOn: 'warning' });

const area = (card: sharp.Sharp, left: number, top: number, width = 1, height = 1) =>
  card.clone().extract({ left, top, width, height }).raw().toBuffer();

/** JPEG moves a colour by a step or two. */
const near = (hex: string) =>
  [...Buffer.from(hex.slice(1), 'hex')].map((value) => expect.closeTo(value, -1));

test('a card is in the palette, with the cover down its whole side', async () => {
  const drawing =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><path d="M0 0h16v9H0z" fill="currentColor"/></svg>';
  const card = await draw({ ...copy, cover: await pictureOf(drawing) }, brand);
  expect(await card.metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  for (const top of [0, 127, 128, 400, 629])
    expect([...(await area(card, 1000, top))]).toEqual(near(palette.accent));
  expect([...(await area(await draw(copy, brand), 5, 625))]).toEqual(near(palette.ink));
});

test('a new name or logo changes a card’s key and its head, and nothing below', async () => {
  const cover = await pictureOf(await canvas(64, 64).greyscale().jpeg().toBuffer());
  const logo = await drawLogo(await pictureOf(await canvas(2000, 1).png().toBuffer()), palette);
  const post = { ...copy, cover };
  const before = await draw(post, brand);
  for (const changed of [
    { ...brand, firmName: 'Other' },
    { ...brand, logo },
  ]) {
    const after = await draw(post, changed);
    const isSame = async (top: number, height: number) =>
      (await area(after, 0, top, 1200, height)).equals(await area(before, 0, top, 1200, height));
    expect(cardOutput(post, changed).key).not.toBe(cardOutput(post, brand).key);
    expect([await isSame(0, 128), await isSame(130, 500)]).toEqual([false, true]);
  }
});

test.each(['A long title '.repeat(40), 'W'.repeat(200)])(
  'a very long title stays inside the card’s margins (%#)',
  async (title) => {
    const card = await draw({ ...copy, title }, brand);
    // One colour has three values at most.
    expect(new Set(await area(card, 0, 580, 720, 50)).size).toBeLessThanOrEqual(3);
    expect(new Set(await area(card, 804, 0, 88, 440)).size).toBeLessThanOrEqual(3);
  },
);
