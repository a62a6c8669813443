// The fields that are edited as a whole: a text, a choice, a switch, or a plain list of them.
import { useContext, type JSX } from 'react';
import { readBody, withBody } from '#domain/content/edit.ts';
import { readDate, readTime, yesOrNo } from '#domain/content/fields.ts';
import { fieldName } from '#domain/content/problem.ts';
import type { Overview } from '#domain/editor-api.ts';
import * as fieldStyles from '#ui/Field.css.ts';
import { useStore } from '#ui/store.ts';
import { draftOf } from '../draft.ts';
import { fullAddress } from '../markdown/commands.ts';
import { Markdown } from '../markdown/Markdown.tsx';
import { useSite } from '../site.ts';
import { Button } from '../ui/controls.tsx';
import { askForm } from '../ui/overlays.tsx';
import { isMistake } from '../ui/Problems.tsx';
import * as ui from '../ui/ui.css.ts';
import * as styles from './form.css.ts';
import {
  Colour,
  Labelled,
  Notes,
  Picture,
  Question,
  Select,
  Text,
  Tick,
  withGiven,
} from './inputs.tsx';
import type { InputProps, NotesProps, Option } from './inputs.tsx';
import { entriesOf, fieldId, FormContext, isWithin, textOf, wordsOf } from './schema.ts';
import type { Path, Schema } from './schema.ts';

export interface ValueProps {
  schema: Schema;
  value: unknown;
  path: Path;
  /** Its name for links to it, where that does not follow from the path. */
  field?: string;
  label?: string;
  isOptional?: boolean;
  /** These two are for a translation. */
  original?: string;
  lang?: string;
  onChange: (value: unknown) => void;
}

type Control = (props: ValueProps & { notes: NotesProps; options?: Option[] }) => JSX.Element;

function optionsOf(schema: Schema, { firm, people }: Overview): Option[] | undefined {
  const { control, enum: values, options } = schema;
  if (control === 'category')
    return firm?.categories.map(({ key, label = key }) => [key, label]) ?? [];
  if (control === 'people') return people;
  return options ? Object.entries(options) : values?.map((each) => [each, wordsOf(each)]);
}

function inputFor(
  { control, isShared, format }: Schema,
  key: unknown,
  props: InputProps,
): JSX.Element {
  if (control === 'markdown')
    return <Markdown {...props} onChange={(text) => props.onChange(text.trim())} />;
  if (control === 'colour') return <Colour {...props} />;
  if (control === 'photo' || control === 'cover')
    return <Picture folder={`${control}s`} {...props} />;
  if (control === 'date')
    return <Text {...props} type="date" value={readDate(props.value) ?? ''} />;
  if (control === 'time')
    return <Text {...props} type="time" value={readTime(props.value) ?? ''} />;
  if (control === 'link' || format === 'uri') {
    const onChange = (typed: string): void => props.onChange(fullAddress(typed));
    const list = control === 'link' ? 'addresses' : undefined;
    return <Text {...props} type="text" list={list} onChange={onChange} />;
  }
  if (isShared) return <Text {...props} type={format === 'email' ? format : 'text'} />;
  return <Text {...props} isOneLine={control === 'line' || key === 'name' || key === 'title'} />;
}

const Single: Control = (props) => {
  const { schema, value, path, isOptional, original, lang, notes, options, onChange } = props;
  const preset = textOf(schema.default);
  const mayBeUnset = isOptional && !preset;
  const input = {
    id: notes.id,
    lang,
    value: textOf(value),
    'aria-invalid': notes.problems?.some(isMistake),
    onChange(text: string) {
      // Some generators list a post's categories, of which the first counts.
      if (text && Array.isArray(value)) onChange([text, ...value.slice(1)]);
      else onChange(text || (isOptional === false ? '' : undefined));
    },
  };
  const hinted = { ...input, placeholder: preset };
  return (
    <Labelled {...notes} original={original} isOptional={mayBeUnset}>
      {options ? (
        <Select
          {...input}
          value={input.value || preset}
          options={mayBeUnset ? [['', 'Not set'], ...options] : options}
        />
      ) : (
        inputFor(schema, path.at(-1), hinted)
      )}
    </Labelled>
  );
};

const Switch: Control = ({ schema, value, notes, onChange }) => {
  const preset = schema.default === 'true';
  const isOn = yesOrNo.safeParse(value).data ?? preset;
  return (
    <div>
      <Tick
        id={notes.id}
        checked={isOn}
        aria-describedby={`${notes.id}-notes`}
        onChange={() => onChange(isOn === preset ? String(!isOn) : undefined)}
      >
        {notes.label}
      </Tick>
      <Notes {...notes} />
    </div>
  );
};

/** A list of texts, as a line each. */
const Lines: Control = ({ value, isOptional, original, lang, notes, onChange }) => {
  const given = entriesOf(value).map(textOf);
  const asLine = (entry: string): string => entry.replaceAll('\n', ' ');
  const asEntry = (line: string): string => given.find((entry) => asLine(entry) === line) ?? line;
  const help = `${notes.help ?? ''} One on each line.`;
  return (
    <Labelled {...notes} help={help} original={original} isOptional={isOptional}>
      <Text
        id={notes.id}
        lang={lang}
        value={given.map(asLine).join('\n')}
        onChange={(text) => onChange(text ? text.split(/\s*\n\s*/).map(asEntry) : undefined)}
      />
    </Labelled>
  );
};

const Ticks: Control = ({ schema, value, notes, options = [], onChange }) => {
  const entries = entriesOf(value ?? schema.default);
  const chosen = entries.map(textOf);
  function toggle(one: string): void {
    const next = chosen.includes(one)
      ? entries.filter((entry) => textOf(entry) !== one)
      : [...entries, one];
    onChange(next.length > 0 ? next : undefined);
  }
  const addGuest = (): unknown =>
    askForm(
      { title: 'Add a guest', action: 'Add' },
      <>
        <Question name="name" label="Name" />
        <Question name="title" label="Role" help="Optional." required={false} />
      </>,
      ({ name, title }) => onChange([...entries, title ? { name, title } : name]),
    );
  return (
    <fieldset id={notes.id}>
      <legend className={fieldStyles.label}>{notes.label}</legend>
      <div className={styles.ticks}>
        {withGiven(options, chosen).map(([each, label]) => (
          <Tick
            key={each}
            checked={chosen.includes(each)}
            disabled={schema.control === 'languages' && each === chosen[0]}
            onChange={() => toggle(each)}
          >
            {label}
          </Tick>
        ))}
      </div>
      {schema.control === 'people' && !schema.items?.refersTo && (
        <Button variant="quiet" onClick={addGuest}>
          Add a guest
        </Button>
      )}
      <Notes {...notes} />
    </fieldset>
  );
};

export function Value(props: ValueProps): JSX.Element {
  const { schema, path, field = fieldName(path), label = '' } = props;
  const problems = useContext(FormContext).problems.filter((each) =>
    isWithin(each, fieldName(path)),
  );
  const reference = /\{firm\.\w+\}/.exec(textOf(props.value))?.[0];
  const hint = reference && `${reference} is filled in from “The firm”, under “Firm and site”.`;
  const notes = { id: fieldId(field), label, help: hint ?? schema.description, problems };
  const options = optionsOf(schema, useSite());
  const all = { ...props, notes, options };
  if (schema.control === 'switch') return <Switch {...all} />;
  if (!schema.items || schema.control === 'category') return <Single {...all} />;
  return options ? <Ticks {...all} /> : <Lines {...all} />;
}

/** The text of a Markdown file. */
export function Body({ original, lang }: Pick<ValueProps, 'original' | 'lang'>): JSX.Element {
  const { file, problems } = useContext(FormContext);
  const draft = draftOf(file);
  const body = readBody(useStore(draft).text);
  const write = (text: string): void => draft.change(withBody(draft.get().text, text));
  const id = fieldId('body');
  return (
    <Labelled
      id={id}
      label="Text"
      original={original}
      problems={problems.filter(({ field }) => !field)}
    >
      <div className={ui.stack.s}>
        {original && !body && (
          <Button onClick={() => write(original)}>Start from a copy of the original</Button>
        )}
        <Markdown id={id} lang={lang} isArticle value={body} onChange={write} />
      </div>
    </Labelled>
  );
}
