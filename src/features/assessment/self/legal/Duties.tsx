// The body of the legal result: why it has its class, what is due and when, and what else to know.
import { Fragment, type JSX, type ReactNode } from 'react';
import type { LegalResult, Milestone, Statement } from '#domain/ai-act/result.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { looseStack } from '#ui/layout.css.ts';
import { Link } from '#ui/Link.tsx';
import * as plumb from '#ui/plumb.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, note } from '#ui/text.css.ts';
import { band, copy, kicker, name, title as titleStyle } from '../result/result.css.ts';
import * as styles from './legal.css.ts';

/** Other parties' duties are one tap away when there are more than this. */
const fewDuties = 3;

export function Provisions({ sources }: Pick<Statement, 'sources'>): JSX.Element {
  return (
    <p className={styles.provisions}>
      {sources.map(({ label, url }) => (
        <Link key={label} to={url}>
          {label}
        </Link>
      ))}
    </p>
  );
}

function Statements({ items }: { items: Statement[] }): JSX.Element {
  return (
    <ul className={styles.statements}>
      {items.map(({ title, text, sources }) => (
        <li key={text} className={styles.statement}>
          <p className={title && styles.statementTitle}>{title ?? text}</p>
          {title && <p className={note}>{text}</p>}
          <Provisions sources={sources} />
        </li>
      ))}
    </ul>
  );
}

function DutiesOfDay({ date, title, applies, status, groups }: Milestone): JSX.Element {
  return (
    <li className={plumb.item}>
      <span className={applies ? styles.passedKnot : plumb.node} />
      <div className={plumb.beside}>
        <div className={styles.day}>
          <h3 className={name}>
            <time dateTime={date}>{title}</time>
          </h3>
          <p className={styles.status[applies ? 'past' : 'future']}>{status}</p>
        </div>
        {groups.map(({ party, title: whose, duties }) =>
          party !== 'you' && duties.length > fewDuties ? (
            <details key={party}>
              <summary className={styles.otherParty}>{`${whose} (${duties.length})`}</summary>
              <Statements items={duties} />
            </details>
          ) : (
            <div key={party}>
              <h4 className={styles.party}>{whose}</h4>
              <Statements items={duties} />
            </div>
          ),
        )}
      </div>
    </li>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): JSX.Element {
  return (
    <section className={styles.part}>
      <h2 className={`${eyebrow} ${kicker}`}>{title}</h2>
      {children}
    </section>
  );
}

export function Duties(result: LegalResult): JSX.Element {
  const words = useMessages().aiAct.result;
  const { reasons, scope, roles, toFindOut, milestones } = result;
  const firstToCome = milestones.find(({ applies }) => !applies);
  return (
    <div className={milestones.length > 0 ? band : undefined}>
      <div className={styles.basis}>
        <Part title={words.reasons}>
          <Statements items={reasons} />
        </Part>
        {toFindOut.length > 0 && (
          <Part title={words.toFindOut}>
            <Bullets items={toFindOut} />
          </Part>
        )}
        {roles.length > 0 && (
          <>
            <Part title={words.roles}>
              <Statements items={roles} />
            </Part>
            <Part title={words.scope}>
              <Statements items={scope} />
            </Part>
          </>
        )}
      </div>
      {milestones.length > 0 && (
        <section className={styles.timeline}>
          <h2 className={titleStyle}>{words.duties}</h2>
          <ol className={plumb.list}>
            {milestones.map((milestone) => (
              <Fragment key={milestone.date}>
                {milestone === firstToCome && (
                  <li className={styles.today} aria-hidden="true">
                    {words.today}
                  </li>
                )}
                <DutiesOfDay {...milestone} />
              </Fragment>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}

export function Notes({ penalty, conditions, swiss }: LegalResult): JSX.Element {
  const words = useMessages().aiAct.result;
  return (
    <div className={band}>
      {(penalty ?? conditions.length > 0) && (
        <div className={looseStack}>
          {penalty && (
            <Part title={words.penalty}>
              <p className={styles.amount}>{penalty.amount}</p>
              <p className={copy}>{[penalty.text, ...penalty.notes].join(' ')}</p>
              <Provisions {...penalty} />
            </Part>
          )}
          {conditions.length > 0 && (
            <Part title={words.conditions}>
              <Statements items={conditions} />
            </Part>
          )}
        </div>
      )}
      <div className={styles.swiss}>
        <Part title={words.swiss}>
          <Statements items={swiss} />
        </Part>
      </div>
    </div>
  );
}
