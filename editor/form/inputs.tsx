// The controls for single values.
import { useId, useState, type ComponentProps, type JSX, type ReactNode } from 'react';
import type { Problem } from '#domain/content/problem.ts';
import * as fieldStyles from '#ui/Field.css.ts';
import { createStore } from '#ui/store.ts';
import { upload } from '../api.ts';
import { pictureUrl, refreshSite, useSite } from '../site.ts';
import { Button, Icon } from '../ui/controls.tsx';
import { endUndo } from '../ui/overlays.tsx';
import { isMistake, wordingOf } from '../ui/Problems.tsx';
import * as ui from '../ui/ui.css.ts';
import * as styles from './form.css.ts';

export interface NotesProps {
  id: string;
  label: string;
  help?: string;
  problems?: Problem[];
}

export const Notes = ({ id, label, help, problems = [] }: NotesProps): JSX.Element => (
  <div id={`${id}-notes`} className={styles.notes}>
    {problems.map((problem, index) => (
      <p key={index} className={isMistake(problem) ? fieldStyles.error : styles.warning}>
        {wordingOf(problem, label)}
      </p>
    ))}
    {help && <p className={ui.muted}>{help}</p>}
  </div>
);

interface LabelledProps extends NotesProps {
  isOptional?: boolean;
  /** The words that the control's stand in for, which are shown beside it. */
  original?: string;
  children: ReactNode;
}

export const Labelled = ({
  isOptional,
  original,
  children,
  ...notes
}: LabelledProps): JSX.Element => (
  <div className={ui.stack.xs}>
    <div className={styles.labelLine}>
      <label id={`${notes.id}-label`} className={fieldStyles.label} htmlFor={notes.id}>
        {notes.label}
      </label>
      {isOptional && <span className={ui.muted}>Optional</span>}
    </div>
    {original === undefined ? (
      children
    ) : (
      <div className={styles.pair}>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long one scrolls */}
        <p className={styles.original} tabIndex={original.length > 300 ? 0 : undefined}>
          {original}
        </p>
        {children}
      </div>
    )}
    <Notes {...notes} />
  </div>
);

type QuestionProps = { label: string; help?: string } & ComponentProps<'input'>;

/** A line of a dialog's form. */
export function Question({ label, help, ...rest }: QuestionProps): JSX.Element {
  const id = useId();
  return (
    <Labelled id={id} label={label} help={help}>
      <input
        id={id}
        className={ui.input}
        aria-describedby={`${id}-notes`}
        autoComplete="off"
        required
        {...rest}
      />
    </Labelled>
  );
}

type SearchProps = { label: string; help?: string; onSearch: (words: string) => void };

/** Gives what is typed in small letters. */
export const Search = ({ onSearch, ...rest }: SearchProps): JSX.Element => (
  <Question
    {...rest}
    type="search"
    required={false}
    onInput={(event) => onSearch(event.currentTarget.value.trim().toLowerCase())}
  />
);

export interface InputProps {
  id: string;
  value: string;
  'aria-invalid'?: boolean;
  onChange: (value: string) => void;
}

interface TextProps extends InputProps {
  /** Makes it an input of this type, for a value that is not words. */
  type?: 'text' | 'email' | 'date' | 'time';
  list?: string;
  lang?: string;
  placeholder?: string;
  isOneLine?: boolean;
  /** Keeps the spaces at its ends. */
  isExact?: boolean;
}

export function Text(props: TextProps): JSX.Element {
  const { value, onChange, type, list, isOneLine, isExact, ...rest } = props;
  // The file keeps no blank lines or stray spaces, but they are on the way to the next word.
  const [typed, setTyped] = useState<string>();
  const shared = {
    value: typed ?? value,
    'aria-describedby': `${rest.id}-notes`,
    onBlur: () => setTyped(undefined),
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      setTyped(currentTarget.value);
      onChange(isExact ? currentTarget.value : currentTarget.value.trim());
    },
    ...rest,
  };
  const input = { type: type as 'text', list, autoCapitalize: 'none' } as const;
  if (type) return <input className={ui.input} {...input} {...shared} />;
  return (
    <div className={styles.growing} data-text={shared.value || rest.placeholder}>
      <textarea
        className={ui.input}
        rows={1}
        onKeyDown={(event) => isOneLine && event.key === 'Enter' && event.preventDefault()}
        {...shared}
      />
    </div>
  );
}

export type Option = [value: string, label: string];

/** What the file says is always on offer, so that nothing changes by being shown. */
export const withGiven = (options: Option[], given: string[]): Option[] => [
  ...options,
  ...given
    .filter((each) => !options.some(([value]) => value === each))
    .map((each): Option => [each, each]),
];

type SelectProps = InputProps & { options: Option[] };

export const Select = ({ options, onChange, ...rest }: SelectProps): JSX.Element => (
  <select
    {...rest}
    className={ui.input}
    aria-describedby={`${rest.id}-notes`}
    onChange={(event) => onChange(event.currentTarget.value)}
  >
    {withGiven(options, [rest.value]).map(([each, label]) => (
      <option key={each} value={each}>
        {label}
      </option>
    ))}
  </select>
);

export const Tick = ({ children, ...rest }: ComponentProps<'input'>): JSX.Element => (
  <label className={styles.tick}>
    <input {...rest} type="checkbox" role={undefined} />
    <span>{children}</span>
  </label>
);

export const Colour = (props: InputProps): JSX.Element => (
  <div className={styles.colourBox}>
    <input
      type="color"
      aria-label="Choose from all colours"
      aria-describedby={`${props.id}-label`}
      value={/^#[\da-f]{6}$/i.test(props.value) ? props.value : '#000000'}
      onInput={(event) => props.onChange(event.currentTarget.value)}
    />
    <Text type="text" {...props} />
  </div>
);

interface FileButtonsProps {
  id?: string;
  label: string;
  onFile: (file: File) => unknown;
}

export function FileButtons({ id, label, onFile }: FileButtonsProps): JSX.Element {
  const input = {
    type: 'file',
    // Named one by one, so that an iPhone hands over a JPEG.
    accept: 'image/jpeg,image/png,image/gif,image/webp,image/avif,image/svg+xml',
    onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
      const [file] = currentTarget.files ?? [];
      currentTarget.value = '';
      if (file) onFile(file);
    },
  } as const;
  return (
    <div className={ui.actions}>
      <label className={styles.fileButton.always}>
        <Icon name="image" /> {label} <input id={id} {...input} />
      </label>
      <label className={styles.fileButton.touch}>
        <Icon name="camera" /> Take a photo <input capture="environment" {...input} />
      </label>
    </div>
  );
}

/** How many are under way. Each goes to a place in a list, so no entry may move meanwhile. */
export const uploads = createStore(0);

type PictureProps = InputProps & { folder: string };

export function Picture({ id, value, folder, onChange }: PictureProps): JSX.Element {
  const url = pictureUrl(useSite(), value);
  const [isBusy, setBusy] = useState(false);
  function count(step: 1 | -1): void {
    setBusy(step > 0);
    uploads.set(uploads.get() + step);
  }
  async function take(file?: File): Promise<void> {
    if (!file) return;
    endUndo();
    count(1);
    const name = await upload(folder, file).finally(() => count(-1));
    onChange(name);
    await refreshSite();
  }
  return (
    <div className={styles.picture} onDrop={(event) => take(event.dataTransfer?.files[0])}>
      {value && (url ? <img src={url} alt={value} /> : <span className={ui.muted}>{value}</span>)}
      <FileButtons
        id={id}
        label={isBusy ? 'Uploading…' : value ? 'Replace' : 'Choose a picture'}
        onFile={take}
      />
      {value && (
        <Button variant="quiet" aria-describedby={`${id}-label`} onClick={() => onChange('')}>
          Remove
        </Button>
      )}
    </div>
  );
}
