import { html } from 'hono/html';
import { timeOf, tokenField, type Html } from '#server/desk/current.ts';
import type { ChannelName } from '#server/forward/channel.ts';
import { recipientsOf, type Forward } from '#server/store/forwards.ts';

const channelTitles: Record<ChannelName, string> = {
  email: 'Email',
  webhook: 'Webhook',
  hubspot: 'HubSpot',
};

export const nobodyIsTold = 'Nobody is told of new leads. Set NOTIFY_EMAIL to get an email.';

function stateOf(forward?: Forward): { words: string; action: string } {
  if (!forward) return { words: 'Not forwarded.', action: 'Forward' };
  const { sentAt, dueAt, attempts, error } = forward;
  if (sentAt) return { words: `Sent ${timeOf(sentAt)}.`, action: 'Forward again' };
  if (!dueAt && !error) return { words: 'Held while it is in the bin.', action: '' };
  if (!dueAt) return { words: 'Refused, and will not be tried again.', action: 'Forward again' };
  if (!error) return { words: 'Waiting to be sent.', action: '' };
  const failures = attempts === 1 ? 'Failed once' : `Failed ${attempts} times`;
  return { words: `${failures}. Next try ${timeOf(dueAt)}.`, action: 'Try now' };
}

export interface Forwarding {
  channels: ChannelName[];
  forwards: Forward[];
}

/** `action` is where the buttons post. Without it, as for spam, there are no buttons. */
export function forwarding({ channels, forwards }: Forwarding, action?: string): Html {
  if (channels.length === 0) return html`<p class="muted">${nobodyIsTold}</p>`;

  const item = (channel: ChannelName): Html => {
    const forward = forwards.find((other) => other.channel === channel);
    const state = stateOf(forward);
    const title = channelTitles[channel];
    const sentTo = forward ? recipientsOf(forward) : [];
    return html`<li class="${forward?.sentAt ? 'sent' : ''}">
      <h3>${title}</h3>
      <p>${state.words}</p>
      ${sentTo.length > 0 ? html`<p>It went to ${sentTo.join(', ')}.</p>` : ''}
      ${forward?.error && html`<p class="error">${forward.error}</p>`}
      ${
        action &&
        state.action &&
        html`<form method="post" action="${action}">
          ${tokenField()}
          <button
            class="quiet"
            name="channel"
            value="${channel}"
            aria-label="${state.action}: ${title}"
          >
            ${state.action}
          </button>
        </form>`
      }
    </li>`;
  };
  return html`<ul class="plumb">
    ${channels.map(item)}
  </ul>`;
}
