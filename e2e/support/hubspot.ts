// A stand-in for HubSpot: its submission API, and an embed that speaks as either kind of form.
import { answerJson, withPreflight, type Service } from './third-parties.ts';

export const portalId = '1234567';
export const contactFormId = '11111111-1111-4111-8111-111111111111';
export const reportFormId = '22222222-2222-4222-8222-222222222222';

export const hubspotSettings = {
  HUBSPOT_PORTAL_ID: portalId,
  HUBSPOT_CONTACT_FORM_ID: contactFormId,
  HUBSPOT_REPORT_FORM_ID: reportFormId,
  HUBSPOT_REPORT_FORM_EDITOR: 'new',
};

export const hosts = {
  script: 'js-eu1.hsforms.net',
  embed: 'forms-eu1.hsforms.com',
  api: 'api-eu1.hsforms.com',
};

const required = ['firstname', 'lastname', 'company', 'email'];

const problem = (errorType: string, name: string) => ({
  errorType,
  message: `Error in 'fields.${name}'. It was not accepted`,
});

/** Refuses unknown forms, fields that are missing or not on the form, and free email addresses. */
export const submissionApi = (onForm = [...required, 'message']): Service =>
  withPreflight(({ url, headers, body }, response) => {
    const isKnown = [contactFormId, reportFormId].some(
      (id) => url.pathname === `/submissions/v3/integration/submit/${portalId}/${id}`,
    );
    if (!isKnown) return answerJson(response, 404, { status: 'error' });
    if (headers['content-type'] !== 'application/json') return answerJson(response, 415, {});

    const { fields } = JSON.parse(body) as { fields: { name: string; value: string }[] };
    const values = new Map(fields.map(({ name, value }) => [name, value]));
    const errors = [
      ...required
        .filter((name) => !values.get(name))
        .map((name) => problem('REQUIRED_FIELD', name)),
      ...[...values.keys()]
        .filter((name) => !onForm.includes(name))
        .map((name) => problem('FIELD_NOT_IN_FORM_DEFINITION', name)),
      ...(values.get('email')?.endsWith('@free.example')
        ? [problem('BLOCKED_EMAIL', 'email')]
        : []),
    ];
    if (errors.length > 0) return answerJson(response, 400, { status: 'error', errors });
    return answerJson(response, 200, { inlineMessage: '<p>Thanks</p>' });
  });

export type Channel = 'messages' | 'events' | 'callbacks';

interface CreateOptions extends Record<'portalId' | 'formId' | 'region' | 'target', string> {
  onFormReady?: () => void;
  onFormSubmitted?: () => void;
}

/** Runs in the page. Like the real one, it styles itself and reports the page's whole address. */
function embed(channelsByForm: Channel[][]) {
  function create(options: CreateOptions) {
    const channels = channelsByForm.shift() ?? ['messages', 'events', 'callbacks'];
    const { formId, region } = options;
    const address = `https://forms-${region}.hsforms.com/${options.portalId}/${formId}`;
    function tell(legacyName?: string, eventName?: string, callback?: () => void) {
      if (legacyName && channels.includes('messages')) {
        postMessage({ type: 'hsFormCallback', eventName: legacyName, id: formId }, '*');
      }
      if (eventName && channels.includes('events')) {
        dispatchEvent(new CustomEvent(`hs-form-event:${eventName}`, { detail: { formId } }));
      }
      if (channels.includes('callbacks')) callback?.();
    }

    const form = document.createElement('form');
    form.innerHTML = `<style>.hs-input { width: 100% }</style>
      <input class="hs-input" name="email" aria-label="Work address"><button>Submit</button>`;
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      tell('onFormSubmit');
      const body = JSON.stringify({
        email: form.querySelector('input')?.value,
        page: location.href,
      });
      fetch(address, { method: 'POST', body }).then(
        () => tell('onFormSubmitted', 'on-submission:success', options.onFormSubmitted),
        () => tell(undefined, 'on-submission:failed'),
      );
    });
    void fetch(`${address}?page=${encodeURIComponent(location.href)}`).then(() => {
      document.querySelector(options.target)?.append(form);
      return tell('onFormReady', 'on-ready', options.onFormReady);
    });
  }
  Object.assign(window, { hbspt: { forms: { create } } });
}

export const script =
  (source: string): Service =>
  ({ url }, response) =>
    url.pathname === '/forms/embed/v2.js'
      ? response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(source)
      : response.writeHead(404).end();

/** Each list is for the next form that a page creates. Any further form speaks in every channel. */
export const embedScript = (...channelsByForm: Channel[][]) =>
  script(`(${embed.toString()})(${JSON.stringify(channelsByForm)})`);

/** Runs in the page: the portal's script, which fills each frame with a form from HubSpot's host. */
function newEditorEmbed() {
  for (const mount of document.querySelectorAll<HTMLElement>('.hs-form-frame:empty')) {
    const { region, portalId: portal, formId } = mount.dataset;
    const frame = document.createElement('iframe');
    frame.title = 'Form';
    frame.src = `https://forms-${region}.hsforms.com/${portal}/${formId}`;
    addEventListener('message', ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      dispatchEvent(new CustomEvent(`hs-form-event:${data}`, { detail: { formId } }));
    });
    mount.append(frame);
  }
}

export const newEditorScript: Service = ({ url }, response) =>
  url.pathname === `/forms/embed/${portalId}.js`
    ? response
        .writeHead(200, { 'Content-Type': 'text/javascript' })
        .end(`(${newEditorEmbed.toString()})()`)
    : response.writeHead(404).end();

export const newEditorForm: Service = (_, response) =>
  response.writeHead(200, { 'Content-Type': 'text/html' }).end(`<input aria-label="Work address">
<button onclick="parent.postMessage('on-submission:success', '*')">Submit</button>
<script>parent.postMessage('on-ready', '*')</script>`);

export const embedBackend: Service = (_, response) => answerJson(response, 200, {});
