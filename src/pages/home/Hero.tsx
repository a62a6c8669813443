import type { JSX } from 'react';
import type { Copy } from '#domain/content.ts';
import { TryDashboard } from '#features/assessment/TryDashboard.tsx';
import { ContactButton } from '#features/leads/ContactDialog.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import * as exhibit from '#ui/exhibit.css.ts';
import { actions } from '#ui/layout.css.ts';
import * as plumb from '#ui/plumb.css.ts';
import { RiskBadge, RiskScale } from '#ui/Risk.tsx';
import { useMessages, useSite } from '#ui/site-context.ts';
import { eyebrow, lead } from '#ui/text.css.ts';
import * as styles from './Hero.css.ts';

const steps = ['attack', 'result', 'fix'] as const;

function Finding({ finding }: Pick<Copy['home'], 'finding'>): JSX.Element {
  const t = useMessages();
  const { title, level, score } = finding;
  return (
    <figure className={exhibit.figure}>
      <div className={exhibit.sheet}>
        <div className={exhibit.header}>
          <div className={exhibit.label}>
            <span className={eyebrow}>{t.home.finding.label}</span>
            <RiskBadge level={level} />
          </div>
          <p className={exhibit.title}>{title}</p>
          <RiskScale level={level} score={score} />
        </div>
        <ol className={plumb.list}>
          {steps.map((step, index) => (
            <li key={step} className={plumb.item}>
              <span className={plumb.node}>{index + 1}</span>
              <p className={styles.findingStep}>
                <b>{t.home.finding[step]}</b> {finding[step]}
              </p>
            </li>
          ))}
        </ol>
      </div>
    </figure>
  );
}

export function Hero({ introduction, finding }: Copy['home']): JSX.Element {
  const t = useMessages();
  const site = useSite();
  return (
    <section id="hero" className={exhibit.opening}>
      <div className={exhibit.pitch}>
        <p className={eyebrow}>{t.home.eyebrow}</p>
        <h1 className={styles.title}>
          {site.firm.tagline.match(/.+?([.!?] |$)/g)?.map((sentence) => (
            <span key={sentence} className={styles.sentence}>
              {sentence}
            </span>
          ))}
        </h1>
        <p className={lead}>{introduction}</p>
        <div className={actions}>
          <ContactButton />
          <ButtonLink variant="secondary" to={site.firm.bookingUrl}>
            {t.home.book}
          </ButtonLink>
        </div>
        <TryDashboard legalLabel={t.home.aiAct} />
      </div>
      <Finding finding={finding} />
    </section>
  );
}
