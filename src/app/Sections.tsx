import { useEffect, useRef, type JSX } from 'react';
import { loadCode } from '#features/loading/load-code.ts';
import { Gradually } from '#ui/Gradually.tsx';

function Section({ html }: { html: string }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const section = ref.current;
    if (!section?.querySelector('[data-island]')) return undefined;
    // If their code never comes, a carousel still scrolls and a dialog still opens.
    const started = loadCode(import('#sections/hydrate.tsx')).then(
      ({ hydrateIslands }) => hydrateIslands(section),
      () => undefined,
    );
    return () => void started.then((stop) => stop?.());
  }, []);
  return <div ref={ref} data-section dangerouslySetInnerHTML={{ __html: html }} />;
}

/** Shows the HTML that the publisher made of a page's sections. */
export function Sections({ html }: { html: string[] }): JSX.Element {
  return (
    <Gradually atOnce={2}>
      {html.map((each, index) => (
        <Section key={index} html={each} />
      ))}
    </Gradually>
  );
}

/** This document's sections, for a return to its page, without what a visitor has already opened. */
export const sectionsInDocument = (): string[] =>
  [...document.querySelectorAll('[data-section]')].map(({ innerHTML }) =>
    innerHTML.replace(/(<d\w+ [^>]*) open=""/g, '$1'),
  );
