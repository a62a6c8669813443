import { useEffect, useState, type JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { Waiting } from '#features/attestations/Waiting.tsx';
import { loadCode, wouldReloadHelp } from '#features/offline/load-code.ts';
import { t } from '#messages/wording.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { looseStack, noScriptOnly, tabletUp } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { lead, subheading } from '#ui/text.css.ts';
import * as styles from './VerifyPage.css.ts';

type CheckModule = typeof import('#features/attestations/Check.tsx');

function LazyCheck(): JSX.Element {
  const [loaded, setLoaded] = useState<CheckModule | Error>();
  useEffect(() => {
    if (!loaded) loadCode(import('#features/attestations/Check.tsx')).then(setLoaded, setLoaded);
  }, [loaded]);

  if (loaded instanceof Error) {
    const retry = async (): Promise<void> =>
      (await wouldReloadHelp()) ? location.reload() : setLoaded(undefined);
    return (
      <Notice role="alert">
        <p>{t.verify.verdicts.unchecked.text}</p>
        <Button variant="quiet" onClick={() => void retry()}>
          {t.shell.tryAgain}
        </Button>
      </Notice>
    );
  }
  if (loaded) return <loaded.Check />;
  return <Waiting text={t.verify.loading} />;
}

export default function VerifyPage(): JSX.Element {
  const words = t.verify;
  return (
    <div className={styles.page}>
      <div className={looseStack}>
        <h1 className={styles.title}>{words.title}</h1>
        <p className={`${lead} ${tabletUp}`}>{words.lead}</p>
      </div>
      <div className={styles.check}>
        <div className={noScriptOnly}>
          <Notice>{words.needsScript}</Notice>
        </div>
        <LazyCheck />
      </div>
      <div className={looseStack}>
        <h2 className={subheading}>{words.limits.title}</h2>
        <Bullets items={[...words.limits.items]} />
        <ButtonLink variant="quiet" to={paths.attestations}>
          {words.register}
        </ButtonLink>
      </div>
    </div>
  );
}
