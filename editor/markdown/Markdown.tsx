// Text is edited as Markdown, since a rich-text editor rewrites what nobody touched.
import { defaultKeymap, history, historyKeymap, undo } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage, pasteURLAsLink } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type JSX } from 'react';
import { nonce } from '../api.ts';
import { counted, IconButton } from '../ui/controls.tsx';
import { ask, tell } from '../ui/overlays.tsx';
import {
  insertBlock,
  newParagraph,
  selectedText,
  startLines,
  wrap,
  type Command,
} from './commands.ts';
import { LinkDialog, PictureDialog, TableDialog } from './dialogs.tsx';
import { fromHtml, type Pasted } from './from-html.ts';
import * as styles from './Markdown.css.ts';

type Action = (view: EditorView) => unknown;

const run =
  (command: Command): Action =>
  (view) => {
    view.dispatch(command(view.state), { scrollIntoView: true });
    view.focus();
  };

/** One line goes into the sentence, and more become blocks of their own. */
function insert(view: EditorView, markdown = '', isBlock = markdown.includes('\n')): void {
  if (markdown)
    run(isBlock ? insertBlock(markdown) : (state) => state.replaceSelection(markdown))(view);
}

async function addLink(view: EditorView): Promise<void> {
  const words = selectedText(view.state);
  insert(view, await ask('Add a link', (answer) => <LinkDialog words={words} answer={answer} />));
}

const askForPicture = (file?: File, description?: string): Promise<string | undefined> =>
  ask('Add a picture', (answer) => (
    <PictureDialog key={file} given={file} description={description} answer={answer} />
  ));

async function addPictures(view: EditorView, files: (File | undefined)[]): Promise<void> {
  for (const file of files) insert(view, await askForPicture(file), true);
}

/** The words go in at once. Each picture then takes the place of its mark, if it can be had. */
async function paste(view: EditorView, { markdown, pictures }: Pasted): Promise<void> {
  const start = view.state.selection.main.from;
  insert(view, markdown);
  for (const { mark, description, source } of pictures) {
    if (!source) continue;
    const bytes = typeof source === 'string' ? await (await fetch(source)).blob() : source;
    const picture = await askForPicture(new File([bytes], 'picture.png'), description);
    const from = String(view.state.doc).indexOf(mark, start);
    if (picture && from >= 0)
      view.dispatch({ changes: { from, to: from + mark.length, insert: picture } });
  }
  const lost = pictures.filter(({ source }) => !source);
  if (lost[0])
    tell(
      `${counted(lost.length, 'picture')} did not come with the text. Look for “${lost[0].mark}”, and copy each picture by itself into its place.`,
    );
}

const addTable: Action = async (view) =>
  insert(view, await ask('Add a table', (answer) => <TableDialog answer={answer} />));

const tools: { label: string; icon: string; act: Action; key?: string; isForArticles?: true }[] = [
  { label: 'Bold', icon: 'bold', act: run(wrap('**')), key: 'Mod-b' },
  { label: 'Italic', icon: 'italic', act: run(wrap('*')), key: 'Mod-i' },
  { label: 'Link', icon: 'link', act: addLink, key: 'Mod-k' },
  { label: 'Heading', icon: 'heading-2', act: run(startLines('## ')), isForArticles: true },
  { label: 'Subheading', icon: 'heading-3', act: run(startLines('### ')), isForArticles: true },
  { label: 'Bullets', icon: 'list', act: run(startLines('- ')) },
  { label: 'Numbers', icon: 'list-ordered', act: run(startLines('1. ')), isForArticles: true },
  { label: 'Quotation', icon: 'quote', act: run(startLines('> ')), isForArticles: true },
  {
    label: 'Picture',
    icon: 'image',
    act: (view) => addPictures(view, [undefined]),
    isForArticles: true,
  },
  { label: 'Table', icon: 'table', act: addTable, isForArticles: true },
  { label: 'Undo typing', icon: 'undo-2', act: undo, isForArticles: true },
];

function receive(data: DataTransfer | null, view: EditorView): boolean {
  if (!data) return false;
  const files = [...data.files];
  const pasted = fromHtml(data.getData('text/html'), data.getData('text/rtf'));
  // Word offers a picture of the text beside the text, and a browser HTML beside a copied picture.
  const hasWords =
    data.getData('text/plain').trim() && pasted?.markdown !== pasted?.pictures[0]?.mark;
  if (pasted && (hasWords || files.length === 0)) void paste(view, pasted);
  else void addPictures(view, files);
  return Boolean(pasted) || files.length > 0;
}

function startParagraph(view: EditorView): boolean {
  const change = newParagraph(view.state);
  if (change) run(() => change)(view);
  return Boolean(change);
}

const extensions = [
  markdownLanguage,
  history(),
  pasteURLAsLink,
  EditorView.lineWrapping,
  EditorView.cspNonce.of(nonce),
  // The bar of the screen and the toolbar stay above the text.
  EditorView.scrollMargins.of(() => ({ top: 150, bottom: 40 })),
  keymap.of([
    ...tools.map(({ key, act }) => ({ key, run: (view: EditorView) => (act(view), true) })),
    ...markdownKeymap,
    { key: 'Enter', run: startParagraph },
    ...historyKeymap,
    ...defaultKeymap,
  ]),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.heading1, tags.heading2, tags.heading3], class: styles.token.heading },
      { tag: [tags.heading, tags.strong], class: styles.token.strong },
      { tag: tags.emphasis, class: styles.token.emphasis },
      { tag: tags.link, class: styles.token.link },
      { tag: tags.monospace, class: styles.token.code },
      { tag: [tags.processingInstruction, tags.url], class: styles.token.mark },
    ]),
  ),
  EditorView.domEventHandlers({
    paste: (event, view) => receive(event.clipboardData, view),
    drop(event, view) {
      if (!event.dataTransfer?.files.length) return false;
      view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
      return receive(event.dataTransfer, view);
    },
  }),
];

interface Props {
  /** Of the text box. Its label and its notes have ids that follow from it. */
  id: string;
  value: string;
  /** A whole text, with headings, pictures and tables. */
  isArticle?: boolean;
  lang?: string;
  onChange: (value: string) => void;
}

export function Markdown({ id, value, isArticle, lang = '', onChange }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const reported = useRef(value);
  const report = useEffectEvent((text: string) => onChange((reported.current = text)));

  useEffect(() => {
    const own = new EditorView({
      parent: box.current as HTMLElement,
      doc: reported.current,
      extensions: [
        extensions,
        EditorView.contentAttributes.of({
          id,
          lang,
          'aria-labelledby': `${id}-label`,
          'aria-describedby': `${id}-notes`,
          spellcheck: 'true',
          autocorrect: 'on',
          autocapitalize: 'sentences',
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && String(state.doc) !== reported.current) report(String(state.doc));
        }),
      ],
    });
    view.current = own;
    return () => own.destroy();
  }, [id, lang]);

  // At once, or typing that begins before the next frame would be written over the new text.
  useLayoutEffect(() => {
    // A file does not keep the blank lines around a text that is still being typed.
    if (view.current?.hasFocus || value.trim() === reported.current.trim()) return;
    reported.current = value;
    view.current?.dispatch({
      changes: { from: 0, to: view.current.state.doc.length, insert: value },
      annotations: Transaction.addToHistory.of(false),
    });
  }, [value]);

  return (
    <div className={isArticle ? styles.frame.article : styles.frame.short}>
      <div className={styles.toolbar}>
        {tools
          .filter(({ isForArticles }) => isArticle || !isForArticles)
          .map(({ label, icon, act }) => (
            <IconButton
              key={label}
              icon={icon}
              label={label}
              // Keeps the selection, and a phone's keyboard.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => view.current && act(view.current)}
            />
          ))}
      </div>
      <div ref={box} />
    </div>
  );
}
