import { useEffect, useRef, useState, type JSX } from 'react';
import { riskKeys } from '#domain/risk.ts';
import { scoreText } from '#domain/assessment.ts';
import { legalFragment, resultFragment, riskFragment } from '#domain/self-assessment/fragment.ts';
import { decodeSystem } from '#domain/self-assessment/link.ts';
import type { SelfAssessment } from '#domain/self-assessment/result.ts';
import type { Messages } from '#messages/wording.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { actions, card } from '#ui/layout.css.ts';
import { Link } from '#ui/Link.tsx';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted, note, visuallyHidden } from '#ui/text.css.ts';
import { focusView } from '../focus-view.ts';
import * as styles from './PastResults.css.ts';
import { question } from './Questions.css.ts';
import { more, name as nameStyle } from './result/result.css.ts';
import { deleteResult, hasAnswers, save, useSaved, type PastResult, type Saved } from './saved.ts';
import { useAssessments } from './use-assessments.tsx';

type Entry = PastResult & SelfAssessment;

/** A name, and its value if the result has one. */
type Line = [name: string, value: string | undefined];

const classOf = ({ legal }: Entry): string | undefined =>
  legal && [legal.warning?.title, legal.title, ...legal.tags].filter(Boolean).join(' · ');

function headlinesOf(t: Messages, entry: Entry): Line[] {
  const worst = entry.risk?.result?.view.worst;
  const scored = worst && `${t.risk.levels[worst.level]} ${scoreText(worst)}`;
  return [
    [t.questions.past.legalClass, classOf(entry)],
    [t.results.worst, entry.risk && (scored ?? t.results.notEnoughInformation)],
  ];
}

function figuresOf(t: Messages, entry: Entry): Line[] {
  const view = entry.risk?.result?.view;
  return [
    [t.aiAct.result.roles, entry.legal?.roles.map(({ title }) => title).join(', ')],
    ...headlinesOf(t, entry),
    [t.results.overall, view && `${view.overall.text}/10`],
    ...riskKeys.map((key): Line => {
      const dimension = view?.dimensions.find((each) => each.key === key);
      return [t.results.plan.shortNames[key], dimension && scoreText(dimension)];
    }),
  ];
}

const answersOf = ({ legal, risk }: Entry): Line[] =>
  [legal, risk]
    .flatMap((result) => result?.answers ?? [])
    .map(({ question: text, chosen }) => [text, chosen.join('; ')]);

/** The figures of both, then the answers in which they differ. */
function Comparison({ entry, latest }: { entry: Entry; latest: Entry }): JSX.Element {
  const t = useMessages();
  const words = t.questions.past;
  const later = new Map([...figuresOf(t, latest), ...answersOf(latest)]);
  const rows = [
    ...figuresOf(t, entry).filter(([name, value]) => value ?? later.get(name)),
    ...answersOf(entry).filter(([name, value]) => later.has(name) && later.get(name) !== value),
  ];
  return (
    <table className={styles.comparison}>
      <thead>
        <tr>
          <th scope="col">
            <span className={visuallyHidden}>{words.compared}</span>
          </th>
          <th scope="col">{words.thisOne}</th>
          <th scope="col">{words.latest}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, value]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{value || '–'}</td>
            <td>{later.get(name) === value ? value : <b>{later.get(name) || '–'}</b>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ItemProps {
  entry: Entry;
  latest: Entry;
  id: string;
  onDelete: () => void;
}

function Item({ entry, latest, id, onDelete }: ItemProps): JSX.Element {
  const t = useMessages();
  const words = t.questions.past;
  const { code, name, savedAt } = entry;
  const format = { dateStyle: 'medium', timeStyle: 'short' } as const;
  const date = savedAt && new Date(savedAt).toLocaleString(t.language.locale, format);
  return (
    <li className={styles.item}>
      <div className={styles.heading}>
        <h3 id={id} className={nameStyle}>
          <Link to={resultFragment(code)}>
            <bdi>{name || words.unnamed}</bdi>
          </Link>
        </h3>
        <Button variant="quiet" aria-describedby={id} onClick={onDelete}>
          {words.delete}
        </Button>
      </div>
      <p className={note}>{[date, entry === latest && words.latest].filter(Boolean).join(' · ')}</p>
      <dl className={styles.headlines}>
        {headlinesOf(t, entry)
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label}>
              <dt className={note}>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {entry !== latest && (
        <details>
          <summary className={more} aria-describedby={id}>
            {words.compare}
          </summary>
          <Comparison entry={entry} latest={latest} />
        </details>
      )}
    </li>
  );
}

export function PastResults(): JSX.Element {
  const t = useMessages();
  const words = t.questions.past;
  const before = useSaved();
  const { results } = before;
  const [deleted, setDeleted] = useState<{ result: PastResult; index: number; before: Saved }>();
  const systems = results.flatMap(({ code }) => decodeSystem(code).system ?? []);
  const { assessments, standIn } = useAssessments(systems);
  const entries = assessments.flatMap((each, index) =>
    each ? { ...results[index], ...each } : [],
  );
  const [latest] = entries;
  const root = useRef<HTMLElement>(null);

  // A deleted entry takes the focused button with it, as an undo does.
  useEffect(() => focusView(root.current, deleted ? 'button' : 'h2', 'nearest'), [deleted]);

  function remove(index: number): void {
    const [result, system] = [results[index], systems[index]];
    if (!result || !system) return;
    save((saved) => deleteResult(saved, system));
    setDeleted({ result, index, before });
  }

  function undo({ result, index, before: { draft, cleared } }: NonNullable<typeof deleted>): void {
    save((saved) => ({
      // Answers in progress may have gone with it.
      draft: hasAnswers(saved.draft) ? saved.draft : draft,
      cleared: saved.cleared ?? cleared,
      results: [...saved.results.slice(0, index), result, ...saved.results.slice(index)],
    }));
    setDeleted(undefined);
  }

  return (
    <section ref={root} className={card}>
      <h2 className={question}>{words.title}</h2>
      {deleted && (
        <Notice role="alert" isCalm>
          <p>{words.deleted}</p>
          <Button variant="quiet" onClick={() => undo(deleted)}>
            {words.undo}
          </Button>
        </Notice>
      )}
      {results.length === 0 && <p className={muted}>{words.none}</p>}
      {entries.length < results.length && standIn}
      {latest && entries.length === results.length && (
        <ul>
          {entries.map((entry, index) => (
            <Item
              key={entry.code}
              id={`result-${index}`}
              entry={entry}
              latest={latest}
              onDelete={() => remove(index)}
            />
          ))}
        </ul>
      )}
      <div className={actions}>
        <ButtonLink to={legalFragment}>{t.aiAct.title}</ButtonLink>
        <ButtonLink variant="secondary" to={riskFragment}>
          {t.questions.other.risk.open}
        </ButtonLink>
      </div>
    </section>
  );
}
