// All that a browser runs of the sections. It is fetched only for a page that has an island.
import { hydrate, unmountComponentAtNode } from 'react-dom';
import { messages, site } from '#features/loading/document-data.ts';
import { SiteContext } from '#ui/site-context.ts';
import * as styles from './islands.css.ts';
import { inFrame } from './islands.tsx';

/** Gives a function that stops them again. */
export function hydrateIslands(part: HTMLElement): () => void {
  const islands = [...part.querySelectorAll<HTMLElement>('[data-island]')];
  for (const island of islands) {
    const slots = [...island.querySelectorAll(`.${styles.slot}`)].map(({ innerHTML }, index) => (
      <div key={index} className={styles.slot} dangerouslySetInnerHTML={{ __html: innerHTML }} />
    ));
    const view = inFrame(JSON.parse(island.dataset.island ?? ''), slots);
    hydrate(<SiteContext.Provider value={{ site, messages }}>{view}</SiteContext.Provider>, island);
  }
  return () => islands.forEach(unmountComponentAtNode);
}
