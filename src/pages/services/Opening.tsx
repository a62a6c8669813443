import type { JSX } from 'react';
import type { Copy } from '#domain/content.ts';
import { paths } from '#domain/paths.ts';
import { TryDashboard } from '#features/assessment/TryDashboard.tsx';
import { SampleReportButton } from '#features/leads/SampleReport.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import * as exhibit from '#ui/exhibit.css.ts';
import { Facts } from '#ui/Facts.tsx';
import { actions } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, lead, small } from '#ui/text.css.ts';

type OpeningProps = Copy['services'] & { verifyLabel?: string };

export function Opening({ introduction, attestation, verifyLabel }: OpeningProps): JSX.Element {
  const t = useMessages();
  const { title, entries } = attestation;
  return (
    <section className={exhibit.opening}>
      <div className={exhibit.pitch}>
        <h1>{t.services.title}</h1>
        <p className={lead}>{introduction}</p>
        <div className={actions}>
          <SampleReportButton />
        </div>
        <TryDashboard legalLabel={t.services.aiAct} />
      </div>
      <figure className={exhibit.figure}>
        <div className={exhibit.sheet}>
          <p className={eyebrow}>{t.services.exampleAttestation}</p>
          <p className={exhibit.title}>{title}</p>
          <div className={small}>
            <Facts rows={entries.map((entry) => [entry.title, entry.text])} />
          </div>
          {verifyLabel && (
            <ButtonLink variant="quiet" to={paths.verify}>
              {verifyLabel}
            </ButtonLink>
          )}
        </div>
      </figure>
    </section>
  );
}
