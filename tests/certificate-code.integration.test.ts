import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { officeIn, qualified } from './support/attestations.ts';
import { contentFolder, folderOf } from './support/content.ts';

const isMissing = (program: string) => spawnSync(program, ['--help']).error !== undefined;

test.skipIf(isMissing('zbarimg') || isMissing('pdftoppm'))(
  'with the longest details, the certificate’s code is still read at 150 dpi',
  async () => {
    const office = officeIn(folderOf({}), contentFolder());
    await office.makeKey();
    const words = (length: number) => 'Prüfung der Systeme '.repeat(20).slice(0, length).trim();
    const { out, record } = await office.issue({
      ...qualified,
      client: words(100),
      system: words(100),
      scope: words(400),
      signedBy: words(60),
      report: 'key.jwk',
      replaces: (await office.issue()).id,
    });

    const input = execFileSync('pdftoppm', ['-r', '150', '-gray', join(out, 'certificate.pdf')], {
      maxBuffer: Infinity,
    });
    const code = execFileSync('zbarimg', ['--raw', '--quiet', '--nodbus', '-'], { input });
    expect(String(code).trim()).toBe(`https://fixture-firm.ch/verify#${record.trim()}`);
  },
);
