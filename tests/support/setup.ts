// What a document and the build would otherwise hand to the page and the engine.
import * as english from '#messages/en/index.ts';
import { site } from '#domain/site.ts';
import { addMessages } from '#messages/wording.ts';
import { inputs } from '#workers/engine/inputs.ts';
import { leadsTo } from '#workers/engine/scoring/further-reading.ts';
import { firm, palette } from './firm.ts';

const articles = Object.fromEntries(Object.values(leadsTo).map(({ slug }) => [slug, `On ${slug}`]));

addMessages(english);
Object.assign(site, { base: '', prefix: '', firm });
Object.assign(inputs, { firm, palette, articles });
