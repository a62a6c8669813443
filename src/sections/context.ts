// What the publisher has worked out for a page's sections.
import { createContext, useContext } from 'react';
import type {
  Audience,
  InLanguage,
  Person,
  SizedPicture,
  Testimonial,
  WithPortrait,
} from '#domain/content.ts';
import type { PostCard } from '#domain/post.ts';
import type { EventCard } from '#features/events/EventList.tsx';
import type { Section, SectionOf } from './page.ts';

/** What a section lists of the other content, by its type. */
export interface Entries {
  audiences: InLanguage<Audience>[];
  testimonials: InLanguage<WithPortrait<Testimonial>>[];
  people: InLanguage<{ title: string; people: WithPortrait<Person>[] }>[];
  posts: PostCard[];
  events: EventCard[];
}

export type Tone = 'paper' | 'tint' | 'ink';

export type SectionProps<Type extends Section['type']> = SectionOf<Type> & {
  id: string;
  tone: Tone;
  entries: Type extends keyof Entries ? Entries[Type] : undefined;
};

/** Each is found by the value that the owner wrote. */
export interface Resources {
  /** Sanitised HTML. A text with nothing but plain words has none. */
  texts: Record<string, string>;
  pictures: Record<string, SizedPicture>;
  /** A link to a part that the site does without has none. */
  links: Record<string, string>;
}

export const ResourceContext = createContext({} as Resources);

export const useResources = (): Resources => useContext(ResourceContext);
