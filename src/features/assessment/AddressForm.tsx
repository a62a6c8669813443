import { useLayoutEffect, useRef, useState, type JSX } from 'react';
import { checkWebAddress, webAddressLimit, type WebAddressCheck } from '#domain/web-address.ts';
import { useRemembered } from '#features/history/use-remembered.ts';
import { Button } from '#ui/Button.tsx';
import { ByWidth } from '#ui/ByWidth.tsx';
import { Field } from '#ui/Field.tsx';
import { phoneOnly } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './Dashboard.css.ts';
import { prepareCheck } from './use-sample-flow.ts';

interface AddressFormProps {
  isRunning: boolean;
  onSubmit: (url: string) => void;
}

export function AddressForm({ isRunning, onSubmit }: AddressFormProps): JSX.Element {
  const t = useMessages();
  const words = t.dashboard.address;
  const input = useRef<HTMLInputElement>(null);
  // Prerendered as usable, since a disabled button would swallow a tap made before the app loads.
  const [isUsable, setIsUsable] = useState(true);
  const [typedBefore, remember] = useRemembered('address', '');
  const [error, setError] = useState<string>();
  const check = (): WebAddressCheck => checkWebAddress(t, input.current?.value ?? '');

  // The field may hold what was typed before the app loaded.
  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.value ||= typedBefore;
    setIsUsable(!checkWebAddress(t, input.current.value).error);
  }, [t, typedBefore]);

  function handleInput(typed: string): void {
    const problem = check().error;
    prepareCheck();
    remember(typed);
    setIsUsable(!problem);
    setError(typed.length > webAddressLimit ? problem : undefined);
  }

  function handleBlur(): void {
    // The message would push a link that is being pressed from under the finger.
    if (!document.querySelector('a:active, button:enabled:active')) setError(check().error);
  }

  function handleSubmit(event: Event): void {
    event.preventDefault();
    const { url, error: problem } = check();
    setError(problem);
    remember(input.current?.value ?? '');
    if (url && !isRunning) onSubmit(url);
  }

  return (
    <form className={styles.form} method="post" noValidate data-saved onSubmit={handleSubmit}>
      <Field
        ref={input}
        id="website"
        name="website"
        label={words.label}
        type="url"
        placeholder={words.placeholder}
        autoComplete="url"
        autoCapitalize="none"
        required
        disabled={isRunning}
        error={error}
        onInput={(event) => handleInput(event.currentTarget.value)}
        onBlur={handleBlur}
        // The browser ignores Enter while the button is disabled.
        onKeyDown={(event) => event.key === 'Enter' && setError(check().error)}
      />
      <div className={styles.submit}>
        <Button type="submit" disabled={isRunning || !isUsable}>
          {isRunning ? (
            <ByWidth {...words.starting} />
          ) : (
            <>
              <span className={phoneOnly}>{words.start.phone}</span>
              <span className={styles.tabletOnly}>{words.start.tablet}</span>
              <span className={styles.desktopOnly}>{words.start.desktop}</span>
            </>
          )}
        </Button>
      </div>
    </form>
  );
}
