import type { JSX } from 'react';
import { ContactButton } from '#features/leads/ContactDialog.tsx';
import { EmailLink } from '#features/leads/EmailLink.tsx';
import { fill } from '#messages/fill.ts';
import { Link } from '#ui/Link.tsx';
import { useMessages, useSite } from '#ui/site-context.ts';
import { muted } from '#ui/text.css.ts';
import { Brand } from './Brand.tsx';
import * as styles from './Footer.css.ts';
import { LanguageSwitch } from './LanguageSwitch.tsx';

export function Footer(): JSX.Element {
  const t = useMessages();
  const site = useSite();
  const { firm, menus } = site;
  return (
    <footer className={styles.footer}>
      <div className={styles.firm}>
        <Brand />
        <p className={muted}>{firm.tagline}</p>
        <ContactButton variant="secondary" />
        <EmailLink />
        <LanguageSwitch place="names" />
      </div>
      <nav className={styles.links} aria-label={t.shell.footerMenu}>
        {menus.footer.map(({ title, links }) => (
          <div key={title}>
            <h2 className={styles.heading}>{title}</h2>
            {links.map(({ label, to }) => (
              <Link key={label} className={styles.link} to={to}>
                {label}
              </Link>
            ))}
          </div>
        ))}
      </nav>
      <p className={styles.copyright}>
        {fill(t.shell.copyright, { year: firm.copyrightYear, firm: firm.name })}
      </p>
    </footer>
  );
}
