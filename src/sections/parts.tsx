// What the components of the sections are made of.
import type { JSX, ReactNode } from 'react';
import { paths } from '#domain/paths.ts';
import { SampleReportButton } from '#features/leads/SampleReport.tsx';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { opens } from '#ui/Dialog.tsx';
import { Glyph } from '#ui/Icon.tsx';
import { actions } from '#ui/layout.css.ts';
import { Section } from '#ui/Section.tsx';
import { useSite } from '#ui/site-context.ts';
import { lead } from '#ui/text.css.ts';
import { useResources, type Tone } from './context.ts';
import type { Heading, LinkItem } from './fields.ts';
import * as styles from './parts.css.ts';

/** A field of Markdown. `className` is for its type and colour. */
export function Text({ of, className }: { of?: string; className?: string }): ReactNode {
  const { texts } = useResources();
  if (!of) return null;
  const html = Object.hasOwn(texts, of) ? texts[of] : undefined;
  if (html === undefined) return <p className={className}>{of}</p>;
  return (
    <div className={className}>
      <div className={styles.blocks} dangerouslySetInnerHTML={{ __html: html }} />
    </div>
  );
}

/** With their final addresses, and without those that lead to a part which the site does without. */
function useLinks(given: LinkItem[] = []): LinkItem[] {
  const { links } = useResources();
  return given.map((link) => ({ ...link, to: links[link.to] ?? '' })).filter(({ to }) => to);
}

export function Links({
  of,
  hasArrows = true,
}: {
  of?: LinkItem[];
  hasArrows?: boolean;
}): ReactNode {
  const links = useLinks(of);
  return (
    links.length > 0 && (
      <ul>
        {links.map(({ id, label, to }) => (
          <li key={id}>
            <ButtonLink variant="quiet" to={to}>
              {label}
              {hasArrows && <Glyph name="forward" />}
            </ButtonLink>
          </li>
        ))}
      </ul>
    )
  );
}

/** The first stands out. Those with a form open it at once, even before the app has loaded. */
export function Buttons({ of }: { of?: LinkItem[] }): ReactNode {
  const { hasOwnContactPage } = useSite();
  const buttons = useLinks(of).map(({ id, label, to }, index) => {
    const variant = index === 0 ? 'primary' : 'secondary';
    if (to === paths.sampleReport) return <SampleReportButton key={id} label={label} />;
    return to === paths.contact && !hasOwnContactPage ? (
      <Button key={id} variant={variant} {...opens('contact')}>
        {label}
      </Button>
    ) : (
      <ButtonLink key={id} variant={variant} to={to}>
        {label}
      </ButtonLink>
    );
  });
  return buttons.length > 0 && <div className={actions}>{buttons}</div>;
}

interface BandProps extends Heading {
  id: string;
  tone: Tone;
  layout?: 'split';
  children: ReactNode;
}

/** A section's ground and heading. */
export function Band({ id, tone, title, text, links, layout, children }: BandProps): JSX.Element {
  const aside = (
    <>
      <Text of={text} className={lead} />
      <Links of={links} />
    </>
  );
  return <Section {...{ id, tone, title, layout, aside }}>{children}</Section>;
}

interface ImageProps {
  name: string;
  alt?: string;
  sizes: string;
  className: string;
  isAtTop?: boolean;
}

export function Image({ name, alt = '', isAtTop, ...rest }: ImageProps): JSX.Element {
  const picture = useResources().pictures[name];
  return <img alt={alt} loading={isAtTop ? 'eager' : 'lazy'} {...rest} {...picture} />;
}
