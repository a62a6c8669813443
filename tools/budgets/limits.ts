/** In brotli bytes, except `blockingRequests`. Most are about 5% above what ships. */
export const limits = {
  stylesheet: 3830,
  document: 11_200,
  blockingRequests: 0,
  hydrationScripts: 20_750,
  firstScreen: 51_500,
  // A target, with less room than the others.
  entry: 16_000,
  allScripts: 60_400,
  engine: 188_500,
  // With room for posts to use up their whole allowance.
  offline: 595_000,
};

export type Limits = typeof limits;

export const titles: Record<keyof Limits, string> = {
  stylesheet: 'Styles in the head',
  document: 'Document',
  blockingRequests: 'Blocking requests',
  hydrationScripts: 'Scripts to hydrate',
  firstScreen: 'First screen',
  entry: 'Script to hydrate Home',
  allScripts: 'All main-thread scripts',
  engine: 'Worker, jsPDF and fonts',
  offline: 'Offline install',
};

/**
 * The most that the owner's words and pictures count for on one page. Anything beyond is the owner's
 * choice of what to publish, and never fails a budget.
 */
export const ownersShare = 8000;

/** Cumulative layout shift on any route. The browser tests hold it. */
export const layoutShiftLimit = 0.01;
