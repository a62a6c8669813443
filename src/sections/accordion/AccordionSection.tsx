import type { JSX } from 'react';
import { AccordionItem } from '#ui/Accordion.tsx';
import { Bullets } from '#ui/Bullets.tsx';
import { muted } from '#ui/text.css.ts';
import type { SectionProps } from '../context.ts';
import { Band, Text } from '../parts.tsx';

export default function AccordionSection(props: SectionProps<'accordion'>): JSX.Element {
  return (
    <Band {...props} layout="split">
      <div>
        {props.items.map(({ id, title, text, bullets }) => (
          <AccordionItem key={id} title={title}>
            <Text of={text} className={bullets && muted} />
            {bullets && (
              <Bullets
                items={bullets.map((bullet) => (
                  <Text key={bullet} of={bullet} />
                ))}
              />
            )}
          </AccordionItem>
        ))}
      </div>
    </Band>
  );
}
