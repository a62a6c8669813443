// Words beside those that they stand in for: a translation, or the interface's wording.
import { useContext, useState, type JSX } from 'react';
import { Link } from 'wouter';
import { readBody, withBody } from '#domain/content/edit.ts';
import type { Translation } from '#domain/content/translation.ts';
import { idOf, isText, isWords, nodeOf, wordsIn } from '#domain/content/words.ts';
import { useStore } from '#ui/store.ts';
import { editPath, type Kind } from '../kinds.ts';
import { Markdown } from '../markdown/Markdown.tsx';
import { confirmed, isAmong, toggleConfirmed } from '../translations.ts';
import { Button, counted, Notice } from '../ui/controls.tsx';
import { Diff } from '../ui/Diff.tsx';
import * as ui from '../ui/ui.css.ts';
import { Input, Lines, nameOf, ProblemsContext, type Editor } from './Field.tsx';
import * as styles from './form.css.ts';
import { Labelled, Question, Tick } from './inputs.tsx';
import {
  asTyped,
  fieldId,
  fieldName,
  groupOf,
  isWithin,
  newId,
  valueAt,
  variantOf,
  wordsOf,
  type Path,
  type Schema,
} from './schema.ts';

export function StaleNotice({
  translation,
  title,
}: {
  translation: Translation;
  title?: string;
}): JSX.Element {
  return (
    <Notice>
      {title ? (
        <Link to={editPath(translation)}>Read or update {title}</Link>
      ) : (
        <p>The original has changed, so visitors see it in place of this translation.</p>
      )}
      <Diff {...translation.change} />
      <Tick
        checked={isAmong(useStore(confirmed), translation)}
        onChange={() => toggleConfirmed(translation)}
      >
        {title ? 'Still right' : 'This translation is right now'}
      </Tick>
    </Notice>
  );
}

interface PairProps {
  label: string;
  /** Names it among the original's fields, and `path` finds it in the file that is edited. */
  field: string;
  path: Path;
  original: string | string[];
  value: unknown;
  schema?: Schema;
  lang?: string;
  stale?: Translation;
  onChange: (words?: string | string[]) => void;
}

function Pair({
  label,
  field,
  path,
  original,
  value,
  schema = {},
  lang,
  stale,
  onChange,
}: PairProps): JSX.Element {
  const id = fieldId(field);
  const problems = useContext(ProblemsContext).filter((problem) =>
    isWithin(problem, fieldName(path)),
  );
  return (
    <Labelled id={id} label={label} problems={problems}>
      <div className={styles.pair}>
        <p className={styles.original}>{[original].flat().join('\n')}</p>
        {Array.isArray(original) ? (
          <Lines id={id} lang={lang} value={value} onChange={onChange} />
        ) : (
          <Input
            id={id}
            lang={lang}
            schema={schema}
            value={typeof value === 'string' ? value : ''}
            onChange={(words) => onChange(words || undefined)}
          />
        )}
      </div>
      {stale && <StaleNotice translation={stale} />}
    </Labelled>
  );
}

/** Where a translation has a field of its original. An entry that it lacks will come last. */
function ownPath([step, ...rest]: Path, original: unknown, own: unknown): Path {
  if (step === undefined) return [];
  const inner = valueAt(original, [step]);
  const list = Array.isArray(own) ? own : [];
  const found = list.findIndex((entry) => idOf(entry) === idOf(inner));
  const at = typeof step === 'string' ? step : found < 0 ? list.length : found;
  return [at, ...ownPath(rest, inner, valueAt(own, [at]))];
}

/** A field's schema, and the names of all that leads to it. */
function describe(
  [step, ...rest]: Path,
  given: Schema,
  value: unknown,
): { schema: Schema; labels: string[] } {
  if (step === undefined) return { schema: given, labels: [] };
  const { items, properties, additionalProperties } = variantOf(given, value);
  const schema = items ?? properties?.[step] ?? (additionalProperties || {});
  const inner = valueAt(value, [step]);
  const found = describe(rest, schema, inner);
  if (schema.items && rest.length > 0) return found;
  const label = items ? nameOf(inner) : (schema.title ?? wordsOf(String(step)));
  return { ...found, labels: [label, ...found.labels] };
}

interface TranslationProps {
  kind: Kind;
  language: string;
  original: unknown;
  value: unknown;
  stale: Translation[];
  edit: Editor;
  editOriginal: Editor;
}

export function TranslatedFields({
  kind,
  language,
  original,
  value,
  stale,
  edit,
  editOriginal,
}: TranslationProps): JSX.Element {
  const schema = nodeOf(kind.schema);
  const rows = wordsIn(kind.schema, original).map((words) => {
    const { labels, ...described } = describe(words.path, schema, original);
    return {
      ...words,
      ...described,
      label: labels.at(-1) ?? '',
      heading: labels.slice(0, -1).join(' › '),
    };
  });

  function write(path: Path, set?: string | string[]): void {
    const own = ownPath(path, original, value);
    for (const [depth, step] of own.entries()) {
      const at = own.slice(0, depth + 1);
      if (typeof step === 'string' || valueAt(value, at)) continue;
      const source = valueAt(original, path.slice(0, depth + 1));
      const isKeyed = typeof source === 'string' || 'key' in groupOf(source);
      const id = idOf(source) ?? newId();
      if (!idOf(source)) editOriginal({ path: [...path.slice(0, depth + 1), 'id'], set: id });
      const entry = { [isKeyed ? 'key' : 'id']: id };
      edit(step > 0 ? { path: at, insert: entry } : { path: at.slice(0, -1), set: [entry] });
    }
    edit({ path: own, set });
  }

  return (
    <>
      {rows.map(({ field, path, words, heading, ...rest }, index) => {
        const own = ownPath(path, original, value);
        return (
          <div key={String(path)} className={ui.stack.m}>
            {heading && heading !== rows[index - 1]?.heading && (
              <h2 className={styles.pairHeading}>{heading}</h2>
            )}
            <Pair
              {...rest}
              path={own}
              field={field}
              original={words}
              value={valueAt(value, own)}
              lang={language}
              stale={stale.find((each) => each.field === field)}
              onChange={(set) => write(path, set)}
            />
          </div>
        );
      })}
    </>
  );
}

type TextProps = TranslationProps &
  Record<'originalText' | 'text', string> & { change: (text: string) => void };

export function TranslatedText({
  kind,
  language,
  original,
  value,
  stale,
  edit,
  originalText,
  text,
  change,
}: TextProps): JSX.Element {
  const schema = nodeOf(kind.schema);
  const keysIn = (fields: unknown): string[] =>
    Object.keys(asTyped(schema, kind, fields).properties ?? {});
  const [originalKeys, ownKeys] = [keysIn(original), keysIn(value)];
  const id = fieldId('body');
  const problems = useContext(ProblemsContext).filter(({ field }) => !field);
  const body = readBody(originalText);
  return (
    <>
      {stale[0] && <StaleNotice translation={stale[0]} />}
      {Object.entries(schema.properties ?? {}).map(([name, field], index) => {
        const words = groupOf(original)[originalKeys[index] ?? name];
        const path = [ownKeys[index] ?? name];
        const isShown = kind.markdown?.translated.includes(name) && isWords(field) && !field.isRare;
        return (
          isShown &&
          isText(words) && (
            <Pair
              key={name}
              label={field.title ?? wordsOf(name)}
              field={fieldName(path)}
              path={path}
              schema={field}
              original={words}
              value={valueAt(value, path)}
              lang={language}
              onChange={(set) => edit({ path, set })}
            />
          )
        );
      })}
      <Labelled id={id} label="Text" problems={problems}>
        <div className={styles.pair}>
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
          <p className={styles.original} tabIndex={0}>
            {body}
          </p>
          <div className={ui.stack.s}>
            {!readBody(text) && (
              <Button onClick={() => change(withBody(text, body))}>
                Start from a copy of the original
              </Button>
            )}
            <Markdown
              id={id}
              lang={language}
              isArticle
              value={readBody(text)}
              onChange={(typed) => change(withBody(text, typed))}
            />
          </div>
        </div>
      </Labelled>
    </>
  );
}

const messagesIn = (value: unknown, path: Path = []): { path: Path; words: string | string[] }[] =>
  isText(value)
    ? [{ path, words: value }]
    : Object.entries(groupOf(value)).flatMap(([key, inner]) => messagesIn(inner, [...path, key]));

const mostShown = 40;

interface WordingProps {
  stock: unknown;
  value: unknown;
  language?: string;
  edit: Editor;
}

/** There are too many messages to list, so it shows the reworded ones and those searched for. */
export function Wording({ stock, value, language, edit }: WordingProps): JSX.Element {
  const [query, setQuery] = useState('');
  // One that is emptied stays in view, to be typed anew.
  const [touched] = useState(() => new Set<string>());
  for (const { path } of messagesIn(value)) touched.add(fieldName(path));
  const found = messagesIn(stock).filter(({ path, words }) =>
    query
      ? String([words, valueAt(value, path)])
          .toLowerCase()
          .includes(query)
      : touched.has(fieldName(path)),
  );
  return (
    <>
      <Question
        type="search"
        label="Find the words that you want to change"
        help="Type them as you see them on the site. Keep any {braces}: the site fills them in."
        required={false}
        onInput={(event) => setQuery(event.currentTarget.value.trim().toLowerCase())}
      />
      <output className={ui.muted}>
        {counted(found.length, 'text')} {query ? 'found' : 'reworded so far'}.
        {found.length > mostShown && query && ' Type more to narrow them down.'}
      </output>
      {found.slice(0, query ? mostShown : undefined).map(({ path, words }) => (
        <Pair
          key={fieldName(path)}
          field={fieldName(path)}
          label={path.map((key) => wordsOf(String(key))).join(' › ')}
          path={path}
          original={words}
          value={valueAt(value, path)}
          lang={language}
          onChange={(set) => edit({ path, set })}
        />
      ))}
    </>
  );
}
