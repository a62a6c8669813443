// Signing keys are made here, and only their public halves are sent.
import type { JSX } from 'react';
import { makeKey, shortestPassphrase } from '#domain/attestation-keys.ts';
import type { PublicKey, Withdrawals } from '#domain/attestation.ts';
import { call } from '../api.ts';
import { Question } from '../form/inputs.tsx';
import { useSite } from '../site.ts';
import { Badge, Button } from '../ui/controls.tsx';
import { askForm, confirm } from '../ui/overlays.tsx';
import * as ui from '../ui/ui.css.ts';

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** Browsers withhold their cryptography from a page that came unencrypted. */
export function requireHttps(): void {
  if (!isSecureContext) throw new Error('Keys work only over HTTPS, or at localhost.');
}

const passphraseFields = (
  <>
    <p>The key is a file, locked with a passphrase. Neither leaves this device.</p>
    <Question
      type="password"
      name="passphrase"
      label="Passphrase"
      help={`At least ${shortestPassphrase} characters. Nobody can recover it.`}
      minLength={shortestPassphrase}
      autoComplete="new-password"
    />
    <Question type="password" name="again" label="Once more" autoComplete="new-password" />
  </>
);

async function addKey(): Promise<void> {
  requireHttps();
  const question = { title: 'Make a signing key', action: 'Make the key' };
  const made = await askForm(question, passphraseFields, ({ passphrase = '', again }) => {
    if (passphrase !== again) throw new Error('The two passphrases differ.');
    return makeKey(passphrase);
  });
  if (!made) return;
  const name = `signing-key-${made.publicKey.kid}.jwk`;
  const advice = (
    <p>
      You will need {name} each time that you sign. Keep a second copy, apart from the passphrase:
      whoever has both can sign in the firm’s name.
    </p>
  );
  await askForm({ title: 'Save your key', action: 'Save the key' }, advice, async () => {
    await call('addKey', made.publicKey);
    download(name, made.file);
  });
}

async function withdrawKey(kid: string): Promise<void> {
  const warning =
    'Do this only if someone else may have it. Every attestation that it signed will read “Withdrawn”, for good. If you have only forgotten the passphrase, just make a new key.';
  if (await confirm('Withdraw this key?', 'Withdraw the key', warning))
    await call('withdrawKey', { kid });
}

interface Props {
  keys: PublicKey[];
  withdrawals: Withdrawals;
  isNeeded: boolean;
  onChange: () => void;
}

export function Keys({ keys, withdrawals, isNeeded, onChange }: Props): JSX.Element {
  const { isOwner } = useSite().user;
  return (
    <section className={ui.stack.m}>
      <h2>Signing keys</h2>
      {isNeeded && <p>An attestation is signed with a key of the firm’s, which comes first.</p>}
      <ul className={ui.rows}>
        {keys.map(({ kid }) => {
          const since = withdrawals.keys.find(({ key }) => key.kid === kid)?.date;
          return (
            <li key={kid} className={ui.line}>
              <span className={ui.grow}>{kid}</span>
              {since && <Badge isAlert>Withdrawn {since}</Badge>}
              {!since && isOwner && (
                <Button
                  variant="quiet"
                  aria-label={`Withdraw key ${kid}`}
                  onClick={() => withdrawKey(kid).then(onChange)}
                >
                  Withdraw
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {isOwner ? (
        <Button
          variant={isNeeded ? 'primary' : 'secondary'}
          onClick={() => addKey().then(onChange)}
        >
          Make a key
        </Button>
      ) : (
        <p className={ui.muted}>Only the owner adds or withdraws keys.</p>
      )}
    </section>
  );
}
