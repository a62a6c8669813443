// The parts of a section that have behaviour. Only their frames are hydrated: the words in them
// stay the HTML that the publisher made.
import type { ComponentProps, JSX, ReactNode } from 'react';
import { Carousel } from '#features/carousel/Carousel.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import * as styles from './parts.css.ts';

type Frame =
  | { carousel: Omit<ComponentProps<typeof Carousel>, 'slides'> }
  | { dialog: { id: string; title: string } };

export const inFrame = (frame: Frame, slots: ReactNode[]): JSX.Element =>
  'carousel' in frame ? (
    <Carousel {...frame.carousel} slides={slots} />
  ) : (
    <Dialog {...frame.dialog}>{slots}</Dialog>
  );

export function Island({ slots, ...frame }: Frame & { slots: ReactNode[] }): JSX.Element {
  const wrapped = slots.map((slot, index) => (
    <div key={index} className={styles.slot}>
      {slot}
    </div>
  ));
  return <div data-island={JSON.stringify(frame)}>{inFrame(frame, wrapped)}</div>;
}
