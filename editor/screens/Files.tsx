// The lists of what can be edited.
import { useState, type JSX, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { editFields } from '#domain/content/edit.ts';
import { shortDate } from '#domain/dates.ts';
import type { Entry } from '#domain/editor-api.ts';
import { call } from '../api.ts';
import { Question } from '../form/inputs.tsx';
import { editPath, kindOf, partsOf, singleKinds, titleOf } from '../kinds.ts';
import { useSite, type Site } from '../site.ts';
import { Badge, Button, Caption, Heading, Icon } from '../ui/controls.tsx';
import { AnswerForm, ask } from '../ui/overlays.tsx';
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

/** Swedes write dates as yyyy-mm-dd. */
const today = ({ firm }: Site): string =>
  new Date().toLocaleDateString('sv', { timeZone: firm?.timeZone });

interface Template {
  /** With * for the title. */
  name: string;
  fields: (title: string, site: Site) => object;
}

const templates = {
  post: {
    name: 'posts/*.md',
    fields: (title, site) => ({
      title,
      date: today(site),
      category: site.firm?.categories[0]?.key,
    }),
  },
  page: {
    name: 'pages/*.yaml',
    fields: (title) => ({ title, sections: [{ type: 'hero', title }] }),
  },
  event: {
    name: 'events/*.yaml',
    fields: (name, site) => ({
      name,
      date: today(site),
      starts: '17:00',
      ends: '19:00',
      timeZone: site.firm?.timeZone,
    }),
  },
  'text page': { name: 'pages/*.md', fields: (title) => ({ title }) },
} satisfies Record<string, Template>;

export function NewButton({
  noun,
  isMain,
}: {
  noun: keyof typeof templates;
  isMain?: boolean;
}): JSX.Element {
  const site = useSite();
  const [, navigate] = useLocation();
  async function create({ title = '' }): Promise<void> {
    const { name: pattern, fields }: Template = templates[noun];
    const name = pattern.replace('*', () => title.replace(/[/\\.]/g, ' '));
    const text = editFields(name, '', { path: [], set: fields(title.trim(), site) });
    navigate(editPath({ file: (await call('create', { name, text })).name }));
  }
  const form = (
    <AnswerForm action="Create" onAnswer={create}>
      <Question name="title" label="Title" help="Nobody sees it until you publish." />
    </AnswerForm>
  );
  return (
    <Button
      variant={isMain ? 'primary' : 'secondary'}
      onClick={() => ask(`New ${noun}`, () => form)}
    >
      <Icon name="plus" /> New {noun}
    </Button>
  );
}

/** The newest first, and those without a date by their addresses. */
const inOrder = (one: Entry, other: Entry): number =>
  (other.date ?? '').localeCompare(one.date ?? '') ||
  (one.path ?? '~').localeCompare(other.path ?? '~');

function Folder({
  folder,
  title,
  children,
}: {
  folder: string;
  title: string;
  children: ReactNode;
}): JSX.Element {
  const site = useSite();
  const [query, setQuery] = useState('');
  const all = site.files.filter(
    ({ name }) => kindOf(name)?.folder === folder && !partsOf(name).language,
  );
  const found = all.filter(({ name, title = '' }) =>
    `${title} ${name}`.toLowerCase().includes(query),
  );
  return (
    <div className={ui.page}>
      <Heading title={title}>
        <div className={ui.actions}>{children}</div>
      </Heading>
      {all.length > 10 && (
        <Question
          type="search"
          label="Find by title"
          required={false}
          onInput={(event) => setQuery(event.currentTarget.value.trim().toLowerCase())}
        />
      )}
      <ul className={ui.rows}>
        {found.sort(inOrder).map(({ name, title, date, path, isHeldBack }) => (
          <FileRow
            key={name}
            name={name}
            title={title}
            note={date && folder !== 'pages' ? shortDate(date) : path}
          >
            {isHeldBack && (
              <Badge>{date && date > today(site) ? 'Waits for its day' : 'Hidden'}</Badge>
            )}
          </FileRow>
        ))}
      </ul>
      {found.length === 0 && <p className={ui.muted}>There are none.</p>}
    </div>
  );
}

export const Posts = (): JSX.Element => (
  <Folder folder="posts" title="Posts">
    <NewButton noun="post" isMain />
  </Folder>
);

export const Pages = (): JSX.Element => (
  <Folder folder="pages" title="Pages">
    <NewButton noun="page" isMain />
    <NewButton noun="text page" />
  </Folder>
);

export const Events = (): JSX.Element => (
  <Folder folder="events" title="Events">
    <NewButton noun="event" isMain />
  </Folder>
);

export const Settings = (): JSX.Element => (
  <div className={ui.page}>
    <Heading title="Firm and site" />
    <ul className={ui.rows}>
      {[...singleKinds].map(([name, { description }]) => (
        <FileRow key={name} name={name} note={description} />
      ))}
    </ul>
  </div>
);
