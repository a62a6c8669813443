// Words beside those that they stand in for: a translation, or the interface's wording.
import { useState, type JSX } from 'react';
import { nameOf, readBody } from '#domain/content/edit.ts';
import { fieldName } from '#domain/content/problem.ts';
import type { Translation } from '#domain/content/translation.ts';
import { idOf, isText, isWords, nodeOf, wordsIn } from '#domain/content/words.ts';
import type { Kind } from '../kinds.ts';
import { counted } from '../ui/controls.tsx';
import * as ui from '../ui/ui.css.ts';
import * as styles from './form.css.ts';
import { Search } from './inputs.tsx';
import { asTyped, groupOf, newId, valueAt, variantOf, wordsOf } from './schema.ts';
import type { OnEdit, Path, Schema } from './schema.ts';
import { StaleNotice } from './StaleNotice.tsx';
import { Body, Value, type ValueProps } from './values.tsx';

/** The file that is edited. */
interface Props {
  value: unknown;
  lang?: string;
  edit: OnEdit;
}

interface PairProps extends Props, Pick<ValueProps, 'path' | 'field' | 'label'> {
  words: string | string[];
  control?: Schema['control'];
}

const Pair = ({ words, control, value, edit, ...props }: PairProps): JSX.Element => (
  <Value
    {...props}
    schema={Array.isArray(words) ? { items: {} } : { control }}
    original={[words].flat().join('\n')}
    value={valueAt(value, props.path)}
    onChange={(set) => edit({ path: props.path, set })}
  />
);

/** Where a translation has a field of its original. An entry that it lacks will come last. */
function ownPath([step, ...rest]: Path, original: unknown, own: unknown): Path {
  if (step === undefined) return [];
  const inner = valueAt(original, [step]);
  const list = Array.isArray(own) ? own : [];
  const found = list.findIndex((entry) => idOf(entry) === idOf(inner));
  const at = typeof step === 'string' ? step : found < 0 ? list.length : found;
  return [at, ...ownPath(rest, inner, valueAt(own, [at]))];
}

/** A field's control, and the names of all that leads to it. */
function describe(
  [step, ...rest]: Path,
  given: Schema,
  value: unknown,
): [Schema['control'], ...string[]] {
  if (step === undefined) return [given.control];
  const { items, properties, additionalProperties } = variantOf(given, value);
  const schema = items ?? properties?.[step] ?? (additionalProperties || {});
  const inner = valueAt(value, [step]);
  const [control, ...labels] = describe(rest, schema, inner);
  if (schema.items && rest.length > 0) return [control, ...labels];
  return [control, items ? nameOf(inner) : (schema.title ?? wordsOf(String(step))), ...labels];
}

interface TranslationProps extends Props {
  kind: Kind;
  original: unknown;
  stale: Translation[];
}

export function TranslatedFields(props: TranslationProps & { editOriginal: OnEdit }): JSX.Element {
  const { kind, original, stale, editOriginal, ...own } = props;
  const rows = wordsIn(kind.schema, original).map(({ field, path, words }) => {
    const [control, ...labels] = describe(path, nodeOf(kind.schema), original);
    const heading = labels.slice(0, -1).join(' › ');
    return { path, heading, pair: { field, words, control, label: labels.at(-1) } };
  });

  /** Gives the translation the entries that lead to a field, and the original ids for them. */
  function addEntries(path: Path): void {
    const inTranslation = ownPath(path, original, own.value);
    for (const [depth, step] of inTranslation.entries()) {
      const [at, atOriginal] = [inTranslation.slice(0, depth + 1), path.slice(0, depth + 1)];
      if (typeof step === 'string' || valueAt(own.value, at)) continue;
      const source = valueAt(original, atOriginal);
      const id = idOf(source) ?? newId();
      if (!idOf(source)) editOriginal({ path: [...atOriginal, 'id'], set: id });
      const entry = typeof source === 'string' || 'key' in groupOf(source) ? { key: id } : { id };
      own.edit(step > 0 ? { path: at, insert: entry } : { path: at.slice(0, -1), set: [entry] });
    }
  }

  const shown = rows.map(({ path, heading, pair }, index) => {
    const translation = stale.find(({ field }) => field === pair.field);
    const edit: OnEdit = (change) => {
      addEntries(path);
      own.edit(change);
    };
    return (
      <div key={String(path)} className={ui.stack.m}>
        {heading && heading !== rows[index - 1]?.heading && (
          <h2 className={styles.pairHeading}>{heading}</h2>
        )}
        <Pair {...own} {...pair} path={ownPath(path, original, own.value)} edit={edit} />
        {translation && <StaleNotice translation={translation} />}
      </div>
    );
  });
  return <>{shown}</>;
}

export function TranslatedText(props: TranslationProps & { originalText: string }): JSX.Element {
  const { kind, original, stale, originalText, ...own } = props;
  const schema = nodeOf(kind.schema);
  const keysIn = (fields: unknown): string[] =>
    Object.keys(asTyped(schema, kind, fields).properties ?? {});
  const [originalKeys, ownKeys] = [keysIn(original), keysIn(own.value)];
  const pairs = Object.entries(schema.properties ?? {}).map(([name, field], index) => {
    const words = groupOf(original)[originalKeys[index] ?? name];
    const isShown = kind.markdown?.translated.includes(name) && isWords(field) && !field.isRare;
    if (!isShown || !isText(words)) return null;
    const pair = { words, control: field.control, label: field.title ?? wordsOf(name) };
    return <Pair key={name} {...own} {...pair} path={[ownKeys[index] ?? name]} />;
  });
  return (
    <>
      {stale[0] && <StaleNotice translation={stale[0]} />}
      {pairs}
      <Body original={readBody(originalText)} lang={own.lang} />
    </>
  );
}

const messagesIn = (value: unknown, path: Path = []): Pick<PairProps, 'path' | 'words'>[] =>
  isText(value)
    ? [{ path, words: value }]
    : Object.entries(groupOf(value)).flatMap(([key, inner]) => messagesIn(inner, [...path, key]));

const mostShown = 40;

/** There are too many messages to list, so it shows the reworded ones and those searched for. */
export function Wording({ stock, ...own }: Props & { stock: unknown }): JSX.Element {
  const [query, setQuery] = useState('');
  // One that is emptied stays in view, to be typed anew.
  const [touched] = useState(() => new Set<string>());
  for (const { path } of messagesIn(own.value)) touched.add(fieldName(path));
  const found = messagesIn(stock).filter(({ path, words }) => {
    const both = String([words, valueAt(own.value, path)]).toLowerCase();
    return query ? both.includes(query) : touched.has(fieldName(path));
  });
  return (
    <>
      <Search
        label="Find the words that you want to change"
        help="Type them as you see them on the site. Keep any {braces}: the site fills them in."
        onSearch={setQuery}
      />
      <output className={ui.muted}>
        {counted(found.length, 'text')} {query ? 'found' : 'reworded so far'}.
        {found.length > mostShown && query && ' Type more to narrow them down.'}
      </output>
      {found.slice(0, query ? mostShown : undefined).map((message) => {
        const label = message.path.map((key) => wordsOf(String(key))).join(' › ');
        return <Pair key={fieldName(message.path)} {...own} {...message} label={label} />;
      })}
    </>
  );
}
