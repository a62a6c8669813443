import slugify from '@sindresorhus/slugify';

/** Keeps only Latin letters and digits: "Łódź" gives odz. Published addresses were made this way. */
export const latinSlugOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '');

const transliterated = (letter: string): string => slugify(letter, { separator: '' });

/** "Zürich’s AI Act" gives zurichs-ai-act, and "Łódź" lodz. Chinese, for one, gives nothing. */
export const slugOf = (text: string): string =>
  latinSlugOf(
    text
      .normalize()
      .replace(/(?![A-Za-z])\p{L}/gu, (letter) => latinSlugOf(letter) || transliterated(letter)),
  );
