// The form of a whole file.
import { useEffect, type JSX } from 'react';
import { editFields, fieldsIfReadable } from '#domain/content/edit.ts';
import type { Translation } from '#domain/content/translation.ts';
import { nodeOf } from '#domain/content/words.ts';
import { splitLanguage } from '#domain/editor-api.ts';
import { useStore } from '#ui/store.ts';
import { call } from '../api.ts';
import { draftOf } from '../draft.ts';
import { titleOf, wordingFile, type Kind } from '../kinds.ts';
import { currentSite } from '../site.ts';
import { Loading, Notice, useLoaded, useQuery } from '../ui/controls.tsx';
import { tell } from '../ui/overlays.tsx';
import { wordingOf } from '../ui/Problems.tsx';
import { Field, Fields } from './Field.tsx';
import * as styles from './form.css.ts';
import { Labelled, Text } from './inputs.tsx';
import { asTyped, FormContext, groupOf, reveal, type OnEdit } from './schema.ts';
import { TranslatedFields, TranslatedText, Wording } from './translating.tsx';
import { Body } from './values.tsx';

interface Props {
  name: string;
  kind: Kind;
  /** Shows the file as it is written. */
  isSource: boolean;
}

/** Offers to undo it, and then says what else names it, as a post does its author. */
async function tellOfRemoval(
  name: string,
  removed: string,
  before: string,
  after: string,
): Promise<void> {
  const draft = draftOf(name);
  function undo(): void {
    if (draft.get().text === after) draft.change(before);
    else tell('You have made other changes since, which this would undo too.');
  }
  tell(`Removed “${removed}”.`, undo);
  // Without a connection, it is left to Publish to tell.
  const uses = await call('uses', { name, texts: [before, after] }).catch(() => []);
  const [first] = uses;
  if (!first || draft.get().text === before) return;
  const others = new Set(uses.map(({ file }) => file)).size - 1;
  const where = `“${titleOf(first.file, currentSite())}”${others ? ` and ${others} more` : ''}`;
  tell(`Removing “${removed}” affects ${where}. ${wordingOf({ ...first, cure: undefined })}`, undo);
}

function editorOf(name: string): OnEdit {
  const draft = draftOf(name);
  return (edit, removed) => {
    const before = draft.get().text;
    draft.change(editFields(name, before, edit));
    if (removed) void tellOfRemoval(name, removed, before, draft.get().text);
  };
}

/** What the form shows beside the file's own words. */
async function surroundingsOf(name: string): Promise<{ defaults: unknown; stale: Translation[] }> {
  const { original, language } = splitLanguage(name);
  const [defaults, translations] = await Promise.all([
    call('defaults', { name: original === wordingFile ? name : original }),
    language ? call('translations') : [],
    language && draftOf(original).load(),
  ]);
  const stale = translations.filter((each) => each.file === name && each.state === 'stale');
  return { defaults, stale };
}

export function FileForm({ name, kind, isSource }: Props): JSX.Element {
  const draft = draftOf(name);
  const { text, preview, generation } = useStore(draft);
  const { original, language } = splitLanguage(name);
  const { text: originalText } = useStore(draftOf(original));
  const surroundings = useLoaded(() => surroundingsOf(name), name);
  const field = useQuery().get('field');
  useEffect(() => {
    if (surroundings && field) reveal(field);
  }, [surroundings, field]);
  if (!surroundings) return <Loading />;

  const { defaults, stale } = surroundings;
  const problems = preview?.problems.filter(({ file }) => file === name) ?? [];
  const value = fieldsIfReadable(name, text);
  const own = { value, lang: language, edit: editorOf(name) };

  function form(): JSX.Element {
    if (isSource || value === undefined)
      return (
        <Labelled id="source" label="The file as it is written" problems={problems}>
          {value === undefined && (
            <Notice>Its fields cannot be read, so there is no form until it is mended.</Notice>
          )}
          <Text id="source" value={text} isExact onChange={draft.change} />
        </Labelled>
      );
    if (original === wordingFile) return <Wording {...own} stock={defaults} />;
    if (language) {
      const props = { ...own, kind, stale, original: fieldsIfReadable(original, originalText) };
      if (kind.markdown) return <TranslatedText {...props} originalText={originalText} />;
      return <TranslatedFields {...props} editOriginal={editorOf(original)} />;
    }

    const schema = asTyped(nodeOf(kind.schema), kind, value);
    if (!schema.properties) return <Field {...own} schema={schema} path={[]} />;
    const properties = Object.entries(schema.properties).map(([key, each]) => [
      key,
      { default: groupOf(defaults)[key], ...each },
    ]);
    return (
      <Fields {...own} schema={{ ...schema, properties: Object.fromEntries(properties) }} path={[]}>
        {kind.markdown && <Body />}
      </Fields>
    );
  }

  return (
    <FormContext.Provider value={{ file: name, problems }}>
      <div key={generation} className={styles.form}>
        {form()}
      </div>
    </FormContext.Provider>
  );
}
