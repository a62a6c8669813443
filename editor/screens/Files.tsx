// The lists of what can be edited.
import { useState, type JSX, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { editFields } from '#domain/content/edit.ts';
import { shortDate } from '#domain/dates.ts';
import { splitLanguage, type Entry, type Overview } from '#domain/editor-api.ts';
import { call } from '../api.ts';
import { Question, Search } from '../form/inputs.tsx';
import { editPath, kindOf, singleKinds, titleOf } from '../kinds.ts';
import { useSite } from '../site.ts';
import { Badge, Button, Caption, Heading, Icon } from '../ui/controls.tsx';
import { askForm } from '../ui/overlays.tsx';
import * as ui from '../ui/ui.css.ts';

interface RowProps {
  name: string;
  title?: string;
  note?: string;
  children?: ReactNode;
}

export function FileRow({ name, title, note, children }: RowProps): JSX.Element {
  const site = useSite();
  const change = site.changes.find((each) => each.name === name && (each.isMine || !each.by));
  return (
    <li>
      <Link className={ui.line} to={editPath({ file: name })}>
        <Caption title={title ?? titleOf(name, site)} note={note} />
        {children}
        {change && <Badge>Draft</Badge>}
        <Icon name="chevron-right" />
      </Link>
    </li>
  );
}

/** A new file's name, with * for its title, and its first fields. */
type Template = (title: string, site: Overview) => [name: string, fields: object];

const templates = {
  post: (title, { today, firm }) => [
    'posts/*.md',
    { title, date: today, category: firm?.categories[0]?.key },
  ],
  page: (title) => ['pages/*.yaml', { title, sections: [{ type: 'hero', title }] }],
  'text page': (title) => ['pages/*.md', { title }],
  event: (name, { today, firm }) => [
    'events/*.yaml',
    { name, date: today, starts: '17:00', ends: '19:00', timeZone: firm?.timeZone },
  ],
} satisfies Record<string, Template>;

type NewProps = { noun: keyof typeof templates; isMain?: boolean };

export function NewButton({ noun, isMain }: NewProps): JSX.Element {
  const site = useSite();
  const [, navigate] = useLocation();
  async function create({ title = '' }): Promise<void> {
    const [pattern, fields] = templates[noun](title.trim(), site);
    const name = pattern.replace('*', () => title.replace(/[/\\.]/g, ' '));
    const text = editFields(name, '', { path: [], set: fields });
    navigate(editPath({ file: (await call('create', { name, text })).name }));
  }
  const question = <Question name="title" label="Title" help="Nobody sees it until you publish." />;
  return (
    <Button
      variant={isMain ? 'primary' : 'secondary'}
      onClick={() => askForm({ title: `New ${noun}`, action: 'Create' }, question, create)}
    >
      <Icon name="plus" /> New {noun}
    </Button>
  );
}

/** The newest first, and those without a date by their addresses. */
const inOrder = (one: Entry, other: Entry): number =>
  (other.date ?? '').localeCompare(one.date ?? '') ||
  (one.path ?? '~').localeCompare(other.path ?? '~');

function Folder({ title, nouns }: { title: string; nouns: NewProps['noun'][] }): JSX.Element {
  const site = useSite();
  const folder = title.toLowerCase();
  const [query, setQuery] = useState('');
  const all = site.files.filter(
    ({ name }) => kindOf(name)?.folder === folder && !splitLanguage(name).language,
  );
  const found = all.filter(({ name, title = '' }) =>
    `${title} ${name}`.toLowerCase().includes(query),
  );
  return (
    <>
      <Heading title={title}>
        <div className={ui.actions}>
          {nouns.map((noun, index) => (
            <NewButton key={noun} noun={noun} isMain={index === 0} />
          ))}
        </div>
      </Heading>
      {all.length > 10 && <Search label="Find by title" onSearch={setQuery} />}
      <ul className={ui.rows}>
        {found.sort(inOrder).map(({ name, title, date, path, isHeldBack }) => (
          <FileRow
            key={name}
            name={name}
            title={title}
            note={
              date && folder !== 'pages' ? `${shortDate(date)} · ${path?.split('/').at(-1)}` : path
            }
          >
            {isHeldBack && (
              <Badge>{date && date > site.today ? 'Waits for its day' : 'Held back'}</Badge>
            )}
          </FileRow>
        ))}
      </ul>
      {found.length === 0 && <p className={ui.muted}>There are none.</p>}
    </>
  );
}

export const Posts = (): JSX.Element => <Folder title="Posts" nouns={['post']} />;

export const Pages = (): JSX.Element => <Folder title="Pages" nouns={['page', 'text page']} />;

export const Events = (): JSX.Element => <Folder title="Events" nouns={['event']} />;

export const Settings = (): JSX.Element => (
  <>
    <Heading title="Firm and site" />
    <ul className={ui.rows}>
      {[...singleKinds].map(([name, { description }]) => (
        <FileRow key={name} name={name} note={description} />
      ))}
    </ul>
  </>
);
