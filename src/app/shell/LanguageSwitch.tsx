import type { JSX } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { handOverNotes } from '#features/history/visits.ts';
import { useSiteContext } from '#ui/site-context.ts';
import * as styles from './LanguageSwitch.css.ts';

interface LanguageSwitchProps {
  place: keyof typeof styles.list;
}

/** Plain links to this place in each language, which load that language's own document. */
export function LanguageSwitch({ place }: LanguageSwitchProps): JSX.Element | undefined {
  const { site, messages: t, page } = useSiteContext();
  const here = useLocationProperty(
    () => {
      // Left encoded, and with just one slash in front: two would name another site.
      const path = location.pathname.slice(site.base.length).replace(/^\/*/, '/');
      return path + location.search + location.hash;
    },
    // The 404 page and the empty shell have no address, so their links lead to the home page.
    () => page?.path.replace('*', '') ?? '/',
  );
  return (
    site.languages && (
      <ul className={styles.list[place]} aria-label={t.shell.language}>
        {site.languages.map(({ code, name, base }) => (
          <li key={code}>
            <a
              className={styles.link}
              href={base + here}
              hrefLang={code}
              onClick={(event) => handOverNotes(event.currentTarget.href)}
              lang={code}
              aria-label={place === 'bar' ? `${code.toUpperCase()}, ${name}` : undefined}
              aria-current={base === site.base || undefined}
            >
              {place === 'bar' ? code.toUpperCase() : name}
            </a>
          </li>
        ))}
      </ul>
    )
  );
}
