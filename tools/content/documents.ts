// A Markdown file in pages/ becomes a page at the address of its name.
import { parse } from 'node:path';
import type { z } from 'zod';
import { plainText } from '#domain/post.ts';
import { allWithFirm, escapeMarkdown, withFirm } from './firm-references.ts';
import type { Folder } from './folder.ts';
import { splitPost } from './posts/front-matter.ts';
import { compileMarkdown } from './posts/markdown.ts';
import type { Problems } from './problems.ts';
import { documentFields, type Firm, type Passage } from './schemas.ts';
import { slugOf } from './slug.ts';
import { validate } from './validate.ts';

export interface DocumentSource extends z.infer<typeof documentFields> {
  path: string;
  sections: Passage[];
}

export function readDocuments(folder: Folder, firm: Firm, problems: Problems): DocumentSource[] {
  return folder.names.flatMap((name) => {
    const { file, text } = (/^pages\/.*\.md$/.test(name) && folder.read(name)) || {};
    const parts = file && text && splitPost(file, text, problems);
    if (!parts) return [];
    const fields = validate(documentFields, allWithFirm(parts.fields, firm), { file }, problems);
    const blocks = compileMarkdown(withFirm(parts.body, firm, escapeMarkdown), (message, line) =>
      problems.error({ file, line, message }),
    );
    const sections: Passage[] = [];
    for (const block of blocks) {
      const last = sections.at(-1);
      if (block.type === 'heading') sections.push({ title: plainText(block.content), text: '' });
      else if (last) last.text += `${plainText(block.content.flat())}\n\n`;
    }
    return fields ? { ...fields, path: `/${slugOf(parse(name).name)}`, sections } : [];
  });
}
