// The check's findings, in an owner's words.
import type { JSX } from 'react';
import { Link } from 'wouter';
import type { Problem } from '#domain/content/problem.ts';
import { nodeOf } from '#domain/content/words.ts';
import { wordsOf, type Schema } from '../form/schema.ts';
import { editPath, kindOf, titleOf } from '../kinds.ts';
import { useSite } from '../site.ts';
import { Caption, Icon } from './controls.tsx';
import * as ui from './ui.css.ts';

const sentence = (clause: string): string =>
  `${clause.replace(/^[a-z]/, (first) => first.toUpperCase())}.`;

/** The label of the first field with this key, at any depth. */
function labelIn({ properties = {}, items, oneOf = [] }: Schema, key: string): string | undefined {
  if (Object.hasOwn(properties, key)) return properties[key]?.title ?? wordsOf(key);
  const inner = [...Object.values(properties), ...oneOf, ...(items ? [items] : [])];
  return inner.map((each) => labelIn(each, key)).find(Boolean);
}

/** With labels for the keys, which a form does not show. */
export function wordingOf({ file, field = '', cause, cure }: Problem, label?: string): string {
  const kind = kindOf(file);
  const labelOf = (key: string): string | undefined => kind && labelIn(nodeOf(kind.schema), key);
  const [, last = ''] = /([^.[\]]+)(\[\d+\])*$/.exec(field) ?? [];
  const name = label ?? labelOf(last) ?? (wordsOf(last) || 'This');
  const said = field && cause.startsWith(`${field} `) ? name + cause.slice(field.length) : cause;
  const remedy = cure?.replace(/`(\w+)[^`]*`/g, (code, key) =>
    labelOf(key) ? `“${labelOf(key)}”` : code,
  );
  return remedy ? `${sentence(said)} ${sentence(remedy)}` : sentence(said);
}

export function ProblemLine({ problem, title }: { problem: Problem; title?: string }): JSX.Element {
  const said = wordingOf(problem);
  const words = title ? (
    <Caption title={title} note={said} />
  ) : (
    <span className={ui.grow}>{said}</span>
  );
  if (!kindOf(problem.file)) return <div className={ui.line}>{words}</div>;
  return (
    <Link className={ui.line} to={editPath(problem)}>
      {words}
      <Icon name="chevron-right" />
    </Link>
  );
}

/** Each leads to its field. */
export function Problems({ problems }: { problems: Problem[] }): JSX.Element {
  const site = useSite();
  return (
    <ul className={ui.rows}>
      {problems.map((problem, index) => (
        <li key={index}>
          <ProblemLine problem={problem} title={titleOf(problem.file, site)} />
        </li>
      ))}
    </ul>
  );
}
