// The check's findings, in an owner's words.
import type { JSX } from 'react';
import { Link } from 'wouter';
import { isError, type Problem } from '#domain/content/problem.ts';
import { nodeOf } from '#domain/content/words.ts';
import type { LocatedProblem } from '#domain/editor-api.ts';
import { wordsOf, type Schema } from '../form/schema.ts';
import { editPath, kindOf, singleKinds, titleOf } from '../kinds.ts';
import { useSite } from '../site.ts';
import { Caption, Icon } from './controls.tsx';
import * as ui from './ui.css.ts';

/** The check speaks to those who edit files and run commands. */
const editorWords: [RegExp, string][] = [
  [/run `plumbline check --confirm FILE`/, 'tick that it is up to date'],
  [
    /(say so in the editor or )?(delete its "Machine-made|write "reviewed: true").*/,
    'press “It has been read”',
  ],
  [/delete it and sample\.jws/, 'remove the sample'],
  [/remove (?=`\w+: true`)/, 'untick '],
  [/add (?=`\w+: true`)/, 'tick '],
  [/add (?=`)/, 'fill in '],
];

const sentence = (clause: string): string =>
  `${clause}.`
    .replace(/^[a-z]/, (first) => first.toUpperCase())
    .replace(/"([^"]*)"/g, '“$1”')
    .replace(/\b\w+\.yaml\b/g, (name) =>
      singleKinds.has(name) ? `“${kindOf(name)?.title}”` : name,
    );

/** The schemas that a field such as `sections[2].title` may have, one for each type of section. */
function schemasAt(root: Schema, field: string): Schema[] {
  let found = [root];
  for (const key of field.match(/\[\d+\]|[^.[]+/g) ?? [])
    found = found.flatMap<Schema>(({ items, properties }) =>
      key.startsWith('[') ? (items?.oneOf ?? items ?? []) : (properties?.[key] ?? []),
    );
  return found;
}

/** With labels for the keys, which a form does not show. */
export function wordingOf({ file, field = '', cause, cure }: Problem, label?: string): string {
  const kind = kindOf(file);
  const [, group = '', last = ''] = /^(.*?)([^.[\]]+)(\[\d+\])*$/.exec(field) ?? [];
  /** Of the field, or of one beside or within it. */
  function labelOf(key: string): string | undefined {
    const places = [group + key, `${field}.${key}`];
    const [schema] = kind ? places.flatMap((each) => schemasAt(nodeOf(kind.schema), each)) : [];
    return schema && (schema.title ?? wordsOf(key));
  }
  const name = label ?? labelOf(last) ?? (wordsOf(last) || 'This');
  const said = field && cause.startsWith(`${field} `) ? name + cause.slice(field.length) : cause;
  if (!cure) return sentence(said);
  const remedy = editorWords
    .reduce((text, [pattern, words]) => text.replace(pattern, words), cure)
    .replace(/`(\w+)[^`]*`/g, (code, key) => (labelOf(key) ? `“${labelOf(key)}”` : code));
  return `${sentence(said)} ${sentence(remedy)}`;
}

/** A field that is only waiting to be filled in is none. */
export const isMistake = (problem: Problem): boolean =>
  isError(problem) && !/^\S+ is (missing|empty)$/.test(problem.cause);

export const isOfAttestations = ({ file }: Problem): boolean => file.startsWith('attestations/');

interface Props {
  problems: LocatedProblem[];
  /** Under a heading that names the file, unless there are many of its kind. */
  isChecklist?: boolean;
}

/** Each leads to its field. */
export function Problems({ problems, isChecklist }: Props): JSX.Element {
  const site = useSite();
  function line(problem: LocatedProblem): JSX.Element {
    const { file, within = [] } = problem;
    const isNamed = isChecklist && (singleKinds.has(file) || !kindOf(file));
    const title = (isNamed ? within : [titleOf(file, site), ...within]).join(' › ');
    const said = wordingOf(problem);
    const words = title ? (
      <Caption title={title} note={said} />
    ) : (
      <span className={ui.grow}>{said}</span>
    );
    const to = isOfAttestations(problem) ? '/attestations' : kindOf(file) && editPath(problem);
    if (!to) return <div className={ui.line}>{words}</div>;
    return (
      <Link className={ui.line} to={to}>
        {words}
        <Icon name="chevron-right" />
      </Link>
    );
  }
  return (
    <ul className={isChecklist ? ui.plumb : ui.rows}>
      {problems.map((problem, index) => (
        <li key={index}>{line(problem)}</li>
      ))}
    </ul>
  );
}
