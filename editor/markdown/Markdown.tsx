// Text is edited as Markdown, since a rich-text editor rewrites what nobody touched.
import { defaultKeymap, history, historyKeymap, undo } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage, pasteURLAsLink } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef, type JSX } from 'react';
import { nonce } from '../api.ts';
import { IconButton } from '../ui/controls.tsx';
import { ask } from '../ui/overlays.tsx';
import { insertBlock, selectedText, startLines, wrap, type Command } from './commands.ts';
import { LinkDialog, PictureDialog, TableDialog } from './dialogs.tsx';
import { markdownFrom } from './from-html.ts';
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

async function addPictures(
  view: EditorView,
  files: (File | undefined)[] = [undefined],
): Promise<void> {
  for (const file of files) {
    const markdown = await ask<string>('Add a picture', (answer) => (
      <PictureDialog key={file} given={file} answer={answer} />
    ));
    insert(view, markdown, true);
  }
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
  { label: 'Picture', icon: 'image', act: (view) => addPictures(view), isForArticles: true },
  { label: 'Table', icon: 'table', act: addTable, isForArticles: true },
  { label: 'Undo typing', icon: 'undo-2', act: undo, isForArticles: true },
];

/** Word offers a picture of the text beside the text, so the text comes first. */
function receive(data: DataTransfer | null, view: EditorView): boolean {
  const markdown = data?.getData('text/plain').trim() && markdownFrom(data.getData('text/html'));
  const files = [...(data?.files ?? [])];
  if (markdown) insert(view, markdown);
  else void addPictures(view, files);
  return Boolean(markdown) || files.length > 0;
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

  useEffect(() => {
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
