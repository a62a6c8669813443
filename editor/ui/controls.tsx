// The small parts that every screen is made of.
import { useEffect, useState, type ComponentProps, type JSX, type ReactNode } from 'react';
import { useSearch } from 'wouter/use-browser-location';
import * as buttons from '#ui/Button.css.ts';
import { useStore } from '#ui/store.ts';
import { connection } from '../api.ts';
import * as styles from './ui.css.ts';

const drawings = import.meta.glob<string>(
  '/node_modules/lucide-static/icons/{arrow-down,arrow-up,bold,camera,chevron-right,circle-alert,circle-check,external-link,heading-2,heading-3,image,italic,link,list,list-ordered,menu,monitor,plus,quote,smartphone,table,trash-2,undo-2,x}.svg',
  { query: '?raw', import: 'default', eager: true },
);

export function Icon({ name }: { name: string }): JSX.Element {
  const __html = drawings[`/node_modules/lucide-static/icons/${name}.svg`] ?? '';
  return <span className={styles.icon} aria-hidden="true" dangerouslySetInnerHTML={{ __html }} />;
}

interface ButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  variant?: keyof typeof styles.button;
  /** The button is busy until it settles, and a failure is shown. */
  onClick?: () => unknown;
  busyLabel?: string;
}

export function Button({
  variant = 'secondary',
  onClick,
  busyLabel,
  children,
  ...rest
}: ButtonProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  async function handleClick(): Promise<void> {
    if (isBusy || !onClick) return;
    setBusy(true);
    try {
      await onClick();
    } catch (error) {
      reportError(error);
    }
    setBusy(false);
  }
  const className = styles.button[variant];
  return (
    <button
      type="button"
      className={className}
      aria-disabled={isBusy}
      onClick={handleClick}
      {...rest}
    >
      {(isBusy && busyLabel) || children}
    </button>
  );
}

type IconButtonProps = ComponentProps<'button'> & { icon: string; label: string };

export const IconButton = ({ icon, label, ...rest }: IconButtonProps): JSX.Element => (
  <button type="button" className={buttons.iconButton} aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </button>
);

type ToneProps = { children: ReactNode; isAlert?: boolean };

export const Badge = ({ children, isAlert }: ToneProps): JSX.Element => (
  <span className={styles.badge[isAlert ? 'alert' : 'plain']}>{children}</span>
);

export const Notice = ({ children, isAlert }: ToneProps): JSX.Element => (
  <div className={styles.notice[isAlert ? 'alert' : 'plain']} role={isAlert ? 'alert' : undefined}>
    {children}
  </div>
);

interface HeadingProps {
  title: string;
  lead?: ReactNode;
  children?: ReactNode;
}

export function Heading({ title, lead, children }: HeadingProps): JSX.Element {
  useEffect(() => void (document.title = `${title} · Editor`), [title]);
  return (
    <div className={styles.heading}>
      <h1 tabIndex={-1}>{title}</h1>
      {children}
      {lead && <p className={styles.lead}>{lead}</p>}
    </div>
  );
}

/** What `load` gives, asked for again when `key` changes or the connection comes back. */
export function useLoaded<Value>(load: () => Promise<Value>, key?: unknown): Value | undefined {
  const [value, setValue] = useState<Value>();
  const isConnected = useStore(connection) === 'open';
  useEffect(() => {
    let isWanted = true;
    // A connection that has gone has a notice of its own.
    const fail = (error: unknown): unknown => connection.get() === 'open' && reportError(error);
    if (isConnected) load().then((loaded) => isWanted && setValue(loaded), fail);
    return () => void (isWanted = false);
    // oxlint-disable-next-line react/exhaustive-deps -- `key` stands for all that `load` uses
  }, [key, isConnected]);
  return value;
}

/** The router's own hook would decode the values twice. */
export const useQuery = (): URLSearchParams => new URLSearchParams(useSearch());

export const Loading = (): JSX.Element => <output className={styles.muted}>Loading…</output>;

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The words of a line in a list. */
export const Caption = ({ title, note }: { title?: string; note?: string }): JSX.Element => (
  <span className={styles.grow}>
    {title && <span className={styles.strong}>{title}</span>}
    {note && <span className={styles.muted}>{note}</span>}
  </span>
);

export interface Choice<Value> {
  title: string;
  note?: string;
  value: Value;
}

type ChoicesProps<Value> = { choices: Choice<Value>[]; onChoose: (value: Value) => void };

export const Choices = <Value,>({ choices, onChoose }: ChoicesProps<Value>): JSX.Element => (
  <ul className={styles.rows}>
    {choices.map(({ value, ...caption }, index) => (
      <li key={index}>
        <button type="button" className={styles.line} onClick={() => onChoose(value)}>
          <Caption {...caption} />
        </button>
      </li>
    ))}
  </ul>
);

interface FoldProps {
  title: string;
  note?: string;
  badge?: ReactNode;
  isOpen?: boolean;
  onOpen?: () => void;
  children: ReactNode;
}

/** A line that opens. What it holds is made only then. */
export function Fold({
  title,
  note,
  badge,
  isOpen: startsOpen,
  onOpen,
  children,
}: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(startsOpen);
  function toggle(open: boolean): void {
    setOpen(open);
    if (open) onOpen?.();
  }
  return (
    <details open={isOpen} onToggle={(event) => toggle(event.currentTarget.open)}>
      <summary className={styles.line}>
        <Caption title={title} note={note} />
        {badge}
        <Icon name="chevron-right" />
      </summary>
      {isOpen && <div className={styles.unfolded}>{children}</div>}
    </details>
  );
}
