import { articlePath, paths } from '#domain/paths.ts';

/**
 * Each route's pattern, in the order of matching. Its name finds the rest: the component in
 * pages/NAME/, the messages of that name, and any copy in the content's pages/NAME.yaml.
 */
export const routes = {
  home: paths.home,
  about: paths.about,
  services: paths.services,
  event: paths.event,
  assess: paths.assess,
  insights: paths.insights,
  article: articlePath(':slug'),
  verify: paths.verify,
  attestations: paths.attestations,
  document: '/:name',
};
