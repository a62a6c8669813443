import type { JSX } from 'react';
import { Closing } from '#features/leads/Closing.tsx';
import { ContactButton } from '#features/leads/ContactDialog.tsx';
import { lead } from '#ui/text.css.ts';
import type { SectionProps, Tone } from '../context.ts';
import { Buttons, Text } from '../parts.tsx';

export const toneOf = (): Tone => 'tint';

export default function ClosingSection({
  id,
  title,
  text,
  buttons,
}: SectionProps<'closing'>): JSX.Element {
  return (
    <Closing id={id} title={title}>
      <Text of={text} className={lead} />
      {buttons ? <Buttons of={buttons} /> : <ContactButton />}
    </Closing>
  );
}
