import type { JSX } from 'react';
import type { LegalResult, Milestone, Party } from '#domain/ai-act/result.ts';
import { fill } from '#messages/fill.ts';
import { cluster, tightStack } from '#ui/layout.css.ts';
import { level as levelColours } from '#ui/Risk.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted, note } from '#ui/text.css.ts';
import { overview } from '../../results/Overview.css.ts';
import { band, copy, kicker, notice, verdict } from '../result/result.css.ts';
import { Provisions } from './Duties.tsx';
import * as styles from './legal.css.ts';

const ladder = ['minimal', 'transparency', 'high', 'prohibited'] as const;

/** The four classes of a system, with its own marked. It repeats the heading, for the eye. */
function Ladder({ class: own }: LegalResult): JSX.Element | null {
  const words = useMessages().aiAct.result.ladder;
  if (!ladder.some((step) => step === own)) return null;
  return (
    <p className={styles.ladder} aria-hidden="true">
      {ladder.map((step) => (
        <span key={step} className={styles.rung[step === own ? 'own' : 'other']}>
          {words[step]}
        </span>
      ))}
    </p>
  );
}

/** What a board asks first: our role, what we owe and from when, and what is at stake. */
function KeyFacts({ roles, milestones, penalty }: LegalResult): JSX.Element {
  const words = useMessages().aiAct.result;
  const count = (party: Party, among: Milestone[]): number =>
    among.flatMap(({ groups }) => groups.find((each) => each.party === party)?.duties ?? []).length;
  const past = milestones.filter(({ applies }) => applies);
  const toCome = milestones.filter((each) => !each.applies && count('you', [each]) > 0);
  const vendors = count('vendor', milestones);
  const rows = [
    [words.roles, roles.map(({ title }) => title).join(', ')],
    [words.yoursNow, count('you', past)],
    ...toCome.map((each) => [
      fill(words.yoursFrom, { date: each.title }),
      `+${count('you', [each])}`,
    ]),
    ...(vendors > 0 ? [[words.vendors, vendors]] : []),
    ...(penalty?.isYours ? [[words.penalty, penalty.amount]] : []),
  ];
  return (
    <dl className={copy}>
      {rows.map(([name, value]) => (
        <div key={name} className={styles.fact}>
          <dt className={muted}>{name}</dt>
          <dd className={styles.value}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function LegalVerdict(result: LegalResult): JSX.Element {
  const words = useMessages().aiAct.result;
  const { warning, title, level, tags, summary } = result;
  return (
    <section className={`${overview} ${level ? levelColours[level] : ''}`}>
      <div className={band}>
        <div className={`${tightStack} ${copy}`}>
          <h2 className={`${eyebrow} ${kicker}`}>{words.title}</h2>
          {warning && (
            <div className={`${styles.warning} ${levelColours.Critical}`}>
              <p className={styles.warningTitle}>{warning.title}</p>
              <p>{warning.text}</p>
              <Provisions {...warning} />
            </div>
          )}
          <p className={verdict}>{title}</p>
          {tags.length > 0 && (
            <p className={cluster}>
              {tags.map((tag) => (
                <span key={tag} className={styles.tag}>
                  {tag}
                </span>
              ))}
            </p>
          )}
          <p className={muted}>{summary}</p>
          <Ladder {...result} />
        </div>
        {level && <KeyFacts {...result} />}
      </div>
      <p className={`${note} ${notice}`}>{result.notice}</p>
    </section>
  );
}
