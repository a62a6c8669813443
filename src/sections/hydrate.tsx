// All that a browser runs of the sections. It is fetched only for a page that has an island.
import { hydrate, unmountComponentAtNode } from 'react-dom';
import * as styles from './parts.css.ts';
import { inFrame } from './islands.tsx';

/** Gives a function that stops them again. */
export function hydrateIslands(part: HTMLElement): () => void {
  const islands = [...part.querySelectorAll<HTMLElement>('[data-island]')];
  for (const island of islands) {
    const slots = [...island.querySelectorAll(`.${styles.slot}`)].map(({ innerHTML }, index) => (
      <div key={index} className={styles.slot} dangerouslySetInnerHTML={{ __html: innerHTML }} />
    ));
    hydrate(inFrame(JSON.parse(island.dataset.island ?? ''), slots), island);
  }
  return () => islands.forEach(unmountComponentAtNode);
}
