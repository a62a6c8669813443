// A lead as a message in Slack or Teams. A visitor's words go only where no markup is read.
import type { LeadText } from './wording.ts';

const escapeForSlack = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** A section holds 3,000 characters. A part ends at a space if it can, and never within `&amp;`. */
const sectionPart = /[^]{1,1400}(?=\s|$)|[^]{1,1400}(?<!&\w{0,3})/gu;

export function slackMessage({ title, headline, paragraphs, links }: LeadText): object {
  const parts = [headline, ...paragraphs].flatMap(
    (paragraph) => escapeForSlack(paragraph).match(sectionPart) ?? [],
  );
  const texts = [
    { type: 'mrkdwn', text: `*${escapeForSlack(title)}*`, verbatim: true },
    ...parts.map((text) => ({ type: 'plain_text', text, emoji: false })),
    ...links.map(({ label, url }) => ({
      type: 'mrkdwn',
      text: `<${escapeForSlack(url)}|${label}>`,
    })),
  ];
  return {
    // For the notification. Slack makes links of addresses here, so it has none of their words.
    text: escapeForSlack(title),
    blocks: texts.map((text) => ({ type: 'section', text })),
    unfurl_links: false,
  };
}

/** A TextRun takes no Markdown. It does take `{{DATE(…)}}`, which an invisible joiner prevents. */
const textRun = (text: string, style = {}): object => ({
  type: 'RichTextBlock',
  inlines: [{ type: 'TextRun', text: text.replace(/\{(?=\{)/g, '{\u2060'), ...style }],
});

export function teamsMessage({ title, headline, paragraphs, links }: LeadText): object {
  const content = {
    type: 'AdaptiveCard',
    version: '1.4',
    body: [
      textRun(title, { weight: 'Bolder', size: 'Medium' }),
      ...[headline, ...paragraphs].map((text) => textRun(text)),
    ],
    actions: links.map(({ label, url }) => ({ type: 'Action.OpenUrl', title: label, url })),
  };
  return {
    type: 'message',
    attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content }],
  };
}
