// The script of the server's sign-in and account pages. It fills in forms, which then post as usual.
import { startAuthentication, startRegistration } from '@simplewebauthn/browser';

const linkField = document.querySelector<HTMLInputElement>('[name=link]');
let isSent = false;
addEventListener('pageshow', () => (isSent = false));
linkField?.form?.addEventListener('submit', (event) => {
  // A second press would find the link spent, and its answer would replace the first.
  if (isSent) event.preventDefault();
  isSent = true;
  // Read only now, since a newer link that is pasted into this tab loads no new page.
  linkField.value = /\w+/.exec(location.hash)?.[0] ?? '';
});

function explain({ name, message }: Error): string {
  if (!isSecureContext || /^[\d.]+$|:/.test(location.hostname))
    return 'A passkey needs an address with a name and https://, or else localhost.';
  if (name === 'InvalidStateError') return 'This device has your passkey already.';
  if (name === 'NotAllowedError') return 'The device gave no passkey. Try again.';
  return `That did not work: ${message}`;
}

async function askDevice(form: HTMLFormElement): Promise<void> {
  const response = await fetch(`${new URL(form.action).pathname}/options`, {
    method: 'POST',
    body: new FormData(form),
  });
  if (!response.ok) throw new Error('load this page again.');
  const start = form.dataset.passkey === 'add' ? startRegistration : startAuthentication;
  form.answer.value = JSON.stringify(await start({ optionsJSON: await response.json() }));
  form.submit();
}

const passkeyForm = document.querySelector<HTMLFormElement>('[data-passkey]');
passkeyForm?.addEventListener('submit', (event) => {
  event.preventDefault();
  askDevice(passkeyForm).catch((error: Error) => {
    const alert = passkeyForm.querySelector('[role=alert]');
    alert?.removeAttribute('hidden');
    alert?.replaceChildren(explain(error));
  });
});
