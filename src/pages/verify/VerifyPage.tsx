import { useEffect, useState, type JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { loadCode, wouldReloadHelp } from '#features/offline/load-code.ts';
import { t } from '#messages/wording.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { Busy } from '#ui/Busy.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { card, looseStack, needsScript, noScriptOnly, tabletUp } from '#ui/layout.css.ts';
import { LoadFailure } from '#ui/LoadFailure.tsx';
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
    return <LoadFailure text={t.verify.verdicts.unchecked.text} onRetry={() => void retry()} />;
  }
  if (loaded) return <loaded.Check />;
  return (
    <div className={`${card} ${needsScript}`}>
      <Busy>{t.verify.loading}</Busy>
    </div>
  );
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
