import { useLocation } from 'wouter';
import { standardPath } from '#domain/paths.ts';

/** The address's path from the site's root, in its standard spelling: /about for /About.html. */
export const usePagePath = (): string => standardPath(useLocation()[0]);
