import type { ComponentProps, JSX } from 'react';
import * as styles from './Button.css.ts';
import { Glyph, type GlyphName } from './Icon.tsx';
import { Link, type LinkProps } from './Link.tsx';

interface Look {
  variant?: keyof typeof styles.button;
}

type NativeProps = Omit<ComponentProps<'button'>, 'className'>;

export function Button({ variant = 'primary', ...rest }: Look & NativeProps): JSX.Element {
  return <button type="button" className={styles.button[variant]} {...rest} />;
}

export function ButtonLink({ variant = 'primary', ...rest }: Look & LinkProps): JSX.Element {
  return <Link className={styles.button[variant]} {...rest} />;
}

type IconButtonProps = NativeProps & { glyph: GlyphName; label: string };

export function IconButton({ glyph, label, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" className={styles.iconButton} aria-label={label} {...rest}>
      <Glyph name={glyph} />
    </button>
  );
}

interface PauseButtonProps {
  labels: { pause: string; play: string };
  isPaused: boolean;
  onChange: (isPaused: boolean) => void;
}

export function PauseButton({ labels, isPaused, onChange }: PauseButtonProps): JSX.Element {
  return (
    <IconButton
      glyph={isPaused ? 'play' : 'pause'}
      label={isPaused ? labels.play : labels.pause}
      onClick={() => onChange(!isPaused)}
    />
  );
}
