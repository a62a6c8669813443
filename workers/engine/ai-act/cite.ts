import { celex, type Citation } from '#domain/ai-act/law.ts';
import type { Reference } from '#domain/assessment.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';

/** A provision as the language's official version cites it, with its address in that version. */
export function cite(t: Messages, citation: Citation): Reference {
  const words = t.aiAct.citation;
  const [head = '', ...parts] = citation.match(/\.?\w+/g) ?? [];
  const isArticle = /^\d/.test(head);

  function formOf(part: string): 'definition' | 'section' | 'number' | 'paragraph' | 'point' {
    if (!part.startsWith('.')) return /^\d/.test(part) ? 'paragraph' : 'point';
    if (isArticle) return 'definition';
    return /\d/.test(part) ? 'number' : 'section';
  }

  /** What an amendment has inserted, such as "ba", is "b bis" in French. */
  const numberOf = (part: string): string =>
    part
      .replace('.', '')
      .replace(/^(\d+|[a-z])([ab])$/, (_, after: string, place: 'a' | 'b') =>
        fill(words.inserted[place], { after }),
      );

  const text = `https://eur-lex.europa.eu/legal-content/${words.language}/TXT/?uri=CELEX:${celex}`;
  return {
    label: parts.reduce(
      (cited, part) => fill(words[formOf(part)], { cited, number: numberOf(part) }),
      fill(isArticle ? words.article : words.annex, { number: head }),
    ),
    url: `${text}#${isArticle ? 'art' : 'anx'}_${head}`,
  };
}
