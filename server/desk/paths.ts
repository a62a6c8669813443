import { paths } from '#domain/paths.ts';

const root = '/desk';

/** From the site's root. */
export const deskPaths = {
  list: root,
  csv: `${root}/leads.csv`,
  sources: `${root}/sources`,
  events: `${root}/events`,
  leads: `${root}/leads`,
  lead: (id: string): string => `${root}/leads/${encodeURIComponent(id)}`,
  /** A built file, in the site's own colours and type. */
  styles: paths.deskStyles,
};
