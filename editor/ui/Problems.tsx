// The check's findings, in an owner's words.
import type { JSX } from 'react';
import { Link } from 'wouter';
import type { Problem } from '#domain/content/problem.ts';
import { wordsOf } from '../form/schema.ts';
import { editPath, kindOf, titleOf } from '../kinds.ts';
import { useSite } from '../site.ts';
import { Caption, Icon } from './controls.tsx';
import * as ui from './ui.css.ts';

const sentence = (clause: string): string =>
  `${clause.replace(/^[a-z]/, (first) => first.toUpperCase())}.`;

/** Without the keys and the file syntax, which a form does not show. */
export function wordingOf({ field = '', cause, cure = '' }: Problem, label?: string): string {
  const name = label ?? wordsOf(/([^.[\]]+)(\[\d+\])*$/.exec(field)?.[1] ?? '');
  const said = field && cause.startsWith(`${field} `) ? name + cause.slice(field.length) : cause;
  return sentence(said) + (cure && !cure.includes('`') ? ` ${sentence(cure)}` : '');
}

export function ProblemLine({ problem, title }: { problem: Problem; title?: string }): JSX.Element {
  const words = <Caption title={title} note={wordingOf(problem)} />;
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
