import type { JSX } from 'react';
import * as exhibit from '#ui/exhibit.css.ts';
import { Facts } from '#ui/Facts.tsx';
import * as plumb from '#ui/plumb.css.ts';
import { RiskBadge, RiskScale } from '#ui/Risk.tsx';
import { PageHeader } from '#ui/PageHeader.tsx';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, lead, small } from '#ui/text.css.ts';
import type { SectionProps, Tone } from '../context.ts';
import { Buttons, Image, Links, Text } from '../parts.tsx';
import * as styles from './Hero.css.ts';

type Props = SectionProps<'hero'>;

export const toneOf = (): Tone => 'paper';

const steps = ['attack', 'result', 'fix'] as const;

function Finding(finding: NonNullable<Props['finding']>): JSX.Element {
  const words = useMessages().sections.finding;
  const { title, level, score } = finding;
  return (
    <div className={exhibit.sheet}>
      <div className={exhibit.header}>
        <div className={exhibit.label}>
          <span className={eyebrow}>{words.label}</span>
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
              <b>{words[step]}</b> {finding[step]}
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Sheet({ label, title, items, links }: NonNullable<Props['sheet']>): JSX.Element {
  return (
    <div className={exhibit.sheet}>
      {label && <p className={eyebrow}>{label}</p>}
      <p className={exhibit.title}>{title}</p>
      <div className={small}>
        <Facts rows={items.map((item) => [item.title, item.text])} />
      </div>
      <Links of={links} hasArrows={false} />
    </div>
  );
}

export default function HeroSection(props: Props): JSX.Element {
  const { id, label, title, large, finding, sheet, picture } = props;
  const heading = large ? (
    <span className={styles.title}>
      {title.match(/.+?([.!?] |$)/g)?.map((sentence) => (
        <span key={sentence} className={styles.sentence}>
          {sentence}
        </span>
      ))}
    </span>
  ) : (
    title
  );
  const pitch = (
    <>
      <Text of={props.text} className={lead} />
      <Buttons of={props.buttons} />
      <Links of={props.links} />
    </>
  );
  if (!finding && !sheet && !picture)
    return (
      <PageHeader id={id} eyebrow={label} title={heading}>
        {pitch}
      </PageHeader>
    );

  return (
    <section id={id} className={exhibit.opening}>
      <div className={exhibit.pitch}>
        {label && <p className={eyebrow}>{label}</p>}
        <h1>{heading}</h1>
        {pitch}
      </div>
      <figure className={exhibit.figure}>
        {finding && <Finding {...finding} />}
        {sheet && <Sheet {...sheet} />}
        {picture && (
          <Image
            name={picture}
            className={styles.picture}
            sizes="(min-width: 64em) 30rem, 100vw"
            isAtTop
          />
        )}
      </figure>
    </section>
  );
}
