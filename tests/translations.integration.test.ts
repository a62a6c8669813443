import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { confirmTranslations } from '#cli/check/confirm.ts';
import { withFixedSpaces } from '#domain/content/words.ts';
import { check } from '#publisher/content/check.ts';
import { describeProblem } from '#publisher/content/problems.ts';
import { recordName } from '#publisher/content/translation-record.ts';
import { publish } from '#publisher/publish.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { fileOf } from '#publisher/snapshot.ts';
import * as writer from '#publisher/write.ts';
import {
  checked,
  event,
  firm,
  folderOf,
  peopleFile,
  person,
  loadContent,
  postFile,
  smallFolder,
  snapshotOf,
  writeFiles,
  yamlOf,
  type Written,
} from './support/content.ts';
import { blankProgram, renderedSite } from './support/site.ts';
import { spyOn, spyOnFs } from './support/spies.ts';

const bilingual = { 'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'] }) };

/** Each call changes some files in memory, checks them, and keeps the record as publishing does. */
function siteOf(start: Written = {}) {
  const snapshot = snapshotOf(smallFolder({ ...bilingual, ...start }));
  return async (files: Record<string, string | undefined> = {}, options = {}) => {
    const put = (name, text) =>
      text === undefined
        ? snapshot.content.delete(name)
        : snapshot.content.set(name, fileOf(join(snapshot.contentDir, name), Buffer.from(text)));
    for (const [name, text] of Object.entries(files)) put(name, text);
    const result = await check(snapshot, { today: new Date(), ...options });
    if (result.record && !('isRecordFrozen' in options)) put(recordName, result.record);
    const lines = result.problems.map((each) =>
      describeProblem(each).replace(`${snapshot.contentDir}/`, ''),
    );
    return { ...result, record: result.record?.toString(), lines, french: result.contents?.[1] };
  };
}

const picture = (width: number) =>
  sharp({ create: { width, height: 9, channels: 3, background: 'red' } })
    .png()
    .toBuffer();

const english = (rate, fields = {}) => postFile({ title: `Up ${rate}%`, ...fields });
const french = (rate, body = 'Du texte.') => `---\ntitle: Hausse de ${rate}\n---\n\n${body}\n`;
const both = (rate) => ({ 'posts/a.md': english(rate), 'fr/posts/a.md': french(rate) });
const titleIn = async (result) => (await result).french.posts[0].title;

describe('a translated post', () => {
  test('falls back when its original is corrected, and only confirming brings it back', async () => {
    const change = siteOf(both(41));
    expect(await titleIn(change())).toBe('Hausse de 41');
    const { french: shown, lines, translations } = await change({ 'posts/a.md': english(14) });
    expect(shown.posts[0].title).toBe('Up 14%');
    expect(shown.untranslated).toContain('posts/a.md');
    expect(lines).toEqual([
      expect.stringMatching(/^fr.posts.a\.md: .*\("41%" is now "14%"\).*--confirm/),
    ]);
    expect(translations.find(({ state }) => state === 'stale').change).toEqual({
      before: 'Up 41%\n\nA subtitle\n\nSome text.',
      after: 'Up 14%\n\nA subtitle\n\nSome text.',
    });

    expect(await titleIn(change({ 'fr/posts/a.md': french(14) }))).toBe('Up 14%');
    const confirmed = [{ file: 'fr/posts/a.md' }];
    expect(await titleIn(change({}, { confirmed }))).toBe('Hausse de 14');
    expect(await change()).toMatchObject({ record: undefined, lines: [] });
  });

  test('stays when both change at once, or when only tags, dates and line breaks do', async () => {
    const change = siteOf(both(41));
    await change();
    expect(await titleIn(change(both(14)))).toBe('Hausse de 14');
    const fields = { tags: '[New]', date: '02.02.2025', updated: '03.02.2025' };
    const rewrapped = english(14, fields).replace('Some ', 'Some\n').replaceAll('\n', '\r\n');
    const { french: shown } = await change({ 'posts/a.md': rewrapped });
    expect(shown.posts).toMatchObject([{ title: 'Hausse de 14', updated: '2025-02-03' }]);
  });

  test('stays stale under a new name, and after a find-and-replace in the record', async () => {
    const change = siteOf(both(41));
    const { record } = await change();
    const moved = {
      'posts/a.md': undefined,
      'fr/posts/a.md': undefined,
      'fr/posts/b.md': french(41),
    };
    const replaced = { 'posts/b.md': english(14), [recordName]: record.replace('41%', '14%') };
    expect(await titleIn(change({ ...moved, ...replaced }))).toBe('Up 14%');
  });

  test.each([
    ['before', { 'fr/posts/a.md': french(41, 'Corrigé.') }, english(14)],
    ['with', {}, english(14)],
    ['before, and its original with,', { 'fr/posts/a.md': french(41, 'Corrigé.') }, english(15)],
  ])(
    'stays stale under a new name, if it was edited %s the renaming',
    async (_, edit, original) => {
      const change = siteOf(both(41));
      await change();
      await change({ 'posts/a.md': english(14) });
      await change(edit);
      const gone = { 'posts/a.md': undefined, 'fr/posts/a.md': undefined };
      const moved = { 'posts/b.md': original, 'fr/posts/b.md': french(41, 'Corrigé.') };
      expect(await titleIn(change({ ...gone, ...moved }))).toMatch(/^Up/);
      expect((await change()).record).toBeUndefined();
    },
  );

  test.each([
    ['stays when only their links change', 41, 'a', 'Hausse de 41'],
    ['falls back if only its links follow a correction', 14, 'a', 'Up 14%'],
    ['falls back if only its links and its name follow a correction', 14, 'b', 'Up 14%'],
  ])('%s', async (_, rate, name, title) => {
    const linking = (name, rate, address) => ({
      [`posts/${name}.md`]: `${english(rate)}\n[More](/${address})\n`,
      [`fr/posts/${name}.md`]: french(41, `[Plus](/${address})`),
    });
    const change = siteOf(linking('a', 41, 'contact'));
    await change();
    const gone = { 'posts/a.md': undefined, 'fr/posts/a.md': undefined };
    expect(await titleIn(change({ ...gone, ...linking(name, rate, 'privacy-policy') }))).toBe(
      title,
    );
  });

  test('stays stale when a tool has rewritten the record’s lines', async () => {
    const change = siteOf(both(41));
    await change();
    const { record } = await change({ 'posts/a.md': english(14) });
    const rewritten = record.replace(/^.*"stale".*$/m, (line) => {
      const { words, stale, seen, ...rest } = JSON.parse(line);
      return JSON.stringify({ ...rest, words, stale, seen });
    });
    const edited = { [recordName]: rewritten, 'fr/posts/a.md': french(41, 'Un point.') };
    expect((await change(edited)).lines).toEqual([expect.stringContaining('"41%" is now "14%"')]);
  });

  test('is watched while it waits for its day, on which nothing is recorded', async () => {
    const later = (rate) => english(rate, { date: '01.02.2099' });
    const change = siteOf({ ...both(41), 'posts/a.md': later(41) });
    expect((await change()).french.posts).toEqual([]);
    const today = new Date('2099-02-02');
    expect(await titleIn(change({ 'posts/a.md': later(14) }, { today }))).toBe('Up 14%');
  });

  test('stays stale when its deletion is undone, and a new one of that name is current', async () => {
    const change = siteOf(both(41));
    await change();
    await change({ 'posts/a.md': english(14) });
    const gone = { 'posts/a.md': undefined, 'fr/posts/a.md': undefined };
    expect((await change(gone)).record).not.toContain('41%');
    expect((await change()).record).toBeUndefined();
    const undone = await change({ ...both(41), 'posts/a.md': english(14) });
    expect(await titleIn(undone)).toBe('Up 14%');
    expect(undone.record).not.toContain('deleted');
    await change(gone);
    expect(await titleIn(change(both(7)))).toBe('Hausse de 7');
  });

  test('falls back when its correction is undone, unless its original’s is too', async () => {
    const change = siteOf(both(41));
    await change();
    await change(both(14));
    await change({ 'fr/posts/a.md': french(14, 'Mieux dit.') });
    expect(await titleIn(change({ 'fr/posts/a.md': french(41) }))).toBe('Up 14%');
    expect(await titleIn(change({ 'fr/posts/a.md': french(14, 'Mieux dit.') }))).toBe(
      'Hausse de 14',
    );
    expect(await titleIn(change(both(41)))).toBe('Hausse de 41');
  });

  test('that is an empty file is missing', async () => {
    const { french: shown } = await siteOf({ ...both(41), 'fr/posts/a.md': '\n' })();
    expect(shown.untranslated).toContain('posts/a.md');
  });

  test('has its original’s authors, and its own word for a guest’s role', async () => {
    const { french: shown } = await siteOf({
      'posts/a.md': postFile({ authors: '[{ name: Guest, title: Lawyer }]' }),
      'fr/posts/a.md': postFile({ authors: '[one, { name: Guest, title: Juriste }]' }),
    })();
    expect(shown.posts[0].authors).toEqual([{ name: 'Guest', role: 'Juriste' }]);
  });

  test('takes the files beside it first, and then its original’s', async () => {
    const text = (more = '') => postFile({ cover: 'cover.png' }, `![A](a.png) ![B](b.png) ${more}`);
    const { contents, lines } = await checked({
      ...bilingual,
      'posts/r/index.md': text(),
      'fr/posts/r/index.md': text('![C](c.png) [D](d.pdf)'),
      ...Object.fromEntries(
        await Promise.all(
          ['a', 'b', 'cover'].map(async (name) => [`posts/r/${name}.png`, await picture(10)]),
        ),
      ),
      'fr/posts/r/a.png': await picture(20),
      'fr/posts/r/c.png': await picture(30),
      'fr/posts/r/cover.png': await picture(40),
      'fr/posts/r/d.pdf': '%PDF',
    });
    const widths = contents.map(({ posts: [post] }) =>
      [...post.text.pictures, post.cover].map(({ width }) => width),
    );
    expect(lines).toEqual([]);
    expect(widths).toEqual([
      [10, 10, 10],
      [20, 10, 30, 40],
    ]);
  });
});

describe('a translated YAML file', () => {
  const team = (...people) => yamlOf([{ id: 'team', title: 'Team', people }]);

  test('adds no entry and changes nothing but words, and is told what is not shown', async () => {
    const { french: shown, lines } = await siteOf({
      'people.yaml': team(person('one', { sample: true })),
      'fr/people.yaml': team(
        { id: 'gone', name: 'Parti' },
        { name: 'Sans nom' },
        { id: 'one', company: 'Associé', sample: false, description: 'En trop' },
      ),
    })();
    expect(shown.teams[0].people).toEqual([person('one', { company: 'Associé', sample: true })]);
    expect(lines).toEqual([
      expect.stringContaining(':4: [team].people[gone] is not shown'),
      expect.stringContaining(':6: the entry [1].people[2] is not shown, as no id matches it'),
      expect.stringContaining(':9: a translation cannot have its own [1].people[3].sample'),
      expect.stringContaining(':10: [team].people[one].description is not shown'),
    ]);
  });

  test('keeps a field stale when its entry is removed, and then put back', async () => {
    const files = (company) => ({
      'people.yaml': team(person('one'), person('two', { company })),
      'fr/people.yaml': team({ id: 'one' }, { id: 'two', company: 'Associé' }),
    });
    const change = siteOf(files('Partner'));
    await change();
    await change(files('Adviser'));
    await change({ 'people.yaml': team(person('one')), 'fr/people.yaml': team({ id: 'one' }) });
    expect((await change(files('Adviser'))).french.teams[0].people[1].company).toBe('Adviser');
  });

  test('may give initials and a category’s label, which follow the name and the key', async () => {
    const change = siteOf({
      'people.yaml': team(person('one')),
      'fr/people.yaml': team({ id: 'one', fallback: 'PU' }),
      'fr/firm.yaml': 'categories:\n  - { key: Breach Brief, label: Fiche }',
    });
    const { french: shown, lines } = await change();
    expect(lines).toEqual([]);
    expect(shown.firm.categories.map(({ label }) => label)).toEqual([undefined, 'Fiche']);
    expect(shown.teams[0].people[0].fallback).toBe('PU');
    const renamed = await change({ 'people.yaml': team(person('one', { name: 'Another' })) });
    expect(renamed.french.teams[0].people[0].fallback).toBeUndefined();
  });

  test('is not told of an entry that has left the original', async () => {
    const change = siteOf({
      'people.yaml': team(person('one'), person('two')),
      'fr/people.yaml': team({ id: 'two', company: 'Associé' }),
    });
    await change();
    expect((await change({ 'people.yaml': team(person('one')) })).lines).toEqual([]);
    expect((await change()).lines).toEqual([]);
  });

  test('gives no words of a former entry to a new one with its id', async () => {
    const change = siteOf({
      'people.yaml': team(person('one')),
      'fr/people.yaml': team({ id: 'ceo', company: 'Ancien' }),
    });
    await change();
    const { french: shown } = await change({ 'people.yaml': team(person('ceo')) });
    expect(shown.teams[0].people[0].company).toBe('Partner');
  });

  test('with one stale field, has a notice on its page and keeps its other words', async () => {
    const dir = folderOf({});
    fs.cpSync('src/content', dir, {
      recursive: true,
      filter: (path) => !/posts|specimen/.test(path),
    });
    const people = fs.readFileSync(join(dir, 'people.yaml'), 'utf8');
    writeFiles(dir, { 'people.yaml': people.replace('Red teaming and method', 'Method') });
    const shown = await loadContent(dir, 'fr');
    expect(shown.teams[0].people[1]).toMatchObject({
      name: 'Cofondateur et CTO',
      company: 'Method',
    });
    const { text } = await renderedSite(dir);
    expect(text('fr/about.html')).toContain('"untranslated"');
    expect(text('fr/services.html')).not.toContain('"untranslated"');
  });
});

describe('the record', () => {
  beforeEach(() => void spyOn(writer, 'writeSite').mockResolvedValue([]));

  const settingsFor = (environment = {}) => {
    const contentDir = smallFolder({ ...bilingual, ...both(41) });
    return { ...readBuildSettings(environment), contentDir };
  };
  const build = async (settings) => (await publish(settings, { program: blankProgram })).problems;
  const recordIn = ({ contentDir }) => fs.readFileSync(join(contentDir, recordName), 'utf8');

  test('is written by publishing, and by confirming a file under either of its names', async () => {
    const settings = settingsFor();
    await build(settings);
    expect(recordIn(settings)).toMatch(/^\{"version":1\}\n\{"file":"fr\/posts\/a\.md".*\}\n$/);
    for (const [rate, name] of [
      [14, 'fr/posts/a.md'],
      [15, join(settings.contentDir, 'fr/posts/a.md')],
    ] as const) {
      writeFiles(settings.contentDir, { 'posts/a.md': english(rate) });
      expect(await build(settings)).toHaveLength(1);
      await expect(confirmTranslations([name, 'posts/a.md'], settings)).rejects.toThrow(
        'Nothing was confirmed: posts/a.md is not a published translation',
      );
      expect(await confirmTranslations([name], settings)).toContain('fr/posts/a.md is confirmed');
      expect(await build(settings)).toEqual([]);
    }
  });

  test.each(['on a host that builds from Git', 'in a read-only folder'])(
    '%s is left alone, and a change to both files needs confirming',
    async (where) => {
      const settings = settingsFor();
      await build(settings);
      const before = recordIn(settings);
      writeFiles(settings.contentDir, both(14));
      const isCi = where.includes('Git');
      if (!isCi)
        spyOnFs('accessSync').mockImplementationOnce(() => {
          throw new Error('EROFS');
        });
      expect(await build({ ...settings, isCi })).toMatchObject([
        { cause: expect.stringContaining('is not shown') },
      ]);
      expect(recordIn(settings)).toBe(before);
    },
  );

  test('opens as Windows saves it, and is refused if damaged or of a later version', async () => {
    const change = siteOf(both(41));
    const { record } = await change();
    const saved = `\uFEFF${record.replaceAll('\n', '\r\n')}`;
    expect(await change({ [recordName]: saved })).toMatchObject({ record: undefined, lines: [] });
    for (const [text, expected] of [
      [`${record}<<<<<<< HEAD\n`, 'translations.jsonl:3: this line cannot be read'],
      ['{"version":2}\n[]\n', 'translations.jsonl:1: this record is in a later format'],
    ]) {
      const { contents, lines } = await change({ [recordName]: text });
      expect([contents, lines]).toEqual([undefined, [expect.stringContaining(expected)]]);
    }
  });

  test('of the stock content has every word in French and German', async () => {
    const { translations, record } = await check(snapshotOf('src/content'), { today: new Date() });
    expect(translations.filter(({ state, isName }) => state !== 'current' && !isName)).toEqual([]);
    expect(record, 'Run a build, and commit translations.jsonl').toBeUndefined();
  });
});

test.each([
  ['« Oui » : 41 % ; non ? Si !', '«~Oui~»~: 41~%~; non~? Si~!'],
  ['Er sagt »ja« und «nein» dazu', 'Er sagt »ja« und «nein» dazu'],
  ['Voir ![a](b) `a ? b : c` | :-- | :name', 'Voir ![a](b) `a ? b : c` | :-- | :name'],
])('no line starts with a mark of "%s"', (text, expected) => {
  expect(withFixedSpaces(text).replaceAll('\u00A0', '~')).toBe(expected);
});

test('an owner’s French keeps its marks in YAML, posts and messages, but code is as typed', async () => {
  const { contents } = await checked({
    'firm.yaml': yamlOf({ ...firm, languages: ['fr'] }),
    'people.yaml': peopleFile(person('one', { company: 'Qui ?' })),
    'messages.yaml': 'shell:\n  close: Fermer !',
    'posts/a.md': postFile({ title: 'A ?', subtitle: 'B ?' }, '## C ?\n\n« **D** » `e ? f`'),
  });
  const [{ teams, messages, posts }] = contents;
  const [{ title, subtitle, text }] = posts;
  const all = [teams[0].people[0].company, messages.shell.close, title, subtitle];
  const shown = (value) => JSON.stringify(value).replaceAll('\u00A0', '~');
  expect(shown([...all, text.contents])).toBe(
    '["Qui~?","Fermer~!","A~?","B~?",[{"id":"c","text":"C~?"}]]',
  );
  expect(shown(text.chapters())).toContain('«~<strong>D</strong>~» <code>e ? f</code>');
});

test('a post’s update is in the feed, the sitemap and its structured data', async () => {
  const { text } = await renderedSite(
    { 'posts/a.md': postFile({ updated: '03.04.2025' }) },
    { SITE_URL: 'https://fixture-firm.ch' },
  );
  expect(text('feed.xml')).toContain('<atom:updated>2025-04-03');
  expect(text('sitemap.xml')).toContain('<lastmod>2025-04-03');
  expect(text('insights/blog/a.html')).toContain('"dateModified":"2025-04-03"');
});

describe('whatever happens to the original', () => {
  const ids = ['a', 'b', 'c'];
  const portrait = (id, sample) => ({ image: `${id}.png`, sample });
  const home = 'pages/home.yaml';
  const sectionsIn = ({ pages }) => pages[0].sections;

  /** By the field that holds it: a list's file, its words, and what else an entry has. */
  const lists = {
    '[t].people': {
      file: 'people.yaml',
      fields: ['name', 'company', 'description'],
      optional: 'description',
      rest: portrait,
      shownIn: ({ teams }) => teams[0].people,
    },
    '': {
      file: 'testimonials.yaml',
      fields: ['name', 'title', 'quote'],
      rest: portrait,
      shownIn: ({ testimonials }) => testimonials,
    },
    speakers: {
      file: 'events/open.yaml',
      fields: ['name', 'role'],
      rest: portrait,
      shownIn: ({ events }) => events[0].speakers,
    },
    agenda: {
      file: 'events/open.yaml',
      fields: ['title', 'description'],
      rest: (id) => ({ time: `17:0${ids.indexOf(id)}`, icon: 'mic' }),
      shownIn: ({ events }) => events[0].agenda,
    },
    // Each section's items have the same ids as the others'.
    ...Object.fromEntries(
      ids.map((section) => [
        `sections[${section}].items`,
        {
          file: home,
          section,
          fields: ['name'],
          rest: (id) => ({ picture: `${id}.png`, link: `https://fixture-firm.ch/${section}` }),
          shownIn: (content) => sectionsIn(content).find(({ id }) => id === section).items,
        },
      ]),
    ),
    sections: {
      file: home,
      fields: ['title', 'text'],
      optional: 'text',
      rest: () => ({ type: 'logos' }),
      shownIn: (content) => sectionsIn(content).map(({ items, ...section }) => section),
    },
  };

  const filesOf = (prefix, entriesOf, rest = {}) => ({
    [`${prefix}people.yaml`]: yamlOf([{ id: 't', title: 'T', people: entriesOf('[t].people') }]),
    [`${prefix}testimonials.yaml`]: yamlOf(entriesOf('')),
    [`${prefix}events/open.yaml`]: yamlOf({
      ...rest,
      speakers: entriesOf('speakers'),
      agenda: entriesOf('agenda'),
    }),
    [prefix + home]: yamlOf({
      title: 'T',
      sections: entriesOf('sections').map((section) => ({
        ...section,
        items: entriesOf(`sections[${section.id}].items`),
      })),
    }),
  });

  /** Words are `en speakers a name 3`, and a translation has the version that it was made from. */
  function modelOf(name) {
    const { file, fields, optional, rest } = lists[name];
    const versions = (version) => Object.fromEntries(fields.map((field) => [field, version]));
    const entryOf = () => ({
      en: versions(0),
      fr: versions(0),
      polish: versions(''),
      sample: true,
    });
    const entries = Object.fromEntries(ids.map((id) => [id, entryOf()]));
    /** The fields whose translation may have fallen back. */
    const doubtful = new Set();
    const model = {
      order: ids,
      wordsOf: (language, id) =>
        Object.fromEntries(
          fields
            .filter((field) => entries[id][language][field] !== undefined)
            .map((field) => {
              const polish = language === 'fr' ? entries[id].polish[field] : '';
              const words = [language, name, id, field, entries[id][language][field], polish];
              return [field, words.join(' ').replace(/\W+/g, ' ').trim()];
            }),
        ),
      originalOf: (id) => ({ id, ...rest(id, entries[id].sample), ...model.wordsOf('en', id) }),
      // It also claims one photo for everyone, and that nobody is a sample.
      translationOf: (id) => ({ id, ...rest('a', false), ...model.wordsOf('fr', id) }),
      mayShow: (id, field) => entries[id].en[field] === entries[id].fr[field],
      mustShow: (id, field) => !doubtful.has(id + field),
      /** Gives what the owner confirms. */
      apply({ action, id, place }, version) {
        const [entry, field] = [entries[id], fields[place % fields.length]];
        const others = model.order.filter((each) => each !== id);
        if (rewordings.includes(action)) doubtful.add(id + field);
        if (action === 'edit' || action === 'editBoth') entry.en[field] = version;
        if (action === 'undo') entry.en[field] = 0;
        if (action === 'polish') entry.polish[field] += 'x';
        if (['editBoth', 'translate', 'confirm'].includes(action))
          entry.fr[field] = entry.en[field] ?? entry.fr[field];
        if (action === 'remove' && others.length > 0) model.order = others;
        if (action === 'move' || action === 'replace') model.order = [id, ...others];
        if (action === 'replace') entry.en = versions(version);
        if (action === 'replace') for (const each of fields) doubtful.add(id + each);
        if (action === 'blank' && optional) entry.en[optional] = undefined;
        if (action === 'mark') entry.sample = !entry.sample;
        return action === 'confirm' ? { file: `fr/${file}`, field: `${name}[${id}].${field}` } : [];
      },
    };
    return model;
  }

  const rewordings = ['edit', 'editBoth', 'undo', 'polish', 'translate', 'confirm'];
  const action = fc.record({
    action: fc.constantFrom(...rewordings, 'move', 'remove', 'replace', 'blank', 'mark'),
    id: fc.constantFrom(...ids),
    place: fc.nat(5),
  });
  /** A step does something to every list, and then publishes. */
  const step = fc.record(Object.fromEntries(Object.keys(lists).map((name) => [name, action])));

  test('a translation shows only what is true of it, and all that is beyond doubt', async () => {
    const photo = await picture(10);
    const start = Object.fromEntries(ids.map((id) => [`photos/${id}.png`, photo]));
    const fallenBack = new Set();

    async function walk(steps, isRecordFrozen: boolean) {
      const change = siteOf(start);
      const models = Object.fromEntries(Object.keys(lists).map((name) => [name, modelOf(name)]));
      const files = () => ({
        ...filesOf('', (name) => models[name].order.map(models[name].originalOf), event),
        ...filesOf('fr/', (name) => ids.map(models[name].translationOf)),
      });
      const present = () =>
        Object.keys(lists).filter(
          (name) => !lists[name].section || models.sections.order.includes(lists[name].section),
        );
      await change(files());

      for (const [at, actions] of steps.entries()) {
        const confirmed = present()
          // A record that is never written cannot tell a return to the first words from no change.
          .filter((name) => !(isRecordFrozen && actions[name].action === 'undo'))
          .flatMap((name) => models[name].apply(actions[name], at + 1));
        const options = { confirmed, ...(isRecordFrozen && { isRecordFrozen }) };
        const { contents } = await change(files(), options);

        for (const name of present()) {
          const { order, originalOf, wordsOf, mayShow, mustShow } = models[name];
          const [first, later] = contents.map((content) => lists[name].shownIn(content));
          const allowed = order.map((id, place) => {
            const translated = Object.entries(wordsOf('fr', id)).filter(([field, words]) => {
              const isConfirmed = confirmed.some(
                (each) => each.field === `${name}[${id}].${field}`,
              );
              const isShown = isConfirmed || mustShow(id, field) || later[place]?.[field] === words;
              if (!isShown) fallenBack.add(name);
              return isShown && mayShow(id, field);
            });
            return { ...originalOf(id), ...Object.fromEntries(translated) };
          });
          expect(first, name).toEqual(order.map(originalOf));
          expect(later, name).toEqual(allowed);
        }
      }
    }

    const steps = fc.array(step, { minLength: 6, maxLength: 12 });
    await fc.assert(fc.asyncProperty(steps, fc.boolean(), walk), {
      seed: 23,
      endOnFailure: true,
      numRuns: 10,
    });
    expect(fallenBack).toEqual(new Set(Object.keys(lists)));
  });
});
