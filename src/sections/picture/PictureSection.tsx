import type { JSX } from 'react';
import { tone } from '#ui/Section.css.ts';
import type { SectionProps } from '../context.ts';
import { Buttons, Image, Text } from '../parts.tsx';
import * as styles from './Picture.css.ts';

export default function PictureSection(props: SectionProps<'picture'>): JSX.Element {
  const { id, title, text, buttons, picture, alt, caption, side } = props;
  return (
    <section id={id} className={`${tone[props.tone]} ${styles.pair}`}>
      <div className={styles.words}>
        <h2>{title}</h2>
        <Text of={text} className={styles.text} />
        <Buttons of={buttons} />
      </div>
      <figure className={styles.figure[side]}>
        <Image
          name={picture}
          alt={alt}
          className={styles.picture}
          sizes="(min-width: 64em) 35rem, 100vw"
        />
        {caption && <figcaption className={styles.caption}>{caption}</figcaption>}
      </figure>
    </section>
  );
}
