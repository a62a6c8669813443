import type { JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { Waiting } from '#features/attestations/Waiting.tsx';
import { prepareEngine } from '#features/engine/prepare-engine.ts';
import { Lazy } from '#features/loading/Lazy.tsx';
import { loadCode } from '#features/loading/load-code.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { looseStack, noScriptOnly, tabletUp } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { lead, subheading } from '#ui/text.css.ts';
import * as styles from './VerifyPage.css.ts';

type CheckModule = typeof import('#features/attestations/Check.tsx');

function loadCheck(): Promise<CheckModule> {
  if (location.hash) prepareEngine();
  return loadCode(import('#features/attestations/Check.tsx'));
}

export default function VerifyPage(): JSX.Element {
  const t = useMessages();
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
        <Lazy
          load={loadCheck}
          waiting={<Waiting text={words.loading} />}
          failureText={words.verdicts.unchecked.text}
        >
          {({ Check }) => <Check />}
        </Lazy>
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
