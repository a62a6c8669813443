// What a document and the build would otherwise hand to the page and the engine.
import { site } from '#domain/site.ts';
import { addMessages } from '#messages/wording.ts';
import { inputs } from '#workers/engine/inputs.ts';
import { leadsTo } from '#workers/engine/scoring/further-reading.ts';
import { firm, palette } from './firm.ts';
import { english } from './messages.ts';

const articles = Object.fromEntries(Object.values(leadsTo).map(({ slug }) => [slug, `On ${slug}`]));

addMessages(english);
Object.assign(site, { base: '', prefix: '', firm });
Object.assign(inputs, { firm, palette, articles });
