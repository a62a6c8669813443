// Sections as HTML. Only the publisher runs this, so no component here reaches a browser.
import { renderToString } from 'preact-render-to-string';
import type { ComponentType } from 'react';
import { SiteContext, type SiteContextValue } from '#ui/site-context.ts';
import { ResourceContext, type Entries, type Resources, type Tone } from './context.ts';
import type { Section } from './page.ts';

export type FilledSection = Section & {
  id: string;
  entries?: Entries[keyof Entries];
  /** Set where the first language stands in. */
  lang?: string;
};

export interface FilledPage extends Resources {
  sections: FilledSection[];
}

interface SectionModule {
  default: ComponentType<FilledSection & { tone: Tone }>;
  /** For a type that does not take its turn between ink and paper. */
  toneOf?: (section: Section) => Tone | undefined;
}

const modules = import.meta.glob<SectionModule>('./*/*Section.tsx', { eager: true });

const moduleOf = (type: string): SectionModule =>
  Object.entries(modules).find(([file]) => file.startsWith(`./${type}/`))?.[1] as SectionModule;

export function renderSections(
  { sections, ...resources }: FilledPage,
  context: SiteContextValue,
): string[] {
  let tone: Tone = 'paper';
  return sections.map((section) => {
    const { default: View, toneOf } = moduleOf(section.type);
    tone = toneOf?.(section) ?? (tone === 'ink' ? 'paper' : 'ink');
    const view = <View {...section} tone={tone} />;
    return renderToString(
      <SiteContext.Provider value={context}>
        <ResourceContext.Provider value={resources}>
          {section.lang ? <div lang={section.lang}>{view}</div> : view}
        </ResourceContext.Provider>
      </SiteContext.Provider>,
    );
  });
}
