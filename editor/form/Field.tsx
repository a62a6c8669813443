// The form of any value, from its schema.
import { createContext, useContext, useEffect, useRef, type JSX, type ReactNode } from 'react';
import type { Edit } from '#domain/content/edit.ts';
import { readDate, readTime, yesOrNo } from '#domain/content/fields.ts';
import type { Problem } from '#domain/content/problem.ts';
import * as fieldStyles from '#ui/Field.css.ts';
import { Markdown } from '../markdown/Markdown.tsx';
import { useSite, type Site } from '../site.ts';
import { Badge, Button, Caption, Icon, IconButton } from '../ui/controls.tsx';
import { AnswerForm, ask } from '../ui/overlays.tsx';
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
  Ticks,
  type InputProps,
  type NotesProps,
  type Option,
} from './inputs.tsx';
import {
  fieldId,
  fieldName,
  firstValue,
  groupOf,
  isWithin,
  reveal,
  variantOf,
  wordsOf,
  type Path,
  type Schema,
} from './schema.ts';

export const ProblemsContext = createContext<Problem[]>([]);

/** `removed` names what the edit takes away, so that it can be brought back. */
export type Editor = (edit: Edit, removed?: string) => void;

interface Props {
  schema: Schema;
  value: unknown;
  path: Path;
  edit: Editor;
  label?: string;
  isOptional?: boolean;
}

/** For a value that the file lacks or abbreviates, which is written out before its first edit. */
export const startingFrom =
  (edit: Editor, path: Path, start: unknown): Editor =>
  (change, removed) => {
    edit({ path, set: start });
    edit(change, removed);
  };

function useNotes(
  { schema, path, label = '' }: Props,
  isWhole = true,
): NotesProps & { problems: Problem[] } {
  const field = fieldName(path);
  const problems = useContext(ProblemsContext).filter((problem) =>
    isWhole ? isWithin(problem, field) : problem.field === field,
  );
  return { id: fieldId(field), label, help: schema.description, problems };
}

const textOf = (value: unknown): string =>
  typeof value === 'object'
    ? textOf(Object.values({ ...value })[0])
    : String((value as string | undefined) ?? '');

function optionsOf(
  { control, enum: values, options }: Schema,
  { firm, people }: Site,
): Option[] | undefined {
  if (control === 'category') return firm?.categories.map(({ key, label = key }) => [key, label]);
  if (control === 'people') return people?.map(({ id, name }) => [id, name]);
  return options ? Object.entries(options) : values?.map((each) => [each, wordsOf(each)]);
}

export function Input({
  schema,
  name,
  ...props
}: InputProps & {
  schema: Schema;
  name?: unknown;
  lang?: string;
  placeholder?: string;
}): JSX.Element {
  const { control, isShared, format } = schema;
  if (control === 'markdown')
    return <Markdown {...props} onChange={(text) => props.onChange(text.trim())} />;
  if (control === 'colour') return <Colour {...props} />;
  if (control === 'photo' || control === 'cover')
    return <Picture folder={`${control}s`} {...props} />;
  if (control === 'date')
    return <Text {...props} type="date" value={readDate(props.value) ?? ''} />;
  if (control === 'time')
    return <Text {...props} type="time" value={readTime(props.value) ?? ''} />;
  if (control === 'link') return <Text {...props} type="text" list="addresses" />;
  if (isShared) return <Text {...props} type={format === 'email' ? format : 'text'} />;
  return <Text {...props} isOneLine={control === 'line' || name === 'name' || name === 'title'} />;
}

function Value(props: Props): JSX.Element {
  const { schema, value, path, edit, isOptional } = props;
  const notes = useNotes(props);
  const options = optionsOf(schema, useSite());
  const preset = textOf(schema.default);
  const input = {
    id: notes.id,
    value: textOf(value),
    isInvalid: notes.problems.some(({ severity }) => severity === 'error'),
    onChange(text: string) {
      // Some generators list a post's categories, of which the first counts.
      const at = Array.isArray(value) && text ? [...path, 0] : path;
      edit({ path: at, set: text || (isOptional === false ? '' : undefined) });
    },
  };
  return (
    <Labelled {...notes} isOptional={isOptional && !preset}>
      {options ? (
        <Select
          {...input}
          value={input.value || preset}
          options={isOptional && !preset ? [['', 'Not set'], ...options] : options}
        />
      ) : (
        <Input schema={schema} name={path.at(-1)} placeholder={preset} {...input} />
      )}
    </Labelled>
  );
}

function Switch(props: Props): JSX.Element {
  const { schema, value, path, edit } = props;
  const notes = useNotes(props);
  const preset = schema.default === 'true';
  const isOn = yesOrNo.safeParse(value).data ?? preset;
  return (
    <div>
      <Tick
        id={notes.id}
        checked={isOn}
        aria-describedby={`${notes.id}-notes`}
        onChange={() => edit({ path, set: isOn === preset ? String(!isOn) : undefined })}
      >
        {notes.label}
      </Tick>
      <Notes {...notes} />
    </div>
  );
}

/** Takes `a, b` as the schemas do. */
const entriesOf = (value: unknown): unknown[] =>
  Array.isArray(value)
    ? value
    : textOf(value)
        .split(/\s*[,\n]\s*/)
        .filter(Boolean);

/** A list of texts, as a line each. */
export function Lines({
  value,
  onChange,
  ...rest
}: Omit<InputProps, 'value' | 'onChange'> & {
  value: unknown;
  lang?: string;
  onChange: (lines?: string[]) => void;
}): JSX.Element {
  const given = entriesOf(value).map(textOf);
  const asLine = (entry: string): string => entry.replaceAll('\n', ' ');
  function change(text: string): void {
    const lines = text
      .split(/\s*\n\s*/)
      .map((line) => given.find((entry) => asLine(entry) === line) ?? line);
    onChange(text ? lines : undefined);
  }
  return <Text {...rest} value={given.map(asLine).join('\n')} onChange={change} />;
}

function TextList(props: Props): JSX.Element {
  const { value, path, edit, isOptional } = props;
  const notes = useNotes(props);
  return (
    <Labelled {...notes} help={`${notes.help ?? ''} One on each line.`} isOptional={isOptional}>
      <Lines id={notes.id} value={value} onChange={(set) => edit({ path, set })} />
    </Labelled>
  );
}

function Choices(props: Props & { options: Option[] }): JSX.Element {
  const { schema, value, path, edit, options } = props;
  const notes = useNotes(props);
  const entries = entriesOf(value ?? schema.default);
  const chosen = entries.map(textOf);
  function toggle(one: string): void {
    const set = chosen.includes(one)
      ? entries.filter((entry) => textOf(entry) !== one)
      : [...entries, one];
    edit({ path, set: set.length > 0 ? set : undefined });
  }
  const addGuest = (): unknown =>
    ask('Add a guest', (answer) => (
      <AnswerForm
        action="Add"
        onAnswer={({ name, title }) =>
          answer(edit({ path, set: [...entries, title ? { name, title } : name] }))
        }
      >
        <Question name="name" label="Name" />
        <Question name="title" label="Role" help="Optional." required={false} />
      </AnswerForm>
    ));
  return (
    <fieldset id={notes.id}>
      <legend className={fieldStyles.label}>{notes.label}</legend>
      <Ticks
        chosen={chosen}
        options={options}
        fixed={schema.control === 'languages' ? chosen[0] : undefined}
        onToggle={toggle}
      />
      {schema.items?.properties && (
        <Button variant="quiet" onClick={addGuest}>
          Add a guest
        </Button>
      )}
      <Notes {...notes} />
    </fieldset>
  );
}

/** A group's fields, with the rare ones folded away. `children` follow the first two. */
export function Fields({
  schema,
  value,
  path,
  edit,
  children,
}: Props & { children?: ReactNode }): JSX.Element {
  const fields = Object.entries(schema.properties ?? {}).filter(
    ([, { control }]) => control !== 'none',
  );
  const isShort = typeof value === 'string' && value !== '';
  const group = isShort
    ? { [fields.find(([key]) => key !== 'id')?.[0] ?? '']: value }
    : groupOf(value);
  const isRare = ([key, field]: [string, Schema]): boolean => key === 'id' || Boolean(field.isRare);
  const show = ([key, field]: [string, Schema]): JSX.Element => (
    <Field
      key={key}
      schema={field}
      value={group[key]}
      path={[...path, key]}
      edit={isShort ? startingFrom(edit, path, group) : edit}
      label={field.title ?? wordsOf(key)}
      isOptional={schema.required && !schema.required.includes(key)}
    />
  );
  const common = fields.filter((field) => !isRare(field)).map(show);
  return (
    <>
      {common.slice(0, 2)}
      {children}
      {common.slice(2)}
      {fields.some(isRare) && (
        <details>
          <summary className={styles.more}>
            <Icon name="chevron-right" /> More options
          </summary>
          <div className={styles.fields}>{fields.filter(isRare).map(show)}</div>
        </details>
      )}
    </>
  );
}

function Group(props: Props): JSX.Element {
  const { schema, value, path, edit, label = '', isOptional } = props;
  const notes = useNotes(props, false);
  if (isOptional && !value)
    return (
      <Button id={notes.id} variant="quiet" onClick={() => edit({ path, set: firstValue(schema) })}>
        <Icon name="plus" /> {label}
      </Button>
    );
  return (
    <fieldset id={notes.id} className={styles.group}>
      <legend className={ui.eyebrow}>{label}</legend>
      <Notes {...notes} />
      <Fields {...props} />
      {isOptional && (
        <Button variant="quiet" onClick={() => edit({ path, set: undefined }, label)}>
          Remove {label.toLowerCase()}
        </Button>
      )}
    </fieldset>
  );
}

export function nameOf(entry: unknown): string {
  const { name, title, label, key, text } = groupOf(entry);
  return textOf(typeof entry === 'string' ? entry : name || title || label || key || text);
}

function Entry(props: Props & { count: number }): JSX.Element {
  const { value, path, edit, count } = props;
  const schema = variantOf(props.schema, value);
  const kind = schema.title ?? 'Entry';
  const name = nameOf(value) || kind;
  const index = path.at(-1) as number;
  const own = useNotes({ ...props, schema, label: kind }, false);
  // Each place in the list keeps its elements, so the open folds must follow their entries.
  const foldAt = (at: number): HTMLDetailsElement =>
    document.getElementById(fieldId(fieldName(path.with(-1, at)))) as HTMLDetailsElement;
  function remove(): void {
    for (let at = index; at < count - 1; at++) foldAt(at).open = foldAt(at + 1).open;
    edit({ path, set: undefined }, name);
  }
  function move(moveTo: number): void {
    edit({ path, moveTo });
    const [from, to] = [foldAt(index), foldAt(moveTo)];
    [from.open, to.open] = [to.open, true];
    to.querySelector('summary')?.focus();
  }
  const hasError = useNotes(props).problems.some(({ severity }) => severity === 'error');
  return (
    <li>
      <details id={own.id} className={styles.entry}>
        <summary className={styles.summary}>
          <Icon name="chevron-right" />
          <span className={ui.grow}>
            {props.schema.oneOf && name !== kind && <span className={ui.eyebrow}>{kind}</span>}
            <span className={styles.entryName}>{name}</span>
          </span>
          {groupOf(value).sample === 'true' && <Badge>Sample</Badge>}
          {hasError && <Badge isAlert>To do</Badge>}
        </summary>
        <div className={styles.entryBody}>
          <div className={styles.entryTools}>
            <IconButton
              icon="arrow-up"
              label={`Move up: ${name}`}
              disabled={index === 0}
              onClick={() => move(index - 1)}
            />
            <IconButton
              icon="arrow-down"
              label={`Move down: ${name}`}
              disabled={index === count - 1}
              onClick={() => move(index + 1)}
            />
            <Button variant="quiet" aria-label={`Remove ${name}`} onClick={remove}>
              <Icon name="trash-2" /> Remove
            </Button>
          </div>
          <Notes {...own} help={undefined} />
          <Fields {...props} schema={schema} />
        </div>
      </details>
    </li>
  );
}

const chooseType = (types: Schema[]): Promise<Schema | undefined> =>
  ask('Add a section', (answer) => (
    <ul className={ui.rows}>
      {types.map((type) => (
        <li key={type.title}>
          <button type="button" className={ui.line} onClick={() => answer(type)}>
            <Caption title={type.title} note={type.description} />
          </button>
        </li>
      ))}
    </ul>
  ));

function List(props: Props): JSX.Element {
  const { schema, value, path, label, isOptional } = props;
  const { items = {}, maxItems = Infinity } = schema;
  const notes = useNotes(props, false);
  const entries = entriesOf(value || schema.default);
  const isWritten = Array.isArray(value) || entries.length === 0;
  const write = isWritten ? props.edit : startingFrom(props.edit, path, entries);
  // A list that may be left out may not be empty.
  const edit: Editor = (change, removed) =>
    isOptional && entries.length === 1 && removed && change.path.length === path.length + 1
      ? write({ path, set: undefined }, removed)
      : write(change, removed);

  const added = useRef<string>(undefined);
  useEffect(() => {
    if (added.current) reveal(added.current);
    added.current = undefined;
  }, [entries.length]);

  async function add(): Promise<void> {
    const type = items.oneOf ? await chooseType(items.oneOf) : items;
    if (!type) return;
    const entry = firstValue(type);
    const at = [...path, entries.length];
    added.current = fieldName(at);
    edit(entries.length > 0 ? { path: at, insert: entry } : { path, set: [entry] });
  }
  const noun = items.oneOf
    ? 'section'
    : (items.title?.toLowerCase() ?? (items.properties?.to ? 'link' : 'entry'));
  return (
    <fieldset id={notes.id} className={ui.stack.s}>
      {label && <legend className={styles.legend}>{label}</legend>}
      <Notes {...notes} help={label && notes.help} />
      <ul className={styles.entries}>
        {entries.map((entry, index) => (
          <Entry
            key={index}
            schema={items}
            value={entry}
            path={[...path, index]}
            edit={edit}
            count={entries.length}
          />
        ))}
      </ul>
      {entries.length < maxItems && (
        <Button variant={entries.length > 0 || !isOptional ? 'secondary' : 'quiet'} onClick={add}>
          <Icon name="plus" /> Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
        </Button>
      )}
    </fieldset>
  );
}

/** Values under names: those that the schema offers or, for redirects, any old address. */
function Dictionary({ schema, value, path, edit }: Props): JSX.Element {
  const { propertyNames: names = {}, additionalProperties } = schema;
  const field = additionalProperties || {};
  const known = names.options;
  const add = (): unknown =>
    ask('Add a redirect', (answer) => (
      <AnswerForm
        action="Add"
        onAnswer={({ name = '', set }) => answer(edit({ path: [...path, name.trim()], set }))}
      >
        <Question
          name="name"
          label={names.title ?? 'Name'}
          help={names.description}
          autoCapitalize="none"
        />
        <Question
          name="set"
          label={field.title ?? 'Value'}
          help={field.description}
          list="addresses"
          autoCapitalize="none"
        />
      </AnswerForm>
    ));
  const group = groupOf(value);
  return (
    <>
      {Object.keys({ ...known, ...group }).map((key) => (
        <div key={key} className={styles.removable}>
          <Value
            schema={{ ...field, description: undefined }}
            value={group[key]}
            path={[...path, key]}
            edit={edit}
            label={known?.[key] ?? key}
            isOptional={Boolean(known)}
          />
          {!known && (
            <IconButton
              icon="trash-2"
              label={`Remove ${key}`}
              onClick={() => edit({ path: [...path, key], set: undefined }, key)}
            />
          )}
        </div>
      ))}
      {!known && (
        <Button onClick={add}>
          <Icon name="plus" /> Add a redirect
        </Button>
      )}
    </>
  );
}

export function Field(props: Props): JSX.Element {
  const { type, control, items, properties } = props.schema;
  const options = optionsOf(props.schema, useSite());
  if (control === 'switch') return <Switch {...props} />;
  if (type === 'object') return properties ? <Group {...props} /> : <Dictionary {...props} />;
  if (!items || control === 'category') return <Value {...props} />;
  if (options) return <Choices {...props} options={options} />;
  return items.type === 'string' ? <TextList {...props} /> : <List {...props} />;
}
