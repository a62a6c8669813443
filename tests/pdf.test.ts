// What holds for every kind of PDF: its tags, its fonts, other languages, and another firm's logo.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Assessment } from '#domain/assessment.ts';
import { drawCertificate } from '#publisher/attestations/certificate.ts';
import { pdfKitInNode } from '#publisher/specimen/pdf-kit.ts';
import { drawSampleReport } from '#publisher/specimen/sample-report.ts';
import { exampleAssessment } from '#workers/engine/mock-data.ts';
import { embedFont } from '#workers/engine/pdf/embed-font.ts';
import { graphemesOf, tidy, wrap } from '#workers/engine/pdf/wrap.ts';
import { writeReport } from '#workers/engine/report/write.ts';
import { answersFrom, assessed, boughtCvRanker, longestSystem } from './support/answers.ts';
import { details, qualified } from './support/attestations.ts';
import { firm, folderOf, palette } from './support/content.ts';
import { english } from './support/messages.ts';
import { layoutFaults, readPdf } from './support/pdf.ts';
import { specimenWith } from './support/specimen.ts';

const isMissing = (program: string) => spawnSync('which', [program]).status !== 0;

const kit = await pdfKitInNode({ messages: english, firm, palette });
const self = (letters: string) => assessed({ risk: answersFrom(letters) });

async function report(assessment: Assessment, companyName = 'Acme') {
  const request = { assessment, companyName, siteUrl: 'https://example.com' };
  return Buffer.from((await writeReport(kit, request)).bytes);
}

const eachKind = async () => ({
  'check.pdf': await report(exampleAssessment(english), '日本語株式会社 <A&B>'),
  'self.pdf': await report(self('cbucba PuYPuY')),
  'unknown.pdf': await report(self('uuuuuu uuuuuu')),
  'legal.pdf': await report(assessed({ name: 'Ranker <1>', legal: boughtCvRanker })),
  'both.pdf': await report(assessed(longestSystem)),
  'specimen.pdf': await drawSampleReport({
    messages: english,
    firm,
    palette,
    specimen: specimenWith(),
  }),
});

const create = { width: 120, height: 40, channels: 3, background: palette.ink } as const;
const png = (await sharp({ create }).png().toBuffer()).toString('base64');
const logo = { png: `data:image/png;base64,${png}`, width: 120, height: 40 };

const files = {
  ...(await eachKind()),
  'certificate.pdf': await drawCertificate(
    kit,
    {
      kid: 'key',
      claims: { v: 2, id: '0123456789abcdef', iss: firm.name, ...details, ...qualified },
    },
    'https://example.com/verify#record',
  ),
  'logo.pdf': await drawSampleReport({ messages: english, firm, palette, logo }),
};

function onDisk() {
  const folder = folderOf(files);
  return Object.keys(files).map((name) => join(folder, name));
}

describe('each kind of PDF', () => {
  test.skipIf(isMissing('verapdf'))('passes the PDF/UA-1 profile of verapdf @all', () => {
    const paths = onDisk();
    // One run for all, and without Java's optimising compiler, which costs more than it saves.
    const env = { ...process.env, JAVA_OPTS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' };
    const options = ['--flavour', 'ua1', '--format', 'text', '--verbose'];
    const { stdout } = spawnSync('verapdf', [...options, ...paths], { env, encoding: 'utf8' });
    expect(stdout.trim().split('\n')).toEqual(paths.map((path) => `PASS ${path} ua1`));
  });

  test.skipIf(isMissing('qpdf'))('passes the check of qpdf', () => {
    for (const path of onDisk()) {
      expect(execFileSync('qpdf', ['--check', path]).toString()).toContain('No syntax or stream');
    }
  });

  test.skipIf(isMissing('pdfinfo'))(
    'gives pdfinfo all but its heads and feet, in order',
    async () => {
      const structures = onDisk().map((path) =>
        execFileSync('pdfinfo', ['-struct-text', path]).toString(),
      );
      const unspaced = (text: string) => text.replace(/\s/g, '');

      for (const [index, bytes] of Object.values(files).entries()) {
        const tagged = Array.from(
          structures[index]?.matchAll(/^ *"(.*)"$/gm) ?? [],
          ([, text]) => text,
        );
        // Heads and feet are drawn last, from the firm's name or the notice onwards.
        const printed = (await readPdf(bytes)).pages.flatMap(({ items }, page) => {
          const end = items.findIndex(({ top }) => top > 770 || (page > 0 && top < 70));
          return items.slice(0, end).map(({ text }) => text);
        });
        expect(unspaced(tagged.join(''))).toBe(unspaced(printed.join('')));
      }
      const check = structures[0]
        ?.replace(/ \((block|inline)\)|:$|\n *\/.*/gm, '')
        .replace(/\s+/g, ' ');
      expect(check).toContain('H1 "日本語株式会社 <A&B>"');
      expect(check).toContain('P Link "desk@fixture-firm.ch" Object');
      expect(check).toContain('Table TR TH P "Brand Alignment Risk" TD Figure "" TD P "6/10"');
      expect(check).toContain('L LI Lbl "1" LBody P "Enforce data permissions');
    },
  );
});

test('a firm’s own logo is on every page, and the plumb line on none', async () => {
  /** The bob is the only shape of straight lines that is filled. */
  const bobsIn = (file: Buffer) =>
    Array.from(file.toString('latin1').matchAll(/FlateDecode\n>>\nstream\n(.*?)\nendstream/gs))
      .map(([, stream = '']) => inflateSync(Buffer.from(stream, 'latin1')).toString('latin1'))
      .filter((drawing) => / l\nf\n/.test(drawing)).length;

  const { pages } = await readPdf(files['logo.pdf']);
  expect(pages.map(({ pictures }) => pictures)).toEqual([1, 1, 1]);
  expect([bobsIn(files['check.pdf']), bobsIn(files['logo.pdf'])]).toEqual([3, 0]);
  expect(files['logo.pdf'].toString('latin1')).not.toMatch(/plumb/i);
});

test('longer messages and words neither overflow nor break', async () => {
  const longWords = new Set<string>();
  function lengthen(messages: Record<string, unknown>) {
    const before = { ...messages };
    onTestFinished(() => void Object.assign(messages, before));
    for (const [key, value] of Object.entries(messages)) {
      if (typeof value !== 'string') lengthen(value as Record<string, unknown>);
      else {
        messages[key] = value.replace(/\{.*?\}|\p{L}{4,}/gu, (word) => {
          if (word.startsWith('{')) return word;
          const longer = word + (word.length > 8 ? 'sprüfungen' : 'ung');
          longWords.add(longer);
          return longer;
        });
      }
    }
  }
  for (const part of [
    english.report,
    english.specimen,
    english.risk,
    english.results,
    english.questions,
    english.scoring,
  ])
    lengthen(part);

  for (const bytes of Object.values(await eachKind())) {
    const pdf = await readPdf(bytes);
    const joined = pdf.text.replaceAll(' ', '');
    const count = (text: string, word: string) => text.split(word).length;
    expect(pdf.text).toContain('Pageung 1 of');
    expect([...longWords].filter((word) => count(joined, word) > count(pdf.text, word))).toEqual(
      [],
    );
    expect(layoutFaults(pdf)).toEqual([]);
  }
});

test.each([
  ['heading', ''],
  ['text', 'Ÿ\u202f\u2011'],
] as const)('the %s font has the letters and marks of French and German', (face, more) => {
  const font = embedFont(english, new kit.JsPdf(), face, kit.fonts[face]);
  const letters = `àâäæçéèêëîïôöœùûüÿÀÂÄÆÇÉÈÊËÎÏÔÖŒÙÛÜ«»‹›„“‚‘’–…€\u00a0${more}`;
  expect(Array.from(letters).filter((letter) => !font.covers(letter))).toEqual([]);
});

describe('a line', () => {
  const linesOf = (text: string) => wrap(tidy(text), (line) => graphemesOf(line).length <= 10);

  test.each([
    ['Un risque\u202f? Non', ['Un ', 'risque\u202f? ', 'Non']],
    ['Le prix CHF\u00a0500', ['Le prix ', 'CHF\u00a0500']],
    ['KI-Sicherheit', ['KI-', 'Sicherheit']],
    ['123456789👩🏽‍💻🇨🇭', ['123456789👩🏽‍💻', '🇨🇭']],
  ])('of %s breaks where a reader expects', (text, lines) => {
    expect(linesOf(text)).toEqual(lines);
  });
});
