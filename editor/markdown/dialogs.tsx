// The questions that the toolbar asks: where a link leads, what a picture shows, what a table holds.
import { useEffect, useMemo, useState, type JSX } from 'react';
import { upload } from '../api.ts';
import { FileButtons, Question } from '../form/inputs.tsx';
import { refreshSite, useSite } from '../site.ts';
import { Button, Choices, Icon } from '../ui/controls.tsx';
import { AnswerForm } from '../ui/overlays.tsx';
import * as ui from '../ui/ui.css.ts';
import { fullAddress, linkOf, tableOf } from './commands.ts';
import * as styles from './Markdown.css.ts';

interface Props {
  answer: (markdown: string) => void;
}

export function LinkDialog({ words, answer }: Props & { words: string }): JSX.Element {
  const [typed, setTyped] = useState('');
  const found = useSite().addresses.filter(({ path, title }) =>
    `${title} ${path}`.toLowerCase().includes(typed.toLowerCase()),
  );
  return (
    <div className={ui.stack.m}>
      <AnswerForm
        action="Add the link"
        onAnswer={() => answer(linkOf(words || typed, fullAddress(typed)))}
      >
        <Question
          label="Search this site, or paste an address"
          autoCapitalize="none"
          pattern="\s*([\/#].*|\S*[.:]\S+)\s*"
          title="Choose a page below, or give an address such as example.com"
          onInput={(event) => setTyped(event.currentTarget.value.trim())}
        />
      </AnswerForm>
      <Choices
        choices={found
          .slice(0, 30)
          .map((page) => ({ title: page.title, note: page.path, value: page }))}
        onChoose={({ path, title }) => answer(linkOf(words || title, path))}
      />
    </div>
  );
}

type PictureProps = Props & { given?: File; description?: string };

export function PictureDialog({
  given,
  description: suggested,
  answer,
}: PictureProps): JSX.Element {
  const [file, setFile] = useState(given);
  const url = useMemo(() => file && URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url]);
  if (!file) return <FileButtons label="Choose a picture" onFile={setFile} />;

  async function add({ description = '', caption = '' }): Promise<void> {
    // Every text finds a picture in this folder, wherever it is moved or translated.
    const name = await upload('covers', file as File);
    const title = caption && ` ${JSON.stringify(caption)}`;
    answer(`!${linkOf(description, name).slice(0, -1)}${title})`);
    await refreshSite();
  }
  return (
    <AnswerForm action="Add the picture" onAnswer={add}>
      <img className={ui.picture} src={url} alt="" />
      <Question
        name="description"
        label="What does it show?"
        help="One sentence, for those who cannot see it."
        defaultValue={suggested}
      />
      <Question
        name="caption"
        label="Caption"
        help="Optional. Shown beneath it."
        required={false}
      />
    </AnswerForm>
  );
}

export function TableDialog({ answer }: Props): JSX.Element {
  const [{ rows, columns }, setSize] = useState({ rows: 3, columns: 2 });
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      row ? `Row ${row}, column ${column + 1}` : `Heading ${column + 1}`,
    ),
  );
  function add(values: Record<string, string>): void {
    const table = cells.map((row) => row.map((name) => values[name] ?? ''));
    answer(tableOf(table.filter((row, index) => index === 0 || row.some(Boolean))));
  }
  return (
    <AnswerForm action="Add the table" onAnswer={add}>
      <div className={styles.grid}>
        {cells.map((row, index) => (
          <div key={index}>
            {row.map((name) => (
              <input
                key={name}
                className={ui.input}
                name={name}
                aria-label={name}
                placeholder={index ? '' : name}
                required={!index}
              />
            ))}
          </div>
        ))}
      </div>
      <div className={ui.actions}>
        <Button variant="quiet" onClick={() => setSize({ rows: rows + 1, columns })}>
          <Icon name="plus" /> Add a row
        </Button>
        <Button variant="quiet" onClick={() => setSize({ rows, columns: columns + 1 })}>
          <Icon name="plus" /> Add a column
        </Button>
      </div>
    </AnswerForm>
  );
}
