// Every type of section. A new one adds its line here.
export { hero } from './hero/schema.ts';
export { text } from './text/schema.ts';
export { picture } from './picture/schema.ts';
export { cards } from './cards/schema.ts';
export { features } from './features/schema.ts';
export { steps } from './steps/schema.ts';
export { accordion } from './accordion/schema.ts';
export { questions } from './questions/schema.ts';
export { reasons } from './reasons/schema.ts';
export { figures } from './figures/schema.ts';
export { logos } from './logos/schema.ts';
export { audiences } from './audiences/schema.ts';
export { people } from './people/schema.ts';
export { testimonials } from './testimonials/schema.ts';
export { posts } from './posts/schema.ts';
export { events } from './events/schema.ts';
export { closing } from './closing/schema.ts';
