// The form of a whole file.
import { useEffect, type JSX } from 'react';
import { editFields, readBody, withBody } from '#domain/content/edit.ts';
import type { Translation } from '#domain/content/translation.ts';
import { nodeOf } from '#domain/content/words.ts';
import { useStore } from '#ui/store.ts';
import { call } from '../api.ts';
import { draftOf } from '../draft.ts';
import { partsOf, wordingFile, type Kind } from '../kinds.ts';
import { Markdown } from '../markdown/Markdown.tsx';
import { fieldsOf } from '../site.ts';
import { Loading, Notice, useLoaded } from '../ui/controls.tsx';
import { tell } from '../ui/overlays.tsx';
import { Field, Fields, ProblemsContext, type Editor } from './Field.tsx';
import * as styles from './form.css.ts';
import { Labelled, Text } from './inputs.tsx';
import { TranslatedFields, TranslatedText, Wording } from './Pairs.tsx';
import { asTyped, fieldId, groupOf, reveal } from './schema.ts';

interface Props {
  name: string;
  kind: Kind;
  /** Shows the file as it is written. */
  isSource: boolean;
  /** Where to put the cursor. */
  field: string | null;
}

function editorOf(name: string): Editor {
  const draft = draftOf(name);
  return (edit, removed) => {
    const before = draft.get().text;
    const after = editFields(name, before, edit);
    draft.change(after);
    if (!removed) return;
    tell(`Removed “${removed}”.`, () => {
      if (draft.get().text === after) draft.change(before);
      else tell('You have made other changes since, which this would undo too.');
    });
  };
}

/** What the form shows beside the file's own words. */
async function surroundingsOf(name: string): Promise<{ defaults: unknown; stale: Translation[] }> {
  const { original, language } = partsOf(name);
  const [defaults, translations] = await Promise.all([
    call('defaults', { name: original === wordingFile ? name : original }),
    language ? call('translations') : [],
    language && draftOf(original).load(),
  ]);
  const stale = translations.filter((each) => each.file === name && each.state === 'stale');
  return { defaults, stale };
}

export function FileForm({ name, kind, isSource, field }: Props): JSX.Element {
  const draft = draftOf(name);
  const { text, problems: all, generation } = useStore(draft);
  const { original, language } = partsOf(name);
  const { text: originalText } = useStore(draftOf(original));
  const surroundings = useLoaded(() => surroundingsOf(name), name);
  useEffect(() => {
    if (surroundings && field) reveal(field);
  }, [surroundings, field]);
  if (!surroundings) return <Loading />;

  const { defaults, stale } = surroundings;
  const problems = all.filter(({ file }) => file === name);
  const value = fieldsOf(name, text);
  const edit = editorOf(name);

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
    if (original === wordingFile)
      return <Wording stock={defaults} value={value} language={language} edit={edit} />;
    if (language) {
      const props = {
        kind,
        language,
        original: fieldsOf(original, originalText),
        value,
        stale,
        edit,
        editOriginal: editorOf(original),
      };
      if (!kind.markdown) return <TranslatedFields {...props} />;
      return (
        <TranslatedText {...props} originalText={originalText} text={text} change={draft.change} />
      );
    }

    const schema = asTyped(nodeOf(kind.schema), kind, value);
    if (!schema.properties) return <Field schema={schema} value={value} path={[]} edit={edit} />;
    const properties = Object.entries(schema.properties).map(([key, each]) => [
      key,
      { default: groupOf(defaults)[key], ...each },
    ]);
    const id = fieldId('body');
    return (
      <Fields
        schema={{ ...schema, properties: Object.fromEntries(properties) }}
        value={value}
        path={[]}
        edit={edit}
      >
        {kind.markdown && (
          <Labelled id={id} label="Text" problems={problems.filter((problem) => !problem.field)}>
            <Markdown
              id={id}
              isArticle
              value={readBody(text)}
              onChange={(body) => draft.change(withBody(draft.get().text, body))}
            />
          </Labelled>
        )}
      </Fields>
    );
  }

  return (
    <ProblemsContext.Provider value={problems}>
      <div key={generation} className={styles.form}>
        {form()}
      </div>
    </ProblemsContext.Provider>
  );
}
