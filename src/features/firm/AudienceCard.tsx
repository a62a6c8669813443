import type { JSX, ReactNode } from 'react';
import type { Audience, InLanguage } from '#domain/content.ts';
import { Icon } from '#ui/Icon.tsx';
import { muted } from '#ui/text.css.ts';
import * as styles from './AudienceCard.css.ts';

export function AudienceCard(
  props: InLanguage<Omit<Audience, 'bullets'>> & { children?: ReactNode },
): JSX.Element {
  return (
    <div className={styles.tinted[props.tint]} lang={props.lang}>
      <Icon name={props.icon} isEmblem />
      <h3>{props.title}</h3>
      <p className={muted}>{props.subtitle}</p>
      {props.children}
    </div>
  );
}
