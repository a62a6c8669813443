import { useLocationProperty } from 'wouter/use-browser-location';
import { standardPath } from '#domain/paths.ts';
import { useSiteContext } from '#ui/site-context.ts';

/**
 * The address's path from the site's root, in its standard spelling: /about for /About.html.
 * Hydration sees the path that the document was rendered for, and the real one just after.
 */
export function usePagePath(): string {
  const { site, page } = useSiteContext();
  return useLocationProperty(
    () => standardPath(location.pathname.slice(site.base.length)),
    () => page?.path ?? '/*',
  );
}
