// The form of any value, from its schema. Groups and lists hold further fields.
import { useContext, useEffect, useRef, type JSX, type ReactNode } from 'react';
import { nameOf } from '#domain/content/edit.ts';
import { fieldName, isError } from '#domain/content/problem.ts';
import { useStore } from '#ui/store.ts';
import { Badge, Button, Icon, IconButton } from '../ui/controls.tsx';
import { askForm, choose } from '../ui/overlays.tsx';
import * as ui from '../ui/ui.css.ts';
import * as styles from './form.css.ts';
import { Notes, Question, uploads, type NotesProps } from './inputs.tsx';
import { entriesOf, fieldId, firstValue, FormContext, groupOf, isWithin } from './schema.ts';
import { reveal, variantOf, wordsOf, type OnEdit, type Path, type Schema } from './schema.ts';
import { Value, type ValueProps } from './values.tsx';

type Props = Omit<ValueProps, 'onChange'> & { edit: OnEdit };

/** For a value that the file lacks or abbreviates, which is written out before its first edit. */
const startingFrom =
  (edit: OnEdit, path: Path, start: unknown): OnEdit =>
  (change, removed) => {
    edit({ path, set: start });
    edit(change, removed);
  };

/** With the problems of the whole, and not those of its parts. */
function useNotes({ schema, path, label = '' }: Props): NotesProps {
  const field = fieldName(path);
  const problems = useContext(FormContext).problems.filter((problem) => problem.field === field);
  return { id: fieldId(field), label, help: schema.description, problems };
}

/** A group's fields, with the rare ones folded away. `children` follow the first two. */
export function Fields(props: Props & { children?: ReactNode }): JSX.Element {
  const { schema, value, path, edit, children } = props;
  const fields = Object.entries(schema.properties ?? {}).filter(
    ([, each]) => each.control !== 'none',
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
          <div className={ui.stack.l}>{fields.filter(isRare).map(show)}</div>
        </details>
      )}
    </>
  );
}

function Group(props: Props): JSX.Element {
  const { schema, value, path, edit, label = '', isOptional } = props;
  const notes = useNotes(props);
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

interface EntryProps extends Props {
  isLast: boolean;
  onMove: (step: number) => void;
  onRemove: (name: string) => void;
}

function Entry({ isLast, onMove, onRemove, ...props }: EntryProps): JSX.Element {
  const { value, path } = props;
  const schema = variantOf(props.schema, value);
  const kind = schema.title ?? 'Entry';
  const name = nameOf(value) || kind;
  const notes = useNotes({ ...props, label: kind });
  const isHeld = useStore(uploads) > 0;
  const inside = useContext(FormContext).problems.filter((each) => isWithin(each, fieldName(path)));
  return (
    <details id={notes.id}>
      <summary className={styles.summary}>
        <Icon name="chevron-right" />
        <span className={ui.grow}>
          {props.schema.oneOf && name !== kind && <span className={ui.eyebrow}>{kind}</span>}
          <span className={styles.entryName}>{name}</span>
        </span>
        {groupOf(value).sample === 'true' && <Badge>Sample</Badge>}
        {inside.some(isError) && <Badge isAlert>To do</Badge>}
      </summary>
      <div className={styles.entryBody}>
        <div className={styles.entryTools}>
          <IconButton
            icon="arrow-up"
            label={`Move up: ${name}`}
            disabled={isHeld || path.at(-1) === 0}
            onClick={() => onMove(-1)}
          />
          <IconButton
            icon="arrow-down"
            label={`Move down: ${name}`}
            disabled={isHeld || isLast}
            onClick={() => onMove(1)}
          />
          <Button
            variant="quiet"
            aria-label={`Remove ${name}`}
            disabled={isHeld}
            onClick={() => onRemove(name)}
          >
            <Icon name="trash-2" /> Remove
          </Button>
        </div>
        <Notes {...notes} help={undefined} />
        <Fields {...props} schema={schema} />
      </div>
    </details>
  );
}

const commonTypes = ['Text', 'Picture and text', 'Cards', 'Steps', 'Questions', 'Closing'];

function chooseType(all: Schema[]): Promise<Schema | undefined> {
  const common = commonTypes.flatMap((title) => all.filter((type) => type.title === title));
  const types = [...new Set([...common, ...all])];
  const choices = types.map((value) => ({
    title: value.title ?? '',
    note: value.description,
    value,
  }));
  return choose('Add a section', choices);
}

function List(props: Props): JSX.Element {
  const { schema, value, path, label, isOptional } = props;
  const { items = {}, maxItems = Infinity } = schema;
  const notes = useNotes(props);
  const entries = entriesOf(value || schema.default);
  const isWritten = Array.isArray(value) || entries.length === 0;
  const edit = isWritten ? props.edit : startingFrom(props.edit, path, entries);

  const added = useRef<string>(undefined);
  useEffect(() => {
    if (!added.current) return;
    // A new section comes with its first entry.
    document
      .getElementById(fieldId(added.current))
      ?.querySelector('li > details')
      ?.setAttribute('open', '');
    reveal(added.current);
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

  // Each place in the list keeps its elements, so the open folds must follow their entries.
  const foldAt = (index: number): HTMLDetailsElement =>
    document.getElementById(fieldId(fieldName([...path, index]))) as HTMLDetailsElement;

  function move(index: number, moveTo: number): void {
    edit({ path: [...path, index], moveTo });
    const [from, to] = [foldAt(index), foldAt(moveTo)];
    [from.open, to.open] = [to.open, true];
    to.querySelector('summary')?.focus();
  }

  function remove(index: number, name: string): void {
    for (let at = index; at < entries.length - 1; at++) foldAt(at).open = foldAt(at + 1).open;
    // A list that may be left out may not be empty.
    const isWhole = isOptional && entries.length === 1;
    edit({ path: isWhole ? path : [...path, index], set: undefined }, name);
  }

  const noun = items.oneOf
    ? 'section'
    : (items.title?.toLowerCase() ?? (items.properties?.to ? 'link' : 'entry'));
  return (
    <fieldset id={notes.id} className={ui.stack.s}>
      {label && <legend className={styles.legend}>{label}</legend>}
      <Notes {...notes} help={label && notes.help} />
      <ul className={ui.rows}>
        {entries.map((entry, index) => (
          <li key={index}>
            <Entry
              schema={items}
              value={entry}
              path={[...path, index]}
              edit={edit}
              isLast={index === entries.length - 1}
              onMove={(step) => move(index, index + step)}
              onRemove={(name) => remove(index, name)}
            />
          </li>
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
  const about = ({ title = '', description }: Schema): Pick<NotesProps, 'label' | 'help'> => ({
    label: title,
    help: description,
  });
  const add = (): unknown =>
    askForm(
      { title: 'Add a redirect', action: 'Add' },
      <>
        <Question name="name" {...about(names)} autoCapitalize="none" />
        <Question name="set" {...about(field)} list="addresses" autoCapitalize="none" />
      </>,
      ({ name = '', set }) => edit({ path: [...path, name.trim()], set }),
    );
  const group = groupOf(value);
  return (
    <>
      {Object.keys({ ...known, ...group }).map((key) => (
        <div key={key} className={styles.removable}>
          <Field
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
  const { schema, path, edit } = props;
  const { type, items, properties, control, options } = schema;
  if (type === 'object') return properties ? <Group {...props} /> : <Dictionary {...props} />;
  if (items && items.type !== 'string' && !control && !options) return <List {...props} />;
  return <Value {...props} onChange={(set) => edit({ path, set })} />;
}
