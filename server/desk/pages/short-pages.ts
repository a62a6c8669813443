import { html } from 'hono/html';
import { tokenField } from '#server/accounts/current.ts';
import { deskPaths } from '#server/paths.ts';
import { leadLink } from '#server/desk/place.ts';
import { readableAddress } from '#server/leads/address.ts';
import { leadCount, nameOf } from '#server/leads/describe.ts';
import type { StoredLead } from '#server/leads/line.ts';
import type { SiteFile } from '#domain/site-file.ts';
import { layout, link, type Html } from './layout.ts';

/** `ofSender` counts the sender’s leads, if all of them are to go. */
export const erasePage = (site: SiteFile, lead: StoredLead, ofSender?: number): Html =>
  layout(
    site,
    { title: 'Erase', isSignedIn: true },
    html`<form class="sheet" method="post">
      ${tokenField()}
      <h1>Erase ${ofSender ? leadCount(ofSender) : 'this lead'}?</h1>
      <p>
        ${ofSender ? 'Everything' : 'This one lead'} from
        <strong><bdi>${readableAddress(lead.email) || nameOf(lead)}</bdi></strong> will leave the
        inbox${ofSender && ', spam and the bin included'}. This cannot be undone, even from a
        backup.
      </p>
      <p class="notice">
        Copies stay wherever they were sent or saved: in your mailbox, with any service that you
        forward to, and in downloads and backups. Erase those yourself.
      </p>
      <div class="actions">
        <button class="danger" name="count" value="${ofSender ?? 1}">Erase for good</button>
        <a class="secondary" href="${leadLink(site, lead.id)}">Keep</a>
      </div>
    </form>`,
  );

export const problemPage = (site: SiteFile, title: string, explanation: string): Html =>
  layout(
    site,
    { title, isSignedIn: false },
    html`<div class="sheet">
      <h1>${title}</h1>
      <p>${explanation}</p>
      <a class="secondary" href="${link(site, deskPaths.list)}">All leads</a>
    </div>`,
  );
