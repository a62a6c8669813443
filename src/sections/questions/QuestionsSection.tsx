import type { JSX } from 'react';
import type { SectionProps } from '../context.ts';
import { Band, Text } from '../parts.tsx';
import * as styles from './Questions.css.ts';

export default function QuestionsSection(props: SectionProps<'questions'>): JSX.Element {
  return (
    <Band {...props}>
      <div className={styles.questions}>
        {props.items.map(({ id, title, text }) => (
          <div key={id} className={styles.question}>
            <h3>{title}</h3>
            <Text of={text} />
          </div>
        ))}
      </div>
    </Band>
  );
}
