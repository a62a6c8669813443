import type { jsPDF } from 'jspdf';
import type { Messages } from '#messages/wording.ts';
import { binaryString, internalsOf, putObject } from './internals.ts';
import { tidy } from './wrap.ts';

export interface Metadata {
  title: string;
  /** A moment, or a date in PDF's own notation. */
  created: Date | string;
  /** 32 hexadecimal digits. With a fixed `created`, the same input then gives the same bytes. */
  fileId: string;
}

/** A no-break space would read as a euro sign in the encoding that jsPDF picks for Latin text. */
const plain = (text: string): string => tidy(text).replace(/\s/g, ' ');

const xml = (text: string): string =>
  plain(text).replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Names the document, its author and its language, and declares it accessible (PDF/UA-1). */
export function writeMetadata(t: Messages, doc: jsPDF, author: string, metadata: Metadata): void {
  const { title, created, fileId } = metadata;
  doc.setProperties({ title: plain(title), author: plain(author) });
  doc.setCreationDate(created).setFileId(fileId);
  // Tags need a later version than jsPDF's default.
  Reflect.get(doc, '__private__').setPdfVersion('1.7');

  const xmp = `<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">${xml(title)}</rdf:li></rdf:Alt></dc:title>
<dc:creator><rdf:Seq><rdf:li>${xml(author)}</rdf:li></rdf:Seq></dc:creator>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>`;

  const { events } = doc.internal;
  events.subscribe('postPutResources', () => {
    const stream = putObject(doc, {
      data: binaryString(new TextEncoder().encode(xmp)),
      filters: [],
      additionalKeyValues: [
        { key: 'Type', value: '/Metadata' },
        { key: 'Subtype', value: '/XML' },
      ],
    });
    events.subscribe('putCatalog', () =>
      internalsOf(doc).write(
        `/Metadata ${stream}/Lang(${t.language.locale})/ViewerPreferences<</DisplayDocTitle true>>`,
      ),
    );
  });
}
