import type { JSX } from 'react';
import { leadAssessment } from '#domain/assessment.ts';
import type { SelfAssessment } from '#domain/self-assessment/result.ts';
import { attachment, ContactButton } from '#features/leads/ContactDialog.tsx';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { opens } from '#ui/Dialog.tsx';
import { actions, tabletUp } from '#ui/layout.css.ts';
import { useMessages, useSite } from '#ui/site-context.ts';
import { muted, subheading } from '#ui/text.css.ts';
import * as styles from './results.css.ts';

/** The end of every result. A sample says nothing of the visitor, so it is not attached. */
export function NextStep({ assessment }: { assessment?: SelfAssessment }): JSX.Element {
  const t = useMessages();
  const { bookingUrl } = useSite().firm;
  const words = t.results.next;
  return (
    <section className={styles.nextStep}>
      <div>
        <h2 className={subheading}>{words.title}</h2>
        <p className={`${muted} ${tabletUp}`}>{words.text}</p>
      </div>
      <div className={actions}>
        <ButtonLink to={bookingUrl}>{words.book}</ButtonLink>
        {assessment ? (
          <Button
            variant="secondary"
            {...opens('contact')}
            onClick={() => attachment.set(leadAssessment(t, assessment))}
          >
            {words.send}
          </Button>
        ) : (
          <ContactButton variant="secondary" />
        )}
      </div>
    </section>
  );
}
