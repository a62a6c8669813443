// Every kind of content: where it lives, its schema, and whether a language's folder translates it.
import type { z } from 'zod';
import { page } from '#sections/page.ts';
import { pageFields, pageKeys, postFields, postKeys } from '#domain/content/front-matter.ts';
import * as schemas from '#domain/content/schemas.ts';
import { specimen } from '#domain/content/specimen.ts';

export interface YamlKind<Value = unknown> {
  file: string;
  /** The file may be absent if this takes `undefined`. */
  schema: z.ZodType<Value>;
  isTranslated: boolean;
}

export const yamlKinds = {
  firm: { file: 'firm.yaml', schema: schemas.firm, isTranslated: true },
  palette: { file: 'palette.yaml', schema: schemas.palette, isTranslated: false },
  teams: { file: 'people.yaml', schema: schemas.teams, isTranslated: true },
  testimonials: { file: 'testimonials.yaml', schema: schemas.testimonials, isTranslated: true },
  audiences: { file: 'audiences.yaml', schema: schemas.audiences, isTranslated: true },
  descriptions: { file: 'descriptions.yaml', schema: schemas.descriptions, isTranslated: true },
  specimen: { file: 'specimen.yaml', schema: specimen.optional(), isTranslated: true },
  menus: { file: 'menus.yaml', schema: schemas.menus, isTranslated: true },
  redirects: { file: 'redirects.yaml', schema: schemas.redirects, isTranslated: false },
} satisfies Record<string, YamlKind>;

export const homeFile = 'pages/home.yaml';

/** Each other pages/NAME.yaml, at any depth, is the page /NAME. */
export const pageKind = { folder: 'pages', schema: page, isTranslated: true };

/** Each YAML file in this folder is an event, and an empty one is none. */
export const eventKind = { folder: 'events', schema: schemas.event, isTranslated: true };

/** What the YAML files hold, by kind. */
export type YamlContent = {
  [Name in keyof typeof yamlKinds]: z.output<(typeof yamlKinds)[Name]['schema']>;
};

export interface MarkdownKind<Fields> {
  folder: string;
  schema: z.ZodType<Fields>;
  /** Each field's keys in other site generators, in small letters, the preferred one first. */
  keys: Record<string, string[]>;
  /** The fields that a translation may give. The others are its original's. */
  translated: string[];
}

export const markdownKinds = {
  post: {
    folder: 'posts',
    schema: postFields,
    keys: postKeys,
    translated: ['title', 'subtitle', 'tags', 'authors', 'cover', 'readingTime'],
  },
  page: {
    folder: 'pages',
    schema: pageFields,
    keys: pageKeys,
    translated: ['title', 'description'],
  },
} satisfies Record<string, MarkdownKind<unknown>>;
