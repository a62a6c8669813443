import type { JSX } from 'react';
import { closeOnceSent } from '#features/leads/ContactDialog.tsx';
import { LeadCapture } from '#features/leads/form/LeadCapture.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { card, looseStack } from '#ui/layout.css.ts';
import { useMessages, useSite } from '#ui/site-context.ts';
import { lead } from '#ui/text.css.ts';
import * as styles from './ContactPage.css.ts';

/** For links from outside, such as an email's signature. Within the site they open the dialog. */
export default function ContactPage(): JSX.Element {
  const t = useMessages();
  const { email, bookingUrl } = useSite().firm;
  return (
    <section className={styles.page}>
      <div className={looseStack}>
        <h1>{t.contact.title}</h1>
        <p className={lead}>{t.contact.intro}</p>
        <div className={styles.ways}>
          <ButtonLink variant="quiet" to={`mailto:${email}`}>
            {email}
          </ButtonLink>
          <ButtonLink variant="quiet" to={bookingUrl}>
            {t.contactPage.book}
          </ButtonLink>
        </div>
      </div>
      <div id="contact" className={card}>
        <LeadCapture
          kind="contact"
          isShown
          submitLabel={t.contact.send}
          onSubmit={(outcome) => closeOnceSent(t, outcome)}
        />
      </div>
    </section>
  );
}
